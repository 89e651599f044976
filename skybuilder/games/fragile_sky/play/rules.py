"""The rules of play, as shared code reaches them."""

from skybuilder.games.fragile_sky import aftermath, resolver
from skybuilder.games.fragile_sky.play import goods, moving, turns
from skybuilder.games.fragile_sky.play.deeds import deeds
from skybuilder.games.fragile_sky.play.loot import LOOT
from skybuilder.games.fragile_sky.play.menu import rolls, watch
from skybuilder.games.fragile_sky.play.npcs import NPCS
from skybuilder.games.fragile_sky.play.party_check import party_check
from skybuilder.play.rules import BasicRoll, Goods, PlayRules, Scale, Turns

PLAY = PlayRules(
    BasicRoll(
        {"dice": (0, 100), "difficulty": (1, 6)},
        lambda dice, difficulty: [6] * max(1, dice),
        lambda faces, dice, difficulty: "success" if resolver.hits(faces, difficulty) else "failure",
        lambda dice, difficulty: resolver.check_odds(max(1, dice), difficulty),
        optional={"difficulty": resolver.NORMAL},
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
        skip=turns.skip,
        reminders=turns.reminders,
        owed=turns.owed,
        is_down=turns.is_down,
        end=aftermath.end_fight,
        decision=turns.fate,
        allowance=moving.allowance,
        objection=moving.objection,
        moved=moving.moved,
        placed=moving.placed,
        stirs=moving.stirs,
        orders_unseen=True,
        warnings=turns.warnings,
    ),
    scale=Scale(),
    deeds=deeds,
    leave=aftermath.leave,
    end_session=aftermath.end_session,
    party_check=party_check,
)
