"""A rectangle of a map as an image: its picture, terrain and fog."""

from itertools import product

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter

from skybuilder.games import INFOS
from skybuilder.maps.art.outlines import outlines
from skybuilder.maps.art.palette import PLAYERS_FOG, Tone
from skybuilder.maps.art.patch import Part
from skybuilder.maps.art.terrain import terrain
from skybuilder.maps.grids import extent
from skybuilder.play.rules import play_rules
from skybuilder.play.scene import Scene
from skybuilder_ui.maps.overlays import faded, pen
from skybuilder_ui.maps.picture_levels import PictureLevels
from skybuilder_ui.maps.shapes import paint_shapes, path_of
from skybuilder_ui.theme import colors


def ground_image(scene: Scene, picture: PictureLevels | None, scale: float, pixels: QRect) -> QImage:
    """Those pixels of the whole map at that scale, counted from its top left corner."""
    plan, c = scene.plan, colors()
    image = QImage(pixels.size(), QImage.Format.Format_RGB32)
    image.fill(QColor(c.chrome))
    area = QRectF(pixels.x() / scale, pixels.y() / scale, pixels.width() / scale, pixels.height() / scale)
    part = Part.covering(plan.grid, area.left(), area.top(), area.right(), area.bottom())
    with QPainter(image) as painter:
        painter.translate(-pixels.x(), -pixels.y())
        painter.scale(scale, scale)
        has_picture = False
        if picture and (at := plan.picture) and not (level := picture.at_least(at.width * scale)).isNull():
            has_picture = True
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setClipRect(QRectF(0, 0, *extent(plan)))
            painter.drawImage(QRectF(at.left, at.top, at.width, at.height), level)
            painter.setClipping(False)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        has_grid = not has_picture or play_rules(scene.game_id).scale is not None
        tone = Tone.DARK if c.is_dark else Tone.LIGHT
        shapes = terrain(
            plan, INFOS[scene.game_id], tone, part, grid_lines=has_grid, over_picture=has_picture
        )
        paint_shapes(painter, shapes, area)
        if plan.fog:
            _paint_fog(painter, scene, part)
    return image


def _paint_fog(painter: QPainter, scene: Scene, part: Part) -> None:
    """The GM sees through it, and it is hatched in the colour of secrets."""
    plan, c = scene.plan, colors()
    columns, rows = (range(each.start - 2, each.stop + 2) for each in part)
    fog = path_of(outlines(plan.grid, set(filter(plan.is_fogged, product(columns, rows)))))
    if not scene.sees_through_fog:
        painter.fillPath(fog, QColor(PLAYERS_FOG[c.is_dark]))
        painter.strokePath(fog, pen(PLAYERS_FOG[c.is_dark], 1))  # Or a picture's own fog leaves a hairline.
        return
    is_deep = c.is_dark or plan.picture is not None  # A picture may be dark in either theme.
    painter.fillPath(fog, faded("#07080c" if is_deep else "#4b4f5c", 0.5 if is_deep else 0.3))
    painter.strokePath(fog, pen(faded(c.secret, 0.6), 1))
    to_pixels = painter.transform()
    painter.resetTransform()
    painter.setBrushOrigin(round(to_pixels.dx()), round(to_pixels.dy()))
    painter.fillPath(to_pixels.map(fog), QBrush(faded(c.secret, 0.16), Qt.BrushStyle.BDiagPattern))
