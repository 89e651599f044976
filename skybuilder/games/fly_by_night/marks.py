"""What holds of the crew, the ship and the voyage, for the recap."""

from collections.abc import Iterator

from skybuilder.basics.words import count
from skybuilder.games.fly_by_night.model import HULL_CLOCK, CrewCampaign, Ship, Skyfarer
from skybuilder.games.fly_by_night.npc import Fate, Figure
from skybuilder.model.campaign import Record
from skybuilder.model.milestones import DEAD, Mark, Matter


def marks(who: Record, campaign: CrewCampaign) -> Iterator[Mark]:
    if isinstance(who, Skyfarer):
        if who.traumas_owed:
            yield Mark(Matter.FALL, "out", "passed out", "came round", "has a trauma to choose")
        for trauma in who.traumas:
            yield Mark(
                Matter.FALL, f"trauma:{trauma.id}", f"became {trauma.name}", f"got over being {trauma.name}"
            )
        yield from (Mark(Matter.ADVANCE, each.id, f"gained {each.label}") for each in who.advances)
        if owed := who.xp // campaign.rules.xp_clock:
            yield Mark(Matter.ADVANCE, "owed", owed=f"has {count(owed, 'advance')} to take")
    elif isinstance(who, Ship) and who.damage >= HULL_CLOCK:
        yield Mark(
            Matter.FALL, "hull", "had her hull fail", "was repaired", "cannot fly until she is repaired"
        )
    elif isinstance(who, Figure) and who.fate is not Fate.AT_LARGE:
        words = "was beaten" if who.fate is Fate.BEATEN else "was at the crew's mercy"
        yield (
            DEAD if who.fate is Fate.DEAD else Mark(Matter.FALL, who.fate.value, words, "was at large again")
        )


def world_marks(campaign: CrewCampaign) -> Iterator[Mark]:
    for job in campaign.world.jobs:
        words = "The crew took on {}", "The crew was done with {}", "The crew has {} in hand"
        yield Mark(Matter.JOB, job.id, *words, name=job.name)
    if not (journey := campaign.world.journey):
        return
    name, port = journey.destination, journey.port
    if journey.arrived:
        yield Mark(Matter.PLACE, "at", "The ship arrived at {}", link=port, name=name)
        return
    owed = f"The ship is bound for {{}}, at {journey.progress} of {journey.distance}"
    yield Mark(Matter.PLACE, "bound", owed=owed, link=port, name=name)
    if sighting := journey.sighting:
        name = sighting.discovery.name
        yield Mark(
            Matter.PLACE, f"met:{name}", "The crew came upon {}", owed="{} holds the ship up", name=name
        )
