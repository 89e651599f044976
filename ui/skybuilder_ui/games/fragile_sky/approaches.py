"""The five approaches, as cards that roll, over the actions that anyone can take."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from skybuilder.games.fragile_sky.actions.fighters import stances
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.grapples import held_by
from skybuilder.games.fragile_sky.model import Fighter, Stance
from skybuilder.games.fragile_sky.wording import APPROACH_ICONS, USES
from skybuilder.play.script import Roll
from skybuilder_ui.games.fragile_sky.desk import FighterView, Who
from skybuilder_ui.games.fragile_sky.launch import check
from skybuilder_ui.games.fragile_sky.moves import (
    Move,
    Release,
    common_moves,
    move_button,
    release_button,
    stance_switch,
    unbracing,
)
from skybuilder_ui.theme import colors, corner_radii
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.layout import Item, boxed, column, grid, row, tall_when_narrow
from skybuilder_ui.widgets.marks import paint_focus
from skybuilder_ui.widgets.text import IconLabel, Label


class ApproachCard(Button):
    """A click anywhere on it plans a check."""

    def __init__(self, view: FighterView[Who], approach: Approach, *items: Item) -> None:
        help = f"{USES[approach]}. Click to roll."
        super().__init__(
            "", lambda: view.desk.roll(self._roll()), "plain", name=f"Roll {approach.label}", help=help
        )
        dice = view.label(lambda fighter: f"{fighter.score(approach)}D", "accent")
        head = row((IconLabel(approach.label, APPROACH_ICONS[approach], "panel"), 1), dice, gap=2)
        self._body = column(head, *items, None, gap=3, margin=(12, 9))
        self.setLayout(self._body)
        self._desk, self.rolling = view.desk, False
        self._roll: Callable[[], Roll] = lambda: check(view.record_id, approach)
        view.desk.tray_changed.connect(self._light)
        view.bind(self, lambda _: self._light())
        self.setProperty("topic", "checks")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        tall_when_narrow(self, QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def _light(self) -> None:
        roll = self._desk.in_tray
        rolling = roll is not None and roll.request == self._roll().request
        if rolling != self.rolling:
            self.rolling = rolling
            self.update()

    def sizeHint(self) -> QSize:
        return self._body.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, lit = colors(), self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(c.accent if lit or self.rolling else c.line), 1 + self.rolling))
            painter.setBrush(QColor(c.tint if lit else c.card))
            inset = painter.pen().widthF() / 2
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), *corner_radii()
            )
            if self.hasFocus():
                paint_focus(painter, QRectF(self.rect()).adjusted(3, 3, -3, -3), corner_radii(7)[0])


def _actions(view: FighterView[Who]) -> QWidget:
    def offered(fighter: Fighter) -> list[Move | Stance | Release]:
        if fighter.helpless:
            return []
        holding = [Release.HOLD] if held_by(view.desk.campaign, fighter.id) else []
        return [*common_moves(fighter), *stances(fighter), *unbracing(fighter), *holding]

    def button(action: Move | Stance | Release) -> QWidget:
        if isinstance(action, Release):
            return release_button(view, action, "quiet")
        return (
            stance_switch(view, action, icon=True)
            if isinstance(action, Stance)
            else move_button(view, action, "quiet", icon=True)
        )

    actions = view.rows(offered, button, wrap=True, gap=2)
    actions.setProperty("topic", "attacks")
    return actions


def approach_panel(view: FighterView[Who], card: Callable[[Approach], ApproachCard]) -> QWidget:
    cards = grid(map(card, Approach), len(Approach), gap=10)
    title = view.only_if(Label("Actions", "caps"), lambda fighter: not fighter.helpless)
    return boxed(column(cards, row(title, (_actions(view), 1), margin=(13, 0)), gap=8))
