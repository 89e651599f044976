"""Pooling what foes and caches hold, and proposing who takes it.

A pool is never stored. Until it is shared out, everything stays with the foe or in the cache.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.engine.draft import AnyDraft, Draft
from skybuilder.engine.table import AnyTable
from skybuilder.model.base import Model
from skybuilder.model.caches import Cache
from skybuilder.model.campaign import Campaign, Npc
from skybuilder.model.content import id_for
from skybuilder.model.viewer import Viewer
from skybuilder.play import offers
from skybuilder.play.caches import goods_in
from skybuilder.play.rules import STASH, Fit, Good, play_rules

_AnyCampaign = Campaign[Any, Any, Any]
_HANDFULS = 12  # A large amount is dealt in about this many parts.


@frozen
class LootSource:
    """A foe or a cache with something to take."""

    id: str
    name: str
    is_pooled: bool  # Whether it counts without being asked for: a foe who is down, or a cache that is found.
    is_secret: bool
    note: str = ""  # Why it is not pooled.


@frozen
class Lot:
    """All of one thing in a pool. `good` has the lot's key and the whole amount."""

    good: Good
    parts: tuple[tuple[str, Good], ...]  # Each with its source's id.


class Share(Model):
    lot: str  # Its key.
    taker: str  # A character's id, or `STASH`.
    amount: int = 1


def cache_source(cache: Cache) -> LootSource:
    return LootSource(
        cache.id, cache.title, cache.is_found, not cache.is_found, "" if cache.is_found else "not found"
    )


def _foe_source(campaign: _AnyCampaign, foe: Npc, name: str, is_out: bool, is_seen: bool) -> LootSource:
    is_down = offers.is_beaten(campaign, foe)
    note = "never seen" if not is_seen else "" if is_down else "left" if is_out else "still standing"
    return LootSource(foe.id, name, not note, not is_seen, note)


def sources(table: AnyTable, viewer: Viewer, encounter_id: str) -> list[LootSource]:
    """An encounter's foes and caches, as far as the viewer may search them."""
    campaign, found = table.campaign, []
    held, encounter = play_rules(campaign.game).goods.held, campaign.board.encounter(encounter_id)
    for foe in campaign.foes(encounter_id):
        is_seen = foe.is_known and foe.id not in encounter.unseen
        is_open = viewer.is_gm or (is_seen and offers.may_loot(table, viewer, foe.id))
        if is_open and any(good.amount for good in held(campaign, foe.id)):
            name = foe.title if viewer.is_gm else foe.name_for_players
            found.append(_foe_source(campaign, foe, name, foe.id in encounter.out, is_seen))
    caches = (each for each in campaign.caches if each.encounter == encounter_id and each.finds)
    return [*found, *(cache_source(each) for each in caches if viewer.is_gm or each.is_found)]


def _goods_of(campaign: _AnyCampaign, source_id: str) -> Iterable[Good]:
    for cache in campaign.caches:
        if cache.id == source_id:
            return goods_in(campaign, cache)
    if not isinstance(campaign.find(source_id), Npc):
        raise NotPossible("That foe or cache is no longer in the campaign.")
    return play_rules(campaign.game).goods.held(campaign, source_id)


def pool(campaign: _AnyCampaign, source_ids: Iterable[str]) -> list[Lot]:
    """Like things make one lot. What is only counted comes last."""
    parts: dict[str, list[tuple[str, Good]]] = {}
    for source_id in dict.fromkeys(source_ids):
        for good in (each for each in _goods_of(campaign, source_id) if each.amount):
            key = id_for(
                good.name, "" if good.counted else good.detail, good.entry.text if good.entry else ""
            )
            parts.setdefault(key, []).append((source_id, good))
    lots = (
        Lot(replace(some[0][1], key=key, amount=sum(good.amount for _, good in some)), tuple(some))
        for key, some in parts.items()
    )
    return sorted(lots, key=lambda lot: lot.good.counted)


def takers(campaign: _AnyCampaign) -> list[str]:
    return [*(who.id for who in campaign.party()), STASH]


def _fit(draft: AnyDraft, taker: str, good: Good, lots: Sequence[Lot]) -> Fit:
    fit = play_rules(draft.campaign.game).loot.fit(draft, taker, good, {lot.good.name for lot in lots})
    return fit if good.is_sound or taker == STASH else Fit(can_use=False, has_room=fit.has_room)


def _trial(table: AnyTable) -> AnyDraft:
    return Draft(table.game, table.campaign, table.content_source)


def fits(table: AnyTable, lots: Sequence[Lot], shares: Sequence[Share] = ()) -> dict[str, dict[str, Fit]]:
    """By lot and then by taker, how one of it would suit them once they have their shares of earlier lots."""
    draft, everyone, found = _trial(table), takers(table.campaign), {}
    give = play_rules(table.campaign.game).loot.give
    for good in (lot.good for lot in lots):
        found[good.key] = {each: _fit(draft, each, replace(good, amount=1), lots) for each in everyone}
        for share in (each for each in shares if each.lot == good.key):
            with suppress(NotPossible):  # Sharing out will say why.
                give(draft, share.taker, replace(good, amount=share.amount))
    return found


def _handfuls(amount: int, party: int) -> Iterator[int]:
    """A large amount comes in parts that the party can share evenly, and then what is over one by one."""
    party = max(1, party)
    size = max(1, amount // (party * -(-_HANDFULS // party)))
    while size > 1:
        rounds = amount // (size * party)
        yield from [size] * (rounds * party)
        amount -= rounds * party * size
        size = max(1, amount // party)
    yield from [1] * amount


def proposal(table: AnyTable, lots: Sequence[Lot]) -> list[Share]:
    """Each thing to whoever needs it most and has room, and the rest to the stash.

    It is dealt on a copy, so ammo follows the gun that was just dealt, and room is counted as it fills.
    Between equal needs, whoever has had least comes first.
    """
    draft, everyone = _trial(table), takers(table.campaign)
    give = play_rules(table.campaign.game).loot.give
    dealt: Counter[tuple[str, str]] = Counter()
    turns: Counter[str] = Counter()

    def claim(key: str, taker: str, fit: Fit) -> tuple[float, bool, int, int]:
        return fit.need if fit.can_use else -1, taker == STASH, -dealt[key, taker], -turns[taker]

    for lot in lots:
        for amount in _handfuls(lot.good.amount, len(everyone) - 1):
            good = replace(lot.good, amount=amount)
            suits = ((each, _fit(draft, each, good, lots)) for each in everyone)
            claims = {each: claim(good.key, each, fit) for each, fit in suits if fit.has_room}
            if not claims:
                break
            taker = max(claims, key=claims.__getitem__)
            try:
                give(draft, taker, good)
            except NotPossible:  # Such as a supply that the game no longer has. The GM can still place it.
                break
            turns[taker] += not dealt[good.key, taker]
            dealt[good.key, taker] += amount
    return [Share(lot=key, taker=taker, amount=amount) for (key, taker), amount in dealt.items()]
