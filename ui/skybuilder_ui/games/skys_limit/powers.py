"""Abilities with their uses per day, and spells."""

from PySide6.QtWidgets import QWidget

from skybuilder.games.skys_limit import arms, scores, wording
from skybuilder.games.skys_limit.actions.abilities import set_uses_left, use_ability
from skybuilder.games.skys_limit.content import Ability, Spell
from skybuilder.games.skys_limit.model import Traveller
from skybuilder_ui.games.skys_limit import launch
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.views.entries import entry_line
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.fields import Stepper
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.marks import Dots
from skybuilder_ui.widgets.text import Label


def _line(view: RecordView[Traveller, VoyageDesk], entry: Ability | Spell, *controls: QWidget) -> QWidget:
    figures = view.label(lambda who: arms.figures_for(who, view.desk.content, entry), "accent", wrap=True)
    return entry_line(entry, figures, *controls)


class Abilities(RecordView[Traveller, VoyageDesk]):
    def __init__(self, desk: VoyageDesk) -> None:
        super().__init__(desk)
        lines = self.rows(lambda who: who.abilities, self._ability, empty="None yet. LP can buy them.")
        self.setLayout(column(Card("Abilities", lines, icon="star")))

    def _ability(self, ability: Ability) -> QWidget:
        if not ability.uses:
            return _line(self, ability)

        def mark(left: int) -> None:
            self.desk.send(set_uses_left.request(self.record_id, ability.id, left), dots)

        def spend() -> None:
            self.desk.send(use_ability.request(self.record_id, ability.id), dots)

        name = f"{ability.name} uses left"
        dots: Dots | Stepper
        if ability.uses <= wording.MOST_MARKS:
            dots = Dots(name, ability.uses, size=11)
            dots.picked.connect(mark)
        else:
            dots = Stepper(name, 0, ability.uses)
            dots.edited.connect(mark)
        use = (
            Label("when you roll", "small")
            if scores.used_in_a_roll(ability)
            else Button("Use", spend, "small", name=f"Use {ability.name}")
        )
        return _line(self, ability, self.showing(dots, lambda who: scores.uses_left(who, ability)), use)


class Spells(RecordView[Traveller, VoyageDesk]):
    def __init__(self, desk: VoyageDesk) -> None:
        super().__init__(desk)
        lines = self.rows(lambda who: who.spells, self._spell, empty=wording.NO_SPELLS)
        learn = Button(
            "Learn…", lambda: desk.wizard_wanted.emit(self.record_id, "spells"), "small", icon="book-open"
        )
        self.setLayout(column(Card("Spells", lines, corner=(learn,), icon="wand-sparkles")))

    def _spell(self, spell: Spell) -> QWidget:
        def plan() -> None:
            self.desk.roll(launch.cast(self.subject, spell))

        button = Button(
            "Cast",
            plan,
            "small",
            name=f"Cast {spell.name}",
            help=f"Roll it, for {spell.mp} MP",
            icon="sparkles",
        )
        return _line(self, spell, button)
