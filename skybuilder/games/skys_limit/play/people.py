"""Whom a roll is by and at, and what harm or healing does to them."""

from collections.abc import Callable

from skybuilder.basics.errors import NotPossible
from skybuilder.games.skys_limit import body, scores
from skybuilder.games.skys_limit.model import Being, Ongoing
from skybuilder.games.skys_limit.play import ranges
from skybuilder.play.script import Play
from skybuilder.play.steps import Mood


def tell(play: Play, who: Being | None, text: str, mood: Mood, detail: str = "") -> None:
    """A result that changes `who`. The journal tells that change, so only the tray says this as well.

    Where there is no sheet to change, or the players cannot see it, the journal gets these words instead.
    The detail must hold no secret figure.
    """
    if who is None or play.veils(who) or play.draft.campaign.find(who.id) is None:
        play.say(text, mood, detail, for_all=True)
    else:
        play.show(text, mood, detail)


def actor(play: Play, by: str) -> Being:
    """Whoever takes an action, which is refused if they are down. A roll of the table's asks who."""
    rules = play.draft.rules
    if not by:
        able = [
            each for each in play.present() if isinstance(each, Being) and not scores.is_down(each, rules)
        ]
        if not able:
            raise NotPossible("Nobody here is able to act.")
        by = play.pick("Who", able)
    who = play.get(Being, by)
    body.require_able(who, rules)
    return who


def sufferer(play: Play, by: str) -> Being:
    """Whoever a hazard befalls, down or not. A roll of the table's asks who."""
    return play.get(Being, by or play.pick("Who", play.present()))


def opponent(play: Play, who: Being, label: str) -> Being | None:
    """The other side comes first. None stands for someone without a sheet."""
    there = sorted(play.present(without=[who.id]), key=lambda each: type(each) is type(who))
    key = play.pick(label, there, nobody="Someone else")
    return play.get(Being, key) if key else None


def patient(play: Play, who: Being, needy: Callable[[Being], object]) -> Being:
    """Themselves, unless only a companion is in need."""
    there = [who, *(r for r in play.present(without=[who.id]) if isinstance(r, Being))]
    if len(there) == 1:
        return who
    there.sort(key=lambda each: type(each) is not type(who))
    first = next((each for each in there if type(each) is type(who) and needy(each)), who)
    target = play.get(Being, play.choice("On whom", {each.id: each.title for each in there}, first.id))
    ranges.note_distance(play, who, target)
    return target


def hurt(play: Play, who: Being, damage: int) -> None:
    """The journal tells of their going down from their state, whoever reads it."""
    rules = play.draft.rules
    body.change_hp(who, rules, -damage)
    if damage and not scores.hp(who, rules) and play.sees(who):
        play.show(f"{who.title} is down", "bad", "Whether that is death is the GM's call.")


def set_going(play: Play, who: Being, ongoing: Ongoing) -> None:
    """It acts at the start of their turns, or outside an encounter, whenever rounds are let pass."""
    if not ongoing.rounds:
        return
    who.ongoing.append(ongoing)
    is_harmless = all(each.hp > 0 for each in who.ongoing)
    if body.in_encounter(who, play.draft.campaign):
        play.note(f"It acts at the start of each of {who.title}'s turns.")
    elif play.tick("Let it run its course now", default=is_harmless) if play.speaks_for(who) else is_harmless:
        body.let_rounds_pass(who, play.draft.rules, ongoing.rounds)
    else:
        play.note("It acts as turns are taken, or with Let rounds pass.")
