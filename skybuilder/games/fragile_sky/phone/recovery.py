"""What ails a survivor, and resting."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.words import dotted
from skybuilder.games.fragile_sky import grapples, rests
from skybuilder.games.fragile_sky.actions import fighters
from skybuilder.games.fragile_sky.actions.party import Resting, rest_alone, take_rest
from skybuilder.games.fragile_sky.content import GRAPPLED, Condition
from skybuilder.games.fragile_sky.phone.player import SkyPlayer
from skybuilder.games.fragile_sky.play import wounds
from skybuilder.games.fragile_sky.wording import ABOUT_RESTS, REST_NAMES, condition_words, peril
from skybuilder.model.base import Origin
from skybuilder.model.content import name_key
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Text
from skybuilder.phones.form import Form
from skybuilder.phones.writing import entry_form, picker


def _outcomes(player: SkyPlayer) -> Iterator[Button]:
    who, own = player.who, player.who.id
    if who.dead:
        yield Button("Ask the GM: Bring back", fighters.bring_back.request(own))
    elif who.critical and who.unconscious:
        yield Button("Ask the GM: Die", fighters.die.request(own), style="danger")
    elif who.critical:
        yield Button("Stay conscious", wounds.stay_conscious(own), "dices", "primary")
        yield Button("Stabilize yourself", wounds.be_stabilized(own))
    elif who.unconscious:
        yield Button("Wake up", fighters.wake_up.request(own))


def _condition(player: SkyPlayer, each: Condition) -> Row:
    who = player.who
    holder = grapples.holder(player.campaign, who) if name_key(each.name) == GRAPPLED else None
    edit = entry_form(player, each, partial(fighters.mark_condition.request, who.id))
    return Row(
        each.name,
        dotted(f"Held by {holder.title}" if holder else "", condition_words(each, player.campaign.rules)),
        edit if each.origin is Origin.YOURS else None,
        buttons=[Button("Clear", fighters.clear_condition.request(who.id, each.name), style="quiet")],
        id=each.id,
    )


def plight(player: SkyPlayer) -> Card | None:
    """It takes no room while all is well."""
    word, then = peril(player.who)
    rows = [_condition(player, each) for each in player.who.conditions]
    if not word:
        return Card("", rows, is_lit=True, id="plight") if rows else None
    buttons = list(_outcomes(player))
    banner = [Text(f"{word}. {then}", "bad"), Buttons(buttons) if buttons else None]
    return Card("", [*banner, *rows], is_lit=True, id="plight")


def conditions(player: SkyPlayer) -> Panel:
    who = player.who
    offered = picker(player, "Mark a condition", partial(fighters.mark_condition.request, who.id), Condition)

    def build(form: Form) -> Iterator[Block | None]:
        yield from offered.build(form)
        if not who.helpless:
            yield Row(
                "Unconscious", "Out cold, and unable to act.", fighters.fall_unconscious.request(who.id)
            )

    return Panel(offered.title, build)


def rest(player: SkyPlayer) -> Panel:
    """The GM says when there are days to spare, and awards any bonus spark."""
    who = player.who

    def build(form: Form) -> Iterator[Block]:
        long = form.choice("Length", REST_NAMES)
        takes_part = form.tick("Takes part", True, "Reflect, connect or prepare, for a second spark.")
        kit = None if long else rests.useful_kit(who)
        use_kit = kit is not None and form.tick("Uses a medical kit", rests.uses_kit_unasked(who))
        yield Text(ABOUT_RESTS[long], "muted")
        if long:
            resting = {who.id: Resting(takes_part=takes_part, wakes=who.stabilized)}
            yield from player.confirm("Take a long rest", take_rest.request(resting, True, {}))
        else:
            yield from player.confirm("Take the rest", rest_alone.request(who.id, takes_part, use_kit))

    return Panel("Rest", build)
