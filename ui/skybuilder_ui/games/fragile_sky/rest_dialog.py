"""The rest and the long rest."""

from PySide6.QtWidgets import QWidget

from skybuilder.draft import AnyDraft
from skybuilder.games.fragile_sky import actions
from skybuilder.games.fragile_sky.model import Survivor
from skybuilder_ui.views.changes import ChangeDialog
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.party_picker import PartyPicker
from skybuilder_ui.widgets.buttons import Segments
from skybuilder_ui.widgets.fields import Tick
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.text import hint

_LENGTHS = {False: "Rest", True: "Long rest"}
_ABOUT = {
    False: "Half an hour or more, somewhere safe. Use a medical kit to heal to 4 harm.",
    True: "Days or weeks with nothing urgent to do. All harm clears.",
}


class _Options(QWidget):
    def __init__(self, survivor: Survivor) -> None:
        super().__init__()
        name, helps = survivor.title, actions.useful_kit(survivor) is not None
        why_not = "Kit would not help" if actions.medical_kits(survivor) else "No medical kit"
        self.part = Tick("Takes part", True, name=f"{name} takes part")
        self.bonus = Tick("Bonus spark", survivor.bonus_spark, name=f"{name} earns bonus spark")
        self.kit = Tick("Uses a medical kit" if helps else why_not, helps, name=f"{name} uses a kit")
        self.bonus.setEnabled(not survivor.bonus_spark)
        self.kit.setEnabled(helps)
        self.setLayout(row(self.part, self.bonus, self.kit, None, gap=16, margin=(22, 0)))


def rest(desk: AnyDesk, only: str | None = None, *, long: bool = False) -> None:
    who = PartyPicker(desk, only, _Options, below=True)
    length, about = Segments(_LENGTHS, long, "Length"), hint()

    def show_length() -> None:
        about.setText(_ABOUT[length.value])
        for each in who.options.values():
            each.kit.setVisible(not length.value)

    def action(draft: AnyDraft) -> None:
        for key in who.ids:
            survivor, ticks = draft.character(key), who.options[key]
            if length.value:
                actions.long_rest(survivor, takes_part=ticks.part.value, bonus=ticks.bonus.value)
            else:
                actions.rest(
                    survivor, takes_part=ticks.part.value, use_kit=ticks.kit.value, bonus=ticks.bonus.value
                )

    blurb = (
        "Spark resets to 1, and whoever takes part in the scene gains another: reflect, connect or prepare."
    )
    dialog = ChangeDialog(
        desk,
        "Rest",
        action,
        blurb,
        step=lambda: who.step(_LENGTHS[length.value]),
        enforce=False,
        width=820,
        aside=True,
    )
    dialog.add(length, about, who)
    length.picked.connect(lambda _: show_length())
    show_length()
    dialog.watch(length, who, *(tick for o in who.options.values() for tick in (o.part, o.bonus, o.kit)))
    dialog.open()
