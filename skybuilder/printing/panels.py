"""Titles, panels and headings."""

from typing import Literal

from skybuilder.basics.face import Face
from skybuilder.basics.frozen import frozen
from skybuilder.printing.boxes import (
    NOTHING,
    Block,
    Box,
    FramedBox,
    HeadedBox,
    Painter,
    underline,
)
from skybuilder.printing.content import Content, as_block, labelled, styled
from skybuilder.printing.layout import FIT, Drawing, Fixed, Ornament, Row, Space, Stack, Width
from skybuilder.printing.ornaments import over_ornament
from skybuilder.printing.pen import Pen
from skybuilder.printing.portrait import Portrait
from skybuilder.printing.style import ACCENT, FAINT, MUTED, RULE, TINT
from skybuilder.printing.text import Run, Text, as_run
from skybuilder.printing.typesetter import Typesetter
from skybuilder.printing.writing import Field

Frame = Literal["box", "strong", "tint", "dashed", "open"]
_RADIUS = 4
_KEEP_WHOLE_IN_LARGE_TYPE = 150.0


def _frame_painter(frame: Frame) -> Painter:
    def paint(pen: Pen, width: float, height: float) -> None:
        if frame == "tint" and not pen.saves_ink:
            pen.rect(0, 0, width, height, radius=_RADIUS, stroke=None, fill=TINT)
        elif frame == "strong":
            pen.rect(0, 0, width, height, radius=_RADIUS, stroke=ACCENT, weight=1.1)
        elif frame != "open":
            pen.rect(0, 0, width, height, radius=_RADIUS, stroke=RULE, weight=0.5, dashed=frame == "dashed")

    return paint


def _head(setter: Typesetter, title: Block, note: Content, width: float) -> Box:
    if not note:
        return title.layout(setter, width)
    aside = styled(note, size=7.5, colour=MUTED, align="right")
    return Row(title, aside, widths=[1, FIT], gap=5, middle=True).layout(setter, width)


class Panel(Block):
    """Blocks in a frame under a title. An `optional` panel of blank lines never starts a page."""

    def __init__(
        self,
        title: Content,
        *blocks: Content,
        note: Content = None,
        frame: Frame = "box",
        gap: float = 3,
        padding: float = 6,
        min_height: float = 0,
        optional: bool = False,
    ) -> None:
        self._title = styled(title, size=9.5, colour=ACCENT, bold=True, serif=True)
        self._body = Stack(None, *blocks, gap=gap)  # So that its first entry is not taken for a title.
        self._note, self._frame, self._min_height, self._optional = note, frame, min_height, optional
        self._padding = 0 if frame == "open" else padding

    def layout(self, setter: Typesetter, width: float) -> Box:
        pad = setter.room(self._padding)
        inner = width - 2 * pad
        head = _head(setter, self._title, self._note, inner)
        repeat: Box = NOTHING
        top = pad * 0.8
        if head.height:
            title = self._title if isinstance(self._title, Text) else Text()
            colour, weight = (ACCENT, 0.8) if self._frame == "open" else (FAINT, 0.5)
            head, repeat = (
                FramedBox(box, inner, underline(colour, weight), bottom=2)
                for box in (head, title.continued(setter, inner))
            )
            top = pad * 0.6
        body = labelled(setter, self._body, self._title).layout(setter, inner)
        content = HeadedBox(head, body, repeat, setter.room(4))
        paint = _frame_painter(self._frame)
        least = 0 if setter.large_type else self._min_height
        panel = FramedBox(content, width, paint, side=pad, top=top, bottom=pad * 0.9, least=least)
        if setter.large_type:
            panel.keep_whole = _KEEP_WHOLE_IN_LARGE_TYPE
        panel.spare = self._optional and body.spare
        return panel


@frozen
class Heading(Block):
    """A small title inside a panel or on a card. It stays on the page of the block after it."""

    title: Content
    note: Content = None

    @property
    def heading(self) -> str:
        return as_block(self.title).words

    def layout(self, setter: Typesetter, width: float) -> Box:
        title = styled(self.title, size=8, colour=ACCENT, bold=True)
        box = FramedBox(_head(setter, title, self.note, width), width, underline(FAINT, 0.5), bottom=1)
        box.keep_with_next = True
        return box


@frozen
class TitleBlock(Block):
    """The top of a sheet. A long name is set smaller and wraps; an empty one leaves a line to write on."""

    name: str | Run
    subtitle: Content = None
    portrait: Face | None = None
    kicker: Content = None
    aside: Content = None
    aside_width: float = 150
    size: float = 24
    rule: bool = True

    def layout(self, setter: Typesetter, width: float) -> Box:
        words = Stack(
            styled(self.kicker, size=8, colour=ACCENT, bold=True),
            _Name(self.name, self.size)
            if as_run(self.name).text.strip()
            else Stack(Space(self.size / 2), Field("Name"), gap=0),
            styled(self.subtitle, size=9 if self.size >= 18 else 8, colour=MUTED),
            gap=0,
        )
        cells: list[tuple[Content, Width]] = [(words, 1)]
        if face := self.portrait:
            side = setter.text_size(self.size) * (2.6 if face.picture and not setter.ink_saver else 2)
            cells.insert(0, (Portrait(face, side), Fixed(side)))
        aside = Ornament(self.aside) if isinstance(self.aside, Drawing) else self.aside
        if aside := aside.chosen(setter) if isinstance(aside, Ornament) else aside:
            cells.append((aside, FIT if setter.large_type else Fixed(self.aside_width)))
        row = Row(*(cell for cell, _ in cells), widths=[spec for _, spec in cells], gap=10, middle=True)

        box = row.layout(setter, width)
        return over_ornament(setter, box, width) if self.rule else box


@frozen
class _Name(Block):
    name: str | Run
    size: float

    def layout(self, setter: Typesetter, width: float) -> Box:
        for scale, most_lines in ((1, 1), (0.8, 1), (0.65, 2), (0.5, 0)):
            size = max(self.size * scale, min(self.size, 9))
            box = Text(self.name, size=size, bold=True, serif=True).layout(setter, width)
            if len(box.lines) <= most_lines:
                break
        return box
