"""Grit and hindrances, over the themes and extra tags. A press on a tag takes a risk with it."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.words import count, dotted
from skybuilder.engine.action import Request
from skybuilder.games.fractal.actions import extras, hindrances, tracks
from skybuilder.games.fractal.content import ExtraIdea, Hindrance, NegativeTag, Wound
from skybuilder.games.fractal.growth import Growth, growth
from skybuilder.games.fractal.model import MOST_EXTRAS, ExtraTag
from skybuilder.games.fractal.phone.player import FractalPlayer
from skybuilder.games.fractal.phone.themes import theme_card, xp_track
from skybuilder.games.fractal.play.owed import owed
from skybuilder.games.fractal.play.risks import risk_roll
from skybuilder.games.fractal.tallies import purse, wound_dice
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Stepper, Text
from skybuilder.phones.form import Form
from skybuilder.phones.goods import exchange, hand_over
from skybuilder.phones.parts import every_roll, problem_rows
from skybuilder.phones.writing import entry_form, picker


def _gauges(player: FractalPlayer) -> Iterator[Stepper]:
    hero = player.who

    def recount(name: str, amount: int, change: int) -> Request[None]:
        return tracks.count_tokens.request(hero.id, name, max(0, amount + change))

    yield Stepper("Grit", hero.grit, partial(tracks.change_grit.request, hero.id), note="Spend one for a die")
    for name, amount in purse(hero, player.campaign.rules).items():
        yield Stepper(name, amount, partial(recount, name, amount))


def _hindrance(player: FractalPlayer, held: Hindrance, form: Form) -> Iterator[Block]:
    ids = player.who.id, held.id
    yield Text(dotted(held.effect.label.capitalize(), held.text))
    yield Text("Ruling: the GM decides when it ends.", "muted")
    yield from player.confirm("It has passed", hindrances.remove_hindrance.request(*ids))
    yield Button(
        "Edit…", entry_form(player, held.offered(), partial(hindrances.edit_hindrance.request, *ids))
    )


def _hindrances(player: FractalPlayer) -> Card | None:
    rows = [
        Row(
            each.name,
            each.effect.label,
            Panel(each.name, partial(_hindrance, player, each)),
            icon="heart-crack" if each.effect.is_wound else "link",
            origin=each.origin,
            id=each.id,
        )
        for each in player.who.hindrances
    ]
    lost = wound_dice(player.who, player.campaign.rules)
    note = f"Wounds cost {count(lost, 'die', 'dice')}" if lost else ""
    return Card("Hindrances", rows, note=note) if rows else None


def _extra(player: FractalPlayer, extra: ExtraTag, form: Form) -> Iterator[Block | None]:
    ids = player.who.id, extra.id
    yield Text(extra.text) if extra.text else None
    yield xp_track(player.who, extra)
    edit = entry_form(player, extra.offered(), partial(extras.edit_extra.request, *ids))
    yield Buttons([Button("Edit…", edit), Button("Hand over…", hand_over(player, extra.id))])
    yield Button("Give up", extras.give_up_extra.request(*ids), style="danger")


def _extras(player: FractalPlayer, now: Growth) -> Card:
    own = player.who.id
    rows = [
        Row(
            now.extra_name(each),
            dotted(f"{each.xp} xp", each.text),
            risk_roll(own, each.id),
            origin=each.origin,
            buttons=[
                Button("More…", Panel(each.name, partial(_extra, player, each), stays=True), style="quiet")
            ],
            id=each.id,
        )
        for each in now.extras
    ]
    adding = picker(player, "Add an extra tag", partial(extras.gain_extra.request, own), ExtraIdea)
    empty = Text("Allies, things and memories picked up in play.", "muted")
    return Card(
        "Extra tags",
        rows or [empty],
        Button("Add…", adding, "plus", "quiet"),
        f"{len(rows)} of {MOST_EXTRAS}",
    )


def sheet_tab(player: FractalPlayer) -> Iterator[Block | None]:
    hero, own, now = player.who, player.who.id, growth(player.who)
    yield from problem_rows(player, dict(owed(hero)))
    wound = picker(player, "Add a wound", partial(hindrances.add_wound.request, own), Wound)
    tag = picker(player, "Add a negative tag", partial(hindrances.add_negative_tag.request, own), NegativeTag)
    adders = Buttons([Button("Wound…", wound, "plus"), Button("Negative tag…", tag, "plus")])
    yield Card("", [*_gauges(player), adders])
    yield _hindrances(player)
    risk = Button("Take a risk", risk_roll(own), "dices", "primary")
    yield Buttons([risk, Button("More rolls…", every_roll(player))])
    yield from (theme_card(player, grown) for grown in now.themes)
    yield _extras(player, now)
    yield exchange(player)
