"""The throw that the dice tray waits for: its odds, and the fields for real dice."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import (
    QWidget,
)

from skybuilder.basics.calls import Shown
from skybuilder.play.rolling import Rolling
from skybuilder.play.steps import Forecast, Throw
from skybuilder_ui.play.odds_view import chance_view, has_more_odds, spread_view
from skybuilder_ui.play.real_dice import RealDice
from skybuilder_ui.widgets.buttons import Toggle
from skybuilder_ui.widgets.rows import Rows


class TrayThrow(QObject):
    """The tray lays out `chance`, `spread`, `real` and `yours`."""

    turned = Signal()  # Real dice are wanted, or no longer are.

    def __init__(self, tray: QWidget, enter: Callable[[dict[int, Shown]], None]) -> None:
        """`enter` gets the real dice, by their pool's place."""
        super().__init__(tray)
        self._enter = enter
        self._typed: dict[str, str] = {}  # The roll's own, which the fields write to.
        self._wants_real = False
        self.yours = Toggle("", self.want_real, "normal", icon="keyboard")
        self.yours.setFixedWidth(34)
        self.yours.rename("Your dice", "Type real dice. Typing a number opens this too.")
        self.chance: Rows[Forecast] = Rows(chance_view)
        self.spread: Rows[Forecast] = Rows(spread_view)
        self.real: Rows[tuple[int, Throw]] = Rows(self._real_dice)

    def show_throw(self, rolling: Rolling, number: int, *, in_full: bool, is_tight: bool) -> None:
        """`number` tells one roll from the next. Where room `is_tight`, real dice must be asked for."""
        waiting, self._typed = rolling.waiting_throw, rolling.answers.typed
        forecasts = [waiting.forecast] if waiting else []
        self.chance.show_all(forecasts)
        self.spread.show_all(f for f in forecasts if f.spread and (in_full or not has_more_odds(f)))
        shows_real = self._wants_real or any(self._typed.values()) or not is_tight
        caret = cast(RealDice, self.real.widgets[0]).caret if self.real.widgets else None
        self.real.show_all(
            [(number, replace(waiting, forecast=Forecast()))] if waiting and shows_real else []
        )
        if caret and self.real.widgets:  # A phone may have changed the dice in the middle of typing.
            cast(RealDice, self.real.widgets[0]).put_caret(*caret)
        self.yours.setVisible(waiting is not None and is_tight)
        self.yours.setChecked(shows_real)

    def want_real(self, wanted: bool) -> None:
        self._wants_real = wanted
        self.turned.emit()
        if wanted and self.real.widgets:
            self.begin_typing("")

    def begin_typing(self, text: str) -> None:
        cast(RealDice, self.real.widgets[0]).begin_typing(text)

    def read(self) -> dict[int, Shown] | None:
        """The real dice that are typed, or None if they will not do."""
        return cast(RealDice, self.real.widgets[0]).read() if self.real.widgets else {}

    def _real_dice(self, numbered: tuple[int, Throw]) -> QWidget:
        return RealDice(numbered[1], self._typed, self._enter)
