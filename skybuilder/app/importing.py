"""Adding what other programs made to a campaign."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from skybuilder.app.actions.maps import prepare_on_map
from skybuilder.app.sending import send
from skybuilder.basics.errors import FileError
from skybuilder.engine.table import AnyTable
from skybuilder.exchange.shipment import PACKS
from skybuilder.storage.campaign_file import CampaignFile
from skybuilder.storage.home import Home
from skybuilder.storage.json_file import FORMAT_VERSION, parse_json, read_bytes
from skybuilder.storage.library import Library
from skybuilder.storage.sky_format import Snapshot
from skybuilder.storage.universal_vtt import VttMap

Out = TypeVar("Out")


def add_map(table: AnyTable, found: VttMap) -> str:
    """As a prepared encounter, in one undo step. Returns the encounter's id."""
    if found.picture:
        table.pictures.add(found.picture)
    return send(table, prepare_on_map.request(found.plan))


def change_file(path: Path, change: Callable[[AnyTable], Out]) -> tuple[Out, Path]:
    """Opens a campaign, changes it and saves it as the window would. A window that has it open catches up.

    Returns the result and where it was saved: `path`, or a conflicted copy if that changed meanwhile.
    """
    library = Library(Home.locate())
    file = open_to_change(path, library)
    result = change(file.table)
    rival = file.save(Snapshot.of(file.table))
    if library.holds(file.path):
        library.close(file, saved=True, keep_name=True)
    return result, file.path if rival else path


def open_to_change(path: Path, library: Library | None = None) -> CampaignFile:
    """With the library's backups and pictures, if it is the library's."""
    library = library or Library(Home.locate())
    own = next((library.folder / each.name for each in (path, path.resolve()) if library.holds(each)), None)
    return library.open(own) if own else _outside(path, library)


def _outside(path: Path, library: Library) -> CampaignFile:
    """It gets no dated backups, which would pass for those of the library's copy."""
    file, raw = CampaignFile(path), read_bytes(path)
    data = parse_json(raw, path.name, checked=True)
    if PACKS in data:
        raise FileError(
            f"{path.name} is a campaign on its way to another computer, and a save would leave out its "
            "packs. Open it in Skybuilder, and use the library's copy."
        )
    if (version := data["format_version"]) < FORMAT_VERSION:
        library.backups.keep_for_good(file.table.campaign.id, Path(f"outside {path.name}"), raw, version)
    return file
