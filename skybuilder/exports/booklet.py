"""The notebook on paper: one page, a handout, or all of it as a booklet. Each holds what its view does."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Literal

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, dotted, reading_order, signed
from skybuilder.engine.view import AnyView
from skybuilder.exports.page_blocks import Prose
from skybuilder.exports.sheet_parts import in_look_of
from skybuilder.model.base import Origin
from skybuilder.model.notebook import KIND_NAMES, Audience, Faction, Page, PageKind
from skybuilder.notebook.links import Link
from skybuilder.printing import kit
from skybuilder.printing.document import Document, Sheet
from skybuilder.printing.paper import Paper
from skybuilder.printing.shaping import Shaper

_GM_ONLY = "GM only"
_STARTER_HANDOUT = "Starter handout: by Skybuilder, not the game's author"
_BLOCKS_A_SHEET = 300  # A sheet is laid out in one step, between which the work can be cancelled.
_PICTURE_WIDTH, _TALLEST_PICTURE, _PIXELS_A_POINT = 420.0, 4000.0, 4


@dataclass(frozen=True)
class PagePrint:
    page_id: str
    seen: Callable[[], AnyView]  # Asked only when the page is laid out.


@dataclass(frozen=True)
class PageSelection:
    """Some of the GM's pages as a booklet of their own, such as an adventure's."""

    seen: AnyView
    title: str
    about: str
    blurb: str
    pages: Sequence[Page]
    caches: Sequence[tuple[str, str, str]]  # Each one's name, notes and contents.


def _in_parts(blocks: Sequence[kit.Block], most: int) -> list[Sequence[kit.Block]]:
    return [blocks[start : start + most] for start in range(0, len(blocks), most)]


def _sheet(seen: AnyView, name: str, blocks: Sequence[kit.Content]) -> Sheet:
    info = seen.game.info
    whose = "The GM's copy" if seen.viewer.is_gm else ""
    return in_look_of(info, Sheet(name, info.title, info.ink, blocks, credit=whose))


def _secret(*blocks: kit.Content) -> kit.Block:
    """Marked by its words, its dashes and a black bar, none of which needs colour."""

    def bar(pen: kit.Pen, _: float, height: float) -> None:
        pen.rect(0, 0, 3, height, stroke=None, fill=kit.INK)

    return kit.Framed(kit.Panel(_GM_ONLY, *blocks, frame="dashed", gap=6, padding=9), bar)


def _faction(prose: Prose, page: Page, faction: Faction) -> Iterator[kit.Block]:
    seen, rules = prose.seen, prose.seen.game.factions
    here = {key for key, target in seen.notebook.targets.items() if not target.in_trash}
    clocks = {clock.id: clock for clock in seen.campaign.board.clocks}

    def line(label: str, *parts: str | kit.Run) -> kit.Block:
        return kit.Text(kit.bold(f"{label}: "), *parts, size=prose.size)

    def facts(*, known: bool) -> Iterator[kit.Block]:
        if faction.goal.strip() and faction.is_goal_known is known:
            yield line("Goal", faction.goal)
        if members := [each.id for each in faction.members if each.id in here and each.is_known is known]:
            yield line("Members", ", ".join(seen.notebook.words(Link(each)) for each in members))
        yield from (prose.embed(Link(k)) for k in faction.plans if k in clocks and clocks[k].secret != known)

    yield line(rules.standing_label, dotted(signed(faction.standing), rules.regard(faction.standing)))
    yield from facts(known=True)
    if hidden := list(facts(known=False)):
        yield _secret(*hidden)


def _body(prose: Prose, page: Page) -> Iterator[kit.Block]:
    if page.kind is PageKind.FACTION:
        yield from _faction(prose, page, page.faction or Faction())
    for passage in page.passages:
        blocks = prose.blocks(passage.text)
        if passage.audience is Audience.GM:
            yield from (_secret(*some) for some in _in_parts(blocks, _BLOCKS_A_SHEET))
        else:
            yield from blocks


def _about(page: Page) -> str:
    tags = dict.fromkeys([page.origin.badge, *page.tags] if page.origin is Origin.STARTER else page.tags)
    return dotted("" if page.is_known else f"{_GM_ONLY}: the players do not know this page", *tags)


def _prop_frame(pen: kit.Pen, width: float, height: float) -> None:
    pen.rect(0, 0, width, height, stroke=None, fill=kit.TINT)
    pen.rect(5, 5, width - 10, height - 10, stroke=kit.ACCENT, weight=1.2)
    pen.rect(8, 8, width - 16, height - 16, stroke=kit.ACCENT, weight=0.4)
    for x in (6.5, width - 6.5):
        for y in (6.5, height - 6.5):
            pen.polygon([(x - 5, y), (x, y - 5), (x + 5, y), (x, y + 5)], stroke=None, fill=kit.ACCENT)


def _prop(players: AnyView, page: Page) -> kit.Block:
    title = kit.TitleBlock(page.name, size=22)
    blocks = list(_body(Prose(players, 12.5, serif=True), page))
    if page.origin is Origin.STARTER:
        blocks.append(kit.Text(_STARTER_HANDOUT, size=7, colour=kit.MUTED, align="right"))
    return kit.Framed(kit.Stack(title, *blocks, gap=10), _prop_frame, side=36, top=30, bottom=34)


def page_sheets(seen: AnyView, page_id: str) -> Iterator[Sheet]:
    """The players' copy of a handout is a prop, which names no game, and the app only if it is Starter."""
    page = seen.notebook.page(page_id)
    if page.kind is PageKind.HANDOUT and not seen.viewer.is_gm:
        yield replace(_sheet(seen, page.name, [_prop(seen, page)]), footer="none")
        return
    title = kit.TitleBlock(page.name, _about(page), kicker=KIND_NAMES[page.kind][0])
    parts = _in_parts([title, *_body(Prose(seen), page)], _BLOCKS_A_SHEET)
    for index, blocks in enumerate(parts):
        footer: Literal["own", "running"] = "own" if len(parts) == 1 else "running"
        yield replace(
            _sheet(seen, page.name, blocks), footer=footer, bookmarked=not index, overleaf=bool(index)
        )


def page_png(players: AnyView, page_id: str, shaper: Shaper | None = None) -> tuple[bytes, list[str]]:
    """The page as a prop in one picture, cropped to its frame, and any warnings."""
    import pypdfium2

    page, document = players.notebook.page(page_id), Document(Paper.A4, shaper)
    sheet = _sheet(players, page.name, [_prop(players, page)])
    if not document.add_cropped(sheet, _PICTURE_WIDTH, _TALLEST_PICTURE):
        raise NotPossible(
            f"“{page.name}” is too long for one picture. Print it as a PDF, or split it in two."
        )
    rendered, png = document.finish(), BytesIO()
    with pypdfium2.PdfDocument(rendered.pdf) as pdf:
        bitmap = pdf[0].render(scale=_PIXELS_A_POINT)
        bitmap.to_pil().save(png, "PNG")
        bitmap.close()  # Here, or the garbage collector might call PDFium from another thread.
    return png.getvalue(), rendered.warnings


def _by_kind(pages: Sequence[Page]) -> dict[str, list[Page]]:
    """Plans and recaps stay in the order of their writing."""
    by_name = sorted(pages, key=lambda page: reading_order(page.name))
    groups = {
        plural: [p for p in (pages if kind in (PageKind.PLAN, PageKind.RECAP) else by_name) if p.kind is kind]
        for kind, (_, plural) in KIND_NAMES.items()
    }
    return {plural: some for plural, some in groups.items() if some}


def _title_page(seen: AnyView) -> Sheet:
    campaign, is_gm = seen.campaign, seen.viewer.is_gm
    whose = "The GM's notebook" if is_gm else "The players' notebook"
    session = f"Session {campaign.session}" if campaign.session else ""
    blocks = [
        kit.Framed(kit.TitleBlock(campaign.title, kicker=seen.game.info.title, size=40), top=190),
        kit.Text(whose, size=18, colour=kit.ACCENT, bold=True, serif=True),
        kit.Text(
            dotted(session, count(len(seen.notebook.pages), "entry", "entries")), size=10, colour=kit.MUTED
        ),
        _secret(kit.Text("Keep this from the players. Secret passages are marked like this.", size=10))
        if is_gm
        else None,
    ]
    return replace(_sheet(seen, f"{campaign.title}: {whose[0].lower()}{whose[1:]}", blocks), footer="none")


def _listed(prose: Prose, page: Page, *marks: str | kit.Inline) -> kit.Block:
    key = prose.anchors[page.id]
    name = kit.Text(kit.Run(page.name, link=key), *marks, size=10)
    return kit.Row(kit.Flexible(name), kit.PageNumber(key), widths=[1, kit.Fixed(30)])


def _contents(prose: Prose, groups: dict[str, list[Page]]) -> Iterator[kit.Block]:
    yield kit.TitleBlock("Contents")
    for plural, pages in groups.items():
        yield kit.Framed(kit.Heading(kit.Run(plural, size=11)), top=6, keep_with_next=True)
        for page in pages:
            yield _listed(prose, page) if page.is_known else _listed(prose, page, " ", kit.badge(_GM_ONLY))


def _entry(prose: Prose, page: Page) -> Iterator[kit.Block]:
    title = kit.Stack(
        kit.Anchor(prose.anchors[page.id], page.name),
        kit.Text(page.name, size=17, bold=True, serif=True),
        kit.Text(_about(page), size=8, colour=kit.MUTED, bold=not page.is_known),
        kit.Divider(kit.RULE),
        gap=1,
    )
    body = list(_body(prose, page))
    yield kit.Framed(title, top=10, keep_with_next=bool(body))
    yield from body


def booklet_pages(document: Document, seen: AnyView) -> Iterator[float]:
    """Draws a page at each step, and yields the share that is done."""
    groups = _by_kind(seen.notebook.pages)
    pages = [page for some in groups.values() for page in some]
    prefix = "G" if seen.viewer.is_gm else "P"  # Both booklets may be in one PDF.
    prose = Prose(seen, anchors={page.id: f"{prefix}{index}" for index, page in enumerate(pages)})
    done = 0

    def draw(name: str, blocks: Sequence[kit.Block], is_first: bool) -> Iterator[float]:
        for index, some in enumerate(_in_parts(blocks, 2 * _BLOCKS_A_SHEET)):
            opens = is_first and not index
            sheet = replace(_sheet(seen, name, some), footer="running", bookmarked=opens, overleaf=True)
            yield from (done / len(pages) for _ in document.add(sheet))

    yield from (0 for _ in document.add(_title_page(seen)))
    if pages:
        yield from draw("Contents", list(_contents(prose, groups)), True)
    for plural, some in groups.items():
        blocks: list[kit.Block] = [kit.TitleBlock(plural, kicker=seen.campaign.title)]
        is_first = True
        for page in some:
            blocks += _entry(prose, page)
            done += 1
            yield done / len(pages)
            if len(blocks) >= _BLOCKS_A_SHEET or page is some[-1]:
                yield from draw(plural, blocks, is_first)
                blocks, is_first = [], False


def excerpt_pages(document: Document, excerpt: PageSelection) -> Iterator[None]:
    """A cover with the contents, and then the pages in their given order, running on."""
    seen, pages = excerpt.seen, excerpt.pages
    prose = Prose(seen, anchors={page.id: f"E{index}" for index, page in enumerate(pages)})
    warning = "Keep all from here on from the players. What is outside these boxes can be read aloud."
    cover = [
        kit.Framed(
            kit.TitleBlock(excerpt.title, excerpt.about, kicker=seen.game.info.title, size=40), top=50
        ),
        kit.Text("The GM's part", size=18, colour=kit.ACCENT, bold=True, serif=True),
        kit.Text(excerpt.blurb, size=12, serif=True),
        _secret(kit.Text(warning, size=10)),
        *(_listed(prose, page) for page in pages),
    ]
    blocks = [block for page in pages for block in _entry(prose, page)]
    if excerpt.caches:
        rows: list[list[kit.Content]] = [
            [kit.Text(kit.bold(name), size=9), notes, finds] for name, notes, finds in excerpt.caches
        ]
        caches = kit.Table(["Cache", "Where and why", "Holds"], rows, widths=[2, 3, 3], size=9)
        blocks.append(kit.Framed(_secret(caches), top=10))
    title = replace(_sheet(seen, f"{excerpt.title}: the GM's part", cover), footer="none")
    yield from (None for _ in document.add(title))
    for some in _in_parts(blocks, 2 * _BLOCKS_A_SHEET):
        sheet = replace(_sheet(seen, excerpt.title, some), footer="running", bookmarked=False, overleaf=True)
        yield from (None for _ in document.add(sheet))
