"""Handing gear, ammo or coin to another character, looting a foe, and the party's stash."""

from typing import Any

from PySide6.QtWidgets import QWidget

from skybuilder.app.actions.goods import hand_over
from skybuilder.engine.action import Request
from skybuilder.model.base import Origin
from skybuilder.model.campaign import Npc
from skybuilder.play import offers
from skybuilder.play.rules import STASH, Good, play_rules
from skybuilder_ui.loot import opening
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, chip
from skybuilder_ui.widgets.cards import Card, frame
from skybuilder_ui.widgets.fields import Choice, Stepper, Tick, captioned
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.origins import OriginMark
from skybuilder_ui.widgets.portrait import face_icon
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label


class HandOver(ActionDialog[AnyDesk]):
    def __init__(self, desk: AnyDesk, giver: str = "", ticked: str = "") -> None:
        campaign = desk.campaign
        source = campaign.find(giver)
        if source in campaign.world.records():
            giver, source = STASH, None  # What a ship holds is the crew's stash.
        looting = isinstance(source, Npc)
        super().__init__(desk, "Loot" if looting else "Hand over", self._move, width=860, aside=True)
        holders = {c.id: c.title for c in campaign.characters if c.in_play or c.id == giver}
        holders[STASH] = play_rules(campaign.game).goods.stash(campaign)
        self._from = Choice("From", {**({giver: source.title} if source else {}), **holders}, giver or None)
        self._to = Choice("To", holders, next((key for key in holders if key != self._from.value), STASH))
        people = filter(None, map(desk.campaign.find, {giver, *holders}))
        faces = {each.id: face_icon(desk.view.face(each)) for each in people}
        for choice in (self._from, self._to):
            choice.set_icons(faces)
        self._picked: dict[tuple[str, str], tuple[Tick, Stepper]] = {}
        self._ticked = ticked
        self._list: Rows[tuple[str, Good]] = Rows(self._line, empty="They have nothing to hand over.", gap=4)
        everything = Button("Everything", self._tick_all, "small")
        ends = row((captioned("From", self._from), 1), (captioned("To", self._to), 1), gap=12)
        self.add(ends, row(Label("What", "caps"), None, everything), self._list)
        self.watch(self._from, self._to)
        self._show_goods()

    def update_preview(self) -> None:
        self._show_goods()  # A phone may have gained or spent something.
        super().update_preview()

    def _held(self) -> list[Good]:
        return list(offers.goods(self.desk.table, self.desk.viewer, self._from.value))

    def _show_goods(self) -> None:
        giver, goods = self._from.value, self._held()
        self._list.show_all((giver, good) for good in goods)
        self._picked = {(giver, good.key): self._picked[giver, good.key] for good in goods}

    def _line(self, held: tuple[str, Good]) -> QWidget:
        """What was chosen of it stands, if it is built anew."""
        giver, good = held
        tick = Tick(good.name, good.key == self._ticked)
        amount = Stepper(f"How many: {good.name}", 1, max(1, good.amount), good.amount)
        amount.edited.connect(lambda _: tick.set_value(True))
        if chosen := self._picked.get((giver, good.key)):
            tick.set_value(chosen[0].value)
            amount.set_value(min(good.amount, chosen[1].value) if tick.value else good.amount)
        self._picked[giver, good.key] = (tick, amount)
        self.watch(tick, amount)
        origin = good.entry.origin if good.entry else Origin.RULEBOOK
        detail = Label(good.detail.removesuffix(f" · {origin.badge}"), "small")
        line = frame("card", row(row(tick, OriginMark(origin), gap=0), (detail, 1), amount, margin=(10, 4)))
        amount.setVisible(good.amount > 1)
        return line

    def _tick_all(self) -> None:
        for good in self._held():
            self._picked[self._from.value, good.key][0].set_value(True)
        self.update_preview()

    def _move(self) -> Request[None]:
        picked = ((good.key, *self._picked[self._from.value, good.key]) for good in self._held())
        amounts = {key: amount.value for key, tick, amount in picked if tick.value}
        return hand_over.request(self._from.value, self._to.value, amounts)


class Stash(CampaignView):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self._goods = play_rules(desk.campaign.game).goods
        rows = self.rows(
            self._held, self._chip, wrap=True, empty="Nothing yet. What you put here belongs to everyone."
        )
        add = Button("Add…", lambda: opening.add_to_stash(desk), "small", name="Add to the stash")
        self.only_if(add, lambda _: opening.has_gear(desk))
        card = Card("", rows, corner=(add, Button("Hand over…", lambda: HandOver(desk).open(), "small")))
        self.bind(card, lambda campaign: card.title.setText(self._goods.stash(campaign)))
        self.setLayout(column(card))

    def commands(self) -> MenuItems:
        yield MenuItem(
            "Add to the stash…", lambda: opening.add_to_stash(self.desk), opening.has_gear(self.desk)
        )

    def _held(self, campaign: Any) -> list[Good]:
        return list(self._goods.held(campaign, STASH))

    def _chip(self, good: Good) -> QWidget:
        return chip(good.label, lambda: HandOver(self.desk, STASH, good.key).open(), help=good.detail)
