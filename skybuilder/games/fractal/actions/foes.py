"""An NPC's track, tags and loot. All are ours: the rulebook gives NPCs no rules."""

from pydantic import NonNegativeInt

from skybuilder.basics.words import count
from skybuilder.engine.action import on_record, on_record_in_campaign
from skybuilder.games.fractal.actions import FractalDraft
from skybuilder.games.fractal.model import (
    ExtraTag,
    Foe,
    Tag,
    TrackLength,
)
from skybuilder.model.base import by_id
from skybuilder.play.encounters import mark_out

_GONE = "That is no longer on the sheet."


def _marking(foe: Foe, marked: int) -> str:
    return f"{'Mark' if marked > foe.marked else 'Clear'} {count(abs(marked - foe.marked), 'box', 'boxes')}"


@on_record_in_campaign(_marking)
def mark_track(draft: FractalDraft, foe: Foe, marked: NonNegativeInt) -> None:
    """Ruling: a full track takes a foe out of its encounter, and clearing a box brings it back."""
    _set_track(draft, foe, marked, foe.track)


@on_record_in_campaign("Make the track {length} long")
def resize_track(draft: FractalDraft, foe: Foe, length: TrackLength) -> None:
    """Marks beyond the new length go. Filling or opening the track this way counts as marking it does."""
    _set_track(draft, foe, foe.marked, length)


def _set_track(draft: FractalDraft, foe: Foe, marked: int, length: int) -> None:
    was_overcome = foe.is_overcome
    foe.marked, foe.track = min(marked, length), length
    if foe.is_overcome != was_overcome and (encounter := draft.campaign.encounter_of(foe)):
        mark_out(draft, encounter.id, foe.id, foe.is_overcome)


def _adding(_: Foe, names: list[str]) -> str:
    return f"Add {', '.join(names)}"


@on_record(_adding)
def add_knacks(foe: Foe, names: list[str]) -> None:
    foe.knacks += [Tag(name=name) for name in names]


@on_record(
    lambda foe, tag_id, on: f"{'Favor' if on else 'Stop favoring'} {by_id(foe.knacks, tag_id, _GONE).name}",
    offers=lambda foe, _: [(tag.id, not tag.favored) for tag in foe.knacks],
)
def favor_knack(foe: Foe, tag_id: str, on: bool) -> None:
    by_id(foe.knacks, tag_id, _GONE).favored = on


@on_record(
    lambda foe, tag_id: f"Remove {by_id(foe.knacks, tag_id, _GONE).name}",
    offers=lambda foe, _: [(tag.id,) for tag in foe.knacks],
)
def remove_knack(foe: Foe, tag_id: str) -> None:
    foe.knacks.remove(by_id(foe.knacks, tag_id, _GONE))


@on_record(_adding)
def add_loot(foe: Foe, names: list[str]) -> None:
    foe.extras += [ExtraTag(name=name) for name in names]


@on_record(
    lambda foe, extra_id: f"Remove {by_id(foe.extras, extra_id, _GONE).name}",
    offers=lambda foe, _: [(extra.id,) for extra in foe.extras],
)
def remove_loot(foe: Foe, extra_id: str) -> None:
    foe.extras.remove(by_id(foe.extras, extra_id, _GONE))
