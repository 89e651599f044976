"""Tokens as they are drawn, with their names and states."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath, QPen

from skybuilder.basics.face import Face
from skybuilder.basics.words import shorter_names
from skybuilder.maps.grids import middle
from skybuilder.model.maps import Grid, Token
from skybuilder.play.scene import Piece
from skybuilder_ui.maps.camera import Camera
from skybuilder_ui.maps.overlays import faded, pen
from skybuilder_ui.text_size import px
from skybuilder_ui.theme import Colors, colors, font
from skybuilder_ui.widgets.icons import paint_icon
from skybuilder_ui.widgets.portrait import face_outline, paint_face

SMALLEST_TOKEN = 12  # Pixels across, however far out the view is.
NAMED_FROM = 15  # Pixels to a space.
_ON_HEXES = {1: 0.88, 2: 1.45, 3: 2.35, 4: 3.0}  # Spaces across, by size.
_RIM = 8  # Around a token's image, for its shadow and ring.


def token_box(camera: Camera, grid: Grid, token: Token) -> QRectF:
    across = token.size - 0.08 if grid is Grid.SQUARES else _ON_HEXES[token.size]
    side, at = max(SMALLEST_TOKEN, round(across * camera.space)), camera.on_screen(middle(grid, token))
    return QRectF(round(at.x() - side / 2), round(at.y() - side / 2), side, side)


def paint_ring(painter: QPainter, box: QRectF, is_foe: bool, color: str, *, dashed: bool = False) -> None:
    """Around a token's box."""
    ring = face_outline(box.adjusted(-5, -5, 5, 5), is_foe)
    painter.strokePath(ring, pen(faded(colors().page, 0.6), 4))
    painter.strokePath(ring, pen(color, 2, (3, 2.5) if dashed else ()))


def paint_token(painter: QPainter, box: QRectF, piece: Piece) -> None:
    ratio = painter.device().devicePixelRatioF()
    image = _token_image(piece.face, round(box.width()), piece.is_down, piece.is_hidden, colors(), ratio)
    painter.drawImage(box.topLeft() - QPointF(_RIM, _RIM), image)


def paint_pieces(
    painter: QPainter, camera: Camera, grid: Grid, pieces: Iterable[Piece], room: QRectF, name_size: int = 0
) -> list[QRectF]:
    """Those within the room. A name that would cover another token or name is shortened, or left out.

    Returns what they cover: each token with its ring, and each tag and name.
    """
    near = room.adjusted(-80, -40, 80, 40)
    boxes = [(each, box) for each in pieces if near.intersects(box := token_box(camera, grid, each.token))]
    for piece, box in sorted(boxes, key=lambda each: each[0].is_acting):
        paint_token(painter, box, piece)
        if piece.is_acting:
            paint_ring(painter, box, piece.face.is_foe, colors().text)
    covered = [box.adjusted(-6, -6, 6, 6) for _, box in boxes]
    if camera.space < NAMED_FROM:
        return covered
    for piece, box in boxes:
        if piece.conditions:
            covered.append(_paint_conditions(painter, box, piece.conditions))
    ratio, size = (
        painter.device().devicePixelRatioF(),
        name_size or px(10 if camera.space < 28 else 11 if camera.space < 56 else 13),
    )
    taken = [box.adjusted(4, 4, -4, -4) for _, box in boxes]
    for piece, box in sorted(boxes, key=lambda each: not each[0].is_acting):
        gap = 5 if piece.is_acting else 0
        for name, is_under in product(shorter_names(piece.label), (True, False)):
            image = _name_image(name, size, piece.is_down or piece.is_hidden, colors().is_dark, ratio)
            plate = QRectF(QPointF(), image.deviceIndependentSize())
            top = box.bottom() + gap if is_under else box.top() - gap - plate.height()
            plate.moveTo(round(box.center().x() - plate.width() / 2), round(top))
            if not any(map(plate.intersects, taken)):
                painter.drawImage(plate.topLeft(), image)
                taken.append(plate.adjusted(3, 3, -3, -3))
                covered.append(plate)
                break
        else:  # Copies of one foe differ in nothing but their number, so the token itself bears that.
            if (number := piece.label.rpartition(" ")[2]).isdigit():
                image = _name_image(number, size, False, colors().is_dark, ratio)
                plate = QRectF(QPointF(), image.deviceIndependentSize())
                plate.moveBottomRight(box.bottomRight() + QPointF(2, 4))
                painter.drawImage(plate.topLeft(), image)
    return covered


def _paint_conditions(painter: QPainter, box: QRectF, names: tuple[str, ...]) -> QRectF:
    """On a tag across the token's top, whose place it returns."""
    image = _tag_image(names, round(box.width()), colors(), painter.device().devicePixelRatioF())
    size = image.deviceIndependentSize()
    corner = QPointF(round(box.center().x() - size.width() / 2), round(box.top() - size.height() / 2))
    painter.drawImage(corner, image)
    return QRectF(corner, size)


@lru_cache(maxsize=128)
def _tag_image(names: tuple[str, ...], side: int, c: Colors, ratio: float) -> QImage:
    """As much of the first name as is little wider than the token, and how many more there are."""
    face, more = font(bold=True), f"+{len(names) - 1}" if names[1:] else ""
    face.setPixelSize(max(9, min(15, round(side * 0.3))))
    metrics, word = QFontMetricsF(face), names[0].strip()[:16]
    cuts = (word, *(f"{word[:length].rstrip()}." for length in range(len(word) - 2, 2, -1)))
    fitting = (each for each in cuts if metrics.horizontalAdvance(each + more) <= side + 6)
    text = next(fitting, word[:2]) + more
    box = QRectF(0, 0, ceil(metrics.horizontalAdvance(text)) + 7, face.pixelSize() + 4)
    image = _clear_image(box.width(), box.height(), ratio)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(c.page))
        painter.setBrush(QColor(c.danger))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        painter.setFont(face)
        painter.setPen(QColor(c.on_accent))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    return image


def _clear_image(width: float, height: float, ratio: float) -> QImage:
    image = QImage(ceil(width * ratio), ceil(height * ratio), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    return image


@lru_cache(maxsize=128)
def _token_image(face: Face, side: int, is_down: bool, is_hidden: bool, c: Colors, ratio: float) -> QImage:
    image, box = _clear_image(side + 2 * _RIM, side + 2 * _RIM, ratio), QRectF(_RIM, _RIM, side, side)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not (is_down or is_hidden):
            for spread in (1, 2, 3):
                shadow = box.adjusted(-spread, 1 - spread, spread, 1 + spread)
                painter.fillPath(face_outline(shadow, face.is_foe), QColor(0, 0, 0, 30))
        painter.setOpacity(0.45 if is_down else 0.65 if is_hidden else 1)
        paint_face(painter, box.adjusted(2, 2, -2, -2) if is_hidden else box, face, c.is_dark)
        painter.setOpacity(1)
        if is_hidden:
            edge = QPen(QColor(c.secret), max(1.5, side * 0.06))
            edge.setDashPattern([1.5, 2.2])
            painter.strokePath(face_outline(box, face.is_foe), edge)
        badge = max(11, min(26, side * 0.44))
        for icon, ink, left, is_shown in (
            ("skull", c.text, box.left() - 3, is_down),
            ("eye-off", c.secret, box.right() - badge + 3, is_hidden),
        ):
            if is_shown:
                disc = QRectF(left, box.top() - 3, badge, badge)
                painter.fillPath(face_outline(disc, False), QColor(c.page))
                paint_icon(painter, icon, disc.adjusted(2, 2, -2, -2), ink)
    return image


@lru_cache(maxsize=256)
def _name_image(name: str, size: int, is_faint: bool, dark: bool, ratio: float) -> QImage:
    """Its letters have a rim, by which they show on any ground."""
    face, letters = font(bold=True), QPainterPath()
    face.setPixelSize(size)
    letters.addText(0, 0, face, name)
    ink = letters.boundingRect()
    image = _clear_image(ink.width() + 6, size * 1.25 + 4, ratio)
    letters.translate(3 - ink.left(), size + 1)
    rim, strong, faint = ("#0b0b0d", "#ffffff", "#bdb9b4") if dark else ("#ffffff", "#15151a", "#55555c")
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.strokePath(letters, QPen(QColor(rim), 3.4, j=Qt.PenJoinStyle.RoundJoin))
        painter.fillPath(letters, QColor(faint if is_faint else strong))
    return image
