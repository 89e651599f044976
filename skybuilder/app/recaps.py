"""Keeping a game session's recap page in step with the journal."""

from contextlib import suppress

from skybuilder.app.actions.recaps import write_recap
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import Request
from skybuilder.engine.table import AnyTable, view
from skybuilder.exports.recap_page import drafted_text, unseen_text
from skybuilder.model.notebook import MOST_PAGE_BYTES, draft_digest, recap_page
from skybuilder.model.viewer import GM, PLAYERS


def fresh_draft(table: AnyTable, session: int) -> Request[str] | None:
    """The request that drafts the session's page, or None if the journal has nothing new for it."""
    seen, page = view(table, PLAYERS), recap_page(table.campaign.pages, session)
    unseen = _cut(unseen_text(view(table, GM), seen, session), MOST_PAGE_BYTES // 2)
    text = _cut(drafted_text(seen, session), MOST_PAGE_BYTES - len(unseen.encode()))
    if page and page.drafted and page.drafted.digest == draft_digest(text, unseen):
        return None
    return write_recap.request(session, text, unseen)


def _cut(text: str, most_bytes: int) -> str:
    return text.encode(errors="replace")[:most_bytes].decode(errors="ignore")


def follow_up(table: AnyTable, session: int) -> None:
    """Drafts it as part of the last undo step, unless the page is edited or the notebook is full."""
    page = recap_page(table.campaign.pages, session)
    if (page is None or page.is_as_drafted) and (request := fresh_draft(table, session)):
        with suppress(NotPossible):
            table.amend(request.run)
