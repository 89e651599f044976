"""The Sky's Limit's kinds of content, with the columns of their tables and forms."""

from skybuilder.basics.words import dotted
from skybuilder.games.skys_limit import content as kinds
from skybuilder.games.skys_limit import notation, wording
from skybuilder.games.skys_limit.columns import (
    GROUP,
    RULE_SKILLS,
    USE,
    bonuses_column,
    cost_column,
    figures_of,
    listed_column,
    names_of,
    npc_column,
    price_of,
)
from skybuilder.games.skys_limit.content import Skill, Stat
from skybuilder.games.skys_limit.item_kinds import ITEM_KINDS
from skybuilder.games.skys_limit.model import ReadyMade
from skybuilder.packs.asks import Ask
from skybuilder.packs.kinds import Column, EntryKind, Number, npc_templates
from skybuilder.packs.notation import bare, is_none, whole, yes_no

_USES = {
    "": "Nothing special",
    "unarmed": "Unarmed attacks",
    "dodge": "Dodging",
    "parry": "Parrying",
    "block": "Blocking",
    "taming": "Taming",
    "riding": "Riding a tamed creature",
    "native": "Everyone's language",
}

KINDS = (
    EntryKind(
        Stat,
        "stat",
        ("Agility", "Balance and speed."),
        (
            Column(
                "Abbreviation",
                example="AGI",
                synonyms=("short", "short name", "abbr", "abbrev", "code"),
                field="short",
                ask=Ask(placeholder="PER"),
            ),
            cost_column("2"),
        ),
        detail=lambda stat: dotted(stat.short, price_of(stat)),
        inherits=("short",),
        aliases=("attribute",),
    ),
    EntryKind(
        Skill,
        "skill",
        ("Zero-G", "Move and work without weight."),
        (
            Column(
                "Stat",
                example="PER",
                synonyms=("linked stat", "attribute", "base stat", "related stat", "link", "base"),
                refers=Stat,
                ask=Ask("Linked stat", choices={"": "None"}),
            ),
            Column("Group", GROUP, "field", ("category", "type")),
            Column(
                "Rolled for",
                USE,
                "none",
                ("used for", "rule"),
                field="use",
                default=lambda fields: RULE_SKILLS.get(bare(fields.get("name", "")), ""),
                ask=Ask(choices=_USES),
            ),
            cost_column("1"),
        ),
        detail=lambda skill: dotted(
            *names_of(Stat, skill.stat).values(), skill.group.title(), price_of(skill)
        ),
        inherits=("group", "use"),
        aliases=("language",),
    ),
    EntryKind(
        kinds.Ability,
        "ability",
        ("Deaf Ear", "Insults slide off you."),
        (
            cost_column("15", "LP"),
            Column(
                "Uses a day",
                notation.uses,
                "2",
                ("uses", "uses per day", "uses/day", "per day"),
                field="uses",
                ask=Ask("Uses a day (0: always on)", bounds=(0, 999)),
            ),
            bonuses_column(
                "+10 to Ignore",
                "With uses per day, they count for one roll, or for the turn in which it is used.",
            ),
        ),
        detail=lambda ability: dotted(price_of(ability, "LP"), figures_of(ability)),
        plural="abilities",
    ),
    EntryKind(
        kinds.Spell,
        "spell",
        ("Cinder", "A spark leaps from your finger."),
        (
            Column(
                "Skill",
                example="Kindling",
                synonyms=("magic skill", "school", "magic"),
                refers=Skill,
                ask=Ask("Magic skill", choices={"": "None"}),
            ),
            Column(
                "Points needed", Number(0, 99, "+"), "20", ("needs", "requires", "minimum"), field="needs"
            ),
            Column("MP", Number(0, 999, "mp"), "3", ("mp cost", "cost", "mana"), required=True),
            Column("Damage", notation.dice_or_none, "4+1D6", ("dmg",), ask=Ask(placeholder="None")),
            Column("Healing", notation.dice_or_none, "none", ("heals",), ask=Ask(placeholder="None")),
            Column("Ends a poison", yes_no, "no", ("cures", "cures poison"), field="cures"),
            Column(
                "Range",
                Number(0, 999, "m", "metres", "meters"),
                "15",
                ("range in metres",),
                field="reach",
                ask=Ask("Range in metres (0: any)", "A map measures it."),
            ),
            Column("Several targets", yes_no, "no", ("area", "area of effect", "aoe"), field="area"),
            Column(
                "Radius",
                Number(0, 99, "m", "metres", "meters"),
                "0",
                ("radius in metres",),
                ask=Ask("Radius in metres", "With several targets, a map marks those within it."),
            ),
            Column(
                "Opposed by",
                example="none",
                synonyms=("opposing skill", "resisted by"),
                field="resisted",
                refers=Skill,
                ask=Ask(choices={"": "Dodge, if it hurts"}),
            ),
            bonuses_column("none", "They stay on the target for the turns given above."),
            Column(
                "Turns",
                Number(0, 999, "turn", "turns", "round", "rounds"),
                "0",
                ("rounds",),
                ask=Ask("Turns (0: an hour)"),
            ),
        ),
        detail=figures_of,
    ),
    *ITEM_KINDS,
    EntryKind(
        kinds.Condition,
        "condition",
        ("Drunk", "Until a night's sleep."),
        (
            Column(
                "Penalty",
                Number(unsigned=True),
                "−10",
                ("modifier", "malus"),
                ask=Ask(help="To all rolls: usually 5, 10 or 20."),
            ),
            Column(
                "Turns",
                Number(0, 999, "turn", "turns", "round", "rounds"),
                "0",
                ("rounds",),
                ask=Ask("Turns (0: until ended)"),
            ),
            bonuses_column("none", "They count for as long as the condition lasts."),
        ),
        detail=figures_of,
    ),
    EntryKind(
        kinds.Prices,
        "price list",
        ("Full rules", "From the creation chapter."),
        (
            listed_column("LP a stat point", "stat", "3", 999, "stat", "stat cost"),
            listed_column("LP a skill point", "skill", "1", 999, "skill", "skill cost"),
            listed_column(
                "LP an ability",
                "ability",
                "20",
                999,
                "ability",
                "ability cost",
                label="LP an unpriced ability",
            ),
            listed_column("Stats start at", "stat_base", "10", 99, "stat base", "starting stat"),
            listed_column(
                "Highest stat", "stat_cap", "70", 99, "stat cap", "max stat", label="Highest starting stat"
            ),
            listed_column(
                "Highest skill",
                "skill_cap",
                "80",
                99,
                "skill cap",
                "max skill",
                label="Highest starting skill",
            ),
        ),
        detail=figures_of,
        aliases=("prices",),
    ),
    npc_templates(
        ReadyMade,
        ("Dune Cat", "Hunts at dusk."),
        npc_column("HP", "max_hp", "24", "maximum hp", "max hp", "health"),
        npc_column("MP", "max_mp", "0", "maximum mp", "max mp"),
        npc_column("Own armour", "hide", "1", "armour", "armor", "hide", "armour rating"),
        Column(
            "Skills",
            notation.names,
            "Ignore 40",
            field="npc.start npc.skills",
            show=lambda t: ", ".join(f"{s.name} {t.npc.start.get(s.id, 0)}" for s in t.npc.skills),
            link=notation.link_skills,
        ),
        npc_column("Other skills", "untrained", "20", "others", "untrained"),
        Column(
            "Gear",
            notation.names,
            "Bite 6+1D6",
            ("attacks", "weapons", "equipment"),
            field="npc.gear",
            show=lambda template: notation.gear_words(template.npc),
            link=notation.link_gear,
        ),
        Column(
            "Spells",
            notation.names,
            "none",
            field="npc.spells",
            show=lambda template: ", ".join(spell.name for spell in template.npc.spells),
            link=notation.link_spells,
        ),
        Column(
            "Wild value",
            lambda text: None if is_none(text) else whole(0, 199)(text),
            "35",
            ("wild",),
            field="npc.wild",
        ),
        npc_column("Riders", "seats", "0", "seats"),
        npc_column("Credits", "credits", "0", "money"),
        Column("Needs air", yes_no, "yes", ("breathes",), field="npc.needs_air"),
        detail=wording.summarise_npc,
    ),
)
