"""The menu bar, which shows commands and keeps their texts and ticks up to date."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from skybuilder.basics.frozen import frozen
from skybuilder_ui.widgets.assistive import close_menus
from skybuilder_ui.widgets.buttons import literal


@frozen
class Command:
    text: str | Callable[[], str]
    run: Callable[[], object]
    keys: str = ""  # Several are parted by "; ".
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    shown: Callable[[], object] = lambda: True


Title = str | Callable[[], str]
Menus = dict[Title, list[Command | None]]


def _said(text: Title) -> str:
    return text if isinstance(text, str) else text()


class MenuBar(QMenuBar):
    def __init__(self) -> None:
        super().__init__()
        self.commands: list[tuple[Command, QAction]] = []
        self._states: dict[QAction, tuple[str, bool, bool, bool]] = {}
        self._titles: list[tuple[Title, QMenu]] = []

    def offer(self, menus: Menus) -> None:
        for old in self.actions():
            self.removeAction(old)
            old.parent().deleteLater()
        self.commands, self._states, self._titles = [], {}, []
        for title, commands in menus.items():
            menu = self.addMenu(_said(title))
            self._titles.append((title, menu))
            for command in commands:
                if command is None:
                    menu.addSeparator()
                    continue
                action = menu.addAction("")
                action.setShortcuts(QKeySequence.listFromString(command.keys))
                action.setCheckable(command.checked is not None)
                action.triggered.connect(close_menus)
                action.triggered.connect(lambda _=False, run=command.run: run())
                self.commands.append((command, action))
        self.refresh()

    def refresh(self) -> None:
        for title, menu in self._titles:
            menu.setTitle(_said(title))
            menu.menuAction().setVisible(bool(menu.title()))
        for command, action in self.commands:
            text, ticked = _said(command.text), bool(command.checked and command.checked())
            state = text, bool(command.enabled()), ticked, bool(command.shown())
            # Choosing an item that can be ticked turns its tick, whatever comes of it.
            if command.checked or state != self._states.get(action):
                self._states[action] = state
                action.setText(literal(text))
                action.setEnabled(state[1])
                action.setChecked(state[2])
                action.setVisible(state[3])
