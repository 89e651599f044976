"""Dust Road, the example campaign."""

from skybuilder.engine.creation import finish, start_character
from skybuilder.engine.table import Table
from skybuilder.games.fragile_sky import inventory, rests, vitals
from skybuilder.games.fragile_sky.content import Ammo, Armor, Skill, all_gear
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import Place, Rules, SkyDraft, Stash, Survivor
from skybuilder.games.fragile_sky.npc import Foe
from skybuilder.games.fragile_sky.planning import level_up
from skybuilder.games.fragile_sky.play.checks import check
from skybuilder.games.fragile_sky.ready_made import choose
from skybuilder.model.board import Clock, Encounter
from skybuilder.play.example_worlds import write_world
from skybuilder.play.examples import add_note, enlist, lay_out, next_session, play_roll
from skybuilder.play.foes import add_foes, cast
from skybuilder.play.party import end_session

# Name, pronouns, story, traits, faults, then skill, gun and extra item, and the memento.
_SQUAD = (
    (
        "Mara Okonkwo",
        "she/her",
        "Drove the last relief convoy out of Port Amparo. Her brother was in the truck behind.",
        "steady-hands light-step tireless expertise",
        "stubborn scarred",
        "quick-draw assault-rifle rope",
        "Her brother's tags",
    ),
    (
        "Łucja Dvořák",
        "she/her",
        "A village vet who now stitches people. She talks to mechanoids as she did to horses.",
        "field-medic tinkerer sharp-eyes warm",
        "too-gentle over-analyzer",
        "triage revolver sketchbook",
        "A brass stethoscope",
    ),
    (
        "Teo Sandoval",
        "he/him",
        "Ran with the Culvert scavs until they asked him to rob his own town. Knows every toll on the road.",
        "silver-tongue joker broad-shoulders light-sleeper",
        "show-off impatient",
        "brawler pump-shotgun crowbar",
        "A marked deck of cards",
    ),
)


def _gather(draft: SkyDraft) -> None:
    for name, pronouns, story, traits, faults, picks, memento in _SQUAD:
        survivor = start_character(draft)
        survivor.name, survivor.pronouns = name, pronouns
        choices = dict(zip(("skill", "gun", "extra"), picks.split(), strict=True))
        choices.update(story=story, traits=traits, domain="botany", faults=faults, memento=memento)
        choose(draft, survivor, choices)
        finish(draft, survivor)


def _loot(draft: SkyDraft) -> None:
    mara, lucja, teo = draft.party()
    gear = {each.id: each for each in all_gear(draft.content)}
    for survivor, key, place in (
        (mara, "knife", Place.SIDEARM),
        (mara, "radio", Place.PACK),
        (lucja, "medpen", Place.ITEM),
        (lucja, "medical-kit", Place.PACK),
        (teo, "frag-grenade", Place.ITEM),
        (teo, "machete", Place.PACK),
    ):
        inventory.move_gear(survivor, inventory.add_gear(survivor, gear[key]).id, place)
    inventory.move_gear(mara, inventory.add_gear(mara, draft.content.take(Armor, "flak-vest")).id, Place.WORN)
    inventory.add_ammo(mara, Ammo.M, Place.PACK, 2)
    inventory.add_ammo(lucja, Ammo.CELL, Place.PACK, 1)
    inventory.add_ammo(lucja, Ammo.SPENT, Place.PACK, 1)


def _prepare(draft: SkyDraft) -> None:
    lookout, boss, _ = (enlist(draft, key) for key in ("scav-lookout", "scav-boss", "militia-sergeant"))
    boss.name, boss.motive = "Mother Tallow", "Wants Teo back, or wants him made an example of."
    assert isinstance(boss, Foe)
    # A full boss in company is too much for a squad of three.
    boss.strength, boss.harm_slots, boss.armor = "Feared", 9, 1
    boss.actions = [action for action in boss.actions if action.id != "no-second-shot"]
    pumps = Encounter(
        name="The pump station",
        gm_notes="The lookouts are on the tank, about 15 steps off. Tallow talks first.",
    )
    draft.board.encounters.append(pumps)
    add_foes(draft, pumps.id, lookout, 2)
    cast(draft, pumps.id, boss)
    lay_out(draft, pumps)


def _roll(table: Table[Survivor, Stash, Rules], who: int, approach: Approach, faces: tuple[int, ...]) -> None:
    play_roll(table, check(table.campaign.characters[who].id, approach), faces)


def example(table: Table[Survivor, Stash, Rules]) -> None:
    with table.change("The squad gathers") as draft:
        draft.campaign.name = "Dust Road"
        _gather(draft)
    next_session(table)
    _roll(table, 2, Approach.PERCEPTION, (4, 2))
    with table.change("Ambush at the culvert") as draft:
        for survivor, harm in zip(draft.party(), (2, 1, 7), strict=True):
            vitals.take_harm(survivor, harm)
        inventory.burn_ammo(draft.party()[2], Ammo.SHELL)
    _roll(table, 1, Approach.KNOW_HOW, (6, 3, 1))
    with table.change("Search the toll house") as draft:
        _loot(draft)
    with table.change("Party rest") as draft:
        for index, survivor in enumerate(draft.party()):
            rests.rest(survivor, takes_part=True, bonus=index == 0)
    add_note(table, "The salvaged radio repeats a convoy call sign every hour. Mara knows the voice.")
    with table.change("Party level up") as draft:
        for survivor, key in zip(draft.party(), ("double-tap", "steady-voice", "takedown"), strict=True):
            level_up(survivor, draft.content.take(Skill, key))
    with table.change("End session 1") as draft:
        end_session(draft)
    with table.change("Prepare the pump station") as draft:
        _prepare(draft)
    with table.change("Add a clock") as draft:
        draft.board.clocks.append(Clock(name="The dust storm arrives"))
        draft.headline = "Add a clock: The dust storm arrives"
    with table.change("The wind rises") as draft:
        draft.board.clocks[-1].tick(2)
        write_world(draft)
    next_session(table)
    _roll(table, 0, Approach.FINESSE, (4, 3, 1))
    with table.change("The bridge gives way") as draft:
        vitals.take_harm(draft.party()[0], 3)
        vitals.spend_spark(draft.party()[0])
