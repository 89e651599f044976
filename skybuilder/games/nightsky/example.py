"""The example campaign, played on to an empty table."""

from skybuilder.engine.creation import finish, start_character
from skybuilder.engine.table import Table
from skybuilder.games.nightsky.actions.figures import set_current
from skybuilder.games.nightsky.actions.rests import rest_and_grow
from skybuilder.games.nightsky.actions.things import take
from skybuilder.games.nightsky.content import Attribute, Item, Wound
from skybuilder.games.nightsky.model import Adventurer, Camp, Rules
from skybuilder.games.nightsky.play.attacks import weapon_roll
from skybuilder.games.nightsky.play.trials import attribute_roll
from skybuilder.games.nightsky.ready_made import choose
from skybuilder.model.board import Clock, Encounter
from skybuilder.play.encounters import add_foes
from skybuilder.play.example_worlds import write_world
from skybuilder.play.examples import add_note, enlist, lay_out, next_session, play_roll
from skybuilder.play.party import end_session

_PARTY = (
    ("Wren Halloran", "she/her", "Poacher turned guide", "433 652 444 553 322",
     "bow knife rope wool-cloak rations", "Knows every path here but the one that took her brother."),
    ("Idris Vane", "he/him", "Disgraced court astronomer", "322 431 532 665 543",
     "staff spyglass star-chart lantern chalk", "Counted one star too many last winter, and said so aloud."),
    ("Juno Okoro", "they/them", "Sole survivor of a wreck", "654 442 653 332 541",
     "hatchet shield crowbar bandages coins", "Swears that the lighthouse moved on the night of the wreck."),
)  # fmt: skip


def _prepare(table: Table[Adventurer, Camp, Rules]) -> None:
    with table.change("Prepare the sea stair") as draft:
        cast = {"Wrecker": "footpad", "Lookout": "poacher", "Mother Ansa": "hermit"}
        wrecker, lookout, keeper = (enlist(draft, key) for key in cast.values())
        wrecker.name, lookout.name, keeper.name = cast
        keeper.gm_notes = "She put the light out herself."
        stair = Encounter(name="The sea stair", gm_notes="Wet steps are an unfavourable condition in melee.")
        draft.board.encounters.append(stair)
        add_foes(draft, stair.id, wrecker, 2)
        add_foes(draft, stair.id, lookout)
        lay_out(draft, stair)
    with table.change("Watch the tide") as draft:
        draft.board.clocks.append(Clock(name="The tide turns", size=6, filled=2))
        draft.world.items.append(draft.content.take(Item, "rations"))
        write_world(draft)


def example(table: Table[Adventurer, Camp, Rules]) -> None:
    with table.change("The party gathers") as draft:
        draft.campaign.name = "The Drowned Light"
        for name, pronouns, concept, dice, gear, notes in _PARTY:
            hero = start_character(draft)
            hero.name, hero.pronouns, hero.notes = name, pronouns, notes
            choose(draft, hero, {"concept": concept, "dice": dice, "gear": gear})
            finish(draft, hero)
    wren, idris, juno = (hero.id for hero in table.campaign.characters)

    def suffer(step: str, who: str, wound: str, attribute: Attribute, loss: int) -> None:
        with table.change(step) as draft:
            hero = draft.character(who)
            left = hero.current(attribute) - loss
            take(hero, draft.content.take(Wound, wound), draft.rules)
            set_current(hero, attribute, left)

    next_session(table)
    add_note(table, "The lighthouse has been dark for a month, yet ships still steer for its beam.")
    play_roll(table, attribute_roll(wren, Attribute.DEXTERITY), (2,), answer=10)
    suffer("Fall on the causeway", wren, "sprain", Attribute.VITALITY, 2)
    play_roll(table, attribute_roll(juno, Attribute.STRENGTH), (12,), answer=15)
    suffer("Hold the sea gate", juno, "batter", Attribute.STRENGTH, 3)
    with table.change("Party rest and growth") as draft:
        hero, reason = draft.character(wren), "A week in the keeper's cottage"
        rest_and_grow(hero, reason, {Attribute.VITALITY: 12, Attribute.DEXTERITY: 14}, [hero.wounds[0].id], 1)
        rest_and_grow(draft.character(juno), reason, {Attribute.STRENGTH: 14}, [], 1)
    with table.change("End session 1") as draft:
        end_session(draft)
    next_session(table)
    suffer("Meet the wreckers", wren, "cut", Attribute.VITALITY, 4)
    for face in (4, 15, 9):
        archer = table.campaign.character(wren)
        play_roll(table, weapon_roll(archer, archer.weapons[0]), (face,), answer="")
    play_roll(table, attribute_roll(idris, Attribute.PRESENCE), (6,), answer=15)
    suffer("Look into the lamp", idris, "shaken", Attribute.PRESENCE, 5)
    add_note(table, "The stair goes down as far as it goes up. Something below is winding the clockwork.")
    _prepare(table)
