"""A player's turn lasts for as long as the players' marker is on them."""

from collections.abc import Iterator
from contextlib import contextmanager

from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.table import AnyTable
from skybuilder.model.viewer import Viewer


@contextmanager
def in_seen_turn(table: AnyTable, viewer: Viewer, draft: AnyDraft) -> Iterator[None]:
    """While a hidden foe acts, whoever acted before spends what is left of their own turn.

    A refused move, or an attack that cost nothing, would give that foe away.
    """
    own, running = viewer.character, draft.campaign.board.running
    if own and running and own in running.order[: running.turn]:
        seen = table.gate.known(table.campaign).shown.board.running
        if seen and seen.acting == own:
            encounter, turn = draft.board.encounter(running.id), running.turn
            encounter.turn = running.order.index(own)
            try:
                yield
            finally:
                encounter.turn = turn
            return
    yield
