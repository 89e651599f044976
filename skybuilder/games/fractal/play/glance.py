"""Grit, tokens, tracks and hindrances, as they are read from across the room."""

from skybuilder.games.fractal.model import SESSION_GRIT, Figure, Foe, FractalCampaign
from skybuilder.games.fractal.tallies import purse
from skybuilder.play.at_a_glance import AtAGlance, Gauge


def _gauges(who: Figure, campaign: FractalCampaign) -> list[Gauge]:
    if isinstance(who, Foe):
        return [Gauge("Track", min(who.marked, who.track), who.track)]
    tokens = (Gauge(name, held, 0, "number", "accent") for name, held in purse(who, campaign.rules).items())
    return [Gauge("Grit", who.grit, max(who.grit, SESSION_GRIT), "dots", "accent", has_limit=False), *tokens]


def _conditions(who: Figure, _: object) -> list[str]:
    return [each.name for each in sorted(who.hindrances, key=lambda each: not each.effect.is_wound)]


GLANCE = AtAGlance(_gauges, _conditions)
