"""The pages that every campaign has. Each is imported when first opened, so the first sheet comes sooner."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from skybuilder.model.campaign import Campaign
from skybuilder_ui.journal.note_box import UnsentNote
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.screens import Page
from skybuilder_ui.views.view import CampaignView

NOBODY = "nobody"  # Shown until there is a character, and never listed.
OWN_NOTES = "own-notes"


def every_page(
    games_own: Iterable[Page],
    note: UnsentNote,
    *,
    path: Callable[[], Path],
    recap: Callable[..., object],
    new_character: Callable[[], object],
    open_file: Callable[[], object],
) -> dict[str, Page]:
    """By key, in the rail's order. `path` gives that of the campaign's file."""

    def roster(desk: AnyDesk) -> CampaignView:
        from skybuilder_ui.npcs.roster_page import RosterPage

        return RosterPage(desk, path)

    def journal(desk: AnyDesk) -> CampaignView:
        from skybuilder_ui.journal.page import JournalPage

        return JournalPage(desk, note, recap)

    def nobody(desk: AnyDesk) -> CampaignView:
        from skybuilder_ui.shell.empty_party import EmptyParty

        return EmptyParty(desk, new_character, open_file)

    pages = (
        Page("table", "Party", _table, "users", for_solo=_has_table),
        Page(
            "encounters",
            "Encounters",
            _encounters,
            "swords",
            label="Encounter",
            for_solo=lambda c: c.board.encounters,
        ),
        Page("roster", "NPCs", roster, "contact", for_solo=lambda c: c.roster()),
        *games_own,
        Page(OWN_NOTES, "Notes", _own_notes, "notebook-pen", for_solo=lambda c: c.characters),
        Page("notebook", "Notebook", _notebook, "book-open", for_solo=lambda c: c.pages),
        Page("journal", "Journal", journal, "scroll-text", for_solo=_always),
        Page("content", "Content", _content, "package", for_solo=_always),
        Page("rules", "House rules", _house_rules, "settings-2", label="Rules", for_solo=_always),
        Page("trash", "Trash", _trash, "trash-2", for_solo=_always),
        Page(NOBODY, "", nobody),
    )
    return {page.key: page for page in pages}


def on_offer(pages: dict[str, Page], desk: AnyDesk, in_view: str) -> dict[str, Page]:
    """A single character has a GM's page only while it holds something, or is the one `in_view`."""
    campaign, board = desk.campaign, desk.campaign.board
    trash = campaign.trash or campaign.npc_trash or board.encounter_trash or board.clock_trash
    offered = {
        NOBODY: False,
        OWN_NOTES: campaign.solo and bool(campaign.characters),
        "trash": bool(trash or campaign.page_trash or campaign.cache_trash),
        "roster": desk.viewer.is_gm,
    }
    return {
        key: page
        for key, page in pages.items()
        if offered.get(key, True) and (not campaign.solo or key == in_view or page.for_solo(campaign))
    }


def _always(_: object) -> bool:
    return True


def _has_table(campaign: Campaign[Any, Any, Any]) -> bool:
    """Whether there are clocks, or goods in the party's stash."""
    from skybuilder.play.rules import STASH, play_rules

    stash = play_rules(campaign.game).goods.held(campaign, STASH)
    return any(not clock.encounter for clock in campaign.board.clocks) or any(good.amount for good in stash)


def _own_notes(desk: AnyDesk) -> CampaignView:
    from skybuilder_ui.play.own_notes_page import OwnNotesPage

    return OwnNotesPage(desk)


def _table(desk: AnyDesk) -> CampaignView:
    from skybuilder_ui.play.table_page import TablePage

    return TablePage(desk)


def _encounters(desk: AnyDesk) -> CampaignView:
    from skybuilder_ui.play.encounters_page import EncountersPage

    return EncountersPage(desk)


def _notebook(desk: AnyDesk) -> CampaignView:
    from skybuilder_ui.notebook.screen import NotebookScreen

    return NotebookScreen(desk)


def _content(desk: AnyDesk) -> CampaignView:
    from skybuilder_ui.packs.page import ContentPage

    return ContentPage(desk)


def _house_rules(desk: AnyDesk) -> CampaignView:
    from skybuilder_ui.shell.house_rules_page import HouseRulesPage

    return HouseRulesPage(desk)


def _trash(desk: AnyDesk) -> CampaignView:
    from skybuilder_ui.shell.trash_page import TrashPage

    return TrashPage(desk)
