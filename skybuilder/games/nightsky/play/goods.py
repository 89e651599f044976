"""Weapons, ammunition and possessions changing hands."""

from collections.abc import Iterator

from skybuilder.basics.words import dotted
from skybuilder.engine.draft import AnyDraft
from skybuilder.games.nightsky.content import Item, Weapon
from skybuilder.games.nightsky.model import Kit, Night
from skybuilder.model.base import new_id
from skybuilder.play.goods import holder_of, holders, require_held
from skybuilder.play.rules import Good, Goods


def _shots_key(weapon: Weapon) -> str:
    return f"shots:{weapon.id}"


def _held(campaign: Night, holder: str) -> Iterator[Good]:
    kit = holder_of(campaign, holder)
    if not isinstance(kit, Kit):
        return
    for weapon in (weapon for weapon in kit.weapons if not weapon.natural):
        figures = weapon.figures if campaign.rules.combat else ""
        detail = dotted(weapon.out_of_use, figures)
        yield Good(weapon.id, weapon.name, detail, entry=weapon, is_sound=not weapon.broken)
        if weapon.ammunition and weapon.shots:
            shots = Item(name=weapon.ammunition.capitalize(), origin=weapon.origin)
            yield Good(_shots_key(weapon), shots.name, f"for {weapon.name}", weapon.shots, True, entry=shots)
    for item in (item for item in kit.items if item.quantity):
        yield Good(item.id, item.name, item.figures, item.quantity, entry=item)


def _move(draft: AnyDraft, giver: str, taker: str, key: str, amount: int) -> None:
    """A weapon and its ammunition move apart, so that only what was asked for changes hands."""
    require_held(_held(draft.campaign, giver), key, amount)
    source, goal = holders(draft, giver, taker)
    assert isinstance(source, Kit) and isinstance(goal, Kit)
    if item := next((item for item in source.items if item.id == key), None):
        share = item.clone()
        share.quantity, item.quantity = amount, item.quantity - amount
        share.packed = bool(item.armour)  # Its new owner chooses whether to wear it.
        source.items = [each for each in source.items if each is not item or each.quantity]
        stow(goal, share)
        return
    weapon = next(weapon for weapon in source.weapons if key in (weapon.id, _shots_key(weapon)))
    if key != weapon.id:
        _unload(weapon, amount, goal)
        return
    source.weapons.remove(weapon)
    weapon.thrown = False
    if weapon.ammunition:
        _unload(weapon, weapon.shots, source)
    arm(goal, weapon)


def arm(kit: Kit, weapon: Weapon) -> None:
    """It takes in the loose ammunition that it shoots."""
    if any(other.id == weapon.id for other in kit.weapons):
        weapon.id = new_id()
    kit.weapons.append(weapon)
    for loose in [item for item in kit.items if is_shot_by(item, weapon)]:
        weapon.shots += loose.quantity
        kit.items.remove(loose)


def is_shot_by(item: Item, weapon: Weapon) -> bool:
    return bool(weapon.ammunition) and item.name.strip().casefold() == weapon.ammunition.strip().casefold()


def _unload(weapon: Weapon, shots: int, kit: Kit) -> None:
    if shots:
        weapon.shots -= shots
        stow(kit, Item(name=weapon.ammunition.capitalize(), quantity=shots, origin=weapon.origin))


def stow(kit: Kit, item: Item) -> None:
    """Ammunition goes to a weapon that shoots it, and anything else joins its like."""
    weapons = sorted((weapon for weapon in kit.weapons if is_shot_by(item, weapon)), key=lambda w: w.broken)
    likes = [i for i in kit.items if (i.name, i.text, i.figures) == (item.name, item.text, item.figures)]
    if weapons:
        weapons[0].shots += item.quantity
    elif likes:
        likes[0].quantity += item.quantity
    else:
        if any(other.id == item.id for other in kit.items):
            item.id = new_id()
        kit.items.append(item)


GOODS = Goods(_held, _move)
