"""The parts of a character that can be taken from another copy, each without the others."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from skybuilder.model.section import Section
from skybuilder.model.versions import Version, renaming, stamped

if TYPE_CHECKING:
    from skybuilder.engine.game import AnyGame
    from skybuilder.model.campaign import Campaign, Character


def sections_of(game: AnyGame) -> tuple[Section, ...]:
    """None has the id or the GM notes, so an arrival never replaces those."""
    identity = Section("Name and portrait", "name pronouns portrait emblem colour")
    plan = [Section("Planned advances", "plan")] if game.planner else []
    loadouts = [Section("Saved loadouts", "loadouts")] if game.outfitter else []
    return (
        identity,
        *game.sections,
        *plan,
        *loadouts,
        Section("Notes", "notes"),
        Section("Waivers", "waivers"),
    )


def digests(game: AnyGame, character: Character) -> dict[str, str]:
    return {section.key: section.digest(character) for section in sections_of(game)}


def copy_sections(sections: Iterable[Section], source: Character, target: Character) -> None:
    source = source.clone()
    for section in sections:
        for name in section.fields:
            setattr(target, name, getattr(source, name))


def note_upgrade(game: AnyGame, campaign: Campaign[Any, Any, Any], before: Iterable[dict[str, Any]]) -> None:
    """Records how an upgrade changed the digests of those characters that were stored as `before`.

    A section whose old form the present model refuses gets no record, so its next review asks whose to keep.
    """
    stored = {each.get("id"): each for each in before}
    for character in (*campaign.characters, *campaign.trash):
        if (old := stored.get(character.id)) is None:
            continue
        new, renamed = character.model_dump(mode="json"), {}
        for section in sections_of(game):
            rest = {name: value for name, value in new.items() if name not in section.fields}
            with suppress(ValidationError):
                was = character.model_validate(rest | {n: old[n] for n in section.fields if n in old})
                renamed[section.digest(was)] = section.digest(character)
        if renamed := {was: now for was, now in renamed.items() if was != now}:
            seen = campaign.exchanges.get(character.id, [])
            campaign.exchanges[character.id] = [renaming(renamed), *seen]


def departures(
    game: AnyGame, campaign: Campaign[Any, Any, Any], characters: Iterable[Character], at: int | None = None
) -> dict[str, list[Version]]:
    """The `exchanges` of a file in which these characters leave the campaign, now or `at` that time."""
    from skybuilder.model.goods import holdings

    def leaving(who: Character) -> list[Version]:
        goods = {each.key: holdings(each, who) for each in game.sections if each.goods is not None}
        seen = campaign.exchanges.get(who.id, ())
        return stamped(seen, campaign.id, campaign.solo, digests(game, who), at, goods)

    return {each.id: leaving(each) for each in characters}
