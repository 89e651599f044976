"""This Fragile Sky in exports."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from skybuilder.basics.words import dotted
from skybuilder.exports.rules import ExportRules, Line, Profile, RulesSection, line
from skybuilder.games.fragile_sky.content import Grenade, Weapon
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import HARM_SLOTS, MOST_SPARK, Place, SkyCampaign, Survivor
from skybuilder.games.fragile_sky.play.boosts import FISTS
from skybuilder.games.fragile_sky.totals import armor, movement, unmarked
from skybuilder.games.fragile_sky.worked_out import attack_with, other_pools
from skybuilder.model.content import Content

if TYPE_CHECKING:
    from skybuilder.printing.content import Content as Block
    from skybuilder.printing.document import Sheet

_STOWED = (Place.PACK, Place.TINY)


def _handling(gear: Weapon | Grenade) -> str:
    """Those of its figures that its pools do not tell."""
    if isinstance(gear, Grenade):
        return dotted(f"radius {gear.radius}", *gear.properties)
    return dotted(gear.ammo.fired if gear.ammo else "", *gear.properties, gear.quirks)


def _gear(survivor: Survivor, stowed: bool) -> Iterator[Line]:
    for place in (place for place in Place if (place in _STOWED) is stowed):
        for held in survivor.at(place):
            gear, state = held.gear, held.state
            if stowed:
                yield Line(gear.name, state, dotted(gear.detail, gear.text), gear.origin.badge)
            elif isinstance(gear, Weapon | Grenade):
                pools = attack_with(unmarked(survivor), gear).summary
                figures = dotted(state, pools, _handling(gear))
                unsaid = (part for part in gear.detail.split(" · ") if part not in figures.split(" · "))
                yield Line(gear.name, figures, dotted(*unsaid, gear.text), gear.origin.badge)
            else:
                yield line(gear, dotted(state, gear.detail))
        yield from (
            Line(f"{r.ammo.label} ×{r.units}", in_deck=False) for r in survivor.rounds if r.place is place
        )


def _granted(survivor: Survivor) -> list[Line]:
    levels = range(survivor.level + 1, survivor.granted_level + 1)
    return [Line(f"Level {level}", "a skill or a trait to choose") for level in levels]


def _profile(survivor: Survivor, _: object) -> Profile:
    fresh = unmarked(survivor)
    fists, (approach, dice) = attack_with(fresh, FISTS), other_pools(fresh)["Melee defense"]
    numbers = [(approach.label, survivor.score(approach)) for approach in Approach]
    traits = (
        Line(t.title, "", dotted(t.approach.label, t.text, t.detail), t.origin.badge) for t in survivor.traits
    )
    faults = (Line(f.name, "", dotted(f.text, f.detail), f.origin.badge) for f in survivor.faults)
    named = {condition.name for condition in survivor.conditions}
    conditions = [
        *(Line(state) for state in survivor.states if state not in named),
        *(line(condition, condition.detail) for condition in survivor.conditions),
    ]
    return Profile(
        [*numbers, ("Armor", armor(fresh).value), ("Movement", movement(fresh).value)],
        [
            ("Harm", survivor.harm, HARM_SLOTS),
            ("Spark", survivor.spark, MOST_SPARK),
            ("Bonus", int(survivor.bonus_spark), 1),
        ],
        [
            RulesSection("Traits", traits, deck="Trait"),
            RulesSection("Faults", faults, deck="Fault"),
            RulesSection(
                "Skills",
                (line(skill, dotted(skill.rank, skill.detail)) for skill in survivor.skills),
                deck="Skill",
            ),
            RulesSection("Granted levels", _granted(survivor), on_card=False),
            RulesSection("Loadout", _gear(survivor, stowed=False), deck="Gear"),
            RulesSection("Melee", [Line(f"unarmed {fists.summary}"), Line(f"defense {approach} {dice}D")]),
            RulesSection("Pack", _gear(survivor, stowed=True), on_card=False, deck="Gear"),
            RulesSection("Conditions", conditions, changing=True),
        ],
        [("Story", survivor.story)],
    )


def _blanks(campaign: SkyCampaign, _: Content) -> Mapping[str, Sheet]:
    from skybuilder.games.fragile_sky.sheet import blank_sheet  # ReportLab is slow to import.

    return {"Character": blank_sheet(campaign.rules)}


def _cut_ties(survivor: Survivor, kept: Mapping[str, str]) -> None:
    if survivor.grappled_by not in kept:
        survivor.grappled_by = ""


def _back_page(who: Survivor, campaign: SkyCampaign, content: Content) -> list[Block]:
    from skybuilder.games.fragile_sky.back_page import back_page

    return back_page(who, campaign, content)


def _gm_panels(campaign: SkyCampaign, content: Content) -> list[Block]:
    from skybuilder.games.fragile_sky.gm_panels import gm_panels

    return gm_panels(campaign, content)


EXPORTS = ExportRules(_profile, _blanks, back_page=_back_page, gm_panels=_gm_panels, cut_ties=_cut_ties)
