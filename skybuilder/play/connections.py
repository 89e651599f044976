"""Where an NPC belongs, as a viewer may know it, and the roster in groups."""

from collections.abc import Sequence
from typing import Literal

from skybuilder.basics.words import reading_order
from skybuilder.engine.view import AnyView
from skybuilder.model.campaign import Npc, Tie
from skybuilder.model.notebook import Member, Page
from skybuilder.play.roster import has_tag, tags_in

Grouping = Literal["", "faction", "place", "tag"]
WHOLE_PARTY = "The party"
_REST = {"faction": "No faction", "place": "No home", "tag": "No tag"}


def factions_of(view: AnyView, npc: Npc) -> list[tuple[Page, Member]]:
    every = view.notebook.factions
    return [(page, member) for page, faction in every for member in faction.members if member.id == npc.id]


def home_of(view: AnyView, npc: Npc) -> Page | None:
    """None too while its page is in the trash."""
    return next((page for page in view.notebook.pages if page.id == npc.home), None) if npc.home else None


def ties_of(view: AnyView, npc: Npc) -> list[tuple[str, Tie]]:
    """Each with the name of whoever it is to. One to a character in the trash waits for their return."""
    names = {"": WHOLE_PARTY} | {each.id: each.title for each in view.campaign.characters}
    return [(names[tie.character], tie) for tie in npc.ties if tie.character in names]


def ties_by_rule(view: AnyView, npc: Npc) -> list[tuple[str, str]]:
    """Those that a character's sheet holds, such as a contact: whose each is, and its words."""
    return [(view.campaign.character(key).title, words) for key, words in view.game.ties(npc, view.campaign)]


def grouped(view: AnyView, npcs: Sequence[Npc], by: Grouping) -> list[tuple[str, str, list[Npc]]]:
    """Each group's title, its page's id if it has one, and who is in it. Whoever is in none comes last."""
    if not by:
        return [("", "", list(npcs))]
    if by == "tag":
        groups = [(tag, "", [npc for npc in npcs if has_tag(npc, tag)]) for tag in tags_in(npcs)]
    elif by == "place":
        homes = {npc.home for npc in npcs}
        places = (page for page in view.notebook.pages if page.id in homes)
        groups = [(page.name, page.id, [npc for npc in npcs if npc.home == page.id]) for page in places]
    else:
        members = ((page, {m.id for m in faction.members}) for page, faction in view.notebook.factions)
        groups = [(page.name, page.id, [npc for npc in npcs if npc.id in ids]) for page, ids in members]
    placed = {npc.id for _, _, held in groups for npc in held}
    groups.sort(key=lambda group: reading_order(group[0]))
    groups.append((_REST[by], "", [npc for npc in npcs if npc.id not in placed]))
    return [group for group in groups if group[2]]
