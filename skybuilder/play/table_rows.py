"""A random table's row in words, for the GM and for the players, who get it as they would a page."""

from dataclasses import dataclass
from typing import Any

from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.gate import Gate
from skybuilder.notebook.book import Notebook, ids_for_players
from skybuilder.notebook.chance import BETWEEN_CELLS, dice_in
from skybuilder.notebook.links import Link, targets_beside_pages
from skybuilder.notebook.spans import Spans
from skybuilder.notebook.withholding import left_out


@dataclass(frozen=True)
class Lead:
    """Dice or a link in a row, which may be rolled next."""

    dice: str
    target: str
    is_open: bool  # Whether the players read it.


@dataclass(frozen=True)
class RowTold:
    words: str
    for_players: str  # Empty if every sentence links to a secret.
    leads: tuple[Lead, ...]


def _notebooks(draft: AnyDraft) -> tuple[Notebook, Notebook]:
    """The GM's and the players', for the names of what they hold."""
    secrecy, campaign = draft.game.secrecy, draft.before
    gate: Gate[Any, Any, Any] = Gate(secrecy)
    pages, shown = draft.game.factions.pages(campaign), gate.known(campaign).shown
    others = list(targets_beside_pages(shown, draft.content.without(secrecy.gm_kinds)))
    ids = ids_for_players(pages, others)
    return (
        Notebook(pages, campaign.page_trash, targets_beside_pages(campaign, draft.content)),
        Notebook([each for each in pages if each.id in ids], (), [each for each in others if each.id in ids]),
    )


def read_row(draft: AnyDraft, spans: Spans) -> RowTold:
    blank = Notebook((), (), ())
    gms, theirs = _notebooks(draft) if any(span.link for span in spans) else (blank, blank)
    parts: list[tuple[str, str, str]] = []  # Each letter or object: its source, and its words for each side.
    leads: list[tuple[int, str, str]] = []
    for span in spans:
        if link := span.link:
            leads.append((len(parts), "", link.target))
            known = link if link.target in theirs.targets else Link(link.target, label=link.label)
            parts.append((span.text, gms.words(link), theirs.words(known)))
        elif picture := span.picture:
            parts.append((span.text, picture[0], picture[0]))
        else:
            leads += [(len(parts) + found.start(), found[0], "") for found in dice_in(span.text)]
            sources = span.text.replace(BETWEEN_CELLS, "|||")
            parts += zip(sources, span.text, span.text, strict=True)
    gone = left_out([source for source, _, _ in parts], theirs.targets)
    kept = "".join(part[2] for place, part in enumerate(parts) if place not in gone)
    return RowTold(
        "".join(part[1] for part in parts).strip(),
        BETWEEN_CELLS.join(filter(None, map(str.strip, kept.split(BETWEEN_CELLS)))),
        tuple(
            Lead(dice, target, place not in gone and (not target or target in theirs.targets))
            for place, dice, target in leads
        ),
    )
