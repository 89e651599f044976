"""Frozen dataclasses that are quick to define.

`dataclass(frozen=True)` compiles six methods for each class, which comes to a twelfth of a launch.
"""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, NoReturn, TypeVar, dataclass_transform, overload

_T = TypeVar("_T")


@overload
def frozen(cls: type[_T], /) -> type[_T]: ...
@overload
def frozen(*, eq: bool = True, kw_only: bool = False) -> Callable[[type[_T]], type[_T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, eq: bool = True, kw_only: bool = False) -> Any:
    """As `dataclass(frozen=True)`, but with no `__post_init__`, and every field is an argument."""
    if cls is None:
        return partial(frozen, eq=eq, kw_only=kw_only)
    if hasattr(cls, "__post_init__"):
        raise TypeError(f"{cls.__name__} has a __post_init__, so it needs dataclass(frozen=True).")
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` would work out its signature.
    dataclass(init=False, eq=False, repr=False, kw_only=kw_only)(cls)
    if not all(each.init for each in fields(cls)):
        raise TypeError(f"{cls.__name__} has a field with init=False, so it needs dataclass(frozen=True).")
    cls.__init__ = _InitWhenNeeded(cls)
    cls.__setattr__ = cls.__delattr__ = _refuse
    cls.__repr__ = _shown
    if eq:
        names = [each.name for each in fields(cls) if each.compare]
        values: Callable[[object], object] = attrgetter(*names) if names else lambda _: ()
        cls.__eq__ = lambda a, b: values(a) == values(b) if type(a) is type(b) else NotImplemented
        cls.__hash__ = lambda self: hash(values(self))
    return cls


class _InitWhenNeeded:
    """Stands in for a class's `__init__` until that is first wanted. A launch never wants many."""

    def __init__(self, cls: Any) -> None:
        self._cls = cls

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        init = self._cls.__init__ = _init_for(self._cls)
        return init.__get__(instance, owner)


def _init_for(cls: Any) -> Any:
    """It gives the instance all its fields at once, past the guard."""
    names: dict[str, Any] = {"_set": object.__setattr__, "_MISSING": MISSING}
    by_place: list[str] = []
    by_name: list[str] = []
    values = []
    for each in fields(cls):
        parameter = value = name = each.name
        if each.default_factory is not MISSING:
            names[f"_new_{name}"], parameter = each.default_factory, f"{name}=_MISSING"
            value = f"_new_{name}() if {name} is _MISSING else {name}"
        elif each.default is not MISSING:
            names[f"_usual_{name}"], parameter = each.default, f"{name}=_usual_{name}"
        (by_name if each.kw_only else by_place).append(parameter)
        values.append(f"{name!r}: {value}")
    parameters = ", ".join(["_self", *by_place, *(["*", *by_name] if by_name else [])])
    exec(f"def __init__({parameters}): _set(_self, '__dict__', {{{', '.join(values)}}})", names)
    names["__init__"].__qualname__ = f"{cls.__qualname__}.__init__"
    return names["__init__"]


def _refuse(self: object, name: str, *_: object) -> NoReturn:
    raise FrozenInstanceError(f"cannot change field {name!r}")


def _shown(self: Any) -> str:
    values = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(values)})"
