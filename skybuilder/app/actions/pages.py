"""Writing, revealing and deleting the notebook's pages."""

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import on_campaign
from skybuilder.engine.draft import AnyDraft
from skybuilder.model.base import by_id
from skybuilder.model.board import Clock, Encounter
from skybuilder.model.notebook import MOST_PAGE_BYTES, Audience, Page, PageKind, Passage
from skybuilder.notebook.links import TargetKind


def _editable(draft: AnyDraft, page_id: str) -> Page:
    draft.quiet = True
    return draft.page(page_id)


@on_campaign("New page", enforce=False)
def new_page(draft: AnyDraft, kind: PageKind, title: str = "") -> str:
    """It starts as the GM's. Returns its id."""
    draft.quiet = True
    draft.add_pages([page := Page(kind=kind, title=title.strip())])
    return page.id


@on_campaign("Add a Starter table", enforce=False)
def add_starter_table(draft: AnyDraft, topic: str) -> str:
    """It starts as the GM's. Returns the id of its page, which may have been in the notebook already."""
    from skybuilder.notebook.starter_tables import tables_on_offer

    draft.quiet = True
    table = next((each for each in tables_on_offer(draft.campaign) if each.topic == topic), None)
    if table is None:
        raise NotPossible("That Starter table is not on offer. Starter content may be off.")
    if (page := table.page_in(draft.campaign)) is None:
        draft.add_pages([page := table.page()])
    return page.id


@on_campaign(lambda _, kind, name: f"New {kind}", enforce=False, offers=lambda *_: ())
def make_link_target(draft: AnyDraft, kind: TargetKind, name: str) -> str:
    """For a link to what does not exist yet. It starts as the GM's. Returns its id."""
    draft.quiet = True
    if kind is TargetKind.PAGE:
        return new_page(draft, PageKind.PLAIN, name)
    if kind is TargetKind.NPC:
        return draft.add_npc(draft.game.npc.type(name=name)).id
    if kind is TargetKind.CLOCK:
        draft.board.clocks.append(clock := Clock(name=name, secret=True))
        return clock.id
    if kind is TargetKind.ENCOUNTER:
        draft.board.encounters.append(encounter := Encounter(name=name))
        return encounter.id
    raise NotPossible("A link can make a page, an NPC, a clock or an encounter.")


@on_campaign("Rename page", enforce=False, merge=True)
def type_page_title(draft: AnyDraft, page_id: str, title: str) -> None:
    draft.game.factions.rename(draft, _editable(draft, page_id), title)


def check_page_size(passages: list[Passage]) -> None:
    if sum(len(each.text.encode(errors="replace")) for each in passages) > MOST_PAGE_BYTES:
        raise NotPossible(f"A page holds at most {MOST_PAGE_BYTES // 1_000_000} MB of text. Split it in two.")


@on_campaign("Edit page", enforce=False, merge=True)
def type_page(draft: AnyDraft, page_id: str, passages: list[Passage]) -> None:
    check_page_size(passages)
    _editable(draft, page_id).passages = [each.model_copy() for each in passages]


@on_campaign("Make a passage GM only", enforce=False)
def mark_passage(draft: AnyDraft, page_id: str, passages: list[Passage]) -> None:
    """As `type_page`, in an undo step of its own, so that taking back words never takes the secrecy too."""
    draft.quiet = True
    type_page(draft, page_id, passages)


@on_campaign("Change the page's kind", enforce=False)
def set_page_kind(draft: AnyDraft, page_id: str, kind: PageKind) -> None:
    _change_kind(draft, _editable(draft, page_id), kind)


def _change_kind(draft: AnyDraft, page: Page, kind: PageKind) -> None:
    factions, was, page.kind = draft.game.factions, page.kind, kind
    if was is not kind and PageKind.FACTION in (was, kind):
        (factions.take_over if kind is PageKind.FACTION else factions.hand_back)(draft, page)


@on_campaign("Edit tags", enforce=False, merge=True)
def set_page_tags(draft: AnyDraft, page_id: str, tags: list[str]) -> None:
    _editable(draft, page_id).tags = list(dict.fromkeys(filter(None, map(str.strip, tags))))


@on_campaign(lambda _, page_id, known: "Reveal a page" if known else "Hide a page", enforce=False)
def set_page_known(draft: AnyDraft, page_id: str, known: bool) -> None:
    """Its GM-only passages stay the GM's."""
    draft.game.factions.set_known(draft, _editable(draft, page_id), known)


@on_campaign(
    lambda _, page_id, passage_id, known: "Reveal a passage" if known else "Hide a passage", enforce=False
)
def set_passage_known(draft: AnyDraft, page_id: str, passage_id: str, known: bool) -> None:
    """The players read it once they know its page."""
    page = _editable(draft, page_id)
    passage = by_id(page.passages, passage_id, "That passage is no longer on the page.")
    if known and (read := draft.read_page(page_id)).is_known and passage.audience is Audience.GM:
        draft.tell_of_page(read, "More is known")
    passage.audience = Audience.REVEALED if known else Audience.GM


@on_campaign(lambda _, page_id, pinned: "Pin a page" if pinned else "Unpin a page", enforce=False)
def pin_page(draft: AnyDraft, page_id: str, pinned: bool) -> None:
    """It takes the place of any other that is pinned."""
    for other in [page.id for page in draft.campaign.pages if pinned and page.is_pinned]:
        draft.page(other).is_pinned = False
    _editable(draft, page_id).is_pinned = pinned


@on_campaign("Delete page", enforce=False)
def delete_page(draft: AnyDraft, page_id: str) -> None:
    """To the trash. Links to it work again once it is restored."""
    draft.quiet = True
    draft.discard_page(page_id)


@on_campaign("Restore page", enforce=False)
def restore_page(draft: AnyDraft, page_id: str) -> None:
    campaign, draft.quiet = draft.campaign, True
    page = by_id(campaign.page_trash, page_id, "That page is no longer in the trash.")
    campaign.page_trash = [each for each in campaign.page_trash if each is not page]
    draft.add_pages([page.clone().model_copy(update={"is_pinned": False})])


@on_campaign("Edit properties", enforce=False, merge=True)
def type_page_properties(draft: AnyDraft, page_id: str, properties: str) -> None:
    _editable(draft, page_id).properties = properties


@on_campaign("Import notes", enforce=False)
def import_pages(draft: AnyDraft, added: list[Page], updated: list[Page]) -> None:
    """Each of `updated` gives what a note holds to the page that has its id."""
    draft.quiet = True
    for new in (each.clone() for each in updated):
        page = draft.page(new.id)
        _change_kind(draft, page, new.kind)
        if page.title != new.title and draft.read_page(new.id).title != new.title:
            draft.game.factions.rename(draft, page, new.title)
        page.tags, page.passages, page.properties = new.tags, new.passages, new.properties
        page.source = new.source
    draft.add_pages([page.clone() for page in added])
