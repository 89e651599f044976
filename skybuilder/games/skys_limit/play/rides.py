"""Setting off on a mount or in a vehicle that someone owns, and taming a mount that is still wild."""

from collections.abc import Iterator

from skybuilder.basics.errors import NotPossible
from skybuilder.games.skys_limit import arms, inventory, scores
from skybuilder.games.skys_limit.content import Ride
from skybuilder.games.skys_limit.model import Being
from skybuilder.games.skys_limit.play import passengers, skills
from skybuilder.games.skys_limit.play.people import actor
from skybuilder.games.skys_limit.resolver import Outcome
from skybuilder.play.script import Play, Roll, a_roll


@a_roll
def set_off(by: str, possession_id: str, name: str) -> Roll:
    """Vehicles and Mounts. `name` is the ride's, for the title."""

    def script(play: Play) -> None:
        who = actor(play, by)
        held, ride = inventory.find(who, possession_id), inventory.item_of(who, possession_id, Ride)
        if inventory.is_wild(held):
            raise NotPossible(f"{ride.name} is still wild. Tame it first.")
        if held.under_way:
            raise NotPossible(f"{ride.name} is already under way.")
        passengers.empty_seats(play.draft, who.id)
        for each in who.gear:
            each.under_way = each is held  # So that its handling counts on the roll.
        held.under_way = skills.get_going(play, who, arms.skill_by_id(who, play.draft.content, ride.skill))
        if not held.under_way:
            play.follow_up(set_off(by, possession_id, name))
        elif play.draft.campaign.board.running and passengers.spare_seats(who):
            play.follow_up(passengers.take_passengers(by))

    return Roll(f"Set off · {name}", script, by, "vehicles")


@a_roll
def tame_mount(by: str, possession_id: str, name: str, needed: int = 3) -> Roll:
    """Creatures: a skill above the wild value, and then as many successes as the GM asks."""

    def script(play: Play) -> None:
        who = actor(play, by)
        held, mount = inventory.find(who, possession_id), inventory.item_of(who, possession_id, Ride)
        if not inventory.is_wild(held):
            raise NotPossible(f"{mount.name} needs no taming.")
        skill = arms.skill_for(who, play.draft.content, "taming")
        if scores.roll_under(who, skill) <= mount.wild:
            raise NotPossible(f"{skill.name} must be higher than {mount.name}'s wild value of {mount.wild}.")
        successes = play.number("Successes needed", needed, 1, 24)
        skills.spend_turn(play, who, skill)
        held.trust += skills.attempt(play, who, skill, opposed=False) is Outcome.FULL
        held.tamed = held.trust >= successes
        if held.tamed:
            play.say(f"{mount.name} is tamed", "good", "It can now be ridden.")
        else:
            play.say(f"{mount.name}'s trust: {held.trust} of {successes}")
            play.follow_up(tame_mount(by, possession_id, name, successes))

    return Roll(f"Tame · {name}", script, by, "creatures")


def ride_rolls(who: Being) -> Iterator[tuple[str, Roll]]:
    """The next roll for each ride that is not under way, with the id of the possession."""
    for held in who.gear:
        if isinstance(held.item, Ride) and not held.under_way:
            roll = tame_mount if inventory.is_wild(held) else set_off
            yield held.id, roll(who.id, held.id, held.item.name)
