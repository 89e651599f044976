"""Rolls on offer, as menus and links. The first sheet does not wait for them."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import dotted
from skybuilder.model.campaign import Record
from skybuilder.play import offers
from skybuilder.play.script import Roll
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, TextLink
from skybuilder_ui.widgets.layout import boxed, row


def roll_label(desk: AnyDesk, roll: Roll, in_view: str = "") -> str:
    """Its title, after the name of whoever rolls unless that is plain."""
    who = desk.campaign.find(roll.by)
    return dotted(who.title if who and who.id != in_view else "", roll.title)


def roll_menu(desk: AnyDesk, record: Record | None, *, for_search: bool = False) -> list[MenuItem]:
    def item(roll: Roll) -> MenuItem:
        return MenuItem(roll.title, lambda: desk.roll(roll))

    rolls = offers.rolls(desk.table, desk.viewer, record.id if record else "")
    return [item(roll) for roll in rolls if roll.in_menus or for_search]


def every_roll_menu(desk: AnyDesk, record: Record | None) -> MenuItems:
    """That record's rolls, or those of whoever acts, and then anyone's."""
    if record is None and (running := desk.campaign.board.running):
        record = desk.campaign.find(running.in_focus)
    own = roll_menu(desk, record) if record else []
    taken = {item.text for item in own}
    whose = record.title if record else "Open a sheet for a character's rolls"
    anyones = (item for item in roll_menu(desk, None) if item.text not in taken)
    return [MenuItem(whose, lambda: None, enabled=False), *own, None, *anyones]


def follow_up_link(desk: AnyDesk, roll: Roll, start: Callable[[Roll], object]) -> QWidget:
    """One that a phone may take too can be passed over."""
    label, room = roll_label(desk, roll), desk.room
    link = TextLink(label, lambda: start(roll), "accent")
    if room is None or roll not in room.follow_ups:
        return link
    away = Button("×", lambda: room.withdraw(roll), "quiet", name=f"Pass over {label}")
    return boxed(row((link, 1), away, gap=0))
