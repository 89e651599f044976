"""Making a survivor from written choices, for the example and the adventure."""

from collections.abc import Mapping

from skybuilder.games.fragile_sky import creation
from skybuilder.games.fragile_sky.content import Fault, Item, Skill, Trait, Weapon
from skybuilder.games.fragile_sky.model import SkyDraft, Survivor


def choose(draft: SkyDraft, survivor: Survivor, choices: Mapping[str, str]) -> None:
    take = draft.content.take
    survivor.story = choices["story"]
    survivor.starting_traits = [take(Trait, key) for key in choices["traits"].split()]
    for trait in survivor.starting_traits:
        trait.domain = choices["domain"] if trait.takes_domain else ""
    survivor.faults = [take(Fault, key) for key in choices["faults"].split()]
    survivor.starting_skill = take(Skill, choices["skill"])
    creation.choose_gun(survivor, take(Weapon, choices["gun"]))
    creation.choose_extra(survivor, take(Item, choices["extra"]))
    creation.choose_memento(survivor, choices["memento"])
