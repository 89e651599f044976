"""The wizard's running summary: the budget, and what it has bought."""

from collections.abc import Sequence

from skybuilder.games.skys_limit import money, scores
from skybuilder.games.skys_limit.checks import trained
from skybuilder.games.skys_limit.model import Traveller
from skybuilder.model.content import Entry
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.games.skys_limit.figures import show_meter
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import chip
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.marks import Meter


def budget_words(desk: VoyageDesk, who: Traveller) -> str:
    if who.as_is:
        return "Numbers as they are"
    left, budget = scores.budget_left(who, desk.campaign.rules), desk.campaign.rules.budget
    return f"{left} of {budget} LP left" if left >= 0 else f"{-left} LP over budget"


def purse_words(desk: VoyageDesk, who: Traveller) -> str:
    if not money.is_outfitting(who):
        return "No budget for gear"
    left = money.purse(who, desk.campaign.rules)
    return f"{money.credits_text(left)} left" if left >= 0 else f"{money.credits_text(-left)} over budget"


def so_far(desk: VoyageDesk) -> RecordView[Traveller, VoyageDesk]:
    view = RecordView[Traveller, VoyageDesk](desk)
    meter = Meter("LP left")

    def show_budget(who: Traveller) -> None:
        meter.setVisible(not who.as_is)
        show_meter(meter, "LP left", scores.budget_left(who, desk.campaign.rules), desk.campaign.rules.budget)

    def spent(who: Traveller) -> str:
        shelves: dict[str, Sequence[Entry]] = {
            "stats": who.stats,
            "abilities": who.abilities,
            "skills": who.skills,
        }
        parts = (
            f"{sum(who.paid.get(e.id, 0) for e in shelf)} on {title}" for title, shelf in shelves.items()
        )
        return "" if who.as_is else ", ".join(parts)

    def chips(who: Traveller) -> list[str]:
        return [
            *(f"{stat.short} {scores.points(who, stat)}" for stat in who.stats),
            *(f"{skill.name} {scores.points(who, skill)}" for skill in trained(who)),
            *(ability.name for ability in who.abilities),
        ]

    def pools(who: Traveller) -> str:
        return f"HP {scores.max_hp(who, desk.campaign.rules)} · MP {scores.max_mp(who, desk.campaign.rules)}"

    view.setLayout(
        column(
            view.label(lambda who: budget_words(desk, who), "accent"),
            view.bind(meter, show_budget),
            view.label(spent, "small", wrap=True),
            view.label(pools, "strong"),
            view.label(lambda who: purse_words(desk, who), "small"),
            view.rows(chips, chip, wrap=True, gap=4),
        )
    )
    return view
