"""One skill or stat roll, made by each of the party."""

from collections.abc import Sequence

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import reading_order
from skybuilder.games.skys_limit import scores
from skybuilder.games.skys_limit.content import Skill, Stat
from skybuilder.games.skys_limit.model import Traveller
from skybuilder.games.skys_limit.play import aims
from skybuilder.games.skys_limit.resolver import Grade, grade_odds
from skybuilder.play.party_check import TITLE, party_odds, tell_tally, who_rolls
from skybuilder.play.script import Play, Roll, a_roll


def _entries(play: Play, party: Sequence[Traveller]) -> dict[str, Skill | Stat]:
    """By id, the skills in reading order and then the stats."""
    skills = (each for who in party for each in scores.offered(who, play.draft.content, Skill))
    stats = (each for who in party for each in who.stats)
    every: list[Skill | Stat] = [*sorted(skills, key=lambda skill: reading_order(skill.name)), *stats]
    return {each.id: each for each in every}


def _script(play: Play) -> None:
    able = [who for who in play.draft.campaign.party() if not scores.is_down(who, play.draft.rules)]
    if not able:
        raise NotPossible("Nobody in the party can roll just now.")
    entries = _entries(play, able)
    key = play.choice("Skill or stat", {key: each.name for key, each in entries.items()}, wait=True)
    play.draft.headline = f"{entries[key].name} for the party"
    party, modifier, aimed = who_rolls(play, Traveller, able), aims.modifier(play), []
    for who in party:
        with play.asking(who):  # Their own copy of a skill has their own link to a stat.
            aim = aims.take_aim(play, who, _entries(play, [who]).get(key, entries[key]))
            aims.modify(play, aim, modifier)
        aimed.append((who, aim))
    odds = [
        (who, f"under {a.under}", 1 - grade_odds(a.under, stat=a.stat)[Grade.FAILURE]) for who, a in aimed
    ]
    pools = [aims.pool_for(aim, who.title) for who, aim in aimed]
    thrown, results = play.throw(*pools, forecast=party_odds("A d100 each", odds)), []
    for (who, aim), (face,) in zip(aimed, thrown, strict=True):
        with play.asking(who):
            grade = aims.follow_through(play, aim, face, f"{who.title}'s reroll", aim.forecast()).grade
        words, mood = aims.GRADES[grade]
        play.say(f"{who.title}: {words}", mood)
        results.append((who, grade is not Grade.FAILURE))
    tell_tally(play, results)


@a_roll
def party_check() -> Roll:
    return Roll(TITLE, _script, topic="skills")
