"""What the tools that change a map have in common."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from skybuilder.engine.action import Request
from skybuilder.maps.snapping import nearest_space
from skybuilder.maps.walls import segments_of
from skybuilder.model.maps import Map, Point, Segment
from skybuilder_ui.maps.canvas import MapCanvas
from skybuilder_ui.maps.editor.kinds import Shape, ToolChoice
from skybuilder_ui.maps.overlays import faded, pen
from skybuilder_ui.maps.tool import MapTool
from skybuilder_ui.theme import colors
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems

_CYCLE = {",": -1, ".": 1}
_WALL_INK = "#22e0ff"  # It stands on any picture, whatever the theme.
_Modifier = Qt.KeyboardModifier


@lru_cache(maxsize=1)
def _lines(walls: str) -> list[QLineF]:
    return [QLineF(*each) for each in segments_of(walls)]


def is_plain(event: QKeyEvent) -> bool:
    """With no modifier but Shift, which some keyboards need for digits."""
    return not event.modifiers() & (
        _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
    )


class EditingTool(MapTool):
    """It lays down one of its `kinds`, in one of its `shapes`. A stroke is sent when it is released."""

    kinds: Sequence[ToolChoice] = ()
    shapes: Sequence[Shape] = ()
    shows_walls = False  # Over a picture, where they are otherwise faint.
    how = "By keys: the arrows move, and Enter starts and ends a stroke."

    def __init__(self, canvas: MapCanvas, is_offered: Callable[[], bool]) -> None:
        self.canvas, self._is_offered = canvas, is_offered
        self.kind = self.kinds[0] if self.kinds else ToolChoice(self.name, self.help)
        self.shape = self.shapes[0] if self.shapes else Shape.SMALL
        self.watchers: list[Callable[[], object]] = []  # Told when it is taken up, put away or set otherwise.

    @property
    def plan(self) -> Map:
        return self.canvas.plan

    def is_offered(self) -> bool:
        return self._is_offered()

    def begin(self) -> None:
        self.tell()

    def end(self) -> None:
        self.leave()

    def tell(self) -> None:
        for watcher in self.watchers:
            watcher()

    def choose(self, choice: ToolChoice | Shape) -> None:
        self.canvas.cancel()
        if isinstance(choice, ToolChoice):
            self.kind = choice
        else:
            self.shape = choice
        self.tell()
        self.canvas.say(f"{choice.name}. {choice.does}" if isinstance(choice, ToolChoice) else choice.title)
        if self.canvas.spot and self.canvas.tool is self:
            self.move(self.canvas.spot, False)

    def key(self, event: QKeyEvent) -> bool:
        text = event.text() if is_plain(event) else ""
        shapes = {str(number): shape for number, shape in enumerate(self.shapes, 1)}
        if text in _CYCLE and self.kinds:
            self.choose(self.kinds[(self.kinds.index(self.kind) + _CYCLE[text]) % len(self.kinds)])
        elif text in shapes:
            self.choose(shapes[text])
        else:
            return False
        return True

    def commands(self, take_up: Callable[[MapTool], object]) -> MenuItems:
        """For Ctrl+K: each of its kinds, and while it is in hand, its shapes."""

        def use(choice: ToolChoice | Shape) -> None:
            take_up(self)
            self.choose(choice)

        for kind in self.kinds:
            yield MenuItem(f"{self.name}: {kind.name}", partial(use, kind))
        for number, shape in enumerate(self.shapes if self.canvas.tool is self else (), 1):
            yield MenuItem(f"{self.name}: {shape.title}", partial(use, shape), keys=str(number))

    def send(self, request: Request[Any], near: Point, said: str) -> None:
        """Ends the preview. A refusal stands by that point, and otherwise a screen reader hears `said`."""
        canvas = self.canvas
        canvas.preview(None)
        canvas.desk.send(request, canvas.beside(nearest_space(self.plan, near)), lambda _: canvas.say(said))

    def paint_under(self, painter: QPainter) -> None:
        if self.shows_walls and self.plan.picture:
            painter.setTransform(self.canvas.camera.transform, True)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setPen(pen(_WALL_INK, 2))
            painter.drawLines(_lines(self.canvas.shown.walls))

    def paint_segments(
        self, painter: QPainter, segments: Iterable[Segment], color: str, width: float = 5
    ) -> None:
        on_screen = self.canvas.camera.on_screen
        lines = [QLineF(on_screen(each[:2]), on_screen(each[2:])) for each in segments]
        for ink in (pen(faded(colors().page, 0.7), width + 3), pen(color, width)) if lines else ():
            painter.setPen(ink)
            painter.drawLines(lines)
