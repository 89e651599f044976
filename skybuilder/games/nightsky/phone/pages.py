"""The tabs that this game gives a phone."""

from skybuilder.basics.words import dotted, numeral, shortened
from skybuilder.games.nightsky.phone.gear import gear_tab
from skybuilder.games.nightsky.phone.player import NightPlayer
from skybuilder.games.nightsky.phone.sheet import sheet_tab
from skybuilder.games.nightsky.phone.story import story_tab
from skybuilder.games.nightsky.resolver import defence_now, worn
from skybuilder.phones.player import PhonePages, Tab


def _summary(player: NightPlayer) -> str:
    who, suit = player.who, worn(player.who)
    if not player.campaign.rules.combat:
        return shortened(who.concept, 60)
    armour = f"Armour {suit.armour}" if suit else ""
    return dotted(f"Defence {numeral(defence_now(who))}", armour, shortened(who.concept, 44))


PAGES = PhonePages(
    _summary,
    (
        Tab("Sheet", "user", sheet_tab),
        Tab("Gear", "backpack", gear_tab),
        Tab("Story", "scroll-text", story_tab),
    ),
)
