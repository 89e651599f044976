"""Adding the game's adventure to the open campaign, and printing its pack."""

from skybuilder.adventures.loading import holds_adventure, require_adventure
from skybuilder.adventures.written import adventure_of
from skybuilder.app.actions.adventures import add_adventure
from skybuilder.basics.words import count, listed
from skybuilder.storage.preferences import Preferences
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.fields import Tick
from skybuilder_ui.widgets.text import Label, hint


def show_first_page(desk: AnyDesk) -> None:
    """The one on how to run it, unless that is deleted or hidden."""
    first = require_adventure(desk.campaign.game).page_ids[0]
    if any(page.id == first for page in desk.view.notebook.pages):
        desk.link_followed.emit(first, "")


def print_pack(desk: AnyDesk, preferences: Preferences) -> None:
    from skybuilder_ui.adventures.pack_choices import PackChoices  # ReportLab is slow to import.
    from skybuilder_ui.exports.print_dialog import PrintDialog

    if not desk.viewer.is_gm:
        desk.say("The pack has the adventure's secrets. Show GM material to print it.")
    elif not holds_adventure(desk.campaign):
        desk.say("This campaign has no Starter adventure. Add it from the File menu first.")
    else:
        PrintDialog(desk, (), preferences, PackChoices).open()


def ask_to_add(desk: AnyDesk) -> None:
    if (adventure := adventure_of(desk.campaign.game)) is None:
        desk.say("This game has no Starter adventure.")
        return

    parts = (
        count(len(adventure.page), "page"),
        count(len(adventure.npc), "NPC"),
        count(len(adventure.encounter), "encounter"),
        count(len(adventure.cache), "cache"),
    )
    ready = Tick("With its ready characters", not desk.campaign.characters)
    dialog = ActionDialog(
        desk,
        f"Add {adventure.title}",
        lambda: add_adventure.request(ready.value),
        "A Starter adventure for one evening. It is ours, and not by the game's author.",
        confirm="Add",
        then=lambda: show_first_page(desk),
    )
    dialog.UNCHANGED = "Nothing of yours changes, and Undo takes it all back."
    dialog.watch(ready)
    dialog.add(
        Label(adventure.pitch, wrap=True),
        hint(f"It brings {listed(parts)}, all GM only."),
        ready,
        hint(f"{listed(each.name for each in adventure.character)}. It is written for four."),
    )
    dialog.open()
