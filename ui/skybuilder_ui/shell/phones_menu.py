"""The phones' part of the Players menu. Nothing behind it is loaded until players are invited."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from skybuilder_ui.inviting.keys import ASKS_KEYS
from skybuilder_ui.shell.menu_bar import Command

if TYPE_CHECKING:
    from skybuilder_ui.shell.base_window import BaseWindow


def phone_commands(window: BaseWindow, has_party: Callable[[], bool]) -> list[Command | None]:
    def is_listening() -> bool:
        return bool(window.phones and window.phones.invitation.server)

    def show_asks() -> None:
        if window.phones:
            window.phones.show_asks()

    def stop() -> None:
        if window.phones:
            window.phones.invitation.stop()

    return [
        Command("Invite players…", window.invite, "Ctrl+Shift+I", has_party, shown=has_party),
        Command("Answer what players ask", show_asks, ASKS_KEYS, is_listening, shown=has_party),
        Command("Stop inviting", stop, enabled=is_listening, shown=has_party),
    ]
