"""Jobs, freight and ready-made ports, by their controls."""

from tests.games.fly_by_night.crew import crew


def test_a_port_is_charted_and_a_job_is_done(app):
    app.open(crew(ship=True))
    app.go("Voyage")
    app.click("Ready-made port…")
    with app.dialog("Ready-made port"):
        app.click("Knucklebone")
        app.click("Add")
    assert app.campaign.world.ports[0].id == app.campaign.pages[-1].id
    app.click("Take a job…")
    with app.dialog("Take a job"):
        app.click("The Late Lord Amory")
        app.click("Confirm")
    assert "He was murdered" in app.text()
    app.keys("Ctrl+G")
    assert "Lord Amory" in app.text() and "murdered" not in app.text()
    app.keys("Ctrl+G")
    app.click("Finish The Late Lord Amory")
    assert (app.campaign.world.ship.coin, app.campaign.world.ship.cargo) == (6, [])


def test_freight_is_offered_for_the_hold(app):
    app.open(crew(ship=True))
    app.go("The Kettle")
    app.click("Load cargo…")
    with app.dialog("Load cargo"):
        app.click("Crated hours")
        app.click("Confirm")
    assert [item.units for item in app.campaign.world.ship.cargo] == [2]
