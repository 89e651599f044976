"""Advances past and planned, and the character's own words."""

from collections.abc import Iterator
from functools import partial

from skybuilder.games.fractal.actions import advancement
from skybuilder.games.fractal.actions.plans import plan_advance, plan_targets
from skybuilder.games.fractal.actions.writing import type_concept, type_story
from skybuilder.games.fractal.creation import blank_theme, blank_theme_around
from skybuilder.games.fractal.growth import growth
from skybuilder.games.fractal.model import Advance, Gain, PlannedAdvance
from skybuilder.games.fractal.phone.picks import picks_card
from skybuilder.games.fractal.phone.player import FractalPlayer
from skybuilder.games.fractal.phone.themes import written_theme
from skybuilder.games.fractal.planning import PLANNER
from skybuilder.games.fractal.play.owed import PLANNED_WAYS, owed
from skybuilder.phones.blocks import Block, Card, Panel, Row, Text
from skybuilder.phones.form import Form
from skybuilder.phones.parts import identity_card, text_field, waiver_card
from skybuilder.phones.plans import plan_card


def _planning(player: FractalPlayer, form: Form) -> list[Block]:
    """Themes are as the plan so far would leave them."""
    then = growth(PLANNER.foreseen(player.who, player.campaign))
    themes = {grown.theme.id: grown for grown in then.themes}
    names = plan_targets(then)
    key = form.choice("Theme or extra tag", names)
    grown = themes.get(key)
    ways = (
        (*advancement.evolutions(grown), Gain.REPLACE)
        if grown
        else advancement.promotions(then, then.extra(key))[::-1]
    )
    gain = form.choice("Advance", {way: PLANNED_WAYS[way] for way in ways})
    step = PlannedAdvance(gain=gain, target=key, target_name=names[key])
    if grown and gain in (Gain.SWAP, Gain.FAVOR):
        step.old_tag = grown.tags[form.choice("Which tag", dict(enumerate(grown.tag_names)))]
    if gain in (Gain.NEW_TAG, Gain.SWAP):
        step.name = form.text("New tag")
    elif grown and gain is Gain.REPLACE:
        step.theme = written_theme(form, blank_theme(grown.theme.category))
        tags = step.theme.tags
        favored = form.choice("Favored tag", {n: t.name or f"Tag {n + 1}" for n, t in enumerate(tags)})
        tags[favored].favored = True
    elif gain is Gain.PROMOTE:
        step.theme = written_theme(form, blank_theme_around(then.extra(key)), fixed=1)
    return player.confirm("Add to the plan", plan_advance.request(player.who.id, step))


def _withdrawing(player: FractalPlayer, advance: Advance, form: Form) -> Iterator[Block]:
    yield Text(advance.summary)
    yield from player.confirm("Withdraw", advancement.withdraw.request(player.who.id, advance.id))


def _advances(player: FractalPlayer) -> Card:
    taken = [
        Row(each.summary, does=Panel(f"Advance {number}", partial(_withdrawing, player, each)), id=each.id)
        for number, each in enumerate(player.who.advances, 1)
    ]
    due = [Row(roll.title, "Due now", roll, icon="chevrons-up", id=key) for key, roll in owed(player.who)]
    empty = Text("None yet. Three xp evolve a theme, and three cracks replace it.", "muted")
    return Card("Advances", [*due, *taken] or [empty], is_lit=bool(due))


def story_tab(player: FractalPlayer) -> Iterator[Block | None]:
    hero = player.who
    yield picks_card(player)
    yield _advances(player)
    yield plan_card(player, Panel("Plan an advance", partial(_planning, player)))
    concept = text_field("Concept", hero.concept, partial(type_concept.request, hero.id))
    yield identity_card(
        player, concept, text_field("Story", hero.story, partial(type_story.request, hero.id), 5)
    )
    if lost := growth(hero).lost:
        yield Card("Lost themes", [Row(each.theme.title, ", ".join(each.tag_names)) for each in lost])
    yield waiver_card(player)
