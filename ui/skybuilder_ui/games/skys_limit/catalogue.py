"""Choosing gear and conditions from what the packs offer."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.content import Content
from skybuilder.games.skys_limit import arms, inventory, scores, wording
from skybuilder.games.skys_limit.content import (
    Antidote,
    AnyItem,
    Armour,
    Condition,
    Food,
    Gear,
    Poison,
    Remedy,
    Weapon,
)
from skybuilder.games.skys_limit.model import Being, VoyageDraft
from skybuilder.words import count
from skybuilder_ui.games.skys_limit.entry_form import B, write_on_sheet
from skybuilder_ui.views.changes import ChangeDialog
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import MenuItem, show_menu
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.option_card import Option
from skybuilder_ui.widgets.picker import CardPicker
from skybuilder_ui.widgets.shelves import Shelves

_SHELVES: dict[type[AnyItem], str] = {
    Weapon: "Weapon",
    Armour: "Armour",
    Food: "Food",
    Remedy: "Recovery item",
    Poison: "Poison",
    Antidote: "Antidote",
    Gear: "Other gear",
}


def gear_options(who: Being, content: Content) -> list[Option]:
    """A weapon shows their number for its skill, and those that they handle best come first."""
    names, samples = wording.skill_names(who, content), {w.skill: w for w in content.all(Weapon)}
    skills = {key: arms.weapon_skill(who, content, weapon) for key, weapon in samples.items()}

    def option(item: AnyItem) -> Option:
        rolled = arms.rating(who, skills[item.skill]) if isinstance(item, Weapon) else ""
        return Option.of(item, wording.figures(item, names, rolled), _SHELVES[type(item)])

    weapons = sorted(content.all(Weapon), key=lambda weapon: -scores.roll_under(who, skills[weapon.skill]))
    others = (item for kind in _SHELVES if kind is not Weapon for item in content.all(kind))
    return list(map(option, (*weapons, *others)))


def write_gear(
    view: RecordView[B], near: QWidget, name: str, first: Callable[[], object] = lambda: None
) -> None:
    """Asks which kind, and opens its form."""

    def write(kind: type[AnyItem]) -> MenuItem:
        def run() -> None:
            first()
            write_on_sheet(view, kind(name=name), inventory.add)

        return MenuItem(_SHELVES[kind], run)

    show_menu(near, map(write, _SHELVES))


def add_gear(view: RecordView[Being]) -> None:
    def items() -> dict[str, AnyItem]:
        return {item.id: item for kind in _SHELVES for item in view.desk.content.all(kind)}

    def action(draft: VoyageDraft) -> None:
        for key in shelves.value:
            inventory.add(draft.character(view.record_id), items()[key])

    def own(typed: str) -> None:
        # What is ticked already is kept, and the form takes this dialog's place.
        write_gear(view, shelves.picker.own, typed, dialog.submit if shelves.chosen else dialog.reject)

    def options() -> list[Option]:
        return gear_options(view.subject, view.desk.content)

    def step() -> str:
        chosen = shelves.value
        return f"Add {items()[chosen[0]].name if len(chosen) == 1 else count(len(chosen), 'item')}"

    shelves = Shelves("Gear", _SHELVES.values(), options, own)
    dialog = ChangeDialog(view.desk, "Add gear", action, confirm="Add", step=step, width=1100, aside=True)
    dialog.add(shelves)
    dialog.watch(shelves)
    dialog.open()


def pick_condition(view: RecordView[Being]) -> None:
    def suffer(who: Being, condition: Condition) -> None:
        who.conditions.append(condition.clone())

    if not (offered := view.desk.content.all(Condition)):
        write_on_sheet(view, Condition(name=""), suffer)
        return

    def own(typed: str) -> None:
        dialog.reject()
        write_on_sheet(view, Condition(name=typed), suffer)

    def choose(key: str) -> None:
        if condition := view.desk.content.find(Condition, key):
            view.edit(f"Add {condition.name}", lambda who: suffer(who, condition), view)

    dialog = Dialog(view, "Add a condition", "The GM names what drink or an injury does.", width=760)
    picker = CardPicker("Conditions", own)
    picker.show_options(Option.of(each, wording.figures(each, {})) for each in offered)
    picker.picked.connect(lambda key: dialog.submit(lambda: choose(key)))
    dialog.add(picker)
    dialog.open()
