"""What a turn needs: vitality, the five attributes and weapons, over wounds and defence."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.words import dotted, numeral
from skybuilder.games.nightsky.actions.figures import LOWERED_GUARDS, mark_guard, set_current
from skybuilder.games.nightsky.actions.things import pick_up, remove_thing
from skybuilder.games.nightsky.content import BARE_HANDS, USES, Attribute, Wound
from skybuilder.games.nightsky.model import Adventurer
from skybuilder.games.nightsky.phone.player import NightPlayer
from skybuilder.games.nightsky.phone.story import rest_panel
from skybuilder.games.nightsky.phone.things import catalogue, thing_form
from skybuilder.games.nightsky.play.attacks import weapon_roll
from skybuilder.games.nightsky.play.trials import attribute_roll
from skybuilder.games.nightsky.resolver import defence_now, usual_score
from skybuilder.games.nightsky.wording import defence_working, die, prospects, score_note, supply, with_cost
from skybuilder.games.nightsky.worked_out import Attack, attacks_with
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Stepper, Text
from skybuilder.phones.form import Form
from skybuilder.phones.parts import problem_rows


def _gauge(who: Adventurer, attribute: Attribute, note: str = "") -> Stepper:
    now, best = who.current(attribute), who.best(attribute)
    return Stepper(
        attribute.title(),
        now,
        lambda by: set_current.request(who.id, attribute, max(0, now + by)),
        best,
        note,
        "bad" if now < best else "plain",
    )


def _adjusting(who: Adventurer, form: Form) -> Iterator[Block]:
    return (_gauge(who, each, score_note(who, each) or USES[each]) for each in Attribute if each in who.rolls)


def _vitals(player: NightPlayer) -> Card:
    who = player.who
    buttons = [
        Button("Wound", catalogue(player, Wound), "heart-crack"),
        Button("Adjust", Panel("Attributes", partial(_adjusting, who), stays=True), "star"),
        Button("Rest", rest_panel(player), "moon"),
    ]
    dead = Text(f"{who.title} is dead.", "bad") if who.is_dead else None
    return Card("", [dead, _gauge(who, Attribute.VITALITY), Buttons(buttons)])


def _score(player: NightPlayer, attribute: Attribute) -> Row:
    who, now = player.who, player.who.current(attribute)
    can_test = now and not who.is_dead
    chance = prospects(usual_score(who, attribute), player.campaign.rules.moderate) if can_test else ""
    best = who.best(attribute)
    return Row(
        attribute.title(),
        chance or score_note(who, attribute),
        attribute_roll(who.id, attribute) if can_test else None,
        f"{now}/{best}" if now < best else str(now),
        "dices" if can_test else "ban",
    )


def _reach(attack: Attack) -> str:
    metres = attack.strike.metres
    return f"to {metres} m" if attack.attribute is Attribute.STRENGTH else f"−2 per {metres} m"


def _weapons(player: NightPlayer) -> Iterator[Row]:
    who, combat = player.who, player.campaign.rules.combat
    for weapon in (*who.weapons, *[BARE_HANDS] * combat):
        ways = attacks_with(who, weapon) if combat and not weapon.out_of_use else []
        usual = (ways[-1] if weapon.is_for_a_distance else ways[0]) if ways else None
        reach = dotted(_reach(usual), usual.strike.wounds) if usual else ""
        fetch = Button("Pick up", pick_up.request(who.id, weapon.id), style="quiet")
        yield Row(
            weapon.name,
            dotted(weapon.out_of_use, reach, supply(weapon)),
            None if weapon.out_of_use else weapon_roll(who, weapon),
            die(usual.bands[0][1]) if usual else "",
            weapon.icon,
            origin=weapon.origin,
            buttons=[fetch] if weapon.thrown else [],
            id=weapon.id,
        )


def _wounds(player: NightPlayer) -> Card | None:
    rows = [
        Row(
            each.name,
            dotted(each.figures, each.text),
            thing_form(player, each),
            origin=each.origin,
            buttons=[Button("Heal", remove_thing.request(player.who.id, each.id), style="quiet")],
            id=each.id,
        )
        for each in player.who.wounds
    ]
    return Card("Wounds", rows, is_lit=True) if rows else None


def _defence(who: Adventurer) -> Card:
    marked = who.conditions()
    guards = [
        Button(with_cost(each), mark_guard.request(who.id, each, each not in marked), is_on=each in marked)
        for each in LOWERED_GUARDS
    ]
    now = Row("Defence", defence_working(who), value=numeral(defence_now(who)), icon="shield")
    return Card("", [now, Buttons(guards)], id="defence")


def sheet_tab(player: NightPlayer) -> Iterator[Block | None]:
    who = player.who
    yield from problem_rows(player)
    yield _vitals(player)
    yield Card("", [_score(player, each) for each in Attribute], id="attributes")
    if not who.is_dead:
        yield from _weapons(player)
    yield _wounds(player)
    yield _defence(who) if player.campaign.rules.combat else None
