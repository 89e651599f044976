"""Who stands where on an encounter's map, and moving them."""

from dataclasses import replace
from math import floor
from typing import Any

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.revealing import meet_those_present
from skybuilder.maps.grids import every_space, footprint, steps, under
from skybuilder.maps.paths import Gait, Routes, fits
from skybuilder.maps.sight import Line, line_between
from skybuilder.model.board import Stage
from skybuilder.model.campaign import Campaign, Npc, Record
from skybuilder.model.maps import BLANK, Layer, Map, Space, Token
from skybuilder.play import budget
from skybuilder.play.encounters import combatants
from skybuilder.play.rules import play_rules
from skybuilder.play.script import Roll

_AnyCampaign = Campaign[Any, Any, Any]


def taking_part(campaign: _AnyCampaign, plan: Map) -> list[Record]:
    """Those who may have a token there: the encounter's combatants, but for whoever is out."""
    encounter = campaign.board.encounter(plan.encounter)
    return [each for each in combatants(campaign, encounter) if each.id not in encounter.out]


def reserves(campaign: _AnyCampaign, plan: Map) -> list[Record]:
    """The foes who have yet to come in. A token marks where, for the GM alone, and is in nobody's way."""
    encounter = campaign.board.encounter(plan.encounter)
    out = (foe for foe in campaign.foes(encounter.id) if foe.id in encounter.out)
    is_prepared = encounter.stage is Stage.PREPARED
    return [foe for foe in out if is_prepared or foe.id in encounter.arrivals or not campaign.is_seen(foe)]


def standing(campaign: _AnyCampaign, plan: Map) -> list[tuple[Record, Token]]:
    """The tokens in play. That of someone out, absent or deleted keeps its place until another takes it."""
    return [(each, plan.tokens[each.id]) for each in taking_part(campaign, plan) if each.id in plan.tokens]


def space_length(campaign: _AnyCampaign, plan: Map) -> float | None:
    """In the game's unit. None for a game that measures nothing."""
    scale = play_rules(campaign.game).scale
    if scale is None:
        return None
    return plan.metres if scale.in_metres and plan.metres else scale.space


def line_from(plan: Map, record_id: str, other_id: str) -> Line | None:
    """None unless both have a token."""
    if record_id not in plan.tokens or other_id not in plan.tokens:
        return None
    return line_between(plan, under(plan, plan.tokens[record_id]), under(plan, plan.tokens[other_id]))


def is_counted(campaign: _AnyCampaign, plan: Map, record_id: str) -> bool:
    """Whether a move of that token follows a path and spends movement, as in their own turn."""
    is_theirs = campaign.map_in_play() is plan and budget.is_acting(campaign, record_id)
    return is_theirs and record_id in plan.tokens and space_length(campaign, plan) is not None


def routes(campaign: _AnyCampaign, plan: Map, who: Record, *, jump: bool = False) -> Routes:
    """Ruling: nobody passes through a standing foe, or stops in a taken space."""
    turns = play_rules(campaign.game).turns
    barred: list[Space] = []
    taken: list[Space] = []
    for other, token in standing(campaign, plan):
        if other.id != who.id:
            is_foe = isinstance(other, Npc) != isinstance(who, Npc)
            is_up = not (turns and turns.is_down(other, campaign))
            (barred if is_foe and is_up else taken).extend(under(plan, token))
    gait = replace(budget.allowance(campaign, who).gait, jumps_down=jump)
    return Routes(plan, plan.tokens[who.id], gait, barred, taken)


def steps_left(campaign: _AnyCampaign, plan: Map, who: Record) -> int | None:
    """The whole spaces that their movement still pays for. None where there is no limit."""
    left = budget.left(campaign, who).movement
    return None if left is None else floor(left / (space_length(campaign, plan) or 1) + 1e-9)


def taken_spaces(campaign: _AnyCampaign, plan: Map, but: str) -> set[Space]:
    return {at for who, token in standing(campaign, plan) if who.id != but for at in under(plan, token)}


def place(draft: AnyDraft, encounter_id: str, record_id: str, at: Space, size: int | None = None) -> None:
    """Puts a token down, by no path and at no cost. Without a `size` it keeps its own."""
    plan = draft.map(encounter_id)
    if all(
        each.id != record_id
        for each in combatants(draft.campaign, draft.campaign.board.encounter(encounter_id))
    ):
        raise NotPossible("They are not in this encounter.")
    size = size or (plan.tokens[record_id].size if record_id in plan.tokens else 1)
    if not fits(plan, at, size):
        raise NotPossible("The token does not fit there.")
    spaces = set(footprint(plan.grid, at, size))
    if spaces & taken_spaces(draft.campaign, plan, record_id):
        raise NotPossible("That space is taken.")
    tokens = {**plan.tokens, record_id: Token(at=at, size=size)}
    plan.tokens = {
        key: token
        for key, token in tokens.items()
        if key == record_id or spaces.isdisjoint(under(plan, token))
    }
    for each in reserves(draft.campaign, plan):
        if each.id in tokens and each.id not in plan.tokens:
            taken = {at for token in plan.tokens.values() for at in under(plan, token)}
            if free := _nearest_free(plan, tokens[each.id], taken):
                plan.tokens = {**plan.tokens, each.id: Token(at=free, size=tokens[each.id].size)}
    meet_those_present(draft)


def place_by_hand(draft: AnyDraft, encounter_id: str, record_id: str, at: Space, size: int | None) -> None:
    """`place`, and in a running encounter whatever the game makes of that, such as bringing others along."""
    before = draft.map(encounter_id).tokens.get(record_id)
    place(draft, encounter_id, record_id, at, size)
    turns, running = play_rules(draft.campaign.game).turns, draft.campaign.board.running
    if turns and running and running.id == encounter_id and (before is None or before.at != at):
        turns.placed(draft, record_id)


def move_freely(draft: AnyDraft, who: Record, to: Space) -> None:
    """Anywhere out of the fog, in a game that measures nothing.

    A foe that the players do not see steps aside, as a refusal would give it away.
    """
    campaign, plan = draft.campaign, draft.campaign.map_in_play()
    if plan is None or all(each.id != who.id for each, _ in standing(campaign, plan)):
        raise NotPossible(f"{who.title} is not on the map.")
    if space_length(campaign, plan) is not None:
        raise NotPossible("In this game a move is measured, and is made in your turn.")
    if not fits(plan, to, size := plan.tokens[who.id].size):
        raise NotPossible("The token does not fit there.")
    wanted = set(footprint(plan.grid, to, size))
    if any(map(plan.is_fogged, wanted)):
        raise NotPossible("That lies under the fog.")
    for other, token in standing(campaign, plan):
        if isinstance(other, Npc) and not campaign.is_seen(other) and wanted & set(under(plan, token)):
            _step_aside(draft, plan.encounter, other.id, wanted)
    place(draft, plan.encounter, who.id, to)


def _step_aside(draft: AnyDraft, encounter_id: str, record_id: str, wanted: set[Space]) -> None:
    plan = draft.map(encounter_id)
    token, taken = plan.tokens[record_id], wanted | taken_spaces(draft.campaign, plan, record_id)
    if free := _nearest_free(plan, token, taken):
        place(draft, encounter_id, record_id, free)


def _nearest_free(plan: Map, token: Token, taken: set[Space]) -> Space | None:
    for at in sorted(every_space(plan), key=lambda at: steps(plan.grid, token.at, at)):
        if fits(plan, at, token.size) and taken.isdisjoint(footprint(plan.grid, at, token.size)):
            return at
    return None


def place_the_rest(draft: AnyDraft, encounter_id: str, *, with_reserves: bool = False) -> None:
    """Beside the others of their side, or else at the map's starts, or the party left and the foes right."""
    plan = draft.map(encounter_id)
    placed, tokens = standing(draft.campaign, plan), dict(plan.tokens)
    taken = {at for token in tokens.values() for at in under(plan, token)}
    everyone = taking_part(draft.campaign, plan) + (reserves(draft.campaign, plan) if with_reserves else [])
    for is_foe in (False, True):
        starts = list(filter(plan.has, plan.foe_starts if is_foe else plan.party_starts))
        usual = starts[0] if starts else (plan.columns * (5 if is_foe else 1) // 6, plan.rows // 2)
        near = next((token.at for who, token in placed if isinstance(who, Npc) == is_foe), usual)
        walk = Routes(plan, Token(at=near), Gait()).reach(12)

        def order(at: Space, near: Space = near, walk: dict[Space, int] = walk) -> tuple[bool, bool, int]:
            is_clear = (
                plan.letter(Layer.OBSTACLES, at) == BLANK and not plan.letter(Layer.GROUND, at).isupper()
            )
            # Every other space comes first, which leaves room for names.
            return at not in walk, not is_clear or bool(at[0] % 2 or at[1] % 2), steps(plan.grid, near, at)

        first = starts if near in starts else []
        free = (at for at in (*first, *sorted(every_space(plan), key=order)) if at not in taken)
        side = (who for who in everyone if isinstance(who, Npc) == is_foe)
        for who, at in zip((who for who in side if who.id not in tokens), free, strict=False):
            tokens[who.id] = Token(at=at)
            taken.add(at)
    plan.tokens = tokens
    meet_those_present(draft)


def no_way(plan: Map, ways: Routes, to: Space) -> str:
    """Why there is no path to that space."""
    if not ways.is_free(to):
        return "There is no room to stop there."
    has_closed_door = any(not door.is_open for door in plan.doors)
    return (
        "There is no way there. A closed door may need opening."
        if has_closed_door
        else "There is no way there."
    )


def move(draft: AnyDraft, who: Record, to: Space, *, jump: bool = False, anyway: bool = False) -> list[Roll]:
    """By the cheapest path, in their own turn. Returns the rolls that follow, such as for a fall.

    With `anyway`, the GM allows whatever movement is short, or forbidden.
    """
    campaign, plan = draft.campaign, draft.campaign.map_in_play()
    if plan is None or not is_counted(campaign, plan, who.id):
        raise NotPossible(f"It is not {who.title}'s turn to move on a map.")
    ways = routes(campaign, plan, who, jump=jump)
    if not ways.finds(to, steps_left(campaign, plan, who) or 0):
        raise NotPossible(
            "That is too far for one move. To put the token there, choose Place freely on its menu."
        )
    if (path := ways.to(to)) is None:
        raise NotPossible(no_way(plan, ways, to))
    turns = play_rules(campaign.game).turns
    if not path.cost or turns is None:
        return []
    if not anyway and (objection := turns.objection(who, campaign, path)):
        raise NotPossible(objection)
    budget.spend_movement(draft, who, path.cost * (space_length(campaign, plan) or 1), anyway=anyway)
    budget.tally(draft, who.id).steps += len(path.spaces) - 1
    place(draft, plan.encounter, who.id, to)
    return list(turns.moved(draft, who.id, path))
