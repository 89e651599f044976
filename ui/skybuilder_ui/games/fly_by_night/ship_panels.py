"""The ship's stores, parts and hold, for its sheet and for copying one in from paper."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder.games.fly_by_night.actions.items import fetch
from skybuilder.games.fly_by_night.actions.ship import (
    discard_part,
    fit_part,
    hit_ship,
    set_damage,
    stow_part,
    use_supply,
)
from skybuilder.games.fly_by_night.content import Part, figures
from skybuilder.games.fly_by_night.model import HULL_CLOCK, PART_CLOCK, PART_SLOTS, Fitting, Ship
from skybuilder.games.fly_by_night.ship import HIT, HULL, damage_on
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.entry_form import edit_part
from skybuilder_ui.games.fly_by_night.gear import cargo_dialog, item_actions, item_tile, part_dialog
from skybuilder_ui.games.fly_by_night.tracks import store_counter
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.layout import boxed, column, grid, row
from skybuilder_ui.widgets.marks import Clock, Meter
from skybuilder_ui.widgets.slots import SlotBoard, SlotZone
from skybuilder_ui.widgets.text import hint
from skybuilder_ui.widgets.tiles import Tile

_SLOTS, _HOLD = "slots", "hold"
_SUPPLIES = "supplies"  # The key of their tile in the hold.


def _part_tile(each: Fitting) -> Tile:
    part = each.part
    maker = "" if each.broken else part.name.removesuffix(part.short_name).strip()
    return Tile(
        each.id,
        part.short_name,
        figures(part).partition(" (")[0] or part.text,
        badge=maker,
        origin=part.origin,
        icon="cog",
        flag=each.condition,
        help=part.text,
    )


class ShipPanels(RecordView[Ship, CrewDesk]):
    def __init__(self, desk: CrewDesk) -> None:
        super().__init__(desk)
        board = SlotBoard(self._fits, self._drop, self._actions)
        slots, hold = board.zone(_SLOTS, "Part slots", PART_SLOTS), board.zone(_HOLD, "Hold", 4)
        self.bind(
            slots,
            lambda s: slots.show_tiles(
                [*map(_part_tile, s.fitted)], PART_SLOTS - len(s.fitted), "Empty slot"
            ),
        )
        self.bind(hold, lambda ship: self._show_hold(hold, ship))
        clocks = self.rows(
            lambda s: [(f.id, f.part) for f in s.fitted],
            lambda f: self._damage(*f),
            columns=PART_SLOTS,
            gap=5,
        )
        parts = Card(
            "Parts",
            slots,
            clocks,
            corner=(Button("Add a part…", lambda: part_dialog(desk, self.record_id), "small", icon="plus"),),
            icon="cog",
        )
        cargo = Card(
            "Hold",
            hold,
            corner=(Button("Load cargo…", lambda: cargo_dialog(desk, self.record_id), "small", icon="plus"),),
            icon="boxes",
        )
        self.titled(parts, lambda s: f"Parts {len(s.fitted)} of {PART_SLOTS}")
        self.titled(cargo, lambda s: f"Hold {s.load} of {s.cargo_space}")
        self.setLayout(column(grid([self._hull(), *self._stores()], 3, gap=10), parts, cargo, gap=10))

    def _show_hold(self, hold: SlotZone, ship: Ship) -> None:
        tiles = [*(item_tile(item, True) for item in ship.cargo), *map(_part_tile, ship.spares)]
        if ship.supplies:
            tiles.insert(0, Tile(_SUPPLIES, "Supplies", f"{ship.supplies} cargo · food, water, fuel"))
        room = ship.cargo_space - ship.load
        hold.show_tiles(tiles, 1, f"Room for {room} more" if room > 0 else "Full")

    def _clock(self, key: str, name: str, total: int, size: int) -> tuple[Clock, Button]:
        clock = self.showing(
            Clock(f"{name} damage", total, size=size, tone="danger"), lambda s: damage_on(s, key)
        )
        clock.picked.connect(lambda n: self.desk.send(set_damage.request(self.record_id, key, n), clock))
        hit = Button(f"Hit +{HIT}", role="small", name=f"Hit {name}")
        hit.clicked.connect(lambda: self.desk.send(hit_ship.request(self.record_id, key), hit))
        return clock, hit

    def _hull(self) -> Card:
        clock, hit = self._clock(HULL, "Hull", HULL_CLOCK, 72)
        ticks = self.label(lambda ship: f"{ship.damage} of {HULL_CLOCK}", "strong")
        return Card("Hull damage", row(clock, hit, None, gap=14), corner=(ticks,), icon="shield-alert")

    def _damage(self, key: str, part: Part) -> QWidget:
        """What stands under a slot."""
        clock = row(*self._clock(key, part.short_name, PART_CLOCK, 36), None)
        return boxed(column(clock, hint(part.text), None, gap=2, margin=(3, 0)))

    def _stores(self) -> list[Card]:
        def load(ship: Ship) -> str:
            return f"1 cargo each. Hold: {ship.load} of {ship.cargo_space}."

        def meter(name: str, figures: Callable[[Ship], tuple[int, int]]) -> Meter:
            def show(ship: Ship) -> None:
                held, room = figures(ship)
                bar.set_value(held, room)
                bar.setAccessibleName(f"{name}: {held} of {room}")

            bar = Meter(name)
            return self.bind(bar, show)

        cargo = meter("Hold used", lambda ship: (ship.load, ship.cargo_space))
        coin = meter("Coin held", lambda ship: (ship.coin, ship.coin_space))
        room = self.label(lambda ship: f"She can carry {ship.coin_space}.", "small")
        return [
            Card(
                "Supplies",
                store_counter(self, "supplies"),
                cargo,
                self.label(load, "small", wrap=True),
                icon="package",
            ),
            Card("Coin", store_counter(self, "coin"), coin, room, icon="coins"),
        ]

    def _move(self, key: str, zone: str) -> Request[None]:
        return (fit_part if zone == _SLOTS else stow_part).request(self.record_id, key)

    def _fits(self, key: str, zone: str) -> bool:
        return self.desk.can(self._move(key, zone))

    def _drop(self, key: str, zone: str, near: QWidget) -> None:
        self.desk.send(self._move(key, zone), near)

    def _actions(self, key: str, near: QWidget) -> MenuItems:
        desk, ship = self.desk, self.subject

        def sends(text: str, request: Request[None]) -> MenuItem:
            return MenuItem(text, lambda: desk.send(request, near))

        if key == _SUPPLIES:
            return [sends("Use one", use_supply.request(ship.id))]
        if item := next((each for each in ship.cargo if each.id == key), None):
            crew = [] if ship.is_draft else desk.campaign.party()
            gifts = (sends(f"Give to {who.title}", fetch.request(ship.id, key, who.id)) for who in crew)
            return [*gifts, None, *item_actions(desk, item, ship.id, near)]
        return [
            MenuItem("Edit…", lambda: edit_part(desk, near, ship, key)),
            sends("Discard", discard_part.request(ship.id, key)),
        ]
