"""The program that writes a format's files must not touch those that are there."""

import pytest

from skybuilder.storage.campaign_file import CampaignFile
from tests.formats.make import main


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "format"
    folder.mkdir()
    (folder / "fractal-pack.json").write_text("released")
    return folder


def test_one_game_is_written_beside_the_others(folder):
    main(["nightsky"], folder)
    names = {path.name for path in folder.iterdir()}
    assert names == {"fractal-pack.json", "nightsky.sky", "nightsky-single.sky", "nightsky-pack.json"}
    assert CampaignFile(folder / "nightsky-single.sky").table.campaign.solo
    assert (folder / "fractal-pack.json").read_text() == "released"


@pytest.mark.parametrize(
    ("games", "cause"),
    [([], "fractal-pack.json"), (["nightsky", "fractal"], "--overwrite"), (["chess"], "called chess")],
)
def test_a_refusal_writes_nothing(folder, capsys, games, cause):
    with pytest.raises(SystemExit):
        main(games, folder)
    assert cause in capsys.readouterr().err.splitlines()[-1]
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"fractal-pack.json": "released"}


def test_it_overwrites_when_told_to(folder):
    main(["fractal", "--overwrite"], folder)
    assert "Our table" in (folder / "fractal-pack.json").read_text(encoding="utf-8")
