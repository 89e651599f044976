"""What a figure's attacks and tests come to, for paper and for cards."""

from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import dotted
from skybuilder.games.nightsky.content import Attribute, Strike, Weapon
from skybuilder.games.nightsky.model import Figure, Rules
from skybuilder.games.nightsky.resolver import attack_score, outcome, range_penalty
from skybuilder.games.nightsky.wording import die, supply, weapon_line

_BANDS = 3


@frozen
class Attack:
    attribute: Attribute
    strike: Strike
    bands: list[tuple[int, int]]  # The furthest metre of each, and the score there. Melee has one.

    @property
    def summary(self) -> str:
        """'d20+4 to 9 m, d20+2 to 19 m, d20 to 29 m'."""
        return ", ".join(f"{die(score)} to {metres} m" for metres, score in self.bands)


def attacks_with(who: Figure, weapon: Weapon) -> list[Attack]:
    """In melee and then at range, with wounds and the weapon's own effects. An attribute at 0 gives none.

    A shot goes on past the last band, at −2 for each further increment.
    """
    found = []
    for attribute, strike in ((Attribute.STRENGTH, weapon.melee), (Attribute.DEXTERITY, weapon.ranged)):
        if strike and who.current(attribute):
            score, step = attack_score(who, weapon, attribute), strike.metres
            bands = [(step, score)]
            if attribute is Attribute.DEXTERITY:
                ends = (step * times - 1 for times in range(1, _BANDS + 1))
                bands = [(metres, score + range_penalty(step, metres)) for metres in ends if metres]
            found.append(Attack(attribute, strike, bands))
    return found


def rolled_line(who: Figure, weapon: Weapon, rules: Rules) -> str:
    """`weapon_line`, with their own rolls in place of the bare reach and range."""
    attacks = attacks_with(who, weapon) if rules.combat and not weapon.out_of_use else []
    if not attacks:
        return weapon_line(weapon, rules)
    ways = (f"{attack.summary}: {attack.strike.wounds}" for attack in attacks)
    return dotted(*ways, *weapon.qualities, supply(weapon))


def lowest_pass(score: int, target: int) -> int | None:
    """The lowest face of the d20 that beats the target, if any does."""
    return next((face for face in range(1, 21) if outcome(face, score, target).passed), None)
