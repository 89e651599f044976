"""The stat block of a person or a creature."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder.games.skys_limit import scores, wording
from skybuilder.games.skys_limit.actions import npcs
from skybuilder.games.skys_limit.content import Group, Skill, Spell, Weapon
from skybuilder.games.skys_limit.model import Stranger
from skybuilder.games.skys_limit.play.skills import score_roll
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.games.skys_limit.entry_form import being, write_on_sheet
from skybuilder_ui.games.skys_limit.gear import GearBoard
from skybuilder_ui.games.skys_limit.play.strips import Strip
from skybuilder_ui.views.npc_sheet import NpcSheet
from skybuilder_ui.views.view import Sets
from skybuilder_ui.widgets.buttons import Button, chip, remove_button
from skybuilder_ui.widgets.cards import Card, frame
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.fields import Stepper, Tick, captioned
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.option_card import Option
from skybuilder_ui.widgets.picker import CardPicker
from skybuilder_ui.widgets.text import Label


class StrangerSheet(NpcSheet[Stranger, VoyageDesk]):
    def __init__(self, desk: VoyageDesk) -> None:
        super().__init__(desk)
        numbers = self._number("max_hp"), self._number("max_mp"), self._number("hide")
        wild = self.only_if(self._number("wild"), lambda npc: npc.wild is not None)
        seats = self.only_if(self._number("seats"), lambda npc: npc.wild is not None)
        creature = self._tick("A creature", lambda npc: npc.wild is not None, npcs.set_creature)
        air = self._tick("Needs air", lambda npc: npc.needs_air, npcs.set_needs_air)
        skills = self.rows(lambda npc: npc.skills, self._skill, empty="None listed yet.", columns=3)
        rest = self._stepper("untrained")
        others = row(Label("Other skills", "muted"), rest, None, gap=8)
        spells = self.rows(lambda npc: npc.spells, self._spell, wrap=True, gap=4)
        adders = (
            Button("Add a skill…", lambda: pick_power(desk, self.record_id, Skill), "small", icon="plus"),
            Button("Add a spell…", lambda: pick_power(desk, self.record_id, Spell), "small", icon="plus"),
            Button(
                "Add a natural weapon…",
                lambda: write_natural_weapon(desk, self.record_id),
                "small",
                icon="plus",
            ),
        )
        self.lay_out(
            frame("card", column(self.embed(Strip[Stranger](desk)), margin=(12, 9))),
            Card(
                "Skills and spells",
                skills,
                others,
                self.only_if(spells, lambda npc: npc.spells),
                corner=adders,
                icon="target",
            ),
            self.anchor("gear", self.embed(GearBoard(desk))),
            Card(
                "Body",
                row(*numbers, wild, seats, None, gap=22),
                corner=(self._taming(), creature, air),
                icon="paw-print",
            ),
        )

    def _number(self, figure: npcs.Figure) -> QWidget:
        return captioned(npcs.FIGURES[figure], self._stepper(figure))

    def _stepper(self, figure: npcs.Figure) -> Stepper:
        return self.sends_number(
            Stepper(npcs.FIGURES[figure], int(figure == "max_hp"), 999),
            lambda npc: getattr(npc, figure) or 0,
            lambda number: npcs.set_npc_figure.request(self.record_id, figure, number),
        )

    def _tick(self, name: str, read: Callable[[Stranger], bool], action: Sets[bool]) -> Tick:
        tick = Tick(name)
        tick.edited.connect(lambda on: self.desk.send(action.request(self.record_id, on), tick))
        return self.showing(tick, read)

    def _taming(self) -> QWidget:
        def release() -> None:
            self.desk.send(npcs.turn_wild.request(self.record_id), self)

        def show(npc: Stranger) -> None:
            state.setText(f"× Loyal to {npc.tamed_by}" if npc.tamed_by else f"× Trust {npc.trust}")
            state.setVisible(bool(npc.trust or npc.tamed_by))

        state = chip("", release, help="Turn wild again")
        return self.bind(state, show)

    def _skill(self, skill: Skill) -> QWidget:
        def remove() -> None:
            self.desk.send(npcs.remove_npc_skill.request(self.record_id, skill.id), self)

        stepper = self.sends_number(
            Stepper(skill.name, 0, 199, step=5),
            lambda npc: scores.roll_under(npc, skill),
            lambda points: npcs.set_npc_skill.request(self.record_id, skill.id, points),
        )
        name = self.roller(skill.name, lambda npc: score_roll(npc.id, skill), "link")
        name.setMinimumWidth(40)
        return frame(
            "inset", row(name, None, stepper, remove_button(skill.name, remove), gap=2, margin=(4, 3))
        )

    def _spell(self, spell: Spell) -> QWidget:
        def forget() -> None:
            self.desk.send(npcs.remove_npc_spell.request(self.record_id, spell.id), self)

        return chip(f"× {spell.name}, {spell.mp} MP", forget, help=f"Remove {spell.name}")


def write_natural_weapon(desk: VoyageDesk, npc_id: str) -> None:
    write_on_sheet(desk, being(desk, npc_id), Weapon(name="", natural=True), npcs.add_natural_weapon.request)


def pick_power(desk: VoyageDesk, npc_id: str, kind: type[Skill] | type[Spell]) -> None:
    """Offers the skills or the spells that the NPC lacks."""
    npc, content = being(desk, npc_id), desk.content
    known, names = {entry.id for entry in scores.held(npc)}, wording.skill_names(npc, content)
    offered: list[Skill | Spell] = [
        *sorted(content.all(Skill), key=lambda s: list(Group).index(s.group)),
        *content.all(Spell),
    ]
    entries = {entry.id: entry for entry in offered if isinstance(entry, kind) and entry.id not in known}

    def learn(key: str, entry: Skill | Spell) -> Request[None]:
        if isinstance(entry, Skill):
            return npcs.add_npc_skill.request(key, entry)
        return npcs.add_npc_spell.request(key, entry)

    def own(typed: str) -> None:
        dialog.reject()
        write_on_sheet(desk, npc, kind(name=typed), learn)

    def choose(key: str) -> None:
        entry = desk.content.find(type(entries[key]), key) or entries[key]  # As corrected, if so.
        desk.send(learn(npc_id, entry), desk.screen)

    def option(entry: Skill | Spell) -> Option:
        group = entry.group.title() if isinstance(entry, Skill) else names.get(entry.skill, "")
        return Option.of(entry, wording.figures(entry, names), group)

    dialog = Dialog(desk.screen, f"Add a {kind.__name__.lower()}", width=860)
    picker = CardPicker(f"{kind.__name__}s", own)
    picker.show_options(map(option, entries.values()))
    picker.picked.connect(lambda key: dialog.submit(lambda: choose(key)))
    dialog.add(picker)
    dialog.open()
