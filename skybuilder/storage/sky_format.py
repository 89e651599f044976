"""A table as the bytes of a `.sky` file, and back."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import field
from typing import Annotated, Any

from pydantic import Base64Bytes, StrictInt, ValidationError, WrapValidator
from pydantic_core import SchemaValidator, core_schema, to_json

from skybuilder.basics.errors import FileError
from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import count
from skybuilder.engine.pictures import Pictures, picture_key
from skybuilder.engine.sections import note_upgrade
from skybuilder.engine.table import AnyTable, Table
from skybuilder.games import INFOS, load_game
from skybuilder.journal.book import BETWEEN, PAGE, Journal, written
from skybuilder.journal.entry import JournalEntry
from skybuilder.model.base import Model, first_fault
from skybuilder.model.campaign import Campaign, Record
from skybuilder.storage.json_file import FORMAT_VERSION, MOST_BYTES, OUTGROWN
from skybuilder.storage.packs import campaign_content
from skybuilder.storage.upgrades import upgraded_campaign

_LISTS = ("characters", "trash", "npcs", "npc_trash")
_PAGES = ("pages", "page_trash")
_GROUP = 8  # Records to a piece. A save works through every piece while clicks wait for the interpreter.
_JOURNAL_BEGINS, _JOURNAL_ENDS = b'\n"journal": [\n', b'\n],\n"portraits": {'
_Known = dict[int, tuple[Sequence[Model], bytes]]  # By the identity of a group's first.
_BASE64 = SchemaValidator(core_schema.bytes_schema(), {"val_json_bytes": "base64"})


def _unpacked(text: object, slowly: Callable[[object], bytes]) -> bytes:
    """pydantic-core is four times as fast at base64. Python still judges whatever is not plain and whole."""
    if isinstance(text, str) and len(text) % 4 == 0:
        with suppress(ValidationError):
            return bytes(_BASE64.validate_python(text))
    return slowly(text)


_Picture = Annotated[Base64Bytes, WrapValidator(_unpacked)]


class _Annex(Model):
    """What a file holds beside the campaign's state."""

    format_version: int
    outgrown: bool = False
    saves: dict[str, StrictInt] = {}
    journal: list[JournalEntry] = []
    portraits: dict[str, _Picture] = {}
    pictures: dict[str, _Picture] = {}  # Only outside the library.
    enclosed_packs: list[dict[str, Any]] = []  # Only in a campaign on its way to another computer.


def _everyone(campaign: Campaign[Any, Any, Any]) -> list[Record]:
    return [
        *campaign.records(),
        *campaign.world.shelved(),
        *campaign.trash,
        *campaign.npcs,
        *campaign.npc_trash,
    ]


def decode(data: dict[str, Any], source: str) -> AnyTable:
    """The table in what `parse_json` read, upgraded if its format is older and then validated whole."""
    if "entries" in data:
        raise FileError(f"{source} is a content pack, not a campaign.")
    game_id = data.get("game")
    if not isinstance(game_id, str) or game_id not in INFOS:
        raise FileError(f"{source} is for a game that Skybuilder does not know: {game_id!r:.60}.")
    game, stored, data = load_game(game_id), data, upgraded_campaign(data, source)
    annexed = _Annex.model_fields
    JournalEntry.model_rebuild()  # The annex then shares its validator, and builds no second one.
    try:
        annex = _Annex.model_validate({key: value for key, value in data.items() if key in annexed})
        campaign = game.campaign_type.model_validate({k: v for k, v in data.items() if k not in annexed})
    except ValidationError as error:
        raise FileError(f"{source} cannot be opened: {first_fault(error)}.") from error
    seen: set[str] = set()
    for record in _everyone(campaign):
        if record.id in seen:
            raise FileError(f"{source} gives the id “{record.id}” to more than one character.")
        seen.add(record.id)
    if any(picture_key(picture) != key for key, picture in annex.pictures.items()):
        raise FileError(f"{source} cannot be opened: one of the pictures in it is damaged.")
    for name in ("characters", "trash"):
        if stored.get(name) is not data.get(name):  # A step has run.
            note_upgrade(
                game, campaign, (old for old in stored.get(name, ()) if old not in data.get(name, ()))
            )
    return Table(game, campaign, campaign_content, annex.journal, annex.portraits, Pictures(annex.pictures))


def saves_in(data: dict[str, Any]) -> dict[str, int]:
    """How often each recent opening of a sound file saved it, which shows what a version grew from."""
    return dict(data.get("saves", {}))


@frozen
class Snapshot:
    """A table's contents at one moment, safe to encode on another thread."""

    campaign: Campaign[Any, Any, Any]
    pages: list[bytes]  # Of the journal.
    latest: list[JournalEntry]
    portraits: dict[str, bytes]
    pictures: Pictures = field(default_factory=Pictures)

    @classmethod
    def of(cls, table: AnyTable) -> Snapshot:
        pages, latest = list(table.journal.pages), list(table.journal.latest)
        return cls(table.campaign, pages, latest, dict(table.portraits), table.pictures)


class Encoder:
    """Keeps the bytes of unchanged characters and entries, so that a save costs what changed."""

    def __init__(self, *, with_pictures: bool = True) -> None:
        """Only a file that has a `PictureStore` beside it does without its large pictures."""
        self._with_pictures = with_pictures
        self._known: _Known = {}
        self._portraits: dict[tuple[str, bytes], bytes] = {}

    def encode(self, snapshot: Snapshot, saves: Mapping[str, int] | None = None) -> list[bytes]:
        campaign, latest = snapshot.campaign, snapshot.latest
        known, self._known = self._known, {}

        def kept(group: Sequence[Any], write: Callable[[Any], bytes]) -> bytes:
            old = known.get(id(group[0]))
            self._known[id(group[0])] = now = old if old and old[0] == group else (group, write(group))
            return now[1]

        def rows(lines: Iterable[bytes]) -> list[bytes]:
            return [b"[\n", *_with_commas([line] for line in lines), b"\n]"]

        def in_groups(items: Sequence[Any], size: int, write: Callable[[Any], bytes]) -> list[bytes]:
            return [kept(items[i : i + size], write) for i in range(0, len(items), size)]

        pages = in_groups(latest, PAGE, written)
        used = {record.portrait for record in _everyone(campaign)}
        used |= {whole.picture for record in _everyone(campaign) if (whole := record.whole_picture)}
        self._portraits = {
            (key, jpeg): self._portraits.get((key, jpeg)) or b'%b:"%b"' % (to_json(key), b64encode(jpeg))
            for key, jpeg in snapshot.portraits.items()
            if key in used
        }
        head = campaign.model_dump(mode="json", exclude={*_LISTS, *_PAGES, "maps"})
        fields: dict[str, list[bytes]] = {
            "format_version": [to_json(FORMAT_VERSION)],
            **({"saves": [to_json(saves)]} if saves else {}),
            **{key: [to_json(value)] for key, value in head.items()},
            **{name: rows(in_groups(getattr(campaign, name), _GROUP, _lines)) for name in _LISTS},
            **{name: rows(in_groups(getattr(campaign, name), _GROUP, _lines)) for name in _PAGES},
            "maps": rows(in_groups(campaign.maps, 1, _lines)),
            "journal": rows((*snapshot.pages, *pages)),
            "portraits": [b"{", *_with_commas([each] for each in self._portraits.values()), b"}"],
        }
        keys = campaign.picture_keys() if self._with_pictures else ()
        found = ((key, snapshot.pictures.read(key)) for key in keys)
        if enclosed := [[to_json(key), b':"', b64encode(data), b'"'] for key, data in found if data]:
            fields["pictures"] = [b"{", *_with_commas(enclosed), b"}"]
        body: list[bytes] = [
            b"\n",
            *_with_commas([to_json(key), b": ", *parts] for key, parts in fields.items()),
            b"\n}\n",
        ]
        return [b"{" if sum(map(len, body)) < MOST_BYTES else OUTGROWN, *body]


def left_behind(table: AnyTable) -> str:
    """A sentence for whoever takes the campaign elsewhere, if any of its large pictures is missing."""
    missing = sum(not table.pictures.read(key) for key in table.campaign.picture_keys())
    return f" It lacks {count(missing, 'picture')} that this computer does not have yet." if missing else ""


def without_journal(file: bytes) -> tuple[bytes, list[bytes]]:
    """The rest of a file, and the lines of its journal if that stands where `Encoder` puts it."""
    begins, ends = file.find(_JOURNAL_BEGINS), file.rfind(_JOURNAL_ENDS)
    first = begins + len(_JOURNAL_BEGINS)
    if begins < 0 or ends <= first:
        return file, []
    whole = memoryview(file)  # Its slices are no copies.
    return b"".join((whole[:first], whole[ends:])), file[first:ends].split(BETWEEN)


def line_for_line(lines: Sequence[bytes], journal: Journal) -> bool:
    """Whether each line of a sound file is one of its entries. An editor may have laid them out otherwise."""
    if len(lines) != len(journal) or not all(line.startswith(b'{"at":') for line in lines):
        return False
    try:  # The last runs on past the journal if another list has been moved in before the portraits.
        return all(map(JournalEntry.model_validate_json, lines[-1:]))
    except ValidationError:
        return False


def _with_commas(items: Iterable[list[bytes]]) -> list[bytes]:
    return [part for item in items for part in (b",\n", *item)][1:]


def _lines(records: Sequence[Model]) -> bytes:
    return BETWEEN.join(record.model_dump_json().encode() for record in records)


def encode(table: AnyTable, saves: Mapping[str, int] | None = None, *, with_pictures: bool = True) -> bytes:
    return b"".join(Encoder(with_pictures=with_pictures).encode(Snapshot.of(table), saves))
