"""Wounds and negative tags where there is little room."""

from typing import Any

from skybuilder.games.fractal import actions
from skybuilder.games.fractal.content import Hindrance
from skybuilder.words import dotted, shortened
from skybuilder_ui.games.fractal.entry_dialogs import hindrance_dialog
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, MenuItem, menu_button
from skybuilder_ui.widgets.text import tip


def with_cost(held: Hindrance) -> str:
    return shortened(held.name, 24) + f" −{held.effect.dice}" * bool(held.effect.dice)


def hindrance_adder(view: RecordView[Any], text: str, *, threat: bool = False) -> Button:
    def item(name: str, wound: bool) -> MenuItem:
        return MenuItem(name, lambda: hindrance_dialog(view.desk, view.record_id, wound, threat=threat))

    return menu_button(text, lambda: [item("Wound…", True), item("Negative tag…", False)], "small")


def hindrance_chip(view: RecordView[Any], held: Hindrance) -> Button:
    def edit() -> None:
        hindrance_dialog(view.desk, view.record_id, held.effect.is_wound, held)

    def remove() -> None:
        view.edit(f"Remove {held.name}", lambda who: actions.recover(who, [held.id]), view)

    chip = menu_button(
        with_cost(held), lambda: [MenuItem("Edit…", edit), MenuItem("Remove", remove)], "chip", held.name
    )
    chip.setProperty("tone", "danger")
    tip(chip, dotted(held.label, held.text, held.origin.badge))
    return chip
