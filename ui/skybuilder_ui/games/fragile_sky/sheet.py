"""The live sheet."""

from PySide6.QtWidgets import QWidget

from skybuilder.games.fragile_sky.actions.choices import type_story
from skybuilder.games.fragile_sky.content import Skill, Trait
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import Survivor
from skybuilder.games.fragile_sky.wording import USES
from skybuilder_ui.games.fragile_sky.advances import Advances
from skybuilder_ui.games.fragile_sky.approaches import ApproachCard, approach_panel
from skybuilder_ui.games.fragile_sky.conditions import condition_commands
from skybuilder_ui.games.fragile_sky.desk import SkyDesk
from skybuilder_ui.games.fragile_sky.entries import about, entry_row
from skybuilder_ui.games.fragile_sky.gear import SlotEditor
from skybuilder_ui.games.fragile_sky.launch import level_up, open_rest, use_skill
from skybuilder_ui.games.fragile_sky.tracks import score_dots
from skybuilder_ui.games.fragile_sky.vitals import Vitals
from skybuilder_ui.views.sheet import SheetView
from skybuilder_ui.widgets.abreast import Abreast
from skybuilder_ui.widgets.buttons import Button, MenuItems
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.fields import TextArea
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.origins import bearing, with_sign
from skybuilder_ui.widgets.text import Label, tip
from skybuilder_ui.widgets.tool import Tool


def _trait(trait: Trait) -> QWidget:
    label = bearing(Label(with_sign(trait.title, trait.origin), wrap=True), trait.origin)
    tip(label, about(trait))
    return label


class SurvivorSheet(SheetView[Survivor, SkyDesk]):
    def __init__(self, desk: SkyDesk) -> None:
        super().__init__(desk)
        skills = Card(
            "Skills", self.rows(lambda s: s.skills, self._skill, empty="None yet.", gap=8), icon="git-branch"
        )
        faults = Card(
            "Faults",
            self.rows(lambda s: s.faults, entry_row, empty="None yet.", gap=8),
            icon="triangle-alert",
        )
        story = TextArea("Story", "Who were you before the sky fell?", lines=2)
        self.mend("level", lambda: level_up(desk, self.record_id))
        self.lay_out(
            self.anchor("spark", self.embed(Vitals(desk, rolls=True))),
            approach_panel(self, self._approach),
            self.anchor("slots", self.embed(SlotEditor(desk, rolls=True))),
            row((skills, 3), (faults, 2), gap=10),
            Abreast(
                self.anchor("advances", self.embed(Advances(desk))),
                Card("Story", self.typed(story, lambda s: s.story, type_story), icon="scroll-text"),
            ),
            actions=[
                Tool("Rest", lambda: open_rest(desk, self.record_id), icon="tent"),
                Tool("Level up", lambda: level_up(desk, self.record_id), icon="chevrons-up"),
            ],
        )

    def commands(self) -> MenuItems:
        return [*super().commands(), *condition_commands(self)]

    def _approach(self, approach: Approach) -> ApproachCard:
        traits = self.rows(lambda s: s.traits_in(approach), _trait, empty=USES[approach], gap=0)
        return ApproachCard(self, approach, score_dots(self, approach, 14), traits)

    def _skill(self, skill: Skill) -> QWidget:
        if not skill.stands_alone:
            return entry_row(skill)
        use = Button(
            f"Use: {skill.spark} spark",
            lambda: self.desk.roll(use_skill(self.record_id, skill.id, skill.name)),
            "small",
            name=f"Use {skill.name}",
        )
        return entry_row(skill, use)
