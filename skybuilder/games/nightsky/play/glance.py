"""Attributes, wounds and a lowered guard, as they are read from across the room."""

from skybuilder.basics.words import signed
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.model import Figure, Night
from skybuilder.games.nightsky.resolver import GUARDS
from skybuilder.play.at_a_glance import AtAGlance, Gauge


def _gauges(who: Figure, _: object) -> list[Gauge]:
    now, best = who.current(Attribute.VITALITY), who.best(Attribute.VITALITY)
    others = (each for each in Attribute if each is not Attribute.VITALITY)
    return [
        Gauge("Vitality", now, max(now, best), "bar"),
        *(Gauge(each.capitalize(), who.current(each), 0, "number", "accent") for each in others),
    ]


def _conditions(who: Figure, campaign: Night) -> list[str]:
    """Having attacked is told by what it costs, which fits on a token."""
    guards = who.conditions() if campaign.rules.combat else []
    told = (each.capitalize() if each is who.stance else f"{signed(GUARDS[each])} defence" for each in guards)
    return [*(wound.name for wound in who.wounds), *told]


GLANCE = AtAGlance(_gauges, _conditions)
