"""What the Narrator watches of an NPC, in controls that its sheet has too."""

from PySide6.QtWidgets import QWidget

from skybuilder.games.fly_by_night.npc import Fate, Figure
from skybuilder.games.fly_by_night.play.actions import fortune_roll
from skybuilder.games.fly_by_night.play.consequences import complication_roll
from skybuilder.words import shortened
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.fields import Choice
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.marks import Clock


def clock_pie(view: RecordView[Figure], clock_id: str, size: int) -> Clock:
    def show(figure: Figure) -> None:
        clock = figure.clock(clock_id)
        pie.tone = "danger" if clock.damage else "accent"
        pie.setAccessibleName(f"{figure.title}: {clock.name}")
        pie.set_value(clock.filled, clock.size)

    pie = Clock("", 4, size=size)
    pie.picked.connect(lambda n: view.edit("Tick a clock", lambda f: f.set_clock(clock_id, n), pie))
    return view.bind(pie, show)


def clock_ids(figure: Figure) -> list[str]:
    return [clock.id for clock in figure.clocks]


FATES = {fate: fate.capitalize() for fate in Fate}


def set_fate(view: RecordView[Figure], fate: str, near: QWidget) -> None:
    view.edit(f"Mark as {fate}", lambda figure: setattr(figure, "fate", Fate(fate)), near)


def complication_chips(view: RecordView[Figure]) -> QWidget:
    def move(text: str) -> QWidget:
        help = f"Bring this on the crew: {text or 'any complication'}"
        return view.roller(
            text or "Complication", lambda figure: complication_roll(figure.id, text), "chip", help=help
        )

    return view.rows(lambda figure: figure.complications or [""], move, wrap=True, gap=4)


class FigureStrip(RecordView[Figure]):
    def __init__(self, desk: CrewDesk) -> None:
        super().__init__(desk)
        clocks = self.rows(clock_ids, self._clock, wrap=True, gap=14)
        fortune = self.roller("Fortune", lambda figure: fortune_roll(figure.id), "chip")
        fate = self.showing(Choice("Fate", FATES), lambda figure: figure.fate)
        fate.edited.connect(lambda value: set_fate(self, value, fate))
        self.setLayout(column(row((clocks, 1), fortune, fate), complication_chips(self), gap=4))

    def _clock(self, clock_id: str) -> QWidget:
        def caption(figure: Figure) -> str:
            clock = figure.clock(clock_id)
            return f"{shortened(clock.name, 30)} · {clock.filled} of {clock.size}"

        return boxed(row(clock_pie(self, clock_id, 28), self.label(caption), gap=4))
