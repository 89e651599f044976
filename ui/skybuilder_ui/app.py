"""Starts the window."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from skybuilder.basics.collector import bulk_loading
from skybuilder.storage.home import Home
from skybuilder_ui.qt_libraries import NO_DISPLAY
from skybuilder_ui.shell.mishaps import Mishaps
from skybuilder_ui.shell.whereabouts import Whereabouts
from skybuilder_ui.shell.window import Window
from skybuilder_ui.single_copy import SingleCopy
from skybuilder_ui.soon import soon
from skybuilder_ui.widgets.showing import laid_out_once


class _Application(QApplication):
    file_wanted = Signal(object)  # macOS hands over a double-clicked file as an event.

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_wanted.emit(Path(event.file()))
        return super().event(event)


def _show(window: Window, first: Callable[[], object]) -> None:
    """If `first` opens a campaign, the library is neither listed nor painted on the way there."""
    with bulk_loading():
        try:
            first()
        finally:
            if not window.campaign_screen:
                window.fill_library()
            with laid_out_once():  # Or it would be painted half laid out, and then again.
                window.show()


def run(*files: Path) -> int:
    app = _Application([*sys.argv[:1], "-style", "fusion"])
    app.setApplicationName("Skybuilder")
    app.setDesktopFileName("skybuilder")  # Wayland's app id, by which the desktop finds the name and icon.
    if app.platformName() == "offscreen" and not os.environ.get("QT_QPA_PLATFORM"):
        print(NO_DISPLAY, file=sys.stderr)  # Qt could not reach the display, and would run on unseen.
        return 2
    home = Home.locate()
    single = SingleCopy(home)
    if all(map(single.hand_over, files or [None])):
        return 0
    # The window waits this long for its turn after each call into Qt while autosave's thread is at work.
    sys.setswitchinterval(0.0002)
    gc.set_threshold(700, 10, 50)  # A search of every object outlasts two frames, so it is made less often.
    with bulk_loading():
        window = Window(home, Random(), blank=True)
    whereabouts = Whereabouts(window)
    sys.excepthook = Mishaps(home, window)
    app.file_wanted.connect(window.come_forward)
    # Logging out, shutting down and Ctrl+C in a terminal all end the app without closing its window.
    app.commitDataRequest.connect(lambda _: window.save_now())
    app.commitDataRequest.connect(lambda _: whereabouts.note())
    app.aboutToQuit.connect(window.wind_up)
    app.aboutToQuit.connect(whereabouts.note)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, app.exit))
    if not files:
        soon(window, lambda: _show(window, whereabouts.reopen_campaign))
    elif len(files) == 1 and window.library.holds(files[0]):
        soon(window, lambda: _show(window, lambda: window.open_file(files[0])))
    else:
        _show(window, lambda: soon(window, lambda: window.open_files(files)))
    soon(window, lambda: single.listen(window.come_forward))
    status = app.exec()
    single.release()
    return status
