"""The rolls and dialogs that a sheet opens. Each is imported on its first click, and not with the sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skybuilder.games.skys_limit.content import Skill, Spell, Stat
from skybuilder.games.skys_limit.model import Being
from skybuilder_ui.games.skys_limit.desk import VoyageDesk

if TYPE_CHECKING:
    from skybuilder.play.script import Roll


def score_roll(who: Being, entry: Skill | Stat) -> Roll:
    from skybuilder.games.skys_limit.play import skills

    return skills.score_roll(who.id, entry)


def attack(who: Being, name: str) -> Roll:
    from skybuilder.games.skys_limit.play.attacks import attacks

    return attacks(who)[name]


def cast(who: Being, spell: Spell) -> Roll:
    from skybuilder.games.skys_limit.play import spells

    return spells.cast(who.id, spell)


def suffocate(who: Being) -> Roll:
    from skybuilder.games.skys_limit.play import hazards

    return hazards.suffocate(who.id)


def add_gear(desk: VoyageDesk, record_id: str) -> None:
    from skybuilder_ui.games.skys_limit.catalogue import pick_gear

    pick_gear(desk, record_id)


def buy_gear(desk: VoyageDesk, record_id: str) -> None:
    from skybuilder_ui.games.skys_limit.trade import buy

    buy(desk, record_id)


def add_condition(desk: VoyageDesk, record_id: str) -> None:
    from skybuilder_ui.games.skys_limit.catalogue import pick_condition

    pick_condition(desk, record_id)


def advance(desk: VoyageDesk, only: str | None = None) -> None:
    from skybuilder_ui.games.skys_limit import advance_dialog

    advance_dialog.advance(desk, only)


def plan(desk: VoyageDesk, record_id: str) -> None:
    from skybuilder_ui.games.skys_limit.plan_dialog import plan_dialog

    plan_dialog(desk, record_id)


def rest(desk: VoyageDesk, only: str | None = None) -> None:
    from skybuilder_ui.games.skys_limit.rest_dialog import rest_or_pass_time

    rest_or_pass_time(desk, only)


def pay(desk: VoyageDesk, only: str | None = None) -> None:
    from skybuilder_ui.games.skys_limit.purse_dialogs import pay_dialog

    pay_dialog(desk, only)


def sell_from_stash(desk: VoyageDesk) -> None:
    from skybuilder_ui.games.skys_limit.purse_dialogs import stash_sale_dialog

    stash_sale_dialog(desk)
