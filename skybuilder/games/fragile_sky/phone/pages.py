"""The tabs that this game gives a phone."""

from skybuilder.basics.words import dotted
from skybuilder.games.fragile_sky.phone.gear import gear_tab
from skybuilder.games.fragile_sky.phone.player import SkyPlayer
from skybuilder.games.fragile_sky.phone.sheet import sheet_tab
from skybuilder.games.fragile_sky.phone.story import story_tab
from skybuilder.games.fragile_sky.totals import armor, movement
from skybuilder.phones.player import PhonePages, Tab


def _summary(player: SkyPlayer) -> str:
    who = player.who
    return dotted(f"Move {movement(who).value}", f"Armor {armor(who).value}", f"Level {who.level}")


PAGES = PhonePages(
    _summary,
    (
        Tab("Sheet", "user", sheet_tab),
        Tab("Gear", "backpack", gear_tab),
        Tab("Story", "scroll-text", story_tab),
    ),
)
