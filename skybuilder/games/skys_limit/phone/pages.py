"""The tabs that this game gives a phone."""

from skybuilder.basics.words import dotted
from skybuilder.games.skys_limit import scores
from skybuilder.games.skys_limit.phone.gear import gear_tab
from skybuilder.games.skys_limit.phone.player import VoyagePlayer
from skybuilder.games.skys_limit.phone.sheet import sheet_tab
from skybuilder.games.skys_limit.phone.story import story_tab
from skybuilder.phones.player import PhonePages, Tab


def _summary(player: VoyagePlayer) -> str:
    who = player.who
    lp = scores.lp(who, player.campaign.rules)
    return dotted(f"Armour {scores.armour(who)}", f"Move {scores.movement(who)} m", f"{lp} LP")


PAGES = PhonePages(
    _summary,
    (
        Tab("Sheet", "user", sheet_tab),
        Tab("Gear", "backpack", gear_tab),
        Tab("Story", "scroll-text", story_tab),
    ),
)
