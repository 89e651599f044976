"""The stat block of an NPC, and the generator's builds."""

from skybuilder.basics.words import dotted
from skybuilder.engine.game import Chooser
from skybuilder.games import load_game
from skybuilder.games.skys_limit import INFO, arms, inventory, money, scores, wording
from skybuilder.games.skys_limit.content import Weapon
from skybuilder.games.skys_limit.model import Calendar, Dose, Rules, Stranger
from skybuilder.games.skys_limit.names import names
from skybuilder.games.skys_limit.play.roles import Breed, Calling, npc_words
from skybuilder.games.skys_limit.play.stock import Stock
from skybuilder.model.base import Origin
from skybuilder.model.content import Entry
from skybuilder.model.word_lists import LazyMapping
from skybuilder.play.rules import NpcRules, Role, StatBlock, titled
from skybuilder.storage.packs import built_in_content

STRENGTHS = {"weak": "Weak", "ordinary": "Ordinary", "tough": "Tough", "deadly": "Deadly"}
_OTHER_SKILLS = (35, 45, 55, 65)
_CREDITS = (10, 30, 80, 200)
_RULES = Rules()  # No house rule touches an NPC's numbers.


def block(npc: Stranger, _: object) -> StatBlock:
    content = built_in_content(load_game(INFO.id))

    def line(entry: Entry, name: str = "") -> tuple[str, str]:
        return name or entry.name, arms.figures_for(npc, content, entry)

    def gear(*, weapons: bool) -> list[tuple[str, str]]:
        return [
            line(p.item, wording.stack_name(p)) for p in npc.gear if isinstance(p.item, Weapon) == weapons
        ]

    tracks = [("HP", scores.hp(npc, _RULES), scores.max_hp(npc, _RULES))]
    tracks += [("MP", scores.mp(npc, _RULES), npc.max_mp)] if npc.max_mp else []
    numbers = [("Armour", str(scores.armour(npc)))]
    numbers += [(s.name, str(scores.usual_under(npc, s))) for s in arms.defences(npc, content).values()]
    numbers += [("Wild", str(npc.wild))] if npc.wild is not None else []
    skills = ", ".join(arms.rating(npc, skill) for skill in npc.skills)
    loyal = [f"Loyal to {npc.tamed_by}"] if npc.tamed_by else []
    sections = {
        "Skills": [(dotted(skills, f"others {npc.untrained}" if skills else f"All {npc.untrained}"), "")],
        "Attacks": gear(weapons=True) or [line(arms.bare_hands(npc, _RULES), "Unarmed")],
        "Spells": [line(spell) for spell in npc.spells],
        "Gear": [*gear(weapons=False), *([(money.credits_text(npc.credits), "")] if npc.credits else [])],
        "State": [(each, "") for each in (*loyal, *wording.troubles(npc))],
    }
    return StatBlock(tuple(numbers), tuple(tracks), titled(sections))


def _train(npc: Stranger, skill_id: str, points: int, stock: Stock) -> None:
    if (skill := stock.skill(skill_id)) and skill.id not in npc.start:
        npc.skills.append(skill)
        npc.start[skill.id] = max(npc.untrained, points + stock.rng.randint(-4, 4))


def _person(npc: Stranger, calling: Calling, tier: int, stock: Stock) -> None:
    best, other, rng = calling.best[tier], _OTHER_SKILLS[tier], stock.rng
    if calling.schools:
        school = stock.school(rng.choice(calling.schools))
        _train(npc, school, best + 5, stock)
        npc.spells = stock.spells(school, npc.start.get(school, best))
        npc.max_mp = max([15 + 8 * tier + rng.randint(0, 4), *(spell.mp for spell in npc.spells)])
    kit = [stock.item(key) for key in rng.choice(calling.kits)]
    weapons = [item for item in kit if isinstance(item, Weapon)]
    for place, weapon in enumerate(weapons):
        weapon.skill = stock.skill_id(weapon.skill)
        _train(npc, weapon.skill, best - 10 * place, stock)
        if weapon.guard:
            _train(npc, weapon.guard, other - 10, stock)
    for place, key in enumerate(calling.skills):
        _train(npc, key, other - 5 * place, stock)
    _train(npc, "dodge", other - 20, stock)
    npc.credits = _CREDITS[tier]
    for item in (*kit, stock.item(calling.armour[tier])):
        inventory.add(npc, item)


def _creature(npc: Stranger, breed: Breed, tier: int, stock: Stock) -> None:
    rng = stock.rng
    npc.wild, npc.hide = breed.wild + 10 * (tier - 1) + rng.randint(-4, 4), breed.hide + tier // 2
    npc.seats = breed.seats
    damage = f"{breed.force + tier + 7}+1d{(6, 6, 8, 10)[tier]}"
    weapon = Weapon(name=rng.choice(breed.weapons), damage=damage, natural=True, origin=Origin.STARTER)
    inventory.add(npc, weapon)
    if breed.venoms:
        npc.gear[0].dose = Dose(poison=stock.item(breed.venoms[tier]), severity=5 + tier)
    _train(npc, "martial-arts", breed.best[tier], stock)
    for place, key in enumerate(breed.skills):
        _train(npc, key, _OTHER_SKILLS[tier] - 5 * place, stock)


def build(role: str, strength: str, chooser: Chooser[Calendar, Rules]) -> Stranger:
    rng, tier = chooser.rng, list(STRENGTHS).index(strength)
    stock = Stock(built_in_content(load_game(INFO.id)), chooser.content, rng)
    kind = npc_words().callings.get(role) or npc_words().breeds[role]
    npc = Stranger(
        origin=Origin.STARTER,
        max_hp=kind.hp[tier] + rng.randint(-1, 1),
        untrained=12 + 4 * tier,
        behaviour=rng.choice(kind.behaviours),
    )
    if isinstance(kind, Calling):
        _person(npc, kind, tier, stock)
    else:
        _creature(npc, kind, tier, stock)
    return npc


def _role(kind: Calling | Breed) -> Role:
    words = npc_words()
    said = words.beasts if isinstance(kind, Breed) else words.people
    lists = (words.beast_firsts, kind.names) if isinstance(kind, Breed) else (names().given, names().family)
    return Role(kind.label, lambda chooser: chooser.name(*lists), said.looks, said.motives, said.quirks)


def _roles() -> dict[str, Role]:
    return {key: _role(kind) for key, kind in (npc_words().callings | npc_words().breeds).items()}


NPCS = NpcRules(block, LazyMapping(_roles), STRENGTHS, build, passers_by=("trader", "medic", "guard"))
