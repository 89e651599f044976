"""The Players menu. Nothing behind it is loaded until one of its commands is used."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from skybuilder_ui.shell.menu_bar import Command

if TYPE_CHECKING:
    from skybuilder_ui.players_screen.presenter import Presenter
    from skybuilder_ui.shell.campaign_screen import CampaignScreen


def screen_commands(screen: CampaignScreen) -> list[Command | None]:
    def holds(test: Callable[[Presenter], object]) -> Callable[[], bool]:
        return lambda: bool(screen.presenter and test(screen.presenter))

    def command(
        text: str,
        run: Callable[[Presenter], object],
        keys: str = "",
        checked: Callable[[], bool] | None = None,
        enabled: Callable[[], bool] = lambda: True,
    ) -> Command:
        def has_players() -> bool:
            return not screen.desk.campaign.solo

        return Command(
            text,
            lambda: run(screen.present()),
            keys,
            lambda: has_players() and enabled(),
            checked,
            has_players,
        )

    def choice(text: str, kind: Literal["play", "party"], keys: str = "") -> Command:
        def show(presenter: Presenter) -> None:
            from skybuilder.app.players_screen import ScreenChoice

            presenter.show(ScreenChoice(kind))

        return command(text, show, keys, holds(lambda p: p.screen.choice.kind == kind))

    def choose_display(presenter: Presenter) -> None:
        from skybuilder_ui.players_screen import dialogs

        dialogs.choose_display(presenter)

    def measure_inch(presenter: Presenter) -> None:
        from skybuilder_ui.players_screen import dialogs

        dialogs.measure_inch(presenter)

    is_open, is_life_size = holds(lambda p: p.window.is_open), holds(lambda p: p.is_life_size)
    is_blank, is_frozen = holds(lambda p: p.screen.is_blank), holds(lambda p: p.screen.is_frozen)
    has_leaves = holds(lambda p: p.composer.leaves > 1)
    return [
        command("Players’ screen", lambda p: p.window.close() if is_open() else p.open(), "F5", is_open),
        command("Choose its display…", choose_display),
        None,
        command("Blank the screen", lambda p: p.screen.set_blank(not is_blank()), "F6", is_blank),
        command("Freeze the screen", lambda p: p.screen.set_frozen(not is_frozen()), "F7", is_frozen),
        None,
        choice("Follow play", "play", "F8"),
        choice("Show the party", "party"),
        command("Next leaf of the page", lambda p: p.turn_leaf(1), "F9", enabled=has_leaves),
        command("Previous leaf of the page", lambda p: p.turn_leaf(-1), "Shift+F9", enabled=has_leaves),
        None,
        command("Map at an inch a space", lambda p: p.set_life_size(not is_life_size()), "", is_life_size),
        command("Measure an inch…", measure_inch),
    ]
