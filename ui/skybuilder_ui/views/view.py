"""Widgets that hold ids and update in place."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from time import monotonic
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from skybuilder.app import sending
from skybuilder.basics.frozen import frozen
from skybuilder.basics.typing_stops import TypingStops
from skybuilder.engine.action import Request
from skybuilder.engine.game import T
from skybuilder.model.notebook import Page
from skybuilder_ui.views.desk import D
from skybuilder_ui.widgets.buttons import Button, ButtonRole, MenuItems, Toggle
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.fields import LineField, Stepper, TextArea
from skybuilder_ui.widgets.layout import Item, column
from skybuilder_ui.widgets.page import scrolled_page
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import Label, TextRole

if TYPE_CHECKING:
    from skybuilder.play.script import Roll

S = TypeVar("S")
Panel = TypeVar("Panel", bound="View[Any, Any]")
K = TypeVar("K")
V = TypeVar("V", contravariant=True)
Shown = TypeVar("Shown", bound=QWidget)
Typed = TypeVar("Typed", LineField, TextArea)


class Shows(Protocol):
    def set_value(self, value: Any, /) -> None: ...


class Sets(Protocol[V]):
    """An action for a record, with one argument."""

    def request(self, record_id: str, value: V, /) -> Request[Any]: ...


class View(QWidget, Generic[S, D]):
    """Build the widgets once and bind each to the subject. Whoever shows the view calls `refresh`."""

    def __init__(self, desk: D) -> None:
        super().__init__()
        self.desk = desk
        self._bindings: list[tuple[QWidget, Callable[[S], object]]] = []

    @property
    def subject(self) -> S:
        raise NotImplementedError

    def refresh(self) -> None:
        subject, done = self.subject, 0
        # A list's binding adds and drops those of its rows, which always come after it.
        while done < len(self._bindings):
            self._bindings[done][1](subject)
            done += 1

    def commands(self) -> MenuItems:
        """For Ctrl+K: what it can do besides the actions that the core lists, such as open a dialog.

        By default they are those of the views that it embeds and shows.
        """
        bound = (part for part, _ in self._bindings if part is not self)  # It may bind its own showing.
        parts = (part for part in bound if isinstance(part, View) and part.isVisibleTo(self))
        return [item for part in parts for item in part.commands()]

    def bind(self, widget: Shown, update: Callable[[S], object]) -> Shown:
        """Runs `update` at every refresh for as long as the widget is there."""
        self._bindings.append((widget, update))
        return widget

    def showing(self, widget: Shown, value: Callable[[S], object]) -> Shown:
        """For anything with `set_value`."""
        shows: Shows = widget  # type: ignore[assignment]
        return self.bind(widget, lambda subject: shows.set_value(value(subject)))

    def label(self, text: Callable[[S], str], role: TextRole = "body", *, wrap: bool = False) -> Label:
        """It takes no room while its text is empty."""
        label = Label(role=role, wrap=wrap)
        return self.bind(label, lambda subject: label.say(text(subject)))

    def titled(self, card: Card, title: Callable[[S], str]) -> Card:
        """For a title with figures in it, such as "Pack 5 of 12"."""
        return self.bind(card, lambda subject: card.title.setText(title(subject)))

    def switch(self, text: str) -> Toggle:
        """A chip that changes only what the view shows. Bindings read its `isChecked`."""

        def turn(on: bool) -> None:
            toggle.setChecked(on)
            self.refresh()

        toggle = Toggle(text, turn)
        return toggle

    def only_if(self, widget: Shown, condition: Callable[[S], object]) -> Shown:
        return self.bind(widget, lambda subject: set_shown(widget, bool(condition(subject))))

    def rows(
        self,
        values: Callable[[S], Iterable[K]],
        build: Callable[[K], QWidget],
        *,
        empty: str = "",
        columns: int = 0,
        wrap: bool = False,
        gap: int = 6,
        reuse: Callable[[Any, K], object] | None = None,
    ) -> Rows[K]:
        """See `Rows`. `build` may bind the widgets that it makes."""
        rows = Rows(build, empty=empty, columns=columns, wrap=wrap, gap=gap, reuse=reuse)
        rows.dropped.connect(self._unbind)
        return self.bind(rows, lambda subject: rows.show_all(values(subject)))

    def sends_text(
        self, field: Typed, read: Callable[[S], str], request: Callable[[str], Request[Any]]
    ) -> Typed:
        """Sends at every key, so that no text is ever waiting. Undo takes it back by words.

        The action must `merge`, and not `enforce`: typing is never refused, and what it breaks is flagged.
        """
        stops = TypingStops()

        def typed(text: str) -> None:
            stop = stops.stops_before(read(self.subject), text, monotonic())
            sending.send(self.desk.table, request(text), stop=stop)

        field.setProperty("live", True)
        field.edited.connect(typed)
        return self.showing(field, read)

    def sends_number(
        self, stepper: Stepper, read: Callable[[S], int], request: Callable[[int], Request[Any]]
    ) -> Stepper:
        stepper.edited.connect(lambda number: self.desk.send(request(number), stepper))
        return self.showing(stepper, read)

    def _unbind(self, gone: QWidget) -> None:
        self._bindings = [(w, update) for w, update in self._bindings if not gone.isAncestorOf(w)]


@frozen
class AroundDice:
    """What a page puts in the right rail, and keeps up to date itself."""

    above: QWidget
    below: QWidget | None = None
    height: int = 0  # What they keep from the journal, if they could shrink to less.

    @property
    def parts(self) -> list[QWidget]:
        return [self.above, self.below] if self.below else [self.above]


class CampaignView(View[Any, D]):
    """A page about the whole table. Its subject is the campaign."""

    turned = Signal()  # It shows another of its parts, so `around_dice` may differ.

    @property
    def subject(self) -> Any:
        return self.desk.campaign

    def embed(self, view: Panel) -> Panel:
        """Keeps another view, as a part of this one, up to date."""
        return self.bind(view, lambda _: view.refresh())

    def lay_out(self, *panels: Item) -> None:
        """One column that scrolls, as wide as a sheet."""
        self.setLayout(column(scrolled_page(*panels)))

    def reveal(self, where: str) -> None:
        """Brings a part of the page into view, if it has parts."""

    def around_dice(self) -> AroundDice | None:
        """Asked after each refresh, and when it has `turned`."""
        return None


class PageView(View[Page, D]):
    """About one page of the notebook, as the viewer has it. The same view serves each page in turn."""

    page_id = ""

    @property
    def subject(self) -> Page:
        return self.desk.view.notebook.page(self.page_id)

    def show_page(self, page_id: str) -> None:
        self.page_id = page_id
        self.refresh()


class RecordView(View[T, D]):
    """About one character or ship. The same view serves each in turn, so it keeps nothing but the id."""

    record_id = ""

    @property
    def subject(self) -> T:
        record: T = self.desk.find(self.record_id)  # type: ignore[assignment]
        return record

    def show_record(self, record_id: str) -> None:
        if record_id != self.record_id and isinstance(field := self.focusWidget(), QSpinBox):
            field.setValue(field.value())  # Drops a half-typed number, which was meant for the last record.
        self.record_id = record_id
        self.refresh()

    def embed(self, view: Part) -> Part:
        """Keeps another view, as a part of this one, on the same record."""
        return self.bind(view, lambda record: view.show_record(record.id))

    def typed(self, field: Typed, read: Callable[[T], str], action: Sets[str]) -> Typed:
        """`sends_text`, for a text of the record."""
        return self.sends_text(field, read, lambda text: action.request(self.record_id, text))

    def counted(self, stepper: Stepper, read: Callable[[T], int], action: Sets[int]) -> Stepper:
        """`sends_number`, for a number of the record."""
        return self.sends_number(stepper, read, lambda number: action.request(self.record_id, number))

    def roller(
        self,
        text: str,
        roll: Callable[[T], Roll],
        role: ButtonRole = "name",
        *,
        help: str = "",
        icon: str = "",
    ) -> Button:
        """A button that plans a roll in the tray. Its accessible name is "Roll " and the text."""
        return Button(
            text, lambda: self.desk.roll(roll(self.subject)), role, name=f"Roll {text}", help=help, icon=icon
        )


Part = TypeVar("Part", bound=RecordView[Any, Any])
