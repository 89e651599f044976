"""Rolls against foes, their consequences, and the scene at a discovery."""

import json

import pytest

from skybuilder.app.actions.encounters import delete_encounter, end_encounter, type_encounter_notes
from skybuilder.app.outlets import recap
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import view
from skybuilder.exports.recap_formats import as_markdown
from skybuilder.games.fly_by_night.actions import npcs, voyage
from skybuilder.games.fly_by_night.content import Discovery
from skybuilder.games.fly_by_night.model import Journey, Level, Meeting, Sighting
from skybuilder.games.fly_by_night.npc import Fate
from skybuilder.games.fly_by_night.play.actions import action_roll
from skybuilder.games.fly_by_night.play.consequences import complication_roll, consequence_roll
from skybuilder.games.fly_by_night.play.deeds import deeds
from skybuilder.games.fly_by_night.play.group import group_roll
from skybuilder.games.fly_by_night.play.travel import travel_roll
from skybuilder.games.fly_by_night.scenes import scene_of
from skybuilder.games.fly_by_night.stats import Action, Stat
from skybuilder.model.board import Stage
from skybuilder.model.viewer import PLAYERS
from skybuilder.play import encounters, offers
from skybuilder.play.steps import Question
from skybuilder.storage.sky_format import decode, encode
from tests.games.fly_by_night.crew import crew, hand, member, scene
from tests.support.rolls import plan, play_out
from tests.support.secrets import outlets

REEF = Discovery(name="Reef", text="Sharp.", complications=["Grind the keel", "Sing"])


@pytest.fixture
def table():
    table = crew("steel", ship=True)
    hand(table, 0, brawl=1, study=1)
    hand(table, 1, brawl=1, helm=1)
    return table


@pytest.fixture
def foe(table):
    foe = scene(table, "captain-marrow")
    send(table, npcs.set_usual_harm.request(foe, Level.MAJOR, Stat.VEILS))
    return foe


def brawl(table):
    return action_roll(member(table).id, Action.BRAWL)


def question(rolling, label):
    return next(step for step in rolling.steps if isinstance(step, Question) and step.label == label)


def harm(table, index=0):
    return [(each.level, each.stat) for each in member(table, index).harm]


def public(table):
    return str(outlets(table))


def test_a_blow_marks_its_target_and_the_consequence_is_that_foes(table, foe):
    (consequence,) = play_out(table, brawl(table), {"Target": foe}, [[4]]).follow_ups
    assert table.campaign.find(foe).clocks[0].filled == 2
    play_out(table, consequence, {"Complication": "Take a hostage"})
    assert harm(table) == [(Level.MAJOR, Stat.VEILS)]
    assert "Take a hostage" in public(table) and "Rake the hull" not in public(table)
    table.undo()
    play_out(table, consequence, {"Level": "Minor"})
    assert harm(table) == [(Level.MINOR, Stat.VEILS)] and "Take a hostage" not in public(table)


def test_a_group_actions_consequence_is_its_targets(table, foe):
    rolling = play_out(table, group_roll(member(table).id), {"Action": "brawl", "Target": foe}, [[4], [4]])
    play_out(table, rolling.follow_ups[0], {"Who faces it": "Bram"})
    assert harm(table, 1) == [(Level.MAJOR, Stat.VEILS)]


def test_another_target_takes_the_blow_even_after_a_clock_was_chosen(table, foe):
    with table.change("Her mate") as draft:
        encounters.add_foes(draft, "scene", draft.record(foe))
    mate = table.campaign.npcs[-1].id
    rolling = plan(table, brawl(table), {"Target": foe, "Clock": f"{foe}/c0"})
    rolling.answer(question(rolling, "Target").key, mate)
    assert question(rolling, "Clock").value == f"{mate}/c0"


def test_a_foe_strikes_back_as_it_falls_and_is_then_no_target(table, foe):
    send(table, npcs.tick_npc_clock.request(foe, "c0", 7))
    (consequence,) = play_out(table, brawl(table), {"Target": foe}, [[4]]).follow_ups
    assert table.campaign.find(foe).fate is Fate.BEATEN
    assert question(plan(table, consequence), "Level").value == "major"
    assert "Target" not in str(plan(table, brawl(table)).steps)
    send(table, delete_encounter.request("scene", {}))
    assert question(plan(table, consequence), "Level").value == "minor"


def test_a_foes_move_needs_only_its_target(table, foe):
    play_out(table, complication_roll(foe), {"Target": "Bram"})
    assert (harm(table), harm(table, 1)) == ([], [(Level.MAJOR, Stat.VEILS)])


@pytest.mark.parametrize("own_move", [True, False])
def test_the_players_tray_is_the_same_whatever_the_foes_harm_and_complications(table, foe, own_move):
    roll = complication_roll(foe) if own_move else consequence_roll(member(table).id, foe_id=foe)
    first = plan(table, roll, gm=False)
    assert first.awaited.label == "Level"
    send(table, npcs.set_usual_harm.request(foe, Level.DEADLY, Stat.HEARTS))
    send(table, npcs.set_complications.request(foe, []))
    assert plan(table, roll, gm=False).steps == first.steps
    with table.change("Reveal") as draft:
        draft.record(foe).figures_revealed = True
    assert question(plan(table, roll, gm=False), "Level").value == "deadly"


def test_a_chosen_complication_waits_while_material_is_hidden(table, foe):
    rolling = plan(table, complication_roll(foe), {"Complication": "Take a hostage"})
    assert not offers.may_carry_on(table, PLAYERS, rolling.roll, rolling.answers)


def sight(table, meeting=Meeting.SPIED):
    with table.change("Sight") as draft:
        sighting = Sighting(discovery=REEF.clone(), meeting=meeting)
        draft.world.journey = Journey(destination="Port", sighting=sighting)
        voyage.assign_best(draft)


@pytest.mark.parametrize(("meeting", "progress"), [(Meeting.SPIED, 0), (Meeting.HAZARD, 1)])
def test_a_scene_holds_the_voyage_up_until_the_crew_flies_on(table, meeting, progress):
    sight(table, meeting)
    before = table.campaign
    send(table, voyage.open_discovery_scene.request())
    table.undo()
    assert table.campaign == before
    table.redo()
    table = decode(json.loads(encode(table)), "crew.sky")
    running = table.campaign.board.running
    assert running.name == "Reef" and "Grind the keel" in running.gm_notes
    assert "Grind the keel" not in public(table) and "Deal with" in plan(table, travel_roll()).fault
    send(table, voyage.fly_on.request())
    assert (table.campaign.board.running, table.campaign.world.journey.progress) == (None, progress)
    assert plan(table, travel_roll()).waiting_throw
    table.undo()
    assert table.campaign.board.running == running == scene_of(table.campaign)


def test_the_discoverys_complications_are_offered_to_the_gm_and_told_once_used(table):
    sight(table)
    send(table, voyage.open_discovery_scene.request())
    roll = consequence_roll(member(table).id)
    assert "keel" not in str(plan(table, roll, gm=False).steps)
    play_out(table, roll, {"Complication": "Grind the keel", "The consequence": "Ship damage"})
    assert "Reef: Grind the keel" in public(table) and "Reef: Sing" not in public(table)


def test_a_scene_waits_unseen_for_the_one_that_is_running(table, foe):
    sight(table)
    opened = send(table, voyage.open_discovery_scene.request())
    assert (table.campaign.board.running.id, scene_of(table.campaign).stage) == ("scene", Stage.PREPARED)
    assert opened not in view(table, PLAYERS).campaign.model_dump_json()
    assert "keel" not in str(plan(table, complication_roll(foe)).steps)
    with pytest.raises(NotPossible, match="Scene is still running"):
        send(table, voyage.open_discovery_scene.request())
    send(table, voyage.fly_on.request())
    assert table.campaign.board.running.id == "scene"
    table.undo()
    for _ in ("start", "resume"):
        send(table, end_encounter.request({}))
        assert send(table, voyage.open_discovery_scene.request()) == table.campaign.board.running.id == opened
    send(table, delete_encounter.request(opened, {}))
    assert send(table, voyage.open_discovery_scene.request()) != opened


def test_the_scene_follows_an_edit_and_keeps_what_the_gm_added(table):
    sight(table)
    opened = send(table, voyage.open_discovery_scene.request())
    send(table, type_encounter_notes.request(opened, scene_of(table.campaign).gm_notes + "\nA key."))
    send(table, voyage.rewrite_discovery.request(Discovery(name="Shoal", complications=["Glow"])))
    running = table.campaign.board.running
    assert (running.name, running.gm_notes) == ("Shoal", "Complications:\n• Glow\nA key.")


@pytest.mark.parametrize("gm", [True, False])
def test_the_travel_roll_opens_the_scene_in_its_own_step(table, gm):
    sight(table)
    send(table, voyage.fly_on.request())
    before = table.campaign
    play_out(table, travel_roll(), {"What now": "Investigate in a scene"}, [[5], [5]], gm)
    met = table.campaign.world.journey.sighting.discovery
    assert table.campaign.board.running.name == met.name
    assert not any(move in public(table) for move in met.complications)
    send(table, voyage.fly_on.request())
    told = as_markdown(recap(table, 0))
    assert told.index(f"The crew spies {met.name}") < told.index(f"## {met.name}")
    table.undo()
    table.undo()
    assert table.campaign == before


def test_the_choice_to_resist_comes_before_the_harms_name(table, foe):
    rolling = plan(table, consequence_roll(member(table).id, foe_id=foe))
    assert [step.label for step in rolling.steps if isinstance(step, Question)][-2:] == [
        "Response",
        "What it is",
    ]


@pytest.mark.parametrize(
    ("dots", "first"), [({"study": 2}, "Study · 2d"), ({"study": 2, "brawl": 1}, "Brawl · 1d")]
)
def test_nobody_leads_with_a_way_of_fighting_that_they_have_no_dot_in(dots, first):
    table = crew()
    who = hand(table, 0, **dots)
    assert next(deeds(table.campaign.find(who), table.campaign)).label == first
