"""How a form asks for the fields of an entry or an effect. What is not said here comes from the model."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY
from enum import Enum
from typing import Any, Generic, Literal, TypeVar, get_args, get_origin

from pydantic.fields import FieldInfo

from skybuilder.basics.frozen import frozen
from skybuilder.model.base import Model, Origin
from skybuilder.model.content import E, Entry

M = TypeVar("M", bound=Model)

WHOLE_ROW = 99


@frozen
class Ask:
    """One control. The type of the model's field decides which: a tick, a number, a choice, chips or text.

    On a `Column`, it takes `field`, `refers` and `read` from there, and any label or bounds that it lacks.
    """

    label: str = ""
    help: str = ""
    _: KW_ONLY
    field: str = ""
    placeholder: str = ""
    bounds: tuple[int, int] | None = None
    choices: Mapping[Any, str] | None = None  # With `refers`, those that come before the entries.
    refers: type[Entry] | None = None
    read: Callable[[str], object] = str  # Makes the value from a line of text.
    if_empty: str = ""  # The refusal, where a value is needed.
    effects: "EffectKind[Any] | None" = None  # For a list of effects.
    only: Mapping[str, Collection[object]] | None = None  # In an effect: the values that other fields need.
    pack_only: bool = False  # It means nothing on a sheet.
    span: int = 0  # In columns of the form. With 0, as suits the control.
    lines: int = 1  # Of a text.
    caption: bool = True
    in_view: bool = False  # A choice as a row of buttons.
    as_chosen: bool = False  # Chips keep the order of the clicks.

    def range_of(self, field: FieldInfo) -> tuple[int, int]:
        """The lowest and highest number on offer: its own, or else the model's, or else 0 and 99."""
        low = next((limit.ge for limit in field.metadata if hasattr(limit, "ge")), 0)
        high = next((limit.le for limit in field.metadata if hasattr(limit, "le")), 99)
        return self.bounds or (low, high)

    def options_of(self, field: FieldInfo) -> dict[Any, str]:
        """The values on offer with their labels: its own, or else all that the field's type lists."""
        return dict(self.choices or {each: str(each).capitalize() for each in _listed(field.annotation)})


NAME = Ask("Name", field="name", if_empty="Give it a name first.", span=WHOLE_ROW)
DESCRIPTION = Ask(
    "Description", field="text", placeholder="What it is or does, for the sheet. Optional.", lines=2
)


def with_values(entry: E, values: Mapping[str, object]) -> E:
    """A copy with a form's values. One that the user has changed is their own, and no longer its pack's."""
    written = entry.model_copy(update=values).clone()
    if written != entry:
        written.origin, written.pack = Origin.YOURS, ""
    return written


def _listed(annotation: object) -> list[object]:
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return list(annotation)
    return [value for part in get_args(annotation) for value in _listed(part)]


@frozen
class EffectKind(Generic[M]):
    """A game's effects. A new one starts as `blank`. `check` raises `NotPossible` for one that cannot work.

    The field `type` says which model an effect has: that of `blank`, or one of `others`.
    """

    blank: M
    asks: tuple[Ask, ...]
    _: KW_ONLY
    others: tuple[type[M], ...] = ()
    check: Callable[[M], object] = lambda _: None

    @property
    def fields(self) -> dict[str, FieldInfo]:
        """Those of all its models."""
        return {n: f for model in (*self.others, type(self.blank)) for n, f in model.model_fields.items()}

    def first_values(self, effect: M) -> dict[str, Any]:
        """What a form begins with. The other models' fields wait at their defaults."""
        fields, values = self.fields, {}
        for ask in self.asks:
            field = fields[ask.field]
            values[ask.field] = (
                next(iter(ask.options_of(field)), "") if field.is_required() else field.default
            )
        return values | dict(effect)

    def model_for(self, sort: object) -> type[M]:
        named = (model for model in self.others if model.model_fields["type"].default == sort)
        return next(named, type(self.blank))

    def asked(self, values: Mapping[str, object]) -> set[str]:
        """The fields that bear on an effect with these values. `only` skips fields that its model lacks."""
        fields = self.model_for(values["type"]).model_fields
        return {
            ask.field
            for ask in self.asks
            if ask.field in fields
            and all(values[name] in fits for name, fits in (ask.only or {}).items() if name in fields)
        }
