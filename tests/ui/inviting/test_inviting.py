"""Invite players: the links, who is connected, and when the port is open."""

import socket
from threading import enumerate as threads

import pytest
import segno
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from skybuilder.app.actions.texts import type_notes
from skybuilder.storage.campaign_file import CampaignFile
from skybuilder_ui.inviting import dialog
from skybuilder_ui.inviting.jobs import Jobs
from skybuilder_ui.inviting.networks import ONLY_ADDRESS, Adapter, Network, NetworkKind, ranked
from tests.support.disk import edit
from tests.support.inviting import LOOPBACK, WindowVisitor, until
from tests.ui.inviting.conftest import throw_grit


def is_serving():
    return any(thread.name == "Phones" for thread in threads())


def test_the_likely_network_comes_first_and_unusable_ones_are_left_out():
    found = ranked(
        [
            Adapter("lo", "127.0.0.1"),
            Adapter("docker0", "172.17.0.1"),
            Adapter("vEthernet (WSL)", "192.168.80.1"),
            Adapter("utun3", "10.8.0.2", is_tunnel=True),
            Adapter("eth1", "169.254.3.3"),
            Adapter("eth2", "192.168.0.9", is_up=False),
            Adapter("eth3", "100.64.1.1"),
            Adapter("eth0", "10.0.0.5"),
            Adapter("en0", "fe80::1%en0", is_wifi=True),
            Adapter("en0", "192.168.1.20", is_wifi=True),
        ]
    )
    assert [each.address for each in found if each.is_likely] == ["192.168.1.20", "10.0.0.5"]
    assert [each.name for each in found[2:]] == ["vEthernet (WSL)", "docker0", "utun3", "eth3", "lo"]


def test_each_player_has_a_code_of_their_own_and_the_window_shows_who_is_there(app, party):
    assert not is_serving() and "Listening" not in app.text()
    app.menu("Players", "Invite players")
    with app.dialog("Invite players"):
        assert "Not encrypted" in app.text() and "firewall" in app.text()
        links = []
        for name in ("Ada", "Players’ screen", "Bo"):
            app.go(name)
            app.click("Copy link")
            links.append(QApplication.clipboard().text())
        assert len(set(links)) == 3
        rows = list(segno.make_qr(links[-1], error="m").matrix_iter(border=4))
        picture = app.find("QR code").grab().toImage()
        size = picture.width() // len(rows)
        start = (picture.width() - size * len(rows)) // 2 + size // 2
        places = range(start, start + size * len(rows), size)
        assert size >= 6
        assert [tuple(int(picture.pixelColor(x, y).value() == 0) for x in places) for y in places] == rows
        visitor = WindowVisitor(links[-1])
        assert "<title>Bo" in visitor.first.text
        stream = visitor.open("events")
        until(lambda: "Bo ● Connected" in app.text())
        assert "Ada Not connected" in app.text()
        app.click("Close")
    assert "Listening · 1 connected" in app.text()
    stream.close()
    until(lambda: "Listening · 0 connected" in app.text())
    app.assert_fits()


def test_a_link_is_revoked_and_renewed(app, party, invitation):
    first = WindowVisitor(invitation.link(party[0].id))
    app.click("Phones")
    with app.dialog("Invite players"):
        app.click("Revoke")
        assert first.ask().status == 403 and not app.all("QR code") and "Ada Revoked" in app.text()
        app.click("New link")
        second = WindowVisitor(app.find("Link").text())
        assert (first.ask().status, second.ask().status) == (403, 200)
        app.click("New link")
        assert second.ask().status == 403
        app.click("Stop inviting")
        app.click("Look again")
        assert not is_serving() and not app.all("QR code")
        app.click("Start inviting")
        assert WindowVisitor(app.find("Link").text()).first.status == 200
        app.click("Close")


def test_with_no_likely_network_no_port_opens_until_the_gm_chooses_one(app, party, monkeypatch):
    monkeypatch.setattr(dialog, "networks", lambda: [Network(LOOPBACK, "lo", NetworkKind.LOOPBACK)])
    app.menu("Players", "Invite players")
    with app.dialog("Invite players"):
        assert not is_serving() and "No home network was found" in app.text()
        app.choose("Network", LOOPBACK)
        assert WindowVisitor(app.find("Link").text()).first.status == 200
        app.click("Close")


def test_an_address_that_cannot_be_used_is_told(app, party, monkeypatch):
    monkeypatch.setenv(ONLY_ADDRESS, "the den")
    app.menu("Players", "Invite players")
    with app.dialog("Invite players"):
        assert "“the den” is not an IP address" in app.text() and not is_serving()
        app.click("Close")


def test_a_taken_port_gives_way_to_another(app, party, monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as taken:
        monkeypatch.setattr("skybuilder_ui.inviting.invitation.USUAL_PORT", taken.getsockname()[1])
        app.menu("Players", "Invite players")
        with app.dialog("Invite players"):
            assert WindowVisitor(app.find("Link").text()).host != f"{LOOPBACK}:{taken.getsockname()[1]}"
            app.click("Close")


def test_a_single_character_invites_nobody(app):
    app.window.library_screen.new_character("fragile-sky")
    app.keys("Ctrl+Shift+I")
    assert app.window.phones is None and app.top is app.window


@pytest.mark.parametrize("way", ["stop", "revoke", "library", "quit", "log out"])
def test_thrown_dice_reach_the_file_however_the_phone_is_sent_away(app, invitation, ada, way):
    path = app.window.campaign_screen.file.path
    throw_grit(ada)
    faces = next(iter(ada.phone.rolling.answers.faces.values()))
    {
        "stop": lambda: (app.menu("Players", "Stop inviting"), app.keys("Ctrl+S")),
        "revoke": lambda: (invitation.revoke(ada.id), app.keys("Ctrl+S")),
        "library": lambda: app.keys("Ctrl+L"),
        "quit": app.restart,
        "log out": app.window.wind_up,
    }[way]()
    assert CampaignFile(path).table.journal[-1].throws[0].pools[0].faces == faces
    assert is_serving() == ("Listening" in app.text()) == (way == "revoke")


def test_phones_carry_on_when_the_file_is_reloaded(app, invitation, ada):
    visitor, old = WindowVisitor(invitation.link(ada.id)), app.table
    throw_grit(ada)
    edit(CampaignFile(app.window.campaign_screen.file.path), "From the laptop")
    until(lambda: app.table is not old)
    assert visitor.press({"key": ada.find("Done").key}).status == 204
    assert app.table.journal[-1].throws and "Ada: Grit" in app.text()
    ada.phone.send(type_notes.request(ada.id, "From the phone"))
    app.click("Undo the player’s move")
    assert app.campaign.find(ada.id).notes == "From the laptop"


def test_the_windows_own_events_come_between_the_servers_jobs(qapp):
    owner, done = QObject(), []
    jobs = Jobs(owner)

    def job():
        done.append("job")
        QTimer.singleShot(0, lambda: done.append("event"))

    for _ in range(3):
        jobs.post(job)
    until(lambda: len(done) == 6)
    assert done == ["job", "event"] * 3


def test_jobs_give_way_to_the_window_and_steady_changes_do_not_starve_them(qapp):
    owner, done = QObject(), []
    jobs = Jobs(owner)
    jobs.post(lambda: done.append("job"))
    QApplication.sendPostedEvents()
    jobs.give_way()
    QTimer.singleShot(1, lambda: done.append("event"))
    until(lambda: jobs.give_way() or len(done) == 2)
    assert done == ["event", "job"]
