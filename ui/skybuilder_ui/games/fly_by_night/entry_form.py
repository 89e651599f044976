"""The one form for each kind of entry: "Write your own", editing on a sheet, and the Content page."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from skybuilder.content import Content, E, Entry
from skybuilder.games.fly_by_night.content import Ability, Contact, Discovery, Force, Item, Part, Playbook
from skybuilder.games.fly_by_night.model import DOTS_DRAWN
from skybuilder.games.fly_by_night.stats import ACTIONS, Action, Stat
from skybuilder.words import count, listed, shortened
from skybuilder_ui.games.fly_by_night.effect_form import effect_list
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.entries import OwnEntryForm, claimed, noun_of, open_form
from skybuilder_ui.widgets.fields import Choice, LineField, Stepper, TextArea, Tick, captioned
from skybuilder_ui.widgets.layout import boxed, column, grid, row
from skybuilder_ui.widgets.marks import Dots
from skybuilder_ui.widgets.text import Label, hint

_Part = tuple[QWidget, Callable[[], dict[str, object]]]


def lines_in(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _lines(entry: Entry, field: str, help: str = "") -> _Part:
    area = TextArea(field.title(), "One on each line.", "\n".join(getattr(entry, field)))
    return captioned(field.title(), area, help), lambda: {field: lines_in(area.value)}


def _question(book: Playbook) -> _Part:
    question = LineField("Question", "What does it ask of its player?", book.question)
    return captioned("Question", question), lambda: {"question": question.value.strip()}


def _dots(book: Playbook) -> _Part:
    dots, total = dict(book.dots), hint()

    def tally() -> None:
        usual = "The rulebook's playbooks put two in one action and one in another."
        total.say(f"{count(sum(dots.values()), 'dot')}. {usual}")

    def line(action: Action) -> QWidget:
        def put(number: int) -> None:
            dots[action] = number
            marks.set_value(number)
            tally()

        marks = Dots(action.title(), DOTS_DRAWN)
        marks.set_value(dots.get(action, 0))
        marks.picked.connect(put)
        return boxed(row((Label(action.title()), 1), marks, gap=2))

    stats = (boxed(column(Label(stat.title(), "caps"), *map(line, ACTIONS[stat]), gap=0)) for stat in Stat)
    tally()
    return boxed(column(grid(stats, 4, gap=14), total, gap=2)), lambda: {
        "dots": {action: dots[action] for action in sorted(dots, key=lambda a: -dots[a]) if dots[action]}
    }


def _members(book: Playbook, content: Content) -> _Part:
    def side(field: str, entries: Iterable[Ability | Contact]) -> _Part:
        own = listed(entry.name for entry in entries if entry.playbook_id == book.id)
        return _lines(
            book, field, f"Besides {shortened(own, 110)}" if own else "Any playbook's, or new names."
        )

    left, abilities = side("abilities", content.all(Ability))
    right, contacts = side("contacts", content.all(Contact))
    return boxed(
        row((column(left, None), 1), (column(right, None), 1), gap=14)
    ), lambda: abilities() | contacts()


def _playbook(entry: Ability | Contact, content: Content, held: Playbook | None) -> _Part:
    books = {book.id: shortened(book.name, 60) for book in (*content.all(Playbook), held) if book}
    options = {"": "Any playbook"} | books
    options.setdefault(entry.playbook_id, "A playbook that is not on offer")
    choice = Choice("Playbook", options, entry.playbook_id)
    return boxed(row(captioned("Playbook", choice), None)), lambda: {"playbook_id": choice.value}


def _effects(entry: Ability | Part) -> _Part:
    effects = effect_list(entry.effects)
    return captioned("Effects", effects), lambda: {"effects": effects.value}


def _inhuman(force: Force) -> _Part:
    tick = Tick("Non-human", force.inhuman, help="Only a non-human force can be a Patron.")
    return tick, lambda: {"inhuman": tick.value}


def _bulk(item: Item) -> _Part:
    units, alcohol = Stepper("Cargo units", 0, 99, item.units), Tick("Alcohol", item.alcohol)
    line = boxed(row(Label("Cargo that it takes"), units, None, alcohol))
    return line, lambda: {"units": units.value, "alcohol": alcohol.value}


def _parts(entry: Entry, content: Content, book: Playbook | None) -> list[_Part]:
    match entry:
        case Playbook():
            return [_question(entry), _dots(entry), _members(entry, content)]
        case Ability():
            return [_playbook(entry, content, book), _effects(entry)]
        case Contact():
            return [_playbook(entry, content, book)]
        case Part():
            return [_effects(entry)]
        case Force():
            return [_inhuman(entry), _lines(entry, "complications")]
        case Discovery():
            return [_lines(entry, "complications", "A click on one brings it on the crew.")]
        case Item():
            return [_bulk(entry)]
    return []


def write_entry(
    desk: AnyDesk,
    near: QWidget,
    entry: E,
    then: Callable[[E], object],
    new: bool = False,
    book: Playbook | None = None,
) -> None:
    """`then` gets a copy with the same id. Whatever the user rewrites becomes theirs.

    `book` is its holder's playbook, which may be in no pack.
    """
    form, parts = OwnEntryForm(entry.name, entry.text), _parts(entry, desk.content, book)

    def save() -> None:
        changes: dict[str, object] = {"name": form.name, "text": form.text}
        for _, read in parts:
            changes |= read()
        then(claimed(entry.model_copy(update=changes).clone(), entry))

    width = 720 if isinstance(entry, Playbook | Ability | Part) else 520
    open_form(
        near, noun_of(desk, type(entry)), new, save, form, *(widget for widget, _ in parts), width=width
    )


def overwrite(held: Iterable[Entry], written: Entry) -> None:
    for entry in held:
        if entry.id == written.id:
            for field, value in written.clone():
                if field not in entry.state():
                    setattr(entry, field, value)
