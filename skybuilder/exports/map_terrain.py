"""A map's picture and shapes, drawn with a pen."""

from skybuilder.maps.art.outlines import outlines
from skybuilder.maps.art.palette import Tone
from skybuilder.maps.art.patch import Part
from skybuilder.maps.art.shapes import Label, Shape
from skybuilder.maps.art.terrain import Fog, terrain
from skybuilder.maps.grids import every_space
from skybuilder.model.game_info import GameInfo
from skybuilder.model.maps import UNIT, Map
from skybuilder.printing import kit
from skybuilder.printing.paper import SMALLEST_TEXT

_SMALLEST_LABELLED = 9  # Points to a space. On a smaller map, heights in words would hide the terrain.


def tone_for(pen: kit.Pen) -> Tone:
    return Tone.INK_SAVER if pen.saves_ink else Tone.PAPER


def draw_terrain(
    pen: kit.Pen,
    scale: float,
    plan: Map,
    game: GameInfo,
    part: Part | None,
    picture: bytes | None,
    fog: Fog,
    *,
    grid_lines: bool,
) -> None:
    """From the pen's origin, at that many points to a unit. The picture is cut to the map's spaces."""
    drawn = terrain(
        plan, game, tone_for(pen), part, over_picture=picture is not None, fog=fog, grid_lines=grid_lines
    )
    with pen.graphics(scale) as graphics:
        if picture and (at := plan.picture):
            near = part.grown(1).spaces(plan) if part else every_space(plan)
            with graphics.within(outlines(plan.grid, set(near))):
                graphics.picture(picture, at.left, at.top, at.width, at.height)
        for each in drawn:
            if isinstance(each, Shape):
                graphics.shape(*each)
    for each in drawn:
        if isinstance(each, Label) and scale * UNIT >= _SMALLEST_LABELLED:
            size, x, y = max(SMALLEST_TEXT, each.size * scale), each.at[0] * scale, each.at[1] * scale
            if size > each.size * scale:
                pen.rect(x - 5.5, y - 4, 11, 8, radius=2.5, stroke=None, fill=kit.WHITE)
            pen.text(x, y + size * 0.36, each.text, size=size, bold=True, align="center")
