"""Whether a change to the campaign outdates a forecast."""

from collections.abc import Collection, Sequence

from skybuilder.forecast.scene import SceneSnapshot
from skybuilder.forecast.snapshot import Snapshot
from skybuilder.model.base import Model

# No rule reads these. Any other field counts, so a new one can only cause a needless forecast.
_OF_RECORDS = frozenset(
    (
        *("name", "notes", "gm_notes", "story", "concept", "pronouns", "portrait", "uncropped", "emblem"),
        *("colour", "behaviour", "look", "motive", "quirk", "public_name", "to_players", "figures_revealed"),
        *("home", "is_home_known", "ties", "plan"),
    )
)
_OF_MAPS = frozenset(("name", "picture", "fog"))


def _alike(one: Model | None, other: Model | None, apart_from: Collection[str]) -> bool:
    if one is other or one is None or other is None:
        return one is other
    return type(one) is type(other) and all(
        name in apart_from or value == getattr(other, name) for name, value in one
    )


def _all_alike(some: Sequence[Model | None], others: Sequence[Model | None]) -> bool:
    return len(some) == len(others) and all(
        _alike(one, other, _OF_RECORDS) for one, other in zip(some, others, strict=True)
    )


def is_same_fight(old: Snapshot, new: Snapshot) -> bool:
    """Whether they differ at most in words, faces and fog."""
    return (
        (old.rules, old.encounter, old.entries) == (new.rules, new.encounter, new.entries)
        and _all_alike(old.party, new.party)
        and _all_alike(old.foes, new.foes)
        and _alike(old.plan, new.plan, _OF_MAPS)
    )


def is_same_scene(old: SceneSnapshot, new: SceneSnapshot) -> bool:
    """Whether they differ at most in words and faces."""
    return (
        (old.rules, old.world, old.choices) == (new.rules, new.world, new.choices)
        and [(goal.key, goal.segments) for goal in old.goals] == [(g.key, g.segments) for g in new.goals]
        and _all_alike(old.party, new.party)
        and _all_alike([goal.foe for goal in old.goals], [goal.foe for goal in new.goals])
    )
