"""Selling cargo. The rulebook prices only purchases, so this is Going Shopping turned round (a Ruling)."""

from skybuilder.basics.errors import NotPossible
from skybuilder.games.fly_by_night.content import Item
from skybuilder.games.fly_by_night.inventory import item_among, jobs_needing, ship_of
from skybuilder.games.fly_by_night.play.actions import choose_action, pronounce
from skybuilder.games.fly_by_night.play.pools import Gatherer, Hand
from skybuilder.games.fly_by_night.play.shopping import MIDDLING, haggled, haggling_action
from skybuilder.games.fly_by_night.play.upkeep import choose_doer
from skybuilder.games.fly_by_night.resolver import Outcome, price
from skybuilder.games.fly_by_night.stats import Action
from skybuilder.play.script import Play, Roll, a_roll

DEMAND = {1: "Low", 2: "Fair", 3: "High"}  # By the dice of the price.


def usual_demand(item: Item) -> int:
    return MIDDLING if item.freight else 1


@a_roll
def sale_roll(by: str = "", item_id: str = "") -> Roll:
    """A buyer offers half of the price, and all of it to whoever haggles well."""

    def script(play: Play) -> None:
        ship = ship_of(play.draft)
        if not ship.cargo:
            raise NotPossible("The hold has nothing to sell.")
        who = choose_doer(play, by, "Who sells", Action.RELATE)
        item = item_among(ship.cargo, item_id or play.choice("Cargo", {e.id: e.name for e in ship.cargo}))
        for job in jobs_needing(play.draft.world, item):
            play.note(f"{job.name} cannot be finished without it.")
        dice = play.choice("Demand", DEMAND, usual_demand(item), help="High where it is wanted.")
        worth = price(Hand("Price", dice).throw(play, ("Worth in coin", price), outcomes=False).reading)
        offer = haggled(worth)
        play.say(f"A buyer offers {offer} coin for {item.name}")
        if worth > offer and play.offer("Haggle", f"For {worth} coin, if the roll succeeds."):
            action = choose_action(play, who, label="Haggle with", default=haggling_action(who))
            outcome = Gatherer(play, who).action(action).throw(play).outcome
            pronounce(play, outcome, who.id)
            if outcome is not Outcome.FAILURE:
                offer = worth
                play.say(f"Haggled up to {offer} coin", "good")
        if ship.coin + offer > ship.coin_space:
            play.note(f"She can carry {ship.coin_space} coin, so selling this needs the GM's leave.")
        if play.tick("Sell it", f"{offer} coin", default=True):
            ship.cargo.remove(item)
            ship.coin += offer
            play.say(f"{who.title} sells {item.name}", "good")

    return Roll("Sell cargo", script, by, "shopping", enforce=True)
