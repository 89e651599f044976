"""A traveller or a stranger in the forecast's fights. Its numbers come from the attack's own script."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Self

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.expression import parse
from skybuilder.forecast.arena import Arena
from skybuilder.forecast.combatant import AMMO, Combatant, Fighting, Ordering, Turn
from skybuilder.forecast.ground import Sight, Walk
from skybuilder.games.skys_limit import arms, body, inventory, scores
from skybuilder.games.skys_limit.content import REACH, Spell, Weapon
from skybuilder.games.skys_limit.model import Being, Dose, Place, Possession
from skybuilder.games.skys_limit.play import aims, poisons, ranges, turns
from skybuilder.games.skys_limit.play.attacks import Blow, ask_defence
from skybuilder.games.skys_limit.play.spells import as_a_weapon
from skybuilder.games.skys_limit.resolver import AGAINST, Grade, Outcome, Result, resolve

MP = "MP"
_ANY_DISTANCE = 999  # Metres.
_resolve = lru_cache(maxsize=50_000)(resolve)


@dataclass(frozen=True, slots=True)
class Knack:
    under: int
    rerolls: bool  # For free, after a failure.


@dataclass(frozen=True, eq=False, slots=True)
class Arm:
    weapon: Weapon
    knack: Knack
    held: Possession | None = None
    spell: Spell | None = None
    actions: int = 1


@dataclass(frozen=True, slots=True)
class Swing:
    arm: Arm
    under: int
    blow: Blow
    dice: list[int]
    promise: float


@dataclass(eq=False, slots=True)
class Form:
    """Someone's numbers while their gear, conditions and lasting spells stay the same."""

    arms: list[Arm]
    defences: dict[bool, Knack | None]  # By whether it is against a spell.
    armour: int
    turn: Turn
    most_hp: int
    most_mp: int
    is_asleep: bool


def _knack(aim: aims.Aim) -> Knack:
    return Knack(aim.under, any(not ability.uses for ability in aims.rerolls(aim)))


@lru_cache(maxsize=5000)
def _promise(under: int, blow: Blow) -> float:
    """Against no defence, and with the damage dice at their middle."""
    landing = sum(_resolve(face, under).grade is not Grade.FAILURE for face in range(1, 101))
    middle = blow.dice.lowest + (sum(blow.dice.dice) - len(blow.dice.dice)) // 2
    return landing * (blow.damage(middle, Outcome.FULL) + middle / 100)


class Duellist(Combatant[Being, Arm, Swing]):
    """It counts `hp` itself, and tells its record only when a rule is to read that."""

    def __init__(self, original: Being, arena: Arena) -> None:
        super().__init__(original, arena)
        self._rules = arena.rehearsal().draft.rules
        self._forms: dict[Hashable, Form] = {}
        self._stands: dict[tuple[Hashable, ...], tuple[int, int] | None] = {}
        self._actions = 0

    def reset(self) -> None:
        self.record = record = self.original.model_copy()
        self._counts_rounds = body.counts_rounds(record)
        if self._counts_rounds or record.conditions or record.lasting:
            record.conditions = [each.model_copy() for each in record.conditions]
            record.lasting = [each.model_copy() for each in record.lasting]
            record.ongoing = [each.model_copy() for each in record.ongoing]
            record.airless = None
        self._gear_changes: tuple[tuple[str, int], ...] = ()
        self._take_stock()

    def _take_stock(self) -> None:
        """After a rule has changed the record."""
        record = self.record
        key = self._gear_changes, *(tuple(e.name for e in on) for on in (record.conditions, record.lasting))
        if (form := self._forms.get(key)) is None:
            form = self._forms[key] = self._work_out()
        self.form = form
        self.hp, self.mp = max(0, form.most_hp - record.damage), max(0, form.most_mp - record.mp_spent)
        self.is_up = bool(self.hp) and not (record.knocked_out or form.is_asleep)

    def _tell_record(self) -> None:
        self.record.damage, self.record.mp_spent = self.form.most_hp - self.hp, self.form.most_mp - self.mp

    def _work_out(self) -> Form:
        play, rules, content = self.arena.rehearsal(), self._rules, self.arena.content
        who = self.record.model_copy(update={"damage": 0, "knocked_out": False})
        found = []
        for held in arms.weapons(who).values():
            weapon = arms.weapon_of(who, rules, held)
            aim = aims.take_aim(play, who, arms.weapon_skill(who, content, weapon))
            aim.add(weapon.name, weapon.accuracy)
            knack = _knack(aim)
            found.append(Arm(weapon, knack, held, actions=2 if held and not inventory.ready(held) else 1))
        for spell in who.spells:
            if bolt := as_a_weapon(spell):
                knack = _knack(aims.take_aim(play, who, arms.skill_by_id(who, content, spell.skill)))
                found.append(Arm(bolt, knack, spell=spell))
        guards = {spell: ask_defence(play, who, dodge_only=spell) for spell in (False, True)}
        allowed = self.arena.allowance(who)
        return Form(
            found,
            {spell: _knack(aim) if aim else None for spell, aim in guards.items()},
            scores.armour(who),
            Turn(self.arena.spaces_in(allowed.movement or 0), allowed.actions, allowed.gait),
            scores.max_hp(who, rules),
            scores.max_mp(who, rules),
            scores.is_down(who, rules),
        )

    def footing(self, target: Self) -> Hashable:
        castable = sum(arm.spell.mp <= self.mp for arm in self.form.arms if arm.spell) if self.mp else -1
        return self.form, self._actions > 1, castable

    def guard(self) -> Hashable:
        return self.form.armour

    def arms(self) -> Iterator[tuple[Arm, int]]:
        for arm in self.form.arms:
            if arm.actions <= self._actions and not (arm.spell and arm.spell.mp > self.mp):
                metres = arm.spell.reach if arm.spell else REACH.get(arm.weapon.reach)
                yield arm, max(1, self.arena.spaces_in(metres or _ANY_DISTANCE))

    def aim(self, arm: Arm, target: Self, sight: Sight, walk: Walk) -> Swing | None:
        if (key := (arm, sight)) not in self._stands:
            self._stands[key] = self._stand(arm, target.record, sight)
        if (stand := self._stands[key]) is None:
            return None
        under, dice = arm.knack.under + stand[0], parse(arm.weapon.damage)
        blow = Blow(dice, stand[1], Fraction(self._rules.opposed_damage), target.form.armour)
        return Swing(arm, under, blow, dice.dice, _promise(under, blow))

    def _stand(self, arm: Arm, target: Being, sight: Sight) -> tuple[int, int] | None:
        """What that line adds to the roll and takes from the damage. None if it is too long."""
        who, line, weapon = self.record, sight.line, arm.weapon
        play = self.arena.facing(who, target, sight)
        try:
            if arm.spell:
                ranges.require_reach(play, who, arm.spell, [target])
            loss = 0 if arm.spell else weapon.loss_at(ranges.ask_distance(play, who, target, weapon, line))
        except NotPossible:
            return None
        cover = ranges.ask_cover(play, who, target, line, shot=bool(arm.spell) or weapon.ranged)
        return ranges.high_ground(play, line) - cover, loss

    def begin_turn(self) -> None:
        if self._counts_rounds:
            self._tell_record()
            body.live_rounds(self.record, self._rules, 1)
            self._take_stock()

    def end_turn(self) -> None:
        if self._counts_rounds:
            if 0 in body.turns_left(self.record):
                self._tell_record()
                body.wear_off(self.record, self._rules)
                self._take_stock()
            self._counts_rounds = body.counts_rounds(self.record)

    def act(self) -> None:
        turn = self.form.turn
        self._actions, spaces = turn.actions, turn.spaces
        while self._actions and (target := self.nearest()):
            walk, swing = self.plan(target, turn, spaces)
            if walk.steps:
                self.go(walk)
                spaces -= walk.cost
            if swing is None:
                return
            self._actions -= swing.arm.actions
            self.attack(swing, target)

    def _throw(self, under: int, rerolls: bool) -> Result:
        result = _resolve(self.arena.dice.one(100), under)
        return self._throw(under, False) if rerolls and result.grade is Grade.FAILURE else result

    def attack(self, swing: Swing, target: Self) -> None:
        arm, outcome = swing.arm, Outcome.FAILED
        if arm.spell:
            self.mp -= arm.spell.mp
            self.spent[MP] += arm.spell.mp
        result = self._throw(swing.under, arm.knack.rerolls)
        if result.grade is not Grade.FAILURE:
            guard, outcome = target.form.defences[arm.spell is not None], Outcome.FULL
            if guard:
                outcome = AGAINST[self._throw(guard.under - result.edge, guard.rerolls).grade]
        lands = outcome is Outcome.FULL or outcome is Outcome.REDUCED
        if lands:
            total = swing.blow.dice.total([self.arena.dice.one(sides) for sides in swing.dice])
            target.hp = max(0, target.hp - swing.blow.damage(total, outcome))
            target.is_up = bool(target.hp)
        if held := arm.held:
            if lands and held.dose:
                target.resist(held.dose)
            uses_dose = bool(lands and held.dose)
            if not arm.weapon.natural and (uses_dose or arm.weapon.thrown or arm.actions > 1):
                self._after_use(arm, held, uses_dose)

    def resist(self, dose: Dose) -> None:
        if not poisons.is_resisted(max(self.arena.dice.several(2, 10)), dose) and dose.poison.rounds:
            self.record.ongoing = [*self.record.ongoing, poisons.taking_hold(dose)]
            self._counts_rounds = True

    def _after_use(self, arm: Arm, held: Possession, uses_dose: bool) -> None:
        """A blade's poison is gone, a thrown weapon too, and one from the pack stays in hand if it can."""
        record, weapon = self.record, arm.weapon
        is_drawn = arm.actions > 1 and inventory.fits_in_hand(record, weapon)
        if not (uses_dose or weapon.thrown or is_drawn):
            return
        place = self.form.arms.index(arm)
        record.gear, record.thrown = [each.model_copy() for each in record.gear], []
        # Splitting a stack gives new ids, so the weapon is found as its form found it.
        own = list(arms.weapons(record).values())[place]
        assert own is not None
        own.dose = None if uses_dose else held.dose
        if weapon.thrown:
            inventory.use_up(record, own.id)
            self.spent[AMMO] += 1
        elif is_drawn:
            inventory.move(record, own.id, Place.HANDS)
        self._gear_changes += (("dose" if uses_dose else "", place),)
        self._tell_record()
        self._take_stock()


def _ordering(arena: Arena) -> Ordering:
    @cache
    def order(present: tuple[Duellist, ...]) -> list[Duellist]:
        by_id = {each.original.id: each for each in present}
        return [by_id[key] for key in turns.order(arena.rehearsal(), [each.original for each in present])]

    def of_any(present: Sequence[Duellist]) -> list[Duellist]:
        return order(tuple(present))

    return of_any


FIGHTING = Fighting(
    Duellist,
    _ordering,
    10,
    (
        "Neither side has the jump. Every hand action is an attack, met with the best defence.",
        "Spells that only hurt one target are cast while MP last. Other spells and uses a day are kept.",
    ),
)
