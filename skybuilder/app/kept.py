"""Rolls that left the tray with work done and nothing applied. They wait to be taken up or discarded."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from skybuilder.app.actions.encounters import end_encounter
from skybuilder.app.actions.tokens import move_token, move_token_anyway
from skybuilder.app.catalogue import Wire, from_wire, to_wire
from skybuilder.basics.calls import show_dice
from skybuilder.basics.errors import FileError, NotPossible
from skybuilder.basics.words import dotted
from skybuilder.engine.action import Request
from skybuilder.model.viewer import PLAYERS
from skybuilder.play.encounters import next_turn
from skybuilder.play.rolling import Rolling
from skybuilder.play.script import Answers, Roll, RollAction
from skybuilder.play.seen_turn import end_turn
from skybuilder.play.steps import Question
from skybuilder.storage.writing import write_safely

_STORED = TypeAdapter(list[tuple[Wire, bool, Answers, str]])  # The request, `gm_only`, answers and text.


@dataclass(frozen=True, eq=False)
class KeptRoll:
    roll: Roll
    answers: Answers
    text: str = ""  # The first that was typed as an answer, or else its purpose.

    @classmethod
    def of(cls, rolling: Rolling) -> KeptRoll:
        texts = (step.value for step in rolling.steps if isinstance(step, Question) and step.kind == "text")
        first = next((str(text) for text in texts if text), rolling.purpose_for(PLAYERS))
        return cls(rolling.roll, rolling.answers, first)

    @property
    def work(self) -> str:
        """Its dice, '6, 5, 3 · 2', with any that are typed and not yet entered. With none, its text."""
        dice = dotted(*map(show_dice, self.answers.faces.values()), *self.answers.typed.values())
        return dice or f"“{self.text}”"


def save_kept(path: Path, kept: list[KeptRoll]) -> None:
    """A failure is not told: the dice are in the journal too, whose own save tells of the disk."""
    stored = [(to_wire(k.roll.request), k.roll.gm_only, k.answers, k.text) for k in kept if k.roll.request]
    with suppress(OSError, FileError):
        if stored:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_safely(path, _STORED.dump_json(stored))
        else:
            path.unlink(missing_ok=True)


def load_kept(path: Path, game_id: str) -> Iterator[KeptRoll]:
    """Each is made again from its request. One that this version of the game lacks is left out."""
    try:
        stored = _STORED.validate_json(path.read_bytes())
    except (OSError, ValidationError):
        return
    for wire, gm_only, answers, text in stored:
        with suppress(NotPossible):
            request = from_wire(game_id, wire)
            if isinstance(request.action, RollAction):
                yield KeptRoll(replace(request.action(**request.kwargs), gm_only=gm_only), answers, text)


def must_apply_before(request: Request[Any], rolling: Rolling) -> bool:
    """Whether the request ends the turn of whoever rolled or is aimed at, moves them, or ends the encounter.

    A roll follows the campaign, so one that was left to wait would be judged by another distance, or
    without a condition that has ended, and its dice would no longer count.
    """
    running = rolling.table.campaign.board.running
    if running and request.action is end_encounter:
        return bool(rolling.roll.by or rolling.targets)
    if running is None or request.action not in (next_turn, end_turn, move_token, move_token_anyway):
        return False
    if request.record_id:
        return request.record_id in (rolling.roll.by, *rolling.targets)
    acting = {running.acting}
    if rolling.viewer.character and (
        seen := rolling.table.gate.known(rolling.table.campaign).shown.board.running
    ):
        acting.add(seen.acting)  # Another, while a hidden foe acts.
    return not acting.isdisjoint((rolling.roll.by, *rolling.targets))
