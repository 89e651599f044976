"""Terror, harm, the ship and her voyage, as they are read from across the room."""

from itertools import pairwise

from skybuilder.engine.view import View
from skybuilder.games.fly_by_night.chart import Chart
from skybuilder.games.fly_by_night.journey import on_duty
from skybuilder.games.fly_by_night.model import HULL_CLOCK, TERROR, Level, Rules, Ship, Skies, Skyfarer
from skybuilder.games.fly_by_night.npc import Figure
from skybuilder.games.fly_by_night.ports import whereabouts
from skybuilder.play.at_a_glance import AtAGlance, ChartPort, ChartRoute, Gauge, Voyage


def _clocks(foe: Figure) -> list[Gauge]:
    return [
        Gauge(each.name, each.filled, each.size, tone="danger" if each.damage else "accent")
        for each in foe.clocks
    ]


def _gauges(who: Skyfarer | Ship | Figure, _: object) -> list[Gauge]:
    if isinstance(who, Figure):
        return _clocks(who)
    if isinstance(who, Skyfarer):
        return [Gauge("Terror", who.terror, TERROR, "dots")]
    return [
        Gauge("Hull", who.damage, HULL_CLOCK),
        Gauge("Supplies", who.supplies, 0, "number", "accent"),
        Gauge("Coin", who.coin, 0, "number", "accent"),
    ]


def _conditions(who: Skyfarer | Ship | Figure, _: object) -> list[str]:
    if isinstance(who, Ship):
        return [f"{each.part.short_name} {each.condition}" for each in who.fitted if each.broken]
    if isinstance(who, Figure):
        return []
    harm = sorted(who.harm, key=lambda each: -list(Level).index(each.level))
    return [*(["Passed out"] if who.traumas_owed else []), *(each.label for each in harm)]


def _voyage(seen: View[Skyfarer, Skies, Rules]) -> Voyage | None:
    campaign = seen.campaign
    journey = campaign.world.journey
    if journey is None or journey.arrived:
        return None
    chart = Chart(campaign.world, seen.notebook.pages)
    ports = {
        key: ChartPort(chart.name(key), port.x, port.y, key == journey.port)
        for key, port in chart.ports.items()
    }
    course = [{last.port, ahead.port} for last, ahead in pairwise(journey.waypoints)]
    ship_at = None
    if leg := chart.leg:
        share = (journey.progress - leg[0].at) / (leg[1].at - leg[0].at)
        last, ahead = ports[leg[0].port], ports[leg[1].port]
        ship_at = last.x + (ahead.x - last.x) * share, last.y + (ahead.y - last.y) * share
    return Voyage(
        whereabouts(campaign),
        journey.progress,
        journey.distance,
        journey.sighting.discovery.name if journey.sighting else "",
        tuple((post.capitalize(), who.title) for post, who in on_duty(campaign).items()),
        tuple(ports.values()),
        tuple(
            ChartRoute(ports[each.start], ports[each.end], each.length, {each.start, each.end} in course)
            for each in chart.routes
        ),
        ship_at,
    )


GLANCE = AtAGlance(_gauges, _conditions, whereabouts, _clocks, _voyage)
