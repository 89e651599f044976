"""What a turn needs: harm, spark, approaches and weapons, over the stances and skills."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.words import dotted, listed
from skybuilder.games.fragile_sky import grapples
from skybuilder.games.fragile_sky.actions import fighters
from skybuilder.games.fragile_sky.content import GRAPPLED, Grenade, Weapon
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import HARM_SLOTS, MOST_SPARK, Place, Stance, Survivor
from skybuilder.games.fragile_sky.phone.levels import level_up
from skybuilder.games.fragile_sky.phone.player import SkyPlayer, feature_row
from skybuilder.games.fragile_sky.phone.recovery import conditions, plight, rest
from skybuilder.games.fragile_sky.play import ammo, contests, wounds
from skybuilder.games.fragile_sky.play.attacks import UNARMED
from skybuilder.games.fragile_sky.play.checks import check
from skybuilder.games.fragile_sky.play.menu import wield
from skybuilder.games.fragile_sky.play.skills import use_skill
from skybuilder.games.fragile_sky.totals import armor, movement
from skybuilder.games.fragile_sky.weapons import arms, spare
from skybuilder.games.fragile_sky.wording import gear_icon
from skybuilder.games.fragile_sky.worked_out import attack_with, check_dice
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Text, Tiles, Track
from skybuilder.phones.form import Form
from skybuilder.phones.parts import every_roll, problem_rows


def _vitals(player: SkyPlayer) -> Card:
    who, own = player.who, player.who.id
    harm = Track("Harm", who.harm, HARM_SLOTS, partial(fighters.mark_harm.request, own), mood="bad")
    most = max(MOST_SPARK, who.spark)
    spark = Track("Spark", who.spark, most, partial(fighters.mark_spark.request, own), "dots")
    bonus = fighters.mark_bonus_spark.request(own, not who.bonus_spark)
    buttons = [
        Button("Bonus spark", bonus, is_on=who.bonus_spark),
        Button("Conditions", conditions(player)),
        Button("Rest", rest(player)),
    ]
    return Card("", [harm, spark, Buttons(buttons)])


def _weapons(who: Survivor) -> Iterator[Row]:
    for held in (*arms(who), UNARMED):
        gear = held.gear
        assert isinstance(gear, Weapon | Grenade)
        attack, kind = attack_with(who, gear), gear.ammo if isinstance(gear, Weapon) else None
        reach = gear.reach if isinstance(gear, Weapon) else f"radius {gear.radius}"
        can_reload = kind in spare(who) and who.units(Place.AMMO, kind) <= 1
        yield Row(
            gear.name,
            dotted(f"{who.loaded(kind) or 'No'} ammo" if kind else "", reach, *gear.properties),
            wield(who.id, held),
            attack.pool(attack.usual),
            "hand" if held is UNARMED else gear_icon(gear),
            origin=None if held is UNARMED else gear.origin,
            buttons=[Button("Reload", ammo.reload(who.id), style="quiet")] if can_reload else [],
            id=held.id,
        )


def _holding(player: SkyPlayer, form: Form) -> list[Block]:
    trigger = form.text("Until", placeholder="What you will do, and when")
    return player.confirm("Hold", fighters.hold_action.request(player.who.id, trigger))


def _actions(player: SkyPlayer) -> Iterator[Button]:
    who, own = player.who, player.who.id
    for stance in fighters.stances(who):
        name, is_on = fighters.STANCE_NAMES[stance], stance in who.stances
        if stance is Stance.HOLDING and not is_on:
            yield Button(name, Panel("Hold an action", partial(_holding, player)), is_on=False)
        else:
            yield Button(name, fighters.mark_stance.request(own, stance, not is_on), is_on=is_on)
    if who.has(GRAPPLED):
        yield Button("Escape", contests.escape(own))
    yield Button("Grapple", contests.grapple(own))
    yield Button("Contest", contests.contest(own))
    yield Button("Stabilize", wounds.stabilize(own))
    yield Button("Fall", wounds.fall(own))
    if held := grapples.held_by(player.campaign, own):
        yield Button(f"Let go of {listed(each.title for each in held)}", fighters.let_go.request(own))


def _skills(who: Survivor) -> Iterator[Row]:
    for skill in who.skills:
        row = feature_row(skill)
        if skill.stands_alone and not who.helpless:
            row.buttons = [Button("Use", use_skill(who.id, skill.id, skill.name), "flame")]
        yield row


def sheet_tab(player: SkyPlayer) -> Iterator[Block | None]:
    who = player.who
    yield from problem_rows(player, {"level": level_up(player)})
    yield plight(player)
    yield _vitals(player)
    scores = (
        Row(each.label, does=None if who.helpless else check(who.id, each), value=f"{check_dice(who, each)}D")
        for each in Approach
    )
    yield Tiles([*scores, Row("More rolls…", does=every_roll(player))])
    if not who.helpless:
        yield from _weapons(who)
        yield Card("Actions", [Buttons(list(_actions(player)))])
    yield Card("Skills", list(_skills(who)) or [Text("None yet.", "muted")])
    steps, points = movement(who), armor(who)
    yield Tiles(
        [
            Row("Movement", steps.working or "steps a turn", value=str(steps.value)),
            Row("Armor", points.working or "off each hit", value=str(points.value)),
        ]
    )
