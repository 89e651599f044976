"""How tall the dice tray is, and what of a long roll stays in view."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import (
    QLayout,
    QWidget,
)

from skybuilder.play.rolling import Rolling
from skybuilder.play.steps import Throw, Verdict
from skybuilder_ui.play.step_views import verdict_view
from skybuilder_ui.play.tray_steps import TraySteps
from skybuilder_ui.soon import soon
from skybuilder_ui.text_size import px
from skybuilder_ui.widgets.layout import scrolling
from skybuilder_ui.widgets.rows import Rows

_MOST_PINNED = 4


class TrayScroll(QObject):
    """The tray lays out `area`, and `pinned` under it."""

    fitted = Signal()

    def __init__(
        self, tray: QWidget, body: QLayout, steps: TraySteps, rolling: Callable[[], Rolling | None]
    ) -> None:
        super().__init__(tray)
        self._tray, self._steps, self._rolling = tray, steps, rolling
        self.area = scrolling(body)
        self.area.setMinimumHeight(1)  # Qt's own minimum would squeeze the foot under a short body.
        self.pinned: Rows[Verdict] = Rows(verdict_view, gap=1)
        self.is_following = False  # Whether the newest step stays in view as the tray grows.
        bar = self.area.verticalScrollBar()
        bar.rangeChanged.connect(self.follow)
        bar.valueChanged.connect(self._pin)
        bar.actionTriggered.connect(self._stop_following)

    def fit(self, ends: Sequence[QLayout], least: int) -> None:
        """As tall as the roll needs; the journal has the rest of the rail."""
        body = self.area.widget()
        wraps = body.hasHeightForWidth()
        inside = body.heightForWidth(self._tray.width() - 2) if wraps else body.sizeHint().height()
        around = sum(
            part.totalHeightForWidth(self._tray.width() - 2)
            if part.hasHeightForWidth()
            else part.sizeHint().height()
            for part in ends
        )
        self._tray.setMaximumHeight(max(around + inside + 2, least))
        self.fitted.emit()
        self._pin()

    def follow(self) -> None:
        bar = self.area.verticalScrollBar()
        if bar.maximum() and self._tray.height() == self._tray.maximumHeight():
            # Lines wrap sooner beside the scroll bar, so the rail's spare room is asked for.
            self._tray.setMaximumHeight(self._tray.height() + bar.maximum())
            self.fitted.emit()
        if self.is_following:
            bar.setValue(bar.maximum())
        soon(self, self._pin)

    def _stop_following(self) -> None:
        self.is_following = False

    def _pin(self) -> None:
        """What came of the last throw stands over Apply while it is scrolled out of sight."""
        if not (rolling := self._rolling()):
            return
        steps, window = rolling.steps, self.area.viewport()
        thrown = (i for i, step in enumerate(steps) if isinstance(step, Throw) and None not in step.faces)
        latest = list(zip(steps, self._steps.rows.widgets, strict=False))[max(thrown, default=0) :]
        results = [(step, view) for step, view in latest if isinstance(step, Verdict) and step.text]
        hidden = self.area.verticalScrollBar().maximum() and any(
            not 0 <= view.mapTo(window, QPoint()).y() <= window.height() - px(18) for _, view in results
        )
        shown = dict.fromkeys(replace(step, detail="") for step, _ in results[:_MOST_PINNED] if hidden)
        self.pinned.show_all(shown)
        self.pinned.setVisible(bool(shown))
