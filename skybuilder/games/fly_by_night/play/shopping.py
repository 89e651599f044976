"""Prices, haggling and what is bought (Going Shopping)."""

from collections.abc import Callable

from skybuilder.basics.words import count
from skybuilder.games.fly_by_night.actions.ship import add_part
from skybuilder.games.fly_by_night.content import Item, Part
from skybuilder.games.fly_by_night.inventory import acquired, funds, item_called, pay, ship_of
from skybuilder.games.fly_by_night.model import PART_SLOTS, Ship, Skyfarer
from skybuilder.games.fly_by_night.play.actions import choose_action, pronounce
from skybuilder.games.fly_by_night.play.pools import Gatherer, Hand
from skybuilder.games.fly_by_night.play.upkeep import choose_care, choose_doer
from skybuilder.games.fly_by_night.resolver import Outcome, price
from skybuilder.games.fly_by_night.stats import Action
from skybuilder.play.script import Play, Roll, a_roll

_HAGGLING = (Action.RELATE, Action.DECEIVE, Action.COMMAND, Action.REASON)
MIDDLING = 2  # The dice for the price of supplies or care.


def haggling_action(who: Skyfarer) -> Action:
    return max(_HAGGLING, key=who.rating)


def haggled(cost: int) -> int:
    return -(-cost // 2)


def _room(ship: Ship) -> int:
    return max(0, ship.cargo_space - ship.load)


def _warn_if_full(play: Play, ship: Ship, units: int) -> None:
    if units > _room(ship):
        play.note(f"The hold has room for {_room(ship)} more, so buying this needs the GM's leave.")


def _wares(play: Play, who: Skyfarer) -> tuple[str, int, Callable[[], object]]:
    """What is sought: its name, its usual dice, and what delivers it."""
    kinds = {"item": "An item", "service": "A service", "care": "Medical care"}
    if play.draft.campaign.world.launched:
        kinds |= {"supplies": "Supplies", "part": "A ship's part"}
    kind = play.choice("Looking for", kinds)
    if kind == "care":
        clear = choose_care(play, who.id, hired=True)
        return "medical care", MIDDLING, lambda: clear(None)
    if kind == "supplies":
        ship, lot = ship_of(play.draft), play.draft.rules.supply_lot
        units = play.number("How many", min(lot, _room(ship)), 1, lot, help=f"One price buys up to {lot}.")
        _warn_if_full(play, ship, units)
        return (
            count(units, "supply", "supplies"),
            MIDDLING,
            lambda: setattr(ship, "supplies", ship.supplies + units),
        )
    if kind == "part":
        ship, parts = ship_of(play.draft), {part.id: part for part in play.draft.content.all(Part)}
        part = parts[play.choice("Part", {key: each.name for key, each in parts.items()}, wait=True)]
        _warn_if_full(play, ship, int(len(ship.fitted) >= PART_SLOTS))
        return part.name, 3, lambda: add_part(ship, part)
    content = play.draft.content
    items = {item.id: item.name for item in content.all(Item)} if kind == "item" else {}
    if items and (key := play.choice("Item", {"": "Something else"} | items)):
        if (item := content.take(Item, key)).freight:
            ship = ship_of(play.draft)
            _warn_if_full(play, ship, item.units)
            return item.name, MIDDLING, lambda: ship.cargo.append(acquired(item))
        return items[key], 1, lambda: who.items.append(acquired(content.take(Item, key)))
    name = play.text("What it is", "A good book, a night on the town…")
    if kind == "item":
        return name or "an item", 1, lambda: who.items.append(item_called(content, name or "A purchase"))
    return name or "a service", 1, lambda: None


@a_roll
def shopping_roll(by: str = "") -> Roll:
    def script(play: Play) -> None:
        who = choose_doer(play, by, "Who shops", Action.RELATE)
        wanted, usual, deliver = _wares(play, who)
        dice = play.choice("Size", {1: "Small", 2: "Middling", 3: "Big"}, usual)
        cost = price(Hand("Price", dice).throw(play, ("Price in coin", price), outcomes=False).reading)
        to_hand = funds(play.draft.campaign, who)
        play.say(f"The price is {cost} coin", "plain", f"{who.title} has {to_hand} coin to spend.")
        if cost > 1 and play.offer("Haggle", f"For {haggled(cost)} coin, if the roll succeeds."):
            action = choose_action(play, who, label="Haggle with", default=haggling_action(who))
            outcome = Gatherer(play, who).action(action).throw(play).outcome
            pronounce(play, outcome, who.id)
            if outcome is not Outcome.FAILURE:
                cost = haggled(cost)
                play.say(f"Haggled down to {cost} coin", "good")
        if cost > funds(play.draft.campaign, who):
            play.say(f"Too dear: {who.title} goes without {wanted}", "bad")
        elif play.tick("Buy it", f"{cost} coin", default=True):
            pay(play.draft, who, cost)
            play.say(f"{who.title} pays for {wanted}", "good")
            deliver()

    return Roll("Go shopping", script, by, "shopping", enforce=True)
