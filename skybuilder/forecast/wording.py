"""A forecast in words."""

from collections.abc import Mapping
from fractions import Fraction

from skybuilder.basics.words import dotted
from skybuilder.forecast.estimate import Estimate, Fate
from skybuilder.forecast.scene_outlook import Outlook
from skybuilder.play.odds import percent


def share(chance: float) -> str:
    """'62%', and never 0% or 100% for what is only nearly so."""
    return percent(Fraction(chance))


def give_or_take(margin: float) -> str:
    """'± 3', in points."""
    return f"± {max(1, round(100 * margin))}"


def in_points(margin: float) -> str:
    """'± 3 points'."""
    figure = give_or_take(margin)
    return f"{figure} point" if figure == "± 1" else f"{figure} points"


def chance_text(estimate: Estimate) -> str:
    """'62% ± 3'."""
    return f"{share(estimate.party_wins)} {give_or_take(estimate.margin)}"


def rounds_text(estimate: Estimate) -> str:
    """'4.2 rounds, mostly 3 to 6'."""
    low, high = estimate.rounds_range
    return f"{estimate.rounds:.1f} rounds" + f", mostly {low} to {high}" * (low < high)


def spending_text(fate: Fate) -> str:
    """'1.4 ammo · 0.6 spark', or nothing."""
    return amounts_text(fate.spent)


def amounts_text(amounts: Mapping[str, float]) -> str:
    """'3.1 terror · 0.6 harm', without what rounds to nothing."""
    return dotted(*(f"{amount:.1f} {what}" for what, amount in amounts.items() if amount >= 0.05))


def rolls_text(outlook: Outlook) -> str:
    """'7.4 rolls, mostly 5 to 10'."""
    low, high = outlook.rolls_range
    usual = f", mostly {low} to {high}" if low < high else ""
    return f"{outlook.rolls:.1f} rolls{usual}"


def cost_text(outlook: Outlook) -> str:
    """'4.0 consequences · 8.2 terror'."""
    return dotted(f"{outlook.consequences:.1f} consequences", amounts_text(outlook.costs))
