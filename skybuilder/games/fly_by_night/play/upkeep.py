"""Between dangers: repairs, treatment and reputation."""

from collections.abc import Callable

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import dotted, signed
from skybuilder.games.fly_by_night.actions.forces import set_reputation
from skybuilder.games.fly_by_night.effects import Rule
from skybuilder.games.fly_by_night.forces import distinct_names, every_standing, regard
from skybuilder.games.fly_by_night.inventory import ship_of, take_out
from skybuilder.games.fly_by_night.model import Ship, Skyfarer, awake
from skybuilder.games.fly_by_night.play.actions import pronounce
from skybuilder.games.fly_by_night.play.pools import Gatherer, Hand, actor
from skybuilder.games.fly_by_night.play.terror import announce_collapse
from skybuilder.games.fly_by_night.recovery import clear_harm, healing_action, pain_warning, soothers
from skybuilder.games.fly_by_night.resolver import SEGMENTS, Outcome, outcome_of
from skybuilder.games.fly_by_night.ship import HULL, damage_clocks, damage_on, fitting, repair
from skybuilder.games.fly_by_night.stats import Action, Duty
from skybuilder.play.script import Play, Roll, a_roll


def choose_doer(play: Play, by: str, label: str, action: Action) -> Skyfarer:
    crew = sorted(awake(play.draft.campaign), key=lambda who: -who.rating(action))
    return actor(play, by or play.choice(label, {who.id: who.title for who in crew if play.speaks_for(who)}))


def damaged(ship: Ship | None) -> dict[str, str]:
    """The names of the damage clocks that have something to mend."""
    return {key: name for key, name in damage_clocks(ship).items() if damage_on(ship, key)} if ship else {}


class Repair:
    """Ship Damage. Making one asks what is to be mended."""

    def __init__(self, play: Play) -> None:
        self._play, self._ship = play, ship_of(play.draft)
        if not (names := damaged(self._ship)):
            raise NotPossible("Nothing is damaged.")
        self._clock = play.choice("What to repair", names)
        self.name = "hull" if self._clock == HULL else names[self._clock]
        self._scavenged = False

    def scavenge(self, gatherer: Gatherer, hand: Hand, usual: bool) -> None:
        """Fencing Wire and Baling Twine. With `usual`, a supply is the default, unless it is the last."""
        ship = self._ship
        for name, rule in gatherer.procedures(Rule.SCAVENGE):
            sources = {"": "Scavenge nothing"} | ({"supply": "1 supply"} if ship.supplies else {})
            source = self._play.choice(
                name,
                sources | {item.id: item.name for item in ship.cargo},
                "supply" if usual and ship.supplies > 1 else "",
                help=f"{signed(rule.amount)}d. Any success, even with a complication, "
                "gets a broken part working for now, mended or not.",
            )
            if source == "supply":
                ship.supplies -= 1
            elif source:
                take_out(ship.cargo, source)
            if source:
                hand.add("scavenged parts", rule.amount)
                self._scavenged = True

    def mended(self, outcome: Outcome) -> int:
        return min(damage_on(self._ship, self._clock), SEGMENTS[outcome])

    def apply(self, outcome: Outcome) -> None:
        part = None if self._clock == HULL else fitting(self._ship, self._clock)
        was_out = part and part.out_of_action
        repair(self._ship, self._clock, outcome)
        if not (part and was_out):
            return
        if not part.broken:
            self._play.say("It works again", "good")
        elif self._scavenged and outcome is not Outcome.FAILURE:
            part.patched = True
            self._play.say("It works for now", "good", "The patch holds until it is hit or the session ends.")
        else:
            self._play.note("It stays out of action until its clock is empty.")


@a_roll
def repair_roll(by: str = "", ability: str = "") -> Roll:
    """`ability` names the one that calls for it, which then scavenges by default."""

    def script(play: Play) -> None:
        if by:
            actor(play, by)
        work = Repair(play)
        gatherer = Gatherer(play, choose_doer(play, by, "Who repairs", Action.TINKER), Duty.REPAIR)
        hand = gatherer.action(gatherer.swap(Action.TINKER) or Action.TINKER)
        work.scavenge(gatherer, hand, usual=bool(ability))
        outcome = hand.throw(
            play, ("Damage mended", lambda reading: work.mended(outcome_of(reading)))
        ).outcome
        play.draft.log(f"{gatherer.who.title} works on the {work.name}")
        pronounce(play, outcome, gatherer.who.id)
        work.apply(outcome)

    return Roll(dotted(ability, "Repair") if ability else "Repair the ship", script, by, "ship")


def choose_care(play: Play, first: str, *, hired: bool = False) -> Callable[[Outcome | None], None]:
    """Clearing Harm: asks whose and which, and returns what clears it. A phone hires only its own care."""
    party = play.draft.campaign.party()
    hurt = {who.id: who.title for who in party if who.harm and (play.speaks_for(who) or not hired)}
    if not hurt:
        raise NotPossible("Nobody has harm to clear.")
    patient = play.get(Skyfarer, play.choice("Patient", hurt, first))
    harm = patient.harm[play.choice("Harm", {place: each.label for place, each in enumerate(patient.harm)})]
    soother = next(iter(soothers(play.draft.campaign, patient)), None)
    if soother and not play.tick(f"{soother.title} talks them through it", "less terror", default=True):
        soother = None
    if not play.speaks_for(patient) and pain_warning(patient, soother):
        play.leave = f"The pain of it can make {patient.title} pass out."
        play.note(play.leave)

    def clear(outcome: Outcome | None) -> None:
        owed = patient.traumas_owed
        clear_harm(patient, harm, soother, outcome)
        play.draft.log(f"{patient.title} is treated{', in vain' if outcome is Outcome.FAILURE else ''}")
        announce_collapse(play, patient, owed)

    return clear


@a_roll
def treat_roll(by: str, patient_id: str = "") -> Roll:
    """M.D. and Organic Mechanic."""

    def script(play: Play) -> None:
        healer = actor(play, by)
        clear = choose_care(play, patient_id)
        throw = Gatherer(play, healer).action(healing_action(healer) or Action.TINKER).throw(play)
        pronounce(play, throw.outcome, by)
        clear(throw.outcome)

    return Roll("Treat harm", script, by, "harm")


@a_roll
def caper_roll() -> Roll:
    """Indomitable Forces."""

    def script(play: Play) -> None:
        known = {standing.id: standing for standing in every_standing(play.draft.campaign)}
        standing = known[play.choice("Force", distinct_names(known.values()))]
        shift = play.choice("The caper", {1: "Helped them", -1: "Crossed them"})
        now = standing.reputation + shift
        set_reputation(play.draft, standing.id, now)
        deed = f"The crew {'helps' if shift > 0 else 'crosses'} {standing.force.name}"
        play.say(dotted(deed, regard(now)), "good" if shift > 0 else "bad")

    return Roll("Reputation after a caper", script, topic="forces")
