"""The Scene tab."""

from collections.abc import Iterator

from skybuilder.phones.blocks import Block, Card, Track
from skybuilder.phones.player import AnyPlayer, Tab


def _scene(player: AnyPlayer) -> Iterator[Block]:
    clocks = player.campaign.board.clocks_in_play()
    yield Card("Clocks", [Track(each.name, each.filled, each.size, shape="clock") for each in clocks])


SCENE = Tab("Scene", "map", _scene)
