"""Named NPCs in encounters, the numbers of the rank and file, reserves and duplicates."""

from random import Random

import pytest

from skybuilder.app.actions import clocks, foes, maps, secrets, tokens, trash
from skybuilder.app.actions import encounters as fights
from skybuilder.app.map_prints import map_prints
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import view
from skybuilder.games import INFOS, load_game
from skybuilder.games.fractal.actions.foes import mark_track
from skybuilder.games.nightsky.actions.figures import set_current
from skybuilder.games.nightsky.content import Attribute
from skybuilder.model.content import NpcTemplate
from skybuilder.model.maps import Map
from skybuilder.model.viewer import PLAYERS
from skybuilder.play import budget, encounters, offers
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import play_rules
from tests.support.evening import small_table, vitality


def names(campaign, fight):
    return [foe.name for foe in campaign.foes(fight)]


def seen(table):
    return view(table, PLAYERS).campaign


def add(table, fight, *ids, **how):
    send(table, fights.add_foes.request(fight, list(ids), **how))


def next_turn(table):
    if roll := offers.order_due(table):
        rolling = Rolling(table, roll)
        while not rolling.complete:
            assert not rolling.fault
            if asked := rolling.awaited:
                rolling.answer(asked.key, asked.options[0][0])
            else:
                rolling.throw(rolling.waiting_throw, {}, Random(1))
        rolling.apply()
    else:
        send(table, encounters.next_turn.request())


def start(table, fight):
    send(table, fights.start_encounter.request(fight))
    if play_rules(table.campaign.game).turns:
        next_turn(table)


def in_game(game_id):
    """A table with one named NPC, who is prepared in an encounter."""
    table = random_campaign(load_game(game_id), "Test", 2, Random(2))
    with table.change("Villain") as draft:
        villain = draft.add_npc(draft.content.all(NpcTemplate)[0].make())
        villain.name = "Vesna"
    return table, villain.id, send(table, fights.prepare_with_foes.request("Ford", [villain.id]))


@pytest.fixture
def table():
    return small_table(npcs=["Vesna"])


@pytest.fixture
def vesna(table):
    return table.campaign.npcs[0].id


@pytest.fixture
def fight(table):
    return send(table, fights.prepare_encounter.request("Ford"))


@pytest.mark.parametrize("game_id", INFOS)
def test_a_named_npc_fights_as_themselves_and_outlasts_the_encounter(game_id):
    table, villain, fight = in_game(game_id)
    later = send(table, fights.prepare_with_foes.request("Tower", [villain]))
    start(table, fight)
    assert [npc.id for npc in table.campaign.npcs] == [npc.id for npc in table.campaign.roster()] == [villain]
    assert names(seen(table), fight) == ["Vesna"] and not names(seen(table), later)
    if play_rules(game_id).turns:
        assert villain in table.campaign.board.running.order
    send(table, fights.end_encounter.request({}))
    assert names(table.campaign, fight) == names(table.campaign, later) == ["Vesna"]
    send(table, fights.delete_encounter.request(fight, {}))
    assert table.campaign.find(villain) and not table.campaign.npc_trash
    send(table, trash.restore.request(fight))
    assert names(table.campaign, fight) == ["Vesna"]


def test_wounds_stay_with_a_named_npc_and_not_with_the_original_of_copies(table, vesna, fight):
    add(table, fight, vesna)
    with pytest.raises(NotPossible, match="Vesna is in Ford already"):
        add(table, fight, vesna)
    add(table, fight, vesna, copies=True)
    start(table, fight)
    herself, copy = table.campaign.foes(fight)
    send(table, set_current.request(herself.id, Attribute.VITALITY, 4))
    send(table, set_current.request(copy.id, Attribute.VITALITY, 1))
    send(table, fights.end_encounter.request({}))
    assert [(npc.name, vitality(npc)) for npc in table.campaign.roster()] == [("Vesna", 4)]


def test_a_named_foe_whose_track_fills_is_out_of_the_running_encounter():
    table, villain, fight = in_game("fractal")
    start(table, fight)
    send(table, mark_track.request(villain, 99))
    assert table.campaign.board.running.out == [villain]


@pytest.mark.parametrize("game_id", INFOS)
@pytest.mark.parametrize("how", ["lurks", "reserve"])
def test_players_who_know_a_villain_are_not_told_that_she_is_there(game_id, how):
    table, villain, fight = in_game(game_id)
    send(table, secrets.reveal.request([villain]))
    hide = foes.set_lurking.request(fight, villain, True)
    send(table, hide if how == "lurks" else foes.hold_in_reserve.request(fight, villain))
    told = len(list(view(table, PLAYERS).latest_entries()))
    start(table, fight)
    for _ in range(4 if play_rules(game_id).turns else 0):
        next_turn(table)
    assert seen(table).find(villain) and villain not in seen(table).board.model_dump_json()
    send(table, fights.end_encounter.request({}))
    assert villain not in seen(table).board.model_dump_json()
    entries = list(view(table, PLAYERS).latest_entries())
    assert not any(
        word in e.model_dump_json() for e in entries[: len(entries) - told] for word in (villain, "Vesna")
    )
    send(table, fights.start_encounter.request(fight))
    show = secrets.reveal.request([villain])
    send(table, show if how == "lurks" else encounters.set_out.request(fight, villain, False))
    assert names(seen(table), fight) == ["Vesna"]


def test_a_lone_foe_has_no_number_until_the_players_meet_a_second(table, fight):
    add(table, fight, name="Wolf")
    start(table, fight)
    add(table, fight, name="Wolf", hidden=True)
    assert names(table.campaign, fight) == ["Wolf", "Wolf 2"] and names(seen(table), fight) == ["Wolf"]
    add(table, fight, name="Wolf")
    assert names(seen(table), fight) == ["Wolf 1", "Wolf 2"]
    assert names(table.campaign, fight) == ["Wolf 1", "Wolf 3", "Wolf 2"]


def test_the_only_one_in_view_has_no_number_but_a_name_keeps_its_own(table, fight):
    for name in ("Wolf", "Wolf", "Unit 1"):
        add(table, fight, name=name)
    assert names(table.campaign, fight) == ["Wolf 1", "Wolf 2", "Unit 1"]
    send(table, secrets.hide.request([table.campaign.foes(fight)[0].id]))
    start(table, fight)
    assert names(seen(table), fight) == ["Wolf", "Unit 1"]


def test_a_copy_who_gets_away_is_kept_under_a_name_that_the_players_do_not_learn(table, fight):
    add(table, fight, name="Wolf", number=2)
    start(table, fight)
    wolf = table.campaign.foes(fight)[1].id
    send(table, foes.keep_in_roster.request(wolf, "Greymuzzle"))
    assert names(table.campaign, fight) == ["Wolf 1", "Greymuzzle"]
    assert names(seen(table), fight) == ["Wolf 1", "Wolf 2"]
    add(table, fight, name="Wolf")
    assert names(seen(table), fight) == ["Wolf 1", "Wolf 2", "Wolf 3"]
    send(table, fights.delete_encounter.request(fight, {}))
    assert [npc.name for npc in table.campaign.npcs] == ["Vesna", "Greymuzzle"]


@pytest.mark.parametrize("game_id", ["fragile-sky", "skys-limit", "nightsky"])
def test_a_reserve_arrives_as_its_round_begins_and_takes_a_turn_in_it(game_id):
    table, _, fight = in_game(game_id)
    add(table, fight, name="Wolf", arrives=3)
    wolf = table.campaign.foes(fight)[-1].id
    start(table, fight)
    while table.campaign.board.running.round < 3:
        assert "Wolf" not in seen(table).model_dump_json()
        next_turn(table)
    assert names(seen(table), fight) == ["Vesna", "Wolf"]
    assert "Wolf arrives" in next(view(table, PLAYERS).latest_entries()).said
    table.undo()
    assert table.campaign.board.running.arrivals == {wolf: 3} and not seen(table).find(wolf)
    for _ in range(4):
        next_turn(table)
    assert wolf in table.campaign.board.running.begun[3]
    with pytest.raises(NotPossible, match="round 4 at the earliest"):
        add(table, fight, name="Rat", arrives=3)


def test_a_duplicate_of_a_played_encounter_starts_afresh(table, vesna, fight):
    add(table, fight, vesna)
    add(table, fight, name="Wolf", number=2)
    first, second = (foe.id for foe in table.campaign.foes(fight)[1:])
    send(table, foes.hold_in_reserve.request(fight, second, 2))
    send(table, clocks.add_clock.request("Tide", 4, False, fight))
    start(table, fight)
    with table.change("Play") as draft:
        draft.board.clocks[0].tick(3)
    send(table, set_current.request(first, Attribute.VITALITY, 1))
    while table.campaign.board.running.round < 2:
        next_turn(table)
    again = send(table, foes.duplicate_encounter.request(fight))
    herself, *wolves = table.campaign.foes(again)
    assert herself.id == vesna and [(w.name, vitality(w), w.is_known) for w in wolves] == [
        ("Wolf 1", 10, False),
        ("Wolf 2", 10, False),
    ]
    assert table.campaign.board.encounter(again).arrivals == {wolves[1].id: 2}
    assert [clock.filled for clock in table.campaign.board.clocks] == [3, 0]
    assert "(copy)" not in seen(table).model_dump_json()


def test_a_duplicate_keeps_the_tokens_and_the_key_agrees_with_the_players_print(table, fight):
    add(table, fight, name="Wolf", number=3)
    send(table, maps.set_map.request(fight, Map()))
    send(table, tokens.place_everyone.request(fight))
    send(table, secrets.hide.request([table.campaign.foes(fight)[0].id]))
    again = send(table, foes.duplicate_encounter.request(fight))

    def printed(encounter_id, **how):
        return {t.token.at: t.name for t in map_prints(table, [encounter_id], **how)[0].tokens}

    key, open_print = printed(fight, key=True), printed(fight)
    assert open_print.items() < key.items() and "Wolf 3" not in open_print.values()
    assert printed(again, key=True) == key


def test_resuming_gives_nothing_of_the_turn_back(table, fight):
    start(table, fight)
    who = table.campaign.find(table.campaign.board.running.acting)
    with table.change("Act") as draft:
        budget.spend_action(draft, who)
    send(table, fights.end_encounter.request({}))
    send(table, fights.start_encounter.request(fight))
    assert budget.left(table.campaign, who).actions == 0


def test_a_known_villain_under_the_fog_is_seen_when_it_lifts(table, vesna, fight):
    send(table, secrets.reveal.request([vesna]))
    add(table, fight, vesna)
    send(table, maps.set_map.request(fight, Map()))
    send(table, tokens.place_everyone.request(fight))
    send(table, maps.set_fog.request(fight, None, True))
    start(table, fight)
    assert vesna not in seen(table).board.model_dump_json() and vesna not in seen(table).maps[0].tokens
    send(table, maps.set_fog.request(fight, None, False))
    assert names(seen(table), fight) == ["Vesna"] and vesna in seen(table).maps[0].tokens
