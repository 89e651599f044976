"""The bundled fonts that ReportLab embeds, each loaded when first needed."""

import unicodedata
from functools import cache, lru_cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from skybuilder.printing.style import Style, Titles
from skybuilder_resources import RESOURCES

REGULAR = "NotoSans-Regular.ttf"
_BOLD = "NotoSans-Bold.ttf"
CJK = "wqy-microhei.ttc"
_MATH = "NotoSansMath-Regular.ttf"
_SYMBOLS = ("NotoSansSymbols2-Regular.ttf", _MATH, "NotoSansSymbols-Regular.ttf")
_OPERATORS = range(0x2200, 0x2300)


@cache
def load(name: str) -> TTFont:
    font = TTFont(name, str(RESOURCES / "fonts" / name))
    pdfmetrics.registerFont(font)
    return font


@lru_cache(maxsize=50_000)
def ems(text: str, name: str) -> float:
    return load(name).stringWidth(text, 1)


def face(style: Style, titles: Titles, word: str = "") -> str:
    """The font for that word. Bold wins over italic, and the serif has no italic."""
    if style.serif and style.bold:
        return titles.figure_font if titles.figure_font and any(map(str.isdigit, word)) else titles.font
    if style.serif:
        return "NotoSerif-Regular.ttf"
    if style.bold:
        return _BOLD
    return "NotoSans-Italic.ttf" if style.italic else REGULAR


@cache
def font_for(character: str, preferred: str) -> str | None:
    """The font that prints the character as it stands, if there is one and it needs no shaping."""
    if unicodedata.bidirectional(character) in ("R", "AL", "AN"):
        return None
    candidates = [preferred, _BOLD, REGULAR] if "Bold" in preferred else [preferred, REGULAR]
    if unicodedata.east_asian_width(character) in "WFH":
        candidates.append(CJK)
    if ord(character) in _OPERATORS:  # A minus is on most sheets, and each font that is tried must be read.
        candidates.append(_MATH)
    if unicodedata.category(character).startswith(("S", "P", "No", "Nl")):
        candidates += _SYMBOLS
    return next((name for name in candidates if load(name).face.charToGlyph.get(ord(character))), None)
