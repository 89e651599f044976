"""A part of a character that can be taken from another copy, without the others."""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import Any

from skybuilder.basics.frozen import frozen
from skybuilder.model.campaign import Character
from skybuilder.model.versions import Version


@frozen
class Joining:
    """Two copies of a character, one of which has had awards."""

    awarded: Character
    before: Character  # That one, without them.
    joined: Character  # The other, with them.


@frozen
class Section:
    """Fields that only make sense together, such as XP and the advances that it paid for."""

    title: str
    names: str  # Of the fields, parted by spaces.
    # Its list of lines with ids, and which of them are awards, which can be added to either side's list.
    awards: tuple[str, Callable[[Any], bool]] | None = None
    # For one that holds only money and lists of gear: the fields in which a piece of gear has its amount.
    goods: tuple[str, ...] | None = None

    @property
    def fields(self) -> list[str]:
        return self.names.split()

    @property
    def key(self) -> str:
        """Its first field, so that a title can be reworded without making strangers of earlier files."""
        return self.fields[0]

    def digest(self, character: Character) -> str:
        """Fields at their defaults are left out, so that a new field changes no earlier digest."""
        return _digest(character.model_dump(mode="json", include=set(self.fields), exclude_defaults=True))

    def joining(self, one: Character, other: Character) -> "Joining | None":
        """None unless just one of them has awards that the other lacks."""
        if self.awards is None:
            return None
        name, is_award = self.awards
        found = []
        for awarded, spender in ((one, other), (other, one)):
            lines, kept = getattr(awarded, name), getattr(spender, name)
            known = {line.id for line in kept}
            if new := [line for line in lines if is_award(line) and line.id not in known]:
                before = awarded.model_copy(update={name: [line for line in lines if line not in new]})
                found.append(Joining(awarded, before, spender.model_copy(update={name: [*kept, *new]})))
        return found[0] if len(found) == 1 else None

    def digest_in(self, version: Version) -> str:
        """A version from before the section had its present first field, or any, has one all the same."""
        return next((version.digests[name] for name in self.fields if name in version.digests), _digest({}))


def _digest(data: dict[str, Any]) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
