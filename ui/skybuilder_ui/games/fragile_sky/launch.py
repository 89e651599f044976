"""The rolls and dialogs that a sheet opens. Each is imported on its first click, and not with the sheet."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import Belonging
from skybuilder.model.content import E
from skybuilder.play.script import Roll
from skybuilder_ui.games.fragile_sky.desk import SkyDesk


def check(by: str, approach: Approach) -> Roll:
    from skybuilder.games.fragile_sky.play.checks import check

    return check(by, approach)


def wield(by: str, held: Belonging) -> Roll:
    from skybuilder.games.fragile_sky.play.menu import wield

    return wield(by, held)


def use_skill(by: str, skill_id: str, name: str) -> Roll:
    from skybuilder.games.fragile_sky.play.skills import use_skill

    return use_skill(by, skill_id, name)


def treat(by: str, belonging_id: str, name: str) -> Roll:
    from skybuilder.games.fragile_sky.play.wounds import treat

    return treat(by, belonging_id, name)


def open_rest(desk: SkyDesk, only: str | None = None, *, long: bool = False) -> None:
    from skybuilder_ui.games.fragile_sky.rest_dialog import rest

    rest(desk, only, long=long)


def level_up(desk: SkyDesk, only: str | None = None, *, milestone: bool = False) -> None:
    from skybuilder_ui.games.fragile_sky.advance_dialog import level_up

    level_up(desk, only, milestone=milestone)


def plan_level(desk: SkyDesk, survivor_id: str) -> None:
    from skybuilder_ui.games.fragile_sky.advance_dialog import plan_level

    plan_level(desk, survivor_id)


def grant_level(desk: SkyDesk, only: str | None = None) -> None:
    from skybuilder_ui.games.fragile_sky.advance_dialog import grant_level

    grant_level(desk, only)


def add_gear(desk: SkyDesk, record_id: str) -> None:
    from skybuilder_ui.games.fragile_sky.gear_dialogs import add_gear

    add_gear(desk, record_id)


def count_ammo(desk: SkyDesk, record_id: str) -> None:
    from skybuilder_ui.games.fragile_sky.gear_dialogs import count_ammo

    count_ammo(desk, record_id)


def equip_foe(desk: SkyDesk, foe_id: str) -> None:
    from skybuilder_ui.games.fragile_sky.gear_dialogs import equip_foe

    equip_foe(desk, foe_id)


def write_entry(
    desk: SkyDesk, parent: QWidget, entry: E, then: Callable[[E], object], *, new: bool, in_pack: bool = False
) -> None:
    from skybuilder_ui.games.fragile_sky.entry_form import write_entry

    write_entry(desk, parent, entry, then, new=new, in_pack=in_pack)


def edit_held(
    desk: SkyDesk, near: QWidget, holder_id: str, entry: E, keep: Callable[[str, E], Request[None]]
) -> None:
    from skybuilder_ui.games.fragile_sky.entry_form import edit_held

    edit_held(desk, near, holder_id, entry, keep)


def edit_belonging(desk: SkyDesk, near: QWidget, holder_id: str, held: Belonging) -> None:
    from skybuilder_ui.games.fragile_sky.entry_form import edit_belonging

    edit_belonging(desk, near, holder_id, held)


def write_for_pack(desk: SkyDesk, parent: QWidget, entry: E, save: Callable[[E], object], new: bool) -> None:
    from skybuilder_ui.games.fragile_sky.entry_form import write_for_pack

    write_for_pack(desk, parent, entry, save, new)


def write_action(desk: SkyDesk, foe_id: str) -> None:
    from skybuilder_ui.games.fragile_sky.gear_dialogs import write_action

    write_action(desk, foe_id)
