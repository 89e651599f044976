"""A line icon as contours. It reads the little of SVG that Lucide uses, far sooner than a library loads."""

import re
from cmath import phase, rect
from collections.abc import Iterator
from functools import cache
from math import degrees, radians, sqrt

from reportlab.pdfgen.pdfgeom import bezierArc

from skybuilder.basics.line_icons import icon_svg
from skybuilder.printing.shaping import Contour

_Step = tuple[complex, ...]  # One point for a line, and three for a curve.
_NUMBER = r"[\s,]*(-?(?:\d*\.)?\d++)"
_FLAG = r"[\s,]*([01])"  # It needs no space after it.
_NUMBERS = {"H": 1, "V": 1, "M": 2, "L": 2, "T": 2, "Q": 4, "S": 4, "C": 6}


@cache
def icon_outline(name: str) -> tuple[Contour, ...]:
    """In Lucide's square of 24 units."""
    contours: list[Contour] = []
    for tag, attributes in re.findall(r"<(?!svg)(\w+)([^>]*)>", icon_svg(name).decode()):
        path = _as_path(tag, dict(re.findall(r'(\w+)="([^"]*)"', attributes)))
        for steps in _contours(path):
            contours.append(tuple(tuple((point.real, point.imag) for point in step) for step in steps))
    return tuple(contours)


def _as_path(tag: str, given: dict[str, str]) -> str:
    def numbers(names: str) -> list[float]:
        return [float(given.get(name, 0)) for name in names.split()]

    match tag:
        case "path":
            return given["d"]
        case "line":
            return "M{x1} {y1} {x2} {y2}".format_map(given)
        case "polyline" | "polygon":
            return f"M{given['points']}{'Z' * (tag == 'polygon')}"
        case "circle" | "ellipse":
            x, y, rx, ry = numbers("cx cy r r" if tag == "circle" else "cx cy rx ry")
            return f"M{x + rx} {y}a{rx} {ry} 0 0 1 {-2 * rx} 0a{rx} {ry} 0 0 1 {2 * rx} 0Z"
    x, y, width, height, rx, ry = numbers("x y width height rx ry")
    rx, ry = min(rx or ry, width / 2), min(ry or rx, height / 2)
    turn = f"a{rx} {ry} 0 0 1"
    return (
        f"M{x + rx} {y}H{x + width - rx}{turn} {rx} {ry}V{y + height - ry}{turn} {-rx} {ry}"
        f"H{x + rx}{turn} {-rx} {-ry}V{y + ry}{turn} {rx} {-ry}Z"
    )


def _commands(path: str) -> Iterator[tuple[str, list[float]]]:
    """A letter with the numbers of several steps counts once for each, and as a line after a move."""
    for letter, rest in re.findall("([A-Za-z])([^A-Za-z]*)", path):
        if letter in "Zz":
            yield letter, []
            continue
        count = _NUMBERS.get(letter.upper())
        numbers = _NUMBER * count if count else _NUMBER * 3 + _FLAG * 2 + _NUMBER * 2
        for found in re.finditer(numbers, rest):
            yield letter, list(map(float, found.groups()))
            letter = {"M": "L", "m": "l"}.get(letter, letter)


def _contours(path: str) -> list[list[_Step]]:
    contours: list[list[_Step]] = []
    at = control = 0j
    last = ""
    for letter, numbers in _commands(path):
        kind, base = letter.upper(), at if letter.islower() else 0j
        pairs = numbers[5:] if kind == "A" else numbers
        points = [base + complex(*pair) for pair in zip(pairs[::2], pairs[1::2], strict=False)]
        if kind in "ST":
            points.insert(0, 2 * at - control if last in {"S": ("C", "S"), "T": ("Q", "T")}[kind] else at)
        match kind:
            case "M":
                contours.append([(points[0],)])
            case "H":
                contours[-1].append((complex(base.real + numbers[0], at.imag),))
            case "V":
                contours[-1].append((complex(at.real, base.imag + numbers[0]),))
            case "Z":
                contours[-1].append(contours[-1][0])
            case "A":
                contours[-1] += _arc(at, points[0], *numbers[:5])
            case "Q" | "T":  # As the cubic that it equals.
                contours[-1].append((*((end + 2 * points[0]) / 3 for end in (at, points[1])), points[1]))
            case _:
                contours[-1].append(tuple(points))
        at, control, last = contours[-1][-1][-1], points[-2] if len(points) > 1 else at, kind
    return contours


def _arc(
    start: complex, end: complex, rx: float, ry: float, tilt: float, is_long: float, is_clockwise: float
) -> list[_Step]:
    """Worked out where the ellipse is a circle of radius 1, around the middle of the chord."""
    if start == end or not (rx and ry):
        return [(end,)]
    turn = rect(1, radians(tilt))
    half = (end - start) / 2 / turn
    half = complex(half.real / rx, half.imag / ry)
    grown = max(1, abs(half))  # Radii that are too short are lengthened.
    half /= grown
    side = 1j if is_long != is_clockwise else -1j
    centre = side * half * sqrt(max(0, 1 / abs(half) ** 2 - 1))
    sweep = degrees(phase((half - centre) / (-half - centre))) % 360 - (0 if is_clockwise else 360)

    def placed(x: float, y: float) -> complex:
        return (start + end) / 2 + turn * grown * complex((centre.real + x) * rx, (centre.imag + y) * ry)

    curves = bezierArc(-1, -1, 1, 1, degrees(phase(-half - centre)), sweep)  # type: ignore[arg-type]
    return [(placed(*curve[2:4]), placed(*curve[4:6]), placed(*curve[6:])) for curve in curves]
