"""The steps of both wizards (Playbooks, Ships)."""

from collections.abc import Iterable, Sequence

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, dotted
from skybuilder.engine.action import on_campaign
from skybuilder.engine.creation import new_draft
from skybuilder.engine.game import Chooser, Opening, Step, clear_name
from skybuilder.games.fly_by_night import model
from skybuilder.games.fly_by_night.content import (
    Ability,
    Contact,
    Force,
    Item,
    Look,
    Obligation,
    Part,
    Playbook,
    on_offer,
)
from skybuilder.games.fly_by_night.effects import Rule
from skybuilder.games.fly_by_night.facts import name_of
from skybuilder.games.fly_by_night.forces import standing_with
from skybuilder.games.fly_by_night.model import CrewCampaign, CrewDraft, Fitting, Rules, Ship, Skies, Skyfarer
from skybuilder.games.fly_by_night.names import names
from skybuilder.games.fly_by_night.stats import Action
from skybuilder.model.content import Content, E, Entry

Luck = Chooser[Skies, Rules]
_HOUSE = "The House of "


_GAME = "You crew a flying steam locomotive among dead suns, where every voyage adds to your terror."


def opening(rules: Rules) -> Opening:
    return Opening(
        _GAME,
        "Roll a d6 for each dot in your action and keep the highest; with none, keep the lower of two.",
        "A 6 succeeds, a 4 or 5 succeeds with a complication, and 1 to 3 fails with one.",
    )


def ship_opening(rules: Rules) -> Opening:
    cost = f", using up {count(rules.travel_supplies, 'supply', 'supplies')}" if rules.travel_supplies else ""
    return Opening(
        _GAME,
        f"To travel, each of you rolls the action of a ship's position and the best die counts{cost}.",
        "A 6 makes good progress, a 4 or 5 spies a discovery on the way, and 1 to 3 runs into a hazard.",
    )


def new_skyfarer(campaign: CrewCampaign, content: Content) -> Skyfarer:
    return Skyfarer(purse=0 if campaign.world.launched else campaign.rules.starting_coin)


def new_ship(campaign: CrewCampaign, content: Content) -> Ship:
    return Ship(coin=campaign.rules.starting_coin, supplies=campaign.rules.starting_supplies)


@on_campaign("New ship")
def start_ship(draft: CrewDraft) -> Ship:
    if draft.campaign.world.ship:
        raise NotPossible("The crew already has a ship.")
    ship: Ship = new_draft(draft, draft.game.kind_of(Ship()))
    draft.world.ship = ship
    return ship


def set_playbook(who: Skyfarer, playbook: Playbook | None) -> None:
    """A draft gives back the choices that no longer fit. A finished character keeps them, flagged."""
    who.playbook = playbook
    if playbook and who.is_draft:
        who.ability = who.ability if who.ability and who.may_take(who.ability) else None
        who.contact = who.contact if who.contact and who.may_take(who.contact) else None
        for action, fixed in playbook.dots.items():
            if action in who.dots:
                who.dots[action] = min(who.dots[action], max(0, model.STARTING_CAP - fixed))


def _crews_choices(luck: Luck) -> Iterable[Entry | None]:
    for other in luck.others(Skyfarer):
        yield from (other.playbook, other.ability, other.contact, other.force, other.obligation)
        yield from (*other.items, *other.looks)


def _some(luck: Luck, offered: Sequence[E], wanted: int, held: Sequence[E] = ()) -> list[E]:
    fresh = [entry for entry in offered if all(entry.id != other.id for other in held)]
    return [entry.clone() for entry in luck.unlike(fresh, _crews_choices(luck), wanted - len(held))]


def _one(luck: Luck, offered: Sequence[E]) -> E | None:
    return next(iter(_some(luck, offered, 1)), None)


def _forces(luck: Luck) -> list[Force]:
    """The packs' forces, each as the campaign has it."""
    pairs = ((force, standing_with(force, luck.world.standings)) for force in luck.content.all(Force))
    return [known.force if known else force for force, known in pairs]


def _fill_playbook(who: Skyfarer, luck: Luck) -> None:
    if who.playbook is None:
        books = luck.content.all(Playbook)
        with_ability, with_contact = (
            {entry.playbook_id for entry in entries}
            for entries in (luck.content.all(Ability), luck.content.all(Contact))
        )
        # A playbook whose abilities or contacts are yet to be written could not be finished.
        complete = [
            book
            for book in books
            if (book.abilities or with_ability & {"", book.id})
            and (book.contacts or with_contact & {"", book.id})
        ]
        tied = {entry.playbook_id for entry in (*who.abilities, who.contact) if entry}
        # "Finish at random" keeps an ability or a contact that was chosen before any playbook.
        set_playbook(who, _one(luck, [book for book in books if book.id in tied] or complete or books))


def _clear_playbook(who: Skyfarer) -> None:
    who.playbook = None
    if who.is_draft:
        who.ability = None if who.ability and who.ability.playbook_id else who.ability
        who.contact = None if who.contact and who.contact.playbook_id else who.contact


def _fill_actions(who: Skyfarer, luck: Luck) -> None:
    """Half of the dots go where the crew is weakest, and the rest anywhere."""
    rated = [action for other in luck.others(Skyfarer) for action in Action if other.rating(action)]
    for dot in range(who.dots_left):
        free = [a for a in Action if who.rating(a) < model.STARTING_CAP] or list(Action)
        action = luck.rarest(free, () if dot % 2 else rated, str)[0]
        who.dots[action] = who.dots.get(action, 0) + 1


def _fill_ability(who: Skyfarer, luck: Luck) -> None:
    held = {ability.id for ability in who.abilities}
    offered = [
        a for a in on_offer(luck.content, Ability, who.playbook) if who.may_take(a) and a.id not in held
    ]
    who.ability = who.ability or _one(luck, offered)
    for ability in who.abilities:
        if ability.force is None and ability.has(Rule.PATRON):
            ability.force = _one(luck, [force for force in _forces(luck) if force.inhuman])
        elif ability.force is None and ability.reputation:
            family = (who.name.split() or [luck.rng.choice(names().family)])[-1]
            ability.force = Force(name=_HOUSE + family)
        if ability.has(Rule.FOLLOWER) and not ability.follower.strip():
            ability.follower = f"{luck.rng.choice(names().family)}, {luck.rng.choice(names().followers)}"


def _fill_contact(who: Skyfarer, luck: Luck) -> None:
    offered = on_offer(luck.content, Contact, who.playbook)
    who.contact = who.contact or _one(luck, [contact for contact in offered if who.may_take(contact)])


def _fill_items(who: Skyfarer, luck: Luck) -> None:
    pocketable = [item for item in luck.content.all(Item) if not item.freight]
    for item in _some(luck, pocketable, model.ITEMS, who.personal_items):
        item.personal = True
        who.items.append(item)
    who.looks += _some(luck, luck.content.all(Look), model.LOOKS, who.looks)


def _clear_items(who: Skyfarer) -> None:
    who.items, who.looks = [item for item in who.items if not item.personal], []


def _fill_force(who: Skyfarer, luck: Luck) -> None:
    who.force = who.force or _one(luck, _forces(luck))
    who.obligation = who.obligation or _one(luck, luck.content.all(Obligation))


def _clear_force(who: Skyfarer) -> None:
    who.force = who.obligation = None


def _fill_name(who: Skyfarer, luck: Luck) -> None:
    if not who.name.strip():
        houses = (name_of(ability.force) for ability in who.abilities if ability.has(Rule.FAMILY))
        kin = [house.removeprefix(_HOUSE) for house in houses if house.startswith(_HOUSE)]
        who.name = luck.name(names().given, kin or names().family)
        who.pronouns = who.pronouns or luck.pronouns()


def _fill_parts(ship: Ship, luck: Luck) -> None:
    parts = _some(luck, luck.content.all(Part), model.STARTING_PARTS, ship.original_parts)
    ship.parts += [Fitting(part=part, original=True) for part in parts]


def _clear_parts(ship: Ship) -> None:
    ship.parts = [fitting for fitting in ship.parts if not fitting.original]


def _fill_ship_name(ship: Ship, luck: Luck) -> None:
    ship.name = ship.name.strip() or f"The {luck.name(names().ship_moods, names().ship_things)}"


def _dots_summary(who: Skyfarer) -> str:
    if who.dots_left > 0:
        return f"{count(who.dots_left, 'dot')} left"
    return ", ".join(f"{action.title()} +{dots}" for action, dots in who.dots.items() if dots)


def _items_summary(who: Skyfarer) -> str:
    return ", ".join(entry.name for entry in (*who.personal_items, *who.looks))


def _play_summary(who: Skyfarer) -> str:
    counts = {"advance": len(who.advances), "trauma": len(who.traumas), "harm": len(who.harm)}
    return ", ".join(count(number, noun) for noun, number in counts.items() if number) or "Optional"


STEPS: tuple[Step[Skyfarer], ...] = (
    Step("playbook", "Playbook", lambda c: name_of(c.playbook), _fill_playbook, _clear_playbook),
    Step("actions", "Actions", _dots_summary, _fill_actions, lambda c: c.dots.clear()),
    Step(
        "ability",
        "Ability",
        lambda c: name_of(c.ability),
        _fill_ability,
        lambda c: setattr(c, "ability", None),
    ),
    Step(
        "contact",
        "Contact",
        lambda c: name_of(c.contact),
        _fill_contact,
        lambda c: setattr(c, "contact", None),
    ),
    Step("items", "Items and look", _items_summary, _fill_items, _clear_items),
    Step(
        "force",
        "Obligation",
        lambda c: dotted(name_of(c.obligation), name_of(c.force)),
        _fill_force,
        _clear_force,
    ),
    Step("name", "Name", lambda c: dotted(c.name, c.pronouns), _fill_name, clear_name),
    Step("in-play", "Already in play", _play_summary),
)

SHIP_STEPS: tuple[Step[Ship], ...] = (
    Step(
        "parts",
        "Parts",
        lambda s: ", ".join(p.short_name for p in s.original_parts),
        _fill_parts,
        _clear_parts,
    ),
    Step("name", "Name", lambda s: s.name, _fill_ship_name, clear_name),
    Step("in-play", "Already in play", lambda s: f"{s.coin} coin, {count(s.supplies, 'supply', 'supplies')}"),
)
