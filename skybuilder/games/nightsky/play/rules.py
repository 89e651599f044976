"""The rules of play, as shared code reaches them."""

from collections.abc import Iterator

from skybuilder.basics.words import numeral
from skybuilder.games.nightsky.content import BARE_HANDS, Attribute
from skybuilder.games.nightsky.model import Figure, Foe, Night
from skybuilder.games.nightsky.play.attacks import attack_roll, weapon_roll
from skybuilder.games.nightsky.play.deeds import deeds
from skybuilder.games.nightsky.play.goods import GOODS
from skybuilder.games.nightsky.play.loot import LOOT
from skybuilder.games.nightsky.play.npcs import NPCS
from skybuilder.games.nightsky.play.party_check import party_check
from skybuilder.games.nightsky.play.trials import anyones_roll, attribute_roll
from skybuilder.games.nightsky.play.turns import TURNS, end_session
from skybuilder.games.nightsky.resolver import at_hand, defence_now, odds, outcome
from skybuilder.play.rules import BasicRoll, PlayRules, Scale
from skybuilder.play.script import Roll


def _rolls(who: Figure | None, campaign: Night) -> Iterator[Roll]:
    if who is None:
        yield anyones_roll()
        return
    yield from (attribute_roll(who.id, attribute) for attribute in Attribute)
    if campaign.rules.combat and isinstance(who, Foe) and not who.figures_revealed:
        yield attack_roll(who.id)
    yield from (weapon_roll(who, weapon) for weapon in at_hand(who))
    if campaign.rules.combat:
        yield weapon_roll(who, BARE_HANDS)


def _watch(hero: Figure, campaign: Night) -> dict[str, str]:
    watched = {attribute.title(): str(hero.current(attribute)) for attribute in Attribute}
    if campaign.rules.combat:
        watched["Defence"] = numeral(defence_now(hero))
    return watched | {"Wounds": ", ".join(wound.name for wound in hero.wounds)}


_BASIC = BasicRoll(
    {"attribute": (1, 999), "target": (-999, 999)},
    lambda attribute, target: (20,),
    lambda faces, attribute, target: outcome(faces[0], attribute, target).name.lower(),
    lambda attribute, target: {each.name.lower(): chance for each, chance in odds(attribute, target).items()},
)

PLAY = PlayRules(
    _BASIC,
    _rolls,
    GOODS,
    NPCS,
    _watch,
    loot=LOOT,
    turns=TURNS,
    scale=Scale(1, in_metres=True),
    deeds=deeds,
    end_session=end_session,
    party_check=party_check,
)
