"""Planning a purchase: what, and then how far."""

from skybuilder.app import sending
from skybuilder.games.skys_limit import scores
from skybuilder.games.skys_limit.actions.ledger import plan_purchase
from skybuilder.games.skys_limit.content import Ability, Buyable, Skill, Stat
from skybuilder.games.skys_limit.model import Traveller
from skybuilder.games.skys_limit.planning import PLANNER
from skybuilder.games.skys_limit.wares import usual_goal
from skybuilder_ui.games.skys_limit.advance_dialog import shop
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.soon import soon
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.fields import Stepper, captioned
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.text import Label


def _ask_score(desk: VoyageDesk, then: Traveller, entry: Stat | Skill) -> None:
    """`then` is the character once the plan so far is taken."""
    now, price = scores.points(then, entry), scores.price(then, entry)
    counts_as = scores.roll_under(then, entry) if isinstance(entry, Skill) else now
    lowest = min(now + 1, scores.HIGHEST)
    score = Stepper("Score to reach", lowest, scores.HIGHEST, usual_goal(then, entry))
    cost = Label(role="accent")

    def count_up() -> None:
        cost.setText(f"From {now}: {max(0, score.value - now) * price} LP")

    def plan() -> None:
        sending.send(desk.table, plan_purchase.request(then.id, entry, score.value))

    floor = f" Half its stat makes it count as {counts_as} already." if counts_as > now else ""
    blurb = f"Points bought meanwhile count towards it.{floor}"
    dialog = Dialog(desk.screen, f"Plan {entry.name}", blurb, confirm="Add to the plan", on_confirm=plan)
    dialog.add(captioned("Score to reach", score), row(cost, None))
    score.edited.connect(lambda _: count_up())
    count_up()
    dialog.open()


def plan_dialog(desk: VoyageDesk, record_id: str) -> None:
    then = PLANNER.foreseen(desk.campaign.character(record_id), desk.campaign)

    def chosen(entry: Buyable) -> None:
        if isinstance(entry, Ability):
            sending.send(desk.table, plan_purchase.request(record_id, entry))
        else:
            soon(desk.screen, lambda: _ask_score(desk, then, entry))  # Once the list has closed.

    blurb = "Nothing is spent until you take it. Scores are shown as the plan so far would leave them."
    shop(desk.screen, desk, then, "Plan a purchase", blurb, chosen)
