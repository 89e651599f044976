"""All that a phone, or a tablet that serves as the players' screen, shows at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from skybuilder.basics.face import Face
from skybuilder.phones.blocks import Block, Button, keyed


@dataclass
class Layer:
    """A panel or the dice tray, over the tab."""

    title: str
    blocks: Sequence[Block]
    close: Button
    foot: Sequence[Block] = ()  # Stays in view while the rest scrolls.


@dataclass
class PhonePage:
    game: str
    title: str
    summary: str = ""
    face: Face | None = None
    turn: str = ""  # "Your turn", or whose it is.
    is_own_turn: bool = False
    round: str = ""
    undo: Button | None = None
    notices: Sequence[Block] = ()  # Refusals, the GM's answers and follow-ups, in view on every tab.
    place: str = ""  # Tells one tab from another.
    blocks: Sequence[Block] = ()
    offers_pdf: bool = False
    tabs: Sequence[Button] = ()
    layer: Layer | None = None

    @cached_property
    def controls(self) -> dict[str, Block]:
        """Every block by its key. Those of the tab and of a panel have theirs already."""
        layer = (self.layer.close, *self.layer.blocks, *self.layer.foot) if self.layer else ()
        list(keyed((self.undo, *self.notices, *self.tabs), "frame"))
        found: dict[str, Block] = {}
        waiting = [*filter(None, [self.undo]), *self.notices, *self.tabs, *self.blocks, *layer]
        while waiting:
            block = waiting.pop()
            found[block.key] = block
            waiting += block.inner()
        return found

    def pictures(self) -> list[bytes]:
        own = [self.face.picture] if self.face and self.face.picture else []
        return [*own, *(picture for block in self.controls.values() for picture in block.pictures())]
