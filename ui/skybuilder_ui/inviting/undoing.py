"""The GM takes back a player's move, and only on purpose."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.phones.room import Move
from skybuilder_ui.views.desk import AnyDesk


def _whose(desk: AnyDesk) -> str:
    who = desk.campaign.find(desk.table.undo_sender.character)
    return f"{who.title}’s" if who else "a player’s"


def ask_first(desk: AnyDesk, near: QWidget, undo: Callable[[], object]) -> None:
    """For an Undo that may have been meant for the GM's own last step. Asked again, it only asks again."""
    seen = desk.table.campaign

    def agree() -> None:
        if desk.table.campaign is seen:
            undo()
        else:  # A player has moved since.
            ask_first(desk, near, undo)

    if desk.table.undo_sender.is_gm:
        desk.refuse(near, "The player has taken that move back already.")
    else:
        step = desk.view.undo_name or "a move"
        desk.refuse(
            near, f"The last step is {_whose(desk)}, from their phone: {step}. Nothing is undone yet."
        )
        desk.offer_instead("Undo their move", agree)


def undo_players_move(desk: AnyDesk) -> None:
    """If the last step is one. The page in view stays."""
    player, step, whose = desk.table.undo_sender, desk.view.undo_name or "a move", _whose(desk)
    if not player.is_gm:
        desk.table.undo()
        if desk.room:
            desk.room.moved(Move(player.character, f"{step}, undone by the GM"))
        desk.say(f"You undid {whose} move: {step}.")
