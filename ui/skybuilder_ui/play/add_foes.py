"""Bringing NPCs into an encounter."""

from collections.abc import Sequence

from skybuilder.app.actions.encounters import MOST_AT_ONCE, add_foes, prepare_with_foes
from skybuilder.app.sending import send
from skybuilder.basics.words import dotted
from skybuilder.model.board import MOST_ROUNDS, Stage
from skybuilder.model.campaign import Npc
from skybuilder.model.content import NpcTemplate
from skybuilder.model.face import template_face
from skybuilder.play.rules import play_rules
from skybuilder_ui.npcs.generator_dialog import GeneratorDialog
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.dialog import Dialog, required
from skybuilder_ui.widgets.fields import Choice, LineField, Stepper, Tick, captioned
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.option_card import Option
from skybuilder_ui.widgets.picker import CardPicker

_COPIES = "Copies of those from the roster, who stay as they are"


def _copies_tick(number: Stepper) -> Tick:
    """More than one of each can only be copies."""
    tick = Tick(_COPIES)

    def follow(many: int) -> None:
        if (many > 1) == tick.isEnabled():
            tick.set_value(many > 1)
            tick.setEnabled(many == 1)

    number.edited.connect(follow)
    return tick


def pick_foes(desk: AnyDesk, encounter_id: str) -> None:
    """From the roster, from ready-made ones, or by a name alone."""
    kind = desk.table.game.npc
    roster, templates = desk.campaign.roster(), desk.view.content.all(NpcTemplate)

    def figures(npc: Npc) -> str:
        return kind.summarise(npc) if desk.view.has_figures(npc) else ""

    options = [
        *(
            Option(
                n.id, n.title, dotted(*n.tags), figures(n), n.origin.badge, "Roster", face=desk.view.face(n)
            )
            for n in roster
        ),
        *(
            Option.of(
                entry, kind.summarise(entry.npc), entry.group or "Ready-made", face=template_face(entry)
            )
            for entry in templates
        ),
    ]
    chosen: set[str] = set()
    name, number = (
        LineField("Name", "A name is all that a foe needs"),
        Stepper("How many", 1, MOST_AT_ONCE, 1),
    )
    picker, hidden = CardPicker("NPCs", None), Tick("Only the GM sees them, until revealed")
    copies, encounter = _copies_tick(number), desk.campaign.board.encounter(encounter_id)
    later = range(encounter.next_round, min(encounter.next_round + 9, MOST_ROUNDS + 1))
    rounds: dict[int | None, str] = {
        n: f"In round {n}" for n in later if play_rules(desk.campaign.game).turns
    }
    first = "At the start" if encounter.stage is Stage.PREPARED else "Now"
    arrives: Choice[int | None] = Choice("They arrive", {None: first, **rounds, 0: "When I bring them in"})

    def toggle(key: str) -> None:
        chosen.symmetric_difference_update({key})
        picker.show_options(options, chosen)

    def add() -> None:
        ids = [option.key for option in options if option.key in chosen]
        send(
            desk.table,
            add_foes.request(
                encounter_id, ids, number.value, name.value, hidden.value, copies.value, arrives.value
            ),
        )

    def generate() -> None:
        """Whoever is already chosen enters first."""
        dialog.submit(add if chosen or name.value.strip() else lambda: None)
        if not dialog.isVisible():
            GeneratorDialog(desk, encounter_id).open()

    picker.picked.connect(toggle)
    blurb = (
        "Someone from the roster enters as themselves, and keeps their wounds. The rest are rank and file."
    )
    dialog = Dialog(
        desk.screen, "Add foes", blurb, confirm="Add", on_confirm=add, width=820 if options else 600
    )
    when = [captioned("They arrive", arrives)] if desk.viewer.is_gm else []
    dialog.add(row((captioned("A new foe", name), 1), captioned("How many of each", number), *when, gap=14))
    if roster:
        dialog.add(copies)
    if desk.viewer.is_gm and desk.campaign.board.has_begun(encounter_id):
        dialog.add(hidden)
    if desk.viewer.is_gm:
        dialog.footer.insertWidget(0, Button("Generate…", generate))
    if options:
        dialog.add(picker)
        picker.show_options(options)
    dialog.open()


def send_to_encounter(desk: AnyDesk, npcs: Sequence[Npc]) -> None:
    """For NPCs that are already chosen, as on a sheet or in the roster."""
    encounters = desk.campaign.board.encounters
    options = {e.id: e.title for e in reversed(encounters) if e.stage is not Stage.OVER} | {
        "": "A new encounter"
    }
    which, number = Choice("Encounter", options), Stepper("How many", 1, MOST_AT_ONCE, 1)
    name = LineField("Name", "Ambush at the ford")
    naming = captioned("Name of the new encounter", name)
    copies = _copies_tick(number)

    def add() -> None:
        encounter_id, ids = which.value, [npc.id for npc in npcs]
        if encounter_id:
            send(desk.table, add_foes.request(encounter_id, ids, number.value, copies=copies.value))
        else:
            encounter_id = send(
                desk.table, prepare_with_foes.request(required(name.value), ids, number.value, copies.value)
            )
        title = desk.campaign.board.encounter(encounter_id).title
        desk.say(f"Added to {title}.", ("Show", lambda: desk.page_wanted.emit("encounters", encounter_id)))

    dialog = Dialog(
        desk.screen,
        "Add to an encounter",
        "They enter as themselves, and keep their wounds.",
        confirm="Add",
        on_confirm=add,
    )
    dialog.add(
        row((captioned("Encounter", which), 1), captioned("How many of each", number), gap=14), naming, copies
    )
    which.edited.connect(lambda key: naming.setVisible(not key))
    naming.setVisible(not which.value)
    dialog.open()
