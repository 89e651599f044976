"""Choosing traits, faults, a skill or gear on a page of the wizard."""

from collections.abc import Callable, Sequence
from typing import Generic

from PySide6.QtWidgets import QWidget

from skybuilder.games.fragile_sky.content import Trait
from skybuilder.games.fragile_sky.model import Survivor
from skybuilder_ui.games.fragile_sky.entries import F, Options, key_of
from skybuilder_ui.games.fragile_sky.entry_form import ask_domain, write_entry
from skybuilder_ui.views.step_page import StepPage
from skybuilder_ui.widgets.picker import CardPicker


class EntryPicker(Generic[F]):
    """A picker of one or several entries, in which the user's own can be written, edited and taken back."""

    def __init__(
        self,
        page: StepPage[Survivor],
        name: str,
        *,
        offer: Callable[[], Sequence[F]],
        held: Callable[[Survivor], Sequence[F | None]],
        hold: Callable[[Survivor, list[F]], object],
        blank: Callable[[str], F],
        group: Callable[[F], str] = lambda _: "",
        columns: int = 3,
    ) -> None:
        self._page, self._offer, self._holding, self._hold = page, offer, held, hold
        self._blank, self._group, self._options = blank, group, Options()
        self._content = page.desk.content
        self._written: dict[str, F] = {}  # They stay on offer, so that a refusal loses no typing.
        self._picker = CardPicker(name, self._write, columns, edit_own=self._edit)
        self._picker.picked.connect(self._toggle)
        page.add(page.bind(self._picker, self._show))

    def _held(self, survivor: Survivor) -> list[F]:
        return [entry for entry in self._holding(survivor) if entry]

    def _entries(self, survivor: Survivor) -> dict[str, F]:
        return {
            key_of(entry): entry for entry in (*self._offer(), *self._written.values(), *self._held(survivor))
        }

    def _show(self, survivor: Survivor) -> None:
        if (content := self._page.desk.content) is not self._content:  # A group's title comes from the packs.
            self._content, self._options = content, Options()
        options = self._options.of(self._entries(survivor).values(), self._group)
        self._picker.show_options(options, {key_of(entry) for entry in self._held(survivor)})

    def _set(self, step: str, entries: list[F], near: QWidget) -> None:
        self._page.edit(step, lambda s: self._hold(s, [entry.clone() for entry in entries]), near)

    def _take(self, entry: F, near: QWidget) -> None:
        self._set(f"Choose {entry.title}", [*self._held(self._page.subject), entry], near)

    def _toggle(self, key: str) -> None:
        survivor, near = self._page.subject, self._picker.clicked_card
        entry, held = self._entries(survivor)[key], self._held(survivor)
        if entry in held:
            held.remove(entry)
            self._set(f"Take back {entry.title}", held, near)
        elif isinstance(entry, Trait) and entry.takes_domain:
            ask_domain(near, entry, lambda trait: self._take(trait, near))  # type: ignore[arg-type]
        else:
            self._take(entry, near)

    def _write(self, name: str) -> None:
        near = self._picker.own

        def take(entry: F) -> None:
            self._written[entry.id] = entry
            self._take(entry, near)

        write_entry(self._page.desk, near, self._blank(name), take, new=True)

    def _edit(self, entry: F) -> None:
        def save(written: F) -> None:
            self._written[written.id] = written
            held = [written if each == entry else each for each in self._held(self._page.subject)]
            self._set(f"Edit {written.name}", held, self._picker.own)

        write_entry(self._page.desk, self._page, entry, save, new=False)
