"""The d100, with no character in sight."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from skybuilder.games.skys_limit.scores import half
from skybuilder.play.odds import fold

SURE = 5  # A roll under this succeeds, whatever the skill.


class Grade(StrEnum):
    UNDER_HALF = "under-half"
    SUCCESS = "success"
    FAILURE = "failure"


class Outcome(StrEnum):
    """Opposing Rolls: what is left of an action."""

    FULL = "full effect"
    REDUCED = "reduced"
    CANCELLED = "cancelled"
    FAILED = "failure"


AGAINST = {Grade.FAILURE: Outcome.FULL, Grade.SUCCESS: Outcome.REDUCED, Grade.UNDER_HALF: Outcome.CANCELLED}


@dataclass(frozen=True)
class Result:
    grade: Grade
    edge: int = 0  # What an opposing roll loses.


def resolve(face: int, under: int, *, stat: bool = False) -> Result:
    """Skill Rolls, and Using Stats as Skills, which have no bonus for under half."""
    if face > 95 or face >= max(SURE, under):
        return Result(Grade.FAILURE)
    if face < half(under) and not stat:
        return Result(Grade.UNDER_HALF, half(under) - face)
    return Result(Grade.SUCCESS)


def grade_odds(under: int, *, stat: bool = False) -> dict[Grade, Fraction]:
    odds = fold([100], Grade.FAILURE, lambda _, face: resolve(face, under, stat=stat).grade)
    return {grade: odds.get(grade, Fraction()) for grade in Grade}


def opposed_odds(under: int, opposing: int | None, *, stat: bool = False) -> dict[Outcome, Fraction]:
    """With no `opposing` skill, nobody resists."""
    odds = dict.fromkeys(Outcome, Fraction())
    start = Result(Grade.FAILURE)
    for result, chance in fold([100], start, lambda _, face: resolve(face, under, stat=stat)).items():
        if result.grade is Grade.FAILURE:
            odds[Outcome.FAILED] += chance
        elif opposing is None:
            odds[Outcome.FULL] += chance
        else:
            for grade, answer in grade_odds(opposing - result.edge).items():
                odds[AGAINST[grade]] += chance * answer
    return odds
