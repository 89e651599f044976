"""The dice tray: a roll's questions, odds, dice and consequences."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import Signal
from PySide6.QtGui import QEnterEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QSizePolicy,
    QWidget,
)

from skybuilder.basics.calls import Shown
from skybuilder.model.facts import Changes
from skybuilder.play import offers
from skybuilder.play.rolling import Rolling
from skybuilder.play.script import Answers, Roll
from skybuilder.play.steps import Answer, Verdict
from skybuilder_ui.play.odds_view import has_more_odds
from skybuilder_ui.play.roll_offers import roll_label
from skybuilder_ui.play.tray_scroll import TrayScroll
from skybuilder_ui.play.tray_steps import TraySteps
from skybuilder_ui.play.tray_throw import TrayThrow
from skybuilder_ui.soon import soon
from skybuilder_ui.text_size import px
from skybuilder_ui.views.changes import before_and_after
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.announcing import announce
from skybuilder_ui.widgets.buttons import Button, TextLink
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.dialog import ClickShield, enter_typing
from skybuilder_ui.widgets.fields import LineField
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label, set_role

_LONGEST_PURPOSE = 200
_FILLED_ROOM = 500  # The height that it takes between other panels, if there is that much.


@dataclass
class Applied:
    verdicts: list[Verdict] = field(default_factory=list)
    follow_ups: list[Roll] = field(default_factory=list)
    chosen: Roll | None = None  # The follow-up to go straight on to.


class Tray(QWidget):
    """Hidden while there is no roll."""

    fitted = Signal()
    left = Signal(object, bool)  # An unfinished `Rolling`, and whether the user closed it.
    closed = Signal(object)  # An `Applied`, which is empty if the roll was put away.

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self.desk = desk
        self.rolling: Rolling | None = None
        self._seen: object = None
        self._title, self._who = Label(role="heading", wrap=True), Label(role="small")
        self._steps = TraySteps(self, self._answer)
        self._steps.entered.connect(self._take_focus)
        self._steps.grown.connect(self.fit_soon)
        self._steps.earlier_wanted.connect(self._show_earlier)
        self._steps.later_wanted.connect(self._show)
        self._fault = Label(role="danger", wrap=True)
        self._unused = Label(role="muted", wrap=True)
        self._changes: Rows[Changes] = Rows(lambda changes: before_and_after(changes, tracks=False), gap=4)
        self._next: Rows[str] = Rows(self._follow_up, gap=0)
        self._main = Button("Roll", self._go_on, "primary")
        self._awaited = Label(role="accent", wrap=True)
        self._quick = Button("Roll and apply", self._roll_and_apply, "primary", icon="dices")
        for button in (self._quick, self._main):
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._fills_room = False  # Its buttons then stand in one place, and real dice are asked for.
        self._dice = dice = TrayThrow(self, self._typed)
        dice.turned.connect(self._show)
        self._shows_more = False  # Rare options and the spread, which stay open from roll to roll.
        self._more = Button("More options", self._turn_more, "quiet")
        body = (
            row(self._steps.earlier, None),
            self._steps.rows,
            row(self._steps.later, None),
            dice.spread,
            self._unused,
            self._fault,
            self._changes,
        )
        inside = column(*body, None, gap=5, margin=(11, 2))
        self._scroll = TrayScroll(self, inside, self._steps, lambda: self.rolling)
        self._scroll.fitted.connect(self.fitted)
        close = Button("×", lambda: self.put_away(by_user=True), "quiet", name="Close the roll")
        self._ask_purpose = Button("", self._open_purpose, "quiet", icon="message-square-text")
        self._ask_purpose.rename("What for?", "Say what this roll is for. It goes in the journal.")
        self._ask_purpose.setFixedWidth(px(26))
        self._purpose = LineField("What the roll is for", "What for?")
        self._purpose.setMaxLength(_LONGEST_PURPOSE)
        self._purpose.edited.connect(self._set_purpose)
        self._purpose.returnPressed.connect(self._take_focus)
        self._top = row((self._who, 1), self._ask_purpose, self._more, close, gap=0)
        self._head = head = column(self._top, self._title, self._purpose, gap=0, margin=(11, 4))
        self._buttons = buttons = row((self._quick, 100), (self._main, 1), dice.yours, gap=5)
        buttons.addStretch(0)  # With the buttons hidden, Qt would measure the foot as if it had no width.
        pinned = (self._scroll.pinned, self._next, self._awaited, dice.chance, buttons, dice.real)
        foot = column(*pinned, gap=4, margin=(11, 6))
        self._ends = (head, foot)
        card = frame("card", column(head, (self._scroll.area, 1), foot, gap=0))
        self.setLayout(column(card))
        desk.move_wanted.connect(self._move)
        desk.players_move_wanted.connect(self._players_move)
        desk.apply_wanted.connect(self._apply)
        self.hide()

    def start(self, roll: Roll, answers: Answers | None = None) -> None:
        """With `answers`, it takes up the choices and dice of a roll that was begun before."""
        if self.rolling and not answers and self.rolling.join(roll):
            self._show()
            return
        self._set_aside()
        self._steps.begin_roll()
        self._scroll.is_following = bool(answers and answers.faces)
        self.rolling = Rolling(self.desk.table, roll, answers, viewer=self.desk.viewer)
        self.setProperty("topic", roll.topic)
        self._show_purpose()
        self.show()
        self._show()
        self._scroll.area.verticalScrollBar().setValue(0)
        self._take_focus()

    def fill_room(self, fills: bool) -> None:
        """Between other panels it takes the same room for any usual roll, so that its buttons stay put."""
        if fills != self._fills_room:  # The title then shares the first line, to save one.
            self._fills_room = fills
            for layout in (self._top, self._head):
                layout.removeWidget(self._title)
                layout.removeWidget(self._who)
            self._top.insertWidget(0, self._title if fills else self._who, 1)
            self._head.insertWidget(1, self._who if fills else self._title)
            # Beside the title, it would make that wrap.
            (self._top if fills else self._buttons).removeWidget(self._ask_purpose)
            (self._buttons if fills else self._top).insertWidget(3 if fills else 1, self._ask_purpose)
            self._more.show_icon("sliders-horizontal" if fills else "")
            self._quick.show_icon("" if fills else "dices")
            self._seen = None
            self.refresh()

    def follow_the_veil(self) -> None:
        assert self.rolling is not None
        self.rolling.viewer = self.desk.viewer
        self._show_purpose()
        self._advance(Rolling.run)

    def _show_purpose(self) -> None:
        assert self.rolling is not None
        self._purpose.setText(self.rolling.purpose_for(self.desk.viewer))
        self._purpose.setVisible(bool(self._purpose.text()))

    def _open_purpose(self) -> None:
        self._purpose.show()
        self._purpose.setFocus()
        self.fit_soon()

    def _set_purpose(self, text: str) -> None:
        if self.rolling:
            self.rolling.answers.purpose = text
            self.desk.roll_moved.emit()

    def enterEvent(self, event: QEnterEvent) -> None:
        """A number that is being typed on a sheet counts in the odds before Roll is reached."""
        if not self.isAncestorOf(QApplication.focusWidget() or self):
            enter_typing()

    def _take_focus(self) -> None:
        """It goes to a text that is needed, and otherwise to the button."""
        awaited = self.rolling and self.rolling.awaited
        if self.rolling and awaited and awaited.kind == "text":
            self._steps.rows.widgets[self.rolling.steps.index(awaited)].setFocus()
        else:
            (self._main if self._main.isEnabled() and not awaited else self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What is typed on a button is real dice, which the app's own must not replace."""
        if event.text().isalnum() and self.rolling and self.rolling.waiting_throw:
            self._dice.want_real(True)
            self._dice.begin_typing(event.text())
        else:
            super().keyPressEvent(event)

    def put_away(self, *, by_user: bool = False) -> None:
        if self.rolling:
            self._set_aside(by_user)
            self._close(Applied())

    def refresh(self) -> None:
        """The roll follows the campaign: harm marked meanwhile counts."""
        if self.rolling and self._seen is not self.desk.view:
            was = _as_shown(self.rolling) if self.desk.is_players_move else None
            self.rolling.run()
            if was and was == _as_shown(self.rolling):
                self._seen = self.desk.view
                return
            self._show()
            if was and self.underMouse():
                ClickShield(self.window())  # A click that was on its way is for the roll as it was.

    def _set_aside(self, by_user: bool = False) -> None:
        rolling, self.rolling = self.rolling, None
        if rolling:
            rolling.set_aside()
            if rolling.is_unfinished:
                self.left.emit(rolling, by_user)
            elif self.desk.room and not rolling.answers.faces:
                self.desk.room.put_back(rolling.roll)

    def _close(self, applied: Applied) -> None:
        self.rolling = self.desk.rolling = None
        self.desk.roll_moved.emit()
        self.desk.dismiss()
        self.parentWidget().setFocus()  # Left to Qt, it would go to the top of the sheet, and scroll there.
        self.hide()
        self.closed.emit(applied)

    def _show(self) -> None:
        rolling, campaign = self.rolling, self.desk.campaign
        assert rolling is not None
        self._seen = self.desk.view
        self.desk.dismiss()  # What the GM would allow is the roll as it was.
        who = campaign.find(rolling.roll.by)
        running = campaign.board.running
        is_plain = self._fills_room and running and rolling.roll.by in ("", running.in_focus)
        self._who.say("" if is_plain else who.title if who else "The table")
        self._title.setText(rolling.roll.title)
        self._steps.show_steps(rolling, self._shows_more)
        self._show_more(rolling)
        self._dice.show_throw(
            rolling, self._steps.number, in_full=self._shows_more, is_tight=self._fills_room
        )
        self._unused.say(rolling.unused_note)
        awaited = rolling.awaited
        self._fault.say("" if awaited else rolling.fault)
        self._awaited.say(rolling.awaited_note)
        if awaited and self._main.hasFocus():
            self.setFocus()  # Left to Qt, it would go to the journal's note.
        self._main.setVisible(not awaited)
        self._ask_purpose.setVisible(not (awaited and self._fills_room))
        self._changes.show_all(rolling.changes)
        self._next.show_all(self._follow_ups() if rolling.complete else ())
        self._main.setText("Roll" if not rolling.complete else "Apply" if rolling.has_effect else "Done")
        self._main.setEnabled(rolling.complete or rolling.waiting_throw is not None)
        is_quick = rolling.waiting_throw is not None and not rolling.thrown
        self._quick.setVisible(is_quick)
        set_role(self._main, "normal" if is_quick else "primary")
        for rows in (self._next, self._dice.chance, self._dice.spread, self._dice.real, self._changes):
            rows.setVisible(bool(rows.widgets))
        self.fit_soon()
        self.desk.rolling = rolling
        self.desk.roll_moved.emit()

    def _move(self, move: Callable[[Rolling], object]) -> None:
        """An answer that was given elsewhere, such as on the map."""
        if self.rolling:
            self._steps.fold_targets(self.rolling)
            self._advance(move)
            self._take_focus()

    def _players_move(self, move: Callable[[Rolling], object]) -> None:
        if self.rolling:
            self._advance(move)
            if self.underMouse():
                ClickShield(self.window())  # A click that was on its way to Roll must not apply it.

    def _show_more(self, rolling: Rolling) -> None:
        has_rare, waiting = self._steps.has_rare(rolling), rolling.waiting_throw
        has_spread = bool(waiting and has_more_odds(waiting.forecast))
        what = "options" if has_rare else "odds"
        words = f"Fewer {what}" if self._shows_more else f"More {what}"
        self._more.setText("" if self._fills_room else words)
        self._more.rename(words)
        self._more.setVisible(has_rare or has_spread)

    def _turn_more(self) -> None:
        self._shows_more, self._scroll.is_following = not self._shows_more, False
        self._show()

    def _show_earlier(self) -> None:
        self._scroll.is_following = False
        self.setFocus()
        self._show()

    def fit_soon(self) -> None:
        soon(self, self._fit)

    def _fit(self) -> None:
        self._scroll.fit(self._ends, px(_FILLED_ROOM) * self._fills_room)

    def _follow_ups(self) -> dict[str, Roll]:
        assert self.rolling is not None
        desk, by = self.desk, self.rolling.roll.by
        offered = (
            each for each in self.rolling.follow_ups if offers.is_offered(desk.table, desk.viewer, each)
        )
        return {roll_label(desk, roll, by): roll for roll in offered}

    def _follow_up(self, label: str) -> QWidget:
        return TextLink(f"Apply, then {label}", lambda: self._apply(label), "accent")

    def _answer(self, key: str, value: Answer) -> None:
        if self.rolling:
            focus = QApplication.focusWidget()
            typing = isinstance(focus, QLineEdit | QAbstractSpinBox)
            clicked = not typing and not isinstance(focus, QAbstractButton | QComboBox)
            self._advance(lambda rolling: rolling.answer(key, value))
            awaited = self.rolling.awaited
            if awaited and awaited.kind == "text" and not typing:
                self._take_focus()
            elif clicked and not awaited:
                self._take_focus()  # So that Enter rolls, or applies.

    def _typed(self, faces: dict[int, Shown]) -> None:
        def throw(rolling: Rolling) -> None:
            waiting = rolling.waiting_throw
            assert waiting is not None
            place = len(rolling.steps) - 1
            rolling.throw(waiting, faces, self.desk.rng)
            announce(self, rolling.result_from(place))

        self._advance(throw)
        self._take_focus()

    def _advance(self, move: Callable[[Rolling], object]) -> None:
        """New steps come into view."""
        assert self.rolling is not None
        before, bar = (self.rolling.thrown, len(self.rolling.steps)), self._scroll.area.verticalScrollBar()
        at_the_end = bar.value() == bar.maximum()
        move(self.rolling)
        self._scroll.is_following = self.rolling.thrown and (
            at_the_end or before != (True, len(self.rolling.steps))
        )
        self._scroll.is_following |= self.rolling.awaited is not None and len(self.rolling.steps) > before[1]
        self._show()
        self._scroll.follow()

    def _go_on(self) -> None:
        enter_typing()
        if self.rolling and self.rolling.complete:
            self._apply()
        elif self._throw():
            ClickShield(self.window())  # The second half of a double click would apply it unseen.

    def _throw(self) -> bool:
        waiting = self.rolling and self.rolling.waiting_throw
        if not waiting:
            return False
        typed = self._dice.read()
        if typed is not None:
            self._typed(typed)
        return typed is not None

    def _roll_and_apply(self) -> None:
        """It stops short wherever the player has something to decide, such as spending a spark."""
        enter_typing()
        while self._throw() and self.rolling and not self.rolling.has_offer:
            self._advance(Rolling.take_free_offers)
            if self.rolling.complete and not self.rolling.has_offer:
                self._apply()
        ClickShield(self.window())

    def _apply(self, then: str = "") -> None:
        rolling = self.rolling
        assert rolling is not None
        # Noted now: once it is committed, the script runs on a campaign that has moved on.
        verdicts = [step for step in rolling.steps if isinstance(step, Verdict) and step.text]
        follow_ups, chosen = offers.follow_ups(rolling), self._follow_ups().get(then)
        applied = Applied(verdicts, follow_ups, chosen and follow_ups[rolling.follow_ups.index(chosen)])
        self.desk.attempt(rolling.apply, self._main, lambda _: self._close(applied))


def _as_shown(rolling: Rolling) -> tuple[object, ...]:
    return (
        rolling.steps,
        rolling.changes,
        rolling.fault,
        rolling.shaded,
        [f.title for f in rolling.follow_ups],
    )
