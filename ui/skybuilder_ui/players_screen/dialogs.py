"""Choosing the players' display, and measuring an inch on it."""

from math import hypot

from PySide6.QtGui import QScreen

from skybuilder_ui.players_screen.presenter import Presenter
from skybuilder_ui.players_screen.window import other_displays
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.fields import Choice, Stepper, captioned
from skybuilder_ui.widgets.layout import boxed, row

_NUDGE = 1.005


def _called(display: QScreen) -> str:
    size = display.size() * display.devicePixelRatio()
    return f"{display.model() or display.name()} ({size.width()}×{size.height()})"


def choose_display(presenter: Presenter) -> None:
    gms = presenter.desk.screen
    options = {each.name(): f"Full screen on {_called(each)}" for each in other_displays(gms.window())}
    blurb = (
        "A window suits sharing in a video call."
        if options
        else "No other display was found. Plug one in, and have it extend the desktop, not mirror it."
    )
    where: Choice[str] = Choice("Display", {**options, "": "In a window"})
    if presenter.window.is_open and presenter.window.display in (*options, ""):
        where.set_value(presenter.window.display)
    dialog = Dialog(
        gms,
        "Where to show it",
        blurb,
        confirm="Show it there",
        on_confirm=lambda: presenter.open(where.value),
    )
    dialog.add(captioned("Display", where))
    dialog.open()


def measure_inch(presenter: Presenter) -> None:
    """The players' screen shows squares of an inch meanwhile. Cancel changes nothing."""
    if not presenter.window.is_open:
        presenter.open()
    before, size = presenter.dots_per_inch, presenter.window.screen().size()
    dots = hypot(size.width(), size.height())

    def put(per_inch: float) -> None:
        presenter.dots_per_inch = per_inch
        diagonal.set_value(round(dots / presenter.dots_per_inch))

    def keep() -> None:
        presenter.remember()
        presenter.set_life_size(True)

    def measuring(is_on: bool) -> None:
        presenter.composer.is_measuring = is_on
        presenter.draw_soon()

    diagonal = Stepper("Diagonal in inches", 7, 200, round(dots / before))
    diagonal.edited.connect(lambda inches: setattr(presenter, "dots_per_inch", dots / inches))
    smaller = Button("Smaller", lambda: put(presenter.dots_per_inch / _NUDGE), icon="minus")
    larger = Button("Larger", lambda: put(presenter.dots_per_inch * _NUDGE), icon="plus")
    blurb = "Displays often misreport their size. The bar on the players’ screen should be 6 inches long."
    dialog = Dialog(presenter.desk.screen, "Measure an inch", blurb, confirm="Use this size", on_confirm=keep)
    dialog.add(
        captioned("Diagonal in inches", boxed(row(diagonal, None)), "The size that the display was sold as."),
        captioned("Fine adjustment", boxed(row(smaller, larger, None)), "Hold a ruler to the bar."),
    )
    dialog.rejected.connect(lambda: put(before))
    dialog.finished.connect(lambda _: measuring(False))
    measuring(True)
    dialog.open()
