"""What was deleted from the campaign: characters, NPCs, encounters, clocks, caches and pages."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from skybuilder.app.actions.pages import restore_page
from skybuilder.app.actions.trash import restore
from skybuilder.basics.face import Face
from skybuilder.basics.words import count, dotted
from skybuilder.model.campaign import Campaign
from skybuilder_ui.notebook.kinds import KINDS
from skybuilder_ui.text_size import fix_width
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.icons import Icon
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.page import page_head
from skybuilder_ui.widgets.portrait import FaceIcon
from skybuilder_ui.widgets.text import Label


@dataclass(frozen=True)
class _Deleted:
    id: str
    title: str
    about: str
    place: tuple[str, str]  # The page that shows it once it is back, and where on that page.
    picture: Face | str  # A face, or the name of an icon.


class TrashPage(CampaignView):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        rows = self.rows(self._deleted, self._row, empty="The trash is empty.")
        blurb = "What you delete stays here, in the campaign's file, until you want it back."
        self.lay_out(page_head("Trash", blurb=blurb), rows)

    def _deleted(self, campaign: Campaign[Any, Any, Any]) -> Iterator[_Deleted]:
        yield from map(self._record, reversed(campaign.trash))
        for deleted in reversed(campaign.board.encounter_trash):
            each, held = deleted.encounter, ((len(deleted.foes), "foe"), (len(deleted.clocks), "clock"))
            about = dotted("Encounter", *(count(n, noun) for n, noun in held if n), each.gm_notes and "notes")
            yield _Deleted(each.id, each.title, about, ("encounters", each.id), "swords")
        for clock in reversed(campaign.board.clocks_to_restore()):
            place = ("encounters", clock.encounter) if clock.encounter else ("table", "")
            about = dotted("Clock", f"{clock.filled} of {clock.size}")
            yield _Deleted(clock.id, clock.name, about, place, "chart-pie")
        yield from map(self._record, reversed(campaign.npc_trash))
        for cache in reversed(campaign.cache_trash):
            about = dotted("Cache", count(sum(find.amount for find in cache.finds), "thing"))
            yield _Deleted(cache.id, cache.title, about, ("table", ""), "package")
        for page in reversed(campaign.page_trash):
            kind = KINDS[page.kind]
            yield _Deleted(page.id, page.name, kind.name, ("notebook", page.id), kind.icon)

    def _record(self, record: Any) -> _Deleted:
        summary = self.desk.table.game.kind_of(record).summarise(record)
        return _Deleted(record.id, record.title, summary, (record.id, ""), self.desk.view.face(record))

    def commands(self) -> MenuItems:
        return [
            MenuItem(f"Restore {d.title}", partial(self._restore, d)) for d in self._deleted(self.subject)
        ]

    def _restore(self, item: _Deleted) -> None:
        action = restore_page if item.place[0] == "notebook" else restore
        self.desk.send(action.request(item.id), self, lambda _: self.desk.page_wanted.emit(*item.place))

    def _row(self, item: _Deleted) -> QWidget:
        about = column(Label(item.title, "heading"), Label(item.about, "small"), gap=0)
        picture = Icon(item.picture, 24) if isinstance(item.picture, str) else FaceIcon(40, item.picture)
        slot = boxed(row(picture))
        fix_width(slot, 40)
        return frame(
            "card",
            row(
                slot,
                (about, 1),
                Button("Restore", partial(self._restore, item), name=f"Restore {item.title}", icon="undo-2"),
                gap=12,
                margin=(12, 8),
            ),
        )
