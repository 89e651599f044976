"""The Starter maps, read from drawings in text. docs/adding-a-game.md has the key to them."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from skybuilder.maps import editing
from skybuilder.maps.grids import corners, neighbours
from skybuilder.model.base import Origin, new_id
from skybuilder.model.maps import BLANK, HIGHEST, MARKED, Grid, Ground, Layer, Map, Obstacle, Segment, Space
from skybuilder_resources import RESOURCES

_ROOMS = "wxyz"
_OVERGROWTH = "%,;"  # It lies at the lower of the heights to its left and right.
# For each sign: the letters of its ground and its height, and its room.
_FOOTINGS = {
    **{ground.value: ground.value for ground in Ground if not ground.is_difficult},
    **{"%": Ground.RUBBLE, ",": Ground.MUD, "~": Ground.WATER, ";": Ground.BRUSH},
    **{str(height): f"{BLANK}{height}" for height in range(1, HIGHEST + 1)},
    **dict.fromkeys(_ROOMS, Ground.FLOOR),
}
_OBSTACLES = {"o": Obstacle.ROCKS} | {each.value: each for each in Obstacle if each.value not in _FOOTINGS}
_DOORS, _GAPS = "^>v<", "n]u["
_SIDES = {Grid.SQUARES: (0, 1, 2, 3), Grid.HEXES: (0, 1, 2, 4)}  # That each of those four is on.


class StarterMap(NamedTuple):
    plan: Map
    purpose: str  # A line on what it is for.


def starter_maps(game_id: str) -> list[StarterMap]:
    """New copies. A game that measures nothing has none."""
    return [
        StarterMap(plan.model_copy(update={"id": new_id()}).clone(), purpose)
        for plan, purpose in _read(game_id)
    ]


@cache
def _read(game_id: str) -> list[StarterMap]:
    file = RESOURCES / "maps" / f"{game_id}.toml"
    written = tomllib.loads(file.read_text("utf-8"))["map"] if file.exists() else []
    return [StarterMap(drawn_map(each), each["purpose"]) for each in written]


def _sides(grid: Grid, space: Space) -> list[tuple[Segment, Space]]:
    """Clockwise from the top, each with the space beyond it."""
    ends, around = corners(grid, space), neighbours(grid, space)[:: 2 if grid is Grid.SQUARES else 1]
    return [((*ends[n], *ends[(n + 1) % len(ends)]), beyond) for n, beyond in enumerate(around)]


def _footings(row: str, legend: dict[str, str]) -> Iterator[str]:
    """Three letters for each space. A thing stands on what is to its left, but for a door on that side."""
    for column, sign in enumerate(row):
        before, after = row[column::-1], row[column:]
        under = next(each for each in (after if sign in "<[" else before + after) if each in legend)
        footing = legend[under].ljust(2, BLANK).ljust(3, under if under in _ROOMS else BLANK)
        if under in _OVERGROWTH:
            firm = (
                [legend[e] for e in side if e in legend and e not in _OVERGROWTH] for side in (before, after)
            )
            height = min(each[0].ljust(2, BLANK)[1] for each in firm if each)
            footing = footing[0] + height + footing[2]
        yield footing


def drawn_map(written: dict[str, Any]) -> Map:
    rows, grid = written["drawing"].split(), Grid(written.get("grid", Grid.SQUARES))
    signs = {(column, row): sign for row, line in enumerate(rows) for column, sign in enumerate(line)}
    legend = _FOOTINGS | written.get("legend", {})
    ground, heights, rooms = zip(*(each for row in rows for each in _footings(row, legend)), strict=True)
    plan = Map(
        name=written["name"],
        origin=Origin.STARTER,
        grid=grid,
        columns=len(rows[0]),
        rows=len(rows),
        ground="".join(ground),
        obstacles="".join(_OBSTACLES.get(sign, BLANK) for sign in signs.values()),
        heights="".join(heights) if set(heights) != {BLANK} else "",
        party_starts=[space for space, sign in signs.items() if sign == "P"],
        foe_starts=[space for space, sign in signs.items() if sign == "F"],
    )
    editing.paint(plan, Layer.SMOKE, MARKED, (space for space, sign in signs.items() if sign == "*"))
    room_of = {space: room for space, room in zip(signs, rooms, strict=True) if room != BLANK}
    walls = (side for at, room in room_of.items() for side, to in _sides(grid, at) if room_of.get(to) != room)
    # Along each row and then down each column, so that a straight wall is drawn as one line.
    editing.add_walls(plan, sorted(walls, key=lambda w: (w[0] == w[2], w[0] if w[0] == w[2] else w[1], w)))
    for space, sign in signs.items():
        for kind, make in ((_DOORS, editing.add_door), (_GAPS, editing.cut)):
            if sign in kind:
                make(plan, _sides(grid, space)[_SIDES[grid][kind.index(sign)]][0])
    return plan
