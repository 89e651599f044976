"""The print window's two columns: what to print, and how."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QLocale, QObject, Signal
from PySide6.QtWidgets import QLayout, QWidget

from skybuilder.app.map_prints import map_prints
from skybuilder.basics.words import count, shortened
from skybuilder.exports.cut_out_kinds import CutOutKind
from skybuilder.exports.map_tiles import MapPrint
from skybuilder.exports.pdf import Order, blank_sheets
from skybuilder.model.campaign import Record
from skybuilder.printing.paper import Paper, PrintStyle
from skybuilder.storage.preferences import Preferences
from skybuilder_ui.exports.notebook_choices import NotebookChoices
from skybuilder_ui.paper_size import usual_paper
from skybuilder_ui.text_size import fix_width
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button, Segments
from skybuilder_ui.widgets.fields import Stepper, Tick
from skybuilder_ui.widgets.layout import boxed, column, row, scrolling
from skybuilder_ui.widgets.text import Label, hint

_MOST_BLANKS = 30
# Its name, what it is, and what large type does to it.
_LAYOUTS: dict[str, tuple[str, str, str]] = {
    "sheets": ("Full sheets", "", ""),
    "cards": ("Cards", "", "In large type, each card fills a page."),
    CutOutKind.GEAR_CARDS: ("Gear cards", "A card for each thing and ability of a character.", ""),
    CutOutKind.TENTS: ("Name tents", "A face and a name, to stand on the table.", ""),
    CutOutKind.TOKENS: (
        "Tokens",
        "An inch wide. Foes have only their public names.",
        "Their type stays small.",
    ),
}
STYLES = {
    "large_type": ("Large type", "No text under 14 pt."),
    "ink_saver": ("Ink saver", "No colour, tints or pictures."),
    "fillable": ("Fillable", "To tick and type in on a tablet. Skybuilder does not take that back in."),
}


class PrintChoices(QObject):
    """It offers what the desk's view holds, and the GM's own options only to the GM."""

    edited = Signal()

    def __init__(
        self, parent: QWidget, desk: AnyDesk, ids: Collection[str], preferences: Preferences
    ) -> None:
        super().__init__(parent)
        self._desk, self._asked = desk, set(ids)
        self._records: dict[str, Tick] = {}
        self._options: dict[str, Tick] = {}
        blanks = blank_sheets(desk.select(()).players)
        self._blanks = {name: Stepper(f"Blank: {name}", 0, _MOST_BLANKS) for name in blanks}
        paper = preferences.paper or usual_paper(QLocale().name())
        self.paper = Segments({each: each.label for each in Paper}, paper, "Paper")
        self._size = Segments(
            {key: text for key, (text, *_) in _LAYOUTS.items()}, "sheets", "Layout", wrap=True
        )
        self._maps: dict[str, Tick] = {}
        self._map_size = Segments({"tiled": "An inch a space", "whole": "One page"}, "tiled", "Map size")
        self._about_maps = hint()
        self._about_layout = hint()
        self._about_layout.hide()
        self._last_style = preferences.print_style
        self._notebook = NotebookChoices(desk, self._asked, self._changed)
        self.what, self.how = self._what(), self._how()
        for choice in (self.paper, self._size, self._map_size):
            choice.picked.connect(self._changed)
        for copies in self._blanks.values():
            copies.edited.connect(self._changed)

    def order(self) -> Order:
        ticked = (key for key, tick in self._records.items() if tick.value)
        return Order(
            self._desk.select(ticked, gm_notes=self.is_on("gm_notes")),
            cards=self._size.value == "cards",
            cut_out=self._size.value if isinstance(self._size.value, CutOutKind) else None,
            back_page=self.is_on("back_page"),
            gm_page=self.is_on("gm_page"),
            reference=self.is_on("reference"),
            blanks={name: copies.value for name, copies in self._blanks.items() if copies.value},
            maps=self._map_prints(),
            pages=self._notebook.pages(),
            booklets=self._notebook.booklets(),
        )

    def orders(self) -> list[Order]:
        return [self.order()]

    def file_name(self) -> str:
        campaign, order = self._desk.campaign, self.order()
        if order.size == len(order.pages) == 1:
            return self._desk.view.notebook.page(order.pages[0].page_id).name
        if order.booklets:  # The two have different names, so that the GM's is not shared by mistake.
            whose = "GM's" if any(each.viewer.is_gm for each in order.booklets) else "players'"
            return f"{campaign.title} {whose} notebook"
        ids = order.selection.ids
        alone = campaign.find(next(iter(ids))) if order.size == len(ids) == 1 else None
        return (alone or campaign).title

    def _map_prints(self) -> list[MapPrint]:
        if not (ticked := [key for key, tick in self._maps.items() if tick.value]):
            return []
        key, tokens, tiled = self.is_on("map_key"), self.is_on("map_tokens"), self._map_size.value == "tiled"
        return map_prints(
            self._desk.table, ticked, key=key, tiled=tiled, tokens=tokens, asker=self._desk.viewer
        )

    def count_map_pages(self, order: Order) -> None:
        """Says how many the maps take, before any is laid out."""
        if self._maps:
            pages = count(sum(each.pages(self.paper.value) for each in order.maps), "page")
            whose = "with all that is hidden" if self.is_on("map_key") else "as the players may see it"
            self._about_maps.say(f"{pages}, {whose}." if order.maps else "")
            self._map_options.setVisible(bool(order.maps))

    @property
    def style(self) -> PrintStyle:
        return PrintStyle(**{key: self.is_on(key) for key in STYLES})

    def is_on(self, option: str) -> bool:
        return option in self._options and self._options[option].value

    def _changed(self, _: object = None) -> None:
        _, usual, large = _LAYOUTS[self._size.value]
        self._about_layout.say(f"{usual} {large}".strip() if self.is_on("large_type") else usual)
        self._options["back_page"].setEnabled(self._size.value == "sheets")
        self.edited.emit()

    def _what(self) -> QWidget:
        campaign = self._desk.campaign
        extras = [
            self._option("back_page", "Back page", "Behind each full sheet: ways to advance, and actions."),
            self._option("reference", "Rules reference", "The game on one page."),
        ]
        if self._desk.has_gm_tools:
            extras.append(
                self._option("gm_page", "The GM's page", "The party's numbers and your encounters.")
            )
        groups = [self._group("Characters", campaign.characters)]
        groups += [self._group(record.noun.title(), [record]) for record in campaign.world.records()]
        # Whoever came to print a map finds it first.
        groups.insert(
            len(groups) * self._asked.isdisjoint(each.encounter for each in campaign.maps), self._map_group()
        )
        groups.append(column(Label("Extras", "caps"), *extras, gap=4))
        groups.insert(0 if self._notebook.is_asked_for else len(groups), self._notebook.layout)
        groups.append(self._group("NPC cards", campaign.roster()))
        groups += [self._group(f"Foes: {e.title}", campaign.foes(e.id)) for e in campaign.board.encounters]
        blanks = (row((Label(name), 1), copies) for name, copies in self._blanks.items())
        groups.append(column(Label("Blank sheets", "caps"), *blanks, gap=3))
        return side(column(*(group for group in groups if group.count()), None, gap=14), 250)

    def _map_group(self) -> QLayout:
        campaign = self._desk.campaign
        for each in campaign.board.encounters:
            if campaign.map_of(each.id):
                tick = Tick(shortened(each.title, 28), each.id in self._asked, name=f"Map: {each.title}")
                tick.setMinimumWidth(80)
                tick.edited.connect(self._changed)
                self._maps[each.id] = tick
        if not self._maps:
            return column()
        options = [self._option("map_tokens", "With tokens", "Where they stand now.", True)]
        if self._desk.viewer.is_gm:
            options.append(self._option("map_key", "The GM's key", "Nothing is hidden or fogged."))
        self._map_options = boxed(column(self._map_size, self._about_maps, *options, gap=4))
        return column(Label("Maps", "caps"), *self._maps.values(), self._map_options, gap=4)

    def _how(self) -> QWidget:
        styles = (self._option(key, *words, getattr(self._last_style, key)) for key, words in STYLES.items())
        options = [
            self._option("pencil", "For pencil", "Changing tracks are left empty."),
            self._option("two_sided", "Two-sided", "Each character starts a new leaf."),
        ]
        if self._desk.has_gm_tools:
            options.append(self._option("gm_notes", "Include GM notes", "Any reader of the PDF sees them."))
        layout = column(
            column(Label("Layout", "caps"), self._size, self._about_layout, gap=5),
            column(Label("Paper", "caps"), self.paper, gap=5),
            column(Label("Style", "caps"), *styles, gap=4),
            column(Label("Options", "caps"), *options, gap=4),
            None,
            gap=14,
        )
        return side(layout, 250)

    def _option(self, key: str, text: str, help: str, on: bool = False) -> QWidget:
        tick = self._options[key] = Tick(text, on)
        tick.edited.connect(self._changed)
        about = hint(help)
        about.setContentsMargins(24, 0, 0, 0)
        return boxed(column(tick, about, gap=0))

    def _group(self, title: str, records: Sequence[Record]) -> QLayout:
        if not (records := [record for record in records if self._desk.view.has_figures(record)]):
            return column()
        ticks = {r.id: Tick(shortened(r.title, 28), r.id in self._asked, name=r.title) for r in records}
        self._records |= ticks
        for tick in ticks.values():
            tick.setMinimumWidth(80)
            tick.edited.connect(self._changed)

        def put(text: str, value: bool) -> Button:
            def run() -> None:
                for tick in ticks.values():
                    tick.set_value(value)
                self._changed()

            return Button(text, run, "link", name=f"{title}: {text.lower()}")

        both = (put("All", True), put("None", False)) if len(ticks) > 1 else ()
        return column(row((Label(title, "caps", wrap=True), 1), *both, gap=2), *ticks.values(), gap=3)


def side(layout: QLayout, width: int) -> QWidget:
    layout.setContentsMargins(0, 0, 8, 0)
    area = scrolling(layout)
    fix_width(area, width)
    return area
