"""What a tool of the map must supply."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from skybuilder.model.maps import Point, Space
from skybuilder_ui.widgets.buttons import MenuItems


@dataclass(frozen=True)
class Spot:
    """Where the pointer or the keyboard's cursor is. It may lie outside the map."""

    point: Point
    space: Space
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    by_key: bool = False  # Its point is then the middle of its space.


class MapTool:
    """It gets the left button, and the keyboard's cursor as if that were the pointer.

    The canvas repaints after each call, and keeps the other buttons and the wheel for pan and zoom.
    """

    name = ""
    icon = ""  # Lucide's name.
    letter = ""  # The key that takes it up while the map has the focus.
    help = ""
    cursor = Qt.CursorShape.CrossCursor
    # Space or Enter presses, and again releases. Otherwise each is a whole click.
    drags = True

    def is_offered(self) -> bool:
        """Whether it is on the tool bar just now."""
        return True

    def options(self) -> list[QWidget]:
        """What floats above the tool bar while it is in hand. It is asked for once."""
        return []

    def begin(self) -> None:
        """It has been taken up."""

    def end(self) -> None:
        """It has been put away, after a `cancel`."""

    def refresh(self) -> None:
        """The campaign or the viewer has changed while it is in hand."""

    def press(self, spot: Spot) -> None: ...

    def move(self, spot: Spot, held: bool) -> None:
        """`held` between a press and its release."""

    def release(self, spot: Spot) -> None: ...

    def leave(self) -> None:
        """The pointer has left the map."""

    def cancel(self) -> bool:
        """Drops whatever is half done, as for Esc. Returns whether there was any."""
        return False

    def key(self, event: QKeyEvent) -> bool:
        """It has the first say on every key. Returns whether it took it."""
        return False

    def menu(self, spot: Spot) -> MenuItems:
        """For a right click, or the menu key."""
        return ()

    def say(self) -> str:
        """What a screen reader adds as the keyboard's cursor moves, such as a path's cost."""
        return ""

    def paint_under(self, painter: QPainter) -> None:
        """As `paint`, below the tokens."""

    def paint(self, painter: QPainter) -> None:
        """Over all else, in pixels. To draw in the map's units, set the canvas's `camera.transform`."""
