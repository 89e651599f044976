import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from skybuilder.app.importing import change_file
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.games import load_game
from skybuilder.games.fragile_sky.actions.fighters import mark_harm
from skybuilder.storage.campaign_file import CampaignFile
from skybuilder.storage.sky_format import encode
from skybuilder_ui.cli import main
from tests.support.serving import Visitor

MAIN = Path(__file__).parents[2] / "main.py"
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process unasked.")


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "Dust.sky").write_bytes(encode(example_campaign(load_game("fragile-sky"))))
    return path


@contextmanager
def command(path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, "-Xutf8", MAIN, "serve", path, "--port", "0"], **pipes) as process:
        try:
            lines = range(len(characters(path)) + 1)
            yield process, dict(process.stdout.readline().rstrip("\n").split("\t") for _ in lines)
        finally:
            process.kill()


def characters(path):
    return CampaignFile(path).table.campaign.characters


@needs_signals
@pytest.mark.parametrize(("ending", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 0)])
def test_it_serves_each_sheet_and_saves_as_it_ends(file, ending, status):
    names = [who.name for who in characters(file)]
    with command(file) as (process, links):
        assert list(links) == [*names, "Players' screen"]
        assert all(f"<h1>{name}</h1>" in Visitor(links[name]).first.text for name in names)
        phone = Visitor(links[names[0]])
        phone.press(phone.control("Harm 8"))
        process.send_signal(ending)
        assert (process.communicate(timeout=60), process.returncode) == (("", ""), status)
    assert characters(file)[0].harm == 8


def test_a_change_from_elsewhere_reaches_the_phones(file):
    who, before = characters(file)[0], file.read_bytes()
    with command(file) as (_, links), Visitor(links[who.name]).stream() as events:
        next(events)
        assert file.read_bytes() == before
        change_file(file, lambda table: send(table, mark_harm.request(who.id, 7)))
        assert "7 of 9" in next(events)


def test_it_names_what_is_wrong(file, capsys):
    assert main(["serve", str(file.with_name("none.sky"))]) == 2
    assert main(["serve", str(file), "--host", "my laptop"]) == 2
    said = capsys.readouterr()
    assert said.out == "" and "none.sky" in said.err and "not an IP address" in said.err
