"""The rolls and dialogs that a sheet opens. Each is imported on its first click, and not with the sheet."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from skybuilder.games.fly_by_night.actions.choices import Rewritable
from skybuilder.games.fly_by_night.content import Ability, Playbook
from skybuilder.games.fly_by_night.model import Harm, Level
from skybuilder.games.fly_by_night.stats import Action, Stat
from skybuilder.model.content import E
from skybuilder_ui.games.fly_by_night.desk import CrewDesk

if TYPE_CHECKING:
    from skybuilder.play.script import Roll


def action_roll(by: str, action: Action) -> Roll:
    from skybuilder.games.fly_by_night.play.actions import action_roll

    return action_roll(by, action)


def resist_roll(by: str, stat: Stat) -> Roll:
    from skybuilder.games.fly_by_night.play.consequences import resist_roll

    return resist_roll(by, stat)


def setup_roll(by: str) -> Roll:
    from skybuilder.games.fly_by_night.play.actions import setup_roll

    return setup_roll(by)


def defend_roll(by: str) -> Roll:
    from skybuilder.games.fly_by_night.play.consequences import defend_roll

    return defend_roll(by)


def group_roll(by: str) -> Roll:
    from skybuilder.games.fly_by_night.play.group import group_roll

    return group_roll(by)


def shopping_roll(by: str) -> Roll:
    from skybuilder.games.fly_by_night.play.shopping import shopping_roll

    return shopping_roll(by)


def sale_roll(item_id: str) -> Roll:
    from skybuilder.games.fly_by_night.play.selling import sale_roll

    return sale_roll(item_id=item_id)


def clear_terror_roll(by: str) -> Roll:
    from skybuilder.games.fly_by_night.play.terror import clear_terror_roll

    return clear_terror_roll(by)


def ability_roll(by: str, ability: Ability, place: int) -> Roll:
    from skybuilder.games.fly_by_night.play.abilities import ability_rolls

    return list(ability_rolls(by, ability))[place]


def advance_dialog(desk: CrewDesk, only: str | None = None, paid: bool = True) -> None:
    from skybuilder_ui.games.fly_by_night.advance_dialog import advance_dialog

    advance_dialog(desk, only, paid)


def plan_dialog(desk: CrewDesk, record_id: str) -> None:
    from skybuilder_ui.games.fly_by_night.advance_dialog import plan_dialog

    plan_dialog(desk, record_id)


def harm_dialog(desk: CrewDesk, who_id: str, stat: Stat = Stat.HEARTS, level: Level = Level.MINOR) -> None:
    from skybuilder_ui.games.fly_by_night.harm_dialogs import harm_dialog

    harm_dialog(desk, who_id, stat, level)


def clear_harm_dialog(desk: CrewDesk, only: str | None = None, first: Harm | None = None) -> None:
    from skybuilder_ui.games.fly_by_night.harm_dialogs import clear_harm_dialog

    clear_harm_dialog(desk, only, first)


def shore_leave_dialog(desk: CrewDesk, only: str | None = None) -> None:
    from skybuilder_ui.games.fly_by_night.shore_leave_dialog import shore_leave_dialog

    shore_leave_dialog(desk, only)


def trauma_xp_dialog(desk: CrewDesk, ends_session: bool = False) -> None:
    from skybuilder_ui.games.fly_by_night.trauma_xp_dialog import trauma_xp_dialog

    trauma_xp_dialog(desk, ends_session)


def write_entry(
    desk: CrewDesk,
    near: QWidget,
    entry: E,
    then: Callable[[E], object],
    new: bool = False,
    book: Playbook | None = None,
) -> None:
    from skybuilder_ui.games.fly_by_night.entry_form import write_entry

    write_entry(desk, near, entry, then, new, book)


def edit_held(
    desk: CrewDesk, near: QWidget, holder_id: str, entry: Rewritable, book: Playbook | None = None
) -> None:
    from skybuilder_ui.games.fly_by_night.entry_form import edit_held

    edit_held(desk, near, holder_id, entry, book)
