"""The tools that work on spaces: paint, rooms, the eraser and fog."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from skybuilder.app.actions import maps
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count
from skybuilder.engine.action import Request
from skybuilder.maps import editing, snapping
from skybuilder.maps.areas import room
from skybuilder.model.maps import Ground, Layer, Map, Segment, Space
from skybuilder_ui.maps.canvas import MapCanvas
from skybuilder_ui.maps.editor import kinds
from skybuilder_ui.maps.editor.kinds import RADII, Shape, ToolChoice
from skybuilder_ui.maps.editor.palette import fog_options
from skybuilder_ui.maps.editor.tool import EditingTool
from skybuilder_ui.maps.overlays import outline_of, paint_area, paint_label
from skybuilder_ui.maps.tool import MapTool, Spot
from skybuilder_ui.theme import colors
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems

_FLOODS = (Shape.FILL, Shape.ROOM)
_QUICK_FLOOD = 4000  # On a map of more spaces, a flood is not worked out until the press.


class AreaTool(EditingTool):
    """It outlines what a press would take, and previews a stroke on a copy of the map."""

    shapes = (*RADII, Shape.RECTANGLE, Shape.FILL)

    def __init__(self, canvas: MapCanvas, is_offered: Callable[[], bool]) -> None:
        super().__init__(canvas, is_offered)
        self.spaces: set[Space] = set()  # Of the stroke.
        self._first: Spot | None = None
        self._last: Spot | None = None
        self._marked: set[Space] = set()  # Under the pointer.
        self._outline = QPainterPath()
        self._flooded: tuple[object, set[Space]] = None, set()

    @property
    def drags(self) -> bool:  # type: ignore[override]
        return self.shape not in _FLOODS

    def change(self, plan: Map) -> None:
        """Does the stroke to a copy, as its request will."""
        raise NotImplementedError

    def request(self) -> Request[Any]:
        raise NotImplementedError

    def press(self, spot: Spot) -> None:
        self.cancel()  # One may have been begun by keys.
        self._first = self._last = spot
        self.move(spot, True)

    def move(self, spot: Spot, held: bool) -> None:
        if not (held and self._first and self._last):
            is_slow = self.shape in _FLOODS and self.plan.columns * self.plan.rows > _QUICK_FLOOD
            self._mark({spot.space} if is_slow else self._covered(spot, spot))
        elif self.extend(
            self._last, spot, self._covered(self._last if self.shape in RADII else self._first, spot)
        ):
            self.canvas.preview(self._changed())
        self._last = spot

    def extend(self, start: Spot, end: Spot, covered: set[Space]) -> bool:
        """Takes the stroke on by one move. Returns whether that changed it."""
        is_brush, before = self.shape in RADII, self.spaces
        self._mark(self._covered(end, end) if is_brush else covered)
        self.spaces = before | covered if is_brush else covered
        return self.spaces != before

    def release(self, spot: Spot) -> None:
        if self._first:
            self.move(spot, True)
            changed, said = self._changed(), f"{self.kind.name}: {count(len(self.spaces), 'space')}"
            request = None if changed == self.plan else self.request()
            self.cancel()
            self.canvas.preview(None)
            if request:
                self.send(request, spot.point, said)
            self.move(spot, False)

    def cancel(self) -> bool:
        was_begun, self._first, self.spaces = self._first is not None, None, set()
        self._mark(set())
        return was_begun

    def leave(self) -> None:
        self._mark(set())

    def _changed(self) -> Map | None:
        """None if it would be refused, which the release then says."""
        with suppress(NotPossible):
            self.change(plan := self.plan.model_copy())
            return plan
        return None

    def _covered(self, start: Spot, end: Spot) -> set[Space]:
        plan = self.plan
        if self.shape in RADII:
            return snapping.brushed(plan, start.point, end.point, RADII[self.shape])
        if not (plan.has(start.space) or plan.has(end.space) or start.space != end.space):
            return set()
        if self.shape is Shape.RECTANGLE:
            return set(
                snapping.rectangle(*(snapping.nearest_space(plan, each.point) for each in (start, end)))
            )
        return self._flood(end.space) if plan.has(end.space) else set()

    def _flood(self, space: Space) -> set[Space]:
        plan, layer = self.plan, (*self.kind.layers, Layer.GROUND)[0]
        same = plan.grid, plan.columns, plan.rows, plan.walls, plan.doors, self.shape
        key = same if self.shape is Shape.ROOM else (same, layer, plan.ground, getattr(plan, layer))
        if key != self._flooded[0] or space not in self._flooded[1]:
            found = room(plan, space) if self.shape is Shape.ROOM else snapping.patch(plan, layer, space)
            self._flooded = key, found
        return self._flooded[1]

    def _mark(self, spaces: set[Space]) -> None:
        if spaces != self._marked:
            self._marked, self._outline = spaces, outline_of(self.plan.grid, spaces)

    def say(self) -> str:
        if self._first and self.spaces and self.shape is Shape.RECTANGLE:
            (left, top), (right, bottom) = min(self.spaces), max(self.spaces)
            return f"{right - left + 1} by {bottom - top + 1}"
        return count(len(self._marked), "space") if self.shape in _FLOODS else ""

    def paint(self, painter: QPainter) -> None:
        canvas = self.canvas
        paint_area(painter, canvas.camera, self._outline, colors().accent, 0.04 if self._first else 0.16)
        if self._first and self.shape is Shape.RECTANGLE and (size := self.say()):
            box = canvas.camera.transform.mapRect(self._outline.boundingRect()).adjusted(0, -6, 0, 0)
            paint_label(painter, QPointF(box.center().x(), box.top()), canvas.room, size)


class PaintTool(AreaTool):
    name, icon, letter = "Paint", "paintbrush", "B"
    help = "Ground, cover, height and smoke."
    kinds = kinds.TERRAIN
    height = 1

    def __init__(self, canvas: MapCanvas, is_offered: Callable[[], bool]) -> None:
        super().__init__(canvas, is_offered)
        self.kind = next(kind for kind in self.kinds if kind.name == "Rubble")

    def _stroke(self) -> tuple[Layer, str, list[Space]]:
        letter = str(self.height if self.kind is kinds.HEIGHT else self.kind.letter)
        return self.kind.layers[0], letter, sorted(self.spaces)

    def change(self, plan: Map) -> None:
        editing.paint(plan, *self._stroke())

    def request(self) -> Request[Any]:
        return maps.paint_map.request(self.plan.encounter, *self._stroke())


class RoomTool(AreaTool):
    name, icon, letter = "Room", "house-plus", "O"
    help = "Drag from corner to corner for a floor with walls around it."
    kinds = kinds.FLOORS
    shapes = ()

    def __init__(self, canvas: MapCanvas, is_offered: Callable[[], bool]) -> None:
        super().__init__(canvas, is_offered)
        self.shape = Shape.RECTANGLE

    def _stroke(self) -> tuple[Space, Space, Ground]:
        return min(self.spaces), max(self.spaces), Ground(self.kind.letter)

    def change(self, plan: Map) -> None:
        if self.spaces:
            editing.add_room(plan, *self._stroke())

    def request(self) -> Request[Any]:
        return maps.draw_room.request(self.plan.encounter, *self._stroke())


class Eraser(AreaTool):
    name, icon, letter = "Eraser", "eraser", "E"
    help = "Rubs out terrain, walls, doors and smoke."
    kinds = kinds.ERASABLE
    shows_walls = True

    def __init__(self, canvas: MapCanvas, is_offered: Callable[[], bool]) -> None:
        super().__init__(canvas, is_offered)
        self._walls: set[Segment] = set()
        self._doomed: set[Segment] = set()  # Under the pointer.

    def _walls_at(self, start: Spot, end: Spot, covered: set[Space]) -> set[Segment]:
        if self.kind not in (kinds.EVERYTHING, kinds.WALLS):
            return set()
        if self.shape is Shape.SMALL and not end.by_key:
            return snapping.walls_touched(self.plan, start.point, end.point)
        return snapping.walls_within(self.plan, covered)

    def _mark(self, spaces: set[Space]) -> None:
        spot, is_fine = self.canvas.spot, self.shape is Shape.SMALL
        if is_fine or spaces != self._marked:
            self._doomed = (
                self._walls_at(spot, spot, spaces) if spot and spaces and not self._first else set()
            )
        super()._mark(spaces)

    def extend(self, start: Spot, end: Spot, covered: set[Space]) -> bool:
        before, found = self._walls, self._walls_at(start, end, covered)
        self._walls, self._doomed = before | found if self.shape in RADII else found, set()
        return super().extend(start, end, covered) or self._walls != before

    def cancel(self) -> bool:
        self._walls = set()
        return super().cancel()

    def _stroke(self) -> tuple[list[Layer], list[Space], list[Segment]]:
        return list(self.kind.layers), sorted(self.spaces), sorted(self._walls)

    def change(self, plan: Map) -> None:
        editing.rub_out(plan, *self._stroke())

    def request(self) -> Request[Any]:
        return maps.erase_from_map.request(self.plan.encounter, *self._stroke())

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        self.paint_segments(painter, self._doomed, colors().danger)


class FogTool(AreaTool):
    name, icon, letter = "Fog", "cloud-fog", "F"
    help = "Uncover or cover the map, by brush or by room."
    kinds = (kinds.UNCOVER, kinds.COVER)
    shapes = (*RADII, Shape.RECTANGLE, Shape.ROOM)
    _has_chosen_shape = False

    def begin(self) -> None:
        """It starts with what there is to do. Without walls, a room would be the whole map."""
        self.kind = kinds.UNCOVER if self.plan.fog else kinds.COVER
        if not self._has_chosen_shape or self.shape is Shape.ROOM:
            self.shape = Shape.ROOM if self.plan.walls else Shape.MEDIUM
        super().begin()

    def choose(self, choice: ToolChoice | Shape) -> None:
        self._has_chosen_shape |= isinstance(choice, Shape)
        super().choose(choice)

    def options(self) -> list[QWidget]:
        return fog_options(self, self.cover_all)

    def cover_all(self, fogged: bool) -> None:
        def done(_: object) -> None:
            self.choose(kinds.UNCOVER if fogged else kinds.COVER)
            self.canvas.setFocus()

        self.canvas.desk.send(maps.set_fog.request(self.plan.encounter, None, fogged), self.canvas, done)

    def commands(self, take_up: Callable[[MapTool], object]) -> MenuItems:
        yield from super().commands(take_up)
        yield MenuItem("Fog: Cover all", lambda: self.cover_all(True))
        yield MenuItem("Fog: Uncover all", lambda: self.cover_all(False), bool(self.plan.fog))

    def change(self, plan: Map) -> None:
        editing.paint(plan, Layer.FOG, self.kind.letter, self.spaces)

    def request(self) -> Request[Any]:
        return maps.paint_map.request(self.plan.encounter, Layer.FOG, self.kind.letter, sorted(self.spaces))
