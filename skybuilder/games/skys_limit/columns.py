"""The columns and readers from which the tables in `kinds` are made."""

from collections.abc import Mapping

from skybuilder.basics.words import dotted
from skybuilder.games import load_game
from skybuilder.games.skys_limit import INFO, notation, wording
from skybuilder.games.skys_limit import content as kinds
from skybuilder.games.skys_limit.content import Effect, EffectType, Group, Skill
from skybuilder.games.skys_limit.effect_kind import EFFECTS
from skybuilder.games.skys_limit.money import price_text
from skybuilder.model.content import Entry
from skybuilder.packs.asks import Ask
from skybuilder.packs.kinds import Column, Number
from skybuilder.packs.notation import bare, one_of, whole
from skybuilder.storage.packs import own_packs

RULE_SKILLS = {
    **{use: use for use in ("unarmed", "dodge", "parry", "block", "taming", "riding")},
    **{"martialarts": "unarmed", "animallore": "taming", "standard": "native"},
}
USE = one_of(dict.fromkeys(RULE_SKILLS.values()), {"none": "", "dodging": "dodge", "parrying": "parry"})
GROUP = one_of(
    Group,
    {
        **{f"{group}s": group for group in Group},
        **dict.fromkeys(("weapon", "weapons", "fighting", "melee", "ranged", "defence"), Group.COMBAT),
        **dict.fromkeys(("none", "general", "physical", "survival", "other"), Group.FIELD),
        **dict.fromkeys(("tech", "knowledge", "science", "craft"), Group.TECHNICAL),
        **dict.fromkeys(("piloting", "driving", "mount"), Group.VEHICLE),
    },
)
HANDS = one_of((1, 2), {"one": 1, "1h": 1, "one-handed": 1, "two": 2, "2h": 2, "two-handed": 2, "both": 2})
GUARD = one_of(("parry", "block", "no"), {"none": "no"})


def names_of(kind: type[Entry], *ids: str) -> dict[str, str]:
    """From every pack, since a line of figures is asked for without a campaign."""
    content = own_packs(load_game(INFO.id)).content({}, True) if any(ids) else None
    return {key: found.name for key in ids if content and (found := content.find(kind, key))}


def _skills_of(entry: Entry) -> dict[str, str]:
    return names_of(
        Skill,
        getattr(entry, "skill", ""),
        getattr(entry, "resisted", ""),
        *(e.skill for e in getattr(entry, "effects", ())),
    )


def figures_of(entry: Entry) -> str:
    return wording.figures(entry, _skills_of(entry))


def priced_figures(item: kinds.Item) -> str:
    return dotted(price_text(item), figures_of(item), wording.wildness(item))


def price_column(example: str) -> Column:
    read = Number(0, 999_999, "cr", "credit", "credits")
    return Column("Price", read, example, ("cost", "credits"), ask=Ask("Price in credits"))


def price_of(entry: kinds.Buyable, unit: str = "LP a point") -> str:
    return "" if entry.cost is None else f"{entry.cost} {unit}"


def cost_column(example: str, label: str = "LP a point") -> Column:
    return Column(
        "Cost",
        notation.cost,
        example,
        ("lp", "lp cost", "price", "lp a point", "cost per point"),
        ask=Ask(label, span=1),
    )


def _rulebook_effects(fields: Mapping[str, object]) -> list[Effect]:
    return [Effect(type=EffectType.LANGUAGE)] if bare(str(fields.get("name", ""))) == "bilingual" else []


def bonuses_column(example: str, lasting: str) -> Column:
    """`lasting` tells a form's user how long they count."""
    # "Effects" comes last, so that a table's only column of words still goes to Description.
    others = ("bonus", "modifiers", "mods", "boosts", "skill bonus", "adjustments", "game effects", "effects")
    return Column(
        "Bonuses",
        notation.effects,
        example,
        others,
        field="effects",
        default=_rulebook_effects,
        show=lambda entry: notation.effect_words(entry.effects, _skills_of(entry)),
        link=notation.link_effects,
        ask=Ask("Effects", lasting, effects=EFFECTS),
    )


def over_time_columns(*synonyms: str) -> tuple[Column, ...]:
    power = Number(0, 999, "hp", "hp a round", "hp per round", "hp/round", unsigned=True)
    others = ("power", "hp per round", "hp", "strength", "potency", *synonyms)
    return (
        Column("HP a round", power, "3", others, field="power", required=True),
        Column(
            "Rounds", Number(0, 999, "rounds", "round", "turns", "turn"), "4", ("duration", "turns", "time")
        ),
    )


def listed_column(
    heading: str, field: str, example: str, high: int, *synonyms: str, label: str = ""
) -> Column:
    return Column(heading, Number(0, high, "lp"), example, synonyms, field=field, ask=Ask(label))


def npc_column(heading: str, field: str, example: str, *synonyms: str) -> Column:
    return Column(heading, whole(0, 9999), example, synonyms, field=f"npc.{field}")
