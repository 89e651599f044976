"""Choosing the skill or trait of a level, now or for the plan."""

from collections.abc import Callable, Iterator
from functools import partial

from skybuilder.engine.action import Request
from skybuilder.games.fragile_sky.actions import advances
from skybuilder.games.fragile_sky.checks import missing_tier
from skybuilder.games.fragile_sky.content import Skill, Trait, offered
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import Survivor
from skybuilder.games.fragile_sky.phone.player import SkyPlayer, feature_row
from skybuilder.games.fragile_sky.planning import PLANNER
from skybuilder.model.content import name_key
from skybuilder.phones.blocks import Block, Panel, Row, Text
from skybuilder.phones.form import Form
from skybuilder.phones.parts import searched
from skybuilder.phones.writing import write_your_own

Take = Callable[[Trait | Skill], Request[None]]
_APPROACHES = {approach: approach.label for approach in Approach}


def _taking(player: SkyPlayer, gain: Trait | Skill, label: str, take: Take, form: Form) -> Iterator[Block]:
    yield feature_row(gain)
    if isinstance(gain, Trait) and gain.takes_domain:
        domain = form.text("Domain", placeholder="botany, medicine, history…")
        approach = form.choice("Approach", _APPROACHES, gain.approach)
        if not domain:
            yield Text("Give it a domain first.", "mixed")
            return
        gain = gain.model_copy(update={"domain": domain, "approach": approach})
    yield from player.confirm(label, take(gain))


def _choosing(player: SkyPlayer, who: Survivor, label: str, take: Take, form: Form) -> Iterator[Block]:
    """`who` is the survivor as they will be when they gain it."""
    content = player.view.content

    def row(gain: Trait | Skill, lead: str) -> Row:
        return feature_row(gain, Panel(gain.title, partial(_taking, player, gain, label, take)), lead)

    blank: Trait | Skill
    if form.choice("Gain", {"skill": "A skill", "trait": "A trait"}) == "skill":
        held = {each.identity() for each in who.skills}
        skills = ((each, missing_tier(who, each)) for each in offered(content, Skill))
        by_reach = sorted(skills, key=lambda each: (bool(each[1]), -each[0].tier * (not each[1])))
        rows = [
            row(s, f"Needs {needs}" if needs else "") for s, needs in by_reach if s.identity() not in held
        ]
        blank = Skill(name="", tree="")
    else:
        approach, names = form.choice("Approach", _APPROACHES), {name_key(each.title) for each in who.traits}
        traits = (each for each in offered(content, Trait) if each.approach is approach)
        rows = [row(each, "") for each in traits if name_key(each.name) not in names]
        blank = Trait(name="", approach=approach)
    yield write_your_own(player, [blank], take)
    yield from searched(form, rows)


def level_up(player: SkyPlayer) -> Panel:
    """A level that the GM has not granted is asked for."""
    who = player.who

    def take(gain: Trait | Skill) -> Request[None]:
        if who.levels_owed:
            return advances.choose_granted_level.request(who.id, gain)
        return advances.gain_levels.request({who.id: gain})

    return Panel(f"Level {who.level + 1}", partial(_choosing, player, who, "Take it", take))


def plan_level(player: SkyPlayer) -> Panel:
    def build(form: Form) -> Iterator[Block]:
        then, take = PLANNER.foreseen(player.who, player.campaign), advances.plan_level.request
        return _choosing(player, then, "Add to the plan", partial(take, player.who.id), form)

    return Panel("Plan a level", build)
