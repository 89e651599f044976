"""Putting what one person changed in a form on to something that another has changed meanwhile."""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile
from operator import eq
from typing import Any, Generic, TypeVar

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import shortened
from skybuilder.model.base import Model

V = TypeVar("V", bound=Model | Mapping[str, Any])

_PIECE = re.compile(r"\w+|\W")
_FOLLOWING = ("origin", "pack")  # They follow from the other fields, so nobody chose them.
_LABELS = {"text": "Description"}
_QUOTED = 300  # Letters of the other's text that a message shows.


def _alike(one: list[str], other: list[str]) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def _splice(old: list[str], new: list[str]) -> tuple[int, int, list[str]]:
    """From where to where `old` gave way, and to what."""
    start = _alike(old, new)
    tail = _alike(old[start:][::-1], new[start:][::-1])
    return start, len(old) - tail, new[start : len(new) - tail]


def joined_text(was: str, mine: str, theirs: str) -> str | None:
    """With both edits, or None if they touch the same words. What both added at the end is all kept."""
    if was in (mine, theirs) or mine == theirs:
        return theirs if mine == was else mine
    old = _PIECE.findall(was)
    first, second = sorted(
        (_splice(old, _PIECE.findall(each)) for each in (theirs, mine)), key=lambda s: s[0]
    )
    if first[0] == len(old):
        return f"{theirs.rstrip()} {mine[len(was) :].lstrip()}"
    if first[1] >= second[0]:
        return None
    return "".join([*old[: first[0]], *first[2], *old[first[1] : second[0]], *second[2], *old[second[1] :]])


def clash_words(label: str, theirs: object) -> str:
    if isinstance(theirs, bool):
        return f"{label} was turned {'on' if theirs else 'off'} meanwhile."
    if isinstance(theirs, int | str) and theirs != "":
        return f"{label} was changed to “{shortened(str(theirs), _QUOTED)}” meanwhile."
    return f"{label} was changed meanwhile."


class Merge(Generic[V]):
    """A form made `was` into `edited`, and someone else has made it `now`.

    `value` is `now` with what the form changed. Where the two cannot both hold the form's wins, and
    `clashes` says so.
    """

    def __init__(self, was: V, edited: V, now: V) -> None:
        self.clashes: list[str] = []
        self.value: V = self._fields(was, edited, now)

    def _fields(self, was: Any, edited: Any, now: Any, within: str = "") -> Any:
        before, mine, theirs = dict(was), dict(edited), dict(now)
        changes = {
            name: self._one(within or name, before.get(name), mine.get(name), theirs.get(name))
            for name in before | mine
            if mine.get(name) != before.get(name)
        }
        if isinstance(now, Model):
            return now.model_copy(update={name: each for name, each in changes.items() if name in theirs})
        return {name: each for name, each in (theirs | changes).items() if each is not None}

    def _one(self, name: str, was: Any, mine: Any, theirs: Any) -> Any:
        if mine == was:
            return theirs
        if theirs in (was, mine) or name in _FOLLOWING:
            return mine
        sides = was, mine, theirs
        if name == "text" and (text := joined_text(*sides)) is not None:
            return text
        are_alike = type(was) is type(mine) is type(theirs) and isinstance(was, Model)
        if are_alike or all(isinstance(each, dict) for each in sides):
            return self._fields(was, mine, theirs, name)
        if all(isinstance(each, list) for each in sides):
            if all(isinstance(part, str) for each in sides for part in each):
                kept = [part for part in theirs if part in mine or part not in was]
                return kept + [part for part in mine if part not in was and part not in theirs]
            if len(was) <= min(len(mine), len(theirs)):
                return list(self._parts(name, *sides))
        self._clash(name, theirs)
        return mine

    def _parts(self, name: str, was: list[Any], mine: list[Any], theirs: list[Any]) -> Iterator[Any]:
        """Place by place, and then what each has added."""
        for old, own, other in zip(was, mine, theirs, strict=False):
            if own != old and other not in (old, own):
                self._clash(name, getattr(other, "name", other))
            yield other if own == old else own
        yield from theirs[len(was) :]
        yield from (part for part in mine[len(was) :] if part not in theirs[len(was) :])

    def _clash(self, name: str, theirs: object) -> None:
        self.clashes.append(clash_words(_LABELS.get(name, name.replace("_", " ").capitalize()), theirs))


class OpenEdit(Generic[V]):
    """A form that opened on `was`."""

    def __init__(self, was: V) -> None:
        self.was = was
        self._told: set[str] = set()

    def saved(self, edited: V, now: V) -> V:
        """Their `Merge`. It raises `NotPossible` once for a clash, so that nothing is replaced unawares."""
        merge = Merge(self.was, edited, now)
        if not self._told.issuperset(merge.clashes):
            self._told.update(merge.clashes)
            raise NotPossible(f"{' '.join(merge.clashes)} Save again to put yours in its place.")
        return merge.value
