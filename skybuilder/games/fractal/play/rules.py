"""The rules of play, as shared code reaches them."""

from collections.abc import Iterator

from skybuilder.basics.errors import NotPossible
from skybuilder.games.fractal.growth import themes
from skybuilder.games.fractal.model import Figure, Foe, FractalCampaign, Hero
from skybuilder.games.fractal.play.consequences import threat_roll
from skybuilder.games.fractal.play.deeds import deeds
from skybuilder.games.fractal.play.goods import GOODS
from skybuilder.games.fractal.play.loot import LOOT
from skybuilder.games.fractal.play.npcs import NPCS
from skybuilder.games.fractal.play.owed import owed
from skybuilder.games.fractal.play.party_check import party_check
from skybuilder.games.fractal.play.risks import anyones_roll, flaw_roll, foe_roll, risk_roll
from skybuilder.games.fractal.resolver import Hand, odds, result
from skybuilder.games.fractal.tallies import purse, wound_dice
from skybuilder.play.rules import BasicRoll, PlayRules
from skybuilder.play.script import Roll


def _rolls(who: Figure | None, campaign: FractalCampaign) -> Iterator[Roll]:
    if who is None:
        yield anyones_roll()
    elif isinstance(who, Foe):
        yield foe_roll(who.id)
        yield from (threat_roll(who, threat) for threat in who.threats)
    else:
        yield from (risk_roll(who.id), flaw_roll(who.id))
        yield from (roll for _, roll in owed(who))


def _watch(hero: Hero, campaign: FractalCampaign) -> dict[str, str]:
    tokens = ", ".join(f"{name} {amount}" for name, amount in purse(hero, campaign.rules).items())
    return {
        "Grit": str(hero.grit),
        **({"Tokens": tokens} if campaign.rules.currencies else {}),
        "Flaws": "; ".join(theme.flaw for theme in themes(hero)),
        "Hindrances": ", ".join(each.name for each in hero.hindrances),
        "Dice lost to wounds": str(wound_dice(hero, campaign.rules)),
    }


def _dice(dice: int, favored: int) -> tuple[int, ...]:
    if not 1 <= dice + favored <= 100:
        raise NotPossible(
            f"A roll takes from 1 to 100 dice, plain and favored together, not {dice + favored}."
        )
    return (6,) * (dice + favored)


_BASIC = BasicRoll(
    {"dice": (0, 100), "favored": (0, 100)},
    _dice,
    lambda faces, dice, favored: result(faces[:dice], faces[dice:]).name.lower(),
    lambda dice, favored: {each.name.lower(): chance for each, chance in odds(Hand(dice, favored)).items()},
    optional={"favored": 0},
)

PLAY = PlayRules(_BASIC, _rolls, GOODS, NPCS, _watch, loot=LOOT, deeds=deeds, party_check=party_check)
