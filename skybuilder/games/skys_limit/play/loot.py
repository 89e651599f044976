"""What can be found, and whom it suits. Nothing limits what someone carries."""

from collections.abc import Iterator

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.expression import parse
from skybuilder.games.skys_limit import arms, inventory, scores, wording
from skybuilder.games.skys_limit.content import AnyItem, Armour, Food, Gear, Item, Poison, Ride, Weapon
from skybuilder.games.skys_limit.model import Possession, Traveller, VoyageDraft
from skybuilder.games.skys_limit.play.goods import CREDITS_NAME
from skybuilder.model.content import Content
from skybuilder.play.goods import holders
from skybuilder.play.rules import STASH, Fit, Good, LootRules, Ware

_GROUPS = {"weapon": "Weapons", "armour": "Armour", "food": "Food", "remedy": "Remedies"}
_SPARES = 3  # Of a remedy, an antidote or a food. Any more are better in the stash.


def _wares(_: object, content: Content) -> Iterator[Ware]:
    yield Ware(CREDITS_NAME, "Credits", usual=(20, 120))
    for item in content.one_of_each_name(Item):
        if isinstance(item, Ride):
            yield Ware(item, "Mounts and vehicles", weight=0)
        elif isinstance(item, AnyItem) and not (isinstance(item, Weapon) and item.natural):
            is_used_up = item.kind in ("food", "remedy")
            yield Ware(item, _GROUPS.get(item.kind, "Other gear"), usual=(1, 3 if is_used_up else 1))


def _give(draft: VoyageDraft, taker: str, good: Good) -> None:
    (holder,), item = holders(draft, taker), good.entry
    if isinstance(item, AnyItem):
        for count in [1] * good.amount if isinstance(item, Ride) else [good.amount]:
            gear = holder.stash if taker == STASH else holder.gear
            inventory.stack(gear, Possession(item=item.clone(), count=count))
    elif good.name == CREDITS_NAME:
        holder.credits += good.amount
    else:
        raise NotPossible(f"{good.name} is neither gear nor credits.")


def _worth(who: Traveller, content: Content, weapon: Weapon) -> float:
    """The chance to hit, times the middle of its damage."""
    damage = parse(weapon.damage)
    middle = damage.lowest + sum(sides - 1 for sides in damage.dice) / 2
    return (scores.usual_under(who, arms.weapon_skill(who, content, weapon)) + weapon.accuracy) / 100 * middle


def _fit(draft: VoyageDraft, taker: str, good: Good, _: object) -> Fit:
    if taker == STASH:
        return Fit()
    who, item = draft.campaign.character(taker), good.entry
    if item is None:
        return Fit(f"has {who.credits}", need=1)
    owned = [each.item for each in who.gear]
    if isinstance(item, Weapon):
        content = draft.content
        skill = arms.weapon_skill(who, content, item)
        rivals = (each for each in owned if isinstance(each, Weapon) and each.ranged == item.ranged)
        gain = _worth(who, content, item) - max((_worth(who, content, each) for each in rivals), default=0)
        is_trained = scores.points(who, skill) > 0
        why = arms.rating(who, skill) + ("" if is_trained else ", untrained")
        return Fit(why, is_trained, need=max(0, gain))
    if isinstance(item, Ride) and item.skill:
        skill = arms.skill_by_id(who, draft.content, item.skill)
        need = 0 if any(isinstance(each, Ride) for each in owned) else scores.usual_under(who, skill)
        return Fit(arms.rating(who, skill), scores.points(who, skill) > 0, need=need)
    if isinstance(item, Armour):
        best = max((each.rating for each in owned if isinstance(each, Armour)), default=0)
        return Fit(f"has armour {best}" if best else "no armour yet", need=max(0, item.rating - best))
    if isinstance(item, Food) and not scores.needs_food(who):
        return Fit("needs no food", can_use=False)
    held = sum(each.count for each in who.gear if each.item.name == good.name)
    why = f"has {held}" if held else ""
    if isinstance(item, Gear):
        helped = [skill for skill in who.skills if scores.skill_bonus(item, skill) > 0]
        if best_helped := max(helped, key=lambda skill: scores.roll_under(who, skill), default=None):
            need = 0 if held else scores.roll_under(who, best_helped)
            return Fit(why or arms.rating(who, best_helped), need=need)
    is_wanted = held < _SPARES and not isinstance(item, Gear | Poison)
    return Fit(why, need=1 / (1 + held) if is_wanted else 0)


LOOT = LootRules(_wares, lambda _, item: wording.figures(item, {}), _give, _fit)
