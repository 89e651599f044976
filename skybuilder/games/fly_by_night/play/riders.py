"""What abilities and parts add to an outcome: ticks on a clock, a foe's fate, and a text's terror."""

from collections import Counter
from dataclasses import dataclass, field

from skybuilder.basics.words import count, signed
from skybuilder.games.fly_by_night.effects import Rule
from skybuilder.games.fly_by_night.model import Skyfarer
from skybuilder.games.fly_by_night.npc import Fate, Figure
from skybuilder.games.fly_by_night.play.clocks import Target, direction, foes, opponent, pick_clock
from skybuilder.games.fly_by_night.play.pools import Gatherer, with_condition
from skybuilder.games.fly_by_night.play.terror import frighten
from skybuilder.games.fly_by_night.resolver import SEGMENTS, Outcome
from skybuilder.games.fly_by_night.stats import Action
from skybuilder.play.script import Play

_EASED = {Outcome.COMPLICATION: 1, Outcome.FAILURE: 2}  # Forbidden Study: less terror for a lesser result.


@dataclass
class Riders:
    """All are asked before the throw, so that the odds hold them and nothing is left to wait for after it.

    Call `ask` for each who rolls, and `apply` once with the outcome that stands for all.
    """

    play: Play
    target: Target | None = None
    sign: int = 1
    foe: Figure | None = None  # Whom the roll is against.
    _ticks: int = 0
    _fates: list[tuple[Figure | None, Fate]] = field(default_factory=list)
    _readers: list[tuple[Skyfarer, int]] = field(default_factory=list)

    @classmethod
    def with_clock(cls, play: Play) -> "Riders":
        """Asks whom the roll is against and which clock it moves, if there are any."""
        foe = opponent(play)
        target = pick_clock(play, against=foe)
        return cls(play, target, direction(play, target), foe or (target.owner if target else None))

    def ask(self, gatherer: Gatherer, action: Action, ability: str = "") -> None:
        """`ability` names the one that called for the roll, which then starts ticked."""
        self._extra_ticks(gatherer, action)
        if not gatherer.may_spend:
            return
        self._finishing_blow(gatherer, action)
        for name, rule in gatherer.procedures(Rule.CELESTIAL_TEXT, action):
            if self.play.tick(
                gatherer.label(f"{name}: read a celestial text"),
                f"{_toll(rule.amount, Outcome.FAILURE)}–{rule.amount} terror",
                default=name == ability,
            ):
                self._readers.append((gatherer.who, rule.amount))

    def segments(self, outcome: Outcome) -> int:
        return SEGMENTS[outcome] and SEGMENTS[outcome] + self._ticks

    def terror(self, who: Skyfarer, outcome: Outcome) -> int:
        """What their reading costs them."""
        return sum(_toll(most, outcome) for reader, most in self._readers if reader.id == who.id)

    def apply(self, outcome: Outcome, leader: Skyfarer | None = None, failures: int = 0) -> None:
        """The leader of a group also gains a terror for each of its `failures`."""
        play = self.play
        for victim, fate in self._fates if outcome is not Outcome.FAILURE else ():
            if victim and victim.fate is not Fate.DEAD:
                victim.fate = fate
            if victim:
                play.show(f"{victim.title} is {victim.fate}", "good")
            else:
                play.say(f"The victim is {fate}", "good")
        if self.target:
            moved = SEGMENTS[outcome] or int(play.tick("The failure still moves the clock", "1"))
            self.target.move(play, self.sign * (moved and moved + self._ticks))
        gained: Counter[str] = Counter()
        if leader and failures:
            cost = "The leader gains 1 terror for each."
            play.say(
                f"{leader.title} answers for {count(failures, 'failed roll')}", "bad", cost, for_all=True
            )
            gained[leader.id] += failures
        for reader, most in self._readers:
            play.say(f"The text costs {reader.title} {_toll(most, outcome)} terror", "bad")
            gained[reader.id] += _toll(most, outcome)
        for key, ticks in gained.items():
            frighten(play, play.get(Skyfarer, key), ticks)

    def _extra_ticks(self, gatherer: Gatherer, action: Action) -> None:
        """Brutal Blows and the Autorifle. Only the table knows whether a clock of its own is for damage."""
        target = self.target
        if target is None or (target.owner and not target.is_damage):
            return
        for name, rule in gatherer.claim(Rule.EXTRA_TICKS, action):
            if self.play.tick(
                with_condition(name, rule.when or "on a damage clock"),
                f"{signed(rule.amount)} tick",
                default=target.is_damage and not rule.when,
            ):
                self._ticks += rule.amount

    def _finishing_blow(self, gatherer: Gatherer, action: Action) -> None:
        """Devilish Strikes."""
        play, target = self.play, self.target
        may_be_damage = target and (target.is_damage or not target.owner)
        for name, rule in gatherer.claim(Rule.FINISHING_BLOW, action):
            options = {"": "Nobody is hurt", Fate.DEAD.value: "Kill", Fate.AT_MERCY.value: "At your mercy"}
            options |= {"tick": f"{signed(rule.amount)} tick"} if may_be_damage else {}
            choice = play.choice(name, options, "tick" if target and target.is_damage else "")
            if choice == "tick":
                self._ticks += rule.amount
            elif choice:
                self._fates.append((self._victim(gatherer), Fate(choice)))

    def _victim(self, gatherer: Gatherer) -> Figure | None:
        if self.foe:
            return self.foe
        there = foes(self.play)
        key = self.play.pick(gatherer.label("Victim"), there, nobody="Someone else") if there else ""
        return self.play.get(Figure, key) if key else None


def _toll(most: int, outcome: Outcome) -> int:
    return max(0, most - _EASED.get(outcome, 0))
