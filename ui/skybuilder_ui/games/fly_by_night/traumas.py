"""A character's traumas, and taking a new one."""

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import count, in_lines
from skybuilder.games.fly_by_night.actions.crew import ABOUT_TRAUMA, NO_TRAUMAS, remove_trauma, take_trauma
from skybuilder.games.fly_by_night.content import Trauma
from skybuilder.games.fly_by_night.model import Skyfarer
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.launch import edit_held
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, MenuItem, TextLink, menu_button
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.origins import bearing, meaning_of, with_sign


def trauma_dialog(desk: CrewDesk, who_id: str) -> None:
    from skybuilder_ui.games.fly_by_night.pickers import DialogPicker, pick_dialog

    pick_dialog(
        desk,
        "Take a trauma",
        ABOUT_TRAUMA,
        DialogPicker(desk, Trauma),
        lambda trauma: take_trauma.request(who_id, trauma),
    )


def trauma_card(view: RecordView[Skyfarer, CrewDesk]) -> Card:
    def line(trauma: Trauma) -> QWidget:
        def remove() -> None:
            view.desk.send(remove_trauma.request(view.record_id, trauma.id), view)

        items = [
            MenuItem("Edit…", lambda: edit_held(view.desk, view, view.record_id, trauma)),
            MenuItem("Remove", remove),
        ]
        name, about = with_sign(trauma.name, trauma.origin), in_lines(trauma.text, meaning_of(trauma.origin))
        return bearing(menu_button(name, lambda: items, "chip", trauma.name, help=about), trauma.origin)

    def take() -> None:
        trauma_dialog(view.desk, view.record_id)

    add = Button("Add…", take, "small", name="Add a trauma")
    traumas = view.rows(lambda who: who.traumas, line, wrap=True, gap=4)
    none = view.label(
        lambda who: "" if who.traumas or who.traumas_owed else NO_TRAUMAS,
        "small",
        wrap=True,
    )
    owed = TextLink("Choose a trauma", take, "danger")

    def show_owed(who: Skyfarer) -> None:
        owed.label.setText(f"{who.traumas_owed} to choose")
        owed.setAccessibleName(f"Choose {count(who.traumas_owed, 'trauma')}")

    view.bind(owed, show_owed)
    return Card(
        "Traumas",
        view.only_if(traumas, lambda who: who.traumas),
        none,
        view.only_if(owed, lambda who: who.traumas_owed),
        corner=(add,),
        icon="ghost",
    )
