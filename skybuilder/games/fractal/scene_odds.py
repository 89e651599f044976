"""The party's part in a scene's forecast: their tags and wounds, and what the foes' threats add."""

from collections.abc import Hashable, Mapping

from skybuilder.basics.words import count
from skybuilder.forecast.scene import Goal, Move, Scenes, SceneSnapshot
from skybuilder.games.fractal.model import Foe, Hero, Rules
from skybuilder.games.fractal.play.consequences import PROGRESS
from skybuilder.games.fractal.play.pool import edges
from skybuilder.games.fractal.resolver import Result, odds
from skybuilder.games.fractal.worked_out import pool

TAGS = "Tags in a roll"
_WOUNDS, _NEGATIVE_TAGS, _UNHURT = "wounds", "negative tags", "unhurt"


class _Hero:
    start = _UNHURT

    def __init__(self, who: Hero, scene: SceneSnapshot) -> None:
        assert isinstance(scene.rules, Rules)
        held = sorted((edge.favored for _, group in edges(who) for edge in group), reverse=True)
        used = held[: int(scene.choices[TAGS])]
        self._dice = pool(who, scene.rules, len(used) - sum(used), sum(used))
        self._moves = {
            (PROGRESS.get(result, 0), result is not Result.SUCCESS): float(chance)
            for result, chance in odds(self._dice).items()
        }

    def pool(self, goal: Goal) -> str:
        size = count(self._dice.plain + self._dice.favored, "die", "dice")
        return f"{size}, {self._dice.favored} favored" if self._dice.favored else size

    def moves(self, goal: Goal) -> Mapping[Move, float]:
        return self._moves

    def costs(self, goal: Goal) -> Mapping[str, float]:
        threats = goal.foe.threats if isinstance(goal.foe, Foe) else []
        wounds, number = sum(threat.effect.is_wound for threat in threats), max(1, len(threats))
        return {_WOUNDS: wounds / number, _NEGATIVE_TAGS: (len(threats) - wounds) / number}

    def suffer(self, state: str, goal: Goal) -> Mapping[Hashable, float]:
        wounded = self.costs(goal)[_WOUNDS]
        return {None: wounded, _UNHURT: 1 - wounded}


def _goals(foe: Foe) -> list[Goal]:
    return [Goal(foe.id, foe.title, foe.track - foe.marked, foe)]


def _assumptions(scene: SceneSnapshot) -> list[str]:
    tags = int(scene.choices[TAGS])
    used = f"{tags} of their tags, favored ones first" if tags else "no tags"
    return [
        f"Each rolls with {used}. Wounds count; Grit, flaws and negative tags do not.",
        "A success fills two segments and a partial one, on a clock as on a track.",
        "Each partial or failure brings one of the foe's threats, at random. A clock's stay in the story.",
        "Foes make no rolls of their own.",
    ]


SCENES = Scenes(
    _goals,
    _Hero,
    {TAGS: {str(number): count(number, "tag") for number in range(6)}},
    {TAGS: "2"},
    lambda _: "is wounded",
    _assumptions,
)
