"""A face on paper: a picture, or an emblem or initials in vectors, in a ring that reads in grey."""

from io import BytesIO

from PIL import Image

from skybuilder.basics.face import CORNER, Face, square_of
from skybuilder.basics.frozen import frozen
from skybuilder.printing.boxes import Block, Box, PaintedBox
from skybuilder.printing.icon_outlines import icon_outline
from skybuilder.printing.paper import SMALLEST_TEXT
from skybuilder.printing.pen import Pen
from skybuilder.printing.style import Align, indent
from skybuilder.printing.typesetter import Typesetter

_GRID = 24  # Lucide's units across an icon.
_EMBLEM = 0.58  # Of the face's side.


def _size_of(jpeg: bytes) -> tuple[int, int] | None:
    try:
        with Image.open(BytesIO(jpeg)) as image:
            image.load()
            return image.size
    except (OSError, Image.DecompressionBombError):
        return None


@frozen
class Portrait(Block):
    """Round, or for a foe a rounded square, of that `side` where the width allows. It is never stretched."""

    face: Face
    side: float = 62
    align: Align = "left"

    def layout(self, setter: Typesetter, width: float) -> Box:
        face, side = self.face, min(self.side, width)
        ink, radius = face.colour.deep, side * (CORNER if face.is_foe else 0.5)
        ring = max(0.8, side / 36)
        picture = None if setter.ink_saver else face.picture
        size = _size_of(picture) if picture else None
        if picture and not size:
            setter.warn("A portrait is damaged and was left out.")

        def paint(pen: Pen, _: float) -> None:
            pen = pen.at(indent(self.align, width - side), 0)
            if picture and size:
                left, top, shown = square_of(*size)
                with pen.clipped(side, radius):
                    pen.image(picture, *(length * side / shown for length in (-left, -top, *size)))
            elif face.emblem:
                unit, margin = side * _EMBLEM / _GRID, side * (1 - _EMBLEM) / 2
                scaled = (
                    tuple(tuple((x * unit, y * unit) for x, y in step) for step in contour)
                    for contour in icon_outline(face.emblem)
                )
                pen.at(margin, margin).strokes(scaled, stroke=ink, weight=1.8 * unit)
            else:
                letters = max(SMALLEST_TEXT, side * 0.36)
                baseline = side / 2 + letters * 0.36
                pen.text(
                    side / 2, baseline, face.initials, size=letters, colour=ink, bold=True, align="center"
                )
            inner = side - ring
            pen.rect(ring / 2, ring / 2, inner, inner, radius=radius - ring / 2, stroke=ink, weight=ring)

        box = PaintedBox(side, paint)
        box.wanted = box.needed = side
        return box
