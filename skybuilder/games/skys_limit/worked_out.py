"""The numbers that rolls start from, before conditions and uses a day, for paper and for cards."""

from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import dotted
from skybuilder.games.skys_limit import arms, scores, wording
from skybuilder.games.skys_limit.content import REACH, Ride, Skill, Spell, Weapon
from skybuilder.games.skys_limit.model import Being
from skybuilder.model.content import Content, Entry


@frozen
class Target:
    skill: Skill
    under: int
    helps: list[tuple[str, int]]  # The abilities and gear that are counted in it.

    @property
    def half(self) -> int:
        return scores.half(self.under)

    def __str__(self) -> str:
        return f"{self.skill.name} {self.under} (half {self.half})"


def target(who: Being, skill: Skill) -> Target:
    return Target(skill, scores.usual_under(who, skill), scores.helps(who, skill))


@frozen
class Attack:
    weapon: Weapon
    target: Target

    @property
    def metres(self) -> int | None:
        """As far as it reaches, or None for a weapon with no limit."""
        return REACH.get(self.weapon.reach)

    @property
    def losses(self) -> dict[int, int]:
        """The damage lost from each distance in metres, as far as Long range."""
        steps = range(5, min(self.metres or 15, 15) + 1, 5)
        return {metres: self.weapon.loss_at(metres) for metres in steps if self.weapon.loss}

    @property
    def reach(self) -> str:
        """'to 15 m · −2 from 5, −4 from 10, −6 at 15'."""
        if not self.metres:
            return dotted("any range", f"−{self.weapon.loss} per 5 m" if self.weapon.loss else "")
        losses = (
            f"−{lost} {'at' if metres == self.metres else 'from'} {metres}"
            for metres, lost in self.losses.items()
        )
        return dotted(f"to {self.metres} m", ", ".join(losses))


def attack_with(who: Being, content: Content, weapon: Weapon) -> Attack:
    """They need not own it."""
    plain = target(who, arms.weapon_skill(who, content, weapon))
    helps = [*plain.helps, (weapon.name, weapon.accuracy)] if weapon.accuracy else plain.helps
    return Attack(weapon, Target(plain.skill, plain.under + weapon.accuracy, helps))


def figures(who: Being, content: Content, entry: Entry) -> str:
    """`wording.figures`, with the whole target for a weapon's or a spell's skill."""
    rolled = ""
    if isinstance(entry, Weapon):
        rolled = str(attack_with(who, content, entry).target)
    elif isinstance(entry, Ride | Spell) and entry.skill:
        rolled = str(target(who, arms.skill_by_id(who, content, entry.skill)))
    return wording.figures(entry, wording.skill_names(who, content), rolled)


def defences(who: Being, content: Content) -> list[Target]:
    return [target(who, skill) for skill in arms.defences(who, content).values()]
