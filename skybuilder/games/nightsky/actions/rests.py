"""Rest and growth, which NightSky leaves to the referee."""

from collections import Counter
from collections.abc import Collection, Mapping

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import for_party
from skybuilder.engine.action import on_campaign, on_record
from skybuilder.games.nightsky.actions import NightDraft
from skybuilder.games.nightsky.actions.figures import ease_wounds, mortal, set_current, stand_down
from skybuilder.games.nightsky.content import Attribute, Points
from skybuilder.games.nightsky.model import Adventurer, Change
from skybuilder.model.base import Model, by_id


class Share(Model):
    """What a rest does for one character: the new values, and the ids of the wounds that heal."""

    values: dict[Attribute, int] = {}
    healed: list[str] = []
    lasting: bool = False  # Whatever it lowers is lost for good.
    # The `usual` values when a player asked for it. What has changed since then still counts.
    seen: dict[Attribute, int] = {}


def followed(hero: Adventurer, attribute: Attribute, value: int, was: int, now: int) -> int:
    """A value that was chosen from `was`, moved as far as that has moved, but never so as to make growth."""
    return max(0, min(value + now - was, max(value, now, hero.best(attribute)))) if now != was else value


def given_back(hero: Adventurer, attribute: Attribute, healed: Collection[str]) -> int:
    """What the wounds with those ids took."""
    return sum(wound.taken.get(attribute, 0) for wound in hero.wounds if wound.id in healed)


def usual(hero: Adventurer, attribute: Attribute, healed: Collection[str]) -> int:
    """What healing alone would leave."""
    return hero.current(attribute) + given_back(hero, attribute, healed)


def restored(hero: Adventurer, attribute: Attribute, healed: Collection[str]) -> int:
    """Its best, less what the wounds that do not heal have taken."""
    return hero.best(attribute) - hero.lost_to_wounds(attribute) + given_back(hero, attribute, healed)


def losses(hero: Adventurer, values: Mapping[Attribute, int], healed: Collection[str]) -> Points:
    """How far the values lie below what healing alone would leave. No best can lose more than it has."""
    below = {a: usual(hero, a, healed) - max(0, value) for a, value in values.items()}
    return {a: lost for a, points in below.items() if (lost := min(points, hero.best(a))) > 0}


def rest_and_grow(
    hero: Adventurer,
    reason: str,
    values: Mapping[Attribute, int],
    healed: Collection[str],
    session: int = 0,
    *,
    lasting: bool = False,
) -> bool:
    """Sets attributes and heals wounds at the referee's word. Returns whether anything changed.

    The values are final. An attribute without one gets back what the healed wounds took.
    If `lasting`, a value below that lowers the attribute's best by as much.
    """
    cleared = [wound for wound in hero.wounds if wound.id in healed]
    back = {a: given_back(hero, a, healed) for a in Attribute}
    values = {a: hero.current(a) + back[a] for a in Attribute} | dict(values)
    shifts = {a: max(0, value) - hero.current(a) for a, value in values.items()}
    shifts = {a: shift for a, shift in shifts.items() if shift}
    if not shifts and not cleared:
        return False
    if not reason.strip():
        raise NotPossible("Give a reason first.")
    lost = losses(hero, values, healed) if lasting else {}
    growth = {attribute: -points for attribute, points in lost.items()}
    hero.wounds = [wound for wound in hero.wounds if wound.id not in healed]
    eased: dict[str, Points] = {}
    for attribute in shifts:
        set_current(hero, attribute, hero.current(attribute))  # The shift counts from 0, not from below it.
        returned = back[attribute]
        if (gain := values[attribute] - max(hero.best(attribute), hero.current(attribute) + returned)) > 0:
            growth[attribute] = gain
        if shifts[attribute] > returned:
            for key, points in ease_wounds(hero, attribute, hero.best(attribute) - values[attribute]).items():
                eased.setdefault(key, {})[attribute] = points
    with mortal(hero):
        hero.changes.append(
            Change(
                reason=reason.strip(),
                session=session,
                shifts=shifts,
                growth=growth,
                healed=cleared,
                eased=eased,
            )
        )
    return True


@on_campaign(lambda _, reason, shares: for_party("Rest and growth", shares))
def rest(draft: NightDraft, reason: str, shares: dict[str, Share]) -> None:
    """`shares` are by character. Ruling: outside an encounter they `stand_down`."""
    changed = False
    for hero_id, share in shares.items():
        hero = draft.character(hero_id)
        if not draft.campaign.board.running:
            stand_down(hero)
        values = dict(share.values)
        for attribute in values.keys() & share.seen.keys():
            now = usual(hero, attribute, share.healed)
            values[attribute] = followed(hero, attribute, values[attribute], share.seen[attribute], now)
        changed |= rest_and_grow(
            hero, reason, values, share.healed, draft.campaign.session, lasting=share.lasting
        )
    if not changed:
        raise NotPossible("Change an attribute or heal a wound.")
    draft.log(reason.strip())


def _change(hero: Adventurer, change_id: str) -> Change:
    return by_id(hero.changes, change_id, "That has already been withdrawn.")


@on_record(lambda hero, change_id: f"Withdraw {_change(hero, change_id).reason}", enforce=False)
def withdraw(hero: Adventurer, change_id: str) -> None:
    """Its shifts go and its wounds come back. Later changes stand."""
    change = _change(hero, change_id)
    with mortal(hero):
        hero.changes.remove(change)
    for wound in hero.wounds:
        wound.taken = dict(Counter(wound.taken) + Counter(change.eased.get(wound.id, {})))
    hero.wounds += change.healed
