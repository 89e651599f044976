"""Whose face has which colour and emblem."""

from collections import Counter
from collections.abc import Iterable
from typing import Any
from zlib import crc32

from skybuilder.basics.face import COLOURS, EMBLEMS, Face, initials_of
from skybuilder.model.campaign import Campaign, Npc, Record
from skybuilder.model.content import NpcTemplate

_PARTYS_OWN = (("sky", "green", "violet"), ("blue",))  # Blue is close to two of the first three.
_BETWEEN = ("teal", "lime", "magenta", "slate")
_WARM = ("red", "orange", "rose", "gold")  # A party's last, and all that a foe from outside the roster has.
_MISTAKEN_FOR = {"teal": {"sky", "green"}, "lime": {"green"}, "magenta": {"violet"}}
_SHIP_COLOUR = "slate"


def _from_own_onwards(record_id: str, names: tuple[str, ...]) -> tuple[str, ...]:
    start = crc32(record_id.encode(errors="replace")) % len(names)
    return names[start:] + names[:start]


def _party_order(record_id: str) -> list[str]:
    """From those least like a foe's."""
    return [name for names in (*_PARTYS_OWN, _BETWEEN, _WARM) for name in _from_own_onwards(record_id, names)]


def dealt_colours(campaign: Campaign[Any, Any, Any]) -> dict[str, str]:
    """By id, the campaign's `colours`, and one of the least used for each character who has none there."""
    dealt = {
        each.id: campaign.colours[each.id]
        for each in (*campaign.characters, *campaign.trash)
        if campaign.colours.get(each.id) in COLOURS
    }
    uses = Counter(each.colour or dealt.get(each.id) for each in campaign.characters)
    for each in campaign.characters:
        if each.id not in dealt:
            dealt[each.id] = min(_party_order(each.id), key=uses.__getitem__)
            uses[dealt[each.id]] += not each.colour
    return dealt


def npc_colour(npc: Npc) -> str:
    """The one that was chosen, or else one that follows from its id, and so from nothing secret."""
    return npc.colour if npc.colour in COLOURS else _from_own_onwards(npc.id, _WARM)[0]


def rarest_colour(npc: Npc, campaign: Campaign[Any, Any, Any], others: Iterable[Npc] = ()) -> str:
    """For one who joins the roster: a colour that the fewest have there, in the party or among `others`.

    It is never the one that it has, nor one that looks like a character's. Its id decides between equals,
    so no colour marks a late arrival.
    """
    uses = Counter(npc_colour(each) for each in (*campaign.roster(), *others))
    uses.update(party := [each.colour or campaign.colours.get(each.id, "") for each in campaign.characters])
    barred = {npc.colour, *(name for name, alike in _MISTAKEN_FOR.items() if not alike.isdisjoint(party))}
    names = (name for name in _from_own_onwards(npc.id, _WARM + _BETWEEN) if name not in barred)
    return min(names, key=uses.__getitem__)


def face_of(record: Record, role_emblem: str, dealt: str, picture: bytes | None) -> Face:
    """`dealt` is a character's entry in `dealt_colours`. An unknown emblem or colour is passed over."""
    if isinstance(record, Npc):
        name, colours = record.name_for_players, [npc_colour(record)]
    else:
        name, colours = record.name, [record.colour, dealt, _SHIP_COLOUR]
    emblem = record.emblem or role_emblem
    colour = next(COLOURS[each] for each in colours if each in COLOURS)
    return Face(
        initials_of(name), colour, emblem if emblem in EMBLEMS else "", picture, isinstance(record, Npc)
    )


def template_face(template: NpcTemplate) -> Face:
    """In grey unless it has a colour, since each NPC that is made from it gets its own."""
    npc = template.npc.model_copy(update={"name": template.name, "colour": template.npc.colour or "slate"})
    return face_of(npc, npc.emblem_for_players, "", None)
