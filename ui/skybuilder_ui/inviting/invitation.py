"""The phones of the open campaign, from the GM's invitation until it stops."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from skybuilder.app.players_screen import PlayersScreen
from skybuilder.basics.errors import NotPossible
from skybuilder.phones.room import Room
from skybuilder_ui.inviting.jobs import Jobs
from skybuilder_ui.inviting.networks import Network
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.web.server import SCREEN, Server

USUAL_PORT = 8642  # The same every evening, for a firewall's rule. If it is taken, any other serves.
_WATCH_MS = 500  # A phone that leaves gives the window no job.


class Invitation(QObject):
    """It outlives a reload of the campaign, which brings another desk."""

    changed = Signal()  # Whether it listens, the links, who is connected or who is in mid-roll.

    def __init__(self, desk: AnyDesk, screen: PlayersScreen, parent: QObject) -> None:
        super().__init__(parent)
        self.desk, self.room = desk, Room(desk.table, desk.rng, screen=screen)
        self.server: Server | None = None
        self.network: Network | None = None  # The one that it listens on, or last did.
        self.revoked: set[str] = set()
        self.jobs = Jobs(self)
        self._seen: object = None
        self._watch = QTimer(self)
        self._watch.timeout.connect(self._look)
        self.jobs.ran.connect(self._look)
        self.room.listeners.append(self._put_gm_first)
        self.room.gms_rolling = lambda: self.desk.rolling
        self.room.roll_at_desk = lambda roll: self.desk.roll(roll)
        self.room.change_gms_roll = lambda change: self.desk.players_move_wanted.emit(change)

    def listen(self, network: Network) -> None:
        """In the place of any other network, whose links then end. If it cannot, that one goes on."""
        try:
            server = Server(self.room, network.address, USUAL_PORT, self.jobs.post)
        except NotPossible:
            server = Server(self.room, network.address, 0, self.jobs.post)
        self.stop()
        self.server, self.network = server, network
        self._watch.start(_WATCH_MS)
        self.changed.emit()

    def stop(self) -> None:
        """Presses that have arrived still count, and thrown dice go into the journal."""
        if server := self.server:
            self.jobs.finish()
            self.server, self.revoked = None, set()
            self._watch.stop()
            server.stop()
            self.changed.emit()

    def guests(self) -> dict[str, str]:
        """The name of each who can have a link, by id. The players' screen is last."""
        characters = (who for who in self.desk.campaign.characters if not who.is_draft)
        in_order = sorted(characters, key=lambda who: not who.in_play)
        return {who.id: who.title for who in in_order} | {SCREEN: "Players’ screen"}

    def name_of(self, character_id: str) -> str:
        who = self.desk.campaign.find(character_id)
        return who.title if who else "A player"

    def link(self, guest: str) -> str:
        """Nothing while it is revoked, or nobody is invited."""
        return self.server.link(guest) if self.server and guest not in self.revoked else ""

    def revoke(self, guest: str) -> None:
        self._end_link(guest, self.revoked.add)
        self.room.send_away(guest)

    def renew(self, guest: str) -> None:
        """The old link ends. A roll under way waits for the new one."""
        self._end_link(guest, self.revoked.discard)

    def _end_link(self, guest: str, mark: Callable[[str], None]) -> None:
        if self.server:
            self.jobs.finish()
            self.server.revoke(guest)
            mark(guest)
            self.changed.emit()

    def connected(self) -> dict[str, int]:
        """How many devices each guest has, of those who have any."""
        server = self.server
        return {each: n for each in self.guests() if (n := server.connected(each))} if server else {}

    def in_mid_roll(self) -> list[tuple[str, str, bool, str]]:
        """Each roller's name, their roll's title, whether they have thrown, and what they have changed."""
        rolls = ((phone.viewer.character, phone.rolling) for phone in self.room.phones)
        return [
            (self.name_of(who), each.roll.title, each.thrown, each.players_changes)
            for who, each in rolls
            if each
        ]

    def _put_gm_first(self) -> None:
        if self.room.table.sender.is_gm:
            self.jobs.give_way()

    def _look(self) -> None:
        if (now := (self.connected(), self.in_mid_roll())) != self._seen:
            self._seen = now
            self.changed.emit()
