"""One character or foe, editable in place, on the Party page and in an encounter."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QLayout, QWidget

from skybuilder.basics.words import shorter_names
from skybuilder.model.base import Origin
from skybuilder.model.campaign import Character, Npc, Record
from skybuilder.play import offers
from skybuilder_ui.games import load_screens
from skybuilder_ui.npcs.revealing import NpcMark, reveal_menu
from skybuilder_ui.play.hand_over import HandOver
from skybuilder_ui.play.roll_offers import roll_menu
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems, NameButton, menu_button, more_button
from skybuilder_ui.widgets.face_card import FaceCard
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.origins import OriginMark
from skybuilder_ui.widgets.portrait import FaceIcon
from skybuilder_ui.widgets.rows import chain_tabs
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import Label, badge, set_role, tip

_LONGEST_BRIEF_NAME = 16
_Build = Callable[[AnyDesk], RecordView[Any]]


def seat_menu(desk: AnyDesk, record: Record, near: QWidget, extra: MenuItems) -> MenuItems:
    def hand_over() -> None:
        HandOver(desk, record.id).open()

    if not isinstance(record, Npc):
        return [MenuItem("Hand over…", hand_over), None, *extra]
    lootable = offers.may_loot(desk.table, desk.viewer, record.id)
    loot = MenuItem("Loot…" if lootable else "Loot, once down or out", hand_over, lootable)
    return [loot, None, *reveal_menu(desk, [record], near), None, *extra]


class GameStrip(RecordView[Any]):
    """The game's own controls for a record, as far as the viewer may see them."""

    holds_stops = True  # See chain_tabs.

    def __init__(self, desk: AnyDesk, *, brief: bool = False) -> None:
        super().__init__(desk)
        self._is_brief = brief
        self._built: dict[_Build, RecordView[Any]] = {}
        self._box = column()
        self.setLayout(self._box)

    def refresh(self) -> None:
        game = load_screens(self.desk.campaign.game)
        screens = game.of(self.subject)
        build = screens.strip if self.desk.view.has_figures(self.subject) else screens.public_strip
        if self._is_brief and build is screens.strip:
            build = game.briefs().get(screens.type, screens.strip)
        if build and build not in self._built:
            self._built[build] = build(self.desk)
            self._box.addWidget(self._built[build])
            chain_tabs(self, [self._built[build]])
        for each, strip in self._built.items():
            set_shown(strip, each is build)
        set_shown(self, build is not None)
        if build:
            self._built[build].show_record(self.record_id)


class Seat(RecordView[Any]):
    _is_brief = False

    def __init__(
        self,
        desk: AnyDesk,
        record_id: str,
        extra: Callable[[], MenuItems] = lambda: (),
        *,
        large: bool = False,
    ) -> None:
        """A `large` one has a larger face, and its name as a title."""
        super().__init__(desk)
        self.record_id, self._extra = record_id, extra
        self._seen: tuple[object, ...] = ()
        self._is_acting = self._is_targeted = False
        record = self.subject
        self._mark = NpcMark(desk, record_id, brief=self._is_brief) if isinstance(record, Npc) else None
        self._name = NameButton(self._name_clicked)
        tip(self._name, "Open the sheet")
        self._name.setProperty("large", large)
        self._origin, self._state, self._summary = OriginMark(), badge(""), Label(role="small")
        self._rolls = menu_button("Roll…", lambda: roll_menu(desk, self.subject), "small")
        self._more = more_button(record.title, self.menu)
        self._strip = GameStrip(desk, brief=self._is_brief)
        self._face = FaceIcon(42 if large else 26)
        self._card = FaceCard(52 if large else 34)
        self._card.setLayout(self._lay_out(large))
        self.setLayout(column(self._card))

    def _lay_out(self, large: bool) -> QLayout:
        name = row(self._name, self._origin, gap=0)
        who: QLayout
        if large:
            self._summary.setIndent(4)
            who = column(row(name, self._state, None, gap=6), self._summary, gap=0)
        else:
            who = row(name, self._state, (self._summary, 1), gap=6)
        head = row(self._face, (who, 1), *filter(None, [self._mark]), self._rolls, self._more, gap=6)
        return column(head, self._strip, gap=4, margin=(10, 7))

    def _name_clicked(self) -> None:
        self.desk.page_wanted.emit(self.record_id, "")

    def show_targeted(self, is_targeted: bool) -> None:
        self._is_targeted = is_targeted
        set_role(self._card, "acting" if self._is_acting else "targeted" if is_targeted else "card")

    def show_state(self, state: str = "", *, acting: bool = False) -> None:
        self._is_acting = acting
        self.show_targeted(self._is_targeted)
        self._state.say(state)
        desk, record = self.desk, self.subject
        view, campaign = desk.view, desk.campaign
        has_figures = view.has_figures(record)
        if not has_figures:  # Its state changes while the players' record of it does not.
            set_role(self._summary, "muted")
            self._summary.setText(view.state(record.id).capitalize())
        now = (record, campaign.rules, campaign.world, campaign.board, desk.viewer)
        if len(now) == len(self._seen) and all(a is b for a, b in zip(now, self._seen, strict=True)):
            return  # A click elsewhere at a full table costs this seat nothing.
        self._seen = now
        is_vessel = not isinstance(record, Character | Npc)
        names = shorter_names(record.title, always=is_vessel) if self._is_brief else [record.title]
        self._name.setText(next((name for name in names if len(name) <= _LONGEST_BRIEF_NAME), names[-1]))
        self._name.setAccessibleName(record.title)
        shorter = shorter_names(record.title, always=is_vessel or record.title.istitle())
        self._name.shorter = record.name.split()[:1] if isinstance(record, Character) else shorter
        self._face.show_face(face := view.face(record))
        self._card.wash_for(face)
        self._face.setAccessibleName(f"Portrait of {record.title}")
        self._rolls.rename(f"Roll for {record.title}")
        self._more.rename(f"More for {record.title}")
        self._strip.show_record(self.record_id)
        self._origin.set_value(record.origin if self._mark and has_figures else Origin.YOURS)
        if has_figures:
            set_role(self._summary, "small")
            self._summary.setText("" if self._is_brief else view.game.kind_of(record).summarise(record))
        if self._mark:
            self._name.setEnabled(desk.viewer.is_gm or self._is_brief)
            self._mark.setVisible(desk.viewer.is_gm)
            self._mark.refresh()

    def menu(self) -> MenuItems:
        return seat_menu(self.desk, self.subject, self._more, self._extra())


class BriefSeat(Seat):
    """A third as wide, with only what changes in a fight. A click anywhere else on it picks them."""

    _is_brief = True

    def __init__(
        self,
        desk: AnyDesk,
        record_id: str,
        extra: Callable[[], MenuItems],
        click: Callable[[], object],
        inspect: Callable[[], object],
    ) -> None:
        super().__init__(desk, record_id, extra)
        self._click, self._inspect = click, inspect
        tip(self._name, "Click to pick them, or right-click for their whole card.")

    def _lay_out(self, large: bool) -> QLayout:
        self._name.setMinimumWidth(40)
        self._rolls.setText("")
        set_role(self._rolls, "quiet")
        self._rolls.show_icon("dices")
        marks = (*filter(None, [self._mark]), self._rolls, self._more)
        head = row(self._face, self._name, self._origin, self._state, (self._summary, 1), *marks, gap=2)
        return column(head, self._strip, None, gap=3, margin=(8, 6))

    def _name_clicked(self) -> None:
        self._click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._click()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._inspect()
