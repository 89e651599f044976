"""Moving play on, or rolling, while a player has thrown dice on a phone and not applied them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder.phones.room import Room, give_way_to_gm
from skybuilder.play.script import Roll
from skybuilder_ui.inviting.invitation import Invitation
from skybuilder_ui.views.desk import AnyDesk


def is_held_up(
    invitation: Invitation, request: Request[Any], near: QWidget, again: Callable[[], object]
) -> bool:
    """A roll with nothing left to decide is applied first. For any other the GM chooses, beside `near`."""
    desk, room = invitation.desk, invitation.room
    for each in room.in_the_way(request):
        if (rolling := each.rolling) and rolling.complete and not rolling.has_offer and desk.can(request):
            each.apply()
    phone = next(iter(room.in_the_way(request)), None)
    if phone is None or (rolling := phone.rolling) is None:
        return False

    def go_on(finish: Callable[[], None]) -> None:
        desk.dismiss()
        if phone.rolling is rolling:  # They may have finished it meanwhile.
            desk.attempt(lambda _: finish(), near, lambda _: again())
        else:
            again()

    name, is_asked = invitation.name_of(phone.viewer.character), {ask.character for ask in room.asks}
    near.setFocus()  # The keyboard then gets to the choice.
    reason = f"{name} has thrown dice for {rolling.roll.title}, and has not finished."
    desk.refuse(near, reason)
    if rolling.complete and phone.viewer.character not in is_asked:
        desk.offer_instead("Apply and go on", lambda: go_on(phone.apply))
    else:
        desk.offer_instead("Set aside and go on", lambda: go_on(phone.put_away))
    return True


def is_thrown_on_a_phone(desk: AnyDesk, room: Room, roll: Roll, start: Callable[[Roll], object]) -> bool:
    """For a roll that the GM starts. If it is, they may set the player's dice aside and `start` it anew."""
    if (phone := room.take_from_phones(roll)) is None:
        return False
    theirs = phone.rolling

    def roll_anew() -> None:
        if phone.rolling is theirs:  # They may have finished it meanwhile.
            give_way_to_gm(phone, roll)
            start(roll)

    told = f"The player has thrown dice for {roll.title} on their phone, and has not finished."
    desk.say(told, ("Set aside and roll here", roll_anew))
    return True
