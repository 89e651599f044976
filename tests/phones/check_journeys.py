"""An evening on a phone, in Chromium, beside the real window. It runs only when named:

python packaging/run.py test tests/phones/check_journeys.py tests/phones/check_map.py -n 0
"""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import pytest
from playwright.sync_api import expect

from skybuilder.app.actions.records import rename
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import send
from skybuilder.games import INFOS, load_game
from skybuilder.games.fragile_sky.actions.fighters import mark_harm
from skybuilder.journal.entry import Happening
from skybuilder.storage.campaign_file import CampaignFile
from skybuilder_ui.web.rendering import body_html
from tests.support.browser import chromium, phone_page
from tests.support.inviting import beside_the_window, invite, until
from tests.support.phones import MARKING

# What starts a roll from the sheet.
ROLLS = {
    "fragile-sky": "Finesse",
    "fly-by-night": "Brawl",
    "fractal": "Take a risk",
    "skys-limit": "Dodge",
    "nightsky": "Strength",
}
expect.set_options(timeout=20_000)


class Hand:
    """Playwright keeps to its own thread, while this one runs the window."""

    def __init__(self, browser, worker, link):
        self._worker, self.faults = worker, []
        self.page = self.do(lambda: phone_page(browser, link))
        self.do(lambda: self.page.on("pageerror", lambda error: self.faults.append(error)))
        self.do(lambda: self.page.on("console", self._heard))

    def _heard(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def do(self, work):
        return beside_the_window(work, self._worker)

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def tap(self, name):
        self.do(lambda: self.button(name).click())

    def sees(self, text):
        self.do(lambda: expect(self.page.get_by_text(text).first).to_be_visible())

    def is_online(self):
        self.do(lambda: expect(self.page.locator("#offline")).to_be_hidden())

    def signal(self, is_there):
        self.do(lambda: self.page.context.set_offline(not is_there))

    def words(self):
        return self.do(lambda: self.page.locator("main").inner_text())

    def fits(self):
        wider = (
            "[...document.querySelectorAll('html, main, .scrolls')].some(e => e.scrollWidth > e.clientWidth)"
        )
        return not self.do(lambda: self.page.evaluate(wider))


@pytest.fixture(scope="module")
def browsing():
    with ThreadPoolExecutor(1) as worker, ExitStack() as stack:
        browser = worker.submit(stack.enter_context, chromium()).result()
        yield browser, worker
        worker.submit(stack.close).result()


def join(app, browsing, game):
    app.open(random_campaign(load_game(game), "The evening", 2, Random(3)))
    who, invitation = app.campaign.party()[0], invite(app)
    hand = Hand(*browsing, invitation.link(who.id))
    until(lambda: invitation.connected() == {who.id: 1})
    return who, invitation, hand


@pytest.mark.parametrize("game", INFOS)
def test_a_player_joins_marks_rolls_loses_the_signal_and_agrees_with_the_window(app, browsing, game):
    who, invitation, hand = join(app, browsing, game)
    hand.sees(who.name)
    assert "join" not in hand.page.url and hand.fits()

    def facts():
        return app.table.game.facts(app.campaign.find(who.id), app.campaign)

    unharmed, window_unharmed = facts(), app.text()
    hand.tap(MARKING[game][0])
    until(lambda: facts() != unharmed)
    assert app.table.undo_sender.character == who.id and app.text() != window_unharmed

    hand.tap(ROLLS[game])
    hand.do(lambda: hand.page.locator(".layer footer .primary").click())
    hand.do(lambda: expect(hand.page.locator(".layer .die").first).to_be_visible())
    dice = hand.do(lambda: hand.page.locator(".layer .die").all_inner_texts())
    assert hand.fits()
    rolling = invitation.server.phones[who.id].rolling
    while awaited := rolling.awaited:  # Such as the theme that learns from a failure.
        hand.do(
            lambda: hand.page.get_by_role("group", name=awaited.label).get_by_role("button").first.click()
        )
        until(lambda: rolling.awaited != awaited)
    hand.do(lambda: hand.page.locator(".layer footer .primary").click())
    until(lambda: app.table.journal[-1].kind is Happening.ROLL)
    assert [str(face) for face in app.table.journal[-1].throws[0].pools[0].faces] == dice

    hand.do(lambda: expect(hand.page.locator("main")).to_be_visible())
    hand.signal(False)
    hand.sees("Offline")
    send(app.table, rename.request(who.id, "Renamed meanwhile"))
    before = facts()
    hand.tap(MARKING[game][1])
    assert facts() == before
    steps = len(app.table.journal)
    hand.signal(True)
    hand.sees("Renamed meanwhile")
    hand.is_online()
    until(lambda: facts() != before)
    hand.do(lambda: expect(hand.button("Undo")).to_be_visible())
    assert len(app.table.journal) == steps + 1

    caught_up = hand.words()
    hand.do(lambda: hand.page.reload())
    assert hand.words() == caught_up
    assert app.window.save_now()
    assert CampaignFile(app.window.campaign_screen.file.path).table.campaign == app.campaign
    invitation.revoke(who.id)
    hand.sees("This link has ended")
    assert hand.faults == []


def test_typing_outlasts_the_gms_changes_and_the_sheet_is_kept_as_a_pdf(app, browsing):
    who, _, hand = join(app, browsing, "fragile-sky")
    with_name = hand.do(lambda: _download(hand.page))
    assert with_name == (f"{who.name}.pdf", b"%PDF")
    hand.tap("Notebook")
    notes = hand.page.get_by_role("textbox", name="Notes").first
    hand.do(lambda: notes.press_sequentially("Ask <b>Tallow"))
    send(app.table, rename.request(who.id, "Renamed meanwhile"))
    hand.sees("Renamed meanwhile")
    hand.do(lambda: hand.page.keyboard.type(" about the well"))
    until(lambda: app.campaign.find(who.id).notes == "Ask <b>Tallow about the well")


def _download(page):
    with page.expect_download() as coming:
        page.get_by_role("link", name="Keep this sheet as a PDF").click()
    return coming.value.suggested_filename, coming.value.path().read_bytes()[:4]


def test_what_waits_offline_is_told_and_a_tap_that_is_too_late_is_dropped(app, browsing):
    who, _, hand = join(app, browsing, "fragile-sky")
    hand.signal(False)
    hand.tap("Harm 3")
    hand.sees("Waiting to send: 1 tap")
    send(app.table, mark_harm.request(who.id, 5))
    hand.do(lambda: hand.page.clock.set_fixed_time(time.time() + 60))
    hand.sees("Gave up on 1 tap")
    hand.signal(True)
    hand.sees("5 of 9")
    hand.tap("Harm 6")
    hand.is_online()
    until(lambda: app.campaign.find(who.id).harm == 6)
    app.table.undo()
    assert app.campaign.find(who.id).harm == 5 and hand.faults == []


def test_text_that_never_arrived_is_shown_under_the_next_link(app, browsing):
    who, invitation, hand = join(app, browsing, "fragile-sky")
    hand.tap("Notebook")
    notes = hand.page.get_by_role("textbox", name="Notes", exact=True)
    lost = hand.page.get_by_role("textbox", name="Not saved: Notes")
    hand.do(lambda: notes.fill("Saved."))
    until(lambda: app.campaign.find(who.id).notes == "Saved.")
    hand.signal(False)
    hand.do(lambda: notes.fill("Saved. <b>Not this."))
    hand.sees("Waiting to send: your text")
    invitation.renew(who.id)
    link = invitation.link(who.id)
    hand.signal(True)
    hand.sees("This link has ended")
    hand.do(lambda: expect(lost).to_have_value("Saved. <b>Not this."))
    hand.do(lambda: expect(notes).not_to_be_editable())
    hand.do(lambda: hand.page.goto(link))
    hand.do(lambda: expect(lost).to_have_value("Saved. <b>Not this."))
    assert hand.fits() and app.campaign.find(who.id).notes == "Saved."
    hand.tap("Discard")
    hand.do(lambda: hand.page.reload())
    hand.do(lambda: expect(lost).to_have_count(0))
    assert hand.faults == []


def test_a_number_that_will_not_do_holds_the_press_and_a_panels_line_outlasts_the_link(app, browsing):
    who, invitation, hand = join(app, browsing, "fly-by-night")
    hand.tap("Consequence")
    hand.do(lambda: hand.page.locator(".layer").get_by_role("button", name="Terror").click())
    number = hand.page.get_by_role("spinbutton", name="Terror gained")
    hand.do(lambda: number.fill("33"))
    hand.tap("Apply")
    hand.do(lambda: expect(number).to_be_focused())
    hand.do(lambda: number.fill("3"))
    hand.sees("0 → 3")
    hand.tap("Apply")
    until(lambda: app.campaign.find(who.id).terror == 3)
    hand.tap("Take harm")
    hand.do(lambda: hand.page.get_by_role("textbox", name="What it is").fill("Cracked ri"))
    until(lambda: "Cracked ri" in body_html(invitation.server.phones[who.id].page()))
    invitation.revoke(who.id)
    lost = hand.page.get_by_role("textbox", name="Not saved: What it is")
    hand.do(lambda: expect(lost).to_have_value("Cracked ri"))
    assert hand.faults == []
