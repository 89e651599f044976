"""Who sees what in NightSky."""

from skybuilder.games.nightsky import content, model
from skybuilder.model.who_sees import Secrecy, WhoSees


def _state(foe: model.Foe, campaign: object) -> str:
    """A wound shows. An attribute that has fallen does not, since an NPC keeps no earlier value."""
    return "dead" if foe.is_dead else "hurt" if foe.wounds else "unhurt"


SECRECY = Secrecy(
    {
        content.DefenceEffect: WhoSees("type amount"),
        content.Thing: WhoSees("effects"),
        content.Item: WhoSees("kind quantity armour packed"),
        content.RollEffect: WhoSees("type attribute amount"),
        content.Strike: WhoSees("metres wound worse"),
        content.Weapon: WhoSees(
            "kind melee ranged ammunition shots break_target to_hit heft piercing broken thrown natural"
        ),
        content.Wound: WhoSees("kind lowers taken"),
        model.Kit: WhoSees("weapons items"),
        model.Figure: WhoSees("concept wounds stance exposure"),
        model.Adventurer: WhoSees("rolls rerolls swaps drift changes"),
        model.Change: WhoSees("id reason session shifts growth healed eased"),
        # Anyone sees a foe's guard drop. Weapons show once used, and a concept may give them away.
        model.Foe: WhoSees(figures="weapons items concept wounds scores"),
        model.Rules: WhoSees("combat wounds_lower ammunition easy moderate hard extreme"),
        model.StartingRoll: WhoSees("total faces typed"),
    },
    _state,
)
