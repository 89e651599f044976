"""Taking and clearing harm, and traumas."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.words import dotted
from skybuilder.games.fly_by_night import recovery
from skybuilder.games.fly_by_night.actions import crew
from skybuilder.games.fly_by_night.actions.crew import ABOUT_TRAUMA, NO_TRAUMAS
from skybuilder.games.fly_by_night.content import Trauma
from skybuilder.games.fly_by_night.inventory import funds
from skybuilder.games.fly_by_night.model import Harm, Level
from skybuilder.games.fly_by_night.phone.player import CrewPlayer, rewriting, told_row
from skybuilder.games.fly_by_night.play.upkeep import treat_roll
from skybuilder.games.fly_by_night.stats import Stat
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Text
from skybuilder.phones.form import Form
from skybuilder.phones.writing import picker


def harm_panel(player: CrewPlayer) -> Panel:
    def build(form: Form) -> Iterator[Block]:
        stat = form.choice("Stat", {each: each.title() for each in Stat})
        level = form.choice("Level", {each: each.title() for each in Level})
        text = form.text("What it is", placeholder="Cracked ribs, shaken…")
        if warning := recovery.harm_warning(player.who, stat, level):
            yield Text(warning, "bad")
        yield from player.confirm("Take it", crew.suffer_harm.request(player.who.id, stat, level, text))

    return Panel("Take harm", build)


def _clearing(player: CrewPlayer, harm: Harm, form: Form) -> Iterator[Block]:
    who, campaign = player.who, player.campaign
    soother = next(iter(recovery.soothers(campaign, who)), None)
    if soother and not form.tick(f"{soother.title} talks you through it", True, "Less terror."):
        soother = None
    fee = form.number("Fee in coin", 0, 0, funds(campaign, who))
    yield Text(f"Care for body or soul clears it, and adds {recovery.pain(soother)} terror.", "muted")
    if warning := recovery.pain_warning(who, soother):
        yield Text(warning, "bad")
    care = crew.Treatment(harm=harm, fee=fee, soothed=soother is not None)
    yield from player.confirm("Clear harm", crew.take_care.request(who.id, care))
    if (action := recovery.healing_action(who)) and not who.down:
        yield Button(f"Roll {action.title()} to treat it", treat_roll(who.id, who.id), "dices")
    yield Button("Erase, as a mistake", crew.erase_harm.request(who.id, harm), style="quiet")


def harm_rows(player: CrewPlayer, stat: Stat) -> Iterator[Row]:
    for harm in (each for each in player.who.harm if each.stat is stat):
        yield Row(
            harm.text or f"{harm.level.title()} harm",
            dotted(f"{harm.level.title()} harm" if harm.text else "", harm.cost),
            Panel(harm.label, partial(_clearing, player, harm)),
            icon="heart-crack",
            is_lit=True,
            id=harm.level,
        )


def trauma_panel(player: CrewPlayer) -> Panel:
    return picker(player, "Take a trauma", partial(crew.take_trauma.request, player.who.id), Trauma)


def _trauma(player: CrewPlayer, trauma: Trauma, form: Form) -> Iterator[Block]:
    yield told_row(trauma)
    yield Text(ABOUT_TRAUMA, "muted")
    remove = Button("Remove", crew.remove_trauma.request(player.who.id, trauma.id), style="danger")
    yield Buttons([Button("Edit…", rewriting(player, trauma)), remove])


def trauma_card(player: CrewPlayer) -> Card:
    rows = [
        told_row(each, Panel(each.name, partial(_trauma, player, each)), icon="ghost")
        for each in player.who.traumas
    ]
    add = Button("Add a trauma…", trauma_panel(player), "plus", "quiet")
    return Card("Traumas", rows or [Text(NO_TRAUMAS, "muted")], add)
