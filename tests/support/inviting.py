"""The real window with players invited, on loopback alone."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import count
from unittest.mock import patch
from urllib.parse import urlsplit

from PySide6.QtWidgets import QApplication

from skybuilder_ui.inviting.networks import ONLY_ADDRESS
from tests.support.phones import Thumb

LOOPBACK = "127.0.0.1"
_PRESSES = count()


def invite(app):
    """Invites the players of the driver's open campaign, closes the dialog, and gives the `Invitation`.

    Its `link(character_id)` is what a code holds, and `server` and `room` are the real ones.
    """
    with patch.dict(os.environ, {ONLY_ADDRESS: LOOPBACK}):
        app.menu("Players", "Invite players")
        with app.dialog("Invite players"):
            app.click("Close")
    invitation = app.window.phones.invitation
    assert urlsplit(invitation.server.origin).hostname == LOOPBACK
    return invitation


def thumb_of(invitation, character_id):
    """Presses the controls of the very phone that this character's link leads to."""
    invitation.link(character_id)
    thumb = Thumb(invitation.room.table, character_id, invitation.room)
    invitation.room.phones.remove(thumb.phone)
    thumb.phone = invitation.server.phones[character_id]
    return thumb


def until(condition, seconds=30):
    """Runs the window until it holds."""
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, "It never came to that"
        QApplication.processEvents()
        time.sleep(0.002)


def beside_the_window(work, worker=None, seconds=60):
    """Runs blocking `work`, such as a request, on another thread while the window serves it.

    Playwright must stay on one thread: give the same one-thread executor as `worker` each time.
    """
    pool = worker or ThreadPoolExecutor(1)
    try:
        future = pool.submit(work)
        until(future.done, seconds)
        return future.result()
    finally:
        if worker is None:
            pool.shutdown(wait=False)


class Visitor:
    """A phone's requests, with no browser."""

    def __init__(self, link):
        parts = urlsplit(link)
        assert parts.hostname == LOOPBACK
        self.port, self.folder = parts.port, parts.path.partition("join")[0]
        self._headers, self._stream = {"Origin": f"http://{parts.netloc}"}, None
        self.status, self.html = self.request("GET", parts.path)

    def _open(self, method, path, body=None):
        connection = HTTPConnection(LOOPBACK, self.port, timeout=30)
        connection.request(method, path, body, self._headers | {"Content-Type": "application/json"})
        return connection, connection.getresponse()

    def request(self, method, path, body=None):
        def work():
            connection, response = self._open(method, path, body)
            if cookie := response.getheader("Set-Cookie"):
                self._headers["Cookie"] = cookie.partition(";")[0]
            text = response.read().decode()
            connection.close()
            return response.status, text

        return beside_the_window(work)

    def page(self):
        return self.request("GET", self.folder)

    def press(self, key, value=None, **more):
        body = json.dumps({"id": f"visitor-{next(_PRESSES)}", "key": key, "value": value, **more})
        return self.request("POST", f"{self.folder}press", body)[0]

    def connect(self):
        self._stream = beside_the_window(lambda: self._open("GET", f"{self.folder}events"))

    def leave(self):
        for each in reversed(self._stream):
            each.close()
