"""Jobs, freight and ready-made ports."""

import pytest

from skybuilder.app.actions.settings import offer_starter_content
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import view
from skybuilder.games.fly_by_night.actions.chart import add_ready_port
from skybuilder.games.fly_by_night.actions.items import discard_item
from skybuilder.games.fly_by_night.actions.jobs import finish_job, give_up_job, take_job
from skybuilder.games.fly_by_night.content import Discovery, Item, Job, ReadyPort
from skybuilder.games.fly_by_night.play.shopping import shopping_roll
from skybuilder.model.viewer import PLAYERS
from tests.games.fly_by_night.crew import crew
from tests.support.rolls import play_out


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
