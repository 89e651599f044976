"""The example campaign."""

from skybuilder.engine.creation import finish, start_character
from skybuilder.engine.table import Table
from skybuilder.games.fractal.actions import advancement
from skybuilder.games.fractal.actions.extras import gain_extra
from skybuilder.games.fractal.actions.flaws import accept_flaw, refuse_flaw
from skybuilder.games.fractal.actions.hindrances import suffer
from skybuilder.games.fractal.actions.sessions import reflect, reset_grit
from skybuilder.games.fractal.content import ExtraIdea, Hindrance
from skybuilder.games.fractal.growth import themes
from skybuilder.games.fractal.model import Hero, Outcome, Reflection, Rules, Stash
from skybuilder.games.fractal.play.risks import risk_roll
from skybuilder.games.fractal.ready_made import choose
from skybuilder.games.fractal.tallies import set_tokens
from skybuilder.model.board import Clock, Encounter
from skybuilder.play import foes
from skybuilder.play.example_worlds import write_world
from skybuilder.play.examples import add_note, enlist, next_session, play_roll
from skybuilder.play.party import end_session, start_session

_PARTY = (
    (
        "Odile Marlowe",
        "she/her",
        "The last heir of Harrowmere",
        "Came home to sell the house, and found her own name already carved in the vault.",
        ("end-the-family-curse", "the-crumbling-manor", "wed-to-a-ghost"),
    ),
    (
        "Gideon Okoro",
        "he/him",
        "A doctor who does not believe a word of it",
        "Signed Odile's father's death certificate. Twice.",
        ("there-is-a-rational-answer", "thrown-off-the-force", "my-twin-at-the-newspaper"),
    ),
    (
        "Wren Halloran",
        "they/them",
        "A gravedigger's child with a crossbow",
        "Knows what lives under the mere, and has not yet told the others.",
        ("buried-alive", "hunter-of-night-things", "my-word-is-iron"),
    ),
)

_PITCH = "A drowned chapel has begun to ring again, and the lake is creeping up to the manor."


def _roll(table: Table[Hero, Stash, Rules], hero_id: str, theme: int, faces: tuple[int, ...]) -> None:
    """With that theme's first tag."""
    tag = themes(table.campaign.character(hero_id))[theme].tags[0]
    play_roll(table, risk_roll(hero_id, tag.id), faces)


def _prepare(table: Table[Hero, Stash, Rules]) -> None:
    with table.change("Prepare the belfry") as draft:
        cast = {"The bell-ringer": "restless-dead", "Mere hound": "hungry-pack", "Sexton Pell": "informant"}
        ringer, hound, sexton = (enlist(draft, key) for key in cast.values())
        ringer.name, hound.name, sexton.name = cast
        sexton.gm_notes = "He oils the bell every new moon."
        belfry = Encounter(name="The belfry", gm_notes="The stair is rotten. A failure may drop someone.")
        draft.board.encounters.append(belfry)
        draft.board.clocks.append(Clock(name="The thirteenth stroke", size=4, encounter=belfry.id))
        foes.cast(draft, belfry.id, ringer)
        foes.add_foes(draft, belfry.id, hound, 2)
    with table.change("Watch the water") as draft:
        draft.board.clocks.append(Clock(name="The mere rises", size=6, filled=2))
        set_tokens(draft.world, "Clues", 1)
        write_world(draft)


def example(table: Table[Hero, Stash, Rules]) -> None:
    content = table.content
    with table.change("The party gathers") as draft:
        draft.campaign.name = "The Bells of Harrowmere"
        rules = draft.edit_rules()
        rules.currencies, rules.setting, rules.pitch = ["Clues"], "Gothic", _PITCH
        for name, pronouns, concept, story, ideas in _PARTY:
            hero = start_character(draft)
            hero.name, hero.pronouns = name, pronouns
            choose(draft, hero, {"concept": concept, "story": story, "themes": " ".join(ideas)})
            finish(draft, hero)
    odile, gideon, wren = (hero.id for hero in table.campaign.characters)
    curse, manor, _, reason, _, _, buried, hunter, _ = (
        theme.id for hero in table.campaign.characters for theme in themes(hero)
    )
    next_session(table)
    add_note(
        table, "The drowned chapel rang thirteen at midnight. Nobody in the village will say who rang it."
    )
    with table.change("Accept a flaw") as draft:
        accept_flaw(draft.character(odile), curse)
        draft.log("The moon is new, and Odile wakes on the shore with mud to her knees.")
    with table.change("Refuse a flaw") as draft:
        refuse_flaw(draft.character(gideon), reason)
    with table.change("Search the chapel") as draft:
        gain_extra(draft.character(odile), content.take(ExtraIdea, "strange-amulet")).xp = 1
        gain_extra(draft.character(wren), content.take(ExtraIdea, "map-of-the-tunnels"))
        set_tokens(draft.character(gideon), "Clues", 2)
        suffer(draft.character(wren), content.take(Hindrance, "deep-cut"))
    with table.change("End session 1") as draft:
        end_session(draft)
        reflect(draft.character(odile), [Reflection(outcome=Outcome.THEME_XP, target=curse)] * 2)
        reflect(draft.character(gideon), [Reflection(outcome=Outcome.CRACK, target=reason)])
        reflect(
            draft.character(wren),
            [Reflection(outcome=Outcome.THEME_XP, target=key) for key in (buried, hunter)],
        )
    with table.change("Evolve a theme") as draft:
        advancement.add_tag(draft.character(odile), curse, "Traces a bloodline")
    with table.change("Start session 2") as draft:
        start_session(draft)
        for hero in draft.party():
            reset_grit(hero)
    with table.change("Accept a flaw") as draft:
        accept_flaw(draft.character(odile), manor)
        suffer(draft.character(odile), content.take(Hindrance, "exhausted"))
        draft.log("The bailiffs hammer on the door all night.")
    _roll(table, gideon, 1, (3, 1))
    _roll(table, wren, 1, (5,))
    _roll(table, odile, 0, (2, 6))
    add_note(table, "Gideon has seen the thing in the belfry. One more crack and he will have to believe it.")
    _prepare(table)
