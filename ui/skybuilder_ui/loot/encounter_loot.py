"""An encounter's loot, in its top line and its menu."""

from collections.abc import Callable
from functools import partial

from skybuilder.model.board import Encounter, Stage
from skybuilder.model.caches import Cache
from skybuilder.play import spoils
from skybuilder.play.spoils import LootSource
from skybuilder_ui.loot import opening
from skybuilder_ui.soon import soon
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, menu_button
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import set_role

_TIED = "Caches that are offered as this encounter ends."


class EncounterLoot:
    def __init__(self, desk: AnyDesk, encounter: Callable[[], Encounter]) -> None:
        self._desk, self._encounter = desk, encounter
        self._share = Button("Loot…", self._open, "small", name="Share out loot", icon="gem")
        self._tied = menu_button("", self._cache_items, name="Caches", help=_TIED, icon="package")
        set_role(self._tied, "secret")
        self.buttons = self._tied, self._share

    def refresh(self) -> None:
        caches = self._caches()
        self._tied.setText(str(len(caches)))
        set_shown(self._tied, bool(caches))
        set_shown(self._share, self._encounter().stage is Stage.OVER and bool(self._sources()))

    def offer(self) -> None:
        """As the encounter ends: if a fallen foe or a cache holds anything, the dialog opens."""
        cache_ids = {each.id for each in self._caches()}
        if any(each.is_pooled or each.id in cache_ids for each in self._sources()):
            soon(self._share, self._open)  # The dialog that settles the dying closes first.

    def commands(self) -> MenuItems:
        has_begun = self._encounter().stage is not Stage.PREPARED
        yield MenuItem("Share out loot…", self._open, has_begun and bool(self._sources()))
        if self._desk.viewer.is_gm and opening.has_gear(self._desk):
            yield self._new_cache()

    def _sources(self) -> list[LootSource]:
        return spoils.sources(self._desk.table, self._desk.viewer, self._encounter().id)

    def _caches(self) -> list[Cache]:
        """The players' campaign ties none to an encounter."""
        here = self._encounter().id
        return [c for c in self._desk.campaign.caches if c.encounter == here and not c.is_emptied]

    def _open(self) -> None:
        opening.share_spoils(self._desk, self._encounter().id)

    def _new_cache(self) -> MenuItem:
        return MenuItem(
            "Prepare a cache…", partial(opening.open_cache, self._desk, None, self._encounter().id)
        )

    def _cache_items(self) -> MenuItems:
        for cache in self._caches():
            yield MenuItem(f"Edit {cache.title}…", partial(opening.open_cache, self._desk, cache))
        yield self._new_cache()
