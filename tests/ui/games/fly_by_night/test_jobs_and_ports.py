"""Jobs, freight and ready-made ports, by their controls."""

from skybuilder.app.sending import send
from skybuilder.games.fly_by_night.actions.contacts import make_contact_npc
from skybuilder.games.fly_by_night.actions.jobs import take_job
from skybuilder.games.fly_by_night.content import Item, Job
from tests.games.fly_by_night.crew import crew


def test_a_port_is_charted_and_a_job_is_done(app):
    app.open(crew(ship=True))
    app.click("Start session 1")
    app.go("Voyage")
    app.click("Ready-made port…")
    with app.dialog("Ready-made port"):
        app.click("Knucklebone")
        app.click("Add")
    assert app.campaign.world.ports[0].id == app.campaign.pages[-1].id
    app.click("Take a job…")
    with app.dialog("Take a job"):
        app.click("The Late Lord Amory")
        assert "Twist: He was murdered" in app.text()
        app.click("Confirm")
    assert "He was murdered" in app.text()
    assert "The crew has The Late Lord Amory in hand" in app.recap()
    app.keys("Ctrl+G")
    assert "Lord Amory" in app.text() and "murdered" not in app.text()
    app.keys("Ctrl+G")
    app.click("Finish The Late Lord Amory")
    assert (app.campaign.world.ship.coin, app.campaign.world.ship.cargo) == (6, [])


def test_freight_is_loaded_and_sold(app):
    app.open(crew(ship=True))
    app.go("The Kettle")
    app.click("Load cargo…")
    with app.dialog("Load cargo"):
        app.click("Crated hours")
        app.click("Confirm")
    assert [item.units for item in app.campaign.world.ship.cargo] == [2]
    app.click_at(app.find("Crated hours"))
    app.pick("Sell…")
    app.throw(Price="6 1")
    app.click("Apply")
    assert (app.campaign.world.ship.coin, app.campaign.world.ship.cargo) == (5, [])


def test_a_contact_is_among_an_npcs_ties(app):
    table = crew()
    ada = table.campaign.characters[0]
    send(table, make_contact_npc.request(ada.id, "Pell"))
    app.open(table)
    app.go("Pell")
    assert f"Their contact, {ada.contact.name}" in app.text() and "None to the party" not in app.text()


def test_ashore_a_job_is_finished_cargo_is_sold_and_another_job_is_taken_in_one_step(app):
    table = crew(ship=True)
    with table.change("Load") as draft:
        draft.world.ship.coin = 0
        draft.world.ship.cargo.append(Item(id="tea", name="Tea"))
    send(table, take_job.request(Job(id="post", name="The post", pay=1)))
    app.open(table)
    before = app.campaign
    app.go("Voyage")
    app.click("Go ashore…", 0)
    with app.dialog("Go ashore"):
        app.click("Finish The post, for 1 coin")
        app.click("Sell Tea")
        app.type("Worth: typed dice", "6")
        app.click("Take a job")
        app.choose("Job", "The Late Lord Amory")
        app.click("Confirm")
    world = app.campaign.world
    assert [job.name for job in world.jobs] == ["The Late Lord Amory"]
    assert world.ship.coin == 1 + 3 and "Tea" not in [item.name for item in world.ship.cargo]
    app.keys("Ctrl+Z")
    assert app.campaign.world == before.world
