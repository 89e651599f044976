"""A map's lines and paths, each worked out once for all the fights on it."""

from collections.abc import Generator
from dataclasses import dataclass, field

from skybuilder.forecast.ways import Ways
from skybuilder.maps.areas import blast
from skybuilder.maps.grids import every_space, neighbours, steps, under
from skybuilder.maps.paths import Gait, fits
from skybuilder.maps.sight import Line, line_between
from skybuilder.model.maps import BLANK, Cover, Layer, Map, Space, Token


@dataclass(eq=False, slots=True)
class Sight:
    """Stands for every line that the rules cannot tell from this one, which runs between those tokens."""

    line: Line
    tokens: tuple[Token, Token]
    steps: int
    is_clear: bool
    has_cover: bool
    remoteness: int  # Its steps, and more than any clear line's if it is not clear.


@dataclass(eq=False, slots=True)
class Place:
    token: Token
    spaces: frozenset[Space]
    sights: dict["Place", Sight] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Walk:
    to: Place
    cost: int = 0
    steps: int = 0


def _terrain(plan: Map) -> Map:
    return plan.model_copy(
        update={"id": "", "name": "", "picture": None, "fog": "", "clouds": [], "tokens": {}}
    )


class Ground:
    """Nobody is in anyone's way, a door opens for whoever comes to it, and a grenade's smoke has cleared."""

    def __init__(self, plan: Map) -> None:
        self.plan = plan = _terrain(plan)
        self._unbarred = plan.model_copy(update={"doors": []})
        self._places: dict[tuple[Space, int], Place] = {}
        self._sights: dict[tuple[object, ...], Sight] = {}
        self._ways: dict[Gait, Ways] = {}
        self._blasts: dict[tuple[Space, int], frozenset[Space]] = {}
        self._to_obstacles: dict[tuple[Place, int, Gait], list[Walk]] = {}
        spaces = every_space(plan) if plan.obstacles else ()
        obstacles = (at for at in spaces if plan.letter(Layer.OBSTACLES, at) != BLANK)
        self._by_obstacles = {near for at in obstacles for near in (at, *neighbours(plan.grid, at))}

    def serves(self, plan: Map) -> bool:
        """Whether that is the same map, wherever its tokens stand."""
        return _terrain(plan) == self.plan

    def blast(self, middle: Space, radius: int) -> frozenset[Space]:
        if (middle, radius) not in self._blasts:
            self._blasts[middle, radius] = frozenset(blast(self.plan, middle, radius))
        return self._blasts[middle, radius]

    def place(self, at: Space, size: int) -> Place:
        if (at, size) not in self._places:
            token = Token(at=at, size=size)
            self._places[at, size] = Place(token, frozenset(under(self.plan, token)))
        return self._places[at, size]

    def sight(self, start: Place, end: Place) -> Sight:
        if (known := start.sights.get(end)) is None:
            known = start.sights[end] = self._look(start.token, end.token)
        return known

    def _look(self, start: Token, end: Token) -> Sight:
        plan = self.plan
        line = line_between(plan, under(plan, start), under(plan, end))
        is_above = plan.height(line.start) > plan.height(line.end)
        beside = neighbours(plan.grid, line.end) if plan.obstacles else ()
        is_at_cover = any(plan.letter(Layer.OBSTACLES, at) != BLANK for at in beside)
        apart, is_clear = max(1, line.steps), not line.stopped_by
        key = apart, line.cover, is_clear, is_above, is_at_cover
        if key not in self._sights:
            remoteness = apart + (0 if is_clear else plan.columns + plan.rows)
            has_cover = line.cover is not Cover.NONE
            self._sights[key] = Sight(line, (start, end), apart, is_clear, has_cover, remoteness)
        return self._sights[key]

    def walk(self, start: Place, goal: Place, within: int, movement: int, gait: Gait) -> Walk:
        """By the cheapest path, until the goal is in sight and `within` so many steps, or movement ends."""
        size, end = start.token.size, goal.token

        def has_arrived(at: Space) -> bool:
            if steps(self.plan.grid, at, end.at) > within + size + end.size - 2:
                return False
            sight = self.sight(self.place(at, size), goal)
            return sight.is_clear and sight.steps <= within

        at, spent, taken = start.token.at, 0, 0
        if movement and not has_arrived(at):
            for space, cost in self._ways_at(gait).between(at, end.at):
                if cost > movement:
                    break
                at, spent, taken = space, cost, taken + 1
                if has_arrived(at):
                    break
        return Walk(self.place(at, size), spent, taken)

    def walks_to_obstacles(
        self, start: Place, movement: int, gait: Gait
    ) -> Generator[None, None, list[Walk]]:
        """Cheapest first, to each place at one. The first time, it pauses after each space in reach."""
        key = start, movement, gait
        if self._by_obstacles and key not in self._to_obstacles:
            size, walks = start.token.size, []
            for at, cost, taken in self._ways_at(gait).around(start.token.at, movement):
                if at in self._by_obstacles and (size == 1 or fits(self.plan, at, size)):
                    walks.append(Walk(self.place(at, size), cost, taken))
                yield
            self._to_obstacles[key] = walks
        return self._to_obstacles.get(key, [])

    def _ways_at(self, gait: Gait) -> Ways:
        if gait not in self._ways:
            self._ways[gait] = Ways(self._unbarred, gait)
        return self._ways[gait]
