"""Carrying out requests."""

from collections.abc import Callable
from typing import Any, TypeVar

from skybuilder.app.actions.notes import mark_note
from skybuilder.basics.errors import NotPossible, SkybuilderError
from skybuilder.engine.action import Request
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.review import Preview
from skybuilder.engine.table import AnyTable
from skybuilder.model.notebook import recap_page
from skybuilder.model.viewer import GM, Viewer

Out = TypeVar("Out")


def send(
    table: AnyTable,
    request: Request[Out],
    *,
    sender: Viewer = GM,
    allow: str | None = None,
    stop: bool = False,
) -> Out:
    """Commits it as one undo step and returns the rule's result. `allow` and `stop` are `Table.change`'s.

    It raises a `SkybuilderError` that says why, and changes nothing, if the sender or the rules forbid it.
    """
    _check_sender(table, request, sender)
    if allow is not None and not sender.is_gm:
        raise NotPossible("Only the GM can allow that.")
    enforce, merge = request.action.enforce, request.merge_key
    was, rule = table.campaign, _rule(table, request, sender)
    result = table.perform(request.title, rule, allow=allow, enforce=enforce, merge=merge, stop=stop)
    _keep_recap(table, request, has_ended=was.in_session and not table.campaign.in_session)
    return result


def _rule(table: AnyTable, request: Request[Out], sender: Viewer) -> Callable[[AnyDraft], Out]:
    if not sender.character:
        return request.run
    from skybuilder.play.seen_turn import in_seen_turn

    def run(draft: AnyDraft) -> Out:
        with in_seen_turn(table, sender, draft):
            return request.run(draft)

    return run


def _keep_recap(table: AnyTable, request: Request[Any], has_ended: bool) -> None:
    """A session's end drafts its page, and second thoughts about a note reach a page that is unedited."""
    if request.action is mark_note:
        session = table.journal[request.arguments["place"]].session
        is_due = recap_page(table.campaign.pages, session) is not None
    else:
        session, is_due = table.campaign.session, has_ended and not table.campaign.solo
    if is_due:
        from skybuilder.app.recaps import follow_up

        follow_up(table, session)


def preview(table: AnyTable, request: Request[Any], viewer: Viewer = GM) -> Preview[Any, Any, Any]:
    """What the viewer would see change. It raises as `send` does, except for a limit that is passed."""
    return table.preview(_rule(table, request, viewer), viewer)


def refusal(table: AnyTable, request: Request[Any], sender: Viewer = GM) -> str:
    """Why `send` would refuse it, or nothing."""
    try:
        _check_sender(table, request, sender)
        breaches = preview(table, request, sender).breaches
    except SkybuilderError as error:
        return str(error)
    return " ".join(problem.message for problem in breaches) if request.action.enforce else ""


def _check_sender(table: AnyTable, request: Request[Any], sender: Viewer) -> None:
    if sender.is_gm:
        return
    own = {sender.character, *(record.id for record in table.campaign.world.records())}
    is_theirs = request.record_id in own or not request.action.has_record
    secret_ids = table.gate.known(table.campaign).secret_ids
    if not (
        request.action.players and sender.character and is_theirs and secret_ids.isdisjoint(request.ids())
    ):
        raise NotPossible("Only the GM can do that.")
