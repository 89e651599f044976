"""The phones at one table, and what passes between them and the GM. Use it on the table's thread alone."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from skybuilder.app.players_screen import PlayersScreen
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import AnyTable, view
from skybuilder.engine.view import AnyView
from skybuilder.model.viewer import PLAYERS
from skybuilder.play.script import Roll

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Ask:
    """Something that a player wants, and that only the GM can allow."""

    character: str
    title: str
    limit: str  # The one that it passes. Empty where the action is simply the GM's.
    commit: Callable[[str], object]  # Gets the GM's reason. It raises a `SkybuilderError` if it cannot be.
    tell: Callable[[str], object]  # Shows a line on that phone.


@dataclass(frozen=True)
class Move:
    """A player's step or undo, to tell the GM."""

    character: str
    text: str


class Room:
    def __init__(
        self, table: AnyTable, rng: Random, *, has_gm: bool = True, screen: PlayersScreen | None = None
    ) -> None:
        """`screen` is the window's. Without one, the players' screen always follows play."""
        self.table, self.rng, self.has_gm = table, rng, has_gm
        self.asks: list[Ask] = []
        self.follow_ups: list[Roll] = []  # Offered on the phone of whoever rolls them, and to the GM.
        self.listeners: list[Callable[[], object]] = []  # Any page, the asks or the follow-ups may differ.
        self.move_listeners: list[Callable[[Move], object]] = []
        self._view: AnyView | None = None
        self._worked_out: dict[Hashable, Any] = {}
        self.screen, self._owns_screen = screen or PlayersScreen(table), screen is None
        self._chosen = self.screen.choice, self.screen.is_blank, self.screen.is_frozen
        self.screen.listeners.append(self._screen_changed)
        table.listeners.append(self._changed)

    def close(self) -> None:
        self.table.listeners.remove(self._changed)
        self.screen.listeners.remove(self._screen_changed)
        if self._owns_screen:
            self.table.listeners.remove(self.screen.refresh)

    def move_to(self, table: AnyTable) -> None:
        """The campaign was read again from its file. What was asked of the old one must be asked again."""
        self.close()
        for ask in self.asks:
            ask.tell(f"The campaign was reloaded. Ask again: {ask.title}")
        self.table, self.asks = table, []
        table.listeners.append(self._changed)
        self._changed()

    @property
    def view(self) -> AnyView:
        """The players', which all phones share."""
        self._view = self._view or view(self.table, PLAYERS)
        return self._view

    def once(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Keeps a result, for all phones, until the table changes."""
        if key not in self._worked_out:
            self._worked_out[key] = work_out()
        result: T = self._worked_out[key]
        return result

    def _screen_changed(self) -> None:
        was, screen = self._chosen, self.screen
        self._chosen = screen.choice, screen.is_blank, screen.is_frozen
        if was != self._chosen:
            self.notify()

    def _changed(self) -> None:
        self._view, self._worked_out = None, {}
        if self.table.redo_name:  # What follows from a roll goes when that is undone.
            self.follow_ups = []
        self.notify()

    def notify(self) -> None:
        for listener in list(self.listeners):
            listener()

    def moved(self, move: Move) -> None:
        for listener in list(self.move_listeners):
            listener(move)

    def offer(self, rolls: Iterable[Roll]) -> None:
        self.follow_ups = [*self.follow_ups, *rolls]
        self.notify()

    def withdraw(self, roll: Roll) -> None:
        """A follow-up that someone has taken up or passed over."""
        self.follow_ups = [each for each in self.follow_ups if each is not roll]
        self.notify()

    def ask(self, ask: Ask) -> None:
        """In place of that player's earlier one."""
        if not self.has_gm:
            raise NotPossible(f"{ask.limit} Only the GM can allow that, from the window.".strip())
        self.asks = [*(each for each in self.asks if each.character != ask.character), ask]
        self.notify()

    def drop(self, ask: Ask) -> None:
        self.asks = [each for each in self.asks if each is not ask]
        self.notify()

    def allow(self, ask: Ask, why: str = "") -> None:
        if ask in self.asks:
            ask.commit(why)
            ask.tell(f"The GM allows it: {ask.title}")
            self.drop(ask)

    def decline(self, ask: Ask) -> None:
        ask.tell(f"The GM says no: {ask.title}")
        self.drop(ask)
