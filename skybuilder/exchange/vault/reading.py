"""A folder's notes as pages, before they meet a campaign."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from skybuilder.basics.errors import FileError
from skybuilder.basics.progress import Steps
from skybuilder.exchange.vault.linking import NOTE_SUFFIXES, FilesByName, Linker
from skybuilder.exchange.vault.passages import passages_of, split_properties
from skybuilder.model.notebook import MOST_PAGE_BYTES, MOST_PAGES, NoteSource, Page
from skybuilder.notebook.obsidian import Properties
from skybuilder.packs.encodings import WrongEncoding, decoded
from skybuilder.storage.json_file import digest, read_bytes
from skybuilder.storage.picture_formats import SUFFIXES
from skybuilder.storage.vault_folder import Manifest, VaultFile, files_under, read_manifest

_BREAK = re.compile(r"\r\n?")


@dataclass
class Note:
    page: Page
    source: NoteSource


@dataclass
class Vault:
    """Its pages have new ids, and link to one another by those."""

    folder: Path
    manifest: Manifest  # Empty unless Skybuilder exported it.
    notes: list[Note] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)  # Why, by each file's path.
    unresolved: list[str] = field(default_factory=list)  # What links name, and the folder lacks.

    @cached_property
    def key(self) -> str:
        return _folder_key(self.folder)

    def addresses(self, note: Note) -> Iterator[tuple[str, str]]:
        """The key and path that the note would have in an import of each folder that it lies under."""
        file = self.folder / note.source.path
        for depth, folder in enumerate(file.parents, 1):
            yield _folder_key(folder), "/".join(file.parts[-depth:])


def _folder_key(folder: Path) -> str:
    return digest(str(folder).encode(errors="replace"))[:16]


def reading_vault(folder: Path) -> Steps[Vault]:
    """Reads nothing outside the folder. Raises `FileError` if it has no notes, or passes a limit."""
    vault = Vault(Path(os.path.realpath(folder)), read_manifest(folder) or Manifest())
    notes, others = yield from _listing(folder, vault)
    aliases: dict[str, str] = {}
    for number, file in enumerate(notes):
        try:
            note, its_aliases = _note(file, vault.key)
        except FileError as error:
            vault.skipped[file.name] = "not text" if isinstance(error, WrongEncoding) else "cannot be read"
        else:
            vault.notes.append(note)
            aliases.update((alias, file.name) for alias in its_aliases if alias not in aliases)
        yield 0.4 * number / len(notes)
    if not vault.notes:
        raise FileError(f"{folder} holds no Markdown notes (.md) that can be read.")
    pages = {note.source.path: note.page for note in vault.notes}
    names = FilesByName([*pages, *others], aliases)
    keys: dict[str, str] = {}
    for number, note in enumerate(vault.notes):
        share = 0.4 + 0.6 * number / len(vault.notes)
        wanted: list[str] = []
        texts = [each.text for each in note.page.passages]
        linker = Linker(note.source.path, names, pages, partial(_key_if_read, keys, wanted))
        linked = list(map(linker.linked, texts))
        vault.unresolved += linker.unresolved
        for name in wanted:  # Between pauses, as each may take a while.
            if name not in keys:
                keys[name] = _picture(others[name], vault)
                yield share
            if keys[name]:
                note.source.pictures[keys[name]] = posixpath.basename(name)
        for passage, text in zip(
            note.page.passages, map(linker.linked, texts) if wanted else linked, strict=True
        ):
            passage.text = text
        _check_size(note.source.path, len(note.page.text.encode()))
        yield share
    for name in others.keys() - keys.keys():
        vault.skipped[name] = (
            "a picture that no note shows" if _is_picture(name) else "not a note or a picture"
        )
    return vault


def _listing(folder: Path, vault: Vault) -> Steps[tuple[list[VaultFile], dict[str, VaultFile]]]:
    notes, others = [], {}
    for file in files_under(folder):
        if file.fault:
            vault.skipped[file.name] = file.fault
        elif file.name.lower().endswith(NOTE_SUFFIXES):
            notes.append(file)
            _check_size(file.name, file.size)
            if len(notes) > MOST_PAGES:
                raise FileError(
                    f"{folder} has more than {MOST_PAGES:,} notes, which is all that a notebook holds. "
                    "Import a smaller folder."
                )
        else:
            others[file.name] = file
        yield 0
    return notes, others


def _check_size(name: str, size: int) -> None:
    if size > MOST_PAGE_BYTES:
        raise FileError(
            f"{name} is too long: a page holds at most {MOST_PAGE_BYTES // 1_000_000} MB. "
            "Split it, or move it out of the folder. Nothing was imported."
        )


def _note(file: VaultFile, vault_key: str) -> tuple[Note, list[str]]:
    raw = read_bytes(file.path)
    text = raw.decode(errors="replace")
    if "\ufffd" in text or "\0" in text:  # Obsidian writes UTF-8, and detecting is slow.
        text = decoded(raw, file.name)[0]
    properties, body = split_properties(_BREAK.sub("\n", text).replace("\0", "").lstrip("\ufeff"))
    understood = Properties.read(properties)
    stem = unicodedata.normalize("NFC", posixpath.splitext(posixpath.basename(file.name))[0])
    page = Page(
        kind=understood.kind,
        title=understood.title(stem),
        tags=understood.tags,
        passages=passages_of(body),
        properties=properties,
    )
    return Note(page, NoteSource(vault=vault_key, path=file.name, digest=digest(raw))), understood.aliases


def _is_picture(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def _key_if_read(keys: dict[str, str], wanted: list[str], name: str) -> str | None:
    if _is_picture(name):
        wanted.append(name)
    return keys.get(name)


def _picture(file: VaultFile, vault: Vault) -> str:
    """Its key, or nothing if it cannot be shown."""
    from skybuilder.storage.picture_reading import read_large_picture  # It brings in Pillow.

    try:
        data = read_large_picture(file.path).data
    except FileError:
        vault.skipped[file.name] = "a picture that is damaged or too large"
        return ""
    vault.pictures[key := digest(data)] = data
    return key
