"""Choosing an entry from the packs, writing your own, and editing one: all from the game's `EntryKind`s."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, get_args, get_origin

from pydantic.fields import FieldInfo

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import dotted
from skybuilder.engine.action import Request
from skybuilder.model.content import E, Entry
from skybuilder.packs.asks import DESCRIPTION, NAME, Ask, EffectKind, with_values
from skybuilder.packs.kinds import EntryKind, load_kinds
from skybuilder.phones.blocks import Block, Button, Buttons, Does, Panel, Row
from skybuilder.phones.form import Form
from skybuilder.phones.parts import searched
from skybuilder.phones.player import AnyPlayer, cannot_confirm

_MOST_NEW_EFFECTS = 12


def kind_of(player: AnyPlayer, entry_type: type[Entry]) -> EntryKind:
    return next(each for each in load_kinds(player.campaign.game) if each.type is entry_type)


class _Asking:
    """It keeps the first refusal for the end, so that every field is on the page meanwhile."""

    def __init__(self, player: AnyPlayer, form: Form) -> None:
        self._player, self._form = player, form
        self.refusals: list[NotPossible] = []

    def value(self, ask: Ask, field: FieldInfo, first: Any) -> Any:
        try:
            value = self._effects(ask.effects, first) if ask.effects else self._plain(ask, field, first)
            if ask.if_empty and not value:
                raise NotPossible(ask.if_empty)
        except NotPossible as refusal:
            self.refusals.append(refusal)
            return first
        return value

    def _plain(self, ask: Ask, field: FieldInfo, first: Any) -> Any:
        form, label, options = self._form, ask.label, ask.options_of(field)
        if ask.refers:
            options |= {each.id: each.name for each in self._player.view.content.all(ask.refers)}
        if field.annotation is bool:
            return form.tick(label, first, ask.help)
        if get_origin(field.annotation) is dict:
            return self._numbers(ask, field, first)
        if get_origin(field.annotation) is list:
            if options:
                options |= {each: str(each).capitalize() for each in first if each not in options}
                return form.ticks(label, options, first)
            if get_args(field.annotation) != (str,):  # Only a game's own control can edit it.
                return first
            lines = form.text(label, "\n".join(first), "One on each line.", 3).splitlines()
            return [line.strip() for line in lines if line.strip()]
        if options or ask.refers:
            options.setdefault(first, "One that is not on offer")
            return form.choice(label, options, first)
        if field.annotation is int:
            low, high = ask.range_of(field)
            return form.number(label, first, min(low, first), max(high, first))
        shown = str(first or "")
        text = form.text(label, shown, ask.placeholder or ask.help, ask.lines)
        return first if text == shown.strip() else ask.read(text)

    def _numbers(self, ask: Ask, field: FieldInfo, first: dict[Any, int]) -> dict[Any, int]:
        """One for each key that its type lists, such as the attributes that a wound lowers."""
        (low, high), found = ask.range_of(field), {}
        for key, name in ask.options_of(field).items():
            was = first.get(key, 0)
            found[key] = self._form.number(f"{ask.label}: {name}", was, min(low, was), max(high, was))
        return {key: now for key, now in (first | found).items() if now or first.get(key) == 0}

    def _effects(self, kind: EffectKind[Any], held: list[Any]) -> list[Any]:
        """Each begins with its type, where None takes it away. One more always waits to be chosen."""
        fields = kind.fields
        types = next(ask for ask in kind.asks if ask.field == "type").options_of(fields["type"])
        found = []
        for place in count():
            label, old = f"Effect {place + 1}", held[place] if place < len(held) else None
            own = {old.type: str(old.type).capitalize()} if old and old.type not in types else {}
            if sort := self._form.choice(label, {"": "None"} | types | own, old.type if old else ""):
                found.append(self._effect(kind, fields, old or kind.blank, sort, label))
            if old is None and (not sort or place >= len(held) + _MOST_NEW_EFFECTS):
                break
        return found

    def _effect(
        self, kind: EffectKind[Any], fields: dict[str, FieldInfo], old: Any, sort: object, label: str
    ) -> Any:
        values = kind.first_values(old)
        had, model = kind.asked(values), kind.model_for(sort)
        values["type"] = sort
        for ask in kind.asks:
            if ask.field != "type" and ask.field in kind.asked(values):
                numbered = replace(ask, label=f"{label}: {ask.label.lower()}")
                values[ask.field] = self.value(numbered, fields[ask.field], values[ask.field])
        if self.refusals:
            return old
        # What a pack gave it, and the form has no control for, stays.
        kept = {name: value for name, value in old if name not in had and name in model.model_fields}
        effect = model.model_validate(kept | {name: values[name] for name in kind.asked(values)})
        try:
            kind.check(effect)
        except NotPossible as refusal:
            self.refusals.append(refusal)
        return effect


def written(player: AnyPlayer, form: Form, entry: E) -> E:
    """Asks for each field, and gives a copy as it now stands. Raises `NotPossible` while that will not do."""
    form.is_edit = True
    asking, fields = _Asking(player, form), type(entry).model_fields
    values = {
        ask.field: asking.value(ask, fields[ask.field], getattr(entry, ask.field))
        for ask in (NAME, DESCRIPTION, *kind_of(player, type(entry)).asks)
        if not ask.pack_only
    }
    if asking.refusals:
        raise asking.refusals[0]
    return with_values(entry, values)


def entry_form(player: AnyPlayer, entry: E, save: Callable[[E], Request[Any]]) -> Panel:
    """Edits the entry. One with no name yet is being written."""

    def build(form: Form) -> list[Block]:
        label = "Save" if entry.name else "Add"
        try:
            return player.confirm(label, save(written(player, form, entry)))
        except NotPossible as refusal:
            return cannot_confirm(label, refusal, "mixed")

    return Panel(
        f"Edit {entry.name}" if entry.name else f"Your own {kind_of(player, type(entry)).noun}", build
    )


def write_your_own(player: AnyPlayer, blanks: Iterable[E], save: Callable[[E], Request[Any]]) -> Buttons:
    """A button for each entry with no name, such as `Weapon(name="")`."""
    forms = [entry_form(player, blank, save) for blank in blanks]
    return Buttons(
        [Button(f"{each.title}…" if forms[1:] else "Write your own…", each, "pencil") for each in forms]
    )


def entry_row(entry: Entry, figures: str, does: Does = None) -> Row:
    """With its text and its origin."""
    return Row(entry.name, dotted(figures, entry.text), does, origin=entry.origin, id=entry.id)


def picker(player: AnyPlayer, title: str, take: Callable[[Any], Request[Any]], *kinds: type[Entry]) -> Panel:
    """What the packs offer of those kinds, under a way to write one of each. A press takes an entry."""

    def build(form: Form) -> Iterator[Block]:
        content = player.view.content
        entries = (each for kind in kinds for each in content.one_of_each_name(kind))
        yield write_your_own(player, (kind_of(player, kind).new() for kind in kinds), take)
        rows = [entry_row(e, kind_of(player, type(e)).detail(e), partial(take, e)) for e in entries]
        yield from searched(form, rows)

    return Panel(title, build)
