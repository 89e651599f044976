"""Asking the GM to begin a roll that is the whole party's."""

from collections.abc import Callable, Iterable

from skybuilder.basics.errors import NotPossible
from skybuilder.model.facts import Changes
from skybuilder.model.viewer import Viewer
from skybuilder.phones.room import PlayerAsk, Room
from skybuilder.play.rolling import Rolling
from skybuilder.play.script import Roll


def ask_to_roll(room: Room, player: Viewer, roll: Roll, tell: Callable[[str], object]) -> None:
    """Allowing it opens the roll in the GM's tray."""

    def is_in_hand() -> bool:
        return (held := room.gms_rolling()) is not None and held.roll.title == roll.title

    def changes(viewer: Viewer) -> Iterable[Changes]:
        if (rolling := Rolling(room.table, roll, viewer=viewer)).impossible:
            raise NotPossible(rolling.fault)
        return ()

    def commit(_: str) -> None:
        changes(player)
        if not is_in_hand():
            room.roll_at_desk(roll)

    if is_in_hand():
        raise NotPossible("The GM has begun that roll.")
    room.ask(PlayerAsk(player.character, f"Roll for {roll.title.lower()}", "", commit, tell, changes))
