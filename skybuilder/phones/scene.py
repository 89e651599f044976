"""The Scene tab."""

from collections.abc import Iterator
from functools import partial

from skybuilder.app.screenful import Fight, Person, the_party
from skybuilder.phones.aiming import attack_row, can_act, choose, fight_of, target_of
from skybuilder.phones.blocks import Block, Card, Does, Panel, Row, Text
from skybuilder.phones.moving import map_blocks
from skybuilder.phones.onlooking import (
    PersonTile,
    Region,
    clock_tracks,
    last_roll_card,
    party_tiles,
    voyage_blocks,
)
from skybuilder.phones.player import AnyPlayer, Tab
from skybuilder.phones.prose import Prose
from skybuilder.phones.revealed import npc_panel
from skybuilder.phones.turn import turn_card
from skybuilder.play.at_a_glance import at_a_glance


def _scene(player: AnyPlayer) -> Iterator[Block | None]:
    shown, fight = player.room.once("party", partial(the_party, player.view)), fight_of(player)
    yield _on_show(player, in_full=fight is None)
    if fight:
        yield from _fight(player, fight)
    else:
        yield Text(shown.subtitle, "muted")
    voyage = player.room.once("voyage", partial(at_a_glance(shown.game_id).voyage, player.view))
    if voyage and not fight:
        yield Card(voyage.title, list(voyage_blocks(voyage)))
    yield last_roll_card(shown.last_roll)
    yield Card("Clocks", clock_tracks(shown.clocks)) if shown.clocks else None
    yield Card("The party", [party_tiles(shown.party)])


def _on_show(player: AnyPlayer, in_full: bool) -> Block | None:
    """What the GM has put on the players' screen. In a fight it is one line, so the map stays in view."""
    screen = player.room.screen
    if screen.choice.kind not in ("page", "portrait"):
        return None
    shown = screen.content()
    if shown.handout:
        block: Block = Prose.of(shown.handout)
    elif shown.portrait:
        block = Region("portrait", [PersonTile(shown.portrait)])
    else:
        return None
    if in_full:
        return Card("The GM shows", [block], note=shown.subject, is_lit=True)
    return Row(
        shown.subject, "The GM shows", Panel(shown.subject, lambda _: [block]), icon="eye", is_lit=True
    )


def _fight(player: AnyPlayer, fight: Fight) -> Iterator[Block | None]:
    is_able = can_act(player)
    target = target_of(player, fight) if is_able else None

    def does(who: Person) -> Does:
        if who.face.is_foe and is_able and who is not target:
            return partial(choose, player, who.id)
        return npc_panel(player, who.id, who.name) if who.face.is_foe else None

    yield Region("order", [PersonTile(each, does(each), is_target=each is target) for each in fight.order])
    yield from map_blocks(player, fight, target)
    yield attack_row(player)
    yield turn_card(player, fight)


SCENE = Tab("Scene", "map", _scene)
