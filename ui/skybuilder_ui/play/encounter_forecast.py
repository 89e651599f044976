"""When an encounter has its forecast in view."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from skybuilder.model.board import Encounter, Stage
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import AroundDice
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems
from skybuilder_ui.widgets.dialog import Dialog

if TYPE_CHECKING:
    from skybuilder_ui.forecast.panel import ForecastPanel

_HEIGHT = 600


class EncounterForecast:
    """Over the dice while it is prepared, and in a dialog once it runs. Both are only for the GM."""

    def __init__(self, desk: AnyDesk, encounter: Callable[[], Encounter]) -> None:
        self._desk, self._encounter = desk, encounter

    def around_dice(self) -> AroundDice | None:
        if not self._is_offered(Stage.PREPARED):
            return None
        self._panel.show_encounter(self._encounter().id)
        return self._parts

    def commands(self) -> MenuItems:
        if self._is_offered(Stage.PREPARED):
            return self._panel.commands() if "_panel" in vars(self) else []
        return [MenuItem("Forecast from here…", self._open)] if self._is_offered(Stage.RUNNING) else []

    def _is_offered(self, stage: Stage) -> bool:
        return self._desk.viewer.is_gm and self._encounter().stage is stage and self._has_forecast

    @cached_property
    def _has_forecast(self) -> bool:
        from skybuilder.forecast.scene import has_scenes
        from skybuilder.forecast.snapshot import has_fights

        return has_fights(self._desk.campaign.game) or has_scenes(self._desk.campaign.game)

    @cached_property
    def _panel(self) -> "ForecastPanel[Any, Any]":
        return self._build(in_rail=True)

    @cached_property
    def _parts(self) -> AroundDice:
        return AroundDice(self._panel, height=_HEIGHT)

    def _build(self, *, in_rail: bool) -> "ForecastPanel[Any, Any]":
        from skybuilder.forecast.snapshot import has_fights
        from skybuilder_ui.forecast.fight_panel import FightPanel
        from skybuilder_ui.forecast.scene_panel import ScenePanel

        kind = FightPanel if has_fights(self._desk.campaign.game) else ScenePanel
        return kind(self._desk, in_rail=in_rail)

    def _open(self) -> None:
        dialog, panel = Dialog(self._desk.screen, "From here", width=460), self._build(in_rail=False)
        panel.show_encounter(self._encounter().id)
        self._desk.changed.connect(panel.refresh)  # A phone may act meanwhile.
        dialog.add(panel)
        dialog.open()
