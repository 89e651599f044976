"""Fly By Night, as the window reaches it. A crew member's sheet waits for no other screen's import."""

from collections.abc import Callable, Mapping
from functools import partial

from skybuilder.basics.words import count
from skybuilder.games.fly_by_night.actions import crew, items
from skybuilder.games.fly_by_night.actions.ship import add_part
from skybuilder.games.fly_by_night.creation import start_ship
from skybuilder.games.fly_by_night.model import TERROR, CrewCampaign, Ship, Skyfarer
from skybuilder.games.fly_by_night.npc import Figure
from skybuilder.games.fly_by_night.ports import whereabouts
from skybuilder.model.notebook import PageKind
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.gear import cargo_dialog, item_dialog, part_dialog
from skybuilder_ui.games.fly_by_night.launch import (
    advance_dialog,
    clear_harm_dialog,
    harm_dialog,
    shore_leave_dialog,
    trauma_xp_dialog,
    write_entry,
)
from skybuilder_ui.games.fly_by_night.sheet import SkyfarerSheet
from skybuilder_ui.games.fly_by_night.traumas import trauma_dialog
from skybuilder_ui.views.screens import (
    Briefs,
    GameScreens,
    Page,
    PagePanel,
    PartyAction,
    RecordScreens,
    npc_screens,
)
from skybuilder_ui.views.sheet import SheetView
from skybuilder_ui.views.step_page import StepPage
from skybuilder_ui.views.view import CampaignView, PageView, RecordView
from skybuilder_ui.widgets.marks import Glance


def _crew_glance(who: Skyfarer, campaign: CrewCampaign) -> Glance:
    return Glance(f"{len(who.harm)} harm" if who.harm else "", who.terror, TERROR, "dots", counts="Terror")


def _ship_glance(ship: Ship, campaign: CrewCampaign) -> Glance:
    return Glance(f"{count(ship.supplies, 'supply', 'supplies')} · {ship.coin} coin")


def _crew_pages() -> Mapping[str, Callable[[CrewDesk], StepPage[Skyfarer, CrewDesk]]]:
    from skybuilder_ui.games.fly_by_night.wizard.pages import PAGES

    return PAGES


def _ship_pages() -> Mapping[str, Callable[[CrewDesk], StepPage[Ship, CrewDesk]]]:
    from skybuilder_ui.games.fly_by_night.wizard.ship_pages import SHIP_PAGES

    return SHIP_PAGES


def _crew_so_far(desk: CrewDesk) -> RecordView[Skyfarer, CrewDesk]:
    from skybuilder_ui.games.fly_by_night.wizard.so_far import SoFar

    return SoFar(desk)


def _ship_so_far(desk: CrewDesk) -> RecordView[Ship, CrewDesk]:
    from skybuilder_ui.games.fly_by_night.wizard.so_far import ship_so_far

    return ship_so_far(desk)


def _briefs() -> Briefs[CrewDesk]:
    from skybuilder_ui.games.fly_by_night.play.briefs import BRIEFS

    return BRIEFS


def _crew_strip(desk: CrewDesk) -> RecordView[Skyfarer, CrewDesk]:
    from skybuilder_ui.games.fly_by_night.play.strips import CrewStrip

    return CrewStrip(desk)


def _ship_strip(desk: CrewDesk) -> RecordView[Ship, CrewDesk]:
    from skybuilder_ui.games.fly_by_night.play.strips import ShipStrip

    return ShipStrip(desk)


def _figure_strip(desk: CrewDesk) -> RecordView[Figure, CrewDesk]:
    from skybuilder_ui.games.fly_by_night.play.npc_strip import FigureStrip

    return FigureStrip(desk)


def _ship_sheet(desk: CrewDesk) -> SheetView[Ship, CrewDesk]:
    from skybuilder_ui.games.fly_by_night.ship_sheet import ShipSheet

    return ShipSheet(desk)


def _figure_sheet(desk: CrewDesk) -> SheetView[Figure, CrewDesk]:
    from skybuilder_ui.games.fly_by_night.play.npc_sheet import FigureSheet

    return FigureSheet(desk)


def _voyage(desk: CrewDesk) -> CampaignView[CrewDesk]:
    from skybuilder_ui.games.fly_by_night.play.voyage_page import VoyagePage

    return VoyagePage(desk)


def _routes(desk: CrewDesk) -> PageView[CrewDesk]:
    from skybuilder_ui.games.fly_by_night.voyage.chart_panels import RoutesPanel

    return RoutesPanel(desk)


def _forces(desk: CrewDesk) -> CampaignView[CrewDesk]:
    from skybuilder_ui.games.fly_by_night.forces_page import ForcesPage

    return ForcesPage(desk)


def _force_panel(desk: CrewDesk) -> PageView[CrewDesk]:
    from skybuilder_ui.games.fly_by_night.force_panel import ForcePanel

    return ForcePanel(desk)


def _seen_clocks(desk: CrewDesk) -> CampaignView[CrewDesk]:
    from skybuilder_ui.games.fly_by_night.play.seen_clocks import SeenClocks

    return SeenClocks(desk)


_CREW = RecordScreens(
    Skyfarer,
    SkyfarerSheet,
    _crew_pages,
    _crew_so_far,
    _crew_glance,
    _crew_strip,
    dialogs={
        crew.suffer_harm: ("Take harm", harm_dialog),
        crew.treat_crew: ("Clear harm", clear_harm_dialog),
        crew.take_shore_leave: ("Shore leave", shore_leave_dialog),
        crew.take_advance: ("Advance", advance_dialog),
        crew.take_trauma: ("Add a trauma", trauma_dialog),
        items.gain_item: ("Add an item", item_dialog),
    },
)
_SHIP = RecordScreens(
    Ship,
    _ship_sheet,
    _ship_pages,
    _ship_so_far,
    _ship_glance,
    _ship_strip,
    start=start_ship.request,
    dialogs={add_part: ("Add a part", part_dialog), items.gain_item: ("Load cargo", cargo_dialog)},
)

SCREENS: GameScreens[CrewDesk] = GameScreens(
    records=(_CREW, _SHIP),
    party_actions=(
        PartyAction("Shore leave…", shore_leave_dialog, "Ctrl+R"),
        PartyAction("Clear harm…", clear_harm_dialog),
        PartyAction("Advance…", advance_dialog),
        PartyAction("Trauma XP…", trauma_xp_dialog),
    ),
    npcs=npc_screens(Figure, _figure_sheet, _figure_strip, public_strip=_figure_strip),
    pages=(
        Page("voyage", "Voyage", _voyage, "compass", for_solo=lambda c: c.world.launched or c.world.journey),
        Page(
            "forces",
            "Forces",
            _forces,
            "flag",
            for_solo=lambda c: c.world.standings or c.world.secret_standings,
        ),
    ),
    table_panels=(_seen_clocks,),
    page_panels=(
        PagePanel(lambda page: page.kind is PageKind.FACTION, _force_panel),
        PagePanel(lambda page: page.kind is PageKind.PLACE, _routes),
    ),
    end_session=partial(trauma_xp_dialog, ends_session=True),
    status=whereabouts,
    briefs=_briefs,
    entry_form=write_entry,
)
