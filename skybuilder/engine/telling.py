"""The journal's entry for a change: the whole of it for the GM, and the part that the players may read.

Their part tells what changed in their view. It has the change's own words too, if that was made in the open:
the rule is then run once more, with the NPCs masked and their figures veiled, and the words are that run's.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from skybuilder.basics.errors import SkybuilderError, Waiting
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.gate import Gate, Known
from skybuilder.engine.milestones import milestones_between, open_threads, unseen_milestones
from skybuilder.engine.review import differences, seen_differences
from skybuilder.journal.entry import Happening, JournalEntry, shifts_of
from skybuilder.journal.narration import worth_telling
from skybuilder.model.board import Encounter
from skybuilder.model.campaign import Campaign, Npc, Record
from skybuilder.model.facts import Changes

_AnyCampaign = Campaign[Any, Any, Any]
_AnyKnown = Known[Any, Any, Any]
UNEXPLAINED = "Meanwhile"  # The heading of what the players saw change, without seeing why.


def tell(
    draft: AnyDraft, before: _AnyCampaign, changed: list[Record], gate: Gate[Any, Any, Any]
) -> tuple[JournalEntry | None, str]:
    """The entry, if there is anything to tell, and the step's name for the players, if they may read one."""
    was, now = gate.known(before), gate.known(draft.campaign)
    # Whoever has just left the wizard is new from head to foot, which is no news.
    in_play = [r for r in changed if not (r.is_draft or (before.find(r.id) or r).is_draft)]
    seen = seen_differences(draft.game, was, now, in_play)
    is_noticed = bool(seen) or draft.is_news or was.shown != now.shown or draft.kind is not Happening.CHANGE
    is_open = is_noticed and (bool(seen) or not _is_rolled_unseen(draft, was, now))
    words = _in_the_open(draft, was, now) if is_open else None
    name = words.name if words else ""
    if changed and all(record.is_draft for record in changed) and not draft.lines:
        return None, name  # Work in the wizard leaves no entry.
    whole = _entry(
        draft, differences(draft.game, before, draft.campaign, in_play, (was.facts, now.facts)), changed
    )
    if whole is None:
        return None, name
    unseen = tuple(unseen_milestones(draft.game, was, now, in_play))
    shown = (now.shown.find(record.id) for record in changed)
    noticed = [each for each in shown if each and each != was.shown.find(each.id)]
    public = _entry(words or _unexplained(draft), seen, noticed, now.secret_ids)
    has_ended = before.in_session and not draft.campaign.in_session
    if public is None and has_ended:  # Whatever secrets moved with it, everyone knows that.
        public = JournalEntry(
            session=whole.session, kind=Happening.SESSION, text=f"Session {whole.session} ends"
        )
    if public is None:
        return whole.model_copy(update={"private": True, "milestones": unseen}), name
    shared: dict[str, object] = {"at": whole.at}
    stated = words.milestones if words else ()
    if milestones := (*milestones_between(draft.game, was, now, in_play), *stated):
        shared["milestones"] = milestones
    if has_ended:
        shared["threads"] = open_threads(draft.game, now.shown)
    whole, public = whole.model_copy(update=shared), public.model_copy(update=shared)
    if unseen:
        whole = whole.model_copy(update={"milestones": (*whole.milestones, *unseen)})
    return (whole if public == whole else whole.model_copy(update={"public": public})), name


def _is_rolled_unseen(draft: AnyDraft, was: _AnyKnown, now: _AnyKnown) -> bool:
    """Whether it is a roll with nobody in it whom the players can see."""
    named = draft.named if draft.kind is Happening.ROLL else ()
    unseen = [side.is_unseen(who) for side in (was, now) for who in map(side.campaign.find, named) if who]
    return bool(unseen) and all(unseen)


def _unexplained(draft: AnyDraft) -> AnyDraft:
    blank = draft.afresh(draft.campaign)
    blank.name, blank.quiet = UNEXPLAINED, True
    return blank


def _in_the_open(draft: AnyDraft, was: _AnyKnown, now: _AnyKnown) -> AnyDraft | None:
    """A draft that holds the change's words as the players may read them, if they may read any."""
    secrets = now.secret_ids | (was.secret_ids - now.known_ids)
    if draft.is_private_note or not secrets.isdisjoint(draft.named):
        return None
    if draft.rule is None:  # Its words cannot be had again, so they must concern nothing that is veiled.
        concerned = [draft.campaign.find(each) or draft.before.find(each) for each in draft.concerned()]
        npcs = [each for each in concerned if isinstance(each, Npc)]
        masked = any(not npc.is_known or npc.name_for_players != npc.name for npc in npcs)
        veiled = draft.kind is Happening.CHANGE and not all(npc.figures_revealed for npc in npcs)
        return None if masked or veiled else draft
    subject = draft.campaign.find(draft.subject)
    if isinstance(subject, Npc) and not subject.figures_revealed:
        return None  # "Set armor to 3"
    again = draft.afresh(now.masked(draft.before), secret_ids=secrets)
    try:
        again.name = draft.title(again.before)
        if draft.lines or draft.headline or draft.about:
            draft.rule(again)
    except (SkybuilderError, Waiting):
        return None
    if draft.waiver:
        again.log(draft.waiver, Happening.WAIVER)
    again.campaign, again.kind, again.quiet = draft.campaign, draft.kind, draft.quiet
    return again


def _entry(
    words: AnyDraft, changes: Sequence[Changes], changed: list[Record], secret_ids: set[str] | None = None
) -> JournalEntry | None:
    changes = worth_telling(changes)
    has_news = bool(words.lines or changes)
    if words.quiet and not has_news:
        return None
    ids = dict.fromkeys((*words.about, *(r.id for r in changed), *(each.id for each in changes if each.id)))
    about = tuple(each for each in ids if each not in (secret_ids or ()))
    text, names = words.headline or words.name, () if has_news else tuple(record.title for record in changed)
    # Where it concerns one record and nothing else, that is who did it, unless the text names them.
    alone = names or [each.title if each.id and len(about) == 1 else "" for each in changes]
    subject = alone[0] if len(alone) == 1 and not text.endswith(f" {alone[0]}") else ""
    scene = _scene(words)
    return JournalEntry(
        session=words.campaign.session,
        kind=words.kind,
        who=words.who or subject,
        text=text,
        purpose=words.purpose,
        scene=scene.title if scene else "",
        encounter=scene.id if scene else "",
        said=tuple(words.lines),
        shifts=tuple(map(shifts_of, changes)),
        says_all=words.says_all,
        names=names,
        about=about,
        applied=words.applied,
    ).clone()


def _scene(words: AnyDraft) -> Encounter | None:
    states = {Happening.ENCOUNTER_BEGINS: words.campaign, Happening.ENCOUNTER_ENDS: words.before}
    return states[words.kind].board.running if words.kind in states else None
