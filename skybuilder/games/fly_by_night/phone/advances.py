"""XP, and the dot or ability that a full clock buys, now or in the plan."""

from collections.abc import Callable, Iterator
from functools import partial

from skybuilder.engine.action import Request
from skybuilder.games.fly_by_night import prospects
from skybuilder.games.fly_by_night.actions import crew
from skybuilder.games.fly_by_night.content import ABOUT_OTHER_PLAYBOOKS, Ability, on_offer
from skybuilder.games.fly_by_night.model import ADVANCE_CAP, Advance, Skyfarer
from skybuilder.games.fly_by_night.phone.player import CrewPlayer, told_row
from skybuilder.games.fly_by_night.planning import PLANNER
from skybuilder.games.fly_by_night.stats import ACTIONS, USES, Action
from skybuilder.phones.blocks import Block, Button, Card, Panel, Row, Text, Tiles, Track
from skybuilder.phones.form import Form
from skybuilder.phones.parts import searched
from skybuilder.phones.writing import write_your_own

Gain = Action | Ability


def _taking(player: CrewPlayer, gain: Gain, form: Form) -> Iterator[Block]:
    story = form.text("Insight or tale", placeholder="What you share with a crewmate (optional)", lines=2)
    yield told_row(gain) if isinstance(gain, Ability) else Text(USES[gain], "muted")
    if isinstance(gain, Ability) and (outcome := prospects.for_skyfarer(player.who, gain)):
        yield Text(outcome, "muted")
    yield from player.confirm("Take it", _take(player, gain, story))


def _take(player: CrewPlayer, gain: Gain, story: str = "") -> Request[None]:
    return crew.take_advance.request(player.who.id, crew.Growth(gain=gain, story=story))


def _choosing(
    player: CrewPlayer,
    who: Skyfarer,
    choose: Callable[[Gain], Panel | Request[None]],
    write: Callable[[Ability], Request[None]],
    form: Form,
) -> Iterator[Block]:
    """`who` is the character as they will be when they gain it."""

    def dot(action: Action) -> Row:
        if (rating := who.rating(action)) >= ADVANCE_CAP:
            return Row(action.title(), "At its limit", value=str(rating))
        return Row(action.title(), does=choose(action), value=f"{rating} → {rating + 1}")

    if form.choice("Gain", {"dot": "An action dot", "ability": "A special ability"}) == "dot":
        for stat, actions in ACTIONS.items():
            note = "A first dot adds 1d to resist" if not all(map(who.rating, actions)) else ""
            yield Card(stat.title(), [Tiles([*map(dot, actions)], 3)], note=note)
        return
    others = form.tick("Show other playbooks", note=ABOUT_OTHER_PLAYBOOKS)
    held = {each.id for each in who.abilities}
    offered = (each for each in on_offer(player.view.content, Ability, who.playbook) if each.id not in held)
    rows = [
        told_row(each, choose(each), "" if who.may_take(each) else "Another playbook")
        for each in sorted(offered, key=lambda each: not who.may_take(each))
        if others or who.may_take(each)
    ]
    yield from searched(form, rows)
    yield write_your_own(player, [Ability(name="")], write)


def advance_panel(player: CrewPlayer) -> Panel:
    """Without a full XP clock, the GM is asked."""

    def choose(gain: Gain) -> Panel:
        return Panel(Advance(gain=gain).label, partial(_taking, player, gain))

    return Panel("Advance", partial(_choosing, player, player.who, choose, partial(_take, player)))


def plan_panel(player: CrewPlayer) -> Panel:
    def build(form: Form) -> Iterator[Block]:
        plan = partial(crew.plan_advance.request, player.who.id)
        return _choosing(player, PLANNER.foreseen(player.who, player.campaign), plan, plan, form)

    return Panel("Plan an advance", build)


def _withdrawing(player: CrewPlayer, taken: Advance, form: Form) -> Iterator[Block]:
    yield Text(taken.about)
    yield from player.confirm("Withdraw", crew.withdraw_advance.request(player.who.id, taken.id))


def advances_card(player: CrewPlayer) -> Card:
    who, size = player.who, player.campaign.rules.xp_clock
    filled = who.xp % size
    clock = Track("XP", filled, size, lambda to: crew.mark_xp.request(who.id, to - filled), "clock")
    rows = (
        Row(each.label, each.about, Panel(each.label, partial(_withdrawing, player, each)), id=each.id)
        for each in who.advances
    )
    advance = Button("Advance…", advance_panel(player), "chevrons-up", "quiet")
    return Card("Advances", [clock, *rows], advance, is_lit=who.xp >= size)
