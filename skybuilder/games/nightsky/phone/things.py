"""Choosing, writing and editing a weapon, a possession or a wound."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.errors import NotPossible
from skybuilder.games.nightsky.actions.things import keep_thing, taking
from skybuilder.games.nightsky.content import (
    BARE_HANDS,
    Attribute,
    Carried,
    DefenceEffect,
    Effect,
    RollEffect,
    Weapon,
    Wound,
)
from skybuilder.games.nightsky.phone.player import NightPlayer
from skybuilder.games.nightsky.wording import weapon_line
from skybuilder.phones.blocks import Block, Button, Panel, Row
from skybuilder.phones.form import Form
from skybuilder.phones.parts import searched
from skybuilder.phones.player import cannot_confirm
from skybuilder.phones.writing import entry_row, kind_of, written

_MOST_MODIFIER = 20


def _effects(form: Form, thing: Carried) -> list[Effect]:
    def ask(label: str, now: int) -> int:
        return form.number(label, now, min(now, -_MOST_MODIFIER), max(now, _MOST_MODIFIER))

    found: list[Effect] = [
        RollEffect(attribute=each, amount=ask(f"{each.title()} tests", thing.modifier(each)))
        for each in Attribute
    ]
    guard = sum(each.amount for each in thing.effects if isinstance(each, DefenceEffect))
    return [each for each in (*found, DefenceEffect(amount=ask("Defence", guard))) if each.amount]


def thing_form(player: NightPlayer, thing: Carried) -> Panel:
    """One with no name yet is being written, and as a wound is suffered."""
    label, own = "Save" if thing.name else "Add", player.who.id

    def build(form: Form) -> list[Block]:
        try:
            new = written(player, form, thing)
        except NotPossible as refusal:
            _effects(form, thing)
            return cannot_confirm(label, refusal, "mixed")
        new.effects = _effects(form, thing)
        is_suffered = isinstance(new, Wound) and not thing.name
        return player.confirm(label, taking(own, new) if is_suffered else keep_thing.request(own, new))

    noun = kind_of(player, type(thing)).noun
    return Panel(f"Edit {thing.name}" if thing.name else f"Your own {noun}", build)


def catalogue(player: NightPlayer, kind: type[Carried]) -> Panel:
    rules = player.campaign.rules

    def row(thing: Carried) -> Row:
        figures = thing.figures
        if isinstance(thing, Wound):
            figures = thing.listed_figures(rules.losses(thing))
        elif isinstance(thing, Weapon):
            figures = weapon_line(thing.model_copy(update={"shots": rules.ammunition}), rules)
        return entry_row(thing, figures, partial(taking, player.who.id, thing))

    def build(form: Form) -> Iterator[Block]:
        blank = Weapon(name="", melee=BARE_HANDS.melee) if kind is Weapon and rules.combat else kind(name="")
        yield Button("Write your own…", thing_form(player, blank), "pencil")
        yield from searched(form, [row(each) for each in player.view.content.all(kind)])

    return Panel(f"Add a {kind_of(player, kind).noun}", build)
