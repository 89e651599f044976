"""What came of some fights, and what that suggests."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import field
from itertools import accumulate
from math import sqrt

from skybuilder.basics.frozen import frozen

SURE = 1.96  # Standard errors, for 19 times in 20.


@frozen
class Fate:
    """One character's, on average."""

    id: str
    name: str
    drops: float  # The chance that they are down when it ends.
    spent: Mapping[str, float]  # Of "ammo", "grenades", "spark" or "MP". What they never spend is left out.


@frozen
class Estimate:
    """It holds counts, so that `+` merges two batches of the same snapshot. The rest needs a fight played."""

    names: Mapping[str, str] = field(default_factory=dict)  # The party's, by id.
    wins: int = 0
    stalls: int = 0  # Fights that reached the round limit. They are not wins.
    lengths: Counter[int] = field(default_factory=Counter)  # How many fights took each number of rounds.
    drops: Counter[str] = field(default_factory=Counter)  # By id.
    spending: Counter[tuple[str, str]] = field(default_factory=Counter)  # By id, and what was spent.

    def __add__(self, other: "Estimate") -> "Estimate":
        return Estimate(
            {**self.names, **other.names},
            self.wins + other.wins,
            self.stalls + other.stalls,
            self.lengths + other.lengths,
            self.drops + other.drops,
            self.spending + other.spending,
        )

    @property
    def fights(self) -> int:
        return self.lengths.total()

    @property
    def party_wins(self) -> float:
        return self.wins / self.fights

    @property
    def stalled(self) -> float:
        return self.stalls / self.fights

    @property
    def win_range(self) -> tuple[float, float]:
        """Wilson's interval, which holds the true chance under these tactics 19 times in 20."""
        fights, square = self.fights, SURE**2
        middle = (self.wins + square / 2) / (fights + square)
        half = SURE * sqrt(self.wins * (fights - self.wins) / fights + square / 4) / (fights + square)
        return max(0, middle - half), min(1, middle + half)

    @property
    def margin(self) -> float:
        """From `party_wins` to the further end of `win_range`."""
        return max(abs(end - self.party_wins) for end in self.win_range)

    @property
    def rounds(self) -> float:
        """The mean. In a running fight they count from the present one."""
        return sum(rounds * number for rounds, number in self.lengths.items()) / self.fights

    @property
    def rounds_range(self) -> tuple[int, int]:
        """At least four fights in five lie within it."""
        lengths = sorted(self.lengths)
        so_far = list(zip(lengths, accumulate(self.lengths[each] for each in lengths), strict=True))
        low = next(rounds for rounds, number in so_far if 10 * number > self.fights)
        return low, next(rounds for rounds, number in so_far if 10 * number >= 9 * self.fights)

    @property
    def fates(self) -> list[Fate]:
        def spent(key: str) -> dict[str, float]:
            return {what: n / self.fights for (who, what), n in sorted(self.spending.items()) if who == key}

        return [
            Fate(key, name, self.drops[key] / self.fights, spent(key)) for key, name in self.names.items()
        ]

    def spent(self, what: str = "ammo") -> float:
        """By the whole party, on average."""
        return sum(n for (_, each), n in self.spending.items() if each == what) / self.fights
