"""Choosing gear and conditions from what the packs offer."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder.games.skys_limit import wording
from skybuilder.games.skys_limit.actions import gear
from skybuilder.games.skys_limit.actions.health import add_condition
from skybuilder.games.skys_limit.content import (
    AnyItem,
    Condition,
)
from skybuilder.games.skys_limit.model import Being
from skybuilder.games.skys_limit.money import is_outfitting
from skybuilder.games.skys_limit.wares import SHELVES, for_credits
from skybuilder.model.content import Content
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.games.skys_limit.entry_form import being, write_on_sheet
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.widgets.buttons import MenuItem, show_menu
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.option_card import Option
from skybuilder_ui.widgets.picker import CardPicker
from skybuilder_ui.widgets.shelves import Shelves


def items_on_offer(content: Content) -> dict[str, AnyItem]:
    return {item.id: item for kind in SHELVES for item in content.all(kind)}


def gear_options(who: Being, content: Content) -> list[Option]:
    return [Option.of(item, figures, SHELVES[type(item)]) for item, figures in for_credits(who, content)]


def write_gear(
    desk: VoyageDesk, who: Being, near: QWidget, name: str, first: Callable[[], object] = lambda: None
) -> None:
    """Asks which kind, and opens its form."""

    def write(kind: type[AnyItem]) -> MenuItem:
        def run() -> None:
            first()
            write_on_sheet(desk, who, kind(name=name), lambda key, item: gear.add_gear.request(key, [item]))

        return MenuItem(SHELVES[kind], run)

    show_menu(near, map(write, SHELVES))


def pick_gear(desk: VoyageDesk, record_id: str) -> None:
    who = being(desk, record_id)

    def request() -> Request[None]:
        offered = items_on_offer(desk.content)
        return gear.add_gear.request(record_id, [offered[key] for key in shelves.value])

    def own(typed: str) -> None:
        # What is ticked already is kept, and the form takes this dialog's place.
        write_gear(desk, who, shelves.picker.own, typed, dialog.submit if shelves.chosen else dialog.reject)

    def options() -> list[Option]:
        return gear_options(who, desk.content)

    shelves = Shelves("Gear", SHELVES.values(), options, own)
    blurb = "It comes out of the starting budget." if is_outfitting(who) else wording.ABOUT_FOUND_GEAR
    dialog = ActionDialog(desk, "Add gear", request, blurb, confirm="Add", width=1100, aside=True)
    dialog.add(shelves)
    dialog.watch(shelves)
    dialog.open()


def pick_condition(desk: VoyageDesk, record_id: str) -> None:
    who = being(desk, record_id)
    if not (offered := desk.content.all(Condition)):
        write_on_sheet(desk, who, Condition(name=""), add_condition.request)
        return

    def own(typed: str) -> None:
        dialog.reject()
        write_on_sheet(desk, who, Condition(name=typed), add_condition.request)

    def choose(key: str) -> None:
        if condition := desk.content.find(Condition, key):
            desk.send(add_condition.request(record_id, condition), desk.screen)

    dialog = Dialog(desk.screen, "Add a condition", "The GM names what drink or an injury does.", width=760)
    picker = CardPicker("Conditions", own)
    picker.show_options(Option.of(each, wording.figures(each, {})) for each in offered)
    picker.picked.connect(lambda key: dialog.submit(lambda: choose(key)))
    dialog.add(picker)
    dialog.open()
