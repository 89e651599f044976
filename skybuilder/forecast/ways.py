"""Cheapest paths between very many pairs of spaces. `Routes` would search in every direction for each."""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import dist, inf

from skybuilder.maps.grids import steps
from skybuilder.maps.paths import Gait, Routes
from skybuilder.model.maps import Map, Space, Token

Way = list[tuple[Space, int]]  # Each space after the first, with the cost of getting there.


class Ways:
    def __init__(self, plan: Map, gait: Gait) -> None:
        self._grid, self._routes = plan.grid, Routes(plan, Token(at=(0, 0)), gait)
        self._exits: dict[Space, list[tuple[Space, int]]] = {}
        self._found: dict[tuple[Space, Space], Way] = {}
        self._enclosures: list[set[Space]] = []  # Each is all that can be reached from within it.

    def between(self, start: Space, end: Space) -> Way:
        """It is empty if there is no way."""
        if (start, end) not in self._found:
            is_cut_off = any((start in each) != (end in each) for each in self._enclosures)
            self._found[start, end] = [] if is_cut_off else self._search(start, end)
        return self._found[start, end]

    def around(self, start: Space, most: int) -> Iterator[tuple[Space, int, int]]:
        """Every other space that costs no more than that, cheapest first, with its cost and its steps."""
        waiting, costs = [(0, 0, start)], {start: 0}
        while waiting:
            cost, taken, at = heappop(waiting)
            if cost > costs[at]:
                continue
            if taken:
                yield at, cost, taken
            for to, more in self._steps_from(at) if cost < most else ():
                if (total := cost + more) < costs.get(to, most + 1):
                    costs[to] = total
                    heappush(waiting, (total, taken + 1, to))

    def _steps_from(self, at: Space) -> list[tuple[Space, int]]:
        if at not in self._exits:
            self._exits[at] = self._routes.steps_from(at)
        return self._exits[at]

    def _search(self, start: Space, end: Space) -> Way:
        """A*. Of equal paths it takes the one that heads most directly for the end."""
        waiting: list[tuple[int, float, int, Space]] = [(0, 0, 0, start)]
        costs, before = {start: 0}, {start: start}
        while waiting:
            _, _, cost, at = heappop(waiting)
            if at == end:
                way = []
                while at != start:
                    way.append((at, costs[at]))
                    at = before[at]
                return way[::-1]
            if cost > costs[at]:
                continue
            for to, more in self._steps_from(at):
                if (total := cost + more) < costs.get(to, inf):
                    costs[to], before[to] = total, at
                    heappush(waiting, (total + steps(self._grid, to, end), dist(to, end), total, to))
        self._enclosures.append(set(costs))
        return []
