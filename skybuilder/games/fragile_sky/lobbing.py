"""When someone in the forecast's fights throws a grenade. The numbers come from the throw's own script."""

from collections.abc import Hashable
from dataclasses import dataclass

from skybuilder.forecast.arena import Arena
from skybuilder.games.fragile_sky.content import Grenade
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import Fighter
from skybuilder.games.fragile_sky.play.boosts import Hand
from skybuilder.games.fragile_sky.play.grenade import furthest_throw, throwing_hand
from skybuilder.games.fragile_sky.resolver import accurate_throw


@dataclass(frozen=True, slots=True)
class Lob:
    belonging_id: str
    grenade: Grenade
    hand: Hand


class Pouch:
    """The grenades at hand that do harm."""

    def __init__(self, original: Fighter, arena: Arena) -> None:
        gear = {each.id: each.gear for each in original.at_hand()}
        self._full = {key: each for key, each in gear.items() if isinstance(each, Grenade) and each.harm}
        self._arena = arena
        self._hands: dict[Hashable, Hand] = {}
        self.refill()

    def refill(self) -> None:
        self.left = dict(self._full)

    def lobs(self, who: Fighter, state: Hashable, steps: int) -> list[Lob]:
        """Those that they can throw so far. `state` stands for all of theirs that may change a pool."""
        if steps > furthest_throw(who):
            return []
        found, is_far = [], steps > accurate_throw(who.score(Approach.FINESSE))
        for key, grenade in self.left.items():
            if (case := (key, state, is_far)) not in self._hands:
                self._hands[case] = throwing_hand(self._arena.rehearsal(), who, grenade, steps)
            found.append(Lob(key, grenade, self._hands[case]))
        return found
