"""What the tray, the journal and the recap say of a roll, and what they keep from the players."""

import pytest

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.outlets import recap
from skybuilder.exports.recap_formats import as_markdown
from skybuilder.games import load_game
from skybuilder.games.fly_by_night.content import Ability
from skybuilder.games.fly_by_night.model import Advance, Harm, Level
from skybuilder.games.fly_by_night.stats import Stat
from skybuilder.games.fractal.actions.advancement import add_tag
from skybuilder.games.fractal.growth import themes
from skybuilder.games.fragile_sky import inventory
from skybuilder.games.fragile_sky.content import Ammo, Skill, Weapon
from skybuilder.games.fragile_sky.model import Place
from skybuilder.games.nightsky.facts import a_wound
from skybuilder.play import encounters
from skybuilder.play.rules import play_rules
from skybuilder.play.steps import Question, Verdict
from tests.support.arranging import without_maps
from tests.support.rolls import last_throw, plan, play_out, verdicts


class Fight:
    """A game's example campaign, with its encounter running."""

    def __init__(self, game_id):
        self.table, self.rules = without_maps(example_campaign(load_game(game_id))), play_rules(game_id)
        with self.table.change("Start") as draft:
            encounters.start(draft, draft.board.encounters[0].id)

    def id(self, name):
        campaign = self.table.campaign
        there = (*campaign.party(), *campaign.foes(campaign.board.running.id))
        return next(each.id for each in there if each.title.startswith(name))

    def change(self):
        return self.table.change("Arrange", enforce=False)

    def roll(self, name, title):
        campaign = self.table.campaign
        rolls = self.rules.rolls(campaign.find(self.id(name)) if name else None, campaign)
        return next(roll for roll in rolls if roll.title.startswith(title))

    def plan(self, name, title, *given, gm=True):
        return plan(self.table, self.roll(name, title), *given, gm=gm)

    def play(self, name, title, *given, gm=True):
        return play_out(self.table, self.roll(name, title), *given, gm=gm)

    def turns(self, number):
        for _ in range(number):
            with self.change() as draft:
                encounters.next_turn(draft)

    @property
    def recap(self):
        return as_markdown(recap(self.table, self.table.campaign.session))


def details(rolling):
    return " ".join(step.detail for step in rolling.steps if isinstance(step, Verdict))


def asked(rolling, label):
    return next((s for s in rolling.steps if isinstance(s, Question) and s.label == label), None)


@pytest.mark.parametrize("gm", [True, False])
def test_only_the_gms_tray_tells_a_foes_ammo(gm):
    fight = Fight("fragile-sky")
    shot = fight.play("Scav", "Attack · Carbine", {"Target": "Teo Sandoval"}, [[1] * 4, [1]], gm=gm)
    assert "Ammo" not in fight.recap and "ammo" not in str(fight.table.journal[-1].public.lines).lower()
    assert verdicts(shot)[-1] == ("Burns 1 ammo: 1 left at hand" if gm else "Burns 1 ammo")


def test_the_rail_rifle_drains_a_cell_and_an_ace_says_what_it_does():
    fight = Fight("fragile-sky")
    with fight.change() as draft:
        teo = draft.record(fight.id("Teo"))
        rifle = inventory.add_gear(teo, draft.content.take(Weapon, "rail-rifle"))
        inventory.move_gear(teo, rifle.id, Place.WEAPON)
        inventory.add_ammo(teo, Ammo.CELL, Place.AMMO, 1)
        teo.starting_skill = draft.content.take(Skill, "cover-fire")
    answers = {"Target": "Mother Tallow", "Ace: Cover Fire": True}
    shot = fight.play("Teo", "Attack · Rail", answers, [[5], [6], [2]])
    assert verdicts(shot)[-1] == "Drains 1 power cell: none left at hand"
    assert last_throw(shot).forecast.summary == "It holds on 2 or more"
    offer = next(step for step in shot.steps if getattr(step, "kind", "") == "offer")
    assert offer.note == "leaves the target suppressed · in place of +1 harm"


def test_the_recap_names_a_rival_and_a_patient_and_a_round_is_nobodys():
    fight = Fight("fragile-sky")
    play_out(fight.table, encounters.order_roll(), {"Who started it": "Mara Okonkwo"})
    fight.play("Teo", "Contest", {"Against": "Mother Tallow"}, [[6, 5, 2], [6, 4, 4, 4]])
    with fight.change() as draft:
        draft.record(fight.id("Mara")).harm = 9
    again = fight.play("Scav", "Attack · Carbine", {"Target": "Mara Okonkwo"}, [[6] * 4, [3]])
    assert "Mara Okonkwo is still critical" in verdicts(again)
    fight.play("Mara", "Stay conscious", {}, [[6, 1]])
    fight.turns(6)
    assert (fight.table.journal[-1].who, fight.table.journal[-1].told) == ("", ("Round 2",))
    aid = fight.play("Łucja", "Stabilize", {"Invoke a trait": True}, [[1] * 4, [5] * 4])
    assert last_throw(aid).forecast.summary == "4D again, at difficulty 5"
    assert "Contest with Mother Tallow" in fight.recap and "Stabilize Mara Okonkwo" in fight.recap


@pytest.mark.parametrize("gm", [True, False])
def test_a_foes_plans_are_not_among_the_players_clocks(gm):
    fight = Fight("fly-by-night")
    answers = {"Action": "brawl", "Clock": "Damage to Captain Marrow"}
    blow = fight.play("Hester", "Action", answers, [[6]], gm=gm)
    assert ("Cuts out the cargo" in str(asked(blow, "Clock").options)) is gm
    assert "Brawl — Success. Marks 3 segments of damage to Captain Marrow" in fight.recap


def test_a_defender_who_dies_is_told_why_and_owed_no_trauma():
    fight = Fight("fly-by-night")
    with fight.change() as draft:
        hester = draft.record(fight.id("Hester"))
        hester.terror = 7
        hester.harm.append(Harm(stat=Stat.IRON, level=Level.MAJOR))
        hester.advances.append(Advance(gain=draft.content.take(Ability, "battlefield-comrades")))
    answers = {"Whom": "Quill Nakamura", "The consequence": "Harm", "Level": "Major"}
    stand = fight.play("Hester", "Defend", answers, [[1, 1]])
    assert "already has minor and major harm" in details(stand) and stand.follow_ups == []
    assert "Battlefield Comrades: Hester Gallowglass clears 1 terror" in fight.recap


def test_forbidden_study_says_what_it_may_cost():
    fight = Fight("fly-by-night")
    with fight.change() as draft:
        draft.record(fight.id("Hester")).ability = draft.content.take(Ability, "forbidden-study")
    study = fight.plan("Hester", "Forbidden")
    text = asked(study, "Forbidden Study: read a celestial text")
    assert (study.roll.title, text.value, text.note) == ("Forbidden Study", True, "1–3 terror")


def test_marking_a_foes_track_does_not_tell_its_length():
    fight = Fight("fractal")
    blows = [
        fight.play("Gideon", "Take a risk", {"Target": foe}, [[4]], gm=False)
        for foe in ("The bell-ringer", "Mere hound 1")
    ]
    assert len({asked(blow, "Mark on their track").bounds for blow in blows}) == 1
    fight.play("The bell", "Take a risk", {"Target": "Gideon Okoro"}, [[6]], gm=False)
    assert "Marks 1 box against Mere hound 1" in fight.recap and "risk against Gideon" in fight.recap


def test_a_swap_is_told_in_a_sentence():
    fight = Fight("fractal")
    with fight.change() as draft:
        hero = draft.record(fight.id("Wren"))
        theme = themes(hero)[0]
        for name in ("Digs", "Prays", "Waits"):
            theme.xp = 3
            add_tag(hero, theme.id, name)
        theme.xp = 3
    fight.play("Wren", "Evolve", {"Which tag": "Digs", "New tag": "Climbs"})
    assert "— Swaps “Digs” for “Climbs”" in fight.recap


@pytest.mark.parametrize("gm", [True, False])
def test_only_the_gms_tray_tells_a_foes_mp_and_uses(gm):
    fight = Fight("skys-limit")
    with fight.change() as draft:
        tamsin, guard = draft.record(fight.id("Tamsin")), draft.record(fight.id("Port Guard"))
        guard.spells, guard.max_mp = [spell.clone() for spell in tamsin.spells], 2
        guard.abilities = [ability.clone() for ability in draft.record(fight.id("Quill")).abilities]
        guard.abilities[0].uses, guard.abilities[0].effects[0].skill = 3, ""
    cast = fight.plan("Port Guard", "Cast Ember Dart", gm=gm)
    assert ("2 left" in details(cast), "too few MP" in cast.fault) == (gm, not gm)
    swing = fight.plan("Port Guard", "Attack · Shock", {"Target": "Quill"}, gm=gm)
    assert ("3 left" in str(swing.steps), "Steady Aim" in str(swing.steps)) == (gm, gm)


def test_the_recap_names_both_sides_and_the_vehicle_and_leaves_out_each_rounds_healing():
    fight = Fight("skys-limit")
    play_out(fight.table, encounters.order_roll())
    answers = {"Who": "Tamsin Voss", "Skill or stat": "Notice 40", "Opposed by": "Quill"}
    fight.play("", "Opposed", answers | {"Opposing skill": "Streetwise 35"}, [[8], [20]])
    assert "opposing" not in details(
        fight.play("Tamsin", "Start a vehicle", {"Vehicle or mount": "hover-craft"}, [[3]])
    )
    gasp = fight.play("Quill", "Go without", {"Rounds without air so far": 14}, [[1, 2]])
    assert "2 rounds past the first 3 minutes" in last_throw(gasp).forecast.parts
    fight.play("Tamsin", "Use Nanite")
    fight.turns(2)
    assert fight.table.journal[-1].told == ("Nanite Gel mends Tamsin Voss",)
    assert "**Tamsin Voss**: Notice — Against Quill's Streetwise" in fight.recap
    assert "Hover Craft — Success, under half. Under way" in fight.recap and "mends" not in fight.recap


def test_a_killing_blow_takes_points_off_and_names_its_wound():
    fight = Fight("nightsky")
    answers = {"Target": "Lookout", "Lower one of their attributes": True, "Points lost": 10}
    shot = fight.play("Wren", "Attack · Bow", answers, [[18]])
    assert verdicts(shot)[-1] == "Lookout dies" and not asked(shot, "Out of the fight")
    entry = fight.table.journal[-1]
    assert entry.lines[1:3] == (
        "Hits Lookout: 22 against 13",
        "Wren Halloran now has 8 arrows",
    )
    assert entry.lines[3:] == (
        "Lookout loses 1 Dexterity (13 → 12) and 5 Vitality (5 → 0), suffers a piercing wound, is now dead",
    )
    assert entry.public.lines[1:] == (
        "Hits Lookout, dealing a piercing wound: a total of 22",
        "Wren Halloran now has 8 arrows",
        "Lookout is now dead",
    )
    assert [a_wound(name) for name in ("Batter", " cut", "Poisoned")] == [
        "a battering",
        "a cut",
        "a wound (Poisoned)",
    ]


def test_the_next_attempt_takes_up_where_the_last_left_off():
    fight = Fight("skys-limit")
    answers = {"Creature": "Another creature", "Wild value": 5, "Successes needed": 2}
    (again,) = fight.play("Idris", "Tame", answers, [[2]]).follow_ups
    last = play_out(fight.table, again, {}, [[2]])
    assert (verdicts(last)[-1], asked(last, "Wild value").value) == ("The creature is tamed", 5)
    (again,) = fight.play("Quill", "Start a", {"Vehicle or mount": "Riding 15"}, [[90]]).follow_ups
    assert plan(fight.table, again).waiting_throw.forecast.parts[0].startswith("Riding")


def test_the_journal_does_not_count_a_foes_supplies():
    fight = Fight("skys-limit")
    with fight.change() as draft:
        guard = draft.record(fight.id("Port Guard"))
        gel = next(held for held in draft.record(fight.id("Tamsin")).gear if "Gel" in held.item.name)
        guard.gear, guard.damage = [gel.model_copy(update={"count": 3})], 5
    fight.play("Port Guard", "Use Nanite")
    entry = fight.table.journal[-1]
    assert "Gel ×2" in entry.lines[-1] and "×" not in str(entry.public.lines)
