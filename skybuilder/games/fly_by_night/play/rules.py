"""The rules of play, as shared code reaches them."""

from collections.abc import Iterator

from skybuilder.basics.needs import Best
from skybuilder.basics.words import dotted
from skybuilder.games.fly_by_night.facts import name_of, names
from skybuilder.games.fly_by_night.model import TERROR, CrewCampaign, Skyfarer
from skybuilder.games.fly_by_night.npc import Figure
from skybuilder.games.fly_by_night.play import actions, consequences, group, shopping, terror, upkeep
from skybuilder.games.fly_by_night.play.abilities import ability_rolls
from skybuilder.games.fly_by_night.play.deeds import deeds
from skybuilder.games.fly_by_night.play.goods import GOODS
from skybuilder.games.fly_by_night.play.loot import LOOT
from skybuilder.games.fly_by_night.play.npcs import NPCS
from skybuilder.games.fly_by_night.play.party_check import party_check
from skybuilder.games.fly_by_night.play.selling import sale_roll
from skybuilder.games.fly_by_night.play.travel import travel_roll
from skybuilder.games.fly_by_night.resolver import FORTUNE_SEGMENTS, Throw, dice_for, odds
from skybuilder.games.fly_by_night.sessions import lapse
from skybuilder.games.fly_by_night.stats import Stat
from skybuilder.model.campaign import Record
from skybuilder.play.rules import BasicRoll, PlanRoll, PlayRules
from skybuilder.play.script import Roll


def _crew_rolls(who: Skyfarer, campaign: CrewCampaign) -> Iterator[Roll]:
    by = who.id
    if who.traumas_owed:
        yield terror.trauma_roll(by)
    yield from (actions.action_roll(by), consequences.resist_roll(by), actions.setup_roll(by))
    if any(mate.id != by for mate in campaign.party()):
        yield from (group.group_roll(by), consequences.defend_roll(by))
    yield from (consequences.consequence_roll(by), shopping.shopping_roll(by), terror.shore_leave_roll(by))
    yield terror.clear_terror_roll(by)
    if campaign.world.launched:
        yield upkeep.repair_roll(by)
    yield from (roll for ability in who.abilities for roll in ability_rolls(by, ability))


def _rolls(record: Record | None, campaign: CrewCampaign) -> list[Roll]:
    if isinstance(record, Skyfarer):
        return list(_crew_rolls(record, campaign))
    if isinstance(record, Figure):
        return [consequences.complication_roll(record.id), actions.fortune_roll(record.id)]
    if record:
        ship = campaign.world.launched
        dry = [consequences.fuel_roll()] if ship and not ship.supplies else []
        sale = [sale_roll()] if ship and ship.cargo else []
        return [travel_roll(), consequences.consequence_roll(kind="ship"), upkeep.repair_roll(), *dry, *sale]
    return [
        actions.fortune_roll(),
        group.group_roll(),
        consequences.consequence_roll(),
        shopping.shopping_roll(),
        upkeep.caper_roll(),
    ]


def _watch(who: Skyfarer, campaign: CrewCampaign) -> dict[str, str]:
    return {
        "Playbook": name_of(who.playbook),
        "Abilities": ", ".join(names(who.abilities)),
        "Obligation": dotted(name_of(who.obligation), name_of(who.force)),
        **{stat.title(): f"{who.stat_dice(stat)}d" for stat in Stat},
        "Terror": f"{who.terror} of {TERROR}",
        "XP": f"{who.xp} of {campaign.rules.xp_clock}",
        "Harm": "; ".join(harm.label for harm in who.harm),
        "Traumas": ", ".join(names(who.traumas)),
    }


_BASIC = BasicRoll(
    {"dice": (0, 100)},
    lambda dice: dice_for(dice),
    lambda faces, dice: Throw(dice, faces).outcome.value,
    lambda dice: {outcome.value: chance for outcome, chance in odds(dice).items()},
)
_FORTUNE = PlanRoll(
    "Fortune roll",
    "A plan takes a fortune roll, which marks 1, 2, 3 or 5 segments (a Ruling).",
    lambda pool, shown: FORTUNE_SEGMENTS[Throw(pool, shown).outcome],
    standings="Each caper that helped or crossed a force moves reputation by 1.",
    has_pool=True,
    dice=dice_for,
    need=lambda pool: Best(critical=pool > 0, lowest=pool == 0),
)
PLAY = PlayRules(
    _BASIC,
    _rolls,
    GOODS,
    NPCS,
    _watch,
    loot=LOOT,
    deeds=deeds,
    end_session=lapse,
    plan_roll=_FORTUNE,
    party_check=party_check,
)
