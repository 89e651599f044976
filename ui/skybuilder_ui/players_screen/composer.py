"""One whole picture of the players' screen. The window and the GM's small copy both show it."""

from math import ceil

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QRadialGradient

from skybuilder.app.aiming import ShownAim
from skybuilder.app.screenful import Handout, Person, Screenful
from skybuilder_ui.players_screen.battle_map import BattleMap
from skybuilder_ui.players_screen.handout import Leaves, lone_picture, read_picture
from skybuilder_ui.players_screen.lettering import CENTRE, RIGHT, band, panel, width_of, write
from skybuilder_ui.players_screen.people import paint_cards, paint_order
from skybuilder_ui.players_screen.side import paint_side
from skybuilder_ui.players_screen.voyage import paint_voyage
from skybuilder_ui.theme import colors, current_look, mix
from skybuilder_ui.widgets.ornament import ornament_pixmap
from skybuilder_ui.widgets.portrait import paint_face

# What it is laid out for. A screen of another shape has more of one or the other.
_WIDTH, _HEIGHT = 1280, 720
_MARGIN, _SIDE, _STRIP, _HEAD = 32, 330, 88, 112


class Composer:
    def __init__(self, parent: QObject) -> None:
        self.map = BattleMap(parent)
        self.zoom = 1.0  # The window's pixels to one of the layout's.
        self.inch: float | None = None  # The window's pixels to a space, while that is to be an inch.
        self.is_measuring = False  # It shows squares of an inch, and nothing else.
        self.leaf, self.leaves = 0, 1  # Of a long page.
        self._page: tuple[object, Leaves | QImage] | None = None

    def compose(self, shown: Screenful, aiming: ShownAim | None, size: QSize, ratio: float) -> QImage:
        """For a window of that size, with `ratio` of the screen's pixels to each of its own."""
        self.zoom = min(size.width() / _WIDTH, size.height() / _HEIGHT)
        image = QImage(size * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(self.zoom * ratio)
        image.fill(QColor("black" if shown.is_blank else colors().page))
        whole = QRectF(0, 0, size.width() / self.zoom, size.height() / self.zoom)
        if not (shown.handout or shown.is_blank):
            self.leaf, self.leaves, self._page = 0, 1, None
        with QPainter(image) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
            if self.is_measuring and self.inch:
                _paint_inches(painter, whole, self.inch / self.zoom)
            elif shown.handout:
                self._paint_handout(painter, whole, shown.handout)
            elif shown.portrait:
                _paint_portrait(painter, whole, shown.portrait)
            elif shown.fight and shown.fight.scene:
                self._paint_fight(painter, whole, shown, aiming)
            elif not shown.is_blank:
                _paint_table(painter, whole, shown)
        return image

    def _paint_fight(
        self, painter: QPainter, whole: QRectF, shown: Screenful, aiming: ShownAim | None
    ) -> None:
        """Laid flat, the map has the side column's room too."""
        assert shown.fight is not None
        c, side = colors(), 0 if self.inch else _SIDE + 8
        room = whole.adjusted(0, _STRIP, -side, 0)
        self.map.paint(painter, room, shown.fight, aiming, self.inch and self.inch / self.zoom)
        painter.fillRect(band(whole, 0, _STRIP), QColor(c.chrome))
        painter.fillRect(band(whole, _STRIP - 1, 1), QColor(c.line))
        paint_order(painter, band(whole, 10, _STRIP - 20).adjusted(16, 0, -16, 0), shown.fight.order)
        if side:
            paint_side(painter, QRectF(room.right() + 18, _STRIP + 14, side - 38, room.height() - 28), shown)

    def _paint_handout(self, painter: QPainter, whole: QRectF, handout: Handout) -> None:
        ratio, picture = painter.device().devicePixelRatioF(), lone_picture(handout)
        sheet = whole.adjusted(110, 28, -110, -28)
        room = (
            whole.adjusted(0, 84 if handout.title else 0, 0, 0)
            if picture
            else sheet.adjusted(52, 126, -52, -44)
        )
        key = handout, room, ratio, colors()
        if self._page is None or self._page[0] != key:
            image = read_picture(picture, room.size(), ratio) if picture else QImage()
            self._page = key, Leaves(handout, room.size(), ratio) if image.isNull() else image
        page = self._page[1]
        self.leaves = 1 if isinstance(page, QImage) else page.count
        self.leaf = max(0, min(self.leaf, self.leaves - 1))
        if isinstance(page, QImage):
            painter.fillRect(whole, QColor(colors().bar))
            size = page.deviceIndependentSize()
            painter.drawImage(room.center() - QPointF(size.width(), size.height()) * 0.5, page)
            title = band(whole, 8, 68).adjusted(_MARGIN, 0, -_MARGIN, 0)
            write(painter, title, handout.title, 42, colors().bar_text, "title", CENTRE)
            return
        panel(painter, sheet)
        head = sheet.adjusted(52, 22, -52, 0)
        write(painter, band(head, 0, 64), handout.title, 48, "", "title")
        _paint_ornament(painter, band(head, 66, 0))
        page.paint(painter, room, self.leaf)
        if self.leaves > 1:
            foot = band(room, room.height() + 6, 30)
            write(painter, foot, f"{self.leaf + 1} of {self.leaves}", 20, colors().muted, align=RIGHT)


def _paint_ornament(painter: QPainter, box: QRectF) -> None:
    ornament, ratio = current_look().game.ornament, painter.device().devicePixelRatioF()
    painter.drawPixmap(box.topLeft(), ornament_pixmap(ornament, colors().accent, round(box.width()), ratio))


def _paint_table(painter: QPainter, whole: QRectF, shown: Screenful) -> None:
    """The party, a voyage or a fight with no map, under a title."""
    c, fight, box = colors(), shown.fight, whole.adjusted(_MARGIN, 18, -_MARGIN, -26)
    subtitle = shown.subtitle.removesuffix(f" · {shown.voyage.title}") if shown.voyage else shown.subtitle
    aside = min(box.width() * 0.42, width_of(subtitle, 24))
    title = fight.title if fight else shown.title
    write(painter, band(box, 0, 64).adjusted(0, 0, -aside - 24, 0), title, 48, "", "title")
    write(
        painter, band(box, 8, 56).adjusted(box.width() - aside, 0, 0, 0), subtitle, 24, c.muted, align=RIGHT
    )
    _paint_ornament(painter, band(box, 66, 0))
    box.setTop(_HEAD + 8)
    if shown.clocks or shown.last_roll or (fight and fight.acting):
        paint_side(painter, box.adjusted(box.width() - _SIDE + 20, 0, 0, 0), shown)
        box.adjust(0, 0, -_SIDE - 4, 0)
    people = fight.order if fight else shown.party
    if shown.voyage:
        crew = min(2, ceil(len(people) / 2)) * 116
        paint_voyage(painter, box.adjusted(0, 0, 0, -crew), shown.voyage)
        paint_cards(painter, band(box, box.height() - crew + 12, crew - 12), people, most_rows=2)
    elif people:
        paint_cards(painter, box, people)
    else:
        write(painter, box, "The party has yet to gather", 32, c.muted, align=CENTRE)


def _paint_portrait(painter: QPainter, whole: QRectF, who: Person) -> None:
    c, colour = colors(), who.face.colour
    middle = whole.center() - QPointF(0, 62)
    glow = QRadialGradient(middle, 560)
    glow.setColorAt(0, QColor(mix(c.page, colour.bright, 0.3)))
    glow.setColorAt(1, QColor(c.page))
    painter.fillRect(whole, glow)
    paint_face(painter, QRectF(middle.x() - 235, middle.y() - 235, 470, 470), who.face)
    words = QRectF(_MARGIN, middle.y() + 252, whole.width() - 2 * _MARGIN, 84)
    write(painter, words, who.name, 64, "", "title", CENTRE)
    write(painter, band(words, 84, 40), who.summary, 28, c.muted, align=CENTRE)


def _paint_inches(painter: QPainter, whole: QRectF, inch: float) -> None:
    c = colors()
    painter.fillRect(whole, QColor(c.page))
    painter.setPen(QPen(QColor(c.edge), 1))
    for number in range(ceil(whole.width() / inch)):
        painter.drawLine(QLineF(number * inch, 0, number * inch, whole.height()))
        painter.drawLine(QLineF(0, number * inch, whole.width(), number * inch))
    painter.setPen(QPen(QColor(c.accent), 10, c=Qt.PenCapStyle.FlatCap))
    painter.drawLine(QLineF(inch, 2 * inch, 7 * inch, 2 * inch))
    plate = QRectF(inch, 2 * inch + 14, 560, 48)
    painter.fillRect(plate, QColor(c.page))
    write(painter, plate, "This bar should be 6 inches, or 152 mm", 28, "", "bold")
