import gzip
import re
import socket
import struct
import sys
from urllib.parse import urlsplit

import pypdfium2
import pytest

from skybuilder.app.actions.texts import type_gm_notes, type_name, type_notes
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.games import INFOS, load_game
from skybuilder.games.fragile_sky.actions.fighters import mark_harm
from skybuilder.storage.sky_format import encode
from skybuilder_ui.web.address import listen
from skybuilder_ui.web.links import MOST_STREAMS, Link
from skybuilder_ui.web.routes import LARGEST_REQUEST
from skybuilder_ui.web.server import SCREEN
from tests.support.pdf import carried
from tests.support.serving import Visitor, serving

PATHS = ("", "events", "style.css", "page.js", "title.woff2", "sheet.pdf", "pictures/0")


class Served:
    def __init__(self, table, server, at_table):
        self.table, self.server, self.at_table = table, server, at_table
        self.id, self.other_id = (who.id for who in table.campaign.party()[:2])
        self.send(mark_harm.request(self.id, 0))
        self.phone = Visitor(server.link(self.id))

    def send(self, request):
        self.at_table(lambda: send(self.table, request))

    @property
    def harm(self):
        return self.table.campaign.find(self.id).harm


@pytest.fixture
def served(caplog):
    table = example_campaign(load_game("fragile-sky"))
    with serving(table) as (server, at_table):
        yield Served(table, server, at_table)
    assert caplog.get_records("call") + caplog.records == []


def test_a_phone_is_told_of_a_text_that_was_not_taken_however_often_it_sends_it():
    table = example_campaign(load_game("fragile-sky"))
    with serving(table) as (server, _):
        phone = Visitor(server.link(table.campaign.party()[0].id))
        text = {"key": "gone", "value": "Owes Tallow", "was": ""}
        assert [phone.press(text, "once").status for _ in range(2)] == [409, 409]


def test_a_link_answers_with_the_sheet_and_a_cookie_that_is_not_its_token(served):
    first, token = served.phone.first, served.server.link(served.id).rpartition("/")[2]
    assert first.status == 200 and served.table.campaign.find(served.id).name in first.text
    assert {"httponly", "samesite=lax"} <= set(first.headers["Set-Cookie"].lower().split("; "))
    assert len(token) >= 32 and token not in first.text + served.phone.cookie
    assert token.encode() not in encode(served.table)
    assert "default-src 'none'" in first.headers["Content-Security-Policy"]
    assert not re.search(r"(src|href)=\"(https?:)?//|\sstyle=|\son\w+=", first.text)


def test_a_press_acts_once_however_often_it_is_sent(served):
    three = served.phone.control("Harm 3")
    assert served.phone.press(three, "once").status == 204 and served.harm == 3
    served.send(mark_harm.request(served.id, 5))
    assert served.phone.press(three, "once").status == 204 and served.harm == 5


def test_nothing_is_served_or_done_without_the_link(served):
    three, other = served.phone.control("Harm 3"), Visitor(served.server.link(served.other_id))
    for cookie in ("", "skybuilder=guess", "skybuilder=é", other.cookie):
        assert {served.phone.ask(path, Cookie=cookie).status for path in PATHS} == {403}
        assert served.phone.press(three, Cookie=cookie).status == 403
    assert served.phone.ask("join/guess").status == 403
    assert served.phone.ask("/").status == 404
    assert served.harm == 0


def test_anothers_key_marks_only_ones_own_sheet(served):
    Visitor(served.server.link(served.other_id)).press(served.phone.control("Harm 7"))
    assert (served.harm, served.table.campaign.find(served.other_id).harm) == (0, 7)


def test_a_revoked_link_is_told_and_then_refused(served):
    three, old = served.phone.control("Harm 3"), served.server.link(served.id)
    with served.phone.stream() as events:
        next(events)
        assert served.server.connected(served.id) == 1
        served.at_table(lambda: served.server.revoke(served.id))
        assert list(events) == ["ended"]
    assert {served.phone.ask(path).status for path in PATHS} == {403}
    assert (served.phone.press(three).status, Visitor(old).first.status, served.harm) == (403, 403, 0)
    assert Visitor(served.server.link(served.id)).press(three).status == 204 and served.harm == 3


def test_the_screen_only_shows(served):
    screen = Visitor(served.server.link(SCREEN))
    assert screen.first.status == 200
    assert (screen.press(served.phone.control("Harm 3")).status, screen.ask("sheet.pdf").status) == (403, 403)


def test_another_host_or_origin_is_refused(served):
    three = served.phone.control("Harm 3")
    assert served.phone.ask(Host="elsewhere.example").status == 400
    for origin in ("", "null", "http://elsewhere.example", "http://127.0.0.1:1"):
        assert served.phone.press(three, Origin=origin).status == 403
    assert served.phone.ask(Origin="http://elsewhere.example").status == 403
    assert served.harm == 0


@pytest.mark.parametrize(
    "body", ["", "[]", '{"id": "a"}', '{"id": "a", "key": "b", "value": 1.5}', "[" * 9999]
)
def test_a_malformed_press_is_refused(served, body):
    assert served.phone.ask("press", body).status == 400


@pytest.mark.parametrize("value", [-1, 10, True, "3", None, 10**30])
def test_a_value_that_does_not_fit_is_told(served, value):
    served.phone.press(served.phone.control("Harm 3") | {"value": value})
    assert served.harm == 0 and "whole number from 0 to 9" in served.phone.ask().text


def test_a_request_that_is_too_large_is_refused_unread(served):
    assert served.phone.ask("press", "", Content_Length=str(LARGEST_REQUEST + 1)).status == 413


def test_a_link_past_its_rate_waits_and_others_do_not(served, monkeypatch):
    monkeypatch.setattr("skybuilder_ui.web.links.REQUESTS_A_SECOND", 0.01)
    monkeypatch.setattr("skybuilder_ui.web.links.REQUESTS_AT_ONCE", 2.5)
    assert [served.phone.ask("page.js").status for _ in range(4)] == [200, 200, 429, 429]
    assert Visitor(served.server.link(served.other_id)).first.status == 200


def test_the_rate_recovers(monkeypatch):
    link, now = Link(None), [1000.0]
    monkeypatch.setattr("skybuilder_ui.web.links.time.monotonic", lambda: now[0])
    assert link.admits(200) and not link.admits()
    now[0] += 1
    assert link.admits(40) and not link.admits()


def test_a_stream_tells_of_changes_but_not_of_secret_ones(served):
    with served.phone.stream() as events:
        next(events)
        served.send(type_gm_notes.request(served.id, "A traitor"))
        served.phone.ask()
        served.send(mark_harm.request(served.id, 4))
        assert "4 of 9" in next(events)


def test_a_stalled_phone_holds_up_neither_the_others_nor_the_end(served):
    stalled = Visitor(served.server.link(served.id)).open("events")
    stalled.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    with served.phone.stream() as events:
        next(events)
        for number in range(40):  # More than the buffers between hold.
            served.send(type_name.request(served.id, f"{number}:" + "x" * 300_000))
            assert f"{number}:x" in next(events)
    served.at_table(served.server.stop)
    stalled.close()
    with pytest.raises(ConnectionRefusedError):
        served.phone.ask()


def test_phones_that_hang_up_at_once_leave_the_port_open(served):
    abruptly = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(10):
        with socket.create_connection(("127.0.0.1", urlsplit(served.server.origin).port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abruptly)
    assert served.phone.ask().status == 200


def test_a_further_stream_ends_the_oldest(served):
    with served.phone.stream() as oldest:
        next(oldest)
        others = [served.phone.open("events") for _ in range(MOST_STREAMS)]
        assert list(oldest) == []
    for each in others:
        each.close()


def test_texts_stay_text_in_the_page_and_in_the_name_of_the_pdf(served):
    name = '<script>"Zoë"</script>\r\nX: {{ 7 * 7 }}'
    served.send(type_name.request(served.id, name))
    served.send(type_notes.request(served.id, "A note"))
    served.send(type_gm_notes.request(served.id, "A traitor"))
    html, pdf = served.phone.ask().text, served.phone.ask("sheet.pdf")
    assert "&lt;script&gt;" in html and "<script>" not in html and "{{ 7 * 7 }}" in html
    assert re.fullmatch(r"attachment; filename\*=UTF-8''[\w%.-]+\.pdf", pdf.headers["Content-Disposition"])
    with pypdfium2.PdfDocument(pdf.body) as document:
        text = " ".join(page.get_textpage().get_text_bounded() for page in document)
    assert "A note" in text and "traitor" not in text + str(carried(pdf.body))
    assert served.other_id not in str(carried(pdf.body))


@pytest.mark.parametrize("game", INFOS)
def test_a_first_page_is_under_150_kb(game):
    table = example_campaign(load_game(game))
    with serving(table) as (server, _):
        phone = Visitor(server.link(table.campaign.party()[0].id))
        parts = [phone.ask(path) for path in ("", "style.css", "page.js", "title.woff2")]
        assert gzip.decompress(phone.ask(Accept_Encoding="gzip").body) == parts[0].body
    assert {part.status for part in parts} == {200}
    assert sum(len(part.body) for part in parts) < 150_000


@pytest.mark.parametrize(
    ("host", "cause"),
    [("0.0.0.0", "every network"), ("::", "every network"), ("", "not an IP"), ("pc.example", "not an IP")],
)
def test_it_listens_on_one_address_or_none(host, cause, monkeypatch):
    monkeypatch.delattr(socket, "create_server")
    with pytest.raises(NotPossible, match=cause):
        listen(host, 0)


def test_a_port_that_is_taken_is_named(served):
    port = urlsplit(served.server.origin).port
    with pytest.raises(NotPossible, match=f"port {port}"):
        listen("127.0.0.1", port)
