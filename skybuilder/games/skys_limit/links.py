"""Copies of the untrained skills that a sheet depends on, so that it rolls the same without their pack."""

from collections.abc import Iterator

from skybuilder.games.skys_limit import scores
from skybuilder.games.skys_limit.content import Ability, Armour, Condition, Gear, Ride, Skill, Spell, Weapon
from skybuilder.games.skys_limit.model import Being
from skybuilder.model.base import Origin
from skybuilder.model.content import Content


def _named_by(who: Being) -> Iterator[str]:
    for entry in (
        *who.abilities,
        *who.spells,
        *who.conditions,
        *(possession.item for possession in (*who.gear, *who.thrown)),
    ):
        if isinstance(entry, Weapon | Ride | Spell):
            yield entry.skill
        if isinstance(entry, Spell):
            yield entry.resisted
        if isinstance(entry, Ability | Armour | Condition | Gear | Ride | Spell | Weapon):
            yield from (effect.skill for effect in entry.effects)


def keep_links(who: Being, content: Content) -> None:
    """Built-in skills need no copy, since every install has them."""
    named, listed = set(_named_by(who)), {skill.id for skill in who.skills}
    own = [s for s in scores.offered(who, content, Skill) if s.origin is Origin.YOURS and s.id not in listed]
    named |= {skill.id for skill in who.linked if skill.use}
    covered = {skill.use for skill in own if skill.id in named}
    named |= {skill.id for skill in {s.use: s for s in own if s.use and s.use not in covered}.values()}
    who.linked = sorted((skill.clone() for skill in own if skill.id in named), key=lambda skill: skill.id)
