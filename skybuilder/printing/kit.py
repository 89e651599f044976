"""Everything that a game needs to lay out a sheet. docs/printing-kit.md is the guide."""

from skybuilder.printing.book_blocks import Anchor, Flexible, Framed, PageNumber, Picture
from skybuilder.printing.boxes import Block
from skybuilder.printing.content import Changing, Content
from skybuilder.printing.document import Sheet
from skybuilder.printing.layout import (
    FIT,
    Columns,
    Divider,
    Drawing,
    Fixed,
    Grid,
    Ornament,
    Row,
    Space,
    Stack,
)
from skybuilder.printing.marks import BigNumber, Boxes, Clock, Dots, Scale, Tick
from skybuilder.printing.panels import Heading, Panel, TitleBlock
from skybuilder.printing.pen import Pen
from skybuilder.printing.portrait import Portrait
from skybuilder.printing.style import ACCENT, FAINT, INK, MUTED, RULE, TINT, WHITE, Footnote
from skybuilder.printing.tables import SlotGrid, Table, Tile
from skybuilder.printing.text import Inline, Run, Text, accent, badge, bold, italic, muted, noted, small
from skybuilder.printing.writing import Field, Lines

__all__ = [
    "ACCENT",
    "FAINT",
    "FIT",
    "INK",
    "MUTED",
    "RULE",
    "TINT",
    "WHITE",
    "Anchor",
    "BigNumber",
    "Block",
    "Boxes",
    "Changing",
    "Clock",
    "Columns",
    "Content",
    "Divider",
    "Dots",
    "Drawing",
    "Field",
    "Fixed",
    "Flexible",
    "Footnote",
    "Framed",
    "Grid",
    "Heading",
    "Inline",
    "Lines",
    "Ornament",
    "PageNumber",
    "Panel",
    "Pen",
    "Picture",
    "Portrait",
    "Row",
    "Run",
    "Scale",
    "Sheet",
    "SlotGrid",
    "Space",
    "Stack",
    "Table",
    "Text",
    "Tick",
    "Tile",
    "TitleBlock",
    "accent",
    "badge",
    "bold",
    "italic",
    "muted",
    "noted",
    "small",
]
