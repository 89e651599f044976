"""A map's picture, decoded no larger than it is shown."""

from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QBuffer, QByteArray, QSize
from PySide6.QtGui import QImage, QImageReader

from skybuilder.model.maps import MOST_PIXELS

_MOST_HALVINGS = 3  # A JPEG decodes quickly at a half, a quarter or an eighth.
_MEGABYTES = MOST_PIXELS * 4 // 1_000_000 + 1
_DECODER = ThreadPoolExecutor(1)


class PictureLevels:
    def __init__(self, data: bytes) -> None:
        self.data, self._bytes = data, QByteArray(data)
        buffer = self._opened()
        self._size = QImageReader(buffer).size()
        self.is_damaged = (
            not 0 < self._size.width() * self._size.height() <= MOST_PIXELS or self._size.isEmpty()
        )
        self._levels: dict[int, QImage] = {}
        self._ahead: dict[int, Future[QImage]] = {}
        QImageReader.setAllocationLimit(max(QImageReader.allocationLimit(), _MEGABYTES))

    def expect(self, width: float) -> None:
        """Starts on another thread what `at_least` would decode for that width."""
        if not self.is_damaged:
            halvings = self._halvings(width)
            self._ahead[halvings] = _DECODER.submit(self._decode, halvings)

    def at_least(self, width: float) -> QImage:
        """Between that wide and twice so, as far as there are pixels for it. Null if it is damaged."""
        if self.is_damaged:
            return QImage()
        if (halvings := self._halvings(width)) not in self._levels:
            begun = self._ahead.pop(halvings, None)
            self._levels[halvings] = image = begun.result() if begun else self._decode(halvings)
            self.is_damaged = image.isNull()
        return self._levels[halvings]

    def _halvings(self, width: float) -> int:
        halvings = 0
        while halvings < _MOST_HALVINGS and self._size.width() >> halvings + 1 >= width:
            halvings += 1
        return halvings

    def _opened(self) -> QBuffer:
        buffer = QBuffer()
        buffer.setData(self._bytes)
        buffer.open(QBuffer.OpenModeFlag.ReadOnly)
        return buffer

    def _decode(self, halvings: int) -> QImage:
        buffer = self._opened()  # A reader does not keep its own alive.
        reader = QImageReader(buffer)
        if halvings:
            reader.setScaledSize(
                QSize(*(max(1, side >> halvings) for side in (self._size.width(), self._size.height())))
            )
        image = reader.read()
        del reader  # It looks at the buffer as it goes.
        return image
