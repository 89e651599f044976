"""The Notebook tab."""

from collections.abc import Iterator

from skybuilder.app.actions.texts import type_notes
from skybuilder.phones.blocks import Block, Card
from skybuilder.phones.parts import text_field
from skybuilder.phones.player import AnyPlayer, Tab


def _notebook(player: AnyPlayer) -> Iterator[Block]:
    who = player.who
    yield Card("Yours", [text_field("Notes", who.notes, lambda text: type_notes.request(who.id, text), 6)])


NOTEBOOK = Tab("Notebook", "book-open", _notebook)
