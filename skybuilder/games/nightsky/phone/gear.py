"""Weapons and possessions, and what a press on one offers."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.words import dotted, in_lines
from skybuilder.games.nightsky.actions import things
from skybuilder.games.nightsky.content import Item, Weapon
from skybuilder.games.nightsky.phone.player import NightPlayer
from skybuilder.games.nightsky.phone.things import catalogue, thing_form
from skybuilder.games.nightsky.play.attacks import weapon_roll
from skybuilder.games.nightsky.resolver import worn
from skybuilder.games.nightsky.wording import item_line, weapon_line, wearing
from skybuilder.games.nightsky.worked_out import rolled_line
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Stepper, Text
from skybuilder.phones.form import Form
from skybuilder.phones.goods import exchange, hand_over


def _counter(player: NightPlayer, label: str, thing_id: str, now: int) -> Stepper:
    return Stepper(
        label, now, lambda by: things.count_thing.request(player.who.id, thing_id, max(0, now + by))
    )


def _upkeep(player: NightPlayer, thing: Weapon | Item) -> Buttons:
    drop = Button("Drop", things.remove_thing.request(player.who.id, thing.id), style="danger")
    edit = Button("Edit…", thing_form(player, thing))
    return Buttons([Button("Hand over…", hand_over(player, thing.id)), edit, drop])


def _weapon(player: NightPlayer, weapon: Weapon, form: Form) -> Iterator[Block]:
    who, rules = player.who, player.campaign.rules
    yield Row(weapon.name, rolled_line(who, weapon, rules), icon=weapon.icon, origin=weapon.origin)
    yield Text(in_lines(weapon.text, weapon.frailty if rules.combat else ""))
    if weapon.ammunition:
        yield _counter(player, weapon.ammunition.capitalize(), weapon.id, weapon.shots)
    if not (weapon.out_of_use or who.is_dead):
        yield Button("Attack", weapon_roll(who, weapon), "dices", "primary")
    if weapon.thrown:
        yield Button("Pick up", things.pick_up.request(who.id, weapon.id), "hand")
    mend = things.set_broken.request(who.id, weapon.id, not weapon.broken)
    yield Button("Mend" if weapon.broken else "Break", mend)
    yield _upkeep(player, weapon)


def _item(player: NightPlayer, item: Item, form: Form) -> Iterator[Block]:
    who = player.who
    yield Row(item.name, dotted(wearing(who, item), item.figures, item.text), origin=item.origin)
    yield _counter(player, "Count", item.id, item.quantity)
    if item.armour:
        on = item is not worn(who)
        yield Button(
            "Put on" if on else "Take off", things.wear_armour.request(who.id, item.id, on), "shield"
        )
    yield _upkeep(player, item)


def gear_tab(player: NightPlayer) -> Iterator[Block]:
    who, rules = player.who, player.campaign.rules
    weapons = [
        Row(
            each.name,
            weapon_line(each, rules),
            Panel(each.name, partial(_weapon, player, each), stays=True),
            icon=each.icon,
            origin=each.origin,
            id=each.id,
        )
        for each in who.weapons
    ]
    items = [
        Row(
            each.name,
            dotted(item_line(each, who), each.text),
            Panel(each.name, partial(_item, player, each), stays=True),
            icon="shield" if each.armour else "package",
            origin=each.origin,
            id=each.id,
        )
        for each in who.items
    ]
    add = Button("Add a weapon…", catalogue(player, Weapon), "plus", "quiet")
    yield Card("Weapons", weapons or [Text("Unarmed.", "muted")], add)
    add = Button("Add gear…", catalogue(player, Item), "plus", "quiet")
    yield Card("Possessions", items or [Text("Empty pockets.", "muted")], add)
    yield exchange(player)
