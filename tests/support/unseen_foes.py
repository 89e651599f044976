"""Twin fights with a known villain whom the players cannot see, and what they get of each."""

import json
from random import Random

from skybuilder.app.sending import send
from skybuilder.engine.table import view
from skybuilder.games import load_game
from skybuilder.games.nightsky.content import Attribute
from skybuilder.model.campaign import ToPlayers
from skybuilder.model.content import NpcTemplate
from skybuilder.model.maps import MARKED, Token
from skybuilder.model.viewer import PLAYERS
from skybuilder.phones.room import Room
from skybuilder.phones.screen import screen_page
from skybuilder.play import encounters, foes, offers, spoils
from skybuilder.play.deeds import deeds
from skybuilder.play.rolling import Rolling
from skybuilder.storage.sky_format import decode, encode
from skybuilder_ui.web.rendering import body_html
from tests.support.mapped_fights import layer
from tests.support.phone_fights import fight
from tests.support.phones import Thumb
from tests.support.random_play import answer_and_throw

GAMES, LAIR = ["fragile-sky", "skys-limit", "nightsky"], (12, 2)


def change(table, rule):
    with table.change("A step", enforce=False) as draft:
        rule(draft)


def reopened(table):
    return decode(json.loads(encode(table)), "Twin")


def twins(game_id, how, *, figures=False):
    """Vex is second in the order. They lurk there, or were seen and then covered with fog."""
    first = fight(load_game(game_id))
    with first.change("Vex", enforce=False) as draft:
        vex, running = draft.add_npc(draft.content.all(NpcTemplate)[0].make()), draft.board.running
        vex.name, vex.to_players, vex.figures_revealed = "Vex", ToPlayers.KNOWN, figures
        foes.cast(draft, running.id, vex, hidden=how == "lurking")
        running.order.insert(1, running.order.pop())
        running.begun = {1: running.order[:1]}
        plan = draft.map(running.id)
        plan.tokens = {**plan.tokens, vex.id: Token(at=LAIR)}
        plan.fog = layer({LAIR: MARKED}) if how == "fog" else ""
    return [reopened(first), reopened(first)], vex.id


def fell(table, vex, *, dying=False):
    def rule(draft):
        who = draft.record(vex)
        if table.campaign.game == "skys-limit":
            who.damage = who.max_hp or 999
        elif table.campaign.game == "nightsky":
            who.scores = {**who.scores, Attribute.VITALITY: 0}
        else:
            who.harm, who.unconscious, who.killed = who.harm_slots, True, not dying
            who.clings = dying

    change(table, rule)


def seen(table):
    players, room = view(table, PLAYERS), Room(table, Random(1))
    thumb = Thumb(table, room=room)
    thumb.go("Scene")
    scene = thumb.html
    thumb.go("Notebook", "People", "Vex")
    found = {
        "view": players.campaign.model_dump(),
        "journal": [entry.model_dump(exclude={"at"}) for entry in players.latest_entries()],
        "screen": body_html(screen_page(room)),
        "scene": scene,
        "card": [repr(each) for each in thumb.phone.page().layer.blocks],
        "deeds": [each.label for each in deeds(table, PLAYERS, players.campaign.npcs[-1].id)],
        "loot": [spoils.sources(table, PLAYERS, each.id) for each in players.campaign.board.encounters],
        "decisions": [each.plight for each in offers.decisions(table, PLAYERS)],
    }
    room.close()
    return found


def alike(tables, step=None):
    for table in tables if step else ():
        step(table)
    first, second = map(seen, tables)
    for name in first:
        assert first[name] == second[name], name


def next_turn(table):
    send(table, encounters.next_turn.request())


def new_round(table):
    answer_and_throw(rolling := Rolling(table, encounters.order_roll(next_round=True)), Random(1))
    rolling.apply()


def woken(game_id):
    """Vex was seen to fall, and was then covered with fog. In the second twin they have got up again."""
    (first, _), vex = twins(game_id, "in sight")
    well = first.campaign.find(vex)
    fell(first, vex)
    if game_id == "fragile-sky":  # Knocked out, since the dead are nobody's target.
        change(first, lambda draft: vars(draft.record(vex)).update(killed=False, harm=1))
    change(first, lambda draft: setattr(draft.map(draft.board.running.id), "fog", layer({LAIR: MARKED})))
    tables = [reopened(first), reopened(first)]
    change(tables[1], lambda draft: vars(draft.record(vex)).update(vars(well.clone())))
    return tables, vex
