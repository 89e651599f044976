"""The panel of whoever is in the spotlight, in the games that have no turns."""

import pytest

from skybuilder.app.sending import send
from skybuilder.basics.line_icons import icon_svg
from skybuilder.model.viewer import PLAYERS
from skybuilder.play.deeds import deeds as offered
from skybuilder.play.deeds import usual_attack
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import TARGET, play_rules
from skybuilder.play.script import Roll
from skybuilder.play.steps import Question
from tests.games.fly_by_night.crew import arrange, crew, hand, member, scene
from tests.support.rolls import in_a_fight


def deeds(table, who):
    return list(play_rules(table.campaign.game).deeds(who, table.campaign))


@pytest.mark.parametrize("game_id", ["fly-by-night", "fractal"])
def test_every_deed_can_be_done_and_an_attack_waits_for_nothing_but_its_target(game_id):
    table = in_a_fight(game_id)
    party, foes = table.campaign.party(), table.campaign.foes(table.campaign.board.running.id)
    for who, target in [*((each, foes[0]) for each in party), *((each, party[0]) for each in foes)]:
        assert deeds(table, who)[0].is_attack
        for deed in deeds(table, who):
            assert icon_svg(deed.icon) and len(deed.label) <= 32
            if not isinstance(deed.does, Roll):
                send(table, deed.does)
                table.undo()
            elif deed.is_attack:
                rolling = Rolling(table, deed.does)
                (asked,) = (s for s in rolling.steps if isinstance(s, Question) and s.label == TARGET)
                assert target.id in dict(asked.options)
                rolling.answer(asked.key, target.id)
                assert not rolling.awaited, deed.label


def test_abilities_have_buttons_until_their_owner_passes_out():
    table = crew()
    scene(table)
    hand(table, 0, "powerful-words", "tactical-drinker", brawl=1, helm=2, study=2)
    main = {deed.label: deed.is_attack for deed in deeds(table, member(table)) if deed.is_main}
    assert list(main)[:3] == ["Brawl · 1d", "Helm · 2d", "Resist"] and "Study · 2d" in main
    assert (main["Powerful Words"], main["Tactical Drinker"]) == (True, False)
    arrange(table, traumas_owed=1)
    assert [deed.label for deed in deeds(table, member(table))] == ["Choose a trauma", "Face a consequence"]


@pytest.mark.parametrize("game_id", ["fly-by-night", "fractal"])
def test_a_click_plans_a_secret_foes_move_in_the_players_sight(game_id):
    table = in_a_fight(game_id)
    foes = table.campaign.foes(table.campaign.board.running.id)
    foe = next(each for each in foes if each.is_known and not each.figures_revealed)
    roll = usual_attack(offered(table, PLAYERS, foe.id))
    assert Rolling(table, roll, viewer=PLAYERS).aim_at(table.campaign.party()[0].id)
