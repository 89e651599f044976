"""What every game's check for the whole party shares: who rolls, and how many of them succeed."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import prod
from typing import TypeVar

from skybuilder.basics.errors import NotPossible, Waiting
from skybuilder.basics.words import listed
from skybuilder.model.campaign import Character
from skybuilder.play.odds import percent
from skybuilder.play.script import Play
from skybuilder.play.steps import Chance, Forecast, Mood

TITLE = "Check for the whole party"
_WHO = "Who rolls"
_UNANIMOUS = {"good": "All succeed", "bad": "Nobody succeeds"}

Member = TypeVar("Member", bound=Character)


def who_rolls(play: Play, kind: type[Member], able: Iterable[Character]) -> list[Member]:
    """Copies of those who are ticked. Whoever is out of the running encounter starts unticked."""
    options, running = {who.id: who.title for who in able}, play.draft.campaign.board.running
    if not options:
        raise NotPossible("Nobody in the party can roll just now.")
    there = [key for key in options if not (running and key in running.out)]
    if not (ticked := play.ticks(_WHO, [(_WHO, options)], there, needed=True)):
        raise Waiting
    play.draft.about += ticked
    return [play.get(kind, key) for key in ticked]


def party_odds(summary: str, rollers: Sequence[tuple[Character, str, Fraction]]) -> Forecast:
    """From each one's dice in words, and their chance not to fail."""
    chances = [chance for _, _, chance in rollers]
    every, none = prod(chances, start=Fraction(1)), prod((1 - each for each in chances), start=Fraction(1))
    odds = (
        Chance("all succeed", every, "good"),
        Chance("some", 1 - every - none, "mixed"),
        Chance("none", none, "bad"),
    )
    parts = tuple(f"{who.title}: {dice}, {percent(chance)}" for who, dice, chance in rollers)
    return Forecast(summary, parts, odds)


def is_tally(verdict: str) -> bool:
    return verdict in _UNANIMOUS.values() or bool(re.fullmatch(r"\d+ of \d+ succeed", verdict))


def tell_tally(play: Play, results: Sequence[tuple[Character, bool]]) -> None:
    """The last word. What it means for the party as a whole is the GM's to say."""
    failed = [who.title for who, passed in results if not passed]
    if len(results) > 1:
        mood: Mood = "good" if not failed else "bad" if len(failed) == len(results) else "mixed"
        tally = f"{len(results) - len(failed)} of {len(results)} succeed"
        play.say(_UNANIMOUS.get(mood, tally), mood, f"Not {listed(failed, 'or')}." if mood == "mixed" else "")
