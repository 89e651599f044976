"""A map as shapes. What a space looks like depends only on that map, and is the same every time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import product
from math import atan2, dist, pi
from typing import NamedTuple

from skybuilder.maps.art import motifs
from skybuilder.maps.art.outlines import borders, outlines
from skybuilder.maps.art.palette import BLACK, WHITE, Palette, Tone, faint, rgba
from skybuilder.maps.art.shapes import Label, Line, Shape, Spot, box, scatter, strokes, turned
from skybuilder.maps.grids import centre, corners, neighbours, row_height
from skybuilder.maps.walls import segments_of
from skybuilder.model.game_info import GameInfo
from skybuilder.model.maps import (
    BLANK,
    MARKED,
    MOST_SPACES,
    UNIT,
    Door,
    Grid,
    Ground,
    Layer,
    Map,
    Obstacle,
    Segment,
    Space,
)

_MARGIN = 2  # Spaces beyond a part that are drawn with it, so that its cut edges are out of sight.
_BLOCK = 12 * UNIT
_VARIANTS = 7
_WIDEST_ROAD = 6
_LONGEST_VEHICLE = 5
_FOG = rgba("#6438c2")
_BUILT = {Ground.FLOOR, Ground.DECK, Ground.ROAD}
_LOOSE = {
    Obstacle.CRATES: motifs.crate,
    Obstacle.ROCKS: motifs.rocks,
    Obstacle.BOULDER: motifs.boulder,
    Obstacle.TREE: motifs.tree,
}


class Fog(StrEnum):
    OPAQUE = "opaque"
    OUTLINED = "outlined"


class Part(NamedTuple):
    """A rectangle of spaces."""

    columns: range
    rows: range

    @classmethod
    def covering(cls, grid: Grid, left: float, top: float, right: float, bottom: float) -> "Part":
        """The spaces under a rectangle that is given in `UNIT`s."""
        down = row_height(grid)
        return cls(
            range(int(left // UNIT), int(right // UNIT) + 1), range(int(top // down), int(bottom // down) + 1)
        )

    def grown(self, by: int) -> "Part":
        return Part(*(range(each.start - by, each.stop + by) for each in self))

    def spaces(self, plan: Map) -> Iterator[Space]:
        """Those that the map has."""
        return filter(plan.has, product(self.columns, self.rows))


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
    painter = _Painter(plan, Palette(tone, game.soil, game.is_rustic), part, marking)
    drawn = (
        *painter.ground(textures),
        *painter.heights(),
        *(painter.grid() if grid_lines else ()),
        *painter.obstacles(),
        *painter.smoke(),
        *painter.height_labels(),
        *(painter.fog(fog) if fog is Fog.OPAQUE else ()),
        *painter.walls(),
        *(painter.fog(fog) if fog is Fog.OUTLINED else ()),
    )
    return [each for each in drawn if each.at and (isinstance(each, Label) or each.lines)]


def _placed(shapes: Iterable[Shape], spots: list[Spot]) -> Iterator[Shape]:
    return (shape._replace(at=spots) for shape in shapes)


class _Painter:
    def __init__(self, plan: Map, palette: Palette, part: Part | None, marking: bool) -> None:
        self._plan, self._grid, self._palette, self._marking = plan, plan.grid, palette, marking
        columns, rows = part or (range(plan.columns), range(plan.rows))
        self._columns = range(max(0, columns.start - _MARGIN), min(plan.columns, columns.stop + _MARGIN))
        self._rows = range(max(0, rows.start - _MARGIN), min(plan.rows, rows.stop + _MARGIN))
        self._spaces = [(column, row) for row in self._rows for column in self._columns]

    def _by_letter(self, layer: Layer) -> dict[str, set[Space]]:
        marks, across = getattr(self._plan, layer), self._plan.columns
        found: dict[str, set[Space]] = defaultdict(set)
        if marks:
            for space in self._spaces:
                found[marks[space[1] * across + space[0]]].add(space)
        return found

    def _stamped(self, motif: motifs.Motif, spaces: Iterable[Space], one_in: int = 1) -> Iterator[Shape]:
        spots: dict[int, list[Spot]] = defaultdict(list)
        for space in spaces:
            if (number := scatter(*space) % (_VARIANTS * one_in)) < _VARIANTS:
                spots[number].append(centre(self._grid, space))
        for number in sorted(spots):
            yield from _placed(motifs.variant(motif, self._palette, number), spots[number])

    def _is_outside(self, space: Space) -> bool:
        return not self._plan.has(space)

    def _is_hard(self, space: Space) -> bool:
        return self._is_outside(space) or self._plan.letter(Layer.GROUND, space) in _BUILT

    def _rim(self) -> list[Line]:
        columns, rows = self._columns, self._rows
        if self._grid is Grid.SQUARES and self._spaces:
            return [box(columns.start * UNIT, rows.start * UNIT, columns.stop * UNIT, rows.stop * UNIT)]
        return outlines(self._grid, set(self._spaces))

    def ground(self, textures: bool) -> Iterator[Shape]:
        palette, painted = self._palette, self._by_letter(Layer.GROUND)
        if not self._marking:
            yield Shape(self._rim(), palette.paint(palette.soil).fill)
            bare = painted[BLANK] if self._plan.ground else self._spaces
            yield from self._stamped(motifs.grit, bare if textures else (), 2)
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
                outlines(self._grid, spaces, None if ground in _BUILT else self._is_hard),
            )
            if self._marking:
                yield Shape(around, None if palette.tone is Tone.INK_SAVER else faint(rgba(color), 0.2))
                yield from self._stamped(motifs.hatching, spaces if ground.is_difficult else ())
            else:
                yield Shape(around, paint.fill, paint.soft, 90 if ground is Ground.WATER else 30)
                marked = spaces if textures or ground.is_difficult else ()
                yield from self._stamped(motif, marked, one_in) if motif else self._road_markings(spaces)
            if ground.is_difficult:
                if self._marking:
                    yield Shape(around, None, faint(palette.backing, 0.45), 60)
                yield Shape(
                    around,
                    None,
                    palette.ink if self._marking else paint.mark,
                    34,
                    dash=(1, 110),
                )

    def _road_run(self, space: Space, across: int, down: int) -> list[Space]:
        """The road in a line through a space, as far as tells a road's length from its width."""
        run = [space]
        for way in (-1, 1):
            for n in range(1, _WIDEST_ROAD + 1):
                to = space[0] + way * n * across, space[1] + way * n * down
                if self._plan.letter(Layer.GROUND, to) != Ground.ROAD:
                    break
                run.append(to)
        return run

    def _road_markings(self, road: set[Space]) -> Iterator[Shape]:
        dashes: list[Line] = []
        for space in road:
            for across, down in ((1, 0), (0, 1)):
                if self._plan.letter(Layer.GROUND, (space[0] - down, space[1] - across)) == Ground.ROAD:
                    continue
                width = self._road_run(space, down, across)
                column, row = middle = width[len(width) // 2]
                along = ((column + way * across, row + way * down) for way in (-1, 1))
                if 2 <= len(width) <= _WIDEST_ROAD < len(self._road_run(middle, across, down)) and all(
                    len(self._road_run(each, down, across)) <= len(width) for each in along
                ):
                    (x, y), (to_x, to_y) = centre(self._grid, space), centre(self._grid, width[-1])
                    x, y = x if across else (x + to_x) // 2, (y + to_y) // 2
                    if down and self._grid is Grid.HEXES:
                        x += UNIT // 4 * (-1 if space[1] % 2 else 1)
                    dashes.append(((x - 240 * across, y - 240 * down), (x + 240 * across, y + 240 * down)))
        yield strokes(dashes, self._palette.paint(motifs.SAND).mark, 70)

    @cached_property
    def _levels(self) -> list[tuple[int, set[Space]]]:
        return sorted((int(key), at) for key, at in self._by_letter(Layer.HEIGHTS).items() if key != BLANK)

    def heights(self) -> Iterator[Shape]:
        plan, palette = self._plan, self._palette
        for level, spaces in self._levels:
            ledges: list[Line] = []
            ticks: list[Line] = []
            slopes: list[Line] = []
            for (x, y), (to_x, to_y), beyond in borders(self._grid, spaces):
                if plan.has(beyond) and (drop := level - plan.height(beyond)) > 0:
                    ledges.append(((x, y), (to_x, to_y)))
                    across, down = to_x - x, to_y - y
                    count = round(dist((x, y), (to_x, to_y)) / 200)
                    out = (70 + 55 * min(drop, 3)) / dist((x, y), (to_x, to_y))
                    feet = (
                        (x + across * (n + 0.5) / count, y + down * (n + 0.5) / count) for n in range(count)
                    )
                    off_x, off_y = down * out, -across * out
                    slopes.append(
                        ((x, y), (x + off_x, y + off_y), (to_x + off_x, to_y + off_y), (to_x, to_y))
                    )
                    ticks.extend(((a, b), (a + off_x, b + off_y)) for a, b in feet)
            if not self._marking and palette.tone is not Tone.INK_SAVER:
                lift = (0.19 if palette.tone is Tone.DARK else 0.55) * level / (level + 2)
                yield Shape(outlines(self._grid, spaces), faint(WHITE, lift))
            yield Shape(slopes, faint(palette.shadow, palette.shadow[3] / 400))
            if self._marking:
                yield strokes([*ledges, *ticks], faint(palette.backing, 0.5), 70)
            yield strokes(ticks, faint(palette.ink, 0.55), 24)
            yield strokes(ledges, faint(palette.ink, 0.75), 38)

    def height_labels(self) -> Iterator[Shape | Label]:
        plan, palette = self._plan, self._palette
        for level, spaces in self._levels:
            # Each stretch has its height in its top left corner, and a wide one has it again here and there.
            heads = [
                centre(self._grid, at)
                for at in sorted(spaces)
                if ((at[0] % 6, at[1] % 6) == (3, 3) and plan.letter(Layer.OBSTACLES, at) == BLANK)
                or all(plan.height(to) != level for to in neighbours(self._grid, at) if to[::-1] < at[::-1])
            ]
            spots: list[Spot] = [(x - 130, y - 200) for x, y in heads]
            yield Shape([box(-240, -165, 240, 165, 110)], faint(palette.backing, 0.8), at=spots)
            yield from (Label(f"+{level}", spot, 290, palette.ink) for spot in spots)

    def grid(self) -> Iterator[Shape]:
        columns, rows = self._columns, self._rows
        lines: list[Line] = []
        if not self._spaces:
            return
        color = faint(self._palette.ink, 0.13 if self._palette.tone in (Tone.LIGHT, Tone.DARK) else 0.3)
        if self._grid is Grid.SQUARES:
            left, top, right, bottom = (
                each * UNIT for each in (columns.start, rows.start, columns.stop, rows.stop)
            )
            lines += [((x, top), (x, bottom)) for x in range(left, right + 1, UNIT)]
            lines += [((left, y), (right, y)) for y in range(top, bottom + 1, UNIT)]
            yield strokes(lines, color, 18)
            return
        # Each hex draws its three right-hand sides, and the rim supplies the rest.
        halves = [corners(self._grid, (column, 0))[:4] for column in columns]
        x, y = centre(self._grid, (0, 0))
        shifts = [(to_x - x, to_y - y) for to_x, to_y in (centre(self._grid, (0, row)) for row in rows)]
        yield strokes(halves, color, 18)._replace(at=shifts)
        yield strokes(
            [(a, b) for a, b, _ in borders(self._grid, set(self._spaces)) if b[1] < a[1]], color, 18
        )

    def obstacles(self) -> Iterator[Shape]:
        palette, painted = self._palette, self._by_letter(Layer.OBSTACLES)
        badges: dict[bool, list[Spot]] = {False: [], True: []}
        for obstacle in Obstacle:
            if obstacle is Obstacle.NONE or not (spaces := painted[obstacle]):
                continue
            badged: Iterable[Space] = spaces
            if self._marking:
                around, width = outlines(self._grid, spaces), 56 if obstacle.isupper() else 24
                yield Shape(around, faint(BLACK, 0.08), faint(palette.backing, 0.5), width + 36)
                yield Shape(around, None, faint(palette.ink, 0.85), width)
            elif obstacle is Obstacle.BARRICADE:
                yield from self._barricades(spaces)
            elif obstacle is Obstacle.MACHINE:
                whole = _machines(self._grid, self._plan.columns, self._plan.obstacles)
                near = [each for each in whole if not spaces.isdisjoint(each)]
                yield from (shape for each in near for shape in self._machine(each))
                badged = [each[-1] for each in near]
            else:
                yield from self._stamped(_LOOSE[obstacle], spaces)
            off = 310 if self._grid is Grid.SQUARES else 240
            badges[obstacle.isupper()] += [
                (x + off, y + off) for x, y in (centre(self._grid, at) for at in badged)
            ]
        for is_heavy, spots in badges.items():
            yield from _placed(motifs.shield(palette, is_heavy=is_heavy), spots)

    def _barricades(self, spaces: set[Space]) -> Iterator[Shape]:
        spots: dict[tuple[float, ...], list[Spot]] = defaultdict(list)
        for space in spaces:
            x, y = centre(self._grid, space)
            around = neighbours(self._grid, space)[:: 2 if self._grid is Grid.SQUARES else 1]
            joined = (centre(self._grid, to) for to in around if to in spaces)
            angles = tuple(atan2(to_y - y, to_x - x) for to_x, to_y in joined) or (0,)
            spots[angles if len(angles) > 1 else (angles[0], angles[0] + pi)].append((x, y))
        for angles in sorted(spots):
            yield from _placed(motifs.sandbags(self._palette, angles), spots[angles])

    def _machine(self, spaces: list[Space]) -> Iterator[Shape]:
        (x, y), (to_x, to_y) = centre(self._grid, spaces[0]), centre(self._grid, spaces[-1])
        across, down, number = to_x - x, to_y - y, scatter(*spaces[0])
        if self._grid is Grid.HEXES:
            length, width, angle = len(spaces) * UNIT, UNIT, atan2(down, across)
        else:
            length, width, angle = (
                max(across, down) + UNIT,
                min(across, down) + UNIT,
                pi / 2 * (down > across),
            )
        is_indoors = self._plan.letter(Layer.GROUND, spaces[0]) in (Ground.FLOOR, Ground.DECK)
        motif = motifs.machine if is_indoors or length < 1.4 * width or width > 2 * UNIT else motifs.vehicle
        body = turned(motif(self._palette, length, width, number), angle + pi * (number // 4 % 2))
        return _placed(body, [(x + across / 2, y + down / 2)])

    def smoke(self) -> Iterator[Shape]:
        thrown = (at for cloud in self._plan.clouds for at in cloud.spaces)
        spaces = self._by_letter(Layer.SMOKE)[MARKED] | {
            at for at in thrown if at[0] in self._columns and at[1] in self._rows
        }
        cloud = motifs.smoke_fill(self._palette)._replace(
            lines=outlines(self._grid, spaces, self._is_outside)
        )
        yield cloud._replace(fill=faint(cloud.fill, 0.3)) if self._marking and cloud.fill else cloud
        yield from self._stamped(motifs.puff, spaces)

    def fog(self, look: Fog) -> Iterator[Shape]:
        palette, spaces = self._palette, self._by_letter(Layer.FOG)[MARKED]
        around = outlines(self._grid, spaces)
        if look is Fog.OPAQUE:
            yield Shape(around, palette.backing, faint(palette.ink, 0.3), 18)
        else:
            yield Shape(around, None if palette.tone is Tone.INK_SAVER else faint(_FOG, 0.14))
            yield from self._stamped(motifs.fog_mark, spaces)
            yield Shape(
                around, None, palette.ink if palette.tone is Tone.INK_SAVER else _FOG, 70, dash=(260, 200)
            )

    def _is_near(self, segment: Segment) -> bool:
        x, y, to_x, to_y = segment
        down = row_height(self._grid)
        return (
            min(x, to_x) <= (self._columns.stop + 1) * UNIT
            and max(x, to_x) >= self._columns.start * UNIT
            and min(y, to_y) <= (self._rows.stop + 1) * down
            and max(y, to_y) >= self._rows.start * down
        )

    def _walls_around(self) -> list[Segment]:
        """In their order, with some that are further off."""
        every, blocks = segments_of(self._plan.walls), _wall_blocks(self._plan.walls)
        down = row_height(self._grid)
        columns = _blocks(self._columns.start * UNIT, (self._columns.stop + 1) * UNIT)
        rows = _blocks(self._rows.start * down, (self._rows.stop + 1) * down)
        return [
            every[n] for n in sorted({n for block in product(columns, rows) for n in blocks.get(block, ())})
        ]

    def walls(self) -> Iterator[Shape]:
        palette = self._palette
        lines: list[Line] = []
        run: list[Spot] = []
        for x, y, to_x, to_y in filter(self._is_near, self._walls_around()):
            if not run or run[-1] != (x, y):
                lines.append(run := [(x, y)])
            run.append((to_x, to_y))
        if self._marking:
            yield strokes(lines, faint(palette.ink, 0.7), 60)
        else:
            if palette.shadow[3]:
                yield strokes(lines, palette.shadow, 170)._replace(at=((35, 55),))
            yield strokes(lines, palette.ink, 90 if palette.tone is Tone.INK_SAVER else 150)
        doors = [door for door in self._plan.doors if self._is_near(door.at)]
        yield strokes(
            [(d.at[:2], d.at[2:]) for d in doors if d.is_open], faint(palette.ink, 0.6), 26, (1, 90)
        )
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
