"""Starter foes are as strong as they say, and as the manual says."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from skybuilder.engine.game import Chooser
from skybuilder.forecast.estimate import Estimate
from skybuilder.forecast.fights import forecast
from skybuilder.forecast.proposals import Difficulty
from skybuilder.forecast.strengths import new_party, starter_strengths
from skybuilder.games import INFOS, load_game
from skybuilder.model.content import NpcTemplate
from skybuilder.play.rules import BOSS, play_rules
from skybuilder.storage.packs import built_in_content
from tests.forecast.fights import FIGHTING_GAMES

MANUAL = Path(__file__).parents[2] / "docs" / "forecast.md"
AIMS = [each.party_wins for each in Difficulty]


def manual(game_id):
    """The chance of winning and the rounds, by strength."""
    row = rf"^\| {INFOS[game_id].title} \| (\w+) \| (\d+)% ± \d+ \| ([\d.]+) \|$"
    rows = re.findall(row, MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
    return {label: (int(wins) / 100, float(rounds)) for label, wins, rounds in rows}


def templates(game_id):
    return built_in_content(load_game(game_id)).all(NpcTemplate)


@cache
def party(game_id, number):
    return new_party(game_id, Random(number))


@pytest.mark.parametrize("game_id", FIGHTING_GAMES)
def test_the_manuals_table_meets_the_aims(game_id):
    for (wins, rounds), aim in zip(manual(game_id).values(), AIMS, strict=True):
        assert round(abs(wins - aim), 2) <= 0.05 and 3 <= rounds <= 6


@pytest.mark.parametrize("game_id", FIGHTING_GAMES)
def test_a_short_run_agrees_with_the_manuals_table(game_id):
    """If not, tune the roles, and paste in what `skybuilder forecast --starter` prints."""
    rows, told = starter_strengths(game_id, 160), manual(game_id)
    assert [row.label for row in rows] == list(told)
    for row in rows:
        wins, rounds = told[row.label]
        assert row.estimate.party_wins == pytest.approx(wins, abs=1.3 * row.margin)
        assert row.estimate.rounds == pytest.approx(rounds, rel=0.2)


@pytest.mark.parametrize("game_id", INFOS)
def test_every_ready_made_foe_states_its_strength(game_id):
    usual = {*play_rules(game_id).npcs.strengths.values(), BOSS}
    for template in templates(game_id):
        assert template.npc.strength in usual, template.name
        assert load_game(game_id).npc.summarise(template.make()).startswith(template.npc.strength)


@pytest.mark.parametrize("game_id", FIGHTING_GAMES)
def test_no_ready_made_foe_is_far_from_its_strength(game_id):
    game, rules = load_game(game_id), play_rules(game_id).npcs
    aims = dict(zip(rules.strengths.values(), AIMS, strict=True)) | {BOSS: Difficulty.HARD.party_wins}

    def fights(template, number):
        heroes, rng = party(game_id, number), Random(number)
        chooser = Chooser(rng, built_in_content(game), game.world(), heroes.rules, ())
        if template.npc.strength == BOSS:
            roles = rng.sample(list(rules.roles), 2)
            others = [rules.build(role, next(iter(rules.strengths)), chooser) for role in roles]
        else:
            others = [template.make() for _ in range(3)]
        return forecast(heroes.with_foes(template.make(), *others), 4, number)

    for template in templates(game_id):
        wins = sum((fights(template, number) for number in range(8)), Estimate()).party_wins
        assert wins == pytest.approx(aims[template.npc.strength], abs=0.3), template.name
