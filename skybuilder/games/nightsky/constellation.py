"""The five attributes as the points of a star, for screen and paper. y grows downwards."""

import math
from collections.abc import Iterable

Point = tuple[float, float]

RIM = 18  # The best roll that 3d6 can give.


def polar(turns: float, reach: float) -> Point:
    """Clockwise from the top."""
    return reach * math.sin(math.tau * turns), -reach * math.cos(math.tau * turns)


def points(values: Iterable[int], radius: float) -> list[Point]:
    """A value past the rim stays on it."""
    return [polar(index / 5, radius * min(value, RIM) / RIM) for index, value in enumerate(values)]


def sparkle(centre: Point, size: float, waist: float = 0.3) -> list[Point]:
    """The outline of a four-pointed star."""
    corners = (polar(index / 8, size * (waist if index % 2 else 1)) for index in range(8))
    return [(centre[0] + x, centre[1] + y) for x, y in corners]


def backdrop(radius: float) -> list[tuple[float, float, float]]:
    """Faint stars as x, y and size, spread by the golden angle."""
    return [(*polar(n * 0.381966, radius * math.sqrt(n / 34)), 0.4 + n % 3 * 0.25) for n in range(3, 32)]
