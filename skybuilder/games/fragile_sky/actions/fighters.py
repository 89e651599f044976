"""Marking harm, spark, conditions and stances by hand, on a survivor or an NPC."""

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import on_campaign, on_record, on_record_in_campaign
from skybuilder.games.fragile_sky import grapples, inventory, vitals
from skybuilder.games.fragile_sky.content import PRONE, Condition, Count
from skybuilder.games.fragile_sky.model import Fighter, SkyCampaign, SkyDraft, Stance, Survivor
from skybuilder.model.content import name_key
from skybuilder.play import budget

STANDING_UP = 2  # Movement.
STANCE_NAMES = {Stance.SPRINTING: "Sprint", Stance.HOLDING: "Hold", Stance.BRACED: "Brace"}
ABOUT_STANCES = {
    Stance.SPRINTING: "An action: double movement this turn. It ends a brace.",
    Stance.HOLDING: "An action: name another, and its trigger. A held attack has −1D.",
    Stance.BRACED: "An action: a heavy weapon rolls all its dice until they move or sprint.",
}
Offers = list[tuple[object, ...]]


def _offered_if(applies: object) -> Offers:
    return [()] if applies else []


@on_record_in_campaign(
    lambda who, harm: f"Take {harm - who.harm} harm" if harm > who.harm else f"Clear {who.harm - harm} harm",
    players=True,
    enforce=False,
)
def mark_harm(draft: SkyDraft, who: Fighter, harm: int) -> None:
    """Sets the track. If that brings them down, whoever they held is free."""
    vitals.set_harm(who, harm)
    grapples.release_lapsed(draft)


@on_record(lambda who, spark: "Gain spark" if spark > who.spark else "Spend spark", players=True)
def mark_spark(who: Survivor, spark: Count) -> None:
    who.spark = spark


@on_record(lambda _, held: "Gain bonus spark" if held else "Spend bonus spark", players=True)
def mark_bonus_spark(who: Survivor, held: bool) -> None:
    who.bonus_spark = held


@on_record("Mark {condition.name}", players=True, enforce=False)
def mark_condition(who: Fighter, condition: Condition) -> None:
    """In place of any with its id or its name."""
    vitals.set_condition(who, condition, True)


@on_record_in_campaign(
    "Clear {name}", players=True, enforce=False, offers=lambda who, _: [(c.name,) for c in who.conditions]
)
def clear_condition(draft: SkyDraft, who: Fighter, name: str) -> None:
    """Clearing Prone in their own turn counts as standing up, but is never refused."""
    if name_key(name) == PRONE and who.has(PRONE):
        budget.spend_movement(draft, who, STANDING_UP, anyway=True)
    for condition in [each for each in who.conditions if name_key(each.name) == name_key(name)]:
        vitals.set_condition(who, condition, False)


@on_record_in_campaign(
    "Fall unconscious", players=True, enforce=False, offers=lambda who, _: _offered_if(not who.helpless)
)
def fall_unconscious(draft: SkyDraft, who: Fighter) -> None:
    vitals.fall_unconscious(who)
    grapples.release_lapsed(draft)


@on_record(
    "Wake up",
    players=True,
    enforce=False,
    offers=lambda who, _: _offered_if(who.unconscious and not who.critical and not who.dead),
)
def wake_up(who: Fighter) -> None:
    """Whoever wakes in critical condition owes the check to stay conscious."""
    vitals.wake(who)
    who.check_due = who.dying


@on_record_in_campaign(
    "Die", enforce=False, offers=lambda who, _: _offered_if(who.critical and who.unconscious)
)
def die(draft: SkyDraft, who: Fighter) -> None:
    vitals.die(who)
    grapples.release_lapsed(draft)


@on_record("Bring back", enforce=False, offers=lambda who, _: _offered_if(who.dead))
def bring_back(who: Fighter) -> None:
    if not who.dead:
        raise NotPossible(f"{who.title} is not dead.")
    vitals.revive(who)


def stances(who: Fighter) -> list[Stance]:
    """Those on offer to them. Bracing is only with a heavy weapon at hand."""
    heavy = any(inventory.is_heavy(held.gear) and not held.broken for held in who.at_hand())
    offered = [each for each in Stance if heavy or each is not Stance.BRACED or each in who.stances]
    return [] if who.helpless else offered


@on_record_in_campaign(
    lambda _, stance, on: STANCE_NAMES[stance] if on else f"No longer {stance}",
    players=True,
    enforce=False,
    offers=lambda who, _: [(each, each not in who.stances) for each in stances(who)],
)
def mark_stance(draft: SkyDraft, who: Fighter, stance: Stance, on: bool) -> None:
    """In their own turn it takes the action. A sprint or a hold that came to nothing gives it back."""
    had = stance in who.stances
    vitals.set_stance(who, stance, on)
    if on and not had:
        budget.spend_action(draft, who)
        if stance is Stance.HOLDING:
            budget.hold(draft, who.id, "")
    elif had and not on and stance is not Stance.BRACED:
        whole = budget.left(draft.campaign, who).whole_movement or 0
        if budget.spent(draft.campaign, who.id).movement <= whole:
            budget.refund_action(draft, who)
    vitals.release_holds(draft)


@on_record_in_campaign("Hold", players=True, enforce=False)
def hold_action(draft: SkyDraft, who: Fighter, trigger: str) -> None:
    """Rulebook: Action: Hold. For someone who holds one already, it rewords the trigger."""
    mark_stance(draft, who, Stance.HOLDING, True)
    budget.hold(draft, who.id, trigger)
    if trigger.strip():
        draft.log(f"Waits for: {trigger.strip()}")


@on_record_in_campaign(
    "Stand up",
    players=True,
    enforce=False,
    offers=lambda who, _: _offered_if(who.has(PRONE) and not who.helpless),
)
def stand_up(draft: SkyDraft, who: Fighter) -> None:
    """Rulebook: Going prone."""
    vitals.require_able(who)
    if not who.has(PRONE):
        raise NotPossible(f"{who.title} is not prone.")
    budget.spend_movement(draft, who, STANDING_UP)
    vitals.clear(who, PRONE)
    vitals.unbrace(who)


@on_record_in_campaign(
    "Drop prone",
    players=True,
    enforce=False,
    offers=lambda who, _: _offered_if(not (who.has(PRONE) or who.helpless)),
)
def drop_prone(draft: SkyDraft, who: Fighter) -> None:
    """It costs nothing."""
    vitals.require_able(who)
    vitals.inflict(who, PRONE, draft.content)


@on_record_in_campaign("Take hold", players=True, enforce=False)
def start_dragging(draft: SkyDraft, who: Fighter, held_id: str) -> None:
    """Of someone helpless, who then comes along. It takes no action."""
    vitals.require_able(who)
    grapples.take_hold(draft, who.id, held_id)
    draft.log(f"{who.title} takes hold of {draft.record(held_id).title}")


@on_record(
    "Move", players=True, enforce=False, offers=lambda who, _: _offered_if(Stance.BRACED in who.stances)
)
def end_brace(who: Fighter) -> None:
    vitals.unbrace(who)


def _held_by(campaign: SkyCampaign, holder_id: str, held_id: str) -> str:
    holder = campaign.find(holder_id)
    return f"Held by {holder.title if holder else 'someone'}"


name_holder = on_campaign(_held_by, enforce=False)(grapples.seize)


@on_record_in_campaign(
    "Let go",
    players=True,
    enforce=False,
    offers=lambda who, campaign: _offered_if(grapples.held_by(campaign, who.id)),
)
def let_go(draft: SkyDraft, who: Fighter) -> None:
    """Frees everyone whom they hold."""
    grapples.let_go(draft, who.id)
