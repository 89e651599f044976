"""A sheet to fill in by hand, with the stats and skills that are on offer."""

from skybuilder.exports.sheet_parts import credit, entry_text, ruled_notes
from skybuilder.games.skys_limit import INFO, wording
from skybuilder.games.skys_limit.content import Group, Prices, Skill, Stat
from skybuilder.games.skys_limit.model import Rules
from skybuilder.games.skys_limit.sheet import (
    REMINDER,
    attack_table,
    gauge,
    orbit,
    skill_table,
    some_names,
    stat_panel,
)
from skybuilder.model.content import Content
from skybuilder.printing import kit
from skybuilder.printing.kit import BigNumber, Field, Fixed, Lines, Panel, Row, Stack, Table, Text

_STATS = 6  # Frames for a group's own list, when none is on offer.


def blank_sheet(rules: Rules, content: Content) -> kit.Sheet:
    skills = content.all(Skill)
    stats = [stat_panel(s, None, [k for k in skills if k.stat == s.id]) for s in content.all(Stat)]
    unnamed = Panel("", Row(BigNumber(None, size=16, boxed=True), Field("Stat"), widths=[Fixed(30), 1]))
    vitals = Row(
        gauge("HP", None, None, "+1/h"),
        gauge("MP", None, None, ""),
        Panel("Armour", BigNumber(None, size=17), frame="tint"),
        Panel("Dodge", BigNumber(None, size=17), frame="tint"),
        Panel("Conditions", Lines(2, spacing=15)),
        widths=[4, 4, 2, 2, 3.8],
        gap=5,
    )
    spoken = some_names([skill for skill in skills if skill.group is Group.LANGUAGE])
    languages = Panel("Languages", Text(*spoken, size=7, colour=kit.MUTED), Lines(1), frame="open")
    powers = (Panel(name, Lines(3, grow=True), frame="open") for name in ("Abilities", "Spells"))
    unarmed = "Unarmed: 1d6 + maximum HP ÷ 10"
    rolled = Stack(
        Panel("Attacks", attack_table([], 2), note=unarmed, frame="open"),
        Panel("Skills", skill_table([], 7), frame="open"),
        gap=6,
    )
    prices = [entry_text(each, wording.figures(each, {}), 7) for each in content.all(Prices)[:1]]
    ledger = Table(["Awarded or bought", "LP"], [], widths=[1, Fixed(30)], blank=3, grow=True)
    gear = Table(["Hands, worn or carried", "Figures"], [], blank=5, grow=True)
    who = Row(Field("Pronouns"), Field("Story"), widths=[1, 2])
    blocks = [
        kit.TitleBlock("", who, None, INFO.title, kit.Drawing(52, orbit), 70),
        vitals,
        Panel("Stats", kit.Grid(stats or [unnamed] * _STATS, 3, gap=5), frame="open"),
        Row(rolled, Stack(*powers, languages, gap=6), widths=[3, 2], gap=12),
        Row(
            Panel("Equipment", gear, kit.Field("Credits"), frame="open"),
            Panel("LP ledger", ledger, *prices, note=f"{rules.budget} at creation", frame="open"),
            widths=[3, 2],
            gap=12,
        ),
        ruled_notes(),
    ]
    return kit.Sheet("Blank sheet", INFO.title, INFO.ink, blocks, REMINDER, credit(INFO))
