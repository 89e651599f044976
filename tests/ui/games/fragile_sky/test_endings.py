"""The dying, grapples and braces, through the window's own controls."""

import pytest

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.games.fragile_sky import grapples, inventory, vitals
from skybuilder.games.fragile_sky.content import Ammo
from skybuilder.games.fragile_sky.game import GAME
from skybuilder.games.fragile_sky.model import Place
from skybuilder.games.fragile_sky.play.armory import armory
from skybuilder.model.campaign import Status
from skybuilder.play import encounters
from skybuilder_ui.play.tray import Tray
from tests.support.arranging import without_maps


def begin(app, arrange=lambda draft, mara, foe: None, *, fight=True):
    table = without_maps(example_campaign(GAME))
    with table.change("Arrange", enforce=False) as draft:
        pumps = draft.board.encounters[0].id
        if fight:
            encounters.start(draft, pumps)
        arrange(draft, draft.party()[0], draft.record(draft.campaign.foes(pumps)[1].id))
    app.open(table)
    app.go("Encounters" if fight else "Mara Okonkwo")


def dying(draft, mara, foe):
    vitals.take_harm(mara, 9)
    vitals.fall_unconscious(mara)
    vitals.inflict(foe, "suppressed", draft.content)


def mara(app):
    return app.campaign.characters[0]


def lookout(app):
    return next(npc for npc in app.campaign.npcs if npc.name == "Scav lookout 1")


def choose(app, *names):
    for name in names:
        app.click(next(button for button in app.all(name) if button.isCheckable()))


def test_ending_an_encounter_asks_about_the_dying_and_is_one_step(app):
    begin(app, dying)
    app.click("End encounter")
    with app.dialog("End encounter") as dialog:
        assert "Mara Okonkwo is dying" in app.text() and not dialog.confirm.isEnabled()
        app.click("Stabilized")
        app.click("End encounter")
    assert (mara(app).states, lookout(app).states) == (("Unconscious", "Stabilized"), ())
    app.keys("Ctrl+Z")
    assert mara(app).dying and app.campaign.board.running


def test_deleting_an_encounter_asks_too_and_offers_the_roll(app):
    begin(app, dying)
    for answer in (["Roll for Mara Okonkwo"], ["Dies", "Delete encounter"]):
        assert app.campaign.board.running
        app.click("More")
        app.pick("Delete")
        with app.dialog("Delete encounter"):
            for name in answer:
                app.click(name)
        rolling = app.window.findChild(Tray).rolling
        assert (rolling and rolling.roll.title) == (None if "Dies" in answer else "Be stabilized")
    assert (mara(app).status, app.campaign.board.encounters) == (Status.DEAD, [])


@pytest.mark.parametrize(
    "clicks, after",
    [
        (["Stabilized"], (4, 2, Status.ACTIVE)),
        (["Stabilized", "Mara Okonkwo comes round first"], (8, 1, Status.ACTIVE)),
        (["Dies", "Long rest"], (9, 1, Status.DEAD)),
    ],
)
def test_a_rest_asks_about_the_dying(app, clicks, after):
    begin(app, dying, fight=False)
    app.menu("Party", "Party rest")
    with app.dialog("Rest") as dialog:
        assert not dialog.confirm.isEnabled()
        for name in clicks:
            app.click(name)
        app.click("Confirm")
    assert (mara(app).harm, mara(app).spark, mara(app).status) == after


@pytest.mark.parametrize("click, goes_on", [("Stabilized", False), ("End The pump station too", True)])
def test_a_session_ends_the_fight_unless_told_not_to(app, click, goes_on):
    begin(app, dying)
    app.click("End session 2")
    with app.dialog("End session 2") as dialog:
        assert not dialog.confirm.isEnabled()
        app.click(click)
        app.click("End session")
    state = (mara(app).dying, lookout(app).has("suppressed"), bool(app.campaign.board.running))
    assert (state, app.campaign.in_session) == ((goes_on,) * 3, False)


def test_marking_a_grappler_down_frees_whom_they_held(app):
    begin(app, lambda draft, mara, foe: grapples.seize(draft, foe.id, mara.id))
    assert "Held by Scav lookout 1" in app.text()
    app.mark(app.on_card("Scav lookout 1", "Harm"), lookout(app).harm_slots)
    assert mara(app).states == () and "Held by" not in app.text()
    app.keys("Ctrl+Z")
    app.click("More for Scav lookout 1")
    app.pick("Move to trash")
    assert mara(app).states == ()


def test_a_hold_is_named_by_hand_and_let_go(app):
    begin(app, fight=False)
    for item in ("Grappled", "Held by Teo Sandoval"):
        app.click("Conditions")
        app.pick(item)
    assert "Held by Teo Sandoval" in app.text()
    app.go("Teo Sandoval")
    app.click("Let go of Mara Okonkwo")
    assert mara(app).states == () and not app.all("Let go of Mara Okonkwo")


def machine_gun(draft, mara, foe):
    inventory.move_gear(mara, inventory.add_gear(mara, armory()["machine-gun"]).id, Place.WEAPON)
    mara.spark, mara.bonus_spark = 0, False


@pytest.mark.parametrize("move", ["Move", "Sprint"])
def test_a_brace_ends_with_a_move(app, move):
    begin(app, machine_gun, fight=False)
    app.click("Brace")
    app.click(move)
    assert "braced" not in mara(app).stances and not app.all("Move")


def test_roll_and_apply_finishes_area_denial_on_two_targets(app):
    begin(app, machine_gun)
    app.roll_for("Mara Okonkwo", "Attack · Machine gun")
    choose(app, "Area denial", "Pick Scav lookout 1", "Pick Scav lookout 2", "Keeps down")
    assert not app.all("Roll and apply")
    choose(app, "Risks it")
    app.click("Roll and apply")
    assert app.window.findChild(Tray).rolling is None
    assert (lookout(app).states, mara(app).loaded(Ammo.M)) == (("Suppressed", "Prone"), 1)


def test_two_who_risk_area_denial_are_both_shot_and_it_outlasts_the_next_roll(app):
    begin(app, machine_gun)
    app.roll_for("Mara Okonkwo", "Attack · Machine gun")
    choose(app, "Area denial", "Pick Scav lookout 1", "Pick Scav lookout 2", "Risks it", "Risks it")
    app.click("Roll and apply")
    app.roll_for("Mara Okonkwo", "Attack · Knife")
    shots = app.table.journal[-1]
    assert (len(shots.throws), shots.applied, mara(app).loaded(Ammo.M)) == (2, True, 1)


def test_a_fight_is_run_to_its_end_with_gm_material_hidden(app):
    def arrange(draft, mara, foe):
        foe.clings, foe.harm = True, foe.harm_slots - 1

    begin(app, arrange)
    app.menu("View", "Hide GM material")
    app.click("Roll for Scav lookout 2")
    app.pick("Attack · Carbine")
    choose(app, "Teo Sandoval")
    app.throw(Attack="6 1 1 1", Drama="3")
    app.click("Apply")
    app.roll_for("Mara Okonkwo", "Attack · Knife")
    choose(app, "Scav lookout 1")
    assert "against their defense" in app.text() and not app.all("Defense dice")
    app.throw(Attack="6 6 6 6", Drama="3")
    app.throw(Defense="1 1")
    app.click("Apply, then Scav lookout 1 · Stay conscious")
    app.throw(Check="1 1")
    app.click("Apply")
    assert "Dying" in app.text()
    app.click("End encounter")
    with app.dialog("End encounter"):
        app.click("Dies")
        app.click("End encounter")
    with app.dialog("Share out loot"):
        app.click("Later")
    assert (lookout(app).dead, app.campaign.characters[2].harm, app.campaign.board.running) == (True, 6, None)
