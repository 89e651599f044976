"""The tabs that this game gives a phone."""

from collections.abc import Iterator

from skybuilder.basics.words import dotted
from skybuilder.games.fragile_sky.actions import fighters
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import HARM_SLOTS, MOST_SPARK, Rules, Stash, Survivor
from skybuilder.games.fragile_sky.play.checks import check
from skybuilder.games.fragile_sky.totals import armor, movement
from skybuilder.games.fragile_sky.worked_out import check_dice
from skybuilder.phones.blocks import Block, Card, Row, Tiles, Track
from skybuilder.phones.parts import every_roll
from skybuilder.phones.player import PhonePages, Player, Tab

SkyPlayer = Player[Survivor, Stash, Rules]


def _summary(player: SkyPlayer) -> str:
    who = player.who
    return dotted(f"Move {movement(who).value}", f"Armor {armor(who).value}", f"Spark {who.spark}")


def _sheet(player: SkyPlayer) -> Iterator[Block]:
    who = player.who
    harm = Track("Harm", who.harm, HARM_SLOTS, lambda n: fighters.mark_harm.request(who.id, n), mood="bad")
    spark = Track("Spark", who.spark, MOST_SPARK, lambda n: fighters.mark_spark.request(who.id, n), "dots")
    yield Card("", [harm, spark])
    scores = (Row(a.label, does=check(who.id, a), value=f"{check_dice(who, a)}D") for a in Approach)
    yield Tiles([*scores, Row("More rolls…", does=every_roll(player))])


PAGES = PhonePages(_summary, (Tab("Sheet", "user", _sheet),))
