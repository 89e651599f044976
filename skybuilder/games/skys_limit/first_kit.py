"""A random first kit that keeps to the starting budget."""

from collections.abc import Sequence

from skybuilder.basics.expression import parse
from skybuilder.engine.game import Chooser
from skybuilder.games.skys_limit import inventory, money, scores
from skybuilder.games.skys_limit.content import AnyItem, Armour, Food, Gear, Remedy, Weapon
from skybuilder.games.skys_limit.model import Calendar, Rules, Traveller

KIT_MEALS = 3
_SPARES = 5  # Of a weapon that is thrown.


def _deadly(weapons: list[Weapon]) -> list[Weapon]:
    """Those that can deal at least half as much as the best, which leaves out a shield."""
    most = [dice.total(dice.dice) for dice in (parse(weapon.damage) for weapon in weapons)]
    return [weapon for weapon, damage in zip(weapons, most, strict=True) if 2 * damage >= max(most)]


def fill_gear(who: Traveller, chance: Chooser[Calendar, Rules]) -> None:
    """A weapon first, and then armour, food, a recovery item and a tool, each from what they can afford."""
    if who.gear:
        return
    content, rules = chance.content, chance.rules
    carried = [held.item for other in chance.others(Traveller) for held in other.gear]
    left = money.purse(who, rules) if money.is_outfitting(who) else rules.starting_credits

    def buy(choices: Sequence[AnyItem], percent: int, number: int = 1) -> bool:
        """One that costs at most that share of what is left."""
        nonlocal left
        within = [item for item in choices if item.price * number * 100 <= left * percent]
        for item in chance.unlike(within, carried):
            inventory.add(who, item, number)
            left -= item.price * number
        return bool(within)

    arms, suits = [weapon for weapon in content.all(Weapon) if not weapon.natural], content.all(Armour)
    trained = [weapon for weapon in arms if scores.bought(who, weapon.skill)]
    for choices, percent in ((_deadly(trained), 70), (trained, 100), (_deadly(arms), 70), (arms, 100)):
        if buy(choices, percent):
            break
    for held in who.gear:
        if isinstance(held.item, Weapon) and held.item.thrown and 2 * _SPARES * held.item.price <= left:
            held.count += _SPARES
            left -= _SPARES * held.item.price
    middling = sorted(armour.rating for armour in suits)[len(suits) // 2] if suits else 0
    buy([armour for armour in suits if armour.rating <= middling], 70)
    buy(content.all(Food), 100, KIT_MEALS)
    buy(content.all(Remedy), 70)
    buy(content.all(Gear), 100)
