"""Harm, terror and trauma, and the ways back from them."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from skybuilder.basics.calls import Call, best_of, show_dice
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.engine.action import on_record
from skybuilder.games.fly_by_night.content import Trauma
from skybuilder.games.fly_by_night.effects import Rule
from skybuilder.games.fly_by_night.inventory import pay
from skybuilder.games.fly_by_night.model import TERROR, CrewCampaign, CrewDraft, Harm, Level, Skyfarer, awake
from skybuilder.games.fly_by_night.resolver import Outcome
from skybuilder.games.fly_by_night.stats import Action, Stat
from skybuilder.model.campaign import Status

PAIN = 3


def gain_terror(who: Skyfarer, ticks: int) -> None:
    """Terror And Trauma: a full clock empties for no XP, and a trauma is owed."""
    who.terror += ticks
    if who.terror >= TERROR:
        who.terror = 0
        who.traumas_owed += 1


def clear_terror(who: Skyfarer, ticks: int) -> None:
    """Clearing Terror: each tick really cleared is 1 XP."""
    cleared = min(ticks, who.terror)
    who.terror -= cleared
    who.xp += cleared


@on_record("Take trauma: {trauma.name}", players=True)
def take_trauma(who: Skyfarer, trauma: Trauma) -> None:
    who.traumas.append(trauma)
    who.traumas_owed = max(0, who.traumas_owed - 1)


def escalated(who: Skyfarer, stat: Stat, level: Level) -> Level:
    """Harm: it rises past each slot that is already filled."""
    for slot, worse in ((Level.MINOR, Level.MAJOR), (Level.MAJOR, Level.DEADLY)):
        if level is slot and who.harm_in(stat, slot):
            level = worse
    return level


def harm_warning(who: Skyfarer, stat: Stat, level: Level) -> str:
    """Empty unless it would escalate or kill."""
    taken = escalated(who, stat, level)
    rises = "" if taken is level else f"{stat.title()} already has {level} harm, so this becomes {taken}. "
    return rises + (f"{who.title} dies." if taken is Level.DEADLY else "")


def take_harm(who: Skyfarer, stat: Stat, level: Level, text: str = "") -> None:
    level = escalated(who, stat, level)
    if level is Level.DEADLY:
        who.status, who.boosts = Status.DEAD, []
    else:
        who.harm.append(Harm(stat=stat, level=level, text=text.strip()))


def soothers(campaign: CrewCampaign, patient: Skyfarer) -> list[Skyfarer]:
    return [mate for mate in awake(campaign) if mate.id != patient.id and mate.procedure(Rule.SOOTHE)]


def healing_action(healer: Skyfarer) -> Action | None:
    """The best action that an ability lets them roll to clear harm."""
    treatment = healer.procedure(Rule.TREAT_HARM)
    return max(treatment.actions or [Action.TINKER], key=healer.rating) if treatment else None


def pain(soother: Skyfarer | None) -> int:
    """Clearing Harm: the terror that it adds."""
    soothing = soother.procedure(Rule.SOOTHE) if soother else None
    return soothing.amount if soothing else PAIN


def pain_warning(who: Skyfarer, soother: Skyfarer | None) -> str:
    fills = who.terror + pain(soother) >= TERROR
    return f"Terror fills: {who.title} passes out, and owes a trauma." if fills else ""


def clear_harm(
    who: Skyfarer, harm: Harm, soother: Skyfarer | None = None, outcome: Outcome | None = None
) -> None:
    """Clearing Harm. `outcome` is that of a crewmate's roll to treat it: a failure changes nothing."""
    who.require_alive()
    if harm not in who.harm:
        raise NotPossible(f"{who.title} has no such harm.")
    if outcome is not Outcome.FAILURE:
        who.harm.remove(harm)
        gain_terror(who, pain(soother))


@frozen
class BestOf:
    """Real dice of which only the highest was called."""

    dice: Annotated[int, Field(ge=1)]
    face: Annotated[int, Field(ge=1, le=6)]


def shore_leave(draft: CrewDraft, who: Skyfarer, faces: Sequence[int] | BestOf) -> None:
    """Clearing Terror: a die for each coin spent, and the highest is cleared."""
    who.require_awake()
    coin, shown = (
        (faces.dice, Call("best", faces.face)) if isinstance(faces, BestOf) else (len(faces), tuple(faces))
    )
    pay(draft, who, coin)
    draft.log(f"{who.title} goes ashore and rolls {show_dice(shown)}")
    clear_terror(who, best_of(shown))
