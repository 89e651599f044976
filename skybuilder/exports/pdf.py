"""What was chosen for printing, as sheets and as one PDF. A layout is imported only when it is wanted."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import field, replace
from itertools import chain
from typing import TYPE_CHECKING

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.engine.view import AnyView
from skybuilder.exports.cut_out_kinds import CutOutKind
from skybuilder.exports.rules import export_rules
from skybuilder.exports.selection import Selection
from skybuilder.exports.sent_files import attachments
from skybuilder.exports.sheet_parts import in_look_of
from skybuilder.model.campaign import Character, Record
from skybuilder.printing.document import Document, Rendered, Sheet
from skybuilder.printing.paper import USUAL_STYLE, Paper, PrintStyle
from skybuilder.printing.shaping import Shaper

if TYPE_CHECKING:
    from skybuilder.exports.booklet import PagePrint, PageSelection
    from skybuilder.exports.map_tiles import MapPrint


@frozen
class Order:
    """What to print of one campaign."""

    selection: Selection
    cards: bool = False  # For the players' records. NPCs are always on cards.
    gm_page: bool = False
    reference: bool = False
    blanks: Mapping[str, int] = field(default_factory=dict)  # Copies, by the blank's name.
    cut_out: CutOutKind | None = None  # In place of the sheets and cards of all who were chosen.
    back_page: bool = False  # Behind each character's full sheet.
    maps: Sequence["MapPrint"] = ()
    pages: Sequence["PagePrint"] = ()  # Of the notebook.
    booklets: Sequence[AnyView] = ()  # Whose notebooks to print whole.
    excerpts: Sequence["PageSelection"] = ()  # Of the GM's notebook.

    @property
    def size(self) -> int:
        backs = sum(map(self.has_back, self.selection.records())) if self.back_page else 0
        extras = self.gm_page + self.reference + sum(self.blanks.values()) + len(self.maps)
        notebook = len(self.pages) + len(self.booklets) + len(self.excerpts)
        return backs + len(self.selection.ids) + extras + notebook

    def has_back(self, record: Record) -> bool:
        return self.back_page and not (self.cards or self.cut_out) and isinstance(record, Character)


def blank_sheets(players: AnyView) -> Mapping[str, Sheet]:
    """By name, for the campaign's house rules and content."""
    empty = players.game.new_campaign()
    empty.rules = players.campaign.rules
    return export_rules(empty.game).blanks(empty, players.content)


def sheets(order: Order) -> Iterator[Sheet]:
    """The players' pages come first and the GM's last, so that the pile parts in one place."""
    selection, players = order.selection, order.selection.players
    if order.cut_out and selection.ids:
        from skybuilder.exports.cut_outs import cut_outs

        yield cut_outs(order.cut_out, selection)
        selection = replace(selection, ids=())
    for record in selection.records():
        yield _sheet(players, record, order.cards)
        if order.has_back(record):
            from skybuilder.exports.back_page import back_page

            yield from filter(None, [back_page(record, players)])
    blanks = blank_sheets(players) if order.blanks else {}
    yield from (blanks[name] for name, copies in order.blanks.items() for _ in range(copies))
    if order.reference:
        from skybuilder.exports.reference_page import reference_page

        yield reference_page(players.campaign)
    if order.gm_page:
        from skybuilder.exports.gm_page import gm_page

        yield gm_page(selection.asker, notes=selection.gm_notes)
    yield from (_sheet(selection.asker, npc, False) for npc in selection.npcs())


def _sheet(seen: AnyView, record: Record, small: bool) -> Sheet:
    kind = seen.game.kind_of(record)
    layout = kind.pocket if small else kind.sheet
    if layout is None:
        from skybuilder.exports.cards import card

        layout = card
    return layout(record, seen.campaign, seen.face(record))


def _parts(order: Order, document: Document) -> Iterator[Iterator[float | None]]:
    """Each draws a page at a step. The players' maps and pages come before the sheets, and the GM's after."""
    info = order.selection.players.game.info

    def maps(*, keys: bool) -> Iterator[Iterator[float]]:
        for printed in (each for each in order.maps if each.is_key is keys):
            from skybuilder.exports.map_pages import map_pages

            yield map_pages(document, printed, info)

    pages = [(each.seen(), each.page_id) for each in order.pages]

    def notebook(*, gm: bool) -> Iterator[Iterator[float | None]]:
        if pages or order.booklets:
            from skybuilder.exports.booklet import booklet_pages, page_sheets

            for seen, page_id in (each for each in pages if each[0].viewer.is_gm is gm):
                yield chain.from_iterable(map(document.add, page_sheets(seen, page_id)))
            yield from (booklet_pages(document, seen) for seen in order.booklets if seen.viewer.is_gm is gm)

    yield from notebook(gm=False)
    yield from maps(keys=False)
    yield from (document.add(in_look_of(info, sheet)) for sheet in sheets(order))
    yield from maps(keys=True)
    yield from notebook(gm=True)
    for excerpt in order.excerpts:
        from skybuilder.exports.booklet import excerpt_pages

        yield excerpt_pages(document, excerpt)


def printing(
    orders: Sequence[Order], document: Document, attached: dict[str, bytes] | None = None
) -> Generator[float, None, Rendered]:
    """Yields the share that is done after each page or card. `attached` replaces the usual files."""
    total, done = sum(order.size for order in orders), 0
    if not total:
        raise NotPossible("There is nothing to print.")
    if sum(each.is_blank for order in orders for each in order.maps) == total:
        raise NotPossible(
            "There is nothing to print: fog covers the whole of every map. Uncover a part first."
        )
    for order in orders:
        for part in _parts(order, document):
            yield from ((done + (share or 0)) / total for share in part)
            done += 1
    return document.finish(attached or attachments(each.selection for each in orders if not each.cut_out))


def make_pdf(
    orders: Sequence[Order],
    paper: Paper,
    shaper: Shaper | None = None,
    *,
    pencil: bool = False,
    two_sided: bool = False,
    style: PrintStyle = USUAL_STYLE,
) -> Rendered:
    steps = printing(orders, Document(paper, shaper, pencil=pencil, two_sided=two_sided, style=style))
    while True:
        try:
            next(steps)
        except StopIteration as end:
            rendered: Rendered = end.value
            return rendered
