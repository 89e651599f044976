"""The campaign's caches, on the Party page. The players see those that are found and not yet emptied."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import dotted, shortened
from skybuilder.model.caches import Cache
from skybuilder.play.caches import goods_in
from skybuilder_ui.loot import opening
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, more_button
from skybuilder_ui.widgets.cards import Card, frame
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.secret_mark import lock_mark
from skybuilder_ui.widgets.text import Label, hint

_NONE_YET = (
    "Loot for the party to find, on its own or at the end of an encounter. Only you see it until then."
)


class CacheList(CampaignView):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self._emptied = self.switch("Show emptied")
        self.only_if(self._emptied, lambda c: desk.viewer.is_gm and any(each.is_emptied for each in c.caches))
        self._new = Button("Prepare a cache…", lambda: opening.open_cache(desk), "small")
        self.only_if(self._new, lambda _: self._may_prepare)
        rows = self.rows(self._listed, self._line, empty=_NONE_YET, gap=4)
        self.setLayout(column(Card("Caches", rows, corner=(self._emptied, self._new))))
        self.only_if(self, lambda _: self._may_prepare or rows.widgets)

    @property
    def _may_prepare(self) -> bool:
        return self.desk.viewer.is_gm and not self.desk.campaign.solo and opening.has_gear(self.desk)

    def commands(self) -> MenuItems:
        yield MenuItem("Prepare a cache…", lambda: opening.open_cache(self.desk), self._may_prepare)
        for cache in (each for each in self.desk.campaign.caches if each.finds):
            yield MenuItem(f"Share out {cache.title}…", partial(opening.share_cache, self.desk, cache))

    def _listed(self, campaign: Any) -> list[tuple[Cache, str, bool]]:
        """Each with its encounter's name, and whether the GM looks."""
        places, is_gm = {each.id: each.title for each in campaign.board.encounters}, self.desk.viewer.is_gm
        shown = (c for c in campaign.caches if not c.is_emptied or (is_gm and self._emptied.isChecked()))
        return [(cache, places.get(cache.encounter, ""), is_gm) for cache in shown]

    def _line(self, listed: tuple[Cache, str, bool]) -> QWidget:
        desk, (cache, place, is_gm) = self.desk, listed
        state = dotted("found" if cache.is_found else "not found", place)
        share = Button(
            "Share out…", partial(opening.share_cache, desk, cache), "small", name=f"Share out {cache.title}"
        )
        share.setEnabled(bool(cache.finds))
        lock = [] if cache.is_found else [lock_mark()]
        head = row(*lock, Label(cache.title, "strong"), (Label(state, "small"), 1), share, gap=6)
        if is_gm:
            head.addWidget(more_button(cache.title, lambda: opening.cache_items(desk, cache, self._new)))
        contents = dotted(*(good.label for good in goods_in(desk.campaign, cache))) or "Empty"
        notes = [hint(shortened(cache.gm_notes, 300))] if cache.gm_notes.strip() else []
        lines = column(head, Label(contents, wrap=True), *notes, gap=1, margin=(10, 5))
        return frame("inset" if cache.is_found else "confidential", lines)
