"""The chart as one viewer has it: ports, routes, where the ship is, and the shortest way from there."""

from collections.abc import Iterable
from functools import cached_property
from heapq import heapify, heappop, heappush
from itertools import pairwise

from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import count
from skybuilder.games.fly_by_night.model import Journey, Route, Skies, Waypoint
from skybuilder.games.fly_by_night.ports import port_pages
from skybuilder.model.notebook import Page


@frozen
class Course:
    distance: int  # 0 for the port at which the ship is.
    waypoints: list[Waypoint]


def how_far(course: Course | None) -> str:
    if course is None:
        return "no route"
    return count(course.distance, "segment") if course.distance else "put in here"


def leg_of(journey: Journey) -> tuple[Waypoint, Waypoint] | None:
    """The port that the ship has left and the next that she comes to, on a charted course under way."""
    legs = pairwise(journey.waypoints)
    return next(((last, ahead) for last, ahead in legs if last.at <= journey.progress < ahead.at), None)


def route_between(world: Skies, one: str, other: str) -> Route | None:
    return next((route for route in world.routes if {route.start, route.end} == {one, other}), None)


class Chart:
    def __init__(self, world: Skies, pages: Iterable[Page]) -> None:
        self.journey, self.pages = world.journey, port_pages(world, pages)
        self.ports = {port.id: port for port in world.ports if port.id in self.pages}
        self.routes = [each for each in world.routes if each.start in self.ports and each.end in self.ports]

    def name(self, port_id: str) -> str:
        return self.pages[port_id].name

    @property
    def berth(self) -> str:
        """The id of the port in which the ship lies, if it is on the chart."""
        journey = self.journey
        return journey.port if journey and journey.arrived and journey.port in self.ports else ""

    @property
    def leg(self) -> tuple[Waypoint, Waypoint] | None:
        """`leg_of`, while both its ends are on the chart."""
        leg = leg_of(self.journey) if self.journey else None
        return leg if leg and all(end.port in self.ports for end in leg) else None

    def neighbours(self, port_id: str) -> dict[str, Route]:
        """By the port at the other end."""
        routes = (each for each in self.routes if port_id in (each.start, each.end))
        return {each.end if each.start == port_id else each.start: each for each in routes}

    def _ways_out(self) -> list[list[Waypoint]]:
        """Each ends at a port that the ship can fly straight to, counted from where she is."""
        if self.berth:
            return [[Waypoint(port=self.berth, at=0)]]
        if not (self.journey and (leg := leg_of(self.journey))):
            return []
        last, ahead = (Waypoint(port=end.port, at=end.at - self.journey.progress) for end in leg)
        if last.at == 0:
            return [[last]]
        return [[last, ahead], [Waypoint(port=end.port, at=-end.at) for end in (ahead, last)]]

    @cached_property
    def courses(self) -> dict[str, Course]:
        """The shortest to each port that routes lead to. None passes a secret port, which it would betray."""
        found: dict[str, Course] = {}
        queue = [(way[-1].at, [(each.at, each.port) for each in way]) for way in self._ways_out()]
        heapify(queue)
        while queue:
            distance, way = heappop(queue)
            port = way[-1][1]
            if port in found or port not in self.ports:
                continue
            found[port] = Course(distance, [Waypoint(port=each, at=at) for at, each in way])
            if self.pages[port].is_known or distance == 0:
                for other, route in self.neighbours(port).items():
                    heappush(queue, (distance + route.length, [*way, (distance + route.length, other)]))
        return found

    @property
    def nearest_first(self) -> list[str]:
        """The ids of the ports that a course could be set for. Those with no route are last."""
        courses, away = self.courses, (key for key in self.ports if key != self.berth)
        return sorted(away, key=lambda key: (key not in courses, key in courses and courses[key].distance))
