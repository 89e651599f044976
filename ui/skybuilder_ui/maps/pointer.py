"""The tool that is in hand unless another is: it moves tokens, targets, opens doors and pans."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLineF, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QApplication

from skybuilder.basics.words import dotted
from skybuilder.model.maps import Space
from skybuilder.play.scene import Piece
from skybuilder_ui.maps.aiming import Aiming
from skybuilder_ui.maps.canvas import MapCanvas
from skybuilder_ui.maps.carrying import Carried
from skybuilder_ui.maps.doors import door_deed, doors_at, swing
from skybuilder_ui.maps.overlays import paint_label
from skybuilder_ui.maps.pieces import SMALLEST_TOKEN, paint_ring, token_box
from skybuilder_ui.maps.token_menu import token_menu
from skybuilder_ui.maps.tool import MapTool, Spot
from skybuilder_ui.theme import colors
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems

Cursor = Qt.CursorShape


class Pointer(MapTool):
    name, icon, letter = "Move and target", "mouse-pointer-2", "V"
    help = "Drag a token to move it, and click one to target it. By keys: arrows, [ and ], Space and Enter."
    cursor = Cursor.ArrowCursor
    drags = False

    def __init__(self, canvas: MapCanvas, on_token: Callable[[str], object]) -> None:
        self._canvas, self._on_token = canvas, on_token
        self.extra_items: Callable[[str], MenuItems] = lambda _: ()  # For a token's menu, from its id.
        self.aiming = Aiming(canvas)
        self.carried: Carried | None = None
        self._pointed: Spot | None = None
        self._pressed: Spot | None = None  # Until it turns out to be a click, a drag or a pan.
        self._seen: object = None
        self._searching = QTimer(canvas)
        self._searching.timeout.connect(self._search)

    def pick_up(self, piece: Piece, held_at: Space | None = None, *, freely: bool = False) -> None:
        """It follows the pointer or the cursor, until the next click."""
        self.carried = Carried(self._canvas, piece, held_at or piece.token.at, freely=freely)
        self._canvas.say(f"{piece.title} is picked up. Space puts them down, and Escape leaves them.")
        self._canvas.setCursor(Cursor.ClosedHandCursor)
        self._searching.start()
        self._canvas.update()

    def refresh(self) -> None:
        if self._canvas.desk.campaign is not self._seen:
            self._seen = self._canvas.desk.campaign
            self.aiming.forget()
            if not self._canvas.desk.is_players_move:
                self.cancel()
            elif self.carried:
                self._carry_on(self.carried)

    def _carry_on(self, carried: Carried) -> None:
        """After a player's move. A token that they have moved themselves is let go."""
        pieces = (each for each in self._canvas.scene.pieces if each.id == carried.piece.id)
        if (piece := next(pieces, None)) and piece.token.at == carried.piece.token.at:
            self.carried = carried.afresh(piece)
            self._searching.start()
        else:
            self.cancel()

    def begin(self) -> None:
        self.refresh()

    def cancel(self) -> bool:
        carried, self.carried, self._pressed = self.carried, None, None
        self._canvas.setCursor(self.cursor)
        if carried:
            self._canvas.desk.token_carried.emit(carried.piece.id, None)
        return carried is not None

    def leave(self) -> None:
        self._pointed = None

    def end(self) -> None:
        self.leave()

    def _snapped(self, spot: Spot) -> Spot:
        """From far off a token is drawn larger than its space, and all of it can be pointed at."""
        camera, scene = self._canvas.camera, self._canvas.scene
        if camera.space >= SMALLEST_TOKEN or self.carried or spot.by_key or scene.piece_at(spot.space):
            return spot
        pixel = camera.on_screen(spot.point)
        near = (
            each for each in scene.pieces if token_box(camera, scene.plan.grid, each.token).contains(pixel)
        )
        return replace(spot, space=piece.token.at) if (piece := next(near, None)) else spot

    def press(self, spot: Spot) -> None:
        self._pressed = self._pointed = self._snapped(spot)

    def move(self, spot: Spot, held: bool) -> None:
        spot = self._snapped(spot)
        canvas, pressed, self._pointed = self._canvas, self._pressed, spot
        if held and pressed and not self.carried:
            start = canvas.camera.on_screen(pressed.point)
            if QLineF(start, canvas.camera.on_screen(spot.point)).length() < QApplication.startDragDistance():
                return
            if not (piece := canvas.scene.piece_at(pressed.space)):
                self._pressed = self._pointed = None
                canvas.begin_pan(start)
                return
            if spot.space == pressed.space:  # A click with an unsteady hand.
                return
            self.pick_up(piece, pressed.space)
        if self.carried:
            self.carried.hold_over(spot.space)
            self._search()
        else:
            is_live = canvas.scene.piece_at(spot.space) or doors_at(canvas, spot)
            free = Cursor.PointingHandCursor if is_live else self.cursor
            canvas.setCursor(Cursor.CrossCursor if self.aiming.space_asked else free)

    def release(self, spot: Spot) -> None:
        canvas, pressed, self._pressed, spot = self._canvas, self._pressed, None, self._snapped(spot)
        piece, doors = canvas.scene.piece_at(spot.space), doors_at(canvas, spot)
        if carried := self.carried:
            self.cancel()
            carried.hold_over(spot.space)
            carried.put_down()
        elif pressed is None:
            return
        elif spot.modifiers & Qt.KeyboardModifier.AltModifier:
            canvas.ping(spot.point)
        elif self.aiming.space_asked and canvas.plan.has(spot.space):
            canvas.desk.choose_space(spot.space)
        elif doors and not (piece and (spot.by_key or self._is_on(piece, spot))):
            swing(canvas, doors[0])
        elif piece and self._is_target(piece):
            self._on_token(piece.id)
        elif piece:
            self.pick_up(piece, spot.space)

    def _is_on(self, piece: Piece, spot: Spot) -> bool:
        """Well within its token, so that a door beside it can still be clicked."""
        camera = self._canvas.camera
        box, rim = token_box(camera, self._canvas.plan.grid, piece.token), camera.space / 12
        return box.adjusted(rim, rim, -rim, -rim).contains(camera.on_screen(spot.point))

    def _is_target(self, piece: Piece) -> bool:
        """Whether a click targets it. It picks up whoever acts, a reserve, and anyone outside a fight."""
        desk = self._canvas.desk
        if piece.is_reserve or desk.campaign.map_in_play() is not self._canvas.plan:
            return False
        return not piece.is_acting or bool(desk.rolling and desk.rolling.takes(piece.id))

    def key(self, event: QKeyEvent) -> bool:
        """Space picks up any token, where Enter is a click."""
        if event.key() != Qt.Key.Key_Space or event.isAutoRepeat() or self.carried:
            return False
        at = self._canvas.cursor_spot().space
        if piece := self._canvas.scene.piece_at(at):
            self.pick_up(piece, at)
        return piece is not None

    def menu(self, spot: Spot) -> MenuItems:
        canvas = self._canvas
        self.cancel()
        spot = self._snapped(spot)
        if piece := canvas.scene.piece_at(spot.space):
            yield from token_menu(canvas, piece, partial(self.pick_up, piece, spot.space, freely=True))
            yield None
            yield from self.extra_items(piece.id)
            yield None
        for door in doors_at(canvas, spot):
            yield MenuItem(door_deed(door), partial(swing, canvas, door))
        yield MenuItem("Ping here", partial(canvas.ping, spot.point))

    def say(self) -> str:
        if self.carried:
            while self.carried.search():
                pass
            return dotted(*self.carried.words()[:2])
        return self.aiming.words(self._pointed.space) if self._pointed else ""

    def _search(self) -> None:
        if self.carried and self.carried.search():
            self._searching.start()
        else:
            self._searching.stop()
            self._canvas.update()

    def paint_under(self, painter: QPainter) -> None:
        if self.carried:
            self.carried.paint_under(painter)
        else:
            self.aiming.paint_under(painter, self._pointed.space if self._pointed else None)

    def paint(self, painter: QPainter) -> None:
        canvas, spot = self._canvas, self._pointed
        if self.carried:
            piece = self.carried.piece
            if piece.id in canvas.plan.tokens and not piece.is_acting:
                box = token_box(canvas.camera, canvas.plan.grid, piece.token)
                paint_ring(painter, box, piece.face.is_foe, colors().text, dashed=True)
            self.carried.paint(painter)
            return
        if label := self.aiming.label(spot.space if spot else None):
            boxes = (token_box(canvas.camera, canvas.plan.grid, each.token) for each in canvas.scene.pieces)
            label.paint(painter, canvas.room, [box.adjusted(-6, -6, 6, 16) for box in boxes])
        is_idle = spot and not self.aiming.space_asked and not canvas.scene.piece_at(spot.space)
        if spot and is_idle and (doors := doors_at(canvas, spot)):
            above = canvas.camera.on_screen(spot.point) - QPointF(0, canvas.camera.space / 2 + 6)
            paint_label(painter, above, canvas.room, door_deed(doors[0]), color=colors().edge)
