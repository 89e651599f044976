"""Cheapest paths between very many pairs of spaces. `Routes` would search in every direction for each."""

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
            if at not in self._exits:
                self._exits[at] = self._routes.steps_from(at)
            for to, more in self._exits[at]:
                if (total := cost + more) < costs.get(to, inf):
                    costs[to], before[to] = total, at
                    heappush(waiting, (total + steps(self._grid, to, end), dist(to, end), total, to))
        self._enclosures.append(set(costs))
        return []
