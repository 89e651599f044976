"""The dice tray's list of questions, throws and results, and which of them are folded away."""

from collections.abc import Callable, Iterator
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import (
    QApplication,
    QWidget,
)

from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import TARGET
from skybuilder.play.steps import Answer, Question, Step, Throw
from skybuilder_ui.play.step_views import QuestionView, shape, throw_view, verdict_view
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.rows import Rows

_MOST_IN_A_RUN = 30  # Questions in a row that are built at a time, as for the order of a great crowd.


class TraySteps(QObject):
    """The tray lays out `earlier`, `rows` and `later`."""

    entered = Signal()  # Enter was pressed in a question.
    grown = Signal()  # A question has unfolded its options.
    earlier_wanted = Signal()
    later_wanted = Signal()

    def __init__(self, tray: QWidget, answer: Callable[[str, Answer], None]) -> None:
        super().__init__(tray)
        self._tray, self._answer = tray, answer
        self.rows: Rows[tuple[int, Step | None]] = Rows(self._step_view, gap=4)
        self.earlier = Button("Show earlier steps", self._show_earlier, "link")
        self.later = Button("Show more questions", self._show_later, "link")
        self.number = 0  # Tells one roll's steps from the next one's.
        self._unfolded, self._longest_run = False, _MOST_IN_A_RUN

    def begin_roll(self) -> None:
        self.number += 1
        self._unfolded, self._longest_run = False, _MOST_IN_A_RUN

    def show_steps(self, rolling: Rolling, with_rare: bool) -> None:
        built = list(self._built(rolling))
        self.rows.show_all((self.number, step and shape(step)) for step in built)
        later = (cast(Question, step) for step, kept in zip(rolling.steps, built, strict=True) if not kept)
        self.later.setVisible(any(with_rare or not each.rare for each in later))
        for step, view in zip(built, self.rows.widgets, strict=True):
            if isinstance(step, Question):
                cast(QuestionView, view).show_answer(step.value)
        earlier = self._earlier(rolling)
        folded = earlier if with_rare else earlier | rolling.rare
        for index, view in enumerate(self.rows.widgets):
            if index in folded and view.isAncestorOf(QApplication.focusWidget() or self._tray):
                self._tray.setFocus()
            view.setVisible(index not in folded and view.layout() is not None)
        self.earlier.setVisible(bool(earlier))

    def has_rare(self, rolling: Rolling) -> bool:
        """Apart from those among the earlier steps."""
        return bool(rolling.rare - self._earlier(rolling))

    def fold_targets(self, rolling: Rolling) -> None:
        for step, view in zip(rolling.steps, self.rows.widgets, strict=True):
            if isinstance(view, QuestionView) and cast(Question, step).label == TARGET:
                view.fold_chips()

    def _earlier(self, rolling: Rolling) -> set[int]:
        return set() if self._unfolded else rolling.folded

    def _show_earlier(self) -> None:
        self._unfolded = True
        self.earlier_wanted.emit()

    def _show_later(self) -> None:
        self._longest_run += _MOST_IN_A_RUN
        self.later_wanted.emit()

    def _built(self, rolling: Rolling) -> Iterator[Step | None]:
        """The steps, with None for the far end of a long run of questions, which keep their defaults."""
        run, is_plan = 0, True  # What follows the dice is always built.
        for step in rolling.steps:
            is_plan &= not isinstance(step, Throw)
            run = run + 1 if is_plan and isinstance(step, Question) and not step.is_awaited else 0
            yield step if run <= self._longest_run else None

    def _step_view(self, numbered: tuple[int, Step | None]) -> QWidget:
        if (step := numbered[1]) is None:
            return QWidget()
        if isinstance(step, Question):
            view = QuestionView(step, self._answer)
            view.entered.connect(self.entered)
            view.unfolded.connect(self.grown)
            return view
        return throw_view(step) if isinstance(step, Throw) else verdict_view(step)
