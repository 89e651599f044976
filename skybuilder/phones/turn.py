"""A player's part in a fight: what is left of their turn, their deeds, and ending it."""

from collections.abc import Iterator
from functools import partial

from skybuilder.app.actions.turns import use_action, use_movement
from skybuilder.app.screenful import Fight
from skybuilder.app.sending import refusal
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, dotted
from skybuilder.engine.action import Request
from skybuilder.phones.aiming import attacks, can_act, own_deeds, targets_panel
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Does, Panel, Row, Text
from skybuilder.phones.form import Form
from skybuilder.phones.parts import searched
from skybuilder.phones.player import AnyPlayer
from skybuilder.phones.room import Move
from skybuilder.play import budget, offers, tokens
from skybuilder.play.deeds import watch_for, with_text
from skybuilder.play.rules import Deed, play_rules
from skybuilder.play.seen_turn import end_turn, require_nothing_owed

_MOST_WATCHED = 4


def turn_card(player: AnyPlayer, fight: Fight) -> Card:
    is_acting = budget.is_acting(player.campaign, player.who.id)
    more = Panel("All that you can do", partial(_every_deed, player, is_acting))
    if not can_act(player):
        note = "You are next" if fight.up_next == player.who.id else ""
        react = Button("React, or roll…", more, "dices")
        ending = _ending(player, fight) if is_acting else None  # Such as for one who died as it began.
        return Card(fight.title, [*_to_mind(player, False), react], ending, note=note)
    main = [Button(each.label, _does(player, each), each.icon) for each in own_deeds(player) if each.is_main]
    if attacks(player):
        main.append(Button("Targets…", targets_panel(player, fight), "locate-fixed"))
    blocks = [*_to_mind(player, is_acting), Buttons([*main, Button("More…", more, "ellipsis")])]
    if not is_acting:
        return Card("You can react" if play_rules(player.campaign.game).turns else fight.title, blocks)
    return Card("Left", blocks, _ending(player, fight), note=_left(player))


def _left(player: AnyPlayer) -> str:
    campaign, who = player.campaign, player.who
    left, scale = budget.left(campaign, who), play_rules(campaign.game).scale
    movement = scale.words(left.movement) if scale and left.movement is not None else ""
    return dotted(movement, count(left.actions, budget.allowance(campaign, who).action_name))


def _to_mind(player: AnyPlayer, is_acting: bool) -> Iterator[Block]:
    for each in offers.reminders(player.table, player.viewer, player.who.id) if is_acting else ():
        yield Text(each, "mixed") if isinstance(each, str) else Row(each.title, "Due now", each, icon="dices")
    watched = player.room.once("watch", partial(watch_for, player.table, player.viewer))
    yield from (Text(each.text, "muted") for each in watched[:_MOST_WATCHED])


def _ending(player: AnyPlayer, fight: Fight) -> Button:
    """Where the next round's order is still to be rolled, it can only tell the GM."""
    request, now = end_turn.request(player.who.id), (fight.id, fight.round)

    def end() -> Does:
        require_nothing_owed(player.campaign, player.who)
        if not refusal(player.table, request, player.viewer):
            return request
        if not player.room.has_gm:
            raise NotPossible("The round is over, and only the GM can begin the next, from the window.")
        player.intent.done_at = now
        player.room.moved(Move(player.who.id, "My turn is done", is_step=False))
        return None

    if player.intent.done_at == now:
        return Button("GM told", None, "hourglass", "quiet")
    return Button("End my turn", end, "check", "quiet", id=f"{now}")  # A second tap ends no later turn.


def _does(player: AnyPlayer, deed: Deed) -> Does:
    request, title = deed.does, deed.label.removesuffix("…")
    if not (deed.asks and isinstance(request, Request)):
        return request

    def build(form: Form) -> list[Block]:
        return [Text(deed.help, "muted"), *player.confirm(title, with_text(request, form.text(deed.asks)))]

    return Panel(title, build)


def _every_deed(player: AnyPlayer, is_acting: bool, form: Form) -> Iterator[Block]:
    campaign, own = player.campaign, player.who.id
    rows = [Row(each.label, each.help, _does(player, each), icon=each.icon) for each in own_deeds(player)]
    if is_acting:
        name, plan = budget.allowance(campaign, player.who).action_name, campaign.map_in_play()
        rows.append(Row(f"Use one {name}", "For what needs no roll.", use_action.request(own), icon="check"))
        is_measured = plan is not None and tokens.is_counted(campaign, plan, own)
        if (left := budget.left(campaign, player.who).movement) and left >= 1 and not is_measured:
            panel = Panel("Use movement", partial(_use_movement, player, int(left)))
            rows.append(Row(panel.title, "For a move that no map measures.", panel, icon="footprints"))
    return searched(form, rows)


def _use_movement(player: AnyPlayer, left: int, form: Form) -> list[Block]:
    return player.confirm("Move", use_movement.request(player.who.id, form.number("How far", 1, 1, left)))
