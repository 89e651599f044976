"""The notebook as one viewer has it. The players' is built up from what was revealed, field by field."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from skybuilder.model.base import by_id
from skybuilder.model.notebook import Audience, Faction, Page, PageKind, Passage
from skybuilder.notebook.links import Link, Target, TargetKind, with_links_as
from skybuilder.notebook.plain import without_markup
from skybuilder.notebook.withholding import in_the_open

UNKNOWN = "something"  # For a link, with no label, to what is gone or is not in this notebook.


class Notebook:
    def __init__(self, pages: Sequence[Page], trash: Sequence[Page], others: Iterable[Target]) -> None:
        self.pages, self.trash, self._others = pages, trash, others

    def page(self, page_id: str) -> Page:
        return by_id(self.pages, page_id, "That page is no longer in the notebook.")

    @cached_property
    def targets(self) -> Mapping[str, Target]:
        """All that a link can point at, by id."""
        pages = (
            Target(page.id, TargetKind.PAGE, page.name, in_trash)
            for pages, in_trash in ((self.pages, False), (self.trash, True))
            for page in pages
        )
        return {target.id: target for target in (*pages, *self._others)}

    @cached_property
    def factions(self) -> list[tuple[Page, Faction]]:
        return [(page, page.faction or Faction()) for page in self.pages if page.kind is PageKind.FACTION]

    def words(self, link: Link) -> str:
        """What a link shows."""
        target = self.targets.get(link.target)
        name = target.name if target else UNKNOWN
        return link.label or (f"{name} › {link.heading}" if link.heading else name)

    def plain_text(self, page: Page) -> str:
        """Without markup, and with each link as the words that it shows."""
        return with_links_as(without_markup(page.text), self.words)

    @property
    def pinned(self) -> Page | None:
        return next((page for page in self.pages if page.is_pinned), None)

    @property
    def plan(self) -> Page | None:
        """The pinned page, or else the newest session plan."""
        return self.pinned or next((p for p in reversed(self.pages) if p.kind is PageKind.PLAN), None)


def ids_for_players(pages: Iterable[Page], others: Iterable[Target]) -> set[str]:
    """All that the players' links can point at. `others` are as for `for_players`."""
    return {*(page.id for page in pages if page.is_known), *(each.id for each in others if not each.in_trash)}


def for_players(pages: Sequence[Page], others: Iterable[Target]) -> Notebook:
    """`others` are the targets that the players know, beside pages."""
    known, others = [page for page in pages if page.is_known], [each for each in others if not each.in_trash]
    ids = ids_for_players(known, others)
    return Notebook([_told(page, ids) for page in known], (), others)


def _told(page: Page, known_ids: set[str]) -> Page:
    """One passage, so that nothing shows where a secret one stood. Tags are the GM's way of filing."""
    told = (in_the_open(each.text, known_ids) for each in page.passages if each.audience is not Audience.GM)
    text = "\n\n".join(each.strip("\n") for each in told if each.strip())
    passages = [Passage(id=page.id, text=text)] if text else []
    faction = (
        _told_faction(page.faction, known_ids) if page.faction and page.kind is PageKind.FACTION else None
    )
    return Page(
        id=page.id,
        kind=page.kind,
        title=page.title,
        passages=passages,
        is_known=True,
        faction=faction,
        origin=page.origin,
    )


def _told_faction(faction: Faction, known_ids: set[str]) -> Faction:
    goal = faction.goal if faction.is_goal_known else ""
    return Faction(
        goal=goal,
        is_goal_known=bool(goal),
        standing=faction.standing,
        plans=[each for each in faction.plans if each in known_ids],
        members=[each for each in faction.members if each.is_known and each.id in known_ids],
    )
