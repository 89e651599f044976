"""The rest and the long rest."""

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder.games.fragile_sky import rests
from skybuilder.games.fragile_sky.actions.party import Resting, take_rest
from skybuilder.games.fragile_sky.model import Survivor
from skybuilder.games.fragile_sky.wording import ABOUT_RESTS, REST_NAMES
from skybuilder_ui.games.fragile_sky.desk import SkyDesk
from skybuilder_ui.play.decisions import Decisions
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.party_picker import PartyPicker
from skybuilder_ui.widgets.buttons import Segments
from skybuilder_ui.widgets.fields import Tick
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.text import hint


class _Options(QWidget):
    def __init__(self, survivor: Survivor) -> None:
        super().__init__()
        self._survivor, name = survivor, survivor.title
        self._kit_helps = rests.useful_kit(survivor) is not None
        why_not = "Kit would not help" if rests.medical_kits(survivor) else "No medical kit"
        self.wakes = Tick(
            "Comes round first",
            survivor.stabilized or survivor.dying,
            name=f"{name} comes round first",
            help="The stabilized wake within 6 minutes. The unconscious use nothing and gain no spark.",
        )
        self.part = Tick("Takes part", True, name=f"{name} takes part")
        self.bonus = Tick("Bonus spark", survivor.bonus_spark, name=f"{name} earns bonus spark")
        uses_kit = rests.uses_kit_unasked(survivor)
        offer = "Uses a medical kit" if uses_kit else "Uses the only kit, for 1 harm"
        text = offer if self._kit_helps else why_not
        self.kit = Tick(text, uses_kit, name=f"{name} uses a kit", help=text)
        choices = row(self.part, self.bonus, self.kit, None, gap=16)
        self.setLayout(column(self.wakes, choices, gap=4, margin=(22, 0)))
        self.wakes.setVisible(survivor.unconscious)
        self.wakes.edited.connect(lambda _: self._enable())
        self._enable()

    def resting(self) -> Resting:
        return Resting(
            takes_part=self.part.value, bonus=self.bonus.value, use_kit=self.kit.value, wakes=self.wakes.value
        )

    def _enable(self) -> None:
        awake = self.wakes.value or not self._survivor.unconscious
        self.part.setEnabled(awake)
        self.bonus.setEnabled(awake and not self._survivor.bonus_spark)
        self.kit.setEnabled(awake and self._kit_helps)


def rest(desk: SkyDesk, only: str | None = None, *, long: bool = False) -> None:
    who = PartyPicker(desk, only, _Options, below=True)
    length, about = Segments(REST_NAMES, long, "Length"), hint()
    fates = Decisions(desk, only or "")  # Someone absent can still be rested from their own sheet.

    def show_length() -> None:
        about.setText(ABOUT_RESTS[length.value])
        for each in who.options.values():
            each.kit.setVisible(not length.value)

    def request() -> Request[None]:
        return take_rest.request(who.each(_Options.resting), length.value, fates.outcomes)

    blurb = (
        "Spark resets to 1, and whoever takes part in the scene gains another: reflect, connect or prepare."
    )
    dialog = ActionDialog(desk, "Rest", request, blurb, width=900, aside=True)
    dialog.add(length, about, *([fates] if fates.is_needed else []), who)
    length.picked.connect(lambda _: show_length())
    show_length()
    ticks = (tick for o in who.options.values() for tick in (o.wakes, o.part, o.bonus, o.kit))
    dialog.watch(length, fates, who, *ticks)
    dialog.open()
