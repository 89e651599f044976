"""One action, rolled by each of the crew for themselves. For one result between them, see `group`."""

from skybuilder.games.fly_by_night.model import Skyfarer, awake
from skybuilder.games.fly_by_night.play.actions import VERDICTS
from skybuilder.games.fly_by_night.play.consequences import consequence_roll
from skybuilder.games.fly_by_night.play.pools import MOODS, Gatherer, other_dice
from skybuilder.games.fly_by_night.resolver import Outcome, Throw, odds
from skybuilder.games.fly_by_night.stats import Action
from skybuilder.play.party_check import TITLE, party_odds, tell_tally, who_rolls
from skybuilder.play.script import Play, Roll, a_roll


def _script(play: Play) -> None:
    action = play.choice("Action", {each: each.title() for each in Action}, wait=True)
    play.draft.headline = f"{action.title()}, each of the crew"
    crew, hands = who_rolls(play, Skyfarer, awake(play.draft.campaign)), []
    other = other_dice(play, "Other dice, each")
    for who in crew:
        with play.asking(who):
            gatherer = Gatherer(play, who, shares_other_dice=True)
            hand = gatherer.action(gatherer.swap(action) or action)
        hand.name, hand.by = who.title, who.id
        hand.add("other", other)
        hands.append((who, hand))
    chances = [(who, f"{max(0, hand.size)}d", 1 - odds(hand.size)[Outcome.FAILURE]) for who, hand in hands]
    pools = [hand.pool(exact=False) for _, hand in hands]
    thrown, results = play.throw_or_call(*pools, forecast=party_odds("Each for themselves", chances)), []
    for (who, hand), shown in zip(hands, thrown, strict=True):
        outcome = Throw(hand.size, shown).outcome
        play.say(f"{who.title}: {VERDICTS[outcome][0].lower()}", MOODS[outcome])
        if outcome in (Outcome.COMPLICATION, Outcome.FAILURE):
            play.follow_up(consequence_roll(who.id))
        results.append((who, outcome is not Outcome.FAILURE))
    tell_tally(play, results)


@a_roll
def party_check() -> Roll:
    return Roll(TITLE, _script, topic="actions")
