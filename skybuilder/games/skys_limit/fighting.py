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
from skybuilder.games.skys_limit.play.spells import as_a_blast, as_a_weapon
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
    promise: float


@dataclass(eq=False, slots=True)
class Form:
    """Someone's numbers while their gear, conditions and lasting spells stay the same."""

    arms: list[Arm]
    blasts: list[Arm]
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
        found: list[Arm] = []
        blasts: list[Arm] = []
        for held in arms.weapons(who).values():
            weapon = arms.weapon_of(who, rules, held)
            aim = aims.take_aim(play, who, arms.weapon_skill(who, content, weapon))
            aim.add(weapon.name, weapon.accuracy)
            knack = _knack(aim)
            found.append(Arm(weapon, knack, held, actions=2 if held and not inventory.ready(held) else 1))
        for spell in who.spells:
            if bolt := as_a_weapon(spell) or as_a_blast(spell):
                knack = _knack(aims.take_aim(play, who, arms.skill_by_id(who, content, spell.skill)))
                (blasts if spell.area else found).append(Arm(bolt, knack, spell=spell))
        guards = {spell: ask_defence(play, who, dodge_only=spell) for spell in (False, True)}
        allowed = self.arena.allowance(who)
        return Form(
            found,
            blasts,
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
        under, blow = arm.knack.under + stand[0], self._blow(arm, target, stand[1])
        return Swing(arm, under, blow, _promise(under, blow))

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

    def act(self) -> Iterator[None]:
        turn = self.form.turn
        self._actions, spaces = turn.actions, turn.spaces
        while self._actions and (target := self.nearest()):
            walk, swing = yield from self.plan(target, turn, spaces)
            if self.form.blasts and (blast := self._better_blast(target, swing.promise if swing else 0)):
                self._actions -= 1
                self.burst(*blast)
                continue
            if walk.steps:
                self.go(walk)
                spaces -= walk.cost
            if swing is None:
                return
            self._actions -= swing.arm.actions
            self.attack(swing, target)

    def _blow(self, arm: Arm, target: Self, loss: int = 0) -> Blow:
        return Blow(parse(arm.weapon.damage), loss, Fraction(self._rules.opposed_damage), target.form.armour)

    def _better_blast(self, target: Self, promise: float) -> tuple[Arm, Self, list[Self]] | None:
        """From where they stand, if a spell promises more in all than that. With whom it would catch."""
        sight, best = self.sight_of_space(target), None
        for arm in self.form.blasts if sight.is_clear else ():
            spell = arm.spell
            assert spell is not None
            if spell.mp <= self.mp and sight.steps <= self.arena.spaces_in(spell.reach or _ANY_DISTANCE):
                caught = self.safely_caught(target, self.arena.spaces_in(spell.radius))
                harm = sum(_promise(arm.knack.under, self._blow(arm, each)) for each in caught)
                if harm > promise:
                    promise, best = harm, (arm, target, caught)
        return best

    def burst(self, arm: Arm, target: Self, caught: list[Self]) -> None:
        """An area spell, centred on the target."""
        if (result := self._try(arm, arm.knack.under)).grade is not Grade.FAILURE:
            outcomes = [each._oppose(arm, result) for each in caught]
            total = self._total(self._blow(arm, target))
            for each, outcome in zip(caught, outcomes, strict=True):
                if outcome is not Outcome.CANCELLED:
                    each._lose(self._blow(arm, each).damage(total, outcome))

    def _try(self, arm: Arm, under: int) -> Result:
        if arm.spell:
            self.mp -= arm.spell.mp
            self.spent[MP] += arm.spell.mp
        return self._throw(under, arm.knack.rerolls)

    def _oppose(self, arm: Arm, result: Result) -> Outcome:
        guard = self.form.defences[arm.spell is not None]
        return AGAINST[self._throw(guard.under - result.edge, guard.rerolls).grade] if guard else Outcome.FULL

    def _total(self, blow: Blow) -> int:
        return blow.dice.total([self.arena.dice.one(sides) for sides in blow.dice.dice])

    def _lose(self, hp: int) -> None:
        self.hp = max(0, self.hp - hp)
        self.is_up = bool(self.hp)

    def _throw(self, under: int, rerolls: bool) -> Result:
        result = _resolve(self.arena.dice.one(100), under)
        return self._throw(under, False) if rerolls and result.grade is Grade.FAILURE else result

    def attack(self, swing: Swing, target: Self) -> None:
        arm = swing.arm
        result = self._try(arm, swing.under)
        outcome = Outcome.FAILED if result.grade is Grade.FAILURE else target._oppose(arm, result)
        lands = outcome is Outcome.FULL or outcome is Outcome.REDUCED
        if lands:
            target._lose(swing.blow.damage(self._total(swing.blow), outcome))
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
        "Spells that only hurt are cast while MP last. Other spells and uses a day are kept.",
        "An area spell is cast if it promises more harm and catches no friend. With no map it catches two.",
    ),
)
