"""An attack, from its target to the wound, the ammunition and the weapon's breaking test."""

from dataclasses import replace

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import dotted, numeral
from skybuilder.games.nightsky.actions.things import held_weapon
from skybuilder.games.nightsky.content import BARE_HANDS, Attribute, Strike, Weapon
from skybuilder.games.nightsky.facts import a_wound
from skybuilder.games.nightsky.model import Figure, Foe, Guard
from skybuilder.games.nightsky.play import ranges, trials, wounds
from skybuilder.games.nightsky.play.trials import Sum, actor, is_referee, summed
from skybuilder.games.nightsky.resolver import (
    GUARDS,
    Blow,
    at_hand,
    blow,
    blow_odds,
    burdens,
    defence,
    handling,
    range_penalty,
)
from skybuilder.play import budget, survey
from skybuilder.play.encounters import mark_out
from skybuilder.play.odds import percent
from skybuilder.play.rules import TARGET
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Chance

_STANCES = {Guard.READY: "Defending", Guard.OPEN: "Not defending", Guard.UNAWARE: "Unaware"}
_NERVE, _RECKLESS_BONUS = 10, 2


@a_roll
def attack_roll(by: str, weapon_id: str = "", name: str = "") -> Roll:
    """With the weapon of that id and name. Without one, with whatever suits the distance.

    That is how a foe attacks while the players watch, since a list of its weapons would tell too much.
    """

    def script(play: Play) -> None:
        who = actor(play, by)
        trials.require_alive(who)
        if isinstance(who, Foe) and _is_out(play, who):
            raise NotPossible(f"{who.title} is out of the fight. Bring them back in first.")
        if not weapon_id:
            _attack(play, who, None)
            return
        used = BARE_HANDS if weapon_id == BARE_HANDS.id else held_weapon(who, weapon_id)
        if used.broken:
            raise NotPossible(f"{used.name} is broken. Mend it on the sheet first.")
        if used.thrown:
            raise NotPossible(f"{used.name} lies where it was thrown. Pick it up first.")
        fights = play.draft.rules.combat and (used.melee or used.ranged)
        (_attack if fights else _plain_test)(play, who, used)

    return Roll(dotted("Attack", name), script, by, "attacks")


def weapon_roll(who: Figure, weapon: Weapon) -> Roll:
    """Its title names the weapon, so a foe's is for the GM until its figures are revealed."""
    is_secret = isinstance(who, Foe) and not who.figures_revealed and weapon.id != BARE_HANDS.id
    return replace(attack_roll(who.id, weapon.id, weapon.name), gm_only=is_secret)


def _is_out(play: Play, who: Figure) -> bool:
    running = play.draft.campaign.board.running
    return running is not None and who.id in running.out


def _is_fighting(play: Play, who: Figure) -> bool:
    return play.draft.campaign.board.running is not None and any(each.id == who.id for each in play.present())


def _plain_test(play: Play, who: Figure, weapon: Weapon) -> None:
    """The core rules: without the combat rules, hitting and throwing are actions like any other."""
    ways = {Attribute.STRENGTH: "Strength", Attribute.DEXTERITY: "Dexterity"}
    attribute = play.choice("Using", ways, weapon.usual_attribute)
    if attribute is Attribute.DEXTERITY:
        _loose(play, who, weapon)
    budget.act_or_react(play, who)
    trials.trial(play, who, attribute)


def _loose(play: Play, who: Figure, weapon: Weapon) -> None:
    if weapon.ammunition:
        if not weapon.shots:
            empty = f"{weapon.name} has no {weapon.ammunition} left."
            raise NotPossible(f"{who.title} cannot do that." if play.veils(who) else empty)
        weapon.shots -= 1
    elif not weapon.natural and _is_fighting(play, who):
        weapon.thrown = True


def _pick_target(play: Play, who: Figure) -> Figure | None:
    """Among the living who take part. A character who takes none has only someone else to attack."""
    near = [] if _is_out(play, who) else play.present(without=[who.id])
    others = [other for other in near if isinstance(other, Figure) and not other.is_dead]
    others.sort(key=lambda other: isinstance(other, Foe) == isinstance(who, Foe))
    key = play.pick(TARGET, others, nobody="Someone else", remember=f"target:{who.id}")
    return actor(play, key) if key else None


def _suited(who: Figure, metres: int) -> Weapon:
    """Ruling: a weapon made for melee if one reaches, else one to shoot or throw, else anything at hand."""
    whole = at_hand(who)
    reaching = [w for w in (*whole, BARE_HANDS) if w.melee and metres <= w.melee.metres]
    loaded = [w for w in whole if w.ranged and (w.shots or not w.ammunition)]
    made_for_melee = [w for w in reaching if w is not BARE_HANDS and not w.is_for_a_distance]
    if options := [*made_for_melee, *sorted(loaded, key=lambda w: not w.is_for_a_distance), *reaching]:
        return options[0]
    raise NotPossible(f"{who.title} cannot attack from there. Close the distance first.")


def _strike(play: Play, who: Figure, weapon: Weapon, metres: int, ask: bool) -> tuple[Strike, Attribute, int]:
    """Nerves and steel: strength within reach, or dexterity at any distance. Last is the range penalty.

    Where both would do and it may not `ask`, a loaded weapon shoots and any other strikes.
    """
    melee, ranged = weapon.melee, weapon.ranged
    if melee and metres <= melee.metres:
        ways = {"melee": "Strike", "ranged": weapon.ranged_verb}
        if not ranged or (play.choice("How", ways) == "melee" if ask else not weapon.shots):
            return melee, Attribute.STRENGTH, 0
    if not ranged:
        assert melee is not None
        reach = "does not reach" if play.veils(who) else f"reaches {melee.metres} m"
        raise NotPossible(f"{weapon.name} {reach}. Close the distance first.")
    _loose(play, who, weapon)
    return ranged, Attribute.DEXTERITY, range_penalty(ranged.metres, metres)


def _attack(play: Play, who: Figure, chosen: Weapon | None) -> None:
    """Nerves and steel. With no weapon `chosen`, it is one that suits the distance."""
    target = _pick_target(play, who)
    if target:
        goal = [("Defence", defence(target)), (target.exposure.value, GUARDS[target.exposure])]
    else:
        goal = [("Defence", play.number("Their defence", 10, -40, 99))]
    pair = f"distance:{':'.join(sorted((who.id, target.id)))}" if target else ""
    in_view = chosen if play.may_offer(who) else None
    line = survey.line_to(play, who.id, target.id) if target else None
    metres = ranges.ask_distance(play, in_view, pair, line)
    survey.require_way(play, line)
    weapon = chosen or _suited(who, metres)
    strike, attribute, penalty = _strike(play, who, weapon, metres, ask=in_view is not None)
    score = [trials.base(play, who, attribute), ("range", penalty), *handling(who, weapon)]
    at_range = attribute is Attribute.DEXTERITY if in_view else metres > 1
    goal.append(ranges.ask_cover(play, target, line, at_range=at_range))
    near = wounds.ask_bystanders(play, who, target) if target and at_range else []
    score += trials.effects(play, who, [*burdens(who), weapon], attribute, default=True)
    risk = f"Beat {_NERVE} with presence first. It costs another 5 defence until your next turn."
    may_dare = bool(who.current(Attribute.PRESENCE)) or not play.may_offer(who)
    reckless = may_dare and play.tick("Reckless", "+2 to hit, −5 defence", help=risk)
    stance = target.stance if target else Guard.READY
    if play.tick("Hold back, conditions, gear…"):
        mercy = "It comes off your roll, so the worse wound is less likely."
        holds = {0: "No", -1: "−1", -2: "−2", -5: "−5"}
        score.append(("holding back", play.choice("Hold back", holds, help=mercy)))
        if is_referee(play):
            stance = play.choice("The target is", _STANCES, stance)
        goal += trials.conditions(play)
        score += trials.effects(play, who, trials.gear(who, weapon.id), attribute, default=False)
        score.append(trials.other_modifier(play))
    goal.append((stance.value, GUARDS[stance]))
    budget.act_or_react(play, who)
    against = Sum(goal, target is not None and play.veils(target))
    if reckless := reckless and _nerve(play, who, summed(score), against, strike):
        score.append(("reckless", _RECKLESS_BONUS))
    wound = _swing(play, Sum(score, play.veils(who)), against, strike, target)
    play.sign(who, f"Attack · {weapon.name}")
    _expose(play, who, Guard.RECKLESS if reckless else Guard.ATTACKED)
    if wound and attribute is Attribute.STRENGTH and weapon.break_target:
        _breaking_test(play, who, weapon)
    if target:
        _suffer(play, target, wound, weapon)
    if near and not wound and attribute is Attribute.DEXTERITY:
        wounds.stray_shot(play, near, weapon, strike)


def _nerve(play: Play, who: Figure, score: int, goal: Sum, strike: Strike) -> bool:
    """Nerves and steel: a reckless attack takes a presence test. Failing it leaves a normal attack."""
    plain, bold = (
        1 - blow_odds(score + more, goal.value, strike)[Blow.MISS] for more in (0, _RECKLESS_BONUS)
    )
    stakes = f"To hit: {percent(bold)} if this succeeds, {percent(plain)} if not."
    presence = Sum(trials.modified(play, who, Attribute.PRESENCE), play.veils(who))
    ends, hints = ("nerve holds", "it fails"), () if goal.veiled else (stakes,)
    steady, sums = trials.pass_or_fail(play, "Presence", presence, Sum([("Target", _NERVE)]), ends, *hints)
    play.fold(dice=False)
    if steady:
        play.say(f"Nerve holds{sums}", "good", "The attack is reckless.", for_all=True)
    else:
        play.say(f"Nerve fails{sums}", "mixed", "It is a normal attack.", for_all=True)
    return steady


def _swing(play: Play, score: Sum, goal: Sum, strike: Strike, target: Figure | None) -> str:
    """The name of the wound dealt, or nothing."""
    names = {Blow.WORSE: strike.worse, Blow.WOUND: strike.wound, Blow.MISS: ""}
    odds = blow_odds(score.value, goal.value, strike)
    chances = (
        Chance(strike.worse, odds[Blow.WORSE], "good"),
        Chance(strike.wound, odds[Blow.WOUND], "good"),
        Chance("miss", odds[Blow.MISS], "bad"),
    )
    face, sums = trials.throw_d20(play, "Attack", score, goal, chances)
    play.fold(dice=False)
    result = blow(face, score.value, goal.value, strike)
    whom, wound = f" {target.title}" if target else "", a_wound(names[result])
    if result is Blow.MISS:
        play.say(f"Misses{whom}{sums}", "bad")
    else:
        dealt = f"Hits{whom}, dealing {wound}{sums}"
        why = "Beating defence by 5 or more deals the worse wound." if result is Blow.WORSE else ""
        play.show(dealt, "good", why)
        # Where their sheet may be read, the journal has the wound from that.
        play.draft.log(f"Hits{whom}{sums}" if target and not goal.veiled else dealt)
    return names[result]


def _expose(play: Play, who: Figure, guard: Guard) -> None:
    """With no encounter there is no next turn to lift the penalty, so it is told and not marked."""
    who.stance = Guard.READY
    if _is_fighting(play, who):
        who.exposure = min(who.exposure, guard, key=GUARDS.__getitem__)
    elif not play.veils(who):
        play.note(f"{who.title} has defence {numeral(defence(who, guard))} until their next turn.")


def _breaking_test(play: Play, who: Figure, weapon: Weapon) -> None:
    """Nerves and steel: a bow that hits in melee breaks, unless a test succeeds."""
    veiled, strength = play.veils(who), Attribute.STRENGTH
    score = [
        trials.base(play, who, strength),
        *trials.effects(play, who, burdens(who), strength, default=True),
    ]
    target, ends = Sum([("Target", weapon.break_target)], veiled), (f"{weapon.name} holds", "it breaks")
    holds, sums = trials.pass_or_fail(play, "Breaking", Sum(score, veiled), target, ends)
    weapon.broken = not holds
    result = f"{weapon.name} {'holds' if holds else 'breaks'}{sums}"
    play.show(result, "good" if holds else "bad")
    play.draft.log(result if holds or veiled else f"Fails the breaking test{sums}")


def _suffer(play: Play, target: Figure, wound: str, weapon: Weapon) -> None:
    is_asked = play.as_seen(target).stance is Guard.UNAWARE and is_referee(play)
    stays_unaware = is_asked and play.tick("They stay unaware")
    if target.stance is Guard.UNAWARE and not stays_unaware:
        target.stance = Guard.READY
    if not wound:
        return
    wounds.deal(play, target, wound, weapon)
    if not is_referee(play):
        return
    is_unseen = not play.sees(target)  # A question that went unasked would tell of its death.
    if is_unseen or not target.is_dead:
        trials.shift_attribute(play, "Lower one of their attributes", target, Attribute.VITALITY, None)
    alive = is_unseen or not target.is_dead
    fight = play.draft.campaign.encounter_of(target) if isinstance(target, Foe) else None
    if fight and alive and play.tick("Out of the fight", help="They fall, flee or yield."):
        mark_out(play.draft, fight.id, target.id, True)
        play.say(f"{target.title} is out of the fight", "good")
