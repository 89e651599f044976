"""What every live sheet has around its game's own panels."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from skybuilder.app.actions import records, texts
from skybuilder.basics.words import dotted
from skybuilder.engine.game import T
from skybuilder.model.campaign import Character, Npc, Status
from skybuilder_ui.packs.sheet_panel import PackPanel
from skybuilder_ui.views.desk import AnyDesk, D
from skybuilder_ui.views.findings import problem_list, waiver_card
from skybuilder_ui.views.identity import change_face, portrait_button
from skybuilder_ui.views.show_to_players import show_item
from skybuilder_ui.views.view import RecordView, Shown
from skybuilder_ui.views.when_needed import WhenNeeded
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems, show_menu
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.dialog import ask_new_name
from skybuilder_ui.widgets.fields import TextArea
from skybuilder_ui.widgets.layout import Item, Snug, column, row
from skybuilder_ui.widgets.origins import Legend
from skybuilder_ui.widgets.ornament import OrnamentBand
from skybuilder_ui.widgets.page import scrolled_page
from skybuilder_ui.widgets.secret_mark import secret_card
from skybuilder_ui.widgets.tool import Tool


class SheetView(RecordView[T, D]):
    """A subclass builds its panels and ends its constructor with `lay_out`."""

    def __init__(self, desk: D) -> None:
        super().__init__(desk)
        self._anchors: dict[str, QWidget | Callable[[], object]] = {}

    def anchor(self, where: str, widget: Shown) -> Shown:
        """Makes the widget the place for problems with that `where`. Others open the wizard at that step."""
        self._anchors[where] = widget
        widget.setProperty("topic", where)
        return widget

    def mend(self, where: str, action: Callable[[], object]) -> None:
        """Sends problems with that `where` to a dialog, such as the choice of an owed trauma."""
        self._anchors[where] = action

    def show_record(self, record_id: str) -> None:
        if record_id != self.record_id:
            self.to_the_top()
        super().show_record(record_id)

    def to_the_top(self) -> None:
        self._scroll.verticalScrollBar().setValue(0)

    def reveal(self, where: str) -> None:
        target = self._anchors.get(where)
        if isinstance(target, QWidget):
            self._scroll.ensureWidgetVisible(target, 0, 40)
            stops = (target, *target.findChildren(QWidget))
            first = next(
                (w for w in stops if w.isVisible() and w.focusPolicy() & Qt.FocusPolicy.TabFocus), None
            )
            if first:
                first.setFocus()
        elif target:
            target()
        else:
            self.desk.wizard_wanted.emit(self.record_id, where)

    def lay_out(self, *panels: Item, actions: Sequence[QWidget] = ()) -> None:
        """`actions` are the game's buttons in the header, such as Rest."""
        more: Tool = Tool("More", lambda: show_menu(more, self.menu()), icon="ellipsis")
        packs = self.embed(PackPanel(self.desk))
        about = row(self.label(self.subtitle, "muted"), packs.notice, None, Legend(self))
        titles = column(self.heading(), about, gap=0)
        if self.desk.is_template:  # It has no portrait, and nowhere to go.
            header = row(titles)
        else:
            header = row(
                portrait_button(self, 56), (titles, 1), row(*actions, self.last_action(), more, gap=0), gap=12
            )
        notes = TextArea("Notes", "Anything worth remembering. Printed on the sheet.")
        self.typed(notes, lambda record: record.notes, texts.type_notes)
        secret = TextArea("GM notes", "Never printed or shared unless you ask.")
        self.typed(secret, lambda record: record.gm_notes, texts.type_gm_notes)
        gm_notes = self.only_if(
            secret_card("GM notes", secret), lambda record: self._has_gm_notes(record, secret)
        )
        foot = row((Card("Notes", notes, icon="notebook-pen"), 1), (gm_notes, 1), gap=10)
        mentions: RecordView[T, D] = self.embed(
            WhenNeeded(self.desk, lambda r: self.desk.mentions(r.id), self._mentions)
        )
        problems = problem_list(self, self.reveal)
        # Findings stand under the panels: one that appeared above would move the control just clicked.
        self._scroll = scrolled_page(
            column(header, OrnamentBand(), gap=3), *panels, waiver_card(self), mentions, foot, packs
        )
        strip = self.only_if(Snug(column(problems, margin=(16, 6)), 140), lambda _: not problems.isHidden())
        self.setLayout(column((self._scroll, 1), strip, gap=0))

    def _mentions(self) -> RecordView[Any]:
        from skybuilder_ui.notebook.mentions import SheetMentions

        return SheetMentions(self.desk)

    def _has_gm_notes(self, record: T, field: QWidget) -> bool:
        """A single character has them only while they hold something, or are being typed in."""
        if self.desk.is_template or not self.desk.viewer.is_gm:
            return False
        return (
            not self.desk.campaign.solo
            or isinstance(record, Npc)
            or bool(record.gm_notes)
            or field.hasFocus()
        )

    def heading(self) -> QWidget:
        return self.label(lambda record: record.title, "title")

    def last_action(self) -> QWidget:
        return Tool(
            "Edit",
            lambda: self.desk.wizard_wanted.emit(self.record_id, ""),
            help="Reopen the wizard",
            icon="pencil",
        )

    def subtitle(self, record: T) -> str:
        summary = self.desk.table.game.kind_of(record).summarise(record)
        if not isinstance(record, Character):
            return summary
        status = "" if record.status is Status.ACTIVE else record.status.title()
        return dotted(status, record.pronouns, summary)

    def commands(self) -> MenuItems:
        """Those of its menu and its panels. The core lists the statuses itself."""
        return [*(item for item in self.menu() if item and item.checked is None), *super().commands()]

    def menu(self) -> list[MenuItem | None]:
        """Behind "More". A sheet may add to it."""
        from skybuilder_ui.play.hand_over import HandOver

        hand_over = MenuItem("Hand over…", lambda: HandOver(self.desk, self.record_id).open())
        return [hand_over, *record_menu(self.desk, self.record_id, self)]


def record_menu(desk: AnyDesk, record_id: str, near: QWidget) -> list[MenuItem | None]:
    from skybuilder_ui.exports.discord_copy import copy_record

    record = desk.campaign.find(record_id)
    assert record is not None

    def rename(name: str) -> None:
        desk.send(records.rename.request(record_id, name), near)

    items: list[MenuItem | None] = [
        MenuItem(
            "Rename…",
            lambda: ask_new_name(near, "Rename", lambda: (desk.find(record_id) or record).name, rename),
        ),
        MenuItem("Change face…", lambda: change_face(desk, record)),
        *show_item(desk, record_id),
    ]
    if desk.view.has_figures(record):
        items += [
            MenuItem("Print…", lambda: desk.print_wanted.emit([record_id])),
            MenuItem("Copy for Discord", lambda: copy_record(desk, record_id)),
            MenuItem("Save as Markdown…", lambda: desk.export_wanted.emit("md", [record_id])),
        ]
    if isinstance(record, Character):
        items.append(MenuItem("Send…", lambda: desk.send_wanted.emit(record_id)))
    if not isinstance(record, Character | Npc):
        return items

    def mark(status: Status) -> MenuItem:
        request, now = records.set_status.request(record_id, status), getattr(record, "status", None)
        return MenuItem(status.title(), lambda: desk.send(request, near), checked=now is status)

    def copy() -> None:
        desk.send(records.duplicate.request(record_id), near, lambda made: desk.page_wanted.emit(made, ""))

    def discard() -> None:
        done = f"{record.title} is in this campaign's trash."
        desk.send(records.discard.request(record_id), near, lambda _: desk.say(done))

    statuses = map(mark, Status) if isinstance(record, Character) else ()
    return [*items, MenuItem("Duplicate", copy), None, *statuses, None, MenuItem("Move to trash", discard)]
