"""Taking turns. The rulebook gives no order, so this one is a ruling."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from operator import eq

from skybuilder.basics.words import count, listed, shortened
from skybuilder.games.skys_limit import arms, body, inventory, scores, wording
from skybuilder.games.skys_limit.content import Antidote
from skybuilder.games.skys_limit.model import Being, Voyage, VoyageDraft
from skybuilder.games.skys_limit.play import hazards, passengers, poisons, ranges
from skybuilder.journal.entry import Happening
from skybuilder.maps.paths import Path
from skybuilder.model.campaign import Npc, Record
from skybuilder.play.budget import spent
from skybuilder.play.rules import Allowance
from skybuilder.play.script import Play, Roll
from skybuilder.play.tokens import space_length

_SIDES = {"": "Neither side", "party": "The party", "foes": "The foes"}


def order(play: Play, present: list[Record]) -> list[str]:
    play.note("Ruling: the rulebook gives no order. The highest Dodge acts first, and the party wins ties.")
    ahead = play.choice("Who has the jump", _SIDES, help="That side all act before the other.")

    def place(who: Record) -> tuple[bool, int, bool]:
        assert isinstance(who, Being)
        foe, dodge = isinstance(who, Npc), arms.skill_for(who, play.draft.content, "dodge")
        return ahead != ("foes" if foe else "party"), -scores.roll_under(who, dodge), foe

    return [who.id for who in sorted(present, key=place)]


def start(draft: VoyageDraft, acting: str) -> None:
    """A round goes by for whoever acts, and for any whose turn was skipped: poison does not wait.

    Everyone lives a round once, as their place in its order comes up. A latecomer owes no earlier round.
    """
    encounter = draft.board.running
    assert encounter is not None
    draft.kind = Happening.ROUND  # An entry for every round would swamp the recap.
    for who in (*draft.campaign.characters, *draft.campaign.npcs):
        if isinstance(who, Being) and 0 in body.turns_left(who):
            body.wear_off(draft.character(who.id), draft.rules)
    last_round = encounter.orders[encounter.round - 2] if encounter.round > 1 else []
    passed = {encounter.round - 1: last_round, encounter.round: encounter.order[: encounter.turn + 1]}
    for number, keys in passed.items():
        for key in keys:
            if number > int(encounter.remembered.get(f"lived:{key}", 0)):
                encounter.remembered[f"lived:{key}"] = number
                when = "" if number == encounter.round else f", as round {number} ends"
                _live_a_round(draft, key, when, skipped=key != acting or number < encounter.round)


def _live_a_round(draft: VoyageDraft, key: str, when: str, *, skipped: bool) -> None:
    who = draft.campaign.find(key)
    if isinstance(who, Being) and body.counts_rounds(who) and body.in_encounter(who, draft.campaign):
        if not (draft.is_veiled and isinstance(who, Npc) and not who.figures_revealed):
            for each in who.ongoing:
                deed = "hurts" if each.hp < 0 else "mends"
                draft.log(f"{each.name} {deed} {shortened(who.title, 40)}{when}", about=key)
        live = body.let_rounds_pass if skipped else body.live_rounds
        live(draft.character(key), draft.rules, 1)


def finish(draft: VoyageDraft, _: str) -> None:
    """Ends the abilities used in this turn. The next may have started before, if the GM went back."""
    encounter = draft.campaign.board.running
    assert encounter is not None
    now = body.turn_key(encounter)
    for who in (*draft.campaign.characters, *draft.campaign.npcs):
        for each in who.lasting if isinstance(who, Being) else ():
            if each.turns == 0 and encounter.remembered.get(body.use_key(who.id, each.name)) == now:
                body.end_lasting(draft.character(who.id), draft.rules, partial(eq, each))


def end(draft: VoyageDraft, present: list[str]) -> None:
    """What is counted in turns does not outlast the encounter, even on someone who has left it.

    Everyone picks up what they threw.
    """
    encounter = draft.campaign.board.running
    assert encounter is not None
    for key in dict.fromkeys(chain(present, *encounter.orders)):
        who = draft.campaign.find(key)
        if isinstance(who, Being) and (body.turns_left(who) or who.thrown):
            body.end_what_counts_turns(draft.character(who.id), draft.rules)
            inventory.pick_up(draft.character(who.id))


def allowance(who: Being, _: Voyage) -> Allowance:
    """Time."""
    return Allowance(scores.movement(who), scores.hand_actions(who), action_name="hand action")


def moved(draft: VoyageDraft, record_id: str, path: Path) -> Iterator[Roll]:
    passengers.follow(draft, record_id)
    plan = draft.campaign.map_in_play()
    metres = ranges.whole_metres(path.fall * ((plan and space_length(draft.campaign, plan)) or 0))
    if hazards.fall_dice(metres, soft=False):
        yield hazards.fall(record_id, metres)


def warnings(who: Being, campaign: Voyage) -> Iterator[str]:
    """What the start of their next turn will bring."""
    hp, loss = scores.hp(who, campaign.rules), -sum(each.hp for each in who.ongoing)
    if hp and loss > 0:
        poison = listed(dict.fromkeys(each.name for each in poisons.at_work(who)))
        fate = f"goes down to {poison}" if loss >= hp else f"loses {loss} HP to {poison}"
        yield f"{who.title} {fate} at the start of their turn"
    if hp and who.airless and scores.needs_air(who):
        left = body.BREATH - who.airless.rounds
        plight = (
            f"has breath for {count(left, 'more round')}" if left > 0 else "is suffocating, at 1d3 a round"
        )
        yield f"{who.title} {plight}"
    if hp and who.wakes_in:
        yield f"{who.title} wakes in {count(who.wakes_in, 'round')}"


def owed(who: Being, _: Voyage) -> Iterator[Roll]:
    if who.airless and who.airless.owed:
        yield hazards.suffocate(who.id)


def reminders(who: Being, campaign: Voyage) -> Iterator[str | Roll]:
    if down := scores.is_down(who, campaign.rules):
        yield "Down, and takes no actions."
    else:
        yield "The talk action is used." if spent(campaign, who.id).has_talked else "1 talk action left."
    if troubles := wording.troubles(who):
        yield f"{listed(troubles)}."
    if driver := passengers.driver_of(who, campaign):
        yield f"Rides with {driver.title}. A move of their own gets them off."
    if riders := passengers.aboard(who, campaign):
        yield f"Carries {listed(each.title for each in riders)}."
    if isinstance(who, Npc) and who.behaviour:
        yield who.behaviour
    yield from owed(who, campaign)
    for held in who.gear if poisons.at_work(who) and not down else ():
        if isinstance(held.item, Antidote):
            yield poisons.use_antidote(who.id, held.id, held.item.name)
