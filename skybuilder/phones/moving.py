"""The map in a player's hand: planning a move and making it, and choosing a roll's space."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from skybuilder.app.actions.tokens import move_token, move_token_anyway, move_token_freely, place_token
from skybuilder.app.screenful import Fight, Person
from skybuilder.basics.words import dotted
from skybuilder.maps.grids import footprint
from skybuilder.maps.paths import Path
from skybuilder.model.maps import Map, Space
from skybuilder.phones.aiming import attacks, can_act, choose, fight_of
from skybuilder.phones.blocks import AimedRoll, Block, Button, Buttons, Card, Does, Text
from skybuilder.phones.map_block import MapView
from skybuilder.phones.player import AnyPlayer
from skybuilder.play import tokens
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import play_rules
from skybuilder.play.steps import space_of


@dataclass(frozen=True)
class _Planned:
    """From the map as the players know it."""

    words: str
    path: tuple[Space, ...] = ()
    is_fine: bool = False
    ways: tuple[tuple[str, Does], ...] = ()  # The text of each button. A second tap takes the first, if fine.


def _length(player: AnyPlayer, plan: Map, spaces: int) -> str:
    scale = play_rules(player.campaign.game).scale
    return scale.words(spaces * (tokens.space_length(player.campaign, plan) or 1)) if scale else ""


def _plan_move(player: AnyPlayer, plan: Map, to: Space) -> _Planned:
    campaign, who = player.campaign, player.who
    if not tokens.is_counted(campaign, plan, who.id):
        if plan.is_fogged(to):
            return _Planned("That lies under the fog.")
        if tokens.space_length(campaign, plan) is None:
            move = "Move here", move_token_freely.request(who.id, to)
            return _Planned("Tap it again to go there.", (plan.tokens[who.id].at, to), True, (move,))
        ask = "Ask the GM: move here", place_token.request(who.id, plan.encounter, to)
        return _Planned("The GM places the tokens.", (plan.tokens[who.id].at, to), True, (ask,))
    routes, left = tokens.routes(campaign, plan, who), tokens.steps_left(campaign, plan, who)
    if not routes.finds(to, left or 0):
        return _Planned("That is too far for one move.")
    if (path := routes.to(to)) is None:
        return _Planned(tokens.no_way(plan, routes, to))
    cost, turns = _length(player, plan, path.cost), play_rules(campaign.game).turns
    spare = 0 if left is None else left - path.cost
    rest = "" if left is None else f"{_length(player, plan, abs(spare))} {'too far' if spare < 0 else 'left'}"
    objection = turns.objection(who, campaign, path) if turns else ""
    is_fine = spare >= 0 and not objection
    ways: list[tuple[str, Does]] = []
    if is_fine:
        ways.append(("Move here", move_token.request(who.id, to)))
    elif not any(map(plan.is_fogged, path.spaces)):  # Asking would tell whether the fog hides a wall.
        ways.append(("Ask the GM: move anyway", move_token_anyway.request(who.id, to)))
    if (jump := _jump(player, plan, path)) and (left is None or jump.cost <= left):
        words = f"Jump down · {_length(player, plan, jump.cost)}, falling {_length(player, plan, jump.fall)}"
        ways.append((words, move_token.request(who.id, to, True)))
    return _Planned(dotted(cost, objection or rest), path.spaces, is_fine, tuple(ways))


def _jump(player: AnyPlayer, plan: Map, climb: Path) -> Path | None:
    if not any(a > b for a, b in pairwise(map(plan.height, climb.spaces))):
        return None
    jump = tokens.routes(player.campaign, plan, player.who, jump=True).to(climb.spaces[-1])
    return jump if jump and jump.fall else None


def map_blocks(player: AnyPlayer, fight: Fight, target: Person | None) -> Iterator[Block]:
    """The map, and under it the move that is planned. A first tap plans, and a second one acts."""
    if (scene := fight.scene) is None:
        return
    plan, intent, own = scene.plan, player.intent, scene.piece(player.who.id)
    if not (own and can_act(player)):
        yield MapView(scene, own=player.who.id, ping=player.room.ping)
        return
    may_move = own.is_acting or play_rules(scene.game_id).turns is None
    now = plan.id, fight.round, own.token.at
    to = intent.to if may_move and intent.planned_at == now else None
    planned = player.room.once(("move", own.id, to), partial(_plan_move, player, plan, to)) if to else None
    cancel = partial(setattr, intent, "to", None)

    def make(does: Does) -> Does:
        cancel()
        return does

    def tap(at: Space) -> Does:
        piece = scene.piece_at(at)
        if piece and target and piece.id == target.id and not planned:
            return AimedRoll(attacks(player)[0][1], piece.id)
        if piece and piece.face.is_foe and not piece.is_down:
            choose(player, piece.id)
        elif planned and at == to:
            return make(planned.ways[0][1]) if planned.is_fine else None
        else:
            intent.to, intent.planned_at = None if at == own.token.at else at, now
        return None

    reach = fight.reach if own.is_acting else ()
    shaded = {space for at in reach for space in footprint(plan.grid, at, own.token.size)}
    shown = MapView(scene, tap, own.id, reach=shaded, targets=[target.id] if target and not planned else ())
    shown.ping = player.room.ping
    yield shown
    if planned and to:
        shown.path, shown.is_path_fine = planned.path or (to,), planned.is_fine
        ways = [
            Button(text, partial(make, does), "footprints", "normal" if place else "primary", id=str(to))
            for place, (text, does) in enumerate(planned.ways)
        ]
        words = Text(planned.words, "strong" if planned.is_fine else "bad")
        yield Card("", [words, Buttons([*ways, Button("Cancel", cancel)])], is_lit=True)


def roll_map(player: AnyPlayer, rolling: Rolling) -> Iterator[Block]:
    """For the tray, while its roll asks for a space or covers an area."""
    asked = rolling.space_asked
    if (asked or rolling.shaded) and (fight := fight_of(player)) and fight.scene:
        mark = space_of(asked.value) if asked else None
        area = rolling.shaded or (asked.covers(mark) if asked and mark and fight.scene.plan.has(mark) else ())
        yield MapView(fight.scene, rolling.choose_space if asked else None, player.who.id, area=area)
        if asked:
            yield Text(f"{asked.label}: tap a space on the map.", "muted")
