"""The editing tools of one map view, and the panel beside it that holds their choices."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from skybuilder.model.board import Stage
from skybuilder.model.maps import HIGHEST
from skybuilder.play.rules import play_rules
from skybuilder_ui.maps.canvas import MapCanvas
from skybuilder_ui.maps.editor.area_tools import Eraser, FogTool, PaintTool, RoomTool
from skybuilder_ui.maps.editor.kinds import HEIGHT
from skybuilder_ui.maps.editor.palette import palette
from skybuilder_ui.maps.editor.tool import EditingTool
from skybuilder_ui.maps.editor.wall_tools import Doors, Walls
from skybuilder_ui.maps.tool import MapTool
from skybuilder_ui.maps.tool_bar import ToolBar
from skybuilder_ui.text_size import fix_width
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, Toggle
from skybuilder_ui.widgets.fields import Stepper
from skybuilder_ui.widgets.layout import column, row, scrolling
from skybuilder_ui.widgets.rows import chain_tabs
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import Label, set_role


class Editor(QFrame):
    """It shows while a tool other than fog is in hand. In a running fight, those wait behind one button.

    `use` takes up a tool, and `put_away` goes back to the pointer.
    """

    def __init__(
        self,
        canvas: MapCanvas,
        bar: ToolBar,
        use: Callable[[MapTool], object],
        put_away: Callable[[], object],
    ) -> None:
        super().__init__()
        set_role(self, "right")
        self.setAccessibleName("Tool's choices")
        self._canvas, self._bar, self._use, self._put_away = canvas, bar, use, put_away
        self._measures = play_rules(canvas.desk.campaign.game).scale is not None
        self._unfolded = ""  # The id of the running encounter whose map is being edited.
        self._fog = FogTool(canvas, self._is_gm)
        self._builders: list[EditingTool] = [
            tool(canvas, self._may_build) for tool in (PaintTool, RoomTool, Walls, Doors, Eraser)
        ]
        self._palettes: dict[MapTool, QWidget] = {}
        self._fold = Toggle("", self._unfold, "quiet")
        self._fold.rename("Edit the map", "Edit the map\nShows the tools that paint it, and its settings.")
        self._settings = Button("", self.open_settings, name="Map settings…")
        for tool in (self._fog, *self._builders):
            bar.add_tool(tool)
        for button, icon in ((self._settings, "settings-2"), (self._fold, "pencil")):
            set_role(button, "map_tool")
            button.show_icon(icon)
            bar.add_widget(button)
        self._title, self._body = Label(role="panel"), column(margin=(8, 4))
        done = Button(
            "Done", self._finish, "small", name="Done with the tool", help="Back to the pointer (Esc)"
        )
        self.setLayout(column(row((self._title, 1), done, margin=(10, 6)), (scrolling(self._body), 1), gap=0))
        fix_width(self, 252)
        self.hide()

    @property
    def is_wanted(self) -> bool:
        return self._canvas.tool in self._builders

    def _is_gm(self) -> bool:
        return self._canvas.desk.viewer.is_gm

    def _is_running(self) -> bool:
        encounters = self._canvas.desk.campaign.board.encounters
        return any(
            each.id == self._canvas.encounter_id and each.stage is Stage.RUNNING for each in encounters
        )

    def _may_build(self) -> bool:
        is_folded = self._is_running() and self._unfolded != self._canvas.encounter_id
        return self._is_gm() and self._measures and not is_folded

    def _unfold(self, on: bool) -> None:
        self._unfolded = self._canvas.encounter_id if on else ""
        if not self._canvas.tool.is_offered():
            self._put_away()
        self._bar.show_tools(self._canvas.tool)
        self.refresh()

    def _finish(self) -> None:
        self._put_away()
        self._unfold(False)

    def _take_up(self, tool: MapTool) -> None:
        if not tool.is_offered():
            self._unfold(True)
        self._use(tool)

    def start_painting(self) -> None:
        self._take_up(self._builders[0])

    def open_settings(self) -> None:
        from skybuilder_ui.maps.settings import open_map_settings  # It brings in Pillow.

        open_map_settings(self._canvas.desk, self._canvas.encounter_id)

    def _open_lining(self) -> None:
        from skybuilder_ui.maps.settings import line_up_again

        line_up_again(self._canvas.desk, self._canvas.encounter_id)

    def refresh(self) -> None:
        """After a change of the campaign, the viewer or the tool in hand."""
        tool, may_build = self._canvas.tool, self._may_build()
        set_shown(self._fold, self._is_gm() and self._measures and self._is_running())
        set_shown(self._settings, may_build or (self._is_gm() and not self._measures))
        self._fold.setChecked(may_build)
        if isinstance(tool, EditingTool) and tool in self._builders:
            if tool not in self._palettes:
                self._palettes[tool] = palette(
                    tool, *([self._height(tool)] if isinstance(tool, PaintTool) else [])
                )
                self._body.addWidget(self._palettes[tool])
                chain_tabs(self._title, [self._palettes[tool]])
            self._title.setText(tool.name)
            for each, shown in self._palettes.items():
                set_shown(shown, each is tool)
        set_shown(self, self.is_wanted)

    @staticmethod
    def _height(tool: PaintTool) -> Stepper:
        def set_height(height: int) -> None:
            tool.height = height
            tool.choose(HEIGHT)

        stepper = Stepper("Height in spaces", 1, HIGHEST, tool.height, only_plans=True)
        stepper.setToolTip("How many spaces high")
        stepper.edited.connect(set_height)
        return stepper

    def commands(self) -> MenuItems:
        """For Ctrl+K, with the tools that a running fight has folded away."""
        if not self._is_gm():
            return
        builders = self._builders if self._measures else []
        for tool in (each for each in builders if not each.is_offered()):
            yield MenuItem(f"Map: {tool.name}", partial(self._take_up, tool))
        for tool in (self._fog, *builders):
            yield from tool.commands(self._take_up)
        yield MenuItem("Map settings…", self.open_settings)
        yield MenuItem(
            "Line up the grid…", self._open_lining, self._measures and bool(self._canvas.plan.picture)
        )
