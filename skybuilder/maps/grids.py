"""Where spaces lie, on squares and on hexes."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist

from skybuilder.model.maps import UNIT, Grid, Map, Point, Space, Token

_HALF = UNIT // 2
_THIRD = 289  # Of the way from one row of hexes to the next. Rounding it makes hexes 0.1% too tall.
_HEX_ROW = 3 * _THIRD

# Clockwise from the top. Those of hexes are axial: see `_moved`.
_AROUND = {
    Grid.SQUARES: ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)),
    Grid.HEXES: ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)),
}
_CORNERS = {
    Grid.SQUARES: ((-_HALF, -_HALF), (_HALF, -_HALF), (_HALF, _HALF), (-_HALF, _HALF)),
    Grid.HEXES: (
        *((0, -2 * _THIRD), (_HALF, -_THIRD), (_HALF, _THIRD)),
        *((0, 2 * _THIRD), (-_HALF, _THIRD), (-_HALF, -_THIRD)),
    ),
}
_TRIANGLE = ((0, 0), (1, 0), (0, 1))
_HEX_TOKENS = {
    1: ((0, 0),),
    2: _TRIANGLE,
    3: ((0, 0), *_AROUND[Grid.HEXES]),
    4: tuple(sorted({(q + x, r + y) for q, r in _TRIANGLE for x, y in _AROUND[Grid.HEXES]})),
}


def _moved(grid: Grid, space: Space, offset: tuple[int, int]) -> Space:
    column, row = space
    to_row = row + offset[1]
    slant = to_row // 2 - row // 2 if grid is Grid.HEXES else 0
    return column + offset[0] + slant, to_row


def centre(grid: Grid, space: Space) -> Point:
    column, row = space
    if grid is Grid.SQUARES:
        return column * UNIT + _HALF, row * UNIT + _HALF
    return column * UNIT + _HALF * (1 + row % 2), row * _HEX_ROW + 2 * _THIRD


def corners(grid: Grid, space: Space) -> list[Point]:
    """Clockwise. Neighbours share theirs exactly."""
    x, y = centre(grid, space)
    return [(x + across, y + down) for across, down in _CORNERS[grid]]


def row_height(grid: Grid) -> int:
    return UNIT if grid is Grid.SQUARES else _HEX_ROW


def extent(plan: Map) -> Point:
    """The bottom right corner of the rectangle around its spaces."""
    if plan.grid is Grid.SQUARES:
        return plan.columns * UNIT, plan.rows * UNIT
    return plan.columns * UNIT + (_HALF if plan.rows > 1 else 0), plan.rows * _HEX_ROW + _THIRD


def space_at(grid: Grid, x: float, y: float) -> Space:
    """The space that holds a point, which may be outside the map."""
    if grid is Grid.SQUARES:
        return int(x // UNIT), int(y // UNIT)
    lower = int(y // _HEX_ROW)
    near = ((int((x - _HALF * (row % 2)) // UNIT), row) for row in (lower - 1, lower))
    return min(near, key=lambda space: dist(centre(grid, space), (x, y)))


def neighbours(grid: Grid, space: Space) -> list[Space]:
    """Eight or six, clockwise from the top, with any that lie outside the map."""
    return [_moved(grid, space, offset) for offset in _AROUND[grid]]


def steps(grid: Grid, start: Space, end: Space) -> int:
    """In the open and on the flat. Ruling: a diagonal is one step."""
    across, down = end[0] - start[0], end[1] - start[1]
    if grid is Grid.SQUARES:
        return max(abs(across), abs(down))
    across -= end[1] // 2 - start[1] // 2
    return max(abs(across), abs(down), abs(across + down))


def footprint(grid: Grid, at: Space, size: int = 1) -> list[Space]:
    """The spaces under a token. On hexes, sizes 1 to 4 take 1, 3, 7 and 12."""
    if grid is Grid.SQUARES:
        return [(at[0] + across, at[1] + down) for down in range(size) for across in range(size)]
    return [_moved(grid, at, offset) for offset in _HEX_TOKENS[size]]


def under(plan: Map, token: Token) -> list[Space]:
    return footprint(plan.grid, token.at, token.size)


def middle(grid: Grid, token: Token) -> Point:
    points = [centre(grid, space) for space in footprint(grid, token.at, token.size)]
    return sum(x for x, _ in points) // len(points), sum(y for _, y in points) // len(points)


def every_space(plan: Map) -> Iterator[Space]:
    """In the order of a layer's letters."""
    return ((column, row) for row in range(plan.rows) for column in range(plan.columns))


def within(plan: Map, mark: Space, radius: int) -> list[Space]:
    """The map's spaces at most that many steps from the mark, whatever stands between."""
    columns = range(max(0, mark[0] - radius), min(plan.columns, mark[0] + radius + 1))
    rows = range(max(0, mark[1] - radius), min(plan.rows, mark[1] + radius + 1))
    return [(x, y) for y in rows for x in columns if steps(plan.grid, mark, (x, y)) <= radius]


def crossed(grid: Grid, start: Space, end: Space) -> list[Space]:
    """The spaces that a line between two centres passes through, in order, without those two.

    A line along an edge passes through the spaces on both sides. Touching a corner is not passing through.
    """
    across, down = start[0], start[1] - start[1] % 2  # Every grid repeats after two rows.
    way = _crossed(grid, (0, start[1] - down), (end[0] - across, end[1] - down))
    return [(column + across, row + down) for column, row in way]


@lru_cache(maxsize=4096)
def _crossed(grid: Grid, start: Space, end: Space) -> list[Space]:
    (x, y), (to_x, to_y) = centre(grid, start), centre(grid, end)
    across, down = to_x - x, to_y - y
    found = []
    for row in range(min(start[1], end[1]) - 1, max(start[1], end[1]) + 2):
        level = centre(grid, (0, row))[1]
        ends = [x + across * (level + off - y) / down for off in (-UNIT, UNIT)] if down else [x, to_x]
        left, right = max(min(ends), min(x, to_x)), min(max(ends), max(x, to_x))
        for column in range(int(left // UNIT) - 1, int(right // UNIT) + 2):
            space = column, row
            at_x, at_y = centre(grid, space)
            along = (at_x - x) * across + (at_y - y) * down
            if 0 < along < across**2 + down**2:
                sides = [across * (cy - y) - down * (cx - x) for cx, cy in corners(grid, space)]
                if min(sides) < 0 < max(sides) or sides.count(0) == 2:
                    found.append((along, space))
    return [space for _, space in sorted(found)]
