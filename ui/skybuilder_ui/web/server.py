"""Listening for phones, on a thread of its own."""

from __future__ import annotations

import asyncio
import socket
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import Any

import uvicorn
from starlette.applications import Starlette

from skybuilder.basics.errors import NotPossible
from skybuilder.phones.phone import Phone
from skybuilder.phones.room import Room
from skybuilder.phones.screen import screen_page
from skybuilder_ui.web.links import Link
from skybuilder_ui.web.routes import Routes

SCREEN = ""  # Stands for a character's id, for the link of the players' screen.


class Server:
    """Make it and call it on the table's thread.

    It gives `post` jobs from its own thread, each to be run soon on the table's, in their order.
    """

    def __init__(
        self, room: Room, host: str, port: int, post: Callable[[Callable[[], None]], object]
    ) -> None:
        try:
            self._socket = socket.create_server((host, port))
        except OSError as error:
            raise NotPossible(
                f"Skybuilder cannot listen on {host}, port {port}: {error.strerror}."
            ) from error
        self.room, self._post = room, post
        self.origin = f"http://{host}:{self._socket.getsockname()[1]}"
        self.phones: dict[str, Phone] = {}  # By character.
        self._by_character: dict[str, Link] = {}
        self._by_folder: dict[str, Link] = {}
        app = Starlette(routes=Routes(room.table.campaign.game, self._by_folder, self._at_table).all())
        config = uvicorn.Config(
            app, http="h11", ws="none", lifespan="off", log_config=None, access_log=False, proxy_headers=False
        )
        self._uvicorn, self._loop = uvicorn.Server(config), asyncio.new_event_loop()
        self._thread = Thread(target=self._run, name="Phones", daemon=True)
        room.listeners.append(self._changed)
        self._thread.start()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._uvicorn.serve([self._socket]))

    def link(self, character_id: str) -> str:
        """The same until it is revoked."""
        if character_id not in self._by_character:
            if character_id == SCREEN:
                link = Link(lambda: screen_page(self.room))
            else:
                phone = self.phones.setdefault(character_id, Phone(self.room, character_id))
                link = Link(phone.page, phone.press)
            self._by_character[character_id] = self._by_folder[link.folder] = link
        return self.origin + self._by_character[character_id].path

    def revoke(self, character_id: str) -> None:
        if link := self._by_character.pop(character_id, None):
            del self._by_folder[link.folder]
            self._loop.call_soon_threadsafe(_wake, [link])

    def connected(self, character_id: str) -> int:
        """How many devices have that link open."""
        link = self._by_character.get(character_id)
        return len(link.streams) if link else 0

    def stop(self) -> None:
        """Returns once the port is closed."""
        self.room.listeners.remove(self._changed)
        for character_id in list(self._by_character):
            self.revoke(character_id)
        self._uvicorn.should_exit = self._uvicorn.force_exit = True
        self._thread.join()

    def _changed(self) -> None:
        self._loop.call_soon_threadsafe(_wake, list(self._by_folder.values()))

    async def _at_table(self, job: Callable[[], Any]) -> Any:
        future: Future[Any] = Future()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)

        self._post(run)
        return await asyncio.wrap_future(future)


def _wake(links: list[Link]) -> None:
    for link in links:
        for stream in link.streams:
            stream.set()
