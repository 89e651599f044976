"""What can be found, and who has room for it."""

from collections.abc import Iterator

from skybuilder.engine.draft import AnyDraft
from skybuilder.games.fractal.content import ExtraIdea
from skybuilder.games.fractal.growth import growth
from skybuilder.games.fractal.model import MOST_EXTRAS, ExtraTag, FractalCampaign, Holder
from skybuilder.games.fractal.tallies import set_tokens
from skybuilder.model.content import Content, name_key
from skybuilder.play.goods import holders
from skybuilder.play.rules import STASH, Fit, Good, LootRules, Ware


def _wares(campaign: FractalCampaign, content: Content) -> Iterator[Ware]:
    yield from (Ware(name, "Tokens", usual=(1, 4)) for name in campaign.rules.currencies)
    yield from (Ware(idea, "Extra tags") for idea in content.one_of_each_name(ExtraIdea))


def _tokens(holder: Holder, name: str) -> int:
    return sum(amount for known, amount in holder.tokens.items() if known.casefold() == name.casefold())


def _give(draft: AnyDraft, taker: str, good: Good) -> None:
    (holder,) = holders(draft, taker)
    if good.entry:
        holder.extras += [ExtraTag.of(good.entry) for _ in range(good.amount)]
    else:
        set_tokens(holder, good.name, _tokens(holder, good.name) + good.amount)


def _fit(draft: AnyDraft, taker: str, good: Good, _: object) -> Fit:
    """Extras Tags. One goes to whoever has fewest, and tokens are dealt evenly."""
    if taker == STASH:
        return Fit()
    hero = draft.campaign.character(taker)
    if not good.entry:
        held = _tokens(hero, good.name)
        return Fit(f"has {held}", need=1 / (1 + held))
    extras = growth(hero).extras
    free = MOST_EXTRAS - len(extras)
    if any(name_key(each.name) == name_key(good.name) for each in extras):
        return Fit("has it already", False, good.amount <= free)
    return Fit(f"{len(extras)} of {MOST_EXTRAS} extra tags", True, good.amount <= free, max(0, free))


LOOT = LootRules(_wares, lambda *_: "extra tag", _give, _fit)
