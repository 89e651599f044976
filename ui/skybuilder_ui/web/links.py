"""Who may come in. Links live in memory only, and end with the server."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from skybuilder.phones.page import PhonePage
from skybuilder.play.steps import Answer


def _secret() -> str:
    return secrets.token_urlsafe(24)


@dataclass(eq=False)
class Link:
    """For one character, or for the players' screen. `page` and `press` run on the table's thread."""

    page: Callable[[], PhonePage]
    press: Callable[[str, str, Answer | None], None] | None = None
    # The folder of its addresses, which keeps its cookie apart from another link's in the same browser.
    folder: str = field(default_factory=lambda: secrets.token_hex(4))
    token: str = field(default_factory=_secret)
    cookie: str = field(default_factory=_secret)
    pictures: dict[str, bytes] = field(default_factory=dict)  # Those on its latest page, by name.
    streams: set[asyncio.Event] = field(default_factory=set)  # Each is set when the page may differ.

    @property
    def path(self) -> str:
        return f"/{self.folder}/join/{self.token}"
