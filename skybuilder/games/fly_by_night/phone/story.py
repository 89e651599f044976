"""Special abilities with what they bring, and who a character is."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.words import dotted, signed
from skybuilder.engine.action import Request
from skybuilder.games.fly_by_night.actions.choices import choose_ability_force, type_answer, type_follower
from skybuilder.games.fly_by_night.content import Ability, Force
from skybuilder.games.fly_by_night.effects import Rule
from skybuilder.games.fly_by_night.forces import as_known, forces_on_offer, regard, standing_with, standings
from skybuilder.games.fly_by_night.model import Standing, named_contact
from skybuilder.games.fly_by_night.phone.player import CrewPlayer, rewriting, told_row
from skybuilder.games.fly_by_night.play.abilities import ability_rolls
from skybuilder.model.base import Origin
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row
from skybuilder.phones.form import Form
from skybuilder.phones.parts import identity_card, searched, text_field
from skybuilder.phones.writing import write_your_own


def _choosing_force(player: CrewPlayer, ability: Ability, form: Form) -> Iterator[Block]:
    forces = forces_on_offer(player.campaign, player.view.content)

    def choose(force: Force) -> Request[None]:
        return choose_ability_force.request(player.who.id, ability.id, as_known(force, forces))

    yield write_your_own(player, [Force(name="")], choose)
    yield from searched(form, [told_row(each, partial(choose, each)) for each in forces])


def ability_blocks(player: CrewPlayer, ability: Ability) -> Iterator[Block]:
    who = player.who
    yield told_row(ability, rewriting(player, ability) if ability.origin is Origin.YOURS else None)
    buttons = [Button(roll.title, roll, "dices") for roll in ability_rolls(who.id, ability) if not who.down]
    if ability.reputation:
        panel = Panel("Choose the force", partial(_choosing_force, player, ability))
        buttons.append(Button(ability.force.name if ability.force else "Choose the force…", panel, "link"))
    if buttons:
        yield Buttons(buttons, id=ability.id)
    if ability.has(Rule.FOLLOWER):
        yield text_field("Follower", ability.follower, partial(type_follower.request, who.id, ability.id))


def known_standings(player: CrewPlayer) -> list[Standing]:
    return player.room.once("standings", partial(standings, player.campaign))


def standing_row(standing: Standing, lead: str = "") -> Row:
    row = told_row(standing.force, lead=dotted(lead, regard(standing.reputation)))
    row.value = signed(standing.reputation) if standing.reputation else "0"
    return row


def story_cards(player: CrewPlayer) -> Iterator[Card]:
    who = player.who
    contact, standing = named_contact(player.campaign, who), standing_with(who.force, known_standings(player))
    ties = [
        told_row(contact, lead="Contact") if contact else None,
        told_row(who.obligation, lead="Obligation") if who.obligation else None,
        standing_row(standing, "Owed to") if standing else None,
    ]
    if any(ties):
        yield Card("Ties", ties)
    question = who.playbook.question if who.playbook else ""
    answer = text_field(question or "Your past", who.answer, partial(type_answer.request, who.id), 3)
    yield identity_card(player, *(told_row(each, icon="eye") for each in who.looks), answer)
