"""Content packs: the traits, gear and abilities that pickers offer."""

from collections.abc import Collection, Iterable, Iterator
from hashlib import sha256
from pathlib import PurePath
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pydantic import Field, ValidationError

from skybuilder.basics.errors import FileError
from skybuilder.basics.words import listed, shortened
from skybuilder.model.base import Model, Origin, new_id
from skybuilder.model.campaign import Npc


class Entry(Model):
    """One piece of content. Each subclass adds `kind: Literal["weapon"] = "weapon"` and its figures.

    A character holds a copy (`entry.clone()`), so it never needs a pack in order to open.
    """

    scope: ClassVar[str] = ""  # The field that tells namesakes apart, such as a skill's tree.

    id: str = Field(default_factory=new_id)
    name: str
    text: str = ""
    origin: Origin = Origin.YOURS
    pack: str = ""  # Empty for one that was written or edited on a sheet.

    def identity(self) -> tuple[str, ...]:
        """Two entries of a kind that share it are versions of one entry."""
        return identity_of(self.name, getattr(self, self.scope) if self.scope else "")

    def state(self) -> Collection[str]:
        """The fields that belong to whoever holds it, such as an ammo count. A pack has no say in them."""
        return ()

    def differs_in(self, other: "Entry") -> list[str]:
        aside = {"id", "origin", "pack", *self.state()}
        return [
            name for name, value in vars(self).items() if name not in aside and value != getattr(other, name)
        ]


class NpcTemplate(Entry):
    """A ready-made NPC. A game's subclass narrows `npc` to its own kind."""

    kind: Literal["npc"] = "npc"
    group: str = ""
    npc: Npc

    def make(self) -> Npc:
        npc = self.npc.clone()
        npc.id, npc.name, npc.origin, npc.encounter = new_id(), self.name, self.origin, ""
        return npc


E = TypeVar("E", bound=Entry)


def name_key(name: str) -> str:
    """The same for every way of typing a name."""
    return " ".join(name.casefold().replace("’", "'").split())


def identity_of(name: str, scope: str) -> tuple[str, ...]:
    return (name_key(name), name_key(scope)) if scope else (name_key(name),)


def id_for(*words: str) -> str:
    """For what comes without an id, so that reading it again gives the same one."""
    return sha256(repr(words).encode()).hexdigest()[:16]


def entries_in(value: object) -> Iterator[Entry]:
    """Every entry within a model, however deep, but for those in the fields that its `history` names."""
    if isinstance(value, Model):
        past = getattr(value, "history", ())
        parts: Iterable[object] = [part for name, part in vars(value).items() if name not in past]
    else:
        parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    for part in parts:
        if isinstance(part, Entry):
            yield part
        if part and not isinstance(part, str | int):
            yield from entries_in(part)


class Pack(Model, Generic[E]):
    format_version: int
    game: str
    id: str = ""
    name: str = ""
    edition_of: str = ""  # The id of the pack that it was kept beside. It is then off until switched on.
    entries: list[E]


def parse_pack(data: dict[str, Any], entry_type: Any, source: str) -> "Pack[Entry]":
    """`entry_type` is the game's union of entries, discriminated by `kind`. `source` is the file's name."""
    refusal = f"{source} is not a sound content pack"
    try:
        pack: Pack[Entry] = Pack[entry_type].model_validate({k: v for k, v in data.items() if k != "$schema"})
    except ValidationError as error:
        raise FileError(f"{refusal}: {_fault(error, data)}.") from error
    pack.name = pack.name.strip() or PurePath(source).stem
    pack.id = pack.id or id_for(pack.name)
    seen: dict[str, str] = {}
    for number, entry in enumerate(pack.entries, 1):
        if not entry.name.strip():
            raise FileError(f"{refusal}: entry {number}, field name: it is empty.")
        if "id" not in entry.model_fields_set or not entry.id:
            entry.id = id_for(data["entries"][number - 1]["kind"], *entry.identity())
        if entry.id in seen:
            both = listed(f"“{shortened(name, 60)}”" for name in (seen[entry.id], entry.name))
            raise FileError(f"{refusal}: entries {both}, field id: each needs an id of its own.")
        seen[entry.id], entry.pack = entry.name, pack.id
    return pack


def _fault(error: ValidationError, data: dict[str, Any]) -> str:
    fault = error.errors()[0]
    place, cause, whose = list(fault["loc"]), fault["msg"], ""
    if place[:1] == ["entries"] and len(place) > 1 and isinstance(index := place[1], int):
        entry = data["entries"][index]
        name = entry.get("name") if isinstance(entry, dict) else None
        whose = f"entry {index + 1}" + (f" (“{shortened(name, 60)}”)" if isinstance(name, str) else "") + ", "
        place = place[3:] or ["kind"]
    if fault["type"] == "union_tag_invalid":
        cause = f"it must be one of {fault['ctx']['expected_tags']}"
    missing = dict.fromkeys(("missing", "union_tag_not_found"), "it is missing")
    cause = {"extra_forbidden": "unknown field", **missing}.get(fault["type"], cause)
    path = " › ".join(shortened(str(part + 1 if isinstance(part, int) else part), 40) for part in place)
    return f"{whose}field {path}: {cause}"


class Content:
    """The entries on offer in a campaign. They are shared, so clone one before keeping it.

    An entry takes the place of an earlier one of the same kind and id.
    """

    def __init__(self, entries: Iterable[Entry], faults: Iterable[str] = ()) -> None:
        self.faults = tuple(faults)  # Why each pack that was left out cannot be used.
        self._entries = list({(type(entry), entry.id): entry for entry in entries}.values())
        self._kinds: dict[type, list[Any]] = {}
        self._ids: dict[type, dict[str, Any]] = {}
        self._without: dict[tuple[type[Entry], ...], Content] = {}
        self._names: dict[type, dict[str, dict[tuple[str, ...], Any]]] = {}

    def all(self, kind: type[E]) -> list[E]:
        if kind not in self._kinds:
            self._kinds[kind] = [entry for entry in self._entries if isinstance(entry, kind)]
        return list(self._kinds[kind])

    def find(self, kind: type[E], entry_id: str) -> E | None:
        if kind not in self._ids:
            self._ids[kind] = {entry.id: entry for entry in reversed(self.all(kind))}
        return self._ids[kind].get(entry_id)

    def named(self, kind: type[E], name: str) -> E | None:
        """The user's own of that name, or else the last."""
        found = self.namesakes(kind, name)[::-1]
        return next((each for each in found if each.origin is Origin.YOURS), found[0] if found else None)

    def namesakes(self, kind: type[E], name: str) -> list[E]:
        """One for each scope that has the name."""
        return list(self._by_name(kind).get(name_key(name), {}).values())

    def matching(self, kind: type[E], identity: tuple[str, ...]) -> E | None:
        """The one with that identity. Where either side gives no scope, a lone namesake will do."""
        found = self._by_name(kind).get(identity[0], {})
        if len(found) == 1 and (len(identity) == 1 or identity[:1] in found):
            return next(iter(found.values()))
        return found.get(identity)

    def like(self, entry: E) -> E | None:
        return self.matching(type(entry), entry.identity())

    def one_of_each_name(self, kind: type[E]) -> list[E]:
        """Namesakes with different scopes all count."""
        return [entry for found in self._by_name(kind).values() for entry in found.values()]

    def _by_name(self, kind: type[E]) -> dict[str, dict[tuple[str, ...], E]]:
        if kind not in self._names:
            names = self._names[kind] = {}
            for entry in self.all(kind):
                identity = entry.identity()
                found = names.setdefault(identity[0], {})
                if entry.origin is Origin.YOURS or found.get(identity, entry).origin is not Origin.YOURS:
                    found[identity] = entry
        return self._names[kind]

    def take(self, kind: type[E], entry_id: str) -> E:
        """A copy of an entry that is known to be on offer."""
        entry = self.find(kind, entry_id)
        if entry is None:
            raise KeyError(entry_id)
        return entry.clone()

    def without(self, kinds: tuple[type[Entry], ...]) -> "Content":
        """The same object at every call. It has no `faults`, which may name an entry of any kind."""
        if kinds not in self._without:
            self._without[kinds] = Content(entry for entry in self._entries if not isinstance(entry, kinds))
        return self._without[kinds]

    def without_starter(self) -> "Content":
        return Content((entry for entry in self._entries if entry.origin is not Origin.STARTER), self.faults)
