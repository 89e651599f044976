"""Fights to forecast, made at random."""

from random import Random

from skybuilder.app.actions.encounters import start_encounter
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import send
from skybuilder.engine.game import Chooser
from skybuilder.forecast.snapshot import has_fights, snapshot_of
from skybuilder.games import INFOS, load_game
from skybuilder.model.board import Encounter
from skybuilder.play import encounters
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import play_rules

FIGHTING_GAMES = list(filter(has_fights, INFOS))


def a_foe(table, rng, tier):
    campaign, rules = table.campaign, play_rules(table.campaign.game).npcs
    chooser = Chooser(rng, table.content, campaign.world, campaign.rules, ())
    return rules.build(rng.choice(list(rules.roles)), list(rules.strengths)[tier], chooser).clone()


def prepared(game_id, seed, party=4, foes=4, tier=1):
    """A table whose only encounter is prepared, with generated foes."""
    rng = Random(seed)
    table = random_campaign(load_game(game_id), "Forecast", party, rng)
    with table.change("Prepare", enforce=False) as draft:
        draft.board.encounters.append(encounter := Encounter(name="Ambush"))
        for number in range(1, foes + 1):
            foe = a_foe(table, rng, tier)
            foe.name, foe.encounter = f"Foe {number}", encounter.id
            draft.add_npc(foe)
    return table


def under_way(table, rng, turns=0):
    """Starts its encounter, and lets that many turns go by with nothing done."""
    send(table, start_encounter.request(table.campaign.board.encounters[0].id))
    for _ in range(turns + 1):
        if not encounters.needs_order(table.campaign):
            send(table, encounters.next_turn.request())
            continue
        rolling = Rolling(table, encounters.order_roll(next_round=bool(table.campaign.board.running.order)))
        if rolling.awaited:
            rolling.answer(rolling.awaited.key, rng.choice(rolling.awaited.options)[0])
        if rolling.waiting_throw:
            rolling.throw(rolling.waiting_throw, {}, rng)
        rolling.apply()


def snapshot(table):
    return snapshot_of(table, table.campaign.board.encounters[0].id)
