"""Making an adventurer from written choices, for the example and the adventure."""

from collections.abc import Mapping

from skybuilder.engine.draft import Draft
from skybuilder.games.nightsky.actions.starting_rolls import type_attribute
from skybuilder.games.nightsky.actions.things import take
from skybuilder.games.nightsky.content import Attribute, Item, Weapon
from skybuilder.games.nightsky.model import Adventurer, Camp, Rules


def choose(draft: Draft[Adventurer, Camp, Rules], hero: Adventurer, choices: Mapping[str, str]) -> None:
    hero.concept = choices["concept"]
    for attribute, faces in zip(Attribute, choices["dice"].split(), strict=True):
        type_attribute(hero, attribute, faces)
    for key in choices["gear"].split():
        take(hero, draft.content.find(Weapon, key) or draft.content.take(Item, key), draft.rules)
