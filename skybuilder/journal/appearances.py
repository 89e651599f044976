"""The game sessions in which an NPC appeared, read from the journal."""

from collections.abc import Iterable
from functools import lru_cache

from skybuilder.journal.book import BETWEEN, Journal
from skybuilder.journal.entry import Happening, JournalEntry
from skybuilder.model.milestones import Matter

_ON_STAGE = (Happening.ROLL, Happening.NOTE, Happening.ENCOUNTER_BEGINS, Happening.ENCOUNTER_ENDS)


def sessions_with(journal: Journal, npc_id: str) -> list[int]:
    """Those in which they were met, fought, were in a roll or were noted. Preparing them does not count."""
    earlier = (session for page in journal.pages for session in _on_page(page, npc_id))
    return sorted({*earlier, *_among(journal.latest, npc_id)} - {0})


def _among(entries: Iterable[JournalEntry], npc_id: str) -> frozenset[int]:
    return frozenset(
        entry.session
        for entry in entries
        if npc_id in entry.about and not entry.retracted
        if entry.kind in _ON_STAGE
        or any(each.matter is Matter.MEETING and each.link == npc_id for each in entry.milestones)
    )


@lru_cache(maxsize=2048)
def _on_page(page: bytes, npc_id: str) -> frozenset[int]:
    """Parses only the lines that hold the id."""
    wanted = npc_id.encode(errors="replace")
    lines = (line for line in page.split(BETWEEN) if wanted in line) if wanted in page else ()
    return _among(map(JournalEntry.model_validate_json, lines), npc_id)
