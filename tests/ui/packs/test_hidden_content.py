"""While GM material is hidden, the packs show and hand out the players' view of them."""

import pytest

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.games import INFOS, load_game
from skybuilder.model.content import NpcTemplate
from skybuilder.packs.kinds import load_kinds
from skybuilder.storage.packs import own_packs
from tests.ui.feel.test_palette import ask
from tests.ui.shell.test_hide_gm import everything, marked


def stocked(game_id):
    """'My content' has one entry of each kind that is the GM's, and one for everyone where there are any."""
    table, kinds = example_campaign(load_game(game_id)), load_kinds(game_id)
    secret = [kind for kind in kinds if issubclass(kind.type, (NpcTemplate, *table.game.secrecy.gm_content))]
    public = next(kind for kind in kinds if kind not in secret)
    entries = [kind.new(f"XYZZY {kind.noun}") for kind in secret]
    own_packs(table.game).edit_mine(add=[*entries, public.new("Open secret")])
    return table, secret


@pytest.mark.parametrize("game_id", INFOS)
def test_the_page_and_an_export_have_none_of_the_gms_content(app, tmp_path, game_id):
    table, secret = stocked(game_id)
    app.open(table)
    app.go("Content")
    app.type("Search the content", "zzy")
    assert "XYZZY" in everything(app) and f"{len(secret) + 1} entries" in app.text()
    app.keys("Ctrl+G")
    assert "XYZZY" not in everything(app) and "1 entry" in app.text()
    assert [kind.label for kind in secret if app.all(kind.label)] == []
    app.click("Export My content")
    app.give_path("Export pack", tmp_path / "out.json")
    text = (tmp_path / "out.json").read_text()
    assert "Open secret" in text and "XYZZY" not in text


def test_discoveries_leave_in_a_pack_only_when_asked_for(app, tmp_path):
    app.open(stocked("fly-by-night")[0])
    app.go("Content")
    for asked in (False, True):
        app.click("Export My content")
        with app.dialog("Export My content"):
            if asked:
                app.click("Include 1 discovery, 1 port, 1 job and 1 NPC template")
            app.click("Export…")
            app.give_path("Export pack", tmp_path / f"{asked}.json")
        assert ("XYZZY discovery" in (tmp_path / f"{asked}.json").read_text()) is asked


def test_a_deleted_template_and_a_pack_of_secrets_go_unnamed(app):
    table, (templates,) = stocked("nightsky")
    folder = own_packs(table.game)
    folder.edit(folder.new("XYZZY brood"), [templates.new("Bat")])
    folder.discard(folder.new("Old gear"))
    app.open(table)
    app.go("Content")
    app.click(templates.label)
    app.click("More for XYZZY NPC template")
    app.pick("Delete")
    assert ("Action", "Put back XYZZY NPC template from My content") in ask(app, "put back")
    app.keys("Escape", "Ctrl+G")
    assert "XYZZY" not in everything(app)
    assert [title for kind, title in ask(app, "put back") if kind == "Action"] == ["Put back Old gear"]
    app.keys("Escape")
    app.click("Removed…")
    assert app.menu_items() == ["Put back Old gear"]
    app.pick("Put back Old gear")


def test_the_print_window_offers_nothing_secret(app):
    app.open(marked("nightsky"))
    for hidden in (False, True):
        app.keys("Ctrl+P")
        with app.dialog("Print"):
            offered = [word in everything(app) for word in ("XYZZY", "BRUISER", "GM NOTES", "THE GM'S PAGE")]
            assert offered == [not hidden] * 4
            app.keys("Escape")
        app.keys("Ctrl+G")
