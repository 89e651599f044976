"""The notebook of each game's example, which is kept in `examples/<game>.toml` among the resources."""

import re
from collections.abc import Mapping
from typing import Any

from skybuilder.engine.draft import AnyDraft
from skybuilder.model.board import Clock
from skybuilder.model.notebook import Audience, Member, Page, PageKind, Passage
from skybuilder_resources import RESOURCES

_LINKED_NAME = re.compile(r"(?<=\[\[)[^\]|]+")


def write_world(draft: AnyDraft) -> None:
    """The texts link by name, to what must be in the campaign by now.

    A page that is there already, such as a port's, is written on. A plan with no clock gets a secret one.
    """
    import tomllib  # Every game loads this module, and few launches open an example.

    source = (RESOURCES / "examples" / f"{draft.campaign.game}.toml").read_text(encoding="utf-8")
    written: list[dict[str, Any]] = tomllib.loads(source)["page"]
    campaign, board = draft.campaign, draft.board
    titles = {page.title for page in draft.game.factions.pages(campaign)}
    new = (each for each in written if each["title"] not in titles)
    draft.add_pages(
        [
            Page(
                kind=each.get("kind", PageKind.PLACE), title=each["title"], is_known=each.get("known", False)
            )
            for each in new
        ]
    )
    plans = [each["plan"] for each in written if "plan" in each]
    begun = {clock.name for clock in board.clocks}
    board.clocks += [Clock(name=name, filled=1, secret=True) for name in plans if name not in begun]
    pages = {page.title: page.id for page in draft.game.factions.pages(campaign)}
    ids = {
        **{each.title: each.id for each in (*campaign.records(), *campaign.roster())},
        **{each.title: each.id for each in board.encounters},
        **{each.name: each.id for each in board.clocks},
        **pages,
    }
    for each in written:
        write_on(draft.page(pages[each["title"]]), each, ids)


def write_on(page: Page, written: Mapping[str, Any], ids: Mapping[str, str]) -> None:
    """`ids` has all that it links to, by name."""
    page.tags = written.get("tags", [])
    page.passages = [
        Passage(text=_LINKED_NAME.sub(lambda name: f"@{ids[name[0]]}", text.strip()), audience=audience)
        for text, audience in ((written["text"], Audience.ALL), (written.get("secret"), Audience.GM))
        if text
    ]
    if "goal" in written:
        faction = page.open_faction()
        faction.goal, faction.plans = written["goal"], [ids[written["plan"]]]
        faction.members = [Member(id=ids[name], is_known=known) for name, known in written["members"].items()]
