"""Everyone in an encounter, in one line of faces."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from skybuilder.basics.face import Face
from skybuilder.basics.words import dotted, first_name, shorter_names
from skybuilder.model.board import Encounter, Stage
from skybuilder.model.campaign import Character, Npc, Record
from skybuilder.play.lineup import RESERVE, Entrant
from skybuilder.play.rules import play_rules
from skybuilder_ui.games import load_screens
from skybuilder_ui.text_size import follow_text_size, px
from skybuilder_ui.theme import colors, corner_radii, font
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, PaintedToggle, menu_button
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.icons import paint_icon
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.marks import paint_focus
from skybuilder_ui.widgets.portrait import paint_face
from skybuilder_ui.widgets.rows import chain_tabs
from skybuilder_ui.widgets.secret_mark import GM_ONLY, LOCK
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import Label, tip

_HEIGHT, _NARROWEST, _ABREAST, _WIDEST = 60, 64, 124, 150  # Of a chip. From `_ABREAST`, its words are beside.
_AROUND = 190  # What the round, the arrows and the sidelined take of the strip's width.
_MOST_LISTED = 30
_PLAIN_STATES = ("unhurt", "hurt", "in trouble")


@dataclass(frozen=True)
class _Look:
    face: Face
    names: list[str]  # Ever shorter.
    glances: list[str]  # Likewise.
    is_secret: bool


def _fitting(texts: list[str], metrics: QFontMetrics, width: float) -> str:
    return next((each for each in texts if metrics.horizontalAdvance(each) < width - 2), texts[-1])


class _Chip(PaintedToggle):
    """It is checked while they are a target."""

    def __init__(self, click: Callable[[str], object], inspect: Callable[[str], object]) -> None:
        super().__init__("")
        self.record_id, self._inspect = "", inspect
        self._look: _Look | None = None
        self._is_acting = False
        self.clicked.connect(lambda: click(self.record_id))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        follow_text_size(self, lambda: self.setMaximumWidth(px(_WIDEST)))

    def show_for(self, record: Record, look: _Look, verb: str, is_acting: bool) -> None:
        self.record_id = record.id
        self.setAccessibleName(f"{verb} {record.title}")
        if (look, is_acting) != (self._look, self._is_acting):
            self._look, self._is_acting = look, is_acting
            side = "Foe" if look.face.is_foe else "Friend"
            about = dotted(side, "acting" * is_acting, look.glances[0], GM_ONLY * look.is_secret)
            tip(self, f"{record.title}\n{about}\nRight-click for their whole card.")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(_WIDEST), px(_HEIGHT))

    @property
    def is_abreast(self) -> bool:
        """It goes by the narrowest of the line, since their widths differ by a pixel."""
        line = parent.findChildren(_Chip) if (parent := self.parentWidget()) else [self]
        return all(each.width() >= px(_ABREAST) for each in line if not each.isHidden())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._inspect(self.record_id)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (look := self._look) is None:
            return
        c, box, radius = colors(), QRectF(self.rect()).adjusted(1, 1, -1, -1), corner_radii()[1]
        if is_wide := self.is_abreast:
            box.adjust(0, px(5), 0, -px(5))
            face = QRectF(px(7), box.center().y() - px(16), px(32), px(32))
            name = QRectF(px(47), box.center().y() - px(17), self.width() - px(50), px(17))
        else:
            face = QRectF(box.center().x() - px(13), px(4), px(26), px(26))
            name = QRectF(3, px(30), self.width() - 6, px(14))
        align = Qt.AlignmentFlag.AlignVCenter if is_wide else Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            style = Qt.PenStyle.SolidLine if self._is_acting else Qt.PenStyle.DashLine
            is_ringed = self._is_acting or self.isChecked()
            painter.setPen(QPen(QColor(c.accent), 1.5, style) if is_ringed else Qt.PenStyle.NoPen)
            painter.setBrush(
                QColor(c.card if self._is_acting else c.hover if self.underMouse() else c.chrome)
            )
            painter.drawRoundedRect(box, radius, radius)
            paint_face(painter, face, look.face)
            if look.is_secret or self.isChecked():
                badge = QRectF(face.right() - px(9), face.top() - px(2), px(14), px(14))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(c.accent if self.isChecked() else c.secret))
                painter.drawEllipse(badge)
                icon = "crosshair" if self.isChecked() else LOCK
                paint_icon(painter, icon, badge.adjusted(2, 2, -2, -2), c.on_accent)
            cut, metrics = Qt.TextElideMode, QFontMetrics(font(13 if is_wide else 11, bold=True))
            called = _fitting(look.names, metrics, name.width())
            glance = _fitting(look.glances, QFontMetrics(font(11)), name.width())
            for text, room, size, ink, elide in (
                (
                    called,
                    name,
                    13 if is_wide else 11,
                    c.foe if look.face.is_foe else c.text,
                    cut.ElideMiddle,
                ),
                (glance, name.translated(0, name.height() - 1), 11, c.muted, cut.ElideRight),
            ):
                painter.setFont(font(size, bold=room is name))
                painter.setPen(QColor(ink))
                painter.drawText(
                    room, align, painter.fontMetrics().elidedText(text, elide, int(room.width()))
                )
            if self.hasFocus():
                paint_focus(painter, box.adjusted(2, 2, -2, -2))


class TurnStrip(QWidget):
    """It builds only as many faces as fit, and turns to the page of whoever acts."""

    holds_stops = True  # See chain_tabs.

    def __init__(
        self, desk: AnyDesk, click: Callable[[str], object], inspect: Callable[[str], object]
    ) -> None:
        """`click` and `inspect` get a record's id, after a click and a right-click."""
        super().__init__()
        self._desk, self._click, self._inspect = desk, click, inspect
        self._encounter = Encounter()
        self._standing: list[Record] = []
        self._sidelined: list[Entrant] = []
        self._targets: Collection[str] = ()
        self._first = 0
        self._followed: object = None
        self._chips: list[_Chip] = []
        self._looks: dict[str, tuple[object, Record, _Look]] = {}
        self._number = Label(role="number")
        caption = Label("Round", "caps")
        for label in (caption, self._number):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._round = boxed(column(None, caption, self._number, None, gap=0, margin=(4, 0)))
        self._earlier = Button(
            "", partial(self._turn_page, -1), "quiet", name="Earlier faces", icon="chevron-left"
        )
        self._later = Button(
            "", partial(self._turn_page, 1), "quiet", name="Later faces", icon="chevron-right"
        )
        self._arrows = boxed(column(self._earlier, self._later, gap=0))
        self._folded = menu_button("", self._folded_menu, "chip", "Down or out")
        self._line = row(gap=2)
        self._line.addStretch(0)
        line = row(self._round, (self._line, 1), self._arrows, self._folded, gap=6, margin=(8, 2))
        self.setLayout(column(frame("bar", line)))
        follow_text_size(self, lambda: self.setFixedHeight(px(_HEIGHT) + 5))

    def show_lineup(self, encounter: Encounter, entrants: Sequence[Entrant]) -> None:
        self._encounter, focus = encounter, encounter.in_focus
        self._standing = [each.record for each in entrants if not each.sidelined or each.record.id == focus]
        self._sidelined = [each for each in entrants if each.sidelined and each.record.id != focus]
        set_shown(self._round, bool(encounter.round))
        self._number.setText(str(encounter.round))
        acting = next((each.title for each in self._standing if each.id == encounter.acting), "")
        self._round.setAccessibleName(dotted(f"Round {encounter.round}", acting))
        down = sum(each.sidelined == "Down" for each in self._sidelined)
        out = len(self._sidelined) - down
        are_due = all(e.record.id in encounter.arrivals or e.sidelined == RESERVE for e in self._sidelined)
        word = "off" if down and out else "down" if down else "due" if are_due else "out"
        self._folded.setText(f"{down + out} {word}")
        set_shown(self._folded, bool(self._sidelined))
        self._show_page()

    def show_targets(self, ids: Collection[str]) -> None:
        self._targets = ids
        for chip in self._chips:
            chip.setChecked(chip.record_id in ids)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_page()

    @property
    def _room(self) -> int:
        return max(3, (self.width() - px(_AROUND)) // (px(_NARROWEST) + 2))

    def _turn_page(self, way: int) -> None:
        self._first += way * self._room
        self._show_page()

    def _show_page(self) -> None:
        encounter, room, standing = self._encounter, self._room, self._standing
        is_running = encounter.stage is Stage.RUNNING
        if (now := (encounter.id, encounter.round, encounter.in_focus, room)) != self._followed:
            self._followed = now
            place = next((i for i, each in enumerate(standing) if each.id == encounter.in_focus), 0)
            self._first = self._first if 0 <= place - self._first < room else place // room * room
        self._first = max(0, min(self._first, len(standing) - room))
        page = standing[self._first : self._first + room]
        if len(self._chips) < len(page):
            while len(self._chips) < len(page):
                self._chips.append(_Chip(self._click, self._inspect))
                self._line.insertWidget(len(self._chips) - 1, self._chips[-1], 1)
            chain_tabs(self, [*self._chips, self._arrows, self._folded])
        for place, chip in enumerate(self._chips):
            if place < len(page):
                record = page[place]
                is_acting = is_running and record.id == encounter.in_focus
                chip.show_for(record, self._look(record), "Pick" if is_running else "Show", is_acting)
            set_shown(chip, place < len(page))
        self.show_targets(self._targets)
        set_shown(self._arrows, len(standing) > room)
        self._earlier.setEnabled(self._first > 0)
        self._later.setEnabled(self._first + room < len(standing))

    def _look(self, record: Record) -> _Look:
        """Kept while the record is the same. A foe without figures looks hurt with no change to it."""
        view = self._desk.view
        is_secret = isinstance(record, Npc) and not view.campaign.is_seen(record)
        setting = (view.viewer, view.campaign.rules, view.face(record), is_secret)
        known = self._looks.get(record.id)
        if known is None or known[1] is not record or known[0] != setting or not view.has_figures(record):
            name = first_name(record.title) if isinstance(record, Character) and record.name else record.title
            names = shorter_names(name, always=not isinstance(record, Npc) or name.istitle())
            look = _Look(setting[2], names, self._glances(record), is_secret)
            known = self._looks[record.id] = setting, record, look
        return known[2]

    def _glances(self, record: Record) -> list[str]:
        view, campaign = self._desk.view, self._desk.campaign
        glance = load_screens(campaign.game).of(record).glance(record, campaign)
        if not isinstance(record, Npc):
            if glance.counts:
                counted = f"{glance.counts} {glance.value}"
                return [dotted(counted, glance.text), counted]
            if glance.shape == "dots" and glance.tone == "accent":  # Its text names what the dots count.
                return [f"{glance.value} {glance.text}"]
            text = glance.text or (f"{glance.value} of {glance.total}" if glance.total else "")
            return [text, text.partition(" · ")[0]]
        state = view.state(record.id)
        if state in _PLAIN_STATES and view.has_figures(record):
            for track, filled, total in play_rules(campaign.game).npcs.block(record, campaign).tracks[:1]:
                return [dotted(track, f"{filled} of {total}"), f"{filled} of {total}"]
            return [glance.text or state]
        return [state.removeprefix("hurt and ")]

    def _folded_menu(self) -> MenuItems:
        for each in self._sidelined[:_MOST_LISTED]:
            yield MenuItem(
                dotted(each.record.title, each.sidelined.lower()), partial(self._pick_folded, each)
            )

    def _pick_folded(self, entrant: Entrant) -> None:
        """Only a roll that is already planned, such as first aid, takes them. Otherwise their card opens."""
        rolling, record_id = self._desk.rolling, entrant.record.id
        (self._click if rolling and rolling.takes(record_id) else self._inspect)(record_id)
