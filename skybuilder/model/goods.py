"""Money and gear that two copies of a character have both changed since a version that they share."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from typing import Any

from pydantic import ValidationError

from skybuilder.model.base import Model
from skybuilder.model.campaign import Character
from skybuilder.model.content import Entry
from skybuilder.model.section import Section
from skybuilder.model.versions import Holding


class _Clash(Exception):
    """Both sides changed one thing, in ways that do not add up."""


def _things(section: Section, who: Character) -> dict[str, Any]:
    """By key: each thing in the section's lists, and each of its other fields whole."""
    found: dict[str, Any] = {}
    seen: Counter[str] = Counter()
    for name in section.fields:
        if not isinstance(value := getattr(who, name), list):
            found[name] = value
            continue
        for thing in value:
            key = f"{name}/{getattr(thing, 'id', '') or _holding(section, thing)[0]}"
            seen[key] += 1
            found[f"{key}/{seen[key]}"] = thing
    return found


def _counter(section: Section, thing: Model) -> str:
    return next((name for name in section.goods or () if name in type(thing).model_fields), "")


def _holding(section: Section, thing: Model | int) -> Holding:
    if isinstance(thing, int):
        return "", thing
    counter = _counter(section, thing)
    details = thing.model_dump_json(exclude={counter}, exclude_defaults=True)
    return sha256(details.encode()).hexdigest()[:8], getattr(thing, counter) if counter else 1


def holdings(section: Section, who: Character) -> dict[str, Holding]:
    """What a version keeps of a section of goods."""
    return {key: _holding(section, thing) for key, thing in _things(section, who).items()}


def _joined(section: Section, was: Holding | None, ours: Any, theirs: Any) -> Any:
    """One thing, or None for one that is gone. A gain on one side and a loss on the other add up."""
    here, there = (None if each is None else _holding(section, each) for each in (ours, theirs))
    if was in (here, there):
        return theirs if here == was else ours
    if was is None:
        raise _Clash
    gains = [(each[1] if each else 0) - was[1] for each in (here, there)]
    left = [(thing, now) for thing, now in ((ours, here), (theirs, there)) if now]
    altered = [thing for thing, now in left if now[0] != was[0]]
    if gains[0] * gains[1] > 0 or len(altered) == len(left):
        raise _Clash
    thing, amount = (altered or [left[0][0]])[0], was[1] + sum(gains)
    return amount if isinstance(thing, int) else thing.model_copy(update={_counter(section, thing): amount})


def _names(things: Iterable[Any]) -> Iterator[str]:
    """Each one's own, or that of the entry which it holds."""
    for thing in things:
        entries = (each for each in (thing, *vars(thing).values()) if isinstance(each, Entry))
        yield from (each.name.casefold() for each in entries)


def joined_goods(
    section: Section, was: Mapping[str, Holding], ours: Character, theirs: Character
) -> Character | None:
    """`ours` with the changes of both. None where one change may have been entered on both sides."""
    here, there = _things(section, ours), _things(section, theirs)
    new = (side.keys() - was.keys() - set(section.fields) for side in (here, there))
    added = [set(_names(map(side.get, keys))) for side, keys in zip((here, there), new, strict=True)]
    if added[0] & added[1]:
        return None
    fields: dict[str, Any] = {name: [] for name in section.fields}
    try:
        for key in dict.fromkeys((*here, *there, *was)):
            thing = _joined(section, was.get(key), here.get(key), there.get(key))
            if key in fields:
                fields[key] = thing
            elif thing is not None:
                fields[key.partition("/")[0]].append(thing)
        return ours.model_validate(ours.model_copy(update=fields).model_dump())
    except (_Clash, ValidationError):
        return None
