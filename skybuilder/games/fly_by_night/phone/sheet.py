"""Terror and the twelve actions, over teamwork, abilities, advances and the story."""

from collections.abc import Iterator
from functools import partial

from skybuilder.app.actions.records import set_status
from skybuilder.games.fly_by_night.actions.crew import drop_boost, mark_terror
from skybuilder.games.fly_by_night.model import TERROR, awake
from skybuilder.games.fly_by_night.phone.advances import advance_panel, advances_card, plan_panel
from skybuilder.games.fly_by_night.phone.harm import harm_panel, harm_rows, trauma_card, trauma_panel
from skybuilder.games.fly_by_night.phone.player import CrewPlayer
from skybuilder.games.fly_by_night.phone.story import ability_blocks, story_cards
from skybuilder.games.fly_by_night.play.actions import action_roll, setup_roll
from skybuilder.games.fly_by_night.play.consequences import consequence_roll, defend_roll, resist_roll
from skybuilder.games.fly_by_night.play.group import group_roll
from skybuilder.games.fly_by_night.play.terror import clear_terror_roll, shore_leave_roll
from skybuilder.games.fly_by_night.stats import ACTIONS, RESISTS, Stat
from skybuilder.model.campaign import Status
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Text, Tiles, Track
from skybuilder.phones.parts import problem_rows, waiver_card
from skybuilder.phones.plans import plan_card


def _stat(player: CrewPlayer, stat: Stat) -> Card:
    who = player.who
    tiles = [
        Row(each.title(), does=None if who.down else action_roll(who.id, each), value=f"{who.rating(each)}d")
        for each in ACTIONS[stat]
    ]
    roll = None if who.down else resist_roll(who.id, stat)
    resist = Button(f"Resist {who.stat_dice(stat)}d", roll, style="quiet")
    return Card(stat.title(), [Tiles(tiles, 3), *harm_rows(player, stat)], resist, RESISTS[stat])


def _boosts(player: CrewPlayer) -> Iterator[Row]:
    for boost in player.who.boosts:
        lapse = Button("Let it lapse", drop_boost.request(player.who.id, boost.id), style="quiet")
        detail = boost.when or "On the next roll that it fits"
        yield Row(boost.label, detail, icon="sparkles", buttons=[lapse], id=boost.id)


def _teamwork(player: CrewPlayer) -> Card:
    own, campaign = player.who.id, player.campaign
    buttons = [Button("Setup", setup_roll(own))]
    if any(mate.id != own for mate in awake(campaign)):
        buttons.append(Button("Group action", group_roll(own)))
    if any(mate.id != own for mate in campaign.party()):
        buttons.append(Button("Defend", defend_roll(own)))
    return Card("Teamwork", [Buttons(buttons)])


def _hurt(player: CrewPlayer) -> Card:
    who = player.who
    can_calm = who.terror and not who.down
    buttons = [
        Button("Take harm", harm_panel(player), "heart-crack"),
        Button("Consequence", consequence_roll(who.id), "triangle-alert"),
        Button("Shore leave", shore_leave_roll(who.id) if can_calm else None, "anchor"),
        Button("Clear terror", clear_terror_roll(who.id) if can_calm else None, "sun"),
    ]
    note = Text("Terror cleared here earns 1 XP a tick. Unmarking it only corrects a slip.", "muted")
    return Card("Harm and rest", [Buttons(buttons), note])


def sheet_tab(player: CrewPlayer) -> Iterator[Block | None]:
    who, is_dead = player.who, player.who.status is Status.DEAD
    retire = Panel("Retire", lambda _: player.confirm("Retire", set_status.request(who.id, Status.RETIRED)))
    mends = {"trauma": trauma_panel(player), "advance": advance_panel(player), "retire": retire}
    yield Text(who.down, "bad") if is_dead else None
    yield from problem_rows(player, mends)
    mark = None if is_dead else partial(mark_terror.request, who.id)
    yield Card("", [Track("Terror", who.terror, TERROR, mark, mood="bad"), *_boosts(player)])
    yield from (_stat(player, stat) for stat in Stat)
    yield None if is_dead else _hurt(player)
    yield None if who.down else _teamwork(player)
    abilities = [block for each in who.abilities for block in ability_blocks(player, each)]
    yield Card("Special abilities", abilities or [Text("None yet.", "muted")])
    yield trauma_card(player)
    yield advances_card(player)
    yield plan_card(player, plan_panel(player))
    yield from story_cards(player)
    yield waiver_card(player)
