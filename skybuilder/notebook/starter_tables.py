"""Each game's Starter random tables, and the pages that they become."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from skybuilder.model.campaign import Campaign
from skybuilder.model.notebook import STARTER_NOTE, Audience, Page, PageKind, Passage
from skybuilder_resources import RESOURCES

PLACES = "places"  # The topic, and so the tag, of a table whose results are places.


class StarterRow(NamedTuple):
    name: str
    text: str
    truth: str  # The GM's.


def _grid(heads: str, cells: dict[int, str]) -> str:
    return "\n".join((heads, "|---|---|", *(f"| {number} | {cell} |" for number, cell in cells.items())))


class StarterTable(NamedTuple):
    topic: str
    title: str
    purpose: str
    rows: list[StarterRow]

    def page(self) -> Page:
        rows, die = dict(enumerate(self.rows, 1)), f"d{len(self.rows)}"
        grid = _grid(f"| {die} | Result |", {n: f"**{row.name}.** {row.text}" for n, row in rows.items()})
        passages = [Passage(text=f"{self.purpose} {STARTER_NOTE}\n\n{grid}")]
        if truths := {number: row.truth for number, row in rows.items() if row.truth}:
            passages.append(Passage(text=_grid(f"| {die} | The truth |", truths), audience=Audience.GM))
        return Page(kind=PageKind.TABLE, title=self.title, tags=["Starter", self.topic], passages=passages)

    def page_in(self, campaign: Campaign[Any, Any, Any]) -> Page | None:
        """The notebook's table of this title."""
        return next((p for p in campaign.pages if p.kind is PageKind.TABLE and p.name == self.title), None)


def _row(line: str) -> StarterRow:
    """From "Name: what anyone may hear | the truth"."""
    told, _, truth = line.partition(" | ")
    name, _, text = told.partition(": ")
    return StarterRow(name, text, truth)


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
    return any(words == f"{row.name}. {row.text}" for table in starter_tables(game_id) for row in table.rows)
