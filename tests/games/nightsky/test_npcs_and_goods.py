from random import Random

import pytest

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.game import Chooser
from skybuilder.games.nightsky.actions.things import take
from skybuilder.games.nightsky.content import Attribute, Strike, Thing
from skybuilder.games.nightsky.game import GAME
from skybuilder.games.nightsky.kinds import KINDS
from skybuilder.games.nightsky.model import Foe, FoeTemplate
from skybuilder.games.nightsky.play.rules import PLAY
from skybuilder.model.base import Origin
from skybuilder.play.rules import STASH
from skybuilder.storage.packs import campaign_content
from tests.games.nightsky.party import party

NPCS = PLAY.npcs


def chooser(starter=True):
    campaign = GAME.new_campaign()
    campaign.rules.starter_content = starter
    return Chooser(Random(1), campaign_content(GAME, campaign), campaign.world, campaign.rules, frozenset())


def held(table, who):
    return {good.name: good.amount for good in PLAY.goods.held(table.campaign, who)}


def move(table, giver, taker, name, amount=1):
    key = next(good.key for good in PLAY.goods.held(table.campaign, giver) if good.name == name)
    with table.change("Hand over") as draft:
        PLAY.goods.move(draft, giver, taker, key, amount)


@pytest.mark.parametrize("starter", [True, False])
@pytest.mark.parametrize("role", NPCS.roles)
def test_every_role_is_armed_and_grows_with_strength(role, starter):
    source = chooser(starter)
    foes = [NPCS.build(role, strength, source).clone() for strength in NPCS.strengths]
    sums = [sum(foe.scores.values()) for foe in foes]
    assert sums == sorted(set(sums))
    assert all(foe.weapons and foe.behaviour and foe.origin is Origin.STARTER for foe in foes)
    words = NPCS.roles[role]
    assert min(len(set(each)) for each in (words.looks, words.motives, words.quirks)) >= 35


@pytest.mark.parametrize("starter", [True, False])
def test_an_archer_is_deft_and_has_something_to_shoot(starter):
    source = chooser(starter)
    for _ in range(30):
        archer = NPCS.build("archer", "ordinary", source)
        assert max(Attribute, key=archer.current) is Attribute.DEXTERITY
        assert archer.weapons[0].ranged and archer.weapons[0].shots == 12


def test_a_name_is_enough_for_a_stat_block():
    campaign = GAME.new_campaign()
    assert [value for _, value in NPCS.block(Foe(name="Thug"), campaign).numbers] == ["10"] * 6
    campaign.rules.combat = False
    assert "Defence" not in dict(NPCS.block(Foe(name="Thug"), campaign).numbers)


def test_fangs_cannot_be_looted():
    table = party()
    with table.change("Meet") as draft:
        wolf = draft.add_npc(draft.content.take(FoeTemplate, "wolf").make())
    assert (wolf.weapons[0].name, held(table, wolf.id)) == ("Fangs", {})


def test_arrows_find_their_bow_and_none_are_lost():
    table = party()
    move(table, "Wren", STASH, "Arrows", 5)
    move(table, "Wren", "Juno", "Bow")
    assert (held(table, "Wren"), held(table, STASH)) == ({"Rope": 1, "Arrows": 7}, {"Arrows": 5})
    move(table, STASH, "Juno", "Arrows", 5)
    assert table.campaign.find("Juno").weapons[1].shots == 5
    move(table, "Juno", "Wren", "Bow")
    wren = table.campaign.find("Wren")
    assert (wren.weapons[0].shots, len(wren.items), held(table, "Juno")["Arrows"]) == (7, 1, 5)
    with pytest.raises(NotPossible):
        move(table, "Juno", "Wren", "Arrows", 6)


def test_a_second_bow_is_kept_and_a_second_rope_stacks():
    table = party()
    with table.change("Take") as draft:
        for key in ("bow", "rope"):
            take(draft.character("Juno"), draft.content.take(Thing, key), draft.rules)
    move(table, "Juno", "Wren", "Bow")
    move(table, "Juno", "Wren", "Rope")
    wren = table.campaign.find("Wren")
    assert (len({bow.id for bow in wren.weapons}), [item.label for item in wren.items]) == (2, ["Rope ×2"])


@pytest.mark.parametrize("text", ["2 m, bruise/batter", "Reach 2m, Bruise or Batter"])
def test_a_table_may_write_a_strike_either_way(text):
    melee = next(column for column in KINDS[0].columns if column.heading == "Melee")
    assert melee.read(text) == Strike(metres=2, wound="bruise", worse="batter")


def test_a_foes_summary_gives_the_attribute_that_it_attacks_with():
    poacher, guard = (chooser().content.find(FoeTemplate, key).make() for key in ("poacher", "watch"))
    assert f"dexterity {poacher.current(Attribute.DEXTERITY)}" in GAME.npc.summarise(poacher)
    assert f"strength {guard.current(Attribute.STRENGTH)}" in GAME.npc.summarise(guard)
