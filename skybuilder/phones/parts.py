"""Parts that every game's tabs use. `goods.py`, `loadouts.py`, `plans.py` and `writing.py` have more."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from skybuilder.app.actions import records, texts
from skybuilder.basics.face import COLOURS, EMBLEMS, INITIALS
from skybuilder.basics.words import folded
from skybuilder.model.problems import Severity
from skybuilder.phones.blocks import Block, Button, Card, Does, Field, Panel, Row, Text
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
    words = folded(form.search()).split() if len(rows) >= _SEARCHED_FROM else []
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


def problem_rows(player: AnyPlayer, mends: Mapping[str, Does] | None = None) -> Iterator[Row]:
    """What is broken, to do or worth a look. `mends` has what a press does, by `Problem.where`."""
    for each in player.view.game.problems(player.who, player.campaign):
        is_broken = each.severity is Severity.BROKEN
        ask = Button("Ask the GM", records.grant_waiver.request(player.who.id, each.rule, ""), style="quiet")
        yield Row(
            each.message,
            "Rule broken" if is_broken else "",
            (mends or {}).get(each.where),
            icon="triangle-alert" if is_broken else "info",
            buttons=[ask] if is_broken else [],
            is_lit=True,
            id=each.rule,
        )


def waiver_card(player: AnyPlayer) -> Card | None:
    rows = [Row(each.text, each.why, icon="stamp") for each in player.who.waivers]
    return Card("The GM allows", rows) if rows else None


def _face(player: AnyPlayer, form: Form) -> list[Block]:
    who = player.who

    def named(*keys: str) -> dict[str, str]:
        return {key: EMBLEMS.get(key, key).replace("-", " ").capitalize() for key in keys if key}

    form.is_edit = True
    colour = form.choice("Colour", {"": "As dealt"} | named(*COLOURS, who.colour), who.colour)
    emblem = form.choice("Emblem", {"": "As suits"} | named(INITIALS, *EMBLEMS, who.emblem), who.emblem)
    return player.confirm("Save", records.set_face.request(who.id, emblem, colour, who.portrait))


def identity_card(player: AnyPlayer, *more: Block | None) -> Card:
    """Name, pronouns and face. `more` are the game's own `text_field`s, such as the story."""
    who = player.who
    name = text_field("Name", who.name, partial(texts.type_name.request, who.id))
    pronouns = text_field("Pronouns", who.pronouns, partial(texts.type_pronouns.request, who.id))
    face = Button("Change face…", Panel("Face", partial(_face, player)), style="quiet")
    return Card("Who you are", [name, pronouns, *more], face)
