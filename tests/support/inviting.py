"""The real window with players invited, on loopback alone."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from unittest.mock import patch
from urllib.parse import urlsplit

from PySide6.QtWidgets import QApplication

from skybuilder_ui.inviting.networks import ONLY_ADDRESS
from tests.support.phones import Thumb
from tests.support.serving import Visitor

LOOPBACK = "127.0.0.1"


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


class WindowVisitor(Visitor):
    """Its requests are served by the window, which runs meanwhile."""

    def ask(self, *args, **headers):
        return beside_the_window(partial(super().ask, *args, **headers))
