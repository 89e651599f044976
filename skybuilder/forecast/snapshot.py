"""All that a forecast reads of a campaign, apart from the table that holds it."""

from dataclasses import field, replace
from importlib.util import find_spec
from typing import Any

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.engine.table import AnyTable
from skybuilder.games import INFOS, load_game
from skybuilder.model.board import Board, Encounter
from skybuilder.model.campaign import Campaign, Character, Npc
from skybuilder.model.content import Entry
from skybuilder.model.house_rules import HouseRules
from skybuilder.model.maps import Map


def has_fights(game_id: str) -> bool:
    """Whether the game has a `fighting` module, which takes a turn order and a scale."""
    return find_spec(f"skybuilder.games.{INFOS[game_id].package}.fighting") is not None


def require_fights(game_id: str) -> None:
    if not has_fights(game_id):
        raise NotPossible(f"{INFOS[game_id].title} has no rounds of combat, so it has no fight to forecast.")


@frozen
class Snapshot:
    """It never changes, and can be pickled, so another thread or process may have it. It is the GM's.

    Two that are equal give the same forecast from the same seed.
    """

    game: str
    rules: HouseRules
    party: tuple[Character, ...]
    foes: tuple[Npc, ...]  # Hidden ones too, and reserves with a round to arrive in.
    encounter: Encounter
    plan: Map | None
    entries: tuple[Entry, ...]  # The content on offer.
    names_taken: tuple[str, ...] = field(default=(), compare=False)  # By the campaign's NPCs.

    def with_foes(self, *foes: Npc) -> "Snapshot":
        """As if these were added."""
        added = (foe.model_copy(update={"encounter": self.encounter.id}) for foe in foes)
        return replace(self, foes=(*self.foes, *added))

    def campaign(self) -> Campaign[Any, Any, Any]:
        """One that holds nothing else. It shares the snapshot's parts."""
        parts = {
            "rules": self.rules,
            "characters": list(self.party),
            "npcs": list(self.foes),
            "board": Board(encounters=[self.encounter]),
            "maps": [self.plan] if self.plan else [],
        }
        return load_game(self.game).new_campaign().model_copy(update=parts)


def snapshot_of(table: AnyTable, encounter_id: str) -> Snapshot:
    """It copies no record, so it is quick enough for a click. Whoever is absent or out is left out."""
    campaign = table.campaign
    require_fights(campaign.game)
    encounter = campaign.board.encounter(encounter_id)
    gone = set(encounter.out) - set(encounter.arrivals)
    return Snapshot(
        campaign.game,
        campaign.rules,
        tuple(each for each in campaign.party() if each.id not in gone),
        tuple(each for each in campaign.foes(encounter_id) if each.id not in gone),
        encounter.model_copy(update={"name": "", "gm_notes": ""}),
        campaign.map_of(encounter_id),
        tuple(table.content.all(Entry)),
        tuple(npc.name for npc in campaign.npcs),
    )
