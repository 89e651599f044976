"""PDF's drawing operators as text. ReportLab's own paths spend half of a sheet's time formatting numbers."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

from reportlab.pdfgen.pdfgeom import bezierArc

from skybuilder.printing.shaping import Point
from skybuilder.printing.style import rgb

# How far from a corner the control points of a quarter circle lie, in radii.
_BULGE = 0.4477
_DARKEST = 0.3  # Ink saver's grey, which still has a contrast of 8:1 on white.
_BY_POINTS = {1: "l", 3: "c"}

Shape = Literal["circle", "diamond", "ring", "square", "tick"]


@cache
def colour(name: str, accent: str, grey: bool, stroking: bool = False) -> str:
    """Sets the colour. A grey one takes only black ink."""
    red, green, blue = rgb(name, accent)
    chosen = (
        f"{max(0.3 * red + 0.59 * green + 0.11 * blue, _DARKEST):.3f} g"
        if grey
        else f"{red:.3f} {green:.3f} {blue:.3f} rg"
    )
    return chosen.upper() if stroking else chosen


def path(start: Point, steps: Iterable[tuple[Point, ...]]) -> str:
    """A step of one point is a line, and one of three a curve."""
    parts = [f"{start[0]:.2f} {start[1]:.2f} m"]
    for step in steps:
        parts += [f"{x:.2f} {y:.2f}" for x, y in step]
        parts.append(_BY_POINTS[len(step)])
    return " ".join(parts)


def rounded(left: float, bottom: float, width: float, height: float, radius: float) -> str:
    x0, x1, x2, x3, x4, x5 = _stops(left, width, radius)
    y0, y1, y2, y3, y4, y5 = _stops(bottom, height, radius)
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c {x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


def mark(shape: Shape, left: float, bottom: float, size: float, saving_ink: bool) -> str:
    """Paints what fills a dot or a box. To save ink, a box gets a cross and a dot a smaller dot."""

    def through(*shares: Point) -> str:
        first, *rest = ((left + x * size, bottom + y * size) for x, y in shares)
        return path(first, zip(rest))

    if shape == "ring":
        side = size * 0.88
        ring = rounded(left + size * 0.06, bottom + size * 0.06, side, side, side / 2)
        return f"{size * 0.12:.2f} w {ring} S"
    if shape == "tick":
        weight = size * (0.12 if saving_ink else 0.2)
        return f"{weight:.2f} w {through((0.19, 0.5), (0.42, 0.24), (0.85, 0.82))} S"
    if shape == "square" and saving_ink:
        return f"{size / 11:.2f} w {through((0.2, 0.2), (0.8, 0.8))} {through((0.2, 0.8), (0.8, 0.2))} S"
    edge = 0.17 if shape == "square" or saving_ink else 0
    if shape == "diamond":
        return f"{through((0.5, edge), (1 - edge, 0.5), (0.5, 1 - edge), (edge, 0.5))} h f"
    side = size * (1 - 2 * edge)
    radius = size / 14 if shape == "square" else side / 2
    return f"{rounded(left + edge * size, bottom + edge * size, side, side, radius)} f"


@lru_cache(maxsize=4096)  # Boxes and dots stand in rows and columns.
def _stops(start: float, length: float, radius: float) -> list[str]:
    bulge = radius * _BULGE
    return [f"{start + at:.2f}" for at in (0, bulge, radius, length - radius, length - bulge, length)]


def arc(x: float, y: float, radius: float, start: float, sweep: float) -> str:
    """Angles are degrees anticlockwise from three o'clock."""
    curves = bezierArc(x - radius, y - radius, x + radius, y + radius, start, sweep)  # type: ignore[arg-type]
    return path(curves[0][:2], ((curve[2:4], curve[4:6], curve[6:]) for curve in curves))
