"""What an encounter's menu offers for one of its foes."""

from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.app.actions import foes
from skybuilder.app.actions.npcs import discard_npcs
from skybuilder.app.sending import send
from skybuilder.engine.action import Request
from skybuilder.model.board import MOST_ROUNDS, Encounter, Stage
from skybuilder.model.campaign import Npc
from skybuilder.play.rules import play_rules
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems
from skybuilder_ui.widgets.dialog import Dialog, required
from skybuilder_ui.widgets.fields import LineField, Stepper, captioned


def foe_items(desk: AnyDesk, encounter: Encounter, foe: Npc, near: QWidget) -> MenuItems:
    def item(text: str, request: Request[None]) -> MenuItem:
        return MenuItem(text, partial(desk.send, request, near))

    if desk.viewer.is_gm and encounter.stage is not Stage.OVER:
        if play_rules(desk.campaign.game).turns:
            yield MenuItem("Arrive in a later round…", partial(_ask_round, desk, encounter, foe))
        elif foe.id not in encounter.out and encounter.stage is Stage.PREPARED:
            yield item("Hold in reserve", foes.hold_in_reserve.request(encounter.id, foe.id))
    if foe.encounter:
        yield MenuItem("Keep in the roster…", partial(ask_to_keep, desk, foe))
        yield item("Move to trash", discard_npcs.request([foe.id]))
        return
    if encounter.stage is Stage.PREPARED:
        lurks = foes.set_lurking.request(encounter.id, foe.id, foe.id not in encounter.lurking)
        yield item(lurks.title(desk.campaign), lurks)
    if desk.viewer.is_gm and not encounter.has_had_turn(foe.id):
        yield item("Remove from the encounter", foes.remove_from_cast.request(encounter.id, foe.id))


def ask_to_keep(desk: AnyDesk, foe: Npc) -> None:
    name = LineField("Name", value=foe.title)
    name.selectAll()

    def keep() -> None:
        typed = required(name.value)  # With material hidden, an unchanged name is only the public one.
        send(desk.table, foes.keep_in_roster.request(foe.id, "" if typed == foe.title else typed))
        desk.say(f"{typed} is in the roster.")

    blurb = "They last beyond this encounter, with their wounds and whatever they still carry."
    dialog = Dialog(desk.screen, "Keep in the roster", blurb, confirm="Keep", on_confirm=keep, width=460)
    dialog.add(captioned("Name", name, "Players who have met them keep the old name until you reveal this."))
    dialog.open()


def _ask_round(desk: AnyDesk, encounter: Encounter, foe: Npc) -> None:
    first = encounter.next_round
    number = Stepper("Round", first, max(first, MOST_ROUNDS), encounter.arrivals.get(foe.id, first))

    def hold() -> None:
        send(desk.table, foes.hold_in_reserve.request(encounter.id, foe.id, number.value))

    blurb = f"{foe.title} stays out until that round begins, and the players get no warning."
    dialog = Dialog(
        desk.screen, "Arrive in a later round", blurb, confirm="Hold back", on_confirm=hold, width=460
    )
    dialog.add(captioned("Round", number))
    dialog.open()
