"""How traits, skills and gear show in pickers and lists."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import dotted, in_lines, listed
from skybuilder.games.fragile_sky.content import Feature, Skill, Thing, Trait, Weapon, explained, key_of
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder_ui.views.entries import entry_line
from skybuilder_ui.widgets.option_card import Option

F = TypeVar("F", bound=Feature)


def option(entry: Feature, group: str = "", locked: str = "") -> Option:
    size = entry.size if isinstance(entry, Thing) else ""
    detail, text = dotted(entry.detail, size), entry.text
    if isinstance(entry, Weapon):  # Spelt out, for someone who has not read the rules.
        detail = dotted(
            entry.bonus_in_words, entry.reach, listed(entry.approaches, "or"), *map(str, entry.effects)
        )
        needs = dotted(entry.ammo.fired if entry.ammo else "", size, entry.quirks)
        text = in_lines(dotted(text.rstrip("."), needs), explained(entry.properties))
    return replace(Option.of(entry, detail, group, locked), key=key_of(entry), title=entry.title, text=text)


class Options:
    """Words each entry once, since a pack may offer thousands at every click."""

    def __init__(self) -> None:
        self._known: dict[int, Option] = {}  # An option keeps its entry alive, so no id comes twice.

    def of(self, entries: Iterable[F], group: Callable[[F], str]) -> list[Option]:
        known = self._known
        self._known = {id(entry): known.get(id(entry)) or option(entry, group(entry)) for entry in entries}
        return list(self._known.values())


def by_approach(traits: Iterable[Trait]) -> list[Trait]:
    return sorted(traits, key=lambda trait: list(Approach).index(trait.approach))


def about(entry: Feature) -> str:
    """For a tooltip."""
    return in_lines(dotted(entry.title, entry.origin.badge), entry.text, entry.detail)


def entry_row(entry: Feature, *buttons: QWidget) -> QWidget:
    rank = entry.rank if isinstance(entry, Skill) else ""
    return entry_line(entry, entry.detail, *buttons, title=entry.title, rank=rank)
