"""Fractal, as the shared code reaches it."""

from typing import TYPE_CHECKING

from skybuilder.basics.face import Face
from skybuilder.engine.game import Game, Kind, npc_kind
from skybuilder.games.fractal import INFO
from skybuilder.games.fractal.checks import check
from skybuilder.games.fractal.content import ExtraIdea
from skybuilder.games.fractal.creation import STEPS, opening
from skybuilder.games.fractal.facts import facts, foe_facts, stash_facts, summarise
from skybuilder.games.fractal.marks import marks
from skybuilder.games.fractal.model import AnyEntry, Foe, FractalCampaign, Hero, Rules, Stash
from skybuilder.games.fractal.planning import PLANNER
from skybuilder.games.fractal.secrecy import SECRECY
from skybuilder.model.section import Section

if TYPE_CHECKING:
    from skybuilder.engine.table import Table
    from skybuilder.printing.document import Sheet


# The first sheet on screen waits neither for ReportLab nor for the example.
def _sheet(hero: Hero, campaign: FractalCampaign, portrait: Face | None) -> "Sheet":
    from skybuilder.games.fractal.sheet import sheet

    return sheet(hero, campaign, portrait)


def _example(table: "Table[Hero, Stash, Rules]") -> None:
    from skybuilder.games.fractal.example import example

    example(table)


GAME = Game(
    info=INFO,
    character=Kind(
        Hero,
        lambda *_: Hero(),
        STEPS,
        check,
        facts,
        summarise,
        _sheet,
        opening=opening,
        role=lambda hero: hero.starting_themes[0].category if hero.starting_themes else "",
    ),
    secrecy=SECRECY,
    world=Stash,
    rules=Rules,
    entry=AnyEntry,
    gear=ExtraIdea,
    example=_example,
    npc=npc_kind(Foe, foe_facts, lambda foe: foe.concept.strip()),
    marks=marks,
    world_facts=stash_facts,
    planner=PLANNER,
    sections=(
        Section("Concept and story", "concept story"),
        Section("Themes, xp and advances", "advances starting_themes extras draft_step picks"),
        Section("Wounds and negative tags", "hindrances status"),
        Section("Grit and tokens", "grit tokens"),
    ),
)
