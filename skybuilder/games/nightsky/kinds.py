"""NightSky's kinds of content, and how tables and forms write them."""

import re
from collections import Counter
from collections.abc import Callable

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import dotted
from skybuilder.games.nightsky.content import (
    Attribute,
    DefenceEffect,
    Effect,
    Item,
    Points,
    RollEffect,
    Strike,
    Weapon,
    Wound,
)
from skybuilder.games.nightsky.model import FoeTemplate
from skybuilder.packs.asks import Ask
from skybuilder.packs.kinds import Column, EntryKind, Number, npc_templates
from skybuilder.packs.notation import is_none, one_of, optional, plain, several, whole, yes_no

_STRIKE = re.compile(
    r"(?:reach |range )?0*([1-9]\d{0,2}) ?(?:m|metres?|meters?)\b[ ,;:]*([^/]+?)(?:(?: ?/ ?| or )([^/]+))?"
)
_EFFECT = re.compile(r"([+-]?) ?(\d{1,2}) (?:on |to )?(\w+)(?: tests?)?")
_TARGET = one_of([*Attribute, "defence"], {"defense": "defence", **{each[:3]: each for each in Attribute}})
_INCREMENTS = "Each full increment costs −2. Beating defence by 5 deals the worse wound."


def _strike(text: str) -> Strike | None:
    if is_none(text):
        return None
    if not (found := _STRIKE.fullmatch(" ".join(text.lower().split()))):
        raise NotPossible("expected metres and wounds, such as 2 m, bruise/batter")
    return Strike(metres=int(found[1]), wound=found[2], worse=found[3] or "")


def _shown(field: str) -> Callable[[Weapon], str]:
    return lambda weapon: str(getattr(weapon, field) or "")


def _effect(text: str) -> Effect:
    if not (found := _EFFECT.fullmatch(plain(text))):
        raise NotPossible("expected modifiers such as +1 defence, −2 dexterity")
    amount, target = int(found[1] + found[2]), _TARGET(found[3])
    if isinstance(target, Attribute):
        return RollEffect(attribute=target, amount=amount)
    return DefenceEffect(amount=amount)


def _loss(text: str) -> tuple[Attribute, int]:
    found = _EFFECT.fullmatch(plain(text))
    if not found or found[1] == "+" or not isinstance(attribute := _TARGET(found[3]), Attribute):
        raise NotPossible("expected points of attributes, such as 3 vitality, 1 strength")
    return attribute, int(found[2])


def _losses(text: str) -> Points:
    losses: Counter[Attribute] = Counter()
    for attribute, points in several(_loss)(text):
        losses[attribute] += points
    return dict(+losses)


def _effects(example: str) -> Column:
    return Column(
        "Modifiers", several(_effect), example, ("modifier", "bonus"), field="effects", ask=Ask(caption=False)
    )


def _score(attribute: Attribute) -> Column:
    return Column(
        attribute.title(),
        whole(),
        "11",
        (attribute[:3],),
        field=f"npc.scores.{attribute}",
        show=lambda template: str(template.npc.current(attribute)),
    )


KINDS = (
    EntryKind(
        Weapon,
        "weapon",
        ("Harpoon", "Barbed, and tied to your wrist."),
        (
            Column(
                "Melee",
                _strike,
                "2 m, cut/pierce",
                ("reach",),
                show=_shown("melee"),
                ask=Ask(placeholder="1 m, cut/gash", caption=False),
            ),
            Column(
                "Ranged",
                _strike,
                "6 m, pierce",
                ("range", "thrown"),
                show=_shown("ranged"),
                ask=Ask(help=_INCREMENTS, placeholder="6 m, pierce", caption=False),
            ),
            Column("Ammunition", optional, "none", ("ammo",), ask=Ask(placeholder="arrows, bolts… or none")),
            Column(
                "Break test",
                Number(0, 40),
                "0",
                ("breaks", "break"),
                field="break_target",
                ask=Ask(help="To beat after a melee hit; 0 for none."),
            ),
            Column("To hit", Number(-20, 20), "+1", ("accuracy", "attack")),
            Column(
                "Heft",
                Number(0, 40),
                "0",
                ("strength needed", "minimum strength"),
                ask=Ask("Strength needed", "With less, it is −3 to hit."),
            ),
            Column("Piercing", Number(0, 20), "1", ("ignores armour",), ask=Ask("Armour ignored")),
            Column("Natural", yes_no, "no", ask=Ask("Part of the body, so it cannot be looted")),
            _effects("−1 defence"),
        ),
        detail=lambda weapon: weapon.figures,
    ),
    EntryKind(
        Item,
        "possession",
        ("Climbing irons", "Strap on over boots."),
        (
            Column("Quantity", whole(0, 9999), "1", ("count", "number", "qty"), ask=()),
            Column(
                "Armour",
                Number(0, 20),
                "0",
                ("armor", "protection"),
                ask=Ask(
                    help="The vitality saved from each weapon's wound while it is worn; 0 if it is no armour."
                ),
            ),
            _effects("+2 dexterity"),
        ),
        detail=lambda item: item.figures,
    ),
    EntryKind(
        Wound,
        "wound",
        ("Frostbite", "Numb, clumsy fingers."),
        (
            _effects("−2 dexterity"),
            Column(
                "Lowers",
                _losses,
                "2 vitality",
                ("loss", "losses", "damage"),
                show=lambda wound: ", ".join(f"{points} {each}" for each, points in wound.lowers.items()),
                ask=Ask(caption=False),
            ),
        ),
        detail=lambda wound: wound.listed_figures(wound.lowers),
    ),
    npc_templates(
        FoeTemplate,
        ("Ferry guard", "Bored until paid."),
        Column("Concept", example="Keeps the crossing", field="npc.concept"),
        *map(_score, Attribute),
        detail=lambda foe: dotted(foe.concept, *(f"{each.short} {foe.current(each)}" for each in Attribute)),
    ),
)
