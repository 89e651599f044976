"""The GM and a player have the same thing open."""

from random import Random

import pytest

from skybuilder.app.actions import records
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import send
from skybuilder.games import load_game
from skybuilder.games.fly_by_night import content as fly_by_night
from skybuilder.games.fractal.actions.hindrances import add_negative_tag
from skybuilder.games.fractal.content import NegativeTag
from skybuilder.games.fractal.growth import growth
from skybuilder.games.fractal.model import ExtraTag
from skybuilder.games.fragile_sky import content as fragile_sky
from skybuilder.games.fragile_sky.model import Belonging, Place, Rounds
from skybuilder.games.nightsky import content as nightsky
from skybuilder.games.skys_limit import content as skys_limit
from skybuilder.games.skys_limit.model import Possession
from skybuilder.play.rules import STASH, play_rules
from skybuilder_ui.games.fragile_sky.gear_dialogs import count_ammo
from skybuilder_ui.views.identity import change_face
from tests.support.arranging import arranging
from tests.support.phones import Thumb

WORDS = {"name": "Kite", "text": "Red paper on cane."}
# The list that it goes in, the thing, its control in the window, and the way to it on a phone.
THINGS = {
    "fragile-sky": (
        "belongings",
        lambda: Belonging(gear=fragile_sky.Item(**WORDS)),
        "Kite",
        ("Gear", "Kite"),
    ),
    "fly-by-night": ("items", lambda: fly_by_night.Item(**WORDS), "Kite", ("Gear", "Kite")),
    "fractal": ("extras", lambda: ExtraTag(**WORDS), "More for Kite", ("More…",)),
    "skys-limit": ("gear", lambda: Possession(item=skys_limit.Gear(**WORDS)), "Kite", ("Gear", "Kite")),
    "nightsky": ("items", lambda: nightsky.Item(**WORDS), "More for Kite", ("Gear", "Kite")),
}


def seated(app, game):
    field, make, *_ = THINGS[game]
    table = random_campaign(load_game(game), "Kites", 2, Random(3))
    with arranging(table) as campaign:
        for who, name in zip(campaign.characters, ("Ada", "Bo"), strict=True):
            who.name = name
        setattr(campaign.characters[0], field, [make()])
    app.open(table)
    app.go("Ada")
    return Thumb(app.table)


def edit(app, game):
    app.click_at(app.find(THINGS[game][2], nth=0))
    app.pick("Edit…")
    return app.dialog("Edit")


def kites(app, holder):
    goods = play_rules(app.campaign.game).goods.held(app.campaign, holder)
    return [(good.entry.name, good.entry.text) for good in goods if "kite" in good.name.lower()]


def text_field(game):
    return "Note" if game == "fractal" else "Description"


def hand_over(thumb, game, to):
    if thumb.phone.page().layer is None:
        thumb.press(THINGS[game][3][-1])
    thumb.press("Hand over…")
    thumb.press("To", to)
    thumb.press("Hand over")


@pytest.mark.parametrize("to_stash", [False, True])
@pytest.mark.parametrize("game", THINGS)
def test_save_keeps_a_phones_edit_and_follows_the_thing(app, game, to_stash):
    ada = seated(app, game)
    taker = STASH if to_stash else app.campaign.characters[1].id
    with edit(app, game):
        app.type("Name", "Box kite")
        app.type(text_field(game), "Blue paper on cane.")
        ada.go(*THINGS[game][3], "Edit…")
        ada.press("Description", "Red paper on cane. It hums.")
        ada.press("Save")
        hand_over(ada, game, play_rules(game).goods.stash(app.campaign) if to_stash else "Bo")
        app.click("Save")
    assert kites(app, taker) == [("Box kite", "Blue paper on cane. It hums.")] and not kites(app, ada.id)
    app.keys("Ctrl+Z")
    assert kites(app, taker) == [("Kite", "Red paper on cane. It hums.")]


@pytest.mark.parametrize("game", THINGS)
def test_an_open_panel_keeps_the_gms_edit_and_each_side_is_told_of_a_clash(app, game):
    ada = seated(app, game)
    ada.go(*THINGS[game][3], "Edit…")
    ada.press("Name", "Her kite")
    ada.press("Description", "Red paper on cane. It hums.")
    with edit(app, game):
        app.type("Name", "Box kite")
        app.type(text_field(game), "Blue paper on cane.")
        app.click("Save")
    assert "Name was changed to “Box kite” meanwhile." in ada.html
    app.click_at(app.find(THINGS[game][2].replace("Kite", "Box kite"), nth=0))
    app.pick("Edit…")
    with app.dialog("Edit"):
        app.type("Name", "War kite")
        ada.press("Save")
        app.click("Save")
        assert "Name was changed to “Her kite” meanwhile." in app.text()
        assert kites(app, ada.id) == [("Her kite", "Blue paper on cane. It hums.")]
        app.click("Save")
    assert kites(app, ada.id) == [("War kite", "Blue paper on cane. It hums.")]


@pytest.mark.parametrize("game", ["nightsky", "fragile-sky"])
def test_an_edit_of_what_was_dropped_keeps_its_text_and_brings_nothing_back(app, game):
    ada = seated(app, game)
    with edit(app, game):
        app.type("Name", "Box kite")
        ada.go("Gear", "Kite", "Drop")
        app.click("Save")
        assert "Kite has been removed" in app.text() and "Box kite" in app.text() and not kites(app, ada.id)
        ada.press("Undo")
        app.click("Save")
    assert kites(app, ada.id) == [("Box kite", WORDS["text"])]


def test_counting_ammo_and_choosing_a_face_keep_a_phones_changes(app):
    ada, ammo = seated(app, "fragile-sky"), fragile_sky.STANDARD_AMMO[0]
    desk = app.window.campaign_screen.desk
    with app.table.change("Ammo") as draft:
        draft.character(ada.id).rounds = [Rounds(ammo=ammo, place=Place.PACK, units=2)]
    count_ammo(desk, ada.id)
    with app.dialog("Ammo"):
        app.click(f"{ammo.label} in pack up")
        ada.go("Gear", ammo.label, "Move 1 to")
        app.click("Confirm")
    assert sorted(each.units for each in ada.who.rounds) == [1, 2]
    change_face(desk, ada.who)
    with app.dialog("Face"):
        send(app.table, records.set_face.request(ada.id, "initials", "", ""), sender=ada.phone.viewer)
        app.click("Use this face")
    assert ada.who.emblem == "initials"


def test_hand_over_lists_what_a_phone_gains_and_keeps_what_was_ticked(app):
    ada = seated(app, "fly-by-night")
    app.click("More")
    app.pick("Hand over…")
    with app.dialog("Hand over"):
        app.click("Kite")
        ada.go("Gear", "Add an item…", "Write your own…")
        ada.press("Name", "Spare kite")
        ada.press("Add")
        app.click("Spare kite")
        app.click("Confirm")
    assert len(kites(app, app.campaign.characters[1].id)) == 2


def test_rewording_a_theme_keeps_a_phones_words_and_marks(app):
    ada = seated(app, "fractal")
    app.click(f"More for {growth(ada.who).themes[0].theme.title}")
    app.pick("Reword")
    with app.dialog("Reword"):
        app.type("Tag 1", "Flies kites")
        ada.press("XP", 1)
        ada.press("Reword…")
        ada.press("Tag 2", "Reads the wind")
        ada.press("Save")
        app.click("Save")
    theme = growth(ada.who).themes[0].theme
    assert [tag.name for tag in theme.tags[:2]] == ["Flies kites", "Reads the wind"] and theme.xp == 1


def test_a_rest_that_waits_for_the_gm_keeps_what_changes_meanwhile(app):
    ada, vitality = seated(app, "nightsky"), nightsky.Attribute.VITALITY
    presence, before = ada.who.current(nightsky.Attribute.PRESENCE), ada.who.current(vitality)
    ada.go("Story", "Ask for one…")
    ada.press("Reason", "Practice")
    ada.press("Presence", presence + 1)
    ada.press("Ask the GM")
    ada.press(ada.phone.page().tabs[0].label)
    ada.press("Vitality", -2)
    ada.room.allow(ada.room.asks[0])
    assert (ada.who.current(nightsky.Attribute.PRESENCE), ada.who.current(vitality)) == (
        presence + 1,
        before - 2,
    )


def test_an_edit_that_waits_for_the_gm_keeps_the_gms_own(app):

    ada = seated(app, "fractal")
    send(app.table, add_negative_tag.request(ada.id, NegativeTag(name="Tangled")))
    ada.go("Tangled", "Edit…")
    ada.press("Description", "In string.")
    ada.press("Ask the GM")
    app.click("Edit Tangled")
    with app.dialog("Edit"):
        app.type("Name", "Knotted")
        app.click("Save")
    ada.room.allow(ada.room.asks[0])
    assert [(each.name, each.text) for each in ada.who.hindrances] == [("Knotted", "In string.")]
