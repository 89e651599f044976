"""The ground as shapes: its kinds, their textures, and the lines on a road."""

from collections.abc import Iterator
from functools import partial

from skybuilder.maps.art import motifs
from skybuilder.maps.art.outlines import outlines
from skybuilder.maps.art.palette import Tone, faint, rgba
from skybuilder.maps.art.patch import Patch
from skybuilder.maps.art.shapes import Line, Shape, box, strokes
from skybuilder.maps.grids import centre
from skybuilder.model.maps import (
    BLANK,
    UNIT,
    Grid,
    Ground,
    Layer,
    Space,
)

_WIDEST_ROAD = 6
_BUILT = {Ground.FLOOR, Ground.DECK, Ground.ROAD}


def _is_hard(patch: Patch, space: Space) -> bool:
    return patch.is_outside(space) or patch.plan.letter(Layer.GROUND, space) in _BUILT


def _rim(patch: Patch) -> list[Line]:
    columns, rows = patch.columns, patch.rows
    if patch.grid is Grid.SQUARES and patch.spaces:
        return [box(columns.start * UNIT, rows.start * UNIT, columns.stop * UNIT, rows.stop * UNIT)]
    return outlines(patch.grid, set(patch.spaces))


def ground(patch: Patch, textures: bool) -> Iterator[Shape]:
    palette, painted = patch.palette, patch.by_letter(Layer.GROUND)
    if not patch.is_marking:
        yield Shape(_rim(patch), palette.paint(palette.soil).fill)
        bare = painted[BLANK] if patch.plan.ground else patch.spaces
        yield from patch.stamped(motifs.grit, bare if textures else (), 2)
    looks: dict[Ground, tuple[str, motifs.Motif | None, int]] = {
        Ground.GRASS: (motifs.GRASS, motifs.tufts, 2),
        Ground.SAND: (motifs.SAND, motifs.grains, 1),
        Ground.MUD: (motifs.MUD, motifs.puddles, 1),
        Ground.BRUSH: (motifs.BRUSH, motifs.shrubs, 1),
        Ground.RUBBLE: (motifs.RUBBLE, motifs.chunks, 1),
        Ground.WATER: (motifs.WATER, motifs.ripples, 1),
        Ground.ROAD: (motifs.STONE, motifs.cobbles, 1) if palette.is_rustic else (motifs.TARMAC, None, 1),
        Ground.FLOOR: (motifs.FLOOR, motifs.tiles, 7),
        Ground.DECK: (motifs.WOOD if palette.is_rustic else motifs.STEEL, motifs.decking, 1),
    }
    for ground, (color, motif, one_in) in looks.items():
        if not (spaces := painted[ground]):
            continue
        paint, around = (
            palette.paint(color),
            outlines(patch.grid, spaces, None if ground in _BUILT else partial(_is_hard, patch)),
        )
        if patch.is_marking:
            yield Shape(around, None if palette.tone is Tone.INK_SAVER else faint(rgba(color), 0.2))
            yield from patch.stamped(motifs.hatching, spaces if ground.is_difficult else ())
        else:
            yield Shape(around, paint.fill, paint.soft, 90 if ground is Ground.WATER else 30)
            marked = spaces if textures or ground.is_difficult else ()
            yield from patch.stamped(motif, marked, one_in) if motif else _road_markings(patch, spaces)
        if ground.is_difficult:
            if patch.is_marking:
                yield Shape(around, None, faint(palette.backing, 0.45), 60)
            yield Shape(
                around,
                None,
                palette.ink if patch.is_marking else paint.mark,
                34,
                dash=(1, 110),
            )


def _road_run(patch: Patch, space: Space, across: int, down: int) -> list[Space]:
    """The road in a line through a space, as far as tells a road's length from its width."""
    run = [space]
    for way in (-1, 1):
        for n in range(1, _WIDEST_ROAD + 1):
            to = space[0] + way * n * across, space[1] + way * n * down
            if patch.plan.letter(Layer.GROUND, to) != Ground.ROAD:
                break
            run.append(to)
    return run


def _road_markings(patch: Patch, road: set[Space]) -> Iterator[Shape]:
    dashes: list[Line] = []
    for space in road:
        for across, down in ((1, 0), (0, 1)):
            if patch.plan.letter(Layer.GROUND, (space[0] - down, space[1] - across)) == Ground.ROAD:
                continue
            width = _road_run(patch, space, down, across)
            column, row = middle = width[len(width) // 2]
            along = ((column + way * across, row + way * down) for way in (-1, 1))
            if 2 <= len(width) <= _WIDEST_ROAD < len(_road_run(patch, middle, across, down)) and all(
                len(_road_run(patch, each, down, across)) <= len(width) for each in along
            ):
                (x, y), (to_x, to_y) = centre(patch.grid, space), centre(patch.grid, width[-1])
                x, y = x if across else (x + to_x) // 2, (y + to_y) // 2
                if down and patch.grid is Grid.HEXES:
                    x += UNIT // 4 * (-1 if space[1] % 2 else 1)
                dashes.append(((x - 240 * across, y - 240 * down), (x + 240 * across, y + 240 * down)))
    yield strokes(dashes, patch.palette.paint(motifs.SAND).mark, 70)
