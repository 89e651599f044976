"""Extra tags and tokens changing hands. Ruling: Grit is a character's own."""

from collections.abc import Iterator

from skybuilder.basics.words import dotted
from skybuilder.engine.draft import AnyDraft
from skybuilder.games.fractal.actions.extras import give_up_extra
from skybuilder.games.fractal.growth import growth
from skybuilder.games.fractal.model import ExtraTag, FractalCampaign, Hero, Holder
from skybuilder.games.fractal.tallies import purse, set_tokens
from skybuilder.model.base import new_id
from skybuilder.play.goods import holder_of, holders, require_held
from skybuilder.play.rules import Good, Goods

_TOKENS = "tokens:"


def _held(campaign: FractalCampaign, holder_id: str) -> Iterator[Good]:
    holder = holder_of(campaign, holder_id)
    if not isinstance(holder, Holder):
        return
    now = growth(holder) if isinstance(holder, Hero) else None
    for extra in now.extras if now else holder.extras:
        favored = "favored in these hands only" if now and extra.id in now.favored_extras else ""
        detail = dotted("extra tag", f"{extra.xp} xp" if extra.xp else "", favored)
        yield Good(extra.id, extra.name, detail, entry=extra)
    for name, amount in purse(holder, campaign.rules).items():
        if amount:
            yield Good(_TOKENS + name, name, "tokens", amount, counted=True)


def _receive(holder: Holder, extra: ExtraTag) -> None:
    """A tag that comes back keeps its id, so that the advance that favored it holds again."""
    holder.extras = [each for each in holder.extras if not (each.given_up and each.id == extra.id)]
    if any(each.id == extra.id for each in holder.extras):
        extra.id = new_id()
    holder.extras.append(extra)


def _move(draft: AnyDraft, giver: str, taker: str, key: str, amount: int) -> None:
    require_held(_held(draft.campaign, giver), key, amount)
    source, goal = holders(draft, giver, taker)
    if key.startswith(_TOKENS):
        name = key.removeprefix(_TOKENS)
        for holder, change in ((source, -amount), (goal, amount)):
            held = sum(n for known, n in holder.tokens.items() if known.casefold() == name.casefold())
            set_tokens(holder, name, held + change)
        return
    extra = next(each for each in source.extras if each.id == key)
    _receive(goal, extra.clone())
    if isinstance(source, Hero):
        give_up_extra(source, key)
    else:
        source.extras.remove(extra)


GOODS = Goods(_held, _move, is_beaten=lambda foe: foe.is_overcome)
