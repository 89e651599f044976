"""Showing the library or an open campaign, and saving before going from one to the other."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import nullcontext
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon
from PySide6.QtWidgets import QApplication, QStackedWidget

from skybuilder.basics.collector import bulk_loading
from skybuilder.basics.errors import FileError
from skybuilder.storage.home import Home
from skybuilder.storage.library import Library
from skybuilder.storage.preferences import Look, Preferences
from skybuilder_resources import RESOURCES
from skybuilder_ui.games import LOOKS
from skybuilder_ui.looks import HOUSE
from skybuilder_ui.shell.drop_window import DropWindow
from skybuilder_ui.shell.menu_bar import MenuBar
from skybuilder_ui.shell.unsaved_dialog import ask_about_unsaved
from skybuilder_ui.theme import apply_theme, unstyled
from skybuilder_ui.widgets.dialog import ClickShield, enter_typing
from skybuilder_ui.widgets.toast import Toast, clear_toasts

if TYPE_CHECKING:
    from skybuilder.storage.campaign_file import CampaignFile
    from skybuilder_ui.inviting.phones import Phones
    from skybuilder_ui.library.screen import LibraryScreen
    from skybuilder_ui.shell.campaign_screen import CampaignScreen


class BaseWindow(DropWindow):
    """What the menus, the palette and the exchange of files work on. `Window` ties them to it."""

    screen_changed = Signal()
    find_wanted = Signal()
    search_wanted = Signal()  # In the open campaign's text.
    adventures_wanted = Signal()
    move_wanted = Signal(object)  # The path of a single character's file.
    send_wanted = Signal(object, str)  # A `CampaignFile`, and a character's id or nothing for the whole.

    def __init__(self, home: Home, rng: Random) -> None:
        super().__init__()
        self.home, self.rng = home, rng
        self.preferences = Preferences.load(home)
        self.library = Library(home)
        self.campaign_screen: CampaignScreen | None = None
        self.phones: Phones | None = None  # From the first invitation, until the campaign closes.
        self._game_look = HOUSE
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_look)
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "skybuilder.svg")))
        self._stack, self._menus = QStackedWidget(), MenuBar()
        self.setCentralWidget(self._stack)
        self.setMenuBar(self._menus)
        room = self.screen().availableSize()
        self.resize((room * 0.8).expandedTo(QSize(1440, 900)).boundedTo(room))

    @cached_property
    def library_screen(self) -> LibraryScreen:
        from skybuilder_ui.library.screen import LibraryScreen  # A campaign opens without it.

        screen = LibraryScreen(self.library)
        screen.open_wanted.connect(self.open_file)
        screen.files_chosen.connect(self.open_files)
        screen.move_wanted.connect(self.move_wanted)
        screen.adventures_wanted.connect(self.adventures_wanted)
        screen.send_wanted.connect(self._send_file)
        self._stack.addWidget(screen)
        return screen

    def ask_for_file(self) -> None:
        self.library_screen.ask_for_file()

    def show_library(self) -> None:
        if self._close_campaign(self.show_library):
            self.fill_library()

    def fill_library(self) -> None:
        self._game_look = HOUSE
        self._apply_look()
        self.library_screen.reload()
        self.screen_changed.emit()
        self.setWindowTitle("Skybuilder")
        self.library_screen.setFocus()

    def come_forward(self, path: Path | None) -> None:
        """For a launch while this window is running. A dialog that is open is finished first."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if path:
            self._open_when_free(path)

    def _open_when_free(self, path: Path) -> None:
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            QTimer.singleShot(200, self, lambda: self._open_when_free(path))
        else:
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        if not self.library.holds(path):
            self.open_files([path])
        elif not self.campaign_screen or self._saved(lambda: self.open_file(path)):
            own = self.library.folder / path.name
            try:
                if not self.campaign_screen or self.campaign_screen.file.path != own:
                    with bulk_loading():
                        self._show_campaign(self.library.open(own))
            except FileError as error:
                Toast(self, str(error))

    def send(self, character_id: str = "") -> None:
        """That character of the open campaign, or else the whole of it."""
        assert self.campaign_screen is not None
        self.send_wanted.emit(self.campaign_screen.file, character_id)

    def _send_file(self, path: Path, whole: bool) -> None:
        try:
            file = self.library.open(path)
        except FileError as error:
            Toast(self, str(error))
        else:
            self.send_wanted.emit(file, "" if whole else file.table.campaign.characters[0].id)

    def _reopen(self, path: Path, words: str) -> None:
        """Shows another version of the open campaign, at the same page."""
        assert self.campaign_screen is not None
        key, presenter = self.campaign_screen.key, self.campaign_screen.presenter
        self._show_campaign(self.library.open(path), keep_phones=True)
        self.campaign_screen.go(key)
        if presenter:
            self.campaign_screen.present().take_over(presenter)
        Toast(self, words)

    def _catch_up(self) -> None:
        from skybuilder.storage.campaign_file import Disk

        if QApplication.activeModalWidget():  # It would go on editing the version that is taken down.
            QTimer.singleShot(200, self, self._catch_up)
            return
        screen = self.campaign_screen
        # Putting a roll away would be an edit, and so make rivals of the two versions.
        if screen and screen.autosave.flush() and screen.file.look() is Disk.AHEAD:
            self._reopen(
                screen.file.path, "This campaign was changed elsewhere. You now see the newer version."
            )
            if newer := self.campaign_screen:
                newer.dice.take_over(screen.dice)

    def show_backups(self) -> None:
        if self.campaign_screen is None:
            self.library_screen.show_backups()
        elif self._saved(self.show_backups):
            listings = self.library.index.listings([self.campaign_screen.file.path])
            self.library_screen.show_backups(
                next(iter(listings), None), lambda path: self._reopen(path, "The backup is restored.")
            )

    def _show_campaign(self, file: CampaignFile, *, keep_phones: bool = False) -> None:
        from skybuilder_ui.shell.campaign_screen import CampaignScreen  # The library opens without it.

        keep_name = self.campaign_screen is not None and self.campaign_screen.file.path == file.path
        self._drop_campaign(keep_name, keep_phones=keep_phones)
        self._game_look = LOOKS[file.table.campaign.game]
        self._apply_look()
        try:
            with nullcontext() if self.isVisible() else unstyled():
                # Born in the stack, since a move to another parent would style every widget again.
                screen = self.campaign_screen = CampaignScreen(file, self.preferences, self.rng, self._stack)
        except Exception:
            for child in self._stack.children():
                if isinstance(child, CampaignScreen):
                    child.deleteLater()
            self.show_library()
            raise
        if self.phones:
            self.phones.move_to(screen.desk, screen.players_screen)
        screen.file_wanted.connect(self.ask_for_file)
        # Queued, since the screen that asks is the one to be taken down.
        screen.autosave.outdated.connect(self._catch_up, Qt.ConnectionType.QueuedConnection)
        screen.library_wanted.connect(self.show_library)
        screen.preferences_changed.connect(lambda: self.preferences.save(self.home))
        screen.desk.send_wanted.connect(self.send)
        screen.shown.connect(self._describe)
        screen.commands_changed.connect(self._menus.refresh)
        self._stack.setCurrentIndex(self._stack.addWidget(screen))
        self.screen_changed.emit()
        self._describe()
        screen.setFocus()  # Not the first button, where a stray Space would leave again.
        ClickShield(self)
        if (copy := self.library.brought_back.pop(file.path, None)) and copy.exists():
            screen.autosave.tell(
                f"{file.path.name} was replaced by a version that lacks your last play on this computer. "
                f"That play is in your library too, as {copy.name}."
            )

    def set_look(self, look: Look) -> None:
        self.preferences.theme = look
        self.preferences.save(self.home)
        self._apply_look()
        self._menus.refresh()

    def set_text_size(self, percent: int) -> None:
        self.preferences.text_size = percent
        self.set_look(self.preferences.theme)
        Toast(self, f"Text size {percent}%")

    def _apply_look(self) -> None:
        system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        look = self.preferences.theme
        apply_theme(
            system_dark if look == "system" else look == "dark", self._game_look, self.preferences.text_size
        )

    def _describe(self) -> None:
        assert self.campaign_screen is not None
        # Qt reads [*] in a title as the place for its own "modified" mark.
        title = self.campaign_screen.desk.campaign.title.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{title} – Skybuilder")
        self._menus.refresh()

    def _close_campaign(self, again: Callable[[], object]) -> bool:
        if self.campaign_screen and not self._saved(again):
            return False
        self._drop_campaign()
        return True

    def save_now(self) -> bool:
        """Puts all that is still being typed into the campaign, and says whether that is on disk."""
        screen = self.campaign_screen
        if screen is None:
            return True
        try:
            enter_typing()
            screen.dice.put_away()
        except Exception as error:  # The edits before it must still be saved.
            sys.excepthook(type(error), error, error.__traceback__)
        return screen.autosave.flush()

    def wind_up(self) -> None:
        """For an end that closes no window, such as logging out: the save, and the closing backup."""
        if self.campaign_screen:
            self._stop_phones()
            self.library.close(self.campaign_screen.file, saved=self.save_now(), keep_name=True)

    def _saved(self, again: Callable[[], object]) -> bool:
        """If the campaign cannot be saved, asks what to do, and calls `again` if the user lets it go."""
        screen = self.campaign_screen
        assert screen is not None
        if self.save_now():
            return True

        def leave() -> None:
            self._drop_campaign()
            self.show_library()

        ask_about_unsaved(screen, self.save_now, leave, again)
        return False

    def invite(self) -> None:
        from skybuilder_ui.inviting.phones import Phones  # With the server, which is slow to import.

        screen = self.campaign_screen
        assert screen is not None
        if self.phones is None:
            self.phones = Phones(self, screen.desk, screen.players_screen, self._undo_players_move)
            self.phones.invitation.changed.connect(self._menus.refresh)
        self.phones.invite()

    def _undo_players_move(self) -> None:
        if self.campaign_screen:
            self.campaign_screen.history.undo_players_move()

    def _stop_phones(self) -> None:
        """What that adds to the campaign, such as their thrown dice, is saved."""
        screen = self.campaign_screen
        if self.phones and screen:
            was_saved = screen.autosave.saved
            self.phones.invitation.stop()
            if was_saved and not screen.autosave.saved:
                screen.autosave.flush()

    def _drop_campaign(self, keep_name: bool = False, *, keep_phones: bool = False) -> None:
        if self.phones and not keep_phones:
            self._stop_phones()
            self.phones.close()
            self.phones = None
        screen, self.campaign_screen = self.campaign_screen, None
        clear_toasts(self)
        if screen:
            screen.desk.dismiss()
            saved = screen.autosave.saved
            screen.autosave.stop()
            screen.file.table.listeners.clear()
            self._stack.removeWidget(screen)
            screen.deleteLater()
            self.library.close(screen.file, saved=saved, keep_name=keep_name)
        self.preferences.save(self.home)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # So that an exception on the way cannot close the window on unsaved edits.
        event.setAccepted(self._close_campaign(self.close))
