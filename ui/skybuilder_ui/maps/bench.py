"""Those of an encounter who have no token yet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame

from skybuilder.app.actions.tokens import place_everyone
from skybuilder.model.campaign import Npc, Record
from skybuilder.model.maps import Token
from skybuilder.play.scene import Piece, is_hidden
from skybuilder.play.tokens import reserves, taking_part
from skybuilder_ui.maps.canvas import MapCanvas
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, menu_button
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.portrait import Portrait
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import Label, set_role, tip

_MOST_FACES = 10
_NOWHERE = Token(at=(-1000, -1000))


class _Waiting(Portrait):
    """A click puts its token in hand. A drag does so too, and then works the map until it is let go."""

    def __init__(self, canvas: MapCanvas, pick_up: Callable[[Piece], object]) -> None:
        super().__init__(30)
        self.piece: Piece | None = None
        self._canvas, self._pick_up = canvas, pick_up
        self._pressed_at = QPointF()
        self._is_dragged = False
        self.clicked.connect(self._take)

    def show_piece(self, piece: Piece) -> None:
        self.piece = piece
        self.show_face(piece.face)
        self.setAccessibleName(f"Place {piece.title}")
        who = f"{piece.title}, in reserve" if piece.is_reserve else piece.title
        tip(self, f"{who}: drag on to the map, or click and then click a space")

    def _take(self) -> None:
        if self.piece:
            self._pick_up(self.piece)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._is_dragged = event.position(), False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_far = (event.position() - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        if is_far and event.buttons() & Qt.MouseButton.LeftButton and not self._is_dragged:
            self._is_dragged = True
            self.setDown(False)
            self._take()
        if self._is_dragged:
            self._canvas.drag_to(self.mapTo(self._canvas, event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        canvas, was_dragged, self._is_dragged = self._canvas, self._is_dragged, False
        at = self.mapTo(canvas, event.position())
        if not was_dragged:
            super().mouseReleaseEvent(event)
        elif self.rect().contains(event.position().toPoint()):  # A click with an unsteady hand.
            canvas.stop_panning()
        elif canvas.room.contains(at) and not self.parentWidget().geometry().contains(at.toPoint()):
            canvas.drop_at(at)
        else:
            canvas.cancel()


class Bench(QFrame):
    """It shows only while someone waits."""

    def __init__(self, canvas: MapCanvas, pick_up: Callable[[Piece], object]) -> None:
        super().__init__()
        set_role(self, "card")
        self.setAccessibleName("Not on the map")
        self._canvas, self._pick_up = canvas, pick_up
        self._waiting: list[Record] = []
        self._reserves: set[str] = set()
        self._faces: list[_Waiting] = []
        self._line = row(gap=4)
        self._more = menu_button("", lambda: self._items(_MOST_FACES), "small", "Others to place")
        self._all = Button("Place all", self._place_all, "small")
        self.setLayout(row(Label("To place", "small"), self._line, self._more, self._all, margin=(10, 5)))

    def refresh(self) -> None:
        plan, campaign = self._canvas.plan, self._canvas.desk.campaign
        later = reserves(campaign, plan)
        self._reserves = {who.id for who in later}
        self._waiting = [who for who in (*taking_part(campaign, plan), *later) if self._waits(who)]
        while len(self._faces) < min(_MOST_FACES, len(self._waiting)):
            self._faces.append(_Waiting(self._canvas, self._pick_up))
            self._line.addWidget(self._faces[-1])
            self.setTabOrder([self._canvas, *self._faces][-2], self._faces[-1])
        for place, face in enumerate(self._faces):
            if place < len(self._waiting):
                face.show_piece(self._piece(self._waiting[place]))
            set_shown(face, place < len(self._waiting))
        self._more.setText(f"+{max(0, len(self._waiting) - _MOST_FACES)}")
        set_shown(self._more, len(self._waiting) > _MOST_FACES)
        set_shown(self, bool(self._waiting))

    def _waits(self, who: Record) -> bool:
        """While players watch, a foe that seems to have no token may have one under the fog."""
        return who.id not in self._canvas.plan.tokens and (
            self._canvas.desk.viewer.is_gm or not isinstance(who, Npc)
        )

    def commands(self) -> MenuItems:
        if self._waiting:
            yield MenuItem("Place everyone on the map", self._place_all)
        yield from self._items(0)

    def _items(self, first: int) -> MenuItems:
        return [
            MenuItem(f"Place {who.title}", partial(self._pick_up, self._piece(who)))
            for who in self._waiting[first:]
        ]

    def _piece(self, who: Record) -> Piece:
        face, is_reserve = self._canvas.desk.view.face(who), who.id in self._reserves
        hidden = is_reserve or is_hidden(who)
        return Piece(who.id, who.title, who.title, face, _NOWHERE, is_hidden=hidden, is_reserve=is_reserve)

    def _place_all(self) -> None:
        self._canvas.setFocus()
        self._canvas.desk.send(place_everyone.request(self._canvas.encounter_id), self._all)
