"""What a block may hold, and how that differs on a sheet for pencil or a fillable one."""

from __future__ import annotations

from functools import partial

from skybuilder.basics.frozen import frozen
from skybuilder.printing.boxes import Block, Box
from skybuilder.printing.style import BODY_SIZE, INK, Align
from skybuilder.printing.text import Inline, Text
from skybuilder.printing.typesetter import Typesetter

Content = Block | str | None


@frozen
class Changing(Block):
    """What play changes, such as harm. A print for pencil has `empty` in its place."""

    now: Content
    empty: Content = None

    @property
    def words(self) -> str:
        return as_block(self.empty).words

    def layout(self, setter: Typesetter, width: float) -> Box:
        shown = as_block(self.empty if setter.pencil else self.now)
        if not setter.fillable:
            return shown.layout(setter, width)
        # Words that pencil leaves as they are, such as a note on the rules, are not to be changed.
        fixed = all(isinstance(each, Text) and each.words for each in (shown, as_block(self.empty))) and (
            shown.words == as_block(self.empty).words
        )
        if isinstance(shown, Text) and not fixed:
            printed = shown.layout(setter, width)
            return (printed.height and shown.as_field(setter, width)) or printed
        return Labelled(setter.labels, shown, changing=True).layout(setter, width)


@frozen
class Labelled(Block):
    """A block of a fillable sheet, with the labels that name its fields wherever it is laid out."""

    labels: tuple[str, ...]
    block: Block
    changing: bool

    def layout(self, setter: Typesetter, width: float) -> Box:
        outer = setter.labels, setter.changing
        setter.labels, setter.changing = self.labels, self.changing
        box = self.block.layout(setter, width)
        setter.labels, setter.changing = outer
        return box


def labelled(setter: Typesetter, block: Block, *labels: Content) -> Block:
    """The block, with these labels after those that are over it already."""
    if not setter.fillable:
        return block
    said = (as_block(title).words for title in labels)
    return Labelled((*setter.labels, *filter(None, said)), block, setter.changing)


def as_block(content: Content) -> Block:
    return content if isinstance(content, Block) else Text(content)


def styled(
    content: Content,
    *,
    size: float = BODY_SIZE,
    colour: str = INK,
    bold: bool = False,
    serif: bool = False,
    align: Align = "left",
) -> Block:
    """Set strings and inline things in this style. Other blocks keep their own."""
    if isinstance(content, Changing):
        alike = partial(styled, size=size, colour=colour, bold=bold, serif=serif, align=align)
        return Changing(alike(content.now), alike(content.empty))
    if content is None or isinstance(content, str | Inline):
        return Text(content, size=size, colour=colour, bold=bold, serif=serif, align=align)
    return content
