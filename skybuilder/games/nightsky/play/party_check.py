"""One test, made by each of the party."""

from skybuilder.basics.words import numeral
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.model import Adventurer
from skybuilder.games.nightsky.play import trials
from skybuilder.games.nightsky.resolver import chance_to_pass, outcome, total
from skybuilder.games.nightsky.wording import die
from skybuilder.play.party_check import TITLE, party_odds, tell_tally, who_rolls
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Pool, at_least


def _script(play: Play) -> None:
    attribute = play.choice("Attribute", {each: each.title() for each in Attribute})
    play.draft.headline = f"{attribute.title()} test for the party"
    goal, scores = trials.summed(trials.ask_target(play)), []
    able = (who for who in play.draft.campaign.party() if not who.is_dead and who.current(attribute))
    party = who_rolls(play, Adventurer, able)
    other = trials.other_modifier(play)
    for who in party:
        with play.asking(who):
            scores.append((who, trials.summed([*trials.modified(play, who, attribute), other])))
    odds = [(who, die(score), chance_to_pass(score, goal)) for who, score in scores]
    pools = [Pool(who.title, (20,), at_least(goal - total(0, score) + 1)) for who, score in scores]
    thrown, results = play.throw(*pools, forecast=party_odds(f"To beat {numeral(goal)}", odds)), []
    for (who, score), (face,) in zip(scores, thrown, strict=True):
        result = outcome(face, score, goal)
        sums = f"{numeral(total(face, score))} against {numeral(goal)}"
        play.say(f"{who.title}: {result}, {sums}", "good" if result.passed else "bad")
        results.append((who, result.passed))
    tell_tally(play, results)


@a_roll
def party_check() -> Roll:
    return Roll(TITLE, _script, topic="tests")
