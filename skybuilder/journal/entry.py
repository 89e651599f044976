"""The record of what happened in a campaign."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, StrictInt
from pydantic_core import to_json

from skybuilder.basics.calls import Call, show_dice
from skybuilder.basics.dice import Faces
from skybuilder.basics.words import dotted
from skybuilder.journal.narration import sentence
from skybuilder.model.base import Model
from skybuilder.model.facts import Changes, Difference
from skybuilder.model.milestones import Milestone
from skybuilder.model.viewer import Viewer

_NOT_APPLIED = "Not applied"
_FIRST_FIT = Field(union_mode="left_to_right")  # Looking for the best fit would try every form twice.
_Value = Annotated[str | StrictInt | tuple[str, ...], _FIRST_FIT]
# A label and the values before and after; then a voice, or the length of a track that has none.
_Shift = Annotated[
    tuple[str, _Value, _Value] | tuple[str, _Value, _Value, str, str] | tuple[str, _Value, _Value, StrictInt],
    _FIRST_FIT,
]
# `Changes` as bare tuples, which make a long journal smaller and quicker to open.
Shifts = tuple[str, str, tuple[_Shift, ...]]


def _shift(step: Difference) -> _Shift:
    figures = step.label, step.before, step.after
    return (*figures, *step.voice) if any(step.voice) else (*figures, step.of) if step.of else figures


def _difference(shift: _Shift) -> Difference:
    return Difference(*shift[:3], voice=shift[3:]) if len(shift) == 5 else Difference(*shift)


def shifts_of(changes: Changes) -> Shifts:
    return changes.id, changes.title, tuple(_shift(each.trimmed()) for each in changes.differences)


class Happening(StrEnum):
    CHANGE = "change"
    ROLL = "roll"
    WAIVER = "waiver"
    NOTE = "note"
    SESSION = "session"
    ENCOUNTER_BEGINS = "encounter-begins"
    ENCOUNTER_ENDS = "encounter-ends"
    ROUND = "round"
    REVEALED = "revealed"  # A page of the notebook, or a passage of one.


TURNING_POINTS = (Happening.SESSION, Happening.ENCOUNTER_BEGINS, Happening.ENCOUNTER_ENDS)  # Nobody's deed.


def session_title(session: int) -> str:
    return f"Session {session}" if session else "Before the first session"


class ThrownPool(Model):
    model_config = ConfigDict(frozen=True)

    name: str
    faces: Faces
    hits: tuple[int, ...] = ()  # The places of the faces that counted.
    called: Call | None = None  # In place of the faces, for real dice that were only called.

    def __str__(self) -> str:
        return f"{self.name}: {self.shown}"

    @property
    def shown(self) -> str:
        return show_dice(self.called or self.faces)


class Thrown(Model):
    """Dice that were thrown together."""

    model_config = ConfigDict(frozen=True)

    pools: tuple[ThrownPool, ...]
    plan: str = ""  # "3D at difficulty 5"
    used: bool = True  # False for dice that were thrown before the roll changed.

    def __str__(self) -> str:
        return dotted(*map(str, self.pools), self.plan)

    @property
    def faces(self) -> str:
        """Without the plan. A lone pool needs no name."""
        return self.pools[0].shown if len(self.pools) == 1 else dotted(*map(str, self.pools))


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


class JournalEntry(Model):
    """An event as data, from which words are made. Undo marks an entry as retracted; nothing erases one."""

    model_config = ConfigDict(frozen=True)

    # At the very ends of the calendar, a time cannot be turned into local time.
    at: datetime = Field(default_factory=_now, gt=datetime(1900, 1, 1), lt=datetime(9999, 1, 1))
    session: int = 0
    kind: Happening = Happening.CHANGE
    who: str = ""  # The name of whoever rolled, or of the one record that it concerns.
    text: str  # What was done, or the note.
    purpose: str = ""  # What a roll was for.
    scene: str = ""  # The title of the encounter that begins or ends.
    encounter: str = ""  # Its id.
    said: tuple[Annotated[str | Thrown, _FIRST_FIT], ...] = ()  # What numbers cannot tell: dice and verdicts.
    shifts: tuple[Shifts, ...] = ()
    says_all: bool = False  # What is `said` tells the shifts, which serve only for totals.
    worded: tuple[str, ...] = ()  # From format 1: the shifts, in the words that they had then.
    names: tuple[str, ...] = ()  # Of those whom it concerns, when there is nothing else to tell.
    about: tuple[str, ...] = ()  # Ids of the records concerned.
    milestones: tuple[Milestone, ...] = ()
    threads: tuple[Milestone, ...] | None = None  # What was left open, in the entry that ends a session.
    applied: bool = True  # False for dice that were thrown and then set aside.
    carried_on: bool = False  # It was set aside, and a later entry tells the whole roll.
    private: bool = False  # The players read none of it, unless it has a `public` part.
    public: "JournalEntry | None" = None  # What they read, where that is not the whole.
    retracted: bool = False

    def clone(self) -> Self:
        """pydantic notes each field that it is given, which would be most of the memory of a short entry."""
        return self.model_validate_json(to_json(self.dumped(warnings="error")).decode())

    def dumped(self, warnings: Literal["warn", "error"] = "warn") -> dict[str, object]:
        """Without defaults, but for the time: that is now, so an entry written at once would lose it."""
        public = {"public": self.public.dumped(warnings)} if self.public else {}
        given = self.model_dump(exclude_defaults=True, exclude={"public"}, warnings=warnings)
        return {"at": self.at} | given | public

    def told_to(self, viewer: Viewer) -> "JournalEntry | None":
        """The players read nothing of what was undone, such as an ambush started by mistake."""
        if self.carried_on:
            return None
        if viewer.is_gm:
            return self
        return None if self.retracted else self.public or (None if self.private else self)

    @property
    def changes(self) -> list[Changes]:
        return [Changes(key, title, tuple(map(_difference, rows))) for key, title, rows in self.shifts]

    @property
    def throws(self) -> list[Thrown]:
        return [each for each in self.said if isinstance(each, Thrown)]

    @property
    def verdicts(self) -> list[str]:
        """What was said beside the dice."""
        words = [each for each in self.said if isinstance(each, str)]
        return words if self.applied else [*words, _NOT_APPLIED]

    @property
    def told(self) -> tuple[str, ...]:
        """Dice and verdicts in words, in their order."""
        return (*map(str, self.said), *(() if self.applied else (_NOT_APPLIED,)))

    @property
    def aim(self) -> str:
        """The purpose as a line, or nothing."""
        return self.purpose and f"For: {self.purpose}"

    @property
    def effects(self) -> tuple[str, ...]:
        """A sentence for each record that changed, unless that is told already."""
        return () if self.says_all else self.worded or tuple(map(sentence, self.changes))

    @property
    def lines(self) -> tuple[str, ...]:
        """All that stands under the heading."""
        return (*filter(None, [self.aim]), *self.told, *self.effects, *self.names)
