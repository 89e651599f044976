"""The dialog that shares out what foes and caches hold."""

from collections.abc import Iterable, Sequence

from skybuilder.app.actions.loot import share_out
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import Request
from skybuilder.model.campaign import Npc
from skybuilder.model.facts import Changes
from skybuilder.play import spoils
from skybuilder.play.goods import holder_name
from skybuilder.play.rules import STASH
from skybuilder.play.spoils import LootSource, Lot, Share
from skybuilder_ui.loot.lot_card import LotCard
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.fields import Tick
from skybuilder_ui.widgets.layout import boxed, flow, row
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.secret_mark import lock_mark
from skybuilder_ui.widgets.text import Label

_BLURB = "Each thing is proposed for whoever needs it most. What is not taken stays where it is, for later."


class ShareOut(ActionDialog[AnyDesk]):
    def __init__(self, desk: AnyDesk, sources: Sequence[LootSource]) -> None:
        super().__init__(
            desk, "Share out loot", self._share, _BLURB, confirm="Share out", width=1120, aside=True
        )
        self.cancel.setText("Later")
        campaign = desk.campaign
        names = {each: holder_name(campaign, each) for each in spoils.takers(campaign)}
        faces = {who.id: desk.view.face(who) for who in campaign.party()}
        self._lots: list[Lot] = []
        self._ticks: dict[str, Tick] = {}
        ticks = []
        for source in sources:
            text = f"{source.name} ({source.note})" if source.note else source.name
            self._ticks[source.id] = tick = Tick(text, source.is_pooled, name=f"Search {source.name}")
            tick.setAccessibleDescription(source.note)
            tick.edited.connect(lambda _: self._pool())
            ticks.append(boxed(row(tick, lock_mark(), gap=2)) if source.is_secret else tick)

        def card(lot: Lot) -> LotCard:
            self.watch(made := LotCard(lot, names, faces))
            return made

        self._rows: Rows[Lot] = Rows(card, gap=4)
        buttons = (
            Button("Propose again", self._start_over, "small"),
            Button("All to the stash", self._stash_all, "small"),
        )
        self.add(
            Label("From", "caps"),
            flow(*ticks, gap=12),
            row(Label("What", "caps"), None, *buttons),
            self._rows,
        )
        self._pool()

    @property
    def _cards(self) -> list[LotCard]:
        return [each for each in self._rows.widgets if isinstance(each, LotCard)]

    @property
    def _searched(self) -> list[str]:
        return [source_id for source_id, tick in self._ticks.items() if tick.value]

    @property
    def _shares(self) -> list[Share]:
        return [share for card in self._cards for share in card.shares]

    def update_preview(self) -> None:
        fits = spoils.fits(self.desk.table, self._lots, self._shares)
        for card in self._cards:
            card.show_fits(fits[card.good.key])
        super().update_preview()

    def _pool(self) -> None:
        """Shares that the user has changed stand, for as long as their lot does."""
        table = self.desk.table
        self._lots = spoils.pool(table.campaign, self._searched)
        self._rows.show_all(self._lots)
        proposed = spoils.proposal(table, self._lots)
        for card in self._cards:
            if not card.is_edited:
                card.set_shares([each for each in proposed if each.lot == card.good.key])
        self.update_preview()

    def _start_over(self) -> None:
        for card in self._cards:
            card.is_edited = False
        self._pool()

    def _stash_all(self) -> None:
        for card in self._cards:
            card.set_shares([Share(lot=card.good.key, taker=STASH, amount=card.good.amount)])
            card.is_edited = True
        self.update_preview()

    def _share(self) -> Request[None]:
        if not self._lots:
            raise NotPossible("Tick whom or what the party searches.")
        return share_out.request(self._searched, self._shares)

    def _show(self, changes: Iterable[Changes], waiting: str) -> None:
        """What the foes lose is the same over again."""
        find = self.desk.campaign.find
        super()._show((each for each in changes if not isinstance(find(each.id), Npc)), waiting)
