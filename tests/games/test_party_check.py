from random import Random

import pytest

from skybuilder.app.new_campaigns import random_campaign
from skybuilder.engine.table import view
from skybuilder.games import INFOS, load_game
from skybuilder.model.viewer import PLAYERS
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import play_rules
from skybuilder.play.steps import Question, Verdict

BEST_AND_WORST = {"skys-limit": (1, 100), "nightsky": (20, 1)}


def planned(game_id):
    table = random_campaign(load_game(game_id), "Test", 3, Random(4))
    return table, answered(Rolling(table, play_rules(game_id).party_check()))


def answered(rolling):
    while asked := rolling.awaited:
        rolling.answer(asked.key, asked.options[0][0])
    return rolling


@pytest.mark.parametrize("game_id", INFOS)
def test_everyone_rolls_their_own_real_dice_in_one_step(game_id):
    table, rolling = planned(game_id)
    party, throw, entries = table.campaign.party(), rolling.waiting_throw, len(table.journal)
    assert [pool.name for pool in throw.pools] == [who.title for who in party]
    assert sum(each.chance for each in throw.forecast.odds) == 1
    best, worst = BEST_AND_WORST.get(game_id, (6, 1))
    typed = {n: (worst if n == 1 else best,) * len(pool.dice) for n, pool in enumerate(throw.pools)}
    rolling.throw(throw, typed, Random(0))
    verdicts = [step for step in answered(rolling).steps if isinstance(step, Verdict) and step.text]
    assert [each.mood for each in verdicts] == ["good", "bad", "good", "mixed"]
    before = table.campaign
    rolling.apply()
    assert len(table.journal) == entries + 1
    assert "2 of 3 succeed" in next(view(table, PLAYERS).latest_entries()).said
    if game_id == "fractal":
        assert [a != b for a, b in zip(party, table.campaign.party(), strict=True)] == [False, True, False]
    table.undo()
    assert table.campaign == before


def test_an_answer_stays_with_its_character_when_another_sits_out():
    table, rolling = planned("fractal")
    first, second, third = table.campaign.party()
    asked = [step for step in rolling.steps if isinstance(step, Question)]
    rolling.answer([each for each in asked if each.label.endswith("Spend a Grit")][1].key, True)
    rolling.answer(asked[0].key, f"{second.id}\n{third.id}")
    assert [(p.name, len(p.dice)) for p in rolling.waiting_throw.pools] == [
        (second.title, 2),
        (third.title, 1),
    ]
    assert first.title not in rolling.waiting_throw.forecast.parts[0]
