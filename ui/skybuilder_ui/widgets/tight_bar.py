"""A top line that makes do with a small window."""

from collections.abc import Iterable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout

from skybuilder_ui.text_size import follow_text_size, px
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.text import set_role


class TightBar(QFrame):
    """While it is narrower than `roomy`, the `lesser` buttons show only their icons. Each needs a `name`."""

    def __init__(self, line: QLayout, lesser: Iterable[Button], roomy: int) -> None:
        super().__init__()
        set_role(self, "bar")
        self.setLayout(line)
        self._words, self._roomy = {button: button.text() for button in lesser}, roomy
        follow_text_size(self, self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        has_room = self.width() >= px(self._roomy)
        for button, words in self._words.items():
            if bool(button.text()) != has_room:
                button.setText(words if has_room else "")
