"""A character from another file, and the ways in which a campaign can take them in."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pydantic import JsonValue, ValidationError

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.face import COLOURS
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.sections import copy_sections, departures, sections_of
from skybuilder.engine.table import AnyTable, Table
from skybuilder.games import INFOS
from skybuilder.model.base import Model, first_fault, new_id
from skybuilder.model.campaign import Campaign, Character
from skybuilder.model.face import dealt_colours
from skybuilder.model.goods import joined_goods
from skybuilder.model.section import Section
from skybuilder.model.versions import SharedHistory, Version, latest, up_to_date


class Parcel(Model):
    """An arrival as data, for a request. Its portrait is in the keeping of the table that it is bound for."""

    game: str
    title: str  # What the character is called here.
    character: dict[str, JsonValue]
    rules: dict[str, JsonValue]
    versions: list[Version]
    colour: str = ""  # The one that they were dealt where they come from.

    def opened(self, draft: AnyDraft) -> "Arrival":
        """Raises `NotPossible` unless it holds a sound character of the draft's game."""
        game = draft.game
        if self.game != game.info.id:
            raise NotPossible(f"{self.title} is not a character for {game.info.title}.")
        campaign = game.new_campaign()
        try:
            character = game.character.type.model_validate(self.character)
            campaign.rules = game.rules.model_validate(self.rules)
        except ValidationError as error:
            raise NotPossible(f"{self.title} cannot be taken in: {first_fault(error)}.") from error
        campaign.exchanges = {character.id: [version.clone() for version in self.versions]}
        campaign.colours = {character.id: self.colour}
        return Arrival(Table(game, campaign, draft.content_source), character, "")


@dataclass(frozen=True)
class Arrival:
    table: AnyTable  # The file that they came in.
    character: Character
    source: str  # Its name.

    @classmethod
    def moving(cls, table: AnyTable, source: str) -> "Arrival":
        """A single character out of the user's own library, GM notes and all."""
        campaign = table.campaign
        leaving = campaign.model_copy(
            update={"exchanges": departures(table.game, campaign, campaign.characters)}
        )
        return cls(
            Table(table.game, leaving, table.content_source, portraits=table.portraits),
            campaign.characters[0],
            source,
        )

    @property
    def versions(self) -> list[Version]:
        return latest(self.table.campaign.exchanges.get(self.character.id, ()))

    @cached_property
    def version(self) -> Version | None:
        """None for a file that was copied and not sent, which could be of any age."""
        last, sections = next(reversed(up_to_date(self.versions)), None), sections_of(self.table.game)
        return last if last and all(s.digest_in(last) == s.digest(self.character) for s in sections) else None

    def history(self, campaign: Campaign[Any, Any, Any]) -> SharedHistory:
        """What they have in common with that campaign's copy of them."""
        seen = campaign.exchanges.get(self.character.id, ())
        theirs = up_to_date(self.versions, seen) if self.version else []
        return SharedHistory(campaign.id, up_to_date(seen, self.versions), theirs)

    def joined(
        self, campaign: Campaign[Any, Any, Any], section: Section, ours: Character
    ) -> Character | None:
        """With that section's changes on both sides, if they add up: awards, or money and gear."""
        if section.goods is None:
            joining = section.joining(ours, self.character)
            return joining.joined if joining else None
        was = self.history(campaign).goods_before(section.key)
        return None if was is None else joined_goods(section, was, ours, self.character)

    @property
    def portrait(self) -> bytes | None:
        return self.table.portraits.get(self.character.portrait)

    @property
    def colour(self) -> str:
        """The one that they were dealt where they come from, or nothing."""
        campaign, key = self.table.campaign, self.character.id
        return campaign.colours.get(key) or dealt_colours(campaign).get(key, "")

    def misfit(self, campaign: Campaign[Any, Any, Any]) -> str:
        """Why they cannot join that campaign, if so."""
        game = self.table.game.info
        if campaign.game == game.id:
            return ""
        return (
            f"{self.character.title} is a character for {game.title}, and cannot join {campaign.title}, "
            f"which plays {INFOS[campaign.game].title}."
        )

    def bound_for(self, table: AnyTable) -> "Arrival":
        """With the portrait in that table's keeping, under a key that no other picture there has."""
        if self.portrait is None:
            return self
        character = self.character.model_copy(update={"portrait": table.keep_portrait(self.portrait)})
        self.table.portraits[character.portrait] = self.portrait
        return replace(self, character=character)

    def parcel(self, title: str) -> Parcel:
        campaign = self.table.campaign
        return Parcel(
            game=campaign.game,
            title=title,
            character=self.character.model_dump(mode="json"),
            rules=campaign.rules.model_dump(mode="json"),
            versions=self.versions,
            colour=self.colour,
        )

    def alone(self) -> AnyTable:
        """As a single character for the library, under the house rules that they came with."""
        game = self.table.game
        campaign = game.new_campaign(solo=True)
        campaign.rules = self.table.campaign.rules
        table = Table(game, campaign, self.table.content_source)
        with table.change(f"Receive {self.character.title}", enforce=False) as draft:
            add(draft, self.bound_for(table))
        return table


def known(campaign: Campaign[Any, Any, Any], character_id: str) -> Character | None:
    """Even in the trash."""
    return next((each for each in (*campaign.characters, *campaign.trash) if each.id == character_id), None)


def add(draft: AnyDraft, arrival: Arrival) -> Character:
    """For someone whom the campaign does not know. If their id is taken, it is `keep_both`."""
    _admit(draft, arrival)
    campaign, character = draft.campaign, arrival.character.clone()
    others = (*campaign.records(), *campaign.world.shelved(), *campaign.npcs, *campaign.npc_trash)
    if any(record.id == character.id for record in (*others, *campaign.trash)):
        return keep_both(draft, arrival)
    draft.add(character)
    _keep_colour(draft, arrival)
    _remember(draft, arrival)
    _announce(draft, character.title)
    draft.game.arrive(draft.campaign)
    return character


def keep_both(draft: AnyDraft, arrival: Arrival) -> Character:
    """The newcomer is someone else from now on, so later files still go to the one who was here."""
    _admit(draft, arrival)
    twin = arrival.character.clone()
    twin.id = new_id()
    if any(each.title == twin.title for each in draft.campaign.characters):
        twin.name = f"{twin.title} (received)"
    draft.add(twin)
    _announce(draft, f"{twin.title}, as a separate character")
    draft.game.arrive(draft.campaign)
    return twin


def take(
    draft: AnyDraft,
    arrival: Arrival,
    sections: Iterable[Section],
    *,
    rules: bool = False,
    joined: Iterable[Section] = (),
) -> Character:
    """Replaces those sections of the known character, and with `rules` the house rules too.

    Those that are `joined` get the changes of both sides.
    """
    _admit(draft, arrival)
    draft.restore(arrival.character.id)
    character: Character = draft.character(arrival.character.id)
    copy_sections(sections, arrival.character, character)
    for section in joined:
        if (both := arrival.joined(draft.campaign, section, character)) is None:
            raise NotPossible(f"The two sides of “{section.title}” cannot be joined. Choose one.")
        copy_sections([section], both, character)
    if rules:
        draft.campaign.rules = arrival.table.campaign.rules.clone()
    if draft.campaign.solo:  # The party's colours win, as its house rules do.
        _keep_colour(draft, arrival)
    _remember(draft, arrival)
    draft.game.arrive(draft.campaign)
    return character


def _keep_colour(draft: AnyDraft, arrival: Arrival) -> None:
    """They stay in the colour that they had, unless someone here has it."""
    key, dealt = arrival.character.id, dealt_colours(draft.campaign)
    taken = {each.colour or dealt[each.id] for each in draft.campaign.characters if each.id != key}
    if arrival.colour in COLOURS and arrival.colour not in taken:
        draft.campaign.colours = {**dealt, key: arrival.colour}


def _announce(draft: AnyDraft, who: str) -> None:
    """The players read this in the recap, so the name that the GM gave the file stays out."""
    draft.headline = "New arrival"
    draft.log(who)


def _admit(draft: AnyDraft, arrival: Arrival) -> None:
    if reason := arrival.misfit(draft.campaign):
        raise NotPossible(reason)


def _remember(draft: AnyDraft, arrival: Arrival) -> None:
    """It is part of the undo step, so a file whose arrival was undone is news again."""
    key, exchanges = arrival.character.id, draft.campaign.exchanges
    if seen := latest([*exchanges.get(key, ()), *arrival.versions]):
        draft.campaign.exchanges = {**exchanges, key: seen}
