"""Filling caches: by hand, by name or at random."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from pydantic import ValidationError

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.game import AnyGame
from skybuilder.model.base import by_id, first_fault
from skybuilder.model.caches import MOST_GEAR, Cache, Find
from skybuilder.model.campaign import Campaign
from skybuilder.model.content import Content, name_key
from skybuilder.play.rules import Good, Ware, play_rules

_AnyCampaign = Campaign[Any, Any, Any]
GONE = "That cache is no longer in the campaign."
SIZES = {"Small": 2, "Fair": 4, "Rich": 7}  # How many draws a random cache takes. They are Starter figures.


def wares(campaign: _AnyCampaign, content: Content) -> list[Ware]:
    """All that can be put into a cache or the stash."""
    return list(play_rules(campaign.game).loot.wares(campaign, content))


def find_of(ware: Ware, amount: int = 1) -> Find:
    if isinstance(ware.thing, str):
        return Find(supply=ware.thing, amount=amount)
    return Find(gear=ware.thing.clone(), amount=amount)


def good_of(campaign: _AnyCampaign, find: Find, key: str = "") -> Good:
    if find.gear is None:
        return Good(key, find.supply, amount=find.amount, counted=True)
    detail = play_rules(campaign.game).loot.detail(campaign, find.gear)
    return Good(key, find.gear.name, detail, find.amount, entry=find.gear)


def goods_in(campaign: _AnyCampaign, cache: Cache) -> list[Good]:
    """Their keys are their places in `finds`."""
    return [good_of(campaign, find, str(place)) for place, find in enumerate(cache.finds)]


def stacked(finds: Iterable[Find]) -> list[Find]:
    """Those of one thing are added up, as far as one find can hold."""
    stacks: list[Find] = []
    for find in finds:
        for place, old in enumerate(stacks):
            amount = old.amount + find.amount
            if (old.gear, old.supply) == (find.gear, find.supply) and amount <= find.most:
                stacks[place] = old.model_copy(update={"amount": amount})
                break
        else:
            stacks.append(find)
    return stacks


def plain(finds: Iterable[Find]) -> list[Find]:
    """With their gear as JSON, for a request, which knows no game's types."""
    return [Find(**find.model_dump(mode="json")) for find in finds]


def checked(game: AnyGame, finds: Iterable[Find]) -> list[Find]:
    """Copies in the game's own types, whether they are `plain` or not."""
    fields = [find.model_dump(mode="json") for find in finds]
    if any(each["gear"] is None and not each["supply"].strip() for each in fields):
        raise NotPossible("A find needs gear, or the name of a supply.")
    if any(each["gear"] is not None and each["amount"] > MOST_GEAR for each in fields):
        raise NotPossible(f"A find holds at most {MOST_GEAR} of one piece of gear.")
    try:
        return game.cache_type.model_validate({"finds": fields}).finds
    except ValidationError as error:
        raise NotPossible(f"That is no gear of this game: {first_fault(error)}.") from error


def named_finds(draft: AnyDraft, amounts: Mapping[str, int]) -> list[Find]:
    """From the names of what is on offer, such as `{"Medical kit": 2, "Ammo M": 4}`."""
    by_name = {name_key(ware.name): ware for ware in wares(draft.campaign, draft.content)}
    for name in amounts:
        if name_key(name) not in by_name:
            raise NotPossible(f"No gear or supply called “{name}” is on offer.")
    return [find_of(by_name[name_key(name)], amount) for name, amount in amounts.items()]


def random_finds(campaign: _AnyCampaign, content: Content, rng: Random, draws: int) -> list[Find]:
    """Each group has its turn before any has a second, and nothing is drawn twice. A gun brings its ammo."""
    offered = wares(campaign, content)
    by_name = {ware.name: ware for ware in offered}
    left = [ware for ware in offered if ware.weight]
    drawn: list[Ware] = []
    for _ in range(min(draws, len(left))):
        turns = {ware.group: sum(each.group == ware.group for each in drawn) for ware in left}
        group = rng.choice([group for group, taken in turns.items() if taken == min(turns.values())])
        among = [ware for ware in left if ware.group == group]
        drawn += rng.choices(among, [ware.weight for ware in among])
        left.remove(drawn[-1])
    every = (each for ware in drawn for each in (ware, by_name.get(ware.comes_with)) if each)
    return stacked(find_of(ware, rng.randint(*ware.usual)) for ware in every)


def add_cache(
    draft: AnyDraft,
    name: str,
    contents: Mapping[str, int] | Iterable[Find],
    encounter_id: str = "",
    gm_notes: str = "",
) -> Cache:
    """A secret one. `contents` are finds, or amounts by name as for `named_finds`."""
    finds = named_finds(draft, contents) if isinstance(contents, Mapping) else contents
    if encounter_id:
        draft.board.encounter(encounter_id)
    cache = draft.game.cache_type(
        name=name, gm_notes=gm_notes, encounter=encounter_id, finds=checked(draft.game, finds)
    )
    draft.campaign.caches = [*draft.campaign.caches, cache]
    return cache


def cache_to_change(draft: AnyDraft, cache_id: str) -> Cache:
    original = by_id(draft.campaign.caches, cache_id, GONE)
    copy = original.clone()
    draft.campaign.caches = [copy if each is original else each for each in draft.campaign.caches]
    return copy


def restore(draft: AnyDraft, cache_id: str) -> None:
    """From the trash, if it is there."""
    campaign = draft.campaign
    for cache in (each for each in campaign.cache_trash if each.id == cache_id):
        campaign.cache_trash = [each for each in campaign.cache_trash if each is not cache]
        campaign.caches = [*campaign.caches, cache]
