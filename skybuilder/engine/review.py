"""What a finished draft amounts to: what changed, and which limits it newly passes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Generic

from skybuilder.basics.frozen import frozen
from skybuilder.engine.draft import Draft
from skybuilder.engine.factions import standing_facts
from skybuilder.engine.game import AnyGame
from skybuilder.engine.gate import Known
from skybuilder.model.campaign import C, Campaign, Npc, R, Record, W
from skybuilder.model.facts import Changes, Fact, compare
from skybuilder.model.problems import Problem, Severity

_Facts = dict[str, list[Fact]]
_IS_NOW = ("is now {}", "")


@frozen
class Preview(Generic[C, W, R]):
    """A change that was tried and not committed, as one viewer would see it."""

    campaign: Campaign[C, W, R]
    changes: tuple[Changes, ...]
    breaches: tuple[Problem, ...]
    tells_of_change: bool  # Whether the GM would have any `changes`.


def breaches(draft: Draft[C, W, R], changed: list[Record]) -> list[tuple[Record, Problem]]:
    """Rules that the draft breaks or breaks further. What was already flagged blocks nothing."""
    game, found = draft.game, []
    for record in changed:
        old = draft.before.find(record.id)
        if old is None:
            continue  # Whoever arrives, from the trash or as a copy, comes as they are.
        ends_creation = old.is_draft and not record.is_draft
        problems = game.problems(record, draft.campaign)
        if ends_creation:
            found += [(record, p) for p in problems if p.severity is not Severity.NOTICE]
        elif fresh := [p for p in problems if p.severity is Severity.BROKEN]:
            known = {
                p.rule: p.value for p in game.problems(old, draft.before) if p.severity is Severity.BROKEN
            }
            found += [(record, p) for p in fresh if p.rule not in known or p.value > known[p.rule]]
    return found


def differences(
    game: AnyGame,
    before: Campaign[Any, Any, Any],
    after: Campaign[Any, Any, Any],
    records: Iterable[Record],
    memos: tuple[_Facts, _Facts] | None = None,
) -> tuple[Changes, ...]:
    """In the game's words, for those of `records` that both states hold, and for the campaign itself.

    `memos` hold the facts already worked out in each state, and gain the new ones.
    """
    was, now = memos or ({}, {})
    found = []
    for record in records:
        if (old := before.find(record.id)) is not None:
            was[old.id] = was.get(old.id) or game.facts(old, before)
            now[record.id] = game.facts(record, after)
            found.append(Changes(record.id, record.title, compare(was[old.id], now[record.id])))
    has_moved = before.pages is not after.pages and standing_facts(before) != standing_facts(after)
    parts = ("name", "rules", "world", "board")
    if has_moved or any(getattr(before, part) != getattr(after, part) for part in parts):
        found.append(
            Changes("", "Campaign", compare(game.campaign_facts(before), game.campaign_facts(after)))
        )
    return tuple(changes for changes in found if changes.differences)


def seen_differences(
    game: AnyGame, was: Known[Any, Any, Any], now: Known[Any, Any, Any], records: Iterable[Record]
) -> tuple[Changes, ...]:
    """`differences` between the players' views. Of a foe whose figures are secret, only its state shows."""
    whole, states = [], []
    for record in records:
        old, new = was.shown.find(record.id), now.shown.find(record.id)
        if old is None or new is None or not now.knows(record.id):
            continue
        if any(isinstance(each, Npc) and not each.figures_revealed for each in (old, new)):
            before, after = ([Fact("State", known.state(new.id), voice=_IS_NOW)] for known in (was, now))
            states.append(Changes(new.id, new.title, compare(before, after)))
        else:
            whole.append(new)
    memos = was.shown_facts, now.shown_facts
    return (
        *differences(game, was.shown, now.shown, whole, memos),
        *(each for each in states if each.differences),
    )
