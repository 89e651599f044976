"""The Packs panel for what the whole crew holds and no sheet does: forces met, and the discovery in sight."""

from collections.abc import Callable, Sequence

from skybuilder.engine.action import Request
from skybuilder.games.fly_by_night.actions.voyage import update_skies_from_packs
from skybuilder.games.fly_by_night.forces import bound_to
from skybuilder.games.fly_by_night.model import CrewCampaign, Skies
from skybuilder.model.base import Model
from skybuilder.model.content import Entry
from skybuilder.packs.held import Holding
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.packs.stash_panel import WorldPacks

Among = Callable[[Skies, CrewCampaign], Sequence[Entry]]


class _Held(Model):
    entries: list[Entry]


def unbound_forces(world: Skies, campaign: CrewCampaign) -> Sequence[Entry]:
    """A force that someone is bound to is looked after on their sheet."""
    bound = bound_to(campaign, world.standings)
    return [each.force for each in (*world.standings, *world.secret_standings) if each.id not in bound]


def in_sight(world: Skies, campaign: CrewCampaign) -> Sequence[Entry]:
    return [world.journey.sighting.discovery] if world.journey and world.journey.sighting else []


class VoyagePacks(WorldPacks):
    def __init__(self, desk: CrewDesk, among: Among) -> None:
        super().__init__(desk)
        self._among = among

    @property
    def subject(self) -> Model:
        campaign = self.desk.campaign
        return _Held(entries=list(self._among(campaign.world, campaign)))

    def starter(self) -> list[Holding]:
        """None: in mid-voyage the panel shows only when something needs doing."""
        return []

    def update_request(self, keys: list[str]) -> Request[None]:
        return update_skies_from_packs.request(keys)
