"""Who is down, and how long a bonus or a patch lasts."""

import pytest

from skybuilder.basics.errors import NotPossible
from skybuilder.games.fly_by_night import journey, recovery
from skybuilder.games.fly_by_night.actions.voyage import assign_best
from skybuilder.games.fly_by_night.content import Ability, Item
from skybuilder.games.fly_by_night.model import Boost, Harm, Journey, Level
from skybuilder.games.fly_by_night.npc import Fate, Figure, NpcClock
from skybuilder.games.fly_by_night.play.abilities import ability_rolls
from skybuilder.games.fly_by_night.play.consequences import complication_roll, consequence_roll
from skybuilder.games.fly_by_night.play.group import group_roll
from skybuilder.games.fly_by_night.play.rules import PLAY
from skybuilder.games.fly_by_night.play.terror import trauma_roll
from skybuilder.games.fly_by_night.play.travel import travel_roll
from skybuilder.games.fly_by_night.play.upkeep import repair_roll
from skybuilder.games.fly_by_night.ship import set_damage, take_damage
from skybuilder.games.fly_by_night.stats import Stat
from skybuilder.model.campaign import Status
from skybuilder.play.party import end_session, start_session
from tests.games.fly_by_night.crew import arrange, crew, fit, flags, hand, member, scene
from tests.support.rolls import last_throw, plan, play_out

WIRE = "Fencing Wire and Baling Twine"
RIBS = Harm(stat=Stat.IRON, level=Level.MINOR)


@pytest.fixture
def table():
    return crew("steel", "sap", ship=True)


@pytest.mark.parametrize(
    ("state", "reason", "left"),
    [
        ({"traumas_owed": 1}, "Ada has passed out.", ["Choose a trauma", "Face a consequence"]),
        ({"status": Status.DEAD, "traumas_owed": 1}, "Ada is dead.", []),
    ],
)
def test_the_down_roll_nothing(table, state, reason, left):
    hand(table, 0, *(ability.id for ability in table.content.all(Ability)))
    arrange(table, terror=2, harm=[RIBS], **state)
    rolls = PLAY.rolls(member(table), table.campaign)
    assert [roll.title for roll in rolls if not plan(table, roll).fault.startswith(reason)] == left
    with pytest.raises(NotPossible, match=reason):
        table.preview(lambda draft: recovery.shore_leave(draft, draft.character(member(table).id), [6]))


def test_the_passed_out_take_no_part_until_their_trauma_is_chosen(table):
    ada, bram = hand(table, 0, "soothing-tones", command=3), member(table, 1).id
    with table.change("Embark") as draft:
        draft.world.journey, draft.world.captain = Journey(destination="Port"), ada
        assign_best(draft)

    def responses(who):
        steps = plan(table, consequence_roll(who)).steps
        return dict(next(step for step in steps if getattr(step, "label", "") == "Response").options)

    def part_played():
        return (
            [len(last_throw(plan(table, roll)).pools) for roll in (travel_roll(), group_roll(bram))],
            journey.captain(table.campaign).id == ada,
            bool(recovery.soothers(table.campaign, member(table, 1))),
            ada in responses(bram),
        )

    arrange(table, traumas_owed=1)
    assert part_played() == ([2, 2], False, False, False)
    assert "Resist" not in responses(ada).values()
    play_out(table, trauma_roll(ada), {"Trauma": "Cold"})
    assert part_played() == ([3, 3], True, True, True)


def test_no_terror_carries_past_a_collapse_within_a_roll(table):
    arrange(table, terror=7)
    answers = {"Terror gained": 4, "Response": "Resist"}
    play_out(table, consequence_roll(member(table).id, "terror"), answers, [[1, 1]])
    assert (member(table).terror, member(table).traumas_owed) == (0, 1)


@pytest.mark.parametrize("fate", [Fate.BEATEN, Fate.AT_MERCY, Fate.DEAD])
def test_a_foe_who_is_down_brings_no_complication(table, fate):
    foe = scene(table)
    with table.change("Down") as draft:
        draft.record(foe).fate = fate
    assert plan(table, complication_roll(foe, "Stab")).fault.startswith(f"Boarder is {fate}.")


def test_a_foe_is_beaten_only_while_its_damage_clocks_are_full():
    foe = Figure()
    foe.set_clock("overcome", 4)
    foe.put_clock(NpcClock(id="second", name="Second wind", damage=True))
    assert foe.fate is Fate.AT_LARGE
    foe.remove_clock("second")
    assert foe.fate is Fate.BEATEN
    foe.put_clock(NpcClock(id="overcome", name="Alarm", size=4, filled=4))
    assert foe.fate is Fate.AT_LARGE


def wrecked_hold(table, face, source="1 supply"):
    """Ada scavenges for a broken Expanded Hold, which the roll cannot mend whole."""
    by = hand(table, 0, "fencing-wire-and-baling-twine", tinker=1)
    fit(table, "expanded-hold", cargo=[Item(name="Tea", units=14), Item(name="Pipes")])
    with table.change("Wreck", enforce=False) as draft:
        set_damage(draft.world.ship, "expanded-hold", 4)
    play_out(table, repair_roll(by), {WIRE: source}, [[face] if source == "Scavenge nothing" else [face, 1]])
    return table.campaign.world.ship


@pytest.mark.parametrize(
    ("source", "face", "after"),
    [
        ("1 supply", 4, (2, "patched", 24, 3, 2)),
        ("Pipes", 6, (1, "patched", 24, 4, 1)),
        ("1 supply", 3, (4, "out of action", 12, 3, 2)),
        ("Scavenge nothing", 6, (1, "out of action", 12, 4, 2)),
    ],
)
def test_fencing_wire_gives_a_die_and_a_patch(table, source, face, after):
    ship = wrecked_hold(table, face, source)
    part = ship.parts[0]
    assert (part.damage, part.condition, ship.cargo_space, ship.supplies, len(ship.cargo)) == after


def test_fencing_wires_own_roll_starts_with_a_supply(table):
    by = hand(table, 0, "fencing-wire-and-baling-twine", tinker=1)
    fit(table, damage=4)
    (roll,) = ability_rolls(by, member(table).abilities[0])
    assert last_throw(plan(table, roll)).forecast.parts == ("Tinker 1d", "scavenged parts +1d")


@pytest.mark.parametrize(
    ("then", "condition"),
    [
        (lambda draft: take_damage(draft.world.ship, "expanded-hold", 1), "out of action"),
        (lambda draft: (start_session(draft), end_session(draft)), "out of action"),
        (lambda draft: set_damage(draft.world.ship, "expanded-hold", 1), "patched"),
        (lambda draft: set_damage(draft.world.ship, "expanded-hold", 0), ""),
    ],
)
def test_a_patch_lasts_until_a_hit_or_the_sessions_end(table, then, condition):
    wrecked_hold(table, 4)
    with table.change("Later", enforce=False) as draft:
        then(draft)
    ship = table.campaign.world.ship
    assert (ship.parts[0].condition, ship.load) == (condition, 18)
    assert flags(table, ship) == (["cargo"] if condition == "out of action" else [])


def test_setups_and_drinks_lapse_with_the_session_and_advice_waits(table):
    hand(table, 0, "tactical-drinker")
    hand(table, 1, "words-of-wisdom")
    arrange(table, boosts=[Boost(source="Setup")])
    for index, answers in ((0, {}), (1, {"Who asks": "Ada"})):
        play_out(
            table, next(ability_rolls(member(table, index).id, member(table, index).abilities[0])), answers
        )
    assert len(member(table).boosts) == 3
    with table.change("A session") as draft:
        start_session(draft)
        end_session(draft)
    assert [boost.source for boost in member(table).boosts] == ["Words of Wisdom"]
