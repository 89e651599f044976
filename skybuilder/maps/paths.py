"""Where a token can go, and at what cost."""

from collections.abc import Collection
from dataclasses import dataclass
from heapq import heappop, heappush
from math import dist, inf

from skybuilder.maps.grids import centre, footprint, neighbours
from skybuilder.maps.walls import barriers
from skybuilder.model.maps import Layer, Map, Space, Token

MOST_SEARCHED = 3000  # Spaces. It is more than all of a map of 60 by 40.


@dataclass(frozen=True)
class Gait:
    """What a step costs beyond 1. The extras add up."""

    difficult: int = 1  # For difficult ground.
    climbing: int = 1  # For each space of height, which is itself a step.
    always: int = 0  # As for crawling.
    jumps_down: bool = False  # A drop is then fallen, and costs what flat ground does.


@dataclass(frozen=True)
class Path:
    spaces: tuple[Space, ...]  # From where it stands.
    cost: int
    fall: int  # The furthest that it falls at once, in spaces.


def fits(plan: Map, at: Space, size: int) -> bool:
    """Whether a token there lies within the map, and astride no wall."""
    first, *rest = spaces = footprint(plan.grid, at, size)
    if not all(map(plan.has, spaces)):
        return False
    walls = barriers(plan) if rest else None
    return not (walls and any(walls.between(a, b) for n, a in enumerate([first, *rest]) for b in rest[n:]))


class Routes:
    """The cheapest paths from where a token stands. It searches only as far as it is asked to.

    Ruling: it passes through no space that is `barred`, and stops in none that is `taken`.
    """

    def __init__(
        self,
        plan: Map,
        token: Token,
        gait: Gait,
        barred: Collection[Space] = (),
        taken: Collection[Space] = (),
    ) -> None:
        self._plan, self._size, self._gait, self._walls = plan, token.size, gait, barriers(plan)
        self._barred, self._taken = set(barred), {*barred, *taken}
        # Of equal costs the shorter line wins, which keeps a path from zigzagging.
        self._waiting: list[tuple[int, float, Space, Space]] = [(0, 0, token.at, token.at)]
        self._best: dict[Space, tuple[float, float]] = {}
        self._found: dict[Space, tuple[int, Space]] = {}  # Its cost, and the space before it.
        self._fitting: dict[Space, bool] = {}

    def reach(self, most: int) -> dict[Space, int]:
        """The cost of each place where it can stop for that much or less."""
        while self._waiting and self._waiting[0][0] <= most:
            self._search()
        return {at: cost for at, (cost, _) in self._found.items() if cost <= most and self.is_free(at)}

    def to(self, end: Space) -> Path | None:
        """None if there is no way there, or no room to stop."""
        if not self.is_free(end):
            return None
        while self._waiting and end not in self._found:
            self._search()
        if end not in self._found:
            return None
        back = [end]
        while (before := self._found[back[-1]][1]) != back[-1]:
            back.append(before)
        drops = (self._level(a) - self._level(b) for a, b in zip(back[1:], back, strict=False))
        fall = max(0, *drops, 0) if self._gait.jumps_down else 0
        return Path(tuple(reversed(back)), self._found[end][0], fall)

    def finds(self, end: Space, cost: int = 0) -> bool:
        """Whether it `knows` that end, after a search of `MOST_SEARCHED` spaces and all within that cost."""
        while not self.knows(end) and not self.has_searched_enough(cost):
            self._search()
        return self.knows(end)

    def has_searched_enough(self, cost: int = 0) -> bool:
        """Whether `finds` would give up."""
        return len(self._found) >= MOST_SEARCHED and self.searched_to > cost

    def search(self, spaces: int) -> None:
        """At most that many more, for a caller that cannot wait for `reach` or `to`."""
        goal = len(self._found) + spaces
        while self._waiting and len(self._found) < goal:
            self._search()

    @property
    def searched_to(self) -> float:
        """Every place that costs less has been found."""
        return self._waiting[0][0] if self._waiting else inf

    def knows(self, end: Space) -> bool:
        """Whether `to` would answer with no more searching."""
        return end in self._found or not self._waiting or not self.is_free(end)

    def is_free(self, at: Space) -> bool:
        return self._fits(at) and self._taken.isdisjoint(self._under(at))

    def steps_from(self, at: Space) -> list[tuple[Space, int]]:
        """Where one step can lead, with its cost."""
        return [(to, self._cost(at, to)) for to in self._exits(at)]

    def _under(self, at: Space) -> list[Space]:
        return footprint(self._plan.grid, at, self._size) if self._size > 1 else [at]

    def _fits(self, at: Space) -> bool:
        if at not in self._fitting:
            self._fitting[at] = fits(self._plan, at, self._size)
        return self._fitting[at]

    def _level(self, at: Space) -> int:
        return max(map(self._plan.height, self._under(at)))

    def _exits(self, at: Space) -> list[Space]:
        if self._size == 1:
            return [to for to in self._walls.exits(at) if to not in self._barred]
        return [
            to
            for to in neighbours(self._plan.grid, at)
            if self._fits(to) and self._barred.isdisjoint(self._under(to))
            if not any(map(self._walls.between, self._under(at), self._under(to)))
        ]

    def _cost(self, at: Space, to: Space) -> int:
        plan, gait = self._plan, self._gait
        rough = plan.ground and any(plan.letter(Layer.GROUND, each).isupper() for each in self._under(to))
        rise = self._level(to) - self._level(at) if plan.heights else 0
        climb = 0 if rise < 0 and gait.jumps_down else abs(rise)
        return max(1, climb) * (1 + gait.always) + climb * gait.climbing + (gait.difficult if rough else 0)

    def _search(self) -> None:
        cost, length, at, before = heappop(self._waiting)
        if at in self._found:
            return
        self._found[at] = cost, before
        grid = self._plan.grid
        here = centre(grid, at)
        for to in self._exits(at):
            if to not in self._found:
                way = cost + self._cost(at, to), length + dist(here, centre(grid, to))
                if way < self._best.get(to, (inf, inf)):
                    self._best[to] = way
                    heappush(self._waiting, (*way, to, at))
