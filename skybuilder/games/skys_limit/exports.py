"""The Sky's Limit in exports."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from skybuilder.basics.words import dotted, reading_order, signed
from skybuilder.exports.rules import ExportRules, Line, Profile, RulesSection, line
from skybuilder.games.skys_limit import arms, money, scores, wording, worked_out
from skybuilder.games.skys_limit.content import Stat
from skybuilder.games.skys_limit.game import GAME
from skybuilder.games.skys_limit.model import Calendar, Place, Possession, Traveller, Voyage
from skybuilder.model.content import Content
from skybuilder.storage.packs import campaign_content

if TYPE_CHECKING:
    from skybuilder.printing.content import Content as Block
    from skybuilder.printing.document import Sheet


def _profile(who: Traveller, campaign: Voyage) -> Profile:
    rules, content = campaign.rules, campaign_content(GAME, campaign)

    def gear(held: Possession) -> Line:
        figures = dotted(worked_out.figures(who, content, held.item), wording.state_of(held))
        text = dotted(held.item.text, held.dose.poison.text if held.dose else "")
        return Line(wording.stack_name(held), figures, text, held.item.origin.badge)

    def stat(entry: Stat) -> Line:
        return line(entry, f"{entry.short} {scores.points(who, entry)}")

    skills = (
        Line(f"{skill.name} {worked_out.target(who, skill).under}", "", skill.text, skill.origin.badge)
        for skill in sorted(who.skills, key=lambda skill: reading_order(skill.name))
    )
    defences = (Line(str(each)) for each in worked_out.defences(who, content))
    fists = worked_out.attack_with(who, content, arms.bare_hands(who, rules))
    ledger = [Line(wording.ledger_text(who, each), f"{signed(each.lp)} LP") for each in who.ledger]
    prices = [line(who.prices, wording.figures(who.prices, {}))] if who.prices else []
    return Profile(
        [*((each.short, scores.points(who, each)) for each in who.stats), ("Armour", scores.armour(who))],
        [
            ("HP", scores.hp(who, rules), scores.max_hp(who, rules)),
            ("MP", scores.mp(who, rules), scores.max_mp(who, rules)),
            ("LP", scores.lp(who, rules), 0),
            ("Credits", money.purse(who, rules), 0),
        ],
        [
            RulesSection("Stats", map(stat, who.stats), on_card=False),
            RulesSection("Skills", skills),
            RulesSection("Defence", defences),
            RulesSection("Unarmed", [Line(dotted(fists.weapon.damage, str(fists.target)))]),
            RulesSection(
                "Abilities",
                (line(each, worked_out.figures(who, content, each)) for each in who.abilities),
                deck="Ability",
            ),
            RulesSection(
                "Spells",
                (line(each, worked_out.figures(who, content, each)) for each in who.spells),
                deck="Spell",
            ),
            RulesSection(
                "In hand and worn", (gear(p) for p in who.gear if p.place is not Place.CARRIED), deck="Gear"
            ),
            RulesSection(
                "Carried", (gear(p) for p in who.gear if p.place is Place.CARRIED), on_card=False, deck="Gear"
            ),
            RulesSection("Conditions", map(Line, wording.troubles(who)), changing=True),
            RulesSection("LP ledger", [*ledger, *prices], on_card=False),
        ],
        [("Story", who.story)],
    )


def _blanks(campaign: Voyage, content: Content) -> Mapping[str, Sheet]:
    from skybuilder.games.skys_limit.blank import blank_sheet  # ReportLab is slow to import.

    return {"Character": blank_sheet(campaign.rules, content)}


def _back_page(who: Traveller, campaign: Voyage, content: Content) -> list[Block]:
    from skybuilder.games.skys_limit.back_page import back_page

    return back_page(who, campaign, content)


def _gm_panels(campaign: Voyage, content: Content) -> list[Block]:
    from skybuilder.games.skys_limit.gm_panels import gm_panels

    return gm_panels(campaign, content)


EXPORTS = ExportRules(
    _profile,
    _blanks,
    back_page=_back_page,
    gm_panels=_gm_panels,
    travelling_world=lambda campaign, _: Calendar(hours=campaign.world.hours),
)
