"""The form of "Write your own" and of pack editing, built from a game's `EntryKind`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Generic

from PySide6.QtWidgets import QWidget

from skybuilder.model.content import Content, E
from skybuilder.packs.asks import DESCRIPTION, NAME, with_values
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.entries import kind_of
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.effect_list import EffectList
from skybuilder_ui.widgets.model_form import ModelForm, Offered

if TYPE_CHECKING:
    from skybuilder.packs.kinds import EntryKind


class EntryForm(ModelForm, Generic[E]):
    """An entry's name, description and figures. It hands back an entry, and changes nothing.

    A choice among other entries lists those of `content`, unless `offered` names them. `own` has the game's
    own controls and `helps` has help that depends on the campaign, both by field.
    """

    def __init__(
        self,
        kind: "EntryKind",
        entry: E,
        content: Content,
        *,
        offered: Offered | None = None,
        own: Mapping[str, QWidget] | None = None,
        helps: Mapping[str, str] | None = None,
        in_pack: bool = True,
        columns: int = 3,
    ) -> None:
        asks = [
            replace(ask, help=(helps or {}).get(ask.field, ask.help))
            for ask in (NAME, DESCRIPTION, *kind.asks)
            if in_pack or not ask.pack_only
        ]
        names = dict(offered or {})
        for referred in kind.referred - names.keys():
            names[referred] = {each.id: each.name for each in content.all(referred)}
        controls: dict[str, QWidget] = {
            ask.field: EffectList(ask.effects, getattr(entry, ask.field), names)
            for ask in asks
            if ask.effects
        }
        super().__init__(asks, type(entry).model_fields, dict(entry), names, controls | dict(own or {}))
        self.kind, self._entry = kind, entry
        self.setLayout(self.in_columns(columns))

    def entry(self) -> E:
        """A copy with the same id, as it is now written. Raises, with the cause, while that will not do."""
        return rewritten(self._entry, self)

    def open(
        self, near: QWidget, save: Callable[[E], object], new: bool, blurb: str = "", width: int = 640
    ) -> Dialog:
        """Shows it in a dialog, whose main button gives the entry to `save`."""
        return open_form(near, self.kind.noun, new, lambda: save(self.entry()), self, blurb, width)


def rewritten(entry: E, form: ModelForm) -> E:
    return with_values(entry, {name: form.read(name) for name in form.asks})


def form_words(noun: str, new: bool) -> tuple[str, str]:
    """The title of an entry's form, and its main button."""
    return (f"Your own {noun}", "Add") if new else (f"Edit {noun}", "Save")


def open_form(
    near: QWidget, noun: str, new: bool, save: Callable[[], object], form: QWidget, blurb: str, width: int
) -> Dialog:
    title, confirm = form_words(noun, new)
    dialog = Dialog(near, title, blurb, confirm=confirm, on_confirm=save, width=width)
    dialog.add(form)
    dialog.open()
    return dialog


def write_entry(desk: AnyDesk, near: QWidget, entry: E, save: Callable[[E], object], new: bool) -> None:
    """The `entry_form` of a game whose kinds need no control of its own."""
    EntryForm(kind_of(desk.campaign.game, type(entry)), entry, desk.content).open(near, save, new)
