"""Finding words in pages, whatever their case and accents."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from heapq import nsmallest

from skybuilder.basics.excerpts import Excerpt, excerpt, opening
from skybuilder.basics.words import folded
from skybuilder.model.notebook import MOST_PAGES, Page
from skybuilder.notebook.book import Notebook
from skybuilder.notebook.links import Link, with_links_as
from skybuilder.notebook.plain import without_markup

_BULLET = re.compile(r"^ *[-+*] (?:\[[ xX]\] )?", re.MULTILINE)


@lru_cache(maxsize=4 * MOST_PAGES)
def _searchable(markdown: str) -> tuple[str, frozenset[str]]:
    """A passage's own words, and the ids that it links to. Neither changes when something is renamed."""
    targets = set()

    def own_words(link: Link) -> str:
        targets.add(link.target)
        return f" {link.label} {link.heading} "

    return folded(with_links_as(without_markup(markdown), own_words)), frozenset(targets)


_folded_name = lru_cache(maxsize=4 * MOST_PAGES)(folded)


def read_ahead(pages: Iterable[Page]) -> None:
    """Makes them ready, so that the first search does not wait for it."""
    for page in pages:
        for passage in page.passages:
            _searchable(passage.text)


def page_excerpt(notebook: Notebook, page: Page, query: str) -> Excerpt:
    """A page that is found by its name alone opens at its start, with no stray word of that selected."""
    goal = page.faction.goal if page.faction else ""
    text, whole = _BULLET.sub("", f"{notebook.plain_text(page)}\n{goal}"), " ".join(folded(query).split())
    found = excerpt(text, query)
    return opening(text) if whole in folded(page.name) and folded(found.words) != whole else found


class PageSearch:
    """Of one viewer's notebook. A link is found by its label, and by the name of its target."""

    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook

    @cached_property
    def _names(self) -> dict[str, str]:
        return {key: _folded_name(target.name) for key, target in self._notebook.targets.items()}

    def find(self, query: str) -> list[Page]:
        """The pages that have every word in their title, tags or text, in the notebook's order."""
        pages = list(self._notebook.pages)
        for word in folded(query).split():
            named = {key for key, name in self._names.items() if word in name}
            pages = [page for page in pages if page.id in named or _holds(page, word, named)]
        return pages

    def best(self, query: str, most: int) -> list[Page]:
        """Of those that `find` gives, the ones with the words in their titles come first."""
        words = folded(query).split()

        def rank(page: Page) -> tuple[bool, int]:
            name = self._names[page.id]
            is_named = all(word in name for word in words)
            return not is_named, len(name) * is_named

        return nsmallest(most, self.find(query), key=rank)


def _holds(page: Page, word: str, named: set[str]) -> bool:
    for passage in page.passages:
        text, targets = _searchable(passage.text)
        if word in text or not targets.isdisjoint(named):
            return True
    goal = page.faction.goal if page.faction else ""
    return any(word in _folded_name(each) for each in (*page.tags, page.properties, goal))
