"""Who may act in a scene, and what ends with its cause."""

import pytest

from skybuilder.basics.errors import NotPossible
from skybuilder.games.fractal.actions import advancement
from skybuilder.games.fractal.actions.extras import gain_extra
from skybuilder.games.fractal.actions.flaws import accept_flaw, refuse_flaw
from skybuilder.games.fractal.actions.foes import mark_track, resize_track
from skybuilder.games.fractal.actions.sessions import begin_session
from skybuilder.games.fractal.content import Effect, ExtraIdea, Hindrance
from skybuilder.games.fractal.growth import themes
from skybuilder.games.fractal.model import Foe
from skybuilder.games.fractal.play.owed import owed
from skybuilder.games.fractal.play.risks import flaw_roll, foe_roll, risk_roll
from skybuilder.games.fractal.play.rules import PLAY
from skybuilder.model.board import Clock, Encounter
from skybuilder.model.campaign import Status
from skybuilder.play import encounters
from tests.games.fractal.party import party, theme
from tests.support.arranging import arranging
from tests.support.rolls import plan, play_out


@pytest.fixture
def table():
    table, bite = party(), Hindrance(name="Bitten", effect=Effect.MEDIUM)
    with table.change("Start") as draft:
        draft.board.encounters.append(Encounter(id="e"))
        encounters.enter(draft, "e", Foe(id="Dog", name="Dog", track=3, marked=2, threats=[bite]))
        encounters.start(draft, "e")
    return table


def change(table, action):
    with table.change("Change") as draft:
        action(draft)


def faults(table, who):
    rollings = [plan(table, roll) for roll in PLAY.rolls(table.campaign.find(who), table.campaign)]
    return [rolling.fault if rolling.impossible else "" for rolling in rollings]


def test_an_overcome_foe_neither_rolls_nor_inflicts(table):
    play_out(table, risk_roll("Ada"), {"Target": "Dog"}, [[6]])
    assert faults(table, "Dog") == ["Dog is overcome. Clear a box of their track first."] * 2
    change(table, lambda draft: mark_track(draft, draft.record("Dog"), 2))
    assert faults(table, "Dog") == ["", ""]


def test_a_foe_that_was_taken_out_neither_rolls_nor_inflicts(table):
    change(table, lambda draft: encounters.set_out(draft, "e", "Dog", True))
    assert faults(table, "Dog") == ["Dog is out of the encounter. Bring them back in first."] * 2


def test_a_foe_that_enters_overcome_is_no_target(table):
    change(table, lambda draft: encounters.add_foes(draft, "e", Foe(name="Rat", track=1, marked=1)))
    for roll, offered in ((risk_roll("Ada"), ["Dog", "Nobody"]), (foe_roll("Dog"), ["Nobody", "Ada", "Bo"])):
        assert [text for _, text in plan(table, roll).steps[1].options] == offered


def test_a_track_of_another_length_overcomes_a_foe_or_brings_it_back(table):
    for length, marked, out in ((1, 1, ["Dog"]), (4, 1, [])):
        change(table, lambda draft, n=length: resize_track(draft, draft.record("Dog"), n))
        assert (table.campaign.find("Dog").marked, table.campaign.board.running.out) == (marked, out)


def test_the_dead_take_no_risk_and_answer_no_flaw(table):
    with arranging(table) as campaign:
        ada = campaign.character("Ada")
        ada.status = Status.DEAD
    assert [plan(table, roll("Ada")).fault for roll in (risk_roll, flaw_roll)] == ["Ada is dead."] * 2
    for answer in (accept_flaw, refuse_flaw):
        with pytest.raises(NotPossible, match="Ada is dead"):
            answer(ada, "Sailor")


def test_an_advance_that_was_taken_on_the_sheet_is_no_longer_offered(table):
    with arranging(table) as campaign:
        ada = campaign.character("Ada")
        advancement.promote_extra(
            ada, gain_extra(ada, ExtraIdea(name="A")).id, theme("Cook", "Rude", *"ABC"), copied=True
        )
        key = gain_extra(ada, ExtraIdea(name="Key"))
        key.xp = themes(ada)[0].xp = 3
    offers = [roll for _, roll in owed(ada)]
    with arranging(table) as campaign:
        ada = campaign.character("Ada")
        advancement.favor_extra(ada, key.id)
        advancement.add_tag(ada, "Sailor", "Swims")
    assert [plan(table, roll).impossible for roll in offers] == [True, True]


def test_only_a_tag_that_is_not_favored_is_offered_for_favoring(table):
    with arranging(table) as campaign:
        ada = campaign.character("Ada")
        for name in "ABC":
            advancement.add_tag(ada, "Sailor", name, copied=True)
        themes(ada)[0].xp = 3
    ((_, evolve),) = owed(ada)
    asked = plan(table, evolve, {"Advance": "Favor a tag"}).awaited
    assert [text for _, text in asked.options] == ["Knots", "Climbs", "A", "B", "C"]


def test_a_latecomer_starts_the_session_with_2_grit(table):
    with arranging(table) as campaign:
        ada, bo = campaign.characters
        ada.grit, bo.grit, bo.status = 0, 5, Status.ABSENT
    change(table, lambda draft: begin_session(draft, ["Ada"]))
    assert [hero.grit for hero in table.campaign.characters] == [2, 2]


@pytest.mark.parametrize("is_threat, face, filled", [(False, 6, 2), (False, 4, 1), (True, 6, 1)])
def test_a_success_fills_a_scenes_goal_as_the_forecast_assumes(is_threat, face, filled):
    table = party()
    with table.change("Start") as draft:
        draft.board.encounters.append(Encounter(id="e"))
        draft.board.clocks.append(Clock(id="lid", name="The lid", encounter="e", is_threat=is_threat))
        encounters.start(draft, "e")
    play_out(table, risk_roll("Ada"), {"Clock": "lid"}, [[face]])
    assert table.campaign.board.clock("lid").filled == filled
