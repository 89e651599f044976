"""Positions, distance and discoveries (Travel Across The Skies)."""

from collections.abc import Callable

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import on_campaign
from skybuilder.games.fly_by_night.effects import Rule
from skybuilder.games.fly_by_night.model import (
    HULL_CLOCK,
    CrewCampaign,
    CrewDraft,
    Journey,
    Meeting,
    Pastime,
    Skies,
    Skyfarer,
    awake,
)
from skybuilder.games.fly_by_night.ports import destination, destination_page
from skybuilder.games.fly_by_night.stats import POSITIONS, Action, Duty

CLEAR_SKIES = 3
PROGRESS = {Meeting.SPIED: 2, Meeting.INVESTIGATING: 0, Meeting.HAZARD: 1}
PASTIMES = {None: "Only flies", Pastime.ART: "Makes art", Pastime.COMFORT: "In the Sanctum"}
WAYS_ON = {
    Meeting.SPIED: "Fly past: 2 progress",
    Meeting.INVESTIGATING: "Leave it behind",
    Meeting.HAZARD: "Overcome or escaped: 1 progress",
}


def journey_of(world: Skies) -> Journey:
    if world.journey is None:
        raise NotPossible("Set a course on the Voyage page first.")
    return world.journey


def assign(world: Skies, post: Duty, who_id: str) -> None:
    """Nobody shares a position or holds two. Whoever is displaced takes the newcomer's old one."""
    left = next((old for old, holder in world.posts.items() if holder == who_id), None)
    displaced = world.posts.pop(post, "")
    if left:
        world.posts[left] = displaced
    world.posts[post] = who_id
    world.posts = {each: world.posts[each] for each in POSITIONS if world.posts.get(each)}


def holder(campaign: CrewCampaign, post: Duty) -> Skyfarer | None:
    return next((who for who in campaign.party() if who.id == campaign.world.posts.get(post)), None)


def captain(campaign: CrewCampaign) -> Skyfarer | None:
    """Until one is named, and while that one is down, whoever has the most Command."""
    crew = awake(campaign)
    named = next((who for who in crew if who.id == campaign.world.captain), None)
    return named or max(crew, key=lambda who: who.rating(Action.COMMAND), default=None)


def pastimes_open(campaign: CrewCampaign, who: Skyfarer) -> dict[Pastime, list[Action]]:
    """The Work and the Sanctum, with the actions that each may roll."""
    ship = campaign.world.launched
    found = {
        Pastime.ART: who.procedure(Rule.TRAVEL_ART) or (ship.procedure(Rule.TRAVEL_ART) if ship else None),
        Pastime.COMFORT: who.procedure(Rule.TRAVEL_COMFORT)
        or (ship.procedure(Rule.TRAVEL_COMFORT) if ship else None),
    }
    return {pastime: rule.actions or [Action.RELATE] for pastime, rule in found.items() if rule}


def pastime_of(campaign: CrewCampaign, who: Skyfarer) -> Pastime | None:
    chosen = campaign.world.pastimes.get(who.id)
    return chosen if chosen in pastimes_open(campaign, who) else None


def in_sanctum(campaign: CrewCampaign) -> Skyfarer | None:
    return next((who for who in campaign.party() if pastime_of(campaign, who) is Pastime.COMFORT), None)


def set_pastime(world: Skies, who_id: str, pastime: Pastime | None) -> None:
    """The Sanctum has room for one."""
    world.pastimes = {
        key: held
        for key, held in world.pastimes.items()
        if key != who_id and not (held is pastime is Pastime.COMFORT)
    }
    if pastime:
        world.pastimes[who_id] = pastime


def on_duty(campaign: CrewCampaign) -> dict[Duty, Skyfarer]:
    """A pastime takes someone from their position, unless the ship has Cabins."""
    ship, posts = campaign.world.launched, campaign.world.posts
    cabins = ship and ship.procedure(Rule.TRAVEL_BOTH)
    free = {
        who.id: who
        for who in awake(campaign)
        if cabins or who.procedure(Rule.TRAVEL_BOTH) or not pastime_of(campaign, who)
    }
    return {post: free[posts[post]] for post in POSITIONS if posts.get(post) in free}


def hindrance(campaign: CrewCampaign) -> str:
    """Why there can be no travel roll, if there cannot."""
    ship, journey = campaign.world.launched, campaign.world.journey
    if ship is None:
        return "The crew has no ship yet."
    if journey is None:
        return "Set a course on the Voyage page first."
    if journey.sighting:
        return f"Deal with {journey.sighting.discovery.name} first."
    if journey.arrived:
        return f"The ship has reached {destination(campaign)}."
    if ship.damage >= HULL_CLOCK:
        return "The hull has failed. Repair it before flying on."
    if not ship.supplies:
        return "With no supplies, the ship has no thrust."
    return "" if on_duty(campaign) else "Nobody who can act is at a position."


def make_port(draft: CrewDraft) -> None:
    """The players come to know the port that the ship has reached. Its GM-only passages stay secret."""
    if (page := destination_page(draft.campaign)) and page in draft.campaign.pages:
        journey_of(draft.world).destination = page.name
        draft.about.append(page.id)
        if not page.is_known:
            draft.page(page.id).is_known = True


def make_progress(draft: CrewDraft, segments: int, announce: Callable[[str], object]) -> None:
    journey = journey_of(draft.world)
    journey.progress = min(journey.distance, journey.progress + segments)
    if journey.arrived:
        make_port(draft)
        announce(f"The ship reaches {journey.destination}")


@on_campaign("Investigate")
def investigate(draft: CrewDraft) -> None:
    """Stops at the discovery in sight, for no progress."""
    sighting = journey_of(draft.world).sighting
    if sighting is None or sighting.meeting is not Meeting.SPIED:
        raise NotPossible("The crew has already made that choice.")
    sighting.meeting = Meeting.INVESTIGATING
    draft.log(f"The crew stops at {sighting.discovery.name}")


def move_on(draft: CrewDraft, announce: Callable[[str], object] | None = None) -> None:
    """Leaves the discovery in sight. The news goes to `announce`, or else to the journal."""
    announce = announce or draft.log
    journey = journey_of(draft.world)
    if journey.sighting is None:
        raise NotPossible("No discovery is holding the ship up.")
    announce(f"{journey.sighting.discovery.name} is left behind")
    make_progress(draft, PROGRESS[journey.sighting.meeting], announce)
    journey.sighting = None
