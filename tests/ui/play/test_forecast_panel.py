"""The forecast beside a prepared encounter."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from skybuilder.app.actions.clocks import add_clock
from skybuilder.app.actions.encounters import prepare_encounter
from skybuilder.app.actions.maps import set_map
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.forecast import proposals, wording
from skybuilder.forecast.fights import forecast, tactics
from skybuilder.forecast.scene import scene_at
from skybuilder.forecast.scene_outlook import outlook
from skybuilder.games import load_game
from skybuilder.model.maps import Map
from skybuilder.play.encounters import set_out
from skybuilder_ui.forecast import fight_panel
from skybuilder_ui.forecast.panel import ForecastPanel
from tests.forecast.fights import prepared, snapshot, under_way

FEW = 30
MAKE_IT = "Make it easy, fair, hard or deadly…"


@pytest.fixture(autouse=True)
def _few_fights(monkeypatch):
    monkeypatch.setattr(fight_panel, "_SHOWN_AFTER", (10, FEW))
    monkeypatch.setattr(proposals, "_FIGHTS", 40)
    monkeypatch.setattr(proposals, "_MORE_FOES", (0,))


def finished(app):
    app.settle()
    panel = app.top.findChild(ForecastPanel)
    while panel.is_busy:
        QApplication.processEvents()
    return panel


def opened(app, table):
    app.open(table)
    app.go("Encounters")
    app.click(f"Open {table.campaign.board.encounters[0].title}")
    return finished(app)


def test_it_shows_the_cores_estimate_and_touches_nothing(app):
    app.open(prepared("fragile-sky", 1, party=2, foes=2))
    before, dice = app.campaign, app.window.campaign_screen.desk.rng.getstate()
    app.go("Encounters")
    app.click("Open Ambush")
    finished(app)
    estimate, text = forecast(snapshot(app.table), FEW), app.text()
    assert wording.chance_text(estimate) in app.find("Chance of winning").accessibleDescription()
    assert f"An estimate from {FEW} fights" in text and wording.rounds_text(estimate) in text
    assert all(each in text for each in tactics(snapshot(app.table)))
    for fate in estimate.fates:
        told = app.find(f"Forecast for {fate.name}").accessibleDescription()
        assert wording.share(fate.drops) in told and wording.spending_text(fate) in told
    assert app.campaign is before and app.window.campaign_screen.desk.rng.getstate() == dice
    app.assert_fits()


def test_it_follows_foes_and_maps_but_not_words(app):
    panel = opened(app, prepared("nightsky", 1, party=2, foes=2))
    first, encounter = panel.answer, app.campaign.board.encounters[0].id
    app.type("Encounter notes", "They wait.")
    with app.table.change("Words") as draft:
        who = draft.character(app.campaign.characters[0].id)
        who.name, who.notes = "Renamed", "Owes a debt."
    assert finished(app).answer is first and app.all("Forecast for Renamed")
    for change in (
        set_out.request(encounter, app.campaign.npcs[0].id, True),
        set_map.request(encounter, Map()),
    ):
        before = panel.answer
        send(app.table, change)
        assert before != finished(app).answer == forecast(snapshot(app.table), FEW)
    app.menu("Edit", "Undo")
    assert finished(app).answer == before


def test_it_rests_out_of_view_and_is_never_the_players(app, monkeypatch):
    panel = opened(app, prepared("skys-limit", 1, party=2, foes=2))
    monkeypatch.setattr(fight_panel, "_SHOWN_AFTER", (10**6,))
    send(app.table, set_out.request(panel.encounter_id, app.campaign.npcs[0].id, True))
    for leave, come_back in (
        (lambda: app.click("Fold the forecast"), lambda: app.click("Unfold the forecast")),
        (lambda: app.click("All encounters"), lambda: app.click("Open Ambush")),
        (lambda: app.go("Journal"), lambda: app.go("Encounters")),
    ):
        assert panel.is_busy
        leave()
        assert not panel.is_busy and not app.all("Chance of winning")
        come_back()
    app.click("Hide GM material")
    assert not panel.isVisible() and not panel.is_busy and "party wins" not in app.text()


def test_making_it_hard_previews_the_foes_and_is_one_step(app):
    table = prepared("fragile-sky", 1, party=2, foes=0)
    opened(app, table)
    assert "No foe takes part" in app.text()
    before = app.campaign
    app.click(MAKE_IT)
    with app.dialog("Make it"):
        app.click("Hard 45%")
        app.click("Brute")
        app.wait_for_work()
        preview = app.text()
        assert app.campaign is before
        app.click("Add them")
    foes = app.campaign.foes(before.board.encounters[0].id)
    assert foes and all(f"{foe.title} | Brute" in preview for foe in foes)
    assert finished(app).answer.fights == FEW
    app.menu("Edit", "Undo")
    assert app.campaign.npcs == before.npcs and finished(app).answer is None


def test_a_running_fight_has_it_in_a_dialog(app):
    table = prepared("nightsky", 1, party=2, foes=2)
    under_way(table, Random(1))
    app.open(table)
    app.go("Encounters")
    app.click("More", 0)
    app.pick("Forecast from here")
    with app.dialog("From here"):
        assert finished(app).answer == forecast(snapshot(app.table), FEW)
        app.click("Close")


@pytest.mark.parametrize(
    ("game_id", "question", "option", "key"),
    [("fly-by-night", "Consequences", "Taken", "take"), ("fractal", "Tags in a roll", "0 tags", "0")],
)
def test_a_scene_follows_what_is_counted_and_assumed(app, game_id, question, option, key):
    panel = opened(app, example_campaign(load_game(game_id)))
    before, scene = app.campaign, scene_at(app.table, panel.encounter_id)
    assert wording.cost_text(outlook(scene)) in app.text()
    app.choose(question, option)
    whole = outlook(scene_at(app.table, panel.encounter_id, {question: key}))
    assert finished(app).answer == whole != outlook(scene)
    app.click(f"Count {scene.goals[0].name}")
    assert finished(app).answer.rolls < whole.rolls and app.campaign is before
    app.assert_fits()
    app.window.campaign_screen.go("encounters", send(app.table, prepare_encounter.request("Empty")))
    assert finished(app).answer is None and "nothing to forecast" in app.text()


def test_a_threat_is_left_out_of_a_scene_for_good(app):
    table = example_campaign(load_game("fly-by-night"))
    key = send(table, prepare_encounter.request("Break-in"))
    for name in ("The safe", "The alarm"):
        send(table, add_clock.request(name, 4, encounter_id=key))
    app.open(table)
    app.window.campaign_screen.go("encounters", key)
    both = finished(app).answer.rolls
    app.click("Count The alarm")
    assert finished(app).answer.rolls == pytest.approx(both / 2)
    assert [goal.name for goal in scene_at(app.table, key).goals] == ["The safe"]
    app.keys("Ctrl+Z")
    assert finished(app).answer.rolls == both and app.find("Count The alarm").value
