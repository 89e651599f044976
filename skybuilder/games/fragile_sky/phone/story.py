"""Traits, faults, levels and the survivor's own words."""

from collections.abc import Iterator
from functools import partial

from skybuilder.games.fragile_sky.actions import advances
from skybuilder.games.fragile_sky.actions.choices import type_story
from skybuilder.games.fragile_sky.content import Skill
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import Advance
from skybuilder.games.fragile_sky.phone.levels import level_up, plan_level
from skybuilder.games.fragile_sky.phone.player import SkyPlayer, feature_row
from skybuilder.games.fragile_sky.wording import APPROACH_ICONS, NO_ADVANCES
from skybuilder.model.base import Origin
from skybuilder.phones.blocks import Block, Button, Card, Panel, Row, Text
from skybuilder.phones.form import Form
from skybuilder.phones.parts import identity_card, text_field, waiver_card
from skybuilder.phones.plans import plan_card
from skybuilder.phones.writing import entry_form


def _advance(player: SkyPlayer, advance: Advance, form: Form) -> Iterator[Block]:
    own, gain = player.who.id, advance.gain
    yield feature_row(gain)
    if gain.origin is Origin.YOURS:
        yield Button("Edit…", entry_form(player, gain, partial(advances.rewrite_advance.request, own)))
    yield from player.confirm("Withdraw", advances.withdraw_advance.request(own, advance.id))


def _advances(player: SkyPlayer) -> Card:
    who = player.who
    rows = [
        Row(
            each.gain.title,
            each.gain.rank if isinstance(each.gain, Skill) else f"{each.gain.approach.label} trait",
            Panel(f"Level {level}", partial(_advance, player, each)),
            f"L{level}",
            origin=each.gain.origin,
            id=each.id,
        )
        for level, each in enumerate(who.advances, 2)
    ]
    empty = Text(NO_ADVANCES, "muted")
    label = f"Choose level {who.level + 1}…" if who.levels_owed else "Ask for a level…"
    corner = Button(label, level_up(player), "chevrons-up", "quiet")
    return Card("Advances", rows or [empty], corner, is_lit=bool(who.levels_owed))


def _traits(player: SkyPlayer) -> Iterator[Row]:
    for approach in Approach:
        for trait in player.who.traits_in(approach):
            row = feature_row(trait, lead=approach.label)
            row.icon = APPROACH_ICONS[approach]
            yield row


def story_tab(player: SkyPlayer) -> Iterator[Block | None]:
    who = player.who
    yield Card("Traits", list(_traits(player)))
    yield Card("Faults", [feature_row(each) for each in who.faults])
    yield _advances(player)
    yield plan_card(player, plan_level(player))
    yield identity_card(player, text_field("Story", who.story, partial(type_story.request, who.id), 5))
    yield waiver_card(player)
