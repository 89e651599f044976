"""Dialogs that stay true while a phone changes what they are about."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from skybuilder.app import sending
from skybuilder.app.held_edits import Find, HeldEdit, Keep
from skybuilder.basics.errors import NotPossible
from skybuilder.model.content import E
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.fields import Stepper, Tick


class DialogEdit(QObject, Generic[E]):
    """A `HeldEdit` that follows the desk. Make it before its dialog, and then give it that as its parent."""

    def __init__(
        self,
        desk: AnyDesk,
        holder_id: str,
        entry: E,
        keep: Keep[E],
        key: str = "",
        find: Find[E] | None = None,
    ) -> None:
        super().__init__()
        self._desk, self._edit = desk, HeldEdit(desk.campaign, holder_id, entry, keep, key, find)
        self.request = self._edit.request
        desk.changed.connect(self._follow)

    def _follow(self) -> None:
        self._edit.follow(self._desk.campaign)

    def open(self, near: QWidget, show: Callable[[Callable[[E], None]], QWidget]) -> None:
        """For a form with no preview. `show` opens it with what saves the entry, and gives its dialog."""

        def save(edited: E) -> None:
            request = self.request(edited, saving=True)
            sending.preview(self._desk.table, request, self._desk.viewer)  # A refusal keeps the form open.
            self._desk.send(request, near)

        self.setParent(show(save))


class Following(QObject):
    """Keeps a dialog's control in step with what it started from. Make it before the dialog.

    A number moves by as much as that does, so both changes count.
    """

    def __init__(self, desk: AnyDesk, control: Stepper | Tick, read: Callable[[], Any]) -> None:
        super().__init__(control)
        self._control, self._read, self._seen = control, read, read()
        desk.changed.connect(self._follow)

    def _follow(self) -> None:
        with suppress(NotPossible):  # It has gone, which the dialog's request will say.
            was, self._seen = self._seen, self._read()
            if isinstance(self._control, Stepper):
                self._control.set_value(max(0, self._control.value + self._seen - was))
            elif self._seen != was:
                self._control.set_value(self._seen)
