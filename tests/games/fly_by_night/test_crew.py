from collections import Counter
from itertools import product
from random import Random

import pytest

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.creation import fill_the_rest, start_character
from skybuilder.games.fly_by_night.actions.crew import withdraw_advance
from skybuilder.games.fly_by_night.actions.forces import meet_force, set_reputation
from skybuilder.games.fly_by_night.advancement import advance
from skybuilder.games.fly_by_night.content import (
    Ability,
    Contact,
    Discovery,
    Force,
    Obligation,
    Part,
    Playbook,
    Trauma,
)
from skybuilder.games.fly_by_night.effects import Rule, procedures
from skybuilder.games.fly_by_night.forces import record_standings, standings
from skybuilder.games.fly_by_night.model import Harm, Level, Skyfarer
from skybuilder.games.fly_by_night.recovery import clear_harm, escalated, shore_leave, soothers, take_harm
from skybuilder.games.fly_by_night.resolver import Outcome, Throw
from skybuilder.games.fly_by_night.stats import Action, Stat
from skybuilder.model.base import Origin
from skybuilder.model.campaign import Status
from skybuilder.model.problems import Refused
from tests.games.fly_by_night.crew import arrange, crew, flags, member

RIBS = Harm(stat=Stat.IRON, level=Level.MINOR, text="Ribs")


@pytest.mark.parametrize(
    ("kind", "number"),
    [
        (Playbook, 11),
        (Ability, 46),
        (Contact, 44),
        (Part, 15),
        (Trauma, 8),
        (Obligation, 5),
        (Force, 8),
        (Discovery, 8),
    ],
)
def test_the_rulebook_is_all_there(table, kind, number):
    assert [entry.origin for entry in table.content.without_starter().all(kind)] == [Origin.RULEBOOK] * number


def test_only_what_changes_no_roll_lacks_an_effect(table):
    entries = [*table.content.all(Ability), *table.content.all(Part)]
    assert [entry.name for entry in entries if not entry.effects] == [
        "An uncommon tongue",
        "Portable Wardrobe",
    ]
    assert {e.rule for entry in entries for e in procedures(entry.effects, *Rule)} == set(Rule)


def test_a_sailors_stat_dice(table):
    assert [member(table).stat_dice(stat) for stat in Stat] == [2, 2, 0, 1]


def test_reading_dice():
    assert [Throw(0, faces).outcome for faces in ((6, 6), (6, 2))] == [Outcome.SUCCESS, Outcome.FAILURE]
    ways = Counter(Throw(2, faces).outcome for faces in product(range(1, 7), repeat=2))
    assert [ways[outcome] for outcome in Outcome] == [1, 10, 16, 9]


def test_clearing_harm_at_terror_6_passes_out():
    who = Skyfarer(terror=6, harm=[RIBS])
    clear_harm(who, RIBS)
    assert (who.harm, who.terror, who.xp, who.traumas_owed) == ([], 0, 0, 1)


def test_soothing_tones_helps_only_others():
    table = crew("soothing-tones")
    assert soothers(table.campaign, member(table, 1)) == []
    who = Skyfarer(harm=[RIBS])
    clear_harm(who, RIBS, *soothers(table.campaign, who))
    assert who.terror == 1


@pytest.mark.parametrize(("faces", "left", "terror"), [((3, 1), [RIBS], 0), ((4, 1), [], 3)])
def test_a_treatment_must_not_fail(faces, left, terror):
    who = Skyfarer(harm=[RIBS])
    clear_harm(who, RIBS, outcome=Throw(2, faces).outcome)
    assert (who.harm, who.terror) == (left, terror)


def test_harm_escalates_and_leaves_the_lesser_slot_filled():
    who = Skyfarer(harm=[RIBS])
    take_harm(who, Stat.IRON, Level.MINOR)
    assert [harm.level for harm in who.harm] == [Level.MINOR, Level.MAJOR]
    assert escalated(who, Stat.VEILS, Level.MINOR) is Level.MINOR
    take_harm(who, Stat.IRON, Level.MINOR)
    assert who.status is Status.DEAD


@pytest.mark.parametrize("ship", [False, True])
def test_shore_leave_gives_xp_for_ticks_really_cleared(ship):
    table = crew(ship=ship)
    arrange(table, terror=3)
    with table.change("Leave") as draft:
        shore_leave(draft, draft.party()[0], (5, 1))
    assert (member(table).terror, member(table).xp) == (0, 3)
    with pytest.raises(NotPossible, match="has 0 to spend"), table.change("Leave") as draft:
        shore_leave(draft, draft.party()[0], (5,))


def test_an_action_advances_at_2_and_not_at_3(table):
    arrange(table, xp=17)
    with table.change("Advance") as draft:
        advance(draft.party()[0], Action.HELM, 8)
    assert (member(table).rating(Action.HELM), member(table).xp) == (3, 9)
    with pytest.raises(Refused, match="3 dots at most"), table.change("Advance") as draft:
        advance(draft.party()[0], Action.HELM, 8)


@pytest.mark.parametrize(("key", "reason"), [("sky-legs", "only once"), ("steel", "another playbook")])
def test_an_advance_brings_a_new_ability_of_the_playbook(table, key, reason):
    with pytest.raises(Refused, match=reason), table.change("Advance") as draft:
        advance(draft.party()[0], draft.content.take(Ability, key), 0)


def test_a_fourth_trauma_suggests_retiring(table):
    arrange(table, traumas=table.content.all(Trauma)[:3])
    assert flags(table, member(table)) == []
    arrange(table, traumas=table.content.all(Trauma)[:4])
    assert flags(table, member(table)) == ["retire"]


def test_a_patron_gives_reputation_once_and_takes_back_what_it_gave():
    table = crew("esoterica")
    patron = table.content.take(Ability, "patron")
    patron.force = table.content.take(Force, "the-gravechild")
    with table.change("Caper") as draft:
        meet_force(draft, patron.force)
        set_reputation(draft, patron.force.id, 1)
    with table.change("Advance") as draft:
        advance(draft.party()[1], patron, 0)
        record_standings(draft.campaign)
    assert [standing.reputation for standing in standings(table.campaign)] == [0, 3]
    with table.change("Withdraw") as draft:
        withdraw_advance(draft, draft.party()[1], member(table, 1).advances[0].id)
    assert [standing.reputation for standing in standings(table.campaign)] == [0, 1]


def test_a_random_aristocrat_bears_the_name_of_the_house(table):
    with table.change("Sign on") as draft:
        who = start_character(draft)
        who.ability = draft.content.take(Ability, "family-ties")
        fill_the_rest(draft, who, Random(2))
    assert who.ability.force.name == f"The House of {who.name.split()[-1]}"
