"""A game's emblem against its own sky."""

from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent
from PySide6.QtSvg import QSvgRenderer

from skybuilder.games import INFOS
from skybuilder_resources import RESOURCES
from skybuilder_ui.games import LOOKS
from skybuilder_ui.text_size import px
from skybuilder_ui.theme import mix, title_font
from skybuilder_ui.widgets.assistive import Drawing

_NIGHT = "#10141f"


@cache
def _emblem(game_id: str) -> bytes:
    drawing = (RESOURCES / "icons" / f"{game_id}.svg").read_text(encoding="utf-8")
    return drawing.replace("currentColor", mix(LOOKS[game_id].dark.accent, "#ffffff", 0.35)).encode()


def paint_sky(painter: QPainter, box: QRectF, outline: QPainterPath, game_id: str, foot: int = 0) -> None:
    """The emblem keeps clear of the `foot` pixels at the bottom."""
    sky = QLinearGradient(box.topLeft(), box.bottomLeft())
    sky.setColorAt(0, QColor(mix(_NIGHT, LOOKS[game_id].light.accent, 0.18)))
    sky.setColorAt(1, QColor(mix(_NIGHT, LOOKS[game_id].light.accent, 0.8)))
    painter.fillPath(outline, sky)
    stars = Random(game_id)
    painter.setPen(Qt.PenStyle.NoPen)
    for _ in range(round(box.width() * box.height() / 700)):
        painter.setBrush(QColor(255, 255, 255, stars.randint(40, 170)))
        place = QPointF(stars.uniform(0.04, 0.96) * box.width(), stars.uniform(0.06, 0.85) * box.height())
        radius = stars.uniform(0.4, 1.1)
        painter.drawEllipse(box.topLeft() + place, radius, radius)
    box = box.adjusted(0, foot / 5, 0, -foot)
    side = min(box.width(), box.height()) * 0.72
    emblem = QRectF(0, 0, side, side)
    emblem.moveCenter(box.center())
    QSvgRenderer(_emblem(game_id)).render(painter, emblem)


class Banner(Drawing):
    """For the top of a card. A `titled` one has the game's name, in its own typeface.

    A `whole` one stands alone, and so is rounded at its foot too.
    """

    def __init__(self, game_id: str, height: int, *, titled: bool = False, whole: bool = False) -> None:
        super().__init__(INFOS[game_id].title if titled else f"Emblem of {INFOS[game_id].title}")
        self._game_id, self._titled, self._whole = game_id, titled, whole
        self.setFixedHeight(height)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, outline = QRectF(self.rect()), QPainterPath()
        outline.addRoundedRect(box.adjusted(0, 0, 0, 0 if self._whole else 12), 8, 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            foot = px(36) if self._titled else 0
            paint_sky(painter, box, outline, self._game_id, foot)
            if self._titled:
                painter.setFont(title_font(19, LOOKS[self._game_id]))
                painter.setPen(QColor("#ffffff"))
                room = box.adjusted(0, box.height() - foot - 6, 0, -4)
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter, INFOS[self._game_id].title)


def paint_emblem(painter: QPainter, box: QRectF, game_id: str) -> None:
    outline = QPainterPath()
    outline.addRoundedRect(box, 8, 8)
    paint_sky(painter, box, outline, game_id)


class Emblem(Banner):
    """A square one, for the side of a card."""

    def __init__(self, game_id: str, side: int) -> None:
        super().__init__(game_id, side)
        self.setFixedWidth(side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_emblem(painter, QRectF(self.rect()), self._game_id)
