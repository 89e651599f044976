"""A test of one attribute against a target, and what the referee makes of it."""

from collections.abc import Iterable, Sequence

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import count, numeral, signed
from skybuilder.games.nightsky.actions.figures import set_current
from skybuilder.games.nightsky.actions.things import take
from skybuilder.games.nightsky.content import Attribute, Thing, Wound
from skybuilder.games.nightsky.model import Figure
from skybuilder.games.nightsky.resolver import (
    Outcome,
    burdens,
    chance_to_pass,
    in_effect,
    odds,
    outcome,
    shifted_target,
    total,
)
from skybuilder.games.nightsky.wording import die
from skybuilder.model.base import Origin
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Chance, Forecast, Mood, Pool, at_least

Part = tuple[str, int]  # One term of a sum: ("Sprain", -2).

_MEANINGS: dict[Outcome, tuple[Mood, str]] = {
    Outcome.GREATER: ("good", "It works better than hoped. The referee says how."),
    Outcome.SUCCESS: ("good", "It works."),
    Outcome.FAILURE: ("bad", "It does not work. The referee says what follows."),
    Outcome.WORSE: ("bad", "It goes badly wrong. The referee says what it costs."),
}


@frozen
class Sum:
    """One side of a test. The first part is the attribute, or what is to be beaten."""

    parts: Sequence[Part]
    veiled: bool = False  # It holds a foe's figures, which these words must not tell.

    @property
    def value(self) -> int:
        return summed(self.parts)

    def __str__(self) -> str:
        (first, value), *rest = self.parts
        return ", ".join([f"{first} {numeral(value)}", *(f"{name} {signed(n)}" for name, n in rest if n)])


def actor(play: Play, record_id: str) -> Figure:
    who = play.draft.record(record_id)
    assert isinstance(who, Figure)
    return who


def is_referee(play: Play) -> bool:
    """A player on a phone is not asked what becomes of someone else, or of a clock."""
    return not play.draft.viewer.character


def require_alive(who: Figure) -> None:
    """The core rules: the dead do nothing."""
    if who.is_dead:
        cause = ": vitality is 0" if who.is_spent(Attribute.VITALITY) else ""
        raise NotPossible(f"{who.title} is dead{cause}.")


def base(play: Play, who: Figure, attribute: Attribute) -> Part:
    """The core rules: the dead do nothing, and an attribute at 0 cannot be used."""
    require_alive(who)
    if not who.current(attribute):
        what = "do that" if play.veils(who) else f"use {attribute} while it is 0"
        raise NotPossible(f"{who.title} cannot {what}.")
    return attribute.title(), who.current(attribute)


def effects(
    play: Play, who: Figure, things: Iterable[Thing], attribute: Attribute, *, default: bool, whose: str = ""
) -> list[Part]:
    """A tick for each thing that bears on the attribute, since the referee says whether it fits.

    Where the watchers may not see what a foe has, each thing counts by `default`, unasked.
    """
    parts = []
    for thing in things:
        if amount := thing.modifier(attribute):
            counts = default
            if play.may_offer(who):
                counts = play.tick(whose + thing.name, signed(amount), default=default, help=thing.text)
            parts += [(thing.name, amount)] if counts else []
    return parts


def gear(who: Figure, without: str = "") -> list[Thing]:
    left_out = {without, *(thing.id for thing in burdens(who))}
    return [thing for thing in in_effect(who) if thing.id not in left_out]


def modified(play: Play, who: Figure, attribute: Attribute) -> list[Part]:
    """Wounds and armour count unless unticked, and other gear once ticked."""
    return [
        base(play, who, attribute),
        *effects(play, who, burdens(who), attribute, default=True),
        *effects(play, who, gear(who), attribute, default=False),
    ]


def conditions(play: Play) -> list[Part]:
    """Actions: what they add to the target."""
    good = play.number("Favourable", 0, 0, 20, help="Each such condition lowers the target by 2.")
    bad = play.number("Unfavourable", 0, 0, 20, help="Each such condition raises the target by 2.")
    return [
        (count(good, "favourable condition"), shifted_target(0, good, 0)),
        (count(bad, "unfavourable condition"), shifted_target(0, 0, bad)),
    ]


def other_modifier(play: Play) -> Part:
    return "other", play.number("Other modifier", 0, -40, 40, help="Added to the roll.")


def summed(parts: Sequence[Part]) -> int:
    return sum(amount for _, amount in parts)


def throw_d20(
    play: Play, name: str, score: Sum, target: Sum, chances: Iterable[Chance], *hints: str, lead: str = ""
) -> tuple[int, str]:
    """Gives the face, and the sums to put after a result: ': 14 against 10'. `lead` starts the plan.

    With either side veiled there are no odds, and only the other side's number is told.
    """
    bonus, goal = total(0, score.value), target.value
    least = goal - bonus + 1
    summary = lead + ("d20 and a secret modifier" if score.veiled else die(score.value))
    summary += " to beat a secret number" if target.veiled else f" to beat {numeral(goal)}"
    parts = tuple(str(side) for side in (score, target) if not side.veiled)
    if score.veiled or target.veiled:
        forecast = Forecast(summary, parts)
    else:
        needs = "cannot fail" if least <= 1 else "out of reach" if least > 20 else f"needs {least}+"
        forecast = Forecast(f"{summary}: {needs}", parts, tuple(chances), hints)
    ((face,),) = play.throw(Pool(name, (20,), at_least(least)), forecast=forecast, for_all=True)
    if score.veiled:
        return face, ""
    made = numeral(face + bonus)
    return face, f": a total of {made}" if target.veiled else f": {made} against {numeral(goal)}"


def pass_or_fail(
    play: Play, name: str, score: Sum, target: Sum, ends: tuple[str, str], *hints: str
) -> tuple[bool, str]:
    """A test whose margin does not matter. `ends` are the words for passing and for failing.

    It is one throw among an attack's several, so its plan says which.
    """
    chance = chance_to_pass(score.value, target.value)
    chances = (Chance(ends[0], chance, "good"), Chance(ends[1], 1 - chance, "bad"))
    face, sums = throw_d20(play, name, score, target, chances, *hints, lead=f"{name}: ")
    return outcome(face, score.value, target.value).passed, sums


def shift_attribute(play: Play, label: str, who: Figure, attribute: Attribute, by: int | None) -> None:
    """The core rules: attributes rise and fall, when and as far as the referee says.

    Without `by`, the usual change, it can only fall.
    """
    if not play.tick(label, help="If the referee says so."):
        return
    attribute = play.choice("Which", {each: each.short for each in Attribute}, attribute)
    change = -play.number("Points lost", 1, 1, 99) if by is None else play.number("By", by, -99, 99)
    set_current(who, attribute, who.current(attribute) + change)
    if not play.sees(who):
        return
    if who.is_dead:
        play.show(f"{who.title} dies", "bad")
    elif who.is_spent(attribute) and not play.veils(who):
        play.show(f"{who.title} can no longer use {attribute}", "bad")


def ask_target(play: Play) -> list[Part]:
    table, origin = play.draft.rules.difficulties()
    presets = {target: f"{name.title()} {target}" for name, target in table.items()}
    target = play.number("Target", play.draft.rules.moderate, -40, 99, presets=presets)
    if table and origin is Origin.STARTER:
        play.note("These four are Starter figures.")
    return [("Target", target), *conditions(play)]


def _resolve(play: Play, score: list[Part], target: list[Part], *, veiled: bool = False) -> Outcome:
    """Actions."""
    score = [*score, other_modifier(play)]
    value, goal = summed(score), summed(target)
    chances = (Chance(each.value, chance, _MEANINGS[each][0]) for each, chance in odds(value, goal).items())
    face, sums = throw_d20(play, "Test", Sum(score, veiled), Sum(target), chances)
    result = outcome(face, value, goal)
    play.say(f"{result.capitalize()}{sums}", *_MEANINGS[result], for_all=True)
    if is_referee(play) and (clock := play.clock()):
        clock.tick(play.number("Segments", 2 if result in (Outcome.GREATER, Outcome.WORSE) else 1, -24, 24))
    return result


def trial(play: Play, who: Figure, attribute: Attribute) -> None:
    """Actions."""
    base(play, who, attribute)  # An attribute that cannot be used is refused before anything is asked.
    target = ask_target(play)
    result = _resolve(play, modified(play, who, attribute), target, veiled=play.veils(who))
    shift_attribute(play, "Change an attribute", who, attribute, 1 if result.passed else -1)
    if play.tick("Suffer a wound", help="If the referee says so."):
        wounds = {wound.id: wound for wound in play.draft.content.all(Wound)}
        names = {
            key: f"{w.name} ({w.origin.badge})" if w.origin.badge else w.name for key, w in wounds.items()
        }
        was_alive = not who.is_dead
        take(who, wounds[play.choice("Wound", names)], play.draft.rules)
        if was_alive and who.is_dead and play.sees(who):
            play.show(f"{who.title} dies", "bad")


@a_roll
def attribute_roll(by: str, attribute: Attribute) -> Roll:
    return Roll(
        f"Test · {attribute.title()}", lambda play: trial(play, actor(play, by), attribute), by, "tests"
    )


def _anyone(play: Play) -> None:
    score = play.number("Attribute", 10, 1, 99)
    _resolve(play, [("Attribute", score)], ask_target(play))


@a_roll
def anyones_roll() -> Roll:
    return Roll("Test · someone with no sheet", _anyone, topic="tests")
