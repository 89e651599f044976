"""A small vector pen. Lengths are points from its origin, and y grows downwards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby
from operator import attrgetter

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from skybuilder.printing import fonts, operators
from skybuilder.printing.direction import assign_levels, has_right_to_left, visual_order
from skybuilder.printing.graphics import Graphics
from skybuilder.printing.operators import Shape
from skybuilder.printing.piece import Piece
from skybuilder.printing.shaping import Contour, Outline, Point
from skybuilder.printing.style import ACCENT, FAINT, INK, TINT, WHITE, Align, Style, indent
from skybuilder.printing.typesetter import Typesetter, clean

_HAIRLINE = 0.4
_FONT_AND_STYLE = attrgetter("font", "style")


@dataclass(slots=True)
class Pen:
    _canvas: Canvas
    _setter: Typesetter
    _accent: str
    _left: float
    _top: float

    def at(self, x: float, y: float) -> Pen:
        """A pen whose origin is at this point."""
        return Pen(self._canvas, self._setter, self._accent, self._left + x, self._top - y)

    @property
    def saves_ink(self) -> bool:
        """If so, the pen itself leaves out tints, thins lines and turns colours to grey."""
        return self._setter.ink_saver

    @property
    def fillable(self) -> bool:
        return self._setter.fillable

    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        *,
        stroke: str = INK,
        weight: float = 0.6,
        dashed: bool = False,
    ) -> None:
        left, top = self._left, self._top
        path = f"{left + x1:.2f} {top - y1:.2f} m {left + x2:.2f} {top - y2:.2f} l"
        self._paint(path, stroke, None, weight, dashed)

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        radius: float = 0,
        stroke: str | None = INK,
        fill: str | None = None,
        weight: float = 0.6,
        dashed: bool = False,
    ) -> None:
        left, bottom = self._point(x, y + height)
        if radius:
            path = operators.rounded(left, bottom, width, height, min(radius, width / 2, height / 2))
        else:
            path = f"{left:.2f} {bottom:.2f} {width:.2f} {height:.2f} re"
        self._paint(path, stroke, fill, weight, dashed)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        *,
        stroke: str | None = INK,
        fill: str | None = None,
        weight: float = 0.6,
        dashed: bool = False,
    ) -> None:
        path = operators.rounded(*self._point(x - radius, y + radius), 2 * radius, 2 * radius, radius)
        self._paint(path, stroke, fill, weight, dashed)

    def arc(
        self,
        x: float,
        y: float,
        radius: float,
        start: float,
        sweep: float,
        *,
        wedge: bool = False,
        stroke: str | None = INK,
        fill: str | None = None,
        weight: float = 0.6,
        dashed: bool = False,
    ) -> None:
        """Angles are degrees clockwise from twelve o'clock. A wedge is joined to the centre."""
        if not sweep:
            return
        x, y = self._point(x, y)
        path = operators.arc(x, y, radius, 90 - start, -sweep) + (f" {x:.2f} {y:.2f} l h" if wedge else "")
        self._paint(path, stroke, fill, weight, dashed)

    def polygon(
        self,
        points: Sequence[Point],
        *,
        closed: bool = True,
        stroke: str | None = INK,
        fill: str | None = None,
        weight: float = 0.6,
        dashed: bool = False,
    ) -> None:
        first, *rest = [f"{self._left + x:.2f} {self._top - y:.2f}" for x, y in points]
        path = f"{first} m{''.join([f' {point} l' for point in rest])}{' h' * closed}"
        self._paint(path, stroke, fill, weight, dashed)

    def curve(
        self,
        start: Point,
        control1: Point,
        control2: Point,
        end: Point,
        *,
        stroke: str = INK,
        weight: float = 0.6,
        dashed: bool = False,
    ) -> None:
        step = tuple(self._point(*point) for point in (control1, control2, end))
        path = operators.path(self._point(*start), [step])
        self._paint(path, stroke, None, weight, dashed)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        *,
        size: float = 8,
        colour: str = INK,
        bold: bool = False,
        italic: bool = False,
        serif: bool = False,
        align: Align = "left",
    ) -> None:
        """One short label with its baseline at y. It does not wrap, so it is not for users' text."""
        text = clean(text).replace("\n", " ")
        mixed = has_right_to_left(text)
        pieces = self._setter.pieces(text, Style(size, colour, bold, italic, serif), by_direction=mixed)
        if mixed:
            assign_levels(pieces)
        self.write(x - indent(align, sum(piece.width for piece in pieces)), y, visual_order(pieces))

    def write(self, x: float, y: float, pieces: Sequence[Piece]) -> None:
        """Draw measured pieces from left to right along a baseline."""
        for (font, style), group in groupby(pieces, _FONT_AND_STYLE):
            run = list(group)
            if font:
                self._show(x, y, "".join([piece.text for piece in run]), font, style)
            if style.link or style.struck:
                self._mark_words(x, y, sum(piece.width for piece in run), style)
            for piece in run:
                if piece.outline:
                    self.at(x, y)._fill_outline(piece.outline, style)
                elif piece.paint:
                    piece.paint(self.at(x, y - piece.ascent))
                x += piece.width

    def _mark_words(self, x: float, y: float, width: float, style: Style) -> None:
        size = style.size
        if style.struck:
            self.line(x, y - size * 0.3, x + width, y - size * 0.3, stroke=style.colour, weight=0.6)
        if style.link:
            self.line(x, y + size * 0.16, x + width, y + size * 0.16, stroke=FAINT, weight=0.5)
            left, bottom, across, high = self._area(x, y - size, width, size * 1.3)
            self._canvas.linkAbsolute("", style.link, (left, bottom, left + across, bottom + high))

    def anchor(self, key: str, label: str) -> None:
        """Links to that key lead to the origin."""
        self._canvas.bookmarkHorizontalAbsolute(key, self._top * self._setter.scale + 6)
        self._setter.anchors.append((key, label))

    def page_number(self, key: str) -> None:
        """It ends at the origin. The document fills it in once it has drawn that anchor."""
        self._setter.numbered[key] = None
        with self._state(f"1 0 0 1 {self._left:.2f} {self._top:.2f} cm"):
            self._canvas.doForm(f"Number{key}")

    def image(self, jpeg: bytes, x: float, y: float, width: float, height: float) -> None:
        self._canvas.drawImage(ImageReader(BytesIO(jpeg)), *self._point(x, y + height), width, height)

    def check(self, x: float, y: float, size: float, shape: Shape, checked: bool, about: str) -> None:
        """The mark that fills a square of this size if `checked`. On a fillable sheet it is a check box."""
        form, grey = self._setter.form, self._setter.ink_saver
        if not (checked or form):
            return
        ink = " ".join(operators.colour(ACCENT, self._accent, grey, stroking) for stroking in (False, True))
        if form:
            area = self._area(x, y, size, size)
            form.check_box(area, about, checked, f"{ink} {operators.mark(shape, 0, 0, area[2], grey)}")
        else:
            self._canvas.addLiteral(f"{ink} {operators.mark(shape, *self._point(x, y + size), size, grey)}")

    def write_in(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        about: str,
        value: str = "",
        *,
        size: float = 9,
        align: Align = "left",
    ) -> None:
        """A text field, if the sheet is fillable. The value comes from `form.field_text`."""
        if form := self._setter.form:
            size = self._setter.text_size(size) * self._setter.scale
            form.text_field(self._area(x, y, width, height), about, value, size, align)

    def _area(self, x: float, y: float, width: float, height: float) -> tuple[float, float, float, float]:
        (left, bottom), scale = self._point(x, y + height), self._setter.scale
        return left * scale, bottom * scale, width * scale, height * scale

    def strokes(self, contours: Iterable[Contour], *, stroke: str = INK, weight: float = 0.6) -> None:
        """Lines and curves with round ends and corners, as in a line icon."""
        paths = []
        for contour in contours:
            first, *rest = (tuple(self._point(*point) for point in step) for step in contour)
            paths.append(operators.path(first[0], rest))
        with self._state("1 J 1 j"):
            self._paint(" ".join(paths), stroke, None, weight, False)

    def clipped(self, side: float, radius: float) -> AbstractContextManager[None]:
        """Within it, ink stays inside a square at the origin with corners of that radius."""
        return self._state(f"{operators.rounded(*self._point(0, side), side, side, radius)} W n")

    def upside_down(self, width: float, height: float) -> AbstractContextManager[None]:
        """Within it, that area at the origin is turned by half a turn."""
        x, y = self._point(width / 2, height / 2)
        return self._state(f"-1 0 0 -1 {2 * x:.2f} {2 * y:.2f} cm")

    def scaled(self, factor: float) -> AbstractContextManager[None]:
        """Within it, all is drawn that many times as large, from the origin."""
        x, y = (length * (1 - factor) for length in self._point(0, 0))
        return self._state(f"{factor} 0 0 {factor} {x:.2f} {y:.2f} cm")

    @contextmanager
    def graphics(self, scale: float) -> Iterator[Graphics]:
        """For drawing from the origin in units of that many points. The ink saver leaves it as it is."""
        self._canvas.saveState()
        self._canvas.addLiteral(f"{scale:.8f} 0 0 {-scale:.8f} {self._left:.3f} {self._top:.3f} cm 1 J 1 j")
        yield Graphics(self._canvas)
        self._canvas.restoreState()

    def cropped(self, width: float, height: float) -> AbstractContextManager[None]:
        """Within it, ink stays inside that area at the origin."""
        left, bottom = self._point(0, height)
        return self._state(f"{left:.2f} {bottom:.2f} {width:.2f} {height:.2f} re W n")

    @contextmanager
    def _state(self, change: str) -> Iterator[None]:
        self._canvas.addLiteral(f"q {change}")
        yield
        self._canvas.addLiteral("Q")

    def _show(self, x: float, y: float, text: str, font: str, style: Style) -> None:
        """As ReportLab's `ttfonts` module prescribes for a font that is embedded in subsets."""
        scale, encoded = self._setter.scale, self._setter.encoded
        size = style.size * scale
        if (shown := encoded.get(key := (text, font, size))) is None:
            face, document = fonts.load(font), self._canvas._doc  # type: ignore[attr-defined]
            shown = encoded[key] = "".join(
                f" {face.getSubsetInternalName(subset, document)} {size:.2f} Tf <{codes.hex()}> Tj"
                for subset, codes in face.splitString(text, document)
            )
        if style.footnote:
            self._setter.footnotes.add(style.footnote)
        ink = operators.colour(style.colour, self._accent, self._setter.ink_saver)
        place = f"{self._left + x:.2f} {self._top - y:.2f}"
        # The page's enlargement is undone for text, so that its font has the size that it is seen at.
        moved = f"{place} Td" if scale == 1 else f"{1 / scale} 0 0 {1 / scale} {place} Tm"
        self._canvas.addLiteral(f"{ink} BT {moved}{shown} ET")

    def _fill_outline(self, outline: Outline, style: Style) -> None:
        paths = []
        for contour in outline.contours:
            first, *rest = (
                tuple(self._point(x * style.size, y * style.size) for x, y in step) for step in contour
            )
            paths.append(f"{operators.path(first[0], rest)} h")
        if paths:
            ink = operators.colour(style.colour, self._accent, self._setter.ink_saver)
            self._canvas.addLiteral(f"{ink} {' '.join(paths)} f")

    def _point(self, x: float, y: float) -> Point:
        return self._left + x, self._top - y

    def _paint(self, path: str, stroke: str | None, fill: str | None, weight: float, dashed: bool) -> None:
        if grey := self._setter.ink_saver:
            fill = None if fill in (TINT, FAINT) else fill
            weight = weight if stroke == WHITE else min(weight, _HAIRLINE)
        if self._setter.large_type:
            weight *= 0.7
        state = f"{operators.colour(stroke, self._accent, grey, True)} {weight:.2f} w " if stroke else ""
        state += f"{operators.colour(fill, self._accent, grey)} " if fill else ""
        # These fill by the non-zero rule. Joined letters overlap, and even-odd would leave holes there.
        painted = f"{state}{path} {('B' if stroke else 'f') if fill else 'S' if stroke else 'n'}"
        self._canvas.addLiteral(f"[2 2.5] 0 d {painted} [] 0 d" if dashed else painted)
