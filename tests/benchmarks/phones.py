"""What the probe does with players invited. The phones are another process."""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from skybuilder_ui.inviting.networks import ONLY_ADDRESS
from tests.benchmarks.scripts import Hand, p95
from tests.support.phones import MARKING

TAPS, CLICKS, CROWD, PRESSES = 100, 150, 40, 50
_BETWEEN_CLICKS = 0.13


def _run_for(seconds):
    loop = QEventLoop()
    timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(round(1000 * seconds))
    loop.exec()


def _result(future):
    give_up = time.monotonic() + 900
    while not future.done():
        assert time.monotonic() < give_up, "The phones never finished."
        _run_for(0.05)
    return future.result()


def _invite(window):
    os.environ[ONLY_ADDRESS] = "127.0.0.1"
    window.invite()
    _run_for(0.5)
    QApplication.activeModalWidget().close()
    window.activateWindow()
    return window.phones.invitation


@contextmanager
def _phones(invitation, characters, **orders):
    """Gives the future of what they saw, once all are connected."""
    controls = MARKING[invitation.desk.campaign.game]
    orders |= {"links": [invitation.link(who.id) for who in characters], "controls": controls}
    command = [sys.executable, "-m", "tests.benchmarks.phone_clients", json.dumps(orders)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process, ThreadPoolExecutor(1) as reader:
        try:
            assert _result(reader.submit(process.stdout.readline)) == b"ready\n"
            yield reader.submit(lambda: json.loads(process.stdout.readline()))
        finally:
            process.kill()


class _Shown(QObject):
    """Notes when the window has been painted after each change."""

    def __init__(self, window, table):
        super().__init__()
        self.times, self._is_due = [], False
        table.listeners.append(lambda: setattr(self, "_is_due", True))
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if self._is_due and event.type() is QEvent.Type.UpdateRequest:
            self._is_due = False
            watched.event(event)
            self.times.append(time.monotonic())
            return True
        return False


def phones(window, paints):
    screen, invitation = window.campaign_screen, _invite(window)
    table = screen.desk.table
    party = table.campaign.party()
    assert len(party) == 8 and table.campaign.map_in_play()
    screen.go("encounters")
    with _phones(invitation, party, task="taps", presses=TAPS, pause=0.15) as seen:
        shown = _Shown(window, table)
        times = _result(seen)
    window.removeEventFilter(shown)
    taps = [max(end, painted) - start for (start, end), painted in zip(times, shown.times, strict=True)]
    for who in party:
        invitation.renew(who.id)
    screen.go(party[-1].id)
    hand, clicks = Hand(window, paints), []
    with _phones(invitation, party, task="taps", presses=1000, pause=1) as seen:
        for _ in range(CLICKS):
            due = time.perf_counter() + _BETWEEN_CLICKS
            _run_for(_BETWEEN_CLICKS)
            clicks.append(max(0, time.perf_counter() - due) + hand.edit())
        assert not seen.done() and len(invitation.connected()) == len(party)
    return {"tap": p95(taps), "click": p95(clicks)}


def crowd(window, paints):
    invitation, table = _invite(window), window.campaign_screen.desk.table
    party, steps = table.campaign.party()[:CROWD], Counter()
    table.listeners.append(lambda: steps.update([table.undo_sender.character]))
    with _phones(invitation, party, task="crowd", presses=PRESSES) as seen:
        behind = _result(seen)
    assert len(party) == CROWD
    return {"wrong": behind + sum(abs(steps[who.id] - PRESSES) for who in party)}
