"""An encounter's map, with its tools."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from skybuilder.play.lineup import lineup
from skybuilder.play.scene import Piece, scene_of
from skybuilder_ui.maps.bench import Bench
from skybuilder_ui.maps.canvas import ZOOM_STEP, MapCanvas
from skybuilder_ui.maps.editor.editor import Editor
from skybuilder_ui.maps.measuring import Ping, Ruler
from skybuilder_ui.maps.pointer import Pointer
from skybuilder_ui.maps.tool import MapTool
from skybuilder_ui.maps.tool_bar import ToolBar
from skybuilder_ui.text_size import px
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.rows import chain_tabs
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import set_role
from skybuilder_ui.widgets.wrapping_bar import WrappingBar

_MARGIN = 8
_CORNER = 440  # With less room than this beside the tool bar, the corner stands above it.


class MapView(CampaignView):
    """Whoever embeds it shows it only while the encounter has a map that the viewer may see."""

    token_clicked = Signal(str)  # A record's id. Whoever embeds the view targets them.
    tool_changed = Signal()  # Before its choices show, so that room can be made for them.

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.encounter_id = ""
        self.canvas = MapCanvas(desk)
        self.tool_bar = ToolBar(self.use, self.canvas.fit)
        self.pointer = Pointer(self.canvas, self.token_clicked.emit)
        self.bench = Bench(self.canvas, self._pick_up)
        self._options: dict[MapTool, WrappingBar | None] = {}
        self._above_bar = row(None)
        self._foot = row(column(None, self._above_bar, row(self.tool_bar, None), gap=6), None)
        self._corner, self._corner_height = boxed(row()), 0
        self._foot.addWidget(self._corner, 0, Qt.AlignmentFlag.AlignBottom)
        self.canvas.setLayout(column(row(self.bench, None), None, self._foot, gap=6, margin=_MARGIN))
        self.tool_bar.add_tool(self.pointer)
        self.editor = Editor(self.canvas, self.tool_bar, self.use, lambda: self.use(self.pointer))
        self.tool_bar.add_tool(Ruler(self.canvas))
        self.tool_bar.add_tool(Ping(self.canvas))
        to_print = Button("", self._print, name="Print the map…")
        set_role(to_print, "map_tool")
        to_print.show_icon("printer")
        self.tool_bar.add_widget(to_print)
        self.setLayout(row((self.canvas, 1), self.editor, gap=0))
        self.canvas.use(self.pointer)
        self.bind(self.canvas, lambda _: self._show())
        desk.roll_moved.connect(self._follow_the_roll)

    def show_encounter(self, encounter_id: str) -> None:
        self.encounter_id = encounter_id
        self.refresh()

    def put_in_corner(self, widget: QWidget) -> None:
        """Floats it over the bottom right of the map, except while that is being painted."""
        self._corner.layout().addWidget(widget)

    def use(self, tool: MapTool) -> None:
        """Takes up one of the tool bar's."""
        if tool not in self._options:
            options = tool.options()
            self._options[tool] = panel = WrappingBar(*options, gap=8, margin=6) if options else None
            if panel:
                self._above_bar.insertWidget(0, panel)
                chain_tabs(self.tool_bar, [panel])
        for each, panel in self._options.items():
            if panel:
                set_shown(panel, each is tool)
        self.canvas.use(tool)
        if not self.editor.is_wanted:
            self.editor.hide()
            self.layout().activate()
        self.tool_changed.emit()
        self.tool_bar.show_tools(tool)
        self.editor.refresh()
        set_shown(self._corner, self.editor.isHidden())
        self._keep_clear()
        self.canvas.setFocus()
        self.canvas.say(f"{tool.name}. {tool.help}")

    def commands(self) -> MenuItems:
        for tool in self.tool_bar.buttons:
            if tool.is_offered():
                yield MenuItem(f"Map: {tool.name}", partial(self.use, tool), keys=tool.letter)
        yield from self.editor.commands()
        yield from self.bench.commands()
        yield MenuItem("Print the map…", self._print)
        yield MenuItem("Fit the map", self.canvas.fit, keys="0")
        yield MenuItem("Zoom in on the map", partial(self.canvas.zoom, ZOOM_STEP), keys="+")
        yield MenuItem("Zoom out of the map", partial(self.canvas.zoom, 1 / ZOOM_STEP), keys="-")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        letter = "" if event.modifiers() else event.text().upper()
        tools = (
            tool for tool in self.tool_bar.buttons if letter and tool.letter == letter and tool.is_offered()
        )
        if tool := next(tools, None):
            self.use(tool)
        elif event.key() == Qt.Key.Key_Escape and self.canvas.tool is not self.pointer:
            self.use(self.pointer)
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._keep_clear()

    def _keep_clear(self) -> None:
        options = self._options.get(self.canvas.tool)
        beside = 0 if self.editor.isHidden() else self.editor.minimumWidth()
        for bar in filter(None, (self.tool_bar, options)):
            bar.keep_within(self.width() - beside - 2 * _MARGIN)
        below = self.tool_bar.height() + _MARGIN + (options.height() + 6 if options else 0)
        is_tight = self.width() < self.tool_bar.width() + px(_CORNER)
        way = QBoxLayout.Direction
        self._foot.setDirection(way.BottomToTop if is_tight else way.LeftToRight)
        if is_tight and not self._corner.isHidden():
            if not self._corner.isAncestorOf(self.focusWidget() or self):  # Notes grow while typed in.
                self._corner_height = self._corner.sizeHint().height() + 6
            below += self._corner_height
        self.canvas.keep_clear(0 if self.bench.isHidden() else px(50), below)

    def _print(self) -> None:
        self.desk.print_wanted.emit([self.encounter_id])

    def _pick_up(self, piece: Piece) -> None:
        self.use(self.pointer)
        self.pointer.pick_up(piece)

    def _follow_the_roll(self) -> None:
        self.pointer.aiming.forget()
        if self.pointer.aiming.space_asked and self.canvas.tool is not self.pointer:
            self.use(self.pointer)
        self.canvas.update()

    def _show(self) -> None:
        if plan := self.desk.campaign.map_of(self.encounter_id):
            entrants = lineup(self.desk.table, self.desk.viewer, plan.encounter)
            self.canvas.show_scene(scene_of(self.desk.view, plan, entrants))
            self.bench.refresh()
            if not self.canvas.tool.is_offered():
                self.use(self.pointer)
            self.tool_bar.show_tools(self.canvas.tool)
            self.editor.refresh()
            self._keep_clear()
