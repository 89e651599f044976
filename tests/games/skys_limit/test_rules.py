import pytest

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.expression import parse
from skybuilder.engine.creation import start_character
from skybuilder.engine.draft import Draft
from skybuilder.games.skys_limit import body, buying, inventory, scores
from skybuilder.games.skys_limit import content as kinds
from skybuilder.games.skys_limit.content import Ability, Item, Prices, Skill, Spell, Stat
from skybuilder.games.skys_limit.creation import set_prices
from skybuilder.games.skys_limit.game import GAME
from skybuilder.games.skys_limit.hours import Meals, pass_time
from skybuilder.games.skys_limit.model import Place, Rules
from skybuilder.model.campaign import Status
from skybuilder.model.problems import Severity
from skybuilder.storage.packs import built_in_content, campaign_content

RULES = Rules()
CONTENT = built_in_content(GAME)
take = CONTENT.take


@pytest.fixture
def draft():
    return Draft(GAME, GAME.new_campaign(), campaign_content)


@pytest.fixture
def who(draft):
    who = start_character(draft)
    who.name, who.draft_step = "Ana", ""
    return who


def found(who, draft, severity=Severity.BROKEN):
    return [p.rule for p in GAME.findings(who, draft.campaign) if p.severity is severity]


def wait(draft, who, awake, resting=0, meals=Meals.NONE):
    pass_time(draft, awake, resting, {who.id: meals})


def test_unarmed_damage_with_45_hp_and_a_4_is_9(who):
    assert parse(scores.unarmed_damage(who, RULES)).total([4]) == 9


@pytest.mark.parametrize(("damage", "left"), [(20, 8), (5, 0)])
def test_ten_hours_awake_and_two_asleep_pay_12_hp(draft, who, damage, left):
    who.damage = damage
    wait(draft, who, 10)
    assert who.damage == damage
    wait(draft, who, 0, 2)
    assert (who.damage, who.hp_accrued) == (left, 0)


def test_hp_accrue_only_while_hurt_and_faster_for_a_fast_healer(draft, who):
    wait(draft, who, 10)
    buying.take(who, take(Ability, "fast-healer"))
    who.damage = 20
    wait(draft, who, 0, 2)
    assert who.damage == 16


@pytest.mark.parametrize(("most", "regained"), [(25, 9), (4, 3)])
def test_three_hours_return_mp(draft, who, most, regained):
    draft.edit_rules().starting_mp = who.mp_spent = most
    wait(draft, who, 3)
    assert scores.mp(who, draft.rules) == regained


def test_a_new_day_renews_uses_and_brings_hunger(draft, who):
    who.used = {"adrenaline": 2}
    wait(draft, who, 29)
    assert (who.used, scores.hungry(who), draft.world.period) == ({"adrenaline": 2}, False, 5)
    wait(draft, who, 1)
    assert (who.used, str(draft.world)) == ({}, "Day 2, period 1, 00:00")
    assert found(who, draft, Severity.NOTICE) == ["hungry"]


def test_time_passes_for_those_who_do_not_rest_but_not_for_the_absent(draft, who):
    away, awake = start_character(draft), start_character(draft)
    away.status, awake.draft_step, away.draft_step = Status.ABSENT, "", ""
    awake.damage = 9
    wait(draft, who, 0, 6)
    assert (awake.damage, awake.hp_accrued, awake.since_meal, away.since_meal) == (9, 6, 6, 0)


def test_food_spoils_after_five_days_unless_stored(draft, who):
    for key in ("dumplings", "moon-plums", "ration-bar"):
        inventory.add(who, take(Item, key))
    who.gear[1].stored = True
    wait(draft, who, 149)
    assert not any(map(inventory.spoiled, who.gear))
    wait(draft, who, 1)
    assert list(map(inventory.spoiled, who.gear)) == [True, False, False]


def test_a_journey_takes_a_meal_a_day_and_fresh_food_first(draft, who):
    inventory.add(who, take(Item, "ration-bar"), 3)
    inventory.add(who, take(Item, "dumplings"), 2)
    wait(draft, who, 95, meals=Meals.OWN)
    assert [(p.item.id, p.count) for p in who.gear] == [("ration-bar", 2)]
    assert who.since_meal == 5


@pytest.mark.parametrize(("faces", "sickness"), [((3, 6), [1, 0, 1, 0, 1, 0]), ((5, 2), [3, 2])])
def test_rotten_food(draft, who, faces, sickness):
    body.sicken(who, *faces)
    assert who.sickness == sickness
    wait(draft, who, 10)
    assert who.damage == sum(sickness)


def test_two_hands_and_one_suit(draft, who):
    for key in ("spear", "knife", "mesh-vest", "patrol-shell"):
        inventory.add(who, take(Item, key))
    _, knife, _, shell = who.gear
    with pytest.raises(NotPossible):
        inventory.move(who, knife.id, Place.WORN)
    inventory.move(who, shell.id, Place.WORN)
    assert (scores.armour(who), found(who, draft)) == (6, [])
    inventory.move(who, knife.id, Place.HANDS)
    assert found(who, draft) == ["hands"]


def test_the_budget_and_caps_bind_only_a_point_buy(draft, who):
    for stat in who.stats:
        buying.set_start(who, stat, 60)
    buying.set_start(who, take(Skill, "dodge"), 71)
    assert scores.budget_left(who, RULES) == 450 - 480 - 71
    assert found(who, draft) == ["budget", "start:dodge"]
    buying.take(who, take(Ability, "tough"))
    who.as_is, who.paper_hp = True, 62
    assert (found(who, draft), scores.max_hp(who, RULES), scores.lp(who, RULES)) == ([], 62, 0)


def test_own_prices_reprice_creation_and_pass_to_the_next_character(draft, who):
    buying.set_start(who, take(Skill, "dodge"), 10)
    set_prices(who, Prices(name="Ours", skill=3, stat_base=10))
    assert (who.paid["dodge"], who.start["per"]) == (30, 10)
    assert start_character(draft).start["per"] == 10


def test_withdrawing_flags_what_depended_on_it(draft, who):
    who.as_is = True
    buying.award(who, 20, "Session")
    buying.buy(who, take(Ability, "bilingual"))
    buying.toggle_fluent(who, faer := take(Skill, "faer"))
    assert (scores.points(who, faer), scores.points(who, take(Skill, "standard")), scores.lp(who, RULES)) == (
        99,
        99,
        5,
    )
    buying.withdraw(who, who.ledger[0].id)
    assert found(who, draft) == ["lp"]
    buying.withdraw(who, who.ledger[0].id)
    assert (found(who, draft), who.abilities, who.fluent) == (["fluent"], [], ["faer"])


def test_a_spell_needs_its_skill_and_its_mp(draft, who):
    buying.take(who, spell := take(Spell, "second-dawn"))
    assert found(who, draft) == ["spell:second-dawn"]
    buying.set_start(who, take(Skill, "mending"), 60)
    body.cast(who, spell)
    assert (scores.mp(who, RULES), found(who, draft)) == (11, [])
    body.cast(who, spell)
    assert found(who, draft) == ["mp"]


def test_the_packs_hold_together():
    skills = {skill.id: skill for skill in CONTENT.all(Skill)}
    counts = [len(CONTENT.all(k)) for k in (Stat, Skill, Ability, Spell, kinds.Weapon, Item)]
    assert counts == [6, 47, 18, 16, 16, 57]
    assert {s.stat for s in skills.values()} == {"", *(stat.id for stat in CONTENT.all(Stat))}
    assert {e.skill for e in (*CONTENT.all(Spell), *CONTENT.all(kinds.Weapon))} <= set(skills)
    effects = [e for entry in CONTENT.all(kinds.Entry) for e in getattr(entry, "effects", ())]
    assert {effect.skill for effect in effects} <= {"", *skills}
    assert {effect.type for effect in effects} == set(kinds.EffectType)
    authors = {entry.name for entry in CONTENT.without_starter().all(kinds.Entry)}
    languages = {"English", "Chinese", "Standard", "Origin", "Faer", "Binary", "Qubit"}
    assert authors == {"Perception", "Ignore", "Bilingual", *languages}
