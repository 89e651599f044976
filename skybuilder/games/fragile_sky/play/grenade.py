"""Action: Throw grenade."""

from skybuilder.errors import NotPossible
from skybuilder.games.fragile_sky.content import Grenade, Property
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.effects import Roll as Kind
from skybuilder.games.fragile_sky.inventory import belonging
from skybuilder.games.fragile_sky.model import Belonging
from skybuilder.games.fragile_sky.play.boosts import Hand, protection
from skybuilder.games.fragile_sky.play.checks import able, fighter, others, passes
from skybuilder.games.fragile_sky.play.wounds import strike
from skybuilder.games.fragile_sky.resolver import NORMAL, Blow
from skybuilder.play.script import Play, Roll
from skybuilder.play.steps import Forecast, Pool
from skybuilder.words import count

_SCATTER = ("long", "long and right", "short and right", "short", "short and left", "long and left")


def throw_grenade(by: str, carried: Belonging) -> Roll:
    def script(play: Play) -> None:
        who = able(play, by)
        held = belonging(who, carried.id)
        grenade = held.gear
        assert isinstance(grenade, Grenade)
        accurate = 4 + who.score(Approach.FINESSE)
        presets = {accurate: f"Accurate to {accurate}", 3 * accurate: f"At most {3 * accurate}"}
        distance = play.number("Distance in steps", accurate, 1, 9999, presets=presets)
        if distance > 3 * accurate:
            raise NotPossible(f"{who.title} can throw {3 * accurate} steps at most.")
        hand = Hand(who, Approach.FINESSE, [("range", -(distance > accurate))])
        hand.boost(play, Kind.GRENADE, using=grenade)
        stuns, piercing = (each in grenade.properties for each in (Property.STUN, Property.PIERCING))
        near = [*others(play, who), who] if grenade.harm or stuns or hand.inflicts else []
        if near:
            play.note(f"Who is within {count(grenade.radius, 'step')} of the mark?")
        caught = [each for each in near if play.tick(each.title)]
        if passes(play, hand, NORMAL):
            play.say("On the mark", "good", "" if near else grenade.text)
        else:
            ((way,),) = play.throw(Pool("Scatter", (6,)), forecast=Forecast("Where it lands"))
            play.say(f"Lands one step {_SCATTER[way - 1]}", "mixed")
            if near and play.offer("Change who is caught"):
                caught = [e for e in near if play.tick(f"{e.title} is caught", default=e in caught)]
        who.belongings.remove(held)
        bonus = sum(amount for _, amount in hand.harm)
        for each in caught:
            target = fighter(play, each.id)
            harm = Blow(bonus, protection(play, target), piercing, play.draft.rules.minimum_harm).harm(
                grenade.harm
            )
            if grenade.harm:
                play.say(f"Catches {target.title} for {harm} harm")
            strike(play, target, harm, hand.inflicts, stuns)
        if grenade.harm and not caught:
            play.note(f"Anyone in the blast takes {grenade.harm + bonus} harm, less armor.")

    return Roll(f"Throw · {carried.gear.name}", script, by, "grenades")
