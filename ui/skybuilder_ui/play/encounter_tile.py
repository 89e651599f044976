"""An encounter in the list of them."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame

from skybuilder.basics.face import Face
from skybuilder.basics.words import count, dotted, listed
from skybuilder.engine.view import AnyView
from skybuilder.model.board import Encounter, Stage
from skybuilder.model.maps import Map
from skybuilder_ui.text_size import follow_text_size, px
from skybuilder_ui.theme import colors, corner_radii
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.assistive import Drawing
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.icons import paint_icon
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.portrait import FaceIcon
from skybuilder_ui.widgets.text import Label, set_role

_MOST_FACES = 6


@dataclass(frozen=True)
class ListedEncounter:
    id: str
    title: str
    stage: Stage
    about: str
    foes: str
    faces: tuple[Face, ...]
    plan: Map | None

    @classmethod
    def of(cls, view: AnyView, encounter: Encounter) -> "ListedEncounter":
        campaign = view.campaign
        foes, plan = campaign.foes(encounter.id), campaign.map_of(encounter.id)
        clocks = sum(clock.encounter == encounter.id for clock in campaign.board.clocks)
        about = dotted(
            f"Round {encounter.round}" if encounter.round else "",
            count(len(foes), "foe") if foes else "No foes",
            count(clocks, "clock") if clocks else "",
            plan.name or "a map" if plan else "",
        )
        faces = tuple(map(view.face, foes[:_MOST_FACES]))
        return cls(
            encounter.id, encounter.title, encounter.stage, about, listed(f.title for f in foes), faces, plan
        )


class _Ground(Drawing):
    """Its map in small, made when first in view. A picture would take too long, so it has an icon."""

    def __init__(self, desk: AnyDesk, plan: Map | None) -> None:
        super().__init__("Its map" if plan else "No map")
        self._desk, self._plan = desk, plan
        self._drawn: tuple[object, QImage] = (None, QImage())
        follow_text_size(self, lambda: self.setFixedSize(px(124), px(84)))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, box, ratio, plan = colors(), QRectF(self.rect()), self.devicePixelRatioF(), self._plan
        is_drawn = plan is not None and plan.picture is None
        if plan and is_drawn and self._drawn[0] != (wanted := (c, self.size() * ratio)):
            from skybuilder_ui.maps.thumbnails import thumbnail

            self._drawn = wanted, thumbnail(self._desk, plan, wanted[1])
            self._drawn[1].setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QBrush(self._drawn[1]) if is_drawn else QColor(c.page))
            painter.drawRoundedRect(box, corner_radii()[1], corner_radii()[1])
            if not is_drawn:
                middle = QRectF(0, 0, px(30), px(30))
                middle.moveCenter(box.center())
                paint_icon(painter, "image" if plan else "swords", middle, c.muted)


class EncounterTile(QFrame):
    def __init__(self, desk: AnyDesk, listing: ListedEncounter, open_it: Callable[[], object]) -> None:
        super().__init__()
        self._open = open_it
        set_role(self, "chosen" if listing.stage is Stage.RUNNING else "card")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        faces = (FaceIcon(26, face) for face in listing.faces)
        button = Button("Open", open_it, "small", name=f"Open {listing.title}")
        words = column(
            Label(listing.title, "heading"),
            Label(listing.about, "muted"),
            Label(listing.foes, "small"),
            None,
            row(*faces, None, button, gap=4),
            gap=1,
        )
        self.setLayout(row(_Ground(desk, listing.plan), (words, 1), gap=12, margin=10))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self._open()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()
