"""What a viewer is offered in the running encounter: deeds, what to watch for, and the odds on a target."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from skybuilder.basics.words import dotted
from skybuilder.engine.action import Request
from skybuilder.engine.table import AnyTable
from skybuilder.maps.sight import Line
from skybuilder.model.campaign import Campaign, Npc
from skybuilder.model.maps import Cover
from skybuilder.model.viewer import Viewer
from skybuilder.play import offers, survey, tokens
from skybuilder.play.encounters import combatants, is_down_unseen, is_up_unseen
from skybuilder.play.odds import headline
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import Deed, play_rules
from skybuilder.play.script import Answers, Roll
from skybuilder.play.steps import Forecast

_MAIN_ROLLS = 4  # Of a game that names no deeds.


def _shown(table: AnyTable, viewer: Viewer) -> Campaign[Any, Any, Any]:
    return table.campaign if viewer.is_gm else table.gate.known(table.campaign).shown


def deeds(table: AnyTable, viewer: Viewer, record_id: str) -> list[Deed]:
    """All that a combatant can do. Of a foe with secret figures, players get only its `veiled` deeds.

    Where the game names none, those are its `offers.rolls`.
    """
    campaign = _shown(table, viewer)
    who, named = campaign.find(record_id), play_rules(campaign.game).deeds
    if who is None:
        return []
    is_veiled = isinstance(who, Npc) and not (viewer.is_gm or who.figures_revealed)
    if named and is_veiled:
        masked = table.gate.known(table.campaign).masked_as_last_seen()
        if plain := [deed for deed in named(masked.find(record_id), masked) if deed.veiled]:
            plain[0] = replace(plain[0], is_main=True)
            return [replace(deed, label=deed.veiled, help="") for deed in plain]
    if named is None or is_veiled:
        rolls = [roll for roll in offers.rolls(table, viewer, record_id) if roll.in_menus]
        return [Deed(r.title, "dices", r, is_main=place < _MAIN_ROLLS) for place, r in enumerate(rolls)]
    return [
        deed
        for deed in named(who, campaign)
        if not isinstance(deed.does, Roll)
        or offers.is_offered(table, viewer, offers.opened(deed.does, campaign))
    ]


def usual_attack(among: Iterable[Deed]) -> Roll | None:
    """What a click on someone plans."""
    return next((deed.does for deed in among if deed.is_attack and isinstance(deed.does, Roll)), None)


def ready_attack(table: AnyTable, viewer: Viewer) -> Roll | None:
    """The `usual_attack` of whoever acts, or is in the spotlight."""
    running = _shown(table, viewer).board.running
    return usual_attack(deeds(table, viewer, running.in_focus)) if running else None


def with_text(request: Request[Any], text: str) -> Request[Any]:
    """The request of a deed that `asks`, with the answer."""
    return replace(request, args=(*request.args[:-1], text))


@dataclass(frozen=True)
class Watch:
    about: str  # A combatant's id.
    text: str
    is_held: bool = False  # They hold an action or are owed a turn, and may use one of their `deeds` now.


def watch_for(table: AnyTable, viewer: Viewer) -> list[Watch]:
    """Turns that went by and held actions, then the game's warnings, which for a foe need its figures."""
    campaign = _shown(table, viewer)
    running, turns = campaign.board.running, play_rules(campaign.game).turns
    if running is None or turns is None:
        return []
    passed = filter(None, map(campaign.find, running.passed))
    held = [Watch(who.id, f"{who.title}’s turn went by while hidden", is_held=True) for who in passed]
    warnings: list[Watch] = []
    for who in combatants(campaign, running):
        if who.id in running.out:
            continue
        if viewer.is_gm and who.id == running.acting and is_down_unseen(campaign, who):
            held.append(Watch(who.id, f"{who.title} is down out of sight. Wait a moment, then move on"))
        if viewer.is_gm and is_up_unseen(campaign, who):
            held.append(Watch(who.id, f"{who.title} is up unseen, and gets no turn", is_held=True))
        if (trigger := running.held.get(who.id)) is not None:
            text = f"{who.title} holds: “{trigger}”" if trigger else f"{who.title} holds an action"
            held.append(Watch(who.id, text, is_held=True))
        if viewer.is_gm or not isinstance(who, Npc) or who.figures_revealed:
            warnings += [Watch(who.id, text) for text in turns.warnings(who, campaign)]
    return held + warnings


@dataclass(frozen=True)
class Aim:
    """A roll as it would be against someone."""

    line: Line | None  # None without a map that measures, or without both tokens.
    where: str  # "12 steps · partial cover"
    forecast: Forecast | None  # None before or after the roll's first throw, or where the odds are secret.
    fault: str = ""  # Why it cannot be made.

    @property
    def odds(self) -> str:
        """'2D at difficulty 5 · 56%'."""
        return dotted(self.forecast.summary, headline(self.forecast)[0]) if self.forecast else ""

    @property
    def words(self) -> str:
        return dotted(self.where, self.fault or self.odds)


def aim(table: AnyTable, viewer: Viewer, roll: Roll, target_id: str, answers: Answers | None = None) -> Aim:
    """Runs the roll against them, with a copy of the `answers` so far."""
    rolling = Rolling(table, roll, deepcopy(answers), viewer=viewer)
    is_taken = target_id in rolling.targets or rolling.aim_at(target_id)
    throw = rolling.waiting_throw if is_taken and not rolling.thrown else None
    forecast = throw.forecast if throw and throw.forecast != Forecast() else None
    line, where = _measure(_shown(table, viewer), roll.by, target_id)
    fault = rolling.fault if is_taken else ""
    if line and line.stopped_by and survey.in_the_way(line) in fault.lower():
        where = where.partition(" · ")[0]
    return Aim(line, where, forecast, fault)


def _measure(campaign: Campaign[Any, Any, Any], record_id: str, other_id: str) -> tuple[Line | None, str]:
    plan, scale = campaign.map_in_play(), play_rules(campaign.game).scale
    line = tokens.line_from(plan, record_id, other_id) if plan and scale else None
    if not (plan and scale and line):
        return None, ""
    cover = "" if line.cover is Cover.NONE else f"{line.cover.lower()} cover"
    sight = f"{survey.in_the_way(line)} in the way" if line.stopped_by else cover
    return line, dotted(scale.words(line.steps * (tokens.space_length(campaign, plan) or 1)), sight)
