"""The widget that shows a map, pans and zooms it, and hands the pointer and the keys to a tool."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from skybuilder.maps.grids import centre, extent, space_at
from skybuilder.model.maps import Map, Point, Space
from skybuilder.play.scene import Scene
from skybuilder_ui.maps.backdrop import Backdrop
from skybuilder_ui.maps.camera import Camera
from skybuilder_ui.maps.overlays import faded, outline_of, paint_label, pen
from skybuilder_ui.maps.pieces import paint_pieces
from skybuilder_ui.maps.pings import Pings
from skybuilder_ui.maps.tool import MapTool, Spot
from skybuilder_ui.maps.wording import describe
from skybuilder_ui.text_size import px
from skybuilder_ui.theme import colors
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.announcing import announce
from skybuilder_ui.widgets.assistive import Drawing
from skybuilder_ui.widgets.buttons import ENTER, show_menu
from skybuilder_ui.widgets.marks import paint_focus

Key, Modifier, MouseButton = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton
ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
_SHARE_OF_WINDOW = 0.7  # About what a map gets of it, each way.
ZOOM_STEP = 1.25
_ZOOMS: dict[int, float] = {Key.Key_Plus: ZOOM_STEP, Key.Key_Equal: ZOOM_STEP, Key.Key_Minus: 1 / ZOOM_STEP}
_STRIDE = 5  # Spaces, with Shift.
_PAN = 120  # Pixels, with Ctrl.
_EDGE = 28  # Pixels. A drag this near the edge pans, and the further out, the faster.


def _pull(beyond: float, unseen: float) -> int:
    """Pixels to pan, for a pointer so far into the edge, with so much of the map still out that way."""
    return max(0, round(min(beyond / 2, _EDGE, unseen)))


class MapCanvas(Drawing):
    """Tools read its `desk`, `plan`, `scene`, `camera` and `spot`."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__("Map")
        self.desk = desk
        self.scene = Scene(Map(), desk.campaign.game)
        self.camera = Camera()
        self.tool = MapTool()
        self.spot: Spot | None = None  # Where the pointer or the keyboard's cursor was last.
        self.is_held = False  # The tool has had a press, and no release yet.
        self.pings = Pings(self)
        self._previewed: Scene | None = None
        self.backdrop = Backdrop(self)
        self.backdrop.sharpened.connect(self.update)
        desk.pinged.connect(self._show_ping)
        self._is_fitted = True
        self._covered = 0, 0
        self._grip: tuple[QPointF, Camera] | None = None  # Where a pan began.
        self._has_panned = False
        self._dragged_to = QPointF()
        self._edge_panning = QTimer(self)
        self._edge_panning.setInterval(30)
        self._edge_panning.timeout.connect(self._pan_at_edge)
        self._anchor = QWidget(self)
        self._anchor.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._anchor.setFocusProxy(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    @property
    def plan(self) -> Map:
        """As the viewer may see it, and without any `preview`."""
        return self.scene.plan

    @property
    def shown(self) -> Map:
        """With any `preview`."""
        return (self._previewed or self.scene).plan

    @property
    def encounter_id(self) -> str:
        return self.plan.encounter

    @property
    def room(self) -> QRectF:
        return QRectF(self.rect())

    def sizeHint(self) -> QSize:
        return QSize(640, 420)

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 160)

    def show_scene(self, scene: Scene) -> None:
        """Another map, or one of another size, is fitted into view. Whoever's turn begins comes into view."""
        if scene.sees_through_fog != self.scene.sees_through_fog:
            self.setAccessibleDescription("")  # It may tell of what only the GM sees.
        stroke = self._previewed if self.desk.is_players_move else None
        old, acted, self.scene = self.plan, self.scene.acting, scene
        self._previewed = replace(scene, plan=stroke.plan) if stroke else None
        new = scene.plan
        if (old.id, old.grid, old.columns, old.rows) != (new.id, new.grid, new.columns, new.rows):
            self.cancel()
            self.spot = None
            self.fit()
            self.backdrop.expect(scene, self._likely_pixels())
        is_busy = self.desk.is_players_move and (self.is_held or self._grip)
        if (acting := scene.acting) and not (acted and acted.id == acting.id) and not is_busy:
            self.bring_into_view(centre(new.grid, acting.token.at))
        self.tool.refresh()
        self.update()

    def _likely_pixels(self) -> QSizeF:
        """Before it is first laid out, neither its own size nor its window is known."""
        window = QApplication.activeWindow()
        shown, share = (self, 1.0) if self.isVisible() or not window else (window, _SHARE_OF_WINDOW)
        return QSizeF(shown.size()) * share * shown.devicePixelRatioF()

    def preview(self, plan: Map | None) -> None:
        """Draws that in the place of the map, as during a stroke, until the next change or a None."""
        self._previewed = replace(self.scene, plan=plan) if plan else None
        self.update()

    def use(self, tool: MapTool) -> None:
        self.cancel()
        self.tool.end()
        self.tool = tool
        self.setCursor(tool.cursor)
        tool.begin()
        self.update()

    def cancel(self) -> bool:
        """Drops whatever the tool has half done. Returns whether there was any."""
        was_held, self.is_held = self.is_held, False
        self._edge_panning.stop()
        self.preview(None)
        return self.tool.cancel() or was_held

    def beside(self, space: Space) -> QWidget:
        """An unseen widget over that space, for a refusal or a menu to stand by."""
        at, half = self.camera.on_screen(centre(self.plan.grid, space)), self.camera.space / 2
        self._anchor.setGeometry(QRectF(at.x() - half, at.y() - half, 2 * half, 2 * half).toRect())
        return self._anchor

    def fit(self) -> None:
        """It stays fitted as the window changes, until the user pans or zooms."""
        self.look(
            Camera.fitting(self.plan, self.room.adjusted(6, 6 + self._covered[0], -6, -6 - self._covered[1]))
        )
        self._is_fitted = True

    def keep_clear(self, top: int, bottom: int) -> None:
        """A fitted map leaves that many pixels to what floats over it."""
        if (top, bottom) != self._covered:
            self._covered = top, bottom
            if self._is_fitted:
                self.fit()

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        """By default around the keyboard's cursor, or else the middle."""
        if around is None:
            cursor = self.spot if self.spot and self.spot.by_key else None
            around = self.camera.on_screen(cursor.point) if cursor else self.room.center()
        self.look(self.camera.zoomed(factor, around))

    def look(self, camera: Camera) -> None:
        if (camera := camera.kept_near(self.plan, self.room)) != self.camera:
            self.camera, self._is_fitted = camera, False
            self.update()

    def bring_into_view(self, point: Point, margin: int = 70) -> None:
        """Unless the whole map is in view."""
        if not self._is_fitted:
            self.look(self.camera.showing(point, self.room.adjusted(margin, margin, -margin, -margin)))

    def spot_at(self, pixel: QPointF, modifiers: Qt.KeyboardModifier = Modifier.NoModifier) -> Spot:
        point = self.camera.on_map(pixel)
        return Spot(point, space_at(self.plan.grid, *point), modifiers)

    def put_cursor(self, space: Space) -> None:
        """Moves the keyboard's cursor to the nearest space of the map, and says what is there."""
        plan = self.plan
        space = max(0, min(space[0], plan.columns - 1)), max(0, min(space[1], plan.rows - 1))
        self.spot = Spot(centre(plan.grid, space), space, by_key=True)
        self.bring_into_view(self.spot.point)
        self.tool.move(self.spot, self.is_held)
        self.say(". ".join(filter(None, (describe(self.scene, space), self.tool.say()))))
        self.update()

    def say(self, text: str) -> None:
        """To a screen reader."""
        self.setAccessibleDescription(text)
        announce(self, text)

    def ping(self, point: Point) -> None:
        """On every screen that shows this map."""
        self.desk.pinged.emit(self.plan.id, point)

    def _show_ping(self, map_id: str, point: Point) -> None:
        if map_id == self.plan.id and self.isVisible():
            self.pings.add(point)
            self.bring_into_view(point, margin=0)
            self.say(f"Ping: {describe(self.scene, space_at(self.plan.grid, *point))}")

    def cursor_spot(self) -> Spot:
        """For a key: at the pointer's last space, or else on whoever acts, or else in the middle."""
        if self.spot is None or not self.spot.by_key:
            acting = (piece.token.at for piece in self.scene.pieces if piece.is_acting)
            self.put_cursor(
                self.spot.space if self.spot else next(acting, self.spot_at(self.room.center()).space)
            )
        assert self.spot is not None
        return self.spot

    def begin_pan(self, pixel: QPointF) -> None:
        """The map follows the pointer from there until the button is let go, and the tool hears no more."""
        self._grip, self._has_panned, self.is_held = (pixel, self.camera), False, False

    def drag_to(self, pixel: QPointF, modifiers: Qt.KeyboardModifier = Modifier.NoModifier) -> None:
        """Takes the tool's drag there. Held at the edge, it pans towards whatever is out of view."""
        self._dragged_to, self.spot = pixel, self.spot_at(pixel, modifiers)
        if not self._edge_panning.isActive():
            self._edge_panning.start()
        self.tool.move(self.spot, True)  # It may begin a pan.
        self.update()

    def drop_at(self, pixel: QPointF, modifiers: Qt.KeyboardModifier = Modifier.NoModifier) -> None:
        self._edge_panning.stop()
        self.spot, self.is_held = self.spot_at(pixel, modifiers), False
        self.tool.release(self.spot)

    def stop_panning(self) -> None:
        """For a drag that ends without a drop."""
        self._edge_panning.stop()

    def _pan_at_edge(self) -> None:
        if self._is_fitted or self._grip or self.spot is None or not self.isVisible():
            self._edge_panning.stop()
            return
        at, inner = self._dragged_to, self.room.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
        free = inner.adjusted(0, self._covered[0], 0, -self._covered[1])
        first, last = self.camera.on_screen((0, 0)), self.camera.on_screen(extent(self.plan))
        by = QPointF(
            _pull(inner.left() - at.x(), free.left() - first.x())
            - _pull(at.x() - inner.right(), last.x() - free.right()),
            _pull(inner.top() - at.y(), free.top() - first.y())
            - _pull(at.y() - inner.bottom(), last.y() - free.bottom()),
        )
        if by.isNull():
            self._edge_panning.stop()
        else:
            self.look(self.camera.panned(by))
            self.drag_to(at, self.spot.modifiers)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene, room, c = self._previewed or self.scene, self.room, colors()
        with QPainter(self) as painter:
            self.backdrop.paint(painter, scene, self.camera, room)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.save()
            self.tool.paint_under(painter)
            painter.restore()
            paint_pieces(painter, self.camera, scene.plan.grid, scene.pieces, room)
            if self.hasFocus() and self.spot and self.spot.by_key:
                cursor = self.camera.transform.map(outline_of(scene.plan.grid, [self.spot.space]))
                painter.strokePath(cursor, pen(faded(c.page, 0.8), 5))
                painter.strokePath(cursor, pen(c.text, 2))
                paint_focus(painter, room, 0)
            painter.save()
            self.tool.paint(painter)
            painter.restore()
            self.pings.paint(painter, self.camera)
            if self.backdrop.lacks_picture:
                top = QPointF(room.center().x(), room.height() - px(64))
                paint_label(painter, top, room, "This map’s picture is missing or damaged", color=c.danger)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_fitted:
            self.fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.desk.dismiss()
        if event.button() == MouseButton.LeftButton:
            self.spot, self.is_held = self.spot_at(event.position(), event.modifiers()), True
            self.tool.press(self.spot)
        elif self.is_held:
            self.cancel()
        else:
            self.begin_pan(event.position())
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.is_held:
            if event.buttons():  # A nudge of the mouse must not spoil a stroke by keys.
                self.drag_to(event.position(), event.modifiers())
        elif not (self._grip and event.buttons()):
            self.spot = self.spot_at(event.position(), event.modifiers())
            self.tool.move(self.spot, False)
            self.update()
        if self._grip and event.buttons():
            by = event.position() - self._grip[0]
            if self._has_panned or by.manhattanLength() >= QApplication.startDragDistance():
                self._has_panned = True
                self.setCursor(Qt.CursorShape.ClosedHandCursor)
                self.look(self._grip[1].panned(by))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip:
            self._grip = None
            self._edge_panning.stop()
            self.setCursor(self.tool.cursor)
            if event.button() == MouseButton.RightButton and not self._has_panned:
                self._open_menu(self.spot_at(event.position()))
        elif event.button() == MouseButton.LeftButton and self.is_held:
            self.drop_at(event.position(), event.modifiers())
        self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """The right button's menu waits for its release, since a drag with it pans."""
        if event.reason() != QContextMenuEvent.Reason.Mouse:
            self._open_menu(self.cursor_spot())

    def _open_menu(self, spot: Spot) -> None:
        if items := list(self.tool.menu(spot)):
            show_menu(self, items, self.mapToGlobal(self.camera.on_screen(spot.point).toPoint()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel zooms. Two fingers pan, or with Ctrl, zoom."""
        is_fingers = event.phase() != Qt.ScrollPhase.NoScrollPhase and not event.pixelDelta().isNull()
        if is_fingers and not event.modifiers() & Modifier.ControlModifier:
            self.look(self.camera.panned(QPointF(event.pixelDelta())))
        else:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def leaveEvent(self, event: QEvent) -> None:
        if not (self.is_held or (self.spot and self.spot.by_key)):
            self.spot = None
            self.tool.leave()
            self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.cursor_spot()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.tool.key(event) or self._take_key(event):
            self.update()
        else:
            event.ignore()

    def _take_key(self, event: QKeyEvent) -> bool:
        key, modifiers = event.key(), event.modifiers()
        if key in ARROWS and modifiers & Modifier.ControlModifier:
            self.look(self.camera.panned(QPointF(*ARROWS[key]) * -_PAN))
        elif modifiers & (Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier):
            return False
        elif key in ARROWS:
            (x, y), stride = self.cursor_spot().space, _STRIDE if modifiers & Modifier.ShiftModifier else 1
            self.put_cursor((x + ARROWS[key][0] * stride, y + ARROWS[key][1] * stride))
        elif key in (*ENTER, Key.Key_Space):
            if not event.isAutoRepeat():
                self._press_by_key(replace(self.cursor_spot(), modifiers=modifiers))
        elif key in (Key.Key_BracketLeft, Key.Key_BracketRight, Key.Key_PageUp, Key.Key_PageDown):
            self._to_next_piece(1 if key in (Key.Key_BracketRight, Key.Key_PageDown) else -1)
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key == Key.Key_0:
            self.fit()
        elif key == Key.Key_F10 and modifiers & Modifier.ShiftModifier:
            self._open_menu(self.cursor_spot())
        else:
            return key == Key.Key_Escape and self.cancel()
        return True

    def _press_by_key(self, spot: Spot) -> None:
        self.desk.dismiss()
        if not self.is_held:
            self.is_held = True
            self.tool.press(spot)
            if self.tool.drags:
                return
        self.is_held = False
        self.tool.release(spot)

    def _to_next_piece(self, way: int) -> None:
        if pieces := self.scene.pieces:
            here = self.scene.piece_at(self.spot.space) if self.spot and self.spot.by_key else None
            acting = next((place for place, piece in enumerate(pieces) if piece.is_acting), 0)
            self.put_cursor(pieces[(pieces.index(here) + way) % len(pieces) if here else acting].token.at)
