"""Flows sheets over pages and writes the PDF."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import field, replace
from io import BytesIO
from threading import Lock
from typing import Literal

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import shortened
from skybuilder.printing import fonts
from skybuilder.printing.attachments import attach
from skybuilder.printing.boxes import EPSILON, NOTHING, Block, Box
from skybuilder.printing.content import Content, styled
from skybuilder.printing.layout import FIT, GAP, Fixed, Row, Stack
from skybuilder.printing.ornaments import over_ornament
from skybuilder.printing.paper import FILLABLE_KEYWORD, MARGIN, SMALLEST_TEXT, USUAL_STYLE, Paper, PrintStyle
from skybuilder.printing.pen import Pen
from skybuilder.printing.shaping import Shaper
from skybuilder.printing.style import INK, MUTED, RULE, Titles
from skybuilder.printing.text import Text, accent, bold
from skybuilder.printing.typesetter import Typesetter, clean

# ReportLab's fonts are shared, and keep a read position while they are subset.
_FONTS_IN_USE = Lock()
# Its ASCII coding of streams takes a sixth of the time, and only makes the file larger.
rl_config.useA85 = 0

_NOT_READ_BACK = "Skybuilder does not read these fields."
_LONGEST_REPEATED_CREDIT = 45  # Letters. Large type gives a longer one on the first page only.

# A box, between its offset from the top of the page and the height that it is given.
Part = tuple[float, Box, float]


@frozen
class Sheet:
    name: str
    game: str
    accent: str
    blocks: Sequence[Content]
    reminder: Content = None
    credit: str = ""
    per_page: Literal[1, 4] = 1
    titles: Titles = field(default_factory=Titles)
    overleaf: bool = False  # It belongs to the sheet before it, and so needs no new leaf.
    # "own" counts the sheet's pages, "running" gives the page's number in the PDF, and "none" has no footer.
    footer: Literal["own", "running", "none"] = "own"
    bookmarked: bool = True


@frozen
class Rendered:
    pdf: bytes
    warnings: list[str]
    contents: list[tuple[str, int]]  # Each sheet's bookmark, and the index of its first page.


@frozen
class Page:
    """One that its caller lays out. The pen is at its top left corner."""

    pen: Pen
    width: float
    height: float
    _setter: Typesetter

    def put(self, block: Block, pen: Pen, width: float) -> None:
        box = block.layout(self._setter, width)
        box.draw(pen, box.height)


class Document:
    """One PDF with a bookmark per sheet. Cards that follow each other share pages.

    With `two_sided`, every sheet and every page of cards starts on the front of a leaf.
    """

    def __init__(
        self,
        paper: Paper,
        shaper: Shaper | None = None,
        *,
        pencil: bool = False,
        two_sided: bool = False,
        style: PrintStyle = USUAL_STYLE,
    ) -> None:
        self.paper, self.style, self._two_sided = paper, style, two_sided
        self._setter, self._output = Typesetter(shaper, pencil=pencil, style=style), BytesIO()
        self._contents: list[tuple[str, int]] = []
        self._anchored: dict[str, int] = {}  # Pages, by key.
        self._games: dict[str, None] = {}
        self._page = self._quarters_used = 0
        fonts.load(fonts.REGULAR)
        # Without an initial font, every page would name Helvetica, which is not embedded.
        self._canvas = Canvas(self._output, paper.size, initialFontName=fonts.REGULAR)  # type: ignore[arg-type]
        if style.fillable:
            from skybuilder.printing.form import Form

            self._setter.form = Form(self._canvas)
        self._start_page()

    def add(self, sheet: Sheet) -> Iterator[None]:
        """Draws a page or a card at each step, so that a caller can do other things between them."""
        scale = self._setter.scale
        # A card in large type is twice as wide and high, and so has a page to itself.
        across, quarters = (2, 1) if sheet.per_page == 4 and scale == 1 else (1, 4)
        pitch_x, pitch_y = ((length - MARGIN) / across / scale for length in self.paper.size)
        margin = MARGIN / scale
        pen = Pen(self._canvas, self._setter, sheet.accent, 0, self.paper.size[1] / scale)
        if self._setter.form:
            self._setter.form.sheet = shortened(_label(sheet), 40)
        self._games[_plain(sheet.game)] = None
        self._setter.titles = sheet.titles
        pages = _pages(self._setter, sheet, pitch_x - margin, pitch_y - margin, lambda: self._page + 1)
        for index, parts in enumerate(pages):
            if self._quarters_used + quarters > 4:
                self._turn_page()
                if self._two_sided and self._page % 2 and (across == 2 or not (index or sheet.overleaf)):
                    self._turn_page()
            if across == 2 and not self._quarters_used:
                _cut_marks(pen, self.paper)
            if not index and sheet.bookmarked:
                self._bookmark(_label(sheet))
            row, column = divmod(self._quarters_used, 2)
            for y, box, height in parts:
                box.draw(pen.at(margin + column * pitch_x, margin + row * pitch_y + y), height)
            self._bookmark_anchors()
            self._quarters_used += quarters
            yield

    def add_cropped(self, sheet: Sheet, width: float, tallest: float) -> bool:
        """As the only page, which is that wide and as tall as its blocks. False if they pass `tallest`."""
        self._setter.titles = sheet.titles
        box = Stack(*sheet.blocks, gap=GAP).layout(self._setter, width)
        if box.height > tallest:
            return False
        self._canvas.setPageSize((width, box.height))
        self._bookmark(_label(sheet))
        box.draw(Pen(self._canvas, self._setter, sheet.accent, 0, box.height), box.height)
        return True

    @contextmanager
    def page(self, game: str, accent: str, bookmark: str, *, landscape: bool = False) -> Iterator[Page]:
        """A leaf to itself, which large type leaves at its true size. An empty bookmark makes none."""
        if self._quarters_used:
            self._turn_page()
        if self._two_sided and self._page % 2:
            self._turn_page()
        width, height = self.paper.size[::-1] if landscape else self.paper.size
        self._canvas.setPageSize((width, height))
        self._games[_plain(game)], self._quarters_used = None, 4
        self._setter.measured.clear()
        if bookmark:
            self._bookmark(_plain(bookmark))
        self._canvas.saveState()
        self._canvas.scale(1 / self._setter.scale, 1 / self._setter.scale)
        with self._setter.true_size():
            yield Page(Pen(self._canvas, self._setter, accent, 0, height), width, height, self._setter)
        self._canvas.restoreState()

    def measure(self, block: Block, width: float) -> float:
        """The height that it would have on a `page`."""
        with self._setter.true_size():
            return block.layout(self._setter, width).height

    def warn(self, message: str) -> None:
        self._setter.warn(message)

    def finish(self, attachments: Mapping[str, bytes] | None = None) -> Rendered:
        if not self._contents:
            raise ValueError("There is nothing to print.")
        canvas, alone = self._canvas, len(self._contents) == 1
        self._end_page()
        self._fill_in_page_numbers()
        if self._setter.form:
            self._setter.form.finish()
            canvas.setKeywords(FILLABLE_KEYWORD)
        canvas.setTitle(self._contents[0][0] if alone or self._anchored else ", ".join(self._games))
        canvas.setCreator("Skybuilder")
        canvas.setAuthor("")
        canvas.setSubject("")
        if not alone:
            canvas.showOutline()
        if attachments:
            attach(canvas, attachments)
        with _FONTS_IN_USE:
            canvas.save()
        return Rendered(self._output.getvalue(), self._setter.warnings, self._contents)

    def _start_page(self) -> None:
        if self._setter.large_type:
            self._canvas.scale(self._setter.scale, self._setter.scale)

    def _end_page(self) -> None:
        self._canvas.showPage()
        if self._setter.form:
            self._setter.form.end_page()

    def _turn_page(self) -> None:
        self._end_page()
        self._canvas.setPageSize(self.paper.size)
        self._start_page()
        self._page, self._quarters_used = self._page + 1, 0

    def _bookmark_anchors(self) -> None:
        for key, label in self._setter.anchors:
            self._canvas.addOutlineEntry(_plain(label) or "Untitled", key, level=1)
            self._contents.append((_plain(label), self._page))
            self._anchored[key] = self._page
        self._setter.anchors.clear()

    def _fill_in_page_numbers(self) -> None:
        for key in self._setter.numbered:
            self._canvas.beginForm(f"Number{key}", -60, -10, 1, 20)
            pen, size = Pen(self._canvas, self._setter, INK, 0, 0), self._setter.text_size(10)
            pen.text(0, 0, str(self._anchored[key] + 1), size=size, align="right")
            self._canvas.endForm()

    def _bookmark(self, label: str) -> None:
        key = str(len(self._contents))
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(label, key)
        self._contents.append((label, self._page))


def render(
    sheets: Iterable[Sheet], paper: Paper, shaper: Shaper | None = None, style: PrintStyle = USUAL_STYLE
) -> Rendered:
    document = Document(paper, shaper, style=style)
    for sheet in sheets:
        for _ in document.add(sheet):
            pass
    return document.finish()


def _plain(text: str) -> str:
    return " ".join(clean(text).encode(errors="replace").decode().split())


def _label(sheet: Sheet) -> str:
    return _plain(sheet.name) or _plain(sheet.game) or "Sheet"


def _pages(
    setter: Typesetter, sheet: Sheet, width: float, height: float, running: Callable[[], int]
) -> Iterator[Iterator[Part]]:
    """The parts of each page or quarter. Draw each part as it comes: the footer explains the signs drawn."""
    gap = GAP if sheet.per_page == 1 else 5
    setter.footnotes.clear()
    setter.measured.clear()
    blocks = list(sheet.blocks)
    if setter.fillable:
        sheet = replace(sheet, credit=f"{sheet.credit} {_NOT_READ_BACK}".strip())
    foot = styled(sheet.reminder, size=SMALLEST_TEXT, colour=MUTED)
    reminder = foot.layout(setter, width)
    if reminder.height > height * 0.4 or setter.large_type:
        blocks.append(foot)
        reminder = NOTHING
    if setter.large_type and len(sheet.credit) > _LONGEST_REPEATED_CREDIT:
        credit = Text(sheet.credit, size=SMALLEST_TEXT, colour=MUTED)
        reminder, sheet = credit.layout(setter, width), replace(sheet, credit="")
    name = Text(_label(sheet), size=10, bold=True, serif=True).continued(setter, width)
    head = over_ornament(setter, name, width)

    pages: list[list[Part]] = []
    rest = Stack(*blocks, gap=gap).layout(setter, width)
    bottom = height - _footer(setter, sheet, width, 1, 1).height - 5
    while not pages or (rest.height and not rest.spare):
        if pages:
            top, room = head.height + gap, bottom - head.height - gap
        else:
            top, room = 0, bottom - (reminder.height + gap if reminder.height else 0)
        parts = (rest, NOTHING) if rest.height <= room + EPSILON else rest.split(room, True)
        if parts is None:
            raise ValueError(
                f"The sheet “{_label(sheet)}” has a block that is taller than a page and cannot be split."
            )
        body, rest = parts
        if pages:
            pages.append([(0, head, head.height), (top, body, room)])
        else:
            pages.append([(top, body, room), (bottom - reminder.height, reminder, reminder.height)])

    def parts_of(number: int) -> Iterator[Part]:
        setter.footnotes.clear()
        yield from pages[number - 1]
        unfilled = setter.form is not None and not setter.form.has_fields_on_page
        credited = (
            replace(sheet, credit=sheet.credit.removesuffix(_NOT_READ_BACK).strip()) if unfilled else sheet
        )
        shown = running() if sheet.footer == "running" else number
        footer = _footer(setter, credited, width, shown, len(pages))
        yield height - footer.height, footer, footer.height

    return map(parts_of, range(1, len(pages) + 1))


def _footer(setter: Typesetter, sheet: Sheet, width: float, number: int, count: int) -> Box:
    if sheet.footer == "none":
        return NOTHING
    between = " · " if sheet.game and sheet.credit else ""
    credit = Text(bold(sheet.game), between, sheet.credit, size=SMALLEST_TEXT, colour=MUTED)
    place = f"{'Page' if sheet.per_page == 1 else 'Card'} {number} of {count}"
    folio = Text(
        f"Page {number}" if sheet.footer == "running" else place,
        size=SMALLEST_TEXT,
        colour=MUTED,
        align="right",
    )
    room = Fixed(54 / setter.room(1))  # For any number, or the footer would grow into the page.
    last = Row(credit, folio, widths=[1, room], gap=4)
    if not setter.footnotes:
        return last.layout(setter, width)
    keys = [(" · ", bold(accent(each.sign)), f"\xa0{each.meaning}") for each in sorted(setter.footnotes)]
    legend = Text(*[part for key in keys for part in key][1:], size=SMALLEST_TEXT, colour=MUTED)
    beside = Row(credit, legend, folio, widths=[1, FIT, room], gap=8)
    ways = (way.layout(setter, width) for way in (Stack(legend, last, gap=0), beside))
    return min(ways, key=lambda box: round(box.height))


def _cut_marks(pen: Pen, paper: Paper) -> None:
    """A cross at each corner of the four cards, and dashes where the cards meet."""
    width, height = paper.size
    edge = MARGIN / 2
    pen.line(width / 2, edge, width / 2, height - edge, stroke=RULE, weight=0.3, dashed=True)
    pen.line(edge, height / 2, width - edge, height / 2, stroke=RULE, weight=0.3, dashed=True)
    for x in (edge, width / 2, width - edge):
        for y in (edge, height / 2, height - edge):
            pen.line(x - 4, y, x + 4, y, stroke=INK, weight=0.4)
            pen.line(x, y - 4, x, y + 4, stroke=INK, weight=0.4)
