"""What a turn allows, and what comes of a move. Rulebook: Movement, and Action: Grapple."""

from itertools import pairwise

from skybuilder.games.fragile_sky import grapples, vitals
from skybuilder.games.fragile_sky.content import GRAPPLED, PRONE, Condition, Feature, Lasts
from skybuilder.games.fragile_sky.effects import Does, Suggested
from skybuilder.games.fragile_sky.model import Fighter, SkyCampaign, SkyDraft, Stance
from skybuilder.games.fragile_sky.play.boosts import circumstances
from skybuilder.games.fragile_sky.play.wounds import fall
from skybuilder.games.fragile_sky.totals import effects_of, movement
from skybuilder.maps.fog import is_token_fogged
from skybuilder.maps.grids import footprint, steps, under, within
from skybuilder.maps.paths import Gait, Path, fits
from skybuilder.maps.sight import line_between
from skybuilder.model.campaign import Npc
from skybuilder.model.content import name_key
from skybuilder.model.maps import Map, Space
from skybuilder.play import budget, tokens
from skybuilder.play.rules import Allowance
from skybuilder.play.script import Roll


def _sources(fighter: Fighter, campaign: SkyCampaign, does: Does) -> list[Feature]:
    """Whatever surely has that effect on them now."""
    known = circumstances(campaign, fighter) | {"": True}
    return [s for s, effect in effects_of(fighter, campaign.rules, does) if known.get(name_key(effect.when))]


def _is_for_later(source: Feature) -> bool:
    """A condition that came in the middle of their turn takes the next one's action, and not this one's."""
    return isinstance(source, Condition) and source.span is Lasts.NEXT_TURN and source.until is None


def _to_rescue(fighter: Fighter, campaign: SkyCampaign) -> list[Space]:
    """The spaces under their allies in critical condition."""
    plan = campaign.map_in_play()
    if plan is None or fighter.id not in plan.tokens:
        return []
    return [
        at
        for other, token in tokens.standing(campaign, plan)
        if isinstance(other, type(fighter)) and other.id != fighter.id and other.critical
        for at in under(plan, token)
    ]


def _movement(fighter: Fighter, campaign: SkyCampaign, *, is_rescuing: bool) -> int:
    """Ruling: of the whole, no more than half may be spent while dragging someone."""
    dragged = grapples.held_by(campaign, fighter.id)
    known = circumstances(campaign, fighter)
    is_carrying = any(each.critical and type(each) is type(fighter) for each in dragged)
    known[Suggested.RESCUING] = is_rescuing or is_carrying
    whole = movement(fighter).value
    if not (fighter.helpless or _sources(fighter, campaign, Does.HALT)):
        effects = effects_of(fighter, campaign.rules, Does.MOVEMENT)
        extra = sum(effect.amount for _, effect in effects if known.get(name_key(effect.when)))
        whole = max(0, whole + extra * (2 if Stance.SPRINTING in fighter.stances else 1))
    else:
        whole = 0
    before = int(budget.spent(campaign, fighter.id).before_dragging)
    return min(whole, before + whole // 2) if dragged else whole


def allowance(fighter: Fighter, campaign: SkyCampaign) -> Allowance:
    """Your turn, Going prone, and Climbing."""
    is_idle = not all(map(_is_for_later, _sources(fighter, campaign, Does.NO_ACTION)))
    gait = Gait(climbing=0 if _sources(fighter, campaign, Does.CLIMB) else 1, always=int(fighter.has(PRONE)))
    whole = _movement(fighter, campaign, is_rescuing=bool(_to_rescue(fighter, campaign)))
    return Allowance(whole, 0 if is_idle or fighter.helpless else 1, gait)


def _foes_in_view(fighter: Fighter, campaign: SkyCampaign, plan: Map) -> list[list[Space]]:
    """The spaces under each of the other side who is up. A refusal must not tell of one that is hidden."""
    return [
        under(plan, token)
        for other, token in tokens.standing(campaign, plan)
        if isinstance(other, Fighter) and type(other) is not type(fighter) and not other.helpless
        if not isinstance(other, Npc) or (campaign.is_seen(other) and not is_token_fogged(plan, token))
    ]


def _strays(fighter: Fighter, campaign: SkyCampaign, path: Path) -> bool:
    """Whether the path needs movement that they have only toward a critical ally, and ends no nearer one."""
    plan, goals = campaign.map_in_play(), _to_rescue(fighter, campaign)
    if plan is None or not goals:
        return False
    used = budget.spent(campaign, fighter.id)
    usual, most = (_movement(fighter, campaign, is_rescuing=each) for each in (False, True))
    ends = path.spaces[0], path.spaces[-1]
    before, after = (min(steps(plan.grid, end, at) for at in goals) for end in ends)
    return usual < used.movement + path.cost - used.more_movement <= most and after >= before


def objection(fighter: Fighter, campaign: SkyCampaign, path: Path) -> str:
    """Why their conditions or skills forbid the path, or nothing."""
    allowed = budget.spent(campaign, fighter.id).more_movement
    if (halts := _sources(fighter, campaign, Does.HALT)) and not allowed:
        return f"{halts[0].name}: {fighter.title} cannot move."
    pins, plan = _sources(fighter, campaign, Does.NO_ADVANCE), campaign.map_in_play()
    if pins and plan:
        places = [footprint(plan.grid, at, plan.tokens[fighter.id].size) for at in path.spaces]
        for foe in _foes_in_view(fighter, campaign, plan):
            gaps = (min(steps(plan.grid, own, at) for own in place for at in foe) for place in places)
            if any(after < before for before, after in pairwise(gaps)):
                return f"{pins[0].name}: {fighter.title} takes no step towards a foe."
    if _strays(fighter, campaign, path):
        return f"{fighter.title} gets that far only toward a critical ally."
    return ""


def stirs(draft: SkyDraft, record_id: str) -> None:
    """Heavy."""
    fighter = draft.campaign.find(record_id)
    if isinstance(fighter, Fighter) and Stance.BRACED in fighter.stances:
        vitals.unbrace(vitals.editable(draft, record_id))


def _bring_along(draft: SkyDraft, holder_id: str, held_id: str, came_from: Space) -> None:
    """To the free place beside the holder that is nearest to the way that they came, if there is one."""
    plan = draft.campaign.map_in_play()
    assert plan is not None
    holder, size = plan.tokens[holder_id], plan.tokens[held_id].size
    others = (token for who, token in tokens.standing(draft.campaign, plan) if who.id != held_id)
    taken = {at for token in others for at in under(plan, token)}
    around = within(plan, holder.at, holder.size + size)
    for at in sorted(around, key=lambda at: steps(plan.grid, at, came_from)):
        spaces = footprint(plan.grid, at, size)
        if fits(plan, at, size) and taken.isdisjoint(spaces):
            line = line_between(plan, under(plan, holder), spaces)
            if line.steps == 1 and not line.is_walled_off:
                tokens.place(draft, plan.encounter, held_id, at)
                _part(draft, held_id)  # From whoever they hold in their turn.
                return


def _part(draft: SkyDraft, record_id: str) -> None:
    """Ruling: a hold on or by them ends once the two tokens are no longer adjacent."""
    campaign, plan = draft.campaign, draft.campaign.map_in_play()
    moved = campaign.find(record_id)
    own = [moved] if isinstance(moved, Fighter) and moved.is_held else []
    for held in (*own, *grapples.held_by(campaign, record_id)):
        if plan and _are_apart(plan, held.grappled_by, held.id):
            vitals.clear(vitals.editable(draft, held.id), GRAPPLED)


def _are_apart(plan: Map, record_id: str, other_id: str) -> bool:
    line = tokens.line_from(plan, record_id, other_id)
    return line is not None and (line.steps > 1 or line.is_walled_off)


def placed(draft: SkyDraft, record_id: str) -> None:
    """Whoever they hold comes along, since two in a grapple count as adjacent."""
    for each in grapples.held_by(draft.campaign, record_id):
        plan = draft.campaign.map_in_play()
        if plan and _are_apart(plan, record_id, each.id):
            _bring_along(draft, record_id, each.id, plan.tokens[each.id].at)
    _part(draft, record_id)


def moved(draft: SkyDraft, record_id: str, path: Path) -> list[Roll]:
    """Whoever they hold comes along, and a jump ends in a fall for all of them."""
    plan = draft.campaign.map_in_play()
    dragged = [
        each for each in grapples.held_by(draft.campaign, record_id) if plan and each.id in plan.tokens
    ]
    for each in dragged:
        _bring_along(draft, record_id, each.id, path.spaces[-2])
    _part(draft, record_id)
    falling = [record_id, *(each.id for each in dragged if not each.dead)]
    return [fall(each, path.fall) for each in falling] if path.fall else []
