"""The campaign's encounters: running, prepared and over."""

from typing import Any

from PySide6.QtWidgets import QStackedWidget, QWidget

from skybuilder.app.actions.encounters import prepare_encounter, start_new_encounter
from skybuilder.model.board import Stage
from skybuilder_ui.play.encounter_tile import EncounterTile, ListedEncounter
from skybuilder_ui.play.encounter_view import EncounterView
from skybuilder_ui.play.seat import Seat
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import AroundDice, CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems
from skybuilder_ui.widgets.dialog import ask_name
from skybuilder_ui.widgets.layout import boxed, column
from skybuilder_ui.widgets.page import Vacancy, page_head, scrolled_page
from skybuilder_ui.widgets.text import Label

_ORDER = (Stage.RUNNING, Stage.PREPARED, Stage.OVER)
_NONE_YET = "No encounters yet", "Prepare one ahead of the evening, or start one on the spot."


class EncountersPage(CampaignView):
    """It opens on the running encounter, if there is one."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self._one = EncounterView(desk, lambda: self.reveal(""))
        self._one.encounter_id = running.id if (running := desk.campaign.board.running) else ""
        prepare = self.only_if(Button("Prepare one", self._prepare), lambda _: desk.viewer.is_gm)
        self._now = Button("Start one now", self._start_now, "primary")
        sections = [self._section(stage) for stage in _ORDER]
        vacant = self.showing(Vacancy("swords"), lambda c: None if c.board.encounters else _NONE_YET)
        self._stack = QStackedWidget()
        self._stack.addWidget(
            scrolled_page(page_head("Encounters", None, prepare, self._now), *sections, vacant)
        )
        self._stack.addWidget(self._one)
        self.setLayout(column(self._stack))

    def commands(self) -> MenuItems:
        if self._stack.currentWidget() is self._one:
            return self._one.commands()
        return [
            MenuItem("Prepare one", self._prepare, self.desk.viewer.is_gm),
            MenuItem("Start one now", self._start_now),
        ]

    def around_dice(self) -> AroundDice | None:
        return self._one.around_dice() if self._stack.currentWidget() is self._one else None

    def seats(self) -> list[Seat]:
        return self._one.seats() if self._stack.currentWidget() is self._one else []

    def reveal(self, where: str) -> None:
        self._one.encounter_id = where
        self.refresh()
        self.turned.emit()

    def refresh(self) -> None:
        if any(encounter.id == self._one.encounter_id for encounter in self.desk.campaign.board.encounters):
            self._one.refresh()
            self._stack.setCurrentIndex(1)
        else:
            super().refresh()
            self._stack.setCurrentIndex(0)

    def _section(self, stage: Stage) -> QWidget:
        def listings(campaign: Any) -> list[ListedEncounter]:
            return [
                ListedEncounter.of(self.desk.view, e) for e in campaign.board.encounters if e.stage is stage
            ]

        def tile(listing: ListedEncounter) -> QWidget:
            return EncounterTile(self.desk, listing, lambda: self.reveal(listing.id))

        tiles = self.rows(listings, tile, columns=2, gap=10)
        section = boxed(column(Label(stage.title(), "caps"), tiles, gap=6))
        return self.only_if(section, lambda _: tiles.widgets)

    def _prepare(self) -> None:
        def create(name: str) -> None:
            self.desk.send(prepare_encounter.request(name), self._now, self.reveal)

        ask_name(self, "Prepare an encounter", create, confirm="Create")

    def _start_now(self) -> None:
        def started(encounter_id: str) -> None:
            self.reveal(encounter_id)
            self._one.pick_foes()

        self.desk.send(start_new_encounter.request(), self._now, started)
