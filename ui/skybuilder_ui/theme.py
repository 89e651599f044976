"""The look that is on the screen: its colours, its fonts and the style sheet."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import cache
from string import Template
from weakref import WeakSet

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from skybuilder_resources import RESOURCES
from skybuilder_ui.looks import HOUSE, Look, bar_scheme, scheme
from skybuilder_ui.looks import Colors as Colors
from skybuilder_ui.looks import mix as mix
from skybuilder_ui.text_size import NORMAL, px, resize_text, scaled_css, text_size

FONT = "Noto Sans"
TEXT_PIXELS = 13
_TITLE_SIZES = (12, 17, 22, 26)  # Those that the style sheet names, as `$title_17`.

_look, _current = HOUSE, scheme(True, HOUSE)
_styled_at = NORMAL
_bars: WeakSet[QWidget] = WeakSet()


def current_look() -> Look:
    return _look


def corner_radii(most: int = 99) -> tuple[int, int]:
    """Those of a card, as `drawRoundedRect` takes them. Something small gives the `most` that suits it."""
    radius = min(_look.radius, most)
    return radius, radius


def colors() -> Colors:
    """For painted widgets, which read it each time they paint."""
    return _current


def bar_colors() -> Colors:
    """The same, for what is painted on the top bar or the rail."""
    return bar_scheme(_current.is_dark, _look)


def put_on_bar(widget: QWidget) -> None:
    """Gives a frame the bar's dark ground, and the labels and buttons in it the inks for that.

    It must come before the widget is first shown.
    """
    widget.setObjectName("bar")
    _bars.add(widget)


def colors_of(widget: QWidget) -> Colors:
    """For a painted widget that may stand on the bar or off it."""
    # Not by climbing its parents: PySide loads all its widget classes at the first that Qt itself made.
    on_bar = any(isValid(bar) and bar.isAncestorOf(widget) for bar in _bars)
    return bar_colors() if on_bar else colors()


def font(pixels: int = TEXT_PIXELS, *, bold: bool = False) -> QFont:
    """`pixels` is its size at the normal text size."""
    face = QFont(FONT)
    face.setPixelSize(px(pixels))
    face.setBold(bold)
    return face


def title_font(pixels: int, look: Look | None = None) -> QFont:
    """The open game's title typeface, or that of `look`. Letters that it lacks come from the text's."""
    look = look or _look
    face = font(round(pixels * look.game.title_scale), bold=True)
    face.setFamilies([_title_family(look.game.title_font), FONT])
    if look.capitals:
        face.setCapitalization(QFont.Capitalization.AllUppercase)
    return face


def figure_font(pixels: int) -> QFont:
    """For a large number."""
    face = title_font(pixels)
    face.setFamilies([_title_family(_look.game.figure_font or _look.game.title_font), FONT])
    return face


@cache
def _title_family(file: str) -> str:
    """Loads the typeface, so that a launch reads only the one that it shows."""
    loaded = QFontDatabase.addApplicationFont(str(RESOURCES / "fonts" / file))
    return next(iter(QFontDatabase.applicationFontFamilies(loaded)), FONT)


@cache
def _prepare() -> Template:
    # The other scripts and the symbols too, for a system that has none. Glyphs are read only when needed.
    fonts = RESOURCES / "fonts"
    for path in sorted((*fonts.glob("NotoSans*.ttf"), *fonts.glob("*.ttc"))):
        QFontDatabase.addApplicationFont(str(path))
    return Template((RESOURCES / "theme.qss").read_text(encoding="utf-8"))


def apply_theme(dark: bool, look: Look, percent: int = NORMAL) -> None:
    resize_text(percent, lambda: _restyle(dark, look))


@contextmanager
def unstyled() -> Iterator[None]:
    """For building a screen while nothing is in view.

    Under a style sheet, Qt styles a widget again each time that it, or anything around it, gets a parent.
    Sizes are not final meanwhile, so a widget that measures another does so when it is shown.
    """
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    sheet = app.styleSheet()
    app.setStyleSheet("")
    try:
        yield
    finally:
        app.setStyleSheet(sheet)


def _restyle(dark: bool, look: Look) -> None:
    """A palette for the Fusion style, since Qt's own colour schemes do nothing on plain X11."""
    global _look, _current, _styled_at
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    c = scheme(dark, look)
    if (look, c, text_size()) == (_look, _current, _styled_at) and app.styleSheet():
        return
    _look, _current, _styled_at = look, c, text_size()
    sheet = _prepare()
    app.setStyleSheet("")  # Qt sets a new sheet six times faster than it replaces one.
    app.setFont(font())
    palette, role = QPalette(QColor(c.card), QColor(c.page)), QPalette.ColorRole
    for color, roles in (
        (c.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (c.page, (role.Window, role.Base)),
        (c.card, (role.Button, role.AlternateBase, role.ToolTipBase)),
        (c.muted, (role.PlaceholderText,)),
        (c.accent, (role.Highlight, role.Link, role.Accent)),
        (c.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    app.setPalette(palette)
    app.setStyleSheet(scaled_css(sheet.substitute(_style_values(dark, look))))


def _style_values(dark: bool, look: Look) -> dict[str, object]:
    """What each `$name` in the style sheet stands for."""
    c = scheme(dark, look)
    face = f'font-family: "{_title_family(look.game.title_font)}", "{FONT}"; font-weight: bold'
    if look.capitals:
        face += "; text-transform: uppercase"
    return {
        **asdict(c),
        **{f"bar_{name}": color for name, color in asdict(bar_scheme(dark, look)).items()},
        **{f"title_{n}": f"{face}; font-size: {round(n * look.game.title_scale)}px" for n in _TITLE_SIZES},
        "text_family": FONT,
        "figure_family": _title_family(look.game.figure_font or look.game.title_font),
        "radius": f"{look.radius}px",
        "small_radius": f"{min(look.radius, 7)}px",
        "card_edge": Template(look.card_edge).substitute(asdict(c), trim=mix(c.line, c.accent, 0.45)),
        "glow": mix(c.accent, c.text, 0.18),
        "icons": (RESOURCES / "icons").as_posix(),
        "shade": "dark" if dark else "light",
    }
