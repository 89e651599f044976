"""The players' window, and which display it is on."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QGuiApplication,
    QImage,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QScreen,
)
from PySide6.QtWidgets import QApplication, QWidget

from skybuilder_ui.maps.pings import Pings
from skybuilder_ui.players_screen.composer import Composer


def other_displays(gms_window: QWidget) -> list[QScreen]:
    """Those that could be covered without covering the GM. One that mirrors the GM's is not among them."""
    own = gms_window.screen().geometry()
    return [each for each in QGuiApplication.screens() if not each.geometry().intersects(own)]


class PlayersWindow(QWidget):
    """It has no parent, so that it neither floats over the GM's window nor is minimised with it."""

    changed = Signal()  # Its size, its display or whether it is open.

    def __init__(self, gms_window: QWidget, composer: Composer) -> None:
        super().__init__(None, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self._gms_window, self._composer = gms_window, composer
        self.picture = QImage()
        self.pings = Pings(self)
        self.is_open = False  # Even while it waits for its display to come back.
        self.display = ""  # The name of the one that it fills, or nothing for an ordinary window.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setWindowTitle("Players’ screen – Skybuilder")
        self.setWindowIcon(gms_window.windowIcon())
        self.setAccessibleName("Players’ screen")
        self.setMinimumSize(480, 270)
        self.resize(960, 540)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._plugged)
        app.screenRemoved.connect(self._unplugged)
        gms_window.windowHandle().screenChanged.connect(self._place)
        self.winId()
        self.windowHandle().screenChanged.connect(self._moved)
        for each in app.screens():
            each.geometryChanged.connect(self._place)

    @property
    def is_waiting(self) -> bool:
        return self.is_open and not self.isVisible()

    def open_on(self, display: str) -> None:
        self.hide()
        self.is_open, self.display = True, display
        if not display:
            self.setWindowState(Qt.WindowState.WindowNoState)
            self.unsetCursor()
            room = self._gms_window.screen().availableGeometry()
            self.resize((room.size() * 0.5).expandedTo(self.minimumSize()))
            self.move(room.right() - self.width() - 24, room.bottom() - self.height() - 48)
            self.show()
        self._place()

    def _place(self) -> None:
        """It fills its own display, or is out of sight."""
        if self.is_open and self.display:
            target = next((e for e in other_displays(self._gms_window) if e.name() == self.display), None)
            if target is None:
                self.hide()
            elif not self.isVisible() or self.screen() is not target:
                self.hide()
                self.setWindowState(Qt.WindowState.WindowNoState)
                self.setScreen(target)
                self.setGeometry(target.geometry())
                self.setCursor(Qt.CursorShape.BlankCursor)
                self.setWindowState(Qt.WindowState.WindowFullScreen)  # `showFullScreen` would take the focus.
                self.show()
        self.changed.emit()

    def _moved(self, display: QScreen | None) -> None:
        """The system may move it off a display that is going, before it tells of that."""
        if self.display and self.isVisible() and display not in other_displays(self._gms_window):
            self.hide()
            self.changed.emit()

    def _plugged(self, display: QScreen) -> None:
        """In another socket, the same display has another name."""
        display.geometryChanged.connect(self._place)
        if self.is_waiting and all(each.name() != self.display for each in QGuiApplication.screens()):
            self.display = display.name()
        self._place()

    def _unplugged(self, display: QScreen) -> None:
        if display.name() == self.display:
            self.hide()
        self._place()

    def changeEvent(self, event: QEvent) -> None:
        """A system that gives it the focus regardless would leave the GM typing into nothing."""
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            (QApplication.activeModalWidget() or self._gms_window).activateWindow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Wayland may refuse to hand the focus back. The screen's own keys, F5 to F9, must work even so."""
        if Qt.Key.Key_F5 <= event.key() <= Qt.Key.Key_F9:
            keys = QKeySequence(event.keyCombination())
            actions: list[QAction] = list(self._gms_window.findChildren(QAction))
            if action := next((each for each in actions if keys in each.shortcuts()), None):
                action.trigger()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.is_open = False
        self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.picture.isNull():
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
            else:
                painter.drawImage(QRectF(self.rect()), self.picture)
            if self.pings.at:
                battle, zoom = self._composer.map, self._composer.zoom
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(zoom, zoom)
                painter.setClipRect(battle.room)
                painter.translate(battle.room.topLeft())
                self.pings.paint(painter, battle.camera)
