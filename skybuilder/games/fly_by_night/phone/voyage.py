"""The course, the travel roll and the discovery in sight. They are the whole crew's, so the GM is asked."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import dotted
from skybuilder.games.fly_by_night import journey as journeys
from skybuilder.games.fly_by_night.actions import jobs, voyage
from skybuilder.games.fly_by_night.chart import Chart, how_far
from skybuilder.games.fly_by_night.content import Job, figures
from skybuilder.games.fly_by_night.model import LONGEST_VOYAGE, Journey, Meeting, Sighting
from skybuilder.games.fly_by_night.phone.player import CrewPlayer, told_row
from skybuilder.games.fly_by_night.play.travel import travel_roll
from skybuilder.games.fly_by_night.ports import whereabouts
from skybuilder.games.fly_by_night.supply_forecast import forecast
from skybuilder.phones.blocks import AtTheDesk, Block, Button, Buttons, Card, Panel, Text, Track
from skybuilder.phones.form import Form


def _course(player: CrewPlayer, form: Form) -> Iterator[Block]:
    """By the players' chart alone, so that nothing here tells of a secret port or route."""
    chart = Chart(player.campaign.world, player.view.notebook.pages)
    was = chart.journey if chart.journey and not chart.journey.arrived else Journey(destination="")
    ports = {key: dotted(chart.name(key), how_far(chart.courses.get(key))) for key in chart.nearest_first}
    port = form.choice("Port", ports | {"": "Somewhere else"}, was.port or None) if ports else ""
    name = "" if port else form.text("Destination", placeholder="Where to?")
    if course := chart.courses.get(port):
        left, request = course.distance, voyage.set_course_for_port.request(port)
    else:
        distance = form.number("Distance", was.distance, 1, LONGEST_VOYAGE)
        yield Text("The distance is the GM's call: 4 is a short hop, 12 a long haul.", "muted")
        left = distance - was.progress
        request = (
            voyage.set_course_for_port.request(port, distance)
            if port
            else voyage.set_course.request(name, distance)
        )
    try:
        supplies = forecast(player.view, left) if left <= LONGEST_VOYAGE else None
        yield from (Text(supplies.needs, "strong"), Text(supplies.risk)) if supplies else ()
    except NotPossible as error:
        yield Text(str(error), "muted")
    yield from player.confirm("Set the course", request)


def _sighted(sighting: Sighting) -> Iterator[Block]:
    """With no before and after, which would name a secret port that flying on is about to reach."""
    yield told_row(sighting.discovery, icon="telescope")
    ways = [Button("Investigate", voyage.investigate.request())] * (sighting.meeting is Meeting.SPIED)
    yield Buttons([*ways, Button(journeys.WAYS_ON[sighting.meeting], voyage.fly_on.request())])


def voyage_card(player: CrewPlayer) -> Card:
    campaign, journey = player.campaign, player.campaign.world.journey
    under_way = journey if journey and not journey.arrived else None
    blocks: list[Block] = [Text(whereabouts(campaign) or "No course is set.", "strong")]
    if under_way:
        blocks.append(Track("Distance", under_way.progress, under_way.distance))
    if journey and journey.sighting:
        blocks += _sighted(journey.sighting)
    elif under_way and (reason := journeys.hindrance(campaign)):
        blocks.append(Text(reason, "bad"))
    elif under_way:
        blocks.append(Buttons([Button("Travel roll", AtTheDesk(travel_roll()), "dices", "primary")]))
    if under_way:
        blocks.append(Text("These are the whole crew's choices, so each asks the GM.", "muted"))
    course = Panel("Set a course", partial(_course, player))
    corner = Button("Change course…" if under_way else "Set a course…", course, "compass", "quiet")
    return Card("Voyage", blocks, corner)


def _job(player: CrewPlayer, job: Job, form: Form) -> Iterator[Block]:
    yield told_row(job, lead=figures(job) if job.text else "")
    yield from player.confirm("Finish it", jobs.finish_job.request(job.id))
    yield Button("Ask the GM: Give it up", jobs.give_up_job.request(job.id), style="quiet")


def jobs_card(player: CrewPlayer) -> Card | None:
    rows = [
        told_row(job, Panel(job.name, partial(_job, player, job)), figures(job) if job.text else "")
        for job in player.campaign.world.jobs
    ]
    return Card("Jobs", rows) if rows else None
