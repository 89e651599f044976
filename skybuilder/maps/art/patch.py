"""The part of a map that is being drawn, as each layer of the terrain reads it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product
from typing import NamedTuple

from skybuilder.maps.art import motifs
from skybuilder.maps.art.palette import Palette
from skybuilder.maps.art.shapes import Shape, Spot, scatter
from skybuilder.maps.grids import centre, row_height
from skybuilder.model.maps import (
    BLANK,
    UNIT,
    Grid,
    Layer,
    Map,
    Space,
)

_MARGIN = 2  # Spaces beyond a part that are drawn with it, so that its cut edges are out of sight.
_VARIANTS = 7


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


def placed(shapes: Iterable[Shape], spots: list[Spot]) -> Iterator[Shape]:
    return (shape._replace(at=spots) for shape in shapes)


class Patch:
    """Over a picture it `is_marking`: its shapes are light, and the picture shows through."""

    def __init__(self, plan: Map, palette: Palette, part: Part | None, is_marking: bool) -> None:
        self.plan, self.grid, self.palette, self.is_marking = plan, plan.grid, palette, is_marking
        columns, rows = part or (range(plan.columns), range(plan.rows))
        self.columns = range(max(0, columns.start - _MARGIN), min(plan.columns, columns.stop + _MARGIN))
        self.rows = range(max(0, rows.start - _MARGIN), min(plan.rows, rows.stop + _MARGIN))
        self.spaces = [(column, row) for row in self.rows for column in self.columns]

    def by_letter(self, layer: Layer) -> dict[str, set[Space]]:
        marks, across = getattr(self.plan, layer), self.plan.columns
        found: dict[str, set[Space]] = defaultdict(set)
        if marks:
            for space in self.spaces:
                found[marks[space[1] * across + space[0]]].add(space)
        return found

    def stamped(self, motif: motifs.Motif, spaces: Iterable[Space], one_in: int = 1) -> Iterator[Shape]:
        spots: dict[int, list[Spot]] = defaultdict(list)
        for space in spaces:
            if (number := scatter(*space) % (_VARIANTS * one_in)) < _VARIANTS:
                spots[number].append(centre(self.grid, space))
        for number in sorted(spots):
            yield from placed(motifs.variant(motif, self.palette, number), spots[number])

    def is_outside(self, space: Space) -> bool:
        return not self.plan.has(space)

    @cached_property
    def levels(self) -> list[tuple[int, set[Space]]]:
        return sorted((int(key), at) for key, at in self.by_letter(Layer.HEIGHTS).items() if key != BLANK)
