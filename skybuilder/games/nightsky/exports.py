"""NightSky in exports."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from skybuilder.exports.rules import ExportRules, Line, Profile, RulesSection, line
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.model import Adventurer, Night
from skybuilder.games.nightsky.resolver import defence_now
from skybuilder.games.nightsky.wording import dice_line, item_line, weapon_line, what_changed
from skybuilder.model.content import Content

if TYPE_CHECKING:
    from skybuilder.printing.content import Content as Block
    from skybuilder.printing.document import Sheet


def _profile(hero: Adventurer, campaign: Night) -> Profile:
    rolled = [attribute for attribute in Attribute if attribute in hero.rolls]
    numbers = [(attribute.title(), hero.current(attribute)) for attribute in rolled]
    if campaign.rules.combat and Attribute.DEXTERITY in rolled:
        numbers.append(("Defence", defence_now(hero)))
    weapons = (line(w, weapon_line(w, campaign.rules)) for w in hero.weapons)
    items = (line(i, item_line(i, hero)) for i in hero.items)
    dice = [Line("Rolled", ", ".join(dice_line(hero, attribute) for attribute in rolled))] if rolled else []
    sections = [
        RulesSection("Weapons", weapons, deck="Weapon"),
        RulesSection("Possessions", items, deck="Possession"),
        RulesSection("Wounds", (line(wound, wound.figures) for wound in hero.wounds), changing=True),
        RulesSection(
            "History", [*dice, *(Line(c.reason, what_changed(c)) for c in hero.changes)], on_card=False
        ),
    ]
    return Profile(numbers, sections=sections)


def _blanks(campaign: Night, _: Content) -> Mapping[str, Sheet]:
    from skybuilder.games.nightsky.sheet import sheet  # ReportLab is slow to import.

    return {"Character": sheet(None, campaign, None)}


def _back_page(who: Adventurer, campaign: Night, content: Content) -> list[Block]:
    from skybuilder.games.nightsky.back_page import back_page

    return back_page(who, campaign, content)


def _gm_panels(campaign: Night, content: Content) -> list[Block]:
    from skybuilder.games.nightsky.gm_panels import gm_panels

    return gm_panels(campaign, content)


EXPORTS = ExportRules(_profile, _blanks, back_page=_back_page, gm_panels=_gm_panels)
