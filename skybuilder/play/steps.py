"""What a roll shows as it goes: questions, throws and verdicts."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import field, replace
from fractions import Fraction
from typing import Literal

from skybuilder.basics.calls import Shown, best_of
from skybuilder.basics.dice import Faces
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.basics.needs import Hits, Need, Word
from skybuilder.model.maps import Space

Mood = Literal["good", "mixed", "bad", "plain"]
Answer = bool | int | str


@frozen
class Question:
    key: str
    label: str
    kind: Literal["tick", "offer", "number", "choice", "text", "ticks", "space"]
    value: Answer | None  # None while a choice waits to be made.
    note: str = ""  # What it does to the roll: "+1D".
    help: str = ""
    options: tuple[tuple[str, str], ...] = ()  # Key and text; for a number, its presets.
    bounds: tuple[int, int] = (0, 0)
    groups: tuple[tuple[str, tuple[str, ...]], ...] = ()  # For ticks: a title over its options' keys.
    is_folded: bool = False  # For ticks: no group starts open.
    needed: bool = False  # For a text or ticks: the roll cannot end without it.
    rare: bool = False  # It is seldom wanted, and stands at its default, so the tray may fold it away.
    obvious: bool | None = None  # For an offer that leaves nothing to decide: whether anyone would take it.
    pauses: bool = False  # For a choice after the dice that someone must look at before the roll is applied.
    source: str = ""  # Where its default comes from: "From the map: behind the crates".
    usual: Answer | None = None  # What the table gives, where it gives anything: the value if unanswered.
    whose: str = ""  # In a roll by several: the id of the character whose choice it is.
    # For a space: the area that one would cover. Its answer, like its options' keys, is a `space_key`.
    covers: Callable[[Space], Collection[Space]] = field(default=lambda at: [at], compare=False)

    @property
    def is_awaited(self) -> bool:
        return self.value is None or (self.needed and not str(self.value).strip())


def space_key(at: Space) -> str:
    return f"{at[0]},{at[1]}"


def space_of(answer: Answer | None) -> Space | None:
    """The space that a `space_key` stands for, and None for anything else."""
    found = re.fullmatch("([0-9]{1,3}),([0-9]{1,3})", str(answer))
    return (int(found[1]), int(found[2])) if found else None


def at_least(face: int) -> Callable[[Faces], Collection[int]]:
    return lambda faces: [index for index, shown in enumerate(faces) if shown >= face]


def highest(faces: Faces) -> Collection[int]:
    return at_least(max(faces))(faces)


def lowest(faces: Faces) -> Collection[int]:
    return [faces.index(min(faces))]


@frozen
class Pool:
    """Dice that are thrown and typed together. `lit` gives the places of those that count."""

    name: str
    dice: tuple[int, ...]  # The sides of each.
    lit: Callable[[Faces], Collection[int]] = field(default=lambda _: (), compare=False)
    words: Mapping[int, str] = field(default_factory=dict)  # Faces that show as a word: {6: "ace"}.
    need: Need = field(default_factory=Need)  # What may be called in place of its faces.
    whose: str = ""  # Who throws it, where its name does not say.
    by: str = ""  # In a roll by several: the id of the character who may throw it from their phone.


def needs(pools: Sequence[Pool], shown: Sequence[Shown | None]) -> list[Need]:
    """Each pool's, with the difficulty filled in where another pool has set it."""
    best = {pool.name: best_of(each) for pool, each in zip(pools, shown, strict=True) if each}
    return [
        replace(need, at=best.get(need.against, 0)) if isinstance(need, Hits) and need.against else need
        for need in (pool.need for pool in pools)
    ]


@frozen
class Chance:
    label: str
    chance: Fraction
    mood: Mood


@frozen
class Forecast:
    """The plan of a throw. Its `odds` exclude one another and add up to 1."""

    summary: str = ""  # "2D at difficulty 5"
    parts: tuple[str, ...] = ()  # "Finesse 3D", "range −1D"
    odds: tuple[Chance, ...] = ()
    hints: tuple[str, ...] = ()  # "With a spark to invoke: 80%"
    spread: Mapping[int, Fraction] = field(default_factory=dict)
    spread_of: str = ""  # What the spread counts: "Harm".


@frozen
class Throw:
    key: str
    pools: tuple[Pool, ...]
    forecast: Forecast
    faces: tuple[Shown | None, ...]  # None for a pool that is still to be thrown.

    def place(self, index: int) -> str:
        """Faces are kept under their dice too, so changing a modifier back gives the same throw again."""
        pool = self.pools[index]
        # Someone's own stay theirs when another drops out.
        whose = f"{pool.by}.{sum(each.by == pool.by for each in self.pools[:index])}" if pool.by else index
        return f"{self.key}/{whose}/{pool.dice}"

    def typed_key(self, pool: Pool) -> str:
        """Under which its real dice are held until they are entered."""
        return f"{self.key}/{pool.name}"

    def spread_out(self, texts: Mapping[int, str]) -> dict[int, str]:
        """The texts by pool, with a die called along with another ("2 hits, ace") in its own place."""
        parted = dict(texts)
        for index, pool in enumerate(self.pools):
            if isinstance(pool.need, Word) and self.faces[index] is None:
                for other in texts.keys() - {index}:
                    rest, word = pool.need.split_off(texts[other])
                    if word and index in parted:
                        raise NotPossible(f"The {pool.name} die is given twice. Clear one of the two.")
                    parted |= {other: rest, index: word} if word else {}
        return parted

    def read(self, texts: Mapping[int, str], *, so_far: bool = False) -> dict[int, Shown]:
        """What was typed, by the place of its pool. Raises `NotPossible` with the cause, and whose it is.

        With `so_far`, a pool whose difficulty is still to be typed is left out.
        """
        shown, texts = list(self.faces), self.spread_out(texts)
        for index in sorted(texts, key=lambda i: isinstance(self.pools[i].need, Hits)):
            pool, need = self.pools[index], needs(self.pools, shown)[index]
            if so_far and isinstance(need, Hits) and not need.at:
                continue
            try:
                shown[index] = need.read(texts[index], pool.dice)
            except NotPossible as error:
                raise NotPossible(f"{pool.name}: {error}" if self.pools[1:] else str(error)) from None
        return {index: each for index, each in enumerate(shown) if each and index in texts}


@frozen
class Verdict:
    text: str
    mood: Mood
    detail: str = ""


Step = Question | Throw | Verdict
