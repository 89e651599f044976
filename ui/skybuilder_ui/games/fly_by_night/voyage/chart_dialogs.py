"""Adding a port, and drawing a route."""

from collections.abc import Callable

from skybuilder.app import sending
from skybuilder.games.fly_by_night.actions.chart import (
    add_port,
    add_ready_port,
    chart_place,
    draw_route,
    erase_route,
)
from skybuilder.games.fly_by_night.content import ReadyPort
from skybuilder.games.fly_by_night.model import LONGEST_VOYAGE, Route
from skybuilder.model.notebook import PageKind
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.voyage.course_dialog import chart_of
from skybuilder_ui.games.fly_by_night.voyage.planned import PlannedDiscovery
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.dialog import Dialog, required
from skybuilder_ui.widgets.fields import Choice, LineField, Stepper, Tick, captioned
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.rows import Rows


def port_dialog(desk: CrewDesk, then: Callable[[str], object], at: tuple[int, int] | None = None) -> None:
    """`then` gets the port's id."""
    charted = chart_of(desk).ports
    pages = (page for page in desk.campaign.pages if page.kind is PageKind.PLACE and page.id not in charted)
    places = {page.id: page.name for page in pages}
    place = Choice("Place", {"": "A new place"} | places)
    name, known = LineField("Name"), Tick("The players know of it")
    new, picker = boxed(column(captioned("Name", name), known)), captioned("Place", place)
    place.edited.connect(lambda key: new.setVisible(not key))

    def save() -> None:
        if place.value:
            sending.send(desk.table, chart_place.request(place.value, at))
        then(place.value or sending.send(desk.table, add_port.request(required(name.value), known.value, at)))

    blurb = "A port is a place in the notebook. Arriving there reveals it."
    dialog = Dialog(desk.screen, "Add a port", blurb, confirm="Add", on_confirm=save)
    dialog.add(picker, new)
    picker.setVisible(bool(places))
    dialog.open()


def ready_port_dialog(desk: CrewDesk, then: Callable[[str], object]) -> None:
    """`then` gets the port's id."""
    from skybuilder_ui.games.fly_by_night.pickers import DialogPicker

    picker, known = DialogPicker(desk, ReadyPort), Tick("The players know of it")

    def save() -> None:
        then(sending.send(desk.table, add_ready_port.request(picker.value, known.value)))

    blurb = "It goes on the chart, with a page in the notebook. Its secret is a GM-only passage there."
    dialog = Dialog(desk.screen, "Ready-made port", blurb, confirm="Add", on_confirm=save, width=860)
    dialog.add(picker)
    dialog.footer.insertWidget(0, known)
    dialog.open()


def route_dialog(desk: CrewDesk, start: str = "", end: str = "") -> None:
    """Draws one, or changes the one between the ports that are chosen. The chart has two ports or more."""
    chart = chart_of(desk)
    names = {key: chart.name(key) for key in chart.ports}
    one = Choice("From", names, start or None)
    others = sorted(names, key=lambda key: (key == one.value, key in chart.neighbours(one.value)))
    other = Choice("To", names, end or others[0])
    length = Stepper("Length", 1, LONGEST_VOYAGE, 8)
    plans: list[PlannedDiscovery] = []

    def plan(route: Route | None) -> PlannedDiscovery:
        plans[:] = [PlannedDiscovery(desk, route.planned if route else None)]
        return plans[0]

    planned: Rows[Route | None] = Rows(plan)

    def show() -> None:
        route = chart.neighbours(one.value).get(other.value)
        length.set_value(route.length if route else length.value)
        planned.show_all([route])
        erase.setVisible(route is not None)

    def save() -> None:
        sending.send(desk.table, draw_route.request(one.value, other.value, length.value, plans[0].value))

    def rub_out() -> None:
        sending.send(desk.table, erase_route.request(one.value, other.value))

    dialog = Dialog(desk.screen, "Route", confirm="Save", on_confirm=save, width=560)
    erase = Button("Erase the route", lambda: dialog.submit(rub_out))
    dialog.footer.insertWidget(0, erase)
    dialog.add(
        row((captioned("From", one), 1), (captioned("To", other), 1)),
        captioned("Length", length, "In segments of the distance clock: 4 is a short hop, 12 a long haul."),
        planned,
    )
    for choice in (one, other):
        choice.edited.connect(show)
    show()
    dialog.open()
    (length if end else other).setFocus()
