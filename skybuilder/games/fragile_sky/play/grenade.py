"""Action: Throw grenade."""

from collections.abc import Iterable, Sequence

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, listed
from skybuilder.games.fragile_sky.content import Grenade, Property
from skybuilder.games.fragile_sky.effects import Approach, Does
from skybuilder.games.fragile_sky.effects import Roll as Kind
from skybuilder.games.fragile_sky.inventory import ready
from skybuilder.games.fragile_sky.model import Fighter
from skybuilder.games.fragile_sky.play.boosts import Hand, protection, skills
from skybuilder.games.fragile_sky.play.checks import able, act, fighter, others, passes
from skybuilder.games.fragile_sky.play.distance import (
    DISTANCE,
    MOST_STEPS,
    ask_distance,
    keep_distance,
    known_distance,
    tell_if_unmapped,
)
from skybuilder.games.fragile_sky.play.wounds import strike
from skybuilder.games.fragile_sky.resolver import NORMAL, Blow, accurate_throw
from skybuilder.games.fragile_sky.totals import in_force
from skybuilder.maps.areas import blast
from skybuilder.maps.fog import is_token_fogged
from skybuilder.maps.grids import neighbours, under
from skybuilder.maps.sight import line_between
from skybuilder.maps.walls import barriers
from skybuilder.model.campaign import Npc
from skybuilder.model.maps import Cloud, Grid, Map, Space
from skybuilder.play import survey, tokens
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Forecast, Pool, space_key

_ANYONE_THROWS = 5  # Steps, with the lowest finesse.
_SCATTER = ("long", "long and right", "short and right", "short", "short and left", "long and left")
# In the order of a space's neighbours.
_COMPASS = {
    Grid.SQUARES: ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"),
    Grid.HEXES: ("north-east", "east", "south-east", "south-west", "west", "north-west"),
}
_USUAL_SMOKE = 3  # Rounds.
MARK = "Throw it at"


def _ask_throw(play: Play, who: Fighter, grenade: Grenade, caught: list[Fighter]) -> int:
    """The steps to the mark. They must agree with how far off those in the blast are known to be."""
    apart = {each.id: known_distance(play, who, each) for each in caught if each is not who}
    known = [steps for steps in apart.values() if steps]
    told, accurate = play.may_offer(who), accurate_throw(who.score(Approach.FINESSE))
    presets = {accurate: f"Accurate to {accurate}", 3 * accurate: f"At most {3 * accurate}"} if told else {}
    usual = (min(known) + max(known)) // 2 if known else accurate if told else _ANYONE_THROWS
    distance = play.number(DISTANCE, usual, 1, MOST_STEPS, presets=presets)
    for each in caught:
        steps = 0 if each is who else apart[each.id]
        if steps is None:
            keep_distance(play, who, each, distance)
            continue
        if steps and abs(steps - distance) > grenade.radius:
            label = f"Steps to {each.title}"
            steps = ask_distance(play, who, each, steps, {distance: "At the mark"}, label)
        if abs(steps - distance) > grenade.radius:
            reach = "falls short" if play.veils(who) else f"reaches {grenade.radius}"
            raise NotPossible(
                f"{each.title} is {count(abs(steps - distance), 'step')} or more from the mark, "
                f"and the blast {reach}."
            )
    return distance


def _tell_caught(play: Play, caught: list[Fighter]) -> None:
    """One line for the journal, whose facts tell the harm. A secret foe is left out of the players'."""
    if names := listed(each.title for each in caught if not _is_kept_quiet(play, each)):
        play.draft.log(f"Catches {names}")


def _is_unseen(play: Play, who: Fighter) -> bool:
    """Whether the players cannot know where this one is: a secret foe, or one under the fog."""
    plan = play.draft.campaign.map_in_play()
    is_fogged = plan is not None and who.id in plan.tokens and is_token_fogged(plan, plan.tokens[who.id])
    return isinstance(who, Npc) and (is_fogged or not play.draft.campaign.is_seen(who))


def _is_kept_quiet(play: Play, who: Fighter) -> bool:
    return play.draft.is_veiled and _is_unseen(play, who)


def _covered(plan: Map, at: Space, radius: int, among: Iterable[Fighter]) -> set[str]:
    """The ids of those with any part of their token in the blast."""
    area = set(blast(plan, at, radius))
    return {
        e.id for e in among if e.id in plan.tokens and not area.isdisjoint(under(plan, plan.tokens[e.id]))
    }


def landing(plan: Map, mark: Space, way: int | None) -> Space:
    """Ruling: a wall, a closed door or the map's edge leaves a stray grenade on the mark."""
    to = mark if way is None else neighbours(plan.grid, mark)[way]
    return to if plan.has(to) and not barriers(plan).between(mark, to) else mark


def furthest_throw(who: Fighter) -> int:
    return 3 * accurate_throw(who.score(Approach.FINESSE))


def throwing_hand(play: Play, who: Fighter, grenade: Grenade, distance: int) -> Hand:
    hand = Hand(who, Approach.FINESSE, [("range", -(distance > accurate_throw(who.score(Approach.FINESSE))))])
    hand.boost(play, Kind.GRENADE, using=grenade)
    return hand


def blast_harm(grenade: Grenade, hand: Hand, armor: int, minimum: int) -> int:
    bonus = sum(amount for _, amount in hand.harm)
    return Blow(bonus, armor, Property.PIERCING in grenade.properties, minimum).harm(grenade.harm)


def _check(play: Play, who: Fighter, grenade: Grenade, distance: int) -> tuple[Hand, bool]:
    """Throws it, and returns whether it is on the mark."""
    if distance > (furthest := furthest_throw(who)):
        limit = "cannot throw that far" if play.veils(who) else f"can throw {furthest} steps at most"
        raise NotPossible(f"{who.title} {limit}.")
    hand = throwing_hand(play, who, grenade, distance)
    return hand, passes(play, hand, NORMAL)


def _scatter(play: Play, ways: Sequence[str]) -> int:
    """The place among `ways` of the one that it goes."""
    die = Pool("Scatter", (len(ways),))
    ((face,),) = play.throw(die, forecast=Forecast("Where it lands"), for_all=True)
    play.say(f"Lands one step {ways[face - 1]}", "mixed")
    return face - 1


def _throw_by_eye(
    play: Play, who: Fighter, grenade: Grenade, near: list[Fighter]
) -> tuple[Hand, list[Fighter]]:
    """Without a map: the hand that threw it, and who is caught."""
    veiled = play.veils(who)
    if near:
        reach = "in the blast" if veiled else f"within {count(grenade.radius, 'step')} of the mark"
        play.note(f"Who is {reach}?")
    caught = [each for each in near if play.tick(each.title)]
    hand, is_true = _check(play, who, grenade, _ask_throw(play, who, grenade, caught))
    if is_true:
        play.say("On the mark", "good", "" if near or veiled else grenade.text, for_all=True)
    else:
        _scatter(play, _SCATTER)
        if near and play.offer("Change who is caught"):
            caught = [e for e in near if play.tick(f"{e.title} is caught", default=e in caught)]
    return hand, caught


def _smoke_rounds(play: Play, who: Fighter, grenade: Grenade, is_harmless: bool) -> int:
    """One that does nothing else may be meant for smoke, so that is asked."""
    rounds = sum(effect.amount for effect in grenade.effects if effect.type is Does.SMOKE)
    if rounds > 0 or is_harmless:
        lasts = "" if play.veils(who) else count(rounds or _USUAL_SMOKE, "round")
        if play.tick("It leaves smoke", lasts, default=rounds > 0):
            return max(0, rounds) or _USUAL_SMOKE
    return 0


def _throw_on_map(
    play: Play, who: Fighter, grenade: Grenade, near: list[Fighter], plan: Map
) -> tuple[Hand, list[Fighter]]:
    """As `_throw_by_eye`. `plan` is the watcher's map. The whole one settles what they do not know."""
    radius, whole = grenade.radius, survey.whole_map(play)
    assert whole is not None
    mark = survey.ask_space(play, MARK, lambda at: blast(plan, at, radius))
    line, case = line_between(plan, under(plan, plan.tokens[who.id]), [mark]), space_key(mark)
    distance = play.number(DISTANCE, line.steps, 0, MOST_STEPS, remember=case, source=survey.FROM_THE_MAP)
    if line.is_walled_off:
        survey.overrule(play, "Throw it there anyway", f"{survey.in_the_way(line)} is in the way")
    rounds = _smoke_rounds(play, who, grenade, not near)
    near = [each for each in near if play.draft.viewer.is_gm or not _is_unseen(play, each)]
    covered = _covered(plan, mark, radius, near)
    if near:
        play.note(f"{survey.FROM_THE_MAP}: {'in the blast are' if covered else 'nobody is in the blast'}")
    ticked = {
        each.id: play.tick(each.title, default=each.id in covered, rare=each.id not in covered, apart=case)
        for each in near
    }
    hand, is_true = _check(play, who, grenade, distance)
    way = None if is_true else _scatter(play, _COMPASS[plan.grid])
    if is_true:
        play.say("On the mark", "good")
    else:
        play.shaded = blast(plan, at := landing(plan, mark, way), radius)
        now = _covered(plan, at, radius, near)
        # Where the user overruled the map, that stands.
        ticked = {key: key in now if on == (key in covered) else on for key, on in ticked.items()}
        if near and play.offer("Change who is caught", obvious=False):
            ticked = {e.id: play.tick(f"{e.title} is caught", default=ticked[e.id]) for e in near}
    at = landing(whole, mark, way)
    if rounds:
        _leave_smoke(play, blast(whole, at, radius), rounds)
    unasked = [
        each
        for each, _ in tokens.standing(play.draft.campaign, whole)
        if near and isinstance(each, Fighter) and each.id not in ticked and not each.dead
    ]
    hit = _covered(whole, at, radius, unasked) | {key for key, on in ticked.items() if on}
    return hand, [each for each in (*near, *unasked) if each.id in hit]


def _leave_smoke(play: Play, spaces: list[Space], rounds: int) -> None:
    """Ruling: it lasts for the rest of this round, and that many more."""
    running = play.draft.campaign.board.running
    assert running is not None
    plan, last = play.draft.map(running.id), max(1, running.round) + rounds
    plan.clouds = [*plan.clouds, Cloud(spaces=spaces, last_round=last)]
    play.say(f"Smoke until round {last} ends")


def _catch(play: Play, target: Fighter, grenade: Grenade, hand: Hand) -> None:
    """Of a foe that the players cannot see, nothing is shown or offered in their sight."""
    shown, offered = len(play.steps), len(play.follow_ups)
    harm = blast_harm(grenade, hand, protection(play, target), play.draft.rules.minimum_harm)
    if grenade.harm:
        play.show(f"Catches {target.title}" + ("" if play.veils(target) else f" for {harm} harm"))
    strike(play, target, harm, hand.inflicts, Property.STUN in grenade.properties)
    if not play.draft.viewer.is_gm and _is_unseen(play, target):
        del play.steps[shown:], play.follow_ups[offered:]


@a_roll
def throw_grenade(by: str, belonging_id: str, name: str) -> Roll:
    """With the grenade of that id and name."""

    def script(play: Play) -> None:
        who = able(play, by)
        held = ready(who, belonging_id)
        grenade = held.gear
        if not isinstance(grenade, Grenade):
            raise NotPossible(f"{grenade.name} is no grenade.")
        act(play, who)
        effects = (effect for source in (grenade, *in_force(who), *skills(who)) for effect in source.effects)
        inflicts = any(
            e.type is Does.INFLICT and Kind.GRENADE in (e.rolls or [Kind.GRENADE]) for e in effects
        )
        hurts = grenade.harm or Property.STUN in grenade.properties or inflicts
        near, plan = [*others(play, who), who] if hurts else [], survey.known_map(play)
        if plan and by in plan.tokens:
            hand, caught = _throw_on_map(play, who, grenade, near, plan)
        else:
            tell_if_unmapped(play, who)
            hand, caught = _throw_by_eye(play, who, grenade, near)
        who.belongings.remove(held)
        _tell_caught(play, caught)
        for each in caught:
            _catch(play, fighter(play, each.id), grenade, hand)
        if grenade.harm and not play.veils(who) and all(_is_kept_quiet(play, each) for each in caught):
            harm = grenade.harm + sum(amount for _, amount in hand.harm)
            play.note(f"Anyone in the blast takes {harm} harm, less armor.")

    return Roll(f"Throw · {name}", script, by, "grenades")
