"""Drafting a recap's page from the players' journal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from skybuilder.basics.text_direction import left_to_right
from skybuilder.basics.words import listed
from skybuilder.engine.milestones import open_threads
from skybuilder.engine.view import AnyView
from skybuilder.exports.markdown import inline
from skybuilder.journal.entry import Happening, JournalEntry
from skybuilder.model.milestones import Matter, Milestone
from skybuilder.model.notebook import PageKind
from skybuilder.notebook.links import Link, TargetKind
from skybuilder.notebook.plain import as_typed

MATTERED, THREADS = "What mattered", "Open threads"
UNSEEN = "Out of the players’ sight"

_TRAVELS = (Matter.PLACE, Matter.JOB)  # Told in order, and with or without a page to link to.


def drafted_text(seen: AnyView, session: int) -> str:
    """Markdown: the shared notes, what mattered and the open threads. Empty if there is none of those."""
    entries = seen.session_entries(session)
    notes = (entry.text.strip() for entry in entries if entry.kind is Happening.NOTE)
    blocks = [as_typed(note) for note in notes if note]
    threads = _lines(seen, _threads(seen, session, entries))
    for heading, lines in ((MATTERED, _mattered(seen, entries)), (THREADS, threads)):
        if bullets := [f"- {line}" for line in dict.fromkeys(lines)]:
            blocks += [f"## {heading}", "\n".join(bullets)]
    return "\n\n".join(blocks)


def unseen_text(whole: AnyView, seen: AnyView, session: int) -> str:
    """Markdown for the GM alone: the NPCs who were left otherwise than the players know."""
    party = {record.id for record in (*whole.campaign.records(), *whole.campaign.trash)}
    real, known = (
        {each.subject: each for each in _standing(side.session_entries(session)) if each.subject}
        for side in (whole, seen)
    )
    told = {(each.subject, each.words) for each in known.values()}
    untold = [each for key, each in real.items() if key not in party and (key, each.words) not in told]
    bullets = "\n".join(f"- {line}" for line in _fates(whole, untold))
    return bullets and f"## {UNSEEN}\n\n{bullets}"


def _named(seen: AnyView, target_id: str, name: str) -> str:
    """A link where the players can follow it. Someone's has a label, which outlasts the trash."""
    target = seen.notebook.targets.get(target_id)
    if target is None or set(target.name) & set("[]|\n"):
        return inline(left_to_right(name))
    return str(Link(target_id, label="" if target.kind is TargetKind.PAGE else left_to_right(target.name)))


def _standing(entries: Iterable[JournalEntry]) -> list[Milestone]:
    """Without what was withdrawn within the session."""
    kept: list[Milestone] = []
    for each in (each for entry in entries for each in entry.milestones):
        if each.withdraws:
            kept = [old for old in kept if (old.subject, old.key) != (each.subject, each.key)]
        else:
            kept.append(each)
    return kept


def _mattered(seen: AnyView, entries: Sequence[JournalEntry]) -> Iterator[str]:
    """Where they went and whom they faced, in order; what became of each; what they took and learned."""
    for entry in entries:
        yield from _lines(seen, (each for each in entry.milestones if each.matter in _TRAVELS))
        if entry.kind is Happening.ENCOUNTER_ENDS:
            how = inline(" · ".join(entry.told))
            yield _named(seen, entry.encounter, entry.scene) + (f": {how}" if how else " took place")
    standing = _standing(entries)
    party = {record.id for record in (*seen.campaign.records(), *seen.campaign.trash)}
    yield from _lines(seen, (each for each in standing if each.subject in party))
    yield from _fates(seen, [each for each in standing if each.subject and each.subject not in party])
    shared = (each for each in standing if each.matter in (Matter.MEETING, Matter.CLOCK))
    yield from _lines(seen, {each.link: each for each in shared}.values())
    yield from _loot(seen, (each for each in standing if each.matter is Matter.LOOT))
    known = {page.id for page in seen.notebook.pages if page.kind is not PageKind.RECAP}
    told = (each for entry in entries if entry.kind is Happening.REVEALED for each in entry.about)
    if pages := [str(Link(each)) for each in dict.fromkeys(told) if each in known]:
        yield f"Revealed: {listed(pages)}"


def _loot(seen: AnyView, milestones: Iterable[Milestone]) -> Iterator[str]:
    """A line for each taker."""
    hauls: dict[str, list[Milestone]] = {}
    for each in milestones:
        hauls.setdefault(each.link, []).append(each)
    for taker, haul in hauls.items():
        goods = "; then ".join(inline(each.words) for each in haul)
        yield f"{_named(seen, taker, haul[-1].name)} got {goods}"


def _fates(seen: AnyView, milestones: list[Milestone]) -> Iterator[str]:
    """Of NPCs, only how each was left. Those who share a fate share a line."""
    by_fate: dict[str, list[str]] = {}
    for each in {each.subject: each for each in milestones}.values():
        by_fate.setdefault(each.words, []).append(_named(seen, each.subject, each.who))
    for words, names in by_fate.items():
        yield f"{listed(names)} {inline(words.replace('was ', 'were ', 1) if len(names) > 1 else words)}"


def _lines(seen: AnyView, milestones: Iterable[Milestone]) -> Iterator[str]:
    """All that concerns one record is one sentence. A clock or NPC that is hidden again is left out."""
    stories: dict[str, list[Milestone]] = {}
    for each in milestones:
        if each.subject:
            stories.setdefault(each.subject, []).append(each)
        elif each.matter in _TRAVELS or each.link in seen.notebook.targets:
            before, _, after = each.words.rpartition("{}")
            if each.matter is Matter.MEETING and before:  # It may hold a public name.
                before = f"{inline(before)} "
            yield before + _named(seen, each.link, each.name) + after
    for subject, story in stories.items():
        deeds = (inline(words) + _times(len(list(run))) for words, run in groupby(e.words for e in story))
        yield f"{_named(seen, subject, story[-1].who)} {listed(deeds)}"


def _times(number: int) -> str:
    return {1: "", 2: " twice"}.get(number, f" {number} times")


def _threads(seen: AnyView, session: int, entries: Sequence[JournalEntry]) -> Iterable[Milestone]:
    """As the session's end left them, less those that were settled before the next began."""
    for place, entry in enumerate(entries):
        if entry.threads is not None:
            since = (each for later in entries[place + 1 :] for each in later.milestones)
            settled = {_concern(each) for each in since}
            return [each for each in entry.threads if _concern(each) not in settled]
    return open_threads(seen.game, seen.campaign) if session == seen.campaign.session else ()


def _concern(each: Milestone) -> tuple[str, Matter | None]:
    if each.subject:
        return each.subject, Matter.FALL if each.matter is Matter.END else each.matter
    if each.matter is Matter.JOB:
        return each.key, each.matter
    return "" if each.matter is Matter.PLACE else each.link, each.matter
