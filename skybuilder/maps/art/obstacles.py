"""Obstacles as shapes, with their badges of cover."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import atan2, pi

from skybuilder.maps.art import motifs
from skybuilder.maps.art.outlines import outlines
from skybuilder.maps.art.palette import BLACK, faint
from skybuilder.maps.art.patch import Patch, placed
from skybuilder.maps.art.shapes import Shape, Spot, scatter, turned
from skybuilder.maps.grids import centre, neighbours
from skybuilder.model.maps import (
    UNIT,
    Grid,
    Ground,
    Layer,
    Obstacle,
    Space,
)

_LONGEST_VEHICLE = 5
_LOOSE = {
    Obstacle.CRATES: motifs.crate,
    Obstacle.ROCKS: motifs.rocks,
    Obstacle.BOULDER: motifs.boulder,
    Obstacle.TREE: motifs.tree,
}


def obstacles(patch: Patch) -> Iterator[Shape]:
    palette, painted = patch.palette, patch.by_letter(Layer.OBSTACLES)
    badges: dict[bool, list[Spot]] = {False: [], True: []}
    for obstacle in Obstacle:
        if obstacle is Obstacle.NONE or not (spaces := painted[obstacle]):
            continue
        badged: Iterable[Space] = spaces
        if patch.is_marking:
            around, width = outlines(patch.grid, spaces), 56 if obstacle.isupper() else 24
            yield Shape(around, faint(BLACK, 0.08), faint(palette.backing, 0.5), width + 36)
            yield Shape(around, None, faint(palette.ink, 0.85), width)
        elif obstacle is Obstacle.BARRICADE:
            yield from _barricades(patch, spaces)
        elif obstacle is Obstacle.MACHINE:
            whole = _machines(patch.grid, patch.plan.columns, patch.plan.obstacles)
            near = [each for each in whole if not spaces.isdisjoint(each)]
            yield from (shape for each in near for shape in _machine(patch, each))
            badged = [each[-1] for each in near]
        else:
            yield from patch.stamped(_LOOSE[obstacle], spaces)
        off = 310 if patch.grid is Grid.SQUARES else 240
        badges[obstacle.isupper()] += [
            (x + off, y + off) for x, y in (centre(patch.grid, at) for at in badged)
        ]
    for is_heavy, spots in badges.items():
        yield from placed(motifs.shield(palette, is_heavy=is_heavy), spots)


def _barricades(patch: Patch, spaces: set[Space]) -> Iterator[Shape]:
    spots: dict[tuple[float, ...], list[Spot]] = defaultdict(list)
    for space in spaces:
        x, y = centre(patch.grid, space)
        around = neighbours(patch.grid, space)[:: 2 if patch.grid is Grid.SQUARES else 1]
        joined = (centre(patch.grid, to) for to in around if to in spaces)
        angles = tuple(atan2(to_y - y, to_x - x) for to_x, to_y in joined) or (0,)
        spots[angles if len(angles) > 1 else (angles[0], angles[0] + pi)].append((x, y))
    for angles in sorted(spots):
        yield from placed(motifs.sandbags(patch.palette, angles), spots[angles])


def _machine(patch: Patch, spaces: list[Space]) -> Iterator[Shape]:
    (x, y), (to_x, to_y) = centre(patch.grid, spaces[0]), centre(patch.grid, spaces[-1])
    across, down, number = to_x - x, to_y - y, scatter(*spaces[0])
    if patch.grid is Grid.HEXES:
        length, width, angle = len(spaces) * UNIT, UNIT, atan2(down, across)
    else:
        length, width, angle = (
            max(across, down) + UNIT,
            min(across, down) + UNIT,
            pi / 2 * (down > across),
        )
    is_indoors = patch.plan.letter(Layer.GROUND, spaces[0]) in (Ground.FLOOR, Ground.DECK)
    motif = motifs.machine if is_indoors or length < 1.4 * width or width > 2 * UNIT else motifs.vehicle
    body = turned(motif(patch.palette, length, width, number), angle + pi * (number // 4 % 2))
    return placed(body, [(x + across / 2, y + down / 2)])


@lru_cache(maxsize=4)
def _machines(grid: Grid, columns: int, obstacles: str) -> list[list[Space]]:
    """The spaces of each machine, in reading order: rectangles of squares, or straight rows of hexes."""
    every = [(n % columns, n // columns) for n, letter in enumerate(obstacles) if letter == Obstacle.MACHINE]
    left, found = set(every), []

    def row_from(start: Space, way: int) -> list[Space]:
        row = [start]
        while len(row) < _LONGEST_VEHICLE and (to := neighbours(grid, row[-1])[way]) in left:
            row.append(to)
        return row

    for first in every:
        if first not in left:
            continue
        if grid is Grid.HEXES:
            spaces = max((row_from(first, way) for way in (1, 2, 3)), key=len)
        else:
            spaces = top = row_from(first, 2)
            for down in range(1, _LONGEST_VEHICLE):
                if not left.issuperset(below := [(x, y + down) for x, y in top]):
                    break
                spaces = [*spaces, *below]
        left.difference_update(spaces)
        found.append(spaces)
    return found
