"""Write your own: an entry's name, text and figures."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import reading_order
from skybuilder.engine.action import Request
from skybuilder.games.skys_limit import content as kinds
from skybuilder.games.skys_limit import inventory, scores, wording
from skybuilder.games.skys_limit.actions.gear import edit_gear
from skybuilder.games.skys_limit.model import Being, Traveller
from skybuilder.model.base import Origin
from skybuilder.model.content import E, Entry
from skybuilder_ui.games.skys_limit.desk import B, VoyageDesk
from skybuilder_ui.packs import editing
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.editing import DialogEdit
from skybuilder_ui.views.entries import kind_of
from skybuilder_ui.views.entry_form import EntryForm, form_words
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import MenuItem
from skybuilder_ui.widgets.fields import Stepper, Tick
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.model_form import Control

Keep = Callable[[str, E], Request[None]]  # From a record's id and an entry: what puts that on the record.


class _Cost(Control[int | None]):
    """A price of its own, or with None, that of whichever price list a character has."""

    def __init__(self, name: str, cost: int | None, listed: int) -> None:
        super().__init__()
        self._lp, self._listed = Stepper(name, 0, 9999), Tick("As in the price list", cost is None)
        self._lp.set_value(listed if cost is None else cost)
        self._lp.edited.connect(lambda _: self._listed.setChecked(False))
        for control in (self._lp, self._listed):
            control.edited.connect(self.edited.emit)
        self.setLayout(column(self._lp, self._listed, gap=4))

    @property
    def value(self) -> int | None:
        return None if self._listed.value else self._lp.value


def _form(desk: VoyageDesk, entry: E, who: Being | None) -> EntryForm[E]:
    """Without `who`, it is for a pack."""
    content, kind, own = desk.content, kind_of(desk.campaign.game, type(entry)), {}
    who = who or Traveller(prices=next(reversed(content.all(kinds.Prices)), None))
    skills = dict(sorted(wording.skill_names(who, content).items(), key=lambda pair: reading_order(pair[1])))
    stats = {stat.id: f"{stat.name} ({stat.short})" for stat in scores.offered(who, content, kinds.Stat)}
    if isinstance(entry, kinds.Buyable):
        label = next(ask.label for ask in kind.asks if ask.field == "cost")
        own["cost"] = _Cost(label, entry.cost, scores.price(who, entry))
    return EntryForm(kind, entry, content, offered={kinds.Skill: skills, kinds.Stat: stats}, own=own)


def write_entry(
    desk: VoyageDesk,
    near: QWidget,
    entry: E,
    save: Callable[[E], object],
    new: bool,
    who: Being | None = None,
) -> None:
    """For an entry that goes on no sheet as yet."""
    _form(desk, entry, who).open(near, save, new)


def correction(view: RecordView[B, VoyageDesk], entry: E, keep: Keep[E]) -> list[MenuItem]:
    """For the menu of an entry that is on offer."""
    source = view.desk.content.find(type(entry), entry.id)
    if source is None or not entry.pack:
        return []

    def take(written: Entry) -> None:
        fresh = view.desk.content.take(type(entry), written.id)
        view.desk.send(keep(view.record_id, fresh), view)

    text = "Edit in its pack…" if source.origin is Origin.YOURS else "Correct this entry…"
    return [MenuItem(text, lambda: editing.write(view.desk, view, source, then=take))]


def being(desk: VoyageDesk, record_id: str) -> Being:
    """The character or NPC that a dialog is opened for."""
    who = desk.find(record_id)
    assert isinstance(who, Being)
    return who


def write_on_sheet(desk: VoyageDesk, who: Being, entry: E, keep: Keep[E], *, new: bool = True) -> None:
    """`entry` is what the form starts from."""
    _open(desk, who, entry, DialogEdit(desk, who.id, entry, lambda by, _, written: keep(by, written)), new)


def edit_possession(desk: VoyageDesk, who: Being, key: str) -> None:
    def find(holder: Being, possession_id: str) -> kinds.AnyItem:
        return inventory.find(holder, possession_id).item

    item = find(who, key)
    _open(desk, who, item, DialogEdit(desk, who.id, item, edit_gear.request, key, find), False)


def _open(desk: VoyageDesk, who: Being, entry: E, edit: DialogEdit[E], new: bool) -> None:
    form = _form(desk, entry, who)
    names = wording.skill_names(who, desk.content)

    def request() -> Request[None]:
        written = form.entry()
        was, now = (wording.figures(each, names) for each in (entry, written))
        dialog.UNCHANGED = (
            ActionDialog.UNCHANGED
            if was == now
            else f"Was: {was or 'no figures'}\nNow: {now or 'no figures'}"
        )
        return edit.request(written)

    title, confirm = form_words(form.kind.noun, new)
    dialog = ActionDialog(desk, title, request, confirm=confirm)
    dialog.final_request = lambda: edit.request(form.entry(), saving=True)
    edit.setParent(dialog)
    dialog.add(form)
    dialog.watch(form)
    dialog.open()
