"""The frame of every dialog. None blocks: `open()` shows one, and callbacks do the rest."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QWidget

from skybuilder.basics.errors import SkybuilderError
from skybuilder_ui.soon import soon
from skybuilder_ui.text_size import px
from skybuilder_ui.widgets.buttons import Button, entered
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.fields import LineField, captioned
from skybuilder_ui.widgets.layout import Item, column, fill, reveal_focus, row, scrolling
from skybuilder_ui.widgets.origins import Legend
from skybuilder_ui.widgets.refusal import Refusal
from skybuilder_ui.widgets.text import Label

_ASIDE = 270


class ClickShield(QWidget):
    """Catches the second half of a double click, which would land on whatever has just come into view."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        here = window.mapFromGlobal(QCursor.pos())
        self.setGeometry(here.x() - 6, here.y() - 6, 12, 12)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.show()
        QTimer.singleShot(QApplication.doubleClickInterval(), self, self.deleteLater)


class Dialog(QDialog):
    """A title, a body that scrolls, and Cancel beside one main button.

    `on_confirm` runs once. If it raises a `SkybuilderError`, the dialog stays open and shows the message.
    Without it, the only button is Close. The dialog is as tall as its body, within the screen.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        blurb: str = "",
        *,
        confirm: str = "Confirm",
        on_confirm: Callable[[], object] | None = None,
        width: int = 520,
    ) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._on_confirm, self._width, self._closed = on_confirm, px(width), False
        self.blurb = Label(role="muted", wrap=True)
        self.blurb.say(blurb)
        self.body = column(gap=10)
        self.refusal = Refusal()
        self.cancel = Button("Cancel" if on_confirm else "Close", self.reject)
        self.confirm = Button(confirm, self.submit, "primary")
        self._below = column(self.body, None, gap=12, margin=(20, 6))
        self._scroll = scrolling(self._below)
        self._scroll.setMinimumHeight(1)  # Qt's own minimum would leave a blank under a short body.
        self._scroll.widget().installEventFilter(self)
        self._middle = row((self._scroll, 1), gap=0)
        self.pinned = column(self.refusal, margin=(20, 8))  # Stays in view under the body.
        self.footer = row(None, self.cancel, self.confirm, margin=(20, 10))
        head = column(row((Label(title, "heading"), 1), Legend(self)), self.blurb, gap=2)
        head.setContentsMargins(20, 14, 20, 6)
        self.setLayout(column(head, (self._middle, 1), self.pinned, frame("foot", self.footer), gap=0))
        self.confirm.setVisible(on_confirm is not None)

    def add(self, *items: Item) -> None:
        fill(self.body, *items)

    def widen(self, least: int) -> None:
        """Before it opens."""
        self._width = max(self._width, px(least))

    def add_last(self, panel: QWidget, aside: bool = False) -> None:
        """Under all that is added later, or in a column of its own at the right."""
        if aside:
            area = scrolling(column(panel, margin=(12, 6)))
            area.setFixedWidth(px(_ASIDE))
            self._middle.addWidget(area)
            self.setMinimumHeight(420)
        else:
            self._below.insertWidget(1, panel)

    def open(self) -> None:
        self._fit()
        super().open()
        fields: Iterable[QWidget] = self._scroll.findChildren(LineField)
        next((field for field in fields if field.isVisible()), self).setFocus()

    def _fit(self) -> None:
        """Grows to its content, and never shrinks under the pointer."""
        room = self.screen().availableGeometry()
        width = min(max(self._width, self.width() if self.isVisible() else 0), room.width() - 40)
        self.ensurePolished()
        body = self._scroll.widget()
        narrowed = width - (px(_ASIDE) if self._middle.count() > 1 else 0)
        inside = body.heightForWidth(narrowed) if body.hasHeightForWidth() else body.sizeHint().height()
        inside = max(inside, self._middle.minimumSize().height())  # Or the heading would give way.
        around = (
            self.layout().totalHeightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
        )
        height = min(around - self._middle.sizeHint().height() + inside + 8, room.height() - 70)
        if not self.isVisible():
            self.resize(width, height)
        elif height > self.height():
            self.resize(width, height)
            self.move(self.x(), max(room.top(), min(self.y(), room.bottom() - self.frameGeometry().height())))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            soon(self, self._fit)
        return False

    def submit(self, action: Callable[[], object] | None = None) -> None:
        run = action or self._on_confirm
        if self._closed or run is None:
            return
        enter_typing()
        try:
            run()
        except SkybuilderError as error:
            self.refused(error)
            return
        ClickShield(self.parentWidget())
        self.accept()

    def refused(self, error: SkybuilderError) -> None:
        self.refusal.explain(str(error))

    def done(self, result: int) -> None:
        self._closed = True
        super().done(result)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return super().focusNextPrevChild(forward) and reveal_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the main button, also where a dialog has brought its own."""
        parts = (self.footer.itemAt(index).widget() for index in range(self.footer.count()))
        main = [part for part in parts if part and part.isVisible() and part.property("role") == "primary"]
        if entered(event) and main and isinstance(main[0], Button):
            enter_typing()
            main[0].click()
        else:
            super().keyPressEvent(event)


def enter_typing() -> None:
    """A number still being typed counts now. Buttons take no focus, so a click would not enter it."""
    if interpret := getattr(QApplication.focusWidget(), "interpretText", None):
        interpret()


def required(text: str, what: str = "a name") -> str:
    if not text.strip():
        raise SkybuilderError(f"Give it {what} first.")
    return text.strip()


def ask_name(
    parent: QWidget, title: str, then: Callable[[str], object], name: str = "", confirm: str = "OK"
) -> None:
    field = LineField("Name", value=name)
    field.selectAll()
    dialog = Dialog(parent, title, confirm=confirm, on_confirm=lambda: then(required(field.value)), width=420)
    dialog.add(captioned("Name", field))
    dialog.open()


def ask_new_name(parent: QWidget, title: str, held: Callable[[], str], then: Callable[[str], object]) -> None:
    """For a name that someone else may change meanwhile. `held` gives it as it stands."""
    from skybuilder.model.edits import OpenEdit

    edit = OpenEdit({"name": held()})

    def rename(name: str) -> None:
        then(edit.saved({"name": name}, {"name": held()})["name"])

    ask_name(parent, title, rename, held(), "Rename")


def ask_file(
    parent: QWidget, title: str, kinds: str, then: Callable[[Path], object], save_as: Path | None = None
) -> None:
    """The system's file dialog: for saving if `save_as` suggests a path, else for opening."""
    dialog = QFileDialog(parent.window(), title, str(save_as.parent) if save_as else "", kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(save_as.suffix)
        dialog.selectFile(save_as.name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    dialog.open()
