"""Someone in a forecast's fights, and the tactics that all games share."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from skybuilder.basics.frozen import frozen
from skybuilder.forecast.arena import Arena
from skybuilder.forecast.ground import Sight, Walk
from skybuilder.maps.paths import Gait
from skybuilder.model.campaign import Npc, Record
from skybuilder.model.maps import Space

AMMO = "ammo"
_WORTH_LEAVING_COVER = 2
_CAUGHT_IN_THE_OPEN = 2  # With no map a side shares one space, where a real one would spread out.
_A_RUN_UP = 3  # Steps. No rule tells a longer move from this one.


class Aimed(Protocol):
    """An attack with all but its dice settled."""

    @property
    def promise(self) -> float:
        """The harm that it may be expected to do. Only its rank among their other attacks matters."""


R = TypeVar("R", bound=Record)
W = TypeVar("W", bound=Hashable)  # Names one of their ways to attack.
A = TypeVar("A", bound=Aimed)


@dataclass(frozen=True, eq=False, slots=True)
class Turn:
    """What a turn allows them."""

    spaces: int
    actions: int
    gait: Gait


class Combatant(ABC, Generic[R, W, A]):
    """It plays every fight of a forecast, each on a fresh copy of its record, and keeps what it works out.

    So whatever `arms` and `aim` read must show in `footing`, or for a target in `guard`.
    """

    record: R
    is_up: bool

    def __init__(self, original: R, arena: Arena) -> None:
        self.original, self.arena = original, arena
        self.is_foe = isinstance(original, Npc)
        token = arena.starts[original.id]
        self.at = self._start = arena.ground.place(token.at, token.size)
        self.enemies: list[Self] = []  # Those who have arrived.
        self.target: Self | None = None
        self.spent: Counter[str] = Counter()  # Such as `AMMO`, in all its fights.
        self._plans: dict[Hashable, tuple[Walk, A | None]] = {}
        self._aims: dict[Hashable, A | None] = {}

    def enter(self) -> None:
        """As they were before any fight."""
        self.at, self.target = self._start, None
        self.reset()

    @abstractmethod
    def reset(self) -> None:
        """Sets `record` and `is_up`. The original is never changed."""

    @abstractmethod
    def begin_turn(self) -> None:
        """Whether they are up or not, as is `end_turn`."""

    @abstractmethod
    def act(self) -> Iterator[None]:
        """It pauses wherever `plan` does."""

    @abstractmethod
    def end_turn(self) -> None: ...

    @abstractmethod
    def footing(self, target: Self) -> Hashable: ...

    @abstractmethod
    def guard(self) -> Hashable: ...

    @abstractmethod
    def arms(self) -> Iterable[tuple[W, int]]:
        """The ways in which they can attack now, each with the spaces within which it is at its best."""

    @abstractmethod
    def aim(self, arm: W, target: Self, sight: Sight, walk: Walk) -> A | None:
        """None if it does not reach. The line is clear."""

    def is_braced(self) -> bool:
        """Whether a step to cover would cost them this turn's attack. It must show in `footing`."""
        return False

    def nearest(self) -> Self | None:
        """Of the enemies who are up, with those in sight first. Of equals, their last target or any."""
        here, look = self.at, self.arena.ground.sight
        least, found = 0, []
        for each in self.enemies:
            if each.is_up:
                far = (here.sights.get(each.at) or look(here, each.at)).remoteness
                if far == least:
                    found.append(each)
                elif far < least or not found:
                    least, found = far, [each]
        if found and self.target not in found:
            self.target = self.arena.dice.lot(found)
        return self.target if found else None

    def plan(self, target: Self, turn: Turn, spaces: int) -> Generator[None, None, tuple[Walk, A | None]]:
        """Where to go, with that much movement left, and the attack to make there if any reaches.

        The first time, it pauses after each option: weighing them all can outlast a frame.
        """
        state = self.footing(target), target.guard()
        key = state, self.at, target.at, turn, spaces
        if (found := self._plans.get(key)) is None:
            found = self._plans[key] = yield from self._choose(target, state, turn.gait, spaces)
        return found

    def caught(self, target: Self, middle: Space, radius: int) -> list[Self]:
        """Those who are up in a blast that was meant for the target, enemies first."""
        area = self.arena.ground.blast(middle, radius)
        found = [each for each in (*self.enemies, *target.enemies) if each.is_up and area & each.at.spaces]
        if self.arena.has_map:
            return found
        kept = sorted(found, key=lambda each: each is not target)[:_CAUGHT_IN_THE_OPEN]
        return [each for each in found if each in kept]

    def safely_caught(self, target: Self, radius: int, stray: int = 0) -> list[Self]:
        """Nobody, if a blast on the target could catch a friend by going that far astray."""
        middle = target.at.token.at
        risked = self.arena.ground.blast(middle, radius + stray)
        if any(each.is_up and risked & each.at.spaces for each in target.enemies):
            return []
        return self.caught(target, middle, radius)

    def sight_of_space(self, target: Self) -> Sight:
        """The line to the middle of a blast on them."""
        ground = self.arena.ground
        return ground.sight(self.at, ground.place(target.at.token.at, 1))

    def go(self, walk: Walk) -> None:
        self.at = walk.to

    def _choose(
        self, target: Self, state: Hashable, gait: Gait, spaces: int
    ) -> Generator[None, None, tuple[Walk, A | None]]:
        ground, arms = self.arena.ground, list(self.arms())

        def best_within(movement: int) -> Generator[None, None, tuple[Walk, A, W] | None]:
            options = []
            for arm, best in arms:
                to = ground.walk(self.at, target.at, best, movement, gait)
                if aim := self._aimed(arm, target, state, to):
                    options.append((to, aim, arm))
                yield
            return max(options, key=lambda option: (option[1].promise, -option[0].cost), default=None)

        moving = yield from best_within(spaces)
        staying = (yield from best_within(0)) if ground.sight(target.at, self.at).has_cover else None
        if staying and not (moving and 0 < moving[1].promise >= _WORTH_LEAVING_COVER * staying[1].promise):
            return staying[:2]
        if moving is None:
            return ground.walk(self.at, target.at, 1, spaces, gait), None
        walk, aim, arm = moving
        if aim.promise > 0 and not self.is_braced() and not ground.sight(target.at, walk.to).has_cover:
            for other in (yield from ground.walks_to_obstacles(self.at, spaces, gait)):
                has_cover = ground.sight(target.at, other.to).has_cover
                covered = self._aimed(arm, target, state, other) if has_cover else None
                if covered and covered.promise >= aim.promise:
                    return other, covered
                yield
        return walk, aim

    def _aimed(self, arm: W, target: Self, state: Hashable, walk: Walk) -> A | None:
        sight = self.arena.ground.sight(walk.to, target.at)
        key = state, arm, sight, min(walk.steps, _A_RUN_UP)
        if key not in self._aims:
            self._aims[key] = self.aim(arm, target, sight, walk) if sight.is_clear else None
        return self._aims[key]


AnyCombatant = Combatant[Any, Any, Any]
Ordering = Callable[[Sequence[Any]], list[Any]]  # Puts the combatants who are up in turn order.


@frozen
class Fighting:
    """A game's part in the forecast: `FIGHTING`, in its `fighting` module."""

    combatant: Callable[[Any, Arena], AnyCombatant]  # From a record.
    ordering: Callable[[Arena], Ordering]
    apart: int  # The spaces between the sides where there is no map.
    tactics: tuple[str, ...]  # Short sentences, beside those that hold in every game.
    objection: Callable[[Any], str] = lambda _: ""  # From the house rules: why there can be no forecast.
