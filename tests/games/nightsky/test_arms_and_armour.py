"""Starter weapons differ in the rules, and armour saves vitality at a price."""

import pytest

from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.games.nightsky.actions.figures import set_current
from skybuilder.games.nightsky.actions.things import remove_thing, wear_armour
from skybuilder.games.nightsky.content import Attribute, Weapon, Wound
from skybuilder.games.nightsky.model import FoeTemplate
from skybuilder.games.nightsky.play.attacks import weapon_roll
from skybuilder.games.nightsky.resolver import attack_score, defence, usual_score, worn
from tests.games.nightsky.party import give
from tests.support.rolls import play_out, restarted

STR, DEX, VIT = Attribute.STRENGTH, Attribute.DEXTERITY, Attribute.VITALITY


def strike_juno(table, key, face):
    """Wren has strength 12, and Juno defence 11 and vitality 14."""
    give(table, "Wren", key)
    wren = table.campaign.find("Wren")
    play_out(table, weapon_roll(wren, wren.weapons[-1]), {"Target": "Juno"}, [[face]])
    return table.campaign.find("Juno")


@pytest.mark.parametrize(
    ("weapon", "suit", "face", "lost"),
    [
        ("hatchet", "padded-coat", 10, 2),
        ("hatchet", "plate-harness", 8, 1),
        ("spear", "mail-shirt", 9, 2),
        ("hammer", "plate-harness", 9, 3),
    ],
)
def test_armour_saves_what_the_weapon_does_not_ignore_and_healing_gives_back_only_that(
    table, weapon, suit, face, lost
):
    give(table, "Juno", suit)
    juno = strike_juno(table, weapon, face)
    assert juno.current(VIT) == 14 - lost
    send(table, remove_thing.request("Juno", juno.wounds[0].id))
    assert table.campaign.find("Juno").current(VIT) == 14


@pytest.mark.parametrize(("weapon", "least"), [("staff", 8), ("hatchet", 10), ("great-axe", 15)])
def test_the_face_that_hits_follows_the_weapon_and_its_heft(table, weapon, least):
    assert not strike_juno(table, weapon, least - 1).wounds
    assert strike_juno(table, weapon, least).wounds


def test_a_weapon_grows_too_heavy_as_strength_falls(table):
    sword = table.content.take(Weapon, "sword")
    send(table, set_current.request("Juno", STR, 10))
    assert attack_score(table.campaign.find("Juno"), sword, STR) == 11
    give(table, "Juno", "batter")
    assert attack_score(table.campaign.find("Juno"), sword, STR) == 7


def test_only_the_suit_that_is_worn_counts_and_hinders(table):
    def figures(table):
        wren = table.campaign.find("Wren")
        return worn(wren) and worn(wren).id, usual_score(wren, DEX), defence(wren)

    give(table, "Wren", "leather-jack")
    give(table, "Wren", "mail-shirt")
    assert figures(table) == ("mail-shirt", 11, 12)
    send(table, wear_armour.request("Wren", "leather-jack", True))
    assert figures(restarted(table)) == ("leather-jack", 12, 13)
    send(table, wear_armour.request("Wren", "leather-jack", False))
    assert figures(table) == (None, 13, 13)
    with pytest.raises(NotPossible, match="Rope is not armour"):
        send(table, wear_armour.request("Wren", "rope", True))


def test_no_two_weapons_are_alike_and_every_wound_dealt_is_listed(table):
    weapons = table.content.all(Weapon)
    assert len({weapon.figures for weapon in weapons}) == len(weapons)
    weapons = [*weapons, *(w for foe in table.content.all(FoeTemplate) for w in foe.npc.weapons)]
    dealt = {name for w in weapons for s in (w.melee, w.ranged) if s for name in (s.wound, s.worse) if name}
    assert dealt <= {wound.id for wound in table.content.all(Wound) if wound.lowers}
