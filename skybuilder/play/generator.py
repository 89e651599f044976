"""NPCs made at random, a batch at a time, with whatever the GM likes of each kept."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from skybuilder.basics.face import Face
from skybuilder.engine.game import Chooser
from skybuilder.engine.table import AnyTable
from skybuilder.model.base import Origin, new_id
from skybuilder.model.campaign import Npc
from skybuilder.model.face import face_of, rarest_colour
from skybuilder.model.word_lists import role_emblems
from skybuilder.play.rules import NpcRules, Role, StatBlock

PHRASES = ("look", "motive", "quirk")
PARTS = ("name", *PHRASES, "numbers")
ANY_ROLE = ""
_NAME_TRIES = 60
_BUILD_TRIES = 60

T = TypeVar("T")


def _least(tries: Iterator[T], echoes: Callable[[T], int]) -> T:
    """Stops at the first try that has none."""
    scored = []
    for each in tries:
        if not (score := echoes(each)):
            return each
        scored.append((score, each))
    return min(scored, key=lambda pair: pair[0])[1]


@dataclass(eq=False)
class Candidate:
    npc: Npc
    role: str = ""
    strength: str = ""
    locked: set[str] = field(default_factory=set)  # Of `PARTS`. Locked numbers keep role and strength too.

    @property
    def face(self) -> Face:
        """The one that it will have in the campaign."""
        return face_of(self.npc, self.npc.emblem_for_players, "", None)


class Batch:
    """No name or phrase is used twice, in the batch or the campaign, until its list runs out."""

    def __init__(self, table: AnyTable, rules: NpcRules, rng: Random) -> None:
        self._table, self.rules, self._rng = table, rules, rng
        self.role = ANY_ROLE
        self.strength = list(rules.strengths)[(len(rules.strengths) - 1) // 2]
        self.candidates: list[Candidate] = []

    def block(self, candidate: Candidate) -> StatBlock:
        return self.rules.block(candidate.npc, self._table.campaign)

    def resize(self, number: int) -> None:
        """When there are too many, those with nothing locked go first."""
        spare = sorted(self.candidates, key=lambda candidate: not candidate.locked)
        for candidate in spare[number:]:
            self.candidates.remove(candidate)
        while len(self.candidates) < number:
            self.candidates.append(Candidate(self._table.game.npc.type()))
            self.reroll(self.candidates[-1])

    def set_strength(self, strength: str) -> None:
        """They stay who they are; only the numbers that are not locked follow."""
        self.strength = strength
        for candidate in self.candidates:
            self.reroll(candidate, same_person=True)

    def reroll_all(self) -> None:
        for candidate in self.candidates:
            self.reroll(candidate)

    def reroll(self, candidate: Candidate, *, same_person: bool = False) -> None:
        old, locked = candidate.npc, candidate.locked | ({"name", *PHRASES} if same_person else set())
        # The old self is among them, so that whatever is rerolled comes out different.
        everyone: list[Npc] = [*self._table.campaign.npcs, *(each.npc for each in self.candidates)]
        chooser = self._chooser(everyone)
        if "numbers" in locked:
            npc = old.clone()
        else:
            if not same_person:
                roles = (each.role for each in self.candidates)
                candidate.role = self.role or chooser.fresh(list(self.rules.roles), roles)
            candidate.strength = self.strength
            npc = self._build(candidate, chooser, everyone)
            npc.strength = self.rules.strengths[candidate.strength]
        role = self.rules.roles[candidate.role]
        npc.id, npc.origin, npc.tags = new_id(), Origin.STARTER, npc.tags or [role.label]
        others = (each.npc for each in self.candidates if each is not candidate)
        npc.colour = old.colour or rarest_colour(npc, self._table.campaign, others)
        npc.role_emblem = role_emblems(self._table.campaign.game).get(candidate.role, "")
        npc.name = old.name if "name" in locked else self._name(role, chooser)
        for part, phrases in zip(PHRASES, (role.looks, role.motives, role.quirks), strict=True):
            used = (getattr(each, part) for each in everyone)
            setattr(npc, part, getattr(old, part) if part in locked else chooser.fresh(phrases, used))
        candidate.npc = npc

    def _chooser(self, everyone: list[Npc]) -> Chooser[Any, Any]:
        campaign = self._table.campaign
        names = (re.sub(r" \d+$", "", record.name) for record in (*campaign.records(), *everyone))
        return Chooser(self._rng, self._table.content, campaign.world, campaign.rules, frozenset(names))

    def _name(self, role: Role, chooser: Chooser[Any, Any]) -> str:
        """Strangers who share a surname would pass for kin."""
        taken = chooser.names_taken
        uses = Counter(word for name in taken for word in name.split())

        def echoes(name: str) -> int:
            return sum(uses[word] for word in name.split()) + len(taken) * (name in taken)

        return _least((role.name(chooser) for _ in range(_NAME_TRIES)), echoes)

    def _build(self, candidate: Candidate, chooser: Chooser[Any, Any], everyone: list[Npc]) -> Npc:
        """Of a few builds, the one whose summary and behaviour have been seen least."""
        summarise = self._table.game.npc.summarise
        summaries = Counter(summarise(n.model_copy(update={"strength": ""})) for n in everyone)
        behaviours = Counter(n.behaviour for n in everyone)
        builds = (self.rules.build(candidate.role, candidate.strength, chooser) for _ in range(_BUILD_TRIES))
        return _least(builds, lambda npc: summaries[summarise(npc)] + behaviours[npc.behaviour]).clone()


def passer_by(table: AnyTable, rules: NpcRules, rng: Random) -> Npc:
    """An ordinary person of the least power, who is not yet in the campaign."""
    batch = Batch(table, rules, rng)
    batch.role, batch.strength = (
        rng.choice(list(rules.passers_by or rules.roles)),
        next(iter(rules.strengths)),
    )
    batch.resize(1)
    return batch.candidates[0].npc
