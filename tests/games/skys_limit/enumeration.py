"""A slow, obvious reference for the odds of an opposed roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

from skybuilder.games.skys_limit.resolver import Outcome


def enumerated(skill, opposing):
    def passes(face, under):
        return face < 5 or face < min(under, 96)

    found = Counter()
    for mine, theirs in product(range(1, 101), repeat=2):
        against = opposing - max(0, (skill + 1) // 2 - mine)
        if not passes(mine, skill):
            found[Outcome.FAILED] += 1
        elif not passes(theirs, against):
            found[Outcome.FULL] += 1
        else:
            found[Outcome.CANCELLED if theirs < (against + 1) // 2 else Outcome.REDUCED] += 1
    return {outcome: Fraction(found[outcome], 10_000) for outcome in Outcome}
