"""A player's place on a voyage. What would move a crewmate is asked of the GM."""

from collections.abc import Iterator
from functools import partial

from skybuilder.games.fly_by_night import journey
from skybuilder.games.fly_by_night.actions import voyage
from skybuilder.games.fly_by_night.phone.player import CrewPlayer
from skybuilder.games.fly_by_night.stats import POSITIONS, Duty
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Text, Tiles
from skybuilder.phones.form import Form


def _moving(player: CrewPlayer, post: Duty, form: Form) -> Iterator[Block]:
    who, action = player.who, POSITIONS[post]
    yield Text(f"The {post} rolls {action.title()}, in which you have {who.rating(action)}d.")
    if journey.holder(player.campaign, post):
        yield from player.confirm("Change places", voyage.assign_post.request(post, who.id))
    else:
        yield from player.confirm("Take the position", voyage.take_free_post.request(who.id, post))


def _station(player: CrewPlayer, post: Duty) -> Row:
    holder, action = journey.holder(player.campaign, post), POSITIONS[post]
    is_own = holder is not None and holder.id == player.who.id
    return Row(
        post.title(),
        holder.title if holder else "Free",
        None if is_own else Panel(post.title(), partial(_moving, player, post)),
        f"{holder.rating(action)}d" if holder else "",
        is_lit=is_own,
    )


def _pastimes(player: CrewPlayer) -> Buttons | None:
    who, campaign = player.who, player.campaign
    if not (found := journey.pastimes_open(campaign, who)):
        return None
    now, choose = journey.pastime_of(campaign, who), partial(voyage.choose_own_pastime.request, who.id)
    return Buttons(
        [Button(journey.PASTIMES[each], choose(each), is_on=each is now) for each in (None, *found)]
    )


def posts_card(player: CrewPlayer) -> Card | None:
    campaign, own = player.campaign, player.who.id
    if campaign.world.journey is None:
        return None
    captain = journey.captain(campaign)
    lead = Button("Ask to be captain", voyage.make_captain.request(own), style="quiet")
    blocks = [
        Text(f"Captain: {captain.title}", "muted") if captain else None,
        Tiles([_station(player, post) for post in POSITIONS]),
        _pastimes(player),
    ]
    return Card("Positions", blocks, None if captain and captain.id == own else lead)
