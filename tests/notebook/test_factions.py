"""Factions in every game: what they keep, what the players get, and the end of a session."""

import json
from random import Random

import pytest

from skybuilder.app.actions import clocks, factions, pages, sessions
from skybuilder.app.actions.factions import FactionMove, PlanThrow
from skybuilder.app.catalogue import to_wire
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import preview, send
from skybuilder.basics.calls import Call
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import view
from skybuilder.games import INFOS, load_game
from skybuilder.model.campaign import ToPlayers
from skybuilder.model.notebook import PageKind
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.notebook.search import PageSearch
from skybuilder.storage.sky_format import decode, encode


def restarted(table):
    return decode(json.loads(encode(table)), "file")


def campaign(game_id):
    """The Choir is known, with one open plan and one known member."""
    table = random_campaign(load_game(game_id), "World", 1, Random(1))
    with table.change("Meet") as draft:
        for name in ("pell", "vane"):
            draft.add_npc(table.game.npc.type(id=name, name=name)).to_players = ToPlayers.KNOWN
    send(table, sessions.start_session.request())
    choir = send(table, pages.new_page.request(PageKind.FACTION, "The Choir"))
    send(table, pages.set_page_known.request(choir, True))
    send(table, factions.add_member.request(choir, "pell"))
    send(table, factions.set_member_known.request(choir, "pell", True))
    return table, choir, send(table, factions.add_plan.request(choir, "The bell", 8, False))


def ending(moves=(), throws=()):
    return factions.end_session_with_factions.request(
        to_wire(sessions.end_session.request()), [*moves], [*throws]
    )


def faction(table, page_id, viewer=GM):
    return view(table, viewer).notebook.page(page_id).faction


def players_have(table):
    seen = view(table, PLAYERS)
    entries = [entry.model_dump_json(exclude={"at"}) for entry in seen.latest_entries()]
    return seen.campaign, seen.notebook.pages, seen.notebook.targets, entries, seen.undo_name


@pytest.mark.parametrize("game_id", INFOS)
def test_twins_that_differ_in_secrets_are_alike_to_the_players(game_id):
    first, choir, bell = campaign(game_id)
    first, second = restarted(first), restarted(first)
    cult = send(second, pages.new_page.request(PageKind.FACTION, "The Cult"))
    with second.change("Lurk") as draft:
        draft.add_npc(second.game.npc.type(id="mole", name="Mole"))
    throws = []
    for page in (choir, cult):
        send(second, factions.type_goal.request(page, "Drown the port"))
        for who in ("vane", "mole"):
            send(second, factions.add_member.request(page, who))
        send(second, factions.set_member_known.request(page, "mole", True))
        flood = send(second, factions.add_plan.request(page, "Flood", 4))
        throws.append(PlanThrow(page=page, clock=flood, pool=1, shown=(6,)))
    send(second, factions.set_goal_known.request(cult, True))
    send(second, factions.set_standing.request(cult, -2))
    send(second, pages.type_page_title.request(cult, "The Deep Cult"))
    assert players_have(first) == players_have(second)
    move, throw = FactionMove(page=choir, standing=1), PlanThrow(page=choir, clock=bell, pool=1, shown=(6,))
    send(first, ending([move], [throw]))
    send(second, ending([move, FactionMove(page=cult, standing=3)], [throw, *throws]))
    assert players_have(first)[3:] == players_have(second)[3:]
    assert [faction(each, choir, PLAYERS) for each in (first, second)] == [faction(first, choir, PLAYERS)] * 2
    latest = players_have(second)[3][0]
    assert "Session 1 ends" in latest and "The Choir" in latest and "The bell" in latest
    assert all(word in str(second.journal[-1].lines) for word in ("The Deep Cult", "Flood"))


@pytest.mark.parametrize("game_id", ["fractal", "fly-by-night"])
def test_a_goal_and_a_standing_reach_the_players(game_id):
    table, choir, bell = campaign(game_id)
    send(table, factions.type_goal.request(choir, "Ring it"))
    send(table, factions.set_goal_known.request(choir, True))
    send(table, factions.set_standing.request(choir, 9))
    seen = faction(table, choir, PLAYERS)
    assert (seen.goal, seen.standing, seen.plans, [m.id for m in seen.members]) == (
        "Ring it",
        3,
        [bell],
        ["pell"],
    )
    assert "with The Choir" in str(next(view(table, PLAYERS).latest_entries()).lines)


@pytest.mark.parametrize("game_id", ["nightsky", "fly-by-night"])
def test_the_trash_loses_nothing(game_id):
    table, choir, bell = campaign(game_id)
    send(table, factions.set_standing.request(choir, -2))
    before = [view(table, viewer).notebook.page(choir) for viewer in (GM, PLAYERS)]
    send(table, clocks.remove_clock.request(bell))
    with table.change("Delete") as draft:
        draft.discard("pell")
    assert (faction(table, choir, PLAYERS).plans, faction(table, choir, PLAYERS).members) == ([], [])
    send(table, pages.delete_page.request(choir))
    table = restarted(table)
    assert view(table, GM).notebook.targets[choir].name == "The Choir"
    assert choir not in view(table, PLAYERS).notebook.targets
    send(table, pages.restore_page.request(choir))
    with table.change("Restore") as draft:
        draft.restore("pell")
        draft.board.restore_clock(bell)
    assert [view(table, viewer).notebook.page(choir) for viewer in (GM, PLAYERS)] == before


@pytest.mark.parametrize(
    ("game_id", "pool", "shown", "segments"),
    [
        *(("skys-limit", 1, (face,), n) for face, n in ((2, 0), (3, 1), (5, 1), (6, 2))),
        ("fly-by-night", 1, (3,), 1),
        ("fly-by-night", 0, (6, 4), 2),
        ("fly-by-night", 3, Call("best", 6), 3),
        ("fly-by-night", 2, (6, 6), 5),
    ],
)
def test_ending_a_session_moves_plans_and_standings_in_one_step(game_id, pool, shown, segments):
    table, choir, bell = campaign(game_id)
    before = table.campaign
    request = ending(
        [FactionMove(page=choir, standing=-1)], [PlanThrow(page=choir, clock=bell, pool=pool, shown=shown)]
    )
    assert "with The Choir 0 → −1" in str(*preview(table, request).changes)
    send(table, request)
    assert (table.campaign.board.clock(bell).filled, faction(table, choir).standing) == (segments, -1)
    assert (table.campaign.in_session, table.undo_name) == (False, "End session 1")
    table.undo()
    assert table.campaign == before


@pytest.mark.parametrize("game_id", ["fractal", "fly-by-night"])
def test_a_secret_goal_or_member_is_found_by_the_gm_alone(game_id):
    table, choir, _ = campaign(game_id)
    send(table, factions.type_goal.request(choir, "Drown the port"))
    send(table, factions.add_member.request(choir, "vane"))
    for viewer, found in ((GM, ["The Choir"]), (PLAYERS, [])):
        seen = view(table, viewer)
        assert [page.name for page in PageSearch(seen.notebook).find("drown")] == found
        assert [each.name for each in seen.mentions("vane")] == found
        assert [each.name for each in seen.mentions("pell")] == ["The Choir"]


def test_dice_that_do_not_fit_end_nothing():
    table, choir, bell = campaign("fractal")
    with pytest.raises(NotPossible, match="“The bell” takes 1 die"):
        send(table, ending([], [PlanThrow(page=choir, clock=bell, pool=1, shown=(7,))]))
    assert table.campaign.in_session
