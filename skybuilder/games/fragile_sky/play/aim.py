"""Range, cover & defense: all that is settled before an attack's dice are thrown."""

from dataclasses import dataclass, field

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import dotted
from skybuilder.games.fragile_sky.content import Condition, Property, Weapon
from skybuilder.games.fragile_sky.effects import Does, Suggested, When
from skybuilder.games.fragile_sky.effects import Roll as Kind
from skybuilder.games.fragile_sky.model import Fighter, Rules, Stance
from skybuilder.games.fragile_sky.play.boosts import (
    BODILY,
    Hand,
    Suggestions,
    best,
    circumstances,
    protection,
)
from skybuilder.games.fragile_sky.play.checks import ask_approach
from skybuilder.games.fragile_sky.play.distance import (
    MOST_STEPS,
    ask_distance,
    insist_on_line,
    mapped,
    within_reach,
)
from skybuilder.games.fragile_sky.resolver import FURTHEST, Blow
from skybuilder.games.fragile_sky.totals import effects_of
from skybuilder.games.fragile_sky.vitals import set_stance
from skybuilder.maps import sight
from skybuilder.maps.grids import neighbours
from skybuilder.model.content import name_key
from skybuilder.model.maps import BLANK, Cover, Layer
from skybuilder.play import survey
from skybuilder.play.script import Play

_RANKS: dict[str, int] = {cover: rank for rank, cover in enumerate(Cover)}
_GIVES = {Does.PARTIAL_COVER: Cover.PARTIAL, Does.HEAVY_COVER: Cover.HEAVY}


@frozen
class Line:
    """How the target stands to the attacker."""

    distance: int = 1
    cover: str = "None"
    suggested: Suggestions = field(default_factory=dict)


@dataclass
class Volley:
    """What holds for every target of one action."""

    suppressing: bool
    reaction: bool
    since: int = 0  # The place of the first step that may fold away.
    paid: set[str] = field(default_factory=set)
    burnt: int = 0


@frozen
class Aim:
    hand: Hand
    target: Fighter | None
    kind: Kind
    known: dict[str, bool]
    blow: Blow
    difficulty: int  # Unless there is a defense.
    defense: int  # Dice.
    against: str


def _covers(rules: Rules) -> dict[str, int]:
    return {"None": rules.no_cover, "Partial": rules.partial_cover, "Heavy": rules.heavy_cover}


def ask_line(play: Play, who: Fighter, target: Fighter | None, weapon: Weapon) -> Line:
    """Distance and cover. It refuses a target that the weapon cannot reach."""
    if not weapon.ranged:
        return Line(within_reach(play, who, target, weapon.name, weapon.range))
    line, furthest = mapped(play, who, target), FURTHEST * weapon.range
    # Each is the far end of a band, and each band costs a die more than the last.
    bands = {steps: str(steps) for steps in range(weapon.range, min(furthest, MOST_STEPS) + 1, weapon.range)}
    presets = {1: "Adjacent", **{steps: text for steps, text in bands.items() if steps > 1}}
    if play.may_offer(who):
        distance = ask_distance(play, who, target, min(5, weapon.range), presets)
    else:
        distance = ask_distance(play, who, target, 5, {1: "Adjacent"})
    if distance > furthest:
        limit = "that far off" if play.veils(who) else f"beyond {furthest} steps"
        raise NotPossible(f"{weapon.name} is ineffective {limit}.")
    if target and line:
        insist_on_line(play, target, line)
    return Line(distance, _ask_cover(play, who, target, distance, line), _flank(play, line))


def own_cover(play: Play, target: Fighter | None, distance: int) -> tuple[Cover, str]:
    """The least that their conditions and gear give them, and the name of what gives it."""
    if target is None:
        return Cover.NONE, ""
    known = circumstances(play.draft.campaign, target) | {"": True, When.FROM_AFAR: distance > 1}
    given = (
        (_GIVES[effect.type], source.name)
        for source, effect in effects_of(target, play.draft.rules, *_GIVES)
        if known.get(name_key(effect.when))
        if play.may_offer(target) or (isinstance(source, Condition) and source.is_in_plain_sight)
    )
    return max(given, key=lambda each: _RANKS[each[0]], default=(Cover.NONE, ""))


def _ask_cover(
    play: Play, who: Fighter, target: Fighter | None, distance: int, line: sight.Line | None
) -> str:
    """It starts from the map, or from what the target last had. Ruling: with no line, it is heavy."""
    key, running = target.id if target else "", play.draft.campaign.board.running
    told = running.remembered if running else {}
    if line and line.stopped_by:
        cover, source = Cover.HEAVY.value, f"{survey.FROM_THE_MAP}: out of sight"
    elif line:
        cover, source = line.cover.value, survey.cover_source(line)
    else:
        # Cover goes with the target. A fight saved in format 1 has it for each shooter instead.
        cover, source = str(told.get(f"cover:{key}", told.get(f"cover:{who.id}:{key}", ""))), ""
    least, giver = own_cover(play, target, distance)
    if _RANKS[least] > _RANKS.get(cover, 0):
        cover, source = least.value, f"{giver}: at least {least.lower()} cover"
    covers = {name: f"{name} {need}" for name, need in _covers(play.draft.rules).items()}
    chosen = play.choice("Cover", covers, cover, remember=f"cover:{key}", source=source)
    if source and not line and _RANKS[chosen] > _RANKS[least] and (running := play.draft.board.running):
        running.remembered[f"cover:{key}"] = chosen
    return chosen


def _flank(play: Play, line: sight.Line | None) -> Suggestions:
    """Ruling: a shot is from the flank if the target is at cover that does nothing against it."""
    if line is None or (plan := survey.known_map(play)) is None:
        return {}
    at_cover = any(plan.letter(Layer.OBSTACLES, at) != BLANK for at in neighbours(plan.grid, line.end))
    flanks = at_cover and line.cover is Cover.NONE and not line.stopped_by
    why = "past their cover" if flanks else "their cover faces you" if at_cover else "no cover to get around"
    return {Suggested.FLANKING: (flanks, f"{survey.FROM_THE_MAP}: {why}")}


def _keep_target(play: Play, who: Fighter, target: Fighter | None) -> Suggestions:
    """Notes whom they attack in this round, and suggests whether they did so in the last."""
    running = play.draft.board.running
    if not (target and running and running.round):
        return {}
    now, last = (f"aimed:{who.id}:{target.id}:{each % 2}" for each in (running.round, running.round - 1))
    again = running.remembered.get(last) == running.round - 1
    running.remembered[now] = running.round
    return {Suggested.SAME_TARGET: (again, f"From the count: {'' if again else 'not '}attacked last round")}


def defense(play: Play, target: Fighter | None, more: bool) -> tuple[int, str]:
    """Melee defense."""
    if target is None:
        return play.number("Their defense dice", 2, 1, 100), ""
    if play.as_seen(target).helpless:
        return 0, "no defense"
    hand = Hand(
        target, ask_approach(play, "They defend with", target, BODILY) if more else best(target, BODILY)
    )
    hand.boost(play, Kind.DEFENSE)
    return hand.size, "" if play.veils(target) else f"against {dotted(*hand.parts(play))}"


def ask_brace(play: Play, who: Fighter, weapon: Weapon) -> None:
    """Heavy."""
    if Property.HEAVY in weapon.properties:
        help = "Bracing takes an action, and lasts until the weapon moves."
        braced = play.tick("Braced", "else 1D", default=Stance.BRACED in who.stances, help=help)
        set_stance(who, Stance.BRACED, braced)


def take_aim(
    play: Play,
    who: Fighter,
    target: Fighter | None,
    weapon: Weapon,
    line: Line,
    volley: Volley,
) -> Aim:
    """Weapon bonuses, Point blank attacks, Compact, Heavy and Spread."""
    has, rules = weapon.properties, play.draft.rules
    points = protection(play, target) if target else play.number("Their armor", 0, 0, 99)
    reaction, braced = volley.reaction, Stance.BRACED in who.stances
    more = play.tick("Another approach, or other dice", rare=True)
    hand = Hand(
        who, ask_approach(play, "Approach", who, weapon.approaches) if more else best(who, weapon.approaches)
    )
    if more:
        hand.ask_other_dice(play)
    known = circumstances(play.draft.campaign, who) | hand.wield(weapon, line.distance, braced=braced)
    hand.dice.append(("reaction", -reaction))
    known |= {
        When.REACTION: reaction,
        When.LAST_AMMO: weapon.ammo is not None and who.loaded(weapon.ammo) == 1,
        When.ARMORED: points > 0,
        When.COVER: line.cover != "None",
        When.HEAVY_COVER: line.cover == "Heavy",
        When.SUPPRESSING: volley.suppressing,
    }
    kind = Kind.RANGED if weapon.ranged else Kind.MELEE
    hand.boost(play, kind, known, weapon, volley.paid, {**_keep_target(play, who, target), **line.suggested})
    blow = Blow(sum(amount for _, amount in hand.harm), points, Property.PIERCING in has, rules.minimum_harm)
    if weapon.ranged:
        return Aim(hand, target, kind, known, blow, _covers(rules)[line.cover], 0, "")
    return Aim(hand, target, kind, known, blow, rules.easy, *defense(play, target, more))
