"""All that a combatant can do, and what takes a part of their turn without a roll."""

from collections.abc import Iterator
from dataclasses import replace

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.expression import parse
from skybuilder.basics.words import dotted
from skybuilder.engine.action import on_record_in_campaign, unlisted
from skybuilder.games import load_game
from skybuilder.games.skys_limit import INFO, arms, body, inventory, scores, wording
from skybuilder.games.skys_limit.actions.abilities import usable, use_ability
from skybuilder.games.skys_limit.actions.gear import stop_ride
from skybuilder.games.skys_limit.content import Antidote, Poison, Remedy, Weapon
from skybuilder.games.skys_limit.model import Being, Place, Stranger, Voyage, VoyageDraft
from skybuilder.games.skys_limit.play import attacks, hazards, passengers, poisons, rides, skills, spells
from skybuilder.games.skys_limit.play.unseen import use_by_name
from skybuilder.model.content import Content
from skybuilder.play import budget
from skybuilder.play.rules import Deed
from skybuilder.storage.packs import campaign_content

_MOST_MAIN = 2  # Of the weapons, and of the spells.
_ITEM_ICONS = {Remedy: "heart-pulse", Antidote: "pill", Poison: "skull"}


@on_record_in_campaign("Hold a hand action", players=True, enforce=False, offers=unlisted)
def hold_hand_action(draft: VoyageDraft, who: Being, trigger: str) -> None:
    """Ruling: they give up one of this turn's, to take it at the trigger before their next."""
    body.require_able(who, draft.rules)
    budget.spend_and_hold(draft, who, trigger)


@on_record_in_campaign("Use the talk action", players=True, enforce=False, offers=unlisted)
def use_talk_action(draft: VoyageDraft, who: Being) -> None:
    """Time: one a turn."""
    body.require_able(who, draft.rules)
    budget.tally(draft, who.id).has_talked, draft.quiet = True, True


@on_record_in_campaign("Pick up what was thrown", players=True, enforce=False, offers=unlisted)
def retrieve(draft: VoyageDraft, who: Being) -> None:
    """Ruling: one hand action gathers it all, where the GM agrees that they can get to it."""
    body.require_able(who, draft.rules)
    if not who.thrown:
        raise NotPossible(f"{who.title} has nothing to pick up.")
    budget.spend_action(draft, who)
    inventory.pick_up(who)


@on_record_in_campaign(
    lambda who, possession_id: f"Put away {inventory.find(who, possession_id).item.name}",
    players=True,
    enforce=False,
)
def put_away(draft: VoyageDraft, who: Being, possession_id: str) -> None:
    """Ruling: it takes a hand action."""
    body.require_able(who, draft.rules)
    budget.spend_action(draft, who)
    inventory.move(who, possession_id, Place.CARRIED)


def _attacks(who: Being, campaign: Voyage, content: Content) -> Iterator[Deed]:
    """What is in hand comes first, and of that, what can hit hardest."""
    rolls, held = attacks.attacks(who), arms.weapons(who)
    weapons = {name: arms.weapon_of(who, campaign.rules, each) for name, each in held.items()}

    def rank(name: str) -> tuple[bool, bool, int]:
        possession, dice = held[name], parse(weapons[name].damage)
        return not (possession and inventory.ready(possession)), not possession, -dice.total(dice.dice)

    for place, name in enumerate(sorted(held, key=rank)):
        weapon, possession = weapons[name], held[name]
        left = sum(each.count for each in who.gear if each.item.name == weapon.name) if weapon.thrown else 0
        yield Deed(
            dotted(name, str(left) if left else ""),
            "crosshair" if weapon.ranged else "sword" if possession else "hand-fist",
            rolls[name],
            help=arms.figures_for(who, content, weapon),
            is_main=place == 0 or (place < _MOST_MAIN and possession is not None),
            is_attack=True,
            veiled="Unarmed" if possession is None else weapon.name if inventory.ready(possession) else "",
        )


def _spells(who: Being, campaign: Voyage, content: Content) -> Iterator[Deed]:
    """The dearest that they have the MP for come first."""
    mp = scores.mp(who, campaign.rules)
    for place, spell in enumerate(sorted(who.spells, key=lambda each: (each.mp > mp, -each.mp, each.cures))):
        yield Deed(
            f"{spell.name} · {spell.mp} MP",
            "sparkles",
            spells.cast(who.id, spell),
            help=arms.figures_for(who, content, spell),
            is_main=place < _MOST_MAIN and spell.mp <= mp,
            is_attack=spells.is_hostile(spell) and not spell.area,
        )


def _supplies(who: Being) -> Iterator[Deed]:
    for held in who.gear:
        if roll := hazards.item_roll(who.id, held):
            needed = {Remedy: who.damage, Antidote: poisons.at_work(who)}.get(type(held.item))
            yield Deed(
                dotted(roll.title, str(held.count) if held.count > 1 else ""),
                _ITEM_ICONS.get(type(held.item), "utensils"),
                roll,
                help=wording.figures(held.item, {}),
                is_main=bool(needed),
            )


def _in_their_turn(who: Being, campaign: Voyage) -> Iterator[Deed]:
    if not budget.spent(campaign, who.id).has_talked:
        help = "A turn has one talk action, beside its hand actions."
        yield Deed("Talk · 1", "message-circle", use_talk_action.request(who.id), help=help, is_main=True)
    help = "Keep a hand action for when something happens, before their next turn (a ruling)."
    request = hold_hand_action.request(who.id, "")
    yield Deed("Hold", "hourglass", request, help=help, is_main=True, asks="Until what happens?")
    help = "It takes a hand action (a ruling)."
    if who.thrown:
        yield Deed("Pick up", "hand", retrieve.request(who.id), help=help, is_main=True)
    for held in (each for each in inventory.at(who, Place.HANDS) if isinstance(each.item, Weapon)):
        yield Deed(f"Put away {held.item.name}", "backpack", put_away.request(who.id, held.id), help=help)


def deeds(who: Being, campaign: Voyage) -> Iterator[Deed]:
    """The down have only the hazards."""
    if not scores.is_down(who, campaign.rules):
        content = campaign_content(load_game(INFO.id), campaign)
        yield from _attacks(who, campaign, content)
        yield from _spells(who, campaign, content)
        for ability in usable(who):
            label, request = (
                f"{ability.name} · {scores.uses_left(who, ability)}",
                use_ability.request(who.id, ability.id),
            )
            yield Deed(label, "zap", request, help=arms.figures_for(who, content, ability))
        yield from _supplies(who)
        yield from (Deed(roll.title, "route", roll) for _, roll in rides.ride_rolls(who))
        if passengers.spare_seats(who):
            yield Deed("Passengers", "users", passengers.take_passengers(who.id))
        for held in (each for each in who.gear if each.under_way):
            yield Deed(f"Get off {held.item.name}", "footprints", stop_ride.request(who.id, held.id))
    yield from (replace(deed, veiled=deed.label) for deed in _in_plain_sight(who, campaign))


def _in_plain_sight(who: Being, campaign: Voyage) -> Iterator[Deed]:
    """What tells nothing of a foe's figures."""
    if not scores.is_down(who, campaign.rules):
        if isinstance(who, Stranger) and not who.figures_revealed:
            yield Deed((roll := use_by_name(who.id)).title, "sparkles", roll)
        if budget.is_acting(campaign, who.id):
            yield from _in_their_turn(who, campaign)
        for roll in (skills.any_roll(who.id), skills.tame(who.id), skills.start_vehicle(who.id)):
            yield Deed(roll.title, "dices", roll)
    for roll in (hazards.fall(who.id), hazards.suffocate(who.id), poisons.poisoned(who.id)):
        yield Deed(roll.title, "triangle-alert", roll)
