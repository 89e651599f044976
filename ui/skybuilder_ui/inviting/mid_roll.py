"""Moving play on while a player has thrown dice on a phone and not applied them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder_ui.inviting.invitation import Invitation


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
