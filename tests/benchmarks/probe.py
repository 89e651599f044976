"""The measured process: a bare window, or the app with a script in the place of its event loop.

Run as `probe.py TASK [FILE]`. It prints a line as soon as the window is usable, and then one of JSON.
Whatever the script needs is imported after the first line, so that it costs the launch nothing.
"""

import os
import sys
import time

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QMainWindow


class Paints(QObject):
    """Notices when a window has been painted."""

    def __init__(self, window):
        super().__init__()
        self._painted = False
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        self._painted |= event.type() in (QEvent.Type.UpdateRequest, QEvent.Type.Paint)
        return False

    def after(self, act):
        """Does that, and runs events until the window has been painted once more."""
        self._painted, give_up = False, time.monotonic() + 60
        act()
        while not self._painted:
            assert time.monotonic() < give_up, "The window was never painted."
            QApplication.processEvents()

    def finish(self):
        """Runs events until the window has been painted, and a whole pass has brought no more painting."""
        seen, give_up = False, time.monotonic() + 60
        while not seen or self._painted:
            assert time.monotonic() < give_up, "The window was never painted."
            seen, self._painted = seen or self._painted, False
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def megabytes():
    with open("/proc/self/statm") as counts:  # noqa: PTH123 (a bare window imports no pathlib)
        return int(counts.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def drive(app):
    (window,) = (each for each in app.topLevelWidgets() if isinstance(each, QMainWindow))
    paints = Paints(window)
    paints.finish()
    while sys.argv[2:] and not window.campaign_screen:
        assert time.process_time() < 30, "The campaign never opened."
        window.update()
        paints.finish()
    print(time.process_time(), flush=True)
    figures = {"memory": megabytes()}
    if sys.argv[1] != "bare":
        from tests.benchmarks.scripts import script

        figures |= script(sys.argv[1])(window, paints)
    import json

    print(json.dumps(figures), flush=True)
    window.close()
    return 0


def main():
    if sys.argv[1] == "bare":
        app, window = QApplication([]), QMainWindow()
        window.show()
        return drive(app)
    QApplication.exec = drive
    from skybuilder_ui import cli

    return cli.main(sys.argv[2:])


if __name__ == "__main__":
    sys.exit(main())
