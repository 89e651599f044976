"""Raised ground as shapes: ledges, slopes and their labels."""

from collections.abc import Iterator
from math import dist

from skybuilder.maps.art.outlines import borders, outlines
from skybuilder.maps.art.palette import WHITE, Tone, faint
from skybuilder.maps.art.patch import Patch
from skybuilder.maps.art.shapes import Label, Line, Shape, Spot, box, strokes
from skybuilder.maps.grids import centre, neighbours
from skybuilder.model.maps import (
    BLANK,
    Layer,
)


def heights(patch: Patch) -> Iterator[Shape]:
    plan, palette = patch.plan, patch.palette
    for level, spaces in patch.levels:
        ledges: list[Line] = []
        ticks: list[Line] = []
        slopes: list[Line] = []
        for (x, y), (to_x, to_y), beyond in borders(patch.grid, spaces):
            if plan.has(beyond) and (drop := level - plan.height(beyond)) > 0:
                ledges.append(((x, y), (to_x, to_y)))
                across, down = to_x - x, to_y - y
                count = round(dist((x, y), (to_x, to_y)) / 200)
                out = (70 + 55 * min(drop, 3)) / dist((x, y), (to_x, to_y))
                feet = ((x + across * (n + 0.5) / count, y + down * (n + 0.5) / count) for n in range(count))
                off_x, off_y = down * out, -across * out
                slopes.append(((x, y), (x + off_x, y + off_y), (to_x + off_x, to_y + off_y), (to_x, to_y)))
                ticks.extend(((a, b), (a + off_x, b + off_y)) for a, b in feet)
        if not patch.is_marking and palette.tone is not Tone.INK_SAVER:
            lift = (0.19 if palette.tone is Tone.DARK else 0.55) * level / (level + 2)
            yield Shape(outlines(patch.grid, spaces), faint(WHITE, lift))
        yield Shape(slopes, faint(palette.shadow, palette.shadow[3] / 400))
        if patch.is_marking:
            yield strokes([*ledges, *ticks], faint(palette.backing, 0.5), 70)
        yield strokes(ticks, faint(palette.ink, 0.55), 24)
        yield strokes(ledges, faint(palette.ink, 0.75), 38)


def height_labels(patch: Patch) -> Iterator[Shape | Label]:
    plan, palette = patch.plan, patch.palette
    for level, spaces in patch.levels:
        # Each stretch has its height in its top left corner, and a wide one has it again here and there.
        heads = [
            centre(patch.grid, at)
            for at in sorted(spaces)
            if ((at[0] % 6, at[1] % 6) == (3, 3) and plan.letter(Layer.OBSTACLES, at) == BLANK)
            or all(plan.height(to) != level for to in neighbours(patch.grid, at) if to[::-1] < at[::-1])
        ]
        spots: list[Spot] = [(x - 130, y - 200) for x, y in heads]
        yield Shape([box(-240, -165, 240, 165, 110)], faint(palette.backing, 0.8), at=spots)
        yield from (Label(f"+{level}", spot, 290, palette.ink) for spot in spots)
