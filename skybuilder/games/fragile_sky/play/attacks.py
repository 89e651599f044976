"""Attacks, The drama die, and suppressive fire."""

from fractions import Fraction

from skybuilder.errors import NotPossible
from skybuilder.games.fragile_sky import actions
from skybuilder.games.fragile_sky.content import Ammo, Property, Weapon
from skybuilder.games.fragile_sky.effects import Does
from skybuilder.games.fragile_sky.inventory import belonging
from skybuilder.games.fragile_sky.model import Belonging, Fighter, Survivor
from skybuilder.games.fragile_sky.play import ammo
from skybuilder.games.fragile_sky.play.aim import Aim, Line, Volley, ask_line, take_aim
from skybuilder.games.fragile_sky.play.checks import (
    SOMEONE_ELSE,
    able,
    fighter,
    invokes,
    opponent,
    others,
    spark_hint,
)
from skybuilder.games.fragile_sky.play.contests import BODILY
from skybuilder.games.fragile_sky.play.skills import ace_skills, grant, on_target
from skybuilder.games.fragile_sky.play.wounds import strike
from skybuilder.games.fragile_sky.resolver import ACE, DRAMA, hit_odds, hits
from skybuilder.model import Origin
from skybuilder.play.odds import fold
from skybuilder.play.script import Play, Roll
from skybuilder.play.steps import Chance, Forecast, Pool, at_least, highest
from skybuilder.words import count, dotted, signed

_FISTS = Weapon(
    name="Unarmed", origin=Origin.RULING, slots=0, approaches=list(BODILY), properties=[Property.BLUNT]
)
UNARMED = Belonging(id="unarmed", gear=_FISTS)
_MORE_TARGETS = ("Second target", "Third target")


def _throw(play: Play, aim: Aim) -> tuple[int, int]:
    """The hits, after any invoked trait, and the drama die."""
    hand, need = aim.hand, aim.difficulty
    dice = (6,) * hand.size
    odds = hit_odds(hand.size, fold([6] * aim.defense, 0, max) if aim.defense else {need: Fraction(1)})
    chances = (Chance("hit", 1 - odds[0], "good"), Chance("miss", odds[0], "bad"))
    stopped = f"armor {signed(-aim.blow.stopped)} harm" if aim.blow.stopped else ""
    # A second throw faces the same defense, so it misses as often as twice the dice would.
    twice = hit_odds(2 * hand.size, fold([6] * aim.defense, 0, max))[0] if aim.defense else odds[0] ** 2
    forecast = Forecast(
        f"{hand.size}D against {aim.defense}D" if aim.defense else f"{hand.size}D at difficulty {need}",
        tuple(filter(None, (*hand.parts, stopped, aim.against))),
        chances,
        spark_hint(hand, 1 - twice),
        aim.blow.spread(odds),
        "Harm",
    )
    # Which dice are lit is asked later, when a melee defense has set the difficulty.
    pools = [
        Pool("Attack", dice, lambda shown: at_least(need)(shown)),
        Pool("Drama", (6,), words=DRAMA),
    ]
    pools += [Pool("Defense", (6,) * aim.defense, highest)] * bool(aim.defense)
    faces, (drama,), *defense = play.throw(*pools, forecast=forecast)
    need = max(defense[0]) if defense else need
    if not hits(faces, need) and invokes(play, hand):
        (faces,) = play.throw(
            Pool("Reroll", dice, at_least(need)),
            forecast=Forecast(f"{hand.size}D again, at difficulty {need}"),
        )
    return hits(faces, need), drama


def _ace(play: Play, aim: Aim, weapon: Weapon, hit: bool) -> tuple[int, list[str]]:
    """The extra harm and the conditions that the player takes it as."""
    who = aim.hand.fighter
    ready = {
        s.id: (s, effects) for s, effects in ace_skills(who, aim.kind, aim.known, hit, bool(weapon.ammo))
    }
    if not ready:
        return int(hit), []
    options = {"": "+1 harm" if hit else "Nothing"} | {key: skill.name for key, (skill, _) in ready.items()}
    for skill, effects in ready.values():
        price = f", for {skill.spark} spark" * bool(skill.spark)
        # It fits this attack, so which attacks it fits need not be said.
        does = dotted(
            *(
                str(effect.model_copy(update={"rolls": []}) if on_target(effect) else effect)
                for effect in effects
            )
        )
        play.note(f"{skill.name}{price}: {does or skill.text}")
    if not (chosen := play.choice("What the ace does", options, wait=True)):
        return int(hit), []
    skill, effects = ready[chosen]
    assert isinstance(who, Survivor)
    actions.spend_spark(who, skill.spark)
    play.draft.log(f"Ace: {skill.name}")
    grant(play, who, skill, (effect for effect in effects if not on_target(effect)), weapon.ammo)
    aimed = list(filter(on_target, effects))
    return sum(e.amount for e in aimed if e.type is Does.HARM), [
        e.condition for e in aimed if e.type is Does.INFLICT
    ]


def _resolve(play: Play, aim: Aim, weapon: Weapon, target: Fighter | None) -> bool:
    """Whether the drama die shows burn."""
    base, drama = _throw(play, aim)
    actions.expire(aim.hand.fighter, "attack")
    extra, inflicts = _ace(play, aim, weapon, base > 0) if drama == ACE else (0, [])
    name, stuns = target.title if target else SOMEONE_ELSE.lower(), Property.STUN in weapon.properties
    if not base:
        play.say(f"Misses {name}", "bad")
    else:
        harm, blow = aim.blow.harm(base, extra), aim.blow
        sums = {"bonus": blow.bonus, "ace": extra, "armor": -blow.stopped}
        working = dotted(count(base, "hit"), *(f"{why} {signed(n)}" for why, n in sums.items() if n))
        play.say(f"Hits {name} for {harm} harm", "good" if harm else "mixed", working)
        if target:
            strike(play, target, harm, [*aim.hand.inflicts, *inflicts], stuns)
        elif stuns:
            play.note("They are stunned unless they pass a normal grit check.")
    return DRAMA.get(drama) == "burn"


def _hunkers(play: Play, target: Fighter | None, line: Line) -> bool:
    """Suppressive. The target chooses before the roll, and with no cover that means dropping prone."""
    if target and target.helpless:
        return False
    if not play.choice("Their response", {True: "Keeps down", False: "Risks it"}, wait=True):
        play.fold(dice=False)
        name = target.title if target else SOMEONE_ELSE
        play.note(dotted(f"{name} risks it", count(line.distance, "step"), f"cover: {line.cover.lower()}"))
        return False
    in_the_open = line.cover == "None"
    how = "They drop prone" if in_the_open else "They keep behind cover"
    play.say(f"{target.title if target else SOMEONE_ELSE} is suppressed", "good", f"{how}, and take no harm.")
    if target:
        for name in ("suppressed", "prone")[: 1 + in_the_open]:
            actions.inflict(target, name, play.draft.content)
    return True


def _fire(play: Play, who: Fighter, held: Belonging, target: Fighter | None, volley: Volley) -> None:
    weapon = held.gear
    assert isinstance(weapon, Weapon)
    line, burns = ask_line(play, who, target, weapon), volley.suppressing or weapon.always_burns
    if not (volley.suppressing and _hunkers(play, target, line)):
        burns |= _resolve(play, take_aim(play, who, target, weapon, line, volley), weapon, target)
    if burns and weapon.ammo:
        ammo.burn(who, weapon.ammo)
        volley.burnt += 1
    if weapon.breaks_on:
        play.fold(dice=False)
        risk = Fraction(weapon.breaks_on, 6)
        odds = (Chance("holds", 1 - risk, "good"), Chance("breaks", risk, "bad"))
        plan = Forecast(f"It holds on {weapon.breaks_on + 1} or more", odds=odds)
        ((wear,),) = play.throw(Pool("Wear", (6,)), forecast=plan)
        held.broken = wear <= weapon.breaks_on
        play.say(f"{weapon.name} {'breaks' if held.broken else 'holds'}", "bad" if held.broken else "plain")
        if actions.spare_part(who, held):
            play.follow_up(refit(who.id, held))


def _sweep(play: Play, who: Fighter, held: Belonging, first: Fighter | None, volley: Volley) -> None:
    """Area denial: the targets after the first."""
    weapon, left, target = held.gear, others(play, who), first
    assert isinstance(weapon, Weapon)
    for label in _MORE_TARGETS:
        play.fold(dice=False)
        if held.broken or (weapon.ammo and not who.loaded(weapon.ammo)):
            return
        left = [each for each in left if not target or each.id != target.id]
        options = {each.id: each.title for each in left} | {"": SOMEONE_ELSE, "stop": "Cease fire"}
        if (chosen := play.choice(label, options, wait=True)) == "stop":
            return
        play.fold(dice=True)
        target = fighter(play, chosen) if chosen else None
        play.note(f"{label}: {options[chosen]}")
        _fire(play, who, held, target, volley)
    play.fold(dice=False)


def _tell_burn(play: Play, who: Fighter, kind: Ammo, units: int) -> None:
    """What a foe has left stays out of the journal, which the players read."""
    used = f"Drains {count(units, 'power cell')}" if kind is Ammo.CELL else f"Burns {units} ammo"
    left = f"{who.loaded(kind) or 'none'} left at hand"
    if isinstance(who, Survivor):
        play.say(f"{used}: {left}", "mixed")
    else:
        play.say(used, "mixed", "" if play.veils(who) else f"{left.capitalize()}.")


def refit(by: str, carried: Belonging) -> Roll:
    """Rail Rifle."""

    def script(play: Play) -> None:
        actions.refit(able(play, by), carried.id)
        play.say(f"{carried.gear.name} can fire again", "good")

    return Roll(f"Repair {carried.gear.name}", script, by, "properties")


def attack(by: str, carried: Belonging) -> Roll:
    def script(play: Play) -> None:
        who = able(play, by)
        held = UNARMED if carried is UNARMED else belonging(who, carried.id)
        weapon = held.gear
        assert isinstance(weapon, Weapon)
        if held.broken:
            raise NotPossible(f"{weapon.name} is broken.")
        if held is not UNARMED and held not in who.at_hand():
            raise NotPossible(f"{weapon.name} is in the pack. Move it to the loadout first.")
        if weapon.ammo:
            ammo.require(who, weapon.ammo)
        sweeps = Property.AREA_DENIAL in weapon.properties
        suppressing = (sweeps or Property.SUPPRESSIVE in weapon.properties) and play.tick(
            "Area denial" if sweeps else "Suppressive fire",
            "1 ammo each" if sweeps else "1 ammo",
            help="As many as three targets, no more than 90° apart."
            if sweeps
            else "The target keeps down or risks the roll.",
        )
        volley, target = Volley(suppressing), opponent(play, "Target", others(play, who))
        _fire(play, who, held, target, volley)
        if sweeps and suppressing:
            _sweep(play, who, held, target, volley)
        if volley.burnt and weapon.ammo:
            _tell_burn(play, who, weapon.ammo, volley.burnt)

    return Roll(f"Attack · {carried.gear.name}", script, by, "attacks")
