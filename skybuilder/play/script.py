"""A roll is a plain function that asks, throws and changes the draft, in the order of the rule.

The tray runs it again from the top after every answer and every throw, on a copy of the campaign. It stops
at the first thing that it lacks. Run to its end it is the preview, and in a real change it is Apply. So a
script draws no random numbers and keeps no state of its own.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Generic, ParamSpec, TypeVar, cast

from skybuilder.basics.calls import Call, Shown
from skybuilder.basics.dice import MOST_DICE, Faces
from skybuilder.basics.errors import NotPossible, Waiting
from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import shortened
from skybuilder.engine.action import Action, Request
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.game import T
from skybuilder.engine.last_seen import as_last_seen, is_out_of_sight
from skybuilder.journal.entry import Thrown, ThrownPool
from skybuilder.model.board import Clock
from skybuilder.model.campaign import Npc, Record
from skybuilder.model.maps import Space
from skybuilder.play.steps import (
    Answer,
    Forecast,
    Mood,
    Pool,
    Question,
    Step,
    Throw,
    Verdict,
    needs,
    space_key,
    space_of,
)

K = TypeVar("K", bound=Hashable)
P = ParamSpec("P")


@frozen
class Roll:
    title: str  # "Attack · Assault rifle"; it names the undo step too.
    script: Callable[[Play], object]
    by: str = ""  # The id of whoever rolls.
    topic: str = ""  # Its page of the quick reference.
    enforce: bool = False  # Whether a limit that it passes refuses it; otherwise that is flagged.
    # The label of a `ticks` and a key to tick there. A like roll that is being planned takes these instead.
    ticked: tuple[tuple[str, str], ...] = ()
    gm_only: bool = False  # Its title is part of a stat block, so no menu lists it in the players' sight.
    in_menus: bool = True  # Otherwise only a search lists it, as for each of a dozen skills.
    gives_way: bool = False  # As a follow-up that phones leave, it lapses at the next such of its roller.
    request: Request[Roll] | None = field(default=None, compare=False)  # Makes it again; see `a_roll`.


class RollAction(Action, Generic[P]):
    given = 0

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Roll:
        roll: Roll = self.rule(*args, **kwargs)
        return replace(roll, request=Request(self, "", args, kwargs))


def a_roll(make: Callable[P, Roll]) -> RollAction[P]:
    """Gives the rolls that a function makes an id, its name. Its arguments are data, as an action's are."""
    return RollAction(make, "", {})


@dataclass
class Answers:
    given: dict[str, Answer] = field(default_factory=dict)
    faces: dict[str, Shown] = field(default_factory=dict)
    typed: dict[str, str] = field(default_factory=dict)  # Real dice that are not entered yet, by their pool.
    journalled: int = 0  # How many of `faces` there were when the roll was last set aside.
    entry: tuple[int, datetime] | None = None  # The place and time of the journal's entry that told them.
    purpose: str = ""  # What the roll is for, if anyone has said.
    joined: list[str] = field(default_factory=list)  # The ids of those who take part from their own phones.

    def tick(self, ticked: Iterable[tuple[str, str]]) -> None:
        for label, option in ticked:
            key = f"{label}#1"
            self.given[key] = f"{self.given.get(key, '')}\n{option}"


def ids_in(key: object) -> list[str]:
    """Whatever in an option's key could be an id."""
    return [str(key), *re.split("[/:]", str(key))]


class Play:
    """What a script is given. Questions are told apart by their labels, so keep a label the same.

    A question with a `source` has a suggestion for its default, such as the map's. Its answer holds for that
    roll only: `remember` then merely keeps it apart from the answer for another target.
    """

    def __init__(self, draft: AnyDraft, answers: Answers, aliases: Sequence[tuple[str, str]] = ()) -> None:
        """`aliases` pair NPCs' names with their masks, so that a label finds its answer under either."""
        self.draft, self._answers, self._aliases = draft, answers, aliases
        self.steps: list[Step] = []
        self.follow_ups: list[Roll] = []
        self.folded: set[int] = set()  # Places in `steps`.
        self.shaded: list[Space] = []  # What the map shows as covered, such as by a blast.
        self.leave = ""  # Why a phone must have the GM's leave to apply it, if it must.
        self._uses: Counter[str] = Counter()
        self._whose = ""
        self.is_partys = False  # Whether it is the roll of someone who is no NPC, whoever throws the dice.

    def get(self, kind: type[T], record_id: str) -> T:
        """A copy to read and change."""
        record = self.draft.record(record_id)
        assert isinstance(record, kind)
        self.draft.named.add(record_id)
        return record

    def veils(self, who: Record) -> bool:
        """Whether these words are for the players, and must not tell this foe's figures.

        It may change the wording and nothing else: the same dice are told once with and once without it.
        """
        return self.draft.is_veiled and isinstance(who, Npc) and not who.figures_revealed

    def as_seen(self, who: T) -> T:
        """To read only: as whoever is watching last saw them. What a roll offers and asks goes by this.

        The party's dice are told to all, so their rolls at a fogged foe go by it in the GM's tray too.
        """
        before = self.draft.before
        if isinstance(who, Npc) and (not self.draft.viewer.is_gm or (self.is_partys and before.is_seen(who))):
            return cast(T, as_last_seen(before, who))
        return who

    def sees(self, who: Record) -> bool:
        """Whether these words may tell how they fare: not those for the players, of a foe out of sight."""
        return not (self.draft.is_veiled and is_out_of_sight(self.draft.before, who))

    def may_offer(self, who: Record) -> bool:
        """Whether choices from their stat block may be offered to whoever is watching."""
        return self.draft.viewer.is_gm or not isinstance(who, Npc) or who.figures_revealed

    def speaks_for(self, who: Record) -> bool:
        """Whether whoever rolls may act and spend for them. A player on a phone has only their own."""
        return self.draft.viewer.character in ("", who.id)

    def hears_from(self, who: Record) -> bool:
        """Whether their own spending may be asked about: as `speaks_for`, or they take part by phone."""
        return self.speaks_for(who) or who.id in self._answers.joined

    @contextmanager
    def part_of(self, who: Record) -> Iterator[None]:
        """In a roll by several: the questions within are theirs to answer, if they take part by phone."""
        first = len(self.steps)
        try:
            yield
        finally:
            for place, step in enumerate(self.steps[first:], first):
                if isinstance(step, Question):
                    self.steps[place] = replace(step, whose=who.id)

    def _is_discreet(self) -> bool:
        """Whether the words are for the players and a foe with secret figures has come into the roll."""
        draft = self.draft
        return draft.is_veiled and any(n.id in draft.named and self.veils(n) for n in draft.before.npcs)

    def _on_offer(self, key: object) -> bool:
        """A key holds the id of whatever its option names, parted from the rest by / or :."""
        return self.draft.viewer.is_gm or not any(each in self.draft.secret_ids for each in ids_in(key))

    def on_offer(self, options: Mapping[K, str]) -> dict[K, str]:
        """Those that whoever is watching may be offered, for a question that is not asked without any."""
        return {option: text for option, text in options.items() if self._on_offer(option)}

    def sign(self, who: Record, what: str) -> None:
        """The journal's heading. A script may better the roll's own, once it knows who rolls what."""
        self.draft.who, self.draft.headline = who.title, what
        self.draft.named.add(who.id)
        if who.id not in self.draft.about:
            self.draft.about.append(who.id)

    @contextmanager
    def asking(self, who: Record) -> Iterator[None]:
        """In a roll by several: the questions within bear this one's name, and the answers stay theirs."""
        first, self._whose, name = len(self.steps), f"{who.id}/", shortened(who.title, 20)
        try:
            yield
        finally:
            self._whose = ""
            for place, step in enumerate(self.steps[first:], first):
                if isinstance(step, Question):
                    groups = tuple((f"{name}: {title}", keys) for title, keys in step.groups)
                    self.steps[place] = replace(
                        step, label=f"{name}: {step.label}", groups=groups, whose=who.id
                    )

    def _key(self, label: str) -> str:
        for name, mask in self._aliases:
            label = label.replace(name, mask)
        label = self._whose + label
        self._uses[label] += 1
        return f"{label}#{self._uses[label]}"

    def _remembered(self, remember: str) -> Answer | None:
        running = self.draft.campaign.board.running
        return running.remembered.get(remember) if running else None

    def _remember(self, remember: str, value: int | str) -> None:
        if remember and (running := self.draft.board.running):
            running.remembered[remember] = value

    def tick(
        self,
        label: str,
        note: str = "",
        *,
        default: bool = False,
        help: str = "",
        rare: bool = False,
        source: str = "",
        apart: str = "",
    ) -> bool:
        """One that is `rare` is folded away while it is not ticked. `apart` is as for `ticks`."""
        key = self._key(label) + apart
        value = bool(self._answers.given.get(key, default))
        asked = Question(key, label, "tick", value, note, help, rare=rare and not value, source=source)
        self.steps.append(replace(asked, usual=bool(default)))
        return value

    def ticks(
        self,
        label: str,
        groups: Iterable[tuple[str, Mapping[str, str]]],
        default: Iterable[str] = (),
        *,
        apart: str = "",
        source: str = "",
        needed: bool = False,
        folded: bool = False,
    ) -> list[str]:
        """The keys of any number of options, which stand in titled groups. The answer has a key a line.

        An answer holds only while `apart` stays the same, such as the space that the default comes from.
        """
        offered = ((title, {k: t for k, t in group.items() if self._on_offer(k)}) for title, group in groups)
        key, filled = self._key(label) + apart, [group for group in offered if group[1]]
        default = list(default)
        given = str(self._answers.given.get(key, "\n".join(default))).split("\n")
        options = tuple(option for _, group in filled for option in group.items())
        ticked = [each for each, _ in options if each in given]
        keys = tuple((title, tuple(group)) for title, group in filled)
        value = "\n".join(ticked)
        asked = Question(key, label, "ticks", value, options=options, groups=keys, source=source)
        usual = "\n".join(each for each, _ in options if each in default) if default or source else None
        self.steps.append(replace(asked, needed=needed, is_folded=folded, usual=usual))
        self.draft.named.update(*map(ids_in, ticked))
        return ticked

    def offer(self, label: str, note: str = "", *, help: str = "", obvious: bool | None = None) -> bool:
        """A button after a result that carries the same roll further, such as invoking a trait.

        `obvious` is True if it costs nothing, and False if it cannot help. Nobody need decide then.
        """
        key = self._key(label)
        value = bool(self._answers.given.get(key))
        self.steps.append(Question(key, label, "offer", value, note, help, obvious=obvious))
        return value

    def number(
        self,
        label: str,
        default: int,
        low: int,
        high: int,
        *,
        presets: Mapping[int, str] | None = None,
        remember: str = "",
        help: str = "",
        rare: bool = False,
        source: str = "",
    ) -> int:
        """The running encounter keeps the answer under the key `remember`, as the next default.

        One that is `rare` is folded away while it is the default.
        """
        key, remember = self._key(label) + remember, "" if source else remember
        kept = self._remembered(remember)
        value, usual = (
            max(low, min(high, each if isinstance(each, int) else default))
            for each in (self._answers.given.get(key, kept), kept)
        )
        options = tuple((str(number), text) for number, text in (presets or {}).items())
        question = Question(key, label, "number", value, help=help, options=options, bounds=(low, high))
        self.steps.append(replace(question, rare=rare and value == default, source=source, usual=usual))
        self._remember(remember, value)
        return value

    def has_number(self, label: str) -> bool:
        """Whether the first `number` with that label was answered, perhaps while another was watching."""
        return isinstance(self._answers.given.get(f"{label}#1"), int)

    def choice(
        self,
        label: str,
        options: Mapping[K, str],
        default: K | None = None,
        *,
        wait: bool = False,
        pauses: bool = False,
        remember: str = "",
        help: str = "",
        source: str = "",
    ) -> K:
        """Without a default it is the first option, or with `wait`, whichever the user comes to choose.

        One that `pauses` has a default, which a roll that is applied in one go does not take unseen.
        """
        options = self.on_offer(options)
        if not options:
            raise NotPossible(f"{label}: there is nothing to choose from.")
        key, by_text = self._key(label) + remember, {str(option): option for option in options}
        remember = "" if source else remember
        first = None if wait and len(options) > 1 else next(iter(by_text))
        kept = self._remembered(remember)
        value, usual = (
            next(
                (str(each) for each in (wanted, default) if each is not None and str(each) in by_text), first
            )
            for wanted in (self._answers.given.get(key, kept), kept)
        )
        shown = tuple((str(option), text) for option, text in options.items())
        question = Question(key, label, "choice", value, help=help, options=shown, source=source)
        self.steps.append(replace(question, pauses=pauses, usual=usual))
        if value is None:
            raise Waiting
        self._remember(remember, value)
        self.draft.named.update(ids_in(value))
        return by_text[value]

    def space(
        self,
        label: str,
        is_on_map: Callable[[Space], bool],
        covers: Callable[[Space], Collection[Space]],
        named: Mapping[Space, str],
    ) -> Space:
        """Waits for a click on the map, or for one of those `named` in the tray. See `survey.ask_space`."""
        key = self._key(label)
        at = space_of(self._answers.given.get(key))
        at = at if at and is_on_map(at) else None
        options = tuple((space_key(each), name) for each, name in named.items())
        value = space_key(at) if at else None
        self.steps.append(Question(key, label, "space", value, options=options, covers=covers))
        if at is None:
            raise Waiting
        self.shaded = list(covers(at))
        return at

    def text(self, label: str, placeholder: str = "", *, needed: bool = False) -> str:
        key = self._key(label)
        value = str(self._answers.given.get(key, ""))
        self.steps.append(Question(key, label, "text", value, help=placeholder, needed=needed))
        return value.strip()

    def present(self, *, without: Collection[str] = ()) -> list[Record]:
        """The running encounter's foes, then the party. To read only: change them through `get`."""
        campaign = self.draft.campaign
        running = campaign.board.running
        there = [*campaign.foes(running.id), *campaign.party()] if running else campaign.party()
        gone = {*without, *(running.out if running else ())}
        return [self.as_seen(each) for each in there if each.id not in gone and self._on_offer(each.id)]

    def pick(self, label: str, records: Iterable[Record], *, nobody: str = "", remember: str = "") -> str:
        """The id of one of them. With `nobody`, that is a last option, which gives no id."""
        options = {record.id: record.title for record in records} | ({"": nobody} if nobody else {})
        return self.choice(label, options, wait=True, remember=remember)

    def clock(self, label: str = "Clock") -> Clock | None:
        """One of the clocks in play to tick, if the user picks one. It asks nothing when there are none."""
        board = self.draft.campaign.board
        clocks = [clock for clock in board.clocks_in_play() if self._on_offer(clock.id)]
        options = {"": "None"} | {clock.id: f"{clock.name} {clock.filled}/{clock.size}" for clock in clocks}
        if not clocks or not (chosen := self.choice(label, options)):
            return None
        return self.draft.board.clock(chosen)

    def throw(
        self, *pools: Pool, forecast: Forecast | None = None, for_all: bool = False, told: bool = True
    ) -> tuple[Faces, ...]:
        """`throw_or_call` for pools that need every face."""
        shown = self.throw_or_call(*pools, forecast=forecast, for_all=for_all, told=told)
        faces = tuple(each for each in shown if not isinstance(each, Call))
        assert len(faces) == len(pools)
        return faces

    def throw_or_call(
        self, *pools: Pool, forecast: Forecast | None = None, for_all: bool = False, told: bool = True
    ) -> tuple[Shown, ...]:
        """Each pool's faces, or a call that meets its `need`; one that no longer does is asked for again.

        The journal gets them too, unless that is left to `tell_dice`.

        Once a foe with secret figures is in the roll, players get the forecast only if it is `for_all`: made
        with an eye on `veils`, so that it betrays nothing.
        """
        forecast = forecast if for_all or not self._is_discreet() else None
        if sum(len(pool.dice) for pool in pools) > 2 * MOST_DICE or any(
            len(p.dice) > MOST_DICE for p in pools
        ):
            raise NotPossible(f"A roll takes at most {MOST_DICE} dice.")
        throw = Throw(self._key(pools[0].name), pools, forecast or Forecast(), ())
        faces = [self._answers.faces.get(throw.place(i)) if p.dice else () for i, p in enumerate(pools)]
        for index, need in enumerate(needs(pools, faces)):
            if isinstance(call := faces[index], Call) and not need.is_met_by(call):
                faces[index] = None
        self.steps.append(Throw(throw.key, pools, throw.forecast, tuple(faces)))
        thrown = tuple(each for each in faces if each is not None)
        if len(thrown) < len(pools):
            if own := [(pool, each) for pool, each in zip(pools, faces, strict=True) if pool.by and each]:
                self.tell_dice((p for p, _ in own), (f for _, f in own), "")  # Read if it is set aside.
            raise Waiting
        if told:
            self.tell_dice(pools, thrown, throw.forecast.summary)
        return thrown

    def tell_dice(self, pools: Iterable[Pool], faces: Iterable[Shown], plan: str) -> None:
        """Journals a throw and its hits. A script calls it where one side's hits depend on the other's."""
        told = tuple(
            ThrownPool(name=pool.name, faces=(), called=each)
            if isinstance(each, Call)
            else ThrownPool(name=pool.name, faces=each, hits=tuple(sorted(pool.lit(each))))
            for pool, each in zip(pools, faces, strict=True)
            if each
        )
        self.draft.log(Thrown(pools=told, plan=plan))

    def say(
        self, text: str, mood: Mood = "plain", detail: str = "", *, for_all: bool = False, about: str = ""
    ) -> None:
        """A result, which goes into the journal, and under it what that means, which does not.

        Players read the result, unless it is `about` a secret id. The detail is veiled as a forecast is.
        """
        if self.draft.is_veiled and about in self.draft.secret_ids:
            return
        self.steps.append(Verdict(text, mood, detail if for_all or not self._is_discreet() else ""))
        self.draft.log(text)

    def show(self, text: str, mood: Mood = "plain", detail: str = "") -> None:
        """A result for the tray alone, since the journal has it from the facts. Players read all of it."""
        self.steps.append(Verdict(text, mood, detail))

    def note(self, text: str) -> None:
        """A line of help in the tray."""
        self.steps.append(Verdict("", "plain", text))

    def fold(self, *, dice: bool, since: int = 0) -> None:
        """Makes room in a long roll: the questions so far fold away, and with `dice`, all but the results.

        The steps before the place `since` stay as they are.
        """
        for index, step in enumerate(self.steps[since:], since):
            is_result = isinstance(step, Verdict) and bool(step.text)
            is_live = isinstance(step, Throw) or (isinstance(step, Question) and step.kind == "offer")
            if not is_result and (dice or not is_live):
                self.folded.add(index)

    def follow_up(self, roll: Roll) -> None:
        """Offered once this one is applied: resist, stay conscious, choose a trauma."""
        self.follow_ups.append(roll)
