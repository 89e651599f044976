"""The levels that a survivor has gained."""

from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder.games.fragile_sky.actions import advances
from skybuilder.games.fragile_sky.content import Skill, Trait
from skybuilder.games.fragile_sky.model import Advance
from skybuilder.games.fragile_sky.wording import NO_ADVANCES
from skybuilder.model.base import Origin
from skybuilder_ui.games.fragile_sky.desk import SkyDesk, SurvivorView
from skybuilder_ui.games.fragile_sky.launch import edit_held, grant_level, level_up, plan_level
from skybuilder_ui.views.advances import (
    advance_line,
    plan_button,
    plan_card,
    withdraw_button,
    withdraw_command,
)
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.origins import OriginMark
from skybuilder_ui.widgets.text import Label

_BLURB = (
    "The level goes with it. A skill that depended on it stays, flagged. A granted level can be chosen again."
)


class Advances(SurvivorView):
    def __init__(self, desk: SkyDesk) -> None:
        super().__init__(desk)
        add = Button("Add a level…", lambda: level_up(desk, self.record_id), "small", icon="plus")
        rows = self.rows(
            lambda s: enumerate(s.advances, 2),
            self._row,
            empty=NO_ADVANCES,
        )
        owed = self.rows(
            lambda s: [(s.level + n + 1, n, s.levels_owed) for n in range(s.levels_owed)], self._owed
        )
        help = "For the player to choose later, here or at home"
        grant = Button("Grant a level…", lambda: grant_level(desk, self.record_id), "small", help=help)
        corner = (
            plan_button(self, plan_level),
            self.only_if(grant, lambda s: not (s.is_draft or desk.campaign.solo)),
            add,
        )
        card = Card(
            "Advances",
            self.only_if(rows, lambda s: s.advances or not s.levels_owed),
            self.only_if(owed, lambda s: s.levels_owed),
            corner=corner,
            icon="trending-up",
        )
        self.setLayout(column(card, plan_card(self, plan_level), gap=10))

    def commands(self) -> MenuItems:
        yield from super().commands()
        yield MenuItem("Add a level…", partial(level_up, self.desk, self.record_id))
        for advance in self.subject.advances:
            gain, withdraw = (
                advance.gain,
                partial(advances.withdraw_advance.request, self.record_id, advance.id),
            )
            yield withdraw_command(self.desk, gain.title, withdraw, _BLURB)
            yield MenuItem(f"Edit {gain.title}…", partial(self._edit, gain), gain.origin is Origin.YOURS)

    def _owed(self, owed: tuple[int, int, int]) -> QWidget:
        """Levels are chosen from the first, and taken back from the last."""
        level, place, total = owed
        after: list[QWidget] = []
        if place == 0:
            choose = partial(level_up, self.desk)
            after.append(
                Button("Choose…", lambda: choose(self.record_id), "primary", name=f"Choose level {level}")
            )
        if place == total - 1:
            back = Button("Take back", role="small", name=f"Take back granted level {level}")
            back.clicked.connect(
                lambda: self.desk.send(advances.take_back_grant.request(self.record_id), back)
            )
            after.append(back)
        words = Label("Granted: a skill or a trait to choose", "accent", wrap=True)
        return advance_line(words, *after, lead=Label(f"Level {level}", "muted"))

    def _edit(self, gain: Trait | Skill) -> None:
        edit_held(self.desk, self, self.record_id, gain, advances.rewrite_advance.request)

    def _row(self, numbered: tuple[int, Advance]) -> QWidget:
        level, advance = numbered
        gain = advance.gain

        def withdraw() -> Request[None]:
            return advances.withdraw_advance.request(self.record_id, advance.id)

        kind = gain.rank if isinstance(gain, Skill) else f"{gain.approach.label} trait"
        after: list[QWidget] = [Label(kind, "small"), OriginMark(gain.origin)]
        if gain.origin is Origin.YOURS:
            after.append(Button("Edit…", partial(self._edit, gain), "small", name=f"Edit {gain.title}"))
        after.append(withdraw_button(self.desk, gain.title, withdraw, _BLURB))
        return advance_line(gain.title, *after, lead=Label(f"Level {level}", "muted"))
