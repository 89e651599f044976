"""Choosing someone's picture and its crop, or their emblem, and their colour."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMimeData, QRect, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from skybuilder.app.actions import records
from skybuilder.app.sending import send
from skybuilder.basics.errors import FileError
from skybuilder.basics.face import COLOURS, EMBLEMS, INITIALS, Face
from skybuilder.basics.words import listed, shortened
from skybuilder.model.campaign import Npc, Record, Square, Uncropped
from skybuilder.model.edits import OpenEdit
from skybuilder.storage.picture_formats import SUFFIXES
from skybuilder_ui.soon import soon
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.cropper import ZOOM_STEP, Cropper
from skybuilder_ui.widgets.dialog import Dialog, ask_file
from skybuilder_ui.widgets.face_grid import FaceGrid
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.portrait import FaceIcon, files_in, offers_picture
from skybuilder_ui.widgets.text import Label, hint

_PICTURES = f"Pictures (*{' *'.join(SUFFIXES)});;All files (*)"
_ACROSS = 12
_PREVIEW = 192  # Pixels, which is enough for the largest preview at 200%.
_HOW_TO_CROP = "Drag the frame or its corners. Arrows, + and − work too."
_KEPT = "Players get only the square that you crop from a picture. You keep the rest, to crop it again later."


def _encoded(image: QImage, kind: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, kind, 95)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


class FaceDialog(Dialog):
    """Nothing changes until it is confirmed, and then all does in one undo step."""

    def __init__(self, desk: AnyDesk, record: Record) -> None:
        title = f"Face of {shortened(record.title, 40)}"
        super().__init__(desk.screen, title, confirm="Use this face", on_confirm=self._apply, width=860)
        self._desk, self._record, self._was = desk, record, desk.view.face(record)
        self._emblem, self._colour = record.emblem, record.colour
        self._edit = OpenEdit({"emblem": record.emblem, "colour": record.colour})
        self._role_emblem = desk.table.game.role_emblem(record)
        self._whole = b""  # The picture in the cropper.
        self._picture_changed = False
        self._cropper = Cropper(340, 300, is_foe=self._was.is_foe)
        self._previews = [FaceIcon(side, name="Preview") for side in (84, 44, 24)]
        emblems = {"": "From the role", INITIALS: "Initials"} | {
            k: v.capitalize() for k, v in EMBLEMS.items()
        }
        self._emblems = FaceGrid("Emblem", emblems, self._with_emblem, _ACROSS)
        self._colours = FaceGrid("Colour", {key: key.title() for key in COLOURS}, self._with_colour, _ACROSS)
        self._about, self._help = Label(role="strong"), hint()
        self._note = hint()
        self._choose = Button("Choose…", self._ask_file, name="Choose a picture", icon="folder-open")
        self._for_picture = (
            Button("", lambda: self._cropper.zoom(1 / ZOOM_STEP), name="Zoom out", icon="zoom-out"),
            Button("", lambda: self._cropper.zoom(ZOOM_STEP), name="Zoom in", icon="zoom-in"),
            Button("", lambda: self._show_picture(b""), name="Remove the picture", icon="trash-2"),
        )
        paste = Button("Paste", self.paste, name="Paste a picture", icon="clipboard-paste")
        tools = row(self._choose, paste, None, *self._for_picture, gap=4)
        words = column(None, self._about, self._note, None, gap=2)
        picture = column(Label("Picture", "caps"), self._cropper, tools, self._help, None, gap=6)
        marks = column(
            Label("Or an emblem", "caps"), self._emblems, Label("Colour", "caps"), self._colours, None, gap=6
        )
        self.add(row(*self._previews, (words, 1), gap=12), row(picture, None, marks, gap=10))
        self._cropper.edited.connect(self._cropped)
        self._cropper.picture_wanted.connect(self._ask_file)
        self._emblems.picked.connect(self._pick_emblem)
        self._colours.picked.connect(self._pick_colour)
        self.setAcceptDrops(True)
        self._show_stored()

    def open(self) -> None:
        super().open()
        if self._whole:
            self._cropper.setFocus()

    def _show_stored(self) -> None:
        kept = self._record.whole_picture
        if kept and (whole := self._desk.table.portraits.get(kept.picture)):
            self._show_picture(whole, QRect(kept.square.left, kept.square.top, *[kept.square.side] * 2))
        else:
            self._show_picture(self._was.picture or b"")
        self._picture_changed = False

    def load(self, source: Path | bytes) -> None:
        """A picture that cannot be read is refused, and the one before it stays."""
        from skybuilder.storage.portrait import read_portrait  # Pillow is slow to import.

        try:
            self._show_picture(read_portrait(source))
        except FileError as error:
            self.refused(error)
        else:
            self._cropper.setFocus()

    def paste(self) -> None:
        source = self._source_in(QApplication.clipboard().mimeData())
        if source:
            self.load(source)
        else:
            self.refusal.explain("There is no picture to paste. Copy one picture, or its file, first.")

    @staticmethod
    def _source_in(data: QMimeData | None) -> Path | bytes:
        """A file comes first, since a file manager may offer its icon as the image."""
        if data is None or not offers_picture(data):
            return b""
        files = files_in(data)
        return files[0] if files else _encoded(QImage(data.imageData()), "PNG")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the original would be deleted.
        event.setAccepted(offers_picture(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragMoveEvent(event)
        if source := self._source_in(event.mimeData()):
            soon(self, lambda: self.load(source))  # The file manager waits for this call.

    def _ask_file(self) -> None:
        ask_file(self, "Choose a portrait", _PICTURES, self.load)

    def _show_picture(self, jpeg: bytes, square: QRect | None = None) -> None:
        picture = QImage.fromData(jpeg) if jpeg else QImage()
        self._whole = b"" if picture.isNull() else jpeg
        self._cropper.show_picture(picture, square)
        self.refusal.hide()
        self._cropped()

    def _cropped(self) -> None:
        self._picture_changed = True
        self._show()

    def _pick_emblem(self, emblem: str) -> None:
        self._emblem = emblem
        self._show_picture(b"")

    def _pick_colour(self, colour: str) -> None:
        self._colour = colour
        self._show()

    def _with_emblem(self, emblem: str) -> Face:
        shown = emblem or self._role_emblem
        colour = COLOURS.get(self._colour, self._was.colour)
        return replace(self._was, emblem=shown if shown in EMBLEMS else "", colour=colour, picture=None)

    def _with_colour(self, colour: str) -> Face:
        return replace(self._with_emblem(self._emblem), colour=COLOURS[colour])

    def _show(self) -> None:
        face = self._with_emblem(self._emblem)
        if self._whole:
            part = self._cropper.image.copy(self._cropper.square)
            small = part.scaled(_PREVIEW, _PREVIEW, mode=Qt.TransformationMode.SmoothTransformation)
            face = replace(face, picture=_encoded(small, "JPEG"))
        for preview in self._previews:
            preview.show_face(face)
        for button in self._for_picture:
            button.setEnabled(bool(self._whole))
        self._emblems.set_value(None if self._whole else self._emblem)
        self._colours.set_value(face.colour.name)
        from_role = ", from the role" if face.emblem and not (self._emblem or self._whole) else ""
        self._about.setText(face.description.capitalize() + from_role)
        self._note.say(self._remark(face))
        self._help.say(_HOW_TO_CROP if self._whole else _KEPT)

    def _remark(self, face: Face) -> str:
        view, record = self._desk.view, self._record
        if isinstance(record, Npc):
            disguised = (
                "Under a public name, its role gives it no emblem. " if record.public_name.strip() else ""
            )
            return f"{disguised}The players see this same face once they know of it."
        others = (each for each in view.campaign.party() if each.id != record.id)
        alike = [shortened(each.title, 30) for each in others if view.face(each).colour == face.colour]
        if alike:
            return f"{face.colour.name.title()} is also the colour of {listed(alike[:3])}."
        return "It is the same in lists, on tokens and on paper."

    def _apply(self) -> None:
        record, now = self._record, self._desk.find(self._record.id) or self._record
        held = {"emblem": now.emblem, "colour": now.colour}
        both = self._edit.saved({"emblem": self._emblem, "colour": self._colour}, held)
        portrait, uncropped = self._kept() if self._picture_changed else (now.portrait, None)
        request = records.set_face.request(record.id, both["emblem"], both["colour"], portrait, uncropped)
        send(self._desk.table, request)

    def _kept(self) -> tuple[str, Uncropped | None]:
        """Puts the pictures in the table's keeping."""
        if not self._whole:
            return "", None
        from skybuilder.storage.portrait import cropped

        frame, keep = self._cropper.square, self._desk.table.keep_portrait
        square = Square(left=frame.x(), top=frame.y(), side=frame.width())
        portrait = keep(cropped(self._whole, square))
        if frame == self._cropper.image.rect():
            return portrait, None
        return portrait, Uncropped(picture=keep(self._whole), portrait=portrait, square=square)
