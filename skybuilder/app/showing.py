"""What must be revealed before a page, a picture or a face can go on the players' screen."""

from typing import Any

from skybuilder.app.actions import pages, secrets
from skybuilder.basics.words import shortened
from skybuilder.engine.action import Request
from skybuilder.model.campaign import Npc, Record
from skybuilder.model.notebook import Audience, Page

# The steps, of which there may be none, and what they give away in words for the GM.
Revealing = tuple[list[Request[Any]], str]


def to_show_face(record: Record | None) -> Revealing:
    if not isinstance(record, Npc) or record.is_known:
        return [], ""
    name = shortened(record.name_for_players.strip() or record.title, 60)
    told = f"The players will know this face, by the name “{name}”. Your notes stay secret."
    return [secrets.reveal.request([record.id])], told


def to_show_page(page: Page, picture: str) -> Revealing:
    steps: list[Request[Any]] = []
    told: list[str] = []
    holders = [each for each in page.passages if picture and picture in Page(passages=[each]).picture_keys()]
    if holders and all(each.audience is Audience.GM for each in holders):
        steps.append(pages.set_passage_known.request(page.id, holders[0].id, True))
        told.append(
            "This picture is in a GM-only passage. The players will be able to read all of that passage."
        )
    if not page.is_known:
        steps.append(pages.set_page_known.request(page.id, True))
        rest = "other GM-only passages" if told else "GM-only passages"
        told.append(f"The players will be able to read “{shortened(page.name, 60)}”, apart from its {rest}.")
    return steps, " ".join(told)
