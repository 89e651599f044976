"""The manual's links lead somewhere, and its commands run."""

import re
import shlex
from pathlib import Path

import openpyxl
import pytest

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.games import load_game
from skybuilder.storage.sky_format import encode
from skybuilder_ui.cli import main
from tests.support.pictures import vtt_file

ROOT = Path(__file__).parents[2]
PAGES = sorted([ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/**/*.md")])
# These have tests of their own: one never ends, and the other plays thousands of fights.
ELSEWHERE = ("serve ", "forecast --starter")


def prose(page):
    return re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    text = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    titles = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.casefold()).replace(" ", "-") for title in titles}


def commands(page):
    found = re.findall(r"^(?:\$ )?skybuilder (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [shlex.split(line, comments=True) for line in found if not line.startswith(ELSEWHERE)]


def test_every_link_leads_to_a_file_and_a_heading():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!http)(.*?)\)", prose(page))]
    broken = []
    for page, link in links:
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{page.name}: {link}")
    assert len(links) > 100 and broken == []


def _lay_out_a_users_files(folder):
    (folder / "guns.csv").write_text("Name,Bonus,Range,Ammo,Slots\nLever gun,1D/1H,Medium,M,2\n")
    (folder / "shop.md").write_text("# Tools\n\n| Name | Description |\n|---|---|\n| Awl | Sharp |\n")
    (folder / "old.csv").write_bytes("Name;Description\r\nÉpée;Usée\r\n".encode("cp1252"))
    book = openpyxl.Workbook()
    book.active.title = "Skills"
    for row in (("Name", "Tree", "Tier", "Description"), ("Steady", "Aim", 1, "Holds still")):
        book.active.append(row)
    book.save(folder / "book.xlsx")
    vtt_file(folder / "red-tower.dd2vtt")
    (folder / "my-vault").mkdir()
    (folder / "my-vault" / "Harbour.md").write_text("Fog, and a bell.")


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_every_command_runs(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    _lay_out_a_users_files(tmp_path)
    if not any(words[0] == "new" for words in commands(page)):
        (tmp_path / "crew.sky").write_bytes(encode(example_campaign(load_game("fragile-sky"))))
    for words in commands(page):
        assert main(words) == 0, (words, capsys.readouterr().err)
