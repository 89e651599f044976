"""The controls that show, test and move attributes."""

from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import dotted
from skybuilder.games.nightsky.actions.figures import set_current
from skybuilder.games.nightsky.content import USES, Attribute
from skybuilder.games.nightsky.model import Adventurer, Figure
from skybuilder.games.nightsky.play.trials import attribute_roll
from skybuilder.games.nightsky.resolver import usual_score
from skybuilder.games.nightsky.wording import prospects, score_note
from skybuilder_ui.games.nightsky.desk import F, NightDesk
from skybuilder_ui.games.nightsky.score_marks import BriefScoreButton, ScoreButton, Stars
from skybuilder_ui.games.nightsky.star_chart import StarChart
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, ButtonRole, MenuItem, MenuItems
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.fields import Stepper
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.text import Label


def _move(view: RecordView[F, NightDesk], attribute: Attribute, near: QWidget, value: int) -> None:
    """A run of clicks is one undo step, and one line of the journal."""
    view.desk.send(set_current.request(view.record_id, attribute, value), near)


def _test(view: RecordView[F, NightDesk], attribute: Attribute) -> None:
    view.desk.roll(attribute_roll(view.record_id, attribute))


def _is_known(who: Figure, attribute: Attribute) -> bool:
    return not isinstance(who, Adventurer) or attribute in who.rolls


def _is_hurt(who: Figure, attribute: Attribute) -> bool:
    return who.is_spent(attribute) or who.current(attribute) < who.best(attribute)


def _help(who: Figure, attribute: Attribute) -> str:
    score = dotted(f"{attribute.title()} {who.current(attribute)}", score_note(who, attribute))
    return f"{score}\n{USES[attribute]}. Click to test it."


def _can_shift(who: Figure, attribute: Attribute, shift: int) -> bool:
    return _is_known(who, attribute) and who.current(attribute) + shift >= 0


def nudge_commands(view: RecordView[F, NightDesk]) -> MenuItems:
    """Each attribute's − and +, for Ctrl+K."""
    who = view.subject
    for attribute in Attribute:
        for word, shift in (("down", -1), ("up", 1)):
            move = partial(_move, view, attribute, view, who.current(attribute) + shift)
            yield MenuItem(f"{attribute.title()} {word}", move, _can_shift(who, attribute, shift))


def _nudges(view: RecordView[F, NightDesk], attribute: Attribute, role: ButtonRole) -> list[Button]:
    def nudge(text: str, word: str, shift: int) -> Button:
        def step() -> None:
            _move(view, attribute, button, view.subject.current(attribute) + shift)

        def show(who: Figure) -> None:
            button.setEnabled(_can_shift(who, attribute, shift))

        button = Button(text, step, role, name=f"{attribute.title()} {word}")
        return view.bind(button, show)

    return [nudge("−", "down", -1), nudge("+", "up", 1)]


def _stepper(view: RecordView[F, NightDesk], attribute: Attribute) -> Stepper:
    stepper = Stepper(attribute.title())
    stepper.edited.connect(partial(_move, view, attribute, stepper))
    return view.showing(stepper, lambda who: who.current(attribute))


def _line(view: RecordView[F, NightDesk], attribute: Attribute, rolls: bool, typed: bool) -> QWidget:
    def show(who: Figure) -> None:
        now, known = who.current(attribute), _is_known(who, attribute)
        note = score_note(who, attribute) or USES[attribute]
        score.show_score(str(now) if known else "–", note, _is_hurt(who, attribute), _help(who, attribute))
        stars.show_score(now, who.best(attribute))
        target = view.desk.campaign.rules.moderate
        idle = "cannot be used" if known else "not rolled yet"
        chance.setText(prospects(usual_score(who, attribute), target) if now else idle)

    score = ScoreButton(attribute, partial(_test, view, attribute) if rolls else None)
    stars, chance = Stars(f"{attribute.title()} stars"), Label(role="small")
    stars.picked.connect(partial(_move, view, attribute, stars))
    chance.setIndent(3)
    movers = [_stepper(view, attribute)] if typed else _nudges(view, attribute, "small")
    line = row((score, 11), (column(stars, chance, gap=0), 9), row(*movers, gap=3), gap=8)
    return view.bind(boxed(line), show)


def score_card(view: RecordView[F, NightDesk], *, rolls: bool = True, typed: bool = False) -> QWidget:
    """The wizard has no dice tray, and so no `rolls`. With `typed`, a number can be typed in."""
    lines = (_line(view, attribute, rolls, typed) for attribute in Attribute)
    return frame("card", column(*lines, gap=3, margin=10))


def scores_and_sky(view: RecordView[F, NightDesk], *, typed: bool = False) -> QWidget:
    chart = view.showing(StarChart(180), lambda who: who)
    return boxed(row((score_card(view, typed=typed), 16 if typed else 13), (chart, 5), gap=10))


def score_tile(view: RecordView[F, NightDesk], attribute: Attribute) -> QWidget:
    """For a seat at the table."""

    def show(who: Figure) -> None:
        now, best = who.current(attribute), who.best(attribute)
        score.show_score(
            str(now), f"/{best}" if now < best else "", _is_hurt(who, attribute), _help(who, attribute)
        )

    score = BriefScoreButton(attribute, partial(_test, view, attribute))
    tile = frame("inset", row((score, 1), *_nudges(view, attribute, "quiet"), gap=0, margin=1))
    return view.bind(tile, show)
