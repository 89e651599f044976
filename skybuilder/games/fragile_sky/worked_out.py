"""The pools that a fighter's rolls start from, for paper and for cards. The tray gathers the same `Hand`s."""

from collections.abc import Iterable
from fractions import Fraction

from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import dotted, signed
from skybuilder.games.fragile_sky.content import Feature, Grenade, Property, Weapon
from skybuilder.games.fragile_sky.effects import Approach, Roll, When
from skybuilder.games.fragile_sky.model import Fighter
from skybuilder.games.fragile_sky.play.boosts import BODILY, FISTS, Hand, Known, best, checks_with
from skybuilder.games.fragile_sky.resolver import FURTHEST, accurate_throw, check_odds


@frozen
class Band:
    """A stretch of steps over which an attack stays the same."""

    nearest: int
    furthest: int
    dice: int
    harm: int  # Added to a hit. For a grenade, all that the blast deals.

    @property
    def steps(self) -> str:
        return str(self.nearest) + f"–{self.furthest}" * (self.furthest > self.nearest)

    def chance(self, difficulty: int) -> Fraction:
        """Of at least one hit."""
        return check_odds(self.dice, difficulty)["success"]


@frozen
class Attack:
    gear: Weapon | Grenade
    approach: Approach  # The best of those that it allows.
    bands: list[Band]  # Nearest first. A weapon's first is for an adjacent target.

    @property
    def usual(self) -> Band:
        """Within its range, and not adjacent if it reaches further."""
        return self.bands[isinstance(self.gear, Weapon) and self.gear.range > 1]

    def pool(self, band: Band) -> str:
        """'3D +2H', or for a grenade '3D 4H'."""
        harm = signed(band.harm) if isinstance(self.gear, Weapon) else str(band.harm)
        return f"{band.dice}D" + f" {harm}H" * bool(band.harm)

    @property
    def summary(self) -> str:
        """'finesse 3D +2H to 10 steps · adjacent 2D · 2D to 20 · 1D to 40'. Harm is said as it changes."""
        usual = self.usual

        def pool(band: Band) -> str:
            if band.harm == usual.harm:
                return f"{band.dice}D"
            return f"{band.dice}D {signed(band.harm) if band.harm else '+0'}H"

        further = [band for band in self.bands if band.nearest > usual.furthest]
        ends = {pool(band): band.furthest for band in further}
        first = self.bands[0]
        return dotted(
            f"{self.approach} {self.pool(usual)}" + f" to {usual.furthest} steps" * (usual.furthest > 1),
            f"adjacent {pool(first)}" if pool(first) != pool(usual) else "",
            *(f"{dice} to {steps}" for dice, steps in ends.items()),
        )


def _settled(hand: Hand, kind: Roll, known: Known | None = None, using: Feature | None = None) -> Hand:
    """With the effects that are sure to apply. Those that depend on the scene or cost spark are left out."""
    facts = {when.value: False for when in When} | dict(known or {})
    for source, effect, sure in hand.standing_effects(kind, facts, using):
        if sure:
            hand.add(source.name, effect)
    return hand


def _weapon(who: Fighter, weapon: Weapon) -> Attack:
    approach, braced = best(who, weapon.approaches), Property.HEAVY in weapon.properties
    ends = sorted({1, *(weapon.range * times for times in range(1, (FURTHEST if weapon.ranged else 1) + 1))})
    bands = []
    for last, furthest in zip([0, *ends], ends, strict=False):
        hand = Hand(who, approach)
        known = hand.wield(weapon, furthest, braced=braced) | {When.BRACED: braced}
        _settled(hand, Roll.RANGED if weapon.ranged else Roll.MELEE, known, weapon)
        bands.append(Band(last + 1, furthest, hand.size, sum(amount for _, amount in hand.harm)))
    return Attack(weapon, approach, bands)


def _grenade(who: Fighter, grenade: Grenade) -> Attack:
    accurate, bands = accurate_throw(who.score(Approach.FINESSE)), []
    for nearest, furthest, penalty in ((1, accurate, 0), (accurate + 1, 3 * accurate, -1)):
        hand = _settled(Hand(who, Approach.FINESSE, [("range", penalty)]), Roll.GRENADE, using=grenade)
        harm = max(0, grenade.harm + sum(amount for _, amount in hand.harm)) if grenade.harm else 0
        bands.append(Band(nearest, furthest, hand.size, harm))
    return Attack(grenade, Approach.FINESSE, bands)


def attack_with(who: Fighter, gear: Weapon | Grenade) -> Attack:
    """They need not own it. A heavy weapon is taken to be braced."""
    return _weapon(who, gear) if isinstance(gear, Weapon) else _grenade(who, gear)


def attacks(who: Fighter) -> list[Attack]:
    """One for each different weapon or grenade that works: those at hand, those in the pack, then fists."""
    found: list[Weapon | Grenade] = []
    for held in (*who.at_hand(), *who.belongings):
        if isinstance(held.gear, Weapon | Grenade) and not held.broken and held.gear not in found:
            found.append(held.gear)
    return [attack_with(who, gear) for gear in (*found, FISTS)]


def check_dice(who: Fighter, approach: Approach) -> int:
    return _settled(Hand(who, approach), checks_with(approach)).size


def other_pools(who: Fighter) -> dict[str, tuple[Approach, int]]:
    """The approach and dice of the other rolls of a fight, by name."""

    def pool(kind: Roll, approaches: Iterable[Approach]) -> tuple[Approach, int]:
        approach = best(who, approaches)
        return approach, _settled(Hand(who, approach), kind).size

    return {
        "Melee defense": pool(Roll.DEFENSE, BODILY),
        "Grapple": pool(Roll.GRAPPLE, BODILY),
        "Stabilize": pool(Roll.STABILIZE, [Approach.KNOW_HOW]),
        "Stay conscious": (Approach.GRIT, Hand(who, Approach.GRIT).size),
    }
