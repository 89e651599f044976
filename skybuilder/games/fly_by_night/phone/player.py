"""This game's `Player`, and the line that its tabs give an entry."""

from functools import partial

from skybuilder.basics.words import dotted
from skybuilder.games.fly_by_night.actions.choices import Rewritable, rewrite_entry
from skybuilder.games.fly_by_night.content import figures
from skybuilder.games.fly_by_night.model import Rules, Skies, Skyfarer
from skybuilder.model.content import Entry
from skybuilder.phones.blocks import Does, Panel, Row
from skybuilder.phones.player import Player
from skybuilder.phones.writing import entry_form

CrewPlayer = Player[Skyfarer, Skies, Rules]


def told_row(entry: Entry, does: Does = None, lead: str = "", icon: str = "") -> Row:
    detail = dotted(lead, entry.text or figures(entry))
    return Row(entry.name, detail, does, icon=icon, origin=entry.origin, id=entry.id)


def rewriting(player: CrewPlayer, entry: Rewritable, holder_id: str = "") -> Panel:
    """Of the player's own entry, unless another holds it."""
    return entry_form(player, entry, partial(rewrite_entry.request, holder_id or player.who.id))
