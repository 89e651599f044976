"""Room to write in pencil."""

from collections.abc import Sequence

from skybuilder.basics.frozen import frozen
from skybuilder.printing.boxes import EPSILON, Block, Box, FramedBox, StackBox, underline
from skybuilder.printing.content import Changing, Content, as_block, labelled, styled
from skybuilder.printing.layout import FIT, Row, Stack
from skybuilder.printing.pen import Pen
from skybuilder.printing.style import BODY_SIZE, FAINT, MUTED, RULE
from skybuilder.printing.text import Text
from skybuilder.printing.typesetter import Typesetter

LINE_SPACING = 16.0
_ROOM_TO_WRITE = 44.0

# The left edge and the width of a text field on each ruled line, and what it is for.
Blank = tuple[float, float, str]


class LinesBox(Box):
    spare = True
    needed = _ROOM_TO_WRITE

    def __init__(
        self, count: int, width: float, spacing: float, grows: bool, blanks: Sequence[Blank]
    ) -> None:
        self._count, self._width, self._spacing, self._blanks = count, width, spacing, blanks
        self.height = count * spacing
        self.grows = grows

    def draw(self, pen: Pen, height: float) -> None:
        spacing = self._spacing
        count = int((height + EPSILON) / spacing) if self.grows else self._count
        for line in range(1, count + 1):
            pen.line(0, line * spacing, self._width, line * spacing, stroke=FAINT, weight=0.5)
            for x, width, about in self._blanks:
                which = f"{about}, line {line}".removeprefix(", ") if count > 1 else about
                pen.write_in(x, (line - 1) * spacing + 0.5, width, spacing - 0.5, which, size=BODY_SIZE)

    def split(self, room: float, force: bool) -> tuple[Box, Box] | None:
        count = int(room / self._spacing)
        if not 0 < count < self._count:
            return None
        head, tail = (
            LinesBox(part, self._width, self._spacing, self.grows, self._blanks)
            for part in (count, self._count - count)
        )
        return head, tail

    def _widen(self, width: float) -> Box | None:
        ratio = width / self._width
        blanks = [(x * ratio, across * ratio, about) for x, across, about in self._blanks]
        return LinesBox(self._count, width, self._spacing, self.grows, blanks)


@frozen
class Lines(Block):
    """Ruled lines. With `grow` they fill the room left on the page or in their row."""

    count: int = 1
    grow: bool = False
    spacing: float = LINE_SPACING
    about: str = ""  # What is written there, where no title says so. It names a fillable sheet's fields.

    def layout(self, setter: Typesetter, width: float) -> Box:
        blanks = [(0.0, width, setter.about(self.about))] if setter.fillable else []
        spacing = max(setter.room(self.spacing), min(self.spacing, 11))
        return LinesBox(max(self.count, 0), width, spacing, self.grow, blanks)


@frozen
class Editable(Block):
    """For a fillable sheet: the text as a field, or if no field can hold it, printed over an empty one."""

    text: Text

    def layout(self, setter: Typesetter, width: float) -> Box:
        return self.text.as_field(setter, width) or Stack(self.text, Editable(Text()), gap=1).layout(
            setter, width
        )


@frozen
class _OnRule(Block):
    value: Content

    def layout(self, setter: Typesetter, width: float) -> Box:
        value, changing = styled(self.value), setter.changing
        if setter.fillable:
            if isinstance(value, Changing):
                value, changing = as_block(value.empty if setter.pencil else value.now), True
            if isinstance(value, Text) and (changing or not self.value):
                value = Editable(value)
        least = setter.room(LINE_SPACING) - 1
        box = FramedBox(
            value.layout(setter, width), width, underline(RULE, 0.4), top=3, bottom=1, least=least
        )
        box.needed = max(box.needed, _ROOM_TO_WRITE)
        return box


@frozen
class _Label(Block):
    label: Content

    def layout(self, setter: Typesetter, width: float) -> Box:
        # The padding puts the label on the baseline of the value beside it.
        return FramedBox(styled(self.label, size=7.5, colour=MUTED).layout(setter, width), width, None, top=4)


@frozen
class Field(Block):
    """A value, or nothing, on a rule. The label is at its left, or `above` it."""

    label: Content
    value: Content = None
    above: bool = False

    def layout(self, setter: Typesetter, width: float) -> Box:
        rule = labelled(setter, _OnRule(self.value), self.label)
        if not self.above:
            return Row(_Label(self.label), rule, widths=[FIT, 1], gap=4).layout(setter, width)
        label = styled(self.label, size=7.5, colour=MUTED).layout(setter, width)
        label.keep_with_next = True
        return StackBox([label, rule.layout(setter, width)], -2)
