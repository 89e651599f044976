"""One window per home: a second launch passes its file to the first, over a local socket.

A lock file decides which launch is the first. That one listens under a short random name, which no other user
can foresee and which does not grow with the home's path, and notes the address in the home. It starts to
only when a second launch asks, by leaving that note empty, so most evenings do without QtNetwork's memory.

The running copy sends `_GO`, the launch sends its path and `_END`, and the running copy sends `_GO` again.
Since the running copy speaks first, one that hangs never finds a request that was given up meanwhile.
"""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QTimer

from skybuilder.basics.errors import FileError
from skybuilder.storage.home import Home
from skybuilder.storage.writing import make_folder
from skybuilder_ui.soon import soon

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

PATIENCE_SECONDS = 5.0
_LOOK_MS = 250  # Between looks for the empty note. A second launch keeps trying.
_GO, _END = b"!", b"\0"

_Wanted = Callable[[Path | None], object]


class SingleCopy(QObject):
    def __init__(self, home: Home) -> None:
        super().__init__()
        self._home = home
        self._server: QLocalServer | None = None
        self._lock = QLockFile(str(home.root / "running.lock"))
        self._lock.setStaleLockTime(0)  # Stale once its process has gone, and never by age.
        self._looking = QTimer(self)

    def hand_over(self, file: Path | None) -> bool:
        """Whether a running copy took the request. If it hangs this one starts too, which is safe."""
        try:
            make_folder(self._home.root)
        except FileError:
            return False
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            if self._lock.error() != QLockFile.LockError.LockFailedError or time.monotonic() >= deadline:
                return False
            if (address := self._address()) and _send(address, file, deadline):
                return True
            with suppress(OSError):
                self._home.running_address.touch()
            time.sleep(0.05)
        self._clear_address()  # After a crash.
        return False

    def listen(self, wanted: _Wanted) -> None:
        """From shortly after this call, `wanted` gets each later launch's file, or None if it has none."""
        if self._lock.isLocked():
            self._looking.timeout.connect(lambda: self._serve_if_asked(wanted))
            self._looking.start(_LOOK_MS)

    def release(self) -> None:
        """Leaves the home to the next launch."""
        self._looking.stop()
        if self._server:
            self._server.close()
            self._server = None
        if self._lock.isLocked():
            self._clear_address()
        self._lock.unlock()

    def _serve_if_asked(self, wanted: _Wanted) -> None:
        if not os.path.lexists(self._home.running_address):
            return
        self._looking.stop()
        from PySide6.QtNetwork import QLocalServer

        self._server = server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(lambda: self._receive(server.nextPendingConnection(), wanted))
        if server.listen(f"skybuilder-{os.urandom(8).hex()}"):
            with suppress(OSError):  # On a full disk, a later launch opens a window of its own.
                self._home.running_address.write_bytes(os.fsencode(server.fullServerName()))

    def _receive(self, socket: QLocalSocket, wanted: _Wanted) -> None:
        request = bytearray()

        def read() -> None:
            request.extend(socket.readAll().data())
            if request.endswith(_END):
                name = os.fsdecode(bytes(request[:-1]))
                socket.write(_GO)
                socket.flush()  # Opening the file may take longer than the other launch would wait.
                soon(self, lambda: wanted(Path(name) if name else None))

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)
        socket.write(_GO)

    def _address(self) -> str:
        try:
            return os.fsdecode(self._home.running_address.read_bytes())
        except (OSError, UnicodeError):
            return ""

    def _clear_address(self) -> None:
        """Removes the note, and the socket file that it names. Only the lock's holder may."""
        left = Path(self._address())
        with suppress(OSError):
            if left.name.startswith("skybuilder-") and left.is_socket():
                left.unlink()
        with suppress(OSError):
            self._home.running_address.unlink()


def _send(address: str, file: Path | None, deadline: float) -> bool:
    """Whether the copy at that address acknowledged the file before the deadline."""
    from PySide6.QtNetwork import QLocalSocket

    socket = QLocalSocket()

    def left_ms() -> int:
        return max(1, round((deadline - time.monotonic()) * 1000))

    def answered() -> bool:
        arrived = socket.bytesAvailable() > 0 or socket.waitForReadyRead(left_ms())
        return arrived and socket.read(1).data() == _GO

    try:
        socket.connectToServer(address)
        if not (socket.waitForConnected(left_ms()) and answered()):
            return False
        socket.write((os.fsencode(file.absolute()) if file else b"") + _END)
        socket.flush()
        return answered()
    finally:
        socket.abort()
