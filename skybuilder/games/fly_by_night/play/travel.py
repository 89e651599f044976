"""The travel roll, its discoveries, and what the crew does besides flying (Travel Across The Skies)."""

from dataclasses import dataclass

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count
from skybuilder.games.fly_by_night import journey as journeys
from skybuilder.games.fly_by_night.chart import leg_of, route_between
from skybuilder.games.fly_by_night.content import Discovery
from skybuilder.games.fly_by_night.inventory import ship_of
from skybuilder.games.fly_by_night.model import (
    Journey,
    Meeting,
    Pastime,
    Route,
    Sighting,
    Skies,
    Skyfarer,
    awake,
)
from skybuilder.games.fly_by_night.notation import phrases
from skybuilder.games.fly_by_night.play.actions import choose_action
from skybuilder.games.fly_by_night.play.clocks import Target
from skybuilder.games.fly_by_night.play.consequences import fuel_roll
from skybuilder.games.fly_by_night.play.group import Group
from skybuilder.games.fly_by_night.play.pools import MOODS, Gatherer, Hand
from skybuilder.games.fly_by_night.play.riders import Riders
from skybuilder.games.fly_by_night.play.terror import calm
from skybuilder.games.fly_by_night.resolver import SEGMENTS, Outcome
from skybuilder.games.fly_by_night.scenes import open_scene
from skybuilder.games.fly_by_night.stats import POSITIONS
from skybuilder.model.base import new_id
from skybuilder.model.board import Clock
from skybuilder.play.script import Play, Roll, a_roll

WORK_CLOCK = 8
_STRIDE = 8
_NEWS = {Meeting.SPIED: "The crew spies {}", Meeting.HAZARD: "{} bars the way"}


def next_plan(world: Skies) -> Journey | Route | None:
    """What holds the next planned discovery: the voyage, or else the route that the ship is on."""
    journey = journeys.journey_of(world)
    leg = leg_of(journey)
    route = route_between(world, leg[0].port, leg[1].port) if leg else None
    return next((each for each in (journey, route) if each and each.planned), None)


def _discover(play: Play, meeting: Meeting, pips: int) -> None:
    """The planned one is offered, or else the dice pick one not yet met; the Narrator may name another.

    Discoveries are the GM's content, so players who watch see neither the others nor any complication.
    """
    journey = journeys.journey_of(play.draft.world)
    known = {entry.id: entry for entry in play.draft.content.all(Discovery)}
    fresh = [key for key, entry in known.items() if entry.name not in journey.met] or [*known] or [""]
    options = {key: entry.name for key, entry in known.items()} | {"": "Something else"}
    # The pips alone would never reach the far end of a long list.
    place = pips + _STRIDE * (journey.distance + journey.progress)
    suggested, is_gm = fresh[place % len(fresh)], play.draft.viewer.is_gm
    plan = next_plan(play.draft.world)
    if plan and (planned := plan.planned):
        suggested, known[planned.id] = planned.id, planned
        options.pop(suggested, None)
        options = {suggested: planned.name + " (planned)" * is_gm} | options
    options = {key: name for key, name in options.items() if is_gm or key in (suggested, "")}
    if key := play.choice("Discovery", options, suggested):
        discovery = known[key].clone()
        if plan and key == suggested:
            plan.planned = None
    else:
        name = play.text("What it is", "Name it") or "Something strange"
        moves = phrases(play.text("Its complications", "Ram the hull; Follow them home")) if is_gm else []
        discovery = Discovery(name=name, complications=moves)
    play.show(discovery.name, "plain", discovery.text)
    play.draft.log(_NEWS[meeting].format(discovery.name))
    journey.sighting = Sighting(discovery=discovery, meeting=meeting)
    journey.met.append(discovery.name)
    if meeting is Meeting.SPIED:
        _decide(play, journey.sighting)


def _decide(play: Play, sighting: Sighting) -> None:
    """Left open, the choice waits on the Voyage page."""
    ways = {"": "Decide later", "stop": "Investigate", "scene": "Investigate in a scene"}
    ways["pass"] = journeys.WAYS_ON[Meeting.SPIED]
    way = play.choice("What now", ways, help="Until the crew decides, it waits on the Voyage page.")
    if way in ("stop", "scene"):
        sighting.meeting = Meeting.INVESTIGATING
        play.draft.log("They stop to investigate")
        play.note("The crew stops to investigate, and makes no progress.")
    if way == "scene":
        _open_scene(play, sighting)
    elif way == "pass":
        journeys.move_on(play.draft, lambda news: play.say(news, "good"))


def _open_scene(play: Play, sighting: Sighting) -> None:
    """The journal's entry keeps the roll's heading."""
    draft, name = play.draft, sighting.discovery.name
    running, headline = draft.campaign.board.running, draft.headline
    open_scene(draft)
    draft.headline = headline
    play.note(
        f"{name} can start once {running.title} has ended." if running else f"{name} begins as a scene."
    )


def _work_clock(play: Play, artist: Skyfarer) -> Clock:
    """The work in hand, or a new one. Its id says whose it is, so it may be renamed."""
    clocks, mark = play.draft.board.clocks, f"work-{artist.id}-"
    if not (clock := next((c for c in clocks if c.id.startswith(mark) and c.filled < c.size), None)):
        clock = Clock(id=mark + new_id(), name=f"{artist.title}'s work of art", size=WORK_CLOCK)
        clocks.append(clock)
    return clock


@dataclass(frozen=True)
class _Pursuit:
    """A pastime that is ready to roll: the Sanctum if someone is to be `eased`, or else The Work."""

    who: Skyfarer
    hand: Hand
    eased: Skyfarer | None


def _plan_pastime(play: Play, who: Skyfarer, pastime: Pastime) -> _Pursuit:
    campaign, art = play.draft.campaign, pastime is Pastime.ART
    play.note(f"{who.title} {'makes art' if art else 'is in the Sanctum'}.")
    crew = {
        mate.id: f"{mate.title}, terror {mate.terror}"
        for mate in sorted(awake(campaign), key=lambda m: -m.terror)
    }
    with play.part_of(who):
        eased = None if art else play.get(Skyfarer, play.choice("Whose terror", crew))
        action = choose_action(play, who, journeys.pastimes_open(campaign, who)[pastime], "Make art with")
        gatherer = Gatherer(play, who, named=True)
        hand = gatherer.action(gatherer.swap(action) or action)
    hand.by = who.id
    hand.name, hand.whose = (f"{who.title}'s art", "") if art else ("Sanctum", who.title)
    return _Pursuit(who, hand, eased)


def _pass_the_time(play: Play, pursuit: _Pursuit, outcome: Outcome) -> None:
    who, eased = pursuit.who, pursuit.eased
    segments = SEGMENTS[outcome]
    if eased and not eased.terror:
        play.say(f"{eased.title} has no terror to clear")
    elif eased:
        play.show(f"{eased.title} clears {min(segments, eased.terror)} terror", MOODS[outcome])
        calm(play, eased, segments)
    else:
        play.say(
            f"The work gains {count(segments, 'segment')}" if segments else "The work stalls", MOODS[outcome]
        )
        Target(_work_clock(play, who)).move(play, segments)


def muster(play: Play) -> Group:
    """The group action of all who are on duty, of whom there must be one."""
    campaign = play.draft.campaign
    acting = journeys.captain(campaign)
    assert acting is not None
    group = Group(play, play.get(Skyfarer, acting.id), Riders(play))
    group.rally(None)
    for post, who in journeys.on_duty(campaign).items():
        group.join(group.gatherer(who.id, post), POSITIONS[post], post.title())
    return group


@a_roll
def travel_roll() -> Roll:
    def script(play: Play) -> None:
        draft = play.draft
        if reason := journeys.hindrance(draft.campaign):
            raise NotPossible(reason)
        group = muster(play)
        pursuits = [
            _plan_pastime(play, play.get(Skyfarer, who.id), pastime)
            for who in awake(draft.campaign)
            if (pastime := journeys.pastime_of(draft.campaign, who))
        ]
        journey = journeys.journey_of(draft.world)
        aside = group.throw([each.hand for each in pursuits], exact=True)
        outcome, pips = group.outcome, sum(throw.reading[0] for throw in group.throws)
        if outcome is Outcome.FAILURE:
            play.show("A hazard bars the way", "bad", "Getting past it, by any means, is 1 progress.")
            _discover(play, Meeting.HAZARD, pips)
        elif outcome is Outcome.COMPLICATION:
            play.show("You spy a discovery", "mixed", "Investigate it, or fly past for 2 progress.")
            _discover(play, Meeting.SPIED, pips)
        else:
            play.draft.log("Clear skies")
            play.show(f"Clear skies: {journeys.CLEAR_SKIES} progress", "good")
            journeys.make_progress(draft, journeys.CLEAR_SKIES, lambda news: play.say(news, "good"))
        for pursuit, throw in zip(pursuits, aside, strict=True):
            _pass_the_time(play, pursuit, throw.outcome)
        group.pay()
        ship = ship_of(draft)
        ship.supplies = max(0, ship.supplies - draft.rules.travel_supplies)
        if not ship.supplies and journey.arrived:
            play.say("The supplies are gone", "mixed", "Buy more before you set out again.")
        elif not ship.supplies:
            play.say(
                "The supplies are gone", "bad", "The ship has no thrust, and the crew is cold and hungry."
            )
            play.follow_up(fuel_roll())

    return Roll("Travel", script, topic="voyage")
