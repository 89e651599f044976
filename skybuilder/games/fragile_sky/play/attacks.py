"""Attacks, The drama die, and suppressive fire."""

from dataclasses import replace
from fractions import Fraction

from skybuilder.basics.calls import Call, Shown, best_of, hits_of
from skybuilder.basics.errors import NotPossible, Waiting
from skybuilder.basics.frozen import frozen
from skybuilder.basics.needs import Best, Hits, Need, Word
from skybuilder.basics.words import count, dotted, signed
from skybuilder.games.fragile_sky import vitals
from skybuilder.games.fragile_sky.content import PRONE, SUPPRESSED, Ammo, Property, Weapon
from skybuilder.games.fragile_sky.effects import Does
from skybuilder.games.fragile_sky.inventory import belonging, ready
from skybuilder.games.fragile_sky.model import Belonging, Fighter, Survivor
from skybuilder.games.fragile_sky.play import ammo
from skybuilder.games.fragile_sky.play.aim import Aim, Line, Volley, ask_brace, ask_line, take_aim
from skybuilder.games.fragile_sky.play.boosts import FISTS
from skybuilder.games.fragile_sky.play.checks import (
    SOMEONE_ELSE,
    able,
    act,
    announce,
    fighter,
    invokes,
    opponent,
    others,
    spark_hint,
    throw_against,
    thrown_together,
)
from skybuilder.games.fragile_sky.play.skills import ace_skills, grant, on_target
from skybuilder.games.fragile_sky.play.wounds import strike
from skybuilder.games.fragile_sky.resolver import ACE, DRAMA, hit_odds, needed_odds
from skybuilder.maps.areas import in_a_right_angle
from skybuilder.maps.grids import middle, under
from skybuilder.maps.sight import line_between
from skybuilder.play import survey
from skybuilder.play.rules import TARGET
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Chance, Forecast, Pool, Question, at_least, highest, space_key, space_of

UNARMED = Belonging(id="unarmed", gear=FISTS)
_MOST_TARGETS = 3
_STRANGERS = (SOMEONE_ELSE, "A second", "A third")  # Targets with no stat block.
_RESPONSES = {True: "Keeps down", False: "Risks it"}


def _forecast(play: Play, aim: Aim) -> Forecast:
    """The chance to hit tells the players nothing, unless a foe's defense sets it. The harm would tell."""
    hand, need = aim.hand, aim.difficulty
    veiled = aim.target is not None and play.veils(aim.target)
    stopped = f"armor {signed(-aim.blow.stopped)} harm" if aim.blow.stopped and not veiled else ""
    parts = tuple(filter(None, (*hand.parts(play, aim.target), stopped, aim.against)))
    if aim.defense and veiled:
        return Forecast(f"{hand.size}D against their defense", parts)
    difficulties = needed_odds(need, aim.defense)
    odds = hit_odds(hand.size, difficulties)
    # A second throw faces the same defense, so it misses as often as twice the dice would.
    twice = hit_odds(2 * hand.size, difficulties)[0]
    forecast = Forecast(
        f"{hand.size}D against {aim.defense}D" if aim.defense else f"{hand.size}D at difficulty {need}",
        parts,
        (Chance("hit", 1 - odds[0], "good"), Chance("miss", odds[0], "bad")),
        spark_hint(hand, 1 - twice),
    )
    if veiled or play.veils(hand.fighter):
        return forecast
    return replace(forecast, spread=aim.blow.spread(odds), spread_of="Harm")


def _throw(play: Play, aim: Aim) -> tuple[int, str]:
    """The hits, after any invoked trait, and the drama die's word."""
    hand, dice, forecast = aim.hand, (6,) * aim.hand.size, _forecast(play, aim)
    drama_die = Pool("Drama", (6,), words=DRAMA, need=Word(("burn", "ace")))
    if aim.defense:
        seen: list[Shown] = []
        # Hits can be counted only if the defense is thrown at the same time.
        counted = Hits(against="Defense") if thrown_together(play, aim.target) else Need()
        blows = Pool(
            "Attack", dice, lambda own: at_least(best_of(seen[2]))(own) if seen[2:] else (), need=counted
        )
        whose = aim.target.title if aim.target else ""
        defense = Pool("Defense", (6,) * aim.defense, highest, need=Best(), whose=whose)
        throw_against(play, [blows, drama_die], defense, aim.target, forecast, seen)
        faces, drama, need = seen[0], seen[1], best_of(seen[2])
    else:
        need = aim.difficulty
        shots = Pool("Attack", dice, at_least(need), need=Hits(need))
        faces, drama = play.throw_or_call(shots, drama_die, forecast=forecast, for_all=True)
    if not hits_of(faces, need) and invokes(play, hand):
        (faces,) = play.throw_or_call(
            Pool("Reroll", dice, at_least(need), need=Hits(need)),
            forecast=Forecast(f"{hand.size}D again, at difficulty {need}"),
            for_all=True,
        )
    return hits_of(faces, need), drama.word if isinstance(drama, Call) else DRAMA.get(drama[0], "")


def _ace(play: Play, aim: Aim, weapon: Weapon, hit: bool) -> tuple[int, list[str]]:
    """The extra harm and the conditions that the player takes it as. A skill is an offer in place of harm."""
    who = aim.hand.fighter
    for skill, effects in ace_skills(play, who, aim.kind, aim.known, hit, bool(weapon.ammo)):
        # It fits this attack, so which attacks it fits need not be said.
        does = dotted(*(str(e.model_copy(update={"rolls": []}) if on_target(e) else e) for e in effects))
        price = dotted(f"{skill.spark} spark" if skill.spark else "", "in place of +1 harm" if hit else "")
        if play.offer(f"Ace: {skill.name}", dotted(does or skill.text, price)):
            assert isinstance(who, Survivor)
            vitals.spend_spark(who, skill.spark)
            play.draft.log(f"Ace: {skill.name}")
            grant(play, who, skill, (effect for effect in effects if not on_target(effect)), weapon.ammo)
            aimed = list(filter(on_target, effects))
            harm = sum(e.amount for e in aimed if e.type is Does.HARM)
            return harm, [e.condition for e in aimed if e.type is Does.INFLICT]
    return int(hit), []


def _tell_hit(play: Play, aim: Aim, base: int, extra: int) -> None:
    """The journal has the harm from the facts, unless the target has no stat block."""
    target, blow, harm = aim.target, aim.blow, aim.blow.harm(base, extra)
    hit, landed = f"Hits {target.title if target else SOMEONE_ELSE.lower()}", count(base, "hit")
    if target and play.veils(target):
        play.say(hit, "good", landed, for_all=True)
        return
    sums = {} if play.veils(aim.hand.fighter) else {"bonus": blow.bonus, "ace": extra, "armor": -blow.stopped}
    working = dotted(landed, *(f"{why} {signed(n)}" for why, n in sums.items() if n))
    told = f"{hit} for {harm} harm"
    announce(play, told, "good" if harm else "mixed", working, hit if target and harm else told)


def _resolve(play: Play, aim: Aim, weapon: Weapon) -> bool:
    """Throws one attack and applies it. Returns whether the drama die shows burn."""
    base, drama = _throw(play, aim)
    vitals.expire(aim.hand.fighter, "attack")
    extra, inflicts = _ace(play, aim, weapon, base > 0) if drama == DRAMA[ACE] else (0, [])
    target, stuns = aim.target, Property.STUN in weapon.properties
    if not base:
        play.say(f"Misses {target.title if target else SOMEONE_ELSE.lower()}", "bad")
    else:
        _tell_hit(play, aim, base, extra)
        if target:
            strike(play, target, aim.blow.harm(base, extra), [*aim.hand.inflicts, *inflicts], stuns)
        elif stuns:
            play.note("They are stunned unless they pass a normal grit check.")
    return drama == "burn"


@frozen
class _Mark:
    """One target of an attack, with all that is settled about them before any die is thrown."""

    target: Fighter | None
    line: Line
    keeps_down: bool

    @property
    def name(self) -> str:
        return self.target.title if self.target else SOMEONE_ELSE


def _response(play: Play, label: str, target: Fighter | None) -> bool:
    """Suppressive. Whether the target keeps down, which they choose before the roll."""
    return not (target and play.as_seen(target).helpless) and play.choice(label, _RESPONSES, wait=True)


def _recap(play: Play, mark: _Mark, volley: Volley) -> None:
    """Folds the questions about a target into one line."""
    play.fold(dice=False, since=volley.since)
    line = mark.line
    play.note(dotted(f"{mark.name} risks it", count(line.distance, "step"), f"cover: {line.cover.lower()}"))


def _swept(play: Play, who: Fighter, weapon: Weapon) -> list[Fighter | None]:
    """Area denial: every target, as far as the ammo and the arc go. None is someone with no stat block."""
    strangers = _STRANGERS[:1] if play.draft.campaign.board.running else _STRANGERS
    unlisted, there = {f"unlisted {n}": name for n, name in enumerate(strangers)}, others(play, who)
    groups = [
        ("Targets", {each.id: each.title for each in there if type(each) is not type(who)}),
        ("Others", {each.id: each.title for each in there if type(each) is type(who)} | unlisted),
    ]
    if not (keys := play.ticks(TARGET, groups, needed=True)):
        raise Waiting
    if len(keys) > _MOST_TARGETS:
        raise NotPossible(f"Area denial takes {_MOST_TARGETS} targets at most.")
    if weapon.ammo and len(keys) > who.loaded(weapon.ammo):
        raise NotPossible(f"Each target burns 1 ammo, and {who.title} has too little for {len(keys)}.")
    plan = survey.known_map(play)
    if plan and who.id in plan.tokens:
        points = [middle(plan.grid, plan.tokens[key]) for key in keys if key in plan.tokens]
        if not in_a_right_angle(middle(plan.grid, plan.tokens[who.id]), points):
            survey.overrule(play, "Sweep that wide anyway", "the targets are more than 90° apart")
    return [None if key in unlisted else fighter(play, key) for key in keys]


def _sweep(play: Play, who: Fighter, weapon: Weapon, volley: Volley) -> list[_Mark]:
    """All that is to be settled about each target is asked before the first shot."""
    targets, marks = _swept(play, who, weapon), []
    volley.since = len(play.steps)
    for target in targets:
        play.fold(dice=False, since=volley.since)
        name = target.title if target else SOMEONE_ELSE
        play.note(f"Against {name}:")
        line = ask_line(play, who, target, weapon)
        marks.append(_Mark(target, line, _response(play, f"{name}’s response", target)))
    return marks


def _suppress(play: Play, mark: _Mark) -> None:
    """With no cover, keeping down means dropping prone."""
    in_the_open = mark.line.cover == "None"
    how = "They drop prone" if in_the_open else "They keep behind cover"
    announce(
        play, f"{mark.name} is suppressed", "good", f"{how}, and take no harm.", f"{mark.name} keeps down"
    )
    if mark.target:
        for name in (SUPPRESSED, PRONE) if in_the_open else (SUPPRESSED,):
            vitals.inflict(mark.target, name, play.draft.content)


def _fire(play: Play, who: Fighter, held: Belonging, mark: _Mark, volley: Volley) -> None:
    weapon = held.gear
    assert isinstance(weapon, Weapon)
    burns = volley.suppressing or weapon.always_burns
    if mark.keeps_down:
        _suppress(play, mark)
    else:
        if volley.suppressing:
            _recap(play, mark, volley)
        burns |= _resolve(play, take_aim(play, who, mark.target, weapon, mark.line, volley), weapon)
    if burns and weapon.ammo:
        ammo.burn(who, weapon.ammo)
        volley.burnt += 1
    if weapon.breaks_on:
        play.fold(dice=False)
        risk = Fraction(weapon.breaks_on, 6)
        odds = (Chance("holds", 1 - risk, "good"), Chance("breaks", risk, "bad"))
        plan = Forecast(f"It holds on {weapon.breaks_on + 1} or more", odds=odds)
        die = Pool("Wear", (6,), at_least(weapon.breaks_on + 1))
        ((wear,),) = play.throw(die, forecast=None if play.veils(who) else plan, for_all=True)
        held.broken = wear <= weapon.breaks_on
        play.say(f"{weapon.name} {'breaks' if held.broken else 'holds'}", "bad" if held.broken else "plain")
        if vitals.spare_part(who, held) and play.may_offer(who):
            play.follow_up(repair(who.id, held.id, weapon.name))


def _fire_at_each(play: Play, who: Fighter, held: Belonging, marks: list[_Mark], volley: Volley) -> None:
    """Those who keep down need no dice, so they come first, and the last throw ends the attack."""
    for mark in sorted(marks, key=lambda mark: not mark.keeps_down):
        if not held.broken:
            # A shot that still offers a reroll or an ace stays in view.
            offers = (s for s in play.steps if isinstance(s, Question) and s.kind == "offer" and not s.value)
            play.fold(dice=not any(offers), since=volley.since)
            _fire(play, who, held, mark, volley)
    play.fold(dice=False)


def _show_burn(play: Play, who: Fighter, kind: Ammo, units: int) -> None:
    used = f"Drains {count(units, 'power cell')}" if kind is Ammo.CELL else f"Burns {units} ammo"
    play.show(used if play.veils(who) else f"{used}: {who.loaded(kind) or 'none'} left at hand", "mixed")


@a_roll
def repair(by: str, belonging_id: str, name: str) -> Roll:
    """Mends the gun of that id and name with a spare part. Rulebook: Rail Rifle."""

    def script(play: Play) -> None:
        vitals.refit(who := able(play, by), belonging_id)
        act(play, who)
        play.say(f"{name} can fire again", "good")

    return Roll(f"Repair {name}", script, by, "properties")


def _spot(who: Fighter, belonging_id: str) -> str:
    return f"lies:{who.id}:{belonging_id}"


def _let_fly(play: Play, who: Fighter, held: Belonging, target: Fighter | None) -> None:
    """Ruling: hit or miss, a thrown weapon lands where its target stands."""
    held.thrown = True
    play.show(f"{held.gear.name} is thrown", "mixed", "It can be picked up again.")
    if running := play.draft.board.running:
        line = survey.line_to(play, who.id, target.id) if target else None
        running.remembered[_spot(who, held.id)] = space_key(line.end) if line else ""


@a_roll
def pick_up(by: str, belonging_id: str, name: str) -> Roll:
    """The thrown weapon of that id and name. Ruling: it is a free action, from a space beside it."""

    def script(play: Play) -> None:
        who, running, plan = able(play, by), play.draft.campaign.board.running, survey.known_map(play)
        held = belonging(who, belonging_id)
        if not held.thrown:
            raise NotPossible(f"{held.gear.name} has not been thrown.")
        at = space_of(running.remembered.get(_spot(who, held.id))) if running else None
        if at and plan and by in plan.tokens:
            play.shaded, line = [at], line_between(plan, under(plan, plan.tokens[by]), [at])
            if line.steps > 1 or line.is_walled_off:
                where = f"{count(line.steps, 'step')} away" if line.steps > 1 else "out of reach"
                survey.overrule(play, "It is within reach", f"it lies {where}")
        held.thrown = False
        play.show(f"{held.gear.name} is at hand again", "good")

    return Roll(f"Pick up {name}", script, by, "properties")


@a_roll
def attack(by: str, belonging_id: str, name: str, suppress: bool = False) -> Roll:
    """With the weapon of that id and name, which may be `UNARMED`'s. `suppress` ticks suppressive fire."""

    def script(play: Play) -> None:
        who = able(play, by)
        held = UNARMED if belonging_id == UNARMED.id else ready(who, belonging_id)
        weapon = held.gear
        if not isinstance(weapon, Weapon):
            raise NotPossible(f"{weapon.name} is no weapon.")
        if weapon.ammo:
            ammo.require(play, who, weapon.ammo)
        sweeps = Property.AREA_DENIAL in weapon.properties
        suppressing = (sweeps or Property.SUPPRESSIVE in weapon.properties) and play.tick(
            "Area denial" if sweeps else "Suppressive fire",
            "1 ammo each" if sweeps else "1 ammo",
            default=suppress,
            help="As many as three targets, no more than 90° apart."
            if sweeps
            else "The target keeps down or risks the roll.",
        )
        volley = Volley(suppressing, act(play, who, "−1D"))
        ask_brace(play, who, weapon)
        if sweeps and suppressing:
            marks = _sweep(play, who, weapon, volley)
            _fire_at_each(play, who, held, marks, volley)
        else:
            target = opponent(play, TARGET, others(play, who))
            line = ask_line(play, who, target, weapon)
            marks = [_Mark(target, line, suppressing and _response(play, "Their response", target))]
            _fire(play, who, held, marks[0], volley)
        if volley.burnt and weapon.ammo:
            _show_burn(play, who, weapon.ammo, volley.burnt)
        if Property.THROWN in weapon.properties and not weapon.ammo:
            _let_fly(play, who, held, marks[0].target)

    return Roll(f"Attack · {name}", script, by, "attacks")
