"""Caches, new gear for the stash, and sharing out loot."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import listed
from skybuilder.engine.action import on_campaign
from skybuilder.engine.draft import AnyDraft
from skybuilder.model.base import by_id
from skybuilder.model.caches import Find
from skybuilder.model.milestones import Matter, Milestone
from skybuilder.play import caches, spoils
from skybuilder.play.goods import holder_name
from skybuilder.play.rules import STASH, Good, play_rules
from skybuilder.play.spoils import Lot, Share


def _in_words(goods: Iterable[Good]) -> str:
    return listed(good.label for good in goods)


@on_campaign("Prepare a cache")
def prepare_cache(
    draft: AnyDraft, name: str, finds: list[Find], encounter_id: str = "", gm_notes: str = ""
) -> str:
    """Returns its id. It is the GM's secret until it is found."""
    cache = caches.add_cache(draft, name, finds, encounter_id, gm_notes)
    draft.log(cache.title, about=cache.id)
    return cache.id


@on_campaign("Edit cache")
def edit_cache(
    draft: AnyDraft, cache_id: str, name: str, finds: list[Find], encounter_id: str, gm_notes: str
) -> None:
    cache = caches.cache_to_change(draft, cache_id)
    if encounter_id not in ("", cache.encounter):
        draft.board.encounter(encounter_id)
    cache.name, cache.encounter, cache.gm_notes = name, encounter_id, gm_notes
    cache.finds, draft.quiet = caches.checked(draft.game, finds), True


@on_campaign("Delete cache")
def delete_cache(draft: AnyDraft, cache_id: str) -> None:
    """It waits in the trash."""
    cache = by_id(draft.campaign.caches, cache_id, caches.GONE)
    draft.campaign.caches = [each for each in draft.campaign.caches if each is not cache]
    draft.campaign.cache_trash = [*draft.campaign.cache_trash, cache]
    draft.log(f"{cache.title}: {_in_words(caches.goods_in(draft.campaign, cache)) or 'empty'}")


@on_campaign(lambda _, cache_id, is_found: "Find a cache" if is_found else "Hide a cache again")
def set_found(draft: AnyDraft, cache_id: str, is_found: bool) -> None:
    cache = caches.cache_to_change(draft, cache_id)
    cache.is_found = is_found
    contents = _in_words(caches.goods_in(draft.campaign, cache)) or "empty"
    draft.log(f"{cache.title}: {contents}" if is_found else cache.title)


@on_campaign("Add to the stash")
def add_to_stash(draft: AnyDraft, finds: list[Find]) -> None:
    """New things, which come from nobody."""
    if not finds:
        raise NotPossible("Choose what to add.")
    goods = [caches.good_of(draft.campaign, find) for find in caches.checked(draft.game, finds)]
    for good in goods:
        play_rules(draft.campaign.game).loot.give(draft, STASH, good)
    draft.log(_in_words(goods))
    draft.says_all = True


def _check(draft: AnyDraft, lots: dict[str, Lot], shares: list[Share]) -> None:
    if not shares:
        raise NotPossible("Choose who takes something.")
    takers = spoils.takers(draft.campaign)
    for share in shares:
        if share.lot not in lots:
            raise NotPossible("That is no longer there to share out.")
        if share.taker not in takers:
            raise NotPossible("Loot goes to someone in play, or to the stash.")
        good = lots[share.lot].good
        if share.amount < 1:
            raise NotPossible(f"{good.name}: a share is at least 1.")
        if (asked := sum(each.amount for each in shares if each.lot == share.lot)) > good.amount:
            raise NotPossible(f"{good.name}: {asked} are shared out, of {good.amount}.")


def _moves(lot: Lot, shares: list[Share]) -> Iterator[tuple[str, str, Good]]:
    """From which source to which taker each part of the lot goes."""
    left = [good.amount for _, good in lot.parts]
    for share in (each for each in shares if each.lot == lot.good.key):
        owed = share.amount
        for place, (source_id, good) in enumerate(lot.parts):
            if amount := min(owed, left[place]):
                owed, left[place] = owed - amount, left[place] - amount
                yield source_id, share.taker, replace(good, amount=amount)


@on_campaign("Share out loot")
def share_out(draft: AnyDraft, source_ids: list[str], shares: list[Share]) -> None:
    """From the `spoils.pool` of those foes and caches. The caches are found, and what nobody takes stays."""
    rules = play_rules(draft.campaign.game)
    lots = {lot.good.key: lot for lot in spoils.pool(draft.campaign, source_ids)}
    _check(draft, lots, shares)
    opened = {
        each.id: caches.cache_to_change(draft, each.id)
        for each in draft.campaign.caches
        if each.id in source_ids
    }
    moves = [move for lot in lots.values() for move in _moves(lot, shares)]
    # Counted things first: ammunition may be kept in a weapon, and be something else once that has gone.
    for source_id, taker, good in sorted(moves, key=lambda move: not move[2].counted):
        if source_id in opened:
            opened[source_id].finds[int(good.key)].amount -= good.amount
            rules.loot.give(draft, taker, good)
        else:
            rules.goods.move(draft, source_id, taker, good.key, good.amount)
    for cache in opened.values():
        if not cache.is_found:
            draft.log(f"Found: {cache.title}")
        cache.finds, cache.is_found = [find for find in cache.finds if find.amount], True
    for taker in dict.fromkeys(share.taker for share in shares):
        taken = (replace(lots[each.lot].good, amount=each.amount) for each in shares if each.taker == taker)
        name, goods = holder_name(draft.campaign, taker), _in_words(taken)
        draft.log(f"{name}: {goods}")
        draft.milestones.append(Milestone(matter=Matter.LOOT, words=goods, link=taker, name=name))
    draft.says_all = True
