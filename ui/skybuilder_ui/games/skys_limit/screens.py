"""The Sky's Limit, as the window sees it. Imports are late so that the first sheet does not wait."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from skybuilder.app.actions.loadouts import save_loadout
from skybuilder.basics.words import dotted
from skybuilder.engine.action import Action
from skybuilder.games.skys_limit import scores
from skybuilder.games.skys_limit.actions import building, calendar, gear, health, ledger, npcs
from skybuilder.games.skys_limit.content import Skill, Spell
from skybuilder.games.skys_limit.model import Stranger, Traveller, Voyage
from skybuilder.model.content import E
from skybuilder_ui.games.skys_limit import launch
from skybuilder_ui.games.skys_limit.desk import B, VoyageDesk
from skybuilder_ui.games.skys_limit.sheet import TravellerSheet
from skybuilder_ui.views.loadouts import ask_to_save
from skybuilder_ui.views.screens import Briefs, GameScreens, PartyAction, RecordScreens, npc_screens
from skybuilder_ui.views.sheet import SheetView
from skybuilder_ui.views.step_page import StepPage
from skybuilder_ui.views.view import CampaignView, RecordView
from skybuilder_ui.widgets.marks import Glance

_Dialogs = dict[Action, tuple[str, Callable[[VoyageDesk, str], object]]]


def _glance(who: Traveller, campaign: Voyage) -> Glance:
    hp = scores.hp(who, campaign.rules)
    text = dotted(
        f"{hp} HP" if hp else "down",
        scores.why_down(who, campaign.rules) if hp and who.in_play else "",
        "hungry" if scores.hungry(who) else "",
    )
    return Glance(text, hp, scores.max_hp(who, campaign.rules), "bar")


def _pages() -> Mapping[str, Callable[[VoyageDesk], StepPage[Traveller, VoyageDesk]]]:
    from skybuilder_ui.games.skys_limit.wizard.pages import PAGES

    return PAGES


def _so_far(desk: VoyageDesk) -> RecordView[Traveller, VoyageDesk]:
    from skybuilder_ui.games.skys_limit.wizard.so_far import so_far

    return so_far(desk)


def _briefs() -> Briefs[VoyageDesk]:
    from skybuilder_ui.games.skys_limit.play.briefs import BRIEFS

    return BRIEFS


def _strip(desk: VoyageDesk) -> RecordView[B, VoyageDesk]:
    from skybuilder_ui.games.skys_limit.play.strips import Strip

    return Strip(desk)


def _npc_sheet(desk: VoyageDesk) -> SheetView[Stranger, VoyageDesk]:
    from skybuilder_ui.games.skys_limit.play.npc_sheet import StrangerSheet

    return StrangerSheet(desk)


def _pick_power(desk: VoyageDesk, npc_id: str, kind: type[Skill] | type[Spell]) -> None:
    from skybuilder_ui.games.skys_limit.play.npc_sheet import pick_power

    pick_power(desk, npc_id, kind)


def _natural_weapon(desk: VoyageDesk, npc_id: str) -> None:
    from skybuilder_ui.games.skys_limit.play.npc_sheet import write_natural_weapon

    write_natural_weapon(desk, npc_id)


def _hazards(desk: VoyageDesk) -> CampaignView[VoyageDesk]:
    from skybuilder_ui.games.skys_limit.play.hazard_panel import HazardPanel

    return HazardPanel(desk)


def _purses(desk: VoyageDesk) -> CampaignView[VoyageDesk]:
    from skybuilder_ui.games.skys_limit.play.purse_panel import PursePanel

    return PursePanel(desk)


def _set_clock(desk: VoyageDesk) -> None:
    from skybuilder_ui.games.skys_limit.rest_dialog import set_clock

    set_clock(desk)


def _end_session(desk: VoyageDesk) -> None:
    from skybuilder_ui.games.skys_limit.session_dialogs import end_dialog

    end_dialog(desk)


def _entry_form(desk: VoyageDesk, near: QWidget, entry: E, save: Callable[[E], object], new: bool) -> None:
    from skybuilder_ui.games.skys_limit.entry_form import write_entry

    write_entry(desk, near, entry, save, new)


_ANYONES: _Dialogs = {
    gear.add_gear: ("Add gear…", launch.add_gear),
    health.add_condition: ("Add a condition…", launch.add_condition),
}
_TRAVELLERS: _Dialogs = {
    save_loadout: ("Save loadout…", ask_to_save),
    ledger.advance: ("Advance: award or spend LP…", launch.advance),
    calendar.pass_time: ("Rest or pass time…", launch.rest),
    building.take_entry: ("Learn spells…", lambda desk, key: desk.wizard_wanted.emit(key, "spells")),
}
_STRANGERS: _Dialogs = {
    npcs.add_npc_skill: ("Add a skill…", lambda desk, key: _pick_power(desk, key, Skill)),
    npcs.add_npc_spell: ("Add a spell…", lambda desk, key: _pick_power(desk, key, Spell)),
    npcs.add_natural_weapon: ("Add a natural weapon…", _natural_weapon),
}

SCREENS: GameScreens[VoyageDesk] = GameScreens(
    (
        RecordScreens(
            Traveller, TravellerSheet, _pages, _so_far, _glance, _strip, dialogs=_ANYONES | _TRAVELLERS
        ),
    ),
    (
        PartyAction("Rest or pass time…", launch.rest, "Ctrl+R"),
        PartyAction("Award and spend LP…", launch.advance),
        PartyAction("Set the clock…", _set_clock),
    ),
    npcs=replace(npc_screens(Stranger, _npc_sheet, _strip), dialogs=_ANYONES | _STRANGERS),
    table_panels=(_hazards, _purses),
    end_session=_end_session,
    briefs=_briefs,
    entry_form=_entry_form,
    status=lambda campaign: str(campaign.world),
)
