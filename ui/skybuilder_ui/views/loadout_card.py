"""A character's saved loadouts, each with what switching to it would come to."""

from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.app import sending
from skybuilder.app.actions import loadouts
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.loadouts import Switch, contents
from skybuilder.model.loadouts import Loadout, Outfitted
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, more_button
from skybuilder_ui.widgets.cards import Card, frame
from skybuilder_ui.widgets.dialog import Dialog, ask_new_name
from skybuilder_ui.widgets.fields import LineField, captioned
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.text import Label, hint


def save_dialog(desk: AnyDesk, record_id: str) -> None:
    outfitter, name = desk.table.game.outfitter, LineField("Name", "Scouting, Close quarters…")
    assert outfitter is not None
    now = Loadout(name="", placements=outfitter.placements(desk.campaign.character(record_id)))
    dialog = Dialog(
        desk.screen,
        "Save loadout",
        "Keeps what is worn and at hand just now, to switch back to in one step.",
        confirm="Save",
        on_confirm=lambda: sending.send(desk.table, loadouts.save_loadout.request(record_id, name.value)),
    )
    dialog.add(captioned("Name", name), Label(contents(now), wrap=True))
    dialog.open()


class LoadoutCard(RecordView[Outfitted]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.setLayout(
            column(Card("Saved loadouts", self.rows(self._tried, self._line, gap=4), icon="bookmark"))
        )

    def commands(self) -> MenuItems:
        for loadout in self.subject.loadouts:
            yield MenuItem(f"Rename loadout {loadout.name}…", partial(self._rename, loadout))

    def _tried(self, who: Outfitted) -> list[tuple[Loadout, Switch]]:
        outfitter, found = self.desk.table.game.outfitter, []
        assert outfitter is not None
        for loadout in who.loadouts:
            try:
                found.append((loadout, outfitter.tried(who, loadout, self.desk.campaign)))
            except NotPossible:  # A click on Switch then gives the cause.
                found.append((loadout, Switch(True, (), "")))
        return found

    def _switch(self, loadout: Loadout, near: QWidget) -> None:
        def tell(switch: Switch) -> None:
            if switch.missing or switch.cost:
                parts = (f"Switched to {loadout.name}.", switch.shortage, switch.cost)
                self.desk.say(" ".join(filter(None, parts)))

        self.desk.send(loadouts.switch_loadout.request(self.record_id, loadout.id), near, tell)

    def _rename(self, loadout: Loadout) -> None:
        def rename(name: str) -> None:
            sending.send(self.desk.table, loadouts.rename_loadout.request(self.record_id, loadout.id, name))

        def held() -> str:
            return next((each for each in self.subject.loadouts if each.id == loadout.id), loadout).name

        ask_new_name(self, "Rename loadout", held, rename)

    def _menu(self, loadout: Loadout) -> MenuItems:
        update = loadouts.update_loadout.request(self.record_id, loadout.id)
        delete = loadouts.delete_loadout.request(self.record_id, loadout.id)
        return [
            MenuItem("Update to what is at hand now", partial(self.desk.send, update, self)),
            MenuItem("Rename…", partial(self._rename, loadout)),
            None,
            MenuItem("Delete", partial(self.desk.send, delete, self)),
        ]

    def _line(self, tried: tuple[Loadout, Switch]) -> QWidget:
        loadout, switch = tried
        words = column(row(Label(loadout.name, "strong"), (hint(contents(loadout)), 1), gap=10), gap=0)
        if switch.missing:
            words.addWidget(Label(switch.shortage, "danger", wrap=True))
        if switch.cost:
            words.addWidget(Label(switch.cost, "accent", wrap=True))
        parts = row((words, 1), margin=(10, 4))
        if switch.changes:
            button = Button("Switch", role="small", name=f"Switch to {loadout.name}")
            button.clicked.connect(lambda: self._switch(loadout, button))
            parts.addWidget(button)
        else:
            parts.addWidget(Label("In use", "accent"))
        parts.addWidget(more_button(f"loadout {loadout.name}", partial(self._menu, loadout)))
        return frame("inset" if switch.changes else "chosen", parts)
