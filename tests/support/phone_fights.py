"""A fight on a map, for the phones' tests."""

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.maps.grids import centre
from skybuilder.model.board import Encounter
from skybuilder.model.content import NpcTemplate
from skybuilder.play import encounters
from skybuilder.play.rules import play_rules
from tests.support.mapped_fights import lay_map


def give_order(table, ids):
    """The first of them acts, or in a game without turns is in the spotlight."""
    with table.change("Order", enforce=False) as draft:
        running = draft.board.running
        if play_rules(table.campaign.game).turns:
            running.orders, running.round, running.turn = [list(ids)], 1, 0
        else:
            running.spotlight = ids[0]


def fight(game, **fields):
    """The first character acts, from (2, 2). Raider 1 is at (5, 2) and Raider 2 at (9, 2)."""
    table = example_campaign(game)
    with table.change("A fight", enforce=False) as draft:
        draft.board.encounters.append(encounter := Encounter(name="The fight"))
        raider = draft.content.all(NpcTemplate)[0].make()
        raider.name = "Raider"
        encounters.add_foes(draft, encounter.id, raider, 2)
        encounters.start(draft, encounter.id)
    party, foes = table.campaign.party(), table.campaign.foes(encounter.id)
    places = {who.id: (2 - bool(place), 2 + place) for place, who in enumerate(party)}
    lay_map(table, places | {foes[0].id: (5, 2), foes[1].id: (9, 2)}, **fields)
    give_order(table, [each.id for each in (party[0], *foes, *party[1:])])
    return table


def point(thumb, space):
    """What a tap on that space sends."""
    return "{} {}".format(*centre(thumb.table.campaign.map_in_play().grid, space))
