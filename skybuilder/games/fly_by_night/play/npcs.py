"""NPCs by role and strength, and in short."""

from typing import Any

from skybuilder.engine.game import Chooser
from skybuilder.games.fly_by_night.inventory import item_called
from skybuilder.games.fly_by_night.model import Level
from skybuilder.games.fly_by_night.names import names
from skybuilder.games.fly_by_night.npc import Fate, Figure, NpcClock
from skybuilder.games.fly_by_night.play.roles import Calling, npc_words
from skybuilder.model.base import Origin
from skybuilder.model.word_lists import LazyMapping
from skybuilder.play.rules import NpcRules, Role, StatBlock, titled

_STRENGTHS = {"slight": "Slight", "capable": "Capable", "formidable": "Formidable", "dreadful": "Dreadful"}
_LEVELS = (Level.MINOR, Level.MINOR, Level.MAJOR, Level.DEADLY)


def _build(role: str, strength: str, chooser: Chooser[Any, Any]) -> Figure:
    calling, rank, rng = npc_words().callings[role], list(_STRENGTHS).index(strength), chooser.rng
    clocks = [
        NpcClock(
            name=calling.undoing,
            size=min(12, 4 + 2 * rank + 2 * calling.violent * rng.randint(0, 1)),
            damage=calling.violent,
        ),
        NpcClock(name=rng.choice(calling.schemes), size=rng.choice((4, 6) if rank > 1 else (6, 8))),
    ]
    return Figure(
        origin=Origin.STARTER,
        dice=rank + 1,
        level=_LEVELS[rank if calling.violent else min(rank, 2)],
        stat=calling.stat,
        complications=rng.sample(calling.complications, 3 + (rank > 1)),
        clocks=clocks,
        items=[
            item_called(chooser.content, name, Origin.STARTER)
            for name in rng.sample(calling.goods, 1 + (rank > 0))
        ],
        coin=rng.randint(rank * calling.wealth // 2, (rank + 1) * calling.wealth),
        behaviour=f"{rng.choice(calling.openings)}. {rng.choice(calling.endings)}.",
    )


def _role(calling: Calling) -> Role:
    words = npc_words()

    def name(chooser: Chooser[Any, Any]) -> str:
        if calling.human:
            return chooser.name(names().given, names().family)
        return f"The {chooser.name(words.epithets, words.apparitions)}"

    said = words.people if calling.human else words.horrors
    return Role(calling.label, name, said.looks, said.motives, said.quirks)


def _block(figure: Figure, _: object) -> StatBlock:
    fate = () if figure.fate is Fate.AT_LARGE else (("Fate", figure.fate.value),)
    sections = {
        "Complications": tuple((move, "") for move in figure.complications),
        "Carries": tuple((item.name, item.text) for item in figure.items),
    }
    return StatBlock(
        (("Fortune", f"{figure.dice}d"), ("Deals", f"{figure.harm} harm"), ("Coin", str(figure.coin)), *fate),
        tuple((clock.name, clock.filled, clock.size) for clock in figure.clocks),
        titled(sections),
    )


_ROLES = LazyMapping(lambda: {key: _role(calling) for key, calling in npc_words().callings.items()})
NPCS = NpcRules(_block, _ROLES, _STRENGTHS, _build, passers_by=("trader", "official", "engineer", "marine"))
