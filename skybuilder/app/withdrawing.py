"""Taking off a frozen players' screen whatever the players are no longer to see."""

from dataclasses import replace
from itertools import islice, zip_longest

from skybuilder.app.screenful import Fight, Handout, Person, Screenful, person, roll_of
from skybuilder.engine.view import AnyView
from skybuilder.model.maps import MARKED, Map
from skybuilder.play.at_a_glance import Voyage
from skybuilder.play.scene import Scene

_ENTRIES_BACK = 400


def still_known(held: Screenful, now: Screenful, seen: AnyView) -> Screenful:
    """`held`, less what is not in the players' view any more. `now` is what would show without the freeze."""
    clocks = {clock.id for clock in seen.campaign.board.clocks}
    rolls = map(roll_of, islice(seen.latest_entries(), _ENTRIES_BACK))
    known = {page.name for page in seen.notebook.pages} if held.voyage else set()
    return replace(
        held,
        subtitle=now.subtitle,  # It may name a place.
        clocks=tuple(clock for clock in held.clocks if clock.id in clocks),
        last_roll=held.last_roll if held.last_roll and held.last_roll in rolls else None,
        fight=held.fight and _fight(held.fight, now.fight, seen),
        voyage=held.voyage and _voyage(held.voyage, now.voyage, known),
        handout=held.handout and _handout(held.handout, now.handout),
        portrait=held.portrait and _person(held.portrait, seen),
    )


def _person(held: Person, seen: AnyView) -> Person | None:
    if (who := seen.campaign.find(held.id)) is None:
        return None
    now = person(seen, who)
    gauges = {each.name for each in now.gauges}
    is_veiled = not seen.has_figures(who) and not set(held.conditions) <= set(now.conditions)
    if is_veiled or (held.name, held.face) != (now.name, now.face) or {g.name for g in held.gauges} - gauges:
        return replace(now, is_acting=held.is_acting, is_down=held.is_down)
    return held


def _handout(held: Handout, now: Handout | None) -> Handout | None:
    is_intact = now and now.title == held.title and all(block in now.blocks for block in held.blocks)
    return held if is_intact else now


def _voyage(held: Voyage, now: Voyage | None, known: set[str]) -> Voyage | None:
    is_intact = all(port.name in known for port in held.ports) and (
        now is None or (now.title == held.title and held.sighting in ("", now.sighting))
    )
    return held if is_intact else now


def _fight(held: Fight, now: Fight | None, seen: AnyView) -> Fight | None:
    if all(each.id != held.id for each in seen.campaign.board.encounters):
        return None
    order = tuple(filter(None, (_person(each, seen) for each in held.order)))
    scene = _scene(held.scene, now.scene) if held.scene and now and now.id == held.id else None
    is_same = order == held.order and scene == held.scene
    up_next = held.up_next if any(each.id == held.up_next for each in order) else ""
    return replace(
        held, order=order, up_next=up_next, scene=scene, reach=held.reach if is_same else frozenset()
    )


def _covers_more(held: Map, now: Map) -> bool:
    """Whether it is another map, or has fog where there was none."""
    if any(getattr(held, name) != getattr(now, name) for name in ("id", "columns", "rows", "picture")):
        return True
    return any(is_now == MARKED != was for was, is_now in zip_longest(held.fog, now.fog))


def _scene(held: Scene, now: Scene | None) -> Scene | None:
    if now is None or _covers_more(held.plan, now.plan):
        return now
    pieces = tuple(
        replace(piece, token=was.token, is_acting=was.is_acting, is_down=was.is_down)
        for was in held.pieces
        if (piece := now.piece(was.id))
    )
    plan = held.plan
    if len(pieces) < len(held.pieces):
        plan = plan.model_copy(update={"tokens": {each.id: each.token for each in pieces}})
    return replace(held, plan=plan, pieces=pieces)
