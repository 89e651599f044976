"""Group actions. An ability works in one for whichever member has it, costs included."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import listed, signed
from skybuilder.games.fly_by_night.effects import Rule
from skybuilder.games.fly_by_night.model import Skyfarer, awake
from skybuilder.games.fly_by_night.play.actions import choose_action, pronounce
from skybuilder.games.fly_by_night.play.pools import (
    Gatherer,
    Hand,
    actor,
    chances,
    other_dice,
    with_condition,
)
from skybuilder.games.fly_by_night.play.riders import Riders
from skybuilder.games.fly_by_night.play.upkeep import Repair, choose_care, damaged
from skybuilder.games.fly_by_night.resolver import Outcome, Throw, best, group_odds
from skybuilder.games.fly_by_night.stats import Action, Duty
from skybuilder.play.odds import regroup
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Forecast


@dataclass
class Group:
    """Call `rally`, `join` for each who rolls, `throw`, and then `pay`."""

    play: Play
    leader: Skyfarer
    riders: Riders
    throws: list[Throw] = field(default_factory=list)
    _hands: list[Hand] = field(default_factory=list)
    _rallies: list[tuple[str, int]] = field(default_factory=list)
    _aboard: dict[str, bool] = field(default_factory=dict)

    def rally(self, action: Action | None) -> None:
        """Form Rank. With no `action`, as in travel, each rolls their own."""
        for name, rule in Gatherer(self.play, self.leader).procedures(Rule.LEAD, action):
            usual = action is Action.SKIRMISH or not rule.when
            if self.play.tick(with_condition(name, rule.when), f"{signed(rule.amount)}d", default=usual):
                self._rallies.append((name, rule.amount))

    def gatherer(self, who_id: str, duty: Duty | None = None) -> Gatherer:
        return Gatherer(self.play, actor(self.play, who_id), duty, group=True, aboard=self._aboard)

    def join(self, gatherer: Gatherer, action: Action, name: str) -> Hand:
        """Returns their pool, which is called `name`."""
        with self.play.part_of(gatherer.who):
            hand = self._words(gatherer)
            if hand is None:
                rolled = gatherer.swap(action) or action
                self.riders.ask(gatherer, rolled)
                hand = gatherer.action(rolled)
        hand.by = gatherer.who.id
        hand.name, hand.whose = name, "" if name == gatherer.who.title else gatherer.who.title
        for source, dice in self._rallies if gatherer.who.id != self.leader.id else ():
            hand.add(source, dice)
        self._hands.append(hand)
        return hand

    def _words(self, gatherer: Gatherer) -> Hand | None:
        for name, rule in gatherer.procedures(Rule.TERROR_DICE):
            if self.play.tick(
                gatherer.label(f"{name} instead"), f"{gatherer.who.terror // max(1, rule.amount)}d"
            ):
                return gatherer.words(name, rule.amount)
        return None

    def throw(self, aside: Sequence[Hand] = (), *, exact: bool = False) -> list[Throw]:
        """Throws every pool at once. Those `aside` are no part of the group, and theirs are returned.

        With `exact`, the rule needs the very die of each member, even of one who fails.
        """
        other = other_dice(self.play, "Other dice, each")
        for hand in self._hands:
            hand.add("other", other)
        hands, spread = [*self._hands, *aside], group_odds(hand.size for hand in self._hands)
        forecast = Forecast(
            f"Led by {self.leader.title}",
            tuple(f"{hand.name}: {', '.join(hand.parts)}" for hand in hands),
            chances(regroup(spread, lambda state: state[0])),
            spread=regroup(spread, lambda state: state[1] + self.riders.terror(self.leader, state[0])),
            spread_of="Leader's terror",
        )
        pools = [
            *(hand.pool(exact=exact) for hand in self._hands),
            *(hand.pool(exact=False) for hand in aside),
        ]
        faces = self.play.throw_or_call(*pools, forecast=forecast, for_all=True)
        throws = [Throw(hand.size, each) for hand, each in zip(hands, faces, strict=True)]
        self.throws = throws[: len(self._hands)]
        return throws[len(self._hands) :]

    @property
    def sizes(self) -> list[int]:
        """The pool of each who has joined."""
        return [hand.size for hand in self._hands]

    @property
    def outcome(self) -> Outcome:
        return best(*(throw.outcome for throw in self.throws))

    def pay(self) -> None:
        """Moves the clock, and deals the terror for failures and for abilities."""
        failures = sum(throw.outcome is Outcome.FAILURE for throw in self.throws)
        self.riders.apply(self.outcome, self.leader, failures)


def _task(gatherer: Gatherer, action: Action, hand: Hand) -> Callable[[Outcome], None] | None:
    """The treatment or scavenged repair that a member's ability makes of the action, if they choose to."""
    play, campaign = gatherer.play, gatherer.play.draft.campaign
    for name, rule in gatherer.procedures(Rule.TREAT_HARM):
        fits = action in (rule.actions or [Action.TINKER]) and any(who.harm for who in campaign.party())
        if fits and play.tick(gatherer.label(f"{name}: treat a harm")):
            return choose_care(play, "")
    for name, _ in gatherer.procedures(Rule.SCAVENGE):
        fits = action is Action.TINKER and bool(damaged(campaign.world.launched))
        if fits and play.tick(gatherer.label(f"{name}: repair the ship")):
            repair = Repair(play)
            repair.scavenge(gatherer, hand, usual=True)
            return repair.apply
    return None


@a_roll
def group_roll(by: str = "") -> Roll:
    """Group Actions."""

    def script(play: Play) -> None:
        crew = awake(play.draft.campaign)
        leader = actor(play, by or play.choice("Leader", {who.id: who.title for who in crew}))
        action = choose_action(play, leader)
        others = [
            w
            for w in crew
            if w.id != leader.id and play.tick(f"{w.title} joins", f"{w.rating(action)}d", default=True)
        ]
        if not others:
            raise NotPossible("A group action takes at least two who can act.")
        group, task = Group(play, leader, Riders.with_clock(play)), None
        group.rally(action)
        for who in (leader, *others):
            gatherer = group.gatherer(who.id)
            hand = group.join(gatherer, action, who.title)
            with play.part_of(who):
                task = task or (_task(gatherer, action, hand) if gatherer.may_spend else None)
        play.draft.log(f"{action.title()}, with {listed(who.title for who in others)}")
        group.throw()
        pronounce(play, group.outcome, "", group.riders.foe)
        if task:
            task(group.outcome)
        group.pay()

    return Roll("Group action", script, by, "teamwork")
