"""Harm, spark and scores as marks, for survivors and NPCs, on a sheet and on a strip."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from skybuilder.games.fragile_sky import actions
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import (
    MOST_SPARK,
    TOP_SCORE,
    Fighter,
)
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.fields import Stepper
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.marks import Dots, Track

View = RecordView[Any]
LONGEST_TRACK = 14


def _mark_harm(view: View, harm: int, near: QWidget) -> None:
    change = harm - view.subject.harm
    step = f"Take {change} harm" if change > 0 else f"Clear {-change} harm"
    view.edit(step, lambda fighter: actions.set_harm(fighter, harm), near, enforce=False)


def harm_track(view: View, size: int) -> Track:
    track = Track("Harm", 1, size=size, tone="danger")
    track.picked.connect(lambda harm: _mark_harm(view, harm, track))
    return view.bind(track, lambda fighter: track.set_value(fighter.harm, fighter.most_harm))


def harm_marks(view: View, size: int) -> QLayout:
    """Boxes, or a number for an NPC whose track is too long for them."""
    number = view.showing(Stepper("Harm taken", 0, 99), lambda fighter: fighter.harm)
    number.edited.connect(lambda harm: _mark_harm(view, harm, number))
    return row(
        view.only_if(harm_track(view, size), lambda fighter: fighter.most_harm <= LONGEST_TRACK),
        view.only_if(number, lambda fighter: fighter.most_harm > LONGEST_TRACK),
    )


def spark_dots(view: View, size: int) -> tuple[Dots, Dots]:
    def dots(name: str, field: str, total: int, stored: Callable[[int], object]) -> Dots:
        marks = view.showing(Dots(name, total, size=size), lambda s: int(getattr(s, field)))

        def mark(value: int) -> None:
            step = f"{'Gain' if value > marks.value() else 'Spend'} {name.lower()}"
            view.edit(step, lambda s: setattr(s, field, stored(value)), marks)

        marks.picked.connect(mark)
        return marks

    return dots("Spark", "spark", MOST_SPARK, int), dots("Bonus spark", "bonus_spark", 1, bool)


def score_dots(view: View, approach: Approach, size: int, *, editable: bool = False) -> Dots:
    dots = Dots(approach.label, TOP_SCORE, size=size, editable=editable)

    def show(fighter: Fighter) -> None:
        score = fighter.score(approach)
        # A foe is free of the limit, so its full row offers one more.
        dots.set_value(min(score, TOP_SCORE + 1), TOP_SCORE + (editable and score >= TOP_SCORE))

    return view.bind(dots, show)
