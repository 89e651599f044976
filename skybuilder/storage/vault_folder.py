"""A vault on disk: listing one without leaving it, and replacing our own export and nothing else."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from skybuilder.basics.errors import FileError
from skybuilder.basics.progress import Steps
from skybuilder.model.base import Model
from skybuilder.storage.json_file import digest, read_bytes
from skybuilder.storage.writing import make_folder, write_safely

MANIFEST = ".skybuilder-vault.json"
_STAGING = ".skybuilder-writing"
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", _STAGING}


class Exported(Model):
    digest: str  # Of the file.
    target: str = ""  # The id of the page or other thing that it tells of.
    page_digest: str = ""


class Manifest(Model):
    """What an export wrote, by each file's path in the vault."""

    campaign: str = ""
    is_gms: bool = False
    files: dict[str, Exported] = {}


@dataclass(frozen=True)
class VaultFile:
    name: str  # Its path in the vault, parted by "/".
    path: Path
    size: int
    fault: str = ""  # Why it must not be read.


def files_under(folder: Path) -> Iterator[VaultFile]:
    """Without hidden files and folders. No link is followed. Raises `FileError` if it cannot be listed."""
    root = Path(os.path.realpath(folder))
    waiting = [("", root)]
    while waiting:
        prefix, here = waiting.pop()
        try:
            with os.scandir(here) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            if not prefix:
                raise FileError(f"The folder {folder} cannot be read: {error.strerror}.") from error
            yield VaultFile(prefix, here, 0, f"cannot be read: {error.strerror}")
            continue
        for entry in entries:
            if entry.name.startswith(".") or entry.name in _LITTER:
                continue
            name, path = prefix + os.fsencode(entry.name).decode(errors="replace"), Path(entry.path)
            try:
                # A junction on Windows is a link that passes for a folder.
                if entry.is_symlink() or (entry.is_dir() and Path(os.path.realpath(path)) != path):
                    yield VaultFile(name, path, 0, "a link to somewhere else")
                elif entry.is_dir():
                    waiting.append((f"{name}/", path))
                else:
                    yield VaultFile(name, path, entry.stat().st_size, "" if entry.is_file() else "not a file")
            except OSError as error:
                yield VaultFile(name, path, 0, f"cannot be read: {error.strerror}")


def read_manifest(folder: Path) -> Manifest | None:
    path = folder / MANIFEST
    with suppress(OSError, FileError, ValidationError):
        if path.is_file() and not path.is_symlink():
            return Manifest.model_validate_json(read_bytes(path))
    return None


def replaceable(folder: Path, new: Manifest) -> list[Path]:
    """The files of this campaign's earlier export. Raises `FileError` if the folder holds anything else."""
    if not os.path.lexists(folder):
        return []
    found, old = list(files_under(folder)), read_manifest(folder)
    hidden = sorted({each.name for each in folder.glob(".*")} - {*_LITTER, MANIFEST})
    advice = "Choose a new or empty folder."
    if old and old.campaign != new.campaign:
        raise FileError(f"{folder} holds another campaign's notebook. {advice}")
    others = [each.name for each in found if each.fault or not old or each.name not in old.files]
    # Obsidian's own folders are welcome in our export, but they remember the names of the GM's notes.
    others += hidden if not old or (old.is_gms and not new.is_gms) else []
    if others:
        raise FileError(f"{folder} holds other files, such as {others[0]}. {advice}")
    for each in found:
        if old and digest(read_bytes(each.path)) != old.files[each.name].digest:
            raise FileError(f"{each.name} in {folder} was edited, and exporting would lose that. {advice}")
    return [each.path for each in found]


def writing_vault(folder: Path, files: Mapping[str, bytes], manifest: Manifest) -> Steps[None]:
    """Nothing of an earlier export is touched until all of the new one is on the disk."""
    replaceable(folder, manifest)
    is_new, staging = not folder.exists(), make_folder(folder) / _STAGING
    try:
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir()
        for number, data in enumerate(files.values()):
            (staging / str(number)).write_bytes(data)
            yield number / len(files)
        root = Path(os.path.realpath(folder))
        for path in replaceable(folder, manifest):
            path.unlink()
            with suppress(OSError):  # Until a folder is not empty. Even its name may be a secret.
                for parent in path.relative_to(root).parents[:-1]:
                    for litter in _LITTER:
                        (root / parent / litter).unlink(missing_ok=True)
                    (root / parent).rmdir()
        (folder / MANIFEST).unlink(missing_ok=True)
        write_safely(folder / MANIFEST, manifest.model_dump_json().encode())
        for number, name in enumerate(files):
            make_folder((folder / name).parent)
            (staging / str(number)).replace(folder / name)
    except OSError as error:
        raise FileError(f"{folder} cannot be written: {error.strerror}.") from error
    finally:
        shutil.rmtree(staging, ignore_errors=True)
        if is_new:
            with suppress(OSError):
                folder.rmdir()
