"""Colours and text styles."""

from dataclasses import dataclass
from typing import Literal

from skybuilder.basics.frozen import frozen
from skybuilder.basics.ornament import Ornament, double_rule
from skybuilder.printing.paper import SMALLEST_TEXT

INK = "#1b1e24"
MUTED = "#565c66"
RULE = "#8d939c"
FAINT = "#c3c7cd"
WHITE = "#ffffff"
# These two stand for the sheet's own colour and a pale wash of it.
ACCENT = "accent"
TINT = "tint"

BODY_SIZE = 8.5

Align = Literal["left", "center", "right"]
Rgb = tuple[float, float, float]


@dataclass(frozen=True, order=True)
class Footnote:
    """A sign that follows a name. Each page or card that bears the sign gives its meaning in a legend."""

    sign: str
    meaning: str
    brief: str = ""  # For a card that is too narrow for the meaning.


@dataclass(frozen=True)
class Style:
    size: float = BODY_SIZE
    colour: str = INK
    bold: bool = False
    italic: bool = False
    serif: bool = False
    footnote: Footnote | None = None  # Text in this style is that footnote's sign.
    link: str = ""
    struck: bool = False

    def __post_init__(self) -> None:
        if self.size < SMALLEST_TEXT:
            raise ValueError(f"Text of {self.size} pt is too small to read; the least is {SMALLEST_TEXT} pt.")


@frozen
class Titles:
    """How a sheet's titles look. Text that is both serif and bold is set in `font`."""

    font: str = "NotoSerif-Bold.ttf"
    figure_font: str = ""  # Takes its place in a word that has a digit.
    scale: float = 1  # A wide typeface is set smaller. None is set larger.
    ornament: Ornament = double_rule


def rgb(colour: str, accent: str) -> Rgb:
    """Resolve a colour. A light accent is darkened, so that text in it reads on white and in greyscale."""
    red, green, blue = (
        part / 255 for part in bytes.fromhex((accent if colour in (ACCENT, TINT) else colour)[1:])
    )
    if colour == TINT:
        return 0.9 + red / 10, 0.9 + green / 10, 0.9 + blue / 10
    if colour == ACCENT:
        luminance = 0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2
        scale = (0.14 / max(luminance, 0.14)) ** (1 / 2.2)
        return red * scale, green * scale, blue * scale
    return red, green, blue


def indent(align: Align, slack: float) -> float:
    return {"left": 0, "center": slack / 2, "right": slack}[align]
