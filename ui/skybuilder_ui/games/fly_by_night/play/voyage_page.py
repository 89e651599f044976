"""The voyage: the course, the discovery in sight, the chart, the ship and her positions."""

from PySide6.QtWidgets import QWidget

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, dotted, listed
from skybuilder.games.fly_by_night import journey as journeys
from skybuilder.games.fly_by_night.actions.ship import recommission
from skybuilder.games.fly_by_night.actions.voyage import (
    assign_best,
    fly_on,
    investigate,
    open_discovery_scene,
    rewrite_discovery,
    set_progress,
)
from skybuilder.games.fly_by_night.content import Discovery
from skybuilder.games.fly_by_night.model import CrewCampaign, Meeting, Sighting
from skybuilder.games.fly_by_night.play.consequences import fuel_roll
from skybuilder.games.fly_by_night.play.travel import next_plan, travel_roll
from skybuilder.games.fly_by_night.ports import whereabouts
from skybuilder.games.fly_by_night.scenes import scene_of
from skybuilder.games.fly_by_night.supply_forecast import forecast
from skybuilder.model.board import Stage
from skybuilder_ui.games.fly_by_night.complications import bring_ins, complications_of
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.entries import entry_row
from skybuilder_ui.games.fly_by_night.entry_form import write_entry
from skybuilder_ui.games.fly_by_night.play.positions import Positions
from skybuilder_ui.games.fly_by_night.voyage.chart_panels import ChartPanel
from skybuilder_ui.games.fly_by_night.voyage.course_dialog import course_dialog
from skybuilder_ui.games.fly_by_night.voyage.jobs_panel import JobsPanel
from skybuilder_ui.games.fly_by_night.voyage.planned import plan_dialog
from skybuilder_ui.games.fly_by_night.voyage.port_call_dialog import port_call_dialog
from skybuilder_ui.games.fly_by_night.voyage_packs import VoyagePacks, in_sight
from skybuilder_ui.play.seat import Seat
from skybuilder_ui.soon import soon
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.marks import Clock
from skybuilder_ui.widgets.page import page_head
from skybuilder_ui.widgets.secret_mark import LOCK
from skybuilder_ui.widgets.text import Label

_MEETINGS = {
    Meeting.SPIED: "In sight",
    Meeting.INVESTIGATING: "Investigating",
    Meeting.HAZARD: "A hazard bars the way",
}


class VoyagePage(CampaignView[CrewDesk]):
    def __init__(self, desk: CrewDesk) -> None:
        super().__init__(desk)
        positions, course = self.embed(Positions(desk)), self._course()
        self._positions = positions
        packs = self.embed(VoyagePacks(desk, in_sight))
        # It compares the discovery with its pack, which is the GM's.
        gm_packs = self.only_if(boxed(column(packs)), lambda _: desk.viewer.is_gm and not packs.isHidden())
        gm_notice = self.only_if(boxed(row(packs.notice)), lambda _: desk.viewer.is_gm)
        sighting = self.rows(self._sightings, self._sighting)
        ship = self.rows(lambda _: [ship.id] if (ship := desk.campaign.world.launched) else [], self._ship)
        laid_up = Card(
            "Ships laid up",
            self.rows(lambda _: [(s.id, s.title) for s in desk.campaign.world.laid_up], self._laid_up),
        )
        self._chart = self.embed(ChartPanel(desk))
        self._jobs = self.embed(JobsPanel(desk))
        self._journey = desk.campaign.world.journey
        self.bind(course, self._greet)
        self.lay_out(
            page_head("Voyage", None, gm_notice),
            course,
            self.only_if(sighting, self._sightings),
            gm_packs,
            self.only_if(self._chart, lambda campaign: desk.viewer.is_gm or campaign.world.ports),
            positions,
            self.only_if(self._jobs, lambda campaign: desk.viewer.is_gm or campaign.world.jobs),
            ship,
            self.only_if(laid_up, lambda _: desk.campaign.world.laid_up),
        )

    def commands(self) -> MenuItems:
        desk, journey = self.desk, self.desk.campaign.world.journey
        yield MenuItem("Set a course…", self._set_course)
        yield MenuItem("Change course…", self._set_course, bool(journey and not journey.arrived))
        yield MenuItem("Travel roll", lambda: desk.roll(travel_roll()), not journeys.hindrance(desk.campaign))
        yield MenuItem("Seat by best dice", lambda: desk.send(assign_best.request(), self))
        yield MenuItem("Go ashore…", lambda: port_call_dialog(desk), not journey or journey.arrived)
        if self._may_plan:
            yield MenuItem("Plan a discovery…", lambda: plan_dialog(desk))
        yield from self._chart.commands()
        yield from self._jobs.commands()
        yield from self._positions.commands()
        if journey and journey.sighting:
            discovery = journey.sighting.discovery
            yield MenuItem(f"Edit {discovery.name}…", lambda: self._edit(discovery), desk.viewer.is_gm)
            yield from bring_ins(desk, discovery)

    def _edit(self, discovery: Discovery) -> None:
        write_entry(
            self.desk, self, discovery, lambda new: self.desk.send(rewrite_discovery.request(new), self)
        )

    def _course(self) -> Card:
        desk, clock = self.desk, Clock("Distance", 8, size=76)
        clock.picked.connect(lambda n: desk.send(set_progress.request(n), clock))
        travel = Button("Travel roll", lambda: desk.roll(travel_roll()), "primary")
        embark, alter = (
            Button("Set a course…", self._set_course, "primary"),
            Button("Change…", self._set_course, "small"),
        )
        ashore = Button("Go ashore…", lambda: port_call_dialog(desk), icon="anchor")
        eke_out = Button("Resist running out", lambda: desk.roll(fuel_roll()))
        title, state, warning = (
            Label(role="heading"),
            Label(role="muted", wrap=True),
            Label(role="danger", wrap=True),
        )

        def show(campaign: CrewCampaign) -> None:
            journey, reason = campaign.world.journey, journeys.hindrance(campaign)
            under_way, ship = journey is not None and not journey.arrived, campaign.world.launched
            set_out = journey and (journey.progress or journey.met)
            for widget, shown in (
                (clock, journey and journey.distance),
                (ashore, not under_way),
                (travel, under_way),
                (alter, under_way),
                (eke_out, under_way and set_out and ship and not ship.supplies),
                (embark, not under_way),
            ):
                widget.setVisible(bool(shown))
            travel.setEnabled(not reason)
            stuck = reason if journey and under_way and not journey.sighting else ""
            warning.say(stuck if ship else "The crew has no ship yet: “New ship”, under Party, builds one.")
            if journey is None:
                title.say("In port")
                state.say("Pick a port, or name a destination. Each travel roll then fills its clock.")
                return
            title.say(whereabouts(campaign))
            if not journey.distance:
                state.say("The ship lies in port.")
                return
            clock.set_value(journey.progress, journey.distance)
            used = count(campaign.rules.travel_supplies, "supply", "supplies")
            cost = f"each roll uses {used}" if under_way else ""
            met = f"\nMet on the way: {listed(journey.met)}" if journey.met else ""
            state.say(dotted(f"{journey.progress} of {journey.distance}", cost) + met)

        outlook = self.label(self._outlook, "muted", wrap=True)
        about = column(None, title, state, outlook, warning, None, gap=2)
        return self.bind(
            Card(
                "Course",
                row(clock, (about, 1), eke_out, travel, ashore, embark, gap=14),
                self._plan(),
                corner=(alter,),
            ),
            show,
        )

    def _set_course(self) -> None:
        course_dialog(self.desk)

    def _outlook(self, campaign: CrewCampaign) -> str:
        """The supplies for the rest of the way."""
        journey = campaign.world.journey
        if journey is None or journey.arrived:
            return ""
        try:
            supplies = forecast(self.desk.view, journey.distance - journey.progress)
        except NotPossible:
            return ""  # The card's warning says why.
        return f"{supplies.needs}\n{supplies.risk}"

    def _plan(self) -> QWidget:
        def planned(campaign: CrewCampaign) -> str:
            plan = next_plan(campaign.world) if campaign.world.journey else None
            return f"GM only: {plan.planned.name} is planned" if plan and plan.planned else ""

        button = Button("Plan a discovery…", lambda: plan_dialog(self.desk), "small", icon=LOCK)
        line = boxed(row(button, (self.label(planned, "muted", wrap=True), 1), None))
        return self.only_if(line, lambda _: self._may_plan)

    @property
    def _may_plan(self) -> bool:
        journey = self.desk.campaign.world.journey
        return self.desk.viewer.is_gm and journey is not None and not journey.arrived

    def _greet(self, campaign: CrewCampaign) -> None:
        """Offers the port's business when the ship comes in, but not when an undo puts her back there."""
        was, now = self._journey, campaign.world.journey
        self._journey = now
        came_in = was and now and now.arrived and not was.arrived and now.distance == was.distance
        if came_in and not self.desk.table.redo_name:
            soon(self, lambda: port_call_dialog(self.desk))

    def _sightings(self, campaign: CrewCampaign) -> list[tuple[Sighting, bool]]:
        journey = campaign.world.journey
        return [(journey.sighting, self.desk.viewer.is_gm)] if journey and journey.sighting else []

    def _sighting(self, seen: tuple[Sighting, bool]) -> QWidget:
        (sighting, is_gm), desk = seen, self.desk
        meeting, discovery = sighting.meeting, sighting.discovery

        onward = Button(journeys.WAYS_ON[meeting], lambda: desk.send(fly_on.request(), self))
        look = (
            [Button("Investigate", lambda: desk.send(investigate.request(), self))]
            if meeting is Meeting.SPIED
            else []
        )

        edit = "Edit…" if discovery.complications else "Add complications…"
        corner = (Button(edit, lambda: self._edit(discovery), "small"),) if is_gm else ()
        scene, state = self._scene_controls(meeting)
        card = Card(
            _MEETINGS[meeting],
            entry_row(discovery),
            row(*look, scene, onward, (state, 1)),
            role="alert" if meeting is Meeting.HAZARD else "card",
            corner=corner,
        )
        if discovery.complications:
            card.add(row(Label("Complications", "small"), (complications_of(desk, discovery), 1)))
        return card

    def _scene_controls(self, meeting: Meeting) -> tuple[Button, Label]:
        """The way into the discovery's scene, and a line on how that stands."""
        button, state = Button("", self._enter_scene), Label(role="muted", wrap=True)

        def show(campaign: CrewCampaign) -> None:
            scene, running = scene_of(campaign), campaign.board.running
            if scene is None:
                text = "Investigate in a scene" if meeting is Meeting.SPIED else "Open a scene"
                words = f"A scene here would wait until {running.title} has ended." if running else ""
            elif scene.stage is Stage.RUNNING:
                text, words = "Go to the scene", "The voyage waits. Flying on ends the scene."
            elif running:
                text, words = "Go to the scene", f"It can start once {running.title} has ended."
            elif scene.stage is Stage.OVER:
                text, words = "Resume the scene", "The scene is over, and the ship can fly on."
            else:
                text, words = "Start the scene", ""
            button.setText(text)
            button.setAccessibleName(text)
            state.setText(words)

        return self.bind(button, show), state

    def _enter_scene(self) -> None:
        desk = self.desk

        def go(scene_id: str) -> None:
            running = desk.campaign.board.running
            if running and running.id == scene_id:
                desk.page_wanted.emit("encounters", scene_id)

        if desk.campaign.board.running and (scene := scene_of(desk.campaign)):
            desk.page_wanted.emit("encounters", scene.id)
        else:
            desk.send(open_discovery_scene.request(), self, go)

    def _ship(self, ship_id: str) -> QWidget:
        seat = Seat(self.desk, ship_id)
        return self.bind(seat, lambda _: seat.show_state())

    def _laid_up(self, ship: tuple[str, str]) -> QWidget:
        key, title = ship
        button = Button(
            "Fly her again",
            lambda: self.desk.send(recommission.request(key), self),
            "small",
            help="Any ship that the crew has now is laid up in her place.",
        )
        return boxed(row((Label(title, "strong"), 1), button))
