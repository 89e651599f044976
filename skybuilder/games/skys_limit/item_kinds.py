"""The kinds of content that can be owned, with the columns of their tables and forms."""

from skybuilder.games.skys_limit import content as kinds
from skybuilder.games.skys_limit import notation, wording
from skybuilder.games.skys_limit.columns import (
    GUARD,
    HANDS,
    bonuses_column,
    over_time_columns,
    price_column,
    priced_figures,
)
from skybuilder.games.skys_limit.content import Skill
from skybuilder.packs.asks import Ask
from skybuilder.packs.kinds import Column, EntryKind, Number
from skybuilder.packs.notation import yes_no

ITEM_KINDS = (
    EntryKind(
        kinds.Weapon,
        "weapon",
        ("Boarding Axe", "Opens hatches too."),
        (
            Column(
                "Damage",
                notation.dice,
                "10+1D10",
                ("dmg", "base damage"),
                required=True,
                ask=Ask(placeholder="10+1D10"),
            ),
            Column(
                "Skill",
                example="Long Blade",
                synonyms=("weapon skill", "skill used"),
                refers=Skill,
                ask=Ask(choices={"": "As unarmed"}),
            ),
            Column(
                "Range",
                notation.band,
                "Melee",
                ("reach", "distance"),
                field="band",
                show=lambda weapon: wording.BANDS[weapon.reach],
                ask=Ask(choices=wording.BANDS),
            ),
            Column(
                "Loss per 5 m",
                Number(0, 999, "per 5 m", "per 5m", "/5m", "/5 m", unsigned=True),
                "0",
                ("loss", "damage loss", "falloff", "drop"),
                field="loss",
                ask=Ask("Damage lost per 5 m", "With any, it reaches Long range."),
            ),
            Column("Hands", HANDS, "1", ("handed", "grip"), ask=Ask(bounds=(1, 2))),
            Column(
                "Defends",
                lambda text: GUARD(text).removeprefix("no"),
                "parry",
                ("can defend", "guard", "defence", "defense"),
                field="guard",
                ask=Ask("Can defend", choices={"": "No", "parry": "Parry", "block": "Block"}),
            ),
            Column("Thrown", yes_no, "no", ask=Ask(help="It is gone until it is picked up.")),
            Column("Plasma", yes_no, "no", ask=Ask(help="A plasma weapon takes no poison.")),
            Column("Natural", yes_no, "no", ask=Ask(help="Always ready, and never looted.")),
            Column("To hit", Number(-99, 99, "%"), "+5", ("accuracy",), field="accuracy"),
            price_column("150"),
            bonuses_column("none", "They count while it is in hand. A drawback has a minus."),
        ),
        detail=priced_figures,
    ),
    EntryKind(
        kinds.Armour,
        "armour",
        ("Hull Suit", "Made for work outside the ship."),
        (
            Column(
                "Rating",
                Number(0, 999),
                "4",
                ("armour rating", "armor rating", "ar", "protection", "value"),
                required=True,
                ask=Ask("Armour rating"),
            ),
            price_column("250"),
            bonuses_column("−5 m", "They count while it is worn. A drawback has a minus."),
        ),
        detail=priced_figures,
        plural="armour",
        aliases=("armor",),
    ),
    EntryKind(
        kinds.Food,
        "food",
        ("Dried Kelp", "Salty, and light to carry."),
        (
            Column(
                "Keeps",
                yes_no,
                "yes",
                ("never goes off", "preserved", "non-perishable"),
                ask=Ask("Never goes off"),
            ),
            price_column("5"),
        ),
        detail=priced_figures,
        plural="food",
    ),
    EntryKind(
        kinds.Remedy,
        "recovery item",
        ("Green Salve", "Stings, then soothes."),
        (*over_time_columns("healing", "heals", "recovery"), price_column("40")),
        detail=priced_figures,
    ),
    EntryKind(
        kinds.Poison,
        "poison",
        ("Ash Nettle", "Burns in the veins."),
        (*over_time_columns("damage", "dmg"), price_column("60")),
        detail=priced_figures,
    ),
    EntryKind(
        kinds.Antidote,
        "antidote",
        ("Milk Thistle", "Chew it slowly."),
        (
            Column(
                "Works under",
                Number(0, 100, "%"),
                "60%",
                ("chance", "success chance", "success rate", "success", "effectiveness"),
                field="chance",
                required=True,
            ),
            price_column("40"),
        ),
        detail=priced_figures,
    ),
    EntryKind(
        kinds.Gear,
        "gear",
        ("Ear Plugs", "Soft wax, in a tin."),
        (
            price_column("10"),
            bonuses_column("+5 to Ignore", "They count for as long as it is carried."),
        ),
        detail=priced_figures,
        plural="other gear",
        aliases=("equipment",),
    ),
    EntryKind(
        kinds.Ride,
        "mount or vehicle",
        ("Ice Sledge", "Steered with the heels."),
        (
            Column(
                "Skill",
                example="Ground Car",
                synonyms=("skill used",),
                refers=Skill,
                ask=Ask(choices={"": "None"}),
            ),
            Column("Speed", Number(0, 9999, "m", "m a turn"), "90", ("movement",), ask=Ask("Metres a turn")),
            Column("Seats", Number(1, 999), "2", ("riders", "passengers")),
            Column(
                "Wild value",
                Number(0, 199),
                "0",
                ("wild",),
                field="wild",
                ask=Ask(help="With any, it must be tamed first."),
            ),
            price_column("400"),
            bonuses_column("none", "They count while it is under way."),
        ),
        detail=priced_figures,
        plural="mounts and vehicles",
        aliases=("mount", "vehicle", "mounts", "vehicles"),
    ),
)
