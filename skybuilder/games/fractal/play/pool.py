"""Gathering a pool from tags, Grit and hindrances, and throwing it."""

from skybuilder.basics.calls import best_of
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.basics.needs import Best
from skybuilder.basics.words import count, listed, shortened
from skybuilder.games.fractal.content import Effect
from skybuilder.games.fractal.growth import growth, starred
from skybuilder.games.fractal.model import Figure, Foe, Hero
from skybuilder.games.fractal.resolver import Result, hand, odds, result
from skybuilder.games.fractal.tallies import wound_dice
from skybuilder.play.odds import percent
from skybuilder.play.script import Play
from skybuilder.play.steps import Chance, Forecast, Mood, Pool, at_least

TAGS, _FAVORED, _LOST = "Tags", "Favored tags", "Dice lost"
MOODS: dict[Result, Mood] = {Result.SUCCESS: "good", Result.PARTIAL: "mixed", Result.FAILURE: "bad"}


@frozen
class Edge:
    """A tag as a roll sees it."""

    id: str
    name: str
    favored: bool
    holder: str = ""  # The id of the theme or extra tag that a failure's xp would go to.

    @property
    def label(self) -> str:
        return starred(self.name, self.favored)


def edges(who: Figure) -> list[tuple[str, list[Edge]]]:
    """By theme, and then the extra tags."""
    if isinstance(who, Foe):
        return [("Tags", [Edge(tag.id, tag.name, tag.favored) for tag in who.knacks])]
    now = growth(who)
    themes = [
        (g.theme.title, [Edge(tag.id, tag.name, tag.id in g.favored, g.theme.id) for tag in g.tags])
        for g in now.themes
    ]
    return [
        *themes,
        ("Extra tags", [Edge(e.id, e.name, e.id in now.favored_extras, e.id) for e in now.extras]),
    ]


def count_tags(play: Play) -> list[Edge]:
    """Tags that go unnamed, at the GM's word."""
    numbers = ((False, play.number(TAGS, 0, 0, 30)), (True, play.number(_FAVORED, 0, 0, 30)))
    return [Edge("", "Tag", favored) for favored, number in numbers for _ in range(number)]


def _is_counted(play: Play, who: Figure) -> bool:
    """Whether numbers stand in for a foe's tags: while those who watch may not see them, and for the rest of
    a roll that was counted so, whose dice would otherwise be lost."""
    return not play.may_offer(who) or any(map(play.has_number, (TAGS, _FAVORED, _LOST)))


def choose_tags(play: Play, who: Figure) -> list[Edge]:
    """Those that are ticked, or nameless ones where a foe's are only counted."""
    if _is_counted(play, who):
        return count_tags(play)
    groups = edges(who)
    ticked = play.ticks(TAGS, ((title, {e.id: e.label for e in group}) for title, group in groups))
    return [edge for _, group in groups for edge in group if edge.id in ticked]


def choose_tags_in_brief(play: Play, hero: Hero) -> list[Edge]:
    """For one of several who roll: all their tags fold into one line."""
    every = [edge for _, group in edges(hero) for edge in group]
    ticked = play.ticks(TAGS, [(TAGS, {edge.id: edge.label for edge in every})], folded=True)
    return [edge for edge in every if edge.id in ticked]


def _spend_grit(play: Play, hero: Hero) -> tuple[int, bool]:
    """Grit: what is spent, and whether one more could be."""
    most = min(hero.grit, play.draft.rules.grit_per_roll)
    if most > 1:
        spent = play.number("Grit to spend", 0, 0, most, help="One die each")
    else:
        spent = int(most > 0 and play.tick("Spend a Grit", "+1 die", help=f"{hero.grit} in hand"))
    hero.grit -= spent
    return spent, spent < most


def _penalties(play: Play, who: Figure) -> list[tuple[str, int]]:
    """Negative Tags count where they apply, and Wounds always."""
    found, counted = [], _is_counted(play, who)
    if counted:
        found.append(("Hindered", play.number(_LOST, 0, 0, 30, help="To negative tags")))
    for each in () if counted else who.hindrances:
        name = shortened(each.name, 32)
        if each.effect is Effect.DIE and play.tick(f"{name} hinders", "−1 die", help=each.text):
            found.append((name, each.effect.dice))
        elif each.effect is Effect.FORBIDS and play.tick(f"{name} applies", "forbids", help=each.text):
            raise NotPossible(f"{name} rules this action out. Try another way, or be rid of it first.")
    wounds = [(shortened(e.name, 32), e.effect.dice) for e in who.hindrances if e.effect.is_wound]
    if play.draft.rules.worst_wound_only:
        wounds = [wound for wound in wounds if wound[1] == wound_dice(who, play.draft.rules)][:1]
    return [penalty for penalty in (*found, *wounds) if penalty[1]]


def gather(
    play: Play, who: Figure | None, used: list[Edge], hindered: int = 0
) -> tuple[list[Pool], Forecast]:
    """Game System: plain dice, then any favored. For someone with no sheet, `hindered` is the dice lost.

    The odds follow from the dice, which all can see. Only where they come from is a foe's secret.
    """
    veiled = who is not None and play.veils(who)
    grit, more = _spend_grit(play, who) if isinstance(who, Hero) else (0, False)
    penalties = _penalties(play, who) if who else [("Hindered", hindered)] if hindered else []
    favored, lost = sum(edge.favored for edge in used), sum(dice for _, dice in penalties)
    plain = 1 + len(used) - favored + grit
    dice, bolder = hand(plain, favored, lost), odds(hand(plain + 1, favored, lost))
    parts = ["Base 1", *(f"{shortened(edge.label, 32)} +1" for edge in used)]
    parts += [f"Grit +{grit}"] * bool(grit) + [f"{name} −{cost}" for name, cost in penalties]
    parts += ["never below one die"] * (plain + favored <= lost)
    gain = f"{percent(bolder[Result.SUCCESS])} success, {percent(bolder[Result.FAILURE])} failure"
    size = count(dice.plain + dice.favored, "die", "dice")
    forecast = Forecast(
        f"{size}, {dice.favored} favored" if dice.favored else size,
        () if veiled else tuple(parts),
        tuple(Chance(each.name.lower(), chance, MOODS[each]) for each, chance in odds(dice).items()),
        (f"With {'another' if grit else 'a'} Grit: {gain}",) * more,
    )
    pools = [Pool("Plain", (6,) * dice.plain, at_least(4), need=Best(misses=3))]
    pools += [Pool("Favored", (6,) * dice.favored, at_least(4), need=Best(misses=3))] * bool(dice.favored)
    return pools, forecast


def throw(play: Play, who: Figure | None, used: list[Edge], hindered: int = 0) -> Result:
    pools, forecast = gather(play, who, used, hindered)
    veiled = who is not None and play.veils(who)
    thrown = play.throw_or_call(*pools, forecast=forecast, for_all=True, told=False)
    if not veiled and (named := [f"“{edge.label}”" for edge in used if edge.id]):
        play.draft.log(f"Using {listed(named)}")
    play.tell_dice(pools, thrown, forecast.summary)  # Last, so that the verdict follows the dice.
    best = [best_of(each) for each in thrown]
    return result(best[:1], best[1:])
