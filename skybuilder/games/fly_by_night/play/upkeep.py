"""Between dangers: repairs, treatment and reputation."""

from collections.abc import Callable

from skybuilder.errors import NotPossible
from skybuilder.games.fly_by_night.effects import Rule
from skybuilder.games.fly_by_night.forces import regard, set_reputation, standings
from skybuilder.games.fly_by_night.inventory import ship_of, take_out
from skybuilder.games.fly_by_night.model import Skyfarer
from skybuilder.games.fly_by_night.play.actions import pronounce
from skybuilder.games.fly_by_night.play.pools import Gatherer
from skybuilder.games.fly_by_night.play.terror import announce_collapse
from skybuilder.games.fly_by_night.recovery import clear_harm, healing_action, soothers
from skybuilder.games.fly_by_night.resolver import SEGMENTS, Throw, outcome_of
from skybuilder.games.fly_by_night.ship import HULL, damage_clocks, damage_on, fitting, repair
from skybuilder.games.fly_by_night.stats import Action, Duty
from skybuilder.play.script import Play, Roll
from skybuilder.words import dotted


def choose_doer(play: Play, by: str, label: str, action: Action) -> Skyfarer:
    crew = sorted(play.draft.campaign.party(), key=lambda who: -who.rating(action))
    return play.get(Skyfarer, by or play.choice(label, {who.id: who.title for who in crew}))


def _scavenge(gatherer: Gatherer) -> None:
    """Fencing Wire and Baling Twine."""
    play, ship = gatherer.play, ship_of(gatherer.play.draft)
    for name, _ in gatherer.procedures(Rule.SCAVENGE):
        sources = {"": "Parts to hand"} | ({"supply": "1 supply"} if ship.supplies else {})
        source = play.choice(name, sources | {item.id: item.name for item in ship.cargo})
        if source == "supply":
            ship.supplies -= 1
        elif source:
            take_out(ship.cargo, source)


def repair_roll(by: str = "") -> Roll:
    """Ship Damage."""

    def script(play: Play) -> None:
        ship = ship_of(play.draft)
        damaged = {key: name for key, name in damage_clocks(ship).items() if damage_on(ship, key)}
        if not damaged:
            raise NotPossible("Nothing is damaged.")
        clock = play.choice("What to repair", damaged)
        gatherer = Gatherer(play, choose_doer(play, by, "Who repairs", Action.TINKER), Duty.REPAIR)
        _scavenge(gatherer)
        spread = ("Damage mended", lambda reading: min(damage_on(ship, clock), SEGMENTS[outcome_of(reading)]))
        outcome = gatherer.action(Action.TINKER).throw(play, spread).outcome
        play.draft.log(f"{gatherer.who.title} works on the {'hull' if clock == HULL else damaged[clock]}")
        pronounce(play, outcome, gatherer.who.id)
        was_out = clock != HULL and fitting(ship, clock).out_of_action
        repair(ship, clock, outcome)
        if was_out and fitting(ship, clock).out_of_action:
            play.note("It stays out of action until its clock is empty.")
        elif was_out:
            play.say("It works again", "good")

    return Roll("Repair the ship", script, by, "ship")


def choose_care(play: Play, first: str) -> Callable[[Throw | None], None]:
    """Clearing Harm: asks whose and which, and returns what clears it."""
    hurt = {who.id: who.title for who in play.draft.campaign.party() if who.harm}
    if not hurt:
        raise NotPossible("Nobody has harm to clear.")
    patient = play.get(Skyfarer, play.choice("Patient", hurt, first))
    harm = patient.harm[play.choice("Harm", {place: each.label for place, each in enumerate(patient.harm)})]
    soother = next(iter(soothers(play.draft.campaign, patient)), None)
    if soother and not play.tick(f"{soother.title} talks them through it", "less terror", default=True):
        soother = None

    def clear(throw: Throw | None) -> None:
        owed, wounds = patient.traumas_owed, len(patient.harm)
        clear_harm(patient, harm, soother, throw)
        play.draft.log(f"{patient.title} is treated" + ", in vain" * (len(patient.harm) == wounds))
        announce_collapse(play, patient, owed)

    return clear


def treat_roll(by: str, patient_id: str = "") -> Roll:
    """M.D. and Organic Mechanic."""

    def script(play: Play) -> None:
        healer = play.get(Skyfarer, by)
        clear = choose_care(play, patient_id)
        throw = Gatherer(play, healer).action(healing_action(healer) or Action.TINKER).throw(play)
        pronounce(play, throw.outcome, by)
        clear(throw)

    return Roll("Treat harm", script, by, "harm")


def caper_roll() -> Roll:
    """Indomitable Forces."""

    def script(play: Play) -> None:
        known = {standing.force.id: standing for standing in standings(play.draft.campaign)}
        standing = known[play.choice("Force", {key: each.force.name for key, each in known.items()})]
        shift = play.choice("The caper", {1: "Helped them", -1: "Crossed them"})
        now = standing.reputation + shift
        set_reputation(play.draft, standing.force.id, now)
        deed = f"The crew {'helps' if shift > 0 else 'crosses'} {standing.force.name}"
        play.say(dotted(deed, regard(now)), "good" if shift > 0 else "bad")

    return Roll("Reputation after a caper", script, topic="forces")
