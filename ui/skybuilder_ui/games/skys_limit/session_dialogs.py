"""The LP that end a session."""

from PySide6.QtWidgets import QWidget

from skybuilder.games.skys_limit import buying
from skybuilder.games.skys_limit.model import Traveller, VoyageDraft
from skybuilder.party import end_session
from skybuilder_ui.views.changes import ChangeDialog
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.party_picker import PartyPicker
from skybuilder_ui.widgets.fields import LineField, Stepper, captioned
from skybuilder_ui.widgets.layout import boxed, row
from skybuilder_ui.widgets.text import Label

LARGEST_BONUS = 25


def end_dialog(desk: AnyDesk) -> None:
    bonuses: dict[str, tuple[Stepper, LineField]] = {}

    def bonus(who: Traveller) -> QWidget:
        lp = Stepper(f"Bonus for {who.title}", 0, LARGEST_BONUS)
        why = LineField(f"Reason for {who.title}", "For what?")
        bonuses[who.id] = (lp, why)
        return boxed(row(Label("Bonus", "muted"), lp, (why, 1)))

    party = PartyPicker(desk, None, bonus, below=True)
    each = Stepper("LP for the session", 0, 999, desk.campaign.rules.session_lp)

    def action(draft: VoyageDraft) -> None:
        end_session(draft)
        for key in party.present:
            who, (lp, why) = draft.character(key), bonuses[key]
            buying.award(who, each.value, "End of session", draft.campaign.session)
            buying.award(who, lp.value, why.value.strip() or "Bonus", draft.campaign.session)

    blurb = f"A bonus of 1 to {LARGEST_BONUS} LP rewards an objective reached or good roleplaying."
    dialog = ChangeDialog(
        desk,
        f"End session {desk.campaign.session}",
        action,
        blurb,
        confirm="End session",
        width=820,
        aside=True,
    )
    dialog.add(captioned("LP for the session", each), party)
    dialog.watch(each, party, *(control for pair in bonuses.values() for control in pair))
    dialog.open()
