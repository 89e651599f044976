"""The stat block of a person or a creature."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.games.skys_limit import inventory, scores, wording
from skybuilder.games.skys_limit.content import Group, Skill, Spell, Weapon
from skybuilder.games.skys_limit.model import Stranger
from skybuilder.games.skys_limit.play.skills import score_roll
from skybuilder_ui.games.skys_limit.entry_form import write_on_sheet
from skybuilder_ui.games.skys_limit.gear import GearBoard
from skybuilder_ui.games.skys_limit.play.strips import Strip
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.npc_sheet import NpcSheet
from skybuilder_ui.widgets.buttons import Button, chip, remove_button
from skybuilder_ui.widgets.cards import Card, frame
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.fields import Stepper, Tick, captioned
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.option_card import Option
from skybuilder_ui.widgets.picker import CardPicker
from skybuilder_ui.widgets.text import Label

_NUMBERS = {"max_hp": "Maximum HP", "max_mp": "Maximum MP", "hide": "Own armour"}
_USUAL_SKILL = 40
_USUAL_WILD = 30


class StrangerSheet(NpcSheet[Stranger]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        numbers = [self._number(key, name) for key, name in _NUMBERS.items()]
        wild = self.only_if(self._number("wild", "Wild value"), lambda npc: npc.wild is not None)
        creature = self._tick(
            "A creature", "wild", lambda npc: npc.wild is not None, lambda on: _USUAL_WILD if on else None
        )
        air = self._tick("Needs air", "needs_air", lambda npc: npc.needs_air, bool)
        skills = self.rows(lambda npc: npc.skills, self._skill, empty="None listed yet.", columns=3)
        rest = self._stepper("untrained", "Other skills")
        others = row(Label("Other skills", "muted"), rest, None, gap=8)
        spells = self.rows(lambda npc: npc.spells, self._spell, wrap=True, gap=4)
        adders = (
            Button("Add a skill…", lambda: self._pick(Skill, "Add a skill"), "small"),
            Button("Add a spell…", lambda: self._pick(Spell, "Add a spell"), "small"),
            Button("Add a natural weapon…", self._natural_weapon, "small"),
        )
        self.lay_out(
            frame("card", column(self.embed(Strip(desk)), margin=(12, 9))),
            Card(
                "Skills and spells",
                skills,
                others,
                self.only_if(spells, lambda npc: npc.spells),
                corner=adders,
            ),
            self.anchor("gear", self.embed(GearBoard(desk))),
            Card("Body", row(*numbers, wild, None, gap=22), corner=(self._taming(), creature, air)),
        )

    def _number(self, key: str, name: str) -> QWidget:
        return captioned(name, self._stepper(key, name))

    def _stepper(self, key: str, name: str) -> Stepper:
        return self.number(Stepper(name, int(key == "max_hp"), 999), key, merge=True)

    def _tick(
        self, name: str, key: str, read: Callable[[Stranger], bool], value: Callable[[bool], object]
    ) -> Tick:
        tick = Tick(name)
        tick.edited.connect(lambda on: self.edit(name, lambda npc: setattr(npc, key, value(on)), tick))
        return self.showing(tick, read)

    def _taming(self) -> QWidget:
        def release(npc: Stranger) -> None:
            npc.trust, npc.tamed_by = 0, ""

        def show(npc: Stranger) -> None:
            state.setText(f"× Loyal to {npc.tamed_by}" if npc.tamed_by else f"× Trust {npc.trust}")
            state.setVisible(bool(npc.trust or npc.tamed_by))

        state: Button = chip("", lambda: self.edit("Turn wild again", release, self), help="Turn wild again")
        return self.bind(state, show)

    def _skill(self, skill: Skill) -> QWidget:
        def remove(npc: Stranger) -> None:
            npc.skills.remove(skill)
            npc.start.pop(skill.id, None)

        stepper = self.counter(
            Stepper(skill.name, 0, 199, step=5),
            lambda npc: scores.roll_under(npc, skill),
            lambda npc, points: npc.start.update({skill.id: points}),
            merge=True,
        )
        name = self.roller(skill.name, lambda npc: score_roll(npc.id, skill), "link")
        name.setMinimumWidth(40)
        drop = remove_button(skill.name, lambda: self.edit(f"Remove {skill.name}", remove, self))
        return frame("inset", row(name, None, stepper, drop, gap=2, margin=(4, 3)))

    def _spell(self, spell: Spell) -> QWidget:
        def forget() -> None:
            self.edit(f"Remove {spell.name}", lambda npc: npc.spells.remove(spell), self)

        return chip(f"× {spell.name}, {spell.mp} MP", forget, help=f"Remove {spell.name}")

    def _natural_weapon(self) -> None:
        write_on_sheet(self, Weapon(name="", natural=True), inventory.add)

    def _pick(self, kind: type[Skill] | type[Spell], title: str) -> None:
        content, known = self.desk.content, {entry.id for entry in scores.held(self.subject)}
        offered: list[Skill | Spell] = [
            *sorted(content.all(Skill), key=lambda s: list(Group).index(s.group)),
            *content.all(Spell),
        ]
        entries = {entry.id: entry for entry in offered if isinstance(entry, kind) and entry.id not in known}
        names = wording.skill_names(self.subject, content)

        def learn(npc: Stranger, entry: Skill | Spell) -> None:
            if isinstance(entry, Skill):
                npc.skills.append(entry.clone())
                npc.start[entry.id] = _USUAL_SKILL
            else:
                npc.spells.append(entry.clone())
                npc.max_mp = max(npc.max_mp, entry.mp)

        def own(typed: str) -> None:
            dialog.reject()
            write_on_sheet(self, kind(name=typed), learn)

        def choose(key: str) -> None:
            entry = self.desk.content.find(type(entries[key]), key) or entries[key]  # As corrected, if so.
            self.edit(f"Add {entry.name}", lambda npc: learn(npc, entry), self)

        dialog, picker = Dialog(self, title, width=860), CardPicker(f"{kind.__name__}s", own)
        picker.show_options(
            Option.of(
                e,
                wording.figures(e, names),
                e.group.title() if isinstance(e, Skill) else names.get(e.skill, ""),
            )
            for e in entries.values()
        )
        picker.picked.connect(lambda key: dialog.submit(lambda: choose(key)))
        dialog.add(picker)
        dialog.open()
