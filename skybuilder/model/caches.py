"""Loot that the GM has put somewhere for the party to find."""

from typing import Any

from pydantic import Field

from skybuilder.model.base import Model, new_id

MOST_GEAR, MOST_SUPPLY = 999, 99_999  # In one find.


class Find(Model):
    """Some of one thing. `Game.cache_type` narrows `gear` to the game's own kinds."""

    gear: Any = None  # A copy of an entry.
    supply: str = ""  # Without `gear`, the name of something that is only counted: "Ammo M", "Coin".
    amount: int = Field(default=1, ge=1, le=MOST_SUPPLY)

    @property
    def most(self) -> int:
        return MOST_SUPPLY if self.gear is None else MOST_GEAR


class Cache(Model):
    id: str = Field(default_factory=new_id)
    name: str = ""
    gm_notes: str = ""
    encounter: str = ""  # The id of the encounter at whose end it is offered, if any.
    is_found: bool = False  # Until then it is the GM's secret.
    finds: list[Find] = []

    @property
    def is_emptied(self) -> bool:
        return self.is_found and not self.finds

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed cache"
