"""All that a crew member or a foe can do in a scene."""

from collections.abc import Iterator
from dataclasses import replace

from skybuilder.basics.words import dotted, shortened
from skybuilder.games.fly_by_night.actions.npcs import set_fate
from skybuilder.games.fly_by_night.model import CrewCampaign, Skyfarer, awake
from skybuilder.games.fly_by_night.npc import Fate, Figure
from skybuilder.games.fly_by_night.play import actions, consequences, group, shopping, terror, upkeep
from skybuilder.games.fly_by_night.play.abilities import ability_rolls, aimed_rolls
from skybuilder.games.fly_by_night.stats import USES, Action
from skybuilder.model.campaign import Record
from skybuilder.play.rules import Deed

_ICONS = {
    Action.RELATE: "heart-handshake",
    Action.BRAWL: "hand-fist",
    Action.SCRAMBLE: "footprints",
    Action.COMMAND: "megaphone",
    Action.SKIRMISH: "swords",
    Action.HELM: "ship-wheel",
    Action.DECEIVE: "drama",
    Action.SKULK: "venetian-mask",
    Action.SABOTAGE: "bomb",
    Action.REASON: "brain",
    Action.STUDY: "search",
    Action.TINKER: "wrench",
}
_FATES = {Fate.AT_LARGE: "rotate-ccw", Fate.BEATEN: "flag", Fate.AT_MERCY: "hand", Fate.DEAD: "skull"}
_MAIN_ACTIONS = 3


def _actions(who: Skyfarer) -> Iterator[Deed]:
    """Their better way of fighting comes first if it has a dot, and then the rest by their dice."""
    fighting = max((Action.SKIRMISH, Action.BRAWL), key=who.rating)
    first = fighting if who.rating(fighting) else None
    ranked = sorted(Action, key=lambda action: (action is not first, -who.rating(action)))
    for place, action in enumerate(ranked):
        yield Deed(
            dotted(action.title(), f"{who.rating(action)}d"),
            _ICONS[action],
            actions.action_roll(who.id, action),
            help=USES[action],
            is_main=place < _MAIN_ACTIONS,
            is_attack=True,
        )


def _abilities(who: Skyfarer) -> Iterator[Deed]:
    for ability in who.abilities:
        rolls, aimed = list(ability_rolls(who.id, ability)), list(aimed_rolls(who.id, ability))
        for roll in rolls:
            yield Deed(
                shortened(roll.title if rolls[1:] else ability.name, 24),
                "sparkles",
                roll,
                help=ability.text,
                is_main=True,
                is_attack=any(roll.request == each.request for each in aimed),
            )


def _crew(who: Skyfarer, campaign: CrewCampaign) -> Iterator[Deed]:
    by = who.id
    if who.traumas_owed:
        yield Deed("Choose a trauma", "heart-crack", terror.trauma_roll(by), is_main=True)
    if not who.down:
        first, second, *others = _actions(who)  # Where room is short, the later ones go under More.
        yield from (first, second, Deed("Resist", "shield", consequences.resist_roll(by), is_main=True))
        yield from (*_abilities(who), *others)
        yield Deed("Setup", "hand-helping", actions.setup_roll(by), help="A die for a later roll.")
        if any(mate.id != by for mate in awake(campaign)):
            yield Deed("Group action", "users", group.group_roll(by), is_attack=True)
        if any(mate.id != by for mate in campaign.party()):
            yield Deed("Defend a crewmate", "shield-plus", consequences.defend_roll(by))
        if campaign.world.launched:
            yield Deed("Repair the ship", "hammer", upkeep.repair_roll(by))
        yield Deed("Go shopping", "coins", shopping.shopping_roll(by))
        yield Deed("Clear terror", "sun", terror.clear_terror_roll(by))
    yield Deed("Face a consequence", "triangle-alert", consequences.consequence_roll(by))


def _foe(foe: Figure) -> Iterator[Deed]:
    """A complication's label is one of its figures, so it is for the GM until those are revealed."""
    at_large = foe.fate is Fate.AT_LARGE
    if at_large:
        any_move = consequences.complication_roll(foe.id)
        yield Deed(
            "Complication", "triangle-alert", any_move, is_main=True, is_attack=True, veiled="Complication"
        )
        for move in foe.complications:
            roll = replace(consequences.complication_roll(foe.id, move), gm_only=not foe.figures_revealed)
            yield Deed(shortened(move, 24), "zap", roll, help=move, is_main=True, is_attack=True)
    if foe.fate is not Fate.DEAD:
        yield Deed("Fortune", "dices", actions.fortune_roll(foe.id), is_main=at_large, veiled="Fortune")
    for fate, icon in _FATES.items():
        if fate is not foe.fate:
            yield Deed(f"Mark as {fate}", icon, set_fate.request(foe.id, fate))


def deeds(who: Record, campaign: CrewCampaign) -> Iterator[Deed]:
    if isinstance(who, Skyfarer):
        yield from _crew(who, campaign)
    elif isinstance(who, Figure):
        yield from _foe(who)
