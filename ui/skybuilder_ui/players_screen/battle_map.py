"""The map on the players' screen: which part is in view, and a roll or a move over it."""

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from skybuilder.app.aiming import ShownAim
from skybuilder.app.screenful import Fight
from skybuilder.maps.grids import extent, footprint, middle
from skybuilder.model.maps import UNIT, Point, Token
from skybuilder.play.scene import Scene
from skybuilder_ui.maps.backdrop import Backdrop
from skybuilder_ui.maps.camera import Camera
from skybuilder_ui.maps.overlays import faded, outline_of, paint_area
from skybuilder_ui.maps.pieces import paint_pieces, paint_ring, token_box
from skybuilder_ui.players_screen.aim_label import paint_aim_label
from skybuilder_ui.theme import colors

_SMALLEST_SPACE = 24  # A map that would need smaller ones to fit is shown in part, following the turn.
_NAME_SIZE = 16


class BattleMap:
    def __init__(self, parent: QObject) -> None:
        self.backdrop = Backdrop(parent)
        self.camera = Camera()
        self.room = QRectF()  # Where it was last painted.
        self.can_pan = False
        self._set_for: object = None
        self._followed: object = None
        self._scene: Scene | None = None

    def pan(self, by: QPointF) -> None:
        if self._scene and self.can_pan:
            self._move_to(self.camera.panned(by))

    def centre_on(self, point: Point | None = None) -> None:
        """By default on whoever acts, or else on the party."""
        if scene := self._scene:
            pieces = [scene.acting] if scene.acting else [p for p in scene.pieces if not p.face.is_foe]
            point = point or (middle(scene.plan.grid, pieces[0].token) if pieces else None)
            if point:
                self.pan(self._inside.center() - self.camera.on_screen(point))

    def bring_into_view(self, point: Point) -> None:
        if self.can_pan:
            self._move_to(self.camera.showing(point, self._inside.adjusted(150, 120, -150, -120)))

    def _move_to(self, camera: Camera) -> None:
        """No more than a space is left empty beside a map that could fill the room."""
        assert self._scene is not None
        sides = zip(
            (camera.left, camera.top),
            extent(self._scene.plan),
            (self.room.width(), self.room.height()),
            strict=True,
        )
        spares = ((at, room - side * camera.scale) for at, side, room in sides)
        left, top = (
            round(max(min(0, spare) - camera.space, min(at, max(0, spare) + camera.space)))
            for at, spare in spares
        )
        self.camera = Camera(camera.space, left, top)

    @property
    def _inside(self) -> QRectF:
        return QRectF(QPointF(), self.room.size())

    def _aim_camera(self, scene: Scene, inch: float | None) -> None:
        """At an inch a space it never moves by itself, since miniatures may stand on it."""
        plan, room = scene.plan, self._inside
        if (setting := (plan.id, plan.columns, plan.rows, plan.grid, room, inch)) != self._set_for:
            self._set_for, self._followed, fitted = setting, None, Camera.fitting(plan, room)
            space = inch or max(fitted.space, _SMALLEST_SPACE)
            corner = room.center() - QPointF(*extent(plan)) * (space / UNIT / 2)
            self.camera = Camera(space, round(corner.x()), round(corner.y()))
            self.can_pan = inch is not None or space > fitted.space
            if min(corner.x(), corner.y()) < -4 * space:
                self.centre_on()
        acting = scene.acting and scene.acting.token
        if acting and inch is None and acting != self._followed:
            self.bring_into_view(middle(plan.grid, acting))
        self._followed = acting

    def paint(
        self, painter: QPainter, room: QRectF, fight: Fight, aiming: ShownAim | None, inch: float | None
    ) -> None:
        scene, c = fight.scene, colors()
        assert scene is not None
        self.room, self._scene, grid = room, scene, scene.plan.grid
        self._aim_camera(scene, inch)
        camera, inside = self.camera, self._inside
        painter.save()
        painter.translate(room.topLeft())
        painter.setClipRect(inside)
        self.backdrop.paint(painter, scene, camera, inside)
        if fight.reach and scene.acting:
            spaces = (space for at in fight.reach for space in footprint(grid, at, scene.acting.token.size))
            paint_area(painter, camera, outline_of(grid, spaces), c.friend, 0.14)
        label = self._paint_aim(painter, scene, aiming) if aiming else None
        covered = paint_pieces(painter, camera, grid, scene.pieces, inside, _NAME_SIZE)
        if aiming and label:
            paint_aim_label(painter, inside.adjusted(6, 6, -6, -6), label, aiming, covered)
        painter.restore()

    def _paint_aim(self, painter: QPainter, scene: Scene, aiming: ShownAim) -> QLineF | None:
        """Returns the line that its words belong to."""
        c, camera, grid, line = colors(), self.camera, scene.plan.grid, None
        if (by := scene.piece(aiming.by)) is None:
            return None
        ink = (c.friend if aiming.path else c.accent) if aiming.is_clear else c.danger

        def stroke(points: list[QPointF], style: Qt.PenStyle) -> None:
            painter.setPen(QPen(faded(c.page, 0.5), 7, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(points)
            painter.setPen(QPen(QColor(ink), 3.5, style, Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(points)

        if aiming.area:
            paint_area(painter, camera, outline_of(grid, aiming.area), c.accent)
        for target in filter(None, map(scene.piece, aiming.targets)):
            box = token_box(camera, grid, target.token)
            line = QLineF(token_box(camera, grid, by.token).center(), box.center())
            stroke([line.p1(), line.p2()], Qt.PenStyle.SolidLine if aiming.is_clear else Qt.PenStyle.DashLine)
            paint_ring(painter, box, target.face.is_foe, ink, dashed=True)
        if aiming.path:
            size = by.token.size
            way = [camera.on_screen(middle(grid, Token(at=at, size=size))) for at in aiming.path]
            paint_area(painter, camera, outline_of(grid, footprint(grid, aiming.path[-1], size)), ink, 0.4)
            stroke(way, Qt.PenStyle.DotLine)
            line = QLineF(way[-1], way[-1])
        return line
