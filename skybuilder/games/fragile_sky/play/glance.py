"""Harm, spark and conditions, as they are read from across the room."""

from skybuilder.games.fragile_sky.model import MOST_SPARK, Fighter, Survivor
from skybuilder.play.at_a_glance import AtAGlance, Gauge


def _gauges(who: Fighter, _: object) -> list[Gauge]:
    gauges = [Gauge("Harm", who.harm, who.most_harm)]
    if isinstance(who, Survivor):
        spark = who.spark + who.bonus_spark
        gauges.append(Gauge("Spark", spark, max(spark, MOST_SPARK), "dots", "accent"))
    return gauges


def _conditions(who: Fighter, _: object) -> list[str]:
    return [*who.states, *(stance.capitalize() for stance in who.stances if not who.helpless)]


GLANCE = AtAGlance(_gauges, _conditions)
