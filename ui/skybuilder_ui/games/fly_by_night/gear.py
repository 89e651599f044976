"""What a character carries, beside the ship's hold."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.games.fly_by_night.content import Item, figures
from skybuilder.games.fly_by_night.effects import Rule
from skybuilder.games.fly_by_night.inventory import (
    acquired,
    fetch,
    find_in_pockets,
    find_in_supplies,
    ship_of,
    stow,
    take_out,
)
from skybuilder.games.fly_by_night.model import CrewDraft, Skyfarer
from skybuilder.words import count, dotted
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.entry_form import overwrite, write_entry
from skybuilder_ui.games.fly_by_night.pickers import DialogPicker, pick_dialog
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
    return Tile(item.id, item.name, detail, badge=dotted(figures(item), item.origin.badge))


def item_actions(
    desk: CrewDesk, item: Item, among: Callable[[CrewDraft], list[Item]], near: QWidget
) -> list[MenuItem | None]:
    def rewrite(new: Item) -> None:
        desk.act(f"Edit {new.name}", lambda draft: overwrite(among(draft), new), near, enforce=False)

    def discard() -> None:
        desk.act(f"Discard {item.name}", lambda draft: take_out(among(draft), item.id), near, enforce=False)

    return [MenuItem("Edit…", lambda: write_entry(desk, near, item, rewrite)), MenuItem("Discard", discard)]


class Possessions(RecordView[Skyfarer]):
    def __init__(self, desk: CrewDesk) -> None:
        super().__init__(desk)
        board = SlotBoard(lambda key, zone: desk.allows(self._move(key, zone)), self._drop, self._actions)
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

        add = Button("Add an item…", self._add, "small")
        self.setLayout(column(self.bind(Card("Possessions", carried, aboard, corner=(add,)), show)))

    def _item(self, key: str) -> Item:
        ship = self.desk.campaign.world.launched
        return next(item for item in (*self.subject.items, *(ship.cargo if ship else ())) if item.id == key)

    def _move(self, key: str, zone: str) -> Callable[[CrewDraft], None]:
        return lambda draft: (stow if zone == _HOLD else fetch)(draft, draft.character(self.record_id), key)

    def _drop(self, key: str, zone: str, near: QWidget) -> None:
        name = self._item(key).name
        self.desk.act(f"Stow {name}" if zone == _HOLD else f"Fetch {name}", self._move(key, zone), near)

    def _actions(self, key: str, near: QWidget) -> MenuItems:
        item = self._item(key)
        if item in self.subject.items:
            return item_actions(self.desk, item, lambda draft: draft.character(self.record_id).items, near)
        return item_actions(self.desk, item, lambda draft: ship_of(draft).cargo, near)

    def _add(self) -> None:
        ways: dict[Callable[[CrewDraft, Skyfarer, Item], None], str] = {
            lambda _, who, item: who.items.append(acquired(item)): "Found or given"
        }
        if self.desk.campaign.world.launched:
            ways[find_in_supplies] = "Spend 1 supply"
        if pockets := self.subject.procedure(Rule.COIN_FOR_ITEM):
            ways[find_in_pockets] = f"From your pockets, for {pockets.amount} coin"
        way = Segments(ways, next(iter(ways)), "How it comes")
        pick_dialog(
            self.desk,
            "Add an item",
            "A supply can turn out to be anything that you might have bought in port.",
            DialogPicker(self.desk, Item),
            lambda draft, item: way.value(draft, draft.character(self.record_id), item),
            "Gain {}",
            way,
        )
