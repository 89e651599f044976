"""Word order in lines that mix left-to-right and right-to-left scripts.

This is the Unicode bidirectional algorithm without explicit embeddings, applied to whole pieces.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby

from skybuilder.basics.text_direction import is_right_to_left, right_to_left_runs
from skybuilder.printing.piece import Piece

_KINDS = {"L": "left", "R": "right", "AL": "right", "EN": "number", "AN": "number"}
_MIRROR = str.maketrans("()[]{}<>«»", ")(][}{><»«")


def direction_of(text: str) -> str:
    """One of left, right, number and neutral, by the first character that tells."""
    return next((_KINDS[kind] for kind in map(unicodedata.bidirectional, text) if kind in _KINDS), "neutral")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and not {"R", "AL"}.isdisjoint(map(unicodedata.bidirectional, text))


def assign_levels(paragraph: Sequence[Piece], left_to_right: bool = False) -> None:
    """Give each piece its embedding level.

    Unless told otherwise, a paragraph runs from the right if it is only text and is written in such a script.
    """
    kinds = [direction_of(piece.text) if piece.text else "left" for piece in paragraph]
    texts = [piece.text or "\n" for piece in paragraph]  # A mark or a gap ends a run, as a new line does.
    whole = "".join(texts)
    base = "right" if not left_to_right and "\n" not in texts and is_right_to_left(whole) else "left"
    if base == "left":  # The numbers and signs after a name belong to the sentence.
        inside = {place for run in right_to_left_runs(whole) for place in run}
        starts = accumulate(map(len, texts), initial=0)
        kinds = [kind if start in inside else "left" for kind, start in zip(kinds, starts, strict=False)]
    strong = base
    for index, kind in enumerate(kinds):
        if kind in ("left", "right"):
            strong = kind
        elif kind == "number" and strong == "left":
            kinds[index] = "left"
    for index in range(1, len(kinds) - 1):
        if kinds[index - 1] == kinds[index + 1] == "number" and paragraph[index].text in tuple(".,:/+-"):
            kinds[index] = "number"
    sides = ["right" if kind == "number" else kind for kind in kinds]
    level_of = {"left": 2 if base == "right" else 0, "right": 1, "number": 2}
    start = 0
    for kind, group in groupby(kinds):
        end = start + len(list(group))
        side = kind
        if kind == "neutral":
            before = sides[start - 1] if start else base
            after = sides[end] if end < len(sides) else base
            side = before if before == after else base
        for piece in paragraph[start:end]:
            piece.level = level_of[side]
            if kind == "neutral" and side == "right" and piece.font:
                piece.text = piece.text[::-1].translate(_MIRROR)
        start = end


def visual_order(line: Sequence[Piece]) -> list[Piece]:
    ordered = list(line)
    for level in range(max((piece.level for piece in line), default=0), 0, -1):
        runs = [(deep, list(run)) for deep, run in groupby(ordered, lambda piece: piece.level >= level)]  # noqa: B023
        ordered = [piece for deep, run in runs for piece in (reversed(run) if deep else run)]
    return ordered
