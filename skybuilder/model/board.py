"""What the GM keeps on the table in every game: clocks and encounters."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Protocol

from pydantic import Field

from skybuilder.model.base import Model, by_id, new_id

MOST_SEGMENTS = 24
MOST_ROUNDS = 999  # For a reserve to wait.


class _Foe(Protocol):
    id: str
    encounter: str

    @property
    def is_known(self) -> bool: ...


class Clock(Model):
    id: str = Field(default_factory=new_id)
    name: str
    size: int = Field(default=6, ge=1, le=MOST_SEGMENTS)
    filled: int = Field(default=0, ge=0)
    secret: bool = False
    encounter: str = ""  # The id of the encounter that it belongs to, if any.
    is_threat: bool = False  # The party is not out to fill it, so a forecast leaves it out.

    def tick(self, segments: int) -> None:
        self.filled = max(0, min(self.size, self.filled + segments))


class Stage(StrEnum):
    PREPARED = "prepared"
    RUNNING = "running"
    OVER = "over"


class Spent(Model):
    """What someone has used since their turn began, and what the GM has allowed beyond the rule."""

    movement: float = Field(default=0, ge=0)  # In the game's unit.
    actions: int = Field(default=0, ge=0)
    more_movement: float = Field(default=0, ge=0)
    more_actions: int = Field(default=0, ge=0)
    has_talked: bool = False  # Where a turn has an action just for that.
    steps: int = Field(default=0, ge=0)  # Spaces moved on a map, whatever they cost.
    before_dragging: float = Field(default=0, ge=0)  # The movement used before they took hold of someone.


class Encounter(Model):
    """Its foes are the copies that carry its id, and its `cast`. Characters take part as themselves."""

    id: str = Field(default_factory=new_id)
    name: str = ""
    gm_notes: str = ""
    stage: Stage = Stage.PREPARED
    cast: list[str] = []  # The ids of the roster's NPCs who are in it as themselves.
    unseen: list[str] = []  # Those of the cast whom the players have not seen here, known or not.
    lurking: list[str] = []  # Those of the unseen who stay so until the GM reveals them.
    out: list[str] = []  # Whoever has left it or takes no part; their turns are skipped.
    arrivals: dict[str, int] = {}  # By a reserve's id: the round at whose start it stops being `out`.
    orders: list[list[str]] = []  # Who acts in which order, for each round so far.
    round: int = Field(default=0, ge=0)  # From 1, once there is an order.
    turn: int = Field(default=0, ge=0)  # A place in that round's order.
    begun: dict[int, list[str]] = {}  # Whose turn has started in each round, so that none starts twice.
    remembered: dict[str, int | str] = {}  # Such as the distance between two of them.
    spent: dict[str, Spent] = {}  # By whose it is.
    held: dict[str, str] = {}  # The trigger of each held action, by who holds it.
    spotlight: str = ""  # In a game without turns, the id of whoever the GM has turned to.

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed encounter"

    def holds(self, npc: _Foe) -> bool:
        return npc.encounter == self.id or npc.id in self.cast

    def has_in_reserve(self, npc: _Foe) -> bool:
        """Whether they are out because they have yet to come in."""
        is_unmet = self.stage is Stage.PREPARED or npc.id in self.unseen or not npc.is_known
        return npc.id in self.out and is_unmet and not self.has_had_turn(npc.id)

    def has_had_turn(self, record_id: str) -> bool:
        return any(record_id in ids for ids in self.begun.values())

    @property
    def passed(self) -> list[str]:
        """The ids of hidden foes whose turns went by as players ended theirs, since the GM last moved on."""
        return str(self.remembered.get("passed", "")).split()

    def keep_passed(self, ids: Iterable[str]) -> None:
        self.remembered.pop("passed", None)
        if kept := " ".join(dict.fromkeys(ids)):
            self.remembered["passed"] = kept

    @property
    def next_round(self) -> int:
        """The first that a reserve can wait for."""
        return max(1, self.round) + 1

    @property
    def order(self) -> list[str]:
        return self.orders[self.round - 1] if 0 < self.round <= len(self.orders) else []

    @property
    def acting(self) -> str:
        """The id of whoever's turn it is, or nothing."""
        return self.order[self.turn] if self.turn < len(self.order) else ""

    @property
    def in_focus(self) -> str:
        """The id of whoever acts or is in the spotlight, or nothing."""
        return self.acting or self.spotlight


class DeletedEncounter(Model):
    encounter: Encounter
    clocks: list[Clock] = []
    foes: list[str] = []  # The ids of the NPCs that went to the trash with it.


class Board(Model):
    clocks: list[Clock] = []
    encounters: list[Encounter] = []
    clock_trash: list[Clock] = []
    encounter_trash: list[DeletedEncounter] = []

    @property
    def running(self) -> Encounter | None:
        return next((e for e in self.encounters if e.stage is Stage.RUNNING), None)

    def encounter(self, encounter_id: str) -> Encounter:
        return by_id(self.encounters, encounter_id, "That encounter is no longer in the campaign.")

    def clock(self, clock_id: str) -> Clock:
        return by_id(self.clocks, clock_id, "That clock is no longer on the table.")

    def has_begun(self, encounter_id: str) -> bool:
        """Players know of an encounter, its foes and its clocks only from when it starts."""
        return any(e.id == encounter_id and e.stage is not Stage.PREPARED for e in self.encounters)

    def is_public(self, clock: Clock) -> bool:
        return not clock.secret and (not clock.encounter or self.has_begun(clock.encounter))

    def discard_clock(self, clock_id: str) -> None:
        self.clock_trash.append(self.clock(clock_id))
        self.clocks.remove(self.clock_trash[-1])

    def clocks_to_restore(self) -> list[Clock]:
        """One that belongs to a deleted encounter waits until that is back."""
        places = {"", *(encounter.id for encounter in self.encounters)}
        return [clock for clock in self.clock_trash if clock.encounter in places]

    def restore_clock(self, clock_id: str) -> None:
        self.clocks += [clock for clock in self.clock_trash if clock.id == clock_id]
        self.clock_trash = [clock for clock in self.clock_trash if clock.id != clock_id]

    def clocks_in_play(self) -> list[Clock]:
        here = ("", self.running.id if self.running else "")
        return [clock for clock in self.clocks if clock.encounter in here]
