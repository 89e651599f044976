"""An open campaign as its screens see it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Generic

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid
from typing_extensions import TypeVar

from skybuilder.app import sending
from skybuilder.basics.errors import NotPossible, SkybuilderError
from skybuilder.engine.action import Request
from skybuilder.engine.table import Table, view
from skybuilder.engine.view import View
from skybuilder.model.campaign import C, Campaign, R, Record, W
from skybuilder.model.content import Content
from skybuilder.model.problems import Problem, Refused
from skybuilder.model.viewer import GM, Viewer
from skybuilder_ui.widgets.refusal import FloatingRefusal
from skybuilder_ui.widgets.toast import Toast

if TYPE_CHECKING:
    from skybuilder.exports.selection import Selection
    from skybuilder.journal.search import JournalSearch
    from skybuilder.model.maps import Space
    from skybuilder.model.notebook import Page
    from skybuilder.notebook.mentions import Mention
    from skybuilder.phones.room import Room
    from skybuilder.play.deeds import Aim
    from skybuilder.play.rolling import Rolling
    from skybuilder.play.script import Roll

Out = TypeVar("Out")

BOOKLET = "the booklet"


class Desk(QObject, Generic[C, W, R]):
    changed = Signal()
    page_wanted = Signal(str, str)  # A page's key or a record's id, and a problem's `where` or nothing.
    link_followed = Signal(str, str)  # The id of anything that a page can link to, and words to show there.
    wizard_wanted = Signal(str, str)  # A record's id, and a step or nothing.
    roll_wanted = Signal(object)
    tray_changed = Signal()  # `in_tray` is another.
    roll_moved = Signal()  # `rolling` is another, or has another answer or throw.
    move_wanted = Signal(object)  # What the tray is to do to `rolling`, which it then shows anew.
    players_move_wanted = Signal(object)  # The same from a phone, which leaves the GM's typing alone.
    apply_wanted = Signal()  # `rolling`, which is complete, is to be applied.
    rolls_wanted = Signal(object)  # The first is to be planned, and the rest offered after it.
    follow_ups_changed = Signal()  # Those of the `room` may differ.
    phone_rolls_changed = Signal()  # So may the rolls in its phones' trays.
    veil_changed = Signal()  # `viewer` is another.
    pinged = Signal(str, object)  # A map's id, and a point of it to draw the eye to. It is stored nowhere.
    token_carried = Signal(str, object)  # A record's id, and the space that its token is held over, or None.
    show_wanted = Signal(str, str)  # For the players' screen: a page's or record's id, and a picture's key.
    print_wanted = Signal(object)  # Ids of records, pages and maps' encounters, or `BOOKLET`.
    picture_wanted = Signal(str)  # The id of a page to save as one.
    export_wanted = Signal(str, object)  # "md" or "csv", and record ids.
    send_wanted = Signal(str)  # A character's id.

    def __init__(self, table: Table[C, W, R], rng: Random, screen: QWidget) -> None:
        super().__init__(screen)
        self.table, self.rng, self.screen = table, rng, screen
        self.viewer: Viewer = GM  # The players, while they can see the screen. The GM still sends.
        self._view: View[C, W, R] | None = None
        self.is_template = False  # It holds one NPC template, which is being edited.
        self.in_tray: Roll | None = None  # For a sheet to light what is being rolled.
        self.rolling: Rolling | None = None  # That roll as it stands, to read.
        self.room: Room | None = None  # The phones', once players have been invited.
        # Whether a request must wait for dice thrown on a phone. It gets `near`, and what sends it again.
        self.is_held_up: Callable[[Request[Any], QWidget, Callable[[], object]], bool] = lambda *_: False
        self._refusal: FloatingRefusal | None = None
        self._steady: tuple[Campaign[C, W, R], Content] | None = None
        self._found: tuple[object, str, Record | None] = (None, "", None)
        self._mentions: tuple[list[Page], object, list[Mention]] = ([], None, [])
        table.listeners.append(self._changed)

    @property
    def view(self) -> View[C, W, R]:
        if self._view is None or self._view.viewer is not self.viewer:
            self._view = view(self.table, self.viewer)
        return self._view

    @property
    def campaign(self) -> Campaign[C, W, R]:
        """As the viewer may see it."""
        return self.table.campaign if self.viewer.is_gm else self.view.campaign

    @property
    def content(self) -> Content:
        """What the packs offer to the viewer."""
        return self._steady[1] if self._steady and self._steady[0] is self.campaign else self.view.content

    @contextmanager
    def redrawing(self) -> Iterator[None]:
        """Within it the user's packs are looked at on disk once, however many widgets ask."""
        self._steady = self.campaign, self.view.content
        try:
            yield
        finally:
            self._steady = None

    @property
    def is_players_move(self) -> bool:
        """While a change from a phone is being shown, which must leave the GM's work in hand alone."""
        return not self.table.sender.is_gm

    @property
    def has_gm_tools(self) -> bool:
        """While GM material is shown. A single character has them only if their file holds some."""
        campaign, board = self.campaign, self.campaign.board
        if not (campaign.solo and self.viewer.is_gm):
            return self.viewer.is_gm
        noted = any(record.gm_notes for record in campaign.records())
        secret_clocks = any(clock.secret for clock in board.clocks)
        return bool(noted or campaign.npcs or campaign.pages or board.encounters or secret_clocks)

    def find(self, record_id: str) -> Record | None:
        """Every panel of a sheet asks for the same one, and a large party takes long to search."""
        if self._found[0] is not self.campaign or self._found[1] != record_id:
            self._found = self.campaign, record_id, self.campaign.find(record_id)
        return self._found[2]

    def mentions(self, target_id: str) -> list[Mention]:
        """The viewer's pages that link to something in view. Kept until one of them changes."""
        pages, wanted = self.table.campaign.pages, (target_id, self.viewer, self.table.campaign.world)
        before, asked, found = self._mentions
        if pages and (before is not pages or asked != wanted):
            from skybuilder.notebook.mentions import mention_alike

            is_same = asked == wanted and mention_alike(before, pages, target_id)
            self._mentions = pages, wanted, found if is_same else self.view.mentions(target_id)
        return self._mentions[2] if pages else []

    @cached_property
    def journal_search(self) -> JournalSearch:
        from skybuilder.journal.search import JournalSearch

        return JournalSearch(self.table.journal)

    def problems(self, record: Record) -> list[Problem]:
        """Those that the GM has not waived."""
        return self.table.game.problems(record, self.campaign)

    def select(self, ids: Iterable[str], *, gm_notes: bool = False) -> Selection:
        """Those records, to print or export. While players watch, nothing secret can be asked for."""
        from skybuilder.app.outlets import select

        return select(self.table, ids, gm_notes=gm_notes, asker=self.viewer)

    def seed(self) -> int:
        """For an action that chooses at random."""
        return self.rng.getrandbits(48)

    def send(self, request: Request[Out], near: QWidget, then: Callable[[Out], object] | None = None) -> None:
        """One undo step. A refusal stands beside `near`; once it has gone through, `then` gets its result."""

        def commit(allow: str | None) -> Out:
            try:
                return sending.send(self.table, request, allow=allow)
            except NotPossible:
                if not self.viewer.is_gm:  # Raises the same refusal, under the names that players know.
                    sending.preview(self.table, request, self.viewer)
                raise

        if self.is_held_up(request, near, lambda: self.send(request, near, then)):
            return
        if self.rolling and self.rolling.complete and self.rolling.thrown:
            from skybuilder.app.kept import must_apply_before

            if must_apply_before(request, self.rolling) and self.can(request):
                self.apply_wanted.emit()
        self.attempt(commit, near, then)

    def attempt(
        self, commit: Callable[[str | None], Out], near: QWidget, then: Callable[[Out], object] | None
    ) -> None:
        """As `send`, for a `commit` that takes the GM's reason for allowing it, if there is one."""

        def attempt(allow: str | None) -> None:
            try:
                result = commit(allow)
            except SkybuilderError as error:
                self.changed.emit()  # Fields go back to what is true.
                self.refuse(near, str(error), attempt if isinstance(error, Refused) else None)
            else:
                if then:
                    then(result)

        attempt(None)

    def can(self, request: Request[Any]) -> bool:
        """Whether it would go through with no waiver."""
        return not sending.refusal(self.table, request)

    def roll(self, roll: Roll, target: str = "") -> None:
        """Plans it in the dice tray, against the record with the id `target` if it takes them."""
        self.roll_wanted.emit(roll)
        if target and self.rolling and target not in self.rolling.targets:
            self.move_wanted.emit(lambda rolling: rolling.aim_at(target))

    def roll_each(self, rolls: list[Roll]) -> None:
        """Those that follow from an action, such as a fall from a move."""
        if rolls:
            self.rolls_wanted.emit(rolls)

    def target(self, record_id: str) -> bool:
        """A click on someone. It answers the roll in the tray, or else plans the attack that is ready.

        Returns whether it did either.
        """
        if self.rolling and self.rolling.takes(record_id):
            self.move_wanted.emit(lambda rolling: rolling.aim_at(record_id))
        elif roll := self._attack_on(record_id):
            self.roll(roll, record_id)
        else:
            return False
        return True

    def aim(self, record_id: str) -> Aim | None:
        """What `target` would come to, for pointing at someone. It runs the roll, so ask once for each."""
        from skybuilder.play.deeds import aim

        if (rolling := self.rolling) and (rolling.takes(record_id) or record_id in rolling.targets):
            return aim(self.table, self.viewer, rolling.roll, record_id, rolling.answers)
        roll = self._attack_on(record_id)
        return aim(self.table, self.viewer, roll, record_id) if roll else None

    def _attack_on(self, record_id: str) -> Roll | None:
        from skybuilder.play.deeds import ready_attack
        from skybuilder.play.rolling import Rolling

        roll = ready_attack(self.table, self.viewer)
        if roll is None or roll.by == record_id:
            return None
        rolling = Rolling(self.table, roll, viewer=self.viewer)
        return roll if rolling.takes(record_id) or rolling.impossible else None  # The tray tells why.

    def choose_space(self, at: Space) -> bool:
        """A click on the map, for the roll in the tray. Returns whether that asks for a space."""
        is_asked = bool(self.rolling and self.rolling.space_asked)
        if is_asked:
            self.move_wanted.emit(lambda rolling: rolling.choose_space(at))
        return is_asked

    def refuse(
        self,
        near: QWidget,
        reason: str,
        allow: Callable[[str], object] | None = None,
        *,
        ask_why: bool = False,
    ) -> None:
        self.dismiss()
        self._refusal = FloatingRefusal(near if isValid(near) else self.screen, reason, allow)
        if ask_why:
            self._refusal.ask_why()

    def offer_instead(self, text: str, run: Callable[[], object]) -> None:
        """Adds a button to the refusal that is in view."""
        if self._refusal and isValid(self._refusal):
            self._refusal.offer_instead(text, run)

    def dismiss(self) -> None:
        if self._refusal and isValid(self._refusal):
            self._refusal.hide()
            self._refusal.deleteLater()
        self._refusal = None

    def say(self, text: str, action: tuple[str, Callable[[], object]] | None = None) -> None:
        Toast(self.screen, text, action)

    def _changed(self) -> None:
        self._view = None
        if self.is_players_move:
            from skybuilder_ui.widgets.undisturbed import undisturbed

            with undisturbed():
                self.changed.emit()
        else:
            self.dismiss()
            self.changed.emit()


AnyDesk = Desk[Any, Any, Any]
D = TypeVar("D", bound=AnyDesk, default=AnyDesk, covariant=True)  # A game's screens name their own.
