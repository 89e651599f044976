"""A faction's goal, standing, plans and members, and moving them on as a session ends."""

from typing import Annotated

from pydantic import Field

from skybuilder.app.actions.clocks import Segments, add_clock
from skybuilder.app.catalogue import Wire, from_wire
from skybuilder.basics.calls import Call, Shown
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, dotted
from skybuilder.engine.action import on_campaign
from skybuilder.engine.draft import AnyDraft
from skybuilder.journal.entry import Thrown, ThrownPool
from skybuilder.model.base import Model, by_id
from skybuilder.model.notebook import MOST_STANDING, Faction, Member, Page, PageKind
from skybuilder.play.rules import play_rules

MOST_PLAN_DICE = 10

Standing = Annotated[int, Field(ge=-MOST_STANDING, le=MOST_STANDING)]


def _page(draft: AnyDraft, page_id: str) -> Page:
    if (page := draft.page(page_id)).kind is not PageKind.FACTION:
        raise NotPossible("That page is no longer a faction's.")
    return page


def _faction(draft: AnyDraft, page_id: str) -> Faction:
    draft.quiet = True
    return _page(draft, page_id).open_faction()


def _tell_more(draft: AnyDraft, page_id: str) -> None:
    if (page := draft.read_page(page_id)).is_known:
        draft.tell_of_page(page, "More is known")


@on_campaign("Edit a faction's goal", enforce=False, merge=True)
def type_goal(draft: AnyDraft, page_id: str, goal: str) -> None:
    _faction(draft, page_id).goal = goal


@on_campaign(lambda _, page_id, known: "Reveal a goal" if known else "Hide a goal", enforce=False)
def set_goal_known(draft: AnyDraft, page_id: str, known: bool) -> None:
    """The players read it once they know its faction."""
    faction = _faction(draft, page_id)
    if known and not faction.is_goal_known and faction.goal.strip():
        _tell_more(draft, page_id)
    faction.is_goal_known = known


@on_campaign("Move a standing", enforce=False)
def set_standing(draft: AnyDraft, page_id: str, standing: Standing) -> None:
    bounded = max(-MOST_STANDING, min(MOST_STANDING, standing))
    draft.game.factions.set_standing(draft, _page(draft, page_id), bounded)


@on_campaign("Add a clock", enforce=False)  # Players who see the clock may not know that it is a plan.
def add_plan(draft: AnyDraft, page_id: str, name: str, size: Segments, secret: bool = True) -> str:
    """A new clock on the table. Returns its id."""
    add_clock(draft, name, size, secret)
    adopt_plan(draft, page_id, clock_id := draft.board.clocks[-1].id)
    return clock_id


@on_campaign("Make a clock a plan", enforce=False)
def adopt_plan(draft: AnyDraft, page_id: str, clock_id: str) -> None:
    faction = _faction(draft, page_id)
    faction.plans = list(dict.fromkeys([*faction.plans, draft.campaign.board.clock(clock_id).id]))


@on_campaign("Drop a plan", enforce=False)
def drop_plan(draft: AnyDraft, page_id: str, clock_id: str) -> None:
    """Its clock stays on the table."""
    faction = _faction(draft, page_id)
    faction.plans = [each for each in faction.plans if each != clock_id]


@on_campaign("Add a member", enforce=False)
def add_member(draft: AnyDraft, page_id: str, record_id: str) -> None:
    """That they belong is a secret until it is revealed, even of someone whom the players know."""
    faction, campaign = _faction(draft, page_id), draft.campaign
    by_id([*campaign.characters, *campaign.npcs], record_id, "That character is no longer in the campaign.")
    if all(member.id != record_id for member in faction.members):
        faction.members.append(Member(id=record_id))


@on_campaign("Remove a member", enforce=False)
def remove_member(draft: AnyDraft, page_id: str, record_id: str) -> None:
    faction = _faction(draft, page_id)
    faction.members = [member for member in faction.members if member.id != record_id]


@on_campaign(lambda _, page_id, record_id, known: f"{'Reveal' if known else 'Hide'} a member", enforce=False)
def set_member_known(draft: AnyDraft, page_id: str, record_id: str, known: bool) -> None:
    """The players see it once they know both the faction and the member."""
    member = by_id(_faction(draft, page_id).members, record_id, "They are no longer a member.")
    if known and not member.is_known:
        _tell_more(draft, page_id)
    member.is_known = known


class FactionMove(Model):
    """A faction's new standing.

    This and `PlanThrow` keep their ids from `Request.ids`, or one secret would hide that the session ended.
    """

    page: str
    standing: Standing


class PlanThrow(Model):
    page: str
    clock: str
    pool: int = Field(ge=0, le=MOST_PLAN_DICE)
    shown: Shown


def _advance(draft: AnyDraft, throw: PlanThrow) -> None:
    roll, shown = play_rules(draft.campaign.game).plan_roll, throw.shown
    page, clock, dice = draft.read_page(throw.page), draft.board.clock(throw.clock), roll.dice(throw.pool)
    if not isinstance(shown, Call) and (len(shown) != len(dice) or not all(1 <= n <= 6 for n in shown)):
        raise NotPossible(
            f"The roll for “{clock.name}” takes {count(len(dice), 'die', 'dice')}, from 1 to 6."
        )
    clock.tick(segments := roll.segments(throw.pool, shown))
    if page.is_known or not draft.is_veiled:
        faces, called = ((), shown) if isinstance(shown, Call) else (shown, None)
        pool = ThrownPool(name=clock.name, faces=faces, called=called)
        draft.log(Thrown(pools=(pool,), plan=dotted(roll.name, count(segments, "segment"))), about=clock.id)


@on_campaign(lambda campaign, *rest, **more: f"End session {campaign.session}", enforce=False)
def end_session_with_factions(
    draft: AnyDraft, ending: Wire, moves: list[FactionMove], throws: list[PlanThrow]
) -> None:
    """`ending` is the game's own request to end a session, which becomes part of this step."""
    if not draft.campaign.in_session:
        raise NotPossible("No session is running.")
    for move in moves:
        set_standing(draft, move.page, move.standing)
    for throw in throws:
        _advance(draft, throw)
    from_wire(draft.campaign.game, ending).run(draft)
    if draft.campaign.in_session:
        raise NotPossible("That request does not end the session.")
