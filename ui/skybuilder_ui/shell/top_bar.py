"""The bar above an open campaign, and the warnings under it about its file."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import dotted
from skybuilder_ui.palette.button import find_button
from skybuilder_ui.theme import put_on_bar
from skybuilder_ui.widgets.buttons import Button, Toggle
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.key_names import key_names
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.text import Label, tip

if TYPE_CHECKING:
    from skybuilder.model.campaign import Record
    from skybuilder_ui.shell.autosave import Autosave
    from skybuilder_ui.views.desk import AnyDesk
    from skybuilder_ui.views.screens import GameScreens

_STATE_WIDTH = 68


class TopBar(QWidget):
    """Its owner connects the buttons."""

    def __init__(
        self,
        desk: AnyDesk,
        autosave: Autosave,
        save_a_copy: Callable[[], object],
        hide_gm: Callable[[bool], object],
    ) -> None:
        super().__init__()
        self._desk, self._autosave, self._draft = desk, autosave, False
        self.back = Button("", role="quiet", name="Back", icon="chevron-left")
        self._title, self._subtitle = Label(role="heading"), Label(role="muted")
        self._title.setMaximumWidth(340)
        self.session = Button("", role="plain")
        self._state = Label(role="small")
        self._state.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._state.setFixedWidth(_STATE_WIDTH)  # A new word lays nothing out.
        self.undo = Button("Undo", role="plain", icon="undo-2")
        self.redo = Button("Redo", role="plain", icon="redo-2")
        self.send = Button("Send", role="plain", icon="send", help="Save a file to give to your GM")
        self.print = Button("Print", role="plain", icon="printer")
        why = f"For while players can see the screen ({key_names('Ctrl+G')})"
        self.veil = Toggle("Hide GM material", hide_gm, "plain", help=why, icon="eye-off")
        left = (self.back, self._title, self._subtitle, self.session)
        right = (self._state, find_button(), self.veil, self.undo, self.redo, self.send, self.print)
        line = row(*left, None, *right, gap=8, margin=(10, 4))
        line.addStrut(34)
        bar = frame("bar", line)
        put_on_bar(bar)
        self._fault = Label(wrap=True)
        ways_out = (Button("Try again", autosave.flush), Button("Save a copy…", save_a_copy))
        alert = frame("alert", row(Label("Not saved", "danger"), (self._fault, 1), *ways_out, margin=(12, 6)))
        self._warning = boxed(column(alert, margin=6))
        self._notice = Label(wrap=True)
        seen = Button("Got it", lambda: autosave.tell(""))
        news = frame(
            "chosen", row(Label("Changed elsewhere", "strong"), (self._notice, 1), seen, margin=(12, 6))
        )
        self._news = boxed(column(news, margin=6))
        self.setLayout(column(bar, self._warning, self._news, gap=0))
        autosave.state_changed.connect(self._show_state)

    def show_campaign(self, screens: GameScreens, can_hide_gm: bool) -> None:
        campaign, game = self._desk.campaign, self._desk.table.game.info.title
        session = f"Session {campaign.session}" if campaign.in_session else ""
        subtitle = dotted(session or game, screens.status(campaign))
        self.veil.setVisible(can_hide_gm)
        self._show_place("the library", campaign.title, subtitle, draft=False)
        # On their own, a player starts a session from the menu, unless the game has steps for its start.
        wanted = not campaign.solo or campaign.in_session or screens.start_session is not None
        self.session.setVisible(wanted and any(each.in_play for each in campaign.characters))
        self.send.setVisible(campaign.solo and bool(campaign.characters))
        self.print.setVisible(bool(campaign.records()))

    def show_wizard(self, record: Record, back: str) -> None:
        title = f"New {record.noun}" if record.is_draft else f"Editing {record.title}"
        for button in (self.veil, self.session, self.send, self.print):
            button.setVisible(False)
        self._show_place(back, title, self._desk.table.game.info.title, draft=record.is_draft)

    def _show_place(self, back: str, title: str, subtitle: str, *, draft: bool) -> None:
        table, seen = self._desk.table, self._desk.view
        self.veil.setChecked(not self._desk.viewer.is_gm)
        self.session.show_icon("circle-stop" if self._desk.campaign.in_session else "circle-play")
        self._draft = draft
        if self.back.accessibleName() != (name := f"Back to {back}"):
            self.back.rename(name)
        self._title.setText(title)
        self._subtitle.setText(subtitle)
        undo, redo = seen.undo_name, seen.redo_name
        label = f"Undo: {undo}" if undo else "Undo" if table.undo_name else "Nothing to undo"
        tip(self.undo, label)
        self.undo.setEnabled(bool(table.undo_name))
        self.redo.setEnabled(bool(table.redo_name))
        tip(self.redo, f"Redo: {redo}" if redo else "Redo" if table.redo_name else "Nothing to redo")
        self._show_state()

    def _show_state(self) -> None:
        autosave = self._autosave
        saved = "Draft saved" if self._draft else "Saved"
        if autosave.fault:
            self._state.say("Not saved", "danger")
        else:
            self._state.say(saved if autosave.saved else "Saving…", "small")
        self._fault.setText(f"{autosave.fault} Your edits are still here.")
        self._warning.setVisible(bool(autosave.fault))
        self._notice.setText(autosave.notice)
        self._news.setVisible(bool(autosave.notice))
