"""All that a combatant can do."""

from collections.abc import Iterator
from dataclasses import replace

from skybuilder.basics.words import dotted
from skybuilder.engine.action import on_record_in_campaign, unlisted
from skybuilder.games.nightsky.actions import NightDraft
from skybuilder.games.nightsky.actions.figures import LOWERED_GUARDS, mark_guard
from skybuilder.games.nightsky.actions.things import pick_up
from skybuilder.games.nightsky.content import BARE_HANDS, USES, Attribute, Weapon
from skybuilder.games.nightsky.model import Figure, Foe, Night
from skybuilder.games.nightsky.play.attacks import attack_roll, weapon_roll
from skybuilder.games.nightsky.play.trials import attribute_roll, require_alive
from skybuilder.games.nightsky.resolver import at_hand
from skybuilder.games.nightsky.worked_out import rolled_line
from skybuilder.play import budget
from skybuilder.play.rules import Deed

_MAIN_WEAPONS = 3


@on_record_in_campaign("Hold an action", players=True, enforce=False, offers=unlisted)
def wait_for(draft: NightDraft, who: Figure, trigger: str) -> None:
    """Ruling: they give up this turn's action, to take it at the trigger before their next."""
    require_alive(who)
    budget.spend_and_hold(draft, who, trigger)


def _is_empty(weapon: Weapon) -> bool:
    return bool(weapon.ammunition and not weapon.shots)


def _attacks(who: Figure, campaign: Night) -> Iterator[Deed]:
    """In the order of the sheet, but for any with nothing left to shoot."""
    weapons = sorted(at_hand(who), key=_is_empty)
    for place, weapon in enumerate([*weapons, *([BARE_HANDS] if campaign.rules.combat else [])]):
        yield Deed(
            dotted(weapon.name, str(weapon.shots) if weapon.ammunition else ""),
            weapon.icon,
            weapon_roll(who, weapon),
            help=rolled_line(who, weapon, campaign.rules),
            is_main=place < min(_MAIN_WEAPONS, max(1, len(weapons))),
            is_attack=campaign.rules.combat and bool(weapon.melee or weapon.ranged),
        )


def deeds(who: Figure, campaign: Night) -> Iterator[Deed]:
    if not who.is_dead:
        yield from _attacks(who, campaign)
        yield from (
            replace(deed, veiled=deed.veiled or deed.label) for deed in _in_plain_sight(who, campaign)
        )


def _in_plain_sight(who: Figure, campaign: Night) -> Iterator[Deed]:
    """What tells nothing of a foe's figures."""
    if campaign.rules.combat and isinstance(who, Foe) and not who.figures_revealed:
        yield Deed("Attack with what suits", "swords", attack_roll(who.id), is_attack=True, veiled="Attack")
    for weapon in (each for each in who.weapons if each.thrown):
        help = "Once they can get to it. It takes no action (a ruling)."
        yield Deed(
            f"Pick up {weapon.name}", "hand", pick_up.request(who.id, weapon.id), help=help, is_main=True
        )
    if budget.is_acting(campaign, who.id):
        help = "Act when something happens, before their next turn (a ruling)."
        request = wait_for.request(who.id, "")
        yield Deed("Hold", "hourglass", request, help=help, is_main=True, asks="Until what happens?")
    for attribute in Attribute:
        yield Deed(f"Test {attribute}", "dices", attribute_roll(who.id, attribute), help=USES[attribute])
    for guard in LOWERED_GUARDS if campaign.rules.combat else ():
        request = mark_guard.request(who.id, guard, guard not in who.conditions())
        yield Deed(request.title(campaign), "shield-off", request)
