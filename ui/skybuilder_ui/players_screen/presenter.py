"""Keeps the players' screen of one open campaign current."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, QSize, QTimer, Signal
from PySide6.QtGui import QImage

from skybuilder.app import aiming
from skybuilder.app.players_screen import PlayersScreen, ScreenChoice
from skybuilder.app.screen_text import screen_text
from skybuilder.app.screenful import Screenful
from skybuilder.model.maps import Point, Space
from skybuilder.storage.preferences import Preferences
from skybuilder_ui.players_screen.composer import Composer
from skybuilder_ui.players_screen.window import PlayersWindow, other_displays
from skybuilder_ui.theme import colors
from skybuilder_ui.views.desk import AnyDesk

_WAIT = 40  # Milliseconds. The GM's window is painted first, and a run of changes is drawn once.
_UNSEEN = QSize(960, 540)  # What is drawn for the small copy alone.
FEWEST_DOTS, MOST_DOTS = 8.0, 400.0  # To an inch.


class Presenter(QObject):
    drawn = Signal()

    def __init__(
        self, desk: AnyDesk, screen: PlayersScreen, preferences: Preferences, remember: Callable[[], object]
    ) -> None:
        """`remember` saves the preferences."""
        super().__init__(desk.screen)
        self.desk, self.screen, self.remember, self._preferences = desk, screen, remember, preferences
        self.composer = Composer(self)
        self.window = PlayersWindow(desk.screen.window(), self.composer)
        self.picture = QImage()
        self.shown = Screenful("")
        self.aiming: aiming.ShownAim | None = None
        self.is_life_size = False
        self._carried: tuple[str, Space] | None = None
        self._drawn_for: object = None
        self._timer = QTimer(self)
        self._timer.setInterval(_WAIT)
        self._timer.timeout.connect(self.draw)
        screen.listeners.append(self.draw_soon)
        for signal in (desk.roll_moved, desk.tray_changed, self.window.changed):
            signal.connect(self.draw_soon)
        self.composer.map.backdrop.sharpened.connect(self.redraw_soon)
        desk.token_carried.connect(self._carry)
        desk.pinged.connect(self._ping)
        self.destroyed.connect(self.window.deleteLater)
        self.window.installEventFilter(self)
        self.draw_soon()

    @property
    def state(self) -> str:
        """In a word."""
        if self.window.is_waiting:
            return "Unplugged"
        if self.screen.is_blank or self.screen.is_frozen:
            return "Blank" if self.screen.is_blank else "Frozen"
        return "Live" if self.window.is_open else "Closed"

    def open(self, display: str | None = None) -> None:
        """On the display of that name, or with "" as a window. By default as last time, or on any other."""
        if display is None:
            names = [each.name() for each in other_displays(self.desk.screen.window())]
            last = self._preferences.players_display
            display = last if last in names else next(iter(names), "")
        elif display:
            self._preferences.players_display = display
            self.remember()
        self.window.open_on(display)
        self.draw()

    def take_over(self, old: "Presenter") -> None:
        """From that of another version of the campaign. What was frozen is gone, so the screen is blank."""
        self.screen.show(old.screen.choice)
        self.screen.set_blank(old.screen.is_blank or old.screen.is_frozen)
        self.is_life_size = old.is_life_size
        if old.window.is_open:
            self.open(old.window.display)

    def show(self, choice: ScreenChoice) -> None:
        self.composer.leaf = 0
        self.screen.show(choice)
        self.redraw_soon()

    def turn_leaf(self, by: int) -> None:
        self.composer.leaf += by
        self.redraw_soon()

    def set_life_size(self, is_on: bool) -> None:
        self.is_life_size = is_on
        self.draw_soon()

    @property
    def dots_per_inch(self) -> float:
        """As the GM has measured it for this display, or else as the display reports."""
        display = self.window.screen()
        measured = self._preferences.dots_per_inch.get(display.name())
        is_sound = isinstance(measured, int | float) and FEWEST_DOTS <= measured <= MOST_DOTS
        dots = measured if measured and is_sound else display.physicalDotsPerInch()
        return dots if FEWEST_DOTS <= dots <= MOST_DOTS else 96

    @dots_per_inch.setter
    def dots_per_inch(self, dots: float) -> None:
        self._preferences.dots_per_inch[self.window.screen().name()] = max(FEWEST_DOTS, min(dots, MOST_DOTS))
        self.draw_soon()

    def pan(self, by: QPointF) -> None:
        """In the layout's pixels."""
        self.composer.map.pan(by)
        self.redraw_soon()

    def centre(self) -> None:
        self.composer.map.centre_on()
        self.redraw_soon()

    def draw_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def redraw_soon(self) -> None:
        """Even if what it shows is the same."""
        self._drawn_for = None
        self.draw_soon()

    def draw(self) -> None:
        self._timer.stop()
        window, composer = self.window, self.composer
        self.shown = shown = self.screen.content()
        self.aiming = self._aiming()
        is_seen = window.isVisible()
        size, ratio = (window.size(), window.devicePixelRatioF()) if is_seen else (_UNSEEN, 1.0)
        composer.inch = self.dots_per_inch if self.is_life_size or composer.is_measuring else None
        wanted = shown, self.aiming, size, ratio, colors(), composer.inch, composer.is_measuring
        if wanted != self._drawn_for:
            self._drawn_for = wanted
            self.picture = window.picture = composer.compose(shown, self.aiming, size, ratio)
            window.setAccessibleDescription(screen_text(shown, self.aiming))
            if not self._follows_a_map():
                window.pings.stop()
            window.update()
        self.drawn.emit()

    def _follows_a_map(self) -> bool:
        return bool(self.shown.fight and self.shown.fight.scene and not self.screen.is_frozen)

    def _aiming(self) -> aiming.ShownAim | None:
        if not self._follows_a_map():
            return None
        if self._carried:
            return aiming.of_move(self.desk.table, *self._carried)
        return aiming.of_roll(self.desk.table, self.desk.rolling) if self.desk.rolling else None

    def _carry(self, record_id: str, to: Space | None) -> None:
        if (carried := (record_id, (to[0], to[1])) if to else None) != self._carried:
            self._carried = carried
            self.draw_soon()

    def _ping(self, map_id: str, point: Point) -> None:
        scene = self.shown.fight and self.shown.fight.scene
        if scene and scene.plan.id == map_id and self._follows_a_map():
            if not self.is_life_size:
                self.composer.map.bring_into_view(point)
                self.redraw_soon()
            self.window.pings.add(point)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.DevicePixelRatioChange):
            self.draw_soon()
        return False
