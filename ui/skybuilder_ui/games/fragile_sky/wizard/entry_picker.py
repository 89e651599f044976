"""Choosing traits, faults, a skill or gear on a page of the wizard."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import Request
from skybuilder.games.fragile_sky.actions import choices
from skybuilder.games.fragile_sky.content import Trait, key_of
from skybuilder.games.fragile_sky.model import Survivor
from skybuilder.games.fragile_sky.prospects import for_choice
from skybuilder_ui.games.fragile_sky.desk import SkyDesk
from skybuilder_ui.games.fragile_sky.entries import Options
from skybuilder_ui.games.fragile_sky.entry_form import ask_domain, write_entry
from skybuilder_ui.views.editing import DialogEdit
from skybuilder_ui.views.step_page import StepPage
from skybuilder_ui.widgets.picker import CardPicker

F = TypeVar("F", bound=choices.Choice)


class EntryPicker(Generic[F]):
    """A picker of one or several entries, in which the user's own can be written, edited and taken back."""

    def __init__(
        self,
        page: StepPage[Survivor, SkyDesk],
        name: str,
        kind: type[F],
        *,
        offer: Callable[[], Sequence[F]],
        blank: Callable[[str], F],
        group: Callable[[F], str] = lambda _: "",
        columns: int = 3,
    ) -> None:
        self._page, self._offer, self._kind = page, offer, kind
        self._blank, self._group, self._options = blank, group, Options()
        self._content = page.desk.content
        self._written: dict[str, F] = {}  # They stay on offer, so that a refusal loses no typing.
        self._picker = CardPicker(name, self._write, columns, edit_own=self._edit)
        self._picker.outcome = lambda entry: for_choice(page.subject, entry, page.desk.campaign.rules)
        self._picker.picked.connect(self._toggle)
        page.add(page.bind(self._picker, self._show))

    def _held(self, survivor: Survivor) -> list[F]:
        return [entry for entry in choices.chosen(survivor) if isinstance(entry, self._kind)]

    def _entries(self, survivor: Survivor) -> dict[str, F]:
        return {
            key_of(entry): entry for entry in (*self._offer(), *self._written.values(), *self._held(survivor))
        }

    def _show(self, survivor: Survivor) -> None:
        if (content := self._page.desk.content) is not self._content:  # A group's title comes from the packs.
            self._content, self._options = content, Options()
        options = self._options.of(self._entries(survivor).values(), self._group)
        self._picker.show_options(options, {key_of(entry) for entry in self._held(survivor)})

    def _take(self, entry: choices.Choice, near: QWidget) -> None:
        self._page.desk.send(choices.choose_entry.request(self._page.record_id, entry), near)

    def _toggle(self, key: str) -> None:
        survivor, near = self._page.subject, self._picker.clicked_card
        entry = self._entries(survivor)[key]
        if entry in self._held(survivor):
            self._page.desk.send(choices.take_back_entry.request(survivor.id, key), near)
        elif isinstance(entry, Trait) and entry.takes_domain:
            ask_domain(near, entry, lambda trait: self._take(trait, near))
        else:
            self._take(entry, near)

    def _write(self, name: str) -> None:
        near = self._picker.own

        def take(entry: F) -> None:
            self._written[entry.id] = entry
            self._take(entry, near)

        write_entry(self._page.desk, near, self._blank(name), take, new=True)

    def _edit(self, entry: F) -> None:
        def keep(holder_id: str, key: str, written: F) -> Request[None]:
            self._written[written.id] = written
            return choices.rewrite_entry.request(holder_id, key, written)

        def find(survivor: Survivor, key: str) -> F:
            for each in self._held(survivor):
                if key_of(each) == key:
                    return each
            raise NotPossible(f"{entry.name} is no longer chosen.")

        page = self._page
        edit = DialogEdit(page.desk, page.record_id, entry, keep, key_of(entry), find)
        edit.open(self._picker.own, lambda save: write_entry(page.desk, page, entry, save, new=False))
