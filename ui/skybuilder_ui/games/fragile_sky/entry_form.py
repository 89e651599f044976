"""Writing an entry of your own, or editing one."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import reading_order, shortened
from skybuilder.engine.action import Request
from skybuilder.games.fragile_sky.actions.gear import edit_gear
from skybuilder.games.fragile_sky.content import Action, Fault, Gear, Skill, Trait, Tree
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.inventory import belonging
from skybuilder.games.fragile_sky.model import Belonging
from skybuilder.model.content import E, name_key
from skybuilder_ui.games.fragile_sky.desk import SkyDesk
from skybuilder_ui.views.editing import DialogEdit
from skybuilder_ui.views.entries import kind_of
from skybuilder_ui.views.entry_form import EntryForm
from skybuilder_ui.widgets.buttons import Segments
from skybuilder_ui.widgets.dialog import Dialog, required
from skybuilder_ui.widgets.fields import LineField, captioned

APPROACHES = {approach: approach.label for approach in Approach}


def write_entry(
    desk: SkyDesk,
    parent: QWidget,
    entry: E,
    then: Callable[[E], object],
    *,
    new: bool,
    in_pack: bool = False,
) -> Dialog:
    """`then` gets the entry as written, under the same id. Once changed, it is the user's own."""
    held = [skill.tree for survivor in desk.campaign.characters for skill in survivor.skills]
    trees = {name_key(name): name for name in (*(tree.name for tree in desk.content.all(Tree)), *held)}
    known = shortened(", ".join(sorted(trees.values(), key=reading_order)), 200)

    def save(written: E) -> None:
        if isinstance(written, Skill):
            written.tree = trees.get(name_key(written.tree), written.tree)
        then(written)

    if isinstance(entry, Action):  # No pack holds one. Like a fault, it has only effects.
        kind = replace(kind_of(desk.campaign.game, Fault), type=Action, noun="action")
    else:
        kind = kind_of(desk.campaign.game, type(entry))
    helps = {"tree": f"One of {known}, or a new one." if trees else "Name the tree."}
    form = EntryForm(kind, entry, desk.content, helps=helps, in_pack=in_pack, columns=4)
    if isinstance(entry, Tree):
        return form.open(
            parent, save, new, "A tree holds the skills that name it. Write those under Skills.", 520
        )
    return form.open(parent, save, new, width=840)


def edit_held(
    desk: SkyDesk, near: QWidget, holder_id: str, entry: E, keep: Callable[[str, E], Request[None]]
) -> None:
    edit = DialogEdit(desk, holder_id, entry, lambda by, _, new: keep(by, new))
    edit.open(near, lambda save: write_entry(desk, near, entry, save, new=False))


def edit_belonging(desk: SkyDesk, near: QWidget, holder_id: str, held: Belonging) -> None:
    gear: Gear = held.gear
    edit = DialogEdit(desk, holder_id, gear, edit_gear.request, held.id, lambda by, k: belonging(by, k).gear)
    edit.open(near, lambda save: write_entry(desk, near, gear, save, new=False))


def write_for_pack(desk: SkyDesk, parent: QWidget, entry: E, save: Callable[[E], object], new: bool) -> None:
    write_entry(desk, parent, entry, save, new=new, in_pack=True)


def ask_domain(parent: QWidget, trait: Trait, then: Callable[[Trait], object]) -> None:
    domain = LineField("Domain", "botany, medicine, history…")
    approach = Segments(APPROACHES, trait.approach, "Approach")

    def take() -> None:
        then(
            trait.model_copy(
                update={"domain": required(domain.value, "a domain"), "approach": approach.value}
            )
        )

    dialog = Dialog(parent, trait.name, trait.text, confirm="Take", on_confirm=take)
    dialog.add(
        captioned("Domain", domain),
        captioned("Approach", approach, "Ruling: know-how, unless another suits."),
    )
    dialog.open()
