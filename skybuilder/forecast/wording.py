"""An estimate in words."""

from fractions import Fraction

from skybuilder.basics.words import dotted
from skybuilder.forecast.estimate import Estimate, Fate
from skybuilder.play.odds import percent


def share(chance: float) -> str:
    """'62%', and never 0% or 100% for what is only nearly so."""
    return percent(Fraction(chance))


def give_or_take(margin: float) -> str:
    """'± 3', in points."""
    return f"± {max(1, round(100 * margin))}"


def chance_text(estimate: Estimate) -> str:
    """'62% ± 3'."""
    return f"{share(estimate.party_wins)} {give_or_take(estimate.margin)}"


def rounds_text(estimate: Estimate) -> str:
    """'4.2 rounds, mostly 3 to 6'."""
    low, high = estimate.rounds_range
    return f"{estimate.rounds:.1f} rounds" + f", mostly {low} to {high}" * (low < high)


def spending_text(fate: Fate) -> str:
    """'1.4 ammo · 0.6 spark', or nothing."""
    return dotted(*(f"{amount:.1f} {what}" for what, amount in fate.spent.items() if amount >= 0.05))
