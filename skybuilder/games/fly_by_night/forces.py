"""The crew's reputation (Indomitable Forces)."""

from skybuilder.games.fly_by_night.content import Ability, Force
from skybuilder.games.fly_by_night.model import MOST_REPUTATION, CrewCampaign, CrewDraft, Skyfarer, Standing


def _bounded(reputation: int) -> int:
    return max(-MOST_REPUTATION, min(MOST_REPUTATION, reputation))


def forces_of(who: Skyfarer) -> list[Force]:
    return [force for force in (who.force, *(a.force for a in who.abilities)) if force]


def standings(campaign: CrewCampaign) -> list[Standing]:
    """The world's list, brought up to date with the forces and abilities that the crew now has."""
    known = {s.force.id: s.model_copy(update={"gifts": dict(s.gifts)}) for s in campaign.world.standings}
    latest: dict[str, Force] = {}
    for who in (c for c in campaign.characters if not c.is_draft):
        tied = [(ability.force, ability.reputation) for ability in who.abilities if ability.force]
        for force in filter(None, (who.force, *(force for force, _ in tied))):
            if force.id not in known:
                known[force.id] = Standing(force=force)
            latest[force.id] = force
        gifts = {force.id: reputation for force, reputation in tied}
        for key, standing in known.items():
            if key in gifts and who.id not in standing.gifts:
                raised = _bounded(standing.reputation + gifts[key])
                standing.gifts[who.id], standing.reputation = raised - standing.reputation, raised
            elif key not in gifts and who.id in standing.gifts:
                standing.reputation = _bounded(standing.reputation - standing.gifts.pop(who.id))
    for key, force in latest.items():
        known[key].force = force
    return list(known.values())


class Reckoner:
    """`standings` for a sheet, which asks at every click. It counts again only if they can have changed."""

    def __init__(self) -> None:
        self._campaign: CrewCampaign | None = None
        self._standings: list[Standing] = []

    def standings(self, campaign: CrewCampaign) -> list[Standing]:
        if self._campaign is None or not _same_ties(self._campaign, campaign):
            self._standings = standings(campaign)
        self._campaign = campaign
        return self._standings


def _same_ties(old: CrewCampaign, new: CrewCampaign) -> bool:
    if old.world is not new.world or len(old.characters) != len(new.characters):
        return False
    return all(
        a is b or (a.id, a.is_draft, a.force, a.abilities) == (b.id, b.is_draft, b.force, b.abilities)
        for a, b in zip(old.characters, new.characters, strict=True)
    )


def record_standings(campaign: CrewCampaign) -> None:
    """For a draft's campaign. It replaces the world, which earlier states may share."""
    if (now := standings(campaign)) != campaign.world.standings:
        campaign.world = campaign.world.model_copy(update={"standings": now}).clone()


def meet_force(draft: CrewDraft, force: Force) -> None:
    """Adds a force at 0, or rewrites one that is known, wherever it is held."""
    record_standings(draft.campaign)
    for other in list(draft.campaign.characters):
        if any(held.id == force.id and held != force for held in forces_of(other)):
            who = draft.character(other.id)
            holders: list[Skyfarer | Ability] = [who, *who.abilities]
            for holder in holders:
                if holder.force and holder.force.id == force.id:
                    holder.force = force
    if known := next((s for s in draft.world.standings if s.force.id == force.id), None):
        known.force = force
    else:
        draft.world.standings.append(Standing(force=force))


def set_reputation(draft: CrewDraft, force_id: str, reputation: int) -> None:
    record_standings(draft.campaign)
    for standing in draft.world.standings:
        if standing.force.id == force_id:
            standing.reputation = _bounded(reputation)


def forget_force(draft: CrewDraft, force_id: str) -> None:
    draft.world.standings = [s for s in draft.world.standings if s.force.id != force_id]


def regard(reputation: int) -> str:
    if abs(reputation) >= MOST_REPUTATION:
        return "Companion" if reputation > 0 else "Nemesis"
    return ""
