"""A survivor or a foe in the forecast's fights. Pools come from the attack's own script, and are kept."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from skybuilder.basics.errors import NotPossible
from skybuilder.forecast.arena import Arena
from skybuilder.forecast.combatant import AMMO, Combatant, Fighting, Ordering, Turn
from skybuilder.forecast.ground import Sight, Walk
from skybuilder.games.fragile_sky import vitals
from skybuilder.games.fragile_sky.content import GRAPPLED, STUNNED, Condition, Property, Weapon
from skybuilder.games.fragile_sky.effects import Approach, Does, Suggested, When
from skybuilder.games.fragile_sky.effects import Roll as Kind
from skybuilder.games.fragile_sky.lobbing import Lob, Pouch
from skybuilder.games.fragile_sky.model import Fighter, Stance, Survivor
from skybuilder.games.fragile_sky.npc import Foe
from skybuilder.games.fragile_sky.play import ammo, turns
from skybuilder.games.fragile_sky.play.aim import Aim, Line, Volley, ask_line, defense, own_cover, take_aim
from skybuilder.games.fragile_sky.play.attacks import UNARMED
from skybuilder.games.fragile_sky.play.boosts import Hand, protection
from skybuilder.games.fragile_sky.play.checks import can_invoke
from skybuilder.games.fragile_sky.play.grenade import blast_harm, landing
from skybuilder.games.fragile_sky.resolver import ACE, DRAMA, HARD, NORMAL, Blow, hit_odds, hits, needed_odds
from skybuilder.games.fragile_sky.totals import effects_of, in_force
from skybuilder.games.fragile_sky.weapons import arms, spare
from skybuilder.maps.grids import neighbours
from skybuilder.model.content import name_key
from skybuilder.play.script import Answers

SPARK, GRENADES = "spark", "grenades"


@dataclass(frozen=True, slots=True)
class Shot:
    belonging_id: str
    weapon: Weapon
    aim: Aim
    dice: int
    promise: float


@cache
def _promise(dice: int, difficulty: int, defense_dice: int, blow: Blow) -> float:
    harms = blow.spread(hit_odds(dice, needed_odds(difficulty, defense_dice)))
    return float(sum(harm * chance for harm, chance in harms.items()))


class Gunhand(Combatant[Fighter, str, Shot]):
    """Its arms are named by their belongings' ids."""

    def __init__(self, original: Fighter, arena: Arena) -> None:
        super().__init__(original, arena)
        held = (*arms(original), UNARMED)
        self._weapons = {each.id: each.gear for each in held if isinstance(each.gear, Weapon)}
        self._calibres = list(dict.fromkeys(gun.ammo for gun in self._weapons.values() if gun.ammo))
        sources = (*in_force(original), *arena.content.all(Condition))
        # A circumstance that nothing of theirs depends on need not be told apart.
        minds = {name_key(effect.when) for source in sources for effect in source.effects}
        self._minds_round, self._minds_harm = When.FIRST_ROUND in minds, When.BLOODIED in minds
        self._minds_target = Suggested.SAME_TARGET in minds
        self._plenty = 1 + (When.LAST_AMMO in minds)
        self._rules = arena.rehearsal().draft.rules
        self._turns: dict[Hashable, Turn] = {}
        self._lines: dict[Hashable, Line | None] = {}  # None where the weapon falls short.
        self._guards: dict[Hashable, tuple[int, int, Hashable]] = {}
        self._pouch = Pouch(original, arena)
        self._loaded_at_first = self._loaded(original)

    def reset(self) -> None:
        self.record = record = self.original.model_copy()
        if record.conditions:
            record.conditions = [each.model_copy() for each in record.conditions]
        if isinstance(record, Foe):
            record.ammo = dict(record.ammo)
        self.is_up, self._at_hand = not record.helpless, self._loaded_at_first
        self._pouch.refill()
        self._lost: tuple[str, ...] = ()  # Weapons that are thrown or broken.
        self._attacked: tuple[Gunhand, int] | None = None  # Whom last, and in which round.

    def _loaded(self, record: Fighter) -> tuple[int, ...]:
        return tuple(min(self._plenty, record.loaded(each)) for each in self._calibres)

    def _state(self) -> Hashable:
        record = self.record
        return (
            tuple([(each.id, each.name, each.until) for each in record.conditions]),
            self._minds_harm and record.harm,
            self._minds_round and self.arena.round <= 1,
            Stance.BRACED in record.stances,
            self._lost,
        )

    def _is_same(self, target: Self) -> bool:
        return self._attacked == (target, self.arena.round - 1)

    def footing(self, target: Self) -> Hashable:
        return self._state(), self._at_hand, self._minds_target and self._is_same(target)

    def guard(self) -> tuple[int, int, Hashable]:
        """Their armor, their dice against a blow, and their own cover."""
        if (found := self._guards.get(state := self._state())) is None:
            play, record = self.arena.rehearsal(), self.record
            covers = tuple(own_cover(play, record, steps)[0] for steps in (1, 2))
            found = protection(play, record), defense(play, record, False)[0], covers
            self._guards[state] = found
        return found

    def is_braced(self) -> bool:
        return Stance.BRACED in self.record.stances

    def _turn(self) -> Turn:
        if (found := self._turns.get(state := self._state())) is None:
            allowed = self.arena.allowance(self.record.model_copy(update={"stances": []}))
            is_pinned = effects_of(self.record, self._rules, Does.NO_ADVANCE)
            spaces = 0 if is_pinned else int(allowed.movement or 0)
            found = self._turns[state] = Turn(spaces, allowed.actions, allowed.gait)
        return found

    def arms(self) -> Iterator[tuple[str, int]]:
        for key, weapon in self._weapons.items():
            if key not in self._lost and not (weapon.ammo and not self.record.loaded(weapon.ammo)):
                yield key, weapon.range

    def aim(self, arm: str, target: Self, sight: Sight, walk: Walk) -> Shot | None:
        """A heavy weapon's is for when it has been braced."""
        weapon, other = self._weapons[arm], target.record.model_copy(update={"grappled_by": ""})
        stances = [] if walk.steps else self.record.stances
        stances = [Stance.BRACED] if Property.HEAVY in weapon.properties else stances
        who = self.record.model_copy(update={"stances": stances, "grappled_by": ""})
        if (key := (arm, sight, target.guard())) not in self._lines:
            self._lines[key] = None
            with suppress(NotPossible):
                self._lines[key] = ask_line(self.arena.facing(who, other, sight), who, other, weapon)
        if (line := self._lines[key]) is None:
            return None
        play = self.arena.facing(who, other, sight, walk)
        line = replace(line, suggested={**line.suggested, Suggested.SAME_TARGET: (self._is_same(target), "")})
        aim = take_aim(play, who, other, weapon, line, Volley(suppressing=False, reaction=False))
        dice = aim.hand.size
        return Shot(arm, weapon, aim, dice, _promise(dice, aim.difficulty, aim.defense, aim.blow))

    def begin_turn(self) -> None:
        record = self.record
        if not self.is_up:
            if record.wakes_in:
                turns.begin(record)
        elif record.conditions or record.stances or record.harm >= record.most_harm:
            turns.begin(record)
            if record.grappled_by and not any(e.is_up for e in self.enemies if self._is_held_by(e)):
                vitals.clear(record, GRAPPLED)

    def _is_held_by(self, other: Self) -> bool:
        return other.record.id == self.record.grappled_by

    def end_turn(self) -> None:
        record = self.record
        if record.conditions:
            vitals.expire(record, "turn end")
        if record.wakes_in:
            vitals.sleep_a_round(record, self._rules.rounds_in_a_minute)
            self.is_up = not record.helpless

    def act(self) -> Iterator[None]:
        if self.record.check_due:
            self._stay_conscious()
        turn = self._turn() if self.is_up else None
        if not (turn and turn.actions and (target := self.nearest())):
            return
        if self._at_hand and not any(self._at_hand) and self.reload():
            return
        walk, shot = yield from self.plan(target, turn, turn.spaces)
        if self._pouch.left and (lob := self._better_lob(target, shot.promise if shot else 0)):
            self.throw(lob, target)
            return
        if shot is None:
            walk = self.arena.ground.walk(self.at, target.at, 1, 2 * turn.spaces, turn.gait)  # A sprint.
        if walk.steps:
            self.go(walk)
            if self.record.stances:
                vitals.unbrace(self.record)
        if shot and Property.HEAVY in shot.weapon.properties and Stance.BRACED not in self.record.stances:
            self.brace()
        elif shot:
            self.attack(shot, target)

    def _harm_from(self, lob: Lob) -> int:
        return blast_harm(lob.grenade, lob.hand, self.guard()[0], self._rules.minimum_harm)

    def _better_lob(self, target: Self, promise: float) -> Lob | None:
        """From where they stand, if one would do more harm in all than that."""
        sight, best = self.sight_of_space(target), None
        for lob in self._pouch.lobs(self.record, self._state(), sight.steps) if sight.is_clear else ():
            harm = sum(each._harm_from(lob) for each in self.safely_caught(target, lob.grenade.radius, 1))
            if harm > promise:
                promise, best = harm, lob
        return best

    def throw(self, lob: Lob, target: Self) -> None:
        plan, at = self.arena.ground.plan, target.at.token.at
        if not self._passes(lob.hand, NORMAL):
            at = landing(plan, at, self.arena.dice.one(len(neighbours(plan.grid, at))) - 1)
        del self._pouch.left[lob.belonging_id]
        self.spent[GRENADES] += 1
        for each in self.caught(target, at, lob.grenade.radius):
            each.suffer(each._harm_from(lob), lob.hand.inflicts, Property.STUN in lob.grenade.properties)

    def brace(self) -> None:
        vitals.set_stance(self.record, Stance.BRACED, True)

    def reload(self) -> bool:
        """Whether there was anything to load, and room for it."""
        record = self.record
        if not (isinstance(record, Survivor) and record.rounds and (kinds := spare(record))):
            return False
        try:
            ammo.refill(record, kinds[0])
        except NotPossible:
            return False
        self._at_hand = self._loaded(record)
        return True

    def attack(self, shot: Shot, target: Self) -> None:
        record, dice, aim, weapon = self.record, self.arena.dice, shot.aim, shot.weapon
        faces, drama = dice.several(shot.dice, 6), dice.one(6)
        need = max(dice.several(aim.defense, 6)) if aim.defense else aim.difficulty
        base = hits(faces, need)
        if not base and self._invokes(aim.hand.approach):
            base = hits(dice.several(shot.dice, 6), need)
        self._attacked = target, self.arena.round
        if record.conditions:
            vitals.expire(record, "attack")
        if weapon.ammo and (weapon.always_burns or DRAMA.get(drama) == "burn"):
            ammo.burn(record, weapon.ammo)
            self.spent[AMMO] += 1
            self._at_hand = self._loaded(record)
        breaks = weapon.breaks_on and dice.one(6) <= weapon.breaks_on
        if breaks or (not weapon.ammo and weapon.ranged):
            self._lost += (shot.belonging_id,)
        if base:
            stuns = Property.STUN in weapon.properties
            target.suffer(aim.blow.harm(base, drama == ACE), aim.hand.inflicts, stuns)

    def suffer(self, harm: int, inflicts: Sequence[str], stuns: bool) -> None:
        record = self.record
        if record.conditions:
            vitals.expire(record, "hit")
        vitals.take_harm(record, harm)
        for name in inflicts:
            vitals.inflict(record, name, self.arena.content)
        if harm and record.check_due:
            self._stay_conscious()
        self.is_up = not record.helpless
        if stuns and self.is_up:
            hand = Hand(record, Approach.GRIT)
            hand.boost(self.arena.rehearsal(), Kind.GRIT)
            if not self._passes(hand, NORMAL):
                vitals.inflict(record, STUNNED, self.arena.content)

    def _stay_conscious(self) -> None:
        if self._passes(Hand(self.record, Approach.GRIT), HARD):
            self.record.check_due = False
        else:
            vitals.fall_unconscious(self.record)
            self.is_up = False

    def _passes(self, hand: Hand, difficulty: int) -> bool:
        def throw() -> bool:
            return hits(self.arena.dice.several(hand.size, 6), difficulty) > 0

        return throw() or (self._invokes(hand.approach) and throw())

    def _invokes(self, approach: Approach) -> bool:
        if self.is_foe or not can_invoke(Hand(self.record, approach)):
            return False
        assert isinstance(self.record, Survivor)
        vitals.spend_spark(self.record)
        self.spent[SPARK] += 1
        return True


def _ordering(arena: Arena) -> Ordering:
    @cache
    def after(first: Gunhand, present: tuple[Gunhand, ...]) -> list[Gunhand]:
        by_id = {each.original.id: each for each in present}
        play = arena.rehearsal(arena.starts, Answers({f"{turns.WHO_STARTED}#1": first.original.id}))
        records = [record for key in by_id if (record := play.draft.campaign.find(key))]
        return [by_id[key] for key in turns.order(play, records)]

    def order(present: Sequence[Gunhand]) -> list[Gunhand]:
        sides = [[each for each in present if each.is_foe is is_foe] for is_foe in (False, True)]
        return after(arena.dice.lot(arena.dice.lot([side for side in sides if side])), tuple(present))

    return order


FIGHTING = Fighting(
    Gunhand,
    _ordering,
    10,
    (
        "Either side is as likely to start it.",
        "Spark rerolls the first failures, and an ace is taken as harm.",
        "They brace, reload and sprint, but lay no suppressive fire.",
        "A grenade is thrown if it promises more harm and risks no friend. With no map it catches two.",
    ),
)
