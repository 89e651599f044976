"""The four stats, each with its actions and its two harm slots."""

from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import dotted, shortened
from skybuilder.games.fly_by_night.actions.crew import erase_harm
from skybuilder.games.fly_by_night.model import DOTS_DRAWN, Harm, Level, Skyfarer
from skybuilder.games.fly_by_night.stats import ACTIONS, RESISTS, USES, Action, Stat
from skybuilder_ui.games.fly_by_night.action_dots import ActionDots
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.launch import action_roll, clear_harm_dialog, harm_dialog, resist_roll
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, TextLink, show_menu
from skybuilder_ui.widgets.cards import Card, frame
from skybuilder_ui.widgets.layout import boxed, column, grid, row
from skybuilder_ui.widgets.text import Label, tip

_ICONS = {Stat.HEARTS: "heart", Stat.IRON: "anvil", Stat.VEILS: "venetian-mask", Stat.MIRRORS: "sparkles"}


def roll_commands(view: RecordView[Skyfarer, CrewDesk]) -> MenuItems:
    """Each action and resistance, for Ctrl+K."""
    rolls = {action.title(): action_roll(view.record_id, action) for action in Action}
    rolls |= {f"{stat.title()} resistance": resist_roll(view.record_id, stat) for stat in Stat}
    return [MenuItem(f"Roll {name}", partial(view.desk.roll, roll)) for name, roll in rolls.items()]


def harm_commands(view: RecordView[Skyfarer, CrewDesk]) -> MenuItems:
    """Each slot for harm, for Ctrl+K."""
    desk, who = view.desk, view.subject
    for stat in Stat:
        for level in (Level.MINOR, Level.MAJOR):
            what = f"{level.value} harm: {stat.title()}…"
            if harm := who.harm_in(stat, level):
                yield MenuItem(f"Clear {what}", partial(clear_harm_dialog, desk, who.id, harm))
                erase = partial(desk.send, erase_harm.request(who.id, harm), view)
                yield MenuItem(f"Erase {level.value} harm, as a mistake: {stat.title()}", erase)
            else:
                yield MenuItem(f"Take {what}", partial(harm_dialog, desk, who.id, stat, level))


class Stats(RecordView[Skyfarer, CrewDesk]):
    """Only with `rolls` does a click plan one: the wizard has no tray."""

    def __init__(self, desk: CrewDesk, *, rolls: bool = False) -> None:
        super().__init__(desk)
        self._rolls = rolls
        self.setLayout(grid(map(self._card, Stat), 4, gap=10))

    def commands(self) -> MenuItems:
        return [*roll_commands(self), *harm_commands(self)] if self._rolls else ()

    def _card(self, stat: Stat) -> Card:
        dice: Button | Label = (
            self.roller(f"{stat.title()} resistance", lambda who: resist_roll(who.id, stat), "chip")
            if self._rolls
            else Label(role="accent")
        )
        tip(dice, "A die for each action below that has a dot.")

        def show_dice(who: Skyfarer) -> None:
            dice.setText(f"Resist {who.stat_dice(stat)}d")
            verb = "Roll " if self._rolls else ""
            dice.setAccessibleName(f"{verb}{stat.title()} resistance, {who.stat_dice(stat)}d")

        self.bind(dice, show_dice)
        slots = self.rows(
            lambda who: [(level, who.harm_in(stat, level)) for level in (Level.MINOR, Level.MAJOR)],
            lambda slot: self._slot(stat, *slot),
            gap=3,
        )
        resists = Label(f"Resists {RESISTS[stat]}", "small")
        return Card(
            stat.value, resists, *map(self._action, ACTIONS[stat]), slots, corner=(dice,), icon=_ICONS[stat]
        )

    def _action(self, action: Action) -> QWidget:
        dots = self.showing(
            ActionDots(action.title(), DOTS_DRAWN, size=13, editable=False), lambda who: who.rating(action)
        )
        roller = (
            self.roller(action.title(), lambda who: action_roll(who.id, action), "name")
            if self._rolls
            else Label(action.title(), "large")
        )
        roller.setFixedWidth(80)
        line = boxed(row(roller, None, dots, gap=2))

        def explain(who: Skyfarer) -> None:
            sources = {
                "playbook": who.playbook_dots(action),
                "creation": who.dots.get(action, 0),
                "advances": who.rating(action) - who.starting_rating(action),
            }
            parts = dotted(*(f"{number} from {source}" for source, number in sources.items() if number))
            tip(roller, f"{USES[action]}\n{parts or 'No dots: roll two dice and keep the lower.'}")

        return self.bind(line, explain)

    def _slot(self, stat: Stat, level: Level, harm: Harm | None) -> QWidget:
        def clicked() -> None:
            if harm is None:
                harm_dialog(self.desk, self.record_id, stat, level)
                return
            erase = partial(self.desk.send, erase_harm.request(self.record_id, harm), self)
            clear = partial(clear_harm_dialog, self.desk, self.record_id, harm)
            show_menu(link, [MenuItem("Clear harm…", clear), MenuItem("Erase, as a mistake", erase)])

        text = (
            f"{shortened(harm.text, 60) or level.title()} ({harm.cost})" if harm else f"No {level.value} harm"
        )
        link = TextLink(text, clicked, "danger" if harm else "small")
        link.setAccessibleName(f"{level.title()} harm: {stat.title()}")
        link.setAccessibleDescription(text)
        return frame("alert" if harm else "inset", column(link, margin=(4, 0)))
