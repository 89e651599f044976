"""Foes that make a fight easy, fair, hard or deadly, with a preview."""

from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.app.actions.npcs import add_generated
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, dotted
from skybuilder.forecast import wording
from skybuilder.forecast.proposals import NEAR_ENOUGH, Difficulty, Proposal, proposing
from skybuilder.forecast.snapshot import snapshot_of
from skybuilder.play.generator import Candidate
from skybuilder.play.rules import play_rules
from skybuilder_ui.forecast.charts import WinChart
from skybuilder_ui.text_size import px
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button, Segments, Toggle
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.fields import captioned
from skybuilder_ui.widgets.job_bar import JobBar
from skybuilder_ui.widgets.layout import boxed, column, flow, row
from skybuilder_ui.widgets.portrait import FaceIcon
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label, hint

_BLURB = "Adds generated foes to those who are there. They are Starter content: ours, not the author's."
_FOUR_FOES = 222  # The height kept for a result, so that the dialog neither scrolls nor jumps as one arrives.


class ProposalDialog(Dialog):
    def __init__(self, desk: AnyDesk, encounter_id: str) -> None:
        title = "Make it easy, fair, hard or deadly"
        super().__init__(desk.screen, title, _BLURB, confirm="Add them", on_confirm=self._add, width=720)
        self._desk, self._encounter_id, self._rules = desk, encounter_id, play_rules(desk.campaign.game).npcs
        self._snapshot = snapshot_of(desk.table, encounter_id)
        self._proposal: Proposal | None = None
        self._draws = 0
        aims = {each: f"{each.title()} {wording.share(each.party_wins)}" for each in Difficulty}
        self._difficulty = Segments(aims, Difficulty.FAIR, "Difficulty")
        self._roles = {k: Toggle(role.label, partial(self._turn, k)) for k, role in self._rules.roles.items()}
        self._job, self._bar, self._verdict = JobBar(), WinChart(), hint()
        self._chance, self._outcome = Label(role="chance"), Label(role="strong", wrap=True)
        self._foes: Rows[Candidate] = Rows(self._card, columns=2)
        words = column(None, self._outcome, self._verdict, None, gap=0)
        self._preview = boxed(column(row(self._chance, (words, 1), gap=10), self._bar, self._foes, gap=6))
        result = boxed(column(self._job, self._preview, None, gap=0))
        result.setMinimumHeight(px(_FOUR_FOES))
        self.add(
            captioned("How often the party should win", self._difficulty),
            captioned("Roles, or any if none is chosen", boxed(flow(*self._roles.values(), gap=4))),
            frame("rule"),
            result,
        )
        self.footer.insertWidget(0, Button("Try others", self._draw_again, icon="refresh-cw"))
        self._difficulty.picked.connect(self._search)
        self._job.failed.connect(self.refused)
        self._search()

    def done(self, result: int) -> None:
        self._job.stop()
        super().done(result)

    def _turn(self, role: str, is_on: bool) -> None:
        self._roles[role].setChecked(is_on)
        self._search()

    def _draw_again(self) -> None:
        self._draws += 1
        self._search()

    def _search(self) -> None:
        """The seed owes nothing to the table's dice."""
        self._proposal = None
        self._preview.hide()
        self.refusal.hide()
        self.confirm.setEnabled(False)
        roles = [key for key, toggle in self._roles.items() if toggle.isChecked()]
        seed = f"{len(self._snapshot.names_taken)}:{self._draws}"
        work = proposing(self._snapshot, self._difficulty.value, roles, seed)
        self._job.start("Trying line-ups…", work, self._show)

    def _show(self, proposal: Proposal) -> None:
        self._proposal, estimate = proposal, proposal.estimate
        added = f"with {count(len(proposal.foes), 'foe')} added" if proposal.foes else "as it stands"
        self._chance.setText(wording.share(estimate.party_wins))
        self._outcome.setText(f"the party wins, {added}")
        figures = dotted(f"An estimate, {wording.in_points(estimate.margin)}", wording.rounds_text(estimate))
        self._verdict.setText(f"{figures}. {_caveat(proposal)}".strip())
        self._bar.set_value(estimate)
        self._foes.show_all(proposal.foes)
        self._preview.show()
        self.confirm.setEnabled(bool(proposal.foes))

    def _card(self, foe: Candidate) -> QWidget:
        face = FaceIcon(34)
        face.show_face(foe.face)
        kind = self._rules.roles[foe.role].label
        figures = hint(self._desk.table.game.npc.summarise(foe.npc))
        head = row((Label(foe.npc.title, "strong"), 1), Label(kind, "accent"))
        words = column(head, figures, None, gap=0)
        return frame("card", row(column(face, None), (words, 1), margin=(8, 6)))

    def _add(self) -> None:
        if not (self._proposal and self._proposal.foes):
            raise NotPossible("There is nobody to add yet.")
        send(self._desk.table, add_generated.request(self._proposal.npcs, self._encounter_id))


def _caveat(proposal: Proposal) -> str:
    if not proposal.foes and proposal.miss <= max(NEAR_ENOUGH, proposal.estimate.margin):
        return f"It is {proposal.difficulty} already."
    if proposal.miss <= NEAR_ENOUGH:
        return ""
    if not proposal.foes and proposal.estimate.party_wins < proposal.difficulty.party_wins:
        return f"It is harder than {proposal.difficulty} already. Take a foe out to ease it."
    return "This is the nearest that was found. Try other roles."
