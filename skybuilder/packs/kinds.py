"""How a game declares each kind of content: its label, the columns of a table of it, and its form."""

import builtins
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, replace
from functools import cached_property
from typing import Any

from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import dotted, names_in
from skybuilder.games import game_module
from skybuilder.model.content import Content, Entry, NpcTemplate
from skybuilder.packs.asks import Ask
from skybuilder.packs.notation import bare, shown, whole

Held = tuple[Entry, Callable[[Any], object]]  # As a pack has it, and what brings it in line with a newer one.


_PLAIN = Ask()


class Number:
    """Reads a whole number as `notation.whole` does, and gives a form the same bounds.

    With `unsigned`, a minus before it is ignored, as people write one before a penalty.
    """

    def __init__(self, low: int = 0, high: int = 99, *units: str, unsigned: bool = False) -> None:
        self.bounds, self._read, self._unsigned = (low, high), whole(low, high, *units), unsigned

    def __call__(self, text: str) -> int:
        return self._read(text.lstrip("-−–") if self._unsigned else text)


@frozen
class Column:
    """`read` turns a cell into the value of `field`, or raises `NotPossible` saying what it expected.

    `field` is the heading in snake case unless given. It may be a path ("npc.scores.strength"), or several
    names with spaces between ("dice harm"), for which `read` returns a tuple. An empty cell takes `default`,
    which gets the fields read so far, or else the model's own default. With `refers`, the cell names an entry
    of that kind, and the field gets its id. `show` words the value, given the whole entry.
    `ask` is what its control in a form has to add: one for each of its fields, or none to leave it out.
    """

    heading: str
    read: Callable[[str], Any] = str
    example: str = ""
    synonyms: tuple[str, ...] = ()
    _: KW_ONLY
    field: str = ""
    required: bool = False
    default: Callable[[Mapping[str, Any]], Any] | None = None
    show: Callable[[Any], str] | None = None
    refers: type[Entry] | None = None
    link: Callable[[Any, Content], Any] | None = None  # Looks up the names within what `read` gave.
    numbered: bool = False  # A list that may be spread over "Tag 1", "Tag 2" and so on.
    ask: Ask | tuple[Ask, ...] = _PLAIN

    @cached_property
    def asks(self) -> list[Ask]:
        """Its controls in a form, each completed from the column."""
        return [
            replace(
                ask,
                label=ask.label or self.heading,
                field=".".join(path),
                bounds=ask.bounds or (self.read.bounds if isinstance(self.read, Number) else None),
                refers=self.refers,
                read=self.read,
            )
            for ask, path in zip(
                [self.ask] if isinstance(self.ask, Ask) else self.ask, self.paths, strict=False
            )
        ]

    @cached_property
    def paths(self) -> list[list[str]]:
        return [path.split(".") for path in (self.field or self.heading.lower().replace(" ", "_")).split()]

    @cached_property
    def headings(self) -> list[str]:
        """The likeliest first."""
        words = [bare(heading) for heading in (self.heading, *self.synonyms)]
        return words + [f"{word.removesuffix('s')}1" for word in words if self.numbered]

    def value_in(self, entry: Entry) -> Any:
        value: Any = entry
        for step in self.paths[0]:
            value = value.get(step) if isinstance(value, dict) else getattr(value, step, None)
        return value

    def words(self, entry: Entry) -> str:
        return self.show(entry) if self.show else shown(self.value_in(entry))


@frozen
class EntryKind:
    """Every table has Name and Description; `figures` are the columns between them.

    `example` is a name and a description. `blank` gives a new entry the fields that have no default.
    `inherits` names the fields that a row takes from the built-in entry that it replaces, if the table has no
    column for them: those that tie it into the rules, and never Starter figures. A function gives them
    for one entry.
    """

    type: type[Entry]
    noun: str
    example: tuple[str, str]
    figures: tuple[Column, ...] = ()
    _: KW_ONLY
    detail: Callable[[Any], str] = lambda _: ""  # Its figures in a line.
    plural: str = ""
    blank: Mapping[str, Any] | None = None
    inherits: tuple[str, ...] | Callable[[Any], tuple[str, ...]] = ()
    aliases: tuple[str, ...] = ()  # Other words for its noun.
    # For a kind that records keep in another form.
    held: Callable[[Any, Content], Iterable[Held]] | None = None
    form_only: tuple[Ask, ...] = ()  # For fields that no table has a column for.

    @cached_property
    def asks(self) -> list[Ask]:
        """The controls of its form under Name and Description, in the order of the columns, effects last."""
        asks = (*(ask for column in self.figures for ask in column.asks), *self.form_only)
        return sorted(asks, key=lambda ask: ask.effects is not None)

    @cached_property
    def referred(self) -> set[builtins.type[Entry]]:
        """The kinds of entry among which its form offers a choice."""
        inner = (each for ask in self.asks if ask.effects for each in ask.effects.asks)
        return {ask.refers for ask in (*self.asks, *inner) if ask.refers}

    @property
    def key(self) -> str:
        return str(self.type.model_fields["kind"].default)

    @property
    def label(self) -> str:
        plural = self.plural or f"{self.noun}s"
        return plural[0].upper() + plural[1:]

    @property
    def names(self) -> tuple[str, ...]:
        return (self.key, self.noun, self.label, *self.aliases)

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        names = (*self.names, f"{self.noun} name", "title", "item")
        texts = ("text", "what it does", "notes", "note", "details", "desc", "effect", "rules")
        return (
            Column("Name", lambda text: " ".join(text.split()), self.example[0], names, required=True),
            *self.figures,
            Column("Description", str, self.example[1], texts, field="text"),
        )

    def new(self, name: str = "") -> Entry:
        return self.type(name=name, **(self.blank or {}))


def npc_templates(
    template: type[NpcTemplate], example: tuple[str, str], *figures: Column, detail: Callable[[Any], str]
) -> EntryKind:
    """The fields of `figures` begin with "npc.". `detail` gets the NPC."""
    columns = (
        Column("Group", synonyms=("faction", "category")),
        *figures,
        Column("Power", field="npc.strength"),
        Column("Behaviour", synonyms=("behavior", "tactics"), field="npc.behaviour"),
        Column("Tags", names_in, field="npc.tags"),
    )
    return EntryKind(
        template,
        "NPC template",
        example,
        columns,
        detail=lambda entry: dotted(entry.npc.strength, detail(entry.npc)),
        blank={"npc": {"id": ""}},
    )


def load_kinds(game_id: str) -> tuple[EntryKind, ...]:
    """The kinds of content that the user can write or import."""
    kinds: tuple[EntryKind, ...] = game_module(game_id, "kinds").KINDS
    return kinds
