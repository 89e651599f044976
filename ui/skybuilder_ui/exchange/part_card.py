"""One section of a returning character: what differs, who changed it, and whose to keep."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from skybuilder.exchange.comparison import ChangedPart
from skybuilder.model.facts import Difference
from skybuilder.model.versions import Changed
from skybuilder_ui.widgets.buttons import Toggle
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.text import Label, TextRole, hint, set_role

_WORDS: dict[Changed, tuple[str, TextRole]] = {
    Changed.THERE: ("They changed it", "good"),
    Changed.HERE: ("Yours is newer", "muted"),
    Changed.BOTH: ("Both changed it", "danger"),
    Changed.UNKNOWN: ("Either could be newer", "danger"),
}


def difference_lines(differences: Iterable[Difference]) -> list[tuple[QWidget, Label]]:
    """Each line, and the label that holds its outcome."""
    lines = []
    for difference in differences:
        name, outcome = Label(difference.label, "muted", wrap=True), Label(difference.outcome, wrap=True)
        name.setFixedWidth(190)
        name.setAlignment(Qt.AlignmentFlag.AlignTop)
        line = boxed(row(name, (outcome, 1)))
        line.setAccessibleName(str(difference))
        lines.append((line, outcome))
    return lines


class PartCard(QFrame):
    picked = Signal()

    def __init__(self, part: ChangedPart) -> None:
        super().__init__()
        self.part, self.taken, self.is_joined = part, part.taken, part.joined is not None
        choices = {"Keep mine": (False, False), "Take theirs": (True, False)}
        choices |= {"Join them": (True, True)} if self.is_joined else {}
        self._buttons = {choice: self._button(text, *choice) for text, choice in choices.items()}
        self._joined_lines = [line for line, _ in difference_lines(part.joined or ())]
        self._lines = difference_lines(part.differences)
        body = [line for line, _ in self._lines] or [hint("Only details differ, such as wording or order.")]
        title = Label(part.section.title, "strong")
        joins = "One side only awarded" if part.section.goods is None else "The changes add up"
        words = Label(joins, "good") if self.is_joined else Label(*_WORDS[part.changed])
        head = row(title, words, None, *self._buttons.values(), gap=8)
        self.setLayout(column(head, *body, *self._joined_lines, gap=2, margin=(12, 8)))
        self._show()

    def _button(self, text: str, taken: bool, is_joined: bool) -> Toggle:
        button = Toggle(text, lambda _: self.pick(taken, is_joined))
        button.setAccessibleName(f"{text}: {self.part.section.title}")
        return button

    def pick(self, taken: bool, is_joined: bool = False) -> None:
        self.taken, self.is_joined = taken, is_joined
        self._show()
        self.picked.emit()

    def _show(self) -> None:
        set_role(self, {None: "alert", True: "chosen", False: "card"}[self.taken])
        for choice, button in self._buttons.items():
            button.setChecked(choice == (self.taken, self.is_joined))
        for line in self._joined_lines:
            line.setVisible(self.is_joined)
        for line, outcome in self._lines:
            line.setVisible(not self.is_joined)
            set_role(outcome, "muted" if self.taken is False else "strong")
