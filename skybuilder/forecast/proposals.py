"""Foes that would make a fight easy, fair, hard or deadly."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from random import Random

from pydantic import JsonValue

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.basics.progress import Steps, finish, reporting
from skybuilder.engine.table import Table
from skybuilder.forecast.estimate import Estimate
from skybuilder.forecast.fights import Forecaster, Seed, objection
from skybuilder.forecast.ground import Ground
from skybuilder.forecast.snapshot import Snapshot
from skybuilder.games import load_game
from skybuilder.model.content import Content
from skybuilder.play.generator import Batch, Candidate
from skybuilder.play.rules import play_rules

NEAR_ENOUGH = 0.04
_FIGHTS, _BATCH = 400, 20
_MORE_FOES = (0, 0, 1, 0, 1, 2, 1, 2, 3, 3)  # Than usual, in each draw, before it settles for the nearest.
_MOST_FOES = 30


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


def _ladder(strengths: Sequence[str], usual: int) -> Iterator[list[str]]:
    """Ever harder line-ups: from none to `usual` of the weakest, then one stronger at a time, then more."""
    yield from ([strengths[0]] * number for number in range(usual + 1))
    for weaker, stronger in pairwise(strengths):
        yield from ([stronger] * number + [weaker] * (usual - number) for number in range(1, usual + 1))
    yield from ([strengths[-1]] * number for number in range(usual + 1, _MOST_FOES + 1))


class _Search:
    def __init__(self, snapshot: Snapshot, difficulty: Difficulty, seed: Seed) -> None:
        self._snapshot, self._difficulty, self._seed = snapshot, difficulty, seed
        self.tried: list[Proposal] = []
        self._played = 0
        self._ground: Ground | None = None

    def trial(self, foes: tuple[Candidate, ...], *, in_full: bool = False) -> Steps[Proposal]:
        """Unless `in_full`, it stops as soon as the fight is plainly too easy or too hard."""
        fight = self._snapshot.with_foes(*(each.npc for each in foes))
        forecaster = Forecaster(fight, self._seed, self._ground)
        self._ground = forecaster.arena.ground
        estimate, wanted = Estimate(), self._difficulty.party_wins
        while estimate.fights < _FIGHTS:
            self._played += _BATCH
            done = 1 - 0.5 ** (self._played / _FIGHTS / 2)  # There is no telling how many it will take.
            estimate += yield from reporting(done, forecaster.playing(_BATCH, estimate.fights))
            low, high = estimate.win_range
            if not (in_full or low - NEAR_ENOUGH / 2 <= wanted <= high + NEAR_ENOUGH / 2):
                break
        forecaster.close()
        self.tried.append(Proposal(self._difficulty, foes, estimate))
        return self.tried[-1]

    def climb(self, draw: _Draw, ladder: list[list[str]], rung: int) -> Steps[Proposal | None]:
        """From that rung, in growing strides and then by halves. None if no rung is near enough."""
        low, high, stride = 0, len(ladder) - 1, 1
        while low <= high:
            rung = max(low, min(high, rung))
            found = yield from self.trial(tuple(draw.foe(*each) for each in enumerate(ladder[rung])))
            is_too_easy = found.estimate.party_wins > self._difficulty.party_wins
            if (found.estimate.fights == _FIGHTS and found.miss <= NEAR_ENOUGH) or not (
                found.foes or is_too_easy
            ):
                return found
            low, high = (rung + 1, high) if is_too_easy else (low, rung - 1)
            middle = (low + high) // 2
            rung, stride = (
                min(middle, rung + stride) if is_too_easy else max(middle, rung - stride),
                2 * stride,
            )
        return None


def proposing(
    snapshot: Snapshot, difficulty: Difficulty, roles: Sequence[str] = (), seed: Seed = 0
) -> Steps[Proposal]:
    """Foes to add to those that it has, of the generator's `roles` by key, or of any. To cancel, stop asking.

    It aims at as many foes as characters, or one of each role, and has fewer or more only if it must.
    """
    rules, rng, search = (
        play_rules(snapshot.game).npcs,
        Random(str(seed)),
        _Search(snapshot, difficulty, seed),
    )
    if unknown := [role for role in roles if role not in rules.roles]:
        raise NotPossible(f"The generator has no role called “{unknown[0]}”.")
    has_a_fight = not objection(snapshot)  # If not, proposing nobody is no answer.
    usual = max(1, len(set(roles)), len(snapshot.party) - len(snapshot.foes) * has_a_fight)
    for more in _MORE_FOES:
        number = min(_MOST_FOES, usual + more)
        ladder = list(_ladder(list(rules.strengths), number))[not has_a_fight :]
        # Each strength, in equal numbers, is meant to give one of the difficulties.
        guess = 0 if has_a_fight else usual * (1 + list(Difficulty).index(difficulty)) - 1
        if found := (
            yield from search.climb(_Draw(snapshot, roles or list(rules.roles), rng), ladder, guess)
        ):
            break
    else:
        found = min(search.tried, key=lambda each: each.miss + each.estimate.margin / 2)
    return found if found.estimate.fights == _FIGHTS else (yield from search.trial(found.foes, in_full=True))


def propose(
    snapshot: Snapshot, difficulty: Difficulty, roles: Sequence[str] = (), seed: Seed = 0
) -> Proposal:
    """`proposing`, with no pause."""
    return finish(proposing(snapshot, difficulty, roles, seed))
