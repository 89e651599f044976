"""The parts of a phone's page, for all five games.

A page is built anew after every change. A phone sends only the key of a control on it, with a value if the
control takes one, so it can do nothing that its page does not offer.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property, partial
from hashlib import blake2s
from typing import Any, Literal, TypeAlias

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.face import Face
from skybuilder.engine.action import Request
from skybuilder.model.base import Origin
from skybuilder.model.facts import Changes
from skybuilder.phones.form import Form
from skybuilder.play.script import Roll
from skybuilder.play.steps import Answer, Forecast, Mood, Question

LONGEST_TEXT = 100_000
_LARGEST_CHANGE = 9_999


@dataclass(frozen=True)
class Panel:
    """Opens over a tab. It is built from the answers given in it so far, and closes once it has acted."""

    title: str
    build: Callable[[Form], Iterable[Block | None]]
    stays: bool = False  # It stays open after a request, as a list of counters should.


@dataclass(frozen=True)
class AimedRoll:
    """A roll that starts with its target chosen."""

    roll: Roll
    target: str


@dataclass(frozen=True)
class AtTheDesk:
    """A roll that the GM is asked to begin."""

    roll: Roll


# What a press does. A request that is not the players' to send goes to the GM to allow. A function is called
# at the press, and gives what to do.
Does: TypeAlias = "Request[Any] | Roll | AimedRoll | AtTheDesk | Panel | Callable[[], Does] | None"


@dataclass
class Block:
    """Its template is the macro in `blocks.html` that has its class's name."""

    _: KW_ONLY
    id: str = ""  # Tells it from a neighbour of the same name, and keeps its key when that goes.
    key: str = field(default="", init=False)

    @property
    def name(self) -> str:
        """What its key is made from, along with those of the blocks around it."""
        return ""

    def inner(self) -> Iterable[Block]:
        return ()

    def pictures(self) -> Iterable[bytes]:
        """Those that it shows. A phone is served no others."""
        return ()

    def press(self, value: Answer | None) -> Does:
        return None


def _number(value: Answer | None, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise NotPossible(f"That must be a whole number from {low:,} to {high:,}.")
    return value


@dataclass
class Text(Block):
    text: str
    role: Literal["muted", "strong", "title"] | Mood = "plain"


@dataclass
class Button(Block):
    label: str
    does: Does  # With None, it is greyed out.
    icon: str = ""  # Lucide's name.
    style: Literal["normal", "primary", "quiet", "danger"] = "normal"
    is_on: bool | None = None  # For one that marks and unmarks, such as a condition.

    @property
    def name(self) -> str:
        return f"{self.label}/{self.is_on}"  # So that it never does the opposite of what was shown.

    def press(self, value: Answer | None) -> Does:
        return self.does


@dataclass
class Buttons(Block):
    """Side by side, wrapping as needed."""

    buttons: Sequence[Button]

    def inner(self) -> Iterable[Block]:
        return self.buttons


@dataclass
class Card(Block):
    title: str
    blocks: Sequence[Block | None]
    corner: Button | None = None
    note: str = ""  # After the title: "7 of 14 slots".
    is_lit: bool = False

    @property
    def name(self) -> str:
        return self.title

    def inner(self) -> Iterable[Block]:
        return filter(None, (self.corner, *self.blocks))


@dataclass
class Row(Block):
    """A line of a list. A press anywhere but on its `buttons` does `does`."""

    title: str
    detail: str = ""
    does: Does = None
    value: str = ""  # At its right, large: "3D".
    icon: str = ""
    face: Face | None = None
    origin: Origin | None = None
    buttons: Sequence[Button] = ()
    is_lit: bool = False

    @property
    def name(self) -> str:
        """A panel stays open while what it is about is renamed."""
        opens = any(isinstance(each.does, Panel) for each in self.buttons) or isinstance(self.does, Panel)
        return "" if self.id and opens else self.title

    def inner(self) -> Iterable[Block]:
        return self.buttons

    def pictures(self) -> Iterable[bytes]:
        return [self.face.picture] if self.face and self.face.picture else []

    def press(self, value: Answer | None) -> Does:
        return self.does


@dataclass
class Tiles(Block):
    """Rows drawn as tiles in a grid, such as scores or gear in slots."""

    tiles: Sequence[Row]
    columns: Literal[1, 2, 3] = 2

    def inner(self) -> Iterable[Block]:
        return self.tiles


@dataclass
class Track(Block):
    """A press on a mark fills it up to there, or clears the last. Without `mark`, it only shows."""

    label: str
    filled: int
    size: int
    mark: Callable[[int], Does] | None = None
    shape: Literal["boxes", "dots", "clock"] = "boxes"
    mood: Mood = "plain"

    @property
    def name(self) -> str:
        return self.label

    def press(self, value: Answer | None) -> Does:
        return self.mark and self.mark(_number(value, 0, self.size))


@dataclass
class Stepper(Block):
    """A number between − and +. `change` gets the difference, so that quick presses add up."""

    label: str
    value: int
    change: Callable[[int], Does]
    most: int = 0  # With one, it is drawn as a bar too.
    note: str = ""
    mood: Mood = "plain"
    verbs: tuple[str, str] | None = None  # ("Lose", "Regain"): a press on the number then asks how much.

    @property
    def name(self) -> str:
        return self.label

    @cached_property
    def by_amount(self) -> Button | None:
        """The number itself, if it has `verbs`."""
        return Button(f"Change {self.label}…", Panel(self.label, self._amount)) if self.verbs else None

    def _amount(self, form: Form) -> Iterator[Block]:
        assert self.verbs is not None
        amount = form.number("Amount", 1, 1, _LARGEST_CHANGE, presets=(5, 10, 15, 20, 30, 50))
        down, up = (partial(self.change, each) for each in (-amount, amount))
        yield Buttons([Button(self.verbs[0], down, "minus"), Button(self.verbs[1], up, "plus")])
        yield Row(f"{self.label} now", self.note, value=f"{self.value:,}")

    def inner(self) -> Iterable[Block]:
        return filter(None, [self.by_amount])

    def press(self, value: Answer | None) -> Does:
        return self.change(_number(value, -_LARGEST_CHANGE, _LARGEST_CHANGE))


@dataclass
class Field(Block):
    """A question of a roll or a panel, or a text of the sheet. Each edit is sent as it is made."""

    question: Question
    give: Callable[[Any], Does]
    lines: int = 1  # For a text.

    @property
    def name(self) -> str:
        return self.question.key

    def press(self, value: Answer | None) -> Does:
        asked = self.question
        if asked.kind == "number":
            return self.give(_number(value, *asked.bounds))
        if not isinstance(value, bool if asked.kind in ("tick", "offer") else str):
            raise NotPossible(f"{asked.label}: that is no answer to it.")
        if asked.kind == "choice" and value not in dict(asked.options):
            raise NotPossible(f"{asked.label}: that is no longer on offer.")
        if len(str(value)) > LONGEST_TEXT:
            raise NotPossible(f"{asked.label}: a text has at most {LONGEST_TEXT:,} characters.")
        return self.give(value)


@dataclass
class Dice(Block):
    label: str
    faces: Sequence[tuple[str, bool]]  # What each shows, and whether it counts.


@dataclass
class Odds(Block):
    forecast: Forecast


@dataclass
class BeforeAndAfter(Block):
    changes: Sequence[Changes]


def keyed(blocks: Iterable[Block | None], around: str) -> Iterator[Block]:
    """Gives each block a key that outlasts changes elsewhere on the page, and yields those within too."""
    uses: Counter[str] = Counter()
    for block in filter(None, blocks):
        path = f"{around}\n{type(block).__name__}\n{block.name}\n{block.id}"
        uses[path] += 1
        block.key = "k" + blake2s(f"{path}\n{uses[path]}".encode(errors="replace"), digest_size=6).hexdigest()
        yield block
        yield from keyed(block.inner(), block.key)
