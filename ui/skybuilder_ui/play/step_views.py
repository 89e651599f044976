"""The controls for one step of a roll."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QWidget

from skybuilder.basics.calls import Call, Shown
from skybuilder.basics.words import shortened
from skybuilder.play.steps import Answer, Pool, Question, Step, Throw, Verdict, space_of
from skybuilder.play.survey import FROM_THE_MAP
from skybuilder_ui.play.odds_view import plan_view
from skybuilder_ui.text_size import px
from skybuilder_ui.theme import font
from skybuilder_ui.widgets.buttons import Button, Segments, Toggle
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.dice import Die, called
from skybuilder_ui.widgets.fields import Choice, LineField, Stepper, Tick
from skybuilder_ui.widgets.layout import boxed, column, flow, row
from skybuilder_ui.widgets.text import Label, TextRole, hint, tip
from skybuilder_ui.widgets.tick_groups import TickGroups

_MOST_CHIPS = 8
_WIDEST_CHIP, _WIDEST_NAME = 208, 96  # Of their text, in pixels.
_SHORT_LABEL = 50  # One that stands beside a drop-down, in pixels.
_MOST_UNFOLDED = 4  # Chips that stay in view once the awaited one of them is chosen.
_MOODS: dict[str, TextRole] = {"good": "good", "mixed": "accent", "bad": "danger", "plain": "strong"}


def shape(step: Step) -> Step:
    """A question's control outlives its answer, so that typing in it is not cut off."""
    return replace(step, value=None, rare=False) if isinstance(step, Question) else step


class _TickCaption(Label):
    """Wraps, as a tick box's own text cannot."""

    def __init__(self, text: str, tick: Tick) -> None:
        super().__init__(text, wrap=True)
        self._tick = tick

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tick.click()


def _wrap_chips(chips: QWidget) -> None:
    """One that is wider than the tray would be cut at both ends, so it takes two lines."""
    metrics, room = QFontMetrics(font(12)), px(_WIDEST_CHIP)
    buttons: Iterable[QAbstractButton] = chips.findChildren(QAbstractButton)
    for button in buttons:
        whole = button.accessibleName()
        if metrics.horizontalAdvance(whole) > room:
            words = whole.split()
            fit = sum(metrics.horizontalAdvance(" ".join(words[:n])) <= room for n in range(1, len(words)))
            lines = filter(None, (" ".join(words[:fit]), " ".join(words[fit:])))
            text = "\n".join(metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, room) for line in lines)
            QAbstractButton.setText(button, text.replace("&", "&&"))  # A Button's own keeps to one line.
            tip(button, whole)


def _fit_one_line(label: str, options: Iterable[str]) -> bool:
    chips = sum(QFontMetrics(font(12)).horizontalAdvance(text) + px(24) for text in options)
    return QFontMetrics(font()).horizontalAdvance(label) + chips < px(246)


class QuestionView(QWidget):
    entered = Signal()  # Enter, in a line of text.
    unfolded = Signal()

    def __init__(self, question: Question, answer: Callable[[str, Answer], object]) -> None:
        super().__init__()
        self._presets: Segments[str] | None = None
        self._chosen: Button | None = None  # Stands for a long list of chips, once one is chosen.
        self._was_awaited = False
        self._is_space = False
        self._control: Any
        label, options = question.label, dict(question.options)
        self._options = options

        def give(value: Answer) -> None:
            answer(question.key, value)

        caption, note = Label(shortened(label, 70), "muted", wrap=True), Label(question.note, "small")
        if question.kind == "offer":
            self._control = Toggle(label, give, "normal")
            layout = (
                column(self._control, hint(question.note), gap=2)
                if question.note
                else row(self._control, None)
            )
        elif question.kind == "tick":
            self._control = Tick("", name=label)
            layout = row((row(self._control, (_TickCaption(label, self._control), 1), gap=0), 1), note)
        elif question.kind == "ticks":
            self._control = TickGroups(options, question.groups, folded=question.is_folded)
            layout = column(self._control)
        elif question.kind == "text":
            self._control = LineField(label, question.help)
            self._control.returnPressed.connect(self.entered)
            self.setFocusProxy(self._control)
            layout = column(caption, self._control, gap=2)
        elif question.kind == "number":
            self._control = Stepper(label, *question.bounds, only_plans=True)
            layout = column(row((caption, 1), self._control), gap=3)
            if options:
                self._presets = Segments(options, "", f"{label} presets", wrap=True)
                self._presets.picked.connect(lambda key: give(int(key)))
                layout.addWidget(self._presets)
        elif question.kind == "space":
            self._control = Choice(label, options)
            self._control.setPlaceholderText("Click the map, or choose…")
            self._is_space = True
            layout = column(caption, self._control, gap=2)
        elif len(options) <= _MOST_CHIPS:
            self._control = Segments(options, "", label, wrap=True)
            self._control.picked.connect(give)
            _wrap_chips(self._control)
            if _fit_one_line(label, options.values()):
                layout = row(caption, (self._control, 1), gap=3)
                for chip in self._control.findChildren(Toggle):  # So that they fit beside a scroll bar too.
                    chip.setProperty("tight", True)
                caption.setWordWrap(False)
            elif len(options) > _MOST_UNFOLDED:
                self._chosen = Button("", self._unfold, "small", name=f"Change: {label}", icon="chevron-down")
                self._chosen.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
                layout = column(row((caption, 1), self._chosen), self._control, gap=2)
            else:
                layout = column(caption, self._control, gap=2)
        else:
            self._control = Choice(label, options)
            self._control.setPlaceholderText("Choose…")
            is_short = QFontMetrics(font()).horizontalAdvance(label) < px(_SHORT_LABEL)
            caption.setWordWrap(not is_short)
            layout = row(caption, (self._control, 1)) if is_short else column(caption, self._control, gap=2)
        if edited := getattr(self._control, "edited", None):
            edited.connect(give)
        # The map shows a distance itself, so only a source that says more takes a line.
        is_bare = question.source == FROM_THE_MAP
        tip(self, question.help or (question.source if is_bare else ""))
        source = "" if is_bare else question.source
        self.setLayout(column(layout, hint(source), gap=2) if source else layout)

    def show_answer(self, value: Answer | None) -> None:
        self._control.set_value(value)
        if self._is_space and (at := space_of(value)):
            self._control.setPlaceholderText(f"Column {at[0] + 1}, row {at[1] + 1}")
        if self._presets:
            self._presets.set_value(str(value))
        if self._chosen:
            self._was_awaited |= value is None
            folds = self._was_awaited and value is not None
            had_focus = self._control.isAncestorOf(self.window().focusWidget() or self)
            self._chosen.setText(shortened(self._options.get(str(value), ""), 24))
            self._chosen.setVisible(folds)
            if folds and had_focus:
                self._chosen.setFocus()
            self._control.setVisible(not folds)

    def fold_chips(self) -> None:
        """For an answer that was given elsewhere: a long list of chips gives way to the chosen one."""
        self._was_awaited = True

    def _unfold(self) -> None:
        """The chips stay in view from now on."""
        assert self._chosen is not None
        self._was_awaited = False
        self._control.show()
        if self._chosen.hasFocus():
            self._chosen.focusNextChild()
        self._chosen.hide()
        self.unfolded.emit()


def _shown(pool: Pool, shown: Shown) -> QLayout:
    """The dice, or what was called of them."""
    if isinstance(shown, Call):
        return row(called(shown), None)
    lit = pool.lit(shown)
    return flow(*(Die(pool.words.get(face, face), i in lit, 32) for i, face in enumerate(shown)), gap=4)


def throw_view(throw: Throw) -> QWidget:
    """The pool's parts, and the dice that are down."""
    layout = column(frame("rule"), plan_view(throw.forecast, None not in throw.faces), gap=5)
    widest = max(QFontMetrics(font(12)).horizontalAdvance(pool.name) for pool in throw.pools)
    for pool, shown in zip(throw.pools, throw.faces, strict=True):
        if shown and throw.pools[1:]:
            name = Label(pool.name, "small")
            name.setMinimumWidth(min(widest + 4, px(_WIDEST_NAME)))
            name.setMaximumWidth(name.minimumWidth())
            layout.addLayout(row(name, (_shown(pool, shown), 1)))
        elif shown:
            layout.addLayout(_shown(pool, shown))
    return boxed(layout)


def verdict_view(verdict: Verdict) -> QWidget:
    result = [Label(verdict.text, _MOODS[verdict.mood], wrap=True)] if verdict.text else []
    return boxed(column(*result, *([hint(verdict.detail)] if verdict.detail else []), gap=1))
