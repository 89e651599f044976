"""What holds of a character or a foe, for the recap."""

from collections.abc import Iterator

from skybuilder.basics.words import listed
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.facts import a_wound
from skybuilder.games.nightsky.model import Adventurer, Foe
from skybuilder.model.campaign import Record
from skybuilder.model.milestones import DEAD, Mark, Matter


def marks(who: Record, _: object) -> Iterator[Mark]:
    if isinstance(who, Foe) and who.is_dead:
        yield DEAD
    if not isinstance(who, Adventurer):
        return
    for each in Attribute:
        if each is not Attribute.VITALITY and who.is_spent(each):
            words = f"ran out of {each.value}", f"regained some {each.value}", f"has no {each.value} left"
            yield Mark(Matter.FALL, each.value, *words)
    if who.wounds:
        owed = f"still has {listed(a_wound(wound.name) for wound in who.wounds)}"
        yield Mark(Matter.FALL, "wounded", "was wounded", "healed", owed)
    for change in who.changes:
        if grown := [f"{points} {each.value}" for each, points in change.growth.items() if points > 0]:
            yield Mark(Matter.ADVANCE, change.id, f"grew by {listed(grown)}")
        if lost := [f"{-points} {each.value}" for each, points in change.growth.items() if points < 0]:
            yield Mark(Matter.ADVANCE, f"{change.id}:lost", f"lost {listed(lost)} for good")
