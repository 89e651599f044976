"""Action rolls, setups, group actions and fortune rolls."""

from collections.abc import Callable, Sequence

from skybuilder.errors import NotPossible
from skybuilder.games.fly_by_night.effects import Rule
from skybuilder.games.fly_by_night.model import Boost, Skyfarer
from skybuilder.games.fly_by_night.npc import Fate, Figure
from skybuilder.games.fly_by_night.play.clocks import Target, direction, foes, pick_clock
from skybuilder.games.fly_by_night.play.consequences import consequence_roll
from skybuilder.games.fly_by_night.play.pools import MOODS, Gatherer, Hand, chances, with_condition
from skybuilder.games.fly_by_night.play.terror import frighten
from skybuilder.games.fly_by_night.resolver import SEGMENTS, Outcome, Throw, best, group_odds, outcome_of
from skybuilder.games.fly_by_night.stats import Action
from skybuilder.play.odds import regroup
from skybuilder.play.script import Play, Roll
from skybuilder.play.steps import Forecast
from skybuilder.words import count, dotted, listed, signed

VERDICTS = {
    Outcome.CRITICAL: ("Critical success", "You do it, and better than you hoped."),
    Outcome.SUCCESS: ("Success", "You do it."),
    Outcome.COMPLICATION: ("Success with a complication", "You do it, and something goes wrong."),
    Outcome.FAILURE: ("Failure with a complication", "You do not do it, and something goes wrong."),
}
_FORTUNES = {
    Outcome.CRITICAL: "Critical: far beyond expectation",
    Outcome.SUCCESS: "A full result",
    Outcome.COMPLICATION: "A mixed result",
    Outcome.FAILURE: "A poor result",
}


def pronounce(play: Play, outcome: Outcome, who_id: str) -> None:
    text, meaning = VERDICTS[outcome]
    play.say(text, MOODS[outcome], meaning)
    if outcome in (Outcome.COMPLICATION, Outcome.FAILURE):
        play.follow_up(consequence_roll(who_id))


def choose_action(
    play: Play,
    who: Skyfarer,
    among: Sequence[Action] = tuple(Action),
    label: str = "Action",
    default: Action | None = None,
) -> Action:
    options = {action: f"{action.title()} {who.rating(action)}d" for action in among}
    return among[0] if len(among) == 1 else play.choice(label, options, default or max(among, key=who.rating))


def _extra_ticks(gatherer: Gatherer, action: Action, target: Target | None) -> int:
    """Brutal Blows and the Autorifle. Only the table knows whether one of its own clocks is for damage."""
    if target is None or (target.owner and not target.is_damage):
        return 0
    return sum(
        rule.amount
        for name, rule in gatherer.procedures(Rule.EXTRA_TICKS, action)
        if gatherer.play.tick(
            with_condition(name, rule.when or "on a damage clock"),
            f"{signed(rule.amount)} tick",
            default=target.is_damage and not rule.when,
        )
    )


def _finishing_blow(gatherer: Gatherer, action: Action, target: Target | None) -> int:
    """Devilish Strikes. Returns the ticks that it adds."""
    play = gatherer.play
    for name, rule in gatherer.procedures(Rule.FINISHING_BLOW, action):
        options = {"": "Nobody is hurt", "dead": "Kill", "at your mercy": "At your mercy"}
        options |= {"tick": f"{signed(rule.amount)} tick"} if target else {}
        choice = play.choice(name, options, "tick" if target and target.is_damage else "")
        if choice == "tick":
            return rule.amount
        if choice:
            victim = target.owner if target else None
            if (
                victim is None
                and foes(play)
                and (key := play.pick("Victim", foes(play), nobody="Someone else"))
            ):
                victim = play.get(Figure, key)
            if victim:
                victim.fate = Fate(choice)
            play.say(f"{victim.title if victim else 'The victim'} is {choice}", "good")
    return 0


def _advance(play: Play, target: Target | None, outcome: Outcome, extra: int = 0, sign: int = 1) -> None:
    if target:
        segments = SEGMENTS[outcome] or int(play.tick("The failure still moves the clock", "1"))
        target.move(play, sign * (segments + extra if segments else 0))


def _attempt(play: Play, who: Skyfarer, action: Action | None, gather: Callable[[Gatherer], Hand]) -> Outcome:
    gatherer, target = Gatherer(play, who), pick_clock(play)
    sign, extra = direction(play, target), _extra_ticks(gatherer, action, target) if action else 0
    ticks = {outcome: segments and segments + extra for outcome, segments in SEGMENTS.items()}
    outcome = (
        gather(gatherer).throw(play, ("Segments", lambda r: ticks[outcome_of(r)]) if target else None).outcome
    )
    pronounce(play, outcome, who.id)
    if action and outcome is not Outcome.FAILURE:
        extra += _finishing_blow(gatherer, action, target)
    _advance(play, target, outcome, extra, sign)
    return outcome


def action_roll(by: str, action: Action | None = None, ability: str = "") -> Roll:
    """Action Rolls. `ability` names the one that calls for it, such as Forbidden Study or Smoke Bomb."""

    def script(play: Play) -> None:
        who = play.get(Skyfarer, by)
        gatherer, asked = Gatherer(play, who), action or choose_action(play, who)
        rolled = gatherer.swap(asked) or asked
        if not action:
            play.sign(who, rolled.title())
        texts = [
            rule
            for name, rule in gatherer.procedures(Rule.CELESTIAL_TEXT, rolled)
            if play.tick(
                f"{name}: read a celestial text",
                f"{max(0, rule.amount - 2)}–{rule.amount} terror",
                default=name == ability,
            )
        ]
        outcome = _attempt(play, who, rolled, lambda each: each.action(rolled))
        for rule in texts:
            toll = max(0, rule.amount - {Outcome.COMPLICATION: 1, Outcome.FAILURE: 2}.get(outcome, 0))
            play.say(f"The text costs {toll} terror", "bad")
            frighten(play, who, toll)

    what = action.title() if action else "Action"
    return Roll(ability if what in ability.split() else dotted(ability, what), script, by, "actions")


def words_roll(by: str, name: str, terror_per_die: int) -> Roll:
    """Powerful Words."""

    def gather(gatherer: Gatherer) -> Hand:
        terror = gatherer.who.terror
        hand = Hand.of(name, terror // max(1, terror_per_die), f"From {terror} terror:")
        gatherer.extras(hand, None)
        return hand

    return Roll(name, lambda play: _attempt(play, play.get(Skyfarer, by), None, gather), by, "actions")


def setup_roll(by: str) -> Roll:
    """Setup Actions."""

    def script(play: Play) -> None:
        who = play.get(Skyfarer, by)
        gatherer, asked = Gatherer(play, who), choose_action(play, who)
        action = gatherer.swap(asked) or asked
        crew = {mate.id: mate.title for mate in play.draft.campaign.party()} | {by: who.title}
        helped = play.get(Skyfarer, play.choice("Sets up", crew, by))
        better = [rule for _, rule in gatherer.procedures(Rule.BETTER_SETUP, action)]
        options = {"": "Any action"} | {each.value: each.title() for each in Action}
        aim = play.choice("For", options, next((each.value for rule in better for each in rule.helps), ""))
        dice = max((rule.amount for rule in better if not rule.helps or aim in rule.helps), default=1)
        outcome = gatherer.action(action).throw(play).outcome
        pronounce(play, outcome, by)
        if outcome is not Outcome.FAILURE:
            source = f"Setup for {aim.title()}" if aim else "Setup"
            play.say(f"{helped.title} has {signed(dice)}d for {aim.title() or 'their next action'}", "good")
            helped.boosts.append(Boost(source=source, dice=dice, helps=[Action(aim)] if aim else [*Action]))

    return Roll("Setup", script, by, "teamwork")


def throw_together(play: Play, leader: Skyfarer, hands: Sequence[Hand]) -> list[Throw]:
    other = play.number("Other dice, each", 0, -9, 20, help="Whatever else the Narrator allows.")
    for hand in hands:
        hand.add("other", other)
    spread = group_odds(hand.size for hand in hands)
    forecast = Forecast(
        f"Led by {leader.title}",
        tuple(f"{hand.name}: {', '.join(hand.parts)}" for hand in hands),
        chances(regroup(spread, lambda state: state[0])),
        spread=regroup(spread, lambda state: state[1]),
        spread_of="Leader's terror",
    )
    faces = play.throw(*(hand.pool for hand in hands), forecast=forecast)
    return [Throw(hand.size, each) for hand, each in zip(hands, faces, strict=True)]


def bear_failures(play: Play, leader: Skyfarer, throws: Sequence[Throw]) -> None:
    if failures := sum(throw.outcome is Outcome.FAILURE for throw in throws):
        cost = "The leader gains 1 terror for each."
        play.say(f"{leader.title} answers for {count(failures, 'failed roll')}", "bad", cost)
        frighten(play, leader, failures)


def group_roll(by: str = "") -> Roll:
    """Group Actions."""

    def script(play: Play) -> None:
        crew = play.draft.campaign.party()
        leader = play.get(Skyfarer, by or play.choice("Leader", {who.id: who.title for who in crew}))
        action = choose_action(play, leader)
        others = [
            w
            for w in crew
            if w.id != leader.id and play.tick(f"{w.title} joins", f"{w.rating(action)}d", default=True)
        ]
        if not others:
            raise NotPossible("A group action takes at least two.")
        head = Gatherer(play, leader, group=True)
        rallies = [
            (name, rule.amount)
            for name, rule in head.procedures(Rule.LEAD, action)
            if play.tick(
                with_condition(name, rule.when), f"{signed(rule.amount)}d", default=action is Action.SKIRMISH
            )
        ]
        target, hands = pick_clock(play), []
        sign, extra = direction(play, target), _extra_ticks(head, action, target)
        for who in (leader, *(play.get(Skyfarer, other.id) for other in others)):
            gatherer = Gatherer(play, who, group=True, aboard=head.aboard)
            hand = gatherer.action(gatherer.swap(action) or action)
            hand.name = who.title
            for name, dice in rallies if who is not leader else ():
                hand.add(name, dice)
            hands.append(hand)
        play.draft.log(f"{action.title()}, with {listed(who.title for who in others)}")
        throws = throw_together(play, leader, hands)
        outcome = best(*(throw.outcome for throw in throws))
        pronounce(play, outcome, "")
        bear_failures(play, leader, throws)
        _advance(play, target, outcome, extra, sign)

    return Roll("Group action", script, by, "teamwork")


def fortune_roll(by: str = "") -> Roll:
    """A ruling: it reads like an action roll, and ticks 1, 2, 3 or 5."""

    def script(play: Play) -> None:
        figure = play.get(Figure, by) if by else None
        hand = Hand("Fortune", play.number("Dice", figure.dice if figure else 1, 0, 100))
        target = pick_clock(play, own=figure)
        sign, ticks = direction(play, target), SEGMENTS | {Outcome.FAILURE: 1}
        outcome = hand.throw(play, ("Segments", lambda r: ticks[outcome_of(r)]) if target else None).outcome
        play.say(
            _FORTUNES[outcome], MOODS[outcome], f"On a clock, that is {count(ticks[outcome], 'segment')}."
        )
        if target:
            target.move(play, sign * ticks[outcome])

    return Roll("Fortune", script, by, "clocks")
