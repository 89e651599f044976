"""One risk, taken by each of the party with their own tags."""

from dataclasses import replace

from skybuilder.basics.calls import best_of
from skybuilder.games.fractal.model import Hero
from skybuilder.games.fractal.play.consequences import harm
from skybuilder.games.fractal.play.pool import MOODS, choose_tags_in_brief, gather
from skybuilder.games.fractal.play.risks import VERDICTS, mark_xp
from skybuilder.games.fractal.resolver import Result, result
from skybuilder.play.party_check import TITLE, party_odds, tell_tally, who_rolls
from skybuilder.play.script import Play, Roll, a_roll


def _script(play: Play) -> None:
    play.draft.headline = "The party takes a risk"
    rolls, pools, odds = [], [], []
    for hero in who_rolls(play, Hero, play.draft.campaign.party()):
        with play.asking(hero):
            used = choose_tags_in_brief(play, hero)
            own, forecast = gather(play, hero, used)
        rolls.append((hero, used, len(own)))
        pools += [
            replace(own[0], name=hero.title, by=hero.id),
            *(replace(p, name=f"{hero.title}, favored", by=hero.id) for p in own[1:]),
        ]
        odds.append((hero, forecast.summary, 1 - next(o.chance for o in forecast.odds if o.mood == "bad")))
    thrown = iter(play.throw_or_call(*pools, forecast=party_odds("Each with their own tags", odds)))
    play.fold(dice=False)
    results = []
    for hero, used, size in rolls:
        best = [best_of(next(thrown)) for _ in range(size)]
        outcome = result(best[:1], best[1:])
        play.say(f"{hero.title}: {VERDICTS[outcome][0].lower()}", MOODS[outcome])
        results.append((hero, used, outcome))
    tell_tally(play, [(hero, outcome is not Result.FAILURE) for hero, _, outcome in results])
    for hero, used, outcome in results:
        with play.asking(hero):
            if outcome is Result.FAILURE:
                mark_xp(play, hero, used)
            if outcome is not Result.SUCCESS:
                harm(play, hero, None)


@a_roll
def party_check() -> Roll:
    return Roll(TITLE, _script, topic="rolls")
