"""HP, MP and conditions, as they are read from across the room."""

from skybuilder.games.skys_limit import scores
from skybuilder.games.skys_limit.model import Being, Voyage
from skybuilder.play.at_a_glance import AtAGlance, Gauge


def _gauges(who: Being, campaign: Voyage) -> list[Gauge]:
    rules = campaign.rules
    gauges = [Gauge("HP", scores.hp(who, rules), scores.max_hp(who, rules), "bar")]
    if most := scores.max_mp(who, rules):
        gauges.append(Gauge("MP", scores.mp(who, rules), most, "bar", "accent"))
    return gauges


def _conditions(who: Being, _: object) -> list[str]:
    signs = {"Knocked out": who.knocked_out, "Without air": who.airless, "Hungry": scores.hungry(who)}
    return [
        *(name for name, shows in signs.items() if shows),
        *(each.name for each in who.conditions),
        *(each.name for each in who.ongoing),
        *(each.name for each in who.lasting),
    ]


GLANCE = AtAGlance(_gauges, _conditions, status=lambda campaign: str(campaign.world))
