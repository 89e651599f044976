from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from skybuilder.app.new_campaigns import random_campaign
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.creation import choose_for_me, random_character, start_character
from skybuilder.engine.table import Table
from skybuilder.games.nightsky.actions.figures import set_current
from skybuilder.games.nightsky.actions.rests import rest_and_grow, withdraw
from skybuilder.games.nightsky.actions.starting_rolls import roll_attribute, swap, type_attribute
from skybuilder.games.nightsky.actions.things import take
from skybuilder.games.nightsky.content import Attribute, Strike, Thing, Weapon
from skybuilder.games.nightsky.creation import STEPS
from skybuilder.games.nightsky.game import GAME
from skybuilder.games.nightsky.model import Adventurer, Guard, Rules
from skybuilder.games.nightsky.names import names
from skybuilder.games.nightsky.resolver import (
    GUARDS,
    Outcome,
    defence,
    odds,
    outcome,
    range_penalty,
    shifted_target,
)
from skybuilder.model.base import Origin
from skybuilder.model.campaign import Status
from skybuilder.model.problems import Refused
from skybuilder.printing.paper import Paper
from skybuilder.storage.packs import built_in_content, campaign_content
from tests.games.test_contract import pdf_of
from tests.support.pdf import assert_prints, assert_sound, page_count, text_of

STR, DEX, VIT, INT, PRE = Attribute
CONTENT = built_in_content(GAME)


@pytest.fixture
def hero():
    hero = Adventurer(name="Wren")
    for attribute, total in zip(Attribute, (12, 13, 10, 9, 8), strict=True):
        type_attribute(hero, attribute, str(total))
    return hero


def findings(hero):
    return [problem.rule for problem in GAME.findings(hero, GAME.new_campaign())]


def test_outcomes_of_attribute_12_against_10():
    results = [outcome(face, 12, 10).name for face in (8, 9, 13, 14, 3, 4)]
    assert results == ["FAILURE", "SUCCESS", "SUCCESS", "GREATER", "WORSE", "FAILURE"]


def test_odds_of_attribute_12_against_10():
    assert odds(12, 10) == {
        Outcome.GREATER: Fraction(7, 20),
        Outcome.SUCCESS: Fraction(1, 4),
        Outcome.FAILURE: Fraction(1, 4),
        Outcome.WORSE: Fraction(3, 20),
    }


def test_conditions_move_the_target():
    assert shifted_target(10, favourable=2, unfavourable=1) == 8


def test_defence_at_dexterity_13(hero):
    assert defence(hero, Guard.UNAWARE) == 3
    assert [defence(hero, guard) for guard in GUARDS] == [13, 11, 8, 6, 3]
    take(hero, CONTENT.take(Thing, "shield"), Rules())
    assert defence(hero) == 14
    hero.items[0].quantity = 0
    assert defence(hero) == 13


def test_the_bow():
    bow = CONTENT.take(Weapon, "bow")
    assert bow.melee == Strike(metres=2, wound="bruise", worse="batter")
    assert (bow.ranged, bow.ammunition, bow.break_target) == (Strike(metres=10, wound="pierce"), "arrows", 10)
    assert [range_penalty(bow.ranged.metres, metres) for metres in (9, 10, 25)] == [0, -2, -4]


def test_only_the_bow_and_its_wounds_are_the_authors():
    things = CONTENT.all(Thing)
    assert Counter(thing.kind for thing in things) == {"weapon": 14, "item": 20, "wound": 17}
    assert [t.id for t in things if t.origin is Origin.RULEBOOK] == ["bow", "bruise", "batter", "pierce"]


@pytest.mark.parametrize("text", ["6 3 2", "6,3,2", " 6 + 3 + 2 ", "632", "11", " 11 "])
def test_typed_dice_or_their_total(hero, text):
    type_attribute(hero, STR, text)
    assert (hero.rolled(STR), findings(hero)) == (11, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("6 3", "3 dice"), ("7 1 1", "cannot show 7"), ("x", "Give the total, or all 3 faces")],
)
def test_bad_dice_name_the_cause(hero, text, cause):
    with pytest.raises(NotPossible, match=cause):
        type_attribute(hero, STR, text)


@pytest.mark.parametrize(
    ("total", "found"), [(2, ["total:strength"]), (3, []), (18, []), (19, ["total:strength"])]
)
def test_a_total_is_one_that_three_dice_can_show(hero, total, found):
    type_attribute(hero, STR, str(total))
    assert findings(hero) == found


@pytest.mark.parametrize(
    "move",
    [
        lambda hero: roll_attribute(hero, STR, Random(1)),
        lambda hero: type_attribute(hero, next(a for a, r in hero.rolls.items() if not r.typed), "18"),
        lambda hero: swap(hero, STR, PRE),
    ],
)
def test_each_reroll_or_swap_needs_leave_of_its_own(move):
    table = random_campaign(GAME, "", 1, Random(1))
    for _ in range(2):
        with pytest.raises(Refused, match="and this makes"), table.change("Again") as draft:
            move(*draft.party())
        with table.change("Again", allow="Go on") as draft:
            move(*draft.party())
        assert table.problems(*table.campaign.characters) == []


def test_choose_for_me_never_rerolls():
    table = Table(GAME, GAME.new_campaign(), campaign_content)
    with table.change("Start") as draft:
        hero = start_character(draft)
        type_attribute(hero, STR, "3")
        choose_for_me(draft, hero, STEPS[0], Random(1))
        first = dict(hero.rolls)
        choose_for_me(draft, hero, STEPS[0], Random(2))
    assert (hero.rolls, len(first), hero.rolled(STR)) == (first, 5, 3)


def test_vitality_0_is_death(hero):
    set_current(hero, STR, 0)
    assert hero.status is Status.ACTIVE
    set_current(hero, VIT, 0)
    assert hero.status is Status.DEAD
    set_current(hero, VIT, 1)
    assert hero.status is Status.ACTIVE
    set_current(hero, VIT, 0)
    hero.status = Status.ACTIVE
    assert findings(hero) == ["death"]


def test_only_what_passes_the_best_is_growth(hero):
    set_current(hero, STR, 9)
    with pytest.raises(NotPossible, match="reason"):
        rest_and_grow(hero, " ", {STR: 13}, [])
    rest_and_grow(hero, "Hauled nets", {STR: 13}, [])
    assert (hero.rolled(STR), hero.best(STR), hero.current(STR)) == (12, 13, 13)


def test_withdrawing_keeps_what_came_later_and_flags_it(hero):
    take(hero, CONTENT.take(Thing, "gash"), Rules())
    rest_and_grow(hero, "Hauled nets", {STR: 15}, [hero.wounds[0].id])
    set_current(hero, STR, 1)
    withdraw(hero, hero.changes[0].id)
    assert (hero.current(STR), hero.best(STR), hero.wounds[0].name) == (0, 12, "Gash")
    assert findings(hero) == ["below-zero:strength"]
    rest_and_grow(hero, "Slept", {STR: 5}, [])
    assert (hero.current(STR), findings(hero)) == (5, [])


def test_our_difficulty_table_hides_with_starter_content():
    assert Rules().difficulties() == ({"easy": 5, "moderate": 10, "hard": 15, "extreme": 20}, Origin.STARTER)
    assert Rules(starter_content=False).difficulties()[0] == {}
    table, origin = Rules(starter_content=False, hard=14).difficulties()
    assert (table["hard"], origin) == (14, Origin.YOURS)


@pytest.mark.parametrize("paper", Paper)
def test_pocket_sheets_print_four_to_a_page(paper):
    table = random_campaign(GAME, "", 40, Random(1))
    pdf = pdf_of(table, paper, cards=True)
    assert page_count(pdf) == 10
    assert_prints(pdf, *(hero.name for hero in table.campaign.characters))
    assert_sound(pdf)


@pytest.mark.parametrize("cards", [False, True])
def test_without_the_combat_rules_a_weapon_is_a_possession(hero, cards):
    take(hero, CONTENT.take(Thing, "bow"), Rules())
    campaign = GAME.new_campaign()
    campaign.characters, campaign.rules.combat = [hero], False
    text = text_of(pdf_of(Table(GAME, campaign, campaign_content), cards=cards))
    assert "Bow" in text and "Defence" not in text and "pierce" not in text


def test_dice_rolled_for_you_go_into_the_journal():
    table = Table(GAME, GAME.new_campaign(), campaign_content)
    with table.change("Finish character") as draft:
        hero = random_character(draft, Random(1))
    (entry,) = table.journal
    for attribute, roll in hero.rolls.items():
        assert f"{attribute.title()} {roll.total} ({', '.join(map(str, roll.faces))})" in entry.told
    assert len(hero.rolls) == 5


def test_random_characters_share_no_concept_while_the_list_lasts():
    party = random_campaign(GAME, "Crowd", len(names().concepts), Random(1)).campaign.characters
    assert sorted(hero.concept for hero in party) == sorted(names().concepts)
