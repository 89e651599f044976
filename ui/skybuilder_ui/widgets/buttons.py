"""Buttons, chips and menus."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from typing import Generic, Literal, TypeVar, overload

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import (
    QAbstractButton,
    QMenu,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import in_lines, shortened
from skybuilder_ui.text_size import fix_width, px
from skybuilder_ui.theme import colors_of
from skybuilder_ui.widgets.assistive import Pressable, close_menus
from skybuilder_ui.widgets.icons import icon_pixmap
from skybuilder_ui.widgets.layout import flow, row, tall_when_narrow
from skybuilder_ui.widgets.text import Label, TextRole, set_role, tip

ButtonRole = Literal["normal", "primary", "small", "quiet", "link", "plain", "name", "chip"]
V = TypeVar("V")

_DIGIT = re.compile(r"\d")
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def entered(event: QKeyEvent) -> bool:
    """A fresh press of Enter. One that is held down would go on to confirm whatever it has just opened."""
    return event.key() in ENTER and not event.isAutoRepeat()


def literal(text: str, longest: int = 60) -> str:
    """Buttons, tick boxes and menus read & as a mnemonic, and never wrap."""
    return shortened(text, longest).replace("&", "&&")


@cache
def _blank_icon() -> QIcon:
    return QIcon(QPixmap(1, 1))


class _Icon(QObject):
    """Draws a button's icon in the colours of its text, and again when the theme or the screen changes."""

    _CHANGES = (
        QEvent.Type.StyleChange,
        QEvent.Type.Show,
        QEvent.Type.EnabledChange,
        QEvent.Type.DevicePixelRatioChange,
    )

    def __init__(self, button: QPushButton) -> None:
        super().__init__(button)
        self.name = ""
        self._drawn: tuple[object, ...] = ()
        button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in self._CHANGES and isinstance(watched, QPushButton):
            self.draw(watched)
        return False

    def draw(self, button: QPushButton) -> None:
        c, role, ratio = colors_of(button), button.property("role"), button.devicePixelRatioF()
        side = px({"small": 14, "chip": 14, "secret": 12}.get(role, 16))
        width = side + 3 if button.text() else side
        if not button.isVisible() and self.name:  # Until it is shown, only the icon's room matters.
            self._drawn = ()
            button.setIconSize(QSize(width, side))
            button.setIcon(_blank_icon())
            return
        if (wanted := (self.name, c, role, ratio, side, width, button.isEnabled())) == self._drawn:
            return
        self._drawn = wanted
        off = {"primary": c.on_accent, "quiet": c.muted, "link": c.accent, "secret": c.secret}.get(
            role, c.text
        )
        inks = [(off, QIcon.Mode.Normal, QIcon.State.Off)]
        if button.isCheckable():
            inks.append((c.on_accent if role == "chip" else c.accent, QIcon.Mode.Normal, QIcon.State.On))
        if not button.isEnabled():
            inks.append((c.edge, QIcon.Mode.Disabled, QIcon.State.Off))
        icon = QIcon()
        for color, mode, state in inks if self.name else ():
            icon.addPixmap(icon_pixmap(self.name, color, width, side, ratio), mode, state)
        button.setIconSize(QSize(width, side))
        button.setIcon(icon)


class Button(Pressable, QPushButton):
    """`name` is what a screen reader says, where the text alone ("×", "Add") would not do.

    A text that holds a number is then said after the name, ahead of `help`.
    `icon` is a Lucide name, such as "printer". A button with an icon and no text needs a `name`.
    """

    _figures = _help = ""
    _icon: _Icon | None = None

    def __init__(
        self,
        text: str,
        on_click: Callable[[], object] | None = None,
        role: ButtonRole = "normal",
        *,
        name: str = "",
        help: str = "",
        icon: str = "",
    ) -> None:
        super().__init__()
        self._name = name
        set_role(self, role)
        self.setText(text)
        tip(self, help or name)
        self.setAutoDefault(False)
        # The focus ring is for the keyboard; a click should not leave one behind.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if on_click:
            self.clicked.connect(lambda: on_click())
        if icon:
            self.show_icon(icon)

    def show_icon(self, name: str) -> None:
        """Puts that Lucide icon before the text. With "", there is none."""
        self._icon = self._icon or _Icon(self)
        self._icon.name = name
        self._icon.draw(self)

    def setText(self, text: str) -> None:
        super().setText(literal(text, 40))
        self.setAccessibleName(self._name or text)
        if (figures := text if _DIGIT.search(text) else "") != self._figures:
            self._figures = figures
            self.setAccessibleDescription(self._help)

    def setAccessibleDescription(self, description: str) -> None:
        self._help = description
        unsaid = "" if self._figures in f"{self.accessibleName()} {description}" else self._figures
        super().setAccessibleDescription(in_lines(unsaid, description))

    def rename(self, name: str, help: str = "") -> None:
        """For a button that has come to stand for something else."""
        self._name = name
        self.setAccessibleName(name)
        tip(self, help or name)

    def setFixedWidth(self, width: int) -> None:
        """It grows with the text size."""
        fix_width(self, width)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if entered(event):
            self.click()
        elif event.key() not in ENTER:
            super().keyPressEvent(event)


class NameButton(Button):
    """Someone's name. With too little room it is the first of `shorter` that fits, or it ends in "…"."""

    def __init__(self, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click, "name")
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.shorter: list[str] = []

    @property
    def fitted(self) -> str:
        if (lacking := self.sizeHint().width() - self.width()) <= 0:
            return self.text()
        metrics = self.fontMetrics()
        room = metrics.horizontalAdvance(self.text()) - lacking
        fitting = (each for each in self.shorter if metrics.horizontalAdvance(each) <= room)
        return next(fitting, "") or metrics.elidedText(self.text(), Qt.TextElideMode.ElideRight, room)

    def minimumSizeHint(self) -> QSize:
        whole = self.sizeHint()
        return QSize(min(whole.width(), px(160)), whole.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        from PySide6.QtWidgets import QStyle, QStyleOptionButton  # Their enums would cost every launch 7 ms.

        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.text = self.fitted  # type: ignore[attr-defined]  # PySide's stubs lack it.
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)


@overload
def chip(text: str, *, help: str = "") -> Label: ...
@overload
def chip(text: str, on_click: Callable[[], object], *, help: str = "") -> Button: ...
def chip(text: str, on_click: Callable[[], object] | None = None, *, help: str = "") -> Button | Label:
    """A rounded word. Without `on_click` it is a label, which no screen reader offers to press."""
    if on_click:
        return Button(text, on_click, "chip", help=help)
    label = Label(shortened(text, 40))
    label.setAccessibleName(text)
    set_role(label, "chip")
    tip(label, help)
    return label


class Toggle(Button):
    """A chip that is on or off. A click only asks; `setChecked` shows the answer."""

    def __init__(
        self,
        text: str,
        on_ask: Callable[[bool], object],
        role: ButtonRole = "chip",
        *,
        help: str = "",
        icon: str = "",
    ) -> None:
        super().__init__(text, lambda: on_ask(not self.isChecked()), role, help=help)
        self.setCheckable(True)
        if icon:
            self.show_icon(icon)

    def nextCheckState(self) -> None:
        pass

    def set_value(self, value: bool) -> None:
        self.setChecked(value)


class PaintedToggle(Pressable, QAbstractButton):
    """A choice that a subclass draws. A click or Enter only asks; `setChecked` shows the answer."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def nextCheckState(self) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if entered(event):
            self.click()
        else:
            super().keyPressEvent(event)


class Segments(QWidget, Generic[V]):
    """One of a few, all in view. `picked` fires on the user's choice only."""

    picked = Signal(object)

    def __init__(self, options: Mapping[V, str], value: V, name: str, *, wrap: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._buttons = {key: self._button(key, text) for key, text in options.items()}
        buttons = self._buttons.values()
        self.setLayout(flow(*buttons, gap=4) if wrap else row(*buttons, None, gap=4))
        self.value = value
        self.set_value(value)

    def _button(self, key: V, text: str) -> Toggle:
        return Toggle(text, lambda _: self._pick(key))

    def _pick(self, key: V) -> None:
        self.set_value(key)
        self.picked.emit(key)

    def set_value(self, value: V) -> None:
        self.value = value
        for key, button in self._buttons.items():
            button.setChecked(key == value)


class Several(QWidget, Generic[V]):
    """Any number of a few. `value` is in the order of the options, or with `as_chosen`, of the clicks."""

    def __init__(self, options: Mapping[V, str], value: Iterable[V] = (), *, as_chosen: bool = False) -> None:
        super().__init__()
        self._chosen: list[V] = []
        self._as_chosen = as_chosen
        self._buttons = {key: Toggle(text, partial(self._turn, key)) for key, text in options.items()}
        self.setLayout(flow(*self._buttons.values(), gap=4))
        self.set_value(value)

    @property
    def value(self) -> list[V]:
        return [key for key in (self._chosen if self._as_chosen else self._buttons) if key in self._chosen]

    def set_value(self, value: Iterable[V]) -> None:
        self._chosen = list(dict.fromkeys(value))
        for key, button in self._buttons.items():
            button.setChecked(key in self._chosen)

    def _turn(self, key: V, on: bool) -> None:
        self.set_value([*self._chosen, key] if on else [each for each in self._chosen if each != key])


@frozen
class MenuItem:
    text: str
    run: Callable[[], object]
    enabled: bool = True
    checked: bool | None = None
    keys: str = ""  # What Ctrl+K shows beside it.


MenuItems = Iterable[MenuItem | None]  # None is a separator.


def show_menu(anchor: QWidget, items: MenuItems, at: QPoint | None = None) -> None:
    menu = QMenu(anchor.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for item in items:
        if item is None:
            menu.addSeparator()
            continue
        action = menu.addAction(literal(item.text, 80))
        action.setEnabled(item.enabled)
        action.setCheckable(item.checked is not None)
        action.setChecked(bool(item.checked))
        action.triggered.connect(close_menus)
        action.triggered.connect(lambda _=False, run=item.run: run())
    menu.popup(at or anchor.mapToGlobal(QPoint(0, anchor.height() + 2)))


def menu_button(
    text: str,
    items: Callable[[], MenuItems],
    role: ButtonRole = "normal",
    name: str = "",
    *,
    help: str = "",
    icon: str = "",
) -> Button:
    button = Button(text, lambda: show_menu(button, items()), role, name=name, help=help, icon=icon)
    return button


def more_button(about: str, items: Callable[[], MenuItems]) -> Button:
    """The menu at the end of a row or in a card's corner."""
    return menu_button("•••", items, "quiet", f"More for {about}")


def remove_button(what: str, remove: Callable[[], object]) -> Button:
    return Button("×", remove, "quiet", name=f"Remove {what}")


class TextLink(Button):
    """A line that can be clicked, and wraps as a button's text cannot."""

    def __init__(self, text: str, on_click: Callable[[], object], role: TextRole = "body") -> None:
        super().__init__("", on_click, "plain")
        self.setAccessibleName(text)
        self.label = Label(text, role, wrap=True)
        self.setLayout(row((self.label, 1), Label("›", "muted"), margin=(3, 5)))
        tall_when_narrow(self, QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)

    def sizeHint(self) -> QSize:
        return QSize(120, 28)
