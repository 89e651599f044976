"""Adding gear, and counting ammo."""

from PySide6.QtWidgets import QWidget

from skybuilder.draft import AnyDraft
from skybuilder.games.fragile_sky import inventory
from skybuilder.games.fragile_sky.content import (
    STANDARD_AMMO,
    Ammo,
    Armor,
    Gear,
    Grenade,
    Item,
    Weapon,
    all_gear,
)
from skybuilder.games.fragile_sky.model import AMMO_PER_SLOT, AMMO_PLACES, MOST_UNITS, Place, Survivor
from skybuilder.games.fragile_sky.totals import pockets
from skybuilder.words import listed
from skybuilder_ui.games.fragile_sky.entries import Options
from skybuilder_ui.games.fragile_sky.entry_form import write_entry
from skybuilder_ui.views.changes import ChangeDialog
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import MenuItem, show_menu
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


class _AddGear(ChangeDialog):
    def __init__(self, view: RecordView[Survivor]) -> None:
        super().__init__(
            view.desk,
            "Add gear",
            self._add,
            "Tick all that was found. It goes into the pack.",
            confirm="Add",
            step=self._name,
            width=1100,
            aside=True,
        )
        self._record_id = view.record_id
        self._written: dict[str, Gear] = {}
        self._options = Options()
        self._shelves = Shelves("Gear", _SHELVES.values(), self._on_offer, self._write)
        self.add(self._shelves)
        self.watch(self._shelves)

    @property
    def _gear(self) -> dict[str, Gear]:
        return self._written | {gear.id: gear for gear in all_gear(self.desk.content)}

    def _name(self) -> str:
        names = (
            _ammo_option(key).title if key in _AMMO else self._gear[key].name for key in self._shelves.value
        )
        return f"Add {listed(names)}"

    def _add(self, draft: AnyDraft) -> None:
        survivor = draft.character(self._record_id)
        for key in self._shelves.value:
            if key in _AMMO:
                ammo, units = _AMMO[key]
                inventory.add_ammo(survivor, ammo, Place.PACK, units)
            else:
                inventory.add_gear(survivor, self._gear[key])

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


def add_gear(view: RecordView[Survivor]) -> None:
    _AddGear(view).open()


def count_ammo(view: RecordView[Survivor]) -> None:
    survivor = view.subject
    places = [p for p in AMMO_PLACES if p is not Place.POCKETS or pockets(survivor) or survivor.units(p)]
    counts = {
        (ammo, place): Stepper(f"{ammo.label} in {place}", 0, MOST_UNITS, survivor.units(place, ammo))
        for ammo in Ammo
        for place in places
    }

    def action(draft: AnyDraft) -> None:
        for (ammo, place), stepper in counts.items():
            inventory.set_ammo(draft.character(survivor.id), ammo, place, stepper.value)

    cells: list[QWidget] = [Label(), *(Label(place.label, "caps") for place in places)]
    for ammo in Ammo:
        cells += [Label(ammo.label, "strong"), *(counts[ammo, place] for place in places)]
    blurb = "The loadout holds 5 units. Elsewhere, 2 units fill a slot. A spent cell stays, to be recharged."
    dialog = ChangeDialog(
        view.desk, "Ammo and power cells", action, blurb, step=lambda: "Count ammo", width=940, aside=True
    )
    dialog.add(grid(cells, len(places) + 1, gap=14))
    dialog.watch(*counts.values())
    dialog.open()
