"""Jobs, freight and ready-made ports."""

import pytest

from skybuilder.app.actions.settings import offer_starter_content
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible, SkybuilderError
from skybuilder.engine.table import view
from skybuilder.exports.gm_page import gm_page
from skybuilder.exports.pdf import make_pdf
from skybuilder.games.fly_by_night.actions.chart import add_ready_port
from skybuilder.games.fly_by_night.actions.items import discard_item
from skybuilder.games.fly_by_night.actions.jobs import finish_job, give_up_job, take_job
from skybuilder.games.fly_by_night.actions.ship import set_store
from skybuilder.games.fly_by_night.content import Discovery, Item, Job, ReadyPort
from skybuilder.games.fly_by_night.play.selling import sale_roll
from skybuilder.games.fly_by_night.play.shopping import shopping_roll
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.printing.document import render
from skybuilder.printing.paper import Paper
from tests.games.fly_by_night.crew import crew, hand
from tests.support.exports import order
from tests.support.pdf import text_of
from tests.support.phones import Thumb
from tests.support.rolls import plan, play_out


def test_the_starter_content_is_whole_and_goes_with_its_switch():
    table = crew()
    content = table.content
    assert [len(content.all(kind)) for kind in (ReadyPort, Job, Discovery)] == [14, 16, 32]
    assert all(len(each.complications) >= 3 for each in content.all(Discovery))
    assert all(content.named(Item, job.cargo).freight for job in content.all(Job) if job.cargo)
    send(table, offer_starter_content.request(False))
    assert [len(table.content.all(kind)) for kind in (ReadyPort, Job, Discovery, Item)] == [0, 0, 8, 0]


def test_a_job_loads_its_cargo_and_pays_for_it():
    table = crew(ship=True)
    job, before = table.content.named(Job, "A Bell for the Brothers"), table.campaign.world.ship
    send(table, take_job.request(job))
    assert table.campaign.world.ship.load == before.load + 4
    seen = view(table, PLAYERS)
    assert [(each.pay, each.twist) for each in seen.campaign.world.jobs] == [(6, "")]
    assert not seen.content.all(Job) and not seen.content.all(ReadyPort)
    with pytest.raises(NotPossible, match="already"):
        send(table, take_job.request(job))
    send(table, finish_job.request(job.id))
    world = table.campaign.world
    assert (world.jobs, world.ship.load, world.ship.coin) == ([], before.load, before.coin + 6)


def test_lost_cargo_is_not_paid_for():
    table = crew(ship=True)
    send(table, take_job.request(job := table.content.named(Job, "The Night Mail")))
    ship = table.campaign.world.ship
    send(table, discard_item.request(ship.id, ship.cargo[0].id))
    with pytest.raises(NotPossible, match="no Sacks of mail"):
        send(table, finish_job.request(job.id))
    send(table, give_up_job.request(job.id))
    assert (table.campaign.world.jobs, table.campaign.world.ship.coin) == ([], ship.coin)


def test_freight_that_is_bought_goes_into_the_hold():
    table = crew(ship=True)
    roll = shopping_roll(table.campaign.characters[0].id)
    play_out(table, roll, {"Looking for": "item", "Item": "Grand piano"}, [[1, 1]])
    assert [item.name for item in table.campaign.world.ship.cargo] == ["Grand piano"]


def test_a_known_port_keeps_its_secret():
    table = crew()
    port = table.content.named(ReadyPort, "Gullet")
    page_id = send(table, add_ready_port.request(port, True))
    seen = view(table, PLAYERS)
    told = seen.notebook.page(page_id).text
    assert [each.id for each in seen.campaign.world.ports] == [page_id]
    assert "ambergris" in told and "Starter" in told and "calf" not in told
    assert "calf" in table.campaign.pages[-1].text
    with pytest.raises(NotPossible, match="already"):
        send(table, add_ready_port.request(port))


@pytest.mark.parametrize(("haggling", "coin"), [((), 3), ([[6, 6]], 5), ([[1, 1]], 3)])
def test_cargo_sells_for_half_its_price_unless_haggled(haggling, coin):
    table = crew(ship=True)
    send(table, take_job.request(table.content.named(Job, "The Night Mail")))
    before, roll = table.campaign.world.ship, sale_roll(hand(table, 0, relate=2))
    assert "The Night Mail cannot be finished without it" in str(plan(table, roll).steps)
    play_out(table, roll, {"Haggle": True} if haggling else {}, [[5, 2], *haggling])
    assert (table.campaign.world.ship.coin, table.campaign.world.ship.cargo) == (before.coin + coin, [])


def test_a_job_is_on_phones_and_paper_and_its_twist_is_not():
    table = crew(ship=True)
    send(table, take_job.request(table.content.named(Job, "The Late Lord Amory")))
    thumb = Thumb(table)
    thumb.press("Ship")
    assert "Pays 4 coin" in thumb.html and "murdered" not in thumb.html
    thumb.go("Occupied coffin", "Sell it")
    assert "Demand" in thumb.html
    ships = make_pdf([order(table, [table.campaign.world.ship.id], gm_notes=True)], Paper.A4).pdf
    gms, players = (render([gm_page(view(table, who), notes=False)], Paper.A4).pdf for who in (GM, PLAYERS))
    assert "widow" in text_of(ships) and "murdered" in text_of(gms)
    assert "murdered" not in text_of(ships) + text_of(players)


def test_a_sale_does_not_overfill_the_ships_coin():
    table = crew(ship=True)
    send(table, take_job.request(table.content.named(Job, "The Night Mail")))
    send(table, set_store.request(table.campaign.world.ship.id, "coin", 11))
    with pytest.raises(SkybuilderError, match="12"):
        play_out(table, sale_roll(), {}, [[5, 2]])
