"""An adventurer or a foe in the forecast's fights, whose numbers are read anew after each wound."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from skybuilder.forecast.arena import Arena
from skybuilder.forecast.combatant import AMMO, Combatant, Fighting, Ordering, Turn
from skybuilder.forecast.ground import Sight, Walk
from skybuilder.games.nightsky.actions.things import lower
from skybuilder.games.nightsky.content import BARE_HANDS, Attribute, Strike, Weapon, Wound
from skybuilder.games.nightsky.model import Adventurer, Figure, Foe, Guard, Rules
from skybuilder.games.nightsky.play import ranges
from skybuilder.games.nightsky.play.wounds import saved_by_armour, wound_named
from skybuilder.games.nightsky.resolver import (
    GUARDS,
    Blow,
    at_hand,
    attack_score,
    blow,
    defence,
    outcome,
    range_penalty,
    total,
    usual_score,
    worn,
)
from skybuilder.maps.paths import Gait

_PACE = 10  # Metres a turn. The rules set no limit.
_USUAL_DEFENCE = 10  # What their attacks are compared against.
_STR, _DEX = Attribute.STRENGTH, Attribute.DEXTERITY

Arm = tuple[int, Attribute]  # A place among their weapons, with strength to strike or dexterity to loose it.


@dataclass(frozen=True, slots=True)
class Attempt:
    arm: Arm
    strike: Strike
    score: int
    cover: int
    wounds: dict[Blow, tuple[Wound, int]]  # Each with the vitality that the target's armour saves.
    promise: float


class Brawler(Combatant[Figure, Arm, Attempt]):
    def __init__(self, original: Figure, arena: Arena) -> None:
        super().__init__(original, arena)
        self._rules: Rules = arena.rehearsal().draft.rules
        self._turn = Turn(max(1, arena.spaces_in(_PACE)), 1, Gait())
        self._suit = suit.armour if (suit := worn(original)) else 0
        self._lines: dict[tuple[Sight, Attribute], tuple[int, int]] = {}
        self._wounds: dict[str, Wound] = {}
        self._numbers: dict[Hashable, tuple[int, int, int]] = {}
        self._held = [*at_hand(original), BARE_HANDS]

    def reset(self) -> None:
        self.record = record = self.original.model_copy()
        record.wounds = list(record.wounds)
        if isinstance(record, Foe):
            record.scores = dict(record.scores)
        elif isinstance(record, Adventurer):
            record.drift = dict(record.drift)
        self.stance, self.exposure = record.stance, record.exposure
        self.shots = [weapon.shots for weapon in self._held]
        self._lost: tuple[int, ...] = ()  # Weapons that are thrown or broken.
        self._empty = tuple(
            n for n, weapon in enumerate(self._held) if weapon.ammunition and not weapon.shots
        )
        self._suffered: tuple[str, ...] = ()  # The names of the new wounds that have effects.
        self._take_stock()

    def _take_stock(self) -> None:
        record = self.record
        self.strength, self.dexterity = record.current(_STR), record.current(_DEX)
        self.is_up = bool(self.strength or self.dexterity) and not record.is_dead
        key = self.strength, self.dexterity, self._suffered, self._lost
        if (found := self._numbers.get(key)) is None:
            scores = usual_score(record, _STR), usual_score(record, _DEX)
            found = self._numbers[key] = (*scores, defence(record))
        self.might, self.quickness, self.defence = found

    def footing(self, target: Self) -> Hashable:
        return self.strength, self.might, bool(self.dexterity), self.quickness, self._lost, self._empty

    def guard(self) -> Hashable:
        return self._suit

    def arms(self) -> Iterator[tuple[Arm, int]]:
        for place, weapon in enumerate(self._held):
            if place not in self._lost:
                if weapon.melee and self.strength:
                    yield (place, _STR), max(1, self.arena.spaces_in(weapon.melee.metres))
                if weapon.ranged and self.dexterity and place not in self._empty:
                    yield (place, _DEX), max(1, self.arena.spaces_in(weapon.ranged.metres - 1))

    def aim(self, arm: Arm, target: Self, sight: Sight, walk: Walk) -> Attempt | None:
        weapon, attribute = self._held[arm[0]], arm[1]
        if (sight, attribute) not in self._lines:
            play = self.arena.facing(self.record, target.record, sight)
            _, cover = ranges.ask_cover(play, target.record, sight.line, at_range=attribute is _DEX)
            self._lines[sight, attribute] = ranges.metres_along(play, sight.line), cover
        metres, cover = self._lines[sight, attribute]
        strike = weapon.melee if attribute is _STR else weapon.ranged
        if strike is None or (attribute is _STR and metres > strike.metres):
            return None
        score = attack_score(self.record, weapon, attribute)
        score += range_penalty(strike.metres, metres) if attribute is _DEX else 0
        names = {Blow.WOUND: strike.wound, Blow.WORSE: strike.worse or strike.wound}
        wounds = {result: self._wound(name, weapon, target.record) for result, name in names.items()}
        harms = {
            result: sum(self._rules.losses(wound).values()) - saved
            for result, (wound, saved) in wounds.items()
        }
        results = (blow(face, score, _USUAL_DEFENCE + cover, strike) for face in range(1, 21))
        is_last_resort = attribute is _DEX and not weapon.is_for_a_distance
        promise = -1 if is_last_resort else sum(harms.get(result, 0) for result in results) + score / 100
        return Attempt(arm, strike, score, cover, wounds, promise)

    def _wound(self, name: str, weapon: Weapon, victim: Figure) -> tuple[Wound, int]:
        if name not in self._wounds:
            self._wounds[name] = wound_named(self.arena.content, name, weapon).model_copy()
        return self._wounds[name], saved_by_armour(victim, self._wounds[name], weapon, self._rules)

    def begin_turn(self) -> None:
        self.exposure = Guard.READY

    def end_turn(self) -> None:
        """Nothing ends with a turn."""

    def act(self) -> Iterator[None]:
        if target := self.nearest():
            walk, attempt = yield from self.plan(target, self._turn, self._turn.spaces)
            if walk.steps:
                self.go(walk)
            if attempt:
                self.attack(attempt, target)

    def to_beat(self, attempt: Attempt) -> int:
        return self.defence + GUARDS[self.exposure] + GUARDS[self.stance] + attempt.cover

    def attack(self, attempt: Attempt, target: Self) -> None:
        (place, attribute), dice = attempt.arm, self.arena.dice
        weapon = self._held[place]
        result = blow(dice.one(20), attempt.score, target.to_beat(attempt), attempt.strike)
        self.stance, self.exposure = Guard.READY, Guard.ATTACKED
        if attribute is _DEX:
            self._loose(place, weapon)
        elif result is not Blow.MISS and self._breaks(weapon):
            self._lose(place)
        if target.stance is Guard.UNAWARE:
            target.stance = Guard.READY
        if result is not Blow.MISS:
            target.suffer(*attempt.wounds[result])

    def _breaks(self, weapon: Weapon) -> bool:
        target = weapon.break_target
        return bool(target) and not outcome(self.arena.dice.one(20), self.might, target).passed

    def _loose(self, place: int, weapon: Weapon) -> None:
        if weapon.ammunition:
            self.shots[place] -= 1
            self.spent[AMMO] += 1
            if not self.shots[place]:
                self._empty += (place,)
        elif not weapon.natural:
            self._lose(place)

    def _lose(self, place: int) -> None:
        self._lost += (place,)
        self.record.weapons = [each for each in self.record.weapons if each is not self._held[place]]
        self._take_stock()

    def suffer(self, wound: Wound, saved: int) -> None:
        lower(self.record, wound, self._rules, saved)
        if wound.effects:
            self.record.wounds.append(wound)
            self._suffered = tuple(sorted((*self._suffered, wound.name)))
        self._take_stock()


def _ordering(arena: Arena) -> Ordering:
    def order(present: Sequence[Brawler]) -> list[Brawler]:
        able = (each for each in present if each.dexterity)
        ranks = {each: (total(arena.dice.one(20), each.quickness), each.dexterity) for each in able}
        return sorted(ranks, key=ranks.__getitem__, reverse=True)

    return order


def _objection(rules: Rules) -> str:
    if not rules.combat:
        return "The combat rules are off, so there is no fight to forecast."
    if not rules.wounds_lower:
        return "Only the referee can end a fight until you turn on Wounds lower attributes, in House rules."
    return ""


FIGHTING = Fighting(
    Brawler,
    _ordering,
    10,
    (
        f"They cover {_PACE} m a turn, and throw a melee weapon only if nothing else reaches.",
        "Nobody is reckless or holds back, and no shot goes astray.",
        "They drop when dead, or with neither strength nor dexterity left.",
    ),
    _objection,
)
