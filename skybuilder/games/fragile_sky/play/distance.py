"""How far apart two combatants are: what the map says, or else what the running encounter was last told."""

from collections.abc import Mapping

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, listed
from skybuilder.games.fragile_sky import grapples, vitals
from skybuilder.games.fragile_sky.model import Fighter
from skybuilder.maps.sight import Line
from skybuilder.play import survey
from skybuilder.play.script import Play

DISTANCE = "Distance in steps"
MOST_STEPS = 9999


def _key(who: Fighter, other: Fighter | None) -> str:
    return ":".join(("distance", *sorted((who.id, other.id if other else ""))))


def mapped(play: Play, who: Fighter, other: Fighter | None) -> Line | None:
    """The map's line from the first to the second. Two in a grapple need none."""
    return survey.line_to(play, who.id, other.id) if other and not grapples.locked(who, other) else None


def tell_if_unmapped(play: Play, *both: Fighter | None) -> None:
    """On a map, a usual distance would pass for a measured one. Fog and no token read alike."""
    plan = survey.known_map(play)
    if plan and (missing := [each.title for each in both if each and each.id not in plan.tokens]):
        play.note(f"Not measured: the map does not show {listed(missing)}.")


def insist_on_line(play: Play, other: Fighter, line: Line) -> None:
    """Refuses, until the user says otherwise, what a wall, a door or smoke would stop."""
    if line.stopped_by:
        survey.overrule(
            play, f"No line to {other.title}: try anyway", f"{survey.in_the_way(line)} is in the way"
        )


def known_distance(play: Play, who: Fighter, other: Fighter | None) -> int | None:
    """In steps, if a grapple or an earlier roll of this encounter tells it."""
    if other and grapples.locked(who, other):
        return 1
    running = play.draft.campaign.board.running
    steps = running.remembered.get(_key(who, other)) if running else None
    return steps if isinstance(steps, int) else None


def keep_distance(play: Play, who: Fighter, other: Fighter | None, steps: int) -> int:
    if play.draft.campaign.board.running and (running := play.draft.board.running):
        running.remembered[_key(who, other)] = steps
    return steps


def ask_distance(
    play: Play,
    who: Fighter,
    other: Fighter | None,
    usual: int,
    presets: Mapping[int, str],
    label: str = DISTANCE,
) -> int:
    """Asks, starting from the map, what is known, or `usual`. Two in a grapple are adjacent, unasked."""
    if other and grapples.locked(who, other):
        play.note(f"{other.title} is adjacent, in the grapple.")
        return keep_distance(play, who, other, 1)
    if line := mapped(play, who, other):
        source = survey.FROM_THE_MAP
        return play.number(label, line.steps, 1, MOST_STEPS, remember=_key(who, other), source=source)
    tell_if_unmapped(play, who, other)
    return play.number(label, usual, 1, MOST_STEPS, presets=presets, remember=_key(who, other))


def _vouch_for_reach(play: Play, who: Fighter, other: Fighter) -> None:
    """A player on the map must say that they reach someone whom it does not show, and the GM reads that."""
    tell_if_unmapped(play, who, other)
    plan = survey.known_map(play)
    if plan and who.id in plan.tokens and play.draft.viewer.character:
        survey.overrule(play, f"{other.title} is adjacent", f"{other.title} is not in sight")


def within_reach(play: Play, who: Fighter, other: Fighter | None, what: str, reach: int = 1) -> int:
    """The distance for something done by hand, which is refused until the two are close enough.

    It asks only if they were last known to be further apart, or if `reach` leaves a choice. Closing in
    is a move, and so ends a brace.
    """
    line = mapped(play, who, other)
    before = line.steps if line else known_distance(play, who, other)
    if other and line and line.is_walled_off:
        insist_on_line(play, other, line)
    if reach == 1 and before in (None, 1):
        if other and not line and not grapples.locked(who, other):
            _vouch_for_reach(play, who, other)
        return keep_distance(play, who, other, 1)
    usual = reach if play.may_offer(who) else 1
    steps = ask_distance(play, who, other, usual, {usual: str(usual), 1: "Adjacent"})
    if steps > reach:
        limit = "falls short" if play.veils(who) else f"reaches {count(reach, 'step')}"
        advice = "Move closer first." if line else "Once either has moved, set the new distance."
        raise NotPossible(
            f"{what} {limit}, and {other.title if other else 'the target'} is {steps} away. {advice}"
        )
    if before and before > reach and not line:
        vitals.unbrace(who)
    return steps
