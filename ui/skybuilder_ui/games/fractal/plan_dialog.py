"""Planning what a theme or an extra tag is to become."""

from PySide6.QtWidgets import QWidget

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import Request
from skybuilder.games.fractal.actions import advancement
from skybuilder.games.fractal.actions.plans import plan_advance, plan_targets
from skybuilder.games.fractal.creation import blank_theme, blank_theme_around, tags_to_gain
from skybuilder.games.fractal.growth import growth
from skybuilder.games.fractal.model import Gain, PlannedAdvance
from skybuilder.games.fractal.planning import PLANNER
from skybuilder.games.fractal.play.owed import PLANNED_WAYS
from skybuilder_ui.games.fractal.desk import FractalDesk
from skybuilder_ui.games.fractal.theme_form import ThemeForm, tag_question
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.widgets.buttons import Button, Segments, chip
from skybuilder_ui.widgets.fields import Choice, LineField, captioned
from skybuilder_ui.widgets.layout import boxed, column, flow
from skybuilder_ui.widgets.origins import OriginMark
from skybuilder_ui.widgets.rows import Rows

_BLURB = "Themes are shown as the plan so far would leave them. Nothing changes until a step is taken."


class PlanDialog(ActionDialog[FractalDesk]):
    def __init__(self, desk: FractalDesk, hero_id: str) -> None:
        super().__init__(
            desk, "Plan an advance", self._planning, _BLURB, confirm="Add to the plan", width=920, aside=True
        )
        self._hero_id = hero_id
        self._then = then = growth(PLANNER.foreseen(desk.campaign.character(hero_id), desk.campaign))
        self._themes = {grown.theme.id: grown for grown in then.themes}
        self._names = plan_targets(then)
        self._target = Segments(self._names, next(iter(self._names), ""), "Theme or extra tag", wrap=True)
        self._form: Rows[str] = Rows(self._form_for)
        self._target.picked.connect(lambda key: self._form.show_all([key]))
        self.add(captioned("Theme or extra tag", self._target), self._form)
        self._form.show_all(list(self._names)[:1])
        self.watch(self._target)

    def _form_for(self, key: str) -> QWidget:
        """Its controls become the ones that the request reads."""
        content, grown = self.desk.content, self._themes.get(key)
        if grown:
            ways, theme = (*advancement.evolutions(grown), Gain.REPLACE), grown.theme
            self._theme = ThemeForm(content, blank_theme(theme.category), examples=True, favoring=True)
        else:
            extra = self._then.extra(key)
            ways = advancement.promotions(self._then, extra)[::-1]
            self._theme = ThemeForm(content, blank_theme_around(extra), examples=True, first_fixed=True)
        self._way = Segments({way: PLANNED_WAYS[way] for way in ways}, ways[0], "Advance")
        tags = dict(zip((tag.id for tag in grown.tags), grown.tag_names, strict=True)) if grown else {}
        self._old = Choice("Which tag", {"": "Choose…", **tags})
        self._name = LineField("New tag", tag_question(grown.theme.category, len(tags)) if grown else "")
        spare = tags_to_gain(grown) if grown else ()
        mark = OriginMark(grown.theme.origin) if grown and spare else OriginMark()
        which = captioned("Which tag", self._old)
        writing = boxed(column(captioned("New tag", self._name), flow(*map(self._idea, spare), mark)))
        form = boxed(column(captioned("Advance", self._way), which, writing, self._theme, gap=10))

        def show(way: Gain) -> None:
            which.setVisible(way in (Gain.SWAP, Gain.FAVOR))
            writing.setVisible(way in (Gain.NEW_TAG, Gain.SWAP))
            self._theme.setVisible(way in (Gain.REPLACE, Gain.PROMOTE))

        show(ways[0])
        self._way.picked.connect(show)
        self.watch(self._way, self._old, self._name, self._theme)
        return form

    def _idea(self, text: str) -> Button:
        def take() -> None:
            self._name.set_value(text)
            self.update_preview()

        return chip(text, take)

    def _planning(self) -> Request[None]:
        if not (key := self._target.value):
            raise NotPossible("There is no theme to plan for.")
        step = PlannedAdvance(gain=self._way.value, target=key, target_name=self._names[key])
        if step.gain in (Gain.NEW_TAG, Gain.SWAP):
            step.name = self._name.value
        if step.gain in (Gain.SWAP, Gain.FAVOR):
            step.old_tag = next((tag for tag in self._themes[key].tags if tag.id == self._old.value), None)
        if step.gain in (Gain.REPLACE, Gain.PROMOTE):
            step.theme = self._theme.theme
        return plan_advance.request(self._hero_id, step)
