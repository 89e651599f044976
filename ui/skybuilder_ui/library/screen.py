"""The first screen: start something in any game, or open what is there."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from skybuilder.basics.errors import FileError, SkybuilderError
from skybuilder.games import INFOS, load_game
from skybuilder.storage.library import Library
from skybuilder.storage.library_folder import sky_files
from skybuilder.storage.listing import Listing
from skybuilder.storage.picture_formats import VTT_SUFFIXES
from skybuilder.storage.writing import stamp
from skybuilder_ui.library.card import LibraryCard, fault_line, trash_card
from skybuilder_ui.library.folder_dialog import FolderDialog
from skybuilder_ui.library.game_card import game_card
from skybuilder_ui.palette.button import find_button
from skybuilder_ui.text_size import fix_width
from skybuilder_ui.theme import put_on_bar
from skybuilder_ui.widgets.buttons import Button, MenuItem, Segments
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.dialog import ask_name
from skybuilder_ui.widgets.fields import LineField
from skybuilder_ui.widgets.layout import column, grid, row, scrolling
from skybuilder_ui.widgets.page import Vacancy
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.search import matches
from skybuilder_ui.widgets.text import Label
from skybuilder_ui.widgets.toast import Toast

if TYPE_CHECKING:
    from skybuilder.engine.table import AnyTable

_SHELVES = {"all": "All", "campaigns": "Campaigns", "characters": "Characters", "trash": "Trash"}
_NOTHING = "Nothing here yet", "Build a character above, open an example, or drop a file on this window."
_NO_MATCH = "Nothing matches", "Try fewer words, or another shelf."
_NO_TRASH = "The trash is empty", "What you delete from the library waits here until you want it back."
WATCH_MS = 1500
_GAMES_ACROSS = 5  # More cards than that do not fit a small screen.


class LibraryScreen(QWidget):
    open_wanted = Signal(object)  # A path.
    files_chosen = Signal(object)  # Paths.
    move_wanted = Signal(object)  # The path of a single character.
    send_wanted = Signal(object, bool)  # A path, and whether all of the file goes.
    adventures_wanted = Signal()

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self._listings: list[Listing] = []
        self.search = LineField("Search the library", "Search by campaign, character or game…")
        fix_width(self.search, 300)
        self.search.edited.connect(self._filter)
        self._shelf = Segments(_SHELVES, "all", "Shelf")
        self._shelf.picked.connect(self.reload)
        self._faults: Rows[Listing] = Rows(self._card)
        self._cards: Rows[Listing] = Rows(self._card, columns=3, gap=10)
        self._empty = Vacancy("library")
        brand = (Label("Skybuilder", "heading"), Label("Characters and game nights, offline", "muted"))
        tools = (
            find_button(),
            Button("Backups…", self.show_backups, "plain", icon="history"),
            Button("Library folder…", self.choose_folder, "plain", icon="folder"),
            Button("Open a file…", self.ask_for_file, "plain", icon="file-input"),
        )
        line = row(*brand, None, *tools, gap=12, margin=(24, 4))
        line.addStrut(34)
        bar = frame("bar", line)
        put_on_bar(bar)
        self._trouble = Label(wrap=True)
        elsewhere = Button("Choose another folder…", self.choose_folder)
        missing = row(
            Label("Library not found", "danger"), (self._trouble, 1), elsewhere, gap=12, margin=(12, 8)
        )
        self._missing = frame("alert", missing)
        starts = (self.new_character, self.new_campaign, self.example)
        adventures = Button("Adventures to run…", self.adventures_wanted.emit, "link")
        body = column(
            self._missing,
            row(Label("Start something new", "caps"), None, adventures),
            grid((game_card(info, *starts) for info in INFOS.values()), min(len(INFOS), _GAMES_ACROSS)),
            row(Label("Your library", "caps"), self._shelf, None, self.search, gap=16, margin=(0, 6)),
            self._faults,
            self._cards,
            self._empty,
            None,
            gap=10,
            margin=(24, 16),
        )
        self.setLayout(column(bar, scrolling(body, 1600), gap=0))
        self._seen: object = None
        watch = QTimer(self)
        watch.timeout.connect(self._on_watch)
        watch.start(WATCH_MS)

    def _files(self) -> object:
        with suppress(FileError):
            return {path: stamp(path) for path in sky_files(self.library.folder)}
        return None

    def _on_watch(self) -> None:
        """Files come and go by sync, and a stick is plugged in again."""
        busy = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        if self.isVisible() and not busy and self._files() != self._seen:
            self.reload()

    def reload(self) -> None:
        self._seen, trouble = self._files(), ""
        try:
            self._listings = self.library.compared(
                self.library.listings(trashed=self._shelf.value == "trash")
            )
        except FileError as error:
            self._listings, trouble = [], str(error)
        self._trouble.setText(
            f"{trouble} If it is on a stick or a network drive, connect that, and it will appear."
        )
        self._missing.setVisible(bool(trouble))
        self._filter()

    def _filter(self) -> None:
        shelf, query = self._shelf.value, self.search.value
        found = [
            listing
            for listing in self._listings
            if shelf in ("all", "trash") or (listing.solo == (shelf == "characters") and not listing.fault)
            if matches(
                query, listing.title, INFOS[listing.game].title if listing.game else "", *listing.names
            )
        ]
        # A conflicted copy follows its original, so that the two can be compared.
        places = {listing.path: place for place, listing in enumerate(found)}
        found.sort(key=lambda each: (places.get(each.rival_of or each.path, 0), bool(each.rival_of)))
        self._faults.show_all(listing for listing in found if listing.fault)
        self._faults.setVisible(bool(self._faults.widgets))
        self._cards.show_all(listing for listing in found if not listing.fault)
        words = _NO_MATCH if query else _NO_TRASH if shelf == "trash" else _NOTHING
        self._empty.set_value(None if found or not self._missing.isHidden() else words)

    def _card(self, listing: Listing) -> QWidget:
        path, library = listing.path, self.library

        def discard() -> None:
            binned = library.discard(path)
            back = ("Undo", lambda: self._try(lambda: library.restore(binned)))
            Toast(self, f"{listing.title} is in the trash.", back)

        if self._shelf.value == "trash":
            restore = self._small("Restore", listing, lambda: library.restore(path))
            return (
                fault_line(listing, listing.fault, restore) if listing.fault else trash_card(listing, restore)
            )
        if listing.fault:
            buttons = [self._small("Move to trash", listing, discard)]
            if library.backups_of(listing):
                buttons.insert(
                    0, self._small("Restore a backup…", listing, lambda: self.show_backups(listing))
                )
            return fault_line(listing, f"{listing.fault} It has been left as it is.", *buttons)

        def rename() -> None:
            ask_name(
                self,
                "Rename",
                lambda name: self._try(lambda: library.rename(path, name)),
                listing.title,
                "Rename",
            )

        def prefer(original: Path) -> None:
            library.prefer(path, original)
            Toast(self, "The other version is in the trash.")

        def keep_both() -> None:
            library.duplicate(path, "other version")
            library.discard(path)

        single = [
            MenuItem("Send…", lambda: self.send_wanted.emit(path, False)),
            MenuItem("Move into a campaign…", lambda: self.move_wanted.emit(path)),
        ]
        menu = [
            MenuItem("Open", lambda: self.open_wanted.emit(path)),
            MenuItem("Rename…", rename),
            MenuItem("Duplicate", lambda: self._try(lambda: library.duplicate(path))),
            MenuItem("Backups…", lambda: self.show_backups(listing)),
            None,
            *(single if listing.solo and listing.ids else ()),
            MenuItem("Move to another computer…", lambda: self.send_wanted.emit(path, True)),
            None,
            MenuItem("Move to trash", lambda: self._try(discard)),
        ]
        if original := listing.rival_of:
            menu[1:1] = [
                MenuItem("Keep this version only", lambda: self._try(lambda: prefer(original))),
                MenuItem("Keep both as separate campaigns", lambda: self._try(keep_both)),
                None,
            ]
        return LibraryCard(listing, lambda: self.open_wanted.emit(path), lambda: menu)

    def _small(self, text: str, listing: Listing, action: Callable[[], object]) -> Button:
        return Button(text, lambda: self._try(action), "small", name=f"{text.rstrip('…')}: {listing.title}")

    def show_backups(
        self, listing: Listing | None = None, restored: Callable[[Path], object] | None = None
    ) -> None:
        from skybuilder_ui.library.backups_dialog import BackupsDialog  # ReportLab is slow to import.

        def tell(path: Path) -> None:
            self.reload()
            Toast(self, f"The backup is in your library, as {path.name}.")

        BackupsDialog(self, self.library, self._reachable(), listing, restored or tell).open()

    def choose_folder(self) -> None:
        FolderDialog(self, self.library, len(self._reachable()), self.reload).open()

    def _reachable(self) -> list[Listing]:
        with suppress(FileError):
            return self.library.listings()
        return []

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except SkybuilderError as error:
            Toast(self, str(error))
        self.reload()

    def new_character(self, game_id: str) -> None:
        from skybuilder.app import sending
        from skybuilder.app.actions import wizard
        from skybuilder.engine.table import Table
        from skybuilder.storage.packs import campaign_content

        game = load_game(game_id)
        table = Table(game, game.new_campaign(solo=True), campaign_content)
        sending.send(table, wizard.new_character.request())
        self._try(lambda: self.open_wanted.emit(self.library.begin(table)))

    def new_campaign(self, game_id: str) -> None:
        from skybuilder_ui.library.new_campaign_dialog import ask_for_campaign

        ask_for_campaign(
            self, load_game(game_id), lambda table: self.open_wanted.emit(self.library.add(table))
        )

    def example(self, game_id: str) -> None:
        from skybuilder.app.new_campaigns import example_campaign

        self.open_own_copy(f"example:{game_id}", lambda: example_campaign(load_game(game_id)))

    def open_own_copy(
        self, mark: str, make: Callable[[], AnyTable], then: Callable[[Path], object] = lambda _: None
    ) -> None:
        """The library's copy of something that comes with the app, made the first time that it is wanted."""
        known = next(
            (each.path for each in self._reachable() if each.received == mark and not each.rival_of), None
        )

        def add() -> Path:
            table = make()
            table.campaign = table.campaign.model_copy(update={"received": mark})
            return self.library.add(table)

        def run() -> None:
            self.open_wanted.emit(path := known or add())
            then(path)

        self._try(run)

    def ask_for_file(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in (".sky", ".json", ".pdf", *VTT_SUFFIXES))
        kinds = f"Skybuilder files, packs, PDFs and maps ({patterns})"
        dialog = QFileDialog(self.window(), "Open a file", "", kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.accepted.connect(lambda: self.files_chosen.emit(list(map(Path, dialog.selectedFiles()))))
        dialog.open()
