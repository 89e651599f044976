"""Rest and growth, which are the referee's call, and who a character is."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.words import dotted
from skybuilder.games.nightsky.actions.figures import type_concept
from skybuilder.games.nightsky.actions.rests import Share, followed, losses, rest, restored, usual, withdraw
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.model import Change
from skybuilder.games.nightsky.phone.player import NightPlayer
from skybuilder.games.nightsky.wording import FOR_GOOD, NO_CHANGES, REASON_PROMPT, what_changed
from skybuilder.phones.blocks import Block, Button, Card, Panel, Row, Text
from skybuilder.phones.form import Form
from skybuilder.phones.parts import identity_card, text_field, waiver_card

_MOST_SCORE = 99


def rest_panel(player: NightPlayer) -> Panel:
    who = player.who

    def build(form: Form) -> Iterator[Block]:
        reason = form.text("Reason", placeholder=REASON_PROMPT)
        healed = [each.id for each in who.wounds if form.tick(f"Heal {each.name}", key=each.id)]
        restores = form.tick(
            "Restore attributes", note="To their best, less what unhealed wounds have taken."
        )
        values, seen = {}, {each: usual(who, each, healed) for each in Attribute if each in who.rolls}
        for attribute, first in seen.items():
            if restores:
                first = max(first, restored(who, attribute, healed))
            label = f"{attribute.title()} (best {who.best(attribute)})"
            # A tick that bears on it starts the number afresh.
            key = f"{attribute}/{first - who.current(attribute)}"
            moved = partial(followed, who, attribute)
            values[attribute] = form.number(label, first, 0, max(first, _MOST_SCORE), key=key, moved=moved)
        yield Text("Whatever lifts an attribute past its best is lasting growth.", "muted")
        lasting = bool(losses(who, values, healed)) and form.tick(FOR_GOOD)
        share = Share(values=values, healed=healed, lasting=lasting, seen=seen)
        yield from player.confirm("Rest", rest.request(reason, {who.id: share}))

    return Panel("Rest and growth", build)


def _withdrawing(player: NightPlayer, change: Change, form: Form) -> Iterator[Block]:
    yield Text(what_changed(change))
    yield from player.confirm("Withdraw", withdraw.request(player.who.id, change.id))


def story_tab(player: NightPlayer) -> Iterator[Block | None]:
    who = player.who
    yield identity_card(player, text_field("Concept", who.concept, partial(type_concept.request, who.id)))
    rows = [
        Row(
            each.reason,
            dotted(f"Session {each.session}" if each.session else "", what_changed(each)),
            Panel(each.reason, partial(_withdrawing, player, each)),
            icon="moon",
            id=each.id,
        )
        for each in reversed(who.changes)
    ]
    empty = Text(NO_CHANGES, "muted")
    yield Card("Rest and growth", rows or [empty], Button("Ask for one…", rest_panel(player), style="quiet"))
    yield waiver_card(player)
