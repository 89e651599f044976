"""Putting a drafted recap in the notebook."""

from skybuilder.engine.action import on_campaign
from skybuilder.engine.draft import AnyDraft
from skybuilder.journal.entry import session_title
from skybuilder.model.notebook import Audience, Drafted, Page, PageKind, Passage, draft_digest, recap_page


@on_campaign("Draft the recap", enforce=False)
def write_recap(draft: AnyDraft, session: int, text: str, unseen: str = "") -> str:
    """Returns the page's id. It starts as the GM's. An edited one gains the text as a GM-only passage.

    `unseen` is what the players do not know, and is a GM-only passage of its own.
    """
    draft.quiet = True
    gms = [Passage(text=unseen, audience=Audience.GM)] if unseen else []
    passages = [Passage(text=text), *gms]
    if old := recap_page(draft.campaign.pages, session):
        page = draft.page(old.id)
        if page.is_as_drafted:
            page.passages = passages
        else:
            page.passages += [Passage(text=text, audience=Audience.GM), *gms]
    else:
        page = Page(kind=PageKind.RECAP, title=session_title(session), passages=passages)
        draft.add_pages([page])
    page.drafted = Drafted(session=session, digest=draft_digest(text, unseen))
    return page.id
