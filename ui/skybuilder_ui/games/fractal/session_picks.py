"""One player's two picks at a session's end, made by marking the tracks themselves."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from skybuilder.basics.words import count
from skybuilder.games.fractal.actions.sessions import standing_picks
from skybuilder.games.fractal.growth import growth
from skybuilder.games.fractal.model import (
    FULL_TRACK,
    SESSION_OPTIONS,
    ExtraTag,
    Hero,
    Outcome,
    Reflection,
    Theme,
)
from skybuilder_ui.games.fractal.desk import FractalDesk
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.layout import boxed, column, grid, row
from skybuilder_ui.widgets.marks import Dots, Marks, Track
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label, hint


class SessionPicks(QWidget):
    """It starts from the picks made on their phone, and follows those while it is open."""

    edited = Signal(object)

    def __init__(self, desk: FractalDesk, hero: Hero) -> None:
        super().__init__()
        self._desk, self._hero, self._left = desk, hero, hint()
        self.value = standing_picks(hero)
        self._tracks: Rows[Hero] = Rows(self._cells)
        self.setLayout(column(self._tracks, self._left, gap=4))
        self._show()
        desk.changed.connect(self._follow_player)

    def _follow_player(self) -> None:
        hero = self._desk.find(self._hero.id)
        if self._desk.is_players_move and isinstance(hero, Hero) and hero != self._hero:
            wanted = self.value if hero.picks == self._hero.picks else hero.picks
            self._hero, self.value = hero, standing_picks(hero.model_copy(update={"picks": wanted}))
            self._show()
            self.edited.emit(None)

    def _show(self) -> None:
        self._tracks.show_all([self._hero])
        self._count()

    def _cells(self, hero: Hero) -> QWidget:
        now = growth(hero)
        holders: list[Theme | ExtraTag] = [*(grown.theme for grown in now.themes), *now.extras]
        return boxed(grid(map(self._cell, holders), 3, 6))

    def _cell(self, holder: Theme | ExtraTag) -> QWidget:
        is_theme = isinstance(holder, Theme)
        xp = Dots(f"{self._hero.title}: {holder.name} xp", FULL_TRACK)
        self._offer(xp, holder.id, holder.xp, Outcome.THEME_XP if is_theme else Outcome.EXTRA_XP)
        marks = row(Label("XP", "caps"), xp, None, gap=3)
        if isinstance(holder, Theme):
            cracks = Track(f"{self._hero.title}: {holder.name} cracks", FULL_TRACK, tone="danger")
            self._offer(cracks, holder.id, holder.cracks, Outcome.CRACK)
            marks.addWidget(Label("Cracks", "caps"))
            marks.addWidget(cracks)
        else:
            marks.addWidget(Label("extra tag", "small"))
        cell = frame("inset", column(Label(holder.name, "strong"), marks, gap=1, margin=(8, 4)))
        cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return cell

    def _offer(self, marks: Marks, target: str, start: int, more: Outcome) -> None:
        """Xp carries over, so a full row of dots grows another."""
        is_xp = more is not Outcome.CRACK
        start = min(start, FULL_TRACK)
        up = Reflection(outcome=more, target=target)
        down = None if is_xp else Reflection(outcome=Outcome.MEND, target=target)

        def show(number: int) -> None:
            marks.set_value(number, max(FULL_TRACK, min(number + 1, start + SESSION_OPTIONS) * is_xp))

        def ask(number: int) -> None:
            number = max(number, start * is_xp)
            others = [pick for pick in self.value if pick not in (up, down)]
            wanted = [down if down and number < start else up] * abs(number - start)
            if len(others) + len(wanted) > SESSION_OPTIONS:
                self._left.say(
                    "That would be more than two picks. Click a pick again to take it back.", "danger"
                )
                return
            self.value = [*others, *wanted]
            show(number)
            self._count()
            self.edited.emit(None)

        marks.picked.connect(ask)
        show(start + self.value.count(up) - (self.value.count(down) if down else 0))

    def _count(self) -> None:
        left = SESSION_OPTIONS - len(self.value)
        self._left.say(f"{count(left, 'pick')} left" if left else "Both picks made", "small")
