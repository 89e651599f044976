"""A map on paper: on one page with a legend, or in tiles at an inch a space."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from skybuilder.basics.words import dotted, shortened
from skybuilder.exports.map_legend import legend
from skybuilder.exports.map_terrain import draw_terrain
from skybuilder.exports.map_tiles import (
    FOOT,
    HEAD,
    INCH,
    OVERLAP,
    RIM,
    MapPrint,
    PrintedToken,
    Tiling,
    room_on,
    tile_name,
    tiling,
)
from skybuilder.maps.art.patch import Part
from skybuilder.maps.art.terrain import Fog
from skybuilder.maps.grids import extent, middle
from skybuilder.model.base import Origin
from skybuilder.model.game_info import GameInfo
from skybuilder.model.maps import UNIT, Grid
from skybuilder.printing import kit
from skybuilder.printing.document import Document, Page
from skybuilder.printing.paper import MARGIN, SMALLEST_TEXT

_MARK = 7.0  # The length of a cut mark.
_SMALLEST_TOKEN = 12.0  # On one page, so that its number can be read.
_ACROSS_HEXES = (1, 1.6, 2.5, 3.2)  # The width in spaces of a token of each size, to keep within its hexes.
_JOINS = (("left", -1, 0), ("above", 0, -1), ("right", 1, 0), ("below", 0, 1))
_HOW = "Print at 100%. Trim the left and top at the cut marks, and lay them on the neighbours' dashed lines."


def map_pages(document: Document, printed: MapPrint, info: GameInfo) -> Iterator[float]:
    """Draws a page at each step, and yields the share that is done. A tiled key starts with its one page."""
    if printed.is_blank:
        document.warn(f"“{printed.title}” is wholly under fog, so it was left out.")
        return
    wants_picture = printed.plan.picture and not document.style.ink_saver
    picture = printed.picture() if wants_picture else None
    if wants_picture and picture is None:
        document.warn(f"The picture of “{printed.title}” is missing, so only its terrain was printed.")
    pages = _Pages(document, printed, info, picture)
    if printed.is_key or not printed.tiled:
        pages.whole()
        yield 0
    if printed.tiled:
        way = tiling(printed, document.paper)
        for number in range(len(way.tiles)):
            pages.tile(way, number)
            yield (number + 1) / len(way.tiles)


@dataclass(frozen=True)
class _Pages:
    document: Document
    printed: MapPrint
    info: GameInfo
    picture: bytes | None

    @property
    def _title(self) -> str:
        return dotted(shortened(self.printed.title, 36), "GM's key" if self.printed.is_key else "")

    def whole(self) -> None:
        paper, (across, down) = self.document.paper, (each + 2 * RIM for each in extent(self.printed.plan))
        explained = legend(self.printed, self.info, over_picture=self.picture is not None)

        def scale(landscape: bool) -> float:
            width, height = room_on(paper, landscape)
            height -= self.document.measure(explained, width) + 10
            return min(INCH, width / across, height / down)

        landscape = max((False, True), key=scale)
        size, width = scale(landscape), room_on(paper, landscape)[0]
        with self.document.page(self.info.title, self.info.ink, self._title, landscape=landscape) as page:
            self._frame(page, self._title, "", "")
            pen = page.pen.at(MARGIN + (width - across * size) / 2 + RIM * size, MARGIN + HEAD + RIM * size)
            self._terrain(pen, size, None)
            for number, each in enumerate(self.printed.tokens, 1):
                self._counter(pen, size, each, number)
            page.put(explained, page.pen.at(MARGIN, MARGIN + HEAD + down * size + 10), width)

    def tile(self, way: Tiling, number: int) -> None:
        plan, tile = self.printed.plan, way.tiles[number]
        (left, top), (across, down) = way.corner(tile), extent(plan)
        width, height = (
            min(way.width, (across + RIM - left) * INCH),
            min(way.height, (down + RIM - top) * INCH),
        )
        beside = {side: (tile[0] + x, tile[1] + y) for side, x, y in _JOINS}
        joins = {side: tile_name(each) for side, each in beside.items() if each in way.tiles}
        bookmark = "" if number else dotted(self._title, "tiles" if self.printed.is_key else "")
        with self.document.page(self.info.title, self.info.ink, bookmark, landscape=way.landscape) as page:
            joined = ", ".join(f"{name} {side}" for side, name in joins.items())
            place = f"Tile {number + 1} of {len(way.tiles)}"
            self._frame(page, dotted(tile_name(tile), self._title), joined and f"Joins {joined}", place)
            pen = page.pen.at(MARGIN, MARGIN + HEAD)
            right, bottom = left + width / INCH, top + height / INCH
            with pen.cropped(width, height):
                origin = pen.at(-left * INCH, -top * INCH)
                self._terrain(origin, INCH, Part.covering(plan.grid, left, top, right, bottom))
                for each in self.printed.tokens:
                    (x, y), reach = middle(plan.grid, each.token), each.token.size * UNIT
                    if left - reach < x < right + reach and top - reach < y < bottom + reach:
                        self._token(page, origin, each)
            _cut_marks(pen, width, height, list(joins))

    def _frame(self, page: Page, title: str, note: str, place: str) -> None:
        printed, width = self.printed, page.width - 2 * MARGIN
        head = kit.Text(kit.bold(kit.accent(title)), kit.Run(note and f" · {note}", size=8), size=10)
        page.put(head, page.pen.at(MARGIN, MARGIN - 2), width)
        is_starter = printed.plan.origin is Origin.STARTER
        about = dotted(self.info.title, "Starter map" if is_starter else "", printed.scale, place)
        foot = kit.Text(f"{_HOW}\n{about}" if place else about, size=SMALLEST_TEXT, colour=kit.MUTED)
        indent, down = (_MARK, 2) if place else (0, 9)
        page.put(foot, page.pen.at(MARGIN + indent, page.height - MARGIN - FOOT + down), width - indent)

    def _terrain(self, pen: kit.Pen, scale: float, part: Part | None) -> None:
        fog = Fog.OUTLINED if self.printed.is_key else Fog.OPAQUE
        is_scene = (
            part is None and self.picture is not None and not self.printed.scale
        )  # Nothing is measured.
        draw_terrain(
            pen, scale, self.printed.plan, self.info, part, self.picture, fog, grid_lines=not is_scene
        )

    def _place(
        self, pen: kit.Pen, scale: float, each: PrintedToken, least: float = 0
    ) -> tuple[kit.Pen, float]:
        """A pen at the top left of a token, and its side."""
        grid, size = self.printed.plan.grid, each.token.size
        spaces = _ACROSS_HEXES[size - 1] if grid is Grid.HEXES else size
        side, (x, y) = max(least, (spaces - 0.24) * UNIT * scale), middle(grid, each.token)
        return pen.at(x * scale - side / 2, y * scale - side / 2), side

    def _counter(self, pen: kit.Pen, scale: float, each: PrintedToken, number: int) -> None:
        """A token as its number in the legend."""
        pen, side = self._place(pen, scale, each, _SMALLEST_TOKEN)
        _disc(pen, side, each)
        letters = max(SMALLEST_TEXT, side * 0.5)
        pen.text(side / 2, side / 2 + letters * 0.36, str(number), size=letters, bold=True, align="center")

    def _token(self, page: Page, pen: kit.Pen, each: PrintedToken) -> None:
        pen, side = self._place(pen, INCH, each)
        _disc(pen.at(-2.5, -2.5), side + 5, each, ringed=each.is_hidden)
        page.put(kit.Portrait(each.face, side), pen, side)
        name = kit.Text(
            shortened(each.name, 22), " (hidden)" * each.is_hidden, size=7, bold=True, align="center"
        )
        wide = min(68, 14 + ceil(4.4 * (len(each.name) + 9 * each.is_hidden)))
        high = self.document.measure(name, wide - 4)
        tag = pen.at((side - wide) / 2, side + 6 - high)
        tag.rect(0, -1, wide, high + 2, radius=3, fill=kit.WHITE, weight=0.4)
        page.put(name, tag.at(2, 0), wide - 4)


def _disc(pen: kit.Pen, side: float, each: PrintedToken, *, ringed: bool = True) -> None:
    radius, ink = side * (0.24 if each.face.is_foe else 0.5), each.face.colour.deep if ringed else None
    pen.rect(0, 0, side, side, radius=radius, fill=kit.WHITE, stroke=ink, weight=1.3, dashed=each.is_hidden)


def _cut_marks(pen: kit.Pen, width: float, height: float, joins: Sequence[str]) -> None:
    """Marks outside each corner, and dashes where the next tile's trimmed edge is to lie."""
    for x, out_x in ((0.0, -1), (width, 1)):
        for y, out_y in ((0.0, -1), (height, 1)):
            pen.line(x + out_x, y, x + out_x * (1 + _MARK), y, weight=0.4)
            pen.line(x, y + out_y, x, y + out_y * _MARK, weight=0.4)
    if "right" in joins:
        pen.line(width - OVERLAP, 0, width - OVERLAP, height, weight=0.4, dashed=True)
    if "below" in joins:
        pen.line(-_MARK, height - OVERLAP, width + _MARK, height - OVERLAP, weight=0.4, dashed=True)
