"""Setting a course, with what it will take."""

from skybuilder.app import sending
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, dotted, listed
from skybuilder.games.fly_by_night.actions.voyage import set_course, set_course_for_port
from skybuilder.games.fly_by_night.chart import Chart, how_far
from skybuilder.games.fly_by_night.model import LONGEST_VOYAGE, Journey
from skybuilder.games.fly_by_night.ports import PARTS_UNKNOWN
from skybuilder.games.fly_by_night.supply_forecast import forecast
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.voyage.planned import PlannedDiscovery
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.dialog import Dialog, required
from skybuilder_ui.widgets.fields import Choice, LineField, Stepper, captioned
from skybuilder_ui.widgets.text import Label, hint


def chart_of(desk: CrewDesk) -> Chart:
    world = desk.campaign.world
    return Chart(world, desk.view.notebook.pages if world.ports else ())


def _options(chart: Chart) -> dict[str, str]:
    return {
        key: dotted(
            chart.name(key), how_far(chart.courses.get(key)), "" if chart.pages[key].is_known else "GM only"
        )
        for key in chart.nearest_first
    }


def _about(chart: Chart, port_id: str) -> str:
    course, journey = chart.courses.get(port_id), chart.journey
    if course is None:
        words = ["No route leads there from where the ship is, so give the distance."]
    else:
        via = listed(chart.name(each.port) for each in course.waypoints if 0 < each.at < course.distance)
        words = [f"{count(course.distance, 'segment')} from here{f', by way of {via}' if via else ''}."]
        if journey and not journey.arrived and journey.port != port_id:
            words.append("The distance clock starts again.")
    if not chart.pages[port_id].is_known:
        words.append(f"Until they arrive, the players read “{PARTS_UNKNOWN}” and see the clock.")
    return " ".join(words)


def course_dialog(desk: CrewDesk, port_id: str = "") -> None:
    chart, old = chart_of(desk), desk.campaign.world.journey
    was = old if old and not old.arrived else Journey(destination="")
    options, under_way = _options(chart), was is old
    first = port_id or (was.port if under_way else next(iter(options), ""))
    port = Choice("Port", options | {"": "Somewhere else"}, first if first in options else "")
    name = LineField("Destination", "Where to?", "" if was.port else was.destination)
    distance = Stepper("Distance", 1, LONGEST_VOYAGE, was.distance)
    named = captioned("Destination", name)
    measured = captioned(
        "Distance", distance, "A success makes 3 progress: 4 is a short hop, 12 a long haul."
    )
    about, needs, risk = hint(), Label(role="strong", wrap=True), Label(wrap=True)
    plan = PlannedDiscovery(desk) if desk.viewer.is_gm and not under_way else None

    def show() -> None:
        course = chart.courses.get(port.value)
        named.setVisible(not port.value)
        measured.setVisible(course is None)
        about.say(_about(chart, port.value) if port.value else "")
        left = course.distance if course else distance.value - was.progress
        try:
            supplies = forecast(desk.view, min(left, LONGEST_VOYAGE))
            words = supplies.needs, supplies.risk
        except NotPossible as error:
            words = "", str(error)
        needs.say(words[0] if left <= LONGEST_VOYAGE else "")
        risk.say(words[1] if left <= LONGEST_VOYAGE else "Too far for one voyage. Put in on the way.")

    def save() -> None:
        planned = plan.value if plan else None
        if port.value:
            typed = None if port.value in chart.courses else distance.value
            request = set_course_for_port.request(port.value, typed, planned)
        else:
            request = set_course.request(required(name.value, "a destination"), distance.value, planned)
        sending.send(desk.table, request)

    dialog = Dialog(
        desk.screen, "Set a course", confirm="Save" if under_way else "Embark", on_confirm=save, width=560
    )
    basis = hint("By this crew's dice at their positions, before anyone resists running out.")
    picker = captioned("Port", port)
    dialog.add(
        picker, about, named, measured, Card("Supplies", needs, risk, basis), *([plan] if plan else [])
    )
    picker.setVisible(bool(options))
    port.edited.connect(show)
    distance.edited.connect(show)
    show()
    dialog.open()
    if port.value:
        port.setFocus()
