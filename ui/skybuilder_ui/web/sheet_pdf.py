"""A player's sheet to keep."""

from skybuilder.app.outlets import select
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import AnyTable
from skybuilder.exports.pdf import Order, make_pdf
from skybuilder.model.viewer import PLAYERS
from skybuilder.storage.writing import file_stem
from skybuilder_ui.cli.options import paper_of
from skybuilder_ui.shaper import QtShaper


def sheet_pdf(table: AnyTable, character_id: str) -> tuple[str, bytes]:
    """Its file's name, and the PDF, on the paper that the GM uses."""
    selection = select(table, [character_id], asker=PLAYERS)
    if (who := next(selection.records(), None)) is None:
        raise NotPossible("This character is no longer in the campaign.")
    return f"{file_stem(who.title)}.pdf", make_pdf([Order(selection)], paper_of(None), QtShaper()).pdf
