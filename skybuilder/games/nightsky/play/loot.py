"""What can be found, and whom it suits. Nothing limits what someone carries."""

from collections.abc import Collection, Iterator

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.draft import AnyDraft
from skybuilder.games.nightsky.content import Attribute, Item, RollEffect, Weapon
from skybuilder.games.nightsky.model import Adventurer, Night
from skybuilder.games.nightsky.play.goods import arm, is_shot_by, stow
from skybuilder.model.base import new_id
from skybuilder.model.content import Content, name_key
from skybuilder.play.goods import holders
from skybuilder.play.rules import STASH, Fit, Good, LootRules, Ware


def _wares(_: object, content: Content) -> Iterator[Ware]:
    weapons = [each for each in content.one_of_each_name(Weapon) if not each.natural]
    shot = {each.ammunition.capitalize(): each for each in weapons if each.ammunition}
    for weapon in weapons:
        yield Ware(weapon, "Weapons", comes_with=weapon.ammunition.capitalize())
    for name, weapon in shot.items():
        yield Ware(Item(id=f"shots:{name}", name=name, origin=weapon.origin), "Ammunition", usual=(3, 8))
    for item in (each for each in content.one_of_each_name(Item) if each.name not in shot):
        yield Ware(item, "Armour" if item.armour else "Possessions")


def _detail(campaign: Night, thing: Weapon | Item) -> str:
    return thing.figures if campaign.rules.combat or isinstance(thing, Item) else ""


def _give(draft: AnyDraft, taker: str, good: Good) -> None:
    """A weapon comes without ammunition, which is a find of its own."""
    (kit,), thing = holders(draft, taker), good.entry
    if isinstance(thing, Item):
        stow(kit, thing.model_copy(update={"id": new_id(), "quantity": good.amount}).clone())
    elif isinstance(thing, Weapon):
        for _ in range(good.amount):
            arm(kit, thing.model_copy(update={"id": new_id(), "shots": 0}).clone())
    else:
        raise NotPossible(f"{good.name} is no weapon or possession.")


def _weapon_fit(who: Adventurer, weapon: Weapon, beside: Collection[str]) -> Fit:
    """It is needed by whoever has none for that distance, and most by whoever would hit with it."""
    attribute = weapon.usual_attribute
    score, shots = who.current(attribute), name_key(weapon.ammunition)
    at_hand = [*beside, *(item.name for item in who.items), *(w.ammunition for w in who.weapons if w.shots)]
    can_shoot = not shots or shots in map(name_key, at_hand)
    has_one = any(w.is_for_a_distance == weapon.is_for_a_distance for w in who.weapons if not w.broken)
    why = f"{attribute} {score}" + ("" if can_shoot else f", no {weapon.ammunition}")
    if who.current(Attribute.STRENGTH) < weapon.heft:
        return Fit(f"strength {who.current(Attribute.STRENGTH)}, too heavy", can_use=False)
    return Fit(why, can_shoot and score > 0, need=0 if has_one else score)


def _fit(draft: AnyDraft, taker: str, good: Good, beside: Collection[str]) -> Fit:
    if taker == STASH or not isinstance(thing := good.entry, Weapon | Item):
        return Fit()
    who: Adventurer = draft.campaign.character(taker)
    if isinstance(thing, Weapon):
        return _weapon_fit(who, thing, beside)
    if shooters := [each for each in who.weapons if is_shot_by(thing, each) and not each.broken]:
        shots = sum(each.shots for each in shooters)
        return Fit(f"{shooters[0].name}, has {shots}", need=1 / (1 + shots))
    if good.counted or any(is_shot_by(thing, each) for each in draft.content.all(Weapon)):
        return Fit("nothing to shoot it with", can_use=False)
    if thing.armour:
        best = max((item.armour for item in who.items if item.quantity), default=0)
        return Fit(f"has armour {best}" if best else "no armour yet", need=max(0, thing.armour - best))
    if held := sum(item.quantity for item in who.items if item.name == thing.name):
        return Fit(f"has {held}")
    for effect in thing.effects:
        if isinstance(effect, RollEffect) and effect.amount > 0:
            score = who.current(effect.attribute)
            return Fit(f"{effect.attribute} {score}", need=score)
    return Fit(need=1 if thing.figures else 0)


LOOT = LootRules(_wares, _detail, _give, _fit)
