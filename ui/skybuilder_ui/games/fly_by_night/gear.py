"""What a character carries, beside the ship's hold."""

from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import count, dotted
from skybuilder.engine.action import Request
from skybuilder.games.fly_by_night.actions.items import (
    discard_item,
    fetch,
    gain_item,
    stow,
    ways_to_gain,
)
from skybuilder.games.fly_by_night.actions.ship import add_part
from skybuilder.games.fly_by_night.content import Item, Part, figures
from skybuilder.games.fly_by_night.model import Skyfarer
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.launch import edit_held, sale_roll
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, Segments
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.layout import boxed, column
from skybuilder_ui.widgets.slots import SlotBoard
from skybuilder_ui.widgets.text import Label
from skybuilder_ui.widgets.tiles import Tile

_CARRIED, _HOLD = "carried", "hold"


def item_tile(item: Item, in_hold: bool) -> Tile:
    detail = dotted(f"{item.units} cargo" if in_hold else "", item.text)
    return Tile(item.id, item.name, detail, badge=figures(item), origin=item.origin, icon="package")


def item_actions(desk: CrewDesk, item: Item, holder_id: str, near: QWidget) -> list[MenuItem | None]:
    ship = desk.campaign.world.launched
    sell = MenuItem("Sell…", lambda: desk.roll(sale_roll(item.id)))
    return [
        *([sell] if ship and ship.id == holder_id else []),
        MenuItem("Edit…", lambda: edit_held(desk, near, holder_id, item)),
        MenuItem("Discard", lambda: desk.send(discard_item.request(holder_id, item.id), near)),
    ]


class Possessions(RecordView[Skyfarer, CrewDesk]):
    def __init__(self, desk: CrewDesk) -> None:
        super().__init__(desk)
        board = SlotBoard(lambda key, zone: desk.can(self._move(key, zone)), self._drop, self._actions)
        carried, hold = board.zone(_CARRIED, "Possessions", 3), board.zone(_HOLD, "Ship's hold", 3)
        title = Label(role="caps")
        aboard = boxed(column(title, hold, gap=6, margin=(0, 4)))

        def show(who: Skyfarer) -> None:
            carried.show_tiles(
                [item_tile(item, False) for item in who.items], int(not who.items), "Empty pockets"
            )
            ship = desk.campaign.world.launched
            aboard.setVisible(ship is not None)
            if ship:
                supplies = count(ship.supplies, "supply", "supplies")
                title.setText(f"Ship's hold {ship.load} of {ship.cargo_space} · {supplies}")
                hold.show_tiles([item_tile(item, True) for item in ship.cargo], 1, "Drop here to stow")

        add = Button("Add an item…", lambda: item_dialog(desk, self.record_id), "small", icon="plus")
        self.setLayout(
            column(self.bind(Card("Possessions", carried, aboard, corner=(add,), icon="luggage"), show))
        )

    def _item(self, key: str) -> Item:
        ship = self.desk.campaign.world.launched
        return next(item for item in (*self.subject.items, *(ship.cargo if ship else ())) if item.id == key)

    @property
    def _ship_id(self) -> str:
        ship = self.desk.campaign.world.launched
        return ship.id if ship else ""

    def _move(self, key: str, zone: str) -> Request[None]:
        if zone == _HOLD:
            return stow.request(self.record_id, key)
        return fetch.request(self._ship_id, key, self.record_id)

    def _drop(self, key: str, zone: str, near: QWidget) -> None:
        self.desk.send(self._move(key, zone), near)

    def _actions(self, key: str, near: QWidget) -> MenuItems:
        item = self._item(key)
        return item_actions(
            self.desk, item, self.record_id if item in self.subject.items else self._ship_id, near
        )


def item_dialog(desk: CrewDesk, who_id: str) -> None:
    from skybuilder_ui.games.fly_by_night.pickers import DialogPicker, pick_dialog

    ways = ways_to_gain(desk.campaign, desk.campaign.character(who_id))
    way = Segments(ways, next(iter(ways)), "How it comes")
    blurb = "A supply can turn out to be anything that you might have bought in port."
    pick_dialog(
        desk,
        "Add an item",
        blurb,
        DialogPicker(desk, Item),
        lambda item: way.value(who_id, item),
        way,
    )


def cargo_dialog(desk: CrewDesk, ship_id: str) -> None:
    from skybuilder_ui.games.fly_by_night.pickers import DialogPicker, pick_dialog

    blurb = "Choose freight or an item, or write your own with the room that it takes."
    picker = DialogPicker(desk, Item, desk.campaign.world.ship)
    pick_dialog(desk, "Load cargo", blurb, picker, partial(gain_item.request, ship_id))


def part_dialog(desk: CrewDesk, ship_id: str) -> None:
    from skybuilder_ui.games.fly_by_night.pickers import DialogPicker, pick_dialog

    blurb = "It goes into a free slot, or else into the hold, where it takes 1 cargo."
    pick_dialog(desk, "Add a part", blurb, DialogPicker(desk, Part), partial(add_part.request, ship_id))
