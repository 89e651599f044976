"""The rolls that were begun and not applied, under the dice tray."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QWidget

from skybuilder.app.kept import KeptRoll
from skybuilder.basics.words import shortened
from skybuilder_ui.play.roll_offers import roll_label
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button, TextLink
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.layout import Snug, boxed, column, row
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label


class KeptCard(QWidget):
    def __init__(
        self, desk: AnyDesk, take_up: Callable[[KeptRoll], object], discard: Callable[[KeptRoll], object]
    ) -> None:
        super().__init__()

        def line(kept: KeptRoll) -> QWidget:
            name = roll_label(desk, kept.roll)
            link = TextLink(f"{name}: {shortened(kept.work, 30)}", lambda: take_up(kept), "accent")
            link.setAccessibleName(f"Take up {name}")
            away = Button("×", lambda: discard(kept), "quiet", name=f"Discard {name}", help="Discard it")
            return boxed(row((link, 1), away, gap=0))

        self._rows: Rows[KeptRoll] = Rows(line, gap=0)
        self._title = Label(role="strong")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setLayout(
            column(frame("card", column(self._title, Snug(column(self._rows), 92), gap=2, margin=(11, 6))))
        )

    def show_kept(self, kept: list[KeptRoll]) -> None:
        """It takes no room while there are none."""
        all_thrown = all(each.answers.faces or each.answers.typed for each in kept)
        self._title.setText("Thrown, not yet applied" if all_thrown else "Begun, not yet applied")
        self._rows.show_all(kept)
        self.setVisible(bool(kept))
