"""The addresses that a phone asks for."""

from __future__ import annotations

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from hmac import compare_digest
from typing import Any

from pydantic import Field, StrictBool, StrictInt, StrictStr, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Route

from skybuilder.model.base import Model
from skybuilder.phones.page import PhonePage
from skybuilder_ui.web.links import Link
from skybuilder_ui.web.rendering import body_html, document_html, picture_name
from skybuilder_ui.web.styles import script, style_sheet

COOKIE = "skybuilder"
HEARTBEAT = 5  # Seconds of quiet after which a stream says that it lives.
_NO_LINK = "This link is not in use. Ask the GM for a new one."


class Press(Model):
    id: str = Field(min_length=1, max_length=64)
    key: str = Field(max_length=64)
    value: StrictBool | StrictInt | StrictStr | None = None


class Routes:
    def __init__(
        self, game_id: str, links: Mapping[str, Link], at_table: Callable[[Callable[[], Any]], Awaitable[Any]]
    ) -> None:
        """`links` are by folder. `at_table` runs a function on the table's thread."""
        self._game_id, self._links, self._at_table = game_id, links, at_table

    def all(self) -> list[Route]:
        return [
            Route("/{folder}/join/{token}", self._join),
            Route("/{folder}/", self._document),
            Route("/{folder}/events", self._events),
            Route("/{folder}/press", self._press, methods=["POST"]),
            Route("/{folder}/pictures/{name}", self._picture),
            Route("/{folder}/style.css", self._style),
            Route("/{folder}/page.js", self._script),
        ]

    def _link(self, request: Request) -> Link:
        link, token = self._links.get(request.path_params["folder"]), request.path_params.get("token")
        shown = token or request.cookies.get(COOKIE, "")
        if link is None or not compare_digest(
            shown.encode(), (link.token if token else link.cookie).encode()
        ):
            raise HTTPException(403, _NO_LINK)
        return link

    async def _page(self, link: Link) -> PhonePage:
        page: PhonePage = await self._at_table(link.page)
        link.pictures = {picture_name(picture): picture for picture in page.pictures()}
        return page

    async def _document(self, request: Request) -> Response:
        link = self._link(request)
        return HTMLResponse(document_html(await self._page(link), link.folder))

    async def _join(self, request: Request) -> Response:
        """Answers with the page itself, whose script then takes the token out of the address."""
        link, response = self._link(request), await self._document(request)
        response.set_cookie(COOKIE, link.cookie, path=f"/{link.folder}/", httponly=True, samesite="lax")
        return response

    async def _events(self, request: Request) -> Response:
        return StreamingResponse(self._stream(self._link(request)), media_type="text/event-stream")

    async def _stream(self, link: Link) -> AsyncIterator[str]:
        """Sends the page when it differs. A stalled phone holds up only this, and skips to the latest."""
        changed, sent = asyncio.Event(), ""
        link.streams.add(changed)
        try:
            while self._links.get(link.folder) is link:
                changed.clear()
                if (html := body_html(await self._page(link))) != sent:
                    sent = html
                    yield f"event: page\ndata: {json.dumps(html)}\n\n"
                while not changed.is_set():
                    try:
                        await asyncio.wait_for(changed.wait(), HEARTBEAT)
                    except TimeoutError:
                        yield "event: alive\ndata:\n\n"
        finally:
            link.streams.discard(changed)

    async def _press(self, request: Request) -> Response:
        link = self._link(request)
        if (act := link.press) is None:
            raise HTTPException(403, "The players' screen only shows.")
        try:
            press = Press.model_validate_json(await request.body())
        except ValidationError:
            raise HTTPException(400, "That is no sound request.") from None
        await self._at_table(lambda: act(press.id, press.key, press.value))
        for stream in link.streams:
            stream.set()
        return Response(status_code=204)

    async def _picture(self, request: Request) -> Response:
        if (picture := self._link(request).pictures.get(request.path_params["name"])) is None:
            raise HTTPException(404, "That picture is not on your page.")
        return Response(picture, media_type="image/png" if picture.startswith(b"\x89PNG") else "image/jpeg")

    async def _style(self, request: Request) -> Response:
        self._link(request)
        return Response(style_sheet(self._game_id), media_type="text/css")

    async def _script(self, request: Request) -> Response:
        self._link(request)
        return Response(script(), media_type="text/javascript")
