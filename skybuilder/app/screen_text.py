"""The players' screen in words, for a screen reader."""

from collections.abc import Iterator

from skybuilder.app.aiming import ShownAim
from skybuilder.app.screenful import Fight, Handout, LastRoll, Person, Screenful
from skybuilder.basics.words import listed
from skybuilder.notebook.spans import Spans
from skybuilder.play.at_a_glance import Voyage


def screen_text(shown: Screenful, aiming: ShownAim | None = None) -> str:
    """A line for each thing that it shows, its subject first. A long page is given whole."""
    return "\n".join(filter(None, _lines(shown, aiming)))


def _said(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _lines(shown: Screenful, aiming: ShownAim | None) -> Iterator[str]:
    yield shown.subject
    if shown.handout:
        yield from _page(shown.handout)
    elif shown.portrait:
        yield shown.portrait.summary
    elif not shown.is_blank:
        if shown.fight:
            yield from _fight(shown.fight, aiming)
        else:
            yield _said(shown.title, shown.subtitle)
            yield from _voyage(shown.voyage) if shown.voyage else ()
            yield from map(_person, shown.party)
        yield _roll(shown.last_roll) if shown.last_roll else ""
        yield from (f"Clock: {each.name}, {each.filled} of {each.size}" for each in shown.clocks)


def _page(handout: Handout) -> Iterator[str]:
    def words(spans: Spans) -> str:
        return "".join(
            f"(Picture {each.picture[0]})".replace(" )", ")") if each.picture else each.text for each in spans
        )

    for block in handout.blocks:
        yield from (_said(*map(words, row)) for row in block.rows)
        yield {True: "Done: ", False: "Not done: ", None: ""}[block.ticked] + words(block.spans)


def _person(who: Person, place: str = "") -> str:
    gauges = [f"{each.name} {each.reading}" for each in who.gauges]
    states = dict.fromkeys(("" if who.glance in gauges else who.glance, *map(str.lower, who.conditions)))
    return _said(who.name, "foe" if who.face.is_foe else who.summary, *gauges, *states, place)


def _fight(fight: Fight, aiming: ShownAim | None) -> Iterator[str]:
    acting, following, scene = fight.acting, fight.following, fight.scene
    now = acting and f"{'now' if fight.round else 'In the spotlight:'} {acting.name}"
    yield _said(
        f"Round {fight.round}" if fight.round else "",
        now or "",
        f"then {following.name}" if following else "",
    )
    names = {each.id: each.name for each in fight.order}
    if aiming and aiming.by in names:
        targets = listed(names[each] for each in aiming.targets if each in names)
        deed = "moves" if aiming.path else f"aims at {targets or 'an area'}"
        yield _said(f"{names[aiming.by]} {deed}", aiming.where, aiming.odds)
    yield f"A map of {scene.plan.columns} by {scene.plan.rows} {scene.plan.grid}" if scene else ""
    for who in fight.order:
        piece = scene.piece(who.id) if scene else None
        yield _person(who, f"column {piece.token.at[0] + 1}, row {piece.token.at[1] + 1}" if piece else "")


def _voyage(voyage: Voyage) -> Iterator[str]:
    yield f"Progress {voyage.progress} of {voyage.distance}"
    yield f"In sight: {voyage.sighting}" if voyage.sighting else ""
    yield _said(*(f"{post}: {who}" for post, who in voyage.posts))
    yield f"On the chart: {listed(each.name for each in voyage.ports)}" if voyage.ports else ""


def _roll(roll: LastRoll) -> str:
    dice = (f"{pool.name} {pool.shown}" for pool in roll.pools)
    return f"Last roll: {_said(roll.who, roll.title, *dice, roll.outcome, *roll.details)}"
