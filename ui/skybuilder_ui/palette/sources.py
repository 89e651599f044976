"""All that the palette can find, gathered anew each time that it opens."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QKeySequence

from skybuilder.basics.errors import FileError
from skybuilder.basics.words import dotted
from skybuilder.games import INFOS
from skybuilder_ui.palette.button import TITLE
from skybuilder_ui.palette.hits import Hit
from skybuilder_ui.shell.menu_bar import MenuBar

if TYPE_CHECKING:
    from skybuilder.model.notebook import PageKind
    from skybuilder_ui.shell.base_window import BaseWindow
    from skybuilder_ui.shell.campaign_screen import CampaignScreen


def everything(window: BaseWindow) -> list[Hit]:
    screen, commands = window.campaign_screen, list(_commands(window))
    if screen is None:
        return [*_library(window), *commands]
    keys = {hit.title: hit.keys for hit in commands}
    pages = [
        Hit(page.title, "Page", partial(screen.go, key), keys=keys.get(page.title, ""))
        for key, page in screen.pages_on_offer().items()
    ]
    actions: dict[str, Hit] = {}
    for hit in (*_actions(screen), *_npc_dialogs(screen), *_new_pages(screen), *commands):
        if all(hit.title != page.title for page in pages):
            actions.setdefault(hit.title, hit)
    return [
        *_records(screen),
        *pages,
        *_encounters(screen),
        *_rolls(screen),
        *_random_tables(screen),
        *actions.values(),
        *_rules(screen),
    ]


def _commands(window: BaseWindow) -> Iterator[Hit]:
    bar = window.menuBar()
    assert isinstance(bar, MenuBar)
    bar.refresh()
    for command, action in bar.commands:
        text = command.text if isinstance(command.text, str) else command.text()
        if action.isEnabled() and not text.startswith(TITLE):
            menu = action.parent().property("title").replace("&", "")
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            yield Hit(text.strip(), "Action", action.trigger, f"{menu} menu", keys)


def _library(window: BaseWindow) -> Iterator[Hit]:
    def open_at(path: Path, record_id: str) -> None:
        window.open_file(path)
        if window.campaign_screen:
            window.campaign_screen.go(record_id)

    with suppress(FileError):
        for listing in window.library.listings():
            if listing.fault:
                continue
            about = dotted(INFOS[listing.game].title, "conflicted copy" if listing.rival_of else "")
            kind = "Character" if listing.solo else "Campaign"
            yield Hit(listing.title, kind, partial(window.open_file, listing.path), about)
            for name, record_id in () if listing.solo else zip(listing.names, listing.ids, strict=False):
                run = partial(open_at, listing.path, record_id)
                yield Hit(name, "Character", run, dotted(listing.title, about))


def _records(screen: CampaignScreen) -> Iterator[Hit]:
    campaign, game = screen.desk.campaign, screen.desk.table.game
    for record in campaign.records():
        about = "Draft" if record.is_draft else game.kind_of(record).summarise(record)
        yield Hit(record.title, record.noun.capitalize(), partial(screen.go, record.id), about)
    places = {encounter.id: encounter.title for encounter in campaign.board.encounters}
    for npc in campaign.npcs:
        if screen.has_sheet(npc):
            about = dotted(places.get(npc.encounter, "NPCs"), *npc.tags)
            yield Hit(npc.title, npc.noun, partial(screen.go, npc.id), about)
        elif place := places.get(npc.encounter):
            yield Hit(npc.title, npc.noun, partial(screen.go, "encounters", npc.encounter), place)
        else:
            yield Hit(npc.title, npc.noun, partial(screen.go, "table"), "Party")


def _encounters(screen: CampaignScreen) -> Iterator[Hit]:
    for each in screen.desk.campaign.board.encounters:
        yield Hit(each.title, "Encounter", partial(screen.go, "encounters", each.id), each.stage.title())


def _rolls(screen: CampaignScreen) -> Iterator[Hit]:
    from skybuilder_ui.play.roll_offers import roll_menu  # The library has no use for the rules.

    if screen.in_wizard:
        return
    for record in (screen.record, None) if screen.record else (None,):
        for item in filter(None, roll_menu(screen.desk, record, for_search=True)):
            yield Hit(item.text, "Roll", item.run, record.title if record else "")


def _random_tables(screen: CampaignScreen) -> Iterator[Hit]:
    """Those in the viewer's notebook, and for the GM the Starter ones that are not there yet."""
    from skybuilder.model.notebook import PageKind  # The library opens without pydantic.
    from skybuilder.notebook.starter_tables import tables_on_offer
    from skybuilder_ui.notebook.random_tables import add_and_roll, roll_on, starter_tables_dialog

    desk = screen.desk
    if screen.in_wizard or "notebook" not in screen.pages_on_offer():
        return
    for page in desk.view.notebook.pages:
        if page.kind is PageKind.TABLE:
            yield Hit(f"Roll on {page.name}", "Roll", partial(roll_on, desk, page.id), "Random table")
    starters = tables_on_offer(desk.campaign) if desk.viewer.is_gm else ()
    for table in starters:
        if not table.page_in(desk.campaign):
            about = "Starter random table, which this adds to the notebook"
            yield Hit(f"Roll on {table.title}", "Roll", partial(add_and_roll, desk, table.topic), about)
    if starters:
        yield Hit("Add a Starter table…", "Action", partial(starter_tables_dialog, desk), "Notebook")


def _actions(screen: CampaignScreen) -> Iterator[Hit]:
    """What the core offers, the dialogs that the game declares, and the commands of the page in view."""
    from skybuilder.app.offers import offers  # The library has no use for the rules.
    from skybuilder.model.campaign import Npc, Record

    def open_if_begun(made: object) -> None:
        if isinstance(made, Record) and made.is_draft:
            screen.go(made.id)

    desk, record, view = screen.desk, screen.record, screen.view
    owner = record.title if record else ""
    if not screen.in_wizard:
        if record and not isinstance(record, Npc):
            yield Hit("Edit", "Action", partial(screen.open_wizard, record.id), owner)
        for name, open_for in screen.screens.of(record).dialogs.values() if record else ():
            yield Hit(name, "Action", partial(open_for, desk, screen.key), owner)
        for offer in offers(desk.view, screen.key):
            whose = owner if offer.request.record_id else ""
            yield Hit(offer.title, "Action", partial(desk.send, offer.request, view, open_if_begun), whose)
    yield from (
        Hit(item.text, "Action", item.run, owner, item.keys)
        for item in view.commands()
        if item and item.enabled
    )


def seated(screen: CampaignScreen) -> Iterator[Hit]:
    """The rolls and actions of each who is seated on the page in view, under their name."""
    from skybuilder.app.offers import record_offers  # The library has no use for the rules.
    from skybuilder_ui.play.encounters_page import EncountersPage
    from skybuilder_ui.play.roll_offers import roll_menu
    from skybuilder_ui.play.seat import Seat
    from skybuilder_ui.views.view import RecordView

    desk, view = screen.desk, screen.view
    seats: list[Seat] = [] if screen.record else list(view.findChildren(Seat))
    in_view = (each for each in seats if each.isVisibleTo(view))
    for seat in view.seats() if isinstance(view, EncountersPage) else in_view:
        who = seat.subject
        for roll in roll_menu(desk, who, for_search=True):
            yield Hit(dotted(roll.text, who.title), "Roll", roll.run)
        runs: dict[str, Callable[[], object]] = {
            offer.title: partial(desk.send, offer.request, view) for offer in record_offers(desk.view, who.id)
        }
        dialogs = screen.screens.of(who).dialogs.values() if desk.view.has_figures(who) else ()
        runs |= {name: partial(open_for, desk, who.id) for name, open_for in dialogs}
        runs |= {item.text: item.run for item in seat.menu() if item and item.enabled}
        strips: list[RecordView[Any]] = list(seat.findChildren(RecordView))
        for strip in (each for each in strips if each.isVisibleTo(seat)):
            runs |= {item.text: item.run for item in strip.commands() if item and item.enabled}
        yield from (Hit(dotted(title, who.title), "Action", run) for title, run in runs.items())


def _npc_dialogs(screen: CampaignScreen) -> Iterator[Hit]:
    """The ways to a new NPC or foe, from any page."""
    from skybuilder.model.campaign import Npc  # The library opens without pydantic.
    from skybuilder_ui.npcs.roster_dialogs import ways_to_add
    from skybuilder_ui.play.add_foes import pick_foes, send_to_encounter

    desk, record = screen.desk, screen.record
    if screen.in_wizard:
        return
    if running := desk.campaign.board.running:
        yield Hit("Add foes", "Action", partial(pick_foes, desk, running.id), running.title)
    if isinstance(record, Npc) and not record.encounter:
        yield Hit("Add to encounter", "Action", partial(send_to_encounter, desk, [record]), record.title)
    elif isinstance(record, Npc):
        yield Hit(
            "To its encounter", "Action", partial(screen.go, "encounters", record.encounter), record.title
        )
    if "roster" in screen.pages_on_offer():
        yield from (Hit(way.text, "Action", way.run, "NPCs") for way in ways_to_add(desk, screen.view))


def _new_pages(screen: CampaignScreen) -> Iterator[Hit]:
    from skybuilder_ui.notebook.kinds import KINDS

    def add(kind: PageKind) -> None:
        from skybuilder_ui.notebook.screen import add_page

        add_page(screen.desk, kind)

    if screen.desk.viewer.is_gm and not screen.in_wizard and "notebook" in screen.pages_on_offer():
        for kind, look in KINDS.items():
            yield Hit(f"New {look.name.lower()}", "Action", partial(add, kind), "Notebook")


def _rules(screen: CampaignScreen) -> Iterator[Hit]:
    from skybuilder.play.reference import load_reference

    for topic in load_reference(screen.desk.campaign.game).topics:
        text = " ".join((*topic.text, *topic.rulings))
        yield Hit(topic.title, "Rule", partial(screen.show_reference, topic.key), topic.brief, text=text)
