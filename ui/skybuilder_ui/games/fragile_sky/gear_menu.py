"""What can be done with a tile of gear or ammo, apart from moving it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder.games.fragile_sky import gear_options
from skybuilder.games.fragile_sky.actions import gear as actions
from skybuilder.games.fragile_sky.model import AMMO_PLACES, Belonging, Rounds
from skybuilder.games.fragile_sky.weapons import arms
from skybuilder_ui.games.fragile_sky.desk import SurvivorView
from skybuilder_ui.games.fragile_sky.launch import count_ammo, edit_belonging, treat, wield
from skybuilder_ui.widgets.buttons import MenuItem


def gear_menu(view: SurvivorView, held: Belonging, near: QWidget, *, rolls: bool) -> Iterator[MenuItem]:
    survivor, gear, key, desk = view.subject, held.gear, held.id, view.desk

    def item(text: str, request: Request[None]) -> MenuItem:
        return MenuItem(text, lambda: desk.send(request, near))

    if rolls and not survivor.helpless and held in arms(survivor):
        roll = wield(survivor.id, held)
        yield MenuItem(roll.title, lambda: desk.roll(roll))
    yield from (item(*each) for each in gear_options.uses(survivor, held))
    if rolls and gear_options.can_heal_with(survivor, held):
        yield MenuItem("Use on someone else…", lambda: desk.roll(treat(survivor.id, key, gear.name)))
    yield MenuItem("Edit…", lambda: edit_belonging(desk, near, survivor.id, held))
    yield from (item(*each) for each in gear_options.upkeep(survivor, held))


def _ammo_moves(view: SurvivorView, rounds: Rounds, shared: bool) -> Iterator[tuple[str, Request[None]]]:
    ammo, here, key = rounds.ammo, rounds.place, view.record_id
    for place in AMMO_PLACES:
        one = actions.move_unit.request(key, ammo, here, place)
        if place is not here and (shared or rounds.units > 1) and view.desk.can(one):
            yield f"Move 1 to {place.label}", one
    yield from gear_options.ammo_counts(view.subject, rounds)


def ammo_menu(view: SurvivorView, stacks: list[Rounds], near: QWidget) -> Iterator[MenuItem]:
    """Several stacks share a tile where they share a slot."""
    shared = len(stacks) > 1
    for rounds in stacks:
        for text, request in _ammo_moves(view, rounds, shared):
            named = f"{rounds.ammo.label}: {text}" if shared else text
            yield MenuItem(named, partial(view.desk.send, request, near))
    yield MenuItem("Count and split…", lambda: count_ammo(view.desk, view.record_id))
