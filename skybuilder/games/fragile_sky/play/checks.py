"""Making a check, and Invoking a trait."""

from collections.abc import Iterable
from fractions import Fraction

from skybuilder.basics.calls import Shown, hits_of
from skybuilder.basics.needs import Hits
from skybuilder.basics.words import listed
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import Fighter, Stance, Survivor
from skybuilder.games.fragile_sky.play.boosts import Hand, best, checks_with, spark
from skybuilder.games.fragile_sky.resolver import HARD, NORMAL, check_odds
from skybuilder.games.fragile_sky.vitals import editable, release_holds, require_able, set_stance, spend_spark
from skybuilder.play import budget
from skybuilder.play.odds import percent
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Chance, Forecast, Mood, Pool, at_least

SOMEONE_ELSE = "Someone else"


def fighter(play: Play, record_id: str) -> Fighter:
    return editable(play.draft, record_id)


def able(play: Play, record_id: str) -> Fighter:
    """Whoever is about to act. The down are refused."""
    who = fighter(play, record_id)
    require_able(who)
    return who


def act(play: Play, who: Fighter, note: str = "") -> bool:
    """Spends the action in their own turn, or the one that they hold. Returns whether it is a reaction.

    With a `note` of what reacting does to the roll, anyone may say that it is one.
    """
    held = Stance.HOLDING in who.stances and not budget.is_acting(play.draft.campaign, who.id)
    help = "A held action, out of turn."
    reaction = bool(note or held) and play.tick("As a reaction", note, default=held, help=help, rare=True)
    if reaction:
        set_stance(who, Stance.HOLDING, False)
        release_holds(play.draft)
    else:
        budget.take_action(play, who)
    return reaction


def maybe_act(play: Play, who: Fighter) -> None:
    """Action: Do something meaningful. A check is as often the GM's call, so by default it is free."""
    if budget.is_acting(play.draft.campaign, who.id) and play.tick("It takes the action"):
        budget.take_action(play, who)


def others(play: Play, who: Fighter) -> list[Fighter]:
    """The living, with the other side first."""
    there = (r for r in play.present(without=[who.id]) if isinstance(r, Fighter) and not r.dead)
    return sorted(there, key=lambda other: (type(other) is type(who), other.helpless))


def opponent(play: Play, label: str, among: Iterable[Fighter], default: str | None = None) -> Fighter | None:
    """None is someone who has no stat block, and outside an encounter that is the default."""
    options = {each.id: each.title for each in among} | {"": SOMEONE_ELSE}
    if default not in options and not play.draft.campaign.board.running:
        default = ""
    chosen = play.choice(label, options, default, wait=True)
    return fighter(play, chosen) if chosen else None


def ask_approach(play: Play, label: str, who: Fighter, approaches: Iterable[Approach]) -> Approach:
    """By default their best. While their scores are secret, the tray does not say which that is."""
    choices = list(approaches)
    if len(choices) == 1:
        return choices[0]
    if play.may_offer(who):
        return play.choice(
            label, {each: f"{each.label} {who.score(each)}" for each in choices}, best(who, choices)
        )
    unscored: dict[Approach | None, str] = {None: "Their best", **{each: each.label for each in choices}}
    return play.choice(label, unscored) or best(who, choices)


def announce(play: Play, text: str, mood: Mood, detail: str, journal: str) -> None:
    """A result whose consequence the facts tell. The journal gets other words, which do not repeat that."""
    play.show(text, mood, detail)
    play.draft.log(journal)


def thrown_together(play: Play, other: Fighter | None) -> bool:
    """The number of a foe's dice is its score, so the players see those only once their own are thrown."""
    return other is None or play.may_offer(other)


def throw_against(
    play: Play, own: list[Pool], theirs: Pool, other: Fighter | None, forecast: Forecast, seen: list[Shown]
) -> None:
    """Throws both sides, and puts each pool's faces into `seen`, for their `lit` to read."""
    pools = [*own, theirs]
    try:
        if thrown_together(play, other):
            seen += play.throw_or_call(*pools, forecast=forecast, for_all=True, told=False)
        else:
            seen += play.throw_or_call(*own, forecast=forecast, for_all=True, told=False)
            seen += play.throw_or_call(theirs, told=False)
    finally:  # A roll that is set aside half thrown keeps its dice too.
        if seen:
            play.tell_dice(pools[: len(seen)], seen, forecast.summary)


def can_invoke(hand: Hand) -> bool:
    who = hand.fighter
    return isinstance(who, Survivor) and spark(who) > 0 and bool(who.traits_in(hand.approach))


def spark_hint(hand: Hand, overall: Fraction) -> tuple[str, ...]:
    return (f"If a spark buys a reroll: {percent(overall)}",) if can_invoke(hand) else ()


def invokes(play: Play, hand: Hand, label: str = "Invoke a trait", *, futile: bool = False) -> bool:
    """Offered after a failure, even if it is `futile`. It spends the spark, and the caller rolls again."""
    who = hand.fighter
    if not (can_invoke(hand) and play.speaks_for(who)):
        return False
    assert isinstance(who, Survivor)
    titles = {trait.title: trait.title for trait in who.traits_in(hand.approach)}
    how = "No roll of these dice can do better." if futile else f"Say how {listed(titles, 'or')} helps."
    if not play.offer(label, f"1 spark to roll again. {how}", obvious=False if futile else None):
        return False
    title = play.choice("Trait", titles) if len(titles) > 1 else next(iter(titles))
    spend_spark(who)
    play.draft.log(f"{who.title} invokes {title}")
    return True


def ask_difficulty(play: Play) -> int:
    levels: dict[str, int] = {"Easy": play.draft.rules.easy, "Normal": NORMAL, "Hard": HARD}
    options = {name: f"{name} {need}" for name, need in levels.items()}
    return levels[play.choice("Difficulty", options, "Normal")]


def check_pool(name: str, hand: Hand, difficulty: int) -> Pool:
    return Pool(name, (6,) * hand.size, at_least(difficulty), need=Hits(difficulty, counted=False))


def passes(play: Play, hand: Hand, difficulty: int, hints: tuple[str, ...] = ()) -> bool:
    """Throws the check, and once more if a trait is invoked. The caller says what comes of it."""
    odds = check_odds(hand.size, difficulty)
    chances = (Chance("success", odds["success"], "good"), Chance("failure", odds["failure"], "bad"))
    summary = f"{hand.size}D at difficulty {difficulty}"
    again = f"{hand.size}D again, at difficulty {difficulty}"

    def throw(name: str, forecast: Forecast) -> bool:
        (faces,) = play.throw_or_call(check_pool(name, hand, difficulty), forecast=forecast, for_all=True)
        return hits_of(faces, difficulty) > 0

    hints = (*hints, *spark_hint(hand, 1 - odds["failure"] ** 2))
    return throw("Check", Forecast(summary, hand.parts(play), chances, hints)) or (
        invokes(play, hand) and throw("Reroll", Forecast(again, odds=chances))
    )


@a_roll
def check(by: str, approach: Approach) -> Roll:
    def script(play: Play) -> None:
        hand = Hand(able(play, by), approach)
        difficulty = ask_difficulty(play)
        hand.boost(play, checks_with(approach))
        hand.ask_other_dice(play)
        maybe_act(play, hand.fighter)
        if passes(play, hand, difficulty):
            play.say(
                "Success", "good", "The player tells how it goes, and the GM what comes of it.", for_all=True
            )
        else:
            play.say(
                "Failure",
                "bad",
                "The player tells how it goes wrong, and the GM what it costs.",
                for_all=True,
            )

    return Roll(f"{approach.label} check", script, by, "checks")
