"""The rules of play, as shared code reaches them."""

from collections.abc import Iterator
from dataclasses import replace

from skybuilder.games import load_game
from skybuilder.games.skys_limit import INFO, arms, scores, wording
from skybuilder.games.skys_limit.content import Skill, Stat
from skybuilder.games.skys_limit.model import Being, Stranger, Traveller, Voyage
from skybuilder.games.skys_limit.play import (
    attacks,
    goods,
    hazards,
    passengers,
    poisons,
    rides,
    skills,
    turns,
)
from skybuilder.games.skys_limit.play.deeds import deeds
from skybuilder.games.skys_limit.play.loot import LOOT
from skybuilder.games.skys_limit.play.npcs import NPCS
from skybuilder.games.skys_limit.play.party_check import party_check
from skybuilder.games.skys_limit.play.unseen import unseen_rolls, use_by_name
from skybuilder.games.skys_limit.resolver import grade_odds, resolve
from skybuilder.play.rules import BasicRoll, Goods, PlayRules, Scale, Turns
from skybuilder.play.script import Roll
from skybuilder.storage.packs import campaign_content


def rolls(who: Being | None, campaign: Voyage) -> Iterator[Roll]:
    """What they can roll, or with None, what the table can. The down have only the hazards."""
    by, able = who.id if who else "", not (who and scores.is_down(who, campaign.rules))
    is_secret = isinstance(who, Stranger) and not who.figures_revealed
    if who and able:
        unseen = list(unseen_rolls(who))
        packed = [roll.request for roll in unseen]
        yield from (roll for roll in attacks.attacks(who).values() if roll.request not in packed)
        yield from (replace(roll, gm_only=is_secret) for roll in unseen)
        if is_secret:
            yield use_by_name(by)
        yield from (skills.any_roll(by), skills.tame(by), skills.start_vehicle(by))
        yield from (replace(roll, gm_only=is_secret) for _, roll in rides.ride_rolls(who))
    elif not who:
        yield from (skills.any_roll(by, opposed=True), hazards.pass_rounds())
    yield from (hazards.fall(by), hazards.suffocate(by), poisons.poisoned(by))
    if able:
        yield hazards.rotten_meal(by)
    if who and able:
        entries: list[Skill | Stat] = [*(s for s in who.skills if scores.points(who, s)), *who.stats]
        yield from (
            replace(skills.score_roll(by, entry), gm_only=is_secret, in_menus=False) for entry in entries
        )


def watch(who: Traveller, campaign: Voyage) -> dict[str, str]:
    rules = campaign.rules
    return {
        "HP": f"{scores.hp(who, rules)} of {scores.max_hp(who, rules)}",
        "MP": f"{scores.mp(who, rules)} of {scores.max_mp(who, rules)}",
        "Armour": str(scores.armour(who)),
        "Defence": arms.defence_text(who, campaign_content(load_game(INFO.id), campaign)),
        "Best skills": wording.summarise(who),
        "LP": str(scores.lp(who, rules)),
        "Credits": str(who.credits),
        "Conditions": ", ".join(wording.troubles(who)),
    }


PLAY = PlayRules(
    BasicRoll(
        {"skill": (0, 999)},
        lambda skill: [100],
        lambda faces, skill: resolve(faces[0], skill).grade.value,
        lambda skill: {grade.value: chance for grade, chance in grade_odds(skill).items()},
    ),
    rolls,
    Goods(goods.held, goods.move),
    NPCS,
    watch,
    loot=LOOT,
    turns=Turns(
        turns.order,
        start=turns.start,
        finish=turns.finish,
        end=turns.end,
        reminders=turns.reminders,
        owed=turns.owed,
        is_down=lambda who, campaign: scores.is_down(who, campaign.rules),
        allowance=turns.allowance,
        moved=turns.moved,
        placed=passengers.placed,
        warnings=turns.warnings,
    ),
    scale=Scale(1.5, in_metres=True),
    deeds=deeds,
    party_check=party_check,
)
