"""What is alive in a page: links, pictures, clocks, tables and encounters."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from skybuilder.app.actions.clocks import tick_clock
from skybuilder.app.actions.encounters import start_encounter
from skybuilder.basics.words import shortened
from skybuilder.model.notebook import PageKind
from skybuilder.notebook.links import Target, TargetKind
from skybuilder.notebook.spans import Span
from skybuilder.play.page_rolls import roll_on_table
from skybuilder_ui.notebook.editor.document import Showing
from skybuilder_ui.text_size import px
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets import marks
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.icons import Icon
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.text import Label

_TALLEST = 420


class LiveClock(QWidget):
    def __init__(self, desk: AnyDesk, clock_id: str) -> None:
        super().__init__()
        self._desk, self._id = desk, clock_id
        self._pie, self._words = marks.Clock("", 4, size=40, editable=desk.viewer.is_gm), Label(role="strong")
        self._pie.picked.connect(lambda filled: desk.send(tick_clock.request(clock_id, filled), self))
        self.setLayout(row(self._pie, self._words, None, gap=10))
        self.refresh()
        self.setMinimumWidth(self.sizeHint().width() + px(20))

    def refresh(self) -> None:
        clock = self._desk.campaign.board.clock(self._id)
        self._pie.tone = "secret" if clock.secret else "accent"
        self._pie.set_value(clock.filled, clock.size)
        self._pie.setAccessibleName(clock.name)
        self._words.setText(f"{shortened(clock.name, 40)} · {clock.filled} of {clock.size}")


class _Picture(QWidget):
    def __init__(self, image: QImage, words: str, widest: int) -> None:
        super().__init__()
        most = QSize(widest, px(_TALLEST)).boundedTo(image.size())
        size = image.size().scaled(most, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        sharp = (size * self.devicePixelRatioF()).boundedTo(image.size())
        self._image = image.scaled(sharp, mode=Qt.TransformationMode.SmoothTransformation)
        self.setFixedSize(size)
        self.setAccessibleName(words or "Picture")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = QPainterPath()
        edge.addRoundedRect(QRectF(self.rect()), 6, 6)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setClipPath(edge)
            painter.drawImage(self.rect(), self._image)


class Live:
    """`page_id` gives the page in view, `width` the room for a picture, and `go` opens a link."""

    def __init__(
        self,
        desk: AnyDesk,
        page_id: Callable[[], str],
        width: Callable[[], int],
        go: Callable[[Target, str], object],
    ) -> None:
        self._desk, self._page_id, self._width, self._go = desk, page_id, width, go

    def _target(self, span: Span) -> Target | None:
        return self._desk.view.notebook.targets.get(span.link.target) if span.link else None

    def _is_table(self, target: Target) -> bool:
        book = self._desk.view.notebook
        return target.kind is TargetKind.PAGE and book.page(target.id).kind is PageKind.TABLE

    def showing(self, span: Span) -> Showing:
        if not (link := span.link):
            return Showing(widget=("picture", str(self._width())))
        target, words = self._target(span), self._desk.view.notebook.words(link)
        if target is None or target.in_trash:
            return Showing(words, is_struck=True)
        if self._is_table(target):
            return Showing(widget=("roll", words)) if link.is_embed else Showing(words, widget=("die", words))
        if link.is_embed and target.kind is TargetKind.CLOCK:
            return Showing(widget=("clock", target.name))
        if link.is_embed and target.kind is TargetKind.ENCOUNTER and self._desk.viewer.is_gm:
            has_begun = self._desk.campaign.board.has_begun(target.id)
            return Showing(widget=("Go to" if has_begun else "Start", words))
        return Showing(words)

    def widget(self, span: Span, passage_id: str) -> QWidget:
        if picture := span.picture:
            image = QImage.fromData(self._desk.view.page_picture(picture[1]) or b"")
            if not image.isNull():
                return _Picture(image, picture[0], self._width())
            missing = Label(f"Missing picture: {shortened(picture[0], 40)}".removesuffix(": "), "muted")
            return frame("inset", row(Icon("image-off", 18), missing, gap=8, margin=8))
        (kind, words), target = self.showing(span).widget, self._target(span)
        assert target
        if kind == "clock":
            return LiveClock(self._desk, target.id)
        if kind == "die":
            die = Button(
                "", lambda: self.roll(target.id, passage_id), "link", name=f"Roll on {words}", icon="dices"
            )
            die.setFixedSize(px(20), px(20))
            return die
        text, icon = (f"Roll on {words}", "dices") if kind == "roll" else (f"{kind} “{words}”", "swords")
        button = Button(text, lambda: self.use(span, passage_id, button), icon=icon)
        return button

    def roll(self, table_id: str, passage_id: str) -> None:
        self._desk.roll(roll_on_table(table_id, self._page_id(), passage_id))

    def use(self, span: Span, passage_id: str, near: QWidget) -> None:
        """Opens a link, or does what an embed is for."""
        desk, link, target = self._desk, span.link, self._target(span)
        if link is None:
            return
        kind = next(iter(self.showing(span).widget), "")
        if target is None:
            desk.say("What this link pointed at is gone for good.")
        elif target.in_trash:
            desk.say(f"{shortened(target.name, 60)} is in the trash. Restore it, and this link works again.")
        elif kind == "roll":
            self.roll(target.id, passage_id)
        elif kind == "clock" and desk.viewer.is_gm:
            desk.send(tick_clock.request(target.id, desk.campaign.board.clock(target.id).filled + 1), near)
        elif kind == "Start":
            desk.send(start_encounter.request(target.id), near, lambda _: self._go(target, ""))
        else:
            self._go(target, link.heading)
