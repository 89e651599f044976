"""HP, MP, whatever ails or mends a character, meals and rest."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.words import dotted, listed
from skybuilder.engine.action import Request
from skybuilder.games.skys_limit import hours, scores, wording
from skybuilder.games.skys_limit.actions import gear, health
from skybuilder.games.skys_limit.actions.calendar import pass_time
from skybuilder.games.skys_limit.content import Condition
from skybuilder.games.skys_limit.phone.player import VoyagePlayer
from skybuilder.games.skys_limit.play.hazards import suffocate
from skybuilder.games.skys_limit.vital_notes import hp_note, meal_note, mp_note
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Stepper, Text
from skybuilder.phones.form import Form
from skybuilder.phones.parts import every_roll
from skybuilder.phones.writing import picker
from skybuilder.play.steps import Mood


def _gauge(player: VoyagePlayer, name: health.Vital, mood: Mood) -> Stepper:
    now, most = health.reading(player.who, player.campaign.rules, name)
    change = partial(health.change_gauge.request, player.who.id, name)
    return Stepper(name, now, change, most, mood=mood, verbs=("Lose", "Regain"))


def _resting(player: VoyagePlayer, form: Form) -> Iterator[Block]:
    """The clock moves for the whole party, so the GM is asked."""
    campaign, own = player.campaign, player.who.id
    spans = hours.usual_spans(campaign.world)
    span = form.choice("How long", {name: name for name in (*spans, "Other")}, "Short rest")
    awake, resting = spans.get(span) or (
        form.number("Hours awake", 0, 0, hours.LONGEST_SPAN),
        form.number("Then hours of rest", 1, 0, hours.LONGEST_SPAN),
    )
    resters = {own: form.choice("Your meals", hours.MEAL_NAMES)}
    if resting and campaign.party()[1:] and form.tick("The others rest too", True):
        resters = {each.id: hours.Meals.NEEDED for each in campaign.party()} | resters
    yield Text(hours.ABOUT_RESTS, "muted")
    yield from player.confirm("Rest" if resting else "Pass time", pass_time.request(awake, resting, resters))


def vitals(player: VoyagePlayer) -> Card:
    who = player.who
    conditions = picker(player, "Add a condition", partial(health.add_condition.request, who.id), Condition)
    buttons = [
        Button("Conditions", conditions),
        Button("Rest", Panel("Rest or pass time", partial(_resting, player))),
        Button("More rolls", every_roll(player)),
    ]
    gauges = _gauge(player, "HP", "bad"), _gauge(player, "MP", "plain")
    return Card("", [*gauges, Buttons(buttons)], id="vitals")


def _ending(title: str, detail: str, request: Request[None]) -> Row:
    return Row(title, detail, buttons=[Button("End", request, style="quiet")])


def _troubles(player: VoyagePlayer) -> Iterator[Row]:
    who, end = player.who, partial(health.end_trouble.request, player.who.id)
    names = wording.skill_names(who, player.view.content) if who.conditions or who.lasting else {}
    if who.knocked_out:
        yield _ending(wording.knockout(who), "", health.end_knockout.request(who.id))
    if who.airless:
        yield Row(f"No air: round {who.airless.rounds}", wording.ABOUT_NO_AIR, suffocate(who.id))
    for place, each in enumerate(who.conditions):
        about = dotted(wording.figures(each, names), each.text)
        yield _ending(wording.condition_state(each), about, end("conditions", place))
    for place, ongoing in enumerate(who.ongoing):
        yield _ending(wording.ongoing_name(ongoing), "", end("ongoing", place))
    for place, lasting in enumerate(who.lasting):
        about = dotted(*(wording.effect_text(effect, names) for effect in lasting.effects))
        yield _ending(wording.lasting_name(lasting), about, end("lasting", place))
    if who.thrown:
        pick_up = Button("Pick up", gear.pick_up_thrown.request(who.id), style="quiet")
        yield Row("Thrown", listed(each.item.name for each in who.thrown), buttons=[pick_up])


def trouble_card(player: VoyagePlayer) -> Card | None:
    """It takes no room while all is well."""
    rows = list(_troubles(player))
    return Card("", rows, is_lit=True, id="troubles") if rows else None


def recovery_card(player: VoyagePlayer) -> Card:
    who, rules = player.who, player.campaign.rules
    meal = Button("Have a meal", health.have_meal.request(who.id), style="quiet")
    rows = [
        Row("HP", hp_note(who, rules), icon="heart"),
        Row("MP", mp_note(who, rules), icon="zap"),
        Row("Food", meal_note(who, rules), icon="utensils", buttons=[meal] if scores.needs_food(who) else []),
    ]
    return Card("Recovery", rows, note=str(player.campaign.world))
