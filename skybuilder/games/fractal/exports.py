"""Fractal in exports."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from skybuilder.basics.words import count, dotted
from skybuilder.exports.rules import ExportRules, Line, Profile, RulesSection, line
from skybuilder.games.fractal.growth import Grown, growth
from skybuilder.games.fractal.model import FULL_TRACK, FractalCampaign, Hero
from skybuilder.games.fractal.tallies import purse, wound_dice
from skybuilder.model.content import Content

if TYPE_CHECKING:
    from skybuilder.printing.content import Content as Block
    from skybuilder.printing.document import Sheet


def _theme(grown: Grown) -> Line:
    theme = grown.theme
    # A tag may have a comma in it.
    figures = dotted(theme.category.title(), "; ".join(grown.tag_names), theme.flaw and f"Flaw: {theme.flaw}")
    tracks = (("XP", theme.xp, FULL_TRACK), ("Cracks", theme.cracks, FULL_TRACK))
    return Line(theme.title, figures, theme.text, theme.origin.badge, tracks)


def _profile(hero: Hero, campaign: FractalCampaign) -> Profile:
    now = growth(hero)
    extras = (
        Line(now.extra_name(extra), "", extra.text, extra.origin.badge, (("XP", extra.xp, FULL_TRACK),))
        for extra in now.extras
    )
    marks = [
        *(
            Line(t.title, f"{t.xp} of {FULL_TRACK} xp, {count(t.cracks, 'crack')}")
            for t in (grown.theme for grown in now.themes)
            if t.xp or t.cracks
        ),
        *(Line(extra.name, f"{extra.xp} of {FULL_TRACK} xp") for extra in now.extras if extra.xp),
    ]
    hindrances = (line(each, each.effect.label) for each in hero.hindrances)
    advances = (Line(f"Advance {number}", each.summary) for number, each in enumerate(hero.advances, 1))
    lost = wound_dice(hero, campaign.rules)
    pool = "1 die, +1 a tag, +1 a Grit" + f", −{lost} for wounds (never below 1)" * bool(lost)
    return Profile(
        tracks=[("Grit", hero.grit, 0), *((name, n, 0) for name, n in purse(hero, campaign.rules).items())],
        sections=[
            RulesSection("Pool", [Line(pool)], changing=True),
            RulesSection("Themes", map(_theme, now.themes), deck="Theme"),
            RulesSection("Extra tags", extras, deck="Extra tag"),
            RulesSection("XP and cracks", marks, on_card=False),
            RulesSection("Wounds and negative tags", hindrances, changing=True),
            RulesSection("Advances", advances, on_card=False),
            RulesSection("Left behind", map(_theme, now.lost), on_card=False),
        ],
        prose=[("Story", hero.story)],
    )


def _blanks(campaign: FractalCampaign, _: Content) -> Mapping[str, Sheet]:
    from skybuilder.games.fractal.sheet import blank_sheet  # ReportLab is slow to import.

    return {"Character": blank_sheet(campaign.rules)}


def _back_page(who: Hero, campaign: FractalCampaign, content: Content) -> list[Block]:
    from skybuilder.games.fractal.back_page import back_page

    return back_page(who, campaign, content)


def _gm_panels(campaign: FractalCampaign, content: Content) -> list[Block]:
    from skybuilder.games.fractal.gm_panels import gm_panels

    return gm_panels(campaign, content)


EXPORTS = ExportRules(_profile, _blanks, back_page=_back_page, gm_panels=_gm_panels)
