"""The printed sheet, in full and for the pocket."""

from functools import partial

from skybuilder.basics.face import Face
from skybuilder.basics.words import dotted, numeral, signed
from skybuilder.exports.rules import standing
from skybuilder.exports.sheet_parts import closing, credit, entry_text, marked
from skybuilder.games.nightsky import INFO
from skybuilder.games.nightsky.back_page import wound_text
from skybuilder.games.nightsky.constellation import backdrop, points, polar, sparkle
from skybuilder.games.nightsky.content import BARE_HANDS, USES, Attribute, Item, Thing, Weapon
from skybuilder.games.nightsky.model import Adventurer, Guard, Night, Rules
from skybuilder.games.nightsky.resolver import GUARDS, defence, usual_score
from skybuilder.games.nightsky.wording import (
    against_rolled,
    at_zero,
    defence_parts,
    die,
    item_line,
    supply,
    weapon_line,
    wearing,
    what_changed,
)
from skybuilder.games.nightsky.worked_out import attacks_with, rolled_line
from skybuilder.printing import kit
from skybuilder.printing.kit import (
    ACCENT,
    FAINT,
    MUTED,
    RULE,
    TINT,
    WHITE,
    Changing,
    Panel,
    Row,
    Text,
    bold,
    muted,
)

_MOST_BOXES = 30  # Of ammunition or vitality to tick off.
_HIGHEST_ROLL = 18
_TEST = "d20 + attribute − 10 must beat the target."
_CORE = {
    "Test.": f"{_TEST} 6 or more over is a greater effect; 5 or more under, a worse failure.",
    "Conditions.": "Each in your favour lowers the target by 2, and each against you raises it by 2.",
}
_COMBAT = {
    "Attack.": "Strength in melee, dexterity at range (−2 per full range), against defence. "
    "A margin of 5 deals the second wound.",
    "Reckless.": "Beat 10 with presence for +2 to hit; your defence drops by another 5.",
    "Holding back.": "Take 1, 2 or 5 off an attack, before you roll.",
    "Turn order.": "Test dexterity each round; the highest goes first.",
}


def _chart(hero: Adventurer, inked: bool, pen: kit.Pen, width: float, height: float) -> None:
    """The best values as a dashed outline, and if `inked`, the current ones as stars."""
    pen, radius = pen.at(width / 2, height / 2 + 2), min(width, height) / 2 - 16
    pen.circle(0, 0, radius + 3, stroke=ACCENT, weight=0.9)
    for tick in range(60):
        inner, outer = (polar(tick / 60, radius + reach) for reach in (3, 5 if tick % 12 else 7))
        pen.line(*inner, *outer, stroke=ACCENT, weight=0.4)
    now = points(map(hero.current, Attribute), radius)
    if inked:
        pen.polygon(now, stroke=ACCENT, fill=TINT, weight=1)
    for share in (1, 2, 3):
        pen.circle(0, 0, radius * share / 3, stroke=FAINT, weight=0.3)
    for x, y, size in backdrop(radius):
        pen.circle(x, y, size * 0.8, stroke=None, fill=RULE)
    if hero.rolls:
        pen.polygon(points(map(hero.best, Attribute), radius), stroke=MUTED, dashed=True)
    for index, attribute in enumerate(Attribute):
        pen.line(0, 0, *polar(index / 5, radius), stroke=FAINT, weight=0.3)
        if inked:
            pen.polygon(sparkle(now[index], 6), stroke=WHITE, fill=ACCENT, weight=0.4)
        x, y = polar(index / 5, radius + (18 if index else 12))
        pen.text(x, y + 2.5, attribute.short, size=7, colour=ACCENT, bold=True, align="center")


def _night(pen: kit.Pen, width: float, height: float) -> None:
    """A crescent moon and the Plough."""
    pen.circle(width - height / 2, height / 2, height * 0.36, stroke=None, fill=ACCENT)
    pen.circle(width - height * 0.66, height * 0.42, height * 0.31, stroke=None, fill=WHITE)
    plough = ((0.02, 0.4), (0.2, 0.18), (0.35, 0.26), (0.54, 0.38), (0.6, 0.8), (0.88, 0.82), (0.96, 0.3))
    stars = [(4 + x * (width - height - 8), y * height) for x, y in plough]
    pen.polygon([*stars, stars[3]], closed=False, stroke=RULE, weight=0.4)
    for star in stars:
        pen.polygon(sparkle(star, height / 11), stroke=None, fill=ACCENT)


def _score(hero: Adventurer, attribute: Attribute) -> Changing:
    now = hero.current(attribute) if attribute in hero.rolls else None
    return Changing(*(kit.BigNumber(value, size=16, boxed=True) for value in (now, None)))


def _attribute(hero: Adventurer, attribute: Attribute) -> Row:
    name = Text(attribute.title(), size=12, bold=True, serif=True)
    warning = f" · {at_zero(attribute)}" if hero.is_spent(attribute) else ""
    uses = Changing(*(Text(muted(USES[attribute]), bold(end), size=7.5) for end in (warning, "")))
    throw = Text(die(usual_score(hero, attribute)) if hero.current(attribute) else "", size=10, bold=True)
    rolled = kit.Stack(Changing(throw), Text(muted(against_rolled(hero, attribute)), size=7.5), gap=0)
    return Row(
        _score(hero, attribute),
        kit.Stack(name, uses, gap=0),
        rolled if attribute in hero.rolls else kit.Field("rolled"),
        kit.Field("changes"),
        widths=[kit.Fixed(42), 1, kit.Fixed(66), kit.Fixed(110)],
        middle=True,
    )


def _track(hero: Adventurer, size: float) -> Changing:
    """Vitality: a box for each point, numbered from the best down, to be crossed off as it is lost."""
    known, now = Attribute.VITALITY in hero.rolls, hero.current(Attribute.VITALITY)
    best = hero.best(Attribute.VITALITY) if known else _HIGHEST_ROLL

    def track(left: int) -> kit.Content:
        most = max(best, left)
        if most > _MOST_BOXES:
            return kit.Field(f"Now (of {best})", str(left) if left != best else None)
        return kit.Boxes(most - left, most, labels=[str(n) for n in range(most, 0, -1)], size=size)

    return Changing(track(now if known else best), track(best))


def _brief_name(guard: Guard) -> str:
    return "reckless" if guard is Guard.RECKLESS else guard.value


def _guards(hero: Adventurer) -> dict[str, str]:
    known = Attribute.DEXTERITY in hero.rolls
    return {_brief_name(guard): numeral(defence(hero, guard)) if known else "" for guard in GUARDS}


def _defence(hero: Adventurer) -> Changing:
    """It follows dexterity, so it is pencilled in whenever that is."""
    offsets = (
        Text(muted(f"{_brief_name(guard)} {signed(shift) * bool(shift)}"), size=7, align="center")
        for guard, shift in GUARDS.items()
    )
    boxes = Row(*(kit.BigNumber(None, caption, size=15, boxed=True) for caption in offsets), gap=3)
    empty = Panel("Defence", boxes, note="dexterity, with gear and wounds", frame="tint")
    guards = Row(
        *(
            kit.BigNumber(value, Text(muted(name), size=7, align="center"), size=15)
            for name, value in _guards(hero).items()
        ),
        widths=[1, 1.5, 1.6, 1.1, 1.1],
        gap=1,
    )
    inked = Panel("Defence", guards, note=defence_parts(hero), frame="tint")
    return Changing(inked if Attribute.DEXTERITY in hero.rolls else empty, empty)


def _strike(hero: Adventurer, weapon: Weapon, attribute: Attribute) -> kit.Content:
    """The roll follows the attribute, so a print for pencil has only the weapon's own figures."""
    melee = attribute is Attribute.STRENGTH
    if not (strike := weapon.melee if melee else weapon.ranged):
        return Text(muted("–"))
    plain = Text(bold(f"{strike.metres} m"), f" {strike.wounds}")
    attack = next((each for each in attacks_with(hero, weapon) if each.attribute is attribute), None)
    if not attack:
        return plain
    bands = [
        part
        for far, score in attack.bands
        for part in (", ", bold(die(score)), f" to {far}\N{NO-BREAK SPACE}m")
    ]
    return Changing(kit.Stack(Text(*bands[1:], size=7.5), Text(strike.wounds, size=7.5), gap=0), plain)


def _weapon(hero: Adventurer, weapon: Weapon) -> list[kit.Content]:
    name = entry_text(weapon, dotted(weapon.out_of_use, *weapon.qualities))
    about = kit.Stack(name, Text(muted(weapon.frailty), size=7.5), gap=0)
    quiver = kit.Boxes(0, weapon.shots, size=6, group=5) if 0 < weapon.shots <= _MOST_BOXES else None
    shots = Changing(kit.Stack(supply(weapon), quiver, gap=1), weapon.ammunition) if weapon.ammunition else ""
    return [
        about,
        *(_strike(hero, weapon, each) for each in (Attribute.STRENGTH, Attribute.DEXTERITY)),
        shots,
    ]


def _reminder(rules: Rules) -> Panel:
    zero = {"At 0": "an attribute is unusable. No vitality means death."}
    lines = [Text(bold(head), f" {text}", size=7) for head, text in (_CORE | zero).items()]
    table, origin = rules.difficulties()
    if table:
        targets = ", ".join(f"{name} {target}" for name, target in table.items())
        lines.append(Text(bold(marked("Targets", origin)), f" {targets}.", size=7))
    if rules.combat:
        lines += [Text(bold(head), f" {text}", size=7) for head, text in _COMBAT.items()]
    return Panel("", kit.Columns(lines, 3), frame="tint")


def _subtitle(hero: Adventurer) -> str:
    return dotted(standing(hero), hero.pronouns, hero.concept)


def sheet(who: Adventurer | None, campaign: Night, portrait: Face | None) -> kit.Sheet:
    """For nobody, it is the blank sheet."""
    hero, room, rules = who or Adventurer(), 0 if who else 3, campaign.rules
    about = _subtitle(hero) if who else Row(kit.Field("Pronouns"), kit.Field("Concept"), widths=[1, 2])
    chart = Changing(*(kit.Drawing(132, partial(_chart, hero, inked)) for inked in (bool(hero.rolls), False)))
    scores = kit.Stack(*(_attribute(hero, attribute) for attribute in Attribute), gap=2)
    arms = kit.Table(
        ["Weapon", "Melee: strength", "At range: dexterity", "Ammunition"],
        [_weapon(hero, weapon) for weapon in (*hero.weapons, *([BARE_HANDS] if who else []))],
        widths=[2.9, 1.05, 2.35, 1.25],
        blank=room,
    )
    plain = [entry_text(w, weapon_line(w, rules)) for w in hero.weapons if not rules.combat]
    items = [entry_text(item, item_line(item, hero)) for item in hero.items]
    wounds = [wound_text(wound, wound.taken) for wound in hero.wounds]
    history = [Text(bold(change.reason), " ", muted(what_changed(change))) for change in hero.changes]
    vitality = Panel("Vitality", _track(hero, 12), note="cross off as it falls; at 0 you die", frame="strong")
    blocks: list[kit.Content] = [
        kit.TitleBlock(hero.name, about, portrait, "NIGHTSKY", kit.Drawing(46, _night)),
        Row(scores, kit.Ornament(chart), widths=[1, kit.Fixed(140)], middle=True),
        Row(vitality, _defence(hero), widths=[1.05, 1], gap=5) if rules.combat else vitality,
        Panel("Weapons", arms, frame="open") if rules.combat else None,
        Row(
            Panel("Possessions", *plain, *items, kit.Lines(1, grow=True)),
            Panel("Wounds", *map(Changing, wounds), kit.Lines(2, grow=True), frame="strong"),
            widths=[3, 2],
        ),
        Panel("Rest and growth", *history, kit.Lines(1 if who else 2), frame="open"),
        closing(hero),
    ]
    name = hero.title if who else "Blank sheet"
    return kit.Sheet(name, INFO.title, INFO.ink, blocks, _reminder(rules), credit(INFO))


def _brief(thing: Thing, figures: str) -> Text:
    """For the pocket, which has no room for descriptions."""
    name = thing.label if isinstance(thing, Item) else thing.name
    return entry_text(thing.model_copy(update={"name": name, "text": ""}), figures, size=7.5)


def pocket_sheet(hero: Adventurer, campaign: Night, portrait: Face | None) -> kit.Sheet:
    rules = campaign.rules

    def score(attribute: Attribute) -> kit.Stack:
        name = Text(attribute.title(), size=7.5, bold=True, align="center")
        throw = die(usual_score(hero, attribute)) if hero.current(attribute) else "–"
        rolled = f"rolled {hero.rolled(attribute) or ''}"
        under = Changing(*(Text(text, size=7, align="center") for text in (bold(throw), muted(rolled))))
        return kit.Stack(name, _score(hero, attribute), under, gap=0)

    (_, ready), *lowered = _guards(hero).items()
    others = dotted(*(f"{name} {n}" for name, n in lowered))
    guards = Text(bold(f"Defence {ready} "), muted(others), size=7)
    weapons = [
        Changing(_brief(weapon, rolled_line(hero, weapon, rules)), _brief(weapon, weapon_line(weapon, rules)))
        for weapon in hero.weapons
    ]
    items = kit.Columns(
        [_brief(item, dotted(wearing(hero, item), item.figures)) for item in hero.items], 2, gap=6, row_gap=1
    )
    wounds = [wound_text(wound, wound.taken, 7.5, described=False) for wound in hero.wounds]
    pencil = kit.Lines(1, spacing=11)
    blocks: list[kit.Content] = [
        kit.TitleBlock(hero.name, _subtitle(hero), portrait, None, kit.Drawing(20, _night), 62, size=14),
        Row(*map(score, Attribute), gap=4),
        Row(Text(bold("Vitality"), size=7), _track(hero, 8), widths=[kit.FIT, 1], gap=4),
        Changing(guards, kit.Field("Defence")) if rules.combat else None,
        Panel("Possessions", *weapons, items if hero.items else pencil, frame="open", gap=1),
        Panel("Wounds", *map(Changing, wounds), pencil, frame="open", gap=1),
        closing(hero, size=7.5),
    ]
    reminder = f"{_TEST} At 0 an attribute is unusable; no vitality means death."
    return kit.Sheet(hero.title, INFO.title, INFO.ink, blocks, reminder, per_page=4)
