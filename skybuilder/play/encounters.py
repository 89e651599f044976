"""Preparing and running an encounter."""

from collections.abc import Iterable
from typing import Any

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, dotted, listed
from skybuilder.engine.action import on_campaign
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.last_seen import as_last_seen, is_out_of_sight
from skybuilder.engine.revealing import meet_those_present
from skybuilder.journal.entry import Happening
from skybuilder.model.board import DeletedEncounter, Encounter, Stage
from skybuilder.model.campaign import Campaign, Npc, Record
from skybuilder.play import party
from skybuilder.play.foes import add_foes as add_foes
from skybuilder.play.foes import bring_in_reserves, keep_as_entered
from skybuilder.play.foes import enter as enter
from skybuilder.play.rules import Decision, Outcomes, Turns, play_rules
from skybuilder.play.script import Play, Roll, a_roll

NOBODY_LEFT = "Nobody is left to act."


def combatants(campaign: Campaign[Any, Any, Any], encounter: Encounter) -> list[Record]:
    """In turn order once there is one; whoever has no place in it comes last."""
    places = {record_id: place for place, record_id in enumerate(encounter.order)}
    players = [c for c in campaign.characters if c.in_play or c.id in places]
    return sorted(
        [*players, *campaign.foes(encounter.id)], key=lambda record: places.get(record.id, len(places))
    )


def taking_seats(campaign: Campaign[Any, Any, Any], encounter: Encounter) -> list[Record]:
    """The `combatants`, and whatever else is at the table, such as the crew's ship."""
    others = (record for record in campaign.world.records() if not record.is_draft)
    return [*combatants(campaign, encounter), *others]


def start(draft: AnyDraft, encounter_id: str) -> None:
    if running := draft.board.running:
        raise NotPossible(f"{running.title} is still running. End it first.")
    encounter = draft.board.encounter(encounter_id)
    if encounter.stage is Stage.PREPARED:
        keep_as_entered(draft, draft.campaign.foes(encounter_id))
    verb, encounter.stage = "resumes" if encounter.stage is Stage.OVER else "begins", Stage.RUNNING
    meet_those_present(draft)
    draft.headline, draft.kind = f"{encounter.title} {verb}", Happening.ENCOUNTER_BEGINS


def decisions(campaign: Campaign[Any, Any, Any], also: str = "") -> list[Decision]:
    """What is still to be settled about those in the running encounter, or with none, about the party.

    `also` is the id of one more to ask about, such as someone absent who rests from their own sheet.
    """
    turns, running = play_rules(campaign.game).turns, campaign.board.running
    present = [*(combatants(campaign, running) if running else campaign.party()), campaign.find(also)]
    records = {record.id: record for record in present if record}.values()
    return [decision for record in records if turns and (decision := turns.decision(record))]


def settle(draft: AnyDraft, outcomes: Outcomes) -> None:
    """Carries out what was chosen for `decisions`. It refuses an outcome that is not on offer."""
    turns = play_rules(draft.campaign.game).turns
    for record_id, outcome in outcomes.items():
        record = draft.campaign.find(record_id)
        decision = turns.decision(record) if turns and record else None
        if decision is None or outcome not in decision.outcomes:
            raise NotPossible("That is no longer to be decided.")
        decision.carry_out(draft, outcome)


def require_decided(campaign: Campaign[Any, Any, Any]) -> None:
    """Raises `NotPossible` while there are `decisions`. It names no secret foe."""
    undecided = decisions(campaign)
    for decision in undecided:
        if not (is_hidden(campaign, decision.about.id) or is_out_of_sight(campaign, decision.about)):
            raise NotPossible(decision.refusal)
    if undecided:
        raise NotPossible("The GM has something to settle first, with GM material shown.")


def _wind_up(draft: AnyDraft, encounter: Encounter) -> None:
    require_decided(draft.campaign)
    encounter.held = {}  # What has been spent stays, or resuming would give the turn back.
    if turns := play_rules(draft.campaign.game).turns:
        turns.end(draft, [record.id for record in combatants(draft.campaign, encounter)])


def end(draft: AnyDraft) -> None:
    """Ends the running encounter. It is refused while there are `decisions`."""
    encounter = _editable(draft)
    _wind_up(draft, encounter)
    seen = [foe for foe in draft.campaign.foes(encounter.id) if draft.campaign.is_seen(foe)]
    draft.about += [foe.id for foe in seen]
    encounter.stage = Stage.OVER
    draft.headline, draft.kind = f"{encounter.title} ends", Happening.ENCOUNTER_ENDS
    foes = listed(foe.title for foe in seen)
    if summary := dotted(
        count(encounter.round, "round") if encounter.round else "", foes and f"Against {foes}"
    ):
        draft.log(summary)


def remove(draft: AnyDraft, encounter_id: str) -> None:
    """To the trash, with its notes, clocks and copies. One that is running is first wound up, as by `end`."""
    board, foes = draft.board, [foe.id for foe in draft.campaign.foes(encounter_id) if foe.encounter]
    encounter = board.encounter(encounter_id)
    if encounter.stage is Stage.RUNNING:
        _wind_up(draft, encounter)
    for foe_id in foes:
        party.discard(draft, foe_id)
    clocks = [clock for clock in board.clocks if clock.encounter == encounter_id]
    board.encounter_trash.append(DeletedEncounter(encounter=encounter, clocks=clocks, foes=foes))
    board.encounters.remove(encounter)
    board.clocks = [clock for clock in board.clocks if clock.encounter != encounter_id]


def restore(draft: AnyDraft, encounter_id: str) -> None:
    """As it was, except that two cannot run at once."""
    board = draft.board
    for deleted in [each for each in board.encounter_trash if each.encounter.id == encounter_id]:
        board.encounter_trash.remove(deleted)
        if deleted.encounter.stage is Stage.RUNNING and board.running:
            deleted.encounter.stage = Stage.OVER
        board.encounters.append(deleted.encounter)
        board.clocks += deleted.clocks
        for foe_id in deleted.foes:
            draft.restore(foe_id)


@a_roll
def order_roll(*, next_round: bool = False) -> Roll:
    """Finds the order of the next round, or finds the present round's anew."""

    def script(play: Play) -> None:
        draft = play.draft
        encounter, turns = _editable(draft), _turns(draft.campaign)
        if next_round and encounter.order:
            _move_on(draft, turns, len(encounter.order))
        number = max(1, encounter.round + next_round)
        bring_in_reserves(draft, encounter, number)
        up = (each for each in combatants(draft.campaign, encounter) if _is_up(draft.campaign, each))
        present = [_as_expected(draft.campaign, each) for each in up]
        # Asking where a secret foe stands would give it away, so it acts last unless the game places it.
        lurking = [record for record in present if is_hidden(draft.campaign, record.id)]
        seen = [record for record in present if record not in lurking]
        if not seen:
            raise NotPossible(NOBODY_LEFT)
        # While the roll is only set aside, a reserve's die must not tell that it is coming.
        draft.named.update(record.id for record in seen if record.id in _running(draft.before).out)
        draft.kind = Happening.ROUND
        order = turns.order(play, present if turns.orders_unseen else seen)
        encounter.round = number
        encounter.keep_passed(())
        encounter.orders[encounter.round - 1 :] = [
            [*order, *(foe.id for foe in lurking if foe.id not in order)]
        ]
        titles = {record.id: record.title for record in (seen if draft.is_veiled else present)}
        names = ", ".join(titles[record_id] for record_id in order if record_id in titles)
        play.say(f"Round {encounter.round}", "plain", names, for_all=True)
        _begin_turn(draft, turns, 0)

    return Roll("Turn order", script, topic="turn-order")


def needs_order(campaign: Campaign[Any, Any, Any]) -> bool:
    """Whether the next turn would be the first of a round whose order is still to be found."""
    encounter = _running(campaign)
    last = _following(campaign, range(encounter.turn + 1, len(encounter.order))) is None
    last = last and not any(_acts(campaign, each) for each in _latecomers(campaign))
    anew = _turns(campaign).each_round(campaign) and encounter.round == len(encounter.orders)
    return not encounter.order or (last and anew)


def _in_order(_: object, campaign: Campaign[Any, Any, Any]) -> list[tuple[()]]:
    running = campaign.board.running
    return [()] if running and running.order else []


@on_campaign("Next turn", enforce=False, offers=_in_order)
def next_turn(draft: AnyDraft) -> None:
    """It is refused where `needs_order` says that `order_roll` comes next."""
    if needs_order(draft.campaign):
        raise NotPossible("The turn order must be found first.")
    encounter, turns = _editable(draft), _turns(draft.campaign)
    draft.quiet = True
    encounter.keep_passed(())
    late = _latecomers(draft.campaign)
    for order in encounter.orders[encounter.round - 1 :]:
        order.extend(late)
    place = _following(draft.campaign, range(encounter.turn + 1, len(encounter.order)))
    _move_on(draft, turns, len(encounter.order) if place is None else place)
    if place is None:
        if encounter.round == len(encounter.orders):
            encounter.orders.append(list(encounter.order))
            draft.headline, draft.quiet = "Next round", False
            draft.log(f"Round {encounter.round + 1}", Happening.ROUND)
        encounter.round += 1
        bring_in_reserves(draft, encounter, encounter.round)
        place = _following(draft.campaign, range(len(encounter.order)))
        if place is None:
            raise NotPossible(NOBODY_LEFT)
        _skip(draft, turns, encounter.order[:place])
    _begin_turn(draft, turns, place)


@on_campaign("Previous turn", enforce=False, offers=_in_order)
def previous_turn(draft: AnyDraft) -> None:
    """Moves the marker only. What happened stays; Undo takes that back."""
    encounter = _editable(draft)
    draft.quiet = True
    place = _following(draft.campaign, reversed(range(min(encounter.turn, len(encounter.order)))))
    while place is None:
        if encounter.round <= 1:
            raise NotPossible("This is the first turn.")
        encounter.round -= 1
        place = _following(draft.campaign, reversed(range(len(encounter.order))))
    encounter.turn = place


@on_campaign(lambda _, record_id, offset: "Act earlier" if offset < 0 else "Act later", enforce=False)
def shift(draft: AnyDraft, record_id: str, offset: int) -> None:
    """The GM's call on a tie: two neighbours change places. Nobody loses a turn by it, or gains one."""
    encounter, turns = _editable(draft), _turns(draft.campaign)
    order = encounter.order
    draft.quiet = True
    seated = [record.id for record in combatants(draft.campaign, encounter) if record.id in order]
    if record_id not in seated:
        raise NotPossible("They have no place in the order yet.")
    beside = seated.index(record_id) + offset
    if not 0 <= beside < len(seated):
        raise NotPossible("They are at that end of the order already.")
    first, second = sorted((order.index(record_id), order.index(seated[beside])))
    if first < encounter.turn <= second:
        raise NotPossible("One of the two has already acted in this round. Go back a turn first.")
    order[first], order[second] = order[second], order[first]
    acting = _following(draft.campaign, range(encounter.turn, len(order)))
    if first == encounter.turn and acting is not None:
        _skip(draft, turns, order[first:acting])
        _begin_turn(draft, turns, acting)


@on_campaign(
    lambda _, encounter_id, record_id, out: "Take out of the encounter" if out else "Bring back in",
    enforce=False,
)
def set_out(draft: AnyDraft, encounter_id: str, record_id: str, out: bool) -> None:
    """`mark_out`, as an event of its own in the journal."""
    mark_out(draft, encounter_id, record_id, out)
    draft.headline = "Leaves the encounter" if out else "Joins the encounter"
    draft.log(draft.record(record_id).title)


@on_campaign("Move the spotlight", enforce=False)
def spotlight(draft: AnyDraft, record_id: str) -> None:
    """In a game without turns, the GM turns to someone in the running encounter."""
    if play_rules(draft.campaign.game).turns:
        raise NotPossible("This game takes turns.")
    encounter, draft.quiet = _editable(draft), True
    if all(each.id != record_id for each in taking_seats(draft.campaign, encounter)):
        raise NotPossible("They are not in this encounter.")
    encounter.spotlight = record_id


def mark_out(draft: AnyDraft, encounter_id: str, record_id: str, out: bool) -> None:
    """Whoever is out takes no turns. A foe that is out from the start is a reserve, secret until it is in."""
    encounter = draft.board.encounter(encounter_id)
    encounter.out = [each for each in encounter.out if each != record_id] + ([record_id] if out else [])
    encounter.arrivals.pop(record_id, None)
    draft.about.append(record_id)
    meet_those_present(draft)
    if out and (encounter.stage is Stage.RUNNING or record_id not in encounter.cast):
        play_rules(draft.campaign.game).leave(draft, record_id)


def _running(campaign: Campaign[Any, Any, Any]) -> Encounter:
    if (encounter := campaign.board.running) is None:
        raise NotPossible("No encounter is running.")
    return encounter


def _editable(draft: AnyDraft) -> Encounter:
    return draft.board.encounter(_running(draft.campaign).id)


def _turns(campaign: Campaign[Any, Any, Any]) -> Turns:
    if (turns := play_rules(campaign.game).turns) is None:
        raise NotPossible("This game has no turn order.")
    return turns


def _acts(campaign: Campaign[Any, Any, Any], record_id: str) -> bool:
    record = campaign.find(record_id)
    return record is not None and _is_up(campaign, record)


def _is_up(campaign: Campaign[Any, Any, Any], record: Record) -> bool:
    encounter = _running(campaign)
    if isinstance(record, Npc) and not encounter.holds(record):
        return False
    in_play = getattr(record, "in_play", True)
    is_down = _turns(campaign).is_down(_as_expected(campaign, record), campaign)
    return in_play and record.id not in encounter.out and not is_down


def _as_expected(campaign: Campaign[Any, Any, Any], record: Record) -> Record:
    """Turns go by how the players last saw a foe that is in their order, as anything else would tell."""
    if campaign.last_seen and isinstance(record, Npc) and campaign.is_seen(record):
        return as_last_seen(campaign, record)
    return record


def is_up_unseen(campaign: Campaign[Any, Any, Any], record: Record) -> bool:
    """Whether a foe that the players saw fall has got up since. Its turn is still skipped."""
    expected, is_down = _as_expected(campaign, record), _turns(campaign).is_down
    return expected is not record and is_down(expected, campaign) and not is_down(record, campaign)


def is_down_unseen(campaign: Campaign[Any, Any, Any], record: Record) -> bool:
    """Whether the players expect the turn of a foe that is down. It still comes, as a skip would tell."""
    expected, is_down = _as_expected(campaign, record), _turns(campaign).is_down
    return expected is not record and is_down(record, campaign) and not is_down(expected, campaign)


def _following(campaign: Campaign[Any, Any, Any], places: Iterable[int]) -> int | None:
    order = _running(campaign).order
    return next((place for place in places if _acts(campaign, order[place])), None)


def _latecomers(campaign: Campaign[Any, Any, Any]) -> list[str]:
    """The ids of those with no place in this round or, if the GM has gone back, in a later one."""
    encounter = _running(campaign)
    placed = {each for order in encounter.orders[encounter.round - 1 :] for each in order}
    return [record.id for record in combatants(campaign, encounter) if record.id not in placed]


def _move_on(draft: AnyDraft, turns: Turns, place: int) -> None:
    """Finishes the present turn, and skips those between it and `place`."""
    encounter = _editable(draft)
    if draft.campaign.find(encounter.acting):
        turns.finish(draft, encounter.acting)
    _skip(draft, turns, encounter.order[encounter.turn + 1 : place])


def _skip(draft: AnyDraft, turns: Turns, ids: Iterable[str]) -> None:
    there = {record.id for record in combatants(draft.campaign, _editable(draft))}
    for record_id in ids:
        if record_id in there:
            turns.skip(draft, record_id)


def _clear_smoke(draft: AnyDraft, encounter: Encounter) -> None:
    plan = draft.campaign.map_of(encounter.id)
    if plan and any(cloud.last_round < encounter.round for cloud in plan.clouds):
        draft.map(encounter.id).clouds = [each for each in plan.clouds if each.last_round >= encounter.round]


def is_hidden(campaign: Campaign[Any, Any, Any], record_id: str) -> bool:
    record = campaign.find(record_id)
    return isinstance(record, Npc) and not campaign.is_seen(record)


def begin_seen_turn(draft: AnyDraft) -> bool:
    """While a hidden foe acts, starts the turn of the next whom the players see, and leaves the GM's marker.

    Returns whether there is such a turn in this round, or nothing is hidden about the present one.
    """
    encounter, campaign = _editable(draft), draft.campaign
    order, turn, turns = encounter.order, encounter.turn, _turns(campaign)
    if not is_hidden(campaign, encounter.acting):
        return True
    seen = [place for place in range(turn + 1, len(order)) if not is_hidden(campaign, order[place])]
    if (place := _following(campaign, seen)) is None:
        return False
    if order[place] not in encounter.begun.get(encounter.round, ()):
        _skip(draft, turns, (order[each] for each in seen if each < place))
        _start_once(draft, turns, place)
        encounter.turn = turn
    return True


def _begin_turn(draft: AnyDraft, turns: Turns, place: int) -> None:
    """Ruling: where a hidden foe opens the round, the first turn that the players see starts with its own."""
    _start_once(draft, turns, place)
    encounter = _editable(draft)
    begun, campaign = encounter.begun[encounter.round], draft.campaign
    earlier = (each for each in encounter.order[: place + 1] if each in begun or _acts(campaign, each))
    if all(is_hidden(campaign, each) for each in earlier):
        begin_seen_turn(draft)


def _start_once(draft: AnyDraft, turns: Turns, place: int) -> None:
    encounter = _editable(draft)
    encounter.turn = place
    begun = encounter.begun.setdefault(encounter.round, [])
    if encounter.acting not in begun:
        begun.append(encounter.acting)
        encounter.spent.pop(encounter.acting, None)
        encounter.held.pop(encounter.acting, None)
        _clear_smoke(draft, encounter)
        who = draft.campaign.find(encounter.acting)
        is_idle = who is not None and is_down_unseen(draft.campaign, who)
        turns.start(draft, encounter.acting)
        if is_idle:
            turns.skip(draft, encounter.acting)
