"""A map's colours, by game and by what it is shown on."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from skybuilder.maps.art.shapes import Rgba

WHITE: Rgba = (255, 255, 255, 255)
BLACK: Rgba = (0, 0, 0, 255)
PLAYERS_FOG = {True: "#181a20", False: "#aeb2bb"}  # On a screen: in the dark theme, and the light one.


class Tone(StrEnum):
    LIGHT = "light"
    DARK = "dark"
    PAPER = "paper"
    INK_SAVER = "ink saver"  # Grey lines on white.


def rgba(color: str) -> Rgba:
    """From "#rrggbb"."""
    return int(color[1:3], 16), int(color[3:5], 16), int(color[5:7], 16), 255


def mixed(color: Rgba, other: Rgba, share: float) -> Rgba:
    red, green, blue, alpha = (round(a + (b - a) * share) for a, b in zip(color, other, strict=True))
    return red, green, blue, alpha


def faint(color: Rgba, opacity: float) -> Rgba:
    return color[0], color[1], color[2], round(255 * opacity)


class Paint(NamedTuple):
    """One material."""

    fill: Rgba
    soft: Rgba  # Texture that means nothing.
    mark: Rgba  # Texture that must be seen.
    edge: Rgba


@dataclass(frozen=True)
class Palette:
    tone: Tone
    soil: str
    is_rustic: bool

    def paint(self, color: str) -> Paint:
        """From the material's colour in full daylight."""
        own, soil = rgba(color), rgba(self.soil)
        if self.tone is Tone.INK_SAVER:
            return Paint(WHITE, rgba("#dcdcdc"), rgba("#8c8c8c"), rgba("#444444"))
        if self.tone is Tone.DARK:
            fill, lit = mixed(mixed(own, soil, 0.1), rgba("#0e0d0f"), 0.66), mixed(own, WHITE, 0.25)
            return Paint(fill, mixed(fill, lit, 0.15), mixed(fill, lit, 0.5), mixed(fill, lit, 0.85))
        fill = mixed(own, rgba("#fffcf5"), 0.58 if self.tone is Tone.LIGHT else 0.7)
        deep = mixed(own, BLACK, 0.55)
        return Paint(fill, mixed(fill, deep, 0.13), mixed(fill, deep, 0.48), mixed(fill, deep, 0.92))

    def solid(self, color: str) -> Paint:
        """As `paint`, for what stands out from the ground."""
        flat = self.paint(color)
        if self.tone is Tone.INK_SAVER:
            return flat
        fill = mixed(flat.fill, rgba(color), 0.42)
        shade, light = mixed(fill, BLACK, 0.42), mixed(fill, WHITE, 0.16 if self.tone is Tone.DARK else 0.35)
        return Paint(fill, light, shade, flat.edge)

    @property
    def ink(self) -> Rgba:
        """For walls, and whatever else must stand out most."""
        return mixed(rgba(self.soil), WHITE, 0.72) if self.tone is Tone.DARK else rgba("#282828")

    @property
    def backing(self) -> Rgba:
        """The opposite of `ink`."""
        return rgba("#141212") if self.tone is Tone.DARK else WHITE

    @property
    def shadow(self) -> Rgba:
        return faint(BLACK, {Tone.DARK: 0.35, Tone.INK_SAVER: 0}.get(self.tone, 0.16))

    @property
    def door(self) -> Rgba:
        return WHITE if self.tone is Tone.INK_SAVER else rgba("#f59a47")
