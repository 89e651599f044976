"""What the faces mean, and the odds of each meaning."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache, reduce
from math import comb

from skybuilder.basics.frozen import frozen
from skybuilder.play.odds import both, fold, regroup

NORMAL, HARD = 5, 6
ACE = 6
DRAMA = {1: "burn", 2: "burn", ACE: "ace"}
PIERCED = 2
FURTHEST = 4  # Times a weapon's range.


def _counter(difficulty: int) -> Callable[[int, int], int]:
    return lambda found, face: found + (face >= difficulty)


def hits(faces: Sequence[int], difficulty: int) -> int:
    """Making a check, and Making an attack."""
    return reduce(_counter(difficulty), faces, 0)


def hit_odds(dice: int, difficulties: Mapping[int, Fraction]) -> dict[int, Fraction]:
    """Of each number of hits, when the difficulty may itself be left to chance."""
    odds = dict.fromkeys(range(dice + 1), Fraction())
    for difficulty, share in difficulties.items():
        for number, chance in fold([6] * dice, 0, _counter(difficulty)).items():
            odds[number] += share * chance
    return odds


def needed_odds(difficulty: int, defense: int) -> dict[int, Fraction]:
    """Melee defense: with any dice of it, the highest is the difficulty."""
    return fold([6] * defense, 0, max) if defense else {difficulty: Fraction(1)}


def check_odds(dice: int, difficulty: int) -> dict[str, Fraction]:
    failure = hit_odds(dice, {difficulty: Fraction(1)})[0]
    return {"success": 1 - failure, "failure": failure}


def contest(first: Sequence[int], second: Sequence[int]) -> int:
    """Contests: 1 if the first wins, −1 if the second does. Sorting lines up the pairs that cancel."""
    ours, theirs = sorted(first, reverse=True), sorted(second, reverse=True)
    return (ours > theirs) - (ours < theirs)


@cache
def _ways_to_win(first: int, second: int, top: int) -> int:
    """With dice that show `top` or less. More of the top face wins, and as many passes the question down."""
    if not top:
        return 0
    wins = fewer = 0
    for shown in range(first + 1):
        wins += comb(first, shown) * (top - 1) ** (first - shown) * fewer
        if shown <= second:
            level = comb(first, shown) * comb(second, shown)
            wins += level * _ways_to_win(first - shown, second - shown, top - 1)
            fewer += comb(second, shown) * (top - 1) ** (second - shown)
    return wins


def contest_odds(first: int, second: int) -> dict[int, Fraction]:
    total = 6 ** (first + second)
    win, lose = (Fraction(_ways_to_win(*sides, 6), total) for sides in ((first, second), (second, first)))
    return {1: win, 0: 1 - win - lose, -1: lose}


def _sorted_throws(dice: int) -> dict[tuple[int, ...], Fraction]:
    none: tuple[int, ...] = ()
    return fold([6] * dice, none, lambda faces, face: tuple(sorted((*faces, face), reverse=True)))


@cache
def win_with_reroll(first: int, second: int) -> Fraction:
    """When the first rolls again after a loss, against the same faces. For small pools only."""
    ours, theirs = _sorted_throws(first), _sorted_throws(second)
    below = total = Fraction()
    for faces in sorted(ours.keys() | theirs.keys()):
        level = ours.get(faces, Fraction())
        total += theirs.get(faces, 0) * (1 - below - level) * (1 + below)
        below += level
    return total


def range_penalty(distance: int, reach: int) -> int:
    """Weapon range."""
    return (distance - 1) // reach


def accurate_throw(finesse: int) -> int:
    """Action: Throw grenade. The steps within which it loses no die."""
    return 4 + finesse


@frozen
class Blow:
    """Weapon bonuses, Armor and Piercing: what turns hits into harm."""

    bonus: int
    armor: int
    piercing: bool
    minimum: int

    @property
    def stopped(self) -> int:
        return max(0, self.armor - PIERCED * self.piercing)

    def harm(self, base: int, extra: int = 0) -> int:
        dealt = max(0, base + self.bonus + extra) if base else 0
        return max(dealt - self.stopped, min(dealt, self.minimum))

    def spread(self, odds: Mapping[int, Fraction]) -> dict[int, Fraction]:
        """With an ace taken as harm."""
        aces = fold([6], False, lambda _, face: face == ACE)
        return regroup(both(odds, aces), lambda thrown: self.harm(*thrown))
