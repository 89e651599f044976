"""This game's `Player`, and the line that its tabs give an entry."""

from skybuilder.basics.words import dotted
from skybuilder.games.fragile_sky.content import Feature, Skill
from skybuilder.games.fragile_sky.model import Rules, Stash, Survivor
from skybuilder.phones.blocks import Does, Row
from skybuilder.phones.player import Player

SkyPlayer = Player[Survivor, Stash, Rules]


def feature_row(entry: Feature, does: Does = None, lead: str = "") -> Row:
    detail = dotted(lead, entry.rank if isinstance(entry, Skill) else "", entry.detail, entry.text)
    return Row(entry.title, detail, does, origin=entry.origin, id=entry.id)
