"""An open campaign: which page, sheet or wizard is in view."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPoint, QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from skybuilder.app.actions.settings import make_campaign, rename_campaign
from skybuilder.app.actions.wizard import new_character
from skybuilder.model.campaign import Npc, Record
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.storage.campaign_file import CampaignFile
from skybuilder.storage.preferences import Preferences
from skybuilder_ui.games import load_screens
from skybuilder_ui.journal.note_box import UnsentNote
from skybuilder_ui.journal.rail import JournalRail
from skybuilder_ui.play.dice_rail import DiceRail
from skybuilder_ui.shell import pages
from skybuilder_ui.shell.autosave import Autosave
from skybuilder_ui.shell.cast_list import ENCOUNTER, NEW, NEW_NPC, CastList
from skybuilder_ui.shell.rail import Rail
from skybuilder_ui.shell.sessions import Sessions
from skybuilder_ui.shell.top_bar import TopBar
from skybuilder_ui.theme import put_on_bar
from skybuilder_ui.views.desk import BOOKLET, AnyDesk, Desk
from skybuilder_ui.views.screens import Page
from skybuilder_ui.views.sheet import SheetView, record_menu
from skybuilder_ui.views.view import CampaignView, View
from skybuilder_ui.widgets.buttons import show_menu
from skybuilder_ui.widgets.card_menu import CardMenu, CardMenus
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.dialog import ask_name, enter_typing
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.rails import Rails
from skybuilder_ui.widgets.showing import laid_out_once
from skybuilder_ui.widgets.toast import clear_toasts

if TYPE_CHECKING:
    from skybuilder.app.players_screen import PlayersScreen
    from skybuilder_ui.players_screen.presenter import Presenter
    from skybuilder_ui.shell.history import History
    from skybuilder_ui.shell.reference_panel import ReferencePanel
    from skybuilder_ui.wizard.frame import Wizard

_CAST_WIDTH = 172
_SETTLED_MS = 700  # On a page, before it is noted on disk as the one to come back to after a crash.


class CampaignScreen(QWidget):
    library_wanted = Signal()
    file_wanted = Signal()
    preferences_changed = Signal()
    shown = Signal()
    commands_changed = Signal()

    def __init__(self, file: CampaignFile, preferences: Preferences, rng: Random, parent: QWidget) -> None:
        super().__init__(parent)
        self.file, self._preferences = file, preferences
        self.desk: AnyDesk = Desk(file.table, rng, self)
        self.desk.viewer = PLAYERS if preferences.hide_gm else GM
        self.screens = load_screens(file.table.campaign.game)
        self.autosave = Autosave(file, self)
        self.key = ""  # A page's key or a record's id.
        self._settled = QTimer(self)
        self._settled.setSingleShot(True)
        self._settled.timeout.connect(self.preferences_changed)
        self._wizard: Wizard | None = None  # While one is in view.
        self._wizards: dict[type, Wizard] = {}
        self._sheets: dict[type, SheetView[Any]] = {}
        self._views: dict[str, CampaignView] = {}
        self._reference: ReferencePanel | None = None
        self.presenter: Presenter | None = None  # Until the players' screen is first used.
        note = UnsentNote(self.desk)
        self._pages = pages.every_page(
            self.screens.pages,
            note,
            path=lambda: file.path,
            recap=self.recap,
            new_character=self.new_record,
            open_file=self.file_wanted.emit,
        )
        self._bar = TopBar(self.desk, self.autosave, self.save_a_copy, self.hide_gm)
        self.sessions = Sessions(self.desk, self.screens, self._bar.session, self.recap, preferences)
        self._rail, self._cast = Rail(self.desk), CastList(self.desk, self.screens)
        self._centre, self._modes = QStackedWidget(), QStackedWidget()
        self.dice = DiceRail(self.desk, lambda: self.record, JournalRail(self.desk, note))
        left, right = column(self._cast, margin=(0, 8)), column(self.dice, margin=12)
        self._middle = column((self._centre, 1), gap=0)
        self._rails = Rails(left, self._middle, right, "Dice and journal", _CAST_WIDTH)
        self._edge = column(self._rail, margin=(0, 6))
        edge = frame("left", self._edge)
        put_on_bar(edge)
        self._modes.addWidget(boxed(row(edge, (self._rails, 1), gap=0)))
        self.setLayout(column(self._bar, (self._modes, 1), gap=0))
        self._connect()
        campaign = self.desk.campaign
        alone = campaign.characters[0].id if campaign.solo and campaign.characters else ""
        last = str(preferences.pages.get(campaign.id, ""))
        known = campaign.find(last) or last in self.pages_on_offer()
        self.go(last if known else "encounters" if campaign.board.running else alone)

    def _connect(self) -> None:
        desk, bar = self.desk, self._bar
        desk.changed.connect(self.refresh)
        desk.changed.connect(self.sessions.offer_recap)
        desk.page_wanted.connect(self.go)
        desk.link_followed.connect(self._follow_link)
        desk.wizard_wanted.connect(self.open_wizard)
        desk.print_wanted.connect(self.print_sheets)
        desk.picture_wanted.connect(self._save_picture)
        desk.show_wanted.connect(self._show_to_players)
        desk.export_wanted.connect(self.export)
        CardMenus(self).wanted.connect(self._card_menu)
        self.dice.wanted.connect(self._rails.unfold)
        self.dice.spent.connect(self._rails.uncover)
        for places in (self._rail, self._cast):
            places.chosen.connect(self.go)
            places.menu_wanted.connect(self._record_menu)
        bar.back.clicked.connect(self._back)
        bar.undo.clicked.connect(self.undo)
        bar.redo.clicked.connect(self.redo)
        bar.session.clicked.connect(self.sessions.turn)
        bar.send.clicked.connect(lambda: desk.send_wanted.emit(desk.campaign.characters[0].id))
        bar.print.clicked.connect(lambda: self.print_sheets())

    @cached_property
    def players_screen(self) -> PlayersScreen:
        from skybuilder.app.players_screen import PlayersScreen

        return PlayersScreen(self.desk.table)

    def present(self) -> Presenter:
        """The presenter. The first call makes it, and puts its small copy on the rail."""
        from skybuilder_ui.players_screen.presenter import Presenter
        from skybuilder_ui.players_screen.small_copy import Thumbnail

        if self.presenter is None:
            remember = self.preferences_changed.emit
            self.presenter = Presenter(self.desk, self.players_screen, self._preferences, remember)
            self.presenter.drawn.connect(self.commands_changed)
            self._edge.addWidget(Thumbnail(self.presenter))
        return self.presenter

    def _show_to_players(self, target_id: str, picture: str) -> None:
        from skybuilder_ui.players_screen.showing import show_to_players

        show_to_players(self.present(), target_id, picture)

    @property
    def record(self) -> Record | None:
        return self.desk.find(self.key)

    @property
    def in_wizard(self) -> bool:
        return self._wizard is not None

    @property
    def view(self) -> View[Any]:
        shown = self._wizard or self._centre.currentWidget()
        assert isinstance(shown, View)
        return shown

    @property
    def rails(self) -> Rails:
        return self._wizard.rails if self._wizard else self._rails

    def go(self, key: str, where: str = "") -> None:
        enter_typing()
        self.desk.dismiss()
        if key.startswith(NEW):
            self.new_record(int(key.removeprefix(NEW)))
            return
        if key.startswith(ENCOUNTER):
            key, where = "encounters", key.removeprefix(ENCOUNTER)
        if key == NEW_NPC:
            from skybuilder_ui.npcs.roster_dialogs import ways_to_add

            place = self._cast.visualItemRect(self._cast.currentItem()).bottomLeft() + QPoint(14, 0)
            show_menu(self._cast, ways_to_add(self.desk, self._cast), self._cast.mapToGlobal(place))
            return
        self.key, self._wizard = key, None
        if not self.dice.rolling:
            self._rails.uncover()
        self.refresh()
        if where and (record := self.record) and not record.is_draft:
            self._sheet(record).reveal(where)
        elif where and self.key in self._views:
            self._views[self.key].reveal(where)

    def _follow_link(self, target_id: str, words: str) -> None:
        from skybuilder_ui.notebook.going import go_to

        go_to(self.desk, target_id, words)

    def open_wizard(self, record_id: str, step: str = "") -> None:
        from skybuilder_ui.wizard.frame import Wizard

        record = self.desk.campaign.find(record_id)
        assert record is not None
        if type(record) not in self._wizards:
            wizard = Wizard(self.desk, self.desk.table.game.kind_of(record), self.screens.of(record))
            wizard.done.connect(self._leave_wizard)
            self._wizards[type(record)] = wizard
            self._modes.addWidget(wizard)
        self.key, self._wizard = record_id, self._wizards[type(record)]
        self._wizard.start(record_id, step)
        self.refresh()

    def _leave_wizard(self) -> None:
        self.go(self.key)
        if isinstance(self.view, SheetView):
            self.view.to_the_top()

    def refresh(self) -> None:
        campaign, record = self.desk.campaign, self.record
        if (record and not self.has_sheet(record)) or (
            record is None and self.key not in self.pages_on_offer()
        ):
            record = next((c for c in campaign.characters if not c.is_draft), None)
            self.key, self._wizard = record.id if record else pages.NOBODY, None
        if record and record.is_draft and self._wizard is None:
            self.open_wizard(record.id)
            return
        self._show_bar(record)
        with self.desk.redrawing():
            if self._wizard:
                self._wizard.refresh()
            else:
                with laid_out_once():
                    self._show_page(record)
        mode = self._wizard or self._modes.widget(0)
        if mode is not self._modes.currentWidget():
            self._modes.setCurrentWidget(mode)
            self._modes.setFocus()
            if self._reference:
                self._reference.hide()
        if self._preferences.pages.get(campaign.id) != self.key:
            self._preferences.pages[campaign.id] = self.key
            self._settled.start(_SETTLED_MS)
        self.shown.emit()

    def has_sheet(self, record: Record) -> bool:
        """An NPC's sheet is its editor, which is a tool of the GM's."""
        return self.desk.viewer.is_gm or not isinstance(record, Npc)

    def pages_on_offer(self) -> dict[str, Page]:
        return pages.on_offer(self._pages, self.desk, self.key)

    def can_hide_gm(self) -> bool:
        """A single character has the switch only while it is on, or if their file holds a GM's material."""
        return self.desk.has_gm_tools or not self.desk.viewer.is_gm

    def hide_gm(self, hidden: bool) -> None:
        self.desk.dismiss()
        clear_toasts(self.window())
        self.desk.viewer, self._preferences.hide_gm = PLAYERS if hidden else GM, hidden
        self.preferences_changed.emit()
        self.dice.follow_the_veil()
        self.desk.veil_changed.emit()
        self.refresh()

    def show_reference(self, topic: str = "") -> None:
        from skybuilder.play.reference import load_reference
        from skybuilder_ui.shell.reference_panel import ReferencePanel, topics_at_hand

        if self._reference is None:
            self._reference = ReferencePanel(load_reference(self.desk.campaign.game))
        holder, above = (self.layout(), self._modes) if self._wizard else (self._middle, self._centre)
        if holder.indexOf(self._reference) < 0:
            holder.addWidget(self._reference)
        if topic:
            self._reference.hide()  # Asked twice for one topic, it would close.
        self._reference.open_at([topic, *topics_at_hand(self.window()), *self._topics_in_view()], above)

    def _topics_in_view(self) -> list[str]:
        from skybuilder_ui.shell.reference_panel import topics_of_page

        if self._wizard:
            return [self._wizard.property("topic"), "sheet"]
        rolling = self.dice.rolling
        return [rolling.roll.topic if rolling else "", *topics_of_page(self.key, self.record)]

    def hand_over(self) -> None:
        from skybuilder_ui.play.hand_over import HandOver

        HandOver(self.desk, self.key if self.record else "").open()

    def _show_page(self, record: Record | None) -> None:
        self._rail.show_places(self.pages_on_offer().values(), self.key)
        has_cast = self._cast.show_cast(self._rail.current, self.key)
        if record or (has_cast and self.key != "encounters"):
            self._rails.keep_right(False)  # First, or both rails at once would widen the window.
        self._rails.show_left(has_cast, often=not self.desk.campaign.solo)
        if record:
            self._sheet(record).show_record(record.id)
            self._centre.setCurrentWidget(self._sheet(record))
        else:
            if self.key not in self._views:
                self._views[self.key] = self._pages[self.key].build(self.desk)
                self._views[self.key].turned.connect(self._surround_dice)
                self._centre.addWidget(self._views[self.key])
            self._views[self.key].refresh()
            self._centre.setCurrentWidget(self._views[self.key])
        self._surround_dice()

    def _surround_dice(self) -> None:
        around = None if self.record else self._views[self.key].around_dice()
        self._rails.keep_right(around is not None)
        self.dice.surround(around)
        self.dice.refresh()

    def _show_bar(self, record: Record | None) -> None:
        campaign, bar = self.desk.campaign, self._bar
        if self._wizard and record:
            bar.show_wizard(record, back="the library" if self._back_leaves() else campaign.title)
        else:
            bar.show_campaign(self.screens, self.can_hide_gm())
        bar.session.setText(self.sessions.step)

    def _sheet(self, record: Record) -> SheetView[Any]:
        if type(record) not in self._sheets:
            sheet = self.screens.of(record).sheet(self.desk)
            assert isinstance(sheet, SheetView)
            self._sheets[type(record)] = sheet
            self._centre.addWidget(sheet)
        return self._sheets[type(record)]

    def _back_leaves(self) -> bool:
        campaign = self.desk.campaign
        return not self._wizard or (campaign.solo and all(c.is_draft for c in campaign.characters))

    def _back(self) -> None:
        if self._back_leaves():
            self.library_wanted.emit()
        else:
            self.go("" if self.record and self.record.is_draft else self.key)

    def _card_menu(self, asked: CardMenu) -> None:
        from skybuilder_ui.packs.editing import card_menu

        card_menu(self.desk, asked)

    def _record_menu(self, key: str, at: QPoint) -> None:
        if self.desk.campaign.find(key):
            near = self._cast if self._cast.isVisible() else self._rail
            show_menu(near, record_menu(self.desk, key, near), at)

    def new_record(self, kind: int = 0) -> None:
        start = self.screens.records[kind].start or new_character.request
        self.desk.send(start(), self._rail, lambda record: self.go(record.id))

    def next_record(self, offset: int) -> None:
        if ids := [record.id for record in self.desk.campaign.records() if not record.is_draft]:
            self.go(ids[(ids.index(self.key) + offset) % len(ids) if self.key in ids else 0])

    @cached_property
    def history(self) -> History:
        from skybuilder_ui.shell.history import History

        return History(self.desk, self._bar.undo, lambda: self.key, self.go)

    def undo(self) -> None:
        self.history.undo()

    def redo(self) -> None:
        self.history.redo()

    def rename(self) -> None:
        def put(name: str) -> None:
            self.desk.send(rename_campaign.request(name), self._bar)

        ask_name(self, "Rename campaign", put, self.desk.campaign.name, "Rename")

    def make_campaign(self) -> None:
        def put(name: str) -> None:
            self.desk.send(make_campaign.request(name), self._bar, lambda _: self.go("table"))

        ask_name(self, "Turn into a campaign", put, f"{self.desk.campaign.title} and company", "Create")

    def print_sheets(self, ids: Collection[str] = ()) -> None:
        from skybuilder_ui.exports.print_dialog import PrintDialog  # ReportLab is slow to import.

        enter_typing()
        in_view = [self.key] if self.record else [record.id for record in self.desk.campaign.at_the_table()]
        if self.key == "notebook":
            from skybuilder_ui.notebook.screen import NotebookScreen

            if (notebook := self.findChild(NotebookScreen)) and notebook.page_id:
                in_view = [notebook.page_id]
        PrintDialog(self.desk, ids or in_view, self._preferences).open()

    def _save_picture(self, page_id: str) -> None:
        from skybuilder_ui.exports.handout_picture import save_as_picture

        save_as_picture(self.desk, self._preferences, page_id)

    def print_booklet(self) -> None:
        self.print_sheets([BOOKLET])

    def export(self, suffix: str, ids: Collection[str] = ()) -> None:
        from skybuilder_ui.exports.as_text import save_as_text

        enter_typing()
        save_as_text(self.desk, self._preferences, suffix, ids)

    def recap(self, session: int | None = None) -> None:
        from skybuilder_ui.journal.recap_dialog import RecapDialog

        RecapDialog(self.desk, self._preferences, session).open()

    def save_a_copy(self) -> None:
        from skybuilder_ui.exports.saving import save_a_copy

        enter_typing()
        save_a_copy(self.desk, self.autosave)
