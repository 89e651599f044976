"""Whom each game proposes for a thing, and why."""

import pytest

from skybuilder.app.actions.loot import share_out
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.games import load_game
from skybuilder.games.fractal.content import ExtraIdea
from skybuilder.games.fractal.model import ExtraTag
from skybuilder.games.fragile_sky import content as sky
from skybuilder.games.fragile_sky.actions.party import Resting, take_rest
from skybuilder.games.fragile_sky.model import Belonging
from skybuilder.games.fragile_sky.rests import medical_kits
from skybuilder.games.nightsky import content as night
from skybuilder.games.skys_limit import content as limit
from skybuilder.model.caches import Find
from skybuilder.play import spoils
from skybuilder.play.caches import add_cache
from skybuilder.play.rules import STASH
from skybuilder.play.spoils import Share
from tests.support.arranging import arranging
from tests.support.loot import after_a_fight


def dealt(table, *finds):
    """The proposed amounts and the fits, by the name of the thing and the taker."""
    with table.change("Prepare") as draft:
        cache = add_cache(draft, "Crate", finds)
    lots = spoils.pool(table.campaign, [cache.id])
    names = {lot.good.key: lot.good.name for lot in lots}
    shares = spoils.proposal(table, lots)
    amounts = {(names[each.lot], each.taker): each.amount for each in shares}
    return amounts, {names[key]: fits for key, fits in spoils.fits(table, lots, shares).items()}


def ids(table):
    return [who.id for who in table.campaign.party()]


def test_ammo_follows_the_gun_to_the_one_who_has_none_and_has_room():
    table = after_a_fight("fragile-sky")
    laden, armed, bare = ids(table)
    with arranging(table) as campaign:
        kits = ([sky.Item(name="Anvil", slots=30)], [sky.Weapon(name="Cannon", ammo="S", harm=9)], [])
        for who, gear in zip(campaign.characters, kits, strict=True):
            who.belongings, who.rounds = [Belonging(gear=each) for each in gear], []
    rifle = Find(gear=sky.Weapon(name="Rifle", ammo="L", slots=3))
    amounts, fits = dealt(table, Find(supply="Ammo L", amount=4), Find(supply="Shells"), rifle)
    assert amounts == {("Rifle", bare): 1, ("Ammo L", bare): 4, ("Shells", STASH): 1}
    assert not fits["Rifle"][laden].has_room and fits["Shells"][armed].why == "no gun for it"
    assert fits["Ammo L"][bare].why == "Rifle, has 0"


def test_a_broken_gun_is_proposed_for_the_stash_and_stays_broken():
    table = after_a_fight("fragile-sky")
    with arranging(table) as campaign:
        foe = campaign.npcs[0]
        foe.belongings, foe.ammo = [Belonging(gear=sky.Weapon(name="Maul", harm=9), broken=True)], {}
    shares = spoils.proposal(table, spoils.pool(table.campaign, [foe.id]))
    send(table, share_out.request([foe.id], shares))
    assert [(each.gear.name, each.broken) for each in table.campaign.world.belongings] == [("Maul", True)]


def test_a_weapon_goes_to_whoever_has_its_skill():
    table, skill = after_a_fight("skys-limit"), limit.Skill(name="Flails")
    with arranging(table) as campaign:
        campaign.characters[1].skills.append(skill)
        campaign.characters[1].start[skill.id] = 60
    amounts, fits = dealt(table, Find(gear=limit.Weapon(name="Flail", skill=skill.id, damage="90+1d6")))
    assert amounts == {("Flail", ids(table)[1]): 1}
    assert [fits["Flail"][each].can_use for each in ids(table)] == [False, True, False]


def test_credits_are_dealt_evenly_to_the_last_one():
    amounts, _ = dealt(after_a_fight("skys-limit"), Find(supply="Credits", amount=1000))
    assert sorted(amounts.values()) == [333, 333, 334]


def test_a_foes_bow_and_arrows_can_go_to_different_people_and_some_can_stay():
    table = after_a_fight("nightsky")
    with arranging(table) as campaign:
        for who in (*campaign.characters, foe := campaign.npcs[0]):
            who.weapons, who.items = [], []
        foe.weapons = [night.Weapon(name="Bow", ammunition="arrows", shots=9)]
    bow, arrows = (lot.good.key for lot in spoils.pool(table.campaign, [foe.id]))
    first, second, _ = ids(table)
    shares = [
        Share(lot=bow, taker=first),
        *(Share(lot=arrows, taker=each, amount=3) for each in (first, second)),
    ]
    send(table, share_out.request([foe.id], shares))
    find = table.campaign.find
    assert find(first).weapons[0].shots == 3
    assert [find(each).items[0].label for each in (second, foe.id)] == ["Arrows ×3", "Arrows ×3"]


def test_extra_tags_stop_at_six_and_tokens_are_dealt_evenly():
    table = after_a_fight("fractal", party=2)
    first, second = ids(table)
    with arranging(table) as campaign:
        for who, number in zip(campaign.characters, (6, 5), strict=True):
            who.extras = [ExtraTag(name=f"Tag {each}") for each in range(number)]
    amounts, _ = dealt(
        table, *(Find(gear=ExtraIdea(name=n)) for n in ("Key", "Map")), Find(supply="Mana", amount=6)
    )
    assert amounts == {("Key", second): 1, ("Map", STASH): 1, ("Mana", first): 3, ("Mana", second): 3}


def test_coin_fills_the_ships_chest_before_any_purse():
    table = example_campaign(load_game("fly-by-night"))
    ship = table.campaign.world.launched
    room = ship.coin_space - ship.coin
    amounts, _ = dealt(table, Find(supply="Coin", amount=room + 2))
    assert amounts == {("Coin", STASH): room, ("Coin", ids(table)[0]): 1, ("Coin", ids(table)[1]): 1}


@pytest.mark.parametrize(
    ("harm", "kits", "use_kit", "after"),
    [
        (5, 1, None, (5, 1)),
        (5, 1, True, (4, 0)),
        (5, 2, None, (4, 1)),
        (6, 1, None, (4, 0)),
        (6, 1, False, (6, 1)),
    ],
)
def test_a_rest_spends_the_only_kit_on_1_harm_only_when_asked(harm, kits, use_kit, after):
    table = after_a_fight("fragile-sky", party=1)
    with arranging(table) as campaign:
        campaign.board.encounters, campaign.npcs = [], []
        (who,) = campaign.characters
        who.harm, who.belongings = harm, [Belonging(gear=medical_kits(who)[0][0].gear) for _ in range(kits)]
    send(table, take_rest.request({who.id: Resting(use_kit=use_kit)}, False, {}))
    rested = table.campaign.characters[0]
    assert (rested.harm, len(medical_kits(rested))) == after
