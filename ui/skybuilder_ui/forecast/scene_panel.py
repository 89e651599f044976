"""The rolls that a scene is likely to take, and their cost."""

import re
from collections.abc import Generator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.app.actions.clocks import set_clock_threat
from skybuilder.basics.progress import reporting
from skybuilder.basics.words import dotted, shortened
from skybuilder.forecast import wording
from skybuilder.forecast.relevance import is_same_scene
from skybuilder.forecast.scene import Goal, SceneSnapshot, assumptions, scene_at, scene_rules
from skybuilder.forecast.scene_outlook import Outlook, Toll, working_out
from skybuilder_ui.forecast.charts import LengthChart, Risk
from skybuilder_ui.forecast.panel import ForecastPanel, SmallPrint, caption
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.fields import Choice, Tick
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label

_LONGEST_NAME = 20


def _detail(toll: Toll) -> str:
    return dotted(toll.pool, wording.amounts_text(toll.costs))


class _GoalLine(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        about = "Untick what the party is not out to fill, such as an alarm."
        self.tick = Tick(shortened(name, _LONGEST_NAME), True, name=f"Count {name}", help=about)
        self.rolls = Label(role="small")
        self.setLayout(row(self.tick, None, self.rolls, gap=4))


class ScenePanel(ForecastPanel[SceneSnapshot, Outlook]):
    def __init__(self, desk: AnyDesk, *, in_rail: bool) -> None:
        super().__init__(desk, in_rail=in_rail)
        rules = scene_rules(desk.campaign.game)
        self._choices = {
            name: Choice(name, each, rules.usual[name]) for name, each in rules.questions.items()
        }
        self._left_out: set[str] = set()  # The keys of foes' goals. A clock keeps its own tick.
        self._goals: tuple[Goal, ...] = ()
        self._rolls, self._range = Label(role="chance"), Label(role="small")
        self._lengths, self._cost = LengthChart("Rolls"), Label(role="strong", wrap=True)
        self._risk, self._to_fill, self._assumptions = caption(), caption("To fill"), SmallPrint()
        self._lines: Rows[tuple[str, str]] = Rows(self._line, gap=0)
        words = column(None, Label("rolls", "strong"), self._range, None, gap=0)
        self.lay_out(
            [row(self._rolls, (words, 1), gap=10), self._lengths, self._cost, self._risk, self.risks],
            [
                *(self._to_fill, self._lines, caption("Assumptions")),
                *(row(Label(name, "small"), (choice, 1)) for name, choice in self._choices.items()),
                self._assumptions,
            ],
        )
        self._assumptions.hide()
        for choice in self._choices.values():
            choice.edited.connect(self.refresh)

    def ask(self) -> SceneSnapshot:
        choices = {name: choice.value for name, choice in self._choices.items()}
        scene = scene_at(self.desk.table, self.encounter_id, choices)
        order = {clock.id: place for place, clock in enumerate(self.desk.campaign.board.clocks)}
        self._goals = tuple(sorted((*scene.goals, *scene.threats), key=lambda g: order.get(g.key, -1)))
        self._lines.show_all((goal.key, goal.name) for goal in self._goals)
        for goal, line in zip(self._goals, self._lines.widgets, strict=True):
            assert isinstance(line, _GoalLine)
            line.tick.setChecked(goal.key not in self._left_out and goal not in scene.threats)
        self._to_fill.setVisible(bool(self._goals))
        self._assumptions.set_value(assumptions(scene))
        self._show_rolls({})
        return replace(scene, goals=tuple(goal for goal in scene.goals if goal.key not in self._left_out))

    def is_same(self, old: SceneSnapshot, new: SceneSnapshot) -> bool:
        return is_same_scene(old, new)

    def work(self, question: SceneSnapshot) -> Generator[Outlook | None, None, None]:
        yield (yield from reporting(None, working_out(question)))

    def draw(self, answer: Outlook) -> str:
        low, high = answer.rolls_range
        self._rolls.setText(f"{answer.rolls:.1f}")
        self._range.setText(f"mostly {low} to {high}" if low < high else f"mostly {low}")
        self._lengths.show_lengths(answer.lengths, (low, high))
        self._cost.setText(re.sub(r"(?<=\d) ", "\u00a0", wording.cost_text(answer)))
        self._risk.setText(f"Who {answer.risk_of}")
        party, face = {each.id: each for each in self.desk.campaign.characters}, self.desk.view.face
        self.show_risks(
            [
                Risk(who.title, face(who), t.risk, answer.risk_of, _detail(t))
                for t in answer.tolls
                if (who := party.get(t.id))
            ]
        )
        self._show_rolls({goal.key: rolls for goal, rolls in answer.goals})
        return "An estimate, from exact odds"

    def _show_rolls(self, rolls: dict[str, float]) -> None:
        for goal, line in zip(self._goals, self._lines.widgets, strict=True):
            assert isinstance(line, _GoalLine)
            line.rolls.setText(f"{rolls[goal.key]:.1f} rolls" if goal.key in rolls else "")

    def _line(self, goal: tuple[str, str]) -> QWidget:
        key, name = goal
        line = _GoalLine(name)
        line.tick.edited.connect(partial(self._count, key))
        return line

    def _count(self, key: str, is_counted: bool) -> None:
        if any(clock.id == key for clock in self.desk.campaign.board.clocks):
            self.desk.send(set_clock_threat.request(key, not is_counted), self)
        else:
            (self._left_out.discard if is_counted else self._left_out.add)(key)
        self.refresh()
