"""An evening of play: where it starts, and the numbers that it must reach with or without the window."""

from skybuilder.engine.creation import start_character
from skybuilder.engine.table import Table
from skybuilder.games.skys_limit import buying, inventory, scores
from skybuilder.games.skys_limit.content import Item, Skill
from skybuilder.games.skys_limit.game import GAME
from skybuilder.storage.packs import campaign_content
from tests.games.skys_limit.scene import take

# Ana's HP, then the thug's.
HP = {
    "fall": [34],
    "first blow": [34, 23],  # Half of 17 is 9, less armour 2.
    "punch": [28, 23],  # A tenth of 30, and 6, less armour 3.
    "by hand": [2, 23],
    "patch": [30, 23],
    "second blow": [30, 5],
    "rest": [40, 11],  # The patch's last two rounds, and six hours.
}
LP = 10


def ready_table():
    table = Table(GAME, GAME.new_campaign("Salt Road"), campaign_content)
    with table.change("Ana", enforce=False) as draft:
        who = start_character(draft)
        who.name, who.draft_step, who.as_is = "Ana", "", True
        for key, points in {"long-blade": 60, "parry": 50, "dodge": 30}.items():
            buying.set_start(who, draft.content.take(Skill, key), points)
        for key in ("sword", "mesh-vest", "healing-patch"):
            inventory.add(who, take(Item, key))
    return table


def hp(campaign):
    return [scores.hp(who, campaign.rules) for who in (*campaign.characters, *campaign.npcs)]
