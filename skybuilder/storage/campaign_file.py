"""A campaign's file while it is open."""

import time
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from skybuilder.basics.collector import bulk_loading
from skybuilder.basics.errors import FileError
from skybuilder.engine.table import AnyTable
from skybuilder.journal.book import Journal
from skybuilder.model.base import new_id
from skybuilder.storage.backups import Backups
from skybuilder.storage.conflicts import conflict_path
from skybuilder.storage.home import Home
from skybuilder.storage.json_file import FORMAT_VERSION, digest, parse_json, read_bytes
from skybuilder.storage.library_folder import chosen_folder
from skybuilder.storage.lineage import grew_from, saved_again
from skybuilder.storage.picture_store import PictureStore
from skybuilder.storage.sky_format import Encoder, Snapshot, decode, line_for_line, saves_in, without_journal
from skybuilder.storage.writing import Stamp, holds, stamp, write_safely

BACKUP_SECONDS = 600


class Disk(Enum):
    """How the file stands to what was last read or saved here."""

    SAME = auto()
    AHEAD = auto()  # Changed elsewhere, from the version that we have on.
    RIVAL = auto()  # Replaced by an older version, or by one that never saw the last save of ours.
    UNREADABLE = auto()


class _ChangedElsewhere(Exception):
    pass


def _store_around(path: Path) -> PictureStore:
    """For reading. The file may be in a library or among backups, or have been copied out of either."""
    home = Home.locate()
    return PictureStore(chosen_folder(home), home.backups, path.resolve().parents[:2])


class CampaignFile:
    """Opening writes nothing, and saving never writes over a version that was not seen here."""

    def __init__(
        self, path: Path, backups: Backups | None = None, *, seal: str = "", store: PictureStore | None = None
    ) -> None:
        """With the `seal` of an earlier opening, a file that is still the same is not checked again.

        Its large pictures are saved in the `store`, or without one, inside the file.
        """
        self.path, self._backups, self._store = path, backups, store
        self.stamp = self._looked_at = stamp(path)
        raw = read_bytes(path)
        self._pieces = [raw]
        checked = bool(seal) and seal == digest(raw)
        with bulk_loading():
            rest, lines = without_journal(raw)
            data = parse_json(rest if checked else raw, path.name, checked=checked)
            present = data["format_version"] == FORMAT_VERSION
            if checked and not present:  # An earlier release sealed it, and its journal needs upgrading too.
                data = parse_json(raw, path.name, checked=True)
            self.table: AnyTable = decode(data, path.name)
        self.table.pictures.find = store.find if store else lambda key: _store_around(path).find(key)
        self._older = None if present else (raw, data["format_version"])  # Until it is backed up for good.
        self._in_lines = present and (checked or line_for_line(lines, self.table.journal))
        if self._in_lines:
            self.table.journal = Journal.of_lines(lines)
        self.saves, self._opening = saves_in(data), new_id()
        self._encoder = Encoder(with_pictures=store is None)
        self._backup_due = 0.0
        self._named = self.table.campaign.picture_keys()  # By the file as last read or saved.
        # Until it is first saved, a file that came with pictures inside is backed up without them.
        self._as_opened = Snapshot.of(self.table) if store and self.table.pictures.unstored else None

    @property
    def _data(self) -> bytes:
        return b"".join(self._pieces)

    @property
    def seen(self) -> str:
        return digest(self._data)

    @property
    def seal(self) -> str:
        """Stands for the file as last read or saved, if its journal's lines can be saved as they are."""
        return self.seen if self._in_lines else ""

    def save(self, snapshot: Snapshot) -> Path | None:
        """If the file changed elsewhere it is left so, and its path returned: `path` is then a new copy.

        Stepping aside ends the contest, where writing back would start one with the other copy of the app.
        """
        saves = saved_again(self.saves, self._opening)
        pieces, named = self._encoder.encode(snapshot, saves), snapshot.campaign.picture_keys()
        if self._backups and self._older:
            raw, version = self._older
            if self._backups.keep_for_good(snapshot.campaign.id, self.path, raw, version):
                self._older = None
        try:
            if self._store:  # The others are looked to with each backup.
                self._store.keep(
                    (key for key in named if key in snapshot.pictures.unstored), snapshot.pictures
                )
            path, written = self._write(pieces)
        except FileError:
            if self._backups:  # They are often on another drive, which may still take the edits.
                unsaved = self._encoder.encode(snapshot, self.saves)
                self._backups.keep(snapshot.campaign.id, self.path, unsaved)
            raise
        theirs = self.path if path != self.path else None
        if time.time() >= self._backup_due:
            self.back_up()
        self.path, self._pieces, self.saves, self._in_lines = path, pieces, saves, True
        self.stamp = self._looked_at = written
        self._as_opened, self._named = None, named
        return theirs

    def _write(self, pieces: list[bytes]) -> tuple[Path, Stamp | None]:
        try:
            return self.path, write_safely(self.path, pieces, self._last_look)
        except _ChangedElsewhere:
            copy = conflict_path(self.path)
            return copy, write_safely(copy, pieces)

    def _last_look(self) -> None:
        before = stamp(self.path)
        if before is None:
            return
        try:
            same = holds(self.path, self._pieces)
        except FileNotFoundError:
            return
        if not same or stamp(self.path) != before:
            raise _ChangedElsewhere

    def back_up(self) -> None:
        """From memory, so that whatever has since happened to the file cannot reach the backups."""
        if self._store:
            with suppress(FileError):
                self._store.keep(self._named, self.table.pictures)
        if self._backups:
            pieces = self._pieces
            if self._as_opened:
                pieces = Encoder(with_pictures=False).encode(self._as_opened, self.saves)
            self._backups.keep(self.table.campaign.id, self.path, pieces)
            self._backup_due = time.time() + BACKUP_SECONDS

    def is_gone(self) -> bool:
        return stamp(self.path) is None

    def touched(self) -> bool:
        """Whether there is anything new to `look` at. The next save replaces a file that has gone."""
        return stamp(self.path) not in (None, self._looked_at)

    def look(self) -> Disk:
        self._looked_at = stamp(self.path)
        try:
            raw = read_bytes(self.path)
            if raw == self._data:
                return Disk.SAME
            data = parse_json(raw, self.path.name)
            theirs = decode(data, self.path.name).campaign
        except FileError:
            return Disk.UNREADABLE
        ahead = theirs.id == self.table.campaign.id and grew_from(saves_in(data), self.saves)
        return Disk.AHEAD if ahead else Disk.RIVAL
