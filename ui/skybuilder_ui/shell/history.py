"""Undo and redo from the window, which bring what they change into view."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.dialog import enter_typing
from skybuilder_ui.widgets.toast import clear_toasts


class History:
    def __init__(
        self, desk: AnyDesk, button: QWidget, in_view: Callable[[], str], go: Callable[[str, str], object]
    ) -> None:
        """An undo is questioned beside `button`. `in_view` gives a page's key or a record's id."""
        self._desk, self._button, self._in_view, self._go = desk, button, in_view, go

    def undo(self) -> None:
        enter_typing()
        clear_toasts(self._button.window())  # They may tell of the very step that is taken back.
        if self._desk.table.undo_sender.is_gm:
            self._follow(self._desk.table.undo)
        else:
            from skybuilder_ui.inviting.undoing import ask_first

            ask_first(self._desk, self._button, self.undo_players_move)

    def undo_players_move(self) -> None:
        from skybuilder_ui.inviting.undoing import undo_players_move

        undo_players_move(self._desk)

    def redo(self) -> None:
        desk = self._desk
        who = desk.find(desk.table.redo_sender.character)
        self._follow(desk.table.redo)
        if who:
            desk.say(f"You redid {who.title}’s move: {desk.view.undo_name}")

    def _follow(self, step: Callable[[], tuple[str, ...]]) -> None:
        """Takes the step, and brings the record or page that it changed into view, if another one is."""
        desk = self._desk
        before, ids = desk.campaign.pages, step()
        if self._in_view() == "notebook":
            old = {page.id: page for page in before}
            changed = [page.id for page in desk.campaign.pages if old.get(page.id) is not page]
            if len(changed) == 1:
                self._go("notebook", changed[0])
        key = self._in_view()
        if desk.find(key) and ids and key not in ids and desk.campaign.find(ids[0]):
            self._go(ids[0], "")
