"""The milestones of a change, and the threads that a state leaves open, as the players know them."""

from collections.abc import Iterable, Iterator
from typing import Any

from skybuilder.engine.game import AnyGame
from skybuilder.engine.gate import Known
from skybuilder.model.campaign import Campaign, Character, Npc, Record, Status
from skybuilder.model.milestones import DEAD, RETIRED, Mark, Matter, Milestone, milestone, passed

_AnyCampaign = Campaign[Any, Any, Any]
_AnyKnown = Known[Any, Any, Any]
_ENDS = {Status.DEAD: DEAD, Status.RETIRED: RETIRED}


def _end_of(record: Record) -> Mark | None:
    return _ENDS.get(record.status) if isinstance(record, Character) else None


def _is_masked(record: Record) -> bool:
    return isinstance(record, Npc) and bool(record.public_name.strip())


def _marks(game: AnyGame, record: Record, campaign: _AnyCampaign) -> list[Mark]:
    return [*game.marks(record, campaign), *filter(None, [_end_of(record)])]


def _shared_marks(game: AnyGame, shown: _AnyCampaign) -> Iterator[Mark]:
    yield from game.world_marks(shown)
    for clock in shown.board.clocks:
        if clock.filled >= clock.size:
            words = "The clock “{}” filled", "The clock “{}” was set back"
            yield Mark(Matter.CLOCK, f"full:{clock.id}", *words, link=clock.id, name=clock.name)
        elif not clock.encounter or (shown.board.running and shown.board.running.id == clock.encounter):
            owed = f"“{{}}” stands at {clock.filled} of {clock.size}"
            yield Mark(Matter.CLOCK, clock.id, owed=owed, link=clock.id, name=clock.name)


def _come_into_sight(game: AnyGame, was: _AnyKnown, now: _AnyKnown) -> Iterator[Milestone]:
    for old in was.campaign.last_seen:
        foe, new = now.campaign.find(old.id), now.shown.find(old.id)
        if foe and new and not now.is_unseen(foe):
            yield from passed(
                _marks(game, old, was.campaign), _marks(game, foe, now.campaign), new.id, new.title
            )


def unseen_milestones(
    game: AnyGame, was: _AnyKnown, now: _AnyKnown, changed: Iterable[Record]
) -> Iterator[Milestone]:
    """For the GM alone: what became of NPCs whom the players know, out of their sight."""
    for record in changed:
        if (old := was.campaign.find(record.id)) and now.shown.find(record.id) and now.is_unseen(record):
            before, after = _marks(game, old, was.campaign), _marks(game, record, now.campaign)
            yield from passed(before, after, record.id, record.title)


def milestones_between(
    game: AnyGame, was: _AnyKnown, now: _AnyKnown, changed: Iterable[Record]
) -> Iterator[Milestone]:
    """Of a foe that the players cannot see, they learn how it fares only when it comes into sight."""
    for record in changed:
        old, new = was.shown.find(record.id), now.shown.find(record.id)
        if old and new and (whole := was.campaign.find(record.id)):
            if not (was.is_unseen(whole) or now.is_unseen(record)):
                before, after = _marks(game, whole, was.campaign), _marks(game, record, now.campaign)
                yield from passed(before, after, new.id, new.title)
            if _is_masked(whole) and not _is_masked(record) and old.title != new.title:
                words = f"{old.title} turned out to be {{}}"
                yield Milestone(matter=Matter.MEETING, words=words, link=new.id, name=new.title)
        elif new and isinstance(record, Npc) and not record.encounter:
            yield Milestone(
                matter=Matter.MEETING, words="The party came to know {}", link=new.id, name=new.title
            )
    yield from _come_into_sight(game, was, now)
    if was.campaign.world is not now.campaign.world or was.campaign.board is not now.campaign.board:
        clocks = {clock.id for clock in now.shown.board.clocks}  # One that is removed was not set back.
        before = [
            m for m in _shared_marks(game, was.shown) if m.matter is not Matter.CLOCK or m.link in clocks
        ]
        yield from passed(before, list(_shared_marks(game, now.shown)), "", "")


def open_threads(game: AnyGame, shown: _AnyCampaign) -> tuple[Milestone, ...]:
    """What is owed or under way in the players' campaign."""
    threads = [milestone(mark, mark.owed, "", "") for mark in _shared_marks(game, shown) if mark.owed]
    for record in shown.records():
        if not (record.is_draft or _end_of(record)):
            marks = game.marks(record, shown)
            threads += (milestone(mark, mark.owed, record.id, record.title) for mark in marks if mark.owed)
    if running := shown.board.running:
        words = "{} is still under way"
        threads.insert(0, Milestone(matter=Matter.MEETING, words=words, link=running.id, name=running.title))
    return tuple(threads)
