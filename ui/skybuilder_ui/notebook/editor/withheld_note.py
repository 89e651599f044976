"""The line under a page that tells the GM why some of its open words are shaded."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import listed, shortened
from skybuilder.engine.table import view
from skybuilder.model.notebook import Page, PageKind
from skybuilder.model.viewer import PLAYERS
from skybuilder.notebook.links import links_in
from skybuilder.notebook.withholding import takes_its_sentence
from skybuilder_ui.notebook.editor.passage_box import PassageBox
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.secret_mark import lock_mark
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import Label, tip

_MEANT_FOR_PLAYERS = (PageKind.HANDOUT, PageKind.RECAP)
_MOST_NAMED = 3


class WithheldNote(QWidget):
    """For a page that the players know or are meant to get. Any other is withheld whole."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self._desk, self._page_id = desk, ""
        self._ids: set[str] | None = None
        self._hidden: list[str] = []
        self._words = Label(role="muted", wrap=True)
        self.setLayout(row(lock_mark(), (self._words, 1), gap=6, margin=(0, 4)))
        tip(
            self._words,
            "Reveal what it links to, or give the link words of its own, which the players then read.",
        )
        self.hide()

    def show_for(self, page: Page | None, boxes: Sequence[PassageBox]) -> None:
        """After any change but the GM's typing, which reveals nothing."""
        is_theirs = page and self._desk.viewer.is_gm and (page.is_known or page.kind in _MEANT_FOR_PLAYERS)
        self._page_id, self._ids = page.id if page and is_theirs else "", None
        self._hidden = []  # Their names may have changed.
        self.follow(boxes)
        for box in boxes:
            box.text.viewport().update()

    def open_ids(self, markdown: str, *, is_secret: bool) -> set[str] | None:
        """What that passage may link to and lose nothing. None if there is nothing in it to shade."""
        if is_secret or not self._page_id or "[[@" not in markdown:
            return None
        self._ids = self._ids or {self._page_id, *view(self._desk.table, PLAYERS).open_link_ids}
        return self._ids

    def follow(self, boxes: Sequence[PassageBox]) -> None:
        hidden: dict[str, None] = {}
        for text in (box.text for box in boxes):
            if ids := self.open_ids(text.markdown, is_secret=text.is_secret):
                hidden |= {
                    each.target: None for each in links_in(text.markdown) if takes_its_sentence(each, ids)
                }
        if hidden and [*hidden] != self._hidden:
            self._words.setText(
                f"Players do not get the shaded words, which link to {self._named([*hidden])}."
            )
        self._hidden = [*hidden]
        set_shown(self, bool(hidden))

    def _named(self, ids: list[str]) -> str:
        found = map(self._desk.view.notebook.targets.get, ids[:_MOST_NAMED])
        names = [shortened(each.name, 30) for each in found if each]
        more = [f"{len(ids) - len(names)} more"] if len(ids) > len(names) else []
        return f"what is hidden: {listed([*names, *more])}" if names else "what is gone"
