"""An open campaign, and the one way to change it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from typing import Any, Generic, TypeVar

from skybuilder.basics.frozen import frozen
from skybuilder.engine.draft import Draft
from skybuilder.engine.game import ContentSource, Game
from skybuilder.engine.gate import Gate
from skybuilder.engine.pictures import Pictures
from skybuilder.engine.review import Preview, breaches, differences, seen_differences
from skybuilder.engine.telling import tell
from skybuilder.engine.view import View
from skybuilder.journal.book import Journal
from skybuilder.journal.entry import Happening, JournalEntry
from skybuilder.model.campaign import C, Campaign, Npc, R, Record, W
from skybuilder.model.content import Content
from skybuilder.model.problems import Problem, Refused, waive
from skybuilder.model.sealing import seal
from skybuilder.model.viewer import GM, Viewer

Out = TypeVar("Out")
UNDO_DEPTH = 200  # Each step holds a copy of what it changed, so this bounds an evening's memory.


@frozen
class _Step(Generic[C, W, R]):
    name: str
    before: Campaign[C, W, R]
    after: Campaign[C, W, R]
    about: tuple[str, ...]
    told: JournalEntry | None
    entry: int | None  # Its place in the journal.
    merge: str
    public_name: str
    sender: Viewer
    depth: int
    notes: Mapping[int, tuple[JournalEntry, JournalEntry]]  # Those that it marked, before and after.
    # Where undo stops on its way back through a run of typing, and what the journal said there.
    stops: tuple[tuple[Campaign[C, W, R], JournalEntry | None], ...] = ()


class Table(Generic[C, W, R]):
    def __init__(
        self,
        game: Game[C, W, R],
        campaign: Campaign[C, W, R],
        content_source: ContentSource,
        journal: Iterable[JournalEntry] = (),
        portraits: Mapping[str, bytes] | None = None,
        pictures: Pictures | None = None,
    ) -> None:
        self.game = game
        self.content_source = content_source
        self.campaign = campaign
        self.journal = Journal(journal)
        self.portraits = dict(portraits or {})
        self.pictures = pictures or Pictures()
        self.listeners: list[Callable[[], None]] = []
        self._done: deque[_Step[C, W, R]] = deque(maxlen=UNDO_DEPTH)
        self._undone: list[_Step[C, W, R]] = []
        self.sender = GM  # Whose steps are being committed. See `sent_by`.
        self.gate: Gate[C, W, R] = Gate(game.secrecy)

    @property
    def campaign(self) -> Campaign[C, W, R]:
        """The present state. The table seals whatever it is given, so only `change` leads to another."""
        return self._campaign

    @campaign.setter
    def campaign(self, state: Campaign[C, W, R]) -> None:
        self._campaign = seal(state)

    @property
    def content(self) -> Content:
        return self.content_source(self.game, self.campaign)

    def problems(self, record: Record) -> list[Problem]:
        return self.game.problems(record, self.campaign)

    def keep_portrait(self, jpeg: bytes) -> str:
        """Returns the key for a record's `portrait`. A picture that no record uses is not saved."""
        key = sha256(jpeg).hexdigest()[:16]
        self.portraits[key] = jpeg
        return key

    @contextmanager
    def sent_by(self, sender: Viewer) -> Iterator[None]:
        """The steps committed within it are that player's."""
        was, self.sender = self.sender, sender
        try:
            yield
        finally:
            self.sender = was

    @contextmanager
    def change(
        self,
        name: str,
        *,
        allow: str | None = None,
        enforce: bool = True,
        merge: str = "",
        stop: bool = False,
    ) -> Iterator[Draft[C, W, R]]:
        """Runs the block on a copy and commits it as one undo step. An exception discards the copy.

        A change that breaks a rule raises `Refused`, unless `allow` gives the GM's reason (which may be
        empty). With `enforce` off, as for withdrawing an advance, whatever breaks is flagged instead.
        Consecutive changes with the same `merge` key, such as typing in one field, share a step and a
        journal entry. Undo goes back through such a step piece by piece, to before each change with `stop`.
        """
        draft = Draft(self.game, self.campaign, self.content_source)
        draft.name = name
        yield draft
        changed = draft.settle()
        if enforce and (found := breaches(draft, changed)):
            if allow is None:
                raise Refused([problem for _, problem in found])
            for record, problem in found:
                waive(record.waivers, problem, allow)
            draft.waiver = f"The GM allows it: {allow}" if allow.strip() else "The GM allows it"
            draft.log(draft.waiver, Happening.WAIVER)
        if draft.lines or draft.marks or draft.kind is not Happening.CHANGE or draft.campaign != draft.before:
            self._commit(draft, changed, merge, stop)

    def perform(
        self,
        title: Callable[[Campaign[C, W, R]], str],
        rule: Callable[[Draft[C, W, R]], Out],
        *,
        allow: str | None = None,
        enforce: bool = True,
        merge: str = "",
        stop: bool = False,
    ) -> Out:
        """A `change` whose words can be had again for the players, since the rule and title are at hand."""
        with self.change(title(self.campaign), allow=allow, enforce=enforce, merge=merge, stop=stop) as draft:
            draft.title, draft.rule = title, rule
            return rule(draft)

    def amend(self, rule: Callable[[Draft[C, W, R]], object]) -> None:
        """Adds to the step just committed something that follows from its entry, and has none of its own."""
        draft = Draft(self.game, self.campaign, self.content_source)
        rule(draft)
        draft.settle()
        self.campaign = draft.campaign
        self._done[-1] = replace(self._done[-1], after=self.campaign)
        self._notify()

    def preview(self, rule: Callable[[Draft[C, W, R]], object], viewer: Viewer = GM) -> Preview[C, W, R]:
        """Runs the rule on a copy. For players, its words and its outcome hold only what they may see."""
        draft = Draft(self.game, self.campaign, self.content_source)
        draft.viewer = viewer
        was = None if viewer.is_gm else self.gate.known(self.campaign)
        if was:
            draft = draft.afresh(was.masked(self.campaign), was.secret_ids)
        rule(draft)
        changed = draft.settle()
        found = tuple(problem for _, problem in breaches(draft, changed))
        changes = differences(self.game, draft.before, draft.campaign, changed)
        if was is None:
            return Preview(draft.campaign, changes, found, bool(changes))
        now = self.gate.known(draft.campaign)
        return Preview(now.shown, seen_differences(self.game, was, now, changed), found, bool(changes))

    def bookmark(self, record_id: str, step: str) -> None:
        """Saves which wizard step a draft is on. Turning a page is nothing to undo."""
        draft = Draft(self.game, self.campaign, self.content_source)
        draft.record(record_id).draft_step = step
        self.campaign = draft.campaign
        self._notify()

    @property
    def undo_name(self) -> str:
        return self._done[-1].name if self._done else ""

    @property
    def undo_sender(self) -> Viewer:
        """Whose step `undo` would take back."""
        return self._done[-1].sender if self._done else GM

    @property
    def redo_sender(self) -> Viewer:
        return self._undone[-1].sender if self._undone else GM

    @property
    def undo_state(self) -> Campaign[C, W, R]:
        """As it was before the step that `undo` would take back."""
        return self._done[-1].before if self._done else self.campaign

    @property
    def undo_entry(self) -> JournalEntry | None:
        """What the journal says of the step that `undo` would take back."""
        return self._done[-1].told if self._done else None

    @property
    def depth(self) -> int:
        """How many steps stand. It falls below what it was after a step when that one is undone."""
        return self._done[-1].depth if self._done else 0

    def step_names(self, viewer: Viewer) -> tuple[str, str]:
        """Of the steps to undo and to redo. One that is not for this viewer has none.

        What was undone is the GM's alone, as in the journal: it may have revealed something.
        """
        if viewer.is_gm:
            return self.undo_name, self.redo_name
        return self._done[-1].public_name if self._done else "", ""

    @property
    def redo_name(self) -> str:
        return self._undone[-1].name if self._undone else ""

    def undo(self) -> tuple[str, ...]:
        """Returns the ids of the records concerned."""
        step = self._done.pop()
        self._undone.append(step)
        if step.stops:
            after, told = step.stops[-1]
            return self._resume(replace(step, after=after, told=told, stops=step.stops[:-1]), step.entry)
        return self._travel(step, step.before, retracted=True)

    def redo(self) -> tuple[str, ...]:
        step = self._undone.pop()
        if step.stops:
            return self._resume(step, self._done.pop().entry)
        self._done.append(step)
        return self._travel(step, step.after, retracted=False)

    def _resume(self, step: _Step[C, W, R], place: int | None) -> tuple[str, ...]:
        """Goes to another point of a run of typing, whose one entry, at `place`, then tells that much."""
        if place is not None:
            self.journal[place] = step.told or self.journal[place].model_copy(update={"retracted": True})
        elif step.told:
            place = len(self.journal)
            self.journal.append(step.told)
        self._done.append(replace(step, entry=place))
        self.campaign = step.after
        self._notify()
        return step.about

    def _travel(self, step: _Step[C, W, R], state: Campaign[C, W, R], retracted: bool) -> tuple[str, ...]:
        self.campaign = state
        for place, (was, now) in step.notes.items():
            self.journal[place] = was if retracted else now
        if step.told and step.entry is not None:
            self.journal[step.entry] = self.journal[step.entry].model_copy(update={"retracted": retracted})
        self._notify()
        return step.about

    def _commit(self, draft: Draft[C, W, R], changed: list[Record], merge: str, stop: bool) -> None:
        # Shared lists cost the seal and the gate nothing.
        for name in ("npcs", "trash", "npc_trash", "maps"):
            if getattr(draft.campaign, name) == getattr(draft.before, name):
                setattr(draft.campaign, name, getattr(draft.before, name))
        seal(draft.campaign)
        last = self._done[-1] if self._done and not self._undone else None
        is_run = last and merge and (last.merge, last.sender) == (merge, self.sender)
        continued = last if is_run and not draft.lines else None
        before = continued.before if continued else draft.before
        changed = [record for record in changed if record != before.find(record.id)]
        cancelled_out = continued is not None and draft.campaign == before
        entry, public_name = (None, "") if cancelled_out else tell(draft, before, changed, self.gate)
        notes = {
            n: (self.journal[n], self.journal[n].model_copy(update=new)) for n, new in draft.marks.items()
        }
        for number, (_, marked) in notes.items():
            self.journal[number] = marked
        stops = continued.stops if continued else ()
        depth = continued.depth if continued else self.depth + 1
        if continued:
            if stop:
                stops = (*stops[1 - UNDO_DEPTH :], (continued.after, continued.told))
            self._done.pop()
            if continued.entry is not None:
                self.journal.take_back(continued.entry)
        if entry:
            self.journal.append(entry)
        place = len(self.journal) - 1 if entry else None
        about = tuple(record.id for record in changed)
        # A step that logged something is never merged into, so that its entry stands.
        merge = "" if draft.lines else merge
        told = (about, entry, place, merge, public_name, self.sender, depth, notes, stops)
        self._done.append(_Step(draft.name, before, draft.campaign, *told))
        self._undone.clear()
        self.campaign = draft.campaign
        self._notify()

    def _notify(self) -> None:
        for listener in list(self.listeners):
            listener()


def view(table: Table[C, W, R], viewer: Viewer) -> View[C, W, R]:
    """What that viewer may see of the campaign as it is now."""
    campaign, gate = table.campaign, table.gate

    def state(npc_id: str) -> str:
        if not viewer.is_gm:
            return gate.known(campaign).state(npc_id)
        npc = campaign.find(npc_id)
        return gate.secrecy.state(npc, campaign) if isinstance(npc, Npc) else ""

    return View(
        table.game,
        viewer,
        campaign if viewer.is_gm else gate.known(campaign).shown,
        state,
        *table.step_names(viewer),
        table.journal,
        table.portraits,
        lambda: table.content,
        campaign.maps,
        table.pictures,
        lambda: table.game.factions.pages(campaign),
    )


AnyTable = Table[Any, Any, Any]
