"""The controls that survivors and NPCs share, on a sheet and on a strip."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from skybuilder.games.fragile_sky import actions
from skybuilder.games.fragile_sky.content import Feature, Property, Weapon
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import (
    MOST_SPARK,
    TOP_SCORE,
    Belonging,
    Fighter,
    Stance,
    Survivor,
)
from skybuilder.games.fragile_sky.play import ammo, contests, wounds
from skybuilder.games.fragile_sky.play.attacks import UNARMED
from skybuilder.games.fragile_sky.play.menu import arms, wield
from skybuilder.model import Origin
from skybuilder.play.script import Roll
from skybuilder.words import listed
from skybuilder_ui.games.fragile_sky.entries import about
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, ButtonRole, Toggle
from skybuilder_ui.widgets.fields import Stepper
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.marks import Dots, Track
from skybuilder_ui.widgets.text import Label, badge, set_role, tip

View = RecordView[Any]

_STANCES = {
    Stance.SPRINTING: ("Sprint", "An action: double movement this turn."),
    Stance.HOLDING: ("Hold", "An action: name another, and its trigger. A held attack has −1D."),
    Stance.BRACED: ("Brace", "An action: a heavy weapon rolls all its dice until it is moved."),
}
_MOVES: dict[str, Callable[[str], Roll]] = {
    "Stay conscious": wounds.stay_conscious,
    "Be stabilized": wounds.be_stabilized,
    "Escape": contests.escape,
    "Reload": ammo.reload,
    "Unarmed": lambda by: wield(by, UNARMED),
    "Grapple": contests.grapple,
    "Contest": contests.contest,
    "Stabilize": wounds.stabilize,
    "Fall": wounds.fall,
}


def _mark_harm(view: View, harm: int, near: QWidget) -> None:
    change = harm - view.subject.harm
    step = f"Take {change} harm" if change > 0 else f"Clear {-change} harm"
    view.edit(step, lambda fighter: actions.set_harm(fighter, harm), near, enforce=False)


def harm_track(view: View, size: int) -> Track:
    track = Track("Harm", 1, size=size, tone="danger")
    track.picked.connect(lambda harm: _mark_harm(view, harm, track))
    return view.bind(track, lambda fighter: track.set_value(fighter.harm, fighter.most_harm))


def harm_marks(view: View, size: int, longest: int) -> QLayout:
    """Boxes, or a number for an NPC whose track is longer than that."""
    number = view.showing(Stepper("Harm taken", 0, 99), lambda fighter: fighter.harm)
    number.edited.connect(lambda harm: _mark_harm(view, harm, number))
    return row(
        view.only_if(harm_track(view, size), lambda fighter: fighter.most_harm <= longest),
        view.only_if(number, lambda fighter: fighter.most_harm > longest),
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


def stances(fighter: Fighter) -> list[Stance]:
    """Bracing is on offer only with a heavy weapon."""
    heavy = any(isinstance(b.gear, Weapon) and Property.HEAVY in b.gear.properties for b in arms(fighter))
    return [each for each in Stance if heavy or each is not Stance.BRACED or each in fighter.stances]


def stance_switch(view: View, stance: Stance) -> Toggle:
    """A quiet word while it is off, and a filled chip while it is on."""
    text, help = _STANCES[stance]

    def switch(on: bool) -> None:
        step = text if on else f"No longer {stance}"
        view.edit(step, lambda fighter: actions.set_stance(fighter, stance, on), view, enforce=False)

    def show(fighter: Fighter) -> None:
        toggle.setChecked(stance in fighter.stances)
        set_role(toggle, "chip" if toggle.isChecked() else "quiet")

    toggle = Toggle(text, switch, "quiet", help=help)
    return view.bind(toggle, show)


def urgent(fighter: Fighter) -> list[str]:
    """The rolls that critical condition calls for."""
    stay = ["Stay conscious"] * (not fighter.unconscious)
    return [*stay, *["Be stabilized"] * isinstance(fighter, Survivor)] if fighter.critical else []


def _escape(fighter: Fighter) -> list[str]:
    return ["Escape"] * fighter.has(contests.GRAPPLED)


def pressing(fighter: Fighter) -> Iterator[str | Belonging]:
    """The rolls that the moment calls for, and then the weapons."""
    yield from urgent(fighter)
    if not fighter.helpless:
        yield from _escape(fighter)
        yield from arms(fighter)
        yield from ["Unarmed"] * (not arms(fighter))
        if isinstance(fighter, Survivor) and any(not fighter.loaded(each) for each in ammo.spare(fighter)):
            yield "Reload"


def common_moves(fighter: Fighter) -> list[str]:
    """The rolls that need no gear."""
    return [*_escape(fighter), "Unarmed", "Grapple", "Contest", "Stabilize", "Fall"]


def move_button(view: View, move: str | Belonging, role: ButtonRole = "small") -> Button:
    if isinstance(move, str):
        return view.roller(move, lambda fighter: _MOVES[move](fighter.id), role)
    gear = move.gear
    button = view.roller(gear.name, lambda fighter: wield(fighter.id, move), role, help=about(gear))
    if isinstance(gear, Weapon) and (calibre := gear.ammo):
        view.bind(button, lambda fighter: button.setText(f"{gear.name} · {fighter.loaded(calibre)} ammo"))
    return button


def score_dots(view: View, approach: Approach, size: int, *, editable: bool = False) -> Dots:
    dots = Dots(approach.label, TOP_SCORE, size=size, editable=editable)

    def show(fighter: Fighter) -> None:
        score = fighter.score(approach)
        # A foe is free of the limit, so its full row offers one more.
        dots.set_value(min(score, TOP_SCORE + 1), TOP_SCORE + (editable and score >= TOP_SCORE))

    return view.bind(dots, show)


def starter_badge(view: View, text: str, entries: Callable[[Any], Iterable[Feature]]) -> Label:
    """One badge for a whole panel. Its tooltip names what in the panel is ours."""

    def show(fighter: Fighter) -> None:
        ours = dict.fromkeys(each.title for each in entries(fighter) if each.origin is Origin.STARTER)
        label.say(text if ours else "")
        tip(label, f"Skybuilder's invention, where the rulebook has no table: {listed(ours)}.")

    label = badge("")
    return view.bind(label, show)
