"""A map as shapes. What a space looks like depends only on that map, and is the same every time."""

from collections.abc import Iterator
from enum import StrEnum

from skybuilder.maps.art import motifs
from skybuilder.maps.art.ground import ground
from skybuilder.maps.art.heights import height_labels, heights
from skybuilder.maps.art.obstacles import obstacles
from skybuilder.maps.art.outlines import borders, outlines
from skybuilder.maps.art.palette import Palette, Tone, faint, rgba
from skybuilder.maps.art.patch import Part, Patch
from skybuilder.maps.art.shapes import Label, Line, Shape, strokes
from skybuilder.maps.art.walls import walls
from skybuilder.maps.grids import centre, corners
from skybuilder.model.game_info import GameInfo
from skybuilder.model.maps import (
    MARKED,
    UNIT,
    Grid,
    Layer,
    Map,
)

_FOG = rgba("#6438c2")


class Fog(StrEnum):
    OPAQUE = "opaque"
    OUTLINED = "outlined"


def terrain(
    plan: Map,
    game: GameInfo,
    tone: Tone,
    part: Part | None = None,
    *,
    grid_lines: bool = True,
    over_picture: bool | None = None,
    fog: Fog | None = None,
    textures: bool = True,
) -> list[Shape | Label]:
    """Ground, heights, grid, obstacles, smoke, walls and doors, in the order of drawing, with no tokens.

    The shapes of a `part` spill over, and are right only within it: clip them. Over a picture, which is
    assumed if the map has one, they are light markings. Without `textures`, only difficult ground has one.
    """
    marking = plan.picture is not None if over_picture is None else over_picture
    patch = Patch(plan, Palette(tone, game.soil, game.is_rustic), part, marking)
    drawn = (
        *ground(patch, textures),
        *heights(patch),
        *(_grid(patch) if grid_lines else ()),
        *obstacles(patch),
        *_smoke(patch),
        *height_labels(patch),
        *(_fog(patch, fog) if fog is Fog.OPAQUE else ()),
        *walls(patch),
        *(_fog(patch, fog) if fog is Fog.OUTLINED else ()),
    )
    return [each for each in drawn if each.at and (isinstance(each, Label) or each.lines)]


def _grid(patch: Patch) -> Iterator[Shape]:
    columns, rows = patch.columns, patch.rows
    lines: list[Line] = []
    if not patch.spaces:
        return
    color = faint(patch.palette.ink, 0.13 if patch.palette.tone in (Tone.LIGHT, Tone.DARK) else 0.3)
    if patch.grid is Grid.SQUARES:
        left, top, right, bottom = (
            each * UNIT for each in (columns.start, rows.start, columns.stop, rows.stop)
        )
        lines += [((x, top), (x, bottom)) for x in range(left, right + 1, UNIT)]
        lines += [((left, y), (right, y)) for y in range(top, bottom + 1, UNIT)]
        yield strokes(lines, color, 18)
        return
    # Each hex draws its three right-hand sides, and the rim supplies the rest.
    halves = [corners(patch.grid, (column, 0))[:4] for column in columns]
    x, y = centre(patch.grid, (0, 0))
    shifts = [(to_x - x, to_y - y) for to_x, to_y in (centre(patch.grid, (0, row)) for row in rows)]
    yield strokes(halves, color, 18)._replace(at=shifts)
    yield strokes([(a, b) for a, b, _ in borders(patch.grid, set(patch.spaces)) if b[1] < a[1]], color, 18)


def _smoke(patch: Patch) -> Iterator[Shape]:
    thrown = (at for cloud in patch.plan.clouds for at in cloud.spaces)
    spaces = patch.by_letter(Layer.SMOKE)[MARKED] | {
        at for at in thrown if at[0] in patch.columns and at[1] in patch.rows
    }
    cloud = motifs.smoke_fill(patch.palette)._replace(lines=outlines(patch.grid, spaces, patch.is_outside))
    yield cloud._replace(fill=faint(cloud.fill, 0.3)) if patch.is_marking and cloud.fill else cloud
    yield from patch.stamped(motifs.puff, spaces)


def _fog(patch: Patch, look: Fog) -> Iterator[Shape]:
    palette, spaces = patch.palette, patch.by_letter(Layer.FOG)[MARKED]
    around = outlines(patch.grid, spaces)
    if look is Fog.OPAQUE:
        yield Shape(around, palette.backing, faint(palette.ink, 0.3), 18)
    else:
        yield Shape(around, None if palette.tone is Tone.INK_SAVER else faint(_FOG, 0.14))
        yield from patch.stamped(motifs.fog_mark, spaces)
        yield Shape(
            around, None, palette.ink if palette.tone is Tone.INK_SAVER else _FOG, 70, dash=(260, 200)
        )
