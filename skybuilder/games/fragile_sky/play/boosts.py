"""Brings a fighter's typed effects into a roll."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from skybuilder.basics.dice import MOST_DICE
from skybuilder.basics.words import count, dotted, signed
from skybuilder.games.fragile_sky.content import Feature, Grenade, Property, Skill, Weapon
from skybuilder.games.fragile_sky.effects import Approach, Does, Effect, Suggested, When, Whom
from skybuilder.games.fragile_sky.effects import Roll as Kind
from skybuilder.games.fragile_sky.model import Fighter, SkyCampaign, Stance, Survivor
from skybuilder.games.fragile_sky.resolver import range_penalty
from skybuilder.games.fragile_sky.totals import Parts, armor, in_force, is_inert
from skybuilder.games.fragile_sky.vitals import spend_spark
from skybuilder.model.base import Origin
from skybuilder.model.content import name_key
from skybuilder.play import budget, survey
from skybuilder.play.script import Play

Known = Mapping[str, bool]
Suggestions = Mapping[str, tuple[bool, str]]  # By circumstance: whether it holds, and what says so.
BODILY = (Approach.FINESSE, Approach.GRIT)
FISTS = Weapon(
    name="Unarmed", origin=Origin.RULING, slots=0, approaches=list(BODILY), properties=[Property.BLUNT]
)
_IN_A_ROLL = (Does.DICE, Does.HARM, Does.INFLICT)


def checks_with(approach: Approach) -> Kind:
    return Kind[approach.name]


def spark(fighter: Fighter) -> int:
    return fighter.spark + fighter.bonus_spark if isinstance(fighter, Survivor) else 0


def skills(fighter: Fighter) -> list[Skill]:
    return fighter.skills if isinstance(fighter, Survivor) else []


def best(fighter: Fighter, approaches: Iterable[Approach]) -> Approach:
    return max(approaches, key=fighter.score)


def circumstances(campaign: SkyCampaign, fighter: Fighter) -> dict[str, bool]:
    known: dict[str, bool] = {When.BRACED: Stance.BRACED in fighter.stances, When.BLOODIED: fighter.harm >= 6}
    if running := campaign.board.running:
        known[When.FIRST_ROUND] = running.round <= 1
    return known


def _moves_suggest(play: Play, fighter: Fighter) -> Suggestions:
    """Without a token, a move may have gone uncounted, so only one that was counted tells anything."""
    campaign = play.draft.campaign
    running, plan, used = campaign.board.running, survey.known_map(play), budget.spent(campaign, fighter.id)
    if running and running.order and plan and fighter.id in plan.tokens:
        moved = (
            f"moved {count(used.steps, 'step')}" if used.steps else "stood up" if used.movement else "no move"
        )
        source = f"{survey.FROM_THE_MAP}: {moved} this turn"
        return {Suggested.STILL: (not used.movement, source), Suggested.CHARGING: (used.steps >= 3, source)}
    if used.movement:
        source = f"From the count: {used.movement:g} movement used"
        return {Suggested.STILL: (False, source), Suggested.CHARGING: (used.movement >= 3, source)}
    return {}


@dataclass
class Hand:
    """The dice that someone rolls, and what comes with a hit."""

    fighter: Fighter
    approach: Approach
    dice: Parts = field(default_factory=list)
    harm: Parts = field(default_factory=list)
    inflicts: list[str] = field(default_factory=list)
    limit: str = ""  # Why it is held to one die.
    against_armor: set[str] = field(default_factory=set)  # The parts that count because the target has some.

    @property
    def size(self) -> int:
        """Check modifiers."""
        total = self.fighter.score(self.approach) + sum(amount for _, amount in self.dice)
        return 1 if self.limit else max(1, min(MOST_DICE, total))

    def parts(self, play: Play, target: Fighter | None = None) -> tuple[str, ...]:
        """Where its dice and harm come from, without whatever would tell a foe's figures to the players."""
        if play.veils(self.fighter):
            return ()
        unsaid = self.against_armor if target and play.veils(target) else ()
        score = f"{self.approach.label} {self.fighter.score(self.approach)}D"
        gains: dict[str, list[str]] = {}
        for unit, parts in (("D", self.dice), (" harm", self.harm)):
            for name, amount in parts:
                if amount and name not in unsaid:
                    gains.setdefault(name, []).append(f"{signed(amount)}{unit}")
        named = (f"{name} {', '.join(amounts)}" for name, amounts in gains.items())
        return (score, *named, *filter(None, [self.limit]))

    def add(self, name: str, effect: Effect) -> None:
        if name_key(effect.when) == When.ARMORED:
            self.against_armor.add(name)
        if effect.type is Does.INFLICT:
            self.inflicts.append(effect.condition)
        else:
            (self.dice if effect.type is Does.DICE else self.harm).append((name, effect.amount))

    def wield(self, weapon: Weapon, distance: int, *, braced: bool) -> dict[str, bool]:
        """Adds what the weapon and the distance give or take, and returns what they settle."""
        has, beyond = weapon.properties, distance > weapon.range
        if not (beyond and Property.SPREAD in has):
            self.dice.append((weapon.name, weapon.dice))
            self.harm.append((weapon.name, weapon.harm))
        point_blank = weapon.ranged and distance == 1 and Property.COMPACT not in has
        self.dice += [("range", -range_penalty(distance, weapon.range)), ("point blank", -point_blank)]
        self.limit = "not braced: 1D at most" if Property.HEAVY in has and not braced else ""
        return {
            When.ADJACENT: distance == 1,
            When.SMALL_WEAPON: weapon.small,
            When.BLUNT: Property.BLUNT in has,
            When.BEYOND_RANGE: beyond,
        }

    def standing_effects(
        self, kind: Kind, known: Known, using: Feature | None
    ) -> Iterator[tuple[Feature, Effect, bool]]:
        """Those that cost nothing and may fit, each with its source and whether it is sure to."""
        lasting = (s for s in in_force(self.fighter) if not isinstance(s, Weapon | Grenade))
        for source in (*lasting, *([using] if using else [])):
            for effect in self._fitting(source, kind, known):
                yield source, effect, not effect.when or name_key(effect.when) in known

    def boost(
        self,
        play: Play,
        kind: Kind,
        known: Known | None = None,
        using: Feature | None = None,
        paid: set[str] | None = None,
        suggested: Suggestions | None = None,
    ) -> None:
        """Asks only what the roll cannot tell. `paid` holds the skills whose spark this action has spent."""
        fighter, paid = self.fighter, set() if paid is None else paid
        known = {**circumstances(play.draft.campaign, fighter), **(known or {})}
        for source, effect, sure in self.standing_effects(kind, known, using):
            if is_inert(source, play.draft.rules):
                continue
            if sure or (play.may_offer(fighter) and self._ask(play, source, effect, suggested or {})):
                self.add(source.name, effect)
        for skill in skills(fighter) if play.speaks_for(fighter) else ():
            effects = list(self._fitting(skill, kind, known)) if skill.spark and not skill.ace else []
            if effects and skill.id not in paid and spark(fighter) >= skill.spark:
                label = f"{skill.name} {effects[0].when}".strip() + f", for {skill.spark} spark"
                if play.tick(label, dotted(*map(_note, effects)), help=skill.text):
                    assert isinstance(fighter, Survivor)
                    spend_spark(fighter, skill.spark)
                    paid.add(skill.id)
            for effect in effects if skill.id in paid else ():
                self.add(skill.name, effect)

    def _ask(self, play: Play, source: Feature, effect: Effect, suggested: Suggestions) -> bool:
        holds, why = {**_moves_suggest(play, self.fighter), **suggested}.get(
            name_key(effect.when), (False, "")
        )
        label = f"{source.name}, {effect.when}"
        return play.tick(label, _note(effect), default=holds, help=source.text, source=why)

    def _fitting(self, source: Feature, kind: Kind, known: Known) -> Iterator[Effect]:
        for effect in source.effects:
            if (
                effect.type in _IN_A_ROLL
                and effect.whom is Whom.SELF
                and known.get(name_key(effect.when), True)
            ):
                everywhere = not effect.when and checks_with(self.approach) in effect.rolls
                any_attack = not effect.rolls and kind in (Kind.RANGED, Kind.MELEE, Kind.GRENADE)
                if kind in effect.rolls or everywhere or any_attack:
                    yield effect

    def ask_other_dice(self, play: Play) -> None:
        self.dice.append(
            ("other", play.number("Other dice", 0, -99, 99, help="Whatever the GM adds or takes."))
        )


def _note(effect: Effect) -> str:
    if effect.type is Does.INFLICT:
        return effect.condition
    return signed(effect.amount) + ("D" if effect.type is Does.DICE else " harm")


def protection(play: Play, target: Fighter) -> int:
    """Its armor, with whatever depends on circumstances."""
    points, known = armor(target).value, circumstances(play.draft.campaign, target)
    for source in in_force(target):
        for effect in source.effects:
            if effect.type is Does.ARMOR and effect.when:
                holds = known.get(name_key(effect.when))
                if holds is None:
                    label = f"{target.title}: {source.name} {effect.when}"
                    holds = play.may_offer(target) and play.tick(label, f"{signed(effect.amount)} armor")
                points += effect.amount * holds
    return max(0, points)
