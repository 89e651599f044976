"""The same promise for what comes from elsewhere: tables, PDFs, sent files and a journal's own lines."""

import json
from contextlib import suppress
from functools import cache
from io import BytesIO
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.outlets import recap
from skybuilder.basics.errors import FileError, SkybuilderError
from skybuilder.engine.table import Table
from skybuilder.exchange.arrival import take
from skybuilder.exchange.comparison import Comparison
from skybuilder.exchange.reading import Delivery, read_file
from skybuilder.exchange.shipment import Shipment, campaign_file
from skybuilder.exports.pdf import make_pdf
from skybuilder.exports.recap_formats import as_markdown
from skybuilder.games import INFOS, load_game
from skybuilder.printing.paper import Paper
from skybuilder.storage.campaign_file import CampaignFile
from skybuilder.storage.sky_format import decode, encode
from skybuilder_ui.cli import main
from skybuilder_ui.journal.entry_html import full_row, session_row, short_row
from tests.packs.test_tables import GUNS, SAVED, workbook
from tests.storage.test_reading import example, garbled, mutated, pack_text, reusing_fixtures
from tests.support.exports import character_file, order

TIMES = [
    "0001-01-01T00:00:00Z",
    "9999-12-31T23:59:59-23:00",
    "2020-01-01T00:00:00",
    "2020-01-01",
    0,
    -(10**10),
]


@cache
def home_table(game_id):
    return example_campaign(load_game(game_id))


@cache
def printed():
    table = home_table("nightsky")
    return make_pdf([order(table, [table.campaign.characters[0].id])], Paper.A4).pdf


def assert_imported_or_refused(path, capsys):
    (out := path.with_name("pack.json")).unlink(missing_ok=True)
    status = main(["pack", str(path), "--game", "fragile-sky", "--kind", "weapon", "-o", str(out)])
    said = capsys.readouterr().err
    assert (status, out.exists()) == (0, True) or (status == 2 and path.name in said and not out.exists())


@reusing_fixtures
@given(rng=st.randoms(use_true_random=True))
def test_garbled_tables(tmp_path, capsys, rng):
    table = rng.choice(list(SAVED.values()))
    (path := tmp_path / "fed.csv").write_bytes(
        garbled(table.encode() if isinstance(table, str) else table, rng)
    )
    assert_imported_or_refused(path, capsys)


@reusing_fixtures
@given(rng=st.randoms(use_true_random=True))
def test_workbooks_with_a_garbled_part(tmp_path, capsys, rng):
    path = workbook(tmp_path / "fed.xlsx", Guns=GUNS)
    with ZipFile(BytesIO(path.read_bytes())) as sound, ZipFile(path, "w") as fed:
        unlucky = rng.choice(sound.namelist())
        for name in sound.namelist():
            fed.writestr(name, garbled(sound.read(name), rng) if name == unlucky else sound.read(name))
    assert_imported_or_refused(path, capsys)


@reusing_fixtures
@given(rng=st.randoms(use_true_random=True))
def test_garbled_pdfs(tmp_path, rng):
    (path := tmp_path / "fed.pdf").write_bytes(garbled(printed(), rng))
    try:
        assert all(delivery.arrivals for delivery in read_file(path))
    except FileError as error:
        assert "fed.pdf" in str(error)


@pytest.mark.parametrize("game_id", INFOS)
@reusing_fixtures
@given(rng=st.randoms(use_true_random=True))
def test_mutated_sent_characters(tmp_path, game_id, rng):
    table = home_table(game_id)
    sent = character_file(table, table.campaign.characters[0].id)
    (path := tmp_path / "fed.sky").write_bytes(mutated(sent, rng))
    try:
        (found,) = read_file(path)
    except FileError as error:
        assert "fed.sky" in str(error)
        return
    for arrival in found.arrivals if isinstance(found, Delivery) else ():
        ours = Table(table.game, table.campaign, table.content_source)
        with suppress(SkybuilderError):
            sections = [part.section for part in Comparison(ours, arrival).parts]
            with ours.change("Receive", enforce=False) as draft:
                take(draft, arrival, sections)
        assert decode(json.loads(encode(ours)), "again").campaign == ours.campaign


@reusing_fixtures
@given(rng=st.randoms(use_true_random=True))
def test_mutated_enclosed_packs(tmp_path, rng):
    data = json.loads(campaign_file(home_table("nightsky")))
    pack = json.loads(pack_text("nightsky"))
    pack |= {"id": "house", "entries": pack["entries"][:2]}
    data["enclosed_packs"] = json.loads(mutated(json.dumps([pack, pack | {"id": "hall"}]), rng))
    (path := tmp_path / "fed.sky").write_text(json.dumps(data))
    try:
        assert isinstance(read_file(path)[0], Shipment)
    except FileError as error:
        assert "fed.sky" in str(error)


@pytest.mark.parametrize("game_id", ["fragile-sky", "fractal"])
@reusing_fixtures
@given(rng=st.randoms(use_true_random=True))
def test_mutated_journal_entries(qapp, tmp_path, game_id, rng):
    lines = example(game_id).encode().split(b",\n")
    place = rng.choice(
        [n for n, line in enumerate(lines) if line.startswith(b'{"at"') and line.endswith(b"}")]
    )
    entry = json.loads(lines[place])
    entry = (
        entry | {"at": rng.choice(TIMES)} if rng.random() < 0.3 else json.loads(mutated(lines[place], rng))
    )
    lines[place] = json.dumps(entry).encode()
    (path := tmp_path / "fed.sky").write_bytes(b",\n".join(lines))
    try:
        seal = CampaignFile(path).seal
    except FileError as error:
        assert "fed.sky" in str(error)
        return
    table = CampaignFile(path, seal=seal).table
    for entry in table.journal:
        assert short_row(entry) and full_row(0, entry, gm=True) and session_row(entry)
    assert all(as_markdown(recap(table, session)) for session in {entry.session for entry in table.journal})
