"""What can be done with one piece of gear."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder.games.skys_limit import inventory, wording
from skybuilder.games.skys_limit.actions import gear
from skybuilder.games.skys_limit.gear_uses import recounts, uses
from skybuilder.games.skys_limit.model import DAY, Being, Possession
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.games.skys_limit.entry_form import correction, edit_possession
from skybuilder_ui.games.skys_limit.trade import sell
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.editing import Following
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import MenuItem
from skybuilder_ui.widgets.fields import Stepper, Tick, captioned


def gear_menu(
    view: RecordView[Being, VoyageDesk], key: str, near: QWidget, *, live: bool
) -> Iterator[MenuItem]:
    desk, who = view.desk, view.subject
    held = inventory.find(who, key)
    item = held.item

    def step(text: str, request: Request[None]) -> MenuItem:
        return MenuItem(text, lambda: desk.send(request, near))

    for text, does in uses(who, held):
        if isinstance(does, Request):
            yield step(text, does)
        elif live:
            yield MenuItem(text, partial(desk.roll, does))
    if inventory.perishable(held):
        yield MenuItem("Storage and age…", lambda: _storage(view, held))
    yield from (step(*each) for each in recounts(who, held))
    yield MenuItem("Edit…", lambda: edit_possession(desk, who, key))
    yield from correction(view, item, lambda by, new: gear.update_gear.request(by, key, new))
    if live and not inventory.natural(held):
        yield MenuItem("Sell…", lambda: sell(desk, who.id, held))
    yield step("Drop", gear.drop_gear.request(who.id, key))


def _storage(view: RecordView[Being, VoyageDesk], held: Possession) -> None:
    stored = Tick(wording.STORED, held.stored)
    hours = Stepper("Hours out of storage", 0, max(999, held.age), held.age, DAY)
    Following(view.desk, stored, lambda: inventory.find(view.subject, held.id).stored)
    Following(view.desk, hours, lambda: inventory.find(view.subject, held.id).age)

    def request() -> Request[None]:
        food = inventory.find(view.subject, held.id)
        planned = food.model_copy(update={"stored": stored.value, "age": hours.value})
        was, now = wording.state_of(food), wording.state_of(planned)
        dialog.UNCHANGED = ActionDialog.UNCHANGED if was == now else f"{was} → {now}"
        return gear.store_food.request(view.record_id, held.id, stored.value, hours.value)

    dialog = ActionDialog(view.desk, "Store food", request, held.item.name, width=480)
    dialog.add(stored, captioned("Hours out of storage", hours, wording.ABOUT_SPOILING))
    dialog.watch(stored, hours)
    dialog.open()
