"""Editing something that a record holds, while others may change it or hand it on."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic

from skybuilder.app.actions.goods import edit_in_stash
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import Request
from skybuilder.model.campaign import Campaign, Record
from skybuilder.model.content import E, Entry, entries_in
from skybuilder.model.edits import Merge, OpenEdit
from skybuilder.play.rules import STASH, play_rules

AnyCampaign = Campaign[Any, Any, Any]
Keep = Callable[[str, str, E], Request[Any]]  # From the holder's id, the thing's key and the entry to store.
Find = Callable[[Any, str], E]  # From the holder and the key. It raises `NotPossible` if that has gone.


def _goods(campaign: AnyCampaign) -> dict[tuple[str, str], Entry]:
    """By holder and key."""
    held = play_rules(campaign.game).goods.held
    holders = (STASH, *(each.id for each in (*campaign.characters, *campaign.npcs)))
    return {(who, good.key): good.entry for who in holders for good in held(campaign, who) if good.entry}


class HeldEdit(Generic[E]):
    """A form that opened on `entry`. Have it `follow` each change of the campaign.

    Without `key` and `find`, the thing goes by the entry's id. One that is not held as yet is saved whole.
    """

    def __init__(
        self,
        campaign: AnyCampaign,
        holder_id: str,
        entry: E,
        keep: Keep[E],
        key: str = "",
        find: Find[E] | None = None,
    ) -> None:
        self._campaign, self._place = campaign, (holder_id, key or entry.id)
        self._edit, self._keep, self._find = OpenEdit(entry), keep, find or self._by_id
        copies = self._copies(campaign.find(holder_id), entry.id)
        self._which = copies.index(entry) if entry in copies else 0  # A plan may hold one too.
        self._was_held = self._is_there = self._held() is not None

    def _copies(self, holder: Record | None, key: str) -> list[E]:
        kind = type(self._edit.was)
        return [each for each in entries_in(holder) if isinstance(each, kind) and each.id == key]

    def _by_id(self, holder: Record, key: str) -> E:
        if not (copies := self._copies(holder, key)):
            raise NotPossible("That is no longer on the sheet.")
        return copies[min(self._which, len(copies) - 1)]

    def _held(self) -> Any:
        holder_id, key = self._place
        if holder_id == STASH:
            return _goods(self._campaign).get(self._place)
        with suppress(NotPossible):
            return (holder := self._campaign.find(holder_id)) and self._find(holder, key)
        return None

    def follow(self, campaign: AnyCampaign) -> None:
        """It has moved if, in the step in which it left, just one thing like it came to someone."""
        before, self._campaign = self._campaign, campaign
        if self._is_there and self._held() is None:
            (holder_id, key), had = self._place, _goods(before)
            is_shared = any(each.id == holder_id for each in before.world.records())
            if left := had.get((STASH if is_shared else holder_id, key)):
                arrived = [
                    place
                    for place, each in _goods(campaign).items()
                    if place not in had and type(each) is type(left) and not each.differs_in(left)
                ]
                self._place = arrived[0] if len(arrived) == 1 else self._place
        self._is_there = self._held() is not None

    def request(self, edited: E, *, saving: bool = False) -> Request[Any]:
        """With only what the form has changed. When `saving`, it raises as `OpenEdit.saved` does."""
        was = self._edit.was
        if (now := self._held() if self._was_held else was) is None:
            raise NotPossible(
                f"{was.name} has been removed or put with others meanwhile. Copy what you need from here."
            )
        both = (self._edit.saved(edited, now) if saving else Merge(was, edited, now).value).clone()
        holder_id, key = self._place
        if holder_id == STASH:
            return edit_in_stash.request(key, both.model_dump_json())
        return self._keep(holder_id, key, both)


def brought_up_to_date(request: Request[Any], then: AnyCampaign, now: AnyCampaign) -> Request[Any]:
    """An edit that waited for the GM, with what has changed in its entry since it was made."""
    ids = set(request.ids())
    before, after = (
        [each for each in entries_in(campaign.find(request.record_id)) if each.id in ids]
        for campaign in (then, now)
    )
    changed = [pair for pair in zip(before, after, strict=False) if pair[0] != pair[1]]
    if len(before) != len(after) or len(changed) != 1:
        return request

    def updated(entry: Entry) -> Entry:
        shared = type(entry).model_fields.keys() - {"id", "kind"}
        was, held = (entry.model_copy(update={n: v for n, v in each if n in shared}) for each in changed[0])
        return Merge(was, entry, held).value.clone()

    args = tuple(updated(each) if isinstance(each, Entry) else each for each in request.args)
    return Request(request.action, request.record_id, args, request.kwargs)
