"""The library's list of Starter adventures, each to open as a campaign or to print."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from skybuilder.adventures.written import Adventure, adventure_of
from skybuilder.games import INFOS, load_game
from skybuilder_ui.adventures.in_campaign import print_pack, show_first_page
from skybuilder_ui.library.banner import Banner
from skybuilder_ui.shell.base_window import BaseWindow
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.text import Label

_BLURB = (
    "One evening each, with four ready characters. They are ours, and not by the games' authors. "
    "If you mean to play, leave the opening to your GM."
)


class ShelfDialog(Dialog):
    def __init__(self, window: BaseWindow) -> None:
        super().__init__(window, "Starter adventures", _BLURB, width=860)
        self._window = window
        self.add(*(self._card(key, adventure) for key in INFOS if (adventure := adventure_of(key))))

    def _card(self, game_id: str, adventure: Adventure) -> QWidget:
        def button(text: str, icon: str, *, printing: bool) -> Button:
            name = f"{text.rstrip('…')}: {adventure.title}"
            return Button(text, lambda: self._open(game_id, printing=printing), name=name, icon=icon)

        banner = Banner(game_id, 64, whole=True)
        banner.setFixedWidth(64)
        title = row(Label(adventure.title, "strong"), Label(INFOS[game_id].title, "muted"), None)
        words = column(title, Label(adventure.pitch, wrap=True), None, gap=2)
        buttons = (
            button("Open", "book-open", printing=False),
            button("Print the pack…", "printer", printing=True),
        )
        return frame("card", row(banner, (words, 1), *buttons, gap=12, margin=(12, 10)))

    def _open(self, game_id: str, *, printing: bool) -> None:
        """The library's copy, which is made the first time."""
        from skybuilder.app.new_campaigns import adventure_campaign

        window = self._window

        def opened(path: Path) -> None:
            if (screen := window.campaign_screen) and screen.file.path == path:
                show_first_page(screen.desk)
                if printing:
                    print_pack(screen.desk, window.preferences)

        self.accept()
        window.library_screen.open_own_copy(
            f"adventure:{game_id}", lambda: adventure_campaign(load_game(game_id)), opened
        )
