"""What the players' map shows of a roll that is being planned, or of a token that is being carried."""

from copy import deepcopy
from dataclasses import dataclass

from skybuilder.engine.table import AnyTable, view
from skybuilder.model.campaign import Npc
from skybuilder.model.maps import Space
from skybuilder.model.viewer import PLAYERS
from skybuilder.play import deeds, offers, tokens
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import play_rules


@dataclass(frozen=True)
class ShownAim:
    by: str
    targets: tuple[str, ...] = ()
    where: str = ""  # "12 steps · partial cover"
    odds: str = ""
    is_clear: bool = True
    area: frozenset[Space] = frozenset()
    path: tuple[Space, ...] = ()


def of_roll(table: AnyTable, rolling: Rolling) -> ShownAim | None:
    """It is run again as the players would see it. None if it, or anyone in it, is out of their sight."""
    plan, roll, answers = view(table, PLAYERS).campaign.map_in_play(), rolling.roll, rolling.answers
    if not (plan and roll.by in plan.tokens and (rolling.targets or rolling.shaded)):
        return None
    if not offers.may_carry_on(table, PLAYERS, roll, answers):
        return None
    theirs = Rolling(table, roll, deepcopy(answers), viewer=PLAYERS)
    targets = tuple(each for each in theirs.targets if each in plan.tokens and each in rolling.targets)
    area = frozenset(at for at in theirs.shaded if not plan.is_fogged(at))
    if len(targets) != 1:
        return ShownAim(roll.by, targets, area=area) if targets or area else None
    aim = deeds.aim(table, PLAYERS, roll, targets[0], answers)
    return ShownAim(roll.by, targets, aim.where, aim.odds, not (aim.line and aim.line.stopped_by), area)


def of_move(table: AnyTable, record_id: str, to: Space) -> ShownAim | None:
    """The way there on the players' map, for one who moves in their own turn. A foe's ends at the fog."""
    seen = view(table, PLAYERS)
    campaign, scale = seen.campaign, play_rules(seen.campaign.game).scale
    who, plan = campaign.find(record_id), campaign.map_in_play()
    if not (who and plan and scale and tokens.is_counted(campaign, plan, record_id)):
        return None
    routes = tokens.routes(campaign, plan, who)
    path = routes.to(to) if plan.has(to) and routes.finds(to) else None
    if not (path and path.cost) or (isinstance(who, Npc) and any(map(plan.is_fogged, path.spaces))):
        return None
    left = tokens.steps_left(campaign, plan, who) if seen.has_figures(who) else None
    length = scale.words(path.cost * (tokens.space_length(campaign, plan) or 1))
    return ShownAim(
        record_id, where=length, is_clear=left is None or path.cost <= left, path=tuple(path.spaces)
    )
