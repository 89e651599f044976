"""The ways into the dialogs of loot, each imported on its first click."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.app.actions.loot import delete_cache, set_found
from skybuilder.model.caches import Cache
from skybuilder.play import spoils
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems


def has_gear(desk: AnyDesk) -> bool:
    """Whether the game has anything to fill a cache with."""
    return desk.table.game.gear is not None


def add_to_stash(desk: AnyDesk) -> None:
    from skybuilder_ui.loot.filling import stock_the_stash

    stock_the_stash(desk)


def open_cache(desk: AnyDesk, cache: Cache | None = None, encounter_id: str = "") -> None:
    from skybuilder_ui.loot.filling import fill_cache

    fill_cache(desk, cache, encounter_id)


def share_cache(desk: AnyDesk, cache: Cache) -> None:
    from skybuilder_ui.loot.sharing import ShareOut

    ShareOut(desk, [replace(spoils.cache_source(cache), is_pooled=True)]).open()


def share_spoils(desk: AnyDesk, encounter_id: str) -> None:
    from skybuilder_ui.loot.sharing import ShareOut

    ShareOut(desk, spoils.sources(desk.table, desk.viewer, encounter_id)).open()


def cache_items(desk: AnyDesk, cache: Cache, near: QWidget) -> MenuItems:
    """What the GM can do with one."""
    yield MenuItem("Edit…", partial(open_cache, desk, cache))
    turn = set_found.request(cache.id, not cache.is_found)
    yield MenuItem("Hide again" if cache.is_found else "Mark as found", lambda: desk.send(turn, near))
    yield MenuItem("Move to trash", lambda: desk.send(delete_cache.request(cache.id), near))
