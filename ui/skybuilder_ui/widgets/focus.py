"""Where the keyboard goes when a panel closes."""

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid


def give_focus_back(panel: QWidget, came_from: QWidget | None) -> None:
    """If that has gone or is hidden, the panel's parent has it."""
    (
        came_from if came_from and isValid(came_from) and came_from.isVisible() else panel.parentWidget()
    ).setFocus()
