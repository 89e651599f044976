"""The players' screen, for a tablet or a TV's browser."""

from skybuilder.phones.blocks import Row, keyed
from skybuilder.phones.page import PhonePage
from skybuilder.phones.room import Room


def screen_page(room: Room) -> PhonePage:
    view = room.view
    blocks = [Row(who.title, face=view.face(who)) for who in view.campaign.party()]
    list(keyed(blocks, "screen"))
    return PhonePage(view.campaign.game, view.campaign.title, blocks=blocks)
