"""A character or an NPC on a narrow card: Grit and flaws or a track, and hindrances."""

from functools import partial

from PySide6.QtWidgets import QLayout

from skybuilder.basics.words import shortened
from skybuilder.games.fractal.content import Hindrance
from skybuilder.games.fractal.growth import themes
from skybuilder.games.fractal.model import Foe, Hero
from skybuilder_ui.games.fractal.desk import FractalDesk
from skybuilder_ui.games.fractal.flaw_dialog import flaw_dialog
from skybuilder_ui.games.fractal.play.foe_strip import foe_track, overcome_label
from skybuilder_ui.games.fractal.play.hero_strip import HeroStrip
from skybuilder_ui.games.fractal.play.hindrance_chips import hindrance_adder, hindrance_chip
from skybuilder_ui.views.screens import Briefs
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems, menu_button
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.text import Label


class _HeroBrief(HeroStrip):
    def _lay_out(self) -> QLayout:
        hindrances = self.rows(self._parts, self._part, wrap=True, gap=4)
        flaws = menu_button("Flaws ▾", self._flaws, "small", "Invoke a flaw")
        return column(row(self._grit(), None, flaws), hindrances, gap=3)

    def _flaws(self) -> MenuItems:
        for theme in themes(self.subject):
            invoke = partial(flaw_dialog, self.desk, self.record_id, theme.id)
            yield MenuItem(f"{shortened(theme.flaw or theme.title, 60)}…", invoke)

    def _parts(self, hero: Hero) -> list[Hindrance | tuple[str, ...]]:
        return [*hero.hindrances, ("hinder",)]


class _FoeBrief(RecordView[Foe, FractalDesk]):
    def __init__(self, desk: FractalDesk) -> None:
        super().__init__(desk)
        hindrances = self.rows(
            lambda foe: [*foe.hindrances, None],
            lambda each: hindrance_chip(self, each) if each else hindrance_adder(self, "+ Hindrance"),
            wrap=True,
            gap=4,
        )
        track = row(Label("Track", "caps"), foe_track(self, 14), overcome_label(self), None, gap=4)
        self.setLayout(column(track, hindrances, gap=3))


BRIEFS: Briefs[FractalDesk] = {Hero: _HeroBrief, Foe: _FoeBrief}
