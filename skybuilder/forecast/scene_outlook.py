"""The rolls that a scene takes and what they cost, worked out over every way that the dice can fall."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, count

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.basics.progress import Steps, finish
from skybuilder.forecast.scene import Goal, Roller, SceneSnapshot, scene_rules

_NEGLIGIBLE = 1e-13  # Failures can go on for ever, so a way that is less likely than this is dropped.
_Place = tuple[int, int]  # A goal's index, and its empty segments.


@frozen
class Toll:
    """One character's, on average."""

    id: str
    name: str
    pool: str
    consequences: float
    costs: Mapping[str, float]
    risk: float  # The chance of `Outlook.risk_of`, at least once.


@frozen
class Outlook:
    lengths: Mapping[int, float]  # The chance of each number of rolls.
    goals: tuple[tuple[Goal, float], ...]  # Each with the rolls that it takes, on average.
    tolls: tuple[Toll, ...]
    risk_of: str

    @property
    def rolls(self) -> float:
        return sum(rolls * chance for rolls, chance in self.lengths.items())

    @property
    def rolls_range(self) -> tuple[int, int]:
        """At least four scenes in five lie within it."""
        lengths = sorted(self.lengths)
        so_far = list(zip(lengths, accumulate(self.lengths[each] for each in lengths), strict=True))
        low = next(rolls for rolls, chance in so_far if chance > 0.1)
        return low, next(rolls for rolls, chance in so_far if chance >= 0.9)

    @property
    def consequences(self) -> float:
        return sum(toll.consequences for toll in self.tolls)

    @property
    def costs(self) -> dict[str, float]:
        """To the whole party, on average."""
        kinds = dict.fromkeys(what for toll in self.tolls for what in toll.costs)
        return {what: sum(toll.costs.get(what, 0) for toll in self.tolls) for what in kinds}


class _Course:
    """A scene's rolls, one after another."""

    def __init__(self, goals: Sequence[Goal], rollers: Sequence[Roller]) -> None:
        self._goals, self._rollers = goals, rollers
        self._first: _Place = (0, goals[0].segments)
        self._ways = cache(lambda who, place: list(self._find_ways(who, place)))
        self.lengths: defaultdict[int, float] = defaultdict(float)
        self.rolls = [0.0] * len(goals)
        self.consequences = [[0.0] * len(goals) for _ in rollers]

    def _find_ways(self, who: int, place: _Place) -> Iterator[tuple[_Place | None, bool, float]]:
        """Where a roll leads, or None for the end; whether it brings a consequence; and its chance."""
        index, empty = place
        following = (index + 1, self._goals[index + 1].segments) if index + 1 < len(self._goals) else None
        for (filled, is_costly), chance in self._rollers[who].moves(self._goals[index]).items():
            yield (index, empty - filled) if filled < empty else following, is_costly, chance

    def run(self) -> Steps[None]:
        """Fills in `lengths`, `rolls` and `consequences`."""
        now = {self._first: 1.0}
        for made in count():
            who = made % len(self._rollers)
            after: defaultdict[_Place, float] = defaultdict(float)
            for place, here in now.items():
                self.rolls[place[0]] += here
                for to, is_costly, chance in self._ways(who, place):
                    if is_costly:
                        self.consequences[who][place[0]] += here * chance
                    if to is None:
                        self.lengths[made + 1] += here * chance
                    else:
                        after[to] += here * chance
                yield 0
            if not (now := {place: here for place, here in after.items() if here > _NEGLIGIBLE}):
                return

    def risk(self, whose: int) -> Steps[float]:
        """The same course again, with that character's state beside each place."""
        roller, risk = self._rollers[whose], 0.0
        if not any(self.consequences[whose]):
            return risk
        suffer = cache(lambda state, index: roller.suffer(state, self._goals[index]))
        now: dict[tuple[_Place, Hashable], float] = {(self._first, roller.start): 1.0}
        for made in count():
            who = made % len(self._rollers)
            after: defaultdict[tuple[_Place, Hashable], float] = defaultdict(float)
            for (place, state), here in now.items():
                for to, is_costly, chance in self._ways(who, place):
                    states = suffer(state, place[0]) if is_costly and who == whose else {state: 1.0}
                    for new, share in states.items():
                        if new is None:
                            risk += here * chance * share
                        elif to is not None:
                            after[to, new] += here * chance * share
                yield (whose + 0.5) / len(self._rollers)
            if not (now := {key: here for key, here in after.items() if here > _NEGLIGIBLE}):
                break
        return min(1, risk)


def working_out(scene: SceneSnapshot) -> Steps[Outlook]:
    """Raises `NotPossible` if there is nothing to fill or nobody to roll. To cancel it, stop asking."""
    if not scene.goals:
        raise NotPossible("No clock or foe is left to deal with, so there is nothing to forecast.")
    rules, party, rollers = scene_rules(scene.game), [], []
    for who in scene.party:
        if roller := rules.roller(who, scene):
            party.append(who)
            rollers.append(roller)
        yield 0
    if not rollers:
        raise NotPossible("No character can roll, so there is nothing to forecast.")
    course, tolls = _Course(scene.goals, rollers), []
    yield from course.run()
    for index, (who, roller) in enumerate(zip(party, rollers, strict=True)):
        costs: defaultdict[str, float] = defaultdict(float)
        for goal, number in zip(scene.goals, course.consequences[index], strict=True):
            for what, amount in roller.costs(goal).items():
                costs[what] += number * amount
        pool = " or ".join(dict.fromkeys(map(roller.pool, scene.goals)))
        risk = yield from course.risk(index)
        tolls.append(Toll(who.id, who.title, pool, sum(course.consequences[index]), dict(costs), risk))
    goals = tuple(zip(scene.goals, course.rolls, strict=True))
    return Outlook(dict(course.lengths), goals, tuple(tolls), rules.risk(scene))


def outlook(scene: SceneSnapshot) -> Outlook:
    """`working_out`, with no pause."""
    return finish(working_out(scene))
