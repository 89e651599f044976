"""The quick reference. It opens under the page, which stays in use, as do the rail and the tray."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from skybuilder.model.campaign import Npc, Record
from skybuilder.play.reference import Reference, Topic
from skybuilder_ui.text_size import fix_width
from skybuilder_ui.theme import colors, mix
from skybuilder_ui.widgets.buttons import Button, Toggle
from skybuilder_ui.widgets.fields import LineField
from skybuilder_ui.widgets.focus import give_focus_back
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.nav_list import Nav, NavList
from skybuilder_ui.widgets.prose import Prose
from skybuilder_ui.widgets.text import Label, set_role

_LOWEST = 180
_SHARES = {False: 0.38, True: 0.66}  # Of the window's height, by whether it is enlarged.


def topics_at_hand(window: QWidget) -> Iterator[str]:
    """Of the focused widget and then the hovered one, each from the inside out."""
    for start in (window.focusWidget(), window.childAt(window.mapFromGlobal(QCursor.pos()))):
        widget: QWidget | None = start if start and start.isVisible() else None
        while widget:
            if topic := widget.property("topic"):
                yield topic
            widget = widget.parentWidget()


def topics_of_page(key: str, record: Record | None) -> list[str]:
    if isinstance(record, Npc) or key == "roster":
        return ["npc", key]
    return [record.noun, "sheet", key] if record else [key]


class ReferencePanel(QFrame):
    def __init__(self, reference: Reference) -> None:
        super().__init__()
        set_role(self, "foot")
        self._reference, self._topic = reference, reference.topics[0]
        self._found = reference.topics
        self._came_from: QWidget | None = None
        self._above: QWidget = self
        self._search = LineField("Search the rules", "Search the rules…")
        self._search.setClearButtonEnabled(True)
        self._search.edited.connect(self._filter)
        self._list = NavList("Topics")
        self._list.chosen.connect(lambda key: self._show(reference.topic([key])))
        self._title, self._text = Label(role="heading"), Prose("Rules", self._html)
        self._larger = Toggle("Larger", self._enlarge)
        close = Button("×", self.put_away, "quiet", name="Close the reference")
        side = boxed(column(row(self._search, margin=(10, 0)), (self._list, 1), gap=4))
        fix_width(side, 230)
        head = row((self._title, 1), self._larger, close)
        self.setLayout(row(side, (column(head, (self._text, 1), gap=4), 1), gap=10, margin=(6, 10)))
        self.hide()

    def open_at(self, keys: Iterable[str], under: QWidget) -> None:
        """Asked again with nothing new to show, it closes."""
        self._above = under
        topic, focus = self._reference.topic(keys) or self._topic, QApplication.focusWidget()
        inside = focus is not None and self.isAncestorOf(focus)
        if self.isVisible() and (topic is self._topic or (inside and not self._pointed_elsewhere())):
            self.put_away()
            return
        self._came_from = self._came_from if inside else focus
        self._search.clear()
        self._found = self._reference.topics
        self._enlarge(self._larger.isChecked())
        self.show()
        self._show(topic)
        self._search.setFocus()

    def _pointed_elsewhere(self) -> bool:
        return self._reference.topic(topics_at_hand(self.window())) is not None

    def put_away(self) -> None:
        give_focus_back(self, self._came_from)
        self.hide()

    def _enlarge(self, larger: bool) -> None:
        self._larger.setChecked(larger)
        spare = (
            self._above.height() - self._above.minimumSizeHint().height() + self.height() * self.isVisible()
        )
        self.setFixedHeight(max(_LOWEST, min(spare, round(self.window().height() * _SHARES[larger]))))

    def _filter(self) -> None:
        self._found = self._reference.search(self._search.value)
        self._show(self._found[0] if self._found else None)

    def _show(self, topic: Topic | None) -> None:
        self._topic = topic or self._topic
        self._list.show_items([Nav(each.key, each.title) for each in self._found], self._topic.key)
        if item := self._list.currentItem():
            self._list.scrollToItem(item)
        self._title.setText(self._topic.title if self._found else "Nothing matches")
        self._text.redraw(from_the_top=True)

    def _html(self) -> str:
        c, topic = colors(), self._topic
        if not self._found:
            return f"<p style='color: {c.muted}'>Try fewer words, or another word for it.</p>"
        style = "style='margin: 0 8px 8px 0'"
        pill = f"<b style='background-color: {c.hover}; color: {c.accent}'>&nbsp;Skybuilder ruling&nbsp;</b>"
        lead = f"<b style='color: {c.accent}'>In short.</b>"
        parts = [f"<p {style}>{lead} {self._marked(topic.brief)}</p>"] if topic.brief else []
        parts += [f"<p {style}>{self._marked(text)}</p>" for text in topic.text]
        parts += [f"<p {style}>{pill} {self._marked(text)}</p>" for text in topic.rulings]
        if topic.rulings:
            parts.append(
                f"<p style='color: {c.muted}; font-size: 12px'>Rulings are ours, not the author's.</p>"
            )
        return "".join(parts)

    def _marked(self, text: str) -> str:
        """With the words of the search picked out."""
        words = "|".join(map(re.escape, self._search.value.split()))
        pieces = re.split(f"({words})", text, flags=re.IGNORECASE) if words else [text]
        mark = f"<span style='background-color: {mix(colors().chrome, colors().accent, 0.3)}'>"
        return "".join(f"{mark}{escape(p)}</span>" if i % 2 else escape(p) for i, p in enumerate(pieces))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}
        if event.key() == Qt.Key.Key_Escape:
            self.put_away()
        elif event.key() in steps and self._search.hasFocus() and self._found:
            self._show(self._found[(self._found.index(self._topic) + steps[event.key()]) % len(self._found)])
        else:
            super().keyPressEvent(event)
