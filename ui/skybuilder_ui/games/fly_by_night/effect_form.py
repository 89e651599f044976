"""The typed effects of an ability or a part that the user writes."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from skybuilder.games.fly_by_night.effects import (
    RULE_WORDS,
    Bonus,
    Effect,
    Procedure,
    RollKind,
    Rule,
    Substitution,
    workable,
)
from skybuilder.games.fly_by_night.notation import MOST_DICE
from skybuilder.games.fly_by_night.stats import Action, Duty, Stat
from skybuilder_ui.widgets.buttons import Several
from skybuilder_ui.widgets.effect_list import EffectList, EffectRow
from skybuilder_ui.widgets.fields import Choice, LineField, Stepper, captioned
from skybuilder_ui.widgets.layout import column, row

_SORTS = {"bonus": "Extra dice", "substitution": "Roll another action", "procedure": "Special rule"}
_ACTION_NAMES = {action: action.title() for action in Action}
_ROLLED: dict[Action | Stat, str] = {name: name.title() for name in (*Action, *Stat)}
_WITH_ACTIONS = (
    Rule.TREAT_HARM,
    Rule.CELESTIAL_TEXT,
    Rule.BETTER_SETUP,
    Rule.LEAD,
    Rule.EXTRA_TICKS,
    Rule.FINISHING_BLOW,
    Rule.TRAVEL_ART,
    Rule.TRAVEL_COMFORT,
)


def _chips(names: Iterable[StrEnum]) -> Several[Any]:
    """In the order chosen, since a roll starts with the first."""
    return Several({name: name.title() for name in names}, as_chosen=True)


class _EffectRow(EffectRow[Effect]):
    def __init__(self, effect: Effect) -> None:
        super().__init__()
        self._sort = Choice("Effect", _SORTS, effect.type)
        self._amount = Stepper("Amount", 0, 99, 1)
        self._dice = Stepper("Dice", -MOST_DICE, MOST_DICE, 1)
        self._roll = Choice("Roll", {roll: f"on {roll.value} rolls" for roll in RollKind})
        self._rule = Choice("Special rule", RULE_WORDS)
        self._use = Choice("Action rolled", _ACTION_NAMES)
        others: dict[Action | Stat | None, str] = {None: "where no roll would do"}
        others.update((name, f"instead of {text}") for name, text in _ROLLED.items())
        self._instead = Choice("Instead of", others)
        self._actions, self._stats, self._helps = _chips(Action), _chips(Stat), _chips(_ROLLED)
        self._when = LineField("When it applies", "when… (optional)", effect.when)
        self._actions_box = captioned("Only these actions", self._actions)
        self._stats_box = captioned("Only these stats", self._stats)
        self._helps_box = captioned("Rolls that it helps", self._helps)
        self._duties = _chips(Duty)
        self._duties_box = captioned("Ticked for you on these duties and dangers", self._duties)
        head = row(
            self._sort, self._rule, self._amount, self._dice, self._roll, self._use, self._instead, None
        )
        self.setLayout(
            column(head, self._actions_box, self._stats_box, self._helps_box, self._when, self._duties_box)
        )
        self._load(effect)
        for choice in (self._sort, self._roll, self._rule):
            choice.edited.connect(self._show)
        self._show()

    def _load(self, effect: Effect) -> None:
        if isinstance(effect, Substitution):
            self._use.set_value(effect.use)
            self._instead.set_value(effect.instead_of)
            return
        self._actions.set_value(effect.actions)
        if isinstance(effect, Bonus):
            self._dice.set_value(effect.dice)
            self._roll.set_value(effect.roll)
            self._stats.set_value(effect.stats)
            self._duties.set_value(effect.duties)
        else:
            self._amount.set_value(effect.amount)
            self._rule.set_value(effect.rule)
            self._helps.set_value(effect.helps)

    def _show(self) -> None:
        bonus, swap, special = (self._sort.value == sort for sort in _SORTS)
        resists = bonus and self._roll.value is RollKind.RESISTANCE
        for widget, shown in (
            (self._amount, special and "N" in RULE_WORDS[self._rule.value]),
            (self._dice, bonus),
            (self._roll, bonus),
            (self._rule, special),
            (self._use, swap),
            (self._instead, swap),
            (self._actions_box, (bonus and not resists) or (special and self._rule.value in _WITH_ACTIONS)),
            (self._stats_box, resists),
            (self._duties_box, bonus),
            (self._helps_box, special and self._rule.value in (Rule.DRINK, Rule.BETTER_SETUP)),
        ):
            widget.setVisible(shown)

    @property
    def value(self) -> Effect:
        when, amount, actions = self._when.value.strip(), self._amount.value, self._actions.value
        if self._sort.value == "substitution":
            return Substitution(use=self._use.value, instead_of=self._instead.value, when=when)
        if self._sort.value == "procedure":
            rule, helps = self._rule.value, self._helps.value
            actions = actions if rule in _WITH_ACTIONS else []
            return workable(Procedure(rule=rule, amount=amount, actions=actions, helps=helps, when=when))
        if self._roll.value is RollKind.RESISTANCE:
            return Bonus(
                dice=self._dice.value,
                roll=RollKind.RESISTANCE,
                stats=self._stats.value,
                duties=self._duties.value,
                when=when,
            )
        return Bonus(
            dice=self._dice.value,
            roll=self._roll.value,
            actions=actions,
            duties=self._duties.value,
            when=when,
        )


def effect_list(effects: Iterable[Effect]) -> EffectList[Effect]:
    return EffectList(effects, Bonus(), _EffectRow)
