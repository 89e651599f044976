"""The tabs that this game gives a phone."""

from skybuilder.basics.words import dotted
from skybuilder.games.fly_by_night.facts import name_of
from skybuilder.games.fly_by_night.phone.gear import gear_tab
from skybuilder.games.fly_by_night.phone.player import CrewPlayer
from skybuilder.games.fly_by_night.phone.sheet import sheet_tab
from skybuilder.games.fly_by_night.phone.ship import ship_tab
from skybuilder.phones.player import PhonePages, Tab


def _summary(player: CrewPlayer) -> str:
    who = player.who
    return dotted(name_of(who.playbook), f"XP {who.xp} of {player.campaign.rules.xp_clock}")


PAGES = PhonePages(
    _summary,
    (Tab("Sheet", "user", sheet_tab), Tab("Gear", "luggage", gear_tab), Tab("Ship", "ship-wheel", ship_tab)),
)
