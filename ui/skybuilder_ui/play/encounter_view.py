"""One encounter: a strip of faces over its map or its cards, and once it runs, whoever acts."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QStackedWidget

from skybuilder.app.actions import encounters as actions
from skybuilder.app.actions.foes import duplicate_encounter
from skybuilder.engine.action import Request
from skybuilder.model.board import Encounter, Stage
from skybuilder.model.campaign import Npc
from skybuilder.play import encounters, offers
from skybuilder.play.deeds import deeds
from skybuilder.play.lineup import Entrant, lineup
from skybuilder.play.rules import play_rules
from skybuilder_ui.loot.encounter_loot import EncounterLoot
from skybuilder_ui.play.clocks import Clocks
from skybuilder_ui.play.decisions import decide_then
from skybuilder_ui.play.deed_buttons import deed_items
from skybuilder_ui.play.encounter_asides import Asides
from skybuilder_ui.play.encounter_cards import EncounterCards
from skybuilder_ui.play.encounter_forecast import EncounterForecast
from skybuilder_ui.play.encounter_pages import EncounterPages
from skybuilder_ui.play.encounter_rail import NEXT_KEY, PREVIOUS_KEY, EncounterRail
from skybuilder_ui.play.foe_menu import foe_items
from skybuilder_ui.play.seat import Seat
from skybuilder_ui.play.seat_drawer import SeatDrawer
from skybuilder_ui.play.turn_strip import TurnStrip
from skybuilder_ui.text_size import px
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.show_to_players import show_item
from skybuilder_ui.views.view import AroundDice, CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, Segments, menu_button
from skybuilder_ui.widgets.dialog import ask_name
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.rows import chain_tabs
from skybuilder_ui.widgets.text import set_role
from skybuilder_ui.widgets.tight_bar import TightBar

if TYPE_CHECKING:
    from skybuilder_ui.maps.view import MapView

_NARROWEST_HEAD, _ROOMY_HEAD = 620, 900
_STAGE_STEPS = {Stage.PREPARED: "Start", Stage.RUNNING: "End encounter", Stage.OVER: "Resume"}


class EncounterView(CampaignView):
    def __init__(self, desk: AnyDesk, back: Callable[[], object]) -> None:
        super().__init__(desk)
        self.encounter_id = ""
        self._turns = play_rules(desk.campaign.game).turns
        self._entrants: list[Entrant] = []
        self._clocks = Clocks(desk, lambda: self.encounter_id, small=True)  # For its dialog and commands.
        self._clocks.setParent(self)
        self._clocks.hide()
        self._pages = EncounterPages(desk, lambda: self.encounter, self._has_room_for_plan)
        self._pages.opened.connect(self._make_room_for_plan)
        self._loot = EncounterLoot(desk, lambda: self.encounter)
        self._forecast = EncounterForecast(desk, lambda: self.encounter)
        head = self._head(back)
        self._strip = TurnStrip(desk, self.pick, self.inspect)
        self._cards = EncounterCards(desk, self.pick, self.inspect, self._seat_menu)
        self._middle = QStackedWidget()
        self._middle.addWidget(self._cards)
        self._drawer = SeatDrawer(desk, self._middle, self._seat_menu)
        self.setLayout(column(head, self._strip, (row((self._middle, 1), self._pages, gap=0), 1), gap=0))
        self._keys = [QShortcut(QKeySequence(keys), self) for keys in (NEXT_KEY, PREVIOUS_KEY)]
        for key in self._keys:
            key.setAutoRepeat(False)
        self._keys[0].activated.connect(lambda: self._rail.next_turn())
        self._keys[1].activated.connect(lambda: self._rail.previous_turn())
        desk.roll_moved.connect(self._follow_the_roll)

    def _head(self, back: Callable[[], object]) -> QFrame:
        self._stage = Button("", self._turn_stage, "small")
        self._add = Button("Add foes", self.pick_foes, "small", name="Add foes", icon="user-plus")
        self._middle_choice = Segments({"map": "Map", "cards": "Cards"}, "map", "Map or cards")
        self._middle_choice.picked.connect(lambda _: self.refresh())
        self.only_if(self._middle_choice, lambda campaign: campaign.map_of(self.encounter_id))
        add_map = Button("Add a map…", self._add_map, "small", name="Add a map…", icon="map")
        self.only_if(add_map, lambda _: self._lacks_map)
        add_clock = Button("Add a clock", self._clocks.add, "small", name="Add a clock", icon="chart-pie")
        self.bind(self._stage, self._show_stage)
        line = row(
            Button("", back, "quiet", name="All encounters", icon="chevron-left"),
            (self.label(lambda _: self.encounter.title, "heading"), 1),
            *self._pages.buttons,
            *self._loot.buttons,
            self._middle_choice,
            add_map,
            add_clock,
            self._add,
            self._stage,
            menu_button("•••", self._menu, "quiet", "More"),
            gap=6,
            margin=(8, 4),
        )
        bar = TightBar(line, (add_map, add_clock, self._add), _ROOMY_HEAD)
        bar.setMinimumWidth(_NARROWEST_HEAD)  # Or its hint would widen the window on every other page too.
        return bar

    @property
    def encounter(self) -> Encounter:
        return self.desk.campaign.board.encounter(self.encounter_id)

    @property
    def _is_running(self) -> bool:
        return self.encounter.stage is Stage.RUNNING

    @property
    def _lacks_map(self) -> bool:
        """Whether to offer one, which is the GM's to choose."""
        return self.desk.viewer.is_gm and not self.desk.campaign.map_of(self.encounter_id)

    def pick_foes(self) -> None:
        from skybuilder_ui.play.add_foes import pick_foes

        pick_foes(self.desk, self.encounter_id)

    def _add_map(self) -> None:
        from skybuilder_ui.maps.choosing import choose_map

        self._middle_choice.set_value("map")
        choose_map(self.desk, self.encounter_id, lambda: self._map.editor.start_painting())

    @cached_property
    def _rail(self) -> EncounterRail:
        return EncounterRail(self.desk, self._seat_menu)

    @cached_property
    def _map(self) -> "MapView":
        from skybuilder_ui.maps.view import MapView

        view = MapView(self.desk)
        view.token_clicked.connect(self.pick)
        view.tool_changed.connect(self._place_the_plan)
        view.pointer.extra_items = self._token_menu
        view.put_in_corner(view.embed(Asides(self.desk, lambda: self.encounter_id, over_map=True)))
        self._middle.addWidget(view)
        chain_tabs(self._middle, [view])
        return view

    def _has_room_for_plan(self) -> bool:
        """In a small window it gives way to a map tool's choices."""
        is_editing = self._middle.currentWidget() is not self._cards and self._map.editor.is_wanted
        return not is_editing or self.width() >= px(_ROOMY_HEAD)

    def _place_the_plan(self) -> None:
        self._middle.updateGeometry()  # Or the width that it needed before would widen the window.
        self._pages.refresh()

    def _make_room_for_plan(self) -> None:
        if not self._has_room_for_plan():
            self._map.use(self._map.pointer)

    def around_dice(self) -> AroundDice | None:
        return self._rail.parts if self._is_running else self._forecast.around_dice()

    def refresh(self) -> None:
        desk, encounter = self.desk, self.encounter
        super().refresh()
        self._loot.refresh()
        self._entrants = entrants = lineup(desk.table, desk.viewer, encounter.id)
        self._strip.show_lineup(encounter, entrants)
        if desk.campaign.map_of(encounter.id) and self._middle_choice.value == "map":
            self._map.show_encounter(encounter.id)
            self._middle.setCurrentWidget(self._map)
        else:
            self._cards.show_lineup(encounter, entrants)
            self._middle.setCurrentWidget(self._cards)
        self._pages.refresh()
        self._drawer.show_lineup(encounter, entrants)
        if self._is_running:
            self._rail.show_lineup(encounter, entrants)
        for key in self._keys:
            key.setEnabled(bool(self._turns and self._is_running))
        self._show_targets()

    def _follow_the_roll(self) -> None:
        """One that asks for a space brings the map back."""
        rolling = self.desk.rolling
        if rolling and rolling.space_asked and self._middle_choice.value != "map" and self.isVisible():
            self._middle_choice.set_value("map")
            self.refresh()
        self._show_targets()

    def _show_targets(self) -> None:
        targets = self.desk.rolling.targets if self.desk.rolling else []
        self._strip.show_targets(targets)
        self._cards.show_targets(targets)

    def pick(self, record_id: str) -> None:
        """A click on someone targets them, or gives them the spotlight. Failing both, their card opens."""
        desk, encounter = self.desk, self.encounter
        if not self._is_running:
            self.inspect(record_id)
        elif self._is_for_aiming(record_id) and desk.target(record_id):
            self._drawer.close_seat()
        elif not self._turns and record_id != encounter.spotlight:
            self._drawer.close_seat()
            desk.send(encounters.spotlight.request(record_id), self._strip)
        else:
            self.inspect(record_id)

    def _is_for_aiming(self, record_id: str) -> bool:
        """Without turns, a click on one of the party turns to them, unless a planned roll asks for them."""
        rolling = self.desk.rolling
        is_foe = isinstance(self.desk.find(record_id), Npc)
        return bool(self._turns or is_foe or (rolling and rolling.takes(record_id)))

    def inspect(self, record_id: str) -> None:
        """Opens their whole card over the map or the cards, or closes it if it is open."""
        self._drawer.turn_to(record_id)
        self._drawer.show_lineup(self.encounter, self._entrants)

    def seats(self) -> list[Seat]:
        """For Ctrl+K, even while the map is in their place."""
        self._cards.show_lineup(self.encounter, self._entrants)
        return self._cards.seats

    def commands(self) -> MenuItems:
        """The core lists the turns itself, except where the order is to be found first."""
        desk, encounter = self.desk, self.encounter
        yield MenuItem("Add foes", self.pick_foes)
        yield MenuItem("Add a map…", self._add_map, self._lacks_map)
        yield MenuItem("Duplicate encounter", self._duplicate, desk.viewer.is_gm)
        yield MenuItem(_STAGE_STEPS[encounter.stage], self._turn_stage)
        if self._is_running:
            if self._turns and offers.order_due(desk.table):
                yield MenuItem("Next turn" if encounter.order else "Set turn order", self._rail.next_turn)
            yield from deed_items(desk, deeds(desk.table, desk.viewer, encounter.in_focus), self._strip)
            yield from self._rail.acting.counting()
        yield from self._clocks.commands()
        yield from self._pages.commands()
        yield from self._forecast.commands()
        yield from self._loot.commands()
        if self._middle.currentWidget() is not self._cards:
            yield from self._map.commands()

    def _sending(self, text: str, request: Request[None]) -> MenuItem:
        return MenuItem(text, lambda: self.desk.send(request, self._stage))

    def _token_menu(self, record_id: str) -> MenuItems:
        desk, is_foe = self.desk, isinstance(self.desk.find(record_id), Npc)
        if self._is_running and not self._turns:
            yield self._sending("Give the spotlight", encounters.spotlight.request(record_id))
        if record_id != self._drawer.record_id:
            yield MenuItem("Show their whole card", partial(self.inspect, record_id))
        if desk.viewer.is_gm or not is_foe:
            yield MenuItem("Open the sheet", partial(desk.page_wanted.emit, record_id, ""))
        yield from show_item(desk, record_id)

    def _seat_menu(self, record_id: str) -> MenuItems:
        desk, encounter, item = self.desk, self.encounter, self._sending
        yield from self._token_menu(record_id)
        leaves = encounters.set_out.request(encounter.id, record_id, record_id not in encounter.out)
        yield item(leaves.title(desk.campaign), leaves)
        if self._is_running and record_id in encounter.order:
            yield item("Act earlier", encounters.shift.request(record_id, -1))
            yield item("Act later", encounters.shift.request(record_id, 1))
        if isinstance(foe := desk.find(record_id), Npc):
            yield from foe_items(desk, encounter, foe, self._stage)

    def _menu(self) -> MenuItems:
        desk, encounter = self.desk, self.encounter

        def rename(name: str) -> None:
            desk.send(actions.rename_encounter.request(encounter.id, name), self._stage)

        def delete() -> None:
            request = partial(actions.delete_encounter.request, encounter.id)
            if encounter.stage is Stage.RUNNING:
                decide_then(desk, request, self._stage)
            else:
                desk.send(request({}), self._stage)

        yield MenuItem(
            "Rename…", lambda: ask_name(self, "Rename encounter", rename, encounter.name, "Rename")
        )
        if self._turns and encounter.stage is Stage.RUNNING:
            yield MenuItem("Find the turn order again", lambda: desk.roll(encounters.order_roll()))
        yield from self._loot.commands()
        yield from self._forecast.commands()
        yield MenuItem("Duplicate", self._duplicate, desk.viewer.is_gm)
        yield MenuItem("Delete", delete)

    def _duplicate(self) -> None:
        show = partial(self.desk.page_wanted.emit, "encounters")
        self.desk.send(duplicate_encounter.request(self.encounter_id), self._stage, show)

    def _show_stage(self, _: object) -> None:
        stage, has_foes = self.encounter.stage, bool(self.desk.campaign.foes(self.encounter_id))
        self._stage.setText(_STAGE_STEPS[stage])
        self._stage.show_icon("flag" if stage is Stage.RUNNING else "play")
        set_role(self._stage, "primary" if stage is Stage.PREPARED and has_foes else "small")
        set_role(self._add, "small" if has_foes else "primary")

    def _turn_stage(self) -> None:
        if self._is_running:
            decide_then(self.desk, actions.end_encounter.request, self._stage, lambda _: self._loot.offer())
            return

        def order(_: None) -> None:
            if self._turns and not self.encounter.order:
                self._rail.next_turn()

        self.desk.send(actions.start_encounter.request(self.encounter_id), self._stage, order)
