"""The descriptor through which exports reach a game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY
from functools import cache
from typing import TYPE_CHECKING, Any

from skybuilder.basics.frozen import frozen
from skybuilder.games import game_module
from skybuilder.model.base import Origin
from skybuilder.model.campaign import Character, Record, Status
from skybuilder.model.content import Content, Entry
from skybuilder.model.notebook import Page

if TYPE_CHECKING:
    from skybuilder.printing.content import Content as Block
    from skybuilder.printing.document import Sheet


@frozen
class Line:
    """A card has room for all but `text`."""

    name: str
    figures: str = ""
    text: str = ""
    badge: str = ""
    tracks: tuple[tuple[str, int, int], ...] = ()  # Short ones, which a card draws beside the name.
    in_deck: bool = True  # See `RulesSection.deck`.

    @property
    def origin(self) -> Origin:
        return Origin(self.badge.lower() or Origin.RULEBOOK)


def standing(record: Record) -> str:
    """For the subtitle: "Draft", "Retired", or nothing."""
    if record.is_draft:
        return "Draft"
    return (
        record.status.title() if isinstance(record, Character) and record.status is not Status.ACTIVE else ""
    )


def line(entry: Entry, figures: str = "") -> Line:
    return Line(entry.name, figures, entry.text, entry.origin.badge)


@frozen
class RulesSection:
    title: str
    lines: Iterable[Line]
    on_card: bool = True
    changing: bool = False  # A print for pencil has ruled lines here.
    deck: str = ""  # With a word here, such as "Gear", each line is among the gear and ability cards.


@frozen
class Profile:
    """A record in words, for cards, Markdown and Discord. It holds every text that the record does."""

    numbers: Iterable[tuple[str, int | str]] = ()
    tracks: Iterable[tuple[str, int, int]] = ()  # What play changes: name, value, and its most or 0.
    sections: Iterable[RulesSection] = ()
    prose: Iterable[tuple[str, str]] = ()  # Titles and texts that may run to paragraphs.


@frozen
class ExportRules:
    profile: Callable[[Any, Any], Profile]  # From a character or a record of the world, and the campaign.
    blanks: Callable[[Any, Content], Mapping[str, Sheet]]  # By name, for a campaign's house rules.
    _: KW_ONLY
    # From the campaign and some ids, the part of its world that a PDF carries with those records.
    travelling_world: Callable[[Any, frozenset[str]], Any] = lambda campaign, _: type(campaign.world)()
    # One world in the place of two that were carried, or None if they disagree.
    joined_world: Callable[[Any, Any], Any] = lambda first, second: first if first == second else None
    # Takes from a character's copy all mention of anyone but those who leave with it, given by id and title.
    cut_ties: Callable[[Any, Mapping[str, str]], None] = lambda *_: None
    # From a character, the players' campaign and their content, the blocks of the page behind the sheet.
    back_page: Callable[[Any, Any, Content], Sequence[Block]] | None = None
    # From the campaign and content as the asker sees them, what the game adds to the GM's page.
    gm_panels: Callable[[Any, Content], Sequence[Block]] = lambda *_: ()
    # From a viewer's campaign and pages: by a page's id, names and Markdown that a vault adds to its note.
    page_details: Callable[[Any, Sequence[Page]], Mapping[str, Sequence[tuple[str, str]]]] = lambda *_: {}


@cache
def export_rules(game_id: str) -> ExportRules:
    rules: ExportRules = game_module(game_id, "exports").EXPORTS
    return rules
