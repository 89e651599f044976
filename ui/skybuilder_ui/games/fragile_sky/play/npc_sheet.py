"""The stat-block editor."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder.games.fragile_sky.actions import foes
from skybuilder.games.fragile_sky.actions import gear as gear_actions
from skybuilder.games.fragile_sky.content import Action, Ammo, Weapon
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import MOST_UNITS, Belonging
from skybuilder.games.fragile_sky.npc import Foe
from skybuilder.games.fragile_sky.play.menu import wield
from skybuilder.games.fragile_sky.totals import Total, armor, movement
from skybuilder.games.fragile_sky.weapons import arms, calibres
from skybuilder_ui.games.fragile_sky.approaches import ApproachCard, approach_panel
from skybuilder_ui.games.fragile_sky.conditions import Plight, condition_commands
from skybuilder_ui.games.fragile_sky.desk import SkyDesk
from skybuilder_ui.games.fragile_sky.entries import entry_row
from skybuilder_ui.games.fragile_sky.gear_dialogs import equip_foe, write_action
from skybuilder_ui.games.fragile_sky.launch import edit_belonging
from skybuilder_ui.games.fragile_sky.tracks import harm_marks, score_dots
from skybuilder_ui.games.fragile_sky.vitals import harm_card
from skybuilder_ui.views.npc_sheet import NpcSheet
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, more_button
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.fields import Stepper, Tick
from skybuilder_ui.widgets.layout import boxed, row
from skybuilder_ui.widgets.text import Label


class FoeSheet(NpcSheet[Foe, SkyDesk]):
    def __init__(self, desk: SkyDesk) -> None:
        super().__init__(desk)
        help = "With a full track they roll to stay conscious, as player characters do. Others drop at once."
        clings = self.showing(Tick("Hard to kill", help=help), lambda foe: foe.clings)
        clings.edited.connect(lambda on: desk.send(foes.set_hard_to_kill.request(self.record_id, on), clings))
        slots = self.counted(Stepper("Harm slots", 1, 99), lambda f: f.harm_slots, foes.set_harm_slots)
        harm = harm_card(self, row(harm_marks(self, 20), None))
        harm.add(row(Label("Slots", "small"), slots, None, clings))
        vitals = row(
            (harm, 2),
            (self._total("movement", movement, "steps a turn"), 1),
            (self._total("armor", armor, "off each hit"), 1),
            gap=10,
        )
        gear = Card(
            "Weapons and gear",
            self.rows(lambda f: f.belongings, self._belonging, empty="Unarmed, with nothing to loot."),
            self.rows(lambda f: list(dict.fromkeys((*calibres(f), *f.ammo))), self._ammo, wrap=True, gap=12),
            corner=(Button("Add gear…", lambda: equip_foe(desk, self.record_id), "small", icon="plus"),),
            icon="swords",
        )
        moves = Card(
            "Special actions",
            self.rows(lambda f: f.actions, self._action, empty="Anything else that they can do."),
            corner=(
                Button("Add an action…", lambda: write_action(desk, self.record_id), "small", icon="plus"),
            ),
            icon="zap",
        )
        self.lay_out(
            vitals,
            self.embed(Plight(desk, rolls=True)),
            approach_panel(self, self._approach),
            row((gear, 3), (moves, 2), gap=10),
        )

    def commands(self) -> MenuItems:
        yield from (*super().commands(), *condition_commands(self))
        for held in self.subject.belongings:
            yield from self._gear_menu(held, f" {held.gear.name}")
        for action in self.subject.actions:
            yield MenuItem(f"Edit {action.name}…", partial(write_action, self.desk, self.record_id, action))

    def _total(self, figure: foes.Figure, total: Callable[[Foe], Total], plain: str) -> Card:
        title = figure.capitalize()
        base = self.sends_number(
            Stepper(title),
            lambda foe: total(foe).base,
            lambda n: foes.set_figure.request(self.record_id, figure, n),
        )

        def now(foe: Foe) -> str:
            return f"Now {total(foe).value}: {total(foe).working}" if total(foe).working else plain

        return Card(title, row(base, None), self.label(now, "small", wrap=True))

    def _approach(self, approach: Approach) -> ApproachCard:
        def put(score: int) -> None:
            self.desk.send(foes.set_score.request(self.record_id, approach, score), dots)

        dots = score_dots(self, approach, 14, editable=True)
        dots.picked.connect(put)
        return ApproachCard(self, approach, dots)

    def _ammo(self, ammo: Ammo) -> QWidget:
        units = self.sends_number(
            Stepper(ammo.label, 0, MOST_UNITS),
            lambda foe: foe.loaded(ammo),
            lambda n: foes.set_foe_ammo.request(self.record_id, ammo, n),
        )
        return boxed(row(Label(ammo.label, "muted"), units))

    def _sending(self, text: str, request: Request[None]) -> MenuItem:
        return MenuItem(text, lambda: self.desk.send(request, self))

    def _gear_menu(self, held: Belonging, named: str = "") -> list[MenuItem]:
        """`named` follows each verb, where the row is not there to say what is meant."""
        flip = gear_actions.mark_broken.request(self.record_id, held.id, not held.broken)
        broken = self._sending(f"{'Mend' if held.broken else 'Break'}{named}", flip)
        return [
            MenuItem(f"Edit{named}…", lambda: edit_belonging(self.desk, self, self.record_id, held)),
            broken if named else MenuItem("Broken", broken.run, checked=held.broken),
            self._sending(f"Remove{named}", gear_actions.drop_gear.request(self.record_id, held.id)),
        ]

    def _belonging(self, held: Belonging) -> QWidget:
        attack = self.roller(held.gear.name, lambda foe: wield(foe.id, held), "small")
        attack.setText("Attack" if isinstance(held.gear, Weapon) else "Throw")
        name = f"{held.gear.name} ({held.state})" if held.state else held.gear.name
        return entry_row(
            held.gear.model_copy(update={"name": name}),
            self.only_if(attack, lambda foe: held in arms(foe) and not foe.helpless),
            more_button(name, lambda: self._gear_menu(held)),
        )

    def _action(self, action: Action) -> QWidget:
        def menu() -> MenuItems:
            yield MenuItem("Edit…", lambda: write_action(self.desk, self.record_id, action))
            yield self._sending("Remove", foes.remove_action.request(self.record_id, action.id))

        return entry_row(action, more_button(action.name, menu))
