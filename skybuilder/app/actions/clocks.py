"""Clocks on the table or in an encounter."""

from typing import Annotated

from pydantic import Field

from skybuilder.engine.action import on_campaign
from skybuilder.engine.draft import AnyDraft
from skybuilder.model.board import MOST_SEGMENTS, Clock

Segments = Annotated[int, Field(ge=1, le=MOST_SEGMENTS)]


@on_campaign("Add a clock")
def add_clock(
    draft: AnyDraft, name: str, size: Segments, secret: bool = True, encounter_id: str = ""
) -> None:
    """With no encounter, it lies on the table."""
    owner = draft.board.encounter(encounter_id).id if encounter_id else ""
    draft.board.clocks.append(Clock(name=name, size=size, secret=secret, encounter=owner))
    draft.headline = f"Add a clock: {name}"


@on_campaign("Edit a clock")
def edit_clock(draft: AnyDraft, clock_id: str, name: str, size: Segments) -> None:
    clock = draft.board.clock(clock_id)
    clock.name, clock.size, clock.filled = name, size, min(size, clock.filled)
    draft.headline = f"Edit a clock: {name}"


@on_campaign("Tick a clock")
def tick_clock(draft: AnyDraft, clock_id: str, filled: int) -> None:
    """Fills it that far."""
    clock = draft.board.clock(clock_id)
    clock.tick(filled - clock.filled)


@on_campaign("Choose the clocks to forecast", enforce=False)
def set_clock_threat(draft: AnyDraft, clock_id: str, is_threat: bool) -> None:
    draft.board.clock(clock_id).is_threat, draft.quiet = is_threat, True


@on_campaign("Reveal a clock")
def reveal_clock(draft: AnyDraft, clock_id: str) -> None:
    """One in a prepared encounter shows once that starts."""
    clock = draft.board.clock(clock_id)
    clock.secret, draft.headline = False, f"Now known: {clock.name}"


@on_campaign("Hide a clock")
def hide_clock(draft: AnyDraft, clock_id: str) -> None:
    clock = draft.board.clock(clock_id)
    clock.secret, draft.headline = True, f"Hide a clock: {clock.name}"


@on_campaign("Remove a clock")
def remove_clock(draft: AnyDraft, clock_id: str) -> None:
    """To the trash."""
    draft.headline = f"Remove a clock: {draft.board.clock(clock_id).name}"
    draft.board.discard_clock(clock_id)
