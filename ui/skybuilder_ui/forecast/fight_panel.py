"""How a fight is likely to go."""

from collections.abc import Generator
from contextlib import closing

from skybuilder.basics.progress import reporting
from skybuilder.forecast import wording
from skybuilder.forecast.estimate import Estimate, Fate
from skybuilder.forecast.fights import FIGHTS, Forecaster, objection, tactics
from skybuilder.forecast.ground import Ground
from skybuilder.forecast.relevance import is_same_fight
from skybuilder.forecast.snapshot import Snapshot, snapshot_of
from skybuilder_ui.forecast.charts import LengthChart, Risk, WinChart
from skybuilder_ui.forecast.panel import ForecastPanel, SmallPrint, caption
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.text import Label, hint

_SHOWN_AFTER = (25, 100, 250, 500, 750, FIGHTS)
_MAKE_IT = "Make it easy, fair, hard or deadly…"


class FightPanel(ForecastPanel[Snapshot, Estimate]):
    def __init__(self, desk: AnyDesk, *, in_rail: bool) -> None:
        super().__init__(desk, in_rail=in_rail)
        self._ground: Ground | None = None
        self._chance, self._margin, self._bar = Label(role="chance"), Label(role="small"), WinChart()
        self._rounds, self._lengths = Label(role="strong", wrap=True), LengthChart("Rounds")
        self._stalls, self._tactics = hint(), SmallPrint()
        words = column(None, Label("the party wins", "strong"), self._margin, None, gap=0)
        self.lay_out(
            [
                *(row(self._chance, (words, 1), gap=10), self._bar),
                *(self._rounds, self._lengths, self._stalls),
                *(caption("Who drops"), self.risks),
                *(caption("Tactics"), self._tactics),
            ],
            [],
        )
        self._make_it = Button(_MAKE_IT, self._propose, "small")
        self.foot.addWidget(self._make_it)
        self._make_it.setVisible(in_rail)

    def commands(self) -> MenuItems:
        return [MenuItem(_MAKE_IT, self._propose, self._make_it.isEnabled())]

    def ask(self) -> Snapshot:
        snapshot = snapshot_of(self.desk.table, self.encounter_id)
        someone = self.desk.table.game.npc.type()
        self._make_it.setEnabled(not (objection(snapshot) and objection(snapshot.with_foes(someone))))
        return snapshot

    def is_same(self, old: Snapshot, new: Snapshot) -> bool:
        return is_same_fight(old, new)

    def work(self, question: Snapshot) -> Generator[Estimate | None, None, None]:
        forecaster, estimate = Forecaster(question, ground=self._ground), Estimate()
        self._ground = forecaster.arena.ground
        with closing(forecaster):
            yield None
            self._tactics.set_value(tactics(question))
            for fights in _SHOWN_AFTER:
                estimate += yield from reporting(
                    None, forecaster.playing(fights - estimate.fights, estimate.fights)
                )
                yield estimate

    def draw(self, answer: Estimate) -> str:
        self._chance.setText(wording.share(answer.party_wins))
        self._margin.setText(wording.in_points(answer.margin))
        self._bar.set_value(answer)
        self._rounds.setText(wording.rounds_text(answer))
        self._lengths.show_lengths(answer.lengths, answer.rounds_range)
        self._stalls.say(f"{wording.share(answer.stalled)} never end." if answer.stalls else "")
        party = {each.id: each for each in self.desk.campaign.characters}
        self.show_risks(
            [
                Risk(who.title, self.desk.view.face(who), fate.drops, "drops", _spends(fate))
                for fate in answer.fates
                if (who := party.get(fate.id))
            ]
        )
        return f"An estimate from {answer.fights:,} fights{'' if answer.fights == FIGHTS else ' so far'}"

    def _propose(self) -> None:
        from skybuilder_ui.forecast.proposal_dialog import ProposalDialog

        ProposalDialog(self.desk, self.encounter_id).open()


def _spends(fate: Fate) -> str:
    return f"Spends {wording.spending_text(fate) or 'nothing'}"
