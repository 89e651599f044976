"""What the forecasts of a fight and of a scene share: the card, and working between the window's events."""

from collections.abc import Generator, Sequence
from time import perf_counter
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from skybuilder.basics.errors import SkybuilderError
from skybuilder_ui.forecast.charts import Risk, RiskChart
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button, MenuItems
from skybuilder_ui.widgets.layout import Item, boxed, column, fill, scrolling
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.secret_mark import secret_card
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import Label, hint

Question = TypeVar("Question")
Answer = TypeVar("Answer")

_SLICE_SECONDS = 0.001  # The longest that a click waits, but for the step in hand.
_REST_MS = 30  # After a change, so that the window is painted first.
_MOST_FACES = 8
_SIDES = 30  # The card's margins and edges.


class ForecastPanel(QWidget, Generic[Question, Answer]):
    """It works only while it is in view, and reads the campaign only then. See `JobBar` for why no thread.

    `refresh` costs a click nothing: whether the change matters is found out a moment later.
    """

    def __init__(self, desk: AnyDesk, *, in_rail: bool) -> None:
        super().__init__()
        self.desk, self.encounter_id = desk, ""
        self.question: Question | None = None
        self.answer: Answer | None = None  # The best so far, to that question.
        self._work: Generator[Answer | None, None, None] | None = None
        self._in_rail, self._is_folded = in_rail, False
        self._rest, self._slices = QTimer(self), QTimer(self)
        self._rest.setSingleShot(True)
        self._rest.timeout.connect(self._look)
        self._slices.timeout.connect(self._go_on)
        self._status = hint()
        self._faces: Rows[Risk] = Rows(RiskChart, gap=3, reuse=RiskChart.set_value)
        self._others = hint()
        self.risks = boxed(column(self._faces, self._others, gap=3))
        self._upper, self._lower = column(gap=4), column(gap=4)
        self._figures = boxed(self._upper)
        inside = column(self._figures, self._lower, None, gap=6)
        inside.setContentsMargins(0, 0, 3, 0)  # Clear of the scroll bar.
        self._scroll = scrolling(inside)
        self._scroll.setMinimumHeight(1)
        self._scroll.widget().installEventFilter(self)
        self.foot = column()
        self._body = boxed(column(self._status, (self._scroll, 1), self.foot, gap=4))
        self._fold = Button("", self._turn, "quiet", name="Fold the forecast", icon="chevron-up")
        self._card = secret_card("Forecast", self._body, corner=(self._fold,))
        self._fold.setVisible(in_rail)
        self._card.body.setSpacing(0)
        self.setLayout(column(self._card))
        desk.veil_changed.connect(self._forget)
        desk.tray_changed.connect(self.refresh)

    def lay_out(self, figures: Sequence[Item], lower: Sequence[Item]) -> None:
        """The `figures` are in view only while there is an answer."""
        fill(self._upper, *figures)
        fill(self._lower, *lower)
        self._figures.hide()

    def ask(self) -> Question:
        """From the campaign as it stands. It may show what needs no answer."""
        raise NotImplementedError

    def is_same(self, old: Question, new: Question) -> bool:
        raise NotImplementedError

    def work(self, question: Question) -> Generator[Answer | None, None, None]:
        """Yields None at each pause, and now and then a better answer. It may raise `NotPossible`."""
        raise NotImplementedError

    def draw(self, answer: Answer) -> str:
        """Shows it, and returns a line on what kind of figures they are."""
        raise NotImplementedError

    def commands(self) -> MenuItems:
        return []

    @property
    def is_busy(self) -> bool:
        return self._rest.isActive() or self._slices.isActive()

    def show_encounter(self, encounter_id: str) -> None:
        if encounter_id != self.encounter_id:
            self.encounter_id = encounter_id
            self._forget()
        self.refresh()

    def refresh(self) -> None:
        """A roll in the tray needs the room, so it folds the card for as long as it is there."""
        gives_way = self._in_rail and self.desk.in_tray is not None
        is_open = self.desk.viewer.is_gm and not (self._is_folded or gives_way)
        set_shown(self._body, is_open)
        self._fold.setEnabled(not gives_way)
        self._slices.stop()
        if not (is_open and self.isVisible()):
            self._rest.stop()
        elif not self._rest.isActive():
            self._rest.start(_REST_MS)

    def show_risks(self, risks: Sequence[Risk]) -> None:
        """Of a crowd, those who are most at risk."""
        others = max(0, len(risks) - _MOST_FACES)
        self._faces.show_all(sorted(risks, key=lambda risk: -risk.chance)[:_MOST_FACES] if others else risks)
        self._others.say(f"And {others} more, at no greater risk." if others else "")

    def sizeHint(self) -> QSize:
        """As tall as all that it says. With less room, it scrolls."""
        size = super().sizeHint()
        if self._body.isHidden():
            return size
        inside = self._scroll.widget().heightForWidth(self.width() - _SIDES)
        around = self._card.heightForWidth(self.width()) - self._scroll.sizeHint().height()
        return QSize(self.minimumSizeHint().width(), around + inside + 2)

    def hasHeightForWidth(self) -> bool:
        return False

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return False

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._rest.stop()
        self._slices.stop()

    def _turn(self) -> None:
        self._is_folded = not self._is_folded
        self._fold.rename("Unfold the forecast" if self._is_folded else "Fold the forecast", "")
        self._fold.show_icon("chevron-down" if self._is_folded else "chevron-up")
        self.refresh()

    def _forget(self) -> None:
        self.question = self.answer = self._work = None
        self._figures.hide()
        self._status.say("Working it out…")
        self.refresh()

    def _look(self) -> None:
        if all(each.id != self.encounter_id for each in self.desk.campaign.board.encounters):
            return
        old, self.question = self.question, self.ask()
        if old is None or not self.is_same(old, self.question):
            self.answer, self._work = None, self.work(self.question)
            self._status.say("Working it out…")
        elif self.answer is not None:
            self.draw(self.answer)  # A name or a face may have changed.
        if self._work:
            self._slices.start(0)

    def _go_on(self) -> None:
        work, self._work, until = self._work, None, perf_counter() + _SLICE_SECONDS
        self._slices.stop()  # Whatever is raised, it does not run into a dead generator.
        try:
            for answer in work or ():
                if answer is not None:
                    self.answer = answer
                    self._status.say(self.draw(answer))
                    self._figures.show()
                if perf_counter() >= until:
                    self._work = work
                    self._slices.start(0)
                    return
        except SkybuilderError as error:
            self._figures.hide()
            self._status.say(str(error))


class SmallPrint(Label):
    """Tab stops on it, which scrolls it into view."""

    def __init__(self) -> None:
        super().__init__(role="small", wrap=True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByKeyboard)

    def set_value(self, sentences: Sequence[str]) -> None:
        self.setAccessibleName(text := " ".join(sentences))
        self.say(text)


def caption(text: str = "") -> Label:
    """Over a part of the panel."""
    label = Label(text, "caps")
    label.setContentsMargins(0, 5, 0, 0)
    return label
