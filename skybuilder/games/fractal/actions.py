"""What changes during a game session: Grit, flaws, extra tags and hindrances."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from skybuilder.content import Entry
from skybuilder.errors import NotPossible
from skybuilder.games.fractal.content import Hindrance
from skybuilder.games.fractal.growth import growth
from skybuilder.games.fractal.model import (
    FULL_TRACK,
    SESSION_GRIT,
    SESSION_OPTIONS,
    ExtraTag,
    Figure,
    Hero,
    Holder,
    Rules,
    Theme,
)


def accept_flaw(hero: Hero, theme_id: str) -> None:
    """Flaws. A failure that the flaw forces marks this one xp and no other."""
    growth(hero).theme(theme_id).theme.xp += 1
    hero.grit += 1


def refuse_flaw(hero: Hero, theme_id: str) -> None:
    """Flaws."""
    theme = growth(hero).theme(theme_id).theme
    if not hero.grit:
        raise NotPossible("Refusing a flaw costs 1 Grit, and there is none to spend.")
    _crack(theme)
    hero.grit -= 1


def _crack(theme: Theme) -> None:
    if theme.cracks >= FULL_TRACK:
        raise NotPossible(f"{theme.title} has three cracks already, and must be replaced.")
    theme.cracks += 1


def reset_grit(hero: Hero) -> None:
    """Grit: every session starts with two, however many were left."""
    hero.grit = SESSION_GRIT


class Outcome(Enum):
    THEME_XP = auto()
    EXTRA_XP = auto()
    MEND = auto()
    CRACK = auto()


@dataclass(frozen=True)
class Reflection:
    """One end-of-session option, and the theme or extra tag that it is for."""

    outcome: Outcome
    target: str


def reflect(hero: Hero, chosen: Sequence[Reflection]) -> None:
    """End of Session. The same option may be taken twice."""
    if len(chosen) > SESSION_OPTIONS:
        raise NotPossible("A player takes two options at most.")
    now = growth(hero)
    for option in chosen:
        if option.outcome is Outcome.EXTRA_XP:
            now.extra(option.target).xp += 1
            continue
        theme = now.theme(option.target).theme
        if option.outcome is Outcome.THEME_XP:
            theme.xp += 1
        elif option.outcome is Outcome.CRACK:
            _crack(theme)
        elif theme.cracks:
            theme.cracks -= 1
        else:
            raise NotPossible(f"{theme.title} has no crack left to remove.")


def gain_extra(hero: Hero, idea: Entry) -> ExtraTag:
    """Extras Tags."""
    hero.extras.append(ExtraTag.of(idea))
    return hero.extras[-1]


def put_first(hero: Hero, extra_id: str) -> None:
    hero.extras.sort(key=lambda extra: extra.id != extra_id)


def give_up_extra(hero: Hero, extra_id: str) -> None:
    extra = growth(hero).extra(extra_id)
    if any(advance.target == extra_id for advance in hero.advances):
        extra.given_up = True
    else:
        hero.extras.remove(extra)


def suffer(who: Figure, hindrance: Hindrance) -> None:
    """Negative Tags."""
    who.hindrances.append(hindrance.suffered())


def recover(who: Figure, hindrance_ids: Collection[str]) -> None:
    who.hindrances = [each for each in who.hindrances if each.id not in hindrance_ids]


def wound_dice(who: Figure, rules: Rules) -> int:
    """Wounds: the dice that they take from a pool."""
    costs = [each.effect.dice for each in who.hindrances if each.effect.is_wound]
    return max(costs, default=0) if rules.worst_wound_only else sum(costs)


def purse(holder: Holder, rules: Rules) -> dict[str, int]:
    """Grit Variants: the campaign's currencies, then any tokens still held of one that it has dropped."""
    names = {name.casefold(): name for name in rules.currencies}
    held = dict.fromkeys(names.values(), 0)
    for name, amount in holder.tokens.items():
        held[names.get(name.casefold(), name)] = amount
    return held


def set_tokens(holder: Holder, currency: str, amount: int) -> None:
    holder.tokens = {name: n for name, n in holder.tokens.items() if name.casefold() != currency.casefold()}
    if amount:
        holder.tokens[currency] = amount
