"""Foes that would make a fight easy, fair, hard or deadly."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from random import Random

from pydantic import JsonValue

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.basics.progress import Steps, finish
from skybuilder.engine.table import Table
from skybuilder.forecast.estimate import Estimate
from skybuilder.forecast.fights import Forecaster, Seed
from skybuilder.forecast.snapshot import Snapshot
from skybuilder.games import load_game
from skybuilder.model.campaign import Npc
from skybuilder.model.content import Content
from skybuilder.play.generator import Batch, Candidate
from skybuilder.play.rules import play_rules

NEAR_ENOUGH = 0.05
_FIGHTS, _BATCH = 400, 20
_DRAWS = 4  # Of foes, before it settles for the nearest.
_MOST_FOES = 30
_TRIALS = 6  # About as many as one draw needs. It only paces the progress.


class Difficulty(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    DEADLY = "deadly"

    @property
    def party_wins(self) -> float:
        return {"easy": 0.95, "fair": 0.75, "hard": 0.45, "deadly": 0.15}[self]


def difficulty_of(party_wins: float) -> Difficulty:
    """The nearest."""
    return min(Difficulty, key=lambda each: abs(each.party_wins - party_wins))


@frozen
class Proposal:
    difficulty: Difficulty
    foes: tuple[Candidate, ...]  # None, if the fight is that hard already, or harder.
    estimate: Estimate  # With them added.

    @property
    def miss(self) -> float:
        """How far it is from what was asked for. Beyond `NEAR_ENOUGH`, these roles could do no better."""
        return abs(self.estimate.party_wins - self.difficulty.party_wins)

    @property
    def npcs(self) -> list[dict[str, JsonValue]]:
        """For the action `add_generated`, with the encounter's id."""
        return [each.npc.model_dump(mode="json") for each in self.foes]


class _Draw:
    """Some people in those roles, each of whom can be had at every strength."""

    def __init__(self, snapshot: Snapshot, roles: Sequence[str], rng: Random) -> None:
        game, campaign, content = load_game(snapshot.game), snapshot.campaign(), Content(snapshot.entries)
        campaign.npcs += [game.npc.type(name=name) for name in snapshot.names_taken]
        self._batch = Batch(Table(game, campaign, lambda *_: content), play_rules(snapshot.game).npcs, rng)
        self._roles = rng.sample(list(roles), len(roles))
        self._made: dict[tuple[int, str], Candidate] = {}

    def foe(self, place: int, strength: str) -> Candidate:
        batch = self._batch
        if (place, strength) not in self._made:
            batch.strength = strength
            while len(batch.candidates) <= place:
                batch.role = self._roles[len(batch.candidates) % len(self._roles)]
                batch.resize(len(batch.candidates) + 1)
            if (person := batch.candidates[place]).strength != strength:
                batch.reroll(person, same_person=True)
            self._made[place, strength] = Candidate(person.npc, person.role, strength)
        return self._made[place, strength]


def _ladder(strengths: Sequence[str], usual: int, most: int) -> Iterator[list[str]]:
    """Ever harder line-ups: up to `usual` of the weakest, then one stronger at a time, then more."""
    yield from ([strengths[0]] * number for number in range(1, usual + 1))
    for weaker, stronger in pairwise(strengths):
        yield from ([stronger] * number + [weaker] * (usual - number) for number in range(1, usual + 1))
    yield from ([strengths[-1]] * number for number in range(usual + 1, most + 1))


def _trial(snapshot: Snapshot, foes: Sequence[Npc], wanted: float, seed: Seed) -> Iterator[Estimate]:
    """It stops as soon as the fight is plainly too easy or too hard."""
    forecaster, estimate = Forecaster(snapshot.with_foes(*foes), seed), Estimate()
    while estimate.fights < _FIGHTS:
        estimate += forecaster.play(_BATCH, estimate.fights)
        yield estimate
        low, high = estimate.win_range
        if not low - NEAR_ENOUGH / 2 <= wanted <= high + NEAR_ENOUGH / 2:
            return


def proposing(
    snapshot: Snapshot, difficulty: Difficulty, roles: Sequence[str] = (), seed: Seed = 0
) -> Steps[Proposal]:
    """Foes to add to those that it has, of the generator's `roles` by key, or of any. To cancel, stop asking.

    It aims at as many foes as characters, and at least one of each role, and goes past that only if it must.
    """
    rules, wanted, rng = play_rules(snapshot.game).npcs, difficulty.party_wins, Random(str(seed))
    if unknown := [role for role in roles if role not in rules.roles]:
        raise NotPossible(f"The generator has no role called “{unknown[0]}”.")
    usual = min(_MOST_FOES, max(1, len(roles), len(snapshot.party) - len(snapshot.foes)))
    ladder = [[]] * bool(snapshot.foes) + list(_ladder(list(rules.strengths), usual, _MOST_FOES))
    tried: list[Proposal] = []
    rung = min(len(ladder) - 1, usual * (1 + list(Difficulty).index(difficulty))) * (not snapshot.foes)
    for _ in range(_DRAWS):
        draw, low, high, stride = _Draw(snapshot, roles or list(rules.roles), rng), 0, len(ladder) - 1, 1
        while low <= high:
            foes = tuple(draw.foe(place, strength) for place, strength in enumerate(ladder[rung]))
            estimate = Estimate()
            for estimate in _trial(snapshot, [each.npc for each in foes], wanted, seed):
                yield 1 - 0.5 ** ((len(tried) + estimate.fights / _FIGHTS) / _TRIALS)
            tried.append(proposal := Proposal(difficulty, foes, estimate))
            is_too_easy = estimate.party_wins > wanted
            if (estimate.fights >= _FIGHTS and proposal.miss <= NEAR_ENOUGH) or not (foes or is_too_easy):
                return (yield from _settled(snapshot, proposal, seed))
            low, high = (rung + 1, high) if is_too_easy else (low, rung - 1)
            if low <= high:
                middle = (low + high) // 2
                rung = min(middle, rung + stride) if is_too_easy else max(middle, rung - stride)
                stride *= 2
    nearest = min(tried, key=lambda each: each.miss + each.estimate.margin / 2)
    return (yield from _settled(snapshot, nearest, seed))


def _settled(snapshot: Snapshot, proposal: Proposal, seed: Seed) -> Steps[Proposal]:
    """With the rest of the fights that its trial was spared."""
    estimate = proposal.estimate
    forecaster = Forecaster(snapshot.with_foes(*(each.npc for each in proposal.foes)), seed)
    while estimate.fights < _FIGHTS:
        estimate += forecaster.play(_BATCH, estimate.fights)
        yield 1
    return Proposal(proposal.difficulty, proposal.foes, estimate)


def propose(
    snapshot: Snapshot, difficulty: Difficulty, roles: Sequence[str] = (), seed: Seed = 0
) -> Proposal:
    """`proposing`, with no pause."""
    return finish(proposing(snapshot, difficulty, roles, seed))
