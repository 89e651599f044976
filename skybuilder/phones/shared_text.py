"""Two people typing in one text."""

import re
from difflib import SequenceMatcher
from itertools import accumulate

from skybuilder.basics.typing_stops import Splice

_WORD = re.compile(r"\S+\s*|\s+")


def merged(was: str, typed: str, now: str) -> str:
    """A player made `was` into `typed`, unaware that the text is `now`. Gives `now` with their edit.

    Only letters that they saw can be removed, so nothing that another has written is lost.
    """
    if was.split() == now.split():
        return typed
    edit, places = Splice.between(was, typed), _places(was, now)
    gone = {places.get(place) for place in range(edit.place, edit.place + len(edit.removed))}
    at = max((there + 1 for here, there in places.items() if here < edit.place), default=0)
    return now[:at] + edit.added + "".join(now[n] for n in range(at, len(now)) if n not in gone)


def _places(was: str, now: str) -> dict[int, int]:
    """Where each letter of `was` is in `now`, of those that are still there."""
    change = Splice.between(was, now)
    start, shift = change.place, len(now) - len(was)
    places = {n: n for n in range(start)} | {
        n: n + shift for n in range(start + len(change.removed), len(was))
    }
    old, new = _WORD.findall(change.removed), _WORD.findall(change.added)
    here, there = (list(accumulate(map(len, words), initial=start)) for words in (old, new))
    for a, b, size in SequenceMatcher(None, old, new).get_matching_blocks():
        places |= zip(range(here[a], here[a + size]), range(there[b], there[b + size]), strict=True)
    return places
