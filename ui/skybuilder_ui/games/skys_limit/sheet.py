"""The live sheet."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import dotted, in_lines, reading_order
from skybuilder.games.skys_limit import arms, scores, wording
from skybuilder.games.skys_limit.actions.story import type_story
from skybuilder.games.skys_limit.content import Group, Skill, Stat
from skybuilder.games.skys_limit.model import Traveller
from skybuilder.games.skys_limit.vital_notes import armour_note
from skybuilder_ui.games.skys_limit import launch
from skybuilder_ui.games.skys_limit.advances import Ledger
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.games.skys_limit.figures import show_figure, show_meter
from skybuilder_ui.games.skys_limit.gear import GearBoard
from skybuilder_ui.games.skys_limit.powers import Abilities, Spells
from skybuilder_ui.games.skys_limit.score_search import finds, first_few, search_field, skills_of
from skybuilder_ui.games.skys_limit.vitals import Vitals
from skybuilder_ui.views.sheet import SheetView
from skybuilder_ui.widgets.abreast import Abreast
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.cards import Card, frame
from skybuilder_ui.widgets.fields import TextArea
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.marks import Meter
from skybuilder_ui.widgets.origins import OriginMark, meaning_of
from skybuilder_ui.widgets.text import Label, hint, set_role, tip
from skybuilder_ui.widgets.tool import Tool


def _cell(label: Label, width: int = 40) -> Label:
    label.setFixedWidth(width)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


class _SkillLine(QWidget):
    def __init__(self, sheet: "TravellerSheet", skill: Skill) -> None:
        super().__init__()
        self._name = sheet.roller("", lambda who: launch.score_roll(who, self._skill), "link")
        self._name.setMinimumWidth(24)  # Or a long name would widen the sheet.
        self._mark, self._meter = OriginMark(), Meter(skill.name)
        self._meter.setFixedWidth(90)
        self._link, self._under = _cell(Label(role="small")), _cell(Label(role="strong"))
        self._halved = _cell(Label(role="muted"))
        figures = (self._meter, self._link, self._under, self._halved)
        self.setLayout(row(row(self._name, self._mark, gap=2), None, *figures, gap=6))
        self.take(skill)

    def take(self, skill: Skill) -> None:
        self._skill = skill
        self._name.setText(skill.name)
        self._name.rename(f"Roll {skill.name}", in_lines(skill.text, meaning_of(skill.origin)))
        self._mark.set_value(skill.origin)

    def show_scores(self, who: Traveller) -> None:
        stat, target = scores.linked_stat(who, self._skill), scores.roll_under(who, self._skill)
        points = scores.points(who, self._skill)
        set_role(self._under, "strong" if points else "muted")
        self._link.setText(f"{'½ ' if target > points else ''}{stat.short}" if stat else "–")
        show_figure(self._under, f"{self._skill.name}: roll under", target)
        show_figure(self._halved, f"{self._skill.name}: half", scores.half(target))
        show_meter(self._meter, self._skill.name, target, 100)


class TravellerSheet(SheetView[Traveller, VoyageDesk]):
    def __init__(self, desk: VoyageDesk) -> None:
        super().__init__(desk)
        spend = Tool(
            "Advance", lambda: launch.advance(desk, self.record_id), name="Advance", icon="chevrons-up"
        )
        self.bind(spend, lambda who: spend.setText(f"Advance · {scores.lp(who, desk.campaign.rules)} LP"))
        stats = self.rows(lambda who: who.stats, self._stat, columns=6)
        guard = self.label(
            lambda who: f"Defends with {arms.defence_text(who, desk.content)}", "muted", wrap=True
        )
        armour = self.label(armour_note, "strong")
        weapons = self.rows(arms.weapons, self._attack, gap=4)
        combat = Card("Attack and defence", weapons, row((guard, 1), armour), icon="swords")
        left = column(self.anchor("attacks", combat), (self._skills(), 1), gap=10)
        right = column(
            self.anchor("abilities", self.embed(Abilities(desk))),
            (self.embed(Spells(desk)), 1),
            Card("Languages", self.rows(self._languages, self._language, wrap=True, gap=4), icon="languages"),
            gap=10,
        )
        self.lay_out(
            self.anchor("vitals", self.embed(Vitals(desk))),
            Card("Stats", stats, icon="gauge"),
            row((left, 4), (right, 3), gap=10),
            self.anchor("gear", self.embed(GearBoard(desk))),
            Abreast(
                self.anchor("in-play", self.embed(Ledger(desk))),
                Card(
                    "Story",
                    self.typed(
                        TextArea("Story", "Where from, and why here?", lines=1),
                        lambda who: who.story,
                        type_story,
                    ),
                    icon="scroll-text",
                ),
            ),
            actions=[
                Tool("Rest or pass time", lambda: launch.rest(desk, self.record_id), icon="hourglass"),
                spend,
            ],
        )

    def _attack(self, name: str) -> QWidget:
        def figures(who: Traveller) -> str:
            weapon = arms.weapon_of(who, self.desk.campaign.rules, arms.weapons(who).get(name))
            skill = arms.weapon_skill(who, self.desk.content, weapon)
            return dotted(
                arms.rating(who, skill, weapon.accuracy), weapon.damage, wording.BANDS[weapon.reach]
            )

        button = self.roller(name, lambda who: launch.attack(who, name), "small", icon="swords")
        button.setMinimumWidth(24)  # Or a long name would widen the sheet.
        about = self.label(figures, "muted", wrap=True)
        about.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return boxed(row(button, (about, 1)))

    def _roller(self, text: str, entry: Skill | Stat) -> Button:
        button = self.roller(text, lambda who: launch.score_roll(who, entry), "link", help=entry.text)
        button.setMinimumWidth(24)  # Or a long name would widen the sheet.
        return button

    def _stat(self, stat: Stat) -> QWidget:
        value = Label(role="number")
        self.bind(value, lambda who: show_figure(value, stat.name, scores.points(who, stat)))
        halved = self.label(lambda who: f"untrained {scores.half(scores.points(who, stat))}", "small")
        top = row(self._roller(stat.short, stat), OriginMark(stat.origin), None, value, gap=0)
        card = frame("inset", column(top, row(halved, margin=(5, 0)), gap=0, margin=(6, 4)))
        tip(card, in_lines(stat.name, stat.text, meaning_of(stat.origin)))
        return card

    def _skills(self) -> QWidget:
        search = search_field(self, "Search skills", "Search all skills…")
        more = hint()

        def shown(who: Traveller) -> list[Skill]:
            wide = everything.isChecked() or search.value.strip()
            skills = [s for s in skills_of(self, who) if wide or scores.points(who, s)]
            found = (skill for skill in skills if finds(search.value, who, skill))
            return first_few(
                who, sorted(found, key=lambda s: (not scores.points(who, s), reading_order(s.name))), more
            )

        everything = self.switch("Untrained too")
        heads = row(None, *(_cell(Label(word, "small")) for word in ("Stat", "Under", "Half")), gap=6)
        lines = self.rows(shown, self._skill, empty="No skill to show.", gap=5, reuse=_SkillLine.take)
        return Card("Skills", heads, lines, more, corner=(search, everything), icon="target")

    def _skill(self, skill: Skill) -> QWidget:
        line = _SkillLine(self, skill)
        return self.bind(line, line.show_scores)

    def _languages(self, who: Traveller) -> list[tuple[Skill, int]]:
        levels = ((s, scores.points(who, s)) for s in who.skills if s.group is Group.LANGUAGE)
        return sorted(levels, key=lambda pair: (-pair[1], reading_order(pair[0].name)))

    def _language(self, pair: tuple[Skill, int]) -> QWidget:
        skill, level = pair
        name = self._roller(f"{skill.name} {level}", skill)
        return boxed(row(name, OriginMark(skill.origin), gap=2))
