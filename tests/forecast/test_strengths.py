"""Starter foes are as strong as they say, and as the manual says."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.engine.game import Chooser
from skybuilder.forecast.estimate import Estimate
from skybuilder.forecast.fights import forecast
from skybuilder.forecast.proposals import Difficulty
from skybuilder.forecast.snapshot import snapshot_of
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


@pytest.mark.parametrize("game_id", ["nightsky", "skys-limit"])
def test_there_are_ready_made_foes_of_every_strength(game_id):
    stated = {template.npc.strength for template in templates(game_id)}
    assert stated == {*play_rules(game_id).npcs.strengths.values(), BOSS}


def against(game_id, template, parties, fights, copies=1, weakest=0):
    """New parties against copies of a ready-made foe, with so many generated foes of the weakest strength."""
    game, rules, total = load_game(game_id), play_rules(game_id).npcs, Estimate()
    for number in range(parties):
        heroes, rng = party(game_id, number), Random(number)
        chooser = Chooser(rng, built_in_content(game), game.world(), heroes.rules, ())
        roles = rng.sample(list(rules.roles), weakest)
        others = [rules.build(role, next(iter(rules.strengths)), chooser) for role in roles]
        total += forecast(
            heroes.with_foes(*(template.make() for _ in range(copies)), *others), fights, number
        )
    return total


@pytest.mark.parametrize("game_id", FIGHTING_GAMES)
def test_no_ready_made_foe_is_far_from_its_strength(game_id):
    aims = dict(zip(play_rules(game_id).npcs.strengths.values(), AIMS, strict=True))
    for template in templates(game_id):
        if template.npc.strength != BOSS:
            wins = against(game_id, template, 8, 4, copies=4).party_wins
            assert wins == pytest.approx(aims[template.npc.strength], abs=0.3), template.name


@pytest.mark.parametrize("game_id", FIGHTING_GAMES)
def test_each_boss_is_as_dangerous_as_the_manual_says(game_id):
    row = rf"^\| {INFOS[game_id].title} \| ([\w ]+) \| (\d+)% in ([\d.]+) \| (\d+)% in ([\d.]+) \|$"
    rows = re.findall(row, MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
    bosses = {each.name: each for each in templates(game_id) if each.npc.strength == BOSS}
    assert bosses and {name for name, *_ in rows} == set(bosses)
    for name, alone, rounds, helped, helped_rounds in rows:
        assert 55 <= int(alone) <= 75 and 10 <= int(helped) <= 45, name
        for weakest, wins, length in ((0, alone, rounds), (2, helped, helped_rounds)):
            found = against(game_id, bosses[name], 20, 4, weakest=weakest)
            assert 3 <= float(length) <= 6, name
            assert found.party_wins == pytest.approx(int(wins) / 100, abs=0.15), name
            assert found.rounds == pytest.approx(float(length), rel=0.2), name


@pytest.mark.parametrize("game_id", FIGHTING_GAMES)
def test_the_examples_prepared_fight_is_not_hopeless(game_id):
    table = example_campaign(load_game(game_id))
    prepared = table.campaign.board.encounters[-1]
    assert table.campaign.foes(prepared.id)
    assert forecast(snapshot_of(table, prepared.id), 60, 1).party_wins >= 0.4
