"""A player's turn lasts for as long as the players' marker is on them, whatever hidden foes do meanwhile."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import on_record_in_campaign, unlisted
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.table import AnyTable
from skybuilder.model.campaign import Campaign, Character, Record
from skybuilder.model.viewer import Viewer
from skybuilder.play import budget, encounters
from skybuilder.play.rules import play_rules


@contextmanager
def in_seen_turn(table: AnyTable, viewer: Viewer, draft: AnyDraft) -> Iterator[None]:
    """While a hidden foe acts, whoever has the players' marker spends their own turn.

    A refused move, or an attack that cost nothing, would give that foe away.
    """
    own, running = viewer.character, draft.campaign.board.running
    is_aside = running is not None and own in running.order and own != running.acting
    seen = table.gate.known(table.campaign).shown.board.running if is_aside else None
    if not (running and seen and seen.acting == own):
        yield
        return
    encounter, turn, number = draft.board.encounter(running.id), running.turn, running.round
    place = running.order.index(own)
    if turn < place:  # It has started already, unless the foe was hidden in the middle of its own turn.
        encounters.begin_seen_turn(draft)
    encounter.turn = place
    try:
        yield
    finally:
        if (encounter.round, encounter.turn) == (number, place):  # Otherwise they have ended it.
            encounter.turn = turn


def require_nothing_owed(campaign: Campaign[Any, Any, Any], who: Record) -> None:
    turns = play_rules(campaign.game).turns
    for roll in turns.owed(who, campaign) if turns else ():
        raise NotPossible(f"“{roll.title}” is due. Roll that before you end your turn.")


@on_record_in_campaign("End turn", players=True, enforce=False, offers=unlisted)
def end_turn(draft: AnyDraft, who: Character) -> None:
    """The players' marker moves on as if there were no hidden foes.

    One that is next gets the GM's marker meanwhile. One whose turn goes by is kept as `Encounter.passed`.
    It is refused where the next round's order is still to be found.
    """
    before = draft.before.board.running
    if before is None or not budget.is_acting(draft.campaign, who.id):
        raise NotPossible("It is not your turn.")
    require_nothing_owed(draft.campaign, who)
    encounter = draft.board.encounter(before.id)
    place, passed, encounter.turn = encounter.turn, before.passed, before.turn
    draft.quiet = True
    while encounter.turn <= place or not encounters.begin_seen_turn(draft):
        if encounter.round != before.round:
            if encounters.begin_seen_turn(draft):
                break
            raise NotPossible(encounters.NOBODY_LEFT)
        if encounters.is_hidden(draft.campaign, encounter.acting):
            passed.append(encounter.acting)
        encounters.next_turn(draft)
    encounter.keep_passed(each for each in passed if each != encounter.acting)
