"""The players' screen, for a tablet or a TV's browser. `screen.css` lays it out."""

from collections.abc import Iterator

from skybuilder.app.aiming import of_roll
from skybuilder.app.screenful import Fight, Screenful
from skybuilder.basics.words import dotted
from skybuilder.phones.blocks import Block, Text, keyed
from skybuilder.phones.map_block import MapView
from skybuilder.phones.onlooking import (
    PersonTile,
    Region,
    clock_tracks,
    last_roll_card,
    party_tiles,
    voyage_blocks,
)
from skybuilder.phones.page import PhonePage
from skybuilder.phones.prose import Prose
from skybuilder.phones.room import Room

_SPACES_ACROSS = 36  # On a larger map, the screen follows whoever acts.


def screen_page(room: Room) -> PhonePage:
    shown = room.screen.content()
    blocks = [] if shown.is_blank else list(_regions(room, shown))
    list(keyed(blocks, "screen"))
    place = "blank" if shown.is_blank else "screen"
    return PhonePage(shown.game_id, "Players' screen", place=place, blocks=blocks)


def _regions(room: Room, shown: Screenful) -> Iterator[Block]:
    if handout := shown.handout:
        title = Text(handout.title, "title") if handout.title else None
        yield Region("handout", [title, Prose.of(handout)], id=dotted(handout.id, handout.title))
    elif shown.portrait:
        yield Region("portrait", [PersonTile(shown.portrait)])
    elif shown.fight:
        yield from _fight(room, shown, shown.fight)
    else:
        voyage = shown.voyage
        title, party = Text(voyage.title if voyage else shown.title, "title"), party_tiles(shown.party)
        yield Region("top", [title, Text(shown.subtitle, "muted")])
        yield Region("stage", list(voyage_blocks(voyage)) if voyage else [party])
        side = [last_roll_card(shown.last_roll), party if voyage else None, *clock_tracks(shown.clocks)]
        if any(side):
            yield Region("side", side)


def _fight(room: Room, shown: Screenful, fight: Fight) -> Iterator[Block]:
    is_live = bool(fight.scene) and not room.screen.is_frozen
    aim = of_roll(room.table, rolling) if is_live and (rolling := room.gms_rolling()) else None
    acting, following = fight.acting, fight.following
    now = [
        Text(dotted(f"Round {fight.round}" if fight.round else "", "Now" if acting else ""), "muted"),
        Text(acting.short_name if acting else fight.title, "title"),
        Text(f"then {following.short_name}", "muted") if following else None,
        Text(dotted(aim.where, aim.odds), "strong") if aim and (aim.where or aim.odds) else None,
    ]
    yield Region("top", [Region("order", [PersonTile(each) for each in fight.order])])
    plan = fight.scene and MapView(
        fight.scene, None, acting.id if acting else "", _SPACES_ACROSS, fight.reach
    )
    if plan and is_live:
        plan.ping = room.ping
    if plan and aim:
        plan.own, plan.targets, plan.area = aim.by, aim.targets, aim.area
    yield Region("stage", [plan or party_tiles(fight.order)])
    party = party_tiles(each for each in fight.order if not each.face.is_foe) if fight.scene else None
    side = [Region("now", now), last_roll_card(shown.last_roll), party, *clock_tracks(shown.clocks)]
    yield Region("side", side)
