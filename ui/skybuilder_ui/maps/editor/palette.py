"""The choices of the tool in hand."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import in_lines
from skybuilder.maps.editing import paint
from skybuilder.model.maps import UNIT, Layer, Map
from skybuilder_ui.maps.editor.kinds import Shape, ToolChoice
from skybuilder_ui.maps.editor.tool import EditingTool
from skybuilder_ui.maps.thumbnails import thumbnail
from skybuilder_ui.text_size import follow_text_size, px
from skybuilder_ui.theme import colors, corner_radii, font
from skybuilder_ui.widgets.buttons import Button, PaintedToggle, Toggle
from skybuilder_ui.widgets.icons import paint_icon
from skybuilder_ui.widgets.layout import boxed, column, grid, row
from skybuilder_ui.widgets.marks import paint_focus
from skybuilder_ui.widgets.text import Label, hint, set_role, tip

_ACROSS = 4
_SAMPLE = 26  # Pixels high.
_CYCLE = "Comma and full stop step through these."


def _pick(tool: EditingTool, choice: ToolChoice | Shape) -> None:
    """The keys go on working on the map."""
    tool.canvas.setFocus()
    tool.choose(choice)


class Swatch(PaintedToggle):
    """A kind's sample or icon, over its name."""

    def __init__(self, tool: EditingTool, kind: ToolChoice) -> None:
        super().__init__(kind.name)
        self._tool, self._kind, self._sample = tool, kind, QImage()
        tip(self, in_lines(kind.does, _CYCLE))
        follow_text_size(self, lambda: self.setMinimumSize(px(54), px(_SAMPLE + 21)))
        self.clicked.connect(lambda: _pick(tool, kind))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._sample = QImage()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would have the arrows press the neighbour."""
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Down):
            self.focusNextPrevChild(event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Down))
        else:
            super().keyPressEvent(event)

    def _sampled(self, size: QSize) -> QImage:
        ratio, (layer,) = self.devicePixelRatioF(), self._kind.layers
        if self._sample.size() != size * ratio:
            plan, is_ground = Map(columns=5, rows=5), layer is Layer.GROUND
            spaces = [(x, y) for x in range(5) for y in (1, 2, 3)] if is_ground else [(2, 2)]
            paint(plan, layer, self._kind.letter, spaces)
            part = QRectF(0, 0, 1.15 * UNIT * size.width() / size.height(), 1.15 * UNIT)
            part.moveCenter(QPointF(2.5, 2.5) * UNIT)
            self._sample = thumbnail(self._tool.canvas.desk, plan, size * ratio, part)
            self._sample.setDevicePixelRatio(ratio)
        return self._sample

    def paintEvent(self, event: QPaintEvent) -> None:
        c, box, is_on = colors(), QRectF(self.rect()), self.isChecked()
        top = QRectF(4, 4, self.width() - 8, px(_SAMPLE))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if is_on or self.underMouse():
                painter.setPen(QPen(QColor(c.accent if is_on else c.line), 2 if is_on else 1))
                painter.setBrush(QColor(c.tint if is_on else c.hover))
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), *corner_radii(5))
            if self._kind.icon:
                side = QRectF(0, 0, px(20), px(20))
                side.moveCenter(top.center())
                paint_icon(painter, self._kind.icon, side, c.accent if is_on else c.text)
            else:
                painter.drawImage(top.topLeft(), self._sampled(top.size().toSize()))
                painter.setPen(QColor(c.line))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(top.adjusted(0.5, 0.5, -0.5, -0.5))
            painter.setFont(font(11))
            painter.setPen(QColor(c.text))
            painter.drawText(
                box.adjusted(0, top.bottom(), 0, -2), Qt.AlignmentFlag.AlignCenter, self._kind.name
            )
            if self.hasFocus():
                paint_focus(painter, box)


def _follow(tool: EditingTool, show: Callable[[], object]) -> None:
    tool.watchers.append(show)
    show()


def _shapes(tool: EditingTool) -> list[Toggle]:
    def button(number: int, shape: Shape) -> Toggle:
        made = Toggle("", lambda _: _pick(tool, shape), "quiet")
        made.rename(shape.title, f"{shape.title} ({number})")
        set_role(made, "map_tool")
        made.show_icon(shape.icon)
        _follow(tool, lambda: made.setChecked(tool.shape is shape))
        return made

    return [button(*each) for each in enumerate(tool.shapes, 1)]


def palette(tool: EditingTool, *extras: QWidget) -> QWidget:
    """For the panel beside the map. `extras` go after the last swatch."""

    def swatch(kind: ToolChoice) -> QWidget:
        made = Swatch(tool, kind)
        _follow(tool, lambda: made.setChecked(tool.kind is kind))
        return made

    layout, does = column(gap=5), Label(wrap=True)
    if tool.shapes:
        layout.addLayout(row(Label("Shape", "caps"), None, *_shapes(tool), gap=1))
    else:
        layout.addWidget(hint(tool.help))
    for group, kinds in groupby(tool.kinds, lambda kind: kind.group):
        if group:
            layout.addWidget(Label(group, "caps"))
        swatches = list(map(swatch, kinds))
        layout.addLayout(last := grid(swatches, _ACROSS, 1))
    for extra in extras:
        last.addWidget(extra, 0, len(swatches), 1, _ACROSS - len(swatches), Qt.AlignmentFlag.AlignCenter)
    if tool.kinds:
        layout.addWidget(does)
        _follow(tool, lambda: does.setText(tool.kind.does))
    layout.addStretch(1)
    layout.addWidget(hint(tool.how))
    return boxed(layout)


def fog_options(tool: EditingTool, cover_all: Callable[[bool], object]) -> list[QWidget]:
    """Three groups, to float over a fight."""

    def mode(kind: ToolChoice) -> Toggle:
        help = in_lines(kind.does, "Comma or full stop switches.")
        made = Toggle(kind.name, lambda _: _pick(tool, kind), help=help, icon=kind.icon)
        _follow(tool, lambda: made.setChecked(tool.kind is kind))
        return made

    whole = (("Cover all", True), ("Uncover all", False))
    buttons = [Button(text, partial(cover_all, fogged), "small") for text, fogged in whole]
    lines = row(*map(mode, tool.kinds), gap=4), row(*_shapes(tool), gap=1), row(*buttons, gap=4)
    for line in lines:
        line.addStrut(max(each.sizeHint().height() for each in lines))
    return list(map(boxed, lines))
