"""Small pictures of maps."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from skybuilder.maps.art.palette import Tone
from skybuilder.maps.art.patch import Part
from skybuilder.maps.art.terrain import terrain
from skybuilder.maps.grids import extent
from skybuilder.model.maps import UNIT, Map
from skybuilder_ui.maps.shapes import paint_shapes
from skybuilder_ui.theme import colors
from skybuilder_ui.views.desk import AnyDesk

_MOST_SPACES = 50  # Across. Of a larger map, the middle is shown.


def thumbnail(desk: AnyDesk, plan: Map, size: QSize, part: QRectF | None = None) -> QImage:
    """Filled with that part of the map, in its units, or else with its middle."""
    if part is None:
        width, height = extent(plan)
        wide = min(width, _MOST_SPACES * UNIT, height * size.width() / size.height())
        part = QRectF(0, 0, wide, wide * size.height() / size.width())
        part.moveCenter(QPointF(width / 2, height / 2))
    image, scale = QImage(size, QImage.Format.Format_ARGB32_Premultiplied), size.width() / part.width()
    image.fill(QColor(colors().page))
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(scale, scale)
        painter.translate(-part.topLeft())
        if (at := plan.picture) and (data := desk.view.map_picture(plan)):
            painter.drawImage(QRectF(at.left, at.top, at.width, at.height), QImage.fromData(data))
        spaces = Part.covering(plan.grid, part.left(), part.top(), part.right(), part.bottom())
        tone = Tone.DARK if colors().is_dark else Tone.LIGHT
        paint_shapes(painter, terrain(plan, desk.view.game.info, tone, spaces, grid_lines=False), part)
    return image
