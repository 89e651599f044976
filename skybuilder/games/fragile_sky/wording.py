"""The words and icons that the sheet has both in the window and on a phone. Icons are Lucide's names."""

from skybuilder.basics.words import count, dotted
from skybuilder.games.fragile_sky.content import Armor, Condition, Item, Thing, Weapon
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import Fighter, Rules
from skybuilder.games.fragile_sky.totals import is_inert
from skybuilder.games.fragile_sky.vitals import healing
from skybuilder.model.base import Origin

NO_ADVANCES = "None yet. Each level brings a trait or a skill."
USES = {
    Approach.CHARM: "Persuade, fool, distract",
    Approach.FINESSE: "Sneak, balance, throw",
    Approach.GRIT: "Lift, endure, stand firm",
    Approach.KNOW_HOW: "Mend, treat, identify",
    Approach.PERCEPTION: "Notice, track, read motives",
}
APPROACH_ICONS = {
    Approach.CHARM: "drama",
    Approach.FINESSE: "feather",
    Approach.GRIT: "anvil",
    Approach.KNOW_HOW: "wrench",
    Approach.PERCEPTION: "eye",
}
AMMO_ICON = "tally-4"

# By whether it is the long rest.
REST_NAMES = {False: "Rest", True: "Long rest"}
ABOUT_RESTS = {
    False: "Half an hour or more, somewhere safe. Use a medical kit to heal to 4 harm.",
    True: "Days or weeks with nothing urgent to do. All harm clears.",
}


def gear_icon(gear: Thing) -> str:
    if isinstance(gear, Weapon):
        return "crosshair" if gear.ammo else "sword"
    if isinstance(gear, Item):
        return "briefcase-medical" if healing(gear) else "package"
    return "shield" if isinstance(gear, Armor) else "bomb"


def how_long(condition: Condition) -> str:
    lasts = f"Ruling: it lasts {condition.duration}." if condition.duration else ""
    return lasts.removeprefix("Ruling: ").capitalize() if condition.lasts else lasts


def condition_words(condition: Condition, rules: Rules) -> str:
    """What it does, and how long it lasts."""
    is_off = is_inert(condition, rules)
    detail = "No effect while Starter content is off" if is_off else condition.detail
    marked = f"Starter: {detail}" if condition.origin is Origin.STARTER and not is_off else detail
    return dotted(marked if detail else "", f"{condition.text} {how_long(condition)}".strip())


def peril(fighter: Fighter) -> tuple[str, str]:
    """A word for how things stand, and what happens next."""
    if fighter.dead:
        return "Dead", "Turns and rests pass them by."
    if fighter.dying and fighter.unconscious:
        return "Dying", "Out cold. Without first aid, their next turn is their last."
    if fighter.critical and fighter.unconscious:
        return "Down", "Out of the fight."
    if fighter.critical:
        return "Critical", "Pass hard grit now, each turn and when hurt."
    if fighter.unconscious:
        wakes = f"Wakes in {count(fighter.wakes_in, 'minute')}." if fighter.wakes_in else "Not dying."
        return "Stabilized and unconscious" if fighter.stabilized else "Unconscious", wakes
    return ("Stabilized", "One more harm means critical condition again.") if fighter.stabilized else ("", "")
