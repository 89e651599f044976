"""The wizard's pages."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.games.skys_limit import buying, scores, wording
from skybuilder.games.skys_limit.actions import building
from skybuilder.games.skys_limit.actions.health import TALLIES, Tally, set_tally
from skybuilder.games.skys_limit.actions.story import type_story
from skybuilder.games.skys_limit.content import Ability, EffectType, Group, Prices, Skill, Spell, Stat
from skybuilder.games.skys_limit.model import Traveller
from skybuilder.model.base import Origin
from skybuilder_ui.games.skys_limit.advances import Ledger
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.games.skys_limit.entry_form import correction, write_on_sheet
from skybuilder_ui.games.skys_limit.gear import GearBoard, credits_stepper
from skybuilder_ui.games.skys_limit.powers import Abilities
from skybuilder_ui.games.skys_limit.score_search import MOST_SHOWN, skills_of
from skybuilder_ui.games.skys_limit.vitals import Vitals
from skybuilder_ui.games.skys_limit.wizard.entry_picker import EntryPicker
from skybuilder_ui.games.skys_limit.wizard.kit_picker import KitPicker
from skybuilder_ui.games.skys_limit.wizard.score_list import ScoreList
from skybuilder_ui.games.skys_limit.wizard.so_far import budget_words, purse_words
from skybuilder_ui.views.identity import Identity
from skybuilder_ui.views.step_page import StepPage
from skybuilder_ui.widgets.buttons import Button, MenuItem, chip, more_button
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.fields import Stepper, TextArea, captioned
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.option_card import Option
from skybuilder_ui.widgets.origins import (
    OriginMark,
)
from skybuilder_ui.widgets.picker import CardPicker
from skybuilder_ui.widgets.text import Label, hint

Page = StepPage[Traveller, VoyageDesk]

_METHODS = (
    Option(
        "buy",
        "Point-buy",
        "Spend LP, the game's experience points, on stats, abilities and skills. What is left over keeps.",
        badge="Starter",
    ),
    Option(
        "as-is",
        "Take my numbers as they are",
        "For a character made with the full rules. Type the stats, skills, HP and MP; no budget applies.",
    ),
)


def _spending(desk: VoyageDesk, heading: str, blurb: str | Callable[[Traveller], str]) -> Page:
    return Page(desk, heading, blurb, lambda who: (budget_words(desk, who), 0, 0))


def _paper_pool(page: Page, field: building.PaperPool, effect: EffectType) -> QWidget:
    name = building.PAPER_POOLS[field]
    stepper = Stepper(name, int(effect is EffectType.MAX_HP), 999)

    def shown(who: Traveller) -> int:
        base, bonus = scores.pool(who, page.desk.campaign.rules, effect)
        return base + bonus if getattr(who, field) is None else base

    return captioned(
        name,
        page.sends_number(
            stepper, shown, lambda n: building.set_paper_pool.request(page.record_id, field, n)
        ),
    )


def method_page(desk: VoyageDesk) -> Page:
    page = Page(desk, "How will you build?", "Either way, every number can be changed later.")
    picker = CardPicker("Method", None, 2)

    def choose(key: str) -> None:
        desk.send(building.choose_method.request(page.record_id, key == "as-is"), picker)

    def own_prices() -> None:
        prices = page.subject.prices or Prices(name="Our prices")
        write_on_sheet(desk, page.subject, prices, building.edit_prices.request, new=False)

    def price_menu() -> list[MenuItem]:
        def use(other: Prices) -> MenuItem:
            request = building.use_prices.request(page.record_id, other)
            return MenuItem(f"Use {other.name}", lambda: desk.send(request, page))

        now = page.subject.prices
        others = [use(each) for each in desk.content.all(Prices)[-MOST_SHOWN:] if each != now]
        return [*others, *(correction(page, now, building.use_prices.request) if now else ())]

    picker.picked.connect(choose)
    page.bind(picker, lambda who: picker.show_options(_METHODS, {"as-is" if who.as_is else "buy"}))
    plainly = Label(
        "The rules that we have do not say how to make a character, so we filled the gap. Whatever has a * "
        "is Starter content: our invention, not the author's.",
        wrap=True,
    )
    full_rules = hint(
        "Have the full rules? Paste their tables on the Content page, or write your own entries and prices "
        "here. The starting LP, HP and MP are under House rules."
    )
    pools = (
        _paper_pool(page, "paper_hp", EffectType.MAX_HP),
        _paper_pool(page, "paper_mp", EffectType.MAX_MP),
    )
    prices = Card(
        "Prices",
        page.label(lambda who: scores.prices(who).name, "strong"),
        page.label(lambda who: wording.figures(scores.prices(who), {}), wrap=True),
        hint("They hold in play too. The next character starts with these prices and these stats."),
        corner=(
            page.showing(OriginMark(), lambda who: who.prices.origin if who.prices else Origin.RULEBOOK),
            Button("Write your own…", own_prices, "small"),
            page.only_if(more_button("prices", price_menu), lambda _: price_menu()),
        ),
    )
    page.add(
        Card("A chapter is missing", plainly, full_rules),
        picker,
        page.only_if(Card("From your sheet", row(*pools, None, gap=30)), lambda who: who.as_is),
        prices,
    )
    return page


def stats_page(desk: VoyageDesk) -> Page:
    def blurb(who: Traveller) -> str:
        prices = scores.prices(who)
        cost = f"A point costs {prices.stat} LP, up to {prices.stat_cap}. Keep most of your LP for skills."
        return "Half a stat stands in for its untrained skills. " + ("" if who.as_is else cost)

    page = _spending(desk, "Set your stats", blurb)

    def offered(who: Traveller) -> list[Stat]:
        return who.stats

    def missing(who: Traveller) -> list[Stat]:
        return [stat for stat in desk.content.all(Stat) if not buying.has(who, stat)][:MOST_SHOWN]

    def add_back(stat: Stat) -> QWidget:
        return chip(
            f"Add {stat.name}", lambda: desk.send(building.take_entry.request(page.record_id, stat), page)
        )

    page.add(page.embed(ScoreList(desk, "stats", offered, lambda name: Stat(name=name))))
    page.add(page.rows(missing, add_back, wrap=True))
    return page


def abilities_page(desk: VoyageDesk) -> Page:
    page = _spending(desk, "Choose abilities", "Optional. One or two leave enough LP for skills.")
    page.add(page.embed(EntryPicker(desk, "Abilities", Ability)))
    return page


def skills_page(desk: VoyageDesk) -> Page:
    blurb = "You succeed by rolling under the skill on a d100. Six or seven skills near 45 make a good start."
    page = _spending(desk, "Train your skills", blurb)
    found = ScoreList(
        desk, "skills", lambda w: skills_of(page, w), lambda name: Skill(name=name), grouped=True
    )
    page.add(page.embed(found))
    return page


def languages_page(desk: VoyageDesk) -> Page:
    blurb = "Everyone has Standard at 99, and Bilingual gives a second. Others are bought like skills."
    page = _spending(desk, "What do you speak?", blurb)

    def blank(name: str) -> Skill:
        return Skill(name=name, group=Group.LANGUAGE)

    page.add(page.embed(ScoreList(desk, "languages", lambda w: skills_of(page, w, languages=True), blank)))
    return page


def spells_page(desk: VoyageDesk) -> Page:
    blurb = "Optional. Points in a magic skill open its spells, which are free to learn and cost MP to cast."
    page = Page(desk, "Learn spells", blurb, lambda who: (f"{len(who.spells)} known", 0, 0))
    page.add(page.embed(EntryPicker(desk, "Spells", Spell)))
    return page


def gear_page(desk: VoyageDesk) -> Page:
    blurb = "The prices and the budget are Starter, and you keep what you do not spend. Bring food."
    page = Page(desk, "Pack for the road", blurb, lambda who: (purse_words(desk, who), 0, 0))
    page.add(page.embed(GearBoard(desk, live=False)), page.embed(KitPicker(desk)))
    return page


def name_page(desk: VoyageDesk) -> Page:
    page = Page(desk, "Who are you?", "A name is all that is needed.")
    story = TextArea("Story", "Which world are you from, and why did you leave it?")
    page.typed(story, lambda who: who.story, type_story)
    page.add(page.embed(Identity(desk)), Card("Story", story))
    return page


def in_play_page(desk: VoyageDesk) -> Page:
    blurb = "Optional. Copy in the LP earned and spent since creation, and how the character stands today."
    page = Page(desk, "Already in play?", blurb)

    def count(tally: Tally, help: str) -> QWidget:
        stepper = page.sends_number(
            Stepper(TALLIES[tally], 0, 999),
            lambda who: getattr(who, tally),
            lambda number: set_tally.request(page.record_id, tally, number),
        )
        return captioned(TALLIES[tally], stepper, help)

    meal = count("since_meal", "Hunger starts at 30.")
    due = page.only_if(
        count("hp_accrued", "Built up while hurt, and paid at the next rest."), lambda who: who.damage
    )
    page.add(
        page.embed(Ledger(desk)),
        Card(
            "Money",
            captioned(
                "Credits earned",
                credits_stepper(page, "Credits earned"),
                "With the point-buy, they add to the budget for gear.",
            ),
        ),
        page.embed(Vitals(desk)),
        Card("Since the last meal and rest", row((meal, 1), (due, 1))),
        page.only_if(page.embed(Abilities(desk)), lambda who: any(each.uses for each in who.abilities)),
    )
    return page


PAGES = {
    "method": method_page,
    "stats": stats_page,
    "abilities": abilities_page,
    "skills": skills_page,
    "languages": languages_page,
    "spells": spells_page,
    "gear": gear_page,
    "name": name_page,
    "in-play": in_play_page,
}
