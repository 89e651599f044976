"""Wounds and negative tags, whether someone suffers them or an NPC threatens them."""

from collections.abc import Collection

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import for_party
from skybuilder.engine.action import on_campaign, on_record
from skybuilder.games.fractal.actions import FractalDraft
from skybuilder.games.fractal.content import Hindrance, NegativeTag, Wound
from skybuilder.games.fractal.model import (
    Figure,
    Foe,
    follow,
)
from skybuilder.model.base import by_id


def suffer(who: Figure, hindrance: Hindrance) -> None:
    """Negative Tags."""
    who.hindrances.append(hindrance.suffered())


def recover(who: Figure, hindrance_ids: Collection[str]) -> None:
    who.hindrances = [each for each in who.hindrances if each.id not in hindrance_ids]


@on_record("Add {wound.name}", players=True)
def add_wound(who: Figure, wound: Wound) -> None:
    suffer(who, wound)


@on_record("Add {tag.name}", players=True)
def add_negative_tag(who: Figure, tag: NegativeTag) -> None:
    suffer(who, tag)


@on_record("Add {threat.name}")
def add_threat(foe: Foe, threat: Wound | NegativeTag) -> None:
    foe.threats.append(threat.suffered())


def held_hindrance(who: Figure, hindrance_id: str) -> Hindrance:
    threats = who.threats if isinstance(who, Foe) else []
    return by_id((*who.hindrances, *threats), hindrance_id, "That is no longer on the sheet.")


@on_record("Edit {written.name}")
def edit_hindrance(who: Figure, hindrance_id: str, written: Wound | NegativeTag) -> None:
    """One that they suffer or threaten."""
    follow(held_hindrance(who, hindrance_id), written)


@on_record(
    lambda who, hindrance_id: f"Remove {held_hindrance(who, hindrance_id).name}",
    offers=lambda who, _: [
        (each.id,) for each in (*who.hindrances, *(who.threats if isinstance(who, Foe) else ()))
    ],
)
def remove_hindrance(who: Figure, hindrance_id: str) -> None:
    """One that they suffer or threaten. Ruling: the GM decides when it ends."""
    recover(who, [hindrance_id])
    if isinstance(who, Foe):
        who.threats = [each for each in who.threats if each.id != hindrance_id]


@on_campaign(lambda _, gone: for_party("Recovery", gone))
def recover_party(draft: FractalDraft, gone: dict[str, list[str]]) -> None:
    """`gone` has the ids of the wounds and negative tags that end, by character."""
    if not any(gone.values()):
        raise NotPossible("Tick what has healed or passed.")
    for hero_id, hindrance_ids in gone.items():
        recover(draft.character(hero_id), hindrance_ids)
