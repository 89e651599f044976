"""Before and after, and the dialog that shows it before anything changes."""

from collections.abc import Callable, Iterable
from typing import Any, Generic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from skybuilder.app import sending
from skybuilder.basics.errors import SkybuilderError
from skybuilder.engine.action import Request
from skybuilder.engine.review import Preview
from skybuilder.model.facts import Changes, Difference
from skybuilder.model.problems import Refused
from skybuilder_ui.views.desk import D
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.marks import Track
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label, hint

_LONGEST_TRACK = 12


def _difference(difference: Difference, tracks: bool) -> QWidget:
    name = Label(difference.label, "muted", wrap=True)
    name.setAlignment(Qt.AlignmentFlag.AlignTop)
    if isinstance(difference.after, int) and not tracks:  # In a narrow column, figures need little of it.
        figures = Label(difference.outcome, "strong")
        figures.setMinimumWidth(figures.sizeHint().width())
        return boxed(row((name, 1), figures))
    name.setFixedWidth(170 if tracks else 84)
    moves = (move.replace(" ", "\u00a0", 1) for move in difference.moves)
    line = row(name, (Label("\n".join(moves) or difference.outcome, "strong", wrap=True), 1))
    before, after, total = difference.before, difference.after, difference.of
    if tracks and 0 < total <= _LONGEST_TRACK and isinstance(before, int) and isinstance(after, int):
        label = difference.label
        line.addWidget(
            Track(f"{label} before", total, min(before, total), size=10, tone="muted", editable=False)
        )
        line.addWidget(Label("→", "muted"))
        line.addWidget(Track(f"{label} after", total, min(after, total), size=10, editable=False))
    return boxed(line)


def before_and_after(changes: Changes, tracks: bool = True) -> QWidget:
    lines = (_difference(difference, tracks) for difference in changes.differences)
    whose = [Label(changes.title, "accent")] if changes.id else []
    return frame("inset", column(*whose, *lines, None, gap=2, margin=(10, 7)))


class SendingDialog(Dialog, Generic[D]):
    """Confirm sends what `request` gives. Where that passes a limit, the GM may allow it."""

    def __init__(
        self, desk: D, title: str, request: Callable[[], Request[Any]], blurb: str, confirm: str, width: int
    ) -> None:
        super().__init__(desk.screen, title, blurb, confirm=confirm, on_confirm=self._commit, width=width)
        self.desk, self._request = desk, request
        self.final_request = request  # An edit has one of its own, which tells of a clash.

    def _commit(self, allow: str | None = None) -> None:
        sending.send(self.desk.table, self.final_request(), allow=allow)

    def refused(self, error: SkybuilderError) -> None:
        def allow(why: str) -> None:
            self.submit(lambda: self._commit(why))

        self.refusal.explain(str(error), allow if isinstance(error, Refused) else None)


class ActionDialog(SendingDialog[D]):
    """Previews a request as the user chooses, and sends it.

    `request` reads the dialog's controls. While it or its rule raises `NotPossible` ("Choose a trait
    first."), that message shows and Confirm is off. Have the controls that it reads `watch`ed.
    With `aside`, the preview stands in a column beside the controls, for a wide dialog.
    """

    UNCHANGED = "No numbers change."

    def __init__(
        self,
        desk: D,
        title: str,
        request: Callable[[], Request[Any]],
        blurb: str = "",
        *,
        confirm: str = "Confirm",
        then: Callable[[], object] | None = None,
        width: int = 640,
        aside: bool = False,
    ) -> None:
        super().__init__(desk, title, request, blurb, confirm, width)
        self.has_aside = aside
        self.preview: Preview[Any, Any, Any] | None = None
        self._changes: Rows[Changes] = Rows(lambda changes: before_and_after(changes, not aside))
        self._waiting = hint()
        self._flags = Label(role="danger", wrap=True)
        panel = boxed(
            column(Label("Before and after", "caps"), self._changes, self._waiting, self._flags, None)
        )
        self.add_last(panel, aside)
        desk.changed.connect(self._follow_players)
        if then:
            self.accepted.connect(then)

    def watch(self, *controls: QWidget) -> None:
        """Each has an `edited` or `picked` signal. Connect your own handlers first."""
        for control in controls:
            signal = getattr(control, "edited", None) or control.picked  # type: ignore[attr-defined]
            signal.connect(lambda _: self.update_preview())

    def open(self) -> None:
        self.update_preview()
        super().open()

    def _follow_players(self) -> None:
        """The GM's reason for allowing it may be half typed."""
        if self.desk.is_players_move and self.isVisible():
            focus, was_asking = self.focusWidget(), self.refusal.is_asking_why
            self.update_preview()
            if was_asking and self.preview and self.preview.breaches:
                self.refusal.ask_why()
            if focus and focus.isVisible():
                focus.setFocus()

    def update_preview(self) -> None:
        self.refusal.hide()
        enforce = True
        try:
            request = self._request()
            self.preview, enforce = (
                sending.preview(self.desk.table, request, self.desk.viewer),
                request.action.enforce,
            )
        except SkybuilderError as error:
            self.preview = None
            self._show((), str(error))
        else:
            self._show(self.preview.changes, "" if self.preview.changes else self.UNCHANGED)
        breaches = self.preview.breaches if self.preview else ()
        self._flags.say("" if enforce else "\n".join(f"Will be flagged: {p.message}" for p in breaches))
        self.confirm.setEnabled(self.preview is not None)
        if breaches and enforce:
            self.refused(Refused(breaches))

    def _show(self, changes: Iterable[Changes], waiting: str) -> None:
        self._changes.show_all(changes)
        self._waiting.say(waiting)
