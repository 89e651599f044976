"""Showing where a search has found its words."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from skybuilder.basics.words import folded

_BEFORE, _AFTER = 30, 90  # Letters.


@dataclass(frozen=True)
class Excerpt:
    before: str = ""
    words: str = ""  # As the text spells them. Empty if it does not have them.
    after: str = ""

    def __str__(self) -> str:
        return self.before + self.words + self.after


def span_of(text: str, wanted: str) -> tuple[int, int] | None:
    """Where `wanted` first starts and ends in the text, whatever the case and accents of either."""
    wanted = folded(wanted)
    if not wanted or (start := folded(text).find(wanted)) < 0:
        return None
    if text.isascii():
        return start, start + len(wanted)

    def folded_length(end: int) -> int:
        return len(folded(text[:end]))

    ends = range(len(text) + 1)
    return (
        bisect_right(ends, start, key=folded_length) - 1,
        bisect_left(ends, start + len(wanted), key=folded_length),
    )


def excerpt(text: str, query: str) -> Excerpt:
    """One line around the whole query, or else its longest word that is there, or else the text's start."""
    words, lines = folded(query).split(), text.split("\n")
    plain = folded(text).split("\n")
    for wanted in (" ".join(words), *sorted(words, key=len, reverse=True)):
        line = next((line for line, each in zip(lines, plain, strict=True) if wanted in each), "")
        if span := span_of(line, wanted):
            start, end = span
            before, after = line[:start].lstrip(), line[end:].rstrip()
            if len(before) > _BEFORE:
                before = "…" + before[-_BEFORE:].split(" ", 1)[-1]
            return Excerpt(before, line[start:end], _cut(after))
    return opening(text)


def opening(text: str) -> Excerpt:
    return Excerpt(after=_cut(" ".join(text[: 4 * _AFTER].split())))


def _cut(text: str) -> str:
    return text if len(text) <= _AFTER else f"{text[:_AFTER]}…"
