"""Choosing entries: straight on to a record in the wizard, or held until Confirm in a dialog."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar, cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skybuilder.app import sending
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import dotted
from skybuilder.engine.action import Request
from skybuilder.engine.game import T
from skybuilder.games.fly_by_night import prospects
from skybuilder.games.fly_by_night.actions.choices import Rewritable, rewrite_entry
from skybuilder.games.fly_by_night.actions.forces import meet_force
from skybuilder.games.fly_by_night.content import (
    ABOUT_OTHER_PLAYBOOKS,
    Ability,
    Contact,
    Force,
    Item,
    Job,
    Part,
    Playbook,
    figures,
    on_offer,
)
from skybuilder.games.fly_by_night.forces import as_known, forces_on_offer
from skybuilder.games.fly_by_night.model import Ship, Skyfarer
from skybuilder.model.content import Content, E, Entry
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.entry_form import edit_held, write_entry
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.view import RecordView, Sets
from skybuilder_ui.widgets.fields import Tick
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.option_card import Option
from skybuilder_ui.widgets.picker import CardPicker

Held = TypeVar("Held", bound=Rewritable)
_MOST_CREW = 24  # That a part's card compares.


def _noun(kind: type[Entry]) -> str:
    return str(kind.model_fields["kind"].default)


def _option(entry: Entry, who: object, content: Content, chosen: bool) -> Option:
    group = locked = ""
    if isinstance(entry, Ability | Contact) and isinstance(who, Skyfarer):
        book = (
            who.playbook
            if who.playbook and who.may_take(entry)
            else content.find(Playbook, entry.playbook_id)
        )
        group = "Any playbook" if not entry.playbook_id else book.name if book else "Another playbook"
        if not chosen and any(held.id == entry.id for held in who.abilities):
            locked = "Already taken"
    if isinstance(entry, Item) and entry.freight:
        return Option.of(entry, dotted(f"{entry.units} cargo", figures(entry)), "Freight")
    if isinstance(entry, Item) and isinstance(who, Ship):
        group = "Small things"
    return Option.of(entry, figures(entry), group, locked)


class _Offer(QWidget, Generic[E]):
    """The cards of one kind. Those of other playbooks wait behind a tick box."""

    def __init__(
        self,
        desk: CrewDesk,
        kind: type[E],
        columns: int,
        pick: Callable[[E, QWidget], object],
        rewrite: Callable[[E], object],
    ) -> None:
        super().__init__()
        self._desk, self._kind = desk, kind
        self._entries: dict[str, E] = {}
        self.edit_held: Callable[[E, Playbook | None], object] | None = None  # For those on a record.
        self._shown: tuple[object, Sequence[E]] = (None, ())

        def written(entry: E) -> None:
            if isinstance(entry, Force):
                entry = cast(E, as_known(entry, forces_on_offer(desk.campaign, desk.content)))
            held = any(each.id == entry.id for each in self._shown[1])
            if held:
                rewrite(entry)
            else:
                pick(entry, cards.own)

        def own(name: str) -> None:
            write_entry(desk, self, kind(name=name), written, True, self._book)

        def edited(entry: E) -> None:
            if isinstance(entry, Force):  # Raised here, a refusal keeps the form open with its text.
                sending.preview(desk.table, meet_force.request(entry))
            rewrite(entry)

        def edit(entry: E) -> None:
            if self.edit_held and not isinstance(entry, Force):
                self.edit_held(entry, self._book)
            else:
                write_entry(desk, self, entry, edited, book=self._book)

        self._cards = cards = CardPicker(_noun(kind).title(), own, columns, edit_own=edit)
        cards.outcome = self._outcome
        cards.picked.connect(lambda key: pick(self._entries[key].clone(), cards.clicked_card))
        self._others = Tick("Show other playbooks", help=ABOUT_OTHER_PLAYBOOKS)
        self._others.edited.connect(lambda _: self.offer(*self._shown))
        self.setLayout(column(cards, self._others, gap=6))
        self._others.setVisible(kind in (Ability, Contact))

    @property
    def _book(self) -> Playbook | None:
        who = self._shown[0]
        return who.playbook if isinstance(who, Skyfarer) else None

    def _outcome(self, entry: Entry) -> str:
        who = self._shown[0]
        if isinstance(entry, Job):
            return f"Twist: {entry.twist}" if entry.twist else ""
        if isinstance(who, Ship) and isinstance(entry, Part):
            return prospects.for_ship(who, self._desk.campaign.party()[:_MOST_CREW], entry)
        return prospects.for_skyfarer(who, entry) if isinstance(who, Skyfarer) else ""

    def offer(self, who: object, chosen: Sequence[E]) -> None:
        self._shown, content = (who, chosen), self._desk.content
        offered: Sequence[Entry] = content.all(self._kind)
        if self._kind is Force:
            offered = forces_on_offer(self._desk.campaign, content)
        elif self._kind is Item:
            items = sorted(content.all(Item), key=lambda item: not item.freight)
            offered = [item for item in items if isinstance(who, Ship) or not item.freight]
        elif isinstance(who, Skyfarer) and self._kind in (Ability, Contact):
            tied: Sequence[Ability | Contact] = (
                on_offer(content, Ability, who.playbook)
                if self._kind is Ability
                else on_offer(content, Contact, who.playbook)
            )
            offered = sorted(
                (e for e in tied if self._others.value or who.may_take(e)), key=lambda e: not who.may_take(e)
            )
        entries = [entry for entry in offered if isinstance(entry, self._kind)]
        self._entries = {entry.id: entry for entry in (*entries, *chosen)}
        self._cards.show_options(
            (_option(e, who, content, e in chosen) for e in self._entries.values()), {e.id for e in chosen}
        )


class RecordPicker(RecordView[T, CrewDesk]):
    """`held` lists what the record has chosen. A click on a card sends `add`, or `drop` if it is held."""

    def __init__(
        self,
        desk: CrewDesk,
        kind: type[Held],
        held: Callable[[T], Sequence[Held]],
        add: Sets[Held],
        drop: Sets[Held],
        columns: int = 3,
    ) -> None:
        super().__init__(desk)

        def pick(entry: Held, near: QWidget) -> None:
            action = drop if any(other.id == entry.id for other in held(self.subject)) else add
            desk.send(action.request(self.record_id, entry), near)

        def rewrite(entry: Held) -> None:
            desk.send(rewrite_entry.request(self.record_id, entry), self)

        cards = _Offer(desk, kind, columns, pick, rewrite)
        cards.edit_held = lambda entry, book: edit_held(desk, self, self.record_id, entry, book)
        self.setLayout(column(self.bind(cards, lambda record: cards.offer(record, held(record)))))


def one_of(
    desk: CrewDesk,
    kind: type[Held],
    held: Callable[[Skyfarer], Held | None],
    add: Sets[Held],
    drop: Sets[Held],
    columns: int = 3,
) -> RecordPicker[Skyfarer]:
    """For a character's one entry of that kind, or none."""
    return RecordPicker(desk, kind, lambda who: [*filter(None, [held(who)])], add, drop, columns)


class DialogPicker(QWidget, Generic[E]):
    edited = Signal(object)

    def __init__(
        self, desk: CrewDesk, kind: type[E], who: Skyfarer | Ship | None = None, columns: int = 2
    ) -> None:
        super().__init__()
        self._who, self._noun = who, _noun(kind)
        self._chosen: E | None = None
        self._cards: _Offer[E] = _Offer(desk, kind, columns, lambda entry, _: self.choose(entry), self.choose)
        self.setLayout(column(self._cards))
        self._cards.offer(who, ())
        self._desk, self._kind, self._content = desk, kind, desk.content
        desk.changed.connect(self._catch_up)

    def _catch_up(self) -> None:
        """A card may be corrected while the dialog is open, even the chosen one."""
        before, self._content = self._content, self._desk.content
        if before is self._content:
            return
        if self._chosen is None:
            self._cards.offer(self._who, ())
            return
        untouched = self._chosen == before.find(self._kind, self._chosen.id)
        now = self._content.find(self._kind, self._chosen.id)
        self.choose(now if now and untouched else self._chosen)

    def choose(self, entry: E) -> None:
        self._chosen = entry
        self._cards.offer(self._who, [entry])
        self.edited.emit(entry)

    @property
    def value(self) -> E:
        if self._chosen is None:
            raise NotPossible(f"Choose the {self._noun} first.")
        return self._chosen.clone()


def pick_dialog(
    desk: CrewDesk,
    title: str,
    blurb: str,
    picker: DialogPicker[E],
    request: Callable[[E], Request[None]],
    *above: QWidget,
) -> None:
    """Sends the request for the entry that is picked. The controls `above` are watched too."""
    dialog = ActionDialog(desk, title, lambda: request(picker.value), blurb, width=900, aside=True)
    dialog.add(*above, picker)
    dialog.watch(picker, *above)
    dialog.open()
