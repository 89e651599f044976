"""Advances that a character means to take, in order. A plan changes nothing else on the sheet."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, TypeVar

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.model.campaign import C, Campaign
from skybuilder.model.content import entries_in
from skybuilder.model.plans import PlanStep
from skybuilder.model.problems import Problem, Severity

S = TypeVar("S", bound=PlanStep)
MOST_STEPS = 30


@frozen
class StepOutlook:
    """How one step stands, once those before it have been taken."""

    id: str
    label: str
    badge: str  # Of the entry that it brings, such as "Starter".
    price: str = ""  # "5 LP"
    obstacle: str = ""  # Why it cannot be taken. The steps after it then do without it.
    needs: str = ""  # What must still be earned for it and those before it: "12 more LP".
    is_next: bool = False  # It is earned, and waits for no other step. At most one is.

    @property
    def standing(self) -> str:
        if self.obstacle:
            return f"Not possible: {self.obstacle}"
        return f"Needs {self.needs}" if self.needs else "Earned"


class Planner(ABC, Generic[C, S]):
    """A game's part in plans. What is possible follows from its `check`, tried on a copy."""

    price_rules: ClassVar[tuple[str, ...]] = ()  # The starts of the rules that only say "too dear".

    @abstractmethod
    def steps(self, who: C) -> list[S]:
        """The character's own list, so a change to it is kept."""

    @abstractmethod
    def label(self, who: C, step: S) -> str: ...

    @abstractmethod
    def is_taken(self, who: C, step: S) -> bool:
        """Whether they have what the step would give, however they came by it."""

    @abstractmethod
    def take(self, who: C, step: S, campaign: Campaign[C, Any, Any]) -> None:
        """The game's usual advance, paid with what there is. It may raise `NotPossible`."""

    @abstractmethod
    def check(self, who: C, campaign: Campaign[C, Any, Any]) -> Iterable[Problem]: ...

    @abstractmethod
    def price(self, who: C, step: S, campaign: Campaign[C, Any, Any]) -> int: ...

    @abstractmethod
    def funds(self, who: C, step: S, campaign: Campaign[C, Any, Any]) -> int:
        """What there is in the step's purse."""

    @abstractmethod
    def unit(self, step: S, amount: int) -> str:
        """What so much of the step's price is called: 'XP', 'levels'."""

    def purse(self, step: S) -> str:
        """Steps with the same key are paid from the same funds, and so wait for one another."""
        return ""

    def tidy(self, who: C) -> None:
        """Drops the steps that have been taken. It runs on every character that changes."""
        self.steps(who)[:] = [step for step in self.steps(who) if not self.is_taken(who, step)]

    def outlook(self, who: C, campaign: Campaign[C, Any, Any]) -> list[StepOutlook]:
        """One for each step, in order."""
        return self._played(who, campaign)[0] if self.steps(who) else []

    def foreseen(self, who: C, campaign: Campaign[C, Any, Any]) -> C:
        """The character once every possible step is taken, to read only."""
        return self._played(who, campaign)[1] if self.steps(who) else who

    def add(self, who: C, step: S, campaign: Campaign[C, Any, Any]) -> None:
        """Puts it last. Raises `NotPossible`, with the cause, if it could not be taken there."""
        if len(self.steps(who)) >= MOST_STEPS:
            raise NotPossible(f"A plan holds at most {MOST_STEPS} steps.")
        if self.is_taken(who, step):
            raise NotPossible(f"{who.title} has that already.")
        self.steps(who).append(step.clone())
        if obstacle := self.outlook(who, campaign)[-1].obstacle:
            raise NotPossible(obstacle)

    def _played(self, who: C, campaign: Campaign[C, Any, Any]) -> tuple[list[StepOutlook], C]:
        then, found = who, list[StepOutlook]()
        spent: Counter[str] = Counter()
        for step in self.steps(who):
            label, purse = self.label(then, step), self.purse(step)
            badge = next((entry.origin.badge for entry in entries_in(step)), "")
            try:
                after = self._after(then, step, campaign)
            except NotPossible as error:
                found.append(StepOutlook(step.id, label, badge, obstacle=str(error)))
                continue
            is_first = purse not in spent and not any(each.is_next for each in found)
            price = self.price(then, step, campaign)
            spent[purse] += price
            short = spent[purse] - self.funds(who, step, campaign)
            needs = f"{short} more {self.unit(step, short)}" if short > 0 else ""
            is_next = is_first and not needs and (then is who or self.is_open(who, step, campaign))
            cost = f"{price} {self.unit(step, price)}"
            found.append(StepOutlook(step.id, label, badge, cost, needs=needs, is_next=is_next))
            then = after
        return found, then

    def is_open(self, who: C, step: S, campaign: Campaign[C, Any, Any]) -> bool:
        """Whether they could take it as they are now, its price aside."""
        try:
            self._after(who, step, campaign)
        except NotPossible:
            return False
        return True

    def _after(self, who: C, step: S, campaign: Campaign[C, Any, Any]) -> C:
        """A copy that has taken the step. Raises `NotPossible` if that would newly break a rule."""
        if self.is_taken(who, step):
            raise NotPossible("An earlier step of the plan gives that already.")
        after = who.clone()
        self.take(after, step, campaign)
        if now := self._broken(after, campaign):
            known = {problem.rule: problem.value for problem in self._broken(who, campaign)}
            for problem in now:
                if problem.value > known.get(problem.rule, 0):
                    raise NotPossible(problem.message)
        return after

    def _broken(self, who: C, campaign: Campaign[C, Any, Any]) -> list[Problem]:
        return [
            problem
            for problem in self.check(who, campaign)
            if problem.severity is Severity.BROKEN
            and not problem.rule.startswith(self.price_rules)
            and not any(waiver.covers(problem) for waiver in who.waivers)
        ]
