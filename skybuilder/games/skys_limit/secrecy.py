"""Who sees what in The Sky's Limit."""

from skybuilder.basics.words import listed
from skybuilder.games.skys_limit import content, model, scores
from skybuilder.model.who_sees import Secrecy, WhoSees


def _state(foe: model.Stranger, campaign: model.Voyage) -> str:
    """What anyone would see, such as "hurt and poisoned"."""
    if not scores.hp(foe, campaign.rules):
        return "down"
    signs = {
        scores.why_down(foe, campaign.rules) or ("hurt" if foe.damage else "unhurt"): True,
        "poisoned": any(each.hp < 0 for each in foe.ongoing),
        "without air": foe.airless,
        "tame": foe.tamed_by,
    }
    return listed(word for word, shows in signs.items() if shows)


# Characters hold no NPC's id, and `tamed_by` is written with the name that the players know.
SECRECY = Secrecy(
    {
        content.Ability: WhoSees("kind cost uses effects"),
        content.Antidote: WhoSees("kind chance"),
        content.Armour: WhoSees("kind rating effects"),
        content.Condition: WhoSees("kind penalty effects turns turns_begun"),
        content.Effect: WhoSees("type amount skill"),
        content.Food: WhoSees("kind keeps"),
        content.Gear: WhoSees("kind effects"),
        content.Item: WhoSees("price"),
        content.Poison: WhoSees("kind power rounds"),
        content.Prices: WhoSees("kind stat skill ability stat_base stat_cap skill_cap"),
        content.Remedy: WhoSees("kind power rounds"),
        content.Ride: WhoSees("kind skill speed seats wild effects"),
        content.Skill: WhoSees("kind stat group use cost"),
        content.Spell: WhoSees(
            "kind skill needs mp damage healing cures area reach radius resisted effects turns"
        ),
        content.Stat: WhoSees("kind short cost"),
        content.Weapon: WhoSees(
            "kind skill guard damage band loss hands plasma natural thrown accuracy effects"
        ),
        model.Breath: WhoSees("rounds owed"),
        model.Calendar: WhoSees("hours credits stash"),
        model.Dose: WhoSees("poison severity"),
        model.Lasting: WhoSees("name effects turns"),
        model.LedgerLine: WhoSees("id lp target points reason session"),
        model.Ongoing: WhoSees("name hp rounds"),
        model.PlannedPurchase: WhoSees("entry score"),
        model.Possession: WhoSees("id item place count age stored dose under_way trust tamed"),
        model.Rules: WhoSees(
            "budget starting_hp starting_mp starting_credits session_lp opposed_damage hunger_penalty"
        ),
        model.Being: WhoSees(
            "stats skills linked abilities spells start gear damage mp_spent hp_accrued since_meal "
            "sickness used conditions ongoing lasting airless knocked_out wakes_in thrown credits"
        ),
        model.Stranger: WhoSees(
            "airless knocked_out seats",
            figures="stats skills linked abilities spells start gear damage mp_spent hp_accrued since_meal "
            "sickness used conditions ongoing lasting max_hp max_mp hide untrained "
            "thrown wakes_in needs_air wild trust tamed_by credits",
        ),
        model.Traveller: WhoSees("story as_is paper_hp paper_mp prices paid kit_cost fluent ledger plan"),
    },
    _state,
)
