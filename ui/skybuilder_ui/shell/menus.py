"""Menus and shortcuts, declared once."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from skybuilder.games import INFOS
from skybuilder.storage.preferences import Look
from skybuilder_ui.palette.button import KEYS, SEARCH, TITLE
from skybuilder_ui.shell.about import show_about
from skybuilder_ui.shell.menu_bar import Command, Menus
from skybuilder_ui.shell.phones_menu import phone_commands
from skybuilder_ui.shell.players_menu import screen_commands
from skybuilder_ui.text_size import NORMAL, next_size

if TYPE_CHECKING:
    from skybuilder_ui.shell.base_window import BaseWindow
    from skybuilder_ui.shell.campaign_screen import CampaignScreen
    from skybuilder_ui.views.screens import PartyAction


def _looks(window: BaseWindow) -> list[Command | None]:
    def command(look: Look, text: str) -> Command:
        return Command(text, lambda: window.set_look(look), checked=lambda: window.preferences.theme == look)

    return [
        Command("Larger text", lambda: window.set_text_size(next_size(1)), "Ctrl++; Ctrl+="),
        Command("Smaller text", lambda: window.set_text_size(next_size(-1)), "Ctrl+-"),
        Command("Normal text size", lambda: window.set_text_size(NORMAL), "Ctrl+0"),
        None,
        command("system", "Follow the system"),
        command("light", "Light"),
        command("dark", "Dark"),
    ]


def _find(window: BaseWindow) -> Command:
    return Command(f"{TITLE}…", window.find_wanted.emit, KEYS)


def library_menus(window: BaseWindow) -> Menus:
    library = window.library_screen
    return {
        "&File": [
            *(
                Command(f"New character: {i.title}", partial(library.new_character, i.id))
                for i in INFOS.values()
            ),
            None,
            *(
                Command(f"New campaign: {i.title}…", partial(library.new_campaign, i.id))
                for i in INFOS.values()
            ),
            Command("Adventures to run…", window.adventures_wanted.emit),
            None,
            Command("Open a file…", library.ask_for_file, "Ctrl+O"),
            Command("Backups…", window.show_backups),
            Command("Library folder…", library.choose_folder),
            Command("Quit", window.close, "Ctrl+Q"),
        ],
        "&View": [_find(window), Command("Search", library.search.setFocus, "Ctrl+F"), None, *_looks(window)],
        "&Help": [Command("About Skybuilder", lambda: show_about(window))],
    }


def campaign_menus(window: BaseWindow, screen: CampaignScreen) -> Menus:
    from skybuilder.model.campaign import Character, Npc  # The library opens without pydantic.

    desk, table = screen.desk, screen.desk.table

    def copy_last_roll() -> None:
        from skybuilder_ui.exports import discord_copy

        discord_copy.copy_last_roll(desk)

    def page(text: str, key: str, keys: str) -> Command:
        def is_offered() -> bool:
            return key in screen.pages_on_offer()

        return Command(
            text, lambda: screen.go(key), keys, is_offered, shown=lambda: has_party() or is_offered()
        )

    def save_as(kind: str, suffix: str) -> Command:
        return Command(
            lambda: f"Save the party as {kind}…" if has_party() else f"Save as {kind}…",
            lambda: screen.export(suffix),
            enabled=anyone,
        )

    def turn_sheet(text: str, offset: int, keys: str) -> Command:
        return Command(
            text,
            lambda: screen.next_record(offset),
            keys,
            shown=lambda: has_party() or len(list(desk.campaign.records())) > 1,
        )

    def new_record(kind: int) -> Command:
        """For a kind that the world holds one of, such as a ship."""
        held = screen.screens.records[kind].type
        return Command(
            f"New {held.noun}",
            partial(screen.new_record, kind),
            enabled=lambda: not any(isinstance(record, held) for record in desk.campaign.world.records()),
        )

    def random_party() -> None:
        from skybuilder_ui.wizard import party_dialog

        party_dialog.random_party(desk)

    def passer_by() -> None:
        from skybuilder_ui.npcs.passer_by import make_passer_by

        make_passer_by(desk)

    def party_check() -> None:
        from skybuilder.play.rules import play_rules

        if check := play_rules(desk.campaign.game).party_check:
            desk.roll(check())

    def import_notes() -> None:
        from skybuilder_ui.notebook.vault_dialogs import ask_for_notes

        ask_for_notes(desk)

    def export_notebook() -> None:
        from skybuilder_ui.notebook.vault_dialogs import ExportDialog

        ExportDialog(desk, window.preferences.export_folder).open()

    def add_adventure() -> None:
        from skybuilder_ui.adventures.in_campaign import ask_to_add

        ask_to_add(desk)

    def print_adventure() -> None:
        from skybuilder_ui.adventures.in_campaign import print_pack

        print_pack(desk, window.preferences)

    def is_gm() -> bool:
        return desk.viewer.is_gm

    def has_party() -> bool:
        return not desk.campaign.solo

    def is_solo() -> bool:
        return desk.campaign.solo

    def party_action(action: PartyAction[Any]) -> Command:
        return Command(
            lambda: action.text_for(solo=not has_party()),
            partial(action.run, desk),
            action.shortcut,
            anyone,
            shown=lambda: action.for_solo or has_party(),
        )

    def anyone() -> bool:
        return any(character.in_play for character in desk.campaign.characters)

    return {
        "&File": [
            Command("Library", window.show_library, "Ctrl+L"),
            Command("Open a file…", window.ask_for_file, "Ctrl+O"),
            None,
            Command(
                "Send this character…",
                lambda: window.send(screen.key),
                enabled=lambda: isinstance(screen.record, Character),
            ),
            Command(
                "Move into a campaign…",
                lambda: window.move_wanted.emit(screen.file.path),
                enabled=lambda: is_solo() and desk.campaign.characters,
                shown=is_solo,
            ),
            Command("Turn into a campaign…", screen.make_campaign, enabled=is_solo, shown=is_solo),
            Command("Move to another computer…", window.send),
            None,
            Command("Save now", screen.autosave.flush, "Ctrl+S"),
            Command("Save a copy…", screen.save_a_copy, "Ctrl+Shift+S"),
            Command("Backups…", window.show_backups),
            Command("Rename campaign…", screen.rename, enabled=has_party, shown=has_party),
            Command("Print…", screen.print_sheets, "Ctrl+P"),
            Command(
                "Print the notebook as a booklet…",
                screen.print_booklet,
                shown=has_party,
            ),
            save_as("Markdown", "md"),
            save_as("CSV", "csv"),
            Command(
                "Import notes from Obsidian…",
                import_notes,
                enabled=lambda: desk.viewer.is_gm,
                shown=has_party,
            ),
            Command("Export the notebook for Obsidian…", export_notebook, shown=has_party),
            None,
            Command("Add the Starter adventure…", add_adventure, enabled=is_gm, shown=has_party),
            Command("Print the adventure's pack…", print_adventure, enabled=is_gm, shown=has_party),
            None,
            Command("Quit", window.close, "Ctrl+Q"),
        ],
        "&Edit": [
            Command(
                lambda: f"Undo {desk.view.undo_name}",
                screen.undo,
                "Ctrl+Z",
                lambda: table.undo_name,
            ),
            Command(
                lambda: f"Redo {desk.view.redo_name}",
                screen.redo,
                "Ctrl+Shift+Z; Ctrl+Y",
                lambda: table.redo_name,
            ),
            Command(
                "Undo the player’s move",
                lambda: screen.history.undo_players_move(),
                enabled=lambda: not table.undo_sender.is_gm,
                shown=lambda: window.phones,
            ),
            None,
            Command(
                "Edit in the wizard",
                lambda: screen.open_wizard(screen.key),
                "Ctrl+E",
                lambda: screen.record and not isinstance(screen.record, Npc),
            ),
        ],
        (lambda: "&Party" if has_party() else "&Character"): [
            Command("New character", screen.new_record, "Ctrl+N"),
            Command("Random party…", random_party, shown=has_party),
            *map(new_record, range(1, len(screen.screens.records))),
            None,
            *map(party_action, screen.screens.party_actions),
            None,
            Command(
                "Check for the whole party",
                party_check,
                "Ctrl+Shift+K",
                lambda: anyone() and not screen.in_wizard,
                shown=has_party,
            ),
            Command("Make a passer-by", passer_by, "F4", has_party, shown=has_party),
            Command("Hand over…", screen.hand_over, "Ctrl+Shift+G", anyone),
            Command("Copy the last roll for Discord", copy_last_roll, "Ctrl+Shift+C"),
            Command("Roll any dice", screen.dice.focus_free_roll, "Ctrl+D", lambda: not screen.in_wizard),
            None,
            Command(lambda: screen.sessions.step, screen.sessions.turn),
            Command("Recap…", screen.recap),
            Command(
                "Send everyone their sheet…",
                screen.sessions.send_sheets,
                enabled=screen.sessions.has_sheets_to_send,
                shown=has_party,
            ),
        ],
        (lambda: "P&layers" if has_party() else ""): [
            *phone_commands(window, has_party),
            None,
            *screen_commands(screen),
        ],
        "&View": [
            _find(window),
            Command(SEARCH, window.search_wanted.emit, "Ctrl+F"),
            None,
            turn_sheet("Next sheet", 1, "Ctrl+PgDown"),
            turn_sheet("Previous sheet", -1, "Ctrl+PgUp"),
            page("Party", "table", "Ctrl+1"),
            page("Encounters", "encounters", "Ctrl+2"),
            page("NPCs", "roster", "Ctrl+3"),
            page("Notebook", "notebook", "Ctrl+4"),
            Command("Journal", lambda: screen.go("journal"), "Ctrl+J"),
            Command("Content and packs", lambda: screen.go("content")),
            Command("House rules", lambda: screen.go("rules"), "Ctrl+,"),
            None,
            Command("Fold or open the right rail", lambda: screen.rails.toggle(), "Ctrl+B"),
            Command(
                "Hide GM material",
                lambda: screen.hide_gm(desk.viewer.is_gm),
                "Ctrl+G",
                screen.can_hide_gm,
                checked=lambda: not desk.viewer.is_gm,
                shown=screen.can_hide_gm,
            ),
            None,
            *_looks(window),
        ],
        "&Help": [
            Command("Quick reference", screen.show_reference, "F1"),
            None,
            Command("About Skybuilder", lambda: show_about(window)),
        ],
    }
