"""Dated copies of each campaign, outside the library, thinned with age."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path

from skybuilder.basics.errors import FileError
from skybuilder.basics.frozen import frozen
from skybuilder.storage.writing import file_stem, make_folder, sweep, write_safely

ALWAYS_KEPT = 10
# Up to each age, the last backup of each hour, day, week and month stays.
_PERIODS = (
    (timedelta(days=2), "%F %H"),
    (timedelta(days=31), "%F"),
    (timedelta(days=183), "%G week %V"),
    (timedelta.max, "%Y-%m"),
)
_MOMENT = "%Y-%m-%d_%H-%M-%S-%f"
_NAME = re.compile(r"([\d_-]{26})_(\w{8})_(\w{12})(?:_format-([0-9]+))?\.sky")


@frozen
class Backup:
    path: Path
    at: datetime
    source: str  # Stands for the name of the file that it was taken from.
    checksum: str
    old_format: int = 0  # Set for the last state in that format, which is never thinned out.

    def is_whole(self) -> bool:
        try:
            return _checksum(self.path.read_bytes()) == self.checksum
        except OSError:
            return False


class Backups:
    """A folder per campaign id. Each backup is an ordinary `.sky` file."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def of(self, campaign_id: str) -> list[Backup]:
        """Newest first."""
        return _read(self._root / file_stem(campaign_id))

    def histories(self) -> list[list[Backup]]:
        """Those of every campaign, the one last backed up first."""
        found = filter(None, map(_read, self._root.glob("*")))
        return sorted(found, key=lambda history: history[0].at, reverse=True)

    def of_file(self, path: Path) -> list[Backup]:
        """For a file too damaged to tell its id: those of the campaign that last had its name."""
        taken = [b for history in self.histories() for b in history if b.source == _source(path)]
        return _read(max(taken, key=lambda backup: backup.at).path.parent) if taken else []

    def taken_from(self, campaign_id: str, source: Path) -> list[Backup]:
        """Those of one of the campaign's files, newest first."""
        return [backup for backup in self.of(campaign_id) if backup.source == _source(source)]

    def keep(
        self, campaign_id: str, source: Path, data: bytes | Sequence[bytes], now: datetime | None = None
    ) -> None:
        """`data` must be known to open. A backup that fails never stands in the way of a save."""
        now, tag, checksum = now or datetime.now(UTC), _source(source), _checksum(data)
        earlier = self.taken_from(campaign_id, source)
        if earlier and earlier[0].checksum == checksum and earlier[0].is_whole():
            return
        with suppress(FileError, OSError):
            folder = make_folder(self._root / file_stem(campaign_id))
            write_safely(folder / f"{now:{_MOMENT}}_{tag}_{checksum}.sky", data)
            sweep(folder)
            # Each file's backups are thinned apart, so that a conflicted copy pushes out none of its rival's.
            _thin([backup for backup in earlier if not backup.old_format], now)

    def keep_for_good(self, campaign_id: str, source: Path, data: bytes, old_format: int) -> bool:
        """For the bytes that a save in a newer format replaces. Says whether they are now kept."""
        checksum = _checksum(data)
        if any(b.old_format and b.checksum == checksum and b.is_whole() for b in self.of(campaign_id)):
            return True
        name = f"{datetime.now(UTC):{_MOMENT}}_{_source(source)}_{checksum}_format-{old_format}.sky"
        try:
            write_safely(make_folder(self._root / file_stem(campaign_id)) / name, data)
        except FileError:
            return False
        return True

    def forget(self, campaign_id: str) -> None:
        with suppress(OSError):
            for backup in self.of(campaign_id):
                backup.path.unlink()
            (self._root / file_stem(campaign_id)).rmdir()


def _thin(backups: list[Backup], now: datetime) -> None:
    last: dict[str, Backup] = {}
    for place, backup in enumerate(backups, 2):  # The one just made is the first.
        form = next(form for age, form in _PERIODS if now - backup.at < age)
        period = backup.at.astimezone().strftime(form)
        if place > ALWAYS_KEPT and period in last and last[period].is_whole():
            backup.path.unlink()
        else:
            last[period] = backup


def _read(folder: Path) -> list[Backup]:
    found = []
    for path in sorted(folder.glob("*.sky"), reverse=True):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                at = datetime.strptime(name[1], _MOMENT).replace(tzinfo=UTC)
                found.append(Backup(path, at, name[2], name[3], int(name[4] or 0)))
    return found


def _source(path: Path) -> str:
    return _checksum(os.fsencode(path.name))[:8]


def _checksum(data: bytes | Sequence[bytes]) -> str:
    summed = sha256()
    for piece in [data] if isinstance(data, bytes) else data:
        summed.update(piece)
    return summed.hexdigest()[:12]
