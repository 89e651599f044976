"""An NPC's stat block, and the generator's builds."""

from typing import Any

from skybuilder.engine.game import Chooser
from skybuilder.games.fractal.content import WOUNDS, Effect, ExtraIdea, Hindrance
from skybuilder.games.fractal.growth import starred
from skybuilder.games.fractal.model import ExtraTag, Foe, Tag
from skybuilder.games.fractal.names import names
from skybuilder.games.fractal.play.roles import Part, npc_words
from skybuilder.model.base import Origin
from skybuilder.model.content import E
from skybuilder.model.word_lists import LazyMapping
from skybuilder.play.rules import NpcRules, Role, StatBlock, titled

# Boxes in the track, tags, favored tags among them, and the worst wound dealt.
_STRENGTHS = {"minor": (2, 2, 0, 0), "notable": (4, 3, 0, 1), "major": (6, 4, 1, 2), "nemesis": (8, 5, 2, 2)}


def _drawn(chooser: Chooser[Any, Any], ours: E, like: list[E]) -> E:
    """A pack's entry of that name. Else one of the user's own, half the time or with Starter content off."""
    own = [entry for entry in like if entry.origin is Origin.YOURS]
    if namesake := chooser.content.named(type(ours), ours.name):
        return namesake
    if own and (not chooser.rules.starter_content or chooser.rng.random() < 0.5):
        return chooser.rng.choice(own)
    return ours


def _threat(chooser: Chooser[Any, Any], name: str, effect: Effect) -> Hindrance:
    ours: Hindrance = Hindrance(name=name, effect=effect, origin=Origin.STARTER).offered()
    return _drawn(chooser, ours, [e for e in chooser.content.all(Hindrance) if e.effect is effect]).suffered()


def _loot(chooser: Chooser[Any, Any], name: str) -> ExtraTag:
    return ExtraTag.of(
        _drawn(chooser, ExtraIdea(name=name, origin=Origin.STARTER), chooser.content.all(ExtraIdea))
    )


def _build(role: str, strength: str, chooser: Chooser[Any, Any]) -> Foe:
    part, rng = npc_words().parts[role], chooser.rng
    track, tags, favored, harshness = _STRENGTHS[strength]
    concept, signature = rng.choice(list(part.concepts.items()))
    knacks = [signature, *rng.sample(part.tags, tags - 1)]
    threats = [(rng.choice(part.hinders), Effect.DIE)]
    if part.wounds:
        threats.insert(0, (part.wounds[harshness], WOUNDS[harshness]))
    if favored:
        threats.append((part.forbids, Effect.FORBIDS))
    return Foe(
        origin=Origin.STARTER,
        concept=concept,
        behaviour=rng.choice(part.behaviours),
        track=track,
        knacks=[Tag(name=name, favored=index < favored) for index, name in enumerate(knacks)],
        threats=[_threat(chooser, name, effect) for name, effect in threats],
        extras=[_loot(chooser, rng.choice(part.loot))],
    )


def _role(label: str, part: Part) -> Role:
    words = npc_words()
    said = words.monsters if part.monster else words.people
    lists = (words.monster_names,) if part.monster else (names().given, names().family)
    looks, motives = part.looks + said.looks, part.motives + said.motives
    return Role(label, lambda chooser: chooser.name(*lists), looks, motives, said.quirks)


def _block(foe: Foe, _: object) -> StatBlock:
    sections = {
        "Tags": tuple((starred(tag.name, tag.favored), "") for tag in foe.knacks),
        "Threats": tuple((each.name, each.effect.label) for each in foe.threats),
        "Suffers": tuple((each.name, each.effect.label) for each in foe.hindrances),
        "Loot": (
            *((extra.name, extra.text) for extra in foe.extras),
            *((name, str(amount)) for name, amount in foe.tokens.items()),
        ),
    }
    return StatBlock(
        tracks=(("Track", foe.marked, foe.track),),
        sections=titled(sections),
        concept=foe.concept,
    )


_ROLES = LazyMapping(lambda: {key: _role(key.title(), part) for key, part in npc_words().parts.items()})
NPCS = NpcRules(
    _block,
    _ROLES,
    {key: key.title() for key in _STRENGTHS},
    _build,
    passers_by=("local", "expert", "official"),
)
