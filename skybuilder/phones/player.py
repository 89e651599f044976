"""What a phone's tabs are built from, and how a game supplies them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, Generic

from skybuilder.app import sending
from skybuilder.basics.errors import SkybuilderError
from skybuilder.engine.action import Request
from skybuilder.engine.table import Table
from skybuilder.engine.view import View
from skybuilder.games import game_module
from skybuilder.model.campaign import C, Campaign, R, W
from skybuilder.model.maps import Space
from skybuilder.model.viewer import Viewer
from skybuilder.phones.blocks import BeforeAndAfter, Block, Button, Text
from skybuilder.phones.room import Room
from skybuilder.play.steps import Mood


def cannot_confirm(label: str, error: SkybuilderError, mood: Mood) -> list[Block]:
    """In the place of `Player.confirm`: the reason, over the same button greyed out."""
    return [Text(str(error), mood), Button(label, None, style="primary", id="confirm")]


@dataclass
class Intent:
    """What a player has tapped in a fight and not yet done. It is stored nowhere."""

    target: str = ""
    to: Space | None = None
    planned_at: object = None  # The turn and the place for which `to` holds.
    done_at: object = None  # The turn that they have told the GM is done.


@dataclass(frozen=True)
class Player(Generic[C, W, R]):
    """One player's sight of one state of the campaign."""

    view: View[C, W, R]
    who: C
    viewer: Viewer
    table: Table[C, W, R]  # Only to pass, with `viewer`, to functions such as those of `play/offers.py`.
    rng: Random
    room: Room
    intent: Intent

    @property
    def campaign(self) -> Campaign[C, W, R]:
        return self.view.campaign

    def seed(self) -> int:
        """For an action that chooses at random. Call it at the press, not while building the page."""
        return self.rng.getrandbits(48)

    def confirm(self, label: str, request: Request[Any]) -> list[Block]:
        """The end of a panel: what the request would change or why it cannot, and its button."""
        try:
            preview = sending.preview(self.table, request, self.viewer)
        except SkybuilderError as error:
            return cannot_confirm(label, error, "bad")
        limits = [Text(each.message, "bad") for each in preview.breaches if request.action.enforce]
        label = f"Ask the GM: {label}" if limits or not request.action.players else label
        button = Button(label, request, style="primary", id="confirm")
        return [BeforeAndAfter(preview.changes), *limits, button]


AnyPlayer = Player[Any, Any, Any]


@dataclass(frozen=True)
class Tab:
    title: str
    icon: str  # Lucide's name.
    build: Callable[[Any], Iterable[Block | None]]  # From the `Player`.


@dataclass(frozen=True)
class PhonePages:
    summary: Callable[[Any], str]  # From the `Player`: the line under their name.
    tabs: tuple[Tab, ...]  # Two or three, the sheet first. Scene and Notebook follow in every game.


@cache
def phone_pages(game_id: str) -> PhonePages:
    """A game without any has only the shared tabs."""
    try:
        pages: PhonePages = game_module(game_id, "phone.pages").PAGES
    except ModuleNotFoundError as error:
        if not (error.name or "").endswith((".phone", ".phone.pages")):
            raise
        return PhonePages(lambda _: "", ())
    return pages
