"""The print window's choices for an adventure's pack."""

from PySide6.QtWidgets import QWidget

from skybuilder.adventures.loading import require_adventure
from skybuilder.app.adventure_packs import gms_part, players_part
from skybuilder.exports.pdf import Order
from skybuilder_ui.exports.print_choices import STYLES, PrintChoices, side
from skybuilder_ui.widgets.buttons import Segments
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.text import Label, hint

_PARTS = {"both": "Both parts", "players": "Players' part", "gm": "GM's part"}
# A file with secrets says so in its name, so that it is not shared by mistake.
_FILES = {"both": "GM's whole pack", "players": "players' part", "gm": "GM's part"}


class PackChoices(PrintChoices):
    def orders(self) -> list[Order]:
        table, part = self._desk.table, self._part.value
        players = players_part(table, tiled=self._map_size.value == "tiled") if part != "gm" else []
        return players + (gms_part(table) if part != "players" else [])

    def file_name(self) -> str:
        return f"{require_adventure(self._desk.campaign.game).title} {_FILES[self._part.value]}"

    def _changed(self, _: object = None) -> None:
        self.edited.emit()

    def _what(self) -> QWidget:
        campaign = self._desk.campaign
        adventure = require_adventure(campaign.game)
        self._part = Segments(_PARTS, "both", "Part", wrap=True)
        self._part.picked.connect(self._changed)
        self._map_size.set_value("whole")
        has_maps = any(each.encounter in adventure.ids.values() for each in campaign.maps)
        players = f"Character sheets, then the handouts{' and a bare map' * has_maps}."
        gms = f"The pages, caches, encounters and NPC cards{', and the key to the map' * has_maps}."
        groups = [
            column(Label(adventure.title, "caps", wrap=True), self._part, gap=5),
            column(
                Label("The players' part", "strong"),
                hint(f"{players} Keep each handout until its scene."),
                gap=2,
            ),
            column(
                Label("The GM's part", "strong"),
                hint(f"{gms} It comes last, behind its own cover."),
                gap=2,
            ),
        ]
        if has_maps:
            groups.append(column(Label("The players' map", "caps"), self._map_size, gap=5))
        return side(column(*groups, None, gap=14), 250)

    def _how(self) -> QWidget:
        styles = (self._option(key, *words, getattr(self._last_style, key)) for key, words in STYLES.items())
        two_sided = self._option("two_sided", "Two-sided", "Each sheet and handout starts a new leaf.")
        layout = column(
            column(Label("Paper", "caps"), self.paper, gap=5),
            column(Label("Style", "caps"), *styles, gap=4),
            column(Label("Options", "caps"), two_sided, gap=4),
            None,
            gap=14,
        )
        return side(layout, 250)
