"""A party that has just won a fight, in any game."""

from random import Random

from skybuilder.app.actions.loot import prepare_cache
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import send
from skybuilder.games import load_game
from skybuilder.games.fly_by_night.npc import Fate
from skybuilder.model.board import Encounter
from skybuilder.model.content import NpcTemplate
from skybuilder.play import encounters
from skybuilder.play.caches import random_finds
from skybuilder.play.rules import play_rules

_FALLEN = {
    "fragile-sky": {"killed": True},
    "skys-limit": {"damage": 999},
    "nightsky": {"scores": {"vitality": 0}},
    "fractal": {"marked": 99},
    "fly-by-night": {"fate": Fate.BEATEN},
}


def after_a_fight(game_id, party=3):
    """The encounter is still running. Two foes are down and one stands, and all three carry something."""
    table = random_campaign(load_game(game_id), "Spoils", party, Random(3))
    held = play_rules(game_id).goods.held
    with table.change("A fight", enforce=False) as draft:
        draft.board.encounters.append(fight := Encounter(name="The ford"))
        foes = [template.make() for template in draft.content.all(NpcTemplate)]
        looked_at = draft.campaign.model_copy(update={"npcs": list(foes)})
        foes.sort(key=lambda foe: -len(list(held(looked_at, foe.id))))
        for foe, fate in zip(foes, (_FALLEN[game_id], _FALLEN[game_id], {}), strict=False):
            encounters.enter(draft, fight.id, type(foe).model_validate(foe.model_dump() | fate))
        encounters.start(draft, fight.id)
    return table


def random_cache(table, encounter_id=""):
    finds = random_finds(table.campaign, table.content, Random(5), 4)
    return send(table, prepare_cache.request("Strongbox", finds, encounter_id, "Trapped"))
