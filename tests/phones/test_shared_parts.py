"""Handing over, loadouts, names and entry forms, as every game's tabs have them."""

import pytest

from skybuilder.app.actions.goods import give, hand_over, take_from_stash
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.games import INFOS, load_game
from skybuilder.model.base import Origin
from skybuilder.model.content import NpcTemplate
from skybuilder.model.viewer import PLAYERS, Viewer
from skybuilder.packs.kinds import load_kinds
from skybuilder.phones.form import Form
from skybuilder.phones.player import Intent, Player
from skybuilder.phones.writing import written
from skybuilder.play import offers
from skybuilder.play.rules import STASH
from tests.support.phones import Thumb


@pytest.fixture
def thumb():
    thumb = Thumb(example_campaign(load_game("fragile-sky")))
    thumb.press("Gear")
    return thumb


def held(holder):
    return [each.gear.name for each in holder.belongings]


def test_a_thing_goes_through_the_stash_to_a_friend(thumb):
    friend = Thumb(thumb.table, thumb.table.campaign.party()[1].id, thumb.room)
    radios = held(friend.who).count("Radio")
    thumb.go("Radio", "Hand over…")
    thumb.press("To", "Party stash")
    thumb.press("Hand over")
    assert "Radio" not in held(thumb.who) and thumb.phone.page().layer is None
    friend.go("Gear", "Party stash")
    friend.press("Radio", True)
    friend.press("Take")
    assert held(friend.who).count("Radio") == radios + 1 and not thumb.room.asks
    friend.press("Undo")
    assert "Radio" in held(thumb.table.campaign.world)


def test_a_player_hands_over_only_their_own_goods_and_only_to_the_party(thumb):
    table, other = thumb.table, thumb.table.campaign.party()[1].id
    theirs, own = ({next(iter(offers.goods(table, PLAYERS, key))).key: 1} for key in (other, thumb.id))
    before = table.campaign
    for request in (
        hand_over.request(other, thumb.id, theirs),
        give.request(other, thumb.id, theirs),
        give.request(thumb.id, STASH, theirs),
        give.request(thumb.id, table.campaign.npcs[0].id, own),
        take_from_stash.request(thumb.id, theirs),
    ):
        with pytest.raises(NotPossible):
            send(table, request, sender=Viewer(character=thumb.id))
    assert table.campaign is before


def test_a_loadout_is_saved_and_switched_back_to(thumb):
    before = thumb.who.at_hand()
    thumb.press("Save loadout…")
    thumb.press("Name", "Scouting")
    thumb.go("Save", "Assault rifle", "Pack")
    assert thumb.who.at_hand() != before
    thumb.go("Scouting", "Switch")
    assert thumb.who.at_hand() == before and "In use" in thumb.html


def test_name_pronouns_and_face_are_the_players_to_change(thumb):
    thumb.press("Story")
    thumb.press("Name", "<b>Mo</b>")
    thumb.press("Pronouns", "they/them")
    thumb.press("Change face…")
    thumb.press("Emblem", "Initials")
    thumb.press("Save")
    assert (thumb.who.name, thumb.who.pronouns, thumb.who.emblem) == ("<b>Mo</b>", "they/them", "initials")
    assert "<b>Mo</b>" not in thumb.html


def test_a_weapon_of_your_own_gets_figures_and_an_effect_that_can_be_taken_away(thumb):
    thumb.press("Add gear…")
    thumb.press("Shelf", "Weapons")
    thumb.press("Write your own…")
    assert "Give it a name first." in thumb.html and thumb.find("Add").does is None
    for name, value in (
        ("Name", "Pike"),
        ("Bonus harm", 2),
        ("Properties", "bladed"),
        ("Effect 1", "Extra dice"),
    ):
        thumb.press(name, value)
    assert "Choose the rolls" in thumb.html
    thumb.press("Effect 1", "Armor")
    thumb.press("Effect 1: amount", 1)
    thumb.press("Add")
    pike = thumb.who.belongings[-1].gear
    assert (pike.name, pike.harm, pike.properties, pike.effects[0].amount) == ("Pike", 2, ["bladed"], 1)
    thumb.go("Pike", "Edit…")
    thumb.press("Effect 1", "None")
    thumb.press("Save")
    assert (thumb.who.belongings[-1].gear.effects, pike.origin) == ([], Origin.YOURS)


@pytest.mark.parametrize("game", INFOS)
def test_an_untouched_form_gives_back_every_entry_as_it_was(game):
    thumb = Thumb(example_campaign(load_game(game)))
    view = thumb.room.view
    player = Player(view, thumb.who, thumb.phone.viewer, thumb.table, thumb.room.rng, thumb.room, Intent())
    kinds = {kind.type for kind in load_kinds(game) if not issubclass(kind.type, NpcTemplate)}
    entries = [each for kind in kinds for each in view.content.all(kind) if type(each) is kind]
    assert entries and [each.name for each in entries if written(player, Form({}), each) != each] == []
