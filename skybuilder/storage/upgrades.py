"""Bringing the JSON of an older format up to the present one, before anything validates it.

A field that is only added needs no step, just a default that is right for older files. A step that concerns
every game goes in `UPGRADES` here. A game lists its own as `UPGRADES` in an `upgrades.py` of its package.
"""

from collections.abc import Callable
from copy import deepcopy
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from skybuilder import games
from skybuilder.basics.errors import FileError
from skybuilder.basics.frozen import frozen
from skybuilder.storage.json_file import FORMAT_VERSION

Data = dict[str, Any]
Rewrite = Callable[[Data], Data]


@frozen(kw_only=True)
class Upgrade:
    """One step, from the format before `to`. Its parts run in the order below.

    Each takes one JSON object, which it may change in place, and returns the new one. A field at its default
    may be missing from the object.
    """

    to: int
    entry: Rewrite | None = None  # Content with a `kind` and a `name`: in a pack, or a record's copy of it.
    character: Rewrite | None = None  # Those in the trash too.
    npc: Rewrite | None = None  # Those in the trash too, but not the NPC within a template.
    journal_entry: Rewrite | None = None
    campaign: Rewrite | None = None  # A whole `.sky` file.
    pack: Rewrite | None = None  # A whole pack.


def _from_format_1(data: Data) -> Data:
    from skybuilder.storage.format_1 import upgrade_campaign

    return upgrade_campaign(data)


UPGRADES: tuple[Upgrade, ...] = (Upgrade(to=2, campaign=_from_format_1),)


def upgraded_campaign(data: Data, source: str) -> Data:
    """What `parse_json` read from any `.sky` file, in the present format. `data` is left as it is."""
    return _upgraded(data, source, _step_campaign)


def upgraded_pack(data: Data, source: str) -> Data:
    """What `parse_json` read from a pack, in the present format. `data` is left as it is."""
    return _upgraded(data, source, _step_pack)


def _upgraded(data: Data, source: str, take_step: Callable[[Data, Upgrade], Data]) -> Data:
    version = data.get("format_version")
    if type(version) is not int or version >= FORMAT_VERSION:
        return data
    due = [step for step in (*UPGRADES, *_steps_of(data.get("game"))) if step.to > version]
    data = deepcopy(data) if due else data
    try:
        for step in sorted(due, key=lambda step: step.to):
            data = take_step(data, step)
    except (AttributeError, LookupError, TypeError, ValueError, RecursionError) as error:
        cause = f"the field {error} is missing" if isinstance(error, KeyError) else error
        raise FileError(f"{source} is not a sound file of format {version}: {cause}.") from error
    return {**data, "format_version": FORMAT_VERSION}


def _steps_of(game_id: object) -> tuple[Upgrade, ...]:
    if not isinstance(game_id, str) or game_id not in games.INFOS:
        return ()
    name = f"{games.__name__}.{games.INFOS[game_id].package}.upgrades"
    return import_module(name).UPGRADES if find_spec(name) else ()


def _step_campaign(data: Data, step: Upgrade) -> Data:
    if step.entry:
        for name in data.keys() & {
            "world",
            "board",
            "characters",
            "trash",
            "npcs",
            "npc_trash",
            "foes_as_entered",
            "last_seen",
            "caches",
            "cache_trash",
        }:
            data[name] = _with_entries(data[name], step.entry)
    lists = {
        "characters": step.character,
        "trash": step.character,
        "npcs": step.npc,
        "npc_trash": step.npc,
        "foes_as_entered": step.npc,
        "last_seen": step.npc,
        "journal": step.journal_entry,
    }
    for name, rewrite in lists.items():
        if rewrite and name in data:
            data[name] = list(map(rewrite, data[name]))
    return step.campaign(data) if step.campaign else data


def _step_pack(data: Data, step: Upgrade) -> Data:
    if step.entry:
        data["entries"] = _with_entries(data["entries"], step.entry)
    return step.pack(data) if step.pack else data


def _with_entries(value: Any, rewrite: Rewrite) -> Any:
    """The value with every entry in it rewritten, the innermost first."""
    if isinstance(value, list):
        return [_with_entries(each, rewrite) for each in value]
    if not isinstance(value, dict):
        return value
    value = {key: _with_entries(each, rewrite) for key, each in value.items()}
    return rewrite(value) if isinstance(value.get("kind"), str) and "name" in value else value
