"""What the kit needs from a shaper, for scripts that ReportLab cannot lay out."""

from typing import Protocol

from skybuilder.basics.frozen import frozen

Point = tuple[float, float]
Contour = tuple[tuple[Point, ...], ...]


@frozen
class Outline:
    """Shaped text in ems, from the left end of its baseline, with y growing downwards.

    A contour starts with one point. Each later step is one point (a line) or three (a cubic curve).
    """

    advance: float
    ascent: float
    descent: float
    contours: tuple[Contour, ...]


class Shaper(Protocol):
    def can_draw(self, character: str) -> bool:
        """Whether some font has an outline for the character."""

    def shape(self, text: str, bold: bool) -> Outline:
        """Join, order and place the glyphs of one word."""
