"""NightSky, as the shared code reaches it."""

from typing import TYPE_CHECKING

from skybuilder.basics.face import Face
from skybuilder.engine.game import Game, Kind, npc_kind
from skybuilder.games.nightsky import INFO
from skybuilder.games.nightsky.checks import check
from skybuilder.games.nightsky.content import Item, Weapon
from skybuilder.games.nightsky.creation import STEPS, opening
from skybuilder.games.nightsky.facts import facts, stash_facts, summarise, summarise_foe
from skybuilder.games.nightsky.marks import marks
from skybuilder.games.nightsky.model import Adventurer, AnyEntry, Camp, Foe, Night, Rules
from skybuilder.games.nightsky.secrecy import SECRECY
from skybuilder.model.section import Section

if TYPE_CHECKING:
    from skybuilder.engine.table import Table
    from skybuilder.printing.document import Sheet


# The first sheet on screen waits neither for ReportLab nor for the example.
def _sheet(hero: Adventurer, campaign: Night, portrait: Face | None) -> "Sheet":
    from skybuilder.games.nightsky.sheet import sheet

    return sheet(hero, campaign, portrait)


def _pocket_sheet(hero: Adventurer, campaign: Night, portrait: Face | None) -> "Sheet":
    from skybuilder.games.nightsky.sheet import pocket_sheet

    return pocket_sheet(hero, campaign, portrait)


def _example(table: "Table[Adventurer, Camp, Rules]") -> None:
    from skybuilder.games.nightsky.example import example

    example(table)


GAME = Game(
    info=INFO,
    character=Kind(
        Adventurer,
        lambda *_: Adventurer(),
        STEPS,
        check,
        facts,
        summarise,
        _sheet,
        opening=opening,
        role=lambda hero: max(sorted(hero.rolls), key=hero.rolled) if hero.rolls else "",
        pocket=_pocket_sheet,
    ),
    secrecy=SECRECY,
    world=Camp,
    rules=Rules,
    entry=AnyEntry,
    gear=Weapon | Item,
    example=_example,
    npc=npc_kind(Foe, facts, summarise_foe),
    marks=marks,
    world_facts=stash_facts,
    sections=(
        Section("Concept", "concept"),
        Section("Attributes and wounds", "rolls rerolls swaps drift changes wounds status draft_step"),
        Section("Guard", "stance exposure"),
        Section("Weapons and possessions", "weapons items", goods=("quantity", "shots")),
    ),
)
