"""Handing things to another character or the stash, and taking from the stash."""

from collections.abc import Iterable, Iterator

from skybuilder.app.actions.goods import give, take_from_stash
from skybuilder.phones.blocks import Block, Button, Buttons, Panel, Text
from skybuilder.phones.form import Form
from skybuilder.phones.player import AnyPlayer
from skybuilder.play.goods import holder_name
from skybuilder.play.rules import STASH, Good, play_rules


def _held(player: AnyPlayer, holder_id: str) -> list[Good]:
    return list(play_rules(player.campaign.game).goods.held(player.campaign, holder_id))


def _amounts(form: Form, goods: Iterable[Good], *, chosen: bool = False) -> dict[str, int]:
    amounts = {
        good.key: form.number(f"{good.name} (of {good.amount})", int(chosen), 0, good.amount, key=good.key)
        if good.amount > 1
        else int(form.tick(good.name, chosen, good.detail, key=f"{good.key}/{good.name}"))
        for good in goods
    }
    return {key: amount for key, amount in amounts.items() if amount}


def hand_over(player: AnyPlayer, key: str = "") -> Panel:
    """Any of what they hold, or with a `Good.key`, that alone."""

    def build(form: Form) -> Iterator[Block]:
        own, campaign = player.who.id, player.campaign
        goods = [good for good in _held(player, own) if key in ("", good.key)]
        if not goods:
            yield Text("There is nothing to hand over.", "muted")
            return
        takers = {each.id: each.title for each in campaign.party() if each.id != own}
        taker = form.choice("To", takers | {STASH: holder_name(campaign, STASH)})
        yield from player.confirm(
            "Hand over", give.request(own, taker, _amounts(form, goods, chosen=bool(key)))
        )

    return Panel("Hand over", build)


def stash(player: AnyPlayer) -> Panel:
    """What the party keeps, to take from."""

    def build(form: Form) -> list[Block]:
        if not (goods := _held(player, STASH)):
            return [Text("Nothing is kept here. Put things in with Hand over.", "muted")]
        return player.confirm("Take", take_from_stash.request(player.who.id, _amounts(form, goods)))

    return Panel(holder_name(player.campaign, STASH), build)


def exchange(player: AnyPlayer) -> Buttons:
    """A button for each of the two."""
    kept = stash(player)
    return Buttons(
        [Button("Hand over…", hand_over(player), "handshake"), Button(kept.title, kept, "archive")]
    )
