"""The number to roll under, with all that goes into it, and the throw against it."""

from dataclasses import dataclass, field, replace

from skybuilder.basics.dice import Faces
from skybuilder.basics.words import shortened, signed
from skybuilder.games.skys_limit import inventory, scores
from skybuilder.games.skys_limit.content import Ability, EffectType, Gear, Skill, Stat
from skybuilder.games.skys_limit.model import Being, Stranger
from skybuilder.games.skys_limit.resolver import AGAINST, SURE, Grade, Outcome, Result, grade_odds, resolve
from skybuilder.play.odds import percent
from skybuilder.play.script import Play
from skybuilder.play.steps import Chance, Forecast, Mood, Pool

GRADES: dict[Grade, tuple[str, Mood]] = {
    Grade.UNDER_HALF: ("under half", "good"),
    Grade.SUCCESS: ("success", "good"),
    Grade.FAILURE: ("failure", "bad"),
}
OUTCOME_MOODS: dict[Outcome, Mood] = {
    Outcome.FULL: "good",
    Outcome.REDUCED: "mixed",
    Outcome.CANCELLED: "plain",
    Outcome.FAILED: "bad",
}
_MODIFIERS = {amount: signed(amount) for amount in (-20, -10, -5, 5, 10)}
_MODIFIER_HELP = (
    "−5 light mist or slick ground, −10 darkness or distraction, −20 pitch black or heavy fog.\n"
    "+5 high ground or a still target, +10 surprise or good instructions."
)


def every(faces: Faces) -> range:
    """Lights all the dice of a pool that is added up."""
    return range(len(faces))


@dataclass
class Aim:
    name: str
    under: int
    parts: list[str]
    who: Being | None = None
    stat: bool = False
    veiled: bool = False  # Its number would tell the players a foe's figure.
    spends: list[Ability] = field(default_factory=list)  # Used up only once the die is thrown.

    def add(self, reason: str, amount: int) -> None:
        if amount:
            self.under += amount
            self.parts.append(f"{reason} {signed(amount)}")

    def forecast(self) -> Forecast:
        """It is fit for whoever reads the roll, so of a veiled aim it tells only whose it is."""
        if self.veiled and self.who:
            return Forecast(parts=(f"{shortened(self.who.title, 40)} rolls",))
        odds = grade_odds(self.under, stat=self.stat)
        chances = tuple(Chance(GRADES[grade][0], chance, GRADES[grade][1]) for grade, chance in odds.items())
        half = "" if self.stat else f", half {scores.half(self.under)}"
        summary = f"Under {self.under}{half}" if self.under >= SURE else f"Only 1 to {SURE - 1} succeeds"
        hints = [f"With {a.name}: {percent(1 - odds[Grade.FAILURE] ** 2)} to succeed" for a in rerolls(self)]
        return Forecast(summary, tuple(self.parts), chances, tuple(hints))


def _base(who: Being, entry: Skill | Stat) -> Aim:
    if isinstance(entry, Stat):
        points = scores.points(who, entry)
        return Aim(entry.short, points, [f"{entry.name} {points}"], who, stat=True)
    under, stat = scores.roll_under(who, entry), scores.linked_stat(who, entry)
    source = ""
    if under > scores.points(who, entry):
        source = " (untrained)" if isinstance(who, Stranger) or not stat else f" (half {stat.short})"
    return Aim(entry.name, under, [f"{entry.name} {under}{source}"], who)


def _decides_for(play: Play, who: Being) -> bool:
    return play.may_offer(who) and play.speaks_for(who)


def take_aim(play: Play, who: Being, entry: Skill | Stat) -> Aim:
    """Brings in abilities, gear, conditions and hunger. What may not apply is a tick.

    Where the ticks would show a foe's stat block, its gear counts and its uses per day are kept.
    The same goes for anyone but the player, in a roll from a phone.
    """
    aim, at_work = _base(who, entry), {each.name for each in who.lasting}
    aim.veiled, asks = play.veils(who), _decides_for(play, who)
    for ability in who.abilities:
        amount, left = scores.skill_bonus(ability, entry), scores.uses_left(who, ability)
        if not ability.uses:
            aim.add(ability.name, amount)
        elif ability.name in at_work:
            continue
        elif (
            amount
            and left
            and asks
            and play.tick(ability.name, f"{signed(amount)}, {left} left", help=ability.text)
        ):
            aim.add(ability.name, amount)
            aim.spends.append(ability)
    for tool in {p.item.name: p.item for p in who.gear if isinstance(p.item, Gear)}.values():
        if (amount := scores.skill_bonus(tool, entry)) and (
            not asks or play.tick(tool.name, signed(amount), default=True)
        ):
            aim.add(tool.name, amount)
    for item in inventory.in_use(who):
        aim.add(item.name, scores.skill_bonus(item, entry))
    for lasting in who.lasting:
        aim.add(lasting.name, scores.skill_bonus(lasting, entry))
    for condition in who.conditions:
        aim.add(condition.name, scores.skill_bonus(condition, entry) - condition.penalty)
    if scores.hungry(who):
        aim.add("hungry", -play.draft.rules.hunger_penalty)
    return aim


def plain_aim(name: str, under: int) -> Aim:
    """For someone who has no sheet."""
    return Aim(name, under, [f"{name} {under}"])


def modifier(play: Play, label: str = "Modifier", *, presets: bool = True) -> int:
    """Bonuses and penalties."""
    return play.number(label, 0, -99, 99, presets=_MODIFIERS if presets else None, help=_MODIFIER_HELP)


def ask_modifier(play: Play, aim: Aim, label: str = "Modifier", *, presets: bool = True) -> None:
    modify(play, aim, modifier(play, label, presets=presets))


def modify(play: Play, aim: Aim, amount: int) -> None:
    aim.add("modifier", amount)
    sight = (
        min(-amount, scores.bonus(aim.who, EffectType.NIGHT_SIGHT))
        if aim.who and _decides_for(play, aim.who)
        else 0
    )
    if sight > 0 and play.tick("That is for darkness", f"night sight +{sight}"):
        aim.add("night sight", sight)


def rerolls(aim: Aim) -> list[Ability]:
    who = aim.who
    if who is None or aim.stat:
        return []
    able = (a for a in who.abilities if not a.uses or scores.uses_left(who, a))
    return [a for a in able if any(effect.type is EffectType.REROLL for effect in a.effects)][:1]


def pool_for(aim: Aim, name: str) -> Pool:
    def lit(faces: Faces) -> list[int]:
        return [] if resolve(faces[0], aim.under, stat=aim.stat).grade is Grade.FAILURE else [0]

    return Pool(name, (100,), lit)


def throw(play: Play, aim: Aim, pool: str = "Roll", forecast: Forecast | None = None) -> Result:
    """Throws the d100, and offers a reroll. A `forecast` must be fit for whoever reads the roll."""
    plan = forecast or aim.forecast()
    ((face,),) = play.throw(pool_for(aim, pool), forecast=plan, for_all=True)
    return follow_through(play, aim, face, "Reroll", plan)


def follow_through(play: Play, aim: Aim, face: int, again: str, plan: Forecast) -> Result:
    """Reads the die, offers a reroll in a pool called `again`, and spends the abilities that were used."""
    result, spent = resolve(face, aim.under, stat=aim.stat), list(aim.spends)
    may_reroll = result.grade is Grade.FAILURE and aim.who and play.may_offer(aim.who)
    for ability in rerolls(aim) if may_reroll else ():
        free = not ability.uses or ability in spent
        label, note = f"Use {ability.name}", "It failed. This rolls it again."
        is_own = aim.who and play.speaks_for(aim.who)
        if play.offer(label, note, obvious=free or None) if is_own else free:
            if ability not in spent:  # One use gives both its bonus and its reroll.
                spent.append(ability)
            ((face,),) = play.throw(pool_for(aim, again), forecast=replace(plan, hints=()), for_all=True)
            result = resolve(face, aim.under, stat=aim.stat)
    for ability in spent:
        if aim.who and ability.uses:
            aim.who.used[ability.id] = aim.who.used.get(ability.id, 0) + 1
    return result


def oppose(play: Play, aim: Aim, actor: Being, result: Result, pool: str) -> Outcome:
    """Opposing Rolls, against the `result` of an action that has succeeded."""
    ask_modifier(play, aim, f"{pool} modifier", presets=False)
    if aim.who:  # The tray is headed by whoever acts.
        aim.parts[0] = f"{shortened(aim.who.title, 40)}: {aim.parts[0]}"
    aim.add("under half", -result.edge)
    plan = None
    if (
        result.edge and play.veils(actor) and not aim.veiled
    ):  # The penalty and the die add up to half its skill.
        plan = Forecast("", (*aim.parts[:-1], "less a penalty for under half"))
    return AGAINST[throw(play, aim, pool, plan).grade]
