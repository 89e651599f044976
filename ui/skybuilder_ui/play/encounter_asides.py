"""An encounter's clocks and the GM's notes, which stay in view."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from skybuilder.app.actions.encounters import type_encounter_notes
from skybuilder_ui.play.clocks import Clocks
from skybuilder_ui.text_size import follow_text_size, px
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.fields import TextArea
from skybuilder_ui.widgets.layout import Snug, column, row
from skybuilder_ui.widgets.secret_mark import LOCK
from skybuilder_ui.widgets.text import IconLabel

_CLOCK, _NARROWEST_NOTES = 216, 200  # Their widths.
_ABREAST = 490  # The least width at which the notes stand beside a clock.
_TWO_LINES, _THREE_LINES, _WHILE_TYPING = 40, 58, 150  # The notes' heights.


class _Notes(TextArea):
    """Low until it has the focus."""

    def __init__(self, resting: int) -> None:
        self._resting = resting
        super().__init__("Encounter notes", "The ground, their plan, when they run.")
        self.setProperty("bare", True)
        self.document().setDocumentMargin(1)

    def rest_at(self, height: int) -> None:
        self._resting = height
        self._fit()

    def _fit(self) -> None:
        self.setFixedHeight(px(_WHILE_TYPING if self.hasFocus() else self._resting))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._fit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._fit()


class Asides(CampaignView):
    def __init__(self, desk: AnyDesk, owner: Callable[[], str], *, over_map: bool) -> None:
        """`owner` gives the encounter's id. `over_map`, they are as low as its tool bar until typed in."""
        super().__init__(desk)
        self._clocks = self.embed(Clocks(desk, owner, small=True))
        self._lowest = _TWO_LINES if over_map else _THREE_LINES
        self._notes = _Notes(self._lowest)
        notes = self.sends_text(
            self._notes,
            lambda campaign: campaign.board.encounter(owner()).gm_notes,
            lambda text: type_encounter_notes.request(owner(), text),
        )
        title = column(IconLabel("GM", LOCK, "secret"), None, margin=(0, 3))
        secret = frame("confidential", row(title, (notes, 1), gap=6, margin=(6, 2)))
        secret.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.only_if(secret, lambda _: desk.viewer.is_gm)
        self._holder = Snug(column(self._clocks), 152)
        self.only_if(self._holder, lambda c: any(clock.encounter == owner() for clock in c.board.clocks))
        self._line = row(None, (column(None, secret), 1000), column(None, self._holder), gap=6)
        self.setLayout(self._line)
        self.bind(self._holder, lambda _: self._arrange())
        follow_text_size(self, self._arrange)

    def sizeHint(self) -> QSize:
        return QSize(px(3 * _CLOCK + _NARROWEST_NOTES), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_CLOCK), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Where they are narrow, the clocks stand over the notes, which get a third line."""
        is_narrow, way = self.width() < px(_ABREAST), QBoxLayout.Direction
        self._line.setDirection(way.BottomToTop if is_narrow else way.LeftToRight)
        self._notes.rest_at(_THREE_LINES if is_narrow else self._lowest)
        abreast = self._clocks.side_by_side((self.width() - px(_NARROWEST_NOTES)) // px(_CLOCK))
        self._holder.setFixedWidth(px(_CLOCK) * abreast)
