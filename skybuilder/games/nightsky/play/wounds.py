"""Dealing a wound: to the target of an attack, or to someone near a shot that misses."""

from skybuilder.basics.words import listed
from skybuilder.games.nightsky.actions.things import take
from skybuilder.games.nightsky.content import Attribute, Strike, Weapon, Wound
from skybuilder.games.nightsky.facts import a_wound
from skybuilder.games.nightsky.model import Figure, Foe, Rules
from skybuilder.games.nightsky.play import trials
from skybuilder.games.nightsky.play.ranges import metres_along
from skybuilder.games.nightsky.play.trials import Sum
from skybuilder.games.nightsky.resolver import armour_against
from skybuilder.model.content import Content
from skybuilder.play import survey, tokens
from skybuilder.play.script import Play
from skybuilder.play.steps import Forecast, Pool

_STRAY_TARGET = 5
_NEAR = 1  # Metres.


def wound_named(content: Content, name: str, weapon: Weapon) -> Wound:
    """The listed wound of that name, with its figures, or else a plain one."""
    name = name.strip()
    namesakes = (wound for wound in content.all(Wound) if wound.name.casefold() == name.casefold())
    return next(namesakes, Wound(name=name[:1].upper() + name[1:], origin=weapon.origin))


def saved_by_armour(victim: Figure, wound: Wound, weapon: Weapon, rules: Rules) -> int:
    """Starter: armour saves vitality, but never the last point of a wound."""
    return max(0, min(armour_against(victim, weapon), rules.losses(wound).get(Attribute.VITALITY, 0) - 1))


def deal(play: Play, victim: Figure, name: str, weapon: Weapon) -> None:
    wound, rules = wound_named(play.draft.content, name, weapon), play.draft.rules
    saved = saved_by_armour(victim, wound, weapon, rules)
    take(victim, wound, rules, saved)
    if losses := wound.loss_text(rules.losses(wound)):
        play.note(f"{wound.name}: {losses}.")
    elif rules.wounds_lower:
        play.note(f"{wound.name} lowers no attribute by itself.")
    if saved and not play.veils(victim):
        play.note(f"Armour saves {saved} of that vitality (Starter).")
    if victim.is_dead and play.sees(victim):
        play.show(f"{victim.title} dies", "bad")


def _is_hidden(play: Play, who: Figure) -> bool:
    return isinstance(who, Foe) and not play.draft.campaign.is_seen(who)


def ask_bystanders(play: Play, shooter: Figure, target: Figure) -> list[str]:
    """The ids of those whom a miss may hit. Ruling: they stand within 1 m of the target, or next to it.

    A hidden foe is left to the referee, since a die thrown for it would give it away.
    """
    there = [each for each in play.present(without=[shooter.id, target.id]) if isinstance(each, Figure)]
    others, plan = [each for each in there if not each.is_dead], survey.known_map(play)
    if not others:
        return []
    lines = ((each, plan and tokens.line_from(plan, target.id, each.id)) for each in others)
    near = [
        each for each, line in lines if line and not line.is_walled_off and metres_along(play, line) <= _NEAR
    ]
    seen = [each.id for each in near if not _is_hidden(play, each)]
    if len(seen) < len(near) and not play.draft.is_veiled:
        play.note("A hidden foe is near them. A miss endangers it only if you tick it.")
    if seen and not trials.is_referee(play):
        play.note(f"A miss may hit {listed((each.title for each in near if each.id in seen), 'or')}.")
        return seen
    source = f"{survey.FROM_THE_MAP}: within {_NEAR} m (a ruling)" if seen else ""
    help = f"A miss hits one of them if a test beats {_STRAY_TARGET}. Ruling: it is luck, 1 time in 4."
    apart = f"near:{target.id}"
    if not play.tick(
        "Others are near them", default=bool(seen), help=help, rare=True, source=source, apart=apart
    ):
        return []
    options = {each.id: each.title for each in others}
    return play.ticks("Who is near", [("Who is near", options)], seen, apart=apart)


def stray_shot(play: Play, near: list[str], weapon: Weapon, strike: Strike) -> None:
    """Nerves and steel: a test against 5, and then one of them by chance.

    Ruling: nobody aims it, so the test adds no attribute. It deals the lesser wound.
    """
    target, ends = Sum([("Target", _STRAY_TARGET)]), ("hits someone", "goes wide")
    unaimed, why = Sum([("No attribute", 0)]), "Nobody aims it, so it is luck (a ruling)"
    hits, sums = trials.pass_or_fail(play, "Stray shot", unaimed, target, ends, why)
    if not hits:
        play.say(f"The stray shot goes wide{sums}")
        return
    people, face = [trials.actor(play, key) for key in near], 1
    if people[1:]:
        plan = Forecast("Whom it hits", tuple(f"{n}: {who.title}" for n, who in enumerate(people, 1)))
        ((face,),) = play.throw(Pool("Who is hit", (len(people),)), forecast=plan, for_all=True)
    victim = people[face - 1]
    play.say(f"The stray shot hits {victim.title}, dealing {a_wound(strike.wound)}{sums}", "bad")
    deal(play, victim, strike.wound, weapon)
