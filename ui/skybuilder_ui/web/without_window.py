"""Serving a campaign's file from a terminal: this thread is the table's, and saves."""

import signal
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from random import Random

from skybuilder.app.importing import open_to_change
from skybuilder.basics.errors import FileError
from skybuilder.phones.room import Room
from skybuilder.storage.campaign_file import Disk
from skybuilder.storage.sky_format import Snapshot
from skybuilder_ui.cli.output import plain, warn
from skybuilder_ui.web.server import SCREEN, Server

_SAVE_SECONDS = 0.25  # Also how often the file is looked at.


class _Keeper:
    """Keeps the room's table and its file in step."""

    def __init__(self, path: Path) -> None:
        self._file = open_to_change(path)
        self.room = Room(self._file.table, Random(), has_gm=False)
        self._is_saved, self._fault = True, ""
        self._file.table.listeners.append(self._touch)

    def _touch(self) -> None:
        self._is_saved = False

    def save(self) -> None:
        if not self._is_saved:
            if theirs := self._file.save(Snapshot.of(self._file.table)):
                warn([plain(f"{theirs} was also changed elsewhere, so play goes on in {self._file.path}.")])
            self._is_saved = True

    def keep_up(self) -> None:
        """A save that fails is told once, and tried again."""
        try:
            self.save()
            disk = self._file.look() if self._file.touched() else Disk.SAME
            if disk is Disk.AHEAD:
                self._file = open_to_change(self._file.path)
                self._file.table.listeners.append(self._touch)
                self.room.move_to(self._file.table)
            elif disk is Disk.RIVAL:
                self._touch()
            self._fault = ""
        except FileError as error:
            if str(error) != self._fault:
                self._fault = str(error)
                warn([plain(self._fault)])


def serve(path: Path, host: str, port: int) -> None:
    """Until Ctrl+C, which it raises again, or SIGTERM. Either waits for the press in hand, and saves."""
    keeper = _Keeper(path)
    jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
    signals: list[int] = []
    server = Server(keeper.room, host, port, jobs.put)
    handlers = {n: signal.signal(n, lambda n, _: signals.append(n)) for n in (signal.SIGINT, signal.SIGTERM)}
    try:
        names = {who.id: who.title for who in keeper.room.view.campaign.characters if not who.is_draft}
        for key, name in (names | {SCREEN: "Players' screen"}).items():
            print(f"{plain(name)}\t{server.link(key)}", flush=key == SCREEN)
        while not signals:
            due = time.monotonic() + _SAVE_SECONDS
            with suppress(Empty):
                while (left := due - time.monotonic()) > 0:
                    jobs.get(timeout=left)()
            keeper.keep_up()
    finally:
        try:
            server.stop()
        finally:
            keeper.save()
        for number, handler in handlers.items():
            signal.signal(number, handler)
    if signal.SIGINT in signals:
        raise KeyboardInterrupt
