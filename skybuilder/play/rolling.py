"""One roll, from its plan to Apply."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from random import Random
from typing import Any

from skybuilder.basics.calls import Call, Shown, show_dice
from skybuilder.basics.dice import roll
from skybuilder.basics.errors import SkybuilderError, Waiting
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.gate import UNKNOWN_NPC
from skybuilder.engine.table import AnyTable
from skybuilder.journal.entry import Happening, Thrown, ThrownPool
from skybuilder.model.campaign import Campaign, Npc
from skybuilder.model.facts import Changes
from skybuilder.model.maps import Space
from skybuilder.model.viewer import GM, PLAYERS, Viewer
from skybuilder.play.players_changes import changed_since, set_by_hand
from skybuilder.play.rules import TARGET
from skybuilder.play.script import Answers, Play, Roll
from skybuilder.play.seen_turn import in_seen_turn
from skybuilder.play.steps import Answer, Question, Step, Throw, Verdict, space_key

_UNUSED = "Not used"


class Rolling:
    """Holds the answers and faces so far. The campaign changes only at `apply`."""

    def __init__(
        self, table: AnyTable, roll: Roll, answers: Answers | None = None, *, viewer: Viewer = GM
    ) -> None:
        """With `answers`, it carries on where another left off."""
        self.table, self.roll, self.viewer = table, roll, viewer
        self.answers = answers or Answers()
        self.answers.tick(() if answers else roll.ticked)
        self.steps: list[Step] = []
        self.follow_ups: list[Roll] = []
        self.folded: set[int] = set()
        self.shaded: list[Space] = []  # What the map shows as covered, such as by a blast.
        self.changes: tuple[Changes, ...] = ()
        self.fault = ""
        self.leave = ""  # As `Play.leave`.
        self.complete = False
        self.has_effect = False
        self._at_the_throw: dict[str, Question] = {}  # Those that a player has answered anew since.
        self.run()

    def run(self) -> None:
        """Plays the script again, on a copy of the campaign as it is now."""
        self.changes, self.fault, self.complete, self.has_effect = (), "", False, False
        try:
            preview = self.table.preview(self.play, self.viewer)
            self.changes, self.has_effect, self.complete = preview.changes, preview.tells_of_change, True
            self.has_effect |= len(preview.campaign.pages) > len(self.table.campaign.pages)  # No fact tells.
        except Waiting:
            pass
        except SkybuilderError as error:
            self.fault = str(error)

    def apply(self, allow: str | None = None) -> None:
        """Commits it as one undo step. `steps` and `follow_ups` stay as the viewer was shown them."""
        self.table.perform(
            lambda _: self.roll.title, self._play_unseen, allow=allow, enforce=self.roll.enforce
        )

    def _play_unseen(self, draft: AnyDraft) -> None:
        self._run(self._begin(draft))
        self._replace_entry(draft)

    def _replace_entry(self, draft: AnyDraft) -> None:
        """The entry from when it was set aside gives way to this one, so no dice are told twice."""
        if self.answers.entry:
            (place, at), journal = self.answers.entry, self.table.journal
            # A kept roll may outlast the version of the campaign that it was journalled in.
            if place < len(journal) and (journal[place].at, journal[place].kind) == (at, Happening.ROLL):
                draft.marks[place] = {"carried_on": True}

    def play(self, draft: AnyDraft) -> None:
        """Runs the script on the draft, and keeps its steps."""
        play = self._begin(draft)
        self.steps, self.follow_ups, self.folded = play.steps, play.follow_ups, play.folded
        draft.rule = self._play_unseen
        try:
            self._run(play)
        finally:
            self.shaded, self.leave = play.shaded, play.leave

    def _begin(self, draft: AnyDraft) -> Play:
        campaign = self.table.campaign
        draft.kind, draft.viewer = Happening.ROLL, self.viewer
        if not (self.viewer.is_gm or draft.is_veiled):
            draft.secret_ids = self.table.gate.known(campaign).secret_ids
        draft.purpose = " ".join(self.purpose_for(PLAYERS if draft.is_veiled else GM).split())
        play = Play(draft, self.answers, _aliases(campaign))
        if who := draft.campaign.find(self.roll.by):
            play.sign(who, self.roll.title)
            play.is_partys = not isinstance(who, Npc)
        return play

    def purpose_for(self, viewer: Viewer) -> str:
        """Players read it with the names that they have for NPCs."""
        purpose = self.answers.purpose
        for name, mask in _aliases(self.table.campaign) if purpose and not viewer.is_gm else ():
            purpose = re.sub(
                rf"(?<!\w){re.escape(name)}(?!\w)", mask.replace("\\", r"\\"), purpose, flags=re.I
            )
        return purpose

    def _run(self, play: Play) -> None:
        try:
            with in_seen_turn(self.table, self.viewer, play.draft):
                self.roll.script(play)
        finally:
            if self.viewer.character and (chosen := set_by_hand(play.steps)):
                play.draft.log(f"The player set: {chosen}")
            if changed := changed_since(self._at_the_throw, self.answers):
                play.draft.log(f"The player changed after throwing: {changed}")
            if unused := self._unused(play.steps):
                play.draft.log(Thrown(pools=unused, used=False))

    @property
    def players_changes(self) -> str:
        """What a player has changed from what the table gave, in the words of their own tray."""
        changed = changed_since(self._at_the_throw, self.answers)
        parts = set_by_hand(self.steps), changed and f"after throwing: {changed}"
        return "; ".join(filter(None, parts)) if self.viewer.character else ""

    def answer(self, key: str, value: Answer) -> None:
        if self.viewer.character and (asked := self._thrown_with(key)):
            self._at_the_throw.setdefault(key, asked)
        self.answers.given[key] = value
        self.run()

    def _thrown_with(self, key: str) -> Question | None:
        """That question, if dice have been thrown after it."""
        thrown = [n for n, step in enumerate(self.steps) if isinstance(step, Throw) and any(step.faces)]
        before = self.steps[: max(thrown, default=0)]
        return next((step for step in before if isinstance(step, Question) and step.key == key), None)

    def join(self, other: Roll) -> bool:
        """Takes in what a like roll has ticked, if no dice have been thrown yet."""
        if not other.ticked or self.thrown or (other.title, other.by) != (self.roll.title, self.roll.by):
            return False
        self.answers.tick(other.ticked)
        self.run()
        return True

    @property
    def awaited(self) -> Question | None:
        """The first choice or text that holds the roll up."""
        return next((step for step in self.steps if isinstance(step, Question) and step.is_awaited), None)

    @property
    def space_asked(self) -> Question | None:
        """The question that a click on the map answers, and answers anew until dice are thrown."""
        asked = (step for step in self.steps if isinstance(step, Question) and step.kind == "space")
        return None if self.thrown else next(asked, None)

    def choose_space(self, at: Space) -> None:
        """Answers `space_asked`, if there is one."""
        if asked := self.space_asked:
            self.answer(asked.key, space_key(at))

    def _naming(self) -> list[Question]:
        """The questions that a click on someone may answer: one that is awaited, then the `TARGET`."""
        asked = [s for s in self.steps if isinstance(s, Question) and s.kind in ("choice", "ticks")]
        targets = [each for each in asked if TARGET.casefold() in each.label.casefold()]
        return [*(each for each in asked if each.is_awaited), *([] if self.thrown else targets)]

    @property
    def targets(self) -> list[str]:
        """The keys chosen so far under a label that speaks of a target. Those of people are their ids."""
        asked = (s for s in self.steps if isinstance(s, Question) and s.kind in ("choice", "ticks"))
        chosen = (each.value for each in asked if TARGET.casefold() in each.label.casefold())
        return [key for value in chosen if value for key in str(value).split("\n")]

    def takes(self, record_id: str) -> bool:
        """Whether `aim_at` would answer anything."""
        return any(record_id in dict(each.options) for each in self._naming())

    def aim_at(self, record_id: str) -> bool:
        """Answers with someone who was clicked, if it `takes` them. Of several, they are added or removed."""
        asked = next((each for each in self._naming() if record_id in dict(each.options)), None)
        if asked and asked.kind == "ticks":
            self.answer(asked.key, "\n".join(sorted({*str(asked.value).split("\n")} ^ {record_id})))
        elif asked:
            self.answer(asked.key, record_id)
        return asked is not None

    @property
    def waiting_throw(self) -> Throw | None:
        last = self.steps[-1] if self.steps else None
        return last if isinstance(last, Throw) and None in last.faces else None

    @property
    def thrown(self) -> bool:
        return any(isinstance(step, Throw) and None not in step.faces for step in self.steps)

    @property
    def unused(self) -> str:
        """What was thrown or called before the roll changed. It counts again if the roll changes back."""
        if self.impossible and not self.viewer.is_gm:  # They may be the dice of a secret roll.
            return ""
        return "; ".join(pool.shown for pool in self._unused(self.steps))

    @property
    def unused_note(self) -> str:
        return self.unused and f"Thrown before the roll changed, and not used: {self.unused}"

    @property
    def awaited_note(self) -> str:
        if (awaited := self.awaited) is None:
            return ""
        return f"Still to {'write' if awaited.kind == 'text' else 'choose'}: {awaited.label}"

    @property
    def rare(self) -> set[int]:
        """The places of rare questions. One that is touched stays, or it would go from under the pointer."""
        return {
            place
            for place, step in enumerate(self.steps)
            if isinstance(step, Question) and step.rare and step.key not in self.answers.given
        }

    def _unused(self, steps: list[Step]) -> tuple[ThrownPool, ...]:
        throws = [step for step in steps if isinstance(step, Throw)]
        used = {throw.place(index) for throw in throws for index, shown in enumerate(throw.faces) if shown}
        left = [shown for key, shown in self.answers.faces.items() if key not in used]
        faces = tuple(face for shown in left if not isinstance(shown, Call) for face in shown)
        calls = (ThrownPool(name=_UNUSED, faces=(), called=each) for each in left if isinstance(each, Call))
        return (*[ThrownPool(name=_UNUSED, faces=faces)] * bool(faces), *calls)

    @property
    def is_unfinished(self) -> bool:
        """Dice are thrown or something is typed, and there is still something to come of that."""
        texts = [step.value for step in self.steps if isinstance(step, Question) and step.kind == "text"]
        has_work = self.answers.faces or self.answers.typed or self.answers.purpose.strip() or any(texts)
        return bool(has_work and (self.has_effect or self.follow_ups or not self.complete))

    @property
    def impossible(self) -> bool:
        """It is refused before there is anything to choose or throw."""
        return bool(self.fault) and not any(isinstance(step, Question | Throw) for step in self.steps)

    def _open_offers(self, obvious: bool | None) -> list[Question]:
        offers = (step for step in self.steps if isinstance(step, Question) and step.kind == "offer")
        return [offer for offer in offers if not offer.value and offer.obvious is obvious]

    @property
    def has_offer(self) -> bool:
        """One is open that someone must decide on, or a choice that `pauses`."""
        unanswered = (s for s in self.steps if isinstance(s, Question) and s.key not in self.answers.given)
        return bool(self._open_offers(None)) or any(each.pauses for each in unanswered)

    def take_free_offers(self) -> None:
        """Those that cost nothing, and so leave nothing to decide."""
        while free := self._open_offers(True):
            self.answer(free[0].key, True)

    def throw(
        self, throw: Throw, typed: Mapping[int, Shown], rng: Random, *, only: Collection[int] = ()
    ) -> None:
        """Rolls each pool that was not typed in, or with `only`, each of those at these places.

        A call that no longer tells enough is kept, as not used.
        """
        faces = self.answers.faces
        for index, pool in enumerate(throw.pools):
            if throw.faces[index] is None and (not only or index in only):
                if outdated := faces.pop(place := throw.place(index), None):
                    faces[f"{place}/{len(faces)}"] = outdated
                faces[place] = typed.get(index) or roll(rng, pool.dice)
        if not only:
            self.answers.typed.clear()
        self.run()

    def pools_of(self, character_id: str) -> list[int]:
        """The places of those that wait for them to throw. One that is being typed here does not."""
        throw, typed = self.waiting_throw, self.answers.typed
        return [
            index
            for index, pool in enumerate(throw.pools if throw else ())
            if throw
            and pool.by == character_id
            and throw.faces[index] is None
            and not typed.get(throw.typed_key(pool))
        ]

    def waits_for(self, character_id: str) -> bool:
        """For their dice, or for a choice of theirs once they take part."""
        is_asked = self.awaited is not None and self.awaited.whose == character_id
        return bool(self.pools_of(character_id)) or (is_asked and character_id in self.answers.joined)

    def take_part(self, character_id: str) -> None:
        """They answer for themselves from here on, from their own phone."""
        if character_id not in self.answers.joined:
            self.answers.joined.append(character_id)
        self.run()

    def result_from(self, place: int) -> str:
        """The dice and results of the steps from that one on, to be read aloud."""
        said: list[str] = []
        for step in self.steps[place:]:
            if isinstance(step, Throw):
                said += [
                    f"{p.name}: {show_dice(f)}" for p, f in zip(step.pools, step.faces, strict=True) if f
                ]
            elif isinstance(step, Verdict) and step.text:
                said.append(step.text.removesuffix("."))
        return ". ".join(said)

    def set_aside(self) -> None:
        """Dice that were thrown go into the journal, once, even when what follows is not applied.

        The answers are then those that were shown, whatever later rolls make the defaults. A finished roll
        that only takes an action, such as a miss, is applied.
        """
        for step in self.steps:
            if isinstance(step, Question) and step.value is not None:
                self.answers.given[step.key] = step.value
        if len(self.answers.faces) > self.answers.journalled:
            self.answers.journalled = len(self.answers.faces)
            if not self.is_unfinished and self._takes_an_action():
                self.apply()
            else:
                place = len(self.table.journal)
                self.table.perform(lambda _: self.roll.title, self._tell_only)
                if place < len(self.table.journal):
                    self.answers.entry = place, self.table.journal[place].at

    def _takes_an_action(self) -> bool:
        if before := self.table.campaign.board.running:
            with suppress(Waiting, SkybuilderError):
                after = self.table.preview(self._play_unseen).campaign.board.encounter(before.id)
                return (after.spent, after.held) != (before.spent, before.held)
        return False

    def _tell_only(self, draft: AnyDraft) -> None:
        tried = draft.afresh(draft.before)
        with suppress(Waiting, SkybuilderError):
            self._run(self._begin(tried))
        draft.kind, draft.who, draft.headline = Happening.ROLL, tried.who, tried.headline
        draft.about, draft.named = tried.concerned(), tried.named
        draft.lines, draft.is_private_note = tried.lines, tried.is_private_note
        draft.purpose = tried.purpose
        draft.applied = self.complete and not self.has_effect
        if not self.fault:
            self._replace_entry(draft)


def _aliases(campaign: Campaign[Any, Any, Any]) -> list[tuple[str, str]]:
    """The names of those who can be in a roll, longest first, with what players would read instead."""
    running = campaign.board.running
    pairs = (
        (npc.title, (npc.public_name.strip() or npc.title) if npc.is_known else UNKNOWN_NPC)
        for npc in campaign.npcs
        if npc.is_known or (running and running.holds(npc))
    )
    return sorted((pair for pair in pairs if pair[0] != pair[1]), key=lambda pair: -len(pair[0]))
