"""A call in port: jobs, sales, shore leave, care, supplies and repairs as one change, by the usual rules."""

from pydantic import Field, PositiveInt

from skybuilder.basics.calls import Call
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count
from skybuilder.engine.action import on_campaign
from skybuilder.games.fly_by_night.actions.crew import Face, Treatment, take_shore_leave, treat_crew
from skybuilder.games.fly_by_night.actions.jobs import finish_job, take_job
from skybuilder.games.fly_by_night.content import Job
from skybuilder.games.fly_by_night.inventory import item_among, pay, ship_of
from skybuilder.games.fly_by_night.model import CrewDraft
from skybuilder.games.fly_by_night.play.pools import Gatherer, Hand, actor
from skybuilder.games.fly_by_night.play.shopping import MIDDLING, haggled, haggling_action
from skybuilder.games.fly_by_night.play.upkeep import damaged
from skybuilder.games.fly_by_night.recovery import BestOf
from skybuilder.games.fly_by_night.resolver import Outcome, Throw, price
from skybuilder.games.fly_by_night.ship import HULL, repair
from skybuilder.games.fly_by_night.stats import Action, Duty
from skybuilder.model.base import Model
from skybuilder.play.script import Answers, Play

Dice = list[Face] | Call


class Mending(Model):
    clock: str
    by: str
    dice: Dice


class Purchase(Model):
    units: PositiveInt
    by: str
    price: Dice
    haggle: Dice | None = None


class Sale(Model):
    item: str
    demand: int = Field(ge=1, le=3)
    by: str
    price: Dice
    haggle: Dice | None = None


class PortCall(Model):
    """`leave` and `care` are by a character's id."""

    leave: dict[str, list[Face] | BestOf] = {}
    care: dict[str, Treatment] = {}
    supplies: Purchase | None = None
    repairs: list[Mending] = []
    finished_jobs: list[str] = []
    sales: list[Sale] = []
    new_job: Job | None = None


def repair_hand(play: Play, by: str) -> Hand:
    return Gatherer(play, actor(play, by), Duty.REPAIR).action(Action.TINKER)


def price_hand(dice: int = MIDDLING) -> Hand:
    return Hand.of("Price", dice)


def haggle_hand(play: Play, by: str) -> Hand:
    who = actor(play, by)
    return Gatherer(play, who).action(haggling_action(who))


def _thrown(play: Play, hand: Hand, dice: Dice, what: str, *, exact: bool = False) -> Throw:
    pool, shown = hand.pool(exact=exact), dice if isinstance(dice, Call) else tuple(dice)
    if not (pool.need.is_met_by(shown) if isinstance(shown, Call) else len(shown) == len(pool.dice)):
        raise NotPossible(f"Roll {count(len(pool.dice), 'die', 'dice')} for {what}, or type the dice in.")
    play.tell_dice([pool], [shown], f"{max(hand.size, 0)}d")
    return Throw(hand.size, shown)


def _mend(play: Play, mending: Mending) -> None:
    ship = ship_of(play.draft)
    if (name := damaged(ship).get(mending.clock)) is None:
        raise NotPossible("That has no damage to repair.")
    name = "hull" if mending.clock == HULL else name
    outcome = _thrown(play, repair_hand(play, mending.by), mending.dice, f"the {name}").outcome
    play.draft.log(f"{actor(play, mending.by).title} works on the {name}: {outcome.value}")
    repair(ship, mending.clock, outcome)


def _haggles_well(play: Play, by: str, dice: Dice | None) -> bool:
    if dice is None:
        return False
    outcome = _thrown(play, haggle_hand(play, by), dice, "haggling").outcome
    play.draft.log(f"{actor(play, by).title} haggles: {outcome.value}")
    return outcome is not Outcome.FAILURE


def _sell(play: Play, sale: Sale) -> None:
    ship, who = ship_of(play.draft), actor(play, sale.by)
    item = item_among(ship.cargo, sale.item)
    worth = price(_thrown(play, price_hand(sale.demand), sale.price, item.name, exact=True).reading)
    offer = haggled(worth)
    if worth > offer and _haggles_well(play, who.id, sale.haggle):
        offer = worth
    ship.cargo.remove(item)
    ship.coin += offer
    play.draft.log(f"{who.title} sells {item.name} for {offer} coin")


def _buy(play: Play, purchase: Purchase) -> None:
    draft, who = play.draft, actor(play, purchase.by)
    if purchase.units > draft.rules.supply_lot:
        raise NotPossible(f"One price buys up to {count(draft.rules.supply_lot, 'supply', 'supplies')}.")
    cost = price(_thrown(play, price_hand(), purchase.price, "the price", exact=True).reading)
    if cost > 1 and _haggles_well(play, who.id, purchase.haggle):
        cost = haggled(cost)
    pay(draft, who, cost)
    draft.log(f"{who.title} pays {cost} coin for {count(purchase.units, 'supply', 'supplies')}")
    ship_of(draft).supplies += purchase.units


@on_campaign("Go ashore")
def go_ashore(draft: CrewDraft, call: PortCall) -> None:
    """What earns coin comes first. Care comes last, as its terror may make someone pass out."""
    journey, play = draft.campaign.world.journey, Play(draft, Answers())
    if journey and not journey.arrived:
        raise NotPossible("The ship is not in port.")
    if call == PortCall():
        raise NotPossible("Tick whatever the crew does in port.")
    for job_id in call.finished_jobs:
        finish_job(draft, job_id)
    for sale in call.sales:
        _sell(play, sale)
    if call.new_job:
        take_job(draft, call.new_job)
    for mending in call.repairs:
        _mend(play, mending)
    if call.supplies:
        _buy(play, call.supplies)
    if call.leave:
        take_shore_leave(draft, call.leave)
    if call.care:
        treat_crew(draft, call.care)
