"""The printed sheet."""

from functools import partial

from skybuilder.basics.face import Face
from skybuilder.basics.words import dotted, reading_order, signed
from skybuilder.exports.rules import standing
from skybuilder.exports.sheet_parts import closing, credit, entry_text, marked, marked_names, reminders
from skybuilder.games import load_game
from skybuilder.games.skys_limit import INFO, arms, inventory, money, scores, wording, worked_out
from skybuilder.games.skys_limit.checks import trained
from skybuilder.games.skys_limit.content import Ability, Gear, Group, Ride, Skill, Stat
from skybuilder.games.skys_limit.model import DAY, PERIOD, Calendar, Place, Possession, Traveller, Voyage
from skybuilder.model.base import Origin
from skybuilder.model.content import Content
from skybuilder.printing import kit
from skybuilder.printing.kit import (
    BigNumber,
    Changing,
    Field,
    Fixed,
    Panel,
    Row,
    Stack,
    Table,
    Text,
    bold,
    muted,
)
from skybuilder.storage.packs import campaign_content

_BRIEF_STORY = 160  # Letters. A longer one gets a panel of its own.
_FEW_POWERS = 4
_REMINDERS = (
    ("Roll", "d100 under the skill. Under 5 never fails, and over 95 never succeeds."),
    ("Under half", "takes the difference off the opposing skill. Stat rolls gain nothing."),
    ("Opposed", "by Dodge, Parry or Block: success cuts the effect, under half cancels it."),
    ("Modifiers", "are −20, −10, −5, +5 and +10."),
    ("A turn", "is 15 s: speak once, move 30 m, act twice by hand."),
    ("A day", "is 30 hours and needs a meal. HP build up hourly and are paid at a rest."),
)
REMINDER = reminders(dict(_REMINDERS))


def sheet(who: Traveller, campaign: Voyage, portrait: Face | None) -> kit.Sheet:
    content = campaign_content(load_game(INFO.id), campaign)
    skills = scores.offered(who, content, Skill)
    stats = kit.Grid([_stat(who, stat, skills) for stat in who.stats], 3, gap=5)
    today = Text(f"Day {campaign.world.day}\nperiod {campaign.world.period} of 5", align="right")
    dial = kit.Ornament(kit.Drawing(52, partial(_dial, campaign.world)), today)
    brief = len(who.story) <= _BRIEF_STORY and "\n" not in who.story
    subtitle = dotted(standing(who), who.pronouns, who.story if brief else "")
    spells = (entry_text(spell, worked_out.figures(who, content, spell), 7.5) for spell in who.spells)
    powers = Stack(
        Panel("Abilities", *_abilities(who, content), kit.Lines(0 if who.abilities else 1), frame="open"),
        Panel("Spells", *spells, kit.Lines(0 if who.spells else 1, grow=True), frame="open"),
        _languages(who, skills),
        gap=6,
    )
    # The left column is the one that fills the page, unless there are many powers.
    widths = [7.0, 3.0] if len(who.abilities) + len(who.spells) <= _FEW_POWERS else [3.0, 2.0]
    return kit.Sheet(
        name=who.title,
        game=INFO.title,
        accent=INFO.ink,
        credit=credit(INFO),
        blocks=[
            kit.TitleBlock(who.name, subtitle, portrait, INFO.title, dial, 130),
            _vitals(who, campaign, content),
            Panel("Stats", stats, frame="open"),
            Row(
                Stack(_attacks(who, campaign, content), _skills(who, skills), gap=6),
                powers,
                widths=widths,
                gap=12,
            ),
            Row(
                _gear(who, content, money.purse(who, campaign.rules)),
                _ledger(who, campaign),
                widths=widths,
                gap=12,
            ),
            None if brief else Panel("Story", who.story),
            closing(who),
        ],
        reminder=REMINDER,
    )


def orbit(pen: kit.Pen, width: float, height: float) -> None:
    """The day as an orbit of five periods."""
    radius = height / 2 - 4
    x, y, sweep = width - radius - 4, height / 2, 360 * PERIOD / DAY
    for period in range(DAY // PERIOD):
        pen.arc(x, y, radius, period * sweep + 3, sweep - 6, stroke=kit.RULE, weight=0.8)
    pen.circle(x, y, 9, stroke=kit.ACCENT, fill=kit.TINT)
    pen.curve((x - 15, y + 5), (x - 8, y + 9), (x + 16, y - 1), (x + 15, y - 5), stroke=kit.ACCENT)


def _dial(now: Calendar, pen: kit.Pen, width: float, height: float) -> None:
    """The orbit, filled as far as the present hour."""
    orbit(pen, width, height)
    radius = height / 2 - 4
    x, y = width - radius - 4, height / 2
    pen.arc(x, y, radius - 4, 0, max(2, now.hours % DAY * 360 / DAY), stroke=kit.ACCENT, weight=2.5)
    pen.text(x - radius - 8, y - 2, f"Day {now.day}", size=10, bold=True, colour=kit.ACCENT, align="right")
    pen.text(x - radius - 8, y + 9, f"period {now.period} of 5", size=7, colour=kit.MUTED, align="right")


def gauge(title: str, now: int | None, most: int | None, note: kit.Content) -> Panel:
    pencil = Field("Now", Changing(None if now == most else str(now)))
    maximum = BigNumber(most, "maximum", size=17, boxed=most is None)
    return Panel(title, Row(maximum, pencil, widths=[Fixed(44), 1], middle=True), note=note, frame="strong")


def _vitals(who: Traveller, campaign: Voyage, content: Content) -> Row:
    rules, mending = campaign.rules, f"+{scores.hp_per_hour(who)}/h"
    due = f", {who.hp_accrued} due" if who.hp_accrued else ""
    state, defence = wording.troubles(who), worked_out.target(who, arms.skill_for(who, content, "dodge"))
    return Row(
        gauge(
            "HP",
            scores.hp(who, rules),
            scores.max_hp(who, rules),
            Changing(mending + due, mending),
        ),
        gauge("MP", scores.mp(who, rules), scores.max_mp(who, rules), f"+{scores.mp_per_hour(who, rules)}/h"),
        Panel("Armour", BigNumber(scores.armour(who), size=17), frame="tint"),
        Panel("Dodge", BigNumber(defence.under, f"half {defence.half}", size=17), frame="tint"),
        Panel("Conditions", Changing(", ".join(state) or kit.Lines(1), kit.Lines(2, spacing=14))),
        widths=[4.4, 3.6, 2, 2, 3.8],
        gap=5,
    )


def some_names(skills: list[Skill]) -> list[str | kit.Run]:
    """The first few of a long list, each with its sign."""
    first = sorted(skills, key=lambda skill: reading_order(skill.name))[: wording.MOST_NAMES]
    more = len(skills) - wording.MOST_NAMES
    return [*marked_names(first), f" and {more} more" if more > 0 else ""]


def stat_panel(stat: Stat, value: int | None, untrained: list[Skill]) -> Panel:
    about = Stack(
        Text(bold(kit.accent(stat.short)), " ", bold(marked(stat.name, stat.origin)), size=8),
        Text(muted(stat.text), size=7),
        gap=1,
    )
    head = (
        "Untrained, half: "
        if value is None
        else f"Untrained {scores.half(value)} (half {scores.half(scores.half(value))}): "
    )
    rest = Text(bold(head), *some_names(untrained), size=7) if untrained else None
    figure = BigNumber(value, size=16, boxed=value is None)
    return Panel("", Row(figure, about, widths=[Fixed(30), 1], gap=3), rest, padding=4)


def _helped(who: Traveller, skills: list[Skill]) -> list[Skill]:
    """The untrained skills that an ability or a tool names, which are listed with the trained ones."""
    sources: list[Ability | Gear] = [*who.abilities, *(p.item for p in who.gear if isinstance(p.item, Gear))]
    named = {effect.skill for source in sources for effect in source.effects}
    return [s for s in skills if s.id in named and s not in who.skills and worked_out.target(who, s).helps]


def _stat(who: Traveller, stat: Stat, skills: list[Skill]) -> Panel:
    listed = _helped(who, skills)
    untrained = [s for s in skills if s.stat == stat.id and not scores.points(who, s) and s not in listed]
    return stat_panel(stat, scores.points(who, stat), untrained)


def skill_table(rows: list[list[kit.Content]], blank: int) -> Table:
    return Table(
        ["Skill", "Stat", "Under", "Half"],
        rows,
        widths=[1, Fixed(30), Fixed(34), Fixed(26)],
        align=["left", "center", "center", "center"],
        blank=blank,
        grow=True,
        size=8,
    )


def attack_table(rows: list[list[kit.Content]], blank: int = 0) -> Table:
    heads = ["Weapon and skill", "Under", "Half", "Damage", "Range, and damage lost"]
    widths: list[float | Fixed] = [1, Fixed(26), Fixed(18), Fixed(38), 1.1]
    return Table(heads, rows, widths=widths, align=["left", "center", "center"], blank=blank, size=7.5)


def _attacks(who: Traveller, campaign: Voyage, content: Content) -> Panel:
    def line(name: str, held: Possession | None) -> list[kit.Content]:
        attack = worked_out.attack_with(who, content, arms.weapon_of(who, campaign.rules, held))
        aim = attack.target
        return [
            Text(bold(name), muted(f" {aim.skill.name}"), size=7.5),
            Text(bold(str(aim.under)), align="center"),
            str(aim.half),
            attack.weapon.damage,
            attack.reach,
        ]

    table = attack_table([line(*each) for each in arms.weapons(who).items()])
    return Panel(
        "Attacks and defence", table, note=dotted(*map(str, worked_out.defences(who, content))), frame="open"
    )


def _skills(who: Traveller, skills: list[Skill]) -> Panel:
    def line(skill: Skill) -> list[kit.Content]:
        stat, target = scores.linked_stat(who, skill), worked_out.target(who, skill)
        helps = ", ".join(f"{name} {signed(amount)}" for name, amount in target.helps)
        working = muted(f" ({scores.roll_under(who, skill)}, {helps})" if helps else "")
        return [
            Text(bold(marked(skill.name, skill.origin)), f" {skill.text}".rstrip(), working, size=7.5),
            stat.short if stat else "–",
            Text(bold(str(target.under)), align="center"),
            str(target.half),
        ]

    rolled = (s for s in (*who.skills, *_helped(who, skills)) if s.group is not Group.LANGUAGE)
    shown = sorted(rolled, key=lambda skill: reading_order(skill.name))
    return Panel("Skills", skill_table(list(map(line, shown)), 1 if trained(who) else 5), frame="open")


def _languages(who: Traveller, skills: list[Skill]) -> Panel:
    spoken = [s for s in who.skills if s.group is Group.LANGUAGE]
    others = [s for s in skills if s.group is Group.LANGUAGE and s not in spoken]
    lines = [entry_text(s, str(scores.roll_under(who, s)), 7.5) for s in spoken]
    note = Text("Not spoken: ", *some_names(others), size=7, colour=kit.MUTED) if others else None
    return Panel("Languages", *lines, note, frame="open", gap=1)


def _uses(spent: int, uses: int) -> Text:
    few = max(spent, uses) <= wording.MOST_MARKS
    used = kit.Boxes(spent, uses, size=7) if few else f"{spent or '___'} of {uses}"
    return Text(muted("Used today "), used, size=7)


def _abilities(who: Traveller, content: Content) -> list[kit.Content]:
    lines: list[kit.Content] = []
    for ability in who.abilities:
        lines.append(entry_text(ability, arms.figures_for(who, content, ability), 7.5))
        if ability.uses:
            lines.append(Changing(_uses(who.used.get(ability.id, 0), ability.uses), _uses(0, ability.uses)))
    return lines


def _gear(who: Traveller, content: Content, credits: int) -> Panel:
    def line(place: Place, p: Possession) -> list[kit.Content]:
        many = f"×{p.count}" if p.count > 1 else ""
        detail = dotted(many, worked_out.figures(who, content, p.item), wording.state_of(p))
        return [
            Text(muted("Owned" if isinstance(p.item, Ride) else place.title()), size=7),
            entry_text(p.item, detail, 7.5),
        ]

    lines = [line(place, p) for place in Place for p in inventory.at(who, place)]
    label, amounts = muted(marked("Credits", Origin.STARTER)), (bold(f" {credits:,}"), muted(" " + "_" * 12))
    purse = kit.Changing(*(Text(label, amount, size=7.5, align="right") for amount in amounts))
    table = Table([], lines, widths=[Fixed(36), 1], blank=1, grow=True)
    return Panel("Equipment", table, note=purse, frame="open")


def _ledger(who: Traveller, campaign: Voyage) -> Panel:
    lines = [[wording.ledger_text(who, line), signed(line.lp)] for line in who.ledger]
    if (left := scores.budget_left(who, campaign.rules)) > 0:
        lines.insert(0, ["Left over from creation", signed(left)])
    table = Table([], lines, widths=[1, Fixed(30)], align=["left", "right"], blank=2, grow=True, size=7.5)
    prices = entry_text(who.prices, wording.figures(who.prices, {}), 7) if who.prices else None
    return Panel("LP ledger", table, prices, note=f"{scores.lp(who, campaign.rules)} to spend", frame="open")
