"""The one form for each kind of entry: "Write your own", editing on a sheet, and the Content page."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import count, listed, shortened
from skybuilder.games.fly_by_night.actions.choices import Rewritable, rewrite_entry
from skybuilder.games.fly_by_night.actions.ship import rewrite_part
from skybuilder.games.fly_by_night.content import Ability, Contact, Part, Playbook
from skybuilder.games.fly_by_night.model import DOTS_DRAWN, Ship
from skybuilder.games.fly_by_night.ship import fitting
from skybuilder.games.fly_by_night.stats import ACTIONS, Action, Stat
from skybuilder.model.content import E
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.views.entries import kind_of
from skybuilder_ui.views.entry_form import EntryForm
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.layout import boxed, column, grid, row
from skybuilder_ui.widgets.marks import Dots
from skybuilder_ui.widgets.model_form import Control
from skybuilder_ui.widgets.text import Label, hint


class _StartingDots(Control[dict[Action, int]]):
    def __init__(self, book: Playbook) -> None:
        super().__init__()
        self._dots, self._total = dict(book.dots), hint()
        stats = (column(Label(stat.title(), "caps"), *map(self._line, ACTIONS[stat]), gap=0) for stat in Stat)
        self.setLayout(column(grid(map(boxed, stats), 4, gap=14), self._total, gap=2))
        self._tally()

    def _line(self, action: Action) -> QWidget:
        def put(number: int) -> None:
            self._dots[action] = number
            marks.set_value(number)
            self._tally()

        marks = Dots(action.title(), DOTS_DRAWN)
        marks.set_value(self._dots.get(action, 0))
        marks.picked.connect(put)
        return boxed(row((Label(action.title()), 1), marks, gap=2))

    def _tally(self) -> None:
        usual = "The rulebook's playbooks put two in one action and one in another."
        self._total.say(f"{count(sum(self._dots.values()), 'dot')}. {usual}")

    @property
    def value(self) -> dict[Action, int]:
        return {
            action: dots for action, dots in sorted(self._dots.items(), key=lambda pair: -pair[1]) if dots
        }


def _besides(book: Playbook, entries: Iterable[Ability | Contact]) -> str:
    own = listed(entry.name for entry in entries if entry.playbook_id == book.id)
    return f"Besides {shortened(own, 110)}" if own else "Any playbook's, or new names."


def write_entry(
    desk: CrewDesk,
    near: QWidget,
    entry: E,
    then: Callable[[E], object],
    new: bool = False,
    book: Playbook | None = None,
) -> Dialog:
    """`then` gets a copy with the same id. Whatever the user rewrites becomes theirs.

    `book` is its holder's playbook, which may be in no pack.
    """
    content, own, helps = desk.content, {}, {}
    if isinstance(entry, Playbook):
        own["dots"] = _StartingDots(entry)
        helps["abilities"] = _besides(entry, content.all(Ability))
        helps["contacts"] = _besides(entry, content.all(Contact))
    books = {each.id: each.name for each in (*content.all(Playbook), book) if each}
    kind = kind_of(desk.campaign.game, type(entry))
    form = EntryForm(kind, entry, content, offered={Playbook: books}, own=own, helps=helps, columns=2)
    return form.open(near, then, new, width=720 if isinstance(entry, Playbook | Ability | Part) else 520)


def edit_held(
    desk: CrewDesk, near: QWidget, holder_id: str, entry: Rewritable, book: Playbook | None = None
) -> None:
    from skybuilder_ui.views.editing import DialogEdit  # A ship's sheet does not wait for it.

    edit = DialogEdit(desk, holder_id, entry, lambda by, _, new: rewrite_entry.request(by, new))
    edit.open(near, lambda save: write_entry(desk, near, entry, save, book=book))


def edit_part(desk: CrewDesk, near: QWidget, ship: Ship, key: str) -> None:
    from skybuilder_ui.views.editing import DialogEdit

    part = fitting(ship, key).part
    edit = DialogEdit(desk, ship.id, part, rewrite_part.request, key, lambda s, k: fitting(s, k).part)
    edit.open(near, lambda save: write_entry(desk, near, part, save))
