"""Who may come in. Links live in memory only, and end with the server."""

from __future__ import annotations

import asyncio
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from skybuilder.phones.page import PhonePage
from skybuilder.play.steps import Answer

REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 40, 200  # For each link.
MOST_STREAMS = 6  # For each link. A further one ends the oldest, which is likely a phone that slept.


def _secret() -> str:
    return secrets.token_urlsafe(24)


@dataclass(eq=False)
class Link:
    """For one character, or for the players' screen. Its functions run on the table's thread."""

    page: Callable[[], PhonePage]
    press: Callable[[str, str, Answer | None, str | None], bool] | None = None
    pdf: Callable[[], tuple[str, bytes]] | None = None  # Gives the file's name too.
    # The folder of its addresses, which keeps its cookie apart from another link's in the same browser.
    folder: str = field(default_factory=lambda: secrets.token_hex(4))
    token: str = field(default_factory=_secret)
    cookie: str = field(default_factory=_secret)
    pictures: dict[str, bytes] = field(default_factory=dict)  # Those on its latest page, by name.
    streams: list[asyncio.Event] = field(default_factory=list)  # Each is set when the page may differ.
    making_page: asyncio.Lock = field(default_factory=asyncio.Lock)  # So that `pictures` are the latest.
    _paid_until: float = 0

    @property
    def path(self) -> str:
        return f"/{self.folder}/join/{self.token}"

    def admits(self, requests: int = 1) -> bool:
        """Whether so many more are within the rate. If so, they count."""
        now = time.monotonic()
        paid_until = max(now, self._paid_until) + requests / REQUESTS_A_SECOND
        if paid_until > now + REQUESTS_AT_ONCE / REQUESTS_A_SECOND:
            return False
        self._paid_until = paid_until
        return True

    def wake(self) -> None:
        for stream in self.streams:
            stream.set()
