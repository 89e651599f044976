"""What goes into a forecast, and what comes out."""

import pickle
import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from skybuilder.app.actions.encounters import rename_encounter
from skybuilder.app.actions.npcs import add_generated
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.progress import finish
from skybuilder.forecast.combatant import Turn
from skybuilder.forecast.estimate import Estimate
from skybuilder.forecast.fights import ROUND_LIMIT, Forecaster, forecast, tactics
from skybuilder.forecast.proposals import Difficulty, propose, proposing
from skybuilder.forecast.snapshot import snapshot_of
from skybuilder.forecast.wording import chance_text, rounds_text
from skybuilder.games import load_game
from skybuilder.maps.paths import Gait
from skybuilder.model.campaign import Status, ToPlayers
from skybuilder.model.maps import BLANK, Door, Map, Obstacle, Token
from skybuilder.play.rules import play_rules
from skybuilder.storage.sky_format import encode
from tests.forecast.fights import FIGHTING_GAMES, a_foe, prepared, snapshot
from tests.support.arranging import arranging
from tests.support.mapped_fights import COLUMNS, ROWS, wall_before
from tests.support.rolls import restarted

each_game = pytest.mark.parametrize("game_id", FIGHTING_GAMES)


@each_game
def test_batches_in_any_order_come_to_the_same_and_change_nothing(game_id):
    table = example_campaign(load_game(game_id))
    saved, dice, fight = encode(table), random.getstate(), snapshot(table)
    whole = forecast(fight, 40, seed=7)
    backwards = Forecaster(pickle.loads(pickle.dumps(fight)), 7)
    assert backwards.play(15, start=25) + backwards.play(25) == whole
    assert forecast(snapshot(restarted(table)), 40, seed=7) == whole
    assert forecast(fight, 40, seed=8) != whole
    assert (encode(table), random.getstate()) == (saved, dice)


@each_game
def test_an_earlier_ground_changes_no_result_and_is_kept_only_for_the_same_map(game_id):
    fight = snapshot(example_campaign(load_game(game_id)))
    earlier = Forecaster(fight, 1)
    earlier.play(10)
    earlier.close()
    ground, tokens = earlier.arena.ground, fight.plan.tokens
    swapped = dict(zip(tokens, reversed(tokens.values()), strict=True))
    for change, is_kept in (({"tokens": swapped}, True), ({"obstacles": "", "walls": ""}, False)):
        changed = replace(fight, plan=fight.plan.model_copy(update=change))
        later = Forecaster(changed, 2, ground)
        assert (later.arena.ground is ground) is is_kept
        assert later.play(15) == forecast(changed, 15, seed=2)


@each_game
def test_adding_a_foe_never_makes_it_easier_beyond_the_margin(game_id):
    table, rng = prepared(game_id, 3, party=3, foes=1), Random(3)
    fights = [snapshot(table)]
    for tier in (0, 1, 0, 2, 0, 3):
        fights.append(fights[-1].with_foes(a_foe(table, rng, tier)))
    estimates = [forecast(each, 150) for each in fights]
    assert all(after.party_wins <= before.party_wins + before.margin for before, after in pairwise(estimates))
    assert estimates[-1].party_wins < estimates[0].party_wins - 0.3


@each_game
def test_hidden_foes_fight_while_the_absent_and_the_out_do_not(game_id):
    table = prepared(game_id, 1)
    whole = snapshot(table)
    with arranging(table) as campaign:
        campaign.npcs[0].to_players = ToPlayers.LURKING
    assert forecast(snapshot(table), 20) == forecast(whole, 20)
    with arranging(table) as campaign:
        campaign.characters[0].status = Status.ABSENT
        campaign.board.encounters[0].out = [campaign.characters[1].id, campaign.npcs[0].id]
    fewer = replace(whole, party=whole.party[2:], foes=whole.foes[1:])
    assert forecast(snapshot(table), 20) == forecast(fewer, 20)


@each_game
def test_a_fight_is_not_won_before_its_reserves_have_come(game_id):
    table = prepared(game_id, 1, party=5, foes=2, tier=0)
    with arranging(table) as campaign:
        encounter, reserve = campaign.board.encounters[0], campaign.npcs[1].id
        encounter.out, encounter.arrivals = [reserve], {reserve: ROUND_LIMIT + 10}
    estimate = forecast(snapshot(table), 20)
    assert estimate.wins > 15 and estimate.rounds_range[0] >= ROUND_LIMIT + 10
    assert "Reserves arrive in their round." in tactics(snapshot(table))


def test_the_party_fights_as_it_stands():
    table = prepared("fragile-sky", 2, foes=3)
    fresh = forecast(snapshot(table), 200)
    with arranging(table) as campaign:
        for who in campaign.characters:
            who.harm, who.spark, who.rounds = 7, 0, []
    worn = forecast(snapshot(table), 200)
    assert worn.win_range[1] < fresh.win_range[0]
    assert fresh.spent("ammo") > 0 < fresh.spent("spark") and not worn.spending


@each_game
def test_a_wall_stalls_a_fight_and_a_closed_door_does_not(game_id):
    fight = snapshot(prepared(game_id, 1, party=2, foes=1, tier=0))
    tokens = {each.id: Token(at=(2, row)) for row, each in enumerate(fight.party)}
    tokens[fight.foes[0].id] = Token(at=(20, 5), size=2)
    plan = Map(encounter=fight.encounter.id, columns=COLUMNS, rows=ROWS, tokens=tokens)
    walled = forecast(replace(fight, plan=plan.model_copy(update={"walls": wall_before(9)})), 5)
    assert (walled.stalled, walled.party_wins, walled.rounds) == (1, 0, ROUND_LIMIT)
    door = Door(at=tuple(map(int, wall_before(9).split())))
    assert forecast(replace(fight, plan=plan.model_copy(update={"doors": [door]})), 5).stalls == 0


def test_a_snapshot_differs_only_when_the_fight_does():
    table = prepared("nightsky", 1)
    before = snapshot(table)
    send(table, rename_encounter.request(before.encounter.id, "Parley"))
    assert snapshot(table) == before
    send(table, add_generated.request([{"name": "Wolf"}], before.encounter.id))
    assert snapshot(table) != before


def test_what_has_no_forecast_says_why():
    fight = snapshot(prepared("nightsky", 1))
    for changed, words in (
        ({"party": ()}, "No character"),
        ({"foes": ()}, "No foe takes part"),
        ({"foes": (fight.foes[0].model_copy(update={"scores": {"vitality": 0}}),)}, "No foe is standing"),
        ({"rules": fight.rules.model_copy(update={"combat": False})}, "combat rules are off"),
        ({"rules": fight.rules.model_copy(update={"wounds_lower": False})}, "turn on Wounds lower"),
    ):
        with pytest.raises(NotPossible, match=words):
            forecast(replace(fight, **changed))
    with pytest.raises(NotPossible, match="Fractal has no rounds"):
        snapshot_of(example_campaign(load_game("fractal")), "")
    with pytest.raises(NotPossible, match="no role called “dragon”"):
        propose(fight, Difficulty.FAIR, ["dragon"])


def test_an_estimate_gives_its_margin_and_spread():
    estimate = Estimate(wins=81, lengths=Counter({1: 20, 3: 120, 4: 100, 9: 23}))
    assert estimate.win_range == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert (chance_text(estimate), rounds_text(estimate)) == ("31% ± 6", "3.8 rounds, mostly 3 to 4")
    assert Estimate(wins=10, lengths=Counter({2: 10})).margin > 0.25


@pytest.mark.parametrize(
    ("game_id", "difficulty"), list(zip(FIGHTING_GAMES, list(Difficulty)[1:], strict=True))
)
def test_proposed_foes_are_added_in_one_step_and_make_it_so(game_id, difficulty):
    table, roles = prepared(game_id, 5, party=3, foes=1, tier=0), list(play_rules(game_id).npcs.roles)[:2]
    before = snapshot(table)
    proposal = propose(before, difficulty, roles)
    assert {each.role for each in proposal.foes} <= set(roles)
    send(table, add_generated.request(proposal.npcs, before.encounter.id))
    after = snapshot(table)
    assert forecast(after, 400, seed="fresh").party_wins == pytest.approx(difficulty.party_wins, abs=0.13)
    assert len({foe.name for foe in after.foes}) == 1 + len(proposal.foes)
    table.undo()
    assert snapshot(table) == before


def test_a_fight_that_is_harder_already_gets_no_more_foes():
    steps = proposing(snapshot(prepared("fragile-sky", 1, party=1, foes=4, tier=3)), Difficulty.EASY)
    shares = []
    with pytest.raises(StopIteration) as end:
        while True:
            shares.append(next(steps))
    assert shares == sorted(shares) and shares[-1] <= 1
    assert end.value.value.foes == () and end.value.value.miss > 0.5


def by_a_boulder(game_id, away, is_party):
    """A duel across open ground, with a boulder that many rows from one of the two. That one comes first."""
    fight = snapshot(prepared(game_id, 1, party=1, foes=1))
    who, other = (*fight.party, *fight.foes)[:: 1 if is_party else -1]
    tokens = {who.id: Token(at=(0, 0)), other.id: Token(at=(4, 0))}
    obstacles = BLANK * (5 * away) + Obstacle.BOULDER + BLANK * (5 * (40 - away) - 1)
    plan = Map(encounter=fight.encounter.id, columns=5, rows=40, tokens=tokens, obstacles=obstacles)
    forecaster = Forecaster(replace(fight, plan=plan))
    who, other = (*forecaster.party, *forecaster.foes)[:: 1 if is_party else -1]
    who.enter(), other.enter()
    return who, other


@pytest.mark.parametrize("is_party", [True, False])
@pytest.mark.parametrize(("away", "spaces", "is_taken"), [(2, 6, True), (2, 1, False), (39, 40, False)])
def test_either_side_steps_into_cover_that_is_in_reach_and_keeps_its_shot(is_party, away, spaces, is_taken):
    who, other = by_a_boulder("fragile-sky", away, is_party)
    walk, shot = finish(who.plan(other, Turn(spaces, 1, Gait()), spaces))
    assert shot.weapon.ranged and walk.cost <= spaces
    assert who.arena.ground.sight(other.at, walk.to).has_cover is is_taken
