"""A character's plan, in any game that has a `Planner`."""

from collections.abc import Iterator
from functools import partial

from skybuilder.app.actions import plans
from skybuilder.basics.words import dotted
from skybuilder.engine.plans import StepOutlook
from skybuilder.phones.blocks import Block, Button, Card, Panel, Row, Text
from skybuilder.phones.form import Form
from skybuilder.phones.player import AnyPlayer


def _step(player: AnyPlayer, step: StepOutlook, steps: list[StepOutlook], form: Form) -> Iterator[Block]:
    own = player.who.id
    yield Text(dotted(step.price, step.standing), "bad" if step.obstacle else "plain")
    if step.is_next:
        yield from player.confirm("Take it", plans.take_next_step.request(own))
    if step is not steps[0]:
        yield Button("Plan it sooner", plans.move_step.request(own, step.id, -1), "arrow-up")
    if step is not steps[-1]:
        yield Button("Plan it later", plans.move_step.request(own, step.id, 1), "arrow-down")
    yield Button("Remove from the plan", plans.remove_step.request(own, step.id), style="danger")


def plan_card(player: AnyPlayer, adding: Panel) -> Card:
    """`adding` is the game's panel that plans another step."""
    planner = player.view.game.planner
    assert planner is not None
    steps = planner.outlook(player.who, player.campaign)
    take = Button("Take the next", plans.take_next_step.request(player.who.id), style="primary")
    rows = [
        Row(
            step.label,
            dotted(step.badge, step.price, step.standing),
            Panel(step.label, partial(_step, player, step, steps)),
            buttons=[take] if step.is_next else [],
            is_lit=step.is_next,
            id=step.id,
        )
        for step in steps
    ]
    empty = Text("Note down advances to take later. No number changes.", "muted")
    return Card("Plan", rows or [empty], Button("Plan ahead…", adding, "route", "quiet"))
