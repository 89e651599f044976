"""Blocks for prose and booklets: frames, pictures, and the places that bookmarks and links lead to."""

from dataclasses import KW_ONLY
from io import BytesIO

from PIL import Image

from skybuilder.basics.frozen import frozen
from skybuilder.printing.boxes import Block, Box, FramedBox, PaintedBox, Painter
from skybuilder.printing.layout import Space
from skybuilder.printing.panels import Panel
from skybuilder.printing.pen import Pen
from skybuilder.printing.style import MUTED
from skybuilder.printing.text import Text
from skybuilder.printing.typesetter import Typesetter

_TALLEST_PICTURE = 440.0
_POINTS_A_PIXEL = 0.75


@frozen
class Framed(Block):
    """A block with padding, over whatever `paint(pen, width, height)` draws on each page that it reaches."""

    block: Block
    paint: Painter | None = None
    _: KW_ONLY
    side: float = 0
    top: float = 0
    bottom: float = 0
    keep_with_next: bool = False

    def layout(self, setter: Typesetter, width: float) -> Box:
        side, top, bottom = (length / setter.scale for length in (self.side, self.top, self.bottom))
        inner = self.block.layout(setter, width - 2 * side)
        box = FramedBox(inner, width, self.paint, side=side, top=top, bottom=bottom)
        box.keep_with_next = self.keep_with_next
        return box


@frozen
class Flexible(Block):
    """In large type it takes whatever width is left in its row, and so stays beside its bullet."""

    block: Block

    def layout(self, setter: Typesetter, width: float) -> Box:
        if setter.is_measuring:
            return PaintedBox(0)
        return self.block.layout(setter, width)


@frozen
class Anchor(Block):
    """Where links to `key` lead, with a bookmark under its sheet's. It stays with the next block."""

    key: str
    label: str

    def layout(self, setter: Typesetter, width: float) -> Box:
        box = PaintedBox(1, lambda pen, _: pen.anchor(self.key, self.label))
        box.keep_with_next = True
        return box


@frozen
class PageNumber(Block):
    """That of the page with this anchor, which may come later. It is set flush right."""

    key: str

    def layout(self, setter: Typesetter, width: float) -> Box:
        size = setter.text_size(10)
        box = PaintedBox(size * 1.3, lambda pen, _: pen.at(width, size).page_number(self.key))
        box.wanted = box.needed = size * 2.5
        return box


def _opaque(data: bytes) -> tuple[bytes, tuple[int, int]] | None:
    try:
        with Image.open(BytesIO(data)) as image:
            image.load()
            if not image.has_transparency_data:
                return data, image.size
            flat, white = BytesIO(), Image.new("RGBA", image.size, "white")
            Image.alpha_composite(white, image.convert("RGBA")).convert("RGB").save(flat, "PNG")
            return flat.getvalue(), image.size
    except (OSError, Image.DecompressionBombError):
        return None


@frozen
class Picture(Block):
    """A JPEG or PNG, centred and never stretched. If it is not printed, a note in its place says why."""

    data: bytes | None
    caption: str = ""

    def layout(self, setter: Typesetter, width: float) -> Box:
        read = _opaque(self.data) if self.data and not setter.ink_saver else None
        if read is None:
            if self.data and setter.ink_saver:
                why = "A picture is left out to save ink"
            else:
                why = "A picture is damaged" if self.data else "A picture is missing"
                setter.warn(f"{why}, and a note stands in its place.")
            note = Text(why, f": {self.caption}" if self.caption else ".", colour=MUTED, align="center")
            return Panel("", Space(1), note, frame="dashed").layout(setter, width)
        data, (across, down) = read
        scale = min(width / across, _TALLEST_PICTURE / setter.scale / down, _POINTS_A_PIXEL)

        def paint(pen: Pen, _: float) -> None:
            with pen.at((width - across * scale) / 2, 0).graphics(scale) as graphics:
                graphics.picture(data, 0, 0, across, down)

        return PaintedBox(down * scale, paint)
