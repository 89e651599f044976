"""The chart with its controls: large on the Voyage page, and small beside a port's page."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from skybuilder.app.actions.pages import set_page_known
from skybuilder.basics.words import count, dotted
from skybuilder.games.fly_by_night.actions.chart import chart_place, move_port, remove_port
from skybuilder.games.fly_by_night.actions.voyage import moor
from skybuilder.games.fly_by_night.chart import Chart, how_far
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.voyage.chart_canvas import ChartCanvas
from skybuilder_ui.games.fly_by_night.voyage.chart_dialogs import port_dialog, ready_port_dialog, route_dialog
from skybuilder_ui.games.fly_by_night.voyage.course_dialog import chart_of, course_dialog
from skybuilder_ui.games.fly_by_night.voyage.port_call_dialog import port_call_dialog
from skybuilder_ui.views.view import CampaignView, PageView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, NameButton, more_button, show_menu
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import hint

_EMPTY = "Add ports and the routes between them, and a course will know its distance."
_UNPLACED = "To say where the ship is, choose a port and then Put the ship here, under •••."
_EDITING = (
    "Drag a port or press Shift+arrows to move it. Shift+drag draws a route; double-click adds or edits."
)


def _way_there(desk: CrewDesk, chart: Chart, port_id: str) -> MenuItem:
    if port_id == chart.berth:
        return MenuItem("Go ashore…", lambda: port_call_dialog(desk))
    course, journey = chart.courses.get(port_id), chart.journey
    words = "On course" if journey and journey.port == port_id else "Set a course here"
    return MenuItem(dotted(words, how_far(course) if course else ""), lambda: course_dialog(desk, port_id))


def _port_menu(desk: CrewDesk, near: QWidget, port_id: str) -> MenuItems:
    chart = chart_of(desk)
    if port_id not in chart.ports:
        return
    yield _way_there(desk, chart, port_id)
    yield MenuItem("Open its page", lambda: _open(desk, port_id))
    if not desk.viewer.is_gm:
        return
    yield None
    for key, route in chart.neighbours(port_id).items():
        words = f"Route to {chart.name(key)} · {count(route.length, 'segment')}…"
        yield MenuItem(words, partial(route_dialog, desk, port_id, key))
    yield MenuItem("Draw a route…", lambda: route_dialog(desk, port_id), len(chart.ports) > 1)
    yield None
    known = chart.pages[port_id].is_known
    yield MenuItem(
        "Put the ship here", lambda: desk.send(moor.request(port_id), near), port_id != chart.berth
    )
    yield MenuItem(
        "Hide from players" if known else "Reveal to players",
        lambda: desk.send(set_page_known.request(port_id, not known), near),
    )
    yield MenuItem("Take off the chart", lambda: desk.send(remove_port.request(port_id), near))


def _open(desk: CrewDesk, port_id: str) -> None:
    desk.link_followed.emit(port_id, "")


class ChartPanel(CampaignView[CrewDesk]):
    def __init__(self, desk: CrewDesk) -> None:
        super().__init__(desk)
        canvas = self._canvas = ChartCanvas(250)
        canvas.picked.connect(self._select)
        canvas.menu_wanted.connect(self._menu)
        canvas.moved.connect(lambda key, x, y: desk.send(move_port.request(key, x, y), canvas))
        canvas.route_wanted.connect(partial(route_dialog, desk))
        canvas.port_wanted.connect(lambda x, y: port_dialog(desk, self._select, (x, y)))
        self._selected = ""
        self._add = Button("Add a port…", lambda: port_dialog(desk, self._select), "small")
        self._ready = Button("Ready-made port…", lambda: ready_port_dialog(desk, self._select), "small")
        self._draw = Button("Draw a route…", lambda: route_dialog(desk, canvas.selected), "small")
        self._name = NameButton(lambda: _open(desk, canvas.selected))
        self._go = Button("", lambda: _way_there(desk, canvas.chart, canvas.selected).run(), "small")
        more = more_button("the port", lambda: _port_menu(desk, self, canvas.selected))
        self._chosen, self._help = boxed(row(self._name, self._go, more, None)), hint()
        self.setLayout(
            column(
                Card("Chart", canvas, self._chosen, self._help, corner=(self._add, self._ready, self._draw))
            )
        )

    def _select(self, port_id: str) -> None:
        self._selected = port_id
        self.refresh()

    def _menu(self, port_id: str, at: QPoint) -> None:
        self._select(port_id)
        show_menu(self, _port_menu(self.desk, self, port_id), at)

    def refresh(self) -> None:
        chart, is_gm = chart_of(self.desk), self.desk.viewer.is_gm
        wanted = (self._selected, chart.journey.port if chart.journey else "", *chart.ports)
        key = next((each for each in wanted if each in chart.ports), "")
        self._canvas.show_chart(chart, key, editable=is_gm)
        for widget, shown in (
            (self._canvas, key),
            (self._chosen, key),
            (self._add, is_gm),
            (self._ready, is_gm),
            (self._draw, is_gm and len(chart.ports) > 1),
        ):
            set_shown(widget, bool(shown))
        self._help.say((_EMPTY if not key else _EDITING if chart.journey else _UNPLACED) if is_gm else "")
        if key:
            self._name.setText(chart.name(key))
            self._go.setText(_way_there(self.desk, chart, key).text)

    def commands(self) -> MenuItems:
        desk, chart = self.desk, chart_of(self.desk)
        if desk.viewer.is_gm:
            yield MenuItem("Add a port…", self._add.click)
            yield MenuItem("Add a ready-made port…", self._ready.click)
            yield MenuItem("Draw a route…", self._draw.click, len(chart.ports) > 1)
        for key in chart.ports.keys() - {chart.berth}:
            yield MenuItem(f"Set a course for {chart.name(key)}…", partial(course_dialog, desk, key))
            if desk.viewer.is_gm:
                put = partial(desk.send, moor.request(key), self)
                yield MenuItem(f"Put the ship in port at {chart.name(key)}", put)


class RoutesPanel(PageView[CrewDesk]):
    """Beside the page of a place."""

    def __init__(self, desk: CrewDesk) -> None:
        super().__init__(desk)
        canvas = self._canvas = ChartCanvas(150, small=True)
        canvas.picked.connect(partial(_open, desk))
        canvas.menu_wanted.connect(lambda key, at: show_menu(self, _port_menu(desk, self, key), at))
        self._go = Button("", lambda: _way_there(desk, canvas.chart, self.page_id).run())
        self._chart_it = Button(
            "Put it on the chart", lambda: desk.send(chart_place.request(self.page_id), self), icon="anchor"
        )
        self._card = Card("Routes", canvas, self._go, self._chart_it)
        self.setLayout(column(self._card))

    def refresh(self) -> None:
        chart = chart_of(self.desk)
        is_port, is_gm = self.page_id in chart.ports, self.desk.viewer.is_gm
        self._canvas.show_chart(chart, self.page_id)
        set_shown(self._card, is_port or is_gm)
        for widget, shown in ((self._canvas, is_port), (self._go, is_port), (self._chart_it, not is_port)):
            set_shown(widget, shown)
        if is_port:
            self._go.setText(_way_there(self.desk, chart, self.page_id).text)
