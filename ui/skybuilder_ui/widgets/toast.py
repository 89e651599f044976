"""A passing word at the foot of the window."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from skybuilder_ui.text_size import px
from skybuilder_ui.widgets.announcing import announce
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.text import Label, set_role

SECONDS = 7
_FOOT = 64  # Left clear for a page's last row: a wizard's buttons, a sheet's findings, the roster's actions.


class Toast(QFrame):
    """It takes the place of the one before. Each of the `actions` is a button's text and what it does."""

    def __init__(
        self,
        near: QWidget,
        text: str,
        *actions: tuple[str, Callable[[], object]] | None,
        seconds: int = SECONDS,
    ) -> None:
        window = near.window()
        clear_toasts(window)
        super().__init__(window)
        set_role(self, "toast")
        label = Label(text, wrap=True)
        layout = row((label, 1), margin=(14, 8))
        around = px(80)
        for name, run in filter(None, actions):
            button = Button(name, self.hide, "link")
            button.clicked.connect(lambda _=False, run=run: run())
            layout.addWidget(button)
            around += button.fontMetrics().horizontalAdvance(name) + px(20)
        layout.addWidget(Button("×", self.hide, "quiet", name="Close message"))
        self.setLayout(layout)
        width = min(max(map(label.fontMetrics().horizontalAdvance, text.split("\n"))) + around, px(640))
        self.setFixedSize(width, layout.totalHeightForWidth(width))
        self.move((window.width() - width) // 2, window.height() - self.height() - px(_FOOT))
        self.show()
        announce(self, text)
        QTimer.singleShot(seconds * 1000 + 40 * len(text), self, self.deleteLater)


def clear_toasts(window: QWidget) -> None:
    for child in window.children():
        if isinstance(child, Toast):
            child.hide()
            child.deleteLater()
