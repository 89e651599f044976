"""A character and a foe, for the tests of play."""

from skybuilder.app.sending import send
from skybuilder.engine.creation import start_character
from skybuilder.engine.table import Table
from skybuilder.games.skys_limit import buying, inventory
from skybuilder.games.skys_limit.content import Item, Skill, Weapon
from skybuilder.games.skys_limit.game import GAME
from skybuilder.games.skys_limit.model import Stranger
from skybuilder.games.skys_limit.play.rules import PLAY
from skybuilder.model.board import Encounter
from skybuilder.play import encounters
from skybuilder.storage.packs import built_in_content, campaign_content
from tests.support.rolls import play_out

CONTENT = built_in_content(GAME)
# The rules are tested with round figures, which stay as they are when Starter content is tuned.
PLAIN = {
    "sword": "10+1d10",
    "slug-pistol": "8+1d8",
    "plasma-pistol": "11+1d10",
    "knife": "5+1d6",
    "throwing-knife": "4+1d6",
    "spear": "9+1d10",
    "ember-dart": "6+1d6",
    "sunburst": "12+2d10",
}
THUG = {"Target": "Thug"}


def take(kind, key):
    entry = CONTENT.take(kind, key)
    if key in PLAIN:
        entry.damage = PLAIN[key]
    if key in PLAIN and isinstance(entry, Weapon):
        entry.accuracy, entry.effects = 0, []
    return entry


class Scene:
    """Ana, with every stat at 20, and a thug who dodges under 25, in armour 2."""

    def __init__(self):
        self.table = Table(GAME, GAME.new_campaign(), campaign_content)
        with self.change() as draft:
            who = start_character(draft)
            who.id, who.name, who.draft_step = "ana", "Ana", ""
            for key in ("long-blade", "pistol", "martial-arts", "ignore", "mending", "kindling"):
                buying.set_start(who, take(Skill, key), 30)
            draft.board.encounters.append(Encounter(id="fight"))
            draft.add_npc(Stranger(id="thug", name="Thug", hide=2, encounter="fight"))

    def change(self):
        return self.table.change("Set up", enforce=False)

    def put(self, key="ana", **fields):
        with self.change() as draft:
            for name, value in fields.items():
                setattr(draft.record(key), name, value)

    def give(self, *keys, to="ana"):
        with self.change() as draft:
            for key in keys:
                inventory.add(draft.record(to), take(Item, key))

    def learn(self, entry, points=None):
        with self.change() as draft:
            buying.take(draft.record("ana"), entry)
            if points:
                buying.set_start(draft.record("ana"), entry, points)

    def fight(self):
        with self.change() as draft:
            encounters.start(draft, "fight")
        play_out(self.table, encounters.order_roll())

    def turns(self, number):
        for _ in range(number):
            send(self.table, encounters.next_turn.request())

    def roll(self, title, by="ana"):
        campaign = self.table.campaign
        return next(roll for roll in PLAY.rolls(campaign.find(by), campaign) if roll.title == title)

    def play(self, title, answers=None, faces=(), by="ana"):
        return play_out(self.table, self.roll(title, by), answers, faces)

    @property
    def ana(self):
        return self.table.campaign.find("ana")

    @property
    def thug(self):
        return self.table.campaign.find("thug")
