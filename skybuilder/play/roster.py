"""Keeping NPCs: their names in a step's title, their tags, and templates."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import Any

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count
from skybuilder.engine.draft import AnyDraft
from skybuilder.model.base import Origin
from skybuilder.model.campaign import Campaign, Npc, ToPlayers
from skybuilder.model.content import NpcTemplate

TEMPLATE_GROUP = "Your templates"


def called(npcs: Collection[Npc]) -> str:
    """'Old Maud', or '3 NPCs'."""
    return next(iter(npcs)).title if len(npcs) == 1 else count(len(npcs), "NPC")


def naming(template: str) -> Callable[..., str]:
    """The title of an action whose first argument is `npc_ids`. What they are `called` stands for {}."""

    def title(campaign: Campaign[Any, Any, Any], npc_ids: list[str], *_: object, **__: object) -> str:
        return template.format(called([npc for npc in campaign.npcs if npc.id in npc_ids]))

    return title


def tags_in(npcs: Iterable[Npc]) -> list[str]:
    """The most used first. Tags that differ only in letter case are one."""
    tags = [tag for npc in npcs for tag in npc.tags]
    spelling = {tag.casefold(): tag for tag in reversed(tags)}
    return [spelling[key] for key, _ in Counter(tag.casefold() for tag in tags).most_common()]


def has_tag(npc: Npc, tag: str) -> bool:
    return tag.casefold() in map(str.casefold, npc.tags)


def from_template(draft: AnyDraft, template_id: str) -> Npc:
    """A new NPC, which is not yet in the campaign."""
    if (template := draft.content.find(NpcTemplate, template_id)) is None:
        raise NotPossible("That NPC is no longer on offer.")
    return template.make()


def original_of(draft: AnyDraft, original_id: str) -> Npc:
    """The campaign's NPC with that id, to read only, or else a new one from that template."""
    npc = draft.campaign.find(original_id)
    return npc if isinstance(npc, Npc) else from_template(draft, original_id)


def template_of(npc: Npc) -> NpcTemplate:
    """Packs get shared, so GM notes stay behind. So does the portrait, since a pack holds no pictures."""
    kept = npc.clone()
    kept.id, kept.encounter, kept.gm_notes, kept.portrait, kept.origin = "", "", "", "", Origin.YOURS
    kept.to_players, kept.figures_revealed, kept.uncropped = ToPlayers.UNMET, False, None
    kept.cut_ties()
    text = npc.look or npc.behaviour
    return NpcTemplate(name=npc.title, text=text, group=TEMPLATE_GROUP, npc=kept)
