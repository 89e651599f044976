"""Fly By Night, as the shared code reaches it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from skybuilder.basics.face import Face
from skybuilder.engine.game import Game, Kind, npc_kind
from skybuilder.games.fly_by_night import INFO, checks, content, creation, facts, npc
from skybuilder.games.fly_by_night.factions import Forces
from skybuilder.games.fly_by_night.forces import record_standings
from skybuilder.games.fly_by_night.marks import marks, world_marks
from skybuilder.games.fly_by_night.model import CrewCampaign, Rules, Ship, Skies, Skyfarer, contact_ties
from skybuilder.games.fly_by_night.planning import PLANNER
from skybuilder.games.fly_by_night.secrecy import SECRECY
from skybuilder.model.section import Section

if TYPE_CHECKING:
    from skybuilder.engine.table import Table
    from skybuilder.printing.document import Sheet

AnyEntry = Annotated[
    content.Playbook
    | content.Force
    | content.Ability
    | content.Contact
    | content.Part
    | content.Trauma
    | content.Obligation
    | content.Discovery
    | content.ReadyPort
    | content.Job
    | content.Item
    | content.Look
    | npc.ReadyMade,
    Field(discriminator="kind"),
]


def _crew_papers(who: Skyfarer, campaign: CrewCampaign, portrait: Face | None) -> Sheet:
    from skybuilder.games.fly_by_night.sheet import sheet  # ReportLab is slow to import.

    return sheet(who, campaign, portrait)


def _ships_register(ship: Ship, campaign: CrewCampaign, portrait: Face | None) -> Sheet:
    from skybuilder.games.fly_by_night.ship_sheet import sheet

    return sheet(ship, campaign, portrait)


def _example(table: Table[Skyfarer, Skies, Rules]) -> None:
    from skybuilder.games.fly_by_night.example import example

    example(table)


SKYFARER: Kind[Skyfarer] = Kind(
    Skyfarer,
    creation.new_skyfarer,
    creation.STEPS,
    checks.check_skyfarer,
    facts.skyfarer_facts,
    facts.summarise_skyfarer,
    _crew_papers,
    opening=creation.opening,
    role=lambda who: who.playbook.name if who.playbook else "",
    finish=lambda _, campaign: record_standings(campaign),
)
SHIP: Kind[Ship] = Kind(
    Ship,
    creation.new_ship,
    creation.SHIP_STEPS,
    checks.check_ship,
    facts.ship_facts,
    facts.summarise_ship,
    _ships_register,
    opening=creation.ship_opening,
    role=lambda _: "ship",
)
GAME = Game(
    info=INFO,
    character=SKYFARER,
    secrecy=SECRECY,
    world=Skies,
    rules=Rules,
    entry=AnyEntry,
    gear=content.Item,
    example=_example,
    npc=npc_kind(npc.Figure, npc.figure_facts, npc.summarise),
    other_kinds=(SHIP,),
    marks=marks,
    world_marks=world_marks,
    world_facts=facts.world_facts,
    ties=contact_ties,
    planner=PLANNER,
    sections=(
        Section("Playbook, XP and advances", "advances xp playbook answer dots ability contact draft_step"),
        Section("Harm, terror and traumas", "harm status terror traumas traumas_owed"),
        Section("Bonus dice", "boosts"),
        Section("Possessions and purse", "items purse", goods=()),
        Section("Force and obligation", "force obligation"),
        Section("Look", "looks"),
    ),
    arrive=record_standings,
    factions=Forces(),
)
