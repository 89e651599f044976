"""The server's work for the window's thread."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

_GIVING_WAY_MS = 20


class Jobs(QObject):
    """Runs one in each turn of the event loop, so that the GM's input comes between them."""

    ran = Signal()
    _posted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[Callable[[], None]] = deque()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._run_one)
        self._posted.connect(self._wake, Qt.ConnectionType.QueuedConnection)

    def post(self, job: Callable[[], None]) -> None:
        """From any thread."""
        self._waiting.append(job)
        self._posted.emit()

    def give_way(self) -> None:
        """Runs none for a moment, in which the window is painted. Asking again makes that no longer."""
        if not (self._timer.isActive() and self._timer.interval()):
            self._timer.start(_GIVING_WAY_MS)

    def finish(self) -> None:
        """Runs those that wait now, and none that come meanwhile."""
        for _ in range(len(self._waiting)):
            self._waiting.popleft()()

    def _wake(self) -> None:
        if not self._timer.isActive():
            self._timer.start(0)

    def _run_one(self) -> None:
        if self._timer.interval():
            self._timer.start(0)
        if self._waiting:
            self._waiting.popleft()()
            self.ran.emit()
        if not self._waiting:
            self._timer.stop()
