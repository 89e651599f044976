"""The whole party at a glance, with the table's clocks, stash and caches."""

from typing import Any

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import listed
from skybuilder.model.campaign import Status
from skybuilder.play.rules import play_rules
from skybuilder_ui.games import load_screens
from skybuilder_ui.loot.cache_list import CacheList
from skybuilder_ui.npcs.known_npcs import KnownNpcs
from skybuilder_ui.packs.stash_panel import StashPacks
from skybuilder_ui.play.clocks import Clocks
from skybuilder_ui.play.hand_over import Stash
from skybuilder_ui.play.seat import Seat
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.screens import PartyAction
from skybuilder_ui.views.sheet import record_menu
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItems
from skybuilder_ui.widgets.layout import column, flow
from skybuilder_ui.widgets.page import Vacancy, page_head

_NOBODY = "Nobody is in play", "Add a character at the left, or drop a player's file on this window."


class TablePage(CampaignView):
    SEATS = 12  # At a time.

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self._most = self.SEATS
        screens = load_screens(desk.campaign.game)
        buttons = flow(*map(self._action, screens.party_actions), *self._check())
        seats = self.rows(self._seated, self._seat, gap=8)
        vacant = self.showing(Vacancy("users"), lambda _: None if seats.widgets else _NOBODY)
        more = self.only_if(
            Button("Show more of the party", self._show_more), lambda c: len(c.party()) > self._most
        )
        self._clocks = Clocks(desk)
        self._stash, self._caches = Stash(desk), CacheList(desk)
        own = (self._clocks, KnownNpcs(desk), self._stash, StashPacks(desk), self._caches)
        panels = [self.embed(panel) for panel in (*(make(desk) for make in screens.table_panels), *own)]
        head = page_head("Party", (column(None, buttons, None), 1))
        away = self.label(self._away, "small", wrap=True)
        self.lay_out(head, *self._premise(), seats, vacant, more, away, *panels)

    def _check(self) -> list[Button]:
        check = play_rules(self.desk.campaign.game).party_check
        if check is None:
            return []
        button = Button("Everyone rolls…", lambda: self.desk.roll(check()), icon="dices")
        return [self.only_if(button, lambda campaign: len(campaign.party()) > 1)]

    def _premise(self) -> list[CampaignView]:
        if not self.desk.campaign.rules.premise():
            return []
        from skybuilder_ui.views.premise import premise_card

        return [self.embed(premise_card(self.desk))]

    def commands(self) -> MenuItems:
        return [item for part in (self._clocks, self._stash, self._caches) for item in part.commands()]

    def _action(self, action: PartyAction) -> Button:
        button = Button(action.text, lambda: action.run(self.desk))
        return self.bind(
            button, lambda campaign: button.setEnabled(any(c.in_play for c in campaign.characters))
        )

    def _seated(self, campaign: Any) -> list[str]:
        records = (*campaign.party()[: self._most], *campaign.world.records())
        return [record.id for record in records if not record.is_draft]

    def _seat(self, record_id: str) -> QWidget:
        seat = Seat(self.desk, record_id, lambda: record_menu(self.desk, record_id, self), large=True)
        return self.bind(seat, lambda _: seat.show_state())

    def _away(self, campaign: Any) -> str:
        away = [f"{c.title} ({c.status.value})" for c in campaign.characters if c.status is not Status.ACTIVE]
        return f"Not at the table: {listed(away[:20])}." if away else ""

    def _show_more(self) -> None:
        self._most += self.SEATS
        self.refresh()
