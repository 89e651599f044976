"""A link as a code to scan."""

import segno
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent

from skybuilder_ui.widgets.assistive import Drawing

_QUIET = 4  # Modules of white around it, which scanners need.


class QrCode(Drawing):
    """Black on white in either theme, with each module a whole number of the screen's pixels."""

    def __init__(self, side: int) -> None:
        super().__init__("QR code")
        self.link = ""
        self._modules = QImage()
        self.setFixedSize(side, side)

    def show_link(self, link: str) -> None:
        if link != self.link:
            self.link = link
            rows = list(segno.make_qr(link, error="m").matrix_iter(border=_QUIET))
            greys, side = bytes(0 if dark else 255 for row in rows for dark in row), len(rows)
            self._modules = QImage(greys, side, side, side, QImage.Format.Format_Grayscale8).copy()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            if modules := self._modules.width():
                ratio = self.devicePixelRatioF()
                pixels = int(self.width() * ratio)
                side = pixels // modules * modules
                edge = (pixels - side) // 2 / ratio
                painter.drawImage(QRectF(edge, edge, side / ratio, side / ratio), self._modules)
