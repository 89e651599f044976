"""All that a combatant can do. Rulebook: Actions."""

from collections.abc import Iterator
from dataclasses import replace

from skybuilder.basics.words import dotted
from skybuilder.games.fragile_sky import grapples, weapons
from skybuilder.games.fragile_sky.actions import fighters as marks
from skybuilder.games.fragile_sky.actions.foes import take_special_action
from skybuilder.games.fragile_sky.actions.gear import unpack
from skybuilder.games.fragile_sky.content import GRAPPLED, PRONE, Grenade, Property, Weapon
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import Belonging, Fighter, Place, SkyCampaign, Stance, Survivor
from skybuilder.games.fragile_sky.npc import Foe
from skybuilder.games.fragile_sky.play import ammo, contests, wounds
from skybuilder.games.fragile_sky.play.attacks import UNARMED, attack, pick_up
from skybuilder.games.fragile_sky.play.boosts import spark
from skybuilder.games.fragile_sky.play.checks import check
from skybuilder.games.fragile_sky.play.menu import supplies, wield
from skybuilder.games.fragile_sky.play.skills import use_skill
from skybuilder.games.fragile_sky.weapons import arms
from skybuilder.maps.fog import is_token_fogged
from skybuilder.play import budget, encounters, tokens
from skybuilder.play.rules import Deed

_STANCE_ICONS = {Stance.SPRINTING: "footprints", Stance.BRACED: "anchor"}


def _is_loaded(fighter: Fighter, held: Belonging) -> bool:
    return not (isinstance(held.gear, Weapon) and held.gear.ammo and not fighter.loaded(held.gear.ammo))


def _attacks(fighter: Fighter) -> Iterator[Deed]:
    """The weapons that can be used, in the order of the loadout, then grenades, fists and empty guns."""
    by, held_by_name = fighter.id, {held.gear.name: held for held in reversed(arms(fighter))}
    distinct = [held for held in arms(fighter) if held_by_name[held.gear.name] is held]
    is_armed = any(isinstance(held.gear, Weapon) and _is_loaded(fighter, held) for held in distinct)
    for held in sorted(
        (*distinct, UNARMED), key=lambda held: (not _is_loaded(fighter, held), held is UNARMED)
    ):
        gear, roll = held.gear, wield(by, held)
        if not isinstance(gear, Weapon):
            yield Deed(gear.name, "bomb", roll, help=gear.detail, is_main=True)
            continue
        yield Deed(
            dotted(gear.name, str(fighter.loaded(gear.ammo)) if gear.ammo else ""),
            "hand" if held is UNARMED else "crosshair" if gear.ranged else "sword",
            roll,
            help=gear.detail,
            veiled=gear.name,
            is_main=held is not UNARMED or not is_armed,
            is_attack=True,
        )
        sweeps = Property.AREA_DENIAL in gear.properties
        if (sweeps or Property.SUPPRESSIVE in gear.properties) and _is_loaded(fighter, held):
            yield Deed(
                "Area denial" if sweeps else f"Suppress with {gear.name}",
                "radar",
                attack(by, held.id, gear.name, True),
                help="For 1 ammo each, a target keeps down or risks the shot.",
                is_main=sweeps,
                is_attack=True,
            )


def _near(fighter: Fighter, campaign: SkyCampaign) -> list[Fighter]:
    """The others in the fight who are within reach, or whom no map places. None is a secret."""
    running, plan = campaign.board.running, campaign.map_in_play()
    near = []
    for other in encounters.combatants(campaign, running) if running else ():
        is_there = running and other.id != fighter.id and other.id not in running.out
        if is_there and isinstance(other, Fighter) and (other.helpless or other.critical):
            line = tokens.line_from(plan, fighter.id, other.id) if plan else None
            is_fogged = plan and other.id in plan.tokens and is_token_fogged(plan, plan.tokens[other.id])
            is_secret = isinstance(other, Foe) and (is_fogged or not campaign.is_seen(other))
            if not is_secret and (line is None or (line.steps == 1 and not line.is_walled_off)):
                near.append(other)
    return near


def _moves(fighter: Fighter, campaign: SkyCampaign, near: list[Fighter]) -> Iterator[Deed]:
    """Those that have no place in a reaction."""
    by = fighter.id
    if fighter.has(PRONE):
        yield Deed(
            "Stand up", "arrow-up-from-line", marks.stand_up.request(by), help="2 movement.", is_main=True
        )
    for stance in (
        each for each in marks.stances(fighter) if each in _STANCE_ICONS and each not in fighter.stances
    ):
        icon, help = _STANCE_ICONS[stance], marks.ABOUT_STANCES[stance]
        request = marks.mark_stance.request(by, stance, True)
        yield Deed(marks.STANCE_NAMES[stance], icon, request, help=help, is_main=True)
    yield Deed(
        "Hold",
        "timer",
        marks.hold_action.request(by, ""),
        help=marks.ABOUT_STANCES[Stance.HOLDING],
        is_main=True,
        asks="What is the trigger, and what will they do?",
    )
    if not fighter.has(PRONE):
        yield Deed("Drop prone", "arrow-down-to-line", marks.drop_prone.request(by), help="It costs nothing.")
    if grapples.held_by(campaign, by):
        yield Deed("Let go", "unlink", marks.let_go.request(by), help="A free action.", is_main=True)
    for other in (each for each in near if each.helpless and each.grappled_by != by):
        help = "A free action. They come along, for up to half the movement."
        yield Deed(f"Drag {other.title}", "link", marks.start_dragging.request(by, other.id), help=help)
    for stance in fighter.stances:
        yield Deed(f"No longer {stance}", "x", marks.mark_stance.request(by, stance, False))


def _kit(fighter: Fighter) -> Iterator[Deed]:
    by = fighter.id
    for held in (each for each in fighter.belongings if each.thrown):
        roll = pick_up(by, held.id, held.gear.name)
        yield Deed(roll.title, "hand-grab", roll, help="A free action.")
    yield from {
        roll.title: Deed(roll.title, "briefcase-medical", roll) for roll in supplies(fighter)
    }.values()
    if isinstance(fighter, Foe):
        for action in (each for each in fighter.actions if each.is_taken):
            request = take_special_action.request(by, action.id)
            yield Deed(action.name, "zap", request, help=action.text)
    elif isinstance(fighter, Survivor):
        if spare := weapons.spare(fighter):
            is_dry = not all(map(fighter.loaded, spare))
            yield Deed("Reload", "rotate-cw", ammo.reload(by), help="An action.", is_main=is_dry)
        for skill in (each for each in fighter.skills if each.stands_alone and each.spark <= spark(fighter)):
            yield Deed(
                skill.name,
                "sparkles",
                use_skill(by, skill.id, skill.name),
                help=dotted(skill.detail, skill.text),
            )
        packed = {b.gear.name: b for b in fighter.at(Place.PACK) if isinstance(b.gear, Weapon | Grenade)}
        for name, held in packed.items():
            yield Deed(f"Unpack {name}", "backpack", unpack.request(by, held.id), help="An action.")


def _is_waiting(fighter: Fighter, campaign: SkyCampaign) -> bool:
    return Stance.HOLDING in fighter.stances and not budget.is_acting(campaign, fighter.id)


def _in_plain_sight(fighter: Fighter, campaign: SkyCampaign) -> Iterator[Deed]:
    """Those that tell nothing of a stat block but its weapons."""
    by = fighter.id
    if fighter.helpless:
        if fighter.critical:
            yield Deed("Be stabilized", "heart-pulse", wounds.be_stabilized(by), is_main=True)
        elif not fighter.dead:
            yield Deed("Wake up", "sunrise", marks.wake_up.request(by))
        return
    yield from _attacks(fighter)
    if fighter.has(GRAPPLED):
        yield Deed("Escape", "door-open", contests.escape(by), help="An action.", is_main=True)
    near = _near(fighter, campaign)
    can_help = fighter.critical or any(each.critical and type(each) is type(fighter) for each in near)
    yield Deed("Stabilize", "heart-pulse", wounds.stabilize(by), help="An action.", is_main=can_help)
    yield Deed("Grapple", "link", contests.grapple(by), help="An action.", is_attack=True)
    if _is_waiting(fighter, campaign):
        help = "The held action was something else, or is given up."
        yield Deed("No longer holding", "x", marks.mark_stance.request(by, Stance.HOLDING, False), help=help)
        return
    yield from _moves(fighter, campaign, near)


def _other_rolls(fighter: Fighter) -> Iterator[Deed]:
    by = fighter.id
    yield from (Deed(f"{each.label} check", "dices", check(by, each)) for each in Approach)
    yield Deed("Contest", "scale", contests.contest(by))
    if fighter.critical:
        yield Deed("Stay conscious", "activity", wounds.stay_conscious(by), is_main=fighter.check_due)
    yield Deed("Resist stun", "zap-off", wounds.resist_stun(by))
    yield Deed("Fall", "trending-down", wounds.fall(by))


def deeds(fighter: Fighter, campaign: SkyCampaign) -> Iterator[Deed]:
    """The usual weapon first. For someone who holds an action out of turn, those that can be a reaction."""
    yield from (
        replace(each, veiled=each.veiled or each.label) for each in _in_plain_sight(fighter, campaign)
    )
    if not (fighter.helpless or _is_waiting(fighter, campaign)):
        yield from _kit(fighter)
        yield from (replace(each, veiled=each.label) for each in _other_rolls(fighter))
