"""Ties an invitation to the screen of the open campaign."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from skybuilder.app.players_screen import PlayersScreen
from skybuilder.phones.room import Move
from skybuilder_ui.inviting.asks_card import AsksCard
from skybuilder_ui.inviting.dialog import InviteDialog
from skybuilder_ui.inviting.invitation import Invitation
from skybuilder_ui.inviting.mid_roll import is_held_up
from skybuilder_ui.inviting.strip import PhonesStrip
from skybuilder_ui.views.desk import AnyDesk


class Phones(QObject):
    """Made at the first invitation, and closed with the campaign. It opens no port by itself."""

    def __init__(
        self, window: QWidget, desk: AnyDesk, screen: PlayersScreen, undo: Callable[[], object]
    ) -> None:
        """`undo` takes back the latest step, if that is a player's."""
        super().__init__(window)
        self._undo = undo
        self.invitation = Invitation(desk, screen, self)
        self._furnish(desk)
        self.invitation.changed.connect(self._show_strip)
        self.invitation.room.listeners.append(self._show)
        self.invitation.room.move_listeners.append(self._moved)

    def _furnish(self, desk: AnyDesk) -> None:
        invitation = self.invitation
        self._strip = PhonesStrip(invitation, self.invite, self._undo, self.show_asks)
        desk.screen.layout().addWidget(self._strip)
        self._asks = AsksCard(invitation, self._strip)
        desk.room, desk.is_held_up = invitation.room, partial(is_held_up, invitation)
        desk.veil_changed.connect(self._show)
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

    def _show_strip(self) -> None:
        self._strip.refresh()

    def _show(self) -> None:
        self._strip.refresh()
        self._asks.refresh()
        self.invitation.desk.follow_ups_changed.emit()

    def _moved(self, move: Move) -> None:
        self._strip.tell(move)
        self._asks.tell(move)
