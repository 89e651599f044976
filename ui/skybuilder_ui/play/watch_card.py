"""What must not be forgotten in a turn: rolls that are due, held actions, warnings and reminders."""

from typing import Any

from PySide6.QtWidgets import QWidget

from skybuilder.play import offers
from skybuilder.play.deeds import Watch, deeds, watch_for
from skybuilder.play.script import Roll
from skybuilder_ui.play.deed_buttons import deed_items
from skybuilder_ui.text_size import px
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import TextLink, show_menu
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.icons import Icon
from skybuilder_ui.widgets.layout import boxed, column, row, scrolling
from skybuilder_ui.widgets.text import Label, hint, tip

_BESIDE_A_ROLL, _AT_REST = 74, 124  # Its height.
_MOST_LINES = 20


class WatchCard(CampaignView):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self._due: dict[str, Roll] = {}
        lines = self.rows(self._lines, self._line, empty="Nothing just now.", gap=2)
        title = self.label(
            lambda _: f"Watch for · {len(lines.widgets)}" if lines.widgets[2:] else "Watch for", "caps"
        )
        area = scrolling(column(lines, None, margin=(11, 0)))
        area.setMinimumHeight(1)
        self.setLayout(
            column(frame("card", column(row(title, margin=(11, 0)), (area, 1), gap=2, margin=(0, 6))))
        )
        self.bind(self, lambda _: self._make_room())
        desk.tray_changed.connect(self._make_room)

    def _make_room(self) -> None:
        self.setFixedHeight(px(_BESIDE_A_ROLL if self.desk.in_tray else _AT_REST))

    def _lines(self, campaign: Any) -> list[Watch | tuple[str] | str]:
        """A tuple holds the title of a roll that is due."""
        table, viewer = self.desk.table, self.desk.viewer
        reminders = offers.reminders(table, viewer, campaign.board.running.acting)
        self._due = {each.title: each for each in reminders if isinstance(each, Roll)}
        texts = [each for each in reminders if isinstance(each, str)]
        return [*((title,) for title in self._due), *watch_for(table, viewer)[:_MOST_LINES], *texts]

    def _line(self, line: Watch | tuple[str] | str) -> QWidget:
        if isinstance(line, str):
            return hint(line)
        if isinstance(line, tuple):
            return self._marked(
                "dices", TextLink(line[0], lambda: self.desk.roll(self._due[line[0]]), "accent")
            )
        if not line.is_held:
            return self._marked("triangle-alert", Label(line.text, "strong", wrap=True))

        def offer() -> None:
            desk = self.desk
            show_menu(link, deed_items(desk, deeds(desk.table, desk.viewer, line.about), self))

        link = TextLink(line.text, offer, "accent")
        tip(link, "Click to take the action.")
        return self._marked("timer", link)

    def _marked(self, icon: str, words: QWidget) -> QWidget:
        if isinstance(words, TextLink):
            words.layout().setContentsMargins(0, 1, 0, 1)
        return boxed(row(Icon(icon, 14), (words, 1), gap=6))
