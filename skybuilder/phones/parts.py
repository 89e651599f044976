"""Parts that every game's tabs use."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from skybuilder.basics.words import folded
from skybuilder.phones.blocks import Block, Does, Field, Panel, Row, Text
from skybuilder.phones.form import Form
from skybuilder.phones.player import AnyPlayer
from skybuilder.play import offers
from skybuilder.play.steps import Question

_MOST_LISTED, _SEARCHED_FROM = 60, 12


def text_field(label: str, text: str, write: Callable[[str], Does], lines: int = 1) -> Field:
    """A text of the sheet, which is saved as it is typed."""
    return Field(Question(label, label, "text", text), write, lines)


def searched(form: Form, rows: Sequence[Row]) -> Iterator[Block]:
    """A list to choose from, with a search field if it is long."""
    words = folded(form.text("Search")).split() if len(rows) >= _SEARCHED_FROM else []
    found = [row for row in rows if all(word in folded(f"{row.title} {row.detail}") for word in words)]
    yield from found[:_MOST_LISTED]
    if len(found) > _MOST_LISTED:
        yield Text(f"Search to find the other {len(found) - _MOST_LISTED:,}.", "muted")
    elif not found:
        yield Text("Nothing matches." if rows else "There is nothing to choose from.", "muted")


def every_roll(player: AnyPlayer) -> Panel:
    def build(form: Form) -> Iterable[Block]:
        rolls = offers.rolls(player.table, player.viewer, player.who.id)
        return searched(form, [Row(roll.title, does=roll, icon="dices") for roll in rolls])

    return Panel("Rolls", build)
