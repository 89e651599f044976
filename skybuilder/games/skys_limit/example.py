"""The example campaign."""

from random import Random

from skybuilder.engine.creation import fill_the_rest, finish, start_character
from skybuilder.engine.table import Table
from skybuilder.games.skys_limit import body, buying, inventory
from skybuilder.games.skys_limit.content import (
    Ability,
    Antidote,
    Condition,
    Food,
    Remedy,
    Skill,
    Spell,
    Weapon,
)
from skybuilder.games.skys_limit.hours import Meals, pass_time
from skybuilder.games.skys_limit.model import Calendar, Rules, Traveller
from skybuilder.games.skys_limit.play.skills import score_roll
from skybuilder.model.board import Clock, Encounter
from skybuilder.play.encounters import add_foes
from skybuilder.play.example_worlds import write_world
from skybuilder.play.examples import add_note, enlist, lay_out, next_session, play_roll
from skybuilder.play.party import end_session

_CREW = (
    (
        "Tamsin Voss",
        "she/her",
        "A customs duellist who opened the wrong crate and would not say that she hadn't.",
        ("adrenaline", "tough"),
        {"long-blade": 60, "parry": 50, "dodge": 35, "notice": 40, "kindling": 35},
        "sword",
    ),
    (
        "Idris Okoro",
        "he/him",
        "A clinic mage from the ice moons, paying off a debt one patient at a time.",
        ("bilingual", "deep-well"),
        {"mending": 65, "medicine": 50, "staff": 40, "block": 35, "persuade": 40},
        "quarterstaff",
    ),
    (
        "Quill",
        "they/them",
        "Drove the night taxi in Port Meridian until the night that a fare never got out.",
        ("steady-aim", "lucky-break"),
        {"pistol": 55, "hover-craft": 65, "mechanics": 45, "dodge": 40, "streetwise": 35},
        "slug-pistol",
    ),
)


def example(table: Table[Traveller, Calendar, Rules]) -> None:
    content, rng = table.content, Random(30)
    with table.change("The party gathers") as draft:
        draft.campaign.name = "The Long Way to Faer"
        for name, pronouns, story, abilities, skills, weapon in _CREW:
            who = start_character(draft)
            who.name, who.pronouns, who.story = name, pronouns, story
            for key in abilities:
                buying.take(who, content.take(Ability, key))
            for key, points in skills.items():
                buying.set_start(who, content.take(Skill, key), points)
            fill_the_rest(draft, who, rng)
            finish(draft, who)
            for held in [each for each in who.gear if isinstance(each.item, Weapon)]:
                who.gear.remove(held)
            inventory.add(who, content.take(Weapon, weapon))
    next_session(table)
    add_note(table, "The crate holds a sleeping Faer envoy, and the harbour guard wants it back unopened.")
    with table.change("Stock up at the night market") as draft:
        for who in draft.party():
            inventory.add(who, content.take(Food, "dumplings"), 2)
        inventory.add(draft.party()[1], content.take(Antidote, "broad-antivenin"))
        inventory.add(draft.party()[0], content.take(Remedy, "nanite-gel"))
        buying.take(draft.party()[0], content.take(Spell, "ember-dart"))
    with table.change("Party rest") as draft:
        pass_time(draft, 30, 8, {who.id: Meals.PROVIDED for who in draft.party()})
    with table.change("End session 1") as draft:
        end_session(draft)
        for who in draft.party():
            buying.award(who, 10, "End of session", 1)
        buying.award(draft.party()[0], 5, "Talked the harbour guard down", 1)
    with table.change("Party advancement") as draft:
        for who, key in zip(draft.party(), ("parry", "medicine", "pistol"), strict=True):
            buying.buy(who, content.take(Skill, key), 8, 1)
    next_session(table)
    with table.change("Ambush on the salt road") as draft:
        tamsin, idris, quill = draft.party()
        body.change_hp(tamsin, draft.rules, -19)
        tamsin.used["adrenaline"] = 1
        body.change_hp(quill, draft.rules, -8)
        quill.conditions.append(Condition(name="Dazzled", penalty=5))
        buying.take(idris, spell := content.take(Spell, "knit-flesh"))
        body.cast(idris, spell)
    with table.change("Pass time") as draft:
        pass_time(draft, 1, 0, {})
    _prepare(table)
    _roll(table, "Quill", "hover-craft", 21)
    _roll(table, "Tamsin Voss", "notice", 73)
    _roll(table, "Idris Okoro", "persuade", 34)


def _prepare(table: Table[Traveller, Calendar, Rules]) -> None:
    with table.change("Prepare the toll bridge") as draft:
        bridge = Encounter(
            name="The toll bridge", gm_notes="The barriers give half cover. The hound was beaten."
        )
        draft.board.encounters.append(bridge)
        for key, number in (("port-guard", 2), ("salt-hound", 1), ("sword-for-hire", 0)):
            npc = enlist(draft, key)
            add_foes(draft, bridge.id, npc, number)
        npc.name, npc.motive = "Captain Brandt", "Means to keep a bomb out of her home town"
        lay_out(draft, bridge)
    with table.change("Add a clock") as draft:
        draft.board.clocks.append(Clock(name="The envoy wakes", size=6, filled=2))
        write_world(draft)


def _roll(table: Table[Traveller, Calendar, Rules], name: str, skill: str, face: int) -> None:
    who = next(each for each in table.campaign.characters if each.name == name)
    play_roll(table, score_roll(who.id, table.content.take(Skill, skill)), (face,))
