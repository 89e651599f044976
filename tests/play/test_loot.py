"""Caches, the stash and sharing out, in every game."""

import json
from collections import Counter
from random import Random

import pytest

from skybuilder.app.actions import loot
from skybuilder.app.actions.trash import restore
from skybuilder.app.catalogue import from_wire, to_wire
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import view
from skybuilder.exports.recap_page import drafted_text
from skybuilder.games import INFOS
from skybuilder.model.caches import Find
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.play import caches, spoils
from skybuilder.play.rules import STASH, play_rules
from skybuilder.play.spoils import Share
from skybuilder.storage.sky_format import decode, encode
from tests.support.loot import after_a_fight, random_cache


@pytest.fixture(params=INFOS)
def table(request):
    return after_a_fight(request.param)


def fight_of(table):
    return table.campaign.board.encounters[-1].id


def holdings(table, *holder_ids):
    found = Counter()
    for holder_id in holder_ids:
        for good in play_rules(table.campaign.game).goods.held(table.campaign, holder_id):
            found[good.name] += good.amount
    return found


def pooled(table, source_ids):
    found = Counter()
    for lot in spoils.pool(table.campaign, source_ids):
        found[lot.good.name] += lot.good.amount
    return found


def read_by_players(table):
    return str([(entry.text, *entry.lines) for entry in view(table, PLAYERS).latest_entries()])


def test_the_proposal_moves_everything_legally_in_one_step_and_loses_nothing(table):
    random_cache(table, fight_of(table))
    ids = [each.id for each in spoils.sources(table, GM, fight_of(table))]
    start, everyone = table.campaign, spoils.takers(table.campaign)
    before, there = holdings(table, *everyone), pooled(table, ids)
    shares = spoils.proposal(table, spoils.pool(start, ids))
    assert table.campaign is start and {each.taker for each in shares} - {STASH}
    send(table, loot.share_out.request(ids, shares))
    assert holdings(table, *everyone) == before + there and not pooled(table, ids)
    assert spoils.sources(table, GM, fight_of(table)) == []
    assert "Found: Strongbox" in read_by_players(table) and "Trapped" not in read_by_players(table)
    table.undo()
    assert table.campaign is start


def test_what_nobody_takes_stays_where_it_was_after_a_restart(table):
    ids = [random_cache(table), *(foe.id for foe in table.campaign.foes(fight_of(table)))]
    there, first = pooled(table, ids), spoils.pool(table.campaign, ids)[0].good
    send(table, loot.share_out.request(ids, [Share(lot=first.key, taker=STASH)]))
    again = decode(json.loads(encode(table)), "Again")
    assert again.campaign == table.campaign
    assert pooled(again, ids) == there - Counter([first.name])


def test_a_cache_is_secret_until_it_is_found_and_its_notes_stay_so(table):
    unseen = view(table, PLAYERS).campaign, read_by_players(table)
    cache_id = random_cache(table, fight_of(table))
    send(
        table,
        loot.edit_cache.request(cache_id, "Safe", table.campaign.caches[0].finds, fight_of(table), "Trapped"),
    )
    assert (view(table, PLAYERS).campaign, read_by_players(table)) == unseen
    assert cache_id not in [each.id for each in spoils.sources(table, PLAYERS, fight_of(table))]
    send(table, loot.set_found.request(cache_id, True))
    (seen,) = view(table, PLAYERS).campaign.caches
    assert (seen.name, seen.gm_notes, seen.finds) == ("Safe", "", table.campaign.caches[0].finds)
    assert "Safe: " in read_by_players(table)
    table.undo()
    send(table, loot.delete_cache.request(cache_id))
    assert (view(table, PLAYERS).campaign, read_by_players(table)) == unseen and not table.campaign.caches
    (deleted,) = table.campaign.cache_trash
    send(table, restore.request(cache_id))
    assert (table.campaign.caches, table.campaign.cache_trash) == ([deleted], [])
    assert (view(table, PLAYERS).campaign, read_by_players(table)) == unseen


def test_every_ware_can_go_to_the_stash_by_way_of_json(table):
    offered = caches.wares(table.campaign, table.content)
    request = loot.add_to_stash.request([caches.find_of(ware, 2) for ware in offered])
    before = holdings(table, STASH)
    send(table, from_wire(table.campaign.game, to_wire(request)), allow="")
    assert holdings(table, STASH) - before == Counter(2 * [ware.name for ware in offered])


def test_only_the_fallen_are_pooled_unasked(table):
    found = [(each.is_pooled, each.note) for each in spoils.sources(table, GM, fight_of(table))]
    assert found == [(True, ""), (True, ""), (False, "still standing")]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"amount": 500}, "500 are shared out"),
        ({"amount": -1}, "at least 1"),
        ({"taker": "nobody"}, "someone in play"),
        ({"lot": "nothing"}, "no longer there"),
    ],
)
def test_an_unsound_share_is_refused(change, cause):
    table = after_a_fight("nightsky")
    ids = [random_cache(table)]
    share = Share(**{"lot": spoils.pool(table.campaign, ids)[0].good.key, "taker": STASH, **change})
    with pytest.raises(NotPossible, match=cause):
        send(table, loot.share_out.request(ids, [share]))


def test_code_fills_a_cache_by_name_and_is_told_of_what_is_not_on_offer():
    table = after_a_fight("fragile-sky")
    with table.change("Prepare") as draft:
        cache = caches.add_cache(draft, "Locker", {"medical kit": 2, "Ammo M": 4})
        with pytest.raises(NotPossible, match="“Moon rock”"):
            caches.add_cache(draft, "Crater", {"Moon rock": 1})
        with pytest.raises(NotPossible, match="no gear of this game"):
            caches.add_cache(draft, "Crater", [Find(gear={"kind": "moon"})])
    assert [good.label for good in caches.goods_in(table.campaign, cache)] == ["Medical kit ×2", "Ammo M ×4"]


def test_a_random_cache_follows_its_seed_and_its_guns_have_ammo():
    table = after_a_fight("fragile-sky")
    draws = [caches.random_finds(table.campaign, table.content, Random(n), 7) for n in (1, 1, 2, 3, 4)]
    assert draws[0] == draws[1] != draws[2]
    guns = [(find.gear, finds) for finds in draws for find in finds if getattr(find.gear, "ammo", None)]
    assert guns and all(gun.ammo.label in [each.supply for each in finds] for gun, finds in guns)


def test_the_recap_tells_who_got_what_unless_that_is_undone(table):
    def recap():
        return drafted_text(view(table, PLAYERS), table.campaign.session).replace("\\", "")

    random_cache(table, fight_of(table))
    ids = [each.id for each in spoils.sources(table, GM, fight_of(table))]
    lots, before = spoils.pool(table.campaign, ids), recap()
    shares = spoils.proposal(table, lots)
    send(table, loot.share_out.request(ids, shares))
    lines = [line for line in recap().splitlines() if " got " in line]
    assert len(lines) == len({each.taker for each in shares})
    taken = {each.lot for each in shares}
    assert all(lot.good.name in "".join(lines) for lot in lots if lot.good.key in taken)
    table.undo()
    assert recap() == before
