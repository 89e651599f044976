"""A character's special abilities, on the sheet and in the wizard."""

from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder.games.fly_by_night.actions.choices import choose_ability_force, type_follower
from skybuilder.games.fly_by_night.content import Ability, Force
from skybuilder.games.fly_by_night.effects import Rule
from skybuilder.games.fly_by_night.facts import name_of
from skybuilder.games.fly_by_night.model import Skyfarer
from skybuilder.games.fly_by_night.roll_titles import ability_titles
from skybuilder.model.base import Origin
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.entries import entry_row
from skybuilder_ui.games.fly_by_night.launch import ability_roll, edit_held
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems
from skybuilder_ui.widgets.fields import LineField
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.origins import OriginMark
from skybuilder_ui.widgets.text import Label


def brings_someone(ability: Ability) -> bool:
    return bool(ability.reputation) or ability.has(Rule.FOLLOWER)


def _held(who: Skyfarer, ability_id: str) -> Ability:
    return next(ability for ability in who.abilities if ability.id == ability_id)


class Abilities(RecordView[Skyfarer, CrewDesk]):
    """Each with the force or the follower that it brings."""

    def __init__(self, desk: CrewDesk, only_grants: bool = False, *, rolls: bool = False) -> None:
        super().__init__(desk)
        self._rolls, self._only_grants = rolls, only_grants

        def shown(who: Skyfarer) -> list[Ability]:
            # The follower is typed in place, so it must not rebuild its row.
            held = (a for a in who.abilities if brings_someone(a) or not only_grants)
            return [ability.model_copy(update={"follower": ""}) for ability in held]

        self.setLayout(column(self.rows(shown, self._line, empty="None yet.", columns=2, gap=16)))

    def commands(self) -> MenuItems:
        for ability in self.subject.abilities:
            if ability.reputation:
                yield MenuItem(f"Choose the force for {ability.name}…", partial(self._choose_force, ability))

    def _line(self, ability: Ability) -> QWidget:
        edit = Button(
            "Edit…",
            lambda: edit_held(self.desk, self, self.record_id, ability, self.subject.playbook),
            "link",
            name=f"Edit ability {ability.name}",
        )
        lines = column(gap=4)
        if not self._only_grants:  # In the wizard its card stands just above.
            lines.addWidget(
                entry_row(ability, edit) if ability.origin is Origin.YOURS else entry_row(ability)
            )
        for place, title in enumerate(ability_titles(ability) if self._rolls else ()):
            lines.addWidget(self._roller(ability, place, title))
        if ability.reputation:
            choose = Button("Choose the force…", lambda: self._choose_force(ability), "small")
            named = Label(
                name_of(ability.force) or "No force named yet", "body" if ability.force else "danger"
            )
            origin = OriginMark(ability.force.origin) if ability.force else OriginMark()
            lines.addLayout(row(named, origin, None, choose))
        if ability.has(Rule.FOLLOWER):
            follower = self.sends_text(
                LineField("Follower", "Who follows you?"),
                lambda who: _held(who, ability.id).follower,
                lambda text: type_follower.request(self.record_id, ability.id, text),
            )
            lines.addWidget(follower)
        lines.addStretch()
        return boxed(lines)

    def _roller(self, ability: Ability, place: int, title: str) -> QWidget:
        return self.roller(title, lambda who: ability_roll(who.id, ability, place), "chip")

    def _choose_force(self, ability: Ability) -> None:
        from skybuilder_ui.games.fly_by_night.pickers import DialogPicker, pick_dialog

        def request(force: Force) -> Request[None]:
            return choose_ability_force.request(self.record_id, ability.id, force)

        blurb = f"The crew gains {ability.reputation} reputation with it."
        pick_dialog(self.desk, "Choose the force", blurb, DialogPicker(self.desk, Force), request)
