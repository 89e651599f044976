"""Contests, and Action: Grapple."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from skybuilder.basics.calls import Call, Shown
from skybuilder.basics.dice import Faces
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, dotted
from skybuilder.games.fragile_sky import grapples, resolver, vitals
from skybuilder.games.fragile_sky.content import GRAPPLED
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.effects import Roll as Kind
from skybuilder.games.fragile_sky.model import Fighter
from skybuilder.games.fragile_sky.play.boosts import BODILY, Hand, checks_with
from skybuilder.games.fragile_sky.play.checks import (
    SOMEONE_ELSE,
    able,
    act,
    ask_approach,
    fighter,
    invokes,
    maybe_act,
    opponent,
    others,
    spark_hint,
    throw_against,
)
from skybuilder.games.fragile_sky.play.distance import keep_distance, within_reach
from skybuilder.games.fragile_sky.totals import movement
from skybuilder.play.rules import TARGET
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Chance, Forecast, Pool

_MOST_LISTED = 10  # Dice; past that, the odds of a reroll would hold up the tray.


def _faces(shown: Shown) -> Faces:
    """Pairs cancel, so a contest needs every face, and takes no call."""
    assert not isinstance(shown, Call)
    return shown


def _side(name: str, size: int, seen: list[Shown], against: int) -> Pool:
    """Its highest die without a pair is lit, once `seen` has the other side's faces at `against`."""

    def lit(own: Faces) -> Collection[int]:
        left = Counter(own) - Counter(_faces(seen[against])) if against < len(seen) else None
        return [own.index(max(left))] if left else []

    return Pool(name, (6,) * size, lit)


def _forecast(play: Play, ours: Hand, theirs: Hand | None, size: int) -> Forecast:
    """The odds against a foe would tell its score, so the players get none."""
    if theirs and play.veils(theirs.fighter):
        return Forecast(f"{ours.size}D against theirs", ours.parts(play))
    odds = resolver.contest_odds(ours.size, size)
    chances = (
        Chance("win", odds[1], "good"),
        Chance("no change", odds[0], "plain"),
        Chance("lose", odds[-1], "bad"),
    )
    parts = (*ours.parts(play), *([f"against {dotted(*theirs.parts(play))}"] if theirs else []))
    small = max(ours.size, size) <= _MOST_LISTED
    hints = spark_hint(ours, resolver.win_with_reroll(ours.size, size)) if small else ()
    return Forecast(f"{ours.size}D against {size}D", parts, chances, hints)


def _struggle(play: Play, ours: Hand, theirs: Hand | None) -> int:
    """1 if `ours` wins, −1 if it loses, or 0. Whoever loses may invoke a trait, each side once."""
    size = theirs.size if theirs else play.number("Their dice", 2, 1, 100)
    ours.ask_other_dice(play)
    seen: list[Shown] = []
    own, opposing = _side("Own", ours.size, seen, 1), _side("Opposing", size, seen, 0)
    opposing = replace(opposing, whose=theirs.fighter.title if theirs else "")
    throw_against(
        play, [own], opposing, theirs.fighter if theirs else None, _forecast(play, ours, theirs, size), seen
    )
    faces = {1: _faces(seen[0]), -1: _faces(seen[1])}
    hands = {1: ours, -1: theirs}
    while (result := resolver.contest(faces[1], faces[-1])) and (loser := hands.pop(-result, None)):
        label = "Invoke a trait" if loser is ours else f"{loser.fighter.title} invokes"
        if not invokes(play, loser, label, futile=resolver.contest((6,) * loser.size, faces[result]) < 0):
            break
        again = Forecast(f"{loser.size}D again")
        pool = _side("Reroll", loser.size, [faces[result]], 0)
        (faces[-result],) = play.throw(pool, forecast=again, for_all=True)
    return result


def _hand(play: Play, who: Fighter, approach: Approach, kind: Kind) -> Hand:
    hand = Hand(who, approach)
    hand.boost(play, kind)
    return hand


@a_roll
def contest(by: str) -> Roll:
    def script(play: Play) -> None:
        who = able(play, by)
        other = opponent(play, "Against", (each for each in others(play, who) if not each.helpless))
        approach = ask_approach(play, "Approach", who, Approach)
        ours, theirs = _hand(play, who, approach, checks_with(approach)), None
        if other:
            if play.tick("They use another approach"):
                approach = ask_approach(play, "Their approach", other, Approach)
            theirs = _hand(play, other, approach, checks_with(approach))
        play.sign(who, f"Contest with {other.title}" if other else "Contest")
        maybe_act(play, who)
        result, why = _struggle(play, ours, theirs), "Pairs cancel, and the highest die left wins."
        if result > 0:
            play.say(f"{who.title} wins", "good", why, for_all=True)
        elif result:
            play.say(f"{other.title if other else SOMEONE_ELSE} wins", "bad", why, for_all=True)
        else:
            play.say(
                "No change", "mixed", "Every die is cancelled, so things stay as they were.", for_all=True
            )

    return Roll("Contest", script, by, "contests")


def _wrestle(play: Play, who: Fighter, other: Fighter | None) -> bool:
    if other and play.as_seen(other).helpless:
        return True
    ours = _hand(play, who, ask_approach(play, "Approach", who, BODILY), Kind.GRAPPLE)
    theirs = None
    if other:
        theirs = _hand(play, other, ask_approach(play, "Their approach", other, BODILY), Kind.GRAPPLE)
    return _struggle(play, ours, theirs) > 0


@a_roll
def grapple(by: str) -> Roll:
    def script(play: Play) -> None:
        who = able(play, by)
        if not grapples.can_wrestle(play.draft.campaign, who):
            raise NotPossible(f"{who.title} is out of the fight.")
        target = opponent(play, TARGET, others(play, who))
        is_limp = target is not None and play.as_seen(target).helpless
        if not is_limp:
            act(play, who)
        within_reach(play, who, target, "A grapple")
        play.note("They must not be much larger.")
        if not _wrestle(play, who, target):
            play.say("No hold", "bad")
            return
        drag = "dragged" if play.veils(who) else f"dragged {count(movement(who).value // 2, 'step')} a turn"
        held = target.title if target else SOMEONE_ELSE.lower()
        if is_limp:
            play.say(f"Takes hold of {held}", "good", f"They do not resist, and can be {drag}.", for_all=True)
        else:
            hampered = f"They cannot move, attack at −1D, and can be {drag}."
            play.say(f"Gets hold of {held}", "good", hampered, for_all=True)
        if target:  # Under the fog, they may not be as the players take them to be.
            (grapples.take_hold if target.helpless else grapples.seize)(play.draft, by, target.id)

    return Roll("Grapple", script, by, "grapple")


@a_roll
def escape(by: str) -> Roll:
    def script(play: Play) -> None:
        who = able(play, by)
        if not who.has(GRAPPLED):
            raise NotPossible(f"{who.title} is not grappled.")
        act(play, who)
        if known := grapples.holder(play.draft.campaign, who):
            play.note(f"Held by {known.title}.")
        holder = fighter(play, known.id) if known else opponent(play, "Held by", others(play, who))
        keep_distance(play, who, holder, 1)
        if _wrestle(play, who, holder):
            play.say("Breaks free", "good")
            vitals.clear(who, GRAPPLED)
        else:
            play.say("Still held", "bad", "The attempt takes the action.", for_all=True)

    return Roll("Escape the grapple", script, by, "grapple")
