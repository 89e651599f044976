"""Ties an invitation to the screen of the open campaign."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from skybuilder.app.players_screen import PlayersScreen
from skybuilder.model.maps import Point
from skybuilder.phones.room import Move
from skybuilder_ui.inviting.asks_card import AsksCard
from skybuilder_ui.inviting.dialog import InviteDialog
from skybuilder_ui.inviting.invitation import Invitation
from skybuilder_ui.inviting.mid_roll import is_held_up
from skybuilder_ui.inviting.strip import PhonesStrip
from skybuilder_ui.views.desk import AnyDesk

_PING_MS = 2400


class Phones(QObject):
    """Made at the first invitation, and closed with the campaign. It opens no port by itself."""

    def __init__(
        self, window: QWidget, desk: AnyDesk, screen: PlayersScreen, undo: Callable[[], object]
    ) -> None:
        """`undo` takes back the latest step, if that is a player's."""
        super().__init__(window)
        self._undo = undo
        self.invitation = Invitation(desk, screen, self)
        self._ping_ends = QTimer(self)
        self._ping_ends.setSingleShot(True)
        self._ping_ends.timeout.connect(self._end_ping)
        self._furnish(desk)
        self.invitation.changed.connect(self._show_strip)
        self.invitation.jobs.ran.connect(self._tell_rolls)
        self.invitation.room.listeners += [self._show, self._tell_rolls]
        self.invitation.room.move_listeners.append(self._moved)

    def _furnish(self, desk: AnyDesk) -> None:
        invitation = self.invitation
        self._strip = PhonesStrip(invitation, self.invite, self._undo, self.show_asks)
        desk.screen.layout().addWidget(self._strip)
        self._asks = AsksCard(invitation, self._strip)
        desk.room, desk.is_held_up = invitation.room, partial(is_held_up, invitation)
        desk.veil_changed.connect(self._show)
        desk.pinged.connect(self._ping)
        for signal in (desk.roll_moved, desk.tray_changed):
            signal.connect(self._show_aim)
        desk.roll_moved.connect(self._follow_roll)
        self._show_strip()

    def move_to(self, desk: AnyDesk, screen: PlayersScreen) -> None:
        """To the screen of another version of the campaign."""
        self.invitation.desk = desk
        self._furnish(desk)
        self.invitation.room.move_to(desk.table, screen)

    def close(self) -> None:
        self.invitation.stop()
        self.deleteLater()

    def invite(self) -> None:
        InviteDialog(self.invitation).open()

    def show_asks(self) -> None:
        self._asks.enter()

    def _tell_rolls(self) -> None:
        self.invitation.desk.phone_rolls_changed.emit()

    def _follow_roll(self) -> None:
        self.invitation.room.look_at_rolls()

    def _show_aim(self) -> None:
        if server := self.invitation.server:
            server.redraw_screen()

    def _ping(self, map_id: str, point: Point) -> None:
        """A frozen or blank screen is the GM's cover for working unseen, on phones too."""
        room = self.invitation.room
        if not (room.screen.is_frozen or room.screen.is_blank):
            room.ping = map_id, (round(point[0]), round(point[1]))
            self._ping_ends.start(_PING_MS)
            room.notify()

    def _end_ping(self) -> None:
        self.invitation.room.ping = None
        self.invitation.room.notify()

    def _show_strip(self) -> None:
        self._strip.refresh()

    def _show(self) -> None:
        self._strip.refresh()
        self._asks.refresh()
        self.invitation.desk.follow_ups_changed.emit()

    def _moved(self, move: Move) -> None:
        self._strip.tell(move)
        self._asks.tell(move)
