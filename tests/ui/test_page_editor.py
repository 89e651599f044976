"""Writing a page, with real keys and clicks."""

import re
from random import Random

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from skybuilder.app.actions import pages
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import send
from skybuilder.engine.table import view
from skybuilder.games import load_game
from skybuilder.model.board import Stage
from skybuilder.model.notebook import Audience, PageKind, Passage
from skybuilder.model.viewer import PLAYERS
from skybuilder_ui.notebook.editor.editor import PageEditor
from skybuilder_ui.notebook.editor.withheld import withheld_places
from tests.notebook.odd_markdown import odd_page


class Writer:
    def __init__(self, app):
        table = random_campaign(load_game("fractal"), "World", 2, Random(1))
        self.app, self.id = app, send(table, pages.new_page.request(PageKind.PLACE, "Carillon"))
        self.other = send(table, pages.new_page.request(PageKind.TABLE, "Rumours"))
        send(table, pages.type_page.request(self.other, [Passage(text="- Rain\n- Fog")]))
        send(table, pages.set_page_known.request(self.id, True))
        app.open(table)
        self.desk = app.window.campaign_screen.desk
        self.open()

    def open(self):
        self.desk.link_followed.emit(self.id, "")
        self.app.settle()
        self.editor = self.app.window.findChild(PageEditor)
        self.editor.setFocus()

    def begin(self, *passages):
        made = [Passage(text=each) if isinstance(each, str) else each for each in passages]
        send(self.app.table, pages.mark_passage.request(self.id, made))
        self.app.settle()
        self.editor.setFocus()

    @property
    def page(self):
        return next(page for page in self.app.campaign.pages if page.id == self.id)

    @property
    def public(self):
        return view(self.app.table, PLAYERS).notebook.page(self.id).text

    @property
    def shown(self):
        return "\n".join(box.text.toPlainText() for box in self.editor.boxes)

    def click_on(self, words, dx=0):
        text = self.editor.current
        cursor = text.page.find(words)
        cursor.setPosition(cursor.selectionStart() + (not dx))
        point = text.cursorRect(cursor).center()
        point.setX(point.x() + dx)
        self.app.click_at(text.viewport(), point)

    def paste(self, **parts):
        data = QMimeData()
        for name, value in parts.items():
            getattr(data, name)(value)
        self.editor.current.insertFromMimeData(data)
        self.app.settle()


@pytest.fixture
def w(app):
    yield Writer(app)
    QApplication.clipboard().clear()


def test_markdown_shortcuts_and_keys(app, w):
    app.write("## Quay\nA **big** bell, *old* and ")
    app.keys("Ctrl+B")
    app.write("loud")
    app.keys("Ctrl+B")
    app.write(".\n- Tea\n")
    app.keys("Tab")
    app.write("Hot\n\n\n1. One\nTwo\n\n[] Pay\n\n> Said")
    assert w.page.text == (
        "## Quay\n\nA **big** bell, *old* and **loud**.\n\n"
        "- Tea\n  - Hot\n1. One\n2. Two\n- [ ] Pay\n\n> Said"
    )
    assert "*" not in w.shown
    w.click_on("Pay", dx=-14)
    assert "- [x] Pay" in w.page.text


def test_undo_goes_back_by_words_and_the_caret_stays(app, w):
    w.begin("First\n\nLast")
    app.keys("Ctrl+Home", "End", "Return")
    app.write("one two three")
    app.keys("Ctrl+Z")
    assert w.page.text == "First\n\none two \n\nLast"
    app.write("four")
    assert w.page.text == "First\n\none two four\n\nLast"


def test_a_table_is_filled_with_tab(app, w):
    app.click("Add a table")
    for cell in ["d6", "What", "1", "a|b", "2", "c", "3"]:
        app.write(cell)
        app.keys("Tab")
    app.keys("Return", "Return")
    app.write("After")
    assert w.page.text == "| d6 | What |\n| --- | --- |\n| 1 | a\\|b |\n| 2 | c |\n| 3 |  |\n\nAfter"


def test_typing_anywhere_in_odd_markdown_loses_no_word(app, w):
    for seed in range(25):
        w.begin(text := odd_page(rng := Random(seed)))
        field = w.editor.current
        for _ in range(3):
            field.put_caret(rng.randrange(field.page.characterCount()))
            app.write("Ω")
        assert w.page.text.count("Ω") == 3
        assert re.sub(r"[\W_Ω\d]", "", text) in re.sub(r"[\W_Ω\d]", "", w.page.text)


def test_any_keys_leave_the_stored_text_the_same_as_the_shown(app, w):
    keys = [
        "Return",
        "Backspace",
        "Del",
        "Left",
        "Up",
        "Down",
        "Shift+Down",
        "Shift+Left",
        "Ctrl+B",
        "End",
        "Ctrl+X",
        "Ctrl+V",
    ]
    for seed in range(12):
        w.begin(odd_page(rng := Random(seed)).replace("```", "").replace("<", ""))
        for _ in range(25):
            app.keys(rng.choice(keys))
            app.write(rng.choice(["", "Ω"]))
            assert w.page.text.count("Ω") == w.shown.count("Ω")


def test_a_link_follows_its_target_and_is_one_thing(app, w):
    app.write("Ask [[rum\n now")
    assert w.page.text == f"Ask [[@{w.other}]] now"
    send(app.table, pages.type_page_title.request(w.other, "<b>Talk</b>"))
    assert "<b>Talk</b> now" in w.shown
    send(app.table, pages.delete_page.request(w.other))
    assert w.editor.current.page.find("Talk").charFormat().fontStrikeOut()
    send(app.table, pages.restore_page.request(w.other))
    w.click_on("Talk")
    assert w.editor.page_id == w.other
    w.open()
    app.keys("Ctrl+End", *["Backspace"] * 5)
    assert w.page.text == "Ask "


def test_the_list_of_links_leaves_a_passing_caret_alone(app, w):
    w.begin("See [[Elsewhere]]")
    app.keys("Ctrl+End", "Left", "Left")
    app.write("s\n")
    assert (w.page.text, len(app.campaign.pages)) == ("See [[Elsewheres\n\n]]", 2)
    app.keys("Ctrl+End")
    app.click("Add a link")
    app.write("rum\n")
    assert f"[[@{w.other}]]" in w.page.text


def test_a_link_makes_what_is_missing_and_the_page_is_alive(app, w):
    app.write("[[Ninth bell")
    app.keys("Down", "Down", "Return")
    app.mark("Ninth bell", 2)
    assert app.campaign.board.clocks[0].filled == 2
    w.editor.setFocus()
    app.write(" 2d6 [[Rumours]] [[Ambush")
    app.keys("Up", "Return")
    assert "Ninth" not in w.public
    w.click_on("2d6")
    assert w.desk.rolling.waiting_throw.pools[0].dice == (6, 6)
    app.click("Roll on Rumours")
    assert w.desk.rolling.waiting_throw.pools[0].dice == (2,)
    app.click("Start “Ambush”")
    assert app.campaign.board.encounters[0].stage is Stage.RUNNING
    app.click("End encounter")
    app.go("Notebook")
    app.click("Go to “Ambush”")
    assert app.campaign.board.encounters[0].stage is Stage.OVER


def test_no_key_carries_a_secret_over_its_edge(app, w):
    w.begin("Before\n\nHush\n\nAfter")
    app.keys("Ctrl+Home", "Down", "Ctrl+Shift+L")
    secret = w.page.passages[1]
    assert (secret.text, secret.audience, w.public) == ("Hush", Audience.GM, "Before\n\nAfter")
    app.keys("Del", "Home", "Backspace", "Del", "Down", "Ctrl+A", "Ctrl+C", "Right", "Right", "End", "Ctrl+V")
    assert [each.text for each in w.page.passages] == ["Before", "Hush", "After", "Hush"]
    assert w.public == "Before\n\nAfter"
    app.click("Reveal this passage", nth=0)
    assert w.public == "Before\n\nHush\n\nAfter"
    app.click("Hide this passage")
    assert w.page.passages[1] == secret


def test_undoing_words_keeps_the_secret_and_undoing_the_mark_says_so(app, w):
    app.write("Hush")
    app.click("Make GM only")
    app.write("ed")
    app.keys("Ctrl+Z")
    assert (w.page.text, w.public) == ("Hush", "")
    app.keys("Ctrl+Z")
    assert "no longer GM only" in app.text()


def test_players_read_their_own_page_and_cannot_write(app, w):
    w.begin(f"Open. See [[@{w.other}]]", Passage(text="Hush", audience=Audience.GM))
    before = w.page
    app.click("Hide GM material")
    w.editor.setFocus()
    app.write("x\n")
    app.keys("Backspace", "Ctrl+Shift+L")
    assert (w.shown, w.page) == ("Open.", before)


def test_pictures_and_pastes(app, w, tmp_path):
    image = QImage(40, 30, QImage.Format.Format_RGB32)
    image.fill(0)
    image.save(str(path := tmp_path / "map.png"))
    w.begin(lost := f"![Chart](picture:{'a' * 64})")
    assert "Missing picture: Chart" in app.text()
    app.keys("Ctrl+End")
    data, field = QMimeData(), w.editor.current
    data.setUrls([QUrl.fromLocalFile(path)])
    drag = (
        Qt.DropAction.CopyAction | Qt.DropAction.MoveAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.ShiftModifier,
    )
    at = field.cursorRect().center() + QPoint(40, 0)
    QApplication.sendEvent(field.viewport(), QDragEnterEvent(at, *drag))
    QApplication.sendEvent(field.viewport(), drop := QDropEvent(at, *drag))
    assert drop.dropAction() is Qt.DropAction.CopyAction
    w.paste(setHtml=f"<i>Old</i><img src='{path}'>", setText="Old")
    assert re.fullmatch(re.escape(lost) + r"!\[\]\(picture:\w{64}\)\*Old\*", w.page.text)
    assert app.table.pictures.get(w.page.picture_keys()[1])


def test_the_largest_page_is_written_in_and_a_larger_is_refused(app, w):
    w.begin(text := ("word " * 199 + "end\n\n") * 1999 + "x" * 999)
    app.keys("Ctrl+Home")
    app.write("ab")
    assert w.page.text == f"a{text}"
    assert "at most 2 MB" in app.text()


def test_what_a_pasted_note_keeps_for_the_gm_is_gm_only(app, w):
    w.begin("Before")
    app.keys("Ctrl+End")
    w.paste(setText="Open %%Xyzzy remark%% words\r\n\r\n> [!gm] Xyzzy\r\n> plugh\r\n\r\n> [!tip] Tea")
    app.keys("Return")
    app.write("Cake")
    assert w.public == "Before\n\nOpen words\n\n> [!tip] Tea\n>\n> Cake"
    assert all(words in w.shown for words in ("Xyzzy remark", "plugh")) and "[!tip]" not in w.shown
    app.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert "Xyzzy" not in w.public


@pytest.mark.parametrize("head", ["> [!gm] ", "[!GM]", ">[!secret] ", "> [!note] GM only: "])
def test_a_secret_callout_that_is_typed_is_gm_only(app, w, head):
    w.begin("Before")
    app.keys("Ctrl+End", "Return")
    app.write(f"{head}Xyzzy")
    app.keys("Return")
    app.write("plugh")
    assert w.public == "Before"
    assert "Xyzzy" in w.page.passages[-1].text and "plugh" in w.shown and "[!" not in w.shown


def test_a_typed_callout_takes_the_words_after_it_and_an_open_one_stays_open(app, w):
    w.begin("Xyzzy\n\nAfter")
    app.keys("Ctrl+Home")
    app.write("[!gm]")
    assert (w.public, w.page.passages[0].text) == ("After", "Xyzzy")
    w.begin("")
    app.write("> [!tip] Tea")
    assert "Tea" in w.public


def shaded(w):
    found = []
    for text in (box.text for box in w.editor.boxes):
        if (ids := w.editor.open_ids(text)) is not None:
            for line in text.page.lines(0, text.page.characterCount()):
                found += [line.text()[start:end].strip() for start, end in withheld_places(line, ids)]
    return found


def test_the_words_that_players_do_not_get_are_shaded_until_the_link_is_revealed(app, w):
    lair = send(app.table, pages.new_page.request(PageKind.PLACE, "Lair"))
    link, own = f"[[@{lair}]]", f"[[@{w.id}]]"
    text = f"It **rains**. Ask at {link} first! See [[@{lair}|the mine]].\n\n- {own}, {link}, {own}"
    w.begin(text, Passage(text=f"Only {link}.", audience=Audience.GM))
    assert shaded(w) == ["Ask at Lair first!", ", Lair"]
    assert w.public == f"It **rains**. See the mine.\n\n- {own}, {own}"
    assert "shaded words, which link to what is hidden: Lair" in app.text()
    before = w.editor.boxes[0].grab().toImage()
    send(app.table, pages.set_page_known.request(lair, True))
    app.settle()
    assert not shaded(w) and "shaded words" not in app.text()
    assert w.editor.boxes[0].grab().toImage() != before


def test_the_note_on_shaded_words_follows_typing_and_is_only_for_the_players_pages(app, w):
    app.write("Hear the [[Rumo")
    app.keys("Return")
    assert "shaded words" in app.text()
    send(app.table, pages.set_page_known.request(w.id, False))
    app.settle()
    assert "shaded words" not in app.text() and not shaded(w)
    app.keys("Ctrl+Z", "Ctrl+A", "Backspace")
    assert w.page.is_known and "shaded words" not in app.text()
