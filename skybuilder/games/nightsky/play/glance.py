"""Attributes, wounds and a lowered guard, as they are read from across the room."""

from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.model import Figure, Night
from skybuilder.play.at_a_glance import AtAGlance, Gauge


def _gauges(who: Figure, _: object) -> list[Gauge]:
    now, best = who.current(Attribute.VITALITY), who.best(Attribute.VITALITY)
    others = (each for each in Attribute if each is not Attribute.VITALITY)
    return [
        Gauge("Vitality", now, max(now, best), "bar"),
        *(Gauge(each.capitalize(), who.current(each), 0, "number", "accent") for each in others),
    ]


def _conditions(who: Figure, campaign: Night) -> list[str]:
    guards = who.conditions() if campaign.rules.combat else []
    return [*(wound.name for wound in who.wounds), *(guard.capitalize() for guard in guards)]


GLANCE = AtAGlance(_gauges, _conditions)
