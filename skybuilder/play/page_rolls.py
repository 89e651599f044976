"""Rolls made from the notebook. One from a secret page, passage or table tells the players nothing."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import shortened
from skybuilder.engine.draft import AnyDraft
from skybuilder.model.base import by_id
from skybuilder.model.notebook import KIND_NAMES, STARTER_NOTE, Audience, Page, PageKind, Passage
from skybuilder.play.free_roll import free_roll
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Pool

if TYPE_CHECKING:
    from skybuilder.notebook.chance import Result
    from skybuilder.notebook.spans import Spans

_GONE = "That page is no longer in the notebook."
_RESULT_KINDS = (PageKind.PLAIN, PageKind.PLACE, PageKind.HANDOUT, PageKind.PLAN)
_LONGEST_TITLE = 48


def _is_secret(page: Page, passage_id: str) -> bool:
    secret = [each.id for each in page.passages if each.audience is Audience.GM]
    return not page.is_known or passage_id in secret


def _is_secret_table(page: Page) -> bool:
    """A GM-only passage makes it so, unless its rows only say more of the open ones."""
    from skybuilder.notebook.chance import random_table

    if not page.is_known or all(each.audience is not Audience.GM for each in page.passages):
        return not page.is_known
    try:
        return not random_table(page).has_only_secret_asides
    except NotPossible:
        return True


def _keep_private(draft: AnyDraft, page_id: str, passage_id: str, secret: bool) -> bool:
    """Returns whether the roll is the GM's alone."""
    page = next((each for each in draft.campaign.pages if each.id == page_id), None)
    draft.is_private_note = secret = secret or page is None or _is_secret(page, passage_id)
    if secret and not draft.viewer.is_gm:
        raise NotPossible("This roll waits until GM material is shown.")
    return secret


@a_roll
def roll_in_page(text: str, page_id: str, passage_id: str = "", secret: bool = False) -> Roll:
    """Dice that stand in that passage. `secret` is for those that a secret roll led to."""
    plain = free_roll(text)

    def script(play: Play) -> None:
        _keep_private(play.draft, page_id, passage_id, secret)
        play.draft.headline = plain.title
        play.note(text)
        plain.script(play)

    return Roll("Roll the dice", script)  # Its title is seen even while GM material is hidden.


@a_roll
def roll_on_table(table_id: str, page_id: str, passage_id: str = "", secret: bool = False) -> Roll:
    """From a link in that passage, or from the table's own page. A result's dice and tables follow it."""

    def script(play: Play) -> None:
        from skybuilder.notebook.chance import random_table

        draft = play.draft
        tables = {page.id: page for page in draft.campaign.pages if page.kind is PageKind.TABLE}
        is_secret = secret or table_id not in tables or _is_secret_table(tables[table_id])
        is_secret = _keep_private(draft, page_id, passage_id, is_secret)
        page = by_id(draft.campaign.pages, table_id, _GONE)
        table, draft.headline = random_table(page), f"Roll on {page.name}"
        play.note(f"{page.name} · {table.dice}")
        (faces,) = play.throw_or_call(Pool(page.name, tuple(table.dice.dice), need=table.dice.need()))
        total = table.dice.total(faces)
        if not (result := table.result(total)):
            play.say(f"The table has no result for {total}.")
            return
        told = _tell(play, result.spans, table_id, is_secret)
        play.say(f"{total}: {told}" if told else f"Rolled {total}")
        asides = table.asides(result)
        for aside in asides:
            if not aside.is_secret:
                if more := _tell(play, aside.spans, table_id, is_secret):
                    play.say(more)
            elif draft.viewer.is_gm and not draft.is_veiled:
                play.say(f"GM only: {_tell(play, aside.spans, table_id, True)}")
        if draft.viewer.is_gm and play.tick("Make it a page", help="Apply adds it to the notebook, GM only."):
            _make_page(play, page, result.spans, told, asides)

    return Roll("Roll on a table", script)


def _tell(play: Play, spans: Spans, table_id: str, is_secret: bool) -> str:
    """A row's words for whoever is watching. Its dice and tables become follow-ups."""
    from skybuilder.play.table_rows import read_row

    draft = play.draft
    row, is_gms = read_row(draft, spans), draft.viewer.is_gm and not draft.is_veiled
    tables = {page.id: page for page in draft.campaign.pages if page.kind is PageKind.TABLE}
    for lead in (each for each in row.leads if is_gms or each.is_open):
        secret = is_secret or not lead.is_open
        if lead.dice:
            play.follow_up(roll_in_page(lead.dice, table_id, "", secret))
        elif lead.target in tables and (is_gms or not _is_secret_table(tables[lead.target])):
            play.follow_up(roll_on_table(lead.target, table_id, "", secret))
    if is_gms and not is_secret and row.for_players != row.words:
        read = f"only “{row.for_players}”" if row.for_players else "only the number"
        play.note(f"This row links to something hidden, so the players read {read}.")
    return row.words if is_gms else row.for_players


def _make_page(play: Play, table: Page, spans: Spans, words: str, asides: list[Result]) -> None:
    """Its title is the result's first sentence or cell, unless another is typed."""
    from skybuilder.notebook.spans import write_spans
    from skybuilder.notebook.starter_tables import PLACES, is_starter_row

    first = shortened(re.split(r"[.:!?] | · ", words)[0].rstrip("."), _LONGEST_TITLE)
    title = play.text("Title", first) or first
    kinds = {kind: KIND_NAMES[kind][0] for kind in _RESULT_KINDS}
    kind = play.choice("Kind", kinds, PageKind.PLACE if PLACES in table.tags else PageKind.PLAIN)
    note = f"\n\n{STARTER_NOTE}" if is_starter_row(play.draft.campaign.game, words) else ""
    passages = [Passage(text=write_spans(spans) + note)]
    passages += [Passage(text=write_spans(each.spans), audience=Audience.GM) for each in asides]
    play.draft.add_pages([Page(kind=kind, title=title, passages=passages)])
