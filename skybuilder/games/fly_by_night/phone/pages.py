"""The tabs that this game gives a phone."""

from skybuilder.phones.blocks import Block, Row
from skybuilder.phones.parts import every_roll
from skybuilder.phones.player import AnyPlayer, PhonePages, Tab


def _sheet(player: AnyPlayer) -> list[Block]:
    return [Row("Rolls", does=every_roll(player), icon="dices")]


PAGES = PhonePages(
    lambda player: player.view.game.character.summarise(player.who), (Tab("Sheet", "user", _sheet),)
)
