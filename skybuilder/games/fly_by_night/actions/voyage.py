"""The course, the positions and the discovery in sight (Rulebook: Travel Across The Skies)."""

from itertools import permutations

from pydantic import NonNegativeInt

from skybuilder.app.actions.packs import update_world_from_packs
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import on_campaign, on_record_in_campaign
from skybuilder.games.fly_by_night import journey as journeys
from skybuilder.games.fly_by_night import scenes
from skybuilder.games.fly_by_night.actions.chart import GONE
from skybuilder.games.fly_by_night.chart import Chart
from skybuilder.games.fly_by_night.content import Discovery
from skybuilder.games.fly_by_night.journey import investigate as investigate
from skybuilder.games.fly_by_night.model import (
    LONGEST_VOYAGE,
    CrewCampaign,
    CrewDraft,
    Journey,
    Pastime,
    Segments,
    Skyfarer,
    Waypoint,
)
from skybuilder.games.fly_by_night.ports import PARTS_UNKNOWN
from skybuilder.games.fly_by_night.stats import POSITIONS, Duty
from skybuilder.model.base import by_id
from skybuilder.model.notebook import Page

_SENDING = {
    None: "Send {} back to work",
    Pastime.ART: "Let {} make art",
    Pastime.COMFORT: "Send {} to the Sanctum",
}


def _title(campaign: CrewCampaign, who_id: str) -> str:
    return by_id(campaign.characters, who_id, "That character is no longer in the campaign.").title


def _steer(draft: CrewDraft, destination: str, distance: int, planned: Discovery | None) -> Journey:
    """Changes the voyage under way, or else begins one and gives everyone a position."""
    journey = draft.world.journey
    if journey is None or journey.arrived:
        journey = draft.world.journey = Journey(destination=destination)
        fill_positions(draft)
    journey.destination, journey.distance = destination, distance
    journey.progress = min(journey.progress, distance)
    journey.port, journey.waypoints = "", []
    journey.planned = planned.clone() if planned else journey.planned
    return journey


@on_campaign("Set a course")
def set_course(
    draft: CrewDraft, destination: str, distance: Segments, planned: Discovery | None = None
) -> None:
    """For somewhere off the chart. A voyage under way keeps its progress, and its plan if given none."""
    if not (destination := destination.strip()):
        raise NotPossible("Name the destination.")
    _steer(draft, destination, distance, planned)


def _port_page(chart: Chart, port_id: str) -> Page:
    return by_id(list(chart.pages.values()), port_id, GONE)


@on_campaign("Set a course")
def set_course_for_port(
    draft: CrewDraft, port_id: str, distance: Segments | None = None, planned: Discovery | None = None
) -> None:
    """By the shortest route from where the ship is, with a fresh clock.

    With a `distance` it ignores the routes, and keeps any progress as `set_course` does.
    """
    chart = Chart(draft.campaign.world, draft.campaign.pages)
    page, course, old = _port_page(chart, port_id), chart.courses.get(port_id), chart.journey
    name = page.name if page.is_known else PARTS_UNKNOWN
    if port_id == chart.berth:
        raise NotPossible("The ship is there already.")
    if distance:
        journey = _steer(draft, name, distance, planned)
        if chart.berth:
            journey.waypoints = [Waypoint(port=chart.berth, at=0), Waypoint(port=port_id, at=distance)]
    elif course is None:
        raise NotPossible("No route leads there from where the ship is. Draw one, or give the distance.")
    elif course.distance > LONGEST_VOYAGE:
        raise NotPossible(f"A voyage has at most {LONGEST_VOYAGE} segments. Put in at a port on the way.")
    elif course.distance == 0 and old and old.sighting:
        raise NotPossible(f"Deal with {old.sighting.discovery.name} first.")
    elif old and old.port == port_id and course.distance == old.distance - old.progress:
        journey = _steer(draft, name, old.distance, planned)
        journey.waypoints = [each.clone() for each in old.waypoints]
    else:
        journey = _steer(draft, name, course.distance, planned)
        journey.progress, journey.waypoints = 0, course.waypoints
    journey.port = port_id
    if journey.arrived:
        journeys.make_port(draft)


@on_campaign("Put the ship in port")
def moor(draft: CrewDraft, port_id: str) -> None:
    """With no voyage, as at the start of a campaign. It ends one that is under way."""
    page = _port_page(Chart(draft.campaign.world, draft.campaign.pages), port_id)
    scenes.close_scene(draft)
    draft.world.journey = Journey(destination=page.name, port=port_id, distance=0)
    journeys.make_port(draft)


@on_campaign("Plan a discovery", enforce=False)
def plan_discovery(draft: CrewDraft, planned: Discovery | None) -> None:
    """For this voyage, ahead of any on its routes."""
    journeys.journey_of(draft.world).planned, draft.quiet = planned.clone() if planned else None, True


@on_campaign("Set progress to {progress}")
def set_progress(draft: CrewDraft, progress: NonNegativeInt) -> None:
    journey = journeys.journey_of(draft.world)
    journey.progress = min(progress, journey.distance)
    if journey.arrived:
        journeys.make_port(draft)


@on_campaign(
    lambda campaign, who_id: f"Make {_title(campaign, who_id)} captain",
    offers=lambda _, campaign: [(who.id,) for who in campaign.party() if campaign.world.journey],
)
def make_captain(draft: CrewDraft, who_id: str) -> None:
    draft.world.captain = who_id


@on_campaign(
    lambda campaign, post, who_id: f"Make {_title(campaign, who_id)} {post}" if who_id else f"Leave no {post}"
)
def assign_post(draft: CrewDraft, post: Duty, who_id: str) -> None:
    """With no id it leaves the position empty. Whoever is displaced takes the newcomer's old one."""
    journeys.assign(draft.world, post, who_id)


@on_record_in_campaign("Stand as {post}", players=True)
def take_free_post(draft: CrewDraft, who: Skyfarer, post: Duty) -> None:
    """It displaces nobody."""
    if post not in POSITIONS or journeys.holder(draft.campaign, post):
        raise NotPossible("That position is not free.")
    draft.world.posts.pop(post, None)
    journeys.assign(draft.world, post, who.id)


@on_campaign("Take positions", offers=lambda *_: ())
def assign_best(draft: CrewDraft) -> None:
    """The seating with the most dice, for the six ablest hands."""
    crew = sorted(draft.campaign.party(), key=lambda who: -max(map(who.rating, POSITIONS.values())))
    dice = {
        who.id: {post: who.rating(action) for post, action in POSITIONS.items()}
        for who in crew[: len(POSITIONS)]
    }
    seating = max(
        permutations(POSITIONS, len(dice)),
        key=lambda posts: sum(own[post] for own, post in zip(dice.values(), posts, strict=True)),
    )
    draft.world.posts = dict(zip(seating, dice, strict=True))


def fill_positions(draft: CrewDraft) -> None:
    """Whoever has no position, such as a newcomer, takes the best one that is free."""
    crew = {who.id: who for who in draft.campaign.party()}
    posts = {post: key for post, key in draft.world.posts.items() if key in crew}
    if not posts:
        assign_best(draft)
        return
    for key, who in crew.items():
        free = {post: who.rating(action) for post, action in POSITIONS.items() if post not in posts}
        if free and key not in posts.values():
            posts[max(free, key=free.__getitem__)] = key
    draft.world.posts = posts


@on_campaign(lambda campaign, who_id, pastime: _SENDING[pastime].format(_title(campaign, who_id)))
def choose_pastime(draft: CrewDraft, who_id: str, pastime: Pastime | None) -> None:
    """The Work or the Sanctum, to be thrown with each travel roll."""
    journeys.set_pastime(draft.world, who_id, pastime)


@on_record_in_campaign(lambda who, pastime: _SENDING[pastime].format(who.title), players=True)
def choose_own_pastime(draft: CrewDraft, who: Skyfarer, pastime: Pastime | None) -> None:
    """It turns nobody out of the Sanctum."""
    if pastime and pastime not in journeys.pastimes_open(draft.campaign, who):
        raise NotPossible(f"No ability or working part lets {who.title} do that.")
    if pastime is Pastime.COMFORT and (there := journeys.in_sanctum(draft.campaign)) and there.id != who.id:
        raise NotPossible(f"{there.title} is in the Sanctum, which has room for one.")
    journeys.set_pastime(draft.world, who.id, pastime)


@on_campaign("Open a scene at the discovery")
def open_discovery_scene(draft: CrewDraft) -> str:
    """Stops at the discovery in sight, in a scene that is named for it. Returns the scene's id."""
    return scenes.open_scene(draft)


@on_campaign("Fly on")
def fly_on(draft: CrewDraft) -> None:
    """Leaves the discovery in sight, for whatever progress that is worth. Its scene ends."""
    scenes.close_scene(draft)
    journeys.move_on(draft)


@on_campaign("Edit {discovery.name}")
def rewrite_discovery(draft: CrewDraft, discovery: Discovery) -> None:
    """Replaces the one in sight."""
    journey = journeys.journey_of(draft.world)
    if journey.sighting is None:
        raise NotPossible("No discovery is holding the ship up.")
    scenes.follow_rewrite(draft, journey.sighting.discovery, discovery)
    journey.sighting.discovery = discovery.clone()
    journey.met[-1:] = [discovery.name]


@on_campaign("Update from packs", enforce=False)
def update_skies_from_packs(draft: CrewDraft, keys: list[str]) -> None:
    """For forces and the discovery in sight. The journal leaves out what differed, which may be secret."""
    update_world_from_packs(draft, keys)
    draft.lines.clear()
