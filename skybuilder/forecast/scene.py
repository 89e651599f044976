"""A scene of a game without fights, as its forecast reads it, and a game's part in that forecast."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from importlib.util import find_spec
from typing import Any, Protocol

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.engine.table import AnyTable
from skybuilder.games import INFOS, game_module, load_game
from skybuilder.model.campaign import Campaign, Character, Npc, World
from skybuilder.model.house_rules import HouseRules


@frozen
class Goal:
    """A clock or a foe's track that the party is to fill."""

    key: str
    name: str
    segments: int  # Those that are still empty.
    foe: Npc | None = None


@frozen
class SceneSnapshot:
    """It never changes, and it is the GM's."""

    game: str
    rules: HouseRules
    world: World
    party: tuple[Character, ...]
    goals: tuple[Goal, ...]  # In the order in which they are filled.
    choices: Mapping[str, str]  # An option's key, for each of the game's `questions`.
    threats: tuple[Goal, ...] = ()  # The clocks that the party is not out to fill.

    def campaign(self) -> Campaign[Any, Any, Any]:
        """One that holds nothing else. It shares the scene's parts."""
        parts = {"rules": self.rules, "world": self.world, "characters": list(self.party)}
        return load_game(self.game).new_campaign().model_copy(update=parts)


Move = tuple[int, bool]  # The segments that a roll fills, and whether it brings a consequence.


class Roller(Protocol):
    """One character in a scene. A state is whatever decides when consequences become too much for them."""

    @property
    def start(self) -> Hashable: ...

    def pool(self, goal: Goal) -> str:
        """Such as "Skirmish 2d"."""

    def moves(self, goal: Goal) -> Mapping[Move, float]:
        """The odds of one roll."""

    def costs(self, goal: Goal) -> Mapping[str, float]:
        """Of one consequence, on average."""

    def suffer(self, state: Any, goal: Goal) -> Mapping[Hashable, float]:
        """The odds of their state after a consequence. None stands for the game's `risk` coming true."""


@frozen
class Scenes:
    """`SCENES`, in a game's `scene_odds` module."""

    goals: Callable[[Any], Iterable[Goal]]  # From a foe.
    roller: Callable[[Any, SceneSnapshot], Roller | None]  # From a character. None if they cannot roll.
    questions: Mapping[str, Mapping[str, str]]  # What the GM may vary, each with its options.
    usual: Mapping[str, str]  # The answer that each starts with.
    risk: Callable[[SceneSnapshot], str]  # Such as "passes out".
    assumptions: Callable[
        [SceneSnapshot], Sequence[str]
    ]  # Short sentences, beside those that hold in every game.


def has_scenes(game_id: str) -> bool:
    return find_spec(f"skybuilder.games.{INFOS[game_id].package}.scene_odds") is not None


def scene_rules(game_id: str) -> Scenes:
    if not has_scenes(game_id):
        raise NotPossible(f"{INFOS[game_id].title} has no forecast for a scene's clocks.")
    rules: Scenes = game_module(game_id, "scene_odds").SCENES
    return rules


def scene_at(table: AnyTable, encounter_id: str, choices: Mapping[str, str] | None = None) -> SceneSnapshot:
    """Its foes and then its clocks, as far as they are not full. Whoever is absent or out is left out."""
    campaign = table.campaign
    rules, out = scene_rules(campaign.game), campaign.board.encounter(encounter_id).out
    goals = [goal for foe in campaign.foes(encounter_id) if foe.id not in out for goal in rules.goals(foe)]
    clocks = [c for c in campaign.board.clocks if c.encounter == encounter_id and c.filled < c.size]
    by_clock = [(Goal(c.id, c.name, c.size - c.filled), c.is_threat) for c in clocks]
    goals += [goal for goal, is_threat in by_clock if not is_threat]
    return SceneSnapshot(
        campaign.game,
        campaign.rules,
        campaign.world,
        tuple(each for each in campaign.party() if each.id not in out),
        tuple(goal for goal in goals if goal.segments > 0),
        {**rules.usual, **(choices or {})},
        tuple(goal for goal, is_threat in by_clock if is_threat),
    )


def assumptions(scene: SceneSnapshot) -> list[str]:
    """What its forecast takes for granted, in short sentences."""
    return [
        "The party rolls in turn, and fills one thing at a time. Spare segments are lost.",
        *scene_rules(scene.game).assumptions(scene),
        "Pools stay as they are now, whatever is suffered on the way.",
    ]
