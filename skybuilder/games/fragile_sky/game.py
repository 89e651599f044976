"""This Fragile Sky, as the shared code reaches it."""

from typing import TYPE_CHECKING

from skybuilder.basics.face import Face
from skybuilder.engine.game import Game, Kind, npc_kind
from skybuilder.games.fragile_sky import INFO
from skybuilder.games.fragile_sky.checks import check
from skybuilder.games.fragile_sky.content import Gear
from skybuilder.games.fragile_sky.creation import STEPS, end_creation, new_survivor, opening
from skybuilder.games.fragile_sky.facts import facts, foe_facts, stash_facts, summarise, summarise_foe
from skybuilder.games.fragile_sky.loadouts import SkyOutfitter
from skybuilder.games.fragile_sky.marks import marks
from skybuilder.games.fragile_sky.model import Rules, SkyCampaign, Stash, Survivor
from skybuilder.games.fragile_sky.npc import AnyEntry, Foe
from skybuilder.games.fragile_sky.planning import PLANNER
from skybuilder.games.fragile_sky.secrecy import SECRECY
from skybuilder.model.section import Section

if TYPE_CHECKING:
    from skybuilder.engine.table import Table
    from skybuilder.printing.document import Sheet


def _sheet(survivor: Survivor, campaign: SkyCampaign, portrait: Face | None) -> "Sheet":
    from skybuilder.games.fragile_sky.sheet import sheet  # ReportLab is slow to import.

    return sheet(survivor, campaign, portrait)


def _example(table: "Table[Survivor, Stash, Rules]") -> None:
    from skybuilder.games.fragile_sky.example import example  # The first sheet does not wait for it.

    example(table)


def _best_approach(survivor: Survivor) -> str:
    """At creation, so that no advance changes a face."""
    approaches = [trait.approach for trait in survivor.starting_traits]
    return max(approaches, key=approaches.count) if approaches else ""


GAME = Game(
    info=INFO,
    character=Kind(
        Survivor,
        new_survivor,
        STEPS,
        check,
        facts,
        summarise,
        _sheet,
        opening=opening,
        role=_best_approach,
        finish=end_creation,
    ),
    secrecy=SECRECY,
    world=Stash,
    rules=Rules,
    entry=AnyEntry,
    gear=Gear,
    example=_example,
    npc=npc_kind(Foe, foe_facts, summarise_foe),
    marks=marks,
    world_facts=stash_facts,
    planner=PLANNER,
    outfitter=SkyOutfitter(),
    sections=(
        Section("Story", "story"),
        Section(
            "Traits, faults and skills", "advances starting_traits faults fixed starting_skill draft_step"
        ),
        Section("Granted levels", "granted_level"),
        Section(
            "Harm and conditions",
            "harm status unconscious stabilized wakes_in rounds_out check_due conditions stances grappled_by",
        ),
        Section("Spark", "spark bonus_spark"),
        Section("Gear and ammo", "belongings rounds kit", goods=("units",)),
    ),
)
