"""The actions of play that all games share, and what is kept of a roll."""

from itertools import islice
from random import Random

import pytest

from skybuilder.app.actions import clocks, npcs, secrets
from skybuilder.app.actions import encounters as scenes
from skybuilder.app.actions.goods import hand_over
from skybuilder.app.actions.trash import restore
from skybuilder.app.catalogue import from_wire, to_wire
from skybuilder.app.kept import KeptRoll, load_kept, save_kept
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import view
from skybuilder.games import INFOS, load_game
from skybuilder.model.content import NpcTemplate
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.play import encounters, offers
from skybuilder.play.free_roll import free_roll
from skybuilder.play.generator import Batch
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import STASH, play_rules
from skybuilder.play.script import Roll
from tests.support.evening import prepare, small_table
from tests.support.random_play import answer_and_throw
from tests.support.secrets import twins


def wired(table, request):
    return send(table, from_wire(table.campaign.game, to_wire(request)))


def read(table):
    return str([(entry.text, *entry.lines) for entry in view(table, PLAYERS).latest_entries()])


@pytest.mark.parametrize("game_id", INFOS)
def test_a_fight_is_prepared_looted_deleted_and_restored_through_json(game_id):
    table = example_campaign(load_game(game_id))
    batch = Batch(table, play_rules(game_id).npcs, Random(1))
    batch.resize(1)
    made, template = batch.candidates[0].npc, table.content.all(NpcTemplate)[0]
    fight = wired(table, scenes.prepare_with_foes.request("Ford", [template.id], 2))
    wired(table, npcs.add_generated.request([made.model_dump(mode="json")], fight))
    wired(table, clocks.add_clock.request("Flood", 4, encounter_id=fight))
    assert table.campaign.foes(fight)[-1].model_dump(include={"name", "look"}) == {
        "name": made.name,
        "look": made.look,
    }
    assert "Ford" not in read(table) and made.name not in read(table)
    wired(table, scenes.start_encounter.request(fight))
    seen = view(table, PLAYERS).campaign
    assert len(seen.foes(fight)) == 3 and "Flood" not in seen.model_dump_json()
    giver = table.campaign.party()[0].id
    good, *_ = offers.goods(table, PLAYERS, giver)
    wired(table, hand_over.request(giver, STASH, {good.key: 1}))
    assert good.name in read(table)
    wired(table, scenes.end_encounter.request({}))
    before = table.campaign
    wired(table, scenes.delete_encounter.request(fight, {}))
    wired(table, restore.request(fight))
    assert table.campaign.foes(fight) == before.foes(fight) and table.undo_name == "Restore Ford"


def test_a_request_that_does_not_fit_is_refused_with_the_reason():
    table = small_table()
    ada, ambush = table.campaign.party()[0].id, prepare(table)
    before, wolf = table.campaign, table.campaign.foes(ambush)[0].id
    for request, why in (
        (secrets.reveal.request([wolf]), "has not started"),
        (secrets.hide.request([ada]), "is no NPC"),
        (npcs.discard_npcs.request([ada]), "is no NPC"),
        (npcs.add_generated.request([{"wings": 2}]), "no NPC of this game"),
        (scenes.add_foes.request(ambush, ["gone"]), "no longer on offer"),
        (scenes.end_encounter.request({ada: "dies"}), "no longer to be decided"),
        (hand_over.request(ada, STASH, {"moon": 1}), "no longer there"),
        (encounters.next_turn.request(), "No encounter is running"),
        (restore.request(ada), "no longer in the trash"),
    ):
        with pytest.raises(NotPossible, match=why):
            send(table, request)
    assert table.campaign is before


def test_a_newcomer_takes_no_number_from_a_foe_that_the_players_once_knew():
    table = small_table()
    send(table, scenes.start_encounter.request(ambush := prepare(table)))
    first = table.campaign.npcs[0].id
    send(table, secrets.hide.request([first]))
    send(table, scenes.add_foes.request(ambush, [], name="Wolf"))
    assert table.campaign.find(first).name == "Wolf 1"
    assert [foe.name for foe in view(table, PLAYERS).campaign.npcs] == ["Wolf 2", "Wolf 3"]


def test_a_copy_of_an_npc_keeps_its_figures_secret_and_its_arrival_is_told():
    table = small_table(npcs=["Guard"])
    guard = table.campaign.npcs[0].id
    send(table, secrets.reveal_figures.request([guard]))
    send(
        table,
        scenes.add_foes.request(send(table, scenes.start_new_encounter.request()), [guard], copies=True),
    )
    assert not table.campaign.npcs[-1].figures_revealed and "Guard" in read(table)


def test_a_roll_whose_title_is_part_of_a_stat_block_is_offered_with_the_figures():
    table = example_campaign(load_game("fractal"))
    fight = send(table, scenes.start_new_encounter.request())
    send(table, scenes.add_foes.request(fight, [each.id for each in table.content.all(NpcTemplate)]))
    foe = next(
        f.id for f in table.campaign.foes(fight) if any(r.gm_only for r in offers.rolls(table, GM, f.id))
    )

    def titles(viewer):
        return {roll.title for roll in offers.rolls(table, viewer, foe)}

    assert titles(PLAYERS) < titles(GM)
    send(table, secrets.reveal_figures.request([foe]))
    assert titles(PLAYERS) == titles(GM)


def test_the_turn_order_and_a_free_roll_are_kept_by_their_requests(tmp_path):
    table, path = small_table(), tmp_path / "kept.json"
    with table.change("Combat") as draft:
        draft.edit_rules().combat = True
    send(table, scenes.start_encounter.request(prepare(table)))
    rollings = [Rolling(table, roll) for roll in (encounters.order_roll(next_round=True), free_roll("2d6+3"))]
    for rolling in rollings:
        answer_and_throw(rolling, Random(2))
    save_kept(path, [KeptRoll.of(rolling) for rolling in rollings])
    again = [Rolling(table, kept.roll, kept.answers) for kept in load_kept(path, "nightsky")]
    assert all(each.thrown and each.complete for each in again)
    assert [each.steps for each in again] == [each.steps for each in rollings]


def test_a_roll_with_a_text_and_no_dice_is_listed_by_its_text():
    rolling = Rolling(small_table(), Roll("Vow", lambda play: play.text("What")))
    rolling.answer(rolling.steps[0].key, "Never again")
    assert KeptRoll.of(rolling).work == "“Never again”"


def test_a_restored_foe_is_told_apart_from_one_that_took_its_public_name():
    table = small_table(npcs=["Spy"])
    spy = table.campaign.npcs[0].id
    send(table, secrets.set_public_name.request([spy], "A stranger"))
    add = scenes.add_foes.request(send(table, scenes.start_new_encounter.request()), [spy], copies=True)
    send(table, add)
    send(table, npcs.discard_npcs.request([first := table.campaign.npcs[-1].id]))
    send(table, add)
    send(table, restore.request(first))
    assert [foe.name for foe in view(table, PLAYERS).campaign.npcs] == ["A stranger", "A stranger 2"]
    assert "Spy" not in read(table)


@pytest.mark.parametrize("game_id", INFOS)
def test_any_roll_and_its_follow_ups_come_back_as_they_were_left(game_id, tmp_path):
    table, rng, path = twins(load_game(game_id), 2)[0], Random(4), tmp_path / "kept.json"
    ids = ["", table.campaign.party()[0].id, table.campaign.npcs[-1].id]
    pending = [roll for each in ids for roll in offers.rolls(table, GM, each)]
    for roll in islice(pending, 80):
        rolling = Rolling(table, roll)
        answer_and_throw(rolling, rng)
        save_kept(path, [KeptRoll.of(rolling)])
        (kept,) = load_kept(path, game_id)
        assert (kept.roll.title, Rolling(table, kept.roll, kept.answers).steps) == (roll.title, rolling.steps)
        if rolling.complete and rolling.follow_ups:
            rolling.apply(allow="")
            pending += rolling.follow_ups
