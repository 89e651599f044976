"""Whatever is fed to a reader gives a result or a clear message."""

import json
import struct
import zlib
from base64 import b64encode
from contextlib import suppress
from functools import cache
from io import BytesIO

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.basics.dice import read_faces
from skybuilder.basics.errors import FileError, NotPossible
from skybuilder.basics.expression import parse
from skybuilder.exports.pdf import make_pdf
from skybuilder.games import INFOS, load_game
from skybuilder.model.content import parse_pack
from skybuilder.printing.paper import Paper
from skybuilder.storage.campaign_file import CampaignFile
from skybuilder.storage.home import Home
from skybuilder.storage.json_file import MOST_BYTES, parse_json, read_json
from skybuilder.storage.library import Library
from skybuilder.storage.portrait import SIDE, read_portrait
from skybuilder.storage.sky_format import decode, encode
from skybuilder_resources import RESOURCES
from tests.support.exports import order

reusing_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])

RESAVES = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "sorted and indented": lambda text: json.dumps(json.loads(text), sort_keys=True, indent="\t").encode(),
}
ODD = [None, True, 1.5, "", [], {}, [[]], {"a": 1}]
NUMBERS = [0, -1, 7, 99, -(10**6), 10**6, 2**31, 10**30]
TEXTS = ["", " ", "<b>&", "\0\n\t", "W" * 300, "{0}%s", "unknown"]


@cache
def example(game_id):
    return encode(example_campaign(load_game(game_id))).decode()


def pack_text(game_id):
    return (RESOURCES / "packs" / game_id / "starter.json").read_text(encoding="utf-8")


def picture(kind="PNG", mode="RGB", size=(40, 30), **options):
    out = BytesIO()
    Image.radial_gradient("L").resize(size).convert(mode).save(out, kind, **options)
    return out.getvalue()


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list) and key != "journal":
            yield from places(node[key])


def mutated(text, rng):
    """Mostly with values of the right type, since those get past the reader to the rules."""
    data = json.loads(text)
    for _ in range(rng.randint(1, 3)):
        node, key = rng.choice(list(places(data)))
        value, move = node[key], rng.random()
        if move < 0.15:
            del node[key]
        elif move < 0.25:
            node[key] = json.loads(json.dumps(rng.choice(ODD)))
        elif isinstance(value, list):
            node[key] = json.loads(json.dumps(rng.choice([[], value * 2, value[:1], value[::-1]])))
        elif isinstance(value, bool):
            node[key] = not value
        else:
            node[key] = rng.choice(NUMBERS if isinstance(value, int) else TEXTS)
    return json.dumps(data).encode()


def garbled(data, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(min(len(data), rng.choice([60, len(data)])) + 1)
        data = (
            data[:at] + rng.randbytes(rng.randint(0, 2)) + data[at + rng.choice([0, 1, 1, 2, 2, len(data)]) :]
        )
    return data


def assert_usable_or_refused(library, data):
    path = library.folder / "fed.sky"
    path.write_bytes(data)
    try:
        table = CampaignFile(path).table
    except FileError as error:
        assert "fed.sky" in str(error)
        return
    campaign, records = table.campaign, table.campaign.records()
    table.game.campaign_facts(campaign)
    for record in (*records, *campaign.npcs):
        table.problems(record)
        table.game.facts(record, campaign)
        table.game.kind_of(record).summarise(record)
    # Printing is the slow part, so it is kept for the records that differ from the example's.
    known = decode(json.loads(example(campaign.game)), "example").campaign
    if ids := [r.id for r in records if r != known.find(r.id) or campaign.rules != known.rules][:2]:
        assert make_pdf([order(table, ids, gm_notes=True)], Paper.A4).pdf.startswith(b"%PDF")
    assert [each.fault for each in library.listings()] == [""]
    assert decode(parse_json(encode(table), "again"), "again").campaign == campaign


@pytest.mark.parametrize("game_id", INFOS)
@reusing_fixtures
@given(rng=st.randoms(use_true_random=True))
def test_mutated_campaigns(library, game_id, rng):
    assert_usable_or_refused(library, mutated(example(game_id), rng))


@reusing_fixtures
@given(rng=st.randoms(use_true_random=True))
def test_garbled_campaigns(library, rng):
    assert_usable_or_refused(library, garbled(example("nightsky").encode(), rng))


@reusing_fixtures
@given(rng=st.randoms(use_true_random=True))
def test_garbled_portraits_inside_a_campaign(library, rng):
    data = json.loads(example("nightsky"))
    data["characters"][0]["portrait"] = "face"
    data["portraits"] = {"face": b64encode(garbled(picture("JPEG"), rng)).decode()}
    assert_usable_or_refused(library, json.dumps(data).encode())


@pytest.mark.parametrize("game_id", INFOS)
@given(rng=st.randoms(use_true_random=True))
def test_mutated_packs(game_id, rng):
    text = pack_text(game_id)
    for data in (mutated(text, rng), garbled(text.encode(), rng)):
        try:
            pack = parse_pack(parse_json(data, "fed.json"), load_game(game_id).entry, "fed.json")
        except FileError as error:
            assert "fed.json" in str(error)
        else:
            assert all(entry.clone() == entry for entry in pack.entries)


@settings(max_examples=300)
@given(st.text("0123456789dD%+-− ,;/.²٣x\n", max_size=12) | st.text(max_size=8))
def test_typed_dice(text):
    with suppress(NotPossible):
        assert parse(str(parse(text))) == parse(text)
    for dice in ([6, 6, 6], [100], [10, 20], []):
        with suppress(NotPossible):
            assert all(1 <= face <= sides for face, sides in zip(read_faces(text, dice), dice, strict=True))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "AVIF", "BMP", "TIFF"])
@reusing_fixtures
@given(rng=st.randoms(use_true_random=True))
def test_garbled_pictures(tmp_path, kind, rng):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A camera"
    (path := tmp_path / "fed.png").write_bytes(garbled(picture(kind, exif=exif), rng))
    try:
        assert max(Image.open(BytesIO(read_portrait(path))).size) <= SIDE
    except FileError as error:
        assert "fed.png" in str(error)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "I;16"])
def test_a_picture_of_any_depth_keeps_its_shades(tmp_path, mode):
    image = Image.linear_gradient("L").resize((1200, 1200))
    deep = image.convert("I").point(lambda shade: shade * 257).convert(mode) if mode == "I;16" else None
    (deep or image.convert(mode)).save(path := tmp_path / "shades.png", compress_level=1)
    middle = Image.open(BytesIO(read_portrait(path))).convert("L").resize((3, 3)).getpixel((1, 1))
    assert 110 < middle < 146


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_a_picture_past_100_megapixels_is_refused_by_its_header(tmp_path, side):
    data = picture()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    (path := tmp_path / "vast.png").write_bytes(
        data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    )
    with pytest.raises(FileError, match="100 megapixels"):
        read_portrait(path)


@pytest.mark.parametrize("resave", RESAVES.values(), ids=RESAVES)
def test_a_file_resaved_by_an_editor_opens_the_same(tmp_path, resave):
    text, path = example("nightsky"), tmp_path / "resaved"
    path.write_bytes(resave(text))
    assert json.loads(encode(CampaignFile(path).table)) == json.loads(text)
    path.write_bytes(resave(pack_text("nightsky")))
    assert read_json(path)[0] == json.loads(pack_text("nightsky"))


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        ('"notes":"one","notes":', "'notes' twice"),
        ('"x":"\\u003a","notes":"one","notes":', "'notes' twice"),
        ('"mood":"","notes":', "characters › 1 › mood: unknown field"),
        ('"x":NaN,"notes":', "NaN"),
        ('"x":1e999,"notes":', "1e999"),
        ('"x":"\\ud83d","notes":', "half of a Unicode character"),
        (f'"x":{"[" * 400}{"]" * 400},"notes":', "nested too deeply"),
        (f'"x":{"[" * 1_000_000},"notes":', "nested too deeply"),
    ],
    ids=range(8),
)
def test_nothing_typed_into_a_file_is_dropped_in_silence(path, new, cause):
    path.write_bytes(path.read_bytes().replace(b'"notes":', new.encode(), 1))
    with pytest.raises(FileError, match=cause):
        CampaignFile(path)


def test_a_file_past_200_mb_is_refused(tmp_path):
    with (path := tmp_path / "vast.sky").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(FileError, match="larger than 200 MB"):
        read_json(path)


def test_a_listed_file_opens_by_the_quick_parser_until_it_changes(monkeypatch):
    library = Library(Home.locate())
    (path := library.folder / "listed.sky").write_bytes(example("nightsky").encode())
    (listing,) = library.listings()
    with monkeypatch.context() as patch:
        patch.delattr(json, "loads")
        assert library.open(path).table.campaign.title == listing.title
    path.write_bytes(path.read_bytes().replace(b'"notes":', b'"notes":"","notes":', 1))
    with pytest.raises(FileError, match="twice"):
        library.open(path)
