"""What the passing of hours does to the party, their food and the NPCs."""

from collections.abc import Mapping
from enum import StrEnum

from skybuilder.basics.errors import NotPossible
from skybuilder.games.skys_limit import inventory, scores
from skybuilder.games.skys_limit.body import (
    change_hp,
    eat,
    end_lasting,
    end_what_counts_turns,
    in_encounter,
    live_rounds,
    rounds_left,
    set_mp,
    turns_left,
    wake,
)
from skybuilder.games.skys_limit.content import Count, Food
from skybuilder.games.skys_limit.model import (
    DAY,
    PERIOD,
    Being,
    Calendar,
    Possession,
    Rules,
    Stranger,
    VoyageDraft,
)


class Meals(StrEnum):
    NONE = "none"
    NEEDED = "needed"  # From their own food, and only to keep hunger off.
    OWN = "own"
    PROVIDED = "provided"


MEAL_NAMES = {
    Meals.NEEDED: "Eats when hungry",
    Meals.OWN: "Has a meal anyway",
    Meals.PROVIDED: "Meals provided",
    Meals.NONE: "No meal",
}
ABOUT_RESTS = (
    "HP build up while hurt, and a rest pays them. MP return every hour. A new day renews abilities."
)
LONGEST_SPAN = 30 * DAY


def usual_spans(now: Calendar) -> dict[str, tuple[int, int]]:
    """By name, the hours awake and then the hours of rest."""
    return {
        "An hour": (1, 0),
        "A period": (PERIOD, 0),
        "Short rest": (0, 1),
        "Sleep till the new day": (0, DAY - now.hours % DAY),
        "A day and a night": (DAY - 10, 10),
    }


def _have_meal(who: Being, rules: Rules, meals: Meals) -> bool:
    """Of one's own food, what will spoil soonest goes first, and what is bad is left.

    The down eat only what is provided.
    """
    if meals is Meals.PROVIDED:
        who.since_meal = 0
    elif (meals is Meals.OWN and scores.needs_food(who)) or (meals is Meals.NEEDED and scores.hungry(who)):
        food = [p for p in who.gear if isinstance(p.item, Food) and not (inventory.spoiled(p) or p.dose)]
        if food and not scores.is_down(who, rules):
            eat(who, rules, max(food, key=lambda p: (inventory.perishable(p), not p.stored, p.age)).id)
    return who.since_meal == 0


def _live_an_hour(who: Being, rules: Rules, resting: bool) -> None:
    """Regeneration: MP return every hour, and HP accrue until a rest pays them."""
    if who.sickness:
        change_hp(who, rules, -who.sickness.pop(0))
    if who.damage:
        who.hp_accrued += scores.hp_per_hour(who)
    if resting:
        change_hp(who, rules, who.hp_accrued)
        who.hp_accrued = 0
    set_mp(who, rules, scores.mp(who, rules) + scores.mp_per_hour(who, rules))


def _settle_rounds(who: Being, rules: Rules) -> None:
    """What is counted in rounds is over within the hour."""
    if who.airless:
        name = who.name_for_players if isinstance(who, Stranger) else who.title
        raise NotPossible(f"{name or who.title} is without air. Settle that before hours pass.")
    live_rounds(who, rules, rounds_left(who))
    end_lasting(who, rules, lambda _: True)
    for held in who.gear:
        held.under_way = False
    end_what_counts_turns(who, rules)
    wake(who)
    inventory.pick_up(who)


def _age(gear: list[Possession], hours: int) -> None:
    for possession in gear:
        if inventory.perishable(possession) and not possession.stored:
            possession.age += hours


def _has_to_recover(npc: Stranger) -> bool:
    rounds = npc.ongoing or npc.lasting or npc.knocked_out or npc.airless or turns_left(npc) or npc.thrown
    return bool(npc.damage or npc.mp_spent or npc.sickness or npc.used or rounds)


def _npcs_live(draft: VoyageDraft, awake: int, resting: int, new_day: bool) -> None:
    """They rest when the party does, and feed themselves. The fallen do not heal, and prepared foes wait."""
    campaign, rules = draft.campaign, draft.rules
    for npc in list(campaign.npcs):
        assert isinstance(npc, Stranger)
        prepared = npc.encounter and not campaign.board.has_begun(npc.encounter)
        if prepared or not _has_to_recover(npc):
            continue
        who = draft.character(npc.id)
        if not (campaign.is_seen(npc) and in_encounter(npc, campaign) and scores.hp(npc, rules)):
            who.airless = None  # Nor may a secret foe hold up the rest, which would give it away.
        _settle_rounds(who, rules)
        for hour in range(awake + resting):
            if scores.hp(who, rules):
                _live_an_hour(who, rules, resting=hour >= awake)
            else:
                del who.sickness[:1]
        if new_day:
            who.used = {}


def pass_time(draft: VoyageDraft, awake: Count, resting: Count, resters: Mapping[str, Meals]) -> None:
    """Time. The clock moves for the whole party; those named rest after the hours awake, and may eat.

    A meal comes whenever a day has gone by without one, or else, if asked for, once at the end.
    """
    if awake + resting < 1:
        raise NotPossible("Let at least an hour pass.")
    day = draft.world.day
    draft.world.hours += awake + resting
    _age(draft.world.stash, awake + resting)
    for key in dict.fromkeys([*resters, *(who.id for who in draft.campaign.party())]):
        who, meals, fed = draft.character(key), resters.get(key, Meals.NEEDED), False
        _settle_rounds(who, draft.rules)
        for hour in range(1, awake + resting + 1):
            _live_an_hour(who, draft.rules, resting=hour > awake and key in resters)
            who.since_meal += 1
            _age(who.gear, 1)
            if who.since_meal >= DAY or (hour == awake + resting and not fed):
                fed = _have_meal(who, draft.rules, meals)
        if draft.world.day > day:
            who.used = {}
    _npcs_live(draft, awake, resting, draft.world.day > day)
