"""The one window, with its menus, its palette and the files that come and go."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from skybuilder.storage.home import Home
from skybuilder_ui.shell.base_window import BaseWindow
from skybuilder_ui.shell.menus import campaign_menus, library_menus

if TYPE_CHECKING:
    from skybuilder.storage.campaign_file import CampaignFile
    from skybuilder_ui.exchange.inbox import Inbox


class Window(BaseWindow):
    def __init__(self, home: Home, rng: Random, *, blank: bool = False) -> None:
        """A `blank` one awaits a campaign, or else `fill_library`."""
        super().__init__(home, rng)
        self.screen_changed.connect(self._offer_menus)
        self.find_wanted.connect(self._find)
        self.search_wanted.connect(lambda: self._find(only_text=True))
        self.adventures_wanted.connect(self._show_adventures)
        self.move_wanted.connect(self._move)
        self.send_wanted.connect(self._send)
        if not blank:
            self.fill_library()

    def _offer_menus(self) -> None:
        screen = self.campaign_screen
        self._menus.offer(campaign_menus(self, screen) if screen else library_menus(self))

    def _find(self, *, only_text: bool = False) -> None:
        from skybuilder_ui.palette.opening import open_palette  # It is loaded at its first use.

        open_palette(self, only_text=only_text)

    def _show_adventures(self) -> None:
        from skybuilder_ui.adventures.shelf_dialog import ShelfDialog

        ShelfDialog(self).open()

    def open_files(self, paths: Sequence[Path]) -> None:
        """Campaigns, sent characters and PDFs, from anywhere."""
        if not self.campaign_screen or self._saved(lambda: self.open_files(paths)):
            self._inbox.receive(paths)

    @cached_property
    def _inbox(self) -> Inbox:
        from skybuilder_ui.exchange.inbox import Inbox  # The library opens without it.

        return Inbox(self)

    def _move(self, path: Path) -> None:
        self._inbox.move(path)

    def _send(self, file: CampaignFile, character_id: str) -> None:
        from skybuilder_ui.exchange.sending import send_campaign, send_character

        if character_id:
            send_character(self, file.table, character_id)
        else:
            send_campaign(self, file.table)
