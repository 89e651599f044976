"""The list of games. A game's rules are imported only when first needed."""

from __future__ import annotations

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from skybuilder.games import fly_by_night, fractal, fragile_sky, nightsky, skys_limit

if TYPE_CHECKING:
    from skybuilder.engine.game import AnyGame

INFOS = {game.INFO.id: game.INFO for game in (fragile_sky, fly_by_night, fractal, skys_limit, nightsky)}


def game_module(game_id: str, name: str) -> ModuleType:
    """Such as the four that every game has: game, play, exports and kinds."""
    return import_module(f"{__name__}.{INFOS[game_id].package}.{name}")


def load_game(game_id: str) -> AnyGame:
    game: AnyGame = game_module(game_id, "game").GAME
    return game
