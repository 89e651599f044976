"""The addresses that a phone asks for."""

from __future__ import annotations

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from hmac import compare_digest
from importlib import import_module
from typing import Any
from urllib.parse import quote

from pydantic import Field, StrictBool, StrictInt, StrictStr, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Route

from skybuilder.basics.errors import SkybuilderError
from skybuilder.model.base import Model
from skybuilder.phones.page import PhonePage
from skybuilder_ui.web.links import MOST_STREAMS, Link
from skybuilder_ui.web.rendering import body_html, document_html, picture_name
from skybuilder_ui.web.styles import script, style_sheet, title_font

COOKIE = "skybuilder"
HEARTBEAT = 5  # Seconds of quiet after which a stream says that it lives.
LARGEST_REQUEST = 1024 * 1024  # Bytes: room for the longest text before and after an edit, in any script.
_PDF_COST = 40  # As so many requests, since the table's thread makes it.
_KEPT = {
    "Cache-Control": "private, max-age=86400"
}  # A link's folder is new each time, so nothing goes stale.
_NO_LINK = "This link is not in use. Ask the GM for a new one."


class Press(Model):
    id: str = Field(min_length=1, max_length=64)
    key: str = Field(max_length=64)
    value: StrictBool | StrictInt | StrictStr | None = None
    was: StrictStr | None = None  # A text as it stood on the phone before this edit.


class Routes:
    def __init__(
        self, game_id: str, links: Mapping[str, Link], at_table: Callable[[Callable[[], Any]], Awaitable[Any]]
    ) -> None:
        """`links` are by folder. `at_table` runs a function on the table's thread."""
        self._game_id, self._links, self._at_table = game_id, links, at_table
        self._rendering = asyncio.Lock()

    def all(self) -> list[Route]:
        return [
            Route("/{folder}/join/{token}", self._join),
            Route("/{folder}/", self._document),
            Route("/{folder}/events", self._events),
            Route("/{folder}/press", self._press, methods=["POST"]),
            Route("/{folder}/pictures/{name}", self._picture),
            Route("/{folder}/style.css", self._style),
            Route("/{folder}/page.js", self._script),
            Route("/{folder}/title.woff2", self._font),
            Route("/{folder}/sheet.pdf", self._pdf),
            Route("/{anything:path}", _lost),
        ]

    def _link(self, request: Request, cost: int = 1) -> Link:
        link, token = self._links.get(request.path_params["folder"]), request.path_params.get("token")
        shown = token or request.cookies.get(COOKIE, "")
        if link is None or not compare_digest(
            shown.encode(), (link.token if token else link.cookie).encode()
        ):
            raise HTTPException(403, _NO_LINK)
        if not link.admits(cost):
            raise HTTPException(429, "That is too much at once. Wait a moment.", {"Retry-After": "1"})
        return link

    async def _for(self, link: Link, job: Callable[[], Any]) -> Any:
        """Runs it at the table, unless the link is revoked before its turn comes."""

        def checked() -> Any:
            if self._links.get(link.folder) is not link:
                raise HTTPException(403, _NO_LINK)
            try:
                return job()
            except SkybuilderError as error:
                raise HTTPException(409, str(error)) from error

        return await self._at_table(checked)

    async def _page(self, link: Link) -> PhonePage:
        """A large map takes a while to draw, during which the other phones are still served."""
        async with link.making_page:
            page: PhonePage = await self._for(link, link.page)
            link.pictures = {picture_name(each): each for each in await asyncio.to_thread(page.pictures)}
        return page

    async def _body(self, link: Link) -> str:
        """Rendering shares Python's lock with the window, so each page waits until the table is free."""
        page = await self._page(link)
        async with self._rendering:
            await self._for(link, lambda: None)
            return body_html(page)

    async def _document(self, request: Request) -> Response:
        link = self._link(request)
        return HTMLResponse(document_html(await self._page(link), link.folder))

    async def _join(self, request: Request) -> Response:
        """Answers with the page itself, whose script then takes the token out of the address."""
        link = self._link(request)
        response = HTMLResponse(document_html(await self._page(link), link.folder))
        response.set_cookie(COOKIE, link.cookie, path=f"/{link.folder}/", httponly=True, samesite="lax")
        return response

    async def _events(self, request: Request) -> Response:
        return StreamingResponse(self._stream(self._link(request)), media_type="text/event-stream")

    async def _stream(self, link: Link) -> AsyncIterator[str]:
        """Sends the page when it differs. A stalled phone holds up only this, and skips to the latest."""
        changed, sent = asyncio.Event(), ""
        link.wake()
        link.streams = [*link.streams[1 - MOST_STREAMS :], changed]
        try:
            while changed in link.streams:
                changed.clear()
                if (html := await self._body(link)) != sent:
                    sent = html
                    yield f"event: page\ndata: {json.dumps(html)}\n\n"
                while not changed.is_set():
                    try:
                        await asyncio.wait_for(changed.wait(), HEARTBEAT)
                    except TimeoutError:
                        yield "event: alive\ndata:\n\n"
        except HTTPException as refusal:
            if refusal.status_code == 403:
                yield "event: ended\ndata:\n\n"
        finally:
            link.streams = [each for each in link.streams if each is not changed]

    async def _press(self, request: Request) -> Response:
        link = self._link(request)
        if (act := link.press) is None:
            raise HTTPException(403, "The players' screen only shows.")
        try:
            press = Press.model_validate_json(await request.body())
        except (ValidationError, ClientDisconnect):
            raise HTTPException(400, "That is no sound request.") from None
        is_taken = await self._for(link, lambda: act(press.id, press.key, press.value, press.was))
        link.wake()
        is_text_lost = press.was is not None and not is_taken  # The phone then keeps it.
        return Response(status_code=409 if is_text_lost else 204)

    async def _picture(self, request: Request) -> Response:
        if (picture := self._link(request).pictures.get(request.path_params["name"])) is None:
            raise HTTPException(404, "That picture is not on your page.")
        kind = {b"\x89PNG": "png", b"<svg": "svg+xml"}.get(picture[:4], "jpeg")
        return Response(picture, headers=_KEPT, media_type=f"image/{kind}")

    async def _style(self, request: Request) -> Response:
        self._link(request)
        return Response(style_sheet(self._game_id), headers=_KEPT, media_type="text/css")

    async def _script(self, request: Request) -> Response:
        self._link(request)
        return Response(script(), headers=_KEPT, media_type="text/javascript")

    async def _font(self, request: Request) -> Response:
        self._link(request)
        return Response(title_font(self._game_id), headers=_KEPT, media_type="font/woff2")

    async def _pdf(self, request: Request) -> Response:
        link = self._link(request, _PDF_COST)
        if link.pdf is None:
            raise HTTPException(403, "The players' screen has no sheet.")
        await asyncio.to_thread(import_module, "skybuilder.exports.pdf")  # Slow, and so kept from the GM.
        name, pdf = await self._for(link, link.pdf)
        saved_as = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
        return Response(pdf, headers=saved_as, media_type="application/pdf")


async def _lost(request: Request) -> Response:
    raise HTTPException(404, "There is nothing here. Scan your code again, or ask the GM for your link.")
