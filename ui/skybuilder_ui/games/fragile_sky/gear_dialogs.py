"""Adding gear and counting ammo, and adding to an NPC's stat block."""

from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder.games.fragile_sky.actions import foes
from skybuilder.games.fragile_sky.actions import gear as actions
from skybuilder.games.fragile_sky.content import (
    STANDARD_AMMO,
    Action,
    Ammo,
    Armor,
    Gear,
    Grenade,
    Item,
    Weapon,
    all_gear,
)
from skybuilder.games.fragile_sky.model import AMMO_PER_SLOT, AMMO_PLACES, MOST_UNITS, Place, Rounds
from skybuilder.games.fragile_sky.totals import pockets
from skybuilder_ui.games.fragile_sky.desk import SkyDesk
from skybuilder_ui.games.fragile_sky.entries import Options, option
from skybuilder_ui.games.fragile_sky.entry_form import write_entry
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.editing import Following
from skybuilder_ui.widgets.buttons import MenuItem, show_menu
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.fields import Stepper
from skybuilder_ui.widgets.layout import grid
from skybuilder_ui.widgets.option_card import Option
from skybuilder_ui.widgets.shelves import Shelves
from skybuilder_ui.widgets.text import Label

_SHELVES = {
    "gun": "Guns",
    "weapon": "Melee weapons",
    "grenade": "Grenades",
    "armor": "Armor",
    "item": "Medical and utility",
    "ammo": "Ammo",
}


_AMMO = {
    f"ammo:{ammo}": (ammo, units)
    for ammo, units in (*((ammo, AMMO_PER_SLOT) for ammo in STANDARD_AMMO), (Ammo.CELL, 1))
}


def _ammo_option(key: str) -> Option:
    ammo, units = _AMMO[key]
    text = "Stays when spent, and can be recharged." if ammo is Ammo.CELL else "One pack slot's worth."
    return Option(key, f"{ammo.label} ×{units}", text, group=_SHELVES["ammo"])


def shelf(gear: Gear) -> str:
    return _SHELVES["gun" if isinstance(gear, Weapon) and gear.ammo else gear.kind]


class _AddGear(ActionDialog[SkyDesk]):
    def __init__(self, desk: SkyDesk, record_id: str) -> None:
        super().__init__(
            desk,
            "Add gear",
            self._add,
            "Tick all that was found. It goes into the pack.",
            confirm="Add",
            width=1100,
            aside=True,
        )
        self._record_id = record_id
        self._written: dict[str, Gear] = {}
        self._options = Options()
        self._shelves = Shelves("Gear", _SHELVES.values(), self._on_offer, self._write)
        self.add(self._shelves)
        self.watch(self._shelves)

    @property
    def _gear(self) -> dict[str, Gear]:
        return self._written | {gear.id: gear for gear in all_gear(self.desk.content)}

    def _add(self) -> Request[None]:
        keys, gear = self._shelves.value, self._gear
        ammo = dict(_AMMO[key] for key in keys if key in _AMMO)
        return actions.take_gear.request(self._record_id, [gear[key] for key in keys if key in gear], ammo)

    def _on_offer(self) -> list[Option]:
        return [*self._options.of(self._gear.values(), shelf), *map(_ammo_option, _AMMO)]

    def _write(self, name: str) -> None:
        def keep(gear: Gear) -> None:
            self._written = {gear.id: gear, **self._written}
            self._shelves.take(gear.id)

        def item(blank: Gear) -> MenuItem:
            return MenuItem(blank.kind.title(), lambda: write_entry(self.desk, self, blank, keep, new=True))

        blanks: list[Gear] = [
            Item(name=name),
            Weapon(name=name),
            Grenade(name=name, small=True),
            Armor(name=name),
        ]
        show_menu(self._shelves.picker.own, map(item, blanks))


def add_gear(desk: SkyDesk, record_id: str) -> None:
    _AddGear(desk, record_id).open()


def count_ammo(desk: SkyDesk, record_id: str) -> None:
    survivor = desk.campaign.character(record_id)
    places = [p for p in AMMO_PLACES if p is not Place.POCKETS or pockets(survivor) or survivor.units(p)]
    counts = {
        (ammo, place): Stepper(f"{ammo.label} in {place}", 0, MOST_UNITS, survivor.units(place, ammo))
        for ammo in Ammo
        for place in places
    }

    def held(ammo: Ammo, place: Place) -> int:
        return desk.campaign.character(record_id).units(place, ammo)

    for key, stepper in counts.items():
        Following(desk, stepper, partial(held, *key))

    def request() -> Request[None]:
        unlisted = [each for each in desk.campaign.character(record_id).rounds if each.place not in places]
        stacks = [
            Rounds(ammo=a, place=p, units=count.value) for (a, p), count in counts.items() if count.value
        ]
        return actions.count_ammo.request(record_id, [*stacks, *unlisted])

    cells: list[QWidget] = [Label(), *(Label(place.label, "caps", wrap=True) for place in places)]
    for ammo in Ammo:
        cells += [Label(ammo.label, "strong"), *(counts[ammo, place] for place in places)]
    blurb = "The loadout holds 5 units. Elsewhere, 2 units fill a slot. A spent cell stays, to be recharged."
    dialog = ActionDialog(desk, "Ammo and power cells", request, blurb, width=940, aside=True)
    dialog.add(grid(cells, len(places) + 1, gap=14))
    dialog.watch(*counts.values())
    dialog.open()


def equip_foe(desk: SkyDesk, foe_id: str) -> None:
    gear = {each.id: each for each in all_gear(desk.content)}

    def options() -> list[Option]:
        return [option(each, shelf(each)) for each in gear.values()]

    def keep(written: Gear) -> None:
        gear[written.id] = written
        shelves.take(written.id)

    def write(name: str) -> None:
        write_entry(desk, dialog, Weapon(name=name), keep, new=True)

    def add() -> None:
        desk.send(foes.equip_foe.request(foe_id, [gear[key] for key in shelves.value]), desk.screen)

    blurb = "A gun comes with 3 ammo. What protects an NPC is its Armor number."
    dialog = Dialog(desk.screen, "Add gear", blurb, confirm="Add", on_confirm=add, width=860)
    shelves = Shelves("Gear", map(shelf, gear.values()), options, write)
    dialog.add(shelves)
    dialog.open()


def write_action(desk: SkyDesk, foe_id: str, action: Action | None = None) -> None:
    """Edits that special action, or writes a new one."""

    def keep(written: Action) -> None:
        desk.send(foes.write_action.request(foe_id, written), desk.screen)

    write_entry(desk, desk.screen, action or Action(name=""), keep, new=action is None)
