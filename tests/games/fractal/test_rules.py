from collections import Counter
from random import Random

import pytest

from skybuilder.app.new_campaigns import random_campaign
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.creation import fill_the_rest, random_character, start_character
from skybuilder.games.fractal.actions import advancement
from skybuilder.games.fractal.actions.extras import gain_extra, give_up_extra
from skybuilder.games.fractal.actions.flaws import accept_flaw, refuse_flaw
from skybuilder.games.fractal.actions.hindrances import suffer
from skybuilder.games.fractal.actions.sessions import reflect
from skybuilder.games.fractal.content import Category, Effect, ExtraIdea, Hindrance, ThemeIdea
from skybuilder.games.fractal.creation import relabel, theme_from
from skybuilder.games.fractal.facts import facts
from skybuilder.games.fractal.game import GAME
from skybuilder.games.fractal.growth import growth, themes
from skybuilder.games.fractal.model import Gain, Outcome, Reflection, Rules, Tag, Theme
from skybuilder.games.fractal.tallies import purse, set_tokens, wound_dice
from skybuilder.model.base import Origin
from skybuilder.model.facts import compare
from skybuilder.model.problems import Refused
from tests.games.fractal.contract import new_theme


@pytest.fixture
def table():
    return random_campaign(GAME, "Test", 1, Random(1))


@pytest.fixture
def hero(table):
    return table.campaign.characters[0].clone()


def rules_flagged(table, hero):
    return [problem.rule.split(":")[0] for problem in table.problems(hero)]


def extra(hero, name="Lucky coin", xp=0):
    gained = gain_extra(hero, ExtraIdea(name=name))
    gained.xp = xp
    return gained


def grow_to_six(hero):
    theme = themes(hero)[0]
    for name in ("Four", "Five", "Six"):
        advancement.add_tag(hero, theme.id, name, copied=True)
    return theme


def test_each_category_has_twenty_full_starter_themes_and_three_names_from_the_book(table):
    ideas = table.content.all(ThemeIdea)
    assert Counter((i.category, i.origin) for i in ideas) == {
        (category, origin): number
        for category in Category
        for origin, number in ((Origin.STARTER, 20), (Origin.RULEBOOK, 3))
    }
    starter = [idea for idea in ideas if idea.origin is Origin.STARTER]
    assert {(len(set(idea.tags)), len(idea.flaws)) for idea in starter} == {(6, 2)}
    assert len({(idea.category, idea.setting) for idea in starter}) == 42
    assert {each.effect for each in table.content.all(Hindrance)} == set(Effect)


def test_a_new_character_has_three_themes_of_three_tags_and_two_grit(hero):
    assert [len(grown.tags) for grown in growth(hero).themes] == [3, 3, 3]
    assert hero.grit == 2


@pytest.mark.parametrize(("number", "tags"), [(2, 2), (4, 6), (1, 1)])
def test_house_rules_set_the_start_and_flag_those_built_before(table, number, tags):
    with table.change("Rules", enforce=False) as draft:
        rules = draft.edit_rules()
        rules.starting_themes, rules.starting_tags = number, tags
        random_character(draft, Random(2))
    old, new = table.campaign.characters
    assert [len(grown.tags) for grown in growth(new).themes] == [tags] * number
    assert table.problems(new) == []
    assert len(table.problems(old)) == 4
    assert len(old.starting_themes) == 3


def test_random_choices_keep_the_players_words_and_badge_what_they_add(table):
    with table.change("Start") as draft:
        hero = start_character(draft)
        hero.starting_themes = [Theme(name="Boat", category=Category.ASSET, tags=[Tag(), Tag(name="Fast")])]
        fill_the_rest(draft, hero, Random(1))
    theme = hero.starting_themes[0]
    assert (theme.name, theme.tags[1].name, len(theme.written_tags)) == ("Boat", "Fast", 3)
    assert (theme.origin, theme.example.setting) == (Origin.STARTER, "Any setting")


def test_random_flaws_differ_while_there_are_enough(table):
    for seed in range(8):
        with table.change("Start", enforce=False) as draft:
            rules = draft.edit_rules()
            rules.starter_content, rules.starting_themes = False, 2
            hero = start_character(draft)
            fill_the_rest(draft, hero, Random(seed))
        assert {theme.flaw for theme in hero.starting_themes} == {"Hunted by Captors", "Terrible Negotiator"}


def test_a_theme_is_yours_once_none_of_the_example_is_left(table):
    theme = theme_from(table.content.take(ThemeIdea, "buried-alive"), 1)
    theme.name, theme.text, theme.flaw = "Miner", "", "Coughs"
    relabel(theme)
    assert theme.origin is Origin.STARTER
    theme.tags[0].name = "Digs"
    relabel(theme)
    assert theme.origin is Origin.YOURS


def test_a_flaw_is_accepted_or_refused(hero):
    theme = themes(hero)[0]
    accept_flaw(hero, theme.id)
    assert (hero.grit, theme.xp, theme.cracks) == (3, 1, 0)
    refuse_flaw(hero, theme.id)
    assert (hero.grit, theme.xp, theme.cracks) == (2, 1, 1)


def test_a_flaw_cannot_be_refused_with_no_grit(hero):
    hero.grit = 0
    with pytest.raises(NotPossible, match="none to spend"):
        refuse_flaw(hero, themes(hero)[0].id)


def test_evolving_takes_three_xp_and_the_rest_carries_over(table, hero):
    theme = themes(hero)[0]
    theme.xp = 4
    assert rules_flagged(table, hero) == ["evolve"]
    advancement.add_tag(hero, theme.id, " Whistles ")
    assert (theme.xp, growth(hero).themes[0].tag_names[3]) == (1, "Whistles")
    assert rules_flagged(table, hero) == []
    with pytest.raises(NotPossible, match="already"):
        advancement.add_tag(hero, theme.id, "WHISTLES")


def test_evolving_early_is_refused(table, hero):
    with pytest.raises(Refused, match="takes 3 xp, not 0"), table.change("Evolve") as draft:
        advancement.add_tag(draft.character(hero.id), themes(hero)[0].id, "Whistles")


def test_a_theme_with_six_tags_swaps_or_favors_and_takes_no_seventh(table, hero):
    assert advancement.evolutions(growth(hero).themes[0]) == (Gain.NEW_TAG,)
    theme = grow_to_six(hero)
    grown = growth(hero).themes[0]
    assert advancement.evolutions(grown) == (Gain.SWAP, Gain.FAVOR)
    theme.xp = 9
    advancement.swap_tag(hero, theme.id, grown.tags[3].id, "Other")
    advancement.favor_tag(hero, theme.id, grown.tags[4].id)
    assert growth(hero).themes[0].tag_names[3:] == ("Other", "★ Five", "Six")
    advancement.add_tag(hero, theme.id, "Seven")
    assert rules_flagged(table, hero) == ["most-tags"]


def test_three_cracks_replace_a_theme_and_withdrawing_brings_it_back(table, hero):
    old = themes(hero)[1]
    old.cracks, old.xp = 3, 2
    before = hero.clone()
    assert rules_flagged(table, hero) == ["cracked"]
    with pytest.raises(NotPossible, match="favored"):
        advancement.replace_theme(hero, old.id, new_theme(favored=False))
    advancement.replace_theme(hero, old.id, new_theme())
    new = growth(hero).themes[1]
    assert (new.tag_names, new.theme.xp, new.theme.cracks) == (("★ Salt", "Rope", "Tar"), 0, 0)
    assert rules_flagged(table, hero) == []
    advancement.withdraw(hero, hero.advances[0].id)
    assert hero == before


def test_withdrawing_flags_what_built_on_the_advance(table, hero):
    theme = grow_to_six(hero)
    tags = growth(hero).themes[0].tags
    advancement.favor_tag(hero, theme.id, tags[0].id, copied=True)
    advancement.favor_tag(hero, theme.id, tags[3].id, copied=True)
    advancement.withdraw(hero, hero.advances[0].id)
    assert rules_flagged(table, hero) == ["early", "stranded"]
    assert len(hero.advances) == 4


def test_with_four_themes_an_extra_tag_can_only_be_favored(table, hero):
    first, second = extra(hero, xp=3), extra(hero, "Old map", xp=3)
    assert advancement.promotions(growth(hero), first) == (Gain.PROMOTE, Gain.FAVOR_EXTRA)
    advancement.promote_extra(hero, first.id, new_theme("Lucky coin", favored=False))
    assert advancement.promotions(growth(hero), second) == (Gain.FAVOR_EXTRA,)
    advancement.promote_extra(hero, second.id, new_theme("Old map", favored=False))
    assert rules_flagged(table, hero) == ["most-themes"]


def test_favoring_a_tag_is_not_told_as_losing_it(table, hero):
    coin = extra(hero)
    before = list(facts(hero, table.campaign))
    advancement.favor_extra(hero, coin.id, copied=True)
    changes = compare(before, facts(hero, table.campaign))
    assert [str(each) for each in changes if not each.minor] == ["Favored tags: + “Lucky coin”"]


def test_a_starting_tag_that_is_written_twice_is_still_to_do(table, hero):
    first, second, _ = hero.starting_themes[0].tags
    second.name = f" {first.name.upper()}"
    assert rules_flagged(table, hero) == ["same-tags"]


def test_no_promotion_is_announced_when_none_is_left(table, hero):
    first, second = extra(hero, xp=3), extra(hero, "Old map", xp=6)
    advancement.favor_extra(hero, second.id)
    assert rules_flagged(table, hero) == ["promote", "promote"]
    advancement.promote_extra(hero, first.id, new_theme("Lucky coin", favored=False))
    assert rules_flagged(table, hero) == []


def test_a_favored_extra_tag_stays_favored_in_its_theme(hero):
    coin = extra(hero, xp=6)
    advancement.favor_extra(hero, coin.id)
    advancement.promote_extra(hero, coin.id, new_theme("Lucky coin", favored=False))
    assert growth(hero).themes[3].tag_names == ("★ Lucky coin", "Rope", "Tar")


def test_a_withdrawn_promotion_returns_with_its_xp(hero):
    coin = extra(hero, xp=3)
    advancement.promote_extra(hero, coin.id, new_theme("Lucky coin", favored=False))
    extra(hero, "Old map")
    advancement.withdraw(hero, hero.advances[0].id)
    assert [(e.name, e.xp) for e in growth(hero).extras] == [("Lucky coin", 3), ("Old map", 0)]


def test_giving_up_a_favored_extra_tag_frees_its_slot_and_flags_nothing(table, hero):
    extras = [extra(hero, f"Thing {n}") for n in range(7)]
    advancement.favor_extra(hero, extras[0].id, copied=True)
    assert rules_flagged(table, hero) == ["most-extras"]
    give_up_extra(hero, extras[0].id)
    assert rules_flagged(table, hero) == []


def test_the_end_of_a_session_gives_two_options_which_may_be_the_same(hero):
    theme, coin = themes(hero)[0], extra(hero)
    reflect(hero, [Reflection(outcome=Outcome.THEME_XP, target=theme.id)] * 2)
    reflect(
        hero,
        [
            Reflection(outcome=Outcome.CRACK, target=theme.id),
            Reflection(outcome=Outcome.EXTRA_XP, target=coin.id),
        ],
    )
    assert (theme.xp, theme.cracks, coin.xp) == (2, 1, 1)
    with pytest.raises(NotPossible, match="two options"):
        reflect(hero, [Reflection(outcome=Outcome.THEME_XP, target=theme.id)] * 3)
    with pytest.raises(NotPossible, match="no crack left"):
        reflect(hero, [Reflection(outcome=Outcome.MEND, target=theme.id)] * 2)


def test_wounds_add_up_unless_only_the_worst_counts(hero):
    for effect in Effect:
        suffer(hero, Hindrance(name="Ouch", effect=effect))
    assert wound_dice(hero, Rules()) == 3
    assert wound_dice(hero, Rules(worst_wound_only=True)) == 2


def test_tokens_outlast_a_respelled_or_dropped_currency(table, hero):
    set_tokens(hero, "mana", 4)
    assert purse(hero, Rules(currencies=["Mana", "Clues"])) == {"Mana": 4, "Clues": 0}
    assert purse(hero, Rules()) == {"mana": 4}
    assert rules_flagged(table, hero) == ["currency"]
