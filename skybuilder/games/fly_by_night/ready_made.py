"""Making a crew member and a ship from written choices, for the example and the adventure."""

from collections.abc import Mapping

from skybuilder.engine.creation import finish
from skybuilder.games.fly_by_night import content
from skybuilder.games.fly_by_night.creation import start_ship
from skybuilder.games.fly_by_night.model import CrewDraft, Fitting, Skyfarer
from skybuilder.games.fly_by_night.stats import Action


def choose(draft: CrewDraft, who: Skyfarer, choices: Mapping[str, str]) -> None:
    take, dots = draft.content.take, choices["dots"].split()
    who.answer = choices["answer"]
    who.playbook = take(content.Playbook, choices["playbook"])
    who.ability = take(content.Ability, choices["ability"])
    who.contact, who.force = take(content.Contact, choices["contact"]), take(content.Force, choices["force"])
    who.obligation = take(content.Obligation, choices["obligation"])
    who.dots = {Action(action): dots.count(action) for action in dots}
    items = (take(content.Item, item) for item in choices["items"].split())
    who.items = [item.model_copy(update={"personal": True}) for item in items]
    who.looks = [take(content.Look, look) for look in choices["looks"].split()]


def choose_world(draft: CrewDraft, choices: Mapping[str, str]) -> None:
    """A crew that has a ship keeps it."""
    if draft.campaign.world.ship:
        return
    ship = start_ship(draft)
    ship.name, ship.look = choices["name"], choices["look"]
    parts = (draft.content.take(content.Part, part) for part in choices["parts"].split())
    ship.parts = [Fitting(part=part, original=True) for part in parts]
    finish(draft, ship)
