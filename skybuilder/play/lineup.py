"""Who is in an encounter, and how things stand with each, as a viewer may know it."""

from collections.abc import Sequence
from dataclasses import dataclass

from skybuilder.engine.last_seen import as_last_seen
from skybuilder.engine.table import AnyTable
from skybuilder.model.board import Encounter, Stage
from skybuilder.model.campaign import Character, Npc, Record
from skybuilder.model.viewer import Viewer
from skybuilder.play.encounters import taking_seats
from skybuilder.play.rules import play_rules

RESERVE = "Reserve"


@dataclass(frozen=True)
class Entrant:
    record: Record
    # Why they take no turns: "Out", "Down", `RESERVE` or a reserve's "Round 3", or a character's status.
    sidelined: str = ""


def lineup(table: AnyTable, viewer: Viewer, encounter_id: str) -> list[Entrant]:
    """In turn order once there is one. Players know whom they saw go down, even without figures."""
    whole, rules = table.campaign, play_rules(table.campaign.game)
    campaign = whole if viewer.is_gm else table.gate.known(whole).shown
    encounter = campaign.board.encounter(encounter_id)
    out = set(encounter.out)
    foes = {foe.id: foe if viewer.is_gm else as_last_seen(whole, foe) for foe in whole.foes(encounter_id)}

    def sidelined(record: Record) -> str:
        if isinstance(record, Character) and not record.in_play:
            return record.status.value.capitalize()
        if record.id in encounter.arrivals:
            return f"Round {encounter.arrivals[record.id]}"
        if record.id in out:
            return RESERVE if isinstance(record, Npc) and encounter.has_in_reserve(record) else "Out"
        if rules.turns:
            return "Down" if rules.turns.is_down(foes.get(record.id, record), whole) else ""
        return "Down" if isinstance(record, Npc) and rules.goods.is_beaten(foes[record.id]) else ""

    return [Entrant(record, sidelined(record)) for record in taking_seats(campaign, encounter)]


def up_next(entrants: Sequence[Entrant], encounter: Encounter) -> Record | None:
    """Whoever follows in this round. None at its end."""
    if encounter.stage is not Stage.RUNNING or not encounter.order:
        return None
    done = set(encounter.order[: encounter.turn + 1])
    return next((each.record for each in entrants if not (each.sidelined or each.record.id in done)), None)
