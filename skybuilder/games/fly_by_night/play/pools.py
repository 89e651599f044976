"""Gathering a pool: dots, harm, abilities, working parts and dice kept from earlier."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.needs import Best
from skybuilder.basics.words import shortened, signed
from skybuilder.engine.draft import Draft
from skybuilder.engine.view import AnyView
from skybuilder.games.fly_by_night import prospects
from skybuilder.games.fly_by_night.effects import Bonus, Effect, Procedure, Rule, Substitution
from skybuilder.games.fly_by_night.inventory import funds, pay
from skybuilder.games.fly_by_night.model import Level, Skyfarer
from skybuilder.games.fly_by_night.resolver import (
    Outcome,
    Reading,
    Throw,
    dice_for,
    odds,
    readings,
)
from skybuilder.games.fly_by_night.stats import Action, Duty, Stat, stat_of
from skybuilder.games.fly_by_night.worked_out import fits
from skybuilder.play.odds import regroup
from skybuilder.play.script import Answers, Play
from skybuilder.play.steps import Chance, Forecast, Mood, Pool, highest, lowest

MOODS: dict[Outcome, Mood] = {
    Outcome.CRITICAL: "good",
    Outcome.SUCCESS: "good",
    Outcome.COMPLICATION: "mixed",
    Outcome.FAILURE: "bad",
}
Spread = tuple[str, Callable[[Reading], int]]  # What it counts, and how many a reading gives.


def chances(outcomes: Mapping[Outcome, Fraction]) -> tuple[Chance, ...]:
    return tuple(Chance(each.value, outcomes.get(each, Fraction()), MOODS[each]) for each in Outcome)


def actor(play: Play, who_id: str) -> Skyfarer:
    """A copy of whoever is about to act. Raises `NotPossible` if they are dead or have passed out."""
    who = play.get(Skyfarer, who_id)
    who.require_awake()
    return who


def rehearsal(view: AnyView) -> Play:
    """For gathering pools as the tray first offers them, on a copy of the campaign that is thrown away."""
    return Play(Draft(view.game, view.campaign, lambda *_: view.content), Answers())


def other_dice(play: Play, label: str) -> int:
    return play.number(label, 0, -9, 20, help="Whatever else the Narrator allows.")


def with_condition(name: str, when: str) -> str:
    """The label of a tick, such as: Sky Legs, outside the undocked ship."""
    return f"{name}, {when}" if when else name


@dataclass
class Hand:
    """One pool, with where each of its dice comes from."""

    name: str
    size: int = 0
    parts: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    whose: str = ""  # Who throws it, where its name does not say.
    by: str = ""  # As `Pool.by`.

    @classmethod
    def of(cls, name: str, dice: int, source: str = "") -> "Hand":
        return cls(name, dice, [f"{source or name} {dice}d"])

    def add(self, source: str, dice: int) -> None:
        if dice:
            self.size += dice
            self.parts.append(f"{source} {signed(dice)}d")

    def pool(self, *, exact: bool) -> Pool:
        """Unless the rule needs the `exact` die, a failure may be called as a miss."""
        empty = self.size <= 0
        need = Best(critical=not empty, misses=0 if exact else 3, lowest=empty)
        dice = tuple(dice_for(self.size))
        return Pool(self.name, dice, lowest if empty else highest, need=need, whose=self.whose, by=self.by)

    def throw(self, play: Play, spread: Spread | None = None, *, outcomes: bool = True) -> Throw:
        forecast = Forecast(
            f"{self.size}d" if self.size > 0 else "0d: the lower of two",
            tuple(self.parts),
            chances(odds(self.size)) if outcomes else (),
            tuple(self.hints),
            regroup(readings(self.size), spread[1]) if spread else {},
            spread[0] if spread else "",
        )
        (shown,) = play.throw_or_call(self.pool(exact=not outcomes), forecast=forecast, for_all=True)
        return Throw(self.size, shown)


@dataclass
class Gatherer:
    """Asks what applies. In a `group`, or when `named`, each question says whom it is for.

    Gatherers that share `aboard` ask about each part once.
    """

    play: Play
    who: Skyfarer
    duty: Duty | None = None
    group: bool = False
    aboard: dict[str, bool] = field(default_factory=dict)
    named: bool = False
    shares_other_dice: bool = False  # The roll asks for those once, for everyone.

    @property
    def may_spend(self) -> bool:
        """A leader on a phone rolls the others' dice, but only they spend or risk what is theirs."""
        return self.play.hears_from(self.who)

    def effects(self) -> Iterator[tuple[str, Effect, bool]]:
        """Each with the name of what gives it, and whether that is a part."""
        ship = self.play.draft.campaign.world.launched
        yield from ((ability.name, e, False) for ability in self.who.abilities for e in ability.effects)
        yield from (
            (part.short_name, e, True) for part in (ship.working if ship else ()) for e in part.effects
        )

    def procedures(self, rule: Rule, action: Action | None = None) -> Iterator[tuple[str, Procedure]]:
        return ((name, procedure) for name, procedure, _ in self._procedures(rule, action))

    def claim(self, rule: Rule, action: Action) -> Iterator[tuple[str, Procedure]]:
        """`procedures` that act on the roll as a whole. A part's goes to the first of a group to claim it."""
        for name, procedure, part in self._procedures(rule, action):
            if not (part and self.aboard.get(f"{name}: {rule}")):
                self.aboard[f"{name}: {rule}"] = part
                yield name if part else self.label(name), procedure

    def _procedures(self, rule: Rule, action: Action | None) -> Iterator[tuple[str, Procedure, bool]]:
        for name, effect, part in self.effects():
            if (
                isinstance(effect, Procedure)
                and effect.rule is rule
                and (action is None or action in (effect.actions or Action))
            ):
                yield name, effect, part

    def label(self, text: str) -> str:
        return f"{shortened(self.who.title, 20)}: {text}" if self.group or self.named else text

    def swap(self, rolled: Action | Stat) -> Action | None:
        """The action that an ability lets them roll instead, if they choose to."""
        for name, effect, _ in self.effects():
            if isinstance(effect, Substitution) and effect.instead_of is rolled:
                dice = f"{self.who.rating(effect.use)}d"
                if self.play.tick(self.label(name), dice, help=f"{effect.label} {effect.when}"):
                    self.play.draft.log(f"{name}: {effect.label}")
                    return effect.use
        return None

    def action(self, action: Action) -> Hand:
        """Action Rolls, and Harm."""
        hand = Hand.of(action.title(), self.who.rating(action))
        self._harm(hand, stat_of(action))
        self.extras(hand, action)
        return hand

    def words(self, name: str, terror_per_die: int) -> Hand:
        """Powerful Words."""
        hand = Hand.of(name, self.who.terror // max(1, terror_per_die), f"From {self.who.terror} terror:")
        self._harm(hand, None)
        self.extras(hand, None)
        return hand

    def resistance(self, stat: Stat) -> Hand:
        other = self.swap(stat)
        hand = Hand.of(
            stat.title(),
            self.who.rating(other) if other else self.who.stat_dice(stat),
            (other or stat).title(),
        )
        self.extras(hand, stat)
        return hand

    def extras(self, hand: Hand, rolled: Action | Stat | None) -> None:
        for name, effect, part in self.effects():
            if (
                isinstance(effect, Bonus)
                and fits(effect, rolled, self.duty, part=part, group=self.group)
                and self._holds(name, effect, part)
            ):
                hand.add(name, effect.dice)
        for boost in list(self.who.boosts) if self.may_spend else ():
            # A setup is meant for an action, so resisting its own complication does not spend it unasked.
            meant = rolled in boost.helps or not isinstance(rolled, Stat)
            if boost.fits(rolled) and self.play.tick(
                self.label(with_condition(boost.source, boost.when)),
                f"{signed(boost.dice)}d",
                default=meant and not boost.when,
                help="Using it spends it.",
            ):
                hand.add(boost.source, boost.dice)
                self.who.boosts.remove(boost)
        self._buy(hand)
        if not (self.group or self.shares_other_dice):
            hand.add("other", other_dice(self.play, self.label("Other dice")))

    def _holds(self, name: str, bonus: Bonus, part: bool) -> bool:
        if not bonus.when:
            return True
        text, note, usual = (
            with_condition(name, bonus.when),
            f"{signed(bonus.dice)}d",
            self.duty in bonus.duties,
        )
        if part and self.duty is None:
            if text not in self.aboard:
                self.aboard[text] = self.play.tick(text, note)
            return self.aboard[text]
        return self.play.tick(self.label(text), note, default=usual)

    def _harm(self, hand: Hand, stat: Stat | None) -> None:
        for harm in self.who.harm:
            name = shortened(harm.text, 40) or harm.in_words
            if harm.level is Level.MINOR:
                if self.play.tick(self.label(f"Hindered by {name}"), "−1d", default=harm.stat is stat):
                    hand.add(name, -1)
            elif (
                not self.group  # A group action is help.
                and self.play.tick(self.label(f"Hindered by {name}"), "needs help", default=harm.stat is stat)
                and not self.play.tick(self.label("Someone helps"))
            ):
                raise NotPossible(f"With this major harm, {self.who.title} cannot do it without help.")

    def _buy(self, hand: Hand) -> None:
        for name, rule in self.procedures(Rule.BUY_DICE) if self.may_spend else ():
            most = min(rule.amount, funds(self.play.draft.campaign, self.who))
            coin = self.play.number(
                self.label(f"{name}: coin"), 0, 0, most, help="When money gets you out of trouble."
            )
            pay(self.play.draft, self.who, coin)
            hand.add(name, coin)
            if coin < most:
                hand.hints.append(f"Another coin: {prospects.chances(hand.size + 1)}")
