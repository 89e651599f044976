"""Skill and stat rolls, opposed or not, taming, and starting a vehicle."""

from collections.abc import Sequence
from dataclasses import replace

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import reading_order
from skybuilder.engine.gate import UNKNOWN_NPC
from skybuilder.games.skys_limit import arms, inventory, scores
from skybuilder.games.skys_limit.content import Group, Ride, Skill, Stat
from skybuilder.games.skys_limit.model import Being, Stranger
from skybuilder.games.skys_limit.play import aims
from skybuilder.games.skys_limit.play.people import actor, opponent
from skybuilder.games.skys_limit.resolver import Grade, Outcome, opposed_odds
from skybuilder.model.base import Model, Origin
from skybuilder.play import budget
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Chance

SURE_DRIVER = 50
_NO_SKILL = Skill(id="none", name="No skill")
_COSTS = {"hand": "Hand", "talk": "Talk", "": "No action"}
_VERDICTS = {
    Outcome.FULL: ("It takes full effect", "The opposing roll failed."),
    Outcome.REDUCED: ("The effect is reduced", "The opposing roll succeeded. The GM says what is left."),
    Outcome.CANCELLED: ("It is cancelled", "The opposing roll was under half."),
}


def _choose(
    play: Play,
    who: Being,
    label: str,
    skills: Sequence[Skill],
    *,
    stats: bool = False,
    default: str | None = None,
) -> Skill | Stat:
    """Where a foe's figures are not for whoever watches, it offers the packs' skills by name alone."""
    entries: list[Skill | Stat]
    if play.may_offer(who):
        ranked = sorted(
            skills,
            key=lambda s: (s.group is Group.LANGUAGE, -scores.roll_under(who, s), reading_order(s.name)),
        )
        entries = [*ranked, *(who.stats if stats else ())] or [_NO_SKILL]
        options = {
            e.id: f"{e.name} {scores.roll_under(who, e) if isinstance(e, Skill) else scores.points(who, e)}"
            for e in entries
        }
    else:
        common = (skill for skill in skills if play.draft.content.find(Skill, skill.id))
        entries = [*sorted(common, key=lambda skill: reading_order(skill.name))] or [_NO_SKILL]
        options = {entry.id: entry.name for entry in entries}
    # The best vehicle skill is a fair guess. Among all skills, only the GM knows.
    key = play.choice(label, options, default, wait=any(skill.group is not Group.VEHICLE for skill in skills))
    return next(entry for entry in entries if entry.id == key)


def _opposition(play: Play, who: Being) -> aims.Aim | None:
    """The opposing roll, or None if whoever would make it is down."""
    other = opponent(play, who, "Opposed by")
    if other is None:
        return aims.plain_aim("Their skill", play.number("Their skill", 25, 0, 199))
    if state := scores.why_down(play.as_seen(other), play.draft.rules):
        play.note(f"{other.title} is {state}, and makes no opposing roll.")
        return None
    skills = scores.offered(other, play.draft.content, Skill)
    return aims.take_aim(play, other, _choose(play, other, "Opposing skill", skills))


def attempt(play: Play, who: Being, entry: Skill | Stat, *, opposed: bool | None = None) -> Outcome:
    """Skill Rolls and Opposing Rolls. Unless `opposed` says, it asks whether anyone resists."""
    aim = aims.take_aim(play, who, entry)
    aims.ask_modifier(play, aim)
    opposable = opposed is not False
    opposed = play.tick("Someone opposes it") if opposed is None else opposed
    against, forecast = _opposition(play, who) if opposed else None, aim.forecast()
    if against:
        if not (aim.veiled or against.veiled):
            odds = opposed_odds(aim.under, against.under, stat=aim.stat).items()
            forecast = replace(forecast, odds=tuple(Chance(o, p, aims.OUTCOME_MOODS[o]) for o, p in odds))
        whose = f"{against.who.title}'s {against.name}" if against.who else f"a skill of {against.under}"
        play.draft.log(f"Against {whose}")
    result = aims.throw(play, aim, forecast=forecast)
    if result.grade is Grade.FAILURE:
        play.say("Failure", "bad", "The GM tells how badly, going by the roll.", for_all=True)
        return Outcome.FAILED
    if result.edge:
        detail = f"An opposing roll loses {result.edge}." if opposable and not aim.veiled else ""
        play.say("Success, under half", "good", detail, for_all=True)
    else:
        play.say("Success", "good")
    if against is None:
        return Outcome.FULL
    outcome = aims.oppose(play, against, who, result, "Opposing")
    play.say(_VERDICTS[outcome][0], aims.OUTCOME_MOODS[outcome], _VERDICTS[outcome][1], for_all=True)
    return outcome


def _usual_cost(entry: Skill | Stat) -> str:
    """Ruling: speech takes the talk action, a stat or a defence nothing, and all else a hand action."""
    if isinstance(entry, Stat) or entry.use in ("dodge", "parry", "block"):
        return ""
    return "talk" if entry.group in (Group.SOCIAL, Group.LANGUAGE) else "hand"


def spend_turn(play: Play, who: Being, entry: Skill | Stat) -> None:
    """Time. It is asked in their own turn, and of whoever holds an action."""
    campaign = play.draft.campaign
    is_theirs, running = budget.is_acting(campaign, who.id), campaign.board.running
    if not (is_theirs or (running and who.id in running.held)):
        return
    costs = _COSTS if is_theirs else {"hand": "The held action", "": _COSTS[""]}
    usual, help = _usual_cost(entry), "Ruling: the GM says what part of a turn a roll takes."
    cost = play.choice("It takes", costs, usual if usual in costs else "", help=help)
    if cost == "hand":
        budget.act_or_react(play, who)
    elif cost == "talk":
        if budget.spent(campaign, who.id).has_talked and not play.tick(budget.ANOTHER_ACTION):
            raise NotPossible(f"{who.title} has used this turn's talk action. The GM can allow more.")
        budget.tally(play.draft, who.id).has_talked = True


def _tick_a_clock(play: Play) -> None:
    if not play.draft.viewer.character and (clock := play.clock("Advance a clock")):
        clock.tick(play.number("Segments", 1, 1, clock.size))


@a_roll
def score_roll(by: str, entry: Skill | Stat) -> Roll:
    def script(play: Play) -> None:
        who = actor(play, by)
        spend_turn(play, who, entry)
        attempt(play, who, entry)
        _tick_a_clock(play)

    return Roll(entry.name, script, by, "skills" if isinstance(entry, Skill) else "stats")


@a_roll
def any_roll(by: str, *, opposed: bool = False) -> Roll:
    def script(play: Play) -> None:
        who = actor(play, by)
        skills = scores.offered(who, play.draft.content, Skill)
        entry = _choose(play, who, "Skill or stat", skills, stats=True)
        play.sign(who, entry.name)
        spend_turn(play, who, entry)
        attempt(play, who, entry, opposed=opposed or None)
        _tick_a_clock(play)

    if opposed:
        return Roll("Opposed roll", script, by, "opposing")
    return Roll("Skill or stat roll", script, by, "skills")


def get_going(play: Play, who: Being, skill: Skill | Stat) -> bool:
    """Vehicles and Mounts: whether it starts."""
    spend_turn(play, who, skill)
    if isinstance(skill, Skill) and scores.roll_under(who, skill) > SURE_DRIVER:
        play.say("Under way", "good", f"{skill.name} is over {SURE_DRIVER}, so no roll is needed.")
    elif attempt(play, who, skill, opposed=False) is Outcome.FAILED:
        play.say("It does not start", "bad", "A stall, or a tumble from the saddle.")
        return False
    else:
        play.say("Under way", "good", "Only obstacles call for more rolls.")
    return True


@a_roll
def start_vehicle(by: str, tried: str | None = None) -> Roll:
    """For one that they do not own."""

    def script(play: Play) -> None:
        who = actor(play, by)
        skills = [s for s in scores.offered(who, play.draft.content, Skill) if s.group is Group.VEHICLE]
        skill = _choose(play, who, "Vehicle or mount", skills, default=tried)
        play.sign(who, f"Set off · {skill.name}")
        if not get_going(play, who, skill):
            play.follow_up(start_vehicle(who.id, skill.id))

    return Roll("Start a vehicle or mount", script, by, "vehicles")


class Taming(Model):
    """What one attempt hands on to the next. A creature with a sheet keeps its own figures."""

    key: str | None = None
    wild: int = 10
    needed: int = 3
    trust: int = 0


@a_roll
def tame(by: str, last: Taming | None = None) -> Roll:
    """Creatures: a skill above the wild value, and then as many successes as the GM asks.

    Where the wild value or the skill is secret, any foe may be tried, and a hopeless try shows after its die.
    """

    def script(play: Play) -> None:
        who, so_far = actor(play, by), last or Taming()
        foes = (r for r in play.present(without=[who.id]) if isinstance(r, Stranger) and not r.tamed_by)
        options = {each.id: each.title for each in foes if each.wild is not None or not play.may_offer(each)}
        key = play.choice("Creature", options | {"": "Another creature"}, so_far.key, wait=True)
        if key:
            creature = play.get(Stranger, key)
        else:
            wild = play.number("Wild value", so_far.wild, 0, 199)
            creature = Stranger(name="The creature", wild=wild, figures_revealed=True)
        skill = arms.skill_for(who, play.draft.content, "taming")
        lore = scores.roll_under(who, skill)
        hopeless = creature.wild is None or lore <= creature.wild
        if hopeless and play.may_offer(creature) and play.may_offer(who):
            raise NotPossible(
                f"{skill.name} {lore} cannot tame it: that must be higher than wild value {creature.wild}."
            )
        needed = play.number("Successes needed", so_far.needed, 1, 24, remember=key and f"taming:{key}")
        if not key:
            creature.trust = play.number("Successes so far", so_far.trust, 0, 23)
        spend_turn(play, who, skill)
        succeeded = attempt(play, who, skill, opposed=False) is Outcome.FULL
        if hopeless and succeeded:
            play.say(f"{creature.title} is beyond {who.title}'s taming", "bad")
            return
        creature.trust += succeeded
        if creature.trust >= needed and not hopeless:
            creature.tamed_by = _known_as(who)
            play.say(
                f"{creature.title} is tamed",
                "good",
                f"It is loyal to {who.title}, and does as asked.",
                for_all=True,
            )
            _keep_as_mount(play, who, creature, has_sheet=bool(key))
            return
        if not play.veils(creature):
            play.say(f"{creature.title}'s trust: {creature.trust} of {needed}")
        elif succeeded:
            play.say(f"{creature.title} grows more trusting")
        carried = {} if key else {"wild": creature.wild, "trust": creature.trust}
        play.follow_up(tame(who.id, Taming.model_validate({"key": key, "needed": needed, **carried})))

    return Roll("Tame a creature", script, by, "creatures")


def _keep_as_mount(play: Play, who: Being, creature: Stranger, *, has_sheet: bool) -> None:
    """Ruling: a tame creature that carries riders can be owned, and handed over, like one that was bought."""
    if has_sheet and not creature.seats:
        return
    if play.tick("Keep it as a mount", default=has_sheet, help="It goes among their equipment (a ruling)."):
        skill = arms.skill_for(who, play.draft.content, "riding").id
        name = _known_as(creature) if has_sheet else "Tamed mount"
        inventory.add(who, Ride(name=name, skill=skill, seats=max(1, creature.seats), origin=Origin.RULING))


def _known_as(who: Being) -> str:
    """The players' name for them, which is safe to keep on another's sheet."""
    if not isinstance(who, Stranger):
        return who.title
    return (who.name_for_players or who.title) if who.is_known else UNKNOWN_NPC
