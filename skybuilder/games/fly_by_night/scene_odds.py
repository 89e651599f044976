"""The crew's part in a scene's forecast: the tray's own pools, and the terror and harm that follow."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from functools import cache

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.draft import Draft
from skybuilder.forecast.scene import Goal, Move, Scenes, SceneSnapshot
from skybuilder.games import load_game
from skybuilder.games.fly_by_night.model import TERROR, Harm, Level, Skyfarer
from skybuilder.games.fly_by_night.npc import Fate, Figure, NpcClock
from skybuilder.games.fly_by_night.play.clocks import Target
from skybuilder.games.fly_by_night.play.consequences import LESSER
from skybuilder.games.fly_by_night.play.pools import Gatherer
from skybuilder.games.fly_by_night.play.riders import Riders
from skybuilder.games.fly_by_night.recovery import escalated
from skybuilder.games.fly_by_night.resolver import Outcome, odds, readings, resistance_cost
from skybuilder.games.fly_by_night.stats import Action, Stat
from skybuilder.model.content import Content
from skybuilder.play.odds import regroup
from skybuilder.play.script import Answers, Play

ACTION, RESPONSE = "They roll", "Consequences"
BEST, RESIST, TAKE = "best", "resist", "take"
_COSTLY = (Outcome.COMPLICATION, Outcome.FAILURE)

_State = tuple[int, frozenset[tuple[Stat, Level]]]  # Their terror, and the harm slots that are filled.
_Attempt = tuple[str, dict[Move, float]]


def _goals(foe: Figure) -> Iterator[Goal]:
    clocks = [clock for clock in foe.clocks if clock.damage and foe.fate is Fate.AT_LARGE]
    for clock in clocks:
        name = f"{foe.title}: {clock.name}" if clocks[1:] else foe.title
        yield Goal(foe.clock_key(clock), name, clock.size - clock.filled, foe)


@cache
def _terror_odds(pool: int) -> dict[int, float]:
    return {cost: float(chance) for cost, chance in regroup(readings(pool), resistance_cost).items()}


@cache
def _outcome_odds(pool: int) -> dict[Outcome, float]:
    return {outcome: float(chance) for outcome, chance in odds(pool).items() if chance}


def _progress(attempt: _Attempt) -> float:
    return sum(segments * chance for (segments, _), chance in attempt[1].items())


class _Crewmate:
    """Raises `NotPossible` if major harm bars every action that they might roll."""

    def __init__(self, who: Skyfarer, scene: SceneSnapshot) -> None:
        self._who = who = who.clone()
        who.boosts = []  # Each would last for one roll.
        draft = Draft(load_game(scene.game), scene.campaign(), lambda *_: Content(()))
        self._play = Play(draft, Answers())
        self._resists = scene.choices[RESPONSE] == RESIST
        actions = list(Action) if scene.choices[ACTION] == BEST else [Action(scene.choices[ACTION])]
        self._on_clocks, self._on_foes = self._best(actions, None), self._best(actions, Figure())
        self._resistance = {stat: Gatherer(self._play, who).resistance(stat).size for stat in Stat}
        self.start: _State = who.terror, frozenset((harm.stat, harm.level) for harm in who.harm)

    def _best(self, actions: list[Action], foe: Figure | None) -> _Attempt:
        attempts = []
        for action in actions:
            gatherer, moves = Gatherer(self._play, self._who), defaultdict[Move, float](float)
            riders = Riders(self._play, Target(NpcClock(name="", damage=True), foe) if foe else None)
            riders.ask(gatherer, action)
            try:
                size = gatherer.action(action).size
            except NotPossible:
                continue
            for outcome, chance in _outcome_odds(size).items():
                moves[riders.segments(outcome), outcome in _COSTLY] += chance
            attempts.append((f"{action.title()} {max(0, size)}d", dict(moves)))
        if not attempts:
            raise NotPossible(f"{self._who.title} needs help.")
        return max(attempts, key=_progress)

    def pool(self, goal: Goal) -> str:
        return (self._on_foes if goal.foe else self._on_clocks)[0]

    def moves(self, goal: Goal) -> Mapping[Move, float]:
        return (self._on_foes if goal.foe else self._on_clocks)[1]

    def _consequence(self, goal: Goal) -> tuple[Mapping[int, float], Stat, Level | None]:
        """The odds of each change in terror, and the harm that lands."""
        foe = goal.foe
        stat, level = (foe.stat, foe.level) if isinstance(foe, Figure) else (Stat.IRON, Level.MINOR)
        if self._resists:
            return _terror_odds(self._resistance[stat]), stat, LESSER.get(level)
        return {0: 1}, stat, level

    def costs(self, goal: Goal) -> Mapping[str, float]:
        terror, _, level = self._consequence(goal)
        gained = sum(ticks * chance for ticks, chance in terror.items() if ticks > 0)
        return {"terror": gained, "harm": 1 if level else 0}

    def suffer(self, state: _State, goal: Goal) -> Mapping[Hashable, float]:
        (terror, slots), (changes, stat, level) = state, self._consequence(goal)
        if level:
            hurt = self._who.model_copy(update={"harm": [Harm(stat=s, level=slot) for s, slot in slots]})
            if (level := escalated(hurt, stat, level)) is Level.DEADLY:
                return {None: 1}
            slots |= {(stat, level)}
        after: defaultdict[Hashable, float] = defaultdict(float)
        for ticks, chance in changes.items():
            after[None if terror + ticks >= TERROR else (max(0, terror + ticks), slots)] += chance
        return after


def _roller(who: Skyfarer, scene: SceneSnapshot) -> _Crewmate | None:
    try:
        who.require_awake()
        return _Crewmate(who, scene)
    except NotPossible:
        return None


def _assumptions(scene: SceneSnapshot) -> list[str]:
    action = "their best action" if scene.choices[ACTION] == BEST else scene.choices[ACTION].title()
    return [
        f"Each rolls {action}, with no teamwork or dice in hand. A failure fills nothing.",
        "Each complication or failure threatens the foe's usual harm, or minor Iron harm from a clock.",
        "They resist it for terror, and it lands one level lower."
        if scene.choices[RESPONSE] == RESIST
        else "They take it without resisting.",
        "Whoever would pass out or die rolls on.",
    ]


SCENES = Scenes(
    _goals,
    _roller,
    {
        ACTION: {BEST: "Their best action", **{action.value: action.title() for action in Action}},
        RESPONSE: {RESIST: "Resisted", TAKE: "Taken"},
    },
    {ACTION: BEST, RESPONSE: RESIST},
    lambda scene: "passes out or dies" if scene.choices[RESPONSE] == RESIST else "dies",
    _assumptions,
)
