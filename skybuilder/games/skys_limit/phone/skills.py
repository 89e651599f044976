"""Stats, skills and languages, which roll with a tap."""

from collections.abc import Iterable, Iterator
from functools import partial

from skybuilder.basics.words import dotted, reading_order, signed
from skybuilder.games.skys_limit import arms, scores
from skybuilder.games.skys_limit.actions.building import toggle_fluent
from skybuilder.games.skys_limit.checks import trained
from skybuilder.games.skys_limit.content import Group, Skill, Stat
from skybuilder.games.skys_limit.phone.player import VoyagePlayer
from skybuilder.games.skys_limit.play.skills import score_roll
from skybuilder.games.skys_limit.worked_out import target
from skybuilder.phones.blocks import Block, Button, Card, Panel, Row, Text, Tiles
from skybuilder.phones.form import Form
from skybuilder.phones.parts import searched


def _tile(player: VoyagePlayer, entry: Skill | Stat, is_able: bool) -> Row:
    who = player.who
    if isinstance(entry, Stat):
        name, under = entry.short, scores.points(who, entry)
    else:
        name, under = entry.name, scores.usual_under(who, entry)
    roll = score_roll(who.id, entry) if is_able else None
    return Row(name, does=roll, value=str(under), origin=entry.origin, id=entry.id)


def _by_name(skills: Iterable[Skill]) -> list[Skill]:
    """Not by score, so that no tile moves when a bonus comes or goes."""
    return sorted(skills, key=lambda skill: reading_order(skill.name))


def _every_skill(player: VoyagePlayer, is_able: bool, form: Form) -> Iterator[Block]:
    who, rows = player.who, []
    for skill in _by_name(scores.offered(who, player.view.content, Skill)):
        row, aim, stat = _tile(player, skill, is_able), target(who, skill), scores.linked_stat(who, skill)
        is_halved = scores.roll_under(who, skill) > scores.points(who, skill)
        link = f"{'½ ' if is_halved else ''}{stat.short}" if stat else ""
        helps = (f"{name} {signed(amount)}" for name, amount in aim.helps)
        row.detail = dotted(skill.group.title(), link, *helps, f"half {aim.half}", skill.text)
        rows.append(row)
    return searched(form, rows)


def skill_card(player: VoyagePlayer, is_able: bool) -> Card:
    """Those with points, and their defences. The rest are a search away."""
    who = player.who
    usual = {each.id: each for each in (*arms.defences(who, player.view.content).values(), *trained(who))}
    tiles = [_tile(player, each, is_able) for each in _by_name(usual.values())]
    every = Button(
        "All skills…", Panel("All skills", partial(_every_skill, player, is_able)), "search", "quiet"
    )
    return Card("Skills", [Tiles(tiles, 3)], every, "roll under")


def stat_card(player: VoyagePlayer, is_able: bool) -> Card:
    return Card("Stats", [Tiles([_tile(player, each, is_able) for each in player.who.stats], 3)])


def second_language(player: VoyagePlayer) -> Panel:
    """Chooses one that an ability gives, or gives one up that no ability gives any more."""
    who = player.who

    def build(form: Form) -> Iterator[Block]:
        is_over = scores.open_languages(who) < 0
        languages = (s for s in scores.offered(who, player.view.content, Skill) if s.group is Group.LANGUAGE)
        fit = (s for s in languages if (s.id in who.fluent if is_over else not scores.given(who, s)))
        yield Text("Choose one to give up." if is_over else f"You speak it at {scores.FLUENT}.", "muted")
        rows = [Row(s.name, s.text, toggle_fluent.request(who.id, s), origin=s.origin, id=s.id) for s in fit]
        yield from searched(form, rows)

    return Panel("Second language", build)


def language_card(player: VoyagePlayer, is_able: bool) -> Card | None:
    spoken = _by_name(each for each in player.who.skills if each.group is Group.LANGUAGE)
    return (
        Card("Languages", [Tiles([_tile(player, each, is_able) for each in spoken], 3)]) if spoken else None
    )
