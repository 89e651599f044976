"""Content packs on disk: the built-in ones, and the user's own in `packs/<game id>/` under the home."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from skybuilder.basics.errors import FileError
from skybuilder.basics.frozen import frozen
from skybuilder.basics.progress import STRIDE, Steps
from skybuilder.basics.words import reading_order
from skybuilder.engine.game import AnyGame
from skybuilder.model.base import Origin, new_id
from skybuilder.model.campaign import Campaign
from skybuilder.model.content import Content, Entry, Pack, entries_in, id_for, parse_pack
from skybuilder.storage.home import Home
from skybuilder.storage.json_file import FORMAT_VERSION, read_json
from skybuilder.storage.upgrades import upgraded_pack
from skybuilder.storage.writing import (
    Stamp,
    copy_into,
    free_path,
    make_folder,
    move_into,
    stamp,
    write_safely,
)
from skybuilder_resources import RESOURCES

MY_CONTENT = "my-content"


@frozen
class PackFile:
    """It has a pack or a fault."""

    path: Path
    pack: Pack[Entry] | None = None
    fault: str = ""
    old_format: int = 0  # That of the file, if it is older than the present one.


def is_on(pack: Pack[Entry], switches: Mapping[str, bool]) -> bool:
    return switches.get(pack.id, not pack.edition_of)


def beside(pack: Pack[Entry], new_id: str, name: str) -> Pack[Entry]:
    """As a second edition, to keep beside the installed pack that has its id."""
    return pack.model_copy(update={"id": new_id, "name": name, "edition_of": pack.edition_of or pack.id})


def encode_pack(pack: Pack[Entry]) -> bytes:
    """One line for each entry. Whoever reads it works out `origin` and `pack`."""
    head = (
        pack.model_dump_json(exclude={"entries"}, exclude_defaults=True, indent=2)
        .encode()
        .removesuffix(b"\n}")
    )
    lines = (
        b"\n    " + to_json(entry, exclude={"origin", "pack"}, serialize_as_any=True)
        for entry in pack.entries
    )
    return head + b',\n  "entries": [' + b",".join(lines) + b"\n  ]\n}\n"


class PackFolder:
    """`entry_type` is the game's union of entries."""

    def __init__(self, home: Home, game_id: str, entry_type: Any, built_in: Content) -> None:
        self.folder = home.root / "packs" / game_id
        self.trash = self.folder / "trash"
        self._backups = home.backups / "packs" / game_id
        self._game_id, self._entry_type, self._built_in = game_id, entry_type, built_in
        self._reserved = {entry.pack for entry in built_in.all(Entry)}
        self._read: dict[tuple[Path, Stamp | None], PackFile] = {}
        self._written: dict[tuple[Path, Stamp | None], PackFile] = {}  # Known without reading.
        self._files: list[PackFile] = []
        self._offers: dict[tuple[frozenset[str], bool], Content] = {}

    def files(self) -> list[PackFile]:
        """A later one has the last word, and "My content" comes last."""
        stamps = [(path, stamp(path)) for path in _json_files(self.folder)]
        if stamps != list(self._read):
            known, self._written = self._read | self._written, {}
            self._read = {key: known.get(key) or self._look_at(key[0]) for key in stamps}
            self._files, self._offers, taken = [], {}, set(self._reserved)
            for file in sorted(self._read.values(), key=lambda file: file.path.stem != MY_CONTENT):
                if file.pack and file.pack.id in taken:
                    fault = f"{file.path.name} uses the id “{file.pack.id}”, which another pack has."
                    file = PackFile(file.path, fault=fault)
                taken |= {file.pack.id} if file.pack else set()
                self._files.append(file)
            self._files.sort(key=lambda file: file.pack is not None and file.pack.id == MY_CONTENT)
        return self._files

    def packs(self) -> dict[str, Pack[Entry]]:
        return {file.pack.id: file.pack for file in self.files() if file.pack}

    def content(self, switches: Mapping[str, bool], starter: bool) -> Content:
        files = self.files()
        off = frozenset(f.pack.id for f in files if f.pack and not is_on(f.pack, switches))
        if (off, starter) not in self._offers:
            own = (entry for key, pack in self.packs().items() if key not in off for entry in pack.entries)
            content = Content((*self._built_in.all(Entry), *own), (f.fault for f in files if f.fault))
            self._offers[off, starter] = content if starter else content.without_starter()
        return self._offers[off, starter]

    def switched(self, switches: Mapping[str, bool], pack: Pack[Entry], on: bool) -> dict[str, bool]:
        """Editions have entries with the same ids, so one that goes on switches the others off."""
        family = pack.edition_of or pack.id
        others = {key: False for key, each in self.packs().items() if on and family in (key, each.edition_of)}
        return {**switches, **others, pack.id: on}

    def _look_at(self, path: Path) -> PackFile:
        try:
            data = read_json(path)[0]
            old_format = data["format_version"] if data["format_version"] < FORMAT_VERSION else 0
            return PackFile(path, self._upgrade(data, path), old_format=old_format)
        except FileError as error:
            return PackFile(path, fault=str(error))

    def read(self, path: Path) -> Pack[Entry]:
        """In the present format, whatever the file's."""
        return self._upgrade(read_json(path)[0], path)

    def _upgrade(self, data: dict[str, Any], path: Path) -> Pack[Entry]:
        if "entries" not in data:
            raise FileError(f"{path.name} is not a content pack: it has no entries.")
        if data.get("game") != self._game_id:
            raise FileError(f"{path.name} is not a pack for this game, but for {data.get('game')!r:.40}.")
        return self._parse(upgraded_pack(data, path.name), path.name)

    def read_back(self, pack: Pack[Entry], entries: Sequence[Entry]) -> Steps[list[Entry]]:
        """The entries as they would come out of that pack's file, which is the slow part of saving them."""
        found: list[Entry] = []
        for start in range(0, len(entries), STRIDE):
            if start:
                yield start / len(entries)
            part = pack.model_copy(update={"entries": list(entries[start : start + STRIDE])})
            found += self._parse(from_json(encode_pack(part)), pack.name).entries
        return found

    def _parse(self, data: dict[str, Any], source: str) -> Pack[Entry]:
        """Whatever a pack claims, its entries are the user's, but for true copies within an NPC template."""
        pack = parse_pack(data, self._entry_type, source)
        for entry in pack.entries:
            entry.origin = Origin.YOURS
            for inner in entries_in(entry):
                ours = self._built_in.named(type(inner), inner.name)
                if inner.origin is not Origin.STARTER and (not ours or inner.differs_in(ours)):
                    inner.origin = Origin.YOURS
                elif ours and inner.origin is Origin.RULEBOOK:
                    inner.origin = ours.origin
        return pack

    def new(self, name: str, pack_id: str = "") -> Pack[Entry]:
        """It is not in the folder until it is saved."""
        head = {"format_version": FORMAT_VERSION, "game": self._game_id, "id": pack_id or new_id()}
        return parse_pack({**head, "name": name, "entries": []}, self._entry_type, name)

    def mine(self) -> Pack[Entry]:
        return self.packs().get(MY_CONTENT) or self.new("My content", MY_CONTENT)

    def path_of(self, pack_id: str) -> Path | None:
        return next((file.path for file in self.files() if file.pack and file.pack.id == pack_id), None)

    def save(self, pack: Pack[Entry]) -> Path:
        """In the place of the one with its id. A file that cannot be read is refused and left as it is."""
        path, mine = self.path_of(pack.id), self.folder / f"{MY_CONTENT}.json"
        if pack.id == MY_CONTENT:
            if not mine.exists():
                path = path or mine
            elif path != mine:
                self.read(mine)
        for file in self.files():
            if file.path == path and file.old_format:
                with suppress(FileError):  # A backup that fails never stands in the way of a save.
                    copy_into(make_folder(self._backups / f"format-{file.old_format}"), file.path)
        make_folder(self.folder)
        write_safely(path := path or free_path(self.folder, pack.name, ".json"), encode_pack(pack))
        return path

    def edit(
        self,
        pack: Pack[Entry],
        add: Iterable[Entry] = (),
        remove: Collection[str] = (),
        *,
        as_read: bool = False,
    ) -> None:
        """An added entry takes the place of the one with its id. `as_read`: they come from `read_back`."""
        pack = self.packs().get(pack.id, pack)  # Another campaign's window may have changed it.
        entries = {entry.id: entry for entry in pack.entries if entry.id not in remove}
        entries |= {entry.id: entry for entry in add}
        path = self.save(pack := pack.model_copy(update={"entries": list(entries.values())}))
        if as_read:
            self._written = {(path, stamp(path)): PackFile(path, pack)}

    def edit_mine(self, *, add: Iterable[Entry]) -> None:
        self.edit(self.mine(), add)

    def arriving(self, path: Path) -> Pack[Entry]:
        """A pack from outside, which never takes the place of a built-in one or of "My content"."""
        pack = self.read(path)
        pack.edition_of = ""
        if pack.id in (*self._reserved, MY_CONTENT):
            pack.id, pack.name = id_for(pack.id, path.stem), f"{pack.name} (from {path.name})"
        return pack

    def install(self, pack: Pack[Entry]) -> None:
        """An earlier edition goes to the trash."""
        if earlier := self.packs().get(pack.id):
            self.discard(earlier)
            pack = pack.model_copy(update={"edition_of": earlier.edition_of})
        self.save(pack)

    def discard(self, pack: Pack[Entry]) -> Path:
        """Writes it to the trash."""
        write_safely(path := free_path(make_folder(self.trash), pack.name, ".json"), encode_pack(pack))
        return path

    def overruled(self, pack_id: str, entries: Iterable[Entry]) -> list[Entry]:
        """Those that would stay out of sight in that pack, because "My content" has its own."""
        mine = {entry.id for entry in self.mine().entries} if pack_id != MY_CONTENT else set()
        return [entry for entry in entries if entry.id in mine]

    def export(self, pack: Pack[Entry], path: Path) -> None:
        """Everyone has a "My content", so that one leaves under the name of the file."""
        if pack.id == MY_CONTENT:
            pack = pack.model_copy(update={"id": id_for(path.stem), "name": path.stem})
        write_safely(path, encode_pack(pack))

    def remove(self, path: Path) -> Path:
        return move_into(make_folder(self.trash), path)

    def removed(self) -> list[Path]:
        return sorted(_json_files(self.trash), key=lambda path: reading_order(path.stem))

    def restore(self, path: Path) -> None:
        """It changes places with an installed pack of the same id."""
        pack = self._look_at(path).pack
        if current := pack and self.path_of(pack.id):
            self.remove(current)
        move_into(self.folder, path)


_BUILT_IN: dict[str, Content] = {}
_FOLDERS: dict[tuple[Home, str], PackFolder] = {}


def built_in_content(game: AnyGame) -> Content:
    """The entries that come with the app, Starter content included. They are read once."""
    if game.info.id not in _BUILT_IN:
        paths = sorted((RESOURCES / "packs" / game.info.id).glob("*.json"))
        packs = [parse_pack(read_json(path)[0], game.entry, path.name) for path in paths]
        _BUILT_IN[game.info.id] = Content(entry for pack in packs for entry in pack.entries)
    return _BUILT_IN[game.info.id]


def own_packs(game: AnyGame) -> PackFolder:
    """The game's folder in the present home. All callers share it, and with it what it has read."""
    if (key := (Home.locate(), game.info.id)) not in _FOLDERS:
        _FOLDERS[key] = PackFolder(*key, game.entry, built_in_content(game))
    return _FOLDERS[key]


def campaign_content(game: AnyGame, campaign: Campaign[Any, Any, Any]) -> Content:
    """The built-in packs and the user's own that are on, which are read again whenever their files change."""
    return own_packs(game).content(campaign.packs, campaign.rules.starter_content)


def _json_files(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(
            p for p in folder.iterdir() if p.suffix.lower() == ".json" and not p.name.startswith(".")
        )
    return []
