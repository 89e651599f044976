"""Playing a snapshot's fight, again and again."""

from collections import Counter

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.progress import Steps, finish
from skybuilder.forecast.arena import Arena, Dice
from skybuilder.forecast.combatant import AnyCombatant, Fighting
from skybuilder.forecast.estimate import Estimate
from skybuilder.forecast.ground import Ground
from skybuilder.forecast.snapshot import Snapshot
from skybuilder.games import game_module
from skybuilder.play.rules import play_rules

FIGHTS = 1000
ROUND_LIMIT = 50  # Counted from the last reserve's arrival, if there is one.
Seed = int | str


def _fighting(game_id: str) -> Fighting:
    fighting: Fighting = game_module(game_id, "fighting").FIGHTING
    return fighting


def objection(snapshot: Snapshot) -> str:
    """Why it has no forecast, or nothing."""
    if reason := _fighting(snapshot.game).objection(snapshot.rules):
        return reason
    turns, campaign = play_rules(snapshot.game).turns, snapshot.campaign()
    for noun, side in (("character", snapshot.party), ("foe", snapshot.foes)):
        if turns and all(turns.is_down(each, campaign) for each in side):
            return f"No {noun} {'is standing' if side else 'takes part'}, so there is no fight to forecast."
    return ""


def tactics(snapshot: Snapshot) -> list[str]:
    """What its forecast takes for granted, in short sentences."""
    fighting, scale = _fighting(snapshot.game), play_rules(snapshot.game).scale
    assert scale is not None
    start = f"With no map, the sides start {scale.words(fighting.apart * scale.space)} apart, in the open."
    if snapshot.plan:
        start = (
            "They start from the map. Both sides step into cover that is within the turn's movement "
            "if their attack stays as good, and leave it only for one twice as good."
        )
    has_reserves = any(each.id in snapshot.encounter.out for each in snapshot.foes)
    return [
        start,
        *["It goes on from the present turn."] * bool(snapshot.encounter.order),
        "Everyone goes for the nearest enemy with their best attack, moving only as far as it needs.",
        *fighting.tactics,
        "Nobody heals, flees, yields or stays hidden.",
        *["Reserves arrive in their round."] * has_reserves,
        f"A fight still open after {ROUND_LIMIT} rounds counts as not won.",
    ]


class Forecaster:
    """Raises `NotPossible` with any `objection`. It is for one thread at a time, and quickens with use.

    Given an earlier one's `arena.ground`, it keeps what that worked out, if the map is the same.
    """

    def __init__(self, snapshot: Snapshot, seed: Seed = 0, ground: Ground | None = None) -> None:
        if reason := objection(snapshot):
            raise NotPossible(reason)
        fighting, turns = _fighting(snapshot.game), play_rules(snapshot.game).turns
        assert turns is not None
        self._seed, self._encounter = seed, snapshot.encounter
        self.arena = Arena(snapshot, fighting.apart, ground)
        self.party = [fighting.combatant(each, self.arena) for each in snapshot.party]
        self.foes = [fighting.combatant(each, self.arena) for each in snapshot.foes]
        self._everyone = [*self.party, *self.foes]
        self._ordering, self._is_anew = fighting.ordering(self.arena), turns.each_round(snapshot.campaign())
        self._first = first = max(1, self._encounter.round)
        waiting = {key: due for key, due in self._encounter.arrivals.items() if key in self._encounter.out}
        # One that is overdue in a fight under way comes as the next round starts.
        soonest = first + bool(self._encounter.order)
        reserves = [each for each in self._everyone if each.original.id in waiting]
        self._arrivals = dict.fromkeys(self._everyone, first)
        self._arrivals |= {each: max(soonest, waiting[each.original.id]) for each in reserves}

    def close(self) -> None:
        """Frees its combatants now. They refer to each other, and would hold up the garbage collector."""
        for each in self._everyone:
            vars(each).clear()

    def play(self, fights: int, start: int = 0) -> Estimate:
        """That many, numbered from `start`. Each depends only on the seed and its number."""
        return finish(self.playing(fights, start))

    def playing(self, fights: int, start: int = 0) -> Steps[Estimate]:
        """`play`, with a pause after every turn, and within one that takes some working out."""
        ends: Counter[bool | None] = Counter()
        lengths: Counter[int] = Counter()
        drops: Counter[str] = Counter()
        for each in self._everyone:
            each.spent.clear()
        for number in range(start, start + fights):
            won = yield from self._turns(Dice(f"{self._seed}:{number}"), (number - start) / fights)
            ends[won] += 1
            lengths[self.arena.round - self._first + 1] += 1
            drops.update(each.original.id for each in self.party if not each.is_up)
        names = {each.original.id: each.original.title for each in self.party}
        spent = {(each.original.id, what): n for each in self.party for what, n in each.spent.items() if n}
        return Estimate(names, ends[True], ends[None], lengths, drops, Counter(spent))

    def fight(self, dice: Dice) -> bool | None:
        """Whether the party wins, or None if it stalls. The combatants and the round stay as it ends."""
        return finish(self._turns(dice, 0))

    def _turns(self, dice: Dice, done: float) -> Steps[bool | None]:
        arena, arrivals = self.arena, self._arrivals
        arena.dice, arena.round = dice, self._first
        for each in self._everyone:
            each.enter()
        if (won := self._winner()) is not None:
            return won
        order: list[AnyCombatant] = []
        for arena.round in range(self._first, max(arrivals.values()) + ROUND_LIMIT):
            if arena.round in arrivals.values():
                self._take_sides()
            if not order and self._encounter.order:
                order, turns = yield from self._resume(done)
            else:
                turns = order = self._order(order or self._everyone) if self._is_anew or not order else order
            if (won := self._winner()) is not None:
                return won
            for each in turns:
                if arrivals[each] <= arena.round:
                    each.begin_turn()
                    if each.is_up:
                        for _ in each.act():
                            yield done
                    each.end_turn()
                    if (won := self._winner()) is not None:
                        return won
                    yield done
        return None

    def _winner(self) -> bool | None:
        for side, won in ((self.party, False), (self.foes, True)):
            for each in side:
                if each.is_up:
                    break
            else:
                return won
        return None

    def _here(self, among: list[AnyCombatant]) -> list[AnyCombatant]:
        return [each for each in among if self._arrivals[each] <= self.arena.round]

    def _take_sides(self) -> None:
        party, foes = self._here(self.party), self._here(self.foes)
        for each in self._everyone:
            each.enemies = party if each.is_foe else foes

    def _order(self, last: list[AnyCombatant]) -> list[AnyCombatant]:
        """A reserve that is still to come is last, for a game that keeps its order."""
        able = [each for each in self._here(last) if each.is_up]
        return list(dict.fromkeys((*(self._ordering(able) if able else ()), *able, *self._everyone)))

    def _resume(self, done: float) -> Steps[tuple[list[AnyCombatant], list[AnyCombatant]]]:
        """Finishes a running fight's present turn. Returns the order, and those still to act in its round."""
        encounter, by_id = self._encounter, {each.original.id: each for each in self._here(self._everyone)}
        order = list(
            dict.fromkeys((*(by_id[key] for key in encounter.order if key in by_id), *self._everyone))
        )
        if acting := by_id.get(encounter.acting):
            used = encounter.spent.get(encounter.acting)
            if acting.is_up and not (used and used.actions):
                for _ in acting.act():
                    yield done
            acting.end_turn()
        gone = encounter.order[: encounter.turn + 1]
        return order, [each for each in order if each.original.id not in gone]


def forecast(snapshot: Snapshot, fights: int = FIGHTS, seed: Seed = 0) -> Estimate:
    return Forecaster(snapshot, seed).play(fights)
