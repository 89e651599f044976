"""The one gate for secrets: it builds the campaign as the players know it, field by field."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from operator import is_
from typing import Any, ForwardRef, Generic, TypeVar, get_args, get_origin

from skybuilder.engine.last_seen import in_condition_of, is_in_fog, is_out_of_sight
from skybuilder.maps.who_sees import MAPS
from skybuilder.model.base import Model
from skybuilder.model.campaign import C, Campaign, Npc, R, Record, W
from skybuilder.model.facts import Fact
from skybuilder.model.sealing import seal
from skybuilder.model.who_sees import SHARED, Rule, Secrecy, WhoSees

_Thing = TypeVar("_Thing", bound=Any)
_Shown = dict[int, tuple[Record, Record, bool]]  # By a record's identity: it, its double, and if a rule ran.

UNKNOWN_NPC = "Someone"


@dataclass
class _Plan:
    """How one class passes the gate. Its other fields are open through and through."""

    inner: list[str] = field(default_factory=list)  # Open, but for what they hold.
    rules: dict[str, Rule] = field(default_factory=dict)
    figures: list[str] = field(default_factory=list)
    secret: list[str] = field(default_factory=list)
    defaults: dict[str, object] = field(default_factory=dict)

    @property
    def is_open(self) -> bool:
        return not (self.inner or self.rules or self.figures or self.secret)


def _named_in(annotation: Any) -> Iterator[object]:
    is_class = isinstance(annotation, type) and get_origin(annotation) is None
    if isinstance(annotation, ForwardRef) or (is_class and issubclass(annotation, Model)):
        yield annotation
    for part in get_args(annotation):
        yield from _named_in(part)


class Gate(Generic[C, W, R]):
    """Splits the states of one campaign into what the players know and what they do not."""

    def __init__(self, secrecy: Secrecy) -> None:
        self.secrecy = secrecy
        self._plans: dict[type[Model], _Plan] = {}
        self._recent: deque[Known[C, W, R]] = deque(maxlen=3)
        self._shown: _Shown = {}
        self._masks: deque[tuple[list[Npc], dict[str, str], list[Npc]]] = deque(maxlen=2)
        self._as_seen: dict[str, tuple[Npc, Npc, Npc]] = {}  # By id: as it is, as it was, and the two joined.

    def known(self, campaign: Campaign[C, W, R]) -> Known[C, W, R]:
        """Of a state that will not change again. The same state gives the same answer, at no cost."""
        for known in self._recent:
            if known.campaign is campaign:
                return known
        known = Known(self, campaign, self._shown)
        self._shown = known.records
        self._recent.append(known)
        return known

    def masks(self, npcs: list[Npc], names: dict[str, str]) -> list[Npc]:
        """Copies under the names given by id, and the rest under none. The latest lists are kept."""
        for asked, named, made in self._masks:
            if asked == npcs and named == names:
                return made
        made = [seal(npc.model_copy(update={"name": names.get(npc.id, UNKNOWN_NPC)})) for npc in npcs]
        if npcs:
            self._masks.append((npcs, names, made))
        return made

    def as_seen(self, npc: Npc, was: Npc) -> Npc:
        """The same record for as long as neither changes, so that it need not pass the gate again."""
        kept = self._as_seen.get(npc.id)
        if not (kept and kept[0] is npc and kept[1] is was):
            kept = self._as_seen[npc.id] = npc, was, in_condition_of(npc, was)
        return kept[2]

    def decisions(self, kind: type[Model]) -> list[WhoSees]:
        """Those that bear on a class, the most particular first."""
        tables = (self.secrecy.fields, SHARED, MAPS)
        return [table[base] for base in kind.__mro__ for table in tables if base in table]

    def plan(self, kind: type[Model]) -> _Plan:
        if kind not in self._plans:
            self._plans[kind] = _Plan(secret=["*"])  # A class that holds itself is looked into.
            self._plans[kind] = self._planned(kind)
        return self._plans[kind]

    def _planned(self, kind: type[Model]) -> _Plan:
        plan, decisions = _Plan(), [(each, each.decided) for each in self.decisions(kind)]
        for name, info in kind.model_fields.items():
            decision = next((each for each, decided in decisions if name in decided), WhoSees())
            if name in decision.rules:
                plan.rules[name] = decision.rules[name]
            elif name in decision.everyone.split():
                held = _named_in(info.annotation)
                if not all(isinstance(each, type) and self.plan(each).is_open for each in held):
                    plan.inner.append(name)
            else:
                (plan.figures if name in decision.figures.split() else plan.secret).append(name)
                plan.defaults[name] = info.get_default(call_default_factory=True)
        return plan


class Known(Generic[C, W, R]):
    """One state of a campaign, and `shown`: the same as the players know it, in the game's own types.

    Whatever holds no secret is shared with the whole, so the usual click costs little.
    """

    def __init__(self, gate: Gate[C, W, R], campaign: Campaign[C, W, R], earlier: _Shown) -> None:
        self._gate, self.campaign, self._earlier = gate, campaign, earlier
        self.known_ids: set[str] = set()
        self.secret_ids = {npc.id for npc in campaign.npcs if not npc.is_known}
        self.secret_ids.update(npc.id for npc in campaign.npc_trash)
        if running := campaign.board.running:  # The players may know them, but not that they are here.
            self.secret_ids.update(running.unseen)
        self.records: _Shown = {}
        self._rules_run = 0
        self._last_seen = {each.id: each for each in campaign.last_seen}
        # By id, the facts worked out so far of the whole and of `shown`, from which the next change starts.
        self.facts: dict[str, list[Fact]] = {}
        self.shown_facts: dict[str, list[Fact]] = {}
        self.shown: Campaign[C, W, R] = seal(self._model(campaign))
        self._earlier = {}

    def knows(self, record_id: str) -> bool:
        return record_id not in self.secret_ids

    def only(self, things: Iterable[_Thing], is_known: Callable[[_Thing], object]) -> list[_Thing]:
        kept = []
        for thing in things:
            if is_known(thing):
                kept.append(thing)
                self.known_ids.add(thing.id)
            else:
                self.secret_ids.add(thing.id)
        return kept

    def state(self, record_id: str) -> str:
        """A known NPC's condition in words, and nothing for anyone else."""
        npc = self.campaign.find(record_id) if record_id in self.known_ids else None
        if not isinstance(npc, Npc):
            return ""
        if is_in_fog(self.campaign, npc):
            return "out of sight"
        return self._gate.secrecy.state(self.as_last_seen(npc), self.campaign)

    def as_last_seen(self, npc: Npc) -> Npc:
        was = self._last_seen.get(npc.id)
        return self._gate.as_seen(npc, was) if was else npc

    def is_unseen(self, record: Record) -> bool:
        """Whether the players cannot see how an NPC fares just now, even if they know of it."""
        return isinstance(record, Npc) and (
            not self.knows(record.id) or is_out_of_sight(self.campaign, record)
        )

    def masked(self, campaign: Campaign[C, W, R]) -> Campaign[C, W, R]:
        """That state with its NPCs under the names that players have for them in this one.

        A rule that runs on it gives the same result, in words that cannot name anyone too soon.
        """
        names = {npc.id: npc.name for npc in self.shown.npcs}
        npcs, trash = (self._gate.masks(each, names) for each in (campaign.npcs, campaign.npc_trash))
        return campaign.model_copy(update={"npcs": npcs, "npc_trash": trash})

    def masked_as_last_seen(self) -> Campaign[C, W, R]:
        """For reading what a known NPC can do, which would otherwise tell that it has fallen."""
        masked = self.masked(self.campaign)
        return masked.model_copy(update={"npcs": list(map(self.as_last_seen, masked.npcs))})

    def _value(self, value: Any) -> Any:
        if earlier := self._earlier.get(id(value)):
            if earlier[2]:
                return self._record(value, earlier)
            self.records[id(value)] = earlier
            return earlier[1]
        if isinstance(value, list):
            items = list(map(self._value, value))
            return value if all(map(is_, items, value)) else items
        if isinstance(value, dict):
            pairs = {key: self._value(each) for key, each in value.items()}
            return value if all(pairs[key] is each for key, each in value.items()) else pairs
        if isinstance(value, tuple):
            return tuple(map(self._value, value))
        if isinstance(value, Record):
            return self._record(value, None)
        return self._model(value) if isinstance(value, Model) else value

    def _record(self, record: Record, earlier: tuple[Record, Record, bool] | None) -> Record:
        """An unchanged record keeps its double, by which screens know that it is unchanged."""
        rules_run = self._rules_run
        shown: Record = self._model(record)
        shown = earlier[1] if earlier and earlier[1] == shown else shown
        self.records[id(record)] = record, shown, self._rules_run > rules_run
        return shown

    def _model(self, model: Any) -> Any:
        plan, whole = self._gate.plan(type(model)), vars(model)
        if plan.is_open:
            return model
        revealed = isinstance(model, Npc) and model.figures_revealed
        withheld = plan.secret if revealed else (*plan.secret, *plan.figures)
        fields = {name: value for name, value in whole.items() if name not in withheld}
        for name in (*plan.inner, *plan.figures) if revealed else plan.inner:
            fields[name] = self._value(whole[name])
        for name, rule in plan.rules.items():
            if whole[name]:
                self._rules_run += 1
                fields[name] = self._value(rule(model, self))
        fields |= {name: plan.defaults[name] for name in withheld}
        return model if fields == whole else type(model).model_construct(**fields)
