"""Making a traveller from written choices, for the adventure."""

from collections.abc import Iterator, Mapping
from typing import get_args

from skybuilder.games.skys_limit import buying, inventory
from skybuilder.games.skys_limit.content import Ability, AnyItem, Skill, Spell, Stat
from skybuilder.games.skys_limit.model import Traveller, VoyageDraft


def _counted(words: str) -> Iterator[tuple[str, int]]:
    """From "sword ration-bar:3"."""
    for word in words.split():
        key, _, number = word.partition(":")
        yield key, int(number or 1)


def choose(draft: VoyageDraft, who: Traveller, choices: Mapping[str, str]) -> None:
    content = draft.content
    who.story = choices["story"]
    for key in choices["abilities"].split():
        buying.take(who, content.take(Ability, key))
    for key, points in _counted(choices["scores"]):
        is_stat = content.find(Stat, key) is not None
        buying.set_start(who, content.take(Stat, key) if is_stat else content.take(Skill, key), points)
    for key in choices.get("spells", "").split():
        buying.take(who, content.take(Spell, key))
    items = {item.id: item for kind in get_args(AnyItem) for item in content.all(kind)}
    for key, number in _counted(choices["gear"]):
        inventory.add(who, items[key], number)
