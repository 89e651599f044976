"""The GM's copy of the players' screen: a thumbnail at the foot of the rail, which opens a larger one."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from skybuilder.app.players_screen import ScreenChoice
from skybuilder.basics.words import dotted
from skybuilder_ui.players_screen.presenter import Presenter
from skybuilder_ui.text_size import follow_text_size, px
from skybuilder_ui.theme import bar_colors, colors, font
from skybuilder_ui.widgets.assistive import Drawing
from skybuilder_ui.widgets.buttons import Button, PaintedToggle, Toggle
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.marks import paint_focus
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import Label, set_role, tip

_WAYS = {Qt.Key.Key_Left: (1, 0), Qt.Key.Key_Right: (-1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}


class _Shrunk:
    """The presenter's picture, made small once for each that is drawn."""

    def __init__(self, presenter: Presenter) -> None:
        self._presenter, self._image = presenter, QImage()
        self._made_for: object = None

    def paint(self, painter: QPainter, box: QRectF) -> None:
        picture, ratio = self._presenter.picture, painter.device().devicePixelRatioF()
        painter.fillRect(box, Qt.GlobalColor.black)
        if picture.isNull():
            return
        size = (box.size() * ratio).toSize()
        if (wanted := (picture.cacheKey(), size)) != self._made_for:
            keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            self._made_for, self._image = wanted, picture.scaled(size, keep, smooth)
            self._image.setDevicePixelRatio(ratio)
        place = QRectF(QPointF(), self._image.deviceIndependentSize())
        place.moveCenter(box.center())
        painter.drawImage(place.topLeft(), self._image)


class Thumbnail(PaintedToggle):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__("Copy of the players’ screen")
        self._presenter, self._shrunk = presenter, _Shrunk(presenter)
        self._panel: _Panel | None = None
        follow_text_size(self, lambda: self.setFixedSize(px(68), px(62)))
        self.clicked.connect(self.turn_panel)
        presenter.drawn.connect(self._show)

    def turn_panel(self) -> None:
        self._panel = self._panel or _Panel(self._presenter, self)
        self.setChecked(self._panel.isHidden())
        self._panel.setVisible(self.isChecked())
        self._panel.refresh()

    def _show(self) -> None:
        presenter = self._presenter
        tip(
            self,
            f"Players’ screen: {dotted(presenter.state, presenter.shown.subject)}\nClick for its controls.",
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, state = bar_colors(), self._presenter.state
        ink = {"Live": c.good, "Closed": c.muted, "Unplugged": c.danger}.get(state, c.accent)
        box = QRectF(px(3), px(4), self.width() - px(6), px(35))
        with QPainter(self) as painter:
            self._shrunk.paint(painter, box)
            painter.setPen(QPen(QColor(ink), 2 if self.isChecked() or self.underMouse() else 1))
            painter.drawRect(box)
            painter.setFont(font(11, bold=True))
            words = QRectF(0, box.bottom(), self.width(), px(20))
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, state)
            if self.hasFocus():
                paint_focus(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1))


class _LargerCopy(Drawing):
    """Dragging it, or its arrow keys, pan a map that does not fit."""

    def __init__(self, presenter: Presenter) -> None:
        super().__init__("What the players see")
        self._presenter, self._shrunk, self._grip = presenter, _Shrunk(presenter), QPointF()
        self.setFixedSize(400, 225)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._shrunk.paint(painter, QRectF(self.rect()))
            painter.setPen(QColor(colors().edge))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            if self.hasFocus():
                paint_focus(painter, QRectF(self.rect()).adjusted(2, 2, -2, -2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        whole = self._presenter.picture.deviceIndependentSize()
        scale = max(whole.width() / self.width(), whole.height() / self.height())
        self._presenter.pan((event.position() - self._grip) * scale)
        self._grip = event.position()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _WAYS.get(Qt.Key(event.key())):
            self._presenter.pan(QPointF(*way) * self._presenter.composer.map.camera.space)
        else:
            event.ignore()


class _Panel(QFrame):
    """It floats beside the thumbnail until it is closed."""

    def __init__(self, presenter: Presenter, thumbnail: Thumbnail) -> None:
        super().__init__(presenter.desk.screen)
        self._presenter, self._thumbnail, screen = presenter, thumbnail, presenter.screen
        set_role(self, "card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._title, self._copy = Label(role="strong"), _LargerCopy(presenter)
        self._play = Toggle("Follow play", lambda _: presenter.show(ScreenChoice()))
        self._party = Toggle("Party", lambda _: presenter.show(ScreenChoice("party")))
        self._party.setAccessibleName("Show the party")
        self._blank = Toggle("Blank", screen.set_blank, icon="eye-off")
        self._freeze = Toggle("Freeze", screen.set_frozen, icon="snowflake")
        self._open = Button("Open the players’ screen", presenter.open, "small", icon="monitor")
        self._note = Label(
            "Its display is unplugged, or has your window on it. It waits.", "small", wrap=True
        )
        self._leaf = Label(role="small")
        back, on = (
            Button("", lambda by=by: presenter.turn_leaf(by), "small", name=name, icon=icon)  # type: ignore[misc]
            for by, name, icon in ((-1, "Previous leaf", "chevron-left"), (1, "Next leaf", "chevron-right"))
        )
        self._leaves = boxed(row(back, self._leaf, on, None, gap=6))
        centre = Button("Centre on the turn", presenter.centre, "small", icon="crosshair")
        self._panning = boxed(row((Label("Drag the picture, or use the arrow keys.", "small"), 1), centre))
        close = Button("×", thumbnail.turn_panel, "quiet", name="Close the copy")
        self.setLayout(
            column(
                row((self._title, 1), close),
                self._note,
                self._open,
                self._leaves,
                self._panning,
                self._copy,
                row(self._play, self._party, None, self._blank, self._freeze, gap=4),
                gap=6,
                margin=10,
            )
        )
        self.hide()
        presenter.drawn.connect(self.refresh)
        presenter.desk.screen.installEventFilter(self)

    def refresh(self) -> None:
        if self.isHidden():
            return
        presenter, screen, composer = self._presenter, self._presenter.screen, self._presenter.composer
        shown = presenter.shown
        self._title.setText(
            dotted("Players’ screen", presenter.state, "" if shown.is_blank else shown.subject)
        )
        self._copy.setAccessibleDescription(presenter.window.accessibleDescription())
        self._play.setChecked(screen.choice.kind == "play")
        self._party.setChecked(screen.choice.kind == "party")
        self._blank.setChecked(screen.is_blank)
        self._freeze.setChecked(screen.is_frozen)
        self._leaf.setText(f"Leaf {composer.leaf + 1} of {composer.leaves}")
        can_pan = bool(shown.fight and shown.fight.scene and composer.map.can_pan)
        self._copy.setCursor(Qt.CursorShape.OpenHandCursor if can_pan else Qt.CursorShape.ArrowCursor)
        parts: dict[QWidget, bool] = {
            self._note: presenter.window.is_waiting,
            self._open: not presenter.window.is_open,
            self._leaves: bool(shown.handout) and composer.leaves > 1,
            self._panning: can_pan,
        }
        for part, is_shown in parts.items():
            set_shown(part, is_shown)
        self._place()
        self._copy.update()

    def _place(self) -> None:
        self.layout().activate()
        width = max(self._copy.width() + 22, self.minimumSizeHint().width())
        self.resize(width, max(self.layout().totalHeightForWidth(width), self.minimumSizeHint().height()))
        self.move(self._thumbnail.width() + 8, self._presenter.desk.screen.height() - self.height() - 8)
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False
