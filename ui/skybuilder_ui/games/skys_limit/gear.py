"""The equipment editor: two hands, worn armour and what is carried."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import dotted
from skybuilder.games.skys_limit import arms, inventory, wording
from skybuilder.games.skys_limit.actions.gear import move_gear
from skybuilder.games.skys_limit.actions.trade import set_credits
from skybuilder.games.skys_limit.content import Ride, Weapon
from skybuilder.games.skys_limit.model import Being, Place, Possession, Traveller
from skybuilder.model.base import Origin
from skybuilder_ui.games.skys_limit import launch
from skybuilder_ui.games.skys_limit.desk import B, VoyageDesk
from skybuilder_ui.views.loadouts import save_button, saved_loadouts
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, MenuItem
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.fields import Stepper
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.origins import OriginMark
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.slots import SlotBoard
from skybuilder_ui.widgets.text import Label
from skybuilder_ui.widgets.tiles import Tile

_CARRIED_COLUMNS = 4


def credits_stepper(view: RecordView[B, VoyageDesk], name: str) -> Stepper:
    return view.sends_number(
        Stepper(name, 0, 9_999_999, step=10),
        lambda who: who.credits,
        lambda credits: set_credits.request(view.record_id, credits),
    )


class GearBoard(RecordView[Being, VoyageDesk]):
    def __init__(self, desk: VoyageDesk, *, live: bool = True) -> None:
        super().__init__(desk)
        self._live = live  # The wizard has no dice tray.
        board = SlotBoard(self._fits, self._move, self._menu)
        self._zones = {
            Place.HANDS: board.zone(Place.HANDS, "Hands", inventory.HANDS),
            Place.WORN: board.zone(Place.WORN, "Worn", 1),
            Place.CARRIED: board.zone(Place.CARRIED, "Carried", _CARRIED_COLUMNS),
        }
        self._captions = {place: Label(zone.title, "small") for place, zone in self._zones.items()}
        hands, worn, carried = (
            column(self._captions[p], zone, None, gap=3) for p, zone in self._zones.items()
        )
        self._body = boxed(row((hands, 3), (worn, 1), gap=5))
        add = Button("Add gear…", lambda: launch.add_gear(desk, self.record_id), "small", icon="plus")
        tip = Label("Drag to move, or click for more", "small")
        money = (self._purse(),) if live else ()
        card = Card(
            "Equipment", self._body, carried, *money, corner=(tip, save_button(self), add), icon="backpack"
        )
        self.setLayout(column(self.bind(card, self._show), saved_loadouts(self), gap=10))

    def _purse(self) -> QWidget:
        buy = Button("Buy…", lambda: launch.buy_gear(self.desk, self.record_id), "small", icon="coins")
        pay = Button("Pay and expenses…", lambda: launch.pay(self.desk, self.record_id), "small")
        self.only_if(pay, lambda who: isinstance(who, Traveller))
        return boxed(
            row(
                Label("Credits", "small"),
                OriginMark(Origin.STARTER),
                credits_stepper(self, "Credits"),
                buy,
                pay,
                None,
            )
        )

    def _show(self, who: Being) -> None:
        # A creature that has nothing but its claws needs no slots for hands and armour.
        beast = bool(who.gear) and all(inventory.natural(p) and p.place is Place.CARRIED for p in who.gear)
        self._captions[Place.CARRIED].setText("Natural weapons" if beast else "Carried")
        set_shown(self._body, not beast)

        def tile(p: Possession) -> Tile:
            state, off = wording.state_of(p), inventory.spoiled(p)
            hands = max(1, min(inventory.hands_for(p.item), inventory.HANDS))
            parts = arms.figures_for(who, self.desk.content, p.item), "" if off else state
            return Tile(
                p.id,
                wording.stack_name(p),
                dotted(*(reversed(parts) if isinstance(p.item, Ride) else parts)) or p.item.text,
                hands if p.place is Place.HANDS else 2 if beast else 1,
                origin=p.item.origin,
                icon="sword"
                if isinstance(p.item, Weapon)
                else "route"
                if isinstance(p.item, Ride)
                else "shield"
                if p.place is Place.WORN
                else "package",
                flag=state if off else "",
                help=p.item.text,
            )

        hands, worn, carried = (list(map(tile, inventory.at(who, place))) for place in Place)
        self._zones[Place.HANDS].show_tiles(hands, inventory.HANDS - inventory.hands_used(who), "Free hand")
        self._zones[Place.WORN].show_tiles(worn, 1 - len(worn), "No armour")
        free = -len(carried) % _CARRIED_COLUMNS if carried else _CARRIED_COLUMNS
        self._zones[Place.CARRIED].show_tiles(carried, 0 if beast else free)

    def _fits(self, key: str, zone: str) -> bool:
        return self.desk.can(move_gear.request(self.record_id, key, Place(zone)))

    def _move(self, key: str, zone: str, near: QWidget) -> None:
        self.desk.send(move_gear.request(self.record_id, key, Place(zone)), near)

    def _menu(self, key: str, near: QWidget) -> Iterator[MenuItem]:
        from skybuilder_ui.games.skys_limit.gear_menu import gear_menu

        return gear_menu(self, key, near, live=self._live)
