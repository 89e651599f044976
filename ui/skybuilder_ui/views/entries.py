"""What every game's entries share: their line on a sheet, and the frame of their form."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.content import E, Entry
from skybuilder.games import load_kinds
from skybuilder.model import Origin
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.dialog import Dialog, required
from skybuilder_ui.widgets.fields import LineField, TextArea, captioned
from skybuilder_ui.widgets.layout import Item, boxed, column, fill, row
from skybuilder_ui.widgets.text import Label, badge, hint


class OwnEntryForm(QWidget):
    """The name and description of "Write your own". Put the game's own fields under it."""

    def __init__(self, name: str = "", text: str = "") -> None:
        super().__init__()
        self._name = LineField("Name", value=name)
        self._text = TextArea("Description", "What it is or does, for the sheet. Optional.", text, lines=2)
        self.setLayout(column(captioned("Name", self._name), captioned("Description", self._text)))

    @property
    def name(self) -> str:
        return required(self._name.value)

    @property
    def text(self) -> str:
        return self._text.value.strip()


def form_words(noun: str, new: bool) -> tuple[str, str]:
    """The title of an entry's form, and its main button."""
    return (f"Your own {noun}", "Add") if new else (f"Edit {noun}", "Save")


def open_form(
    near: QWidget,
    noun: str,
    new: bool,
    save: Callable[[], object],
    *items: Item,
    blurb: str = "",
    width: int = 640,
) -> None:
    title, confirm = form_words(noun, new)
    dialog = Dialog(near, title, blurb, confirm=confirm, on_confirm=save, width=width)
    dialog.add(*items)
    dialog.open()


def noun_of(desk: AnyDesk, kind: type[Entry]) -> str:
    return next(each.noun for each in load_kinds(desk.campaign.game) if each.type is kind)


def claimed(written: E, before: E) -> E:
    """An entry that the user has changed is their own, and no longer its pack's."""
    if written != before:
        written.origin, written.pack = Origin.YOURS, ""
    return written


def entry_line(
    entry: Entry, figures: str | QWidget, *buttons: QWidget, title: str = "", rank: str = ""
) -> QWidget:
    """Its name and badge over its figures and its text. Give a bound label for figures that can change."""
    head = row(Label(title or entry.name, "strong"), gap=6)
    if rank:
        head.addWidget(Label(rank, "small"))
    lines = column(fill(head, badge(entry.origin.badge), None, *buttons), gap=0)
    if figures:
        lines.addWidget(Label(figures, "accent", wrap=True) if isinstance(figures, str) else figures)
    if entry.text:
        lines.addWidget(hint(entry.text))
    return boxed(lines)
