"""One check, made by each of the party."""

from skybuilder.basics.calls import hits_of
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import Survivor
from skybuilder.games.fragile_sky.play.boosts import Hand, checks_with
from skybuilder.games.fragile_sky.play.checks import ask_difficulty, check_pool, invokes
from skybuilder.games.fragile_sky.resolver import check_odds
from skybuilder.play.party_check import TITLE, party_odds, tell_tally, who_rolls
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Forecast


def _script(play: Play) -> None:
    approach = play.choice("Approach", {each: each.label for each in Approach})
    play.draft.headline = f"{approach.label} check for the party"
    difficulty = ask_difficulty(play)
    able = (who for who in play.draft.campaign.party() if not who.helpless)
    party = who_rolls(play, Survivor, able)
    hands = [Hand(who, approach) for who in party]
    other = play.number("Other dice, each", 0, -99, 99, help="Whatever the GM adds or takes.")
    for hand in hands:
        with play.asking(hand.fighter):
            hand.boost(play, checks_with(approach))
        hand.dice.append(("other", other))
    pairs = list(zip(party, hands, strict=True))
    odds = [(who, f"{hand.size}D", check_odds(hand.size, difficulty)["success"]) for who, hand in pairs]
    pools = [check_pool(who.title, hand, difficulty) for who, hand in pairs]
    thrown = play.throw_or_call(*pools, forecast=party_odds(f"Difficulty {difficulty}", odds))
    results = []
    for (who, hand), shown in zip(pairs, thrown, strict=True):
        with play.asking(who):
            if not hits_of(shown, difficulty) and invokes(play, hand):
                plan = Forecast(f"{hand.size}D again, at difficulty {difficulty}")
                again = check_pool(f"{who.title}'s reroll", hand, difficulty)
                (shown,) = play.throw_or_call(again, forecast=plan)
        results.append((who, passed := hits_of(shown, difficulty) > 0))
        play.say(f"{who.title}: {'success' if passed else 'failure'}", "good" if passed else "bad")
    tell_tally(play, results)


@a_roll
def party_check() -> Roll:
    return Roll(TITLE, _script, topic="checks")
