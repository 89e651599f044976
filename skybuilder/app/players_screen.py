"""The GM's choice of what the players' screen shows. It is stored nowhere, and is no step to undo."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from skybuilder.app.screenful import Screenful, handout, person, the_fight, the_party
from skybuilder.app.withdrawing import still_known
from skybuilder.engine.table import AnyTable, view
from skybuilder.engine.view import AnyView
from skybuilder.model.viewer import PLAYERS
from skybuilder.play.at_a_glance import at_a_glance
from skybuilder.play.lineup import lineup


@dataclass(frozen=True)
class ScreenChoice:
    kind: Literal["play", "party", "page", "portrait"] = "play"
    id: str = ""  # Of the page or the record.
    picture: str = ""  # The key of one picture of that page, to show alone.


class PlayersScreen:
    """Listeners hear of each choice and each change to the table. `content` is worked out when asked for."""

    def __init__(self, table: AnyTable) -> None:
        self.table = table
        self.choice = ScreenChoice()
        self.is_blank = False
        self.listeners: list[Callable[[], None]] = []
        self._held: Screenful | None = None
        self._content: Screenful | None = None
        table.listeners.append(self.refresh)

    @property
    def is_frozen(self) -> bool:
        return self._held is not None

    def show(self, choice: ScreenChoice) -> None:
        """It ends a blank and a freeze. What players do not know is not shown: the screen follows play."""
        self.choice, self.is_blank, self._held = choice, False, None
        self.refresh()

    def set_blank(self, is_blank: bool) -> None:
        self.is_blank = is_blank
        self.refresh()

    def set_frozen(self, is_frozen: bool) -> None:
        """A frozen screen still loses whatever is hidden again, or undone."""
        self._held = (self._held or self._live(view(self.table, PLAYERS))) if is_frozen else None
        self.refresh()

    def refresh(self) -> None:
        self._content = None
        for listener in list(self.listeners):
            listener()

    def content(self) -> Screenful:
        """The same object until something changes."""
        if self._content is None:
            seen = view(self.table, PLAYERS)
            now = self._live(seen)
            if self._held:
                now = self._held = still_known(self._held, now, seen)
            self._content = Screenful(now.game_id, is_blank=True) if self.is_blank else now
        return self._content

    def _live(self, seen: AnyView) -> Screenful:
        party, choice = the_party(seen), self.choice
        if choice.kind == "party":
            return party
        if choice.kind == "page" and (page := handout(seen, choice.id, choice.picture)):
            return replace(party, handout=page)
        if choice.kind == "portrait" and (who := seen.campaign.find(choice.id)):
            return replace(party, portrait=person(seen, who))
        self.choice = ScreenChoice()  # Revealing it again later must not put it back on the screen unasked.
        if running := seen.campaign.board.running:
            return replace(party, fight=the_fight(seen, lineup(self.table, PLAYERS, running.id)))
        return replace(party, voyage=at_a_glance(party.game_id).voyage(seen))
