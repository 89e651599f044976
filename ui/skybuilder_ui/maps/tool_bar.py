"""The tools of a map, on a bar that floats over it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder_ui.maps.tool import MapTool
from skybuilder_ui.text_size import follow_text_size, px
from skybuilder_ui.widgets.buttons import Button, Toggle
from skybuilder_ui.widgets.layout import boxed, row
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import set_role
from skybuilder_ui.widgets.wrapping_bar import WrappingBar

_TOOL = 32  # A button's height.


class ToolBar(WrappingBar):
    def __init__(self, use: Callable[[MapTool], object], fit: Callable[[], object]) -> None:
        super().__init__(gap=2, margin=4)
        self.setAccessibleName("Map tools")
        self._use = use
        self.buttons: dict[MapTool, Toggle] = {}
        self._fit = Button(
            "Fit", fit, "quiet", name="Fit the map", help="Show the whole map (0)", icon="scan"
        )
        self._last = boxed(row(self._fit))  # As high as the tools, with Fit in the middle.
        follow_text_size(self, lambda: self._last.setMinimumHeight(px(_TOOL)))
        self._line.addWidget(self._last)

    def add_tool(self, tool: MapTool) -> None:
        button = self.buttons[tool] = Toggle("", lambda _: self._use(tool), "quiet")
        title = f"{tool.name} ({tool.letter})" if tool.letter else tool.name
        button.rename(tool.name, f"{title}\n{tool.help}".strip())
        set_role(button, "map_tool")
        button.show_icon(tool.icon)
        self.add_widget(button)

    def add_widget(self, widget: QWidget) -> None:
        """After the tools so far."""
        self._line.removeWidget(self._last)
        self._line.addWidget(widget)
        self._line.addWidget(self._last)
        self._last.raise_()  # Tab takes them in the order of their stacking.

    def show_tools(self, in_hand: MapTool) -> None:
        for tool, button in self.buttons.items():
            button.setChecked(tool is in_hand)
            set_shown(button, tool.is_offered())
