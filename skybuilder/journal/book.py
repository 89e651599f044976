"""A campaign's journal entries, in order."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Self, overload

from pydantic_core import to_json

from skybuilder.journal.entry import JournalEntry

PAGE = 200  # Entries.
BETWEEN = b",\n"
_SESSION = re.compile(rb'^{"at":"[^"]*","session":(\d+),', re.MULTILINE)


def written(entries: Iterable[JournalEntry]) -> bytes:
    """A line for each."""
    return BETWEEN.join(to_json(entry.dumped()) for entry in entries)


class Journal(Sequence[JournalEntry]):
    """Most of a long journal is never looked at, so its full pages stay as a file has them until they are."""

    def __init__(self, entries: Iterable[JournalEntry] = ()) -> None:
        self.pages: list[bytes] = []
        self.latest = list(entries)  # Those after the pages.
        self._read: dict[int, list[JournalEntry]] = {}

    @classmethod
    def of_lines(cls, lines: Sequence[bytes]) -> Self:
        """Each must be known to be one sound entry."""
        bound = len(lines) - len(lines) % PAGE
        journal = cls(map(JournalEntry.model_validate_json, lines[bound:]))
        journal.pages = [BETWEEN.join(lines[i : i + PAGE]) for i in range(0, bound, PAGE)]
        return journal

    def _page(self, number: int) -> list[JournalEntry]:
        if number not in self._read:
            lines = self.pages[number].split(BETWEEN)
            self._read[number] = list(map(JournalEntry.model_validate_json, lines))
        return self._read[number]

    def _holder(self, place: int) -> tuple[list[JournalEntry], int]:
        place, bound = range(len(self))[place], len(self.pages) * PAGE
        return (self._page(place // PAGE), place % PAGE) if place < bound else (self.latest, place - bound)

    def places_in(self, session: int) -> list[int]:
        """Those of one game session. A page stays unread if each of its lines plainly states another."""
        wanted, found = b"%d" % session, []
        for number, page in enumerate(self.pages):
            stated = _SESSION.findall(page)
            if len(stated) < PAGE or wanted in stated:
                found += [
                    place for place, e in enumerate(self._page(number), number * PAGE) if e.session == session
                ]
        latest = enumerate(self.latest, len(self.pages) * PAGE)
        return found + [place for place, entry in latest if entry.session == session]

    def __len__(self) -> int:
        return len(self.pages) * PAGE + len(self.latest)

    def __iter__(self) -> Iterator[JournalEntry]:
        for number in range(len(self.pages)):
            yield from self._page(number)
        yield from self.latest

    @overload
    def __getitem__(self, place: int) -> JournalEntry: ...
    @overload
    def __getitem__(self, place: slice) -> list[JournalEntry]: ...
    def __getitem__(self, place: int | slice) -> JournalEntry | list[JournalEntry]:
        if isinstance(place, slice):
            return [self[each] for each in range(len(self))[place]]
        entries, index = self._holder(place)
        return entries[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __setitem__(self, place: int, entry: JournalEntry) -> None:
        entries, index = self._holder(place)
        entries[index] = entry
        if entries is not self.latest:
            self.pages[place % len(self) // PAGE] = written(entries)

    def append(self, entry: JournalEntry) -> None:
        """Written, a page takes a quarter of the memory."""
        self.latest.append(entry)
        if len(self.latest) >= 2 * PAGE:
            self.pages.append(written(self.latest[:PAGE]))
            del self.latest[:PAGE]

    def take_back(self, place: int) -> None:
        """For an entry that has only just been appended."""
        del self.latest[place - len(self.pages) * PAGE]
