"""The Sky's Limit, as the shared code reaches it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from skybuilder.basics.face import Face
from skybuilder.engine.game import Game, Kind, npc_kind
from skybuilder.games.skys_limit import INFO
from skybuilder.games.skys_limit.checks import check
from skybuilder.games.skys_limit.content import Ability, AnyItem, Condition, Prices, Skill, Spell, Stat
from skybuilder.games.skys_limit.creation import STEPS, new_traveller, opening
from skybuilder.games.skys_limit.facts import facts, world_facts
from skybuilder.games.skys_limit.links import keep_links
from skybuilder.games.skys_limit.loadouts import VoyageOutfitter
from skybuilder.games.skys_limit.marks import marks
from skybuilder.games.skys_limit.model import Calendar, ReadyMade, Rules, Stranger, Traveller, Voyage
from skybuilder.games.skys_limit.money import settle
from skybuilder.games.skys_limit.planning import PLANNER
from skybuilder.games.skys_limit.secrecy import SECRECY
from skybuilder.games.skys_limit.wording import summarise, summarise_npc
from skybuilder.model.content import name_key
from skybuilder.model.section import Section
from skybuilder.model.word_lists import role_emblems

if TYPE_CHECKING:
    from skybuilder.engine.table import Table
    from skybuilder.printing.document import Sheet

AnyEntry = Annotated[
    Prices | Stat | Skill | Ability | Spell | AnyItem | Condition | ReadyMade, Field(discriminator="kind")
]


def _sheet(who: Traveller, campaign: Voyage, portrait: Face | None) -> Sheet:
    from skybuilder.games.skys_limit.sheet import sheet  # ReportLab is slow to import.

    return sheet(who, campaign, portrait)


def _example(table: Table[Traveller, Calendar, Rules]) -> None:
    from skybuilder.games.skys_limit.example import example  # It needs all the rules of play.

    example(table)


def _best_skill(who: Traveller) -> str:
    """At creation, so that no purchase changes a face. One that has no emblem is passed over."""
    known = role_emblems(INFO.id)
    skills = [each for each in who.skills if who.start.get(each.id) and name_key(each.name) in known]
    return max(skills, key=lambda skill: who.start[skill.id]).name if skills else ""


GAME: Game[Traveller, Calendar, Rules] = Game(
    info=INFO,
    character=Kind(
        Traveller,
        new_traveller,
        STEPS,
        check,
        facts,
        summarise,
        _sheet,
        finish=settle,
        role=_best_skill,
        opening=opening,
    ),
    secrecy=SECRECY,
    world=Calendar,
    rules=Rules,
    entry=AnyEntry,
    gear=AnyItem,
    example=_example,
    npc=npc_kind(Stranger, facts, summarise_npc),
    marks=marks,
    world_facts=world_facts,
    keep_links=keep_links,
    planner=PLANNER,
    outfitter=VoyageOutfitter(),
    sections=(
        Section("Story", "story"),
        Section(
            "LP, skills and abilities",
            "ledger stats skills linked abilities spells start paid prices fluent "
            "as_is kit_cost paper_hp paper_mp draft_step",
            awards=("ledger", lambda line: not line.target),
        ),
        Section(
            "HP, MP and conditions",
            "damage mp_spent hp_accrued since_meal sickness used conditions ongoing lasting airless "
            "knocked_out wakes_in status",
        ),
        Section("Gear", "gear thrown credits", goods=("count",)),
    ),
)
