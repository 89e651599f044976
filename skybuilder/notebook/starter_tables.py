"""Each game's Starter random tables, and the pages that they become."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from skybuilder.model.campaign import Campaign
from skybuilder.model.notebook import STARTER_NOTE, Page, PageKind, Passage
from skybuilder_resources import RESOURCES

PLACES = "places"  # The topic, and so the tag, of a table whose results are places.


class StarterTable(NamedTuple):
    topic: str
    title: str
    purpose: str
    rows: list[tuple[str, str]]  # A name, and what there is to say of it.

    def page(self) -> Page:
        rows = (f"| {number} | **{name}.** {text} |" for number, (name, text) in enumerate(self.rows, 1))
        grid = "\n".join((f"| d{len(self.rows)} | Result |", "|---|---|", *rows))
        passage = Passage(text=f"{self.purpose} {STARTER_NOTE}\n\n{grid}")
        return Page(kind=PageKind.TABLE, title=self.title, tags=["Starter", self.topic], passages=[passage])

    def page_in(self, campaign: Campaign[Any, Any, Any]) -> Page | None:
        """The notebook's table of this title."""
        return next((p for p in campaign.pages if p.kind is PageKind.TABLE and p.name == self.title), None)


def _row(line: str) -> tuple[str, str]:
    name, _, text = line.partition(": ")
    return name, text


@cache
def starter_tables(game_id: str) -> tuple[StarterTable, ...]:
    file = RESOURCES / "tables" / f"{game_id}.toml"
    written = tomllib.loads(file.read_text("utf-8")) if file.exists() else {}
    return tuple(
        StarterTable(topic, each["title"], each["purpose"], [*map(_row, each["rows"].splitlines())])
        for topic, each in written.items()
    )


def tables_on_offer(campaign: Campaign[Any, Any, Any]) -> tuple[StarterTable, ...]:
    return starter_tables(campaign.game) if campaign.rules.starter_content else ()


def is_starter_row(game_id: str, words: str) -> bool:
    """Whether a result is still as we wrote it."""
    return any(words == f"{name}. {text}" for table in starter_tables(game_id) for name, text in table.rows)
