"""Emblems on paper follow the same lines as Qt draws from their SVG."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen
from PySide6.QtSvg import QSvgRenderer

from skybuilder.basics.face import EMBLEMS
from skybuilder.basics.line_icons import icon_svg
from skybuilder.printing.icon_outlines import icon_outline

SIDE = 96


def inked(draw):
    image = QImage(SIDE, SIDE, QImage.Format.Format_Alpha8)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter)
    return bytes(image.constBits())


def stroke(painter, contours):
    path = QPainterPath()
    for (start,), *steps in contours:
        path.moveTo(*start)
        for step in steps:
            (path.lineTo if len(step) == 1 else path.cubicTo)(*(QPointF(*point) for point in step))
    painter.scale(SIDE / 24, SIDE / 24)
    pen = QPen(Qt.GlobalColor.black, 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(path, pen)


@pytest.mark.parametrize("name", EMBLEMS)
def test_an_emblem_has_the_lines_that_the_screen_shows(qapp, name):
    lines = icon_svg(name).replace(
        b'fill="currentColor"', b""
    )  # Only dots are filled, which a stroke covers.
    on_screen = inked(QSvgRenderer(lines).render)
    on_paper = inked(lambda painter: stroke(painter, icon_outline(name)))
    assert max(on_paper) == 255
    assert sum(abs(a - b) > 128 for a, b in zip(on_screen, on_paper, strict=True)) < 4
