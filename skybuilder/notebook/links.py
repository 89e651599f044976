"""Links in a page's text, and what they can point at."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import Any

from skybuilder.basics.frozen import frozen
from skybuilder.model.campaign import Campaign, Npc
from skybuilder.model.content import Content, Entry

# In a table's cell, the bar before a label has a backslash.
_LINK = re.compile(r"(!?)\[\[@([^\[\]#|\\\n]+)(?:#([^\[\]|\\\n]*))?(?:\\?\|([^\[\]\n]*))?\]\]")


@frozen
class Link:
    """It holds an id and no name, so it follows a renaming and outlives the trash."""

    target: str
    heading: str = ""
    label: str = ""
    is_embed: bool = False

    def __str__(self) -> str:
        heading, label = (
            mark + text if text else "" for mark, text in (("#", self.heading), ("|", self.label))
        )
        return f"{'!' if self.is_embed else ''}[[@{self.target}{heading}{label}]]"


class TargetKind(StrEnum):
    PAGE = "page"
    CHARACTER = "character"  # Or a ship.
    NPC = "NPC"
    ENCOUNTER = "encounter"
    CLOCK = "clock"
    ITEM = "item"  # Any entry of a pack.


@frozen
class Target:
    id: str
    kind: TargetKind
    name: str
    in_trash: bool = False


def _link(found: re.Match[str]) -> Link:
    return Link(found[2], found[3] or "", found[4] or "", bool(found[1]))


def links_in(text: str) -> list[Link]:
    return [_link(found) for found in _LINK.finditer(text)]


def with_links_as(text: str, words: Callable[[Link], str]) -> str:
    """A link that stays keeps the backslash that it has in a table."""

    def written(found: re.Match[str]) -> str:
        new = words(link := _link(found))
        return found[0] if new == str(link) else new

    return _LINK.sub(written, text)


def item_id(entry: Entry) -> str:
    """An entry's id is unique only within its kind, and may hold any letter."""
    return f"item-{type(entry).__name__}-{entry.id.encode().hex()}"


def targets_beside_pages(campaign: Campaign[Any, Any, Any], content: Content) -> Iterator[Target]:
    """Of a viewer's campaign and content, and so only what that viewer knows."""
    board = campaign.board
    for records, in_trash in (
        ((*campaign.records(), *campaign.npcs), False),
        ((*campaign.trash, *campaign.world.shelved(), *campaign.npc_trash), True),
    ):
        for record in records:
            kind = TargetKind.NPC if isinstance(record, Npc) else TargetKind.CHARACTER
            yield Target(record.id, kind, record.title, in_trash)
    deleted = board.encounter_trash
    for encounters, in_trash in ((board.encounters, False), ([each.encounter for each in deleted], True)):
        yield from (Target(each.id, TargetKind.ENCOUNTER, each.title, in_trash) for each in encounters)
    gone = [*board.clock_trash, *(clock for each in deleted for clock in each.clocks)]
    for clocks, in_trash in ((board.clocks, False), (gone, True)):
        yield from (Target(each.id, TargetKind.CLOCK, each.name, in_trash) for each in clocks)
    yield from (Target(item_id(each), TargetKind.ITEM, each.name) for each in content.all(Entry))


def redirected(text: str, old_id: str, new_id: str) -> str:
    """With the links to one target pointing at another."""
    return with_links_as(
        text, lambda link: str(replace(link, target=new_id) if link.target == old_id else link)
    )
