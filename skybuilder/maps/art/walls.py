"""Walls and doors as shapes."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import product
from math import atan2, dist

from skybuilder.maps.art.palette import Tone, faint
from skybuilder.maps.art.patch import Patch
from skybuilder.maps.art.shapes import Line, Shape, Spot, box, strokes, turned
from skybuilder.maps.grids import row_height
from skybuilder.maps.walls import segments_of
from skybuilder.model.maps import (
    MOST_SPACES,
    UNIT,
    Door,
    Segment,
)

_BLOCK = 12 * UNIT


def _is_near(patch: Patch, segment: Segment) -> bool:
    x, y, to_x, to_y = segment
    down = row_height(patch.grid)
    return (
        min(x, to_x) <= (patch.columns.stop + 1) * UNIT
        and max(x, to_x) >= patch.columns.start * UNIT
        and min(y, to_y) <= (patch.rows.stop + 1) * down
        and max(y, to_y) >= patch.rows.start * down
    )


def _walls_around(patch: Patch) -> list[Segment]:
    """In their order, with some that are further off."""
    every, blocks = segments_of(patch.plan.walls), _wall_blocks(patch.plan.walls)
    down = row_height(patch.grid)
    columns = _blocks(patch.columns.start * UNIT, (patch.columns.stop + 1) * UNIT)
    rows = _blocks(patch.rows.start * down, (patch.rows.stop + 1) * down)
    return [every[n] for n in sorted({n for block in product(columns, rows) for n in blocks.get(block, ())})]


def walls(patch: Patch) -> Iterator[Shape]:
    palette = patch.palette
    lines: list[Line] = []
    run: list[Spot] = []
    for x, y, to_x, to_y in filter(partial(_is_near, patch), _walls_around(patch)):
        if not run or run[-1] != (x, y):
            lines.append(run := [(x, y)])
        run.append((to_x, to_y))
    if patch.is_marking:
        yield strokes(lines, faint(palette.ink, 0.7), 60)
    else:
        if palette.shadow[3]:
            yield strokes(lines, palette.shadow, 170)._replace(at=((35, 55),))
        yield strokes(lines, palette.ink, 90 if palette.tone is Tone.INK_SAVER else 150)
    doors = [door for door in patch.plan.doors if _is_near(patch, door.at)]
    yield strokes([(d.at[:2], d.at[2:]) for d in doors if d.is_open], faint(palette.ink, 0.6), 26, (1, 90))
    yield Shape(
        [_leaf(door) for door in doors],
        palette.door,
        palette.backing if palette.tone is Tone.DARK else palette.ink,
        32,
    )


def _blocks(start: int, end: int) -> range:
    """Those between two lengths. What lies off the largest map counts as in the nearest."""
    first, last = (max(0, min(each, MOST_SPACES * UNIT)) // _BLOCK for each in sorted((start, end)))
    return range(first, last + 1)


@lru_cache(maxsize=4)
def _wall_blocks(walls: str) -> dict[tuple[int, int], list[int]]:
    """The places among the walls of those in each block, so that a small part costs what lies near it."""
    found = defaultdict(list)
    for place, (x, y, to_x, to_y) in enumerate(segments_of(walls)):
        for block in product(_blocks(x, to_x), _blocks(y, to_y)):
            found[block].append(place)
    return found


def _leaf(door: Door) -> Line:
    """Across the doorway, or swung from its first end."""
    x, y, to_x, to_y = door.at
    length = dist((x, y), (to_x, to_y))
    angle = atan2(to_y - y, to_x - x) - (1.2 if door.is_open else 0)
    leaf = box(60, -60, min(length, UNIT) * 0.8, 60) if door.is_open else box(70, -100, length - 70, 100)
    return [(x + across, y + down) for across, down in turned([Shape([leaf])], angle)[0].lines[0]]
