"""Whoever acts or is in the spotlight, with all that they can do."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent

from skybuilder.app.actions import turns
from skybuilder.basics.words import count, dotted, name_within
from skybuilder.engine.action import Request
from skybuilder.model.campaign import Npc, Record
from skybuilder.play import budget, tokens
from skybuilder.play.deeds import deeds
from skybuilder.play.rules import Scale, play_rules
from skybuilder_ui.play.deed_buttons import DeedButtons
from skybuilder_ui.play.seat import GameStrip, seat_menu
from skybuilder_ui.text_size import px
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, menu_button
from skybuilder_ui.widgets.face_card import FaceCard
from skybuilder_ui.widgets.layout import Snug, boxed, column, row
from skybuilder_ui.widgets.portrait import FaceIcon
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import Label, hint

_HEIGHT, _VACANT_HEIGHT, _TALLEST_STRIP = 186, 84, 116
_LONGEST_NAME = 16  # Past it, a copy's number would be cut off.
_MOST_COUNTED = 6  # Lengths that the menu offers to use up.


class ActingPanel(RecordView[Any]):
    """It keeps its height, so that nothing under it moves, unless their conditions would be out of sight."""

    def __init__(self, desk: AnyDesk, extra: Callable[[str], MenuItems]) -> None:
        """`extra` gives the encounter's own items for the menu of the record with that id."""
        super().__init__(desk)
        self._rules = play_rules(desk.campaign.game)
        self._face, self._name, self._about = FaceIcon(40), Label(role="heading"), Label(role="small")
        self._left = menu_button("", self.counting, "plain", "Movement and actions", icon="footprints")
        self._left.setProperty("tight", True)
        self._more: Button = menu_button(
            "•••",
            lambda: seat_menu(desk, self.subject, self._more, extra(self.record_id)),
            "quiet",
            "More for whoever acts",
        )
        words = column(
            row((self._name, 1), self._more, gap=0), row(self._left, self._about, None, gap=0), gap=0
        )
        self._strip, self._deeds = GameStrip(desk, brief=True), DeedButtons(desk)
        head, strip = row(self._face, (words, 1), gap=8), Snug(column(self._strip), _TALLEST_STRIP)
        self._someone = boxed(column(head, column(strip, None, gap=0), self._deeds, gap=4))
        self._advice = Label(role="heading"), hint()
        self._nobody = boxed(column(None, *self._advice, None, gap=2))
        self._card = FaceCard(52)
        self._card.setLayout(column(self._someone, self._nobody, margin=(11, 8)))
        self.setLayout(column(self._card))

    def show_record(self, record_id: str) -> None:
        """With the id of nobody, it says what to do."""
        self.record_id, desk = record_id, self.desk
        who = desk.find(record_id)
        set_shown(self._someone, who is not None)
        set_shown(self._nobody, who is None)
        self._fit()
        if who is None:
            for label, text in zip(self._advice, self._waiting(), strict=True):
                label.setText(text)
            self._card.wash_for(None)
            return
        self._face.show_face(face := desk.view.face(who))
        self._card.wash_for(face)
        is_numbered = isinstance(who, Npc) and who.title[-1:].isdigit()
        self._name.setText(name_within(who.title, _LONGEST_NAME) if is_numbered else who.title)
        self._left.setText(left := self._words_left(who))
        set_shown(self._left, bool(left))
        has_figures = desk.view.has_figures(who)
        about = (
            desk.view.game.kind_of(who).summarise(who)
            if has_figures
            else desk.view.state(who.id).capitalize()
        )
        self._about.say("" if left else about)
        self._strip.show_record(record_id)
        self._deeds.show_deeds(deeds(desk.table, desk.viewer, record_id))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        needed = max(px(_HEIGHT), self._card.minimumSizeHint().height())
        self.setFixedHeight(px(_VACANT_HEIGHT) if self._someone.isHidden() else needed)

    def _waiting(self) -> tuple[str, str]:
        running = self.desk.campaign.board.running
        if not self._rules.turns:
            return "Who is in the spotlight?", "Click a face to see all that they can do."
        if running and running.order:
            return "Between turns", "Go on to the next turn."
        return "No turn order yet", "Add the foes, then set the turn order."

    def _is_counted(self, who: Record) -> bool:
        """What a foe has used is the GM's to know."""
        is_known = self.desk.viewer.is_gm or not isinstance(who, Npc)
        return is_known and budget.is_acting(self.desk.campaign, who.id)

    def _words_left(self, who: Record) -> str:
        if not self._is_counted(who):
            return ""
        left, scale = budget.left(self.desk.campaign, who), self._rules.scale or Scale()
        moves = (
            "" if left.whole_movement is None else f"{left.movement:g} of {scale.words(left.whole_movement)}"
        )
        noun = budget.allowance(self.desk.campaign, who).action_name
        actions = count(left.actions, noun) if left.actions else f"no {noun}"
        return dotted(moves, actions) if moves else f"{actions} left"

    def counting(self) -> MenuItems:
        """Counting by hand, and the GM's leave for more."""
        campaign, who, scale = (
            self.desk.campaign,
            self.desk.find(self.record_id),
            self._rules.scale or Scale(),
        )
        if who is None or not budget.is_acting(campaign, who.id):
            return

        def item(text: str, request: Request[None], enabled: bool = True) -> MenuItem:
            return MenuItem(text, partial(self.desk.send, request, self._left), enabled)

        left, plan = budget.left(campaign, who), campaign.map_in_play()
        space = (plan and tokens.space_length(campaign, plan)) or scale.space
        yield item("Use an action", turns.use_action.request(who.id), left.actions > 0)
        if left.movement:
            lengths = [space * n for n in range(1, _MOST_COUNTED) if space * n < left.movement]
            for length in (*lengths, left.movement):
                yield item(f"Move {scale.words(length)}", turns.use_movement.request(who.id, length))
        yield None
        yield item("Allow another action", turns.allow_action.request(who.id))
        if left.whole_movement is not None:
            for length in sorted({space, budget.allowance(campaign, who).movement or space}):
                yield item(f"Allow {scale.words(length)} more", turns.allow_movement.request(who.id, length))
