"""The tabs that this game gives a phone."""

from skybuilder.basics.words import shortened
from skybuilder.games.fractal.phone.player import FractalPlayer
from skybuilder.games.fractal.phone.sheet import sheet_tab
from skybuilder.games.fractal.phone.story import story_tab
from skybuilder.phones.player import PhonePages, Tab


def _summary(player: FractalPlayer) -> str:
    return shortened(player.who.concept, 80)


PAGES = PhonePages(_summary, (Tab("Sheet", "user", sheet_tab), Tab("Story", "scroll-text", story_tab)))
