"""The example campaign: two sessions aboard the Patient Heron."""

from skybuilder.engine.creation import finish, start_character
from skybuilder.engine.table import Table
from skybuilder.games.fly_by_night import content, recovery
from skybuilder.games.fly_by_night.actions.chart import add_port, draw_route
from skybuilder.games.fly_by_night.actions.forces import set_reputation
from skybuilder.games.fly_by_night.actions.items import find_in_supplies
from skybuilder.games.fly_by_night.actions.voyage import moor, set_course_for_port
from skybuilder.games.fly_by_night.advancement import advance
from skybuilder.games.fly_by_night.inventory import ship_of
from skybuilder.games.fly_by_night.model import CrewDraft, Fitting, Level, Rules, Skies, Skyfarer
from skybuilder.games.fly_by_night.play.actions import action_roll, setup_roll
from skybuilder.games.fly_by_night.play.travel import travel_roll
from skybuilder.games.fly_by_night.ready_made import choose, choose_world
from skybuilder.games.fly_by_night.ship import HULL, take_damage
from skybuilder.games.fly_by_night.stats import Action, Stat
from skybuilder.model.board import Clock, Encounter
from skybuilder.play.example_worlds import write_world
from skybuilder.play.examples import add_note, enlist, next_session, play_roll
from skybuilder.play.foes import add_foes, cast
from skybuilder.play.party import end_session

# Name, pronouns, answer; then playbook, ability, contact, force and obligation; free dots; items; looks.
_CREW = (
    (
        "Hester Gallowglass",
        "she/her",
        "My last captain steered for a light that was not a star. I got off first.",
        "sailor sky-legs sailor-old-sky-dog the-empire to-run",
        "command study study brawl",
        "spyglass oilskin-coat flask-of-gin",
        "weathered ramrod-straight",
    ),
    (
        "Ambrose Okoro",
        "he/him",
        "A dockside chapel. We sang to drown out whatever was singing back.",
        "priest soothing-tones priest-hedonistic-bishop the-king-in-blue to-spread-the-word",
        "reason reason command scramble",
        "prayer-book storm-lantern tea-caddy",
        "gaunt soft-spoken",
    ),
    (
        "Quill Nakamura",
        "they/them",
        "I took the workhouse clock apart every night until it kept better hours.",
        "tinkerer organic-mechanic tinkerer-shaky-test-pilot the-enterprise to-investigate",
        "skirmish skulk reason scramble",
        "tool-roll smoked-goggles pocket-watch",
        "soot-stained restless",
    ),
)


def _sign_on(draft: CrewDraft, name: str, pronouns: str, answer: str, *lines: str) -> None:
    picks, dots, items, looks = lines
    choices = dict(zip(("playbook", "ability", "contact", "force", "obligation"), picks.split(), strict=True))
    who = start_character(draft)
    who.name, who.pronouns = name, pronouns
    choose(draft, who, {**choices, "answer": answer, "dots": dots, "items": items, "looks": looks})
    finish(draft, who)


def _launch(draft: CrewDraft) -> None:
    name = draft.campaign.name = "The Patient Heron"
    look = "A retired mail engine, with chapel glass in her cab windows."
    choose_world(draft, {"name": name, "look": look, "parts": "observation-deck expanded-hold"})
    for member in _CREW:
        _sign_on(draft, *member)


def _prepare(draft: CrewDraft) -> None:
    keys = ("inspector-vane", "captain-marrow", "boarder", "the-dead-letter")
    _, captain, boarder, _ = (enlist(draft, key) for key in keys)
    ambush = Encounter(
        name="Pirates at the relay",
        gm_notes="Marrow wants one letter from the mailbags, and will trade for it.",
    )
    draft.board.encounters.append(ambush)
    cast(draft, ambush.id, captain)
    add_foes(draft, ambush.id, boarder, 2)
    draft.board.clocks.append(Clock(name="The Ministry traces the mailbags", size=6, filled=2))


def _chart(draft: CrewDraft) -> None:
    candlewick = add_port(draft, "Candlewick Halt", True, (14, 72))
    carillon = add_port(draft, "Carillon", True, (50, 24))
    low_wend = add_port(draft, "Low Wend", True, (86, 64))
    draw_route(draft, candlewick, carillon, 8)
    draw_route(draft, carillon, low_wend, 6, draft.content.take(content.Discovery, "a-well"))
    draw_route(draft, low_wend, candlewick, 12)
    moor(draft, carillon)


def example(table: Table[Skyfarer, Skies, Rules]) -> None:
    with table.change("The crew signs on") as draft:
        _launch(draft)
    with table.change("Unroll the chart") as draft:
        _chart(draft)
    next_session(table)
    with table.change("Board the ghost ship") as draft:
        hester, ambrose, quill = draft.party()
        find_in_supplies(draft, hester, draft.content.take(content.Item, "rope-and-grapnel"))
        for who, ticks in ((hester, 6), (ambrose, 8), (quill, 5)):
            recovery.gain_terror(who, ticks)
        recovery.take_trauma(ambrose, draft.content.take(content.Trauma, "haunted"))
    with table.change("Sell the salvage") as draft:
        ship = ship_of(draft)
        ship.coin, ship.supplies = 9, 7
        ship.cargo.append(content.Item(name="Sealed mailbags", text="They whisper after dark.", units=3))
        ship.parts.append(Fitting(part=draft.content.take(content.Part, "braking-thrusters"), fitted=False))
        set_reputation(draft, "the-enterprise", 1)
        set_reputation(draft, "the-empire", -1)
    with table.change("Party shore leave") as draft:
        hester, _, quill = draft.party()
        recovery.shore_leave(draft, hester, (6, 2))
        recovery.shore_leave(draft, quill, (3,))
    with table.change("End session 1") as draft:
        draft.party()[1].xp += 2
        end_session(draft)
    next_session(table)
    with table.change("Rammed by a cetacean") as draft:
        hester, ambrose, _ = draft.party()
        ship = ship_of(draft)
        take_damage(ship, HULL)
        take_damage(ship, ship.parts[0].id)
        recovery.take_harm(hester, Stat.IRON, Level.MINOR, "Cracked ribs")
        recovery.gain_terror(hester, 7)
        recovery.gain_terror(ambrose, 3)
    with table.change("A quiet watch") as draft:
        recovery.clear_terror(draft.party()[0], 3)
    with table.change("Advance") as draft:
        hester = draft.party()[0]
        advance(
            hester, Action.HELM, draft.rules.xp_clock, "Told Quill how the tiller feels just before it fails."
        )
    with table.change("Prepare") as draft:
        _prepare(draft)
        write_world(draft)
    with table.change("Set a course") as draft:
        set_course_for_port(draft, draft.world.ports[0].id)
        draft.world.captain = draft.campaign.characters[0].id
    hester, ambrose, quill = table.campaign.party()
    play_roll(table, action_roll(ambrose.id, Action.RELATE), (5, 2))
    play_roll(table, travel_roll(), (4, 1), (6, 3), (5, 2))
    play_roll(table, setup_roll(quill.id), (6, 1))
    add_note(table, "One of the letters in the mailbags is addressed to Ambrose. It is dated next year.")
