import pytest

from skybuilder.games import INFOS
from skybuilder_ui.widgets.toast import Toast


def begin(app, game_id="fractal"):
    app.window.library_screen.new_character(game_id)
    app.settle()


@pytest.mark.parametrize("game_id", INFOS)
def test_a_draft_that_was_only_looked_at_is_not_kept(app, game_id):
    begin(app, game_id)
    app.keys("Alt+Right")
    app.window.show_library()
    assert app.window.library.listings() == [] and app.window.library.backups.histories() == []


def test_a_draft_with_one_choice_is_kept(app):
    begin(app)
    app.click("Buried alive")
    app.restart()
    assert len(app.window.library.listings()) == 1


def test_house_rules_are_chosen_before_the_first_character(app):
    begin(app)
    app.click("House rules…")
    with app.dialog("House rules"):
        app.click("Starting themes down")
        app.click("Starting tags down")
        assert app.all("Reset Starting tags")
        app.click("Close")
    assert "0 of 2 chosen" in app.text()
    app.click("Finish at random")
    (hero,) = app.campaign.characters
    assert [len(theme.tags) for theme in hero.starting_themes] == [2, 2]
    assert app.table.journal[-1].lines == (f"{hero.name} is ready",)


def test_finishing_at_random_keeps_what_it_could_choose(app):
    begin(app)
    app.click("House rules…")
    with app.dialog("House rules"):
        app.click("Offer Starter content")
        app.click("Close")
    app.click("Finish at random")
    (hero,) = app.campaign.characters
    assert (hero.draft_step, len(hero.starting_themes), bool(hero.name)) == ("tags", 3, True)
    assert "The rest is up to you" in app.text() and "Starter content is off" in app.text()


def test_a_name_can_be_typed_at_once(app):
    begin(app, "fragile-sky")
    app.write("Ada")
    assert app.campaign.characters[0].name == "Ada"


def test_a_single_character_has_no_party_menu_and_no_gms_printouts(app):
    def offers():
        titles = [action.text() for action in app.window.menuBar().actions()]
        shown = [action.text() for _, action in app.window.menuBar().commands if action.isVisible()]
        app.click("Print")
        with app.dialog("Print"):
            app.wait_for_work()
            gms = [bool(app.all(name)) for name in ("The GM's page", "Include GM notes")]
            app.click("Close")
        return titles[2], "Random party…" in shown, *gms

    begin(app)
    app.click("Finish at random")
    assert offers() == ("&Character", False, False, False)
    app.menu("File", "Turn into a campaign…")
    with app.dialog("Turn into a campaign"):
        app.click("Create")
    assert offers() == ("&Party", True, True, True)
    app.keys("Ctrl+Z")
    assert offers()[0] == "&Character"


def test_a_message_leaves_the_wizards_buttons_clear(app):
    begin(app)
    toast, button = Toast(app.window, "Saved"), app.find("Finish at random")
    assert toast.geometry().bottom() < button.mapTo(app.window, button.rect().topLeft()).y()


@pytest.mark.parametrize("game_id", INFOS)
def test_five_clicks_save_a_pdf_and_no_menu_names_a_gms_tool(app, game_id, tmp_path):
    def gms_tools():
        shown = (action.text() for _, action in app.window.menuBar().commands if action.isVisible())
        words = "party", "encounter", "npc", "notebook", "gm ", "rename campaign", "player", "adventure"
        return [text for text in shown if any(word in text.lower() for word in words)]

    app.click(f"New character: {INFOS[game_id].title}")
    assert not gms_tools()
    app.click("Finish at random")
    assert not gms_tools()
    assert app.print_to(tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")  # Print, Save PDF, Save.
