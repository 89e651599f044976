"""Listening for phones, on a thread of its own."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from threading import Thread
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from uvicorn.protocols.http.h11_impl import H11Protocol

from skybuilder.phones.phone import Phone
from skybuilder.phones.room import Room
from skybuilder.phones.screen import screen_page
from skybuilder.storage.error_log import log_error
from skybuilder.storage.home import Home
from skybuilder_ui.web.address import listen
from skybuilder_ui.web.guard import Guard
from skybuilder_ui.web.links import Link
from skybuilder_ui.web.routes import LARGEST_REQUEST, Routes

SCREEN = ""  # Stands for a character's id, for the link of the players' screen.
_ENDED = "The GM has stopped inviting players."
_PAINTING = 0.016  # Seconds in which the window paints a change, before the phones ask for their pages.
_LAST_WORDS = 0.05  # Seconds in which the streams tell their phones so.


class Server:
    """Make it and call it on the table's thread.

    It gives `post` jobs from its own thread, each to be run soon on the table's, in their order.
    """

    def __init__(
        self, room: Room, host: str, port: int, post: Callable[[Callable[[], None]], object]
    ) -> None:
        self._socket, hosts = listen(host, port)
        self.room, self._post = room, post
        self.origin = f"http://{hosts[0]}"
        self.phones: dict[str, Phone] = {}  # By character.
        self._by_character: dict[str, Link] = {}
        self._by_folder: dict[str, Link] = {}
        self._waiting: set[Future[Any]] = set()  # For the table's thread.
        self._is_ending = False
        routes = Routes(room.table.campaign.game, self._by_folder, self._at_table).all()
        packing = Middleware(GZipMiddleware, compresslevel=4)
        app = Starlette(routes=routes, middleware=[packing], max_body_size=LARGEST_REQUEST)
        config = uvicorn.Config(
            Guard(app, hosts),
            http=H11Protocol,
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
        )
        # Windows' default loop closes the port for good if a phone hangs up just as it is being accepted.
        self._uvicorn, self._loop = uvicorn.Server(config), asyncio.SelectorEventLoop()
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
                phone = self.phones.get(character_id) or Phone(self.room, character_id)
                self.phones[character_id] = phone
                link = Link(phone.page, phone.press, partial(self._pdf, character_id))
            self._by_character[character_id] = self._by_folder[link.folder] = link
        return self.origin + self._by_character[character_id].path

    def _pdf(self, character_id: str) -> tuple[str, bytes]:
        from skybuilder_ui.web.sheet_pdf import sheet_pdf

        return sheet_pdf(self.room.table, character_id)

    def revoke(self, character_id: str) -> None:
        if link := self._by_character.pop(character_id, None):
            del self._by_folder[link.folder]
            self._loop.call_soon_threadsafe(_wake, [link])

    def connected(self, character_id: str) -> int:
        """How many devices have that link open."""
        link = self._by_character.get(character_id)
        return len(link.streams) if link else 0

    def stop(self) -> None:
        """Returns once the port is closed. Dice that the phones have thrown go into the journal."""
        self.room.send_phones_away()
        if not self._thread.is_alive():
            return
        self.room.listeners.remove(self._changed)
        for character_id in list(self._by_character):
            self.revoke(character_id)
        self._loop.call_soon_threadsafe(self._end)
        self._thread.join()

    def _end(self) -> None:
        """Refuses whatever waits for the table, and soon cuts off the phones that have stalled."""
        self._is_ending = self._uvicorn.should_exit = True
        for future in [each for each in self._waiting if not each.done()]:
            future.set_exception(HTTPException(403, _ENDED))
        self._loop.call_later(_LAST_WORDS, self._cut_off)

    def _cut_off(self) -> None:
        for connection in list(self._uvicorn.server_state.connections):
            connection.transport.abort()
        self._loop.call_later(_LAST_WORDS, self._cut_off)

    def redraw_screen(self) -> None:
        """For what the players' screen alone shows, and the room does not hear of."""
        if self.connected(SCREEN):
            self._redraw([self._by_character[SCREEN]])

    def _changed(self) -> None:
        self._redraw(list(self._by_folder.values()))

    def _redraw(self, links: list[Link]) -> None:
        self._loop.call_soon_threadsafe(self._loop.call_later, _PAINTING, _wake, links)

    async def _at_table(self, job: Callable[[], Any]) -> Any:
        if self._is_ending:
            raise HTTPException(403, _ENDED)
        future: Future[Any] = Future()

        def run() -> None:
            if not future.done() and future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    if not isinstance(error, HTTPException):
                        log_error(Home.locate(), error)
                    future.set_exception(error)

        self._waiting.add(future)
        try:
            self._post(run)
            return await asyncio.wrap_future(future)
        finally:
            self._waiting.discard(future)


def _wake(links: list[Link]) -> None:
    for link in links:
        link.wake()
