"""An NPC's stat block."""

from typing import Literal

from skybuilder.engine.action import on_record
from skybuilder.games.skys_limit import inventory
from skybuilder.games.skys_limit.content import Count, Skill, Spell, Weapon
from skybuilder.games.skys_limit.model import Stranger
from skybuilder.model.base import by_id

Figure = Literal["max_hp", "max_mp", "hide", "wild", "seats", "untrained"]
FIGURES: dict[Figure, str] = {
    "max_hp": "Maximum HP",
    "max_mp": "Maximum MP",
    "hide": "Own armour",
    "wild": "Wild value",
    "seats": "Riders",
    "untrained": "Other skills",
}
_USUAL_SKILL = 40
_USUAL_WILD = 30


def _skill(npc: Stranger, skill_id: str) -> Skill:
    return by_id(npc.skills, skill_id, f"{npc.title} no longer has that skill.")


def _spell(npc: Stranger, spell_id: str) -> Spell:
    return by_id(npc.spells, spell_id, f"{npc.title} no longer has that spell.")


@on_record(lambda _, figure, number: f"Set {FIGURES[figure]}", merge=True)
def set_npc_figure(npc: Stranger, figure: Figure, number: Count) -> None:
    setattr(npc, figure, number)


@on_record("A creature")
def set_creature(npc: Stranger, is_creature: bool) -> None:
    """A creature has a wild value."""
    npc.wild = _USUAL_WILD if is_creature else None


@on_record("Needs air")
def set_needs_air(npc: Stranger, needs_air: bool) -> None:
    npc.needs_air = needs_air


@on_record("Turn wild again", offers=lambda npc, _: [()] if npc.trust or npc.tamed_by else [])
def turn_wild(npc: Stranger) -> None:
    npc.trust, npc.tamed_by = 0, ""


@on_record("Add {skill.name}")
def add_npc_skill(npc: Stranger, skill: Skill) -> None:
    """It starts at a middling number."""
    npc.skills.append(skill.clone())
    npc.start[skill.id] = _USUAL_SKILL


@on_record("Add {spell.name}")
def add_npc_spell(npc: Stranger, spell: Spell) -> None:
    """It brings the MP to cast it once."""
    npc.spells.append(spell.clone())
    npc.max_mp = max(npc.max_mp, spell.mp)


@on_record("Add {weapon.name}")
def add_natural_weapon(npc: Stranger, weapon: Weapon) -> None:
    inventory.add(npc, weapon)


@on_record(lambda npc, skill_id, points: f"Set {_skill(npc, skill_id).name}", merge=True)
def set_npc_skill(npc: Stranger, skill_id: str, points: Count) -> None:
    npc.start[skill_id] = points


@on_record(
    lambda npc, skill_id: f"Remove {_skill(npc, skill_id).name}",
    offers=lambda npc, _: [(each.id,) for each in npc.skills],
)
def remove_npc_skill(npc: Stranger, skill_id: str) -> None:
    npc.skills.remove(_skill(npc, skill_id))
    npc.start.pop(skill_id, None)


@on_record(
    lambda npc, spell_id: f"Remove {_spell(npc, spell_id).name}",
    offers=lambda npc, _: [(each.id,) for each in npc.spells],
)
def remove_npc_spell(npc: Stranger, spell_id: str) -> None:
    npc.spells.remove(_spell(npc, spell_id))
