"""Abilities with their uses per day, and spells."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.words import dotted
from skybuilder.games.skys_limit import arms, buying, scores, wording
from skybuilder.games.skys_limit.actions.abilities import set_uses_left, use_ability
from skybuilder.games.skys_limit.actions.building import give_up_entry, take_entry
from skybuilder.games.skys_limit.content import Ability, Spell
from skybuilder.games.skys_limit.phone.player import VoyagePlayer
from skybuilder.games.skys_limit.play.spells import cast
from skybuilder.model.base import Origin
from skybuilder.phones.blocks import Block, Button, Card, Panel, Stepper, Text, Track
from skybuilder.phones.form import Form
from skybuilder.phones.parts import searched
from skybuilder.phones.writing import entry_form, entry_row, write_your_own


def _uses(player: VoyagePlayer, ability: Ability) -> Block:
    label, left = f"{ability.name} left", scores.uses_left(player.who, ability)
    mark = partial(set_uses_left.request, player.who.id, ability.id)
    if ability.uses <= wording.MOST_MARKS:
        return Track(label, left, ability.uses, mark, "dots" if ability.uses <= 4 else "boxes", id=ability.id)
    return Stepper(label, left, lambda more: mark(max(0, left + more)), ability.uses, id=ability.id)


def ability_card(player: VoyagePlayer, is_able: bool) -> Card:
    who, blocks = player.who, list[Block]()
    names = wording.skill_names(who, player.view.content)
    for each in who.abilities:
        in_rolls = bool(each.uses) and scores.used_in_a_roll(each)
        row = entry_row(
            each, dotted(wording.figures(each, names), "offered when you roll" if in_rolls else "")
        )
        if each.uses and is_able and not in_rolls:
            row.buttons = [Button("Use", use_ability.request(who.id, each.id), style="quiet")]
        blocks += [row, _uses(player, each)] if each.uses else [row]
    return Card("Abilities", blocks or [Text("None yet. LP can buy them.", "muted")])


def _spell(player: VoyagePlayer, spell: Spell, form: Form) -> Iterator[Block]:
    who = player.who
    yield entry_row(spell, wording.figures(spell, wording.skill_names(who, player.view.content)))
    if not buying.has(who, spell):
        yield from player.confirm("Learn it", take_entry.request(who.id, spell))
        return
    if spell.origin is Origin.YOURS:
        yield Button("Edit…", entry_form(player, spell, partial(take_entry.request, who.id)))
    yield from player.confirm("Forget it", give_up_entry.request(who.id, "spell", spell.id))


def spellbook(player: VoyagePlayer) -> Panel:
    """Those within reach come first."""
    who = player.who

    def standing(spell: Spell) -> tuple[int, str]:
        if buying.has(who, spell):
            return 1, "Known"
        short = scores.points_short(who, spell)
        return (2, f"{short} short") if short else (0, "Within reach")

    def build(form: Form) -> Iterator[Block]:
        names = wording.skill_names(who, player.view.content)
        spells = sorted(scores.offered(who, player.view.content, Spell), key=lambda each: standing(each)[0])
        rows = [
            entry_row(
                s,
                dotted(standing(s)[1], wording.figures(s, names)),
                Panel(s.name, partial(_spell, player, s)),
            )
            for s in spells
        ]
        yield write_your_own(player, [Spell(name="")], partial(take_entry.request, who.id))
        yield from searched(form, rows)

    return Panel("Learn spells", build)


def spell_card(player: VoyagePlayer, is_able: bool) -> Card:
    who, content = player.who, player.view.content
    rows = [
        entry_row(each, arms.figures_for(who, content, each), cast(who.id, each) if is_able else None)
        for each in who.spells
    ]
    learn = Button("Learn…", spellbook(player), "book-open", "quiet")
    empty = Text(wording.NO_SPELLS, "muted")
    return Card("Spells", rows or [empty], learn, "tap to cast" if rows and is_able else "")
