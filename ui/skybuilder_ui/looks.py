"""What a look is, and the colours that follow from it. `theme.py` puts one on the screen."""

from dataclasses import replace
from functools import cache

from skybuilder.basics.frozen import frozen
from skybuilder.model.game_info import GameInfo

_NO_GAME = GameInfo("", "", "", "", ink="")


@frozen
class Accent:
    dark: str
    light: str


@frozen
class Surfaces:
    """The colours that a look chooses for one theme. The rest are mixed from these."""

    bar: str  # Dark in both themes.
    chrome: str
    page: str
    card: str
    line: str
    text: str
    accent: str


@frozen
class Look:
    """A game's surfaces, corners and way with titles."""

    dark: Surfaces
    light: Surfaces
    radius: int = 9  # Of a card.
    card_edge: str = ""  # Style sheet declarations, in which `$trim` is a quiet shade of the accent.
    capitals: bool = False  # Titles are set in capitals.
    game: GameInfo = _NO_GAME  # Whose title typeface and ornament it has.

    @staticmethod
    def plain(*, dark: str, light: str) -> "Look":
        """The house look with another accent."""
        return Look(replace(HOUSE.dark, accent=dark), replace(HOUSE.light, accent=light))


@frozen
class Colors:
    is_dark: bool
    bar: str  # The top bar and the rail, which are dark in both themes.
    bar_text: str
    chrome: str  # Side panels and strips.
    page: str
    card: str
    hover: str
    line: str
    edge: str  # The outline of something that can be marked.
    text: str
    muted: str
    accent: str
    on_accent: str  # Also on `danger`, `good`, `secret`, `friend` and `foe`.
    tint: str  # Behind what is selected.
    danger: str
    good: str
    secret: str  # What only the GM sees, in every game.
    secret_tint: str
    friend: str
    friend_tint: str
    foe: str
    foe_tint: str


HOUSE = Look(
    Surfaces("#0c1017", "#11161f", "#151b25", "#1d2531", "#333e4f", "#e9edf3", "#8fc1f0"),
    Surfaces("#18222f", "#e6e7e4", "#f3f3ef", "#ffffff", "#d0d2cf", "#1a2029", "#1f5a94"),
)

# Colours that mean the same in every game.
_DANGER = Accent("#ff8f85", "#a8211a")
_GOOD = Accent("#74d49f", "#175f34")
_SECRET = Accent("#e0a9f2", "#74308a")
_FRIEND = Accent("#5cc6da", "#0a5c70")
_FOE = Accent("#ff8a7d", "#a8211a")


def mix(base: str, other: str, share: float) -> str:
    """Of two colours written as "#rrggbb"."""
    pairs = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(x + (y - x) * share) for x, y in pairs).hex()


@cache
def scheme(dark: bool, look: Look) -> Colors:
    return _mixed(dark, look.dark if dark else look.light, look.dark.text)


@cache
def bar_scheme(dark: bool, look: Look) -> Colors:
    """The colours of what stands on the bar: those of the dark theme, with the bar for every ground."""
    bar = (look.dark if dark else look.light).bar
    card, line = (mix(bar, look.dark.text, share) for share in (0.03, 0.17))
    on_bar = replace(look.dark, bar=bar, chrome=bar, page=bar, card=card, line=line)
    return _mixed(True, on_bar, look.dark.text)


def _mixed(dark: bool, s: Surfaces, bar_text: str) -> Colors:
    danger, good, secret, friend, foe = (
        each.dark if dark else each.light for each in (_DANGER, _GOOD, _SECRET, _FRIEND, _FOE)
    )
    return Colors(
        is_dark=dark,
        bar=s.bar,
        bar_text=bar_text,
        chrome=s.chrome,
        page=s.page,
        card=s.card,
        hover=mix(s.card, s.line, 0.42),
        line=s.line,
        edge=mix(s.line, s.text, 0.45),
        text=s.text,
        muted=mix(s.line, s.text, 0.67),
        accent=s.accent,
        on_accent=s.bar if dark else "#ffffff",
        tint=mix(s.card, s.accent, 0.12 if dark else 0.08),
        danger=danger,
        good=good,
        secret=secret,
        secret_tint=mix(s.card, "#a050d0", 0.17) if dark else "#f1e5f5",
        friend=friend,
        friend_tint=mix(s.page, friend, 0.15),
        foe=foe,
        foe_tint=mix(s.page, foe, 0.13),
    )
