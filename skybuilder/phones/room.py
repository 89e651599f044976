"""The phones at one table, and what passes between them and the GM. Use it on the table's thread alone."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, TypeVar

from skybuilder.app.kept import must_apply_before
from skybuilder.app.players_screen import PlayersScreen
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import dotted
from skybuilder.engine.action import Request
from skybuilder.engine.table import AnyTable, view
from skybuilder.engine.view import AnyView
from skybuilder.model.facts import Changes
from skybuilder.model.maps import Point
from skybuilder.model.viewer import GM, PLAYERS, Viewer
from skybuilder.phones.follow_ups import FollowUps
from skybuilder.play.offers import is_offered, reminders
from skybuilder.play.rolling import Rolling
from skybuilder.play.script import Roll
from skybuilder.play.seen_turn import end_turn

T = TypeVar("T")
RollChange = Callable[[Rolling], object]


@dataclass(frozen=True, eq=False)
class PlayerAsk:
    """Something that a player wants, and that only the GM can allow."""

    character: str
    title: str
    limit: str  # The one that it passes. Empty where the action is simply the GM's.
    commit: Callable[[str], object]  # Gets the GM's reason. It raises a `SkybuilderError` if it cannot be.
    tell: Callable[[str], object]  # Shows a line on that phone.
    changes: Callable[[Viewer], Iterable[Changes]]  # What it would change now. It may raise as `commit` does.


@dataclass(frozen=True)
class Move:
    """A player's step or undo, to tell the GM."""

    character: str
    text: str
    takes_back_dice: bool = False
    is_step: bool = True  # Otherwise it is only words, and the latest step is not its own.
    changed: str = ""  # What they set in a roll, against what the table gave.


class RollingPhone(Protocol):
    """A phone, as far as its roll goes."""

    viewer: Viewer

    @property
    def rolling(self) -> Rolling | None: ...
    def apply(self) -> None: ...
    def put_away(self) -> None: ...
    def tell(self, text: str) -> None: ...


def give_way_to_gm(phone: RollingPhone, roll: Roll) -> None:
    phone.put_away()
    phone.tell(f"The GM is rolling that for you: {roll.title}")


class Room:
    def __init__(
        self, table: AnyTable, rng: Random, *, has_gm: bool = True, screen: PlayersScreen | None = None
    ) -> None:
        """`screen` is the window's. Without one, the players' screen always follows play."""
        self.table, self.rng, self.has_gm = table, rng, has_gm
        self.phones: list[RollingPhone] = []
        self.gms_rolling: Callable[[], Rolling | None] = lambda: None
        self.roll_at_desk: Callable[[Roll], object] = lambda roll: self.offer([roll])
        self.change_gms_roll: Callable[[RollChange], object] = lambda change: None
        self._wanted: object = []  # As `look_at_rolls` last found it.
        self.ping: tuple[str, Point] | None = None  # A map's id, and where the GM is pointing on it.
        self.asks: list[PlayerAsk] = []
        self.listeners: list[Callable[[], object]] = []  # Any page, the asks or the follow-ups may differ.
        self.move_listeners: list[Callable[[Move], object]] = []
        self._follow_ups = FollowUps()
        self._view: AnyView | None = None
        self._worked_out: dict[Hashable, Any] = {}
        self._follow(screen)

    def _follow(self, screen: PlayersScreen | None) -> None:
        self.screen, self._owns_screen = screen or PlayersScreen(self.table), screen is None
        self._chosen = self.screen.choice, self.screen.is_blank, self.screen.is_frozen
        self.screen.listeners.append(self._screen_changed)
        self.table.listeners.append(self._changed)

    def _let_go(self) -> None:
        own = (self._changed, self.screen.refresh) if self._owns_screen else (self._changed,)
        self.table.listeners[:] = [each for each in self.table.listeners if each not in own]
        self.screen.listeners.remove(self._screen_changed)

    def close(self) -> None:
        self.send_phones_away()
        self._let_go()

    def send_away(self, character_id: str) -> None:
        """The dice that they have thrown go into the journal, and what they asked for lapses."""
        for phone in self.phones:
            if phone.viewer.character == character_id:
                phone.put_away()
        self.asks = [each for each in self.asks if each.character != character_id]
        self.notify()

    def send_phones_away(self) -> None:
        for phone in self.phones:
            self.send_away(phone.viewer.character)
        self.phones = []

    def move_to(self, table: AnyTable, screen: PlayersScreen | None = None) -> None:
        """To another version of the campaign. Rolls and follow-ups carry on, and asks must be made again."""
        self._let_go()
        self.table = table
        self._follow(screen)
        for rolling in filter(None, [phone.rolling for phone in self.phones]):
            rolling.table = table
        for ask in self.asks:
            ask.tell(f"The campaign was reloaded. Ask again: {ask.title}")
        self.asks = []
        self._follow_ups.outlive_undo()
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
        self._follow_ups.drop_lapsed(self.table)
        self.notify()

    def notify(self) -> None:
        for listener in list(self.listeners):
            listener()

    def moved(self, move: Move) -> None:
        for listener in list(self.move_listeners):
            listener(move)

    def undo(self, player: Viewer) -> None:
        """Their own step, which is the latest. A turn is not taken back from under the next one's dice."""
        was, now = (
            self.table.gate.known(self.table.undo_state).shown.board.running,
            self.view.campaign.board.running,
        )
        if was and now and was.acting != now.acting:
            self.check_the_way(end_turn.request(now.acting), None)
        entry = self.table.undo_entry
        told = entry and entry.told_to(PLAYERS)
        dice = [f"rolled {each.faces}" for each in told.throws] if told else []
        text = dotted(f"Undo {self.view.undo_name}".strip(), *dice)
        with self.table.sent_by(player):
            self.table.undo()
        self.moved(Move(player.character, text, takes_back_dice=bool(entry and entry.throws)))

    def in_the_way(self, request: Request[Any]) -> list[RollingPhone]:
        """The phones whose thrown dice would be judged anew after it."""
        return [phone for phone in self.phones if _is_in_the_way(phone.rolling, request)]

    def check_the_way(self, request: Request[Any], sender: RollingPhone | None) -> None:
        """A player waits for the dice of another, and for the GM's unless their roll is a secret."""
        gms = self.gms_rolling()
        if gms and _is_in_the_way(gms, request) and is_offered(self.table, PLAYERS, gms.roll, gms.answers):
            raise NotPossible("That must wait: it would change a roll that the GM has thrown.")
        if any(phone is not sender for phone in self.in_the_way(request)):
            raise NotPossible("That must wait: it would change a roll that a player has thrown.")

    def _rolls(self) -> list[Rolling]:
        return list(filter(None, [self.gms_rolling(), *(phone.rolling for phone in self.phones)]))

    def rolls_that_want(self, character_id: str) -> list[Rolling]:
        """Those in others' trays that wait for this character's dice, or for their choice."""
        others = (each for each in self._rolls() if each.viewer.character != character_id)
        return [each for each in others if each.waits_for(character_id)]

    def change_roll(self, rolling: Rolling, change: RollChange) -> None:
        """For a player who takes part in it."""
        if rolling is self.gms_rolling():
            self.change_gms_roll(change)
        else:
            change(rolling)
        self.notify()

    def look_at_rolls(self) -> None:
        """Call it when a tray has changed. Other phones follow a roll in which they have dice."""
        shared = [
            (each.steps, sorted(each.answers.typed))
            for each in self._rolls()
            if each.answers.joined
            or (each.waiting_throw and any(pool.by for pool in each.waiting_throw.pools))
        ]
        if shared != self._wanted:
            self._wanted = shared
            self.notify()

    @property
    def follow_ups(self) -> list[Roll]:
        """Offered on the phone of whoever rolls them, and to the GM."""
        return self._follow_ups.open

    def has_phone(self, character_id: str) -> bool:
        return any(phone.viewer.character == character_id for phone in self.phones)

    def offer(self, rolls: Iterable[Roll]) -> None:
        """Those that follow from the latest step."""
        self._follow_ups.add(rolls, self.table.depth)
        self.notify()

    def withdraw(self, roll: Roll) -> bool:
        """Someone takes up that roll, or the GM passes it over. Returns whether it was a follow-up."""
        if was_open := self._follow_ups.take(roll):
            self.notify()
        return was_open

    def is_gms_now(self, roll: Roll) -> bool:
        """Whether it is owed, and the GM has it in the tray."""
        return self._holds_as_owed(self.gms_rolling(), roll)

    def take_from_phones(self, roll: Roll) -> RollingPhone | None:
        """The GM starts a roll that is owed. A phone that has thrown it keeps it, and is returned."""
        for phone in self.phones:
            if (held := phone.rolling) and self._holds_as_owed(held, roll):
                if held.answers.faces:
                    return phone
                give_way_to_gm(phone, roll)
                self.notify()
        return None

    def _holds_as_owed(self, held: Rolling | None, roll: Roll) -> bool:
        """A follow-up, or a roll that is due in this turn, is made once, so it is in one tray at a time."""
        if held is None or (held.roll.by, held.roll.title) != (roll.by, roll.title):
            return False
        due = (each.title for each in reminders(self.table, GM, roll.by) if isinstance(each, Roll))
        return self._follow_ups.was_taken(held.roll) or roll.title in due

    def put_back(self, roll: Roll) -> None:
        """A roll that was closed with nothing thrown is offered again, if it was a follow-up."""
        if self._follow_ups.put_back(roll):
            self.notify()

    def leave_to_gm(self, roll: Roll) -> None:
        """A follow-up that a player skips may still be owed."""
        self._follow_ups.leave_to_gm(roll)
        self.notify()

    def ask(self, ask: PlayerAsk) -> None:
        """In place of that player's earlier one."""
        if not self.has_gm:
            raise NotPossible(f"{ask.limit} Only the GM can allow that, from the window.".strip())
        self.asks = [*(each for each in self.asks if each.character != ask.character), ask]
        self.notify()

    def drop(self, ask: PlayerAsk) -> None:
        self.asks = [each for each in self.asks if each is not ask]
        self.notify()

    def allow(self, ask: PlayerAsk, why: str = "") -> None:
        if ask in self.asks:
            ask.commit(why)
            ask.tell(f"The GM allows it: {ask.title}")
            self.drop(ask)

    def decline(self, ask: PlayerAsk) -> None:
        ask.tell(f"The GM says no: {ask.title}")
        self.drop(ask)


def _is_in_the_way(rolling: Rolling | None, request: Request[Any]) -> bool:
    return bool(rolling and rolling.thrown and must_apply_before(request, rolling))
