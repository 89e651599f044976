"""From a table's file to a pack's file, with nobody there to ask."""

from collections.abc import Sequence
from pathlib import Path

from skybuilder.basics.errors import FileError, NotPossible
from skybuilder.basics.words import listed
from skybuilder.engine.game import AnyGame
from skybuilder.model.content import Content, Entry, id_for
from skybuilder.packs.grids import CellGrid
from skybuilder.packs.headings import likeliest_sheet, unread_sheets
from skybuilder.packs.importing import Reading
from skybuilder.packs.kinds import EntryKind, load_kinds
from skybuilder.packs.notation import bare
from skybuilder.storage.packs import built_in_content, encode_pack, own_packs
from skybuilder.storage.writing import write_safely


class FaultyRows(FileError):
    """`faults` has a sentence for each, with its row and column."""

    def __init__(self, source: str, faults: list[str]) -> None:
        super().__init__(f"{source} cannot be made into a pack.")
        self.faults = faults


def kind_named(game: AnyGame, word: str) -> EntryKind:
    kinds = load_kinds(game.info.id)
    for kind in kinds:
        if bare(word) in map(bare, kind.names):
            return kind
    raise NotPossible(f"{game.info.title} has no kind “{word}”. It has {listed(k.key for k in kinds)}.")


def convert(
    grids: Sequence[CellGrid], game: AnyGame, kind: EntryKind, out: Path, *, sheet: str = ""
) -> tuple[int, list[str]]:
    """Returns how many entries there were, and what was left out. A pack at `out` is added to."""
    folder = own_packs(game)
    grid = (
        next((g for g in grids if bare(g.sheet) == bare(sheet)), None)
        if sheet
        else likeliest_sheet(kind, grids)
    )
    if grid is None:
        names = listed(f"“{each.sheet}”" for each in grids if each.sheet)
        missing = f"{grids[0].source} has no {grids[0].part} “{sheet}” with anything in it."
        raise FileError(f"{missing} It has {names}." if names else missing)
    pack = folder.new(out.stem, id_for(out.stem))
    if out.is_file() and out.stat().st_size:
        try:
            pack = folder.read(out)
        except FileError as error:
            raise FileError(f"{out} is in the way, and is left as it is. {error}") from error
    known = Content((*folder.content({}, starter=True).all(Entry), *pack.entries))
    reading = Reading(kind, grid, built_in_content(game), known, pack.entries)
    _refuse_faults(reading)
    entries = {entry.id: entry for entry in (*pack.entries, *reading.entries())}
    write_safely(out, encode_pack(pack.model_copy(update={"entries": list(entries.values())})))
    notes = [] if sheet else unread_sheets(kind, grids, grid)
    return len(reading.rows), [*notes, *reading.notes()]


def _refuse_faults(reading: Reading) -> None:
    source = reading.grid.source
    if not reading.grid.rows:
        raise FileError(f"{source} is empty.")
    if missing := reading.missing():
        raise FileError(
            f"{source}, row {reading.head}, has no column headed {listed(missing, 'or')}. "
            f"The known headings are {listed(column.heading for column in reading.kind.columns)}."
        )
    if not reading.rows:
        raise FileError(f"{source} has headings, and no rows under them.")
    if faults := [complaint for row in reading.faulty() for complaint in row.complaints()]:
        raise FaultyRows(source, faults)
