"""The rolls that follow from earlier ones, for a player or the GM to take up once."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from skybuilder.engine.table import AnyTable
from skybuilder.play.rolling import Rolling
from skybuilder.play.script import Roll


@dataclass
class _Offer:
    roll: Roll
    depth: int  # The table's, with the step that it follows from.


class FollowUps:
    def __init__(self) -> None:
        self._open: list[_Offer] = []
        self._taken: dict[str, _Offer] = {}  # The last of each roller's.

    @property
    def open(self) -> list[Roll]:
        return [offer.roll for offer in self._open]

    def add(self, rolls: Iterable[Roll], depth: int) -> None:
        new = [_Offer(roll, depth) for roll in rolls]
        again = {each.roll.by for each in new if each.roll.gives_way}
        kept = (each for each in self._open if not (each.roll.gives_way and each.roll.by in again))
        self._open = [*kept, *new]

    def take(self, roll: Roll) -> bool:
        """That one, or else its like, as when it is begun from a menu. Returns whether there was one."""
        same = (each for each in self._open if each.roll is roll)
        alike = (each for each in self._open if (each.roll.by, each.roll.title) == (roll.by, roll.title))
        if (offer := next(same, None) or next(alike, None)) is None:
            return False
        self._open = [each for each in self._open if each is not offer]
        self._taken[roll.by] = replace(offer, roll=roll)
        return True

    def was_taken(self, roll: Roll) -> bool:
        return roll.by in self._taken and self._taken[roll.by].roll is roll

    def put_back(self, roll: Roll) -> bool:
        if not self.was_taken(roll):
            return False
        self._open.append(self._taken.pop(roll.by))
        return True

    def leave_to_gm(self, roll: Roll) -> None:
        for offer in self._open:
            if offer.roll is roll:
                offer.roll = replace(roll, gm_only=True)

    def drop_lapsed(self, table: AnyTable) -> None:
        """Those whose cause is undone, and those that have been done another way or ruled out."""
        caused = (each for each in self._open if each.depth <= table.depth)
        self._open = [each for each in caused if not Rolling(table, each.roll).impossible]
        self._taken = {by: each for by, each in self._taken.items() if each.depth <= table.depth}

    def outlive_undo(self) -> None:
        """For a table that has none of the steps that they follow from."""
        for offer in (*self._open, *self._taken.values()):
            offer.depth = 0
