"""A folder of Markdown into the notebook, and the notebook out as a vault."""

import shutil
from contextlib import suppress
from random import Random

import pytest
from PIL import Image

from skybuilder.app.actions import factions, pages
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import send
from skybuilder.app.vaults import add_vault, exporting_vault
from skybuilder.basics.errors import FileError
from skybuilder.basics.progress import finish
from skybuilder.engine.table import view
from skybuilder.exchange.vault import reading
from skybuilder.exchange.vault.passages import passages_of
from skybuilder.games import INFOS, load_game
from skybuilder.games.fly_by_night.model import Port, Route
from skybuilder.model.notebook import Audience, PageKind, Passage
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.notebook.links import links_in
from skybuilder.storage.campaign_file import CampaignFile
from skybuilder.storage.sky_format import encode
from skybuilder_ui.cli import main
from tests.support.arranging import arranging
from tests.support.campaigns import with_secrets

PORT = """---
type: settlement
tags: [port, "#no"]
aliases: Bell Town
ruler: Ilse  # for now
---
Bells %%one is cracked%% ring. See [[Inn#Rooms|the inn]] and ![[map.png|300]].

> [!secret] The mayor
> Is a ghost.

> [!info] Tides
> Twice a day.
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def campaign():
    return random_campaign(load_game("fractal"), "World", 1, Random(1))


def take(table, folder):
    return add_vault(table, finish(reading.reading_vault(folder)))


def give(table, folder, gm_notes=False):
    finish(exporting_vault(table, folder, gm_notes=gm_notes))
    files = (each for each in folder.rglob("*") if each.is_file())
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in files}


def page(table, path):
    return next(each for each in table.campaign.pages if each.source and each.source.path == path)


def leads_to(table, path):
    book = view(table, GM).notebook
    return [book.page(link.target).source.path for link in links_in(page(table, path).text)]


@pytest.fixture
def folder(tmp_path):
    notes = {"North/Carillon.md": PORT, "North/Inn.md": "## Rooms\nFour.", "Far/Inn.md": "[[Bell Town]]"}
    folder = write(tmp_path / "vault", notes | {".obsidian/a.md": "x", "art/song.mp3": "x"})
    Image.new("RGB", (4, 4), "red").save(folder / "art/map.png")
    return folder


@pytest.fixture
def table(folder):
    table = campaign()
    assert take(table, folder).summary == "added 3 pages, with 1 picture"
    return table


def test_a_note_comes_whole_as_the_gms_in_one_undo_step(table):
    port, inn = page(table, "North/Carillon.md"), page(table, "North/Inn.md")
    (key,) = port.picture_keys()
    assert (port.title, port.kind, port.tags) == ("Carillon", PageKind.PLACE, ["port", "no"])
    assert port.properties.endswith("ruler: Ilse  # for now")
    assert [(each.text, each.audience) for each in port.passages] == [
        (f"Bells ring. See [[@{inn.id}#Rooms|the inn]] and ![](picture:{key}).", Audience.ALL),
        ("one is cracked", Audience.GM),
        ("**The mayor**\n\nIs a ghost.", Audience.GM),
        ("> [!info] Tides\n> Twice a day.", Audience.ALL),
    ]
    assert page(table, "Far/Inn.md").text == f"[[@{port.id}|Bell Town]]"
    assert table.pictures.get(key) and not view(table, PLAYERS).notebook.pages
    table.undo()
    assert not table.campaign.pages


@pytest.mark.parametrize(
    ("note", "told", "secret"),
    [
        ("- a\n%%x%%\n- b\n\nc", "- a\n- b|c", "x"),
        ("a\n\n%%\nx\n\n```\ny\n```\n%%\n\nb", "a|b", "x\n\n```\ny\n```"),
        ("a <!-- x --> b %% y", "a b", "x|y"),
        ("`%%` a\n```\n%%\n> [!gm]\n```", "`%%` a\n```\n%%\n> [!gm]\n```", ""),
        ("> [!GM]-\n> x\ny\n\na", "a", "x\ny"),
        ("> [!note] a\n> > [!dm-only]\n> > x\n>\n> b", "> [!note] a|>\n> b", "**Dm-only**\n\nx"),
        ("- > [!info] GM notes\n  > x\n- a", "- a", "**GM notes**\n\nx"),
        ("> [!gm]\n> x %%y%%\n> z", "", "x \nz|y"),
    ],
)
def test_comments_and_secret_callouts_are_the_gms(note, told, secret):
    found = passages_of(note)
    texts = [
        "|".join(each.text for each in found if each.audience is who) for who in (Audience.ALL, Audience.GM)
    ]
    assert texts == [told, secret]


def test_links_lead_where_they_do_in_obsidian_and_code_is_left_alone(table, folder):
    links = "[[inn]] [[Far/Inn.md]] [a](../North/Inn.md) [b](My%20Notes.md#Top) [[#Top]]"
    code = "`[[Inn]]`\n\n```\n[[Inn]]\n```\n\n    [[Inn]]\n\n[[Nowhere|gone]] [[@doe]]"
    write(folder, {"North/My Notes.md": f"{links}\n\n| a |\n|-|\n| [[Inn\\|bed]] |\n\n{code}"})
    assert take(table, folder).unresolved == ["Nowhere", "@doe"]
    inn, own = "North/Inn.md", "North/My Notes.md"
    assert leads_to(table, own) == [inn, "Far/Inn.md", inn, own, own, inn]
    assert page(table, own).text.endswith(f"\\|bed]] |\n\n{code}".replace("[[@doe", "[[\\@doe"))


def test_nothing_outside_the_folder_is_read(tmp_path, folder):
    write(tmp_path, {"outside/Private.md": "private"})
    shutil.copy(folder / "art/map.png", outside := tmp_path / "outside/x.png")
    text = f"![](../outside/x.png) ![]({outside}) ![[x.png]] [[../outside/Private]] ![](https://a.invalid/map.png)"
    vault = write(tmp_path / "other", {"Note.md": text})
    with suppress(OSError):
        (vault / "x.png").symlink_to(outside)
        (vault / "linked").symlink_to(outside.parent)
    if not (vault / "linked").is_symlink():  # Wine makes none, and raises nothing.
        pytest.skip("This account may not make links.")
    result = take(campaign(), vault)
    assert [each.text for each in result.added] == [text]
    assert result.details()[0] == "Skipped (a link to somewhere else): linked and x.png."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_notes_are_read_as_they_were_saved(tmp_path, encoding):
    body = "Le café est fermé, et l’hôtel aussi.\nÀ bientôt, chère élève."
    raw = f"---\ntags: été\n---\n{body}".replace("\n", "\r\n").encode(encoding)
    (added,) = take(campaign(), write(tmp_path / "v", {"A.MD": raw})).added
    assert (added.tags, added.text) == (["été"], body)


def test_importing_again_makes_no_doubles_and_overwrites_no_edit(table, folder, tmp_path):
    before = table.campaign
    assert take(table, shutil.copytree(folder, tmp_path / "copy")).unchanged == 3
    assert take(table, folder / "North").unchanged == 2 and table.campaign is before
    take(table, write(folder, {"A.md": "a", "B.md": "b", "C.md": "c"}))
    send(table, pages.type_page.request(page(table, "A.md").id, [Passage(text="Mine")]))
    send(table, pages.delete_page.request(page(table, "B.md").id))
    send(table, pages.set_page_known.request(page(table, "C.md").id, True))
    (folder / "Far/Inn.md").rename(folder / "Far/Tavern.md")
    result = take(table, write(folder, dict.fromkeys(("A.md", "B.md", "C.md", "North/Inn.md"), "New [[A]]")))
    assert (result.summary, sorted(result.kept)) == ("added no pages and updated 2", ["A.md", "B.md", "C.md"])
    assert [page(table, name).text for name in ("A.md", "C.md")] == ["Mine", "c"]
    assert leads_to(table, "North/Inn.md") == ["A.md"]


def test_a_changed_note_finds_its_page_from_a_copy_a_subfolder_or_an_export(table, folder, tmp_path):
    copy = write(shutil.copytree(folder, tmp_path / "copy"), {"North/Inn.md": "One"})
    for source in (copy, write(folder / "North", {"Inn.md": "Two"})):
        assert take(table, source).summary == "added no pages and updated 1"
    give(table, out := tmp_path / "out", True)
    (out / "Far/Inn.md").rename(out / "Far/Tavern.md")
    assert take(table, write(out, {"North/Inn.md": "Three"})).summary == "added no pages and updated 1"
    assert take(table, folder).summary == "added no pages"
    assert page(table, "North/Inn.md").text == "Three"


def test_a_namesake_in_another_vault_replaces_nothing(table, tmp_path):
    assert take(table, write(tmp_path / "other", {"North/Inn.md": "Another."})).summary == "added 1 page"


def test_limits_refuse_before_any_note_is_read(folder, monkeypatch):
    monkeypatch.setattr(reading, "read_bytes", None)
    with pytest.raises(FileError, match=r"Long\.md is too long: a page holds at most 2 MB"):
        take(campaign(), write(folder, {"Far/Long.md": "x" * 2_000_001}))
    monkeypatch.setattr(reading, "MOST_PAGES", 2)
    with pytest.raises(FileError, match="more than 2 notes"):
        take(campaign(), write(folder, {"Far/Long.md": ""}))


def test_the_gms_vault_comes_back_as_it_left(table, tmp_path):
    titles = ["What? A/B: #1", "what a b 1", "CON", "..", "長" * 200]
    ids = [send(table, pages.new_page.request(PageKind.HANDOUT, title)) for title in titles]
    passages = [
        Passage(text=" ".join(f"[[@{each}]]" for each in ids)),
        Passage(text="a\n\nb", audience=Audience.GM),
    ]
    send(table, pages.type_page.request(ids[0], passages))
    send(table, pages.set_page_tags.request(page(table, "North/Carillon.md").id, ["new"]))
    files, other = give(table, out := tmp_path / "out", True), campaign()
    assert {"Handouts/What A B 1.md", "Handouts/what a b 1 2.md", "Handouts/CON_.md"} < set(files)
    assert b"[[North/Inn#Rooms|the inn]] and ![](../Pictures/map.png)" in files["North/Carillon.md"]
    assert not take(other, out).unresolved and take(table, out).unchanged == 8

    def told(table):
        book = view(table, GM).notebook
        return sorted(
            (
                (each.title, each.kind, each.tags, each.picture_keys()),
                [book.words(link) for link in links_in(each.text)],
                [passage.text for passage in each.passages if passage.audience is Audience.GM],
            )
            for each in book.pages
        )

    assert told(other) == told(table)
    write(out, {"Handouts/CON_.md": "Written in Obsidian."})
    assert [each.id for each in take(table, out).updated] == [ids[2]]


def test_the_players_vault_is_the_same_whatever_the_secrets(table, tmp_path):
    port = page(table, "North/Carillon.md")
    send(table, pages.set_page_known.request(port.id, True))
    first = give(table, tmp_path / "first")
    assert sorted(first) == [".skybuilder-vault.json", "Pictures/Carillon.png", "Places/Carillon.md"]
    send(table, pages.type_page.request(port.id, [e for e in port.passages if e.audience is Audience.ALL]))
    send(table, pages.type_page_properties.request(port.id, "ruler: nobody"))
    send(table, pages.set_page_tags.request(port.id, []))
    send(table, pages.type_page_title.request(page(table, "North/Inn.md").id, "Carillon"))
    send(table, pages.delete_page.request(page(table, "Far/Inn.md").id))
    assert give(table, tmp_path / "twin") == first
    give(table, tmp_path / "once the GM's", True)
    assert give(table, tmp_path / "once the GM's") == first
    assert not (tmp_path / "once the GM's/North").exists()


@pytest.mark.parametrize("game", INFOS)
def test_all_that_a_page_links_to_has_a_note(game, tmp_path):
    table = with_secrets(load_game(game))
    targets = [each for each in view(table, GM).notebook.targets.values() if not each.in_trash]
    linked = [each for each in targets if each.kind != "item"] + targets[-1:]
    index = send(table, pages.new_page.request(PageKind.PLAIN, "Index"))
    send(table, pages.type_page.request(index, [Passage(text="\n".join(f"- [[@{e.id}]]" for e in linked))]))
    send(table, pages.set_page_known.request(index, True))
    assert b"ZZnotes" in b"".join(give(table, tmp_path / "gm", True).values())
    assert "ZZ" not in repr(give(table, tmp_path / "players"))
    take(other := campaign(), tmp_path / "gm")
    assert len(set(links_in(page(other, "Index.md").text))) == len(linked)


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("Mine.md", "other files, such as Mine.md"),
        ("Far/Inn.md", "was edited"),
        (".trash/x.md", "such as .trash"),
    ],
)
def test_exporting_again_destroys_nothing_of_the_users(table, tmp_path, name, refusal):
    give(table, out := tmp_path / "out", True)
    write(out, {name: "Mine"})
    with pytest.raises(FileError, match=refusal):
        give(table, out)
    assert (out / name).read_text() == "Mine" and (out / "North/Inn.md").exists()


def test_a_cancelled_export_leaves_nothing(table, tmp_path):
    work = exporting_vault(table, out := tmp_path / "out", gm_notes=True)
    while not out.exists():
        next(work)
    work.close()
    assert not out.exists()


def test_the_commands(folder, tmp_path, capsys):
    (file := tmp_path / "world.sky").write_bytes(encode(campaign()))
    assert main(["import", str(folder), "--into", str(file)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"{file}: added 3 pages, with 1 picture",
        "Skipped (not a note or a picture): art/song.mp3.",
    ]
    assert len(CampaignFile(file).table.campaign.pages) == 3
    assert main(["export", str(file), "-o", str(tmp_path / "out"), "--notebook", "--gm-notes"]) == 0
    assert (tmp_path / "out/Pictures/map.png").exists()
    assert main(["export", str(file), "-o", str(folder), "--notebook"]) == 2
    assert "holds other files" in capsys.readouterr().err


@pytest.mark.parametrize("game", ["fractal", "fly-by-night"])
def test_a_faction_comes_in_secret_follows_its_note_and_leaves_with_its_details(game, tmp_path):
    table = random_campaign(load_game(game), "World", 1, Random(1))
    told = list(view(table, PLAYERS).latest_entries()), give(table, tmp_path / "players")
    take(table, folder := write(tmp_path / "v", {"Choir.md": "---\ntype: faction\n---\nThey sing."}))
    assert take(table, folder).unchanged == 1
    (choir,) = take(table, write(folder, {"Choir.md": "---\ntype: faction\n---\nThey hum."})).updated
    assert (list(view(table, PLAYERS).latest_entries()), give(table, tmp_path / "players")) == told
    send(table, factions.type_goal.request(choir.id, "Silence"))
    send(table, factions.set_standing.request(choir.id, 2))
    assert b"Silence" in give(table, tmp_path / "gm", True)["Choir.md"]
    send(table, pages.set_page_known.request(choir.id, True))
    note = give(table, tmp_path / "players")["Factions/Choir.md"].decode()
    assert "They hum." in note and ":** +2" in note and "Silence" not in note


def test_a_port_has_its_routes_to_those_that_the_reader_knows(tmp_path):
    table = random_campaign(load_game("fly-by-night"), "World", 1, Random(1))
    home, near, far = (send(table, pages.new_page.request(PageKind.PLACE, name)) for name in "ABC")
    with arranging(table) as campaign:
        campaign.world.ports = [Port(id=each) for each in (home, near, far)]
        campaign.world.routes = [Route(start=home, end=near, length=4), Route(start=far, end=home)]
    send(table, pages.type_page.request(home, [Passage(text=f"|a|\n|-|\n|[[@{near}\\|b]]|")]))
    for each in (home, near):
        send(table, pages.set_page_known.request(each, True))
    assert "\\|b]]" in view(table, PLAYERS).notebook.page(home).text
    assert give(table, tmp_path / "a")["Places/A.md"].endswith(
        b"[[B\\|b]]|\n\n- **Route:** [[B]], distance 4\n"
    )
    assert b"[[C]], distance 8" in give(table, tmp_path / "b", True)["Places/A.md"]
