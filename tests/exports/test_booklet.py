from ctypes import c_int
from io import BytesIO
from random import Random

import pypdfium2
import pytest
from PIL import Image

from skybuilder.app.new_campaigns import example_campaign, random_campaign
from skybuilder.app.page_prints import players_view_of
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import view
from skybuilder.exports.booklet import PagePrint, page_png
from skybuilder.exports.pdf import Order, make_pdf
from skybuilder.exports.selection import Selection
from skybuilder.games import INFOS, load_game
from skybuilder.model.notebook import Audience, Page, PageKind, Passage
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.notebook.links import TargetKind, links_in
from skybuilder.printing.paper import Paper, PrintStyle
from skybuilder.storage.picture_reading import read_large_picture
from tests.support.pdf import assert_prints, assert_sound, text_of

USUAL, LARGE = PrintStyle(), PrintStyle(large_type=True, ink_saver=True)
EVERYTHING = f"""\
# Heading
Some *soft*, **loud**, ~~gone~~ and `coded` words, [a site](https://example.com) and <b>tags</b>.

- [x] done
  1. nested
     - [ ] deeper [[@inn|the pub]]

> [!warning] Mind
> the step

> quoted

| Roll | Result |
|--:|---|
| 1 | [[@inn\\|a bed]] |

```
fenced
```

![A lost chart](picture:{"0" * 64})

[note]: kept
"""


def world(*pages):
    table = random_campaign(load_game("fractal"), "Test", 1, Random(1))
    with table.change("Write") as draft:
        draft.add_pages([Page(id="inn", kind=PageKind.PLACE, title="The inn", is_known=True), *pages])
    return table


def page(text, secret="", **more):
    hidden = [Passage(text=secret, audience=Audience.GM)] if secret else []
    return Page(**{"id": "it", "title": "It", "passages": [Passage(text=text), *hidden], **more})


def printed(table, style=USUAL, **what):
    return make_pdf([Order(Selection(view(table, PLAYERS), view(table, GM)), **what)], Paper.A4, style=style)


def booklet(table, viewer, style=USUAL):
    return printed(table, style, booklets=[view(table, viewer)])


def ways_through(pdf):
    """The bookmarks, the pages that each page's links lead to, and the metadata without its dates."""
    raw = pypdfium2.raw
    with pypdfium2.PdfDocument(pdf) as document:
        marks = [(each.level, each.get_title(), each.get_dest().get_index()) for each in document.get_toc()]
        links = []
        for each in document:
            links.append([])
            place, link = c_int(0), raw.FPDF_LINK()
            while raw.FPDFLink_Enumerate(each, place, link):
                links[-1].append(
                    raw.FPDFDest_GetDestPageIndex(document, raw.FPDFLink_GetDest(document, link))
                )
        return marks, links, {key: v for key, v in document.get_metadata_dict().items() if "Date" not in key}


@pytest.mark.parametrize("style", [USUAL, LARGE])
def test_markdown_prints_as_its_words(style):
    rendered = booklet(world(page(EVERYTHING)), GM, style)
    words = (
        "Some soft, loud, gone and coded words",
        "a site and <b>tags</b>",
        "nested",
        "deeper the pub",
        "Mind",
    )
    more = ("the step", "quoted", "a bed", "fenced", "A picture is missing: A lost chart", "[note]: kept")
    assert_prints(rendered.pdf, *words, *more)
    assert not any(mark in text_of(rendered.pdf) for mark in ("[x]", "[[", "[!", "**", "|", "example.com"))
    assert rendered.warnings == ["A picture is missing, and a note stands in its place."]
    assert_sound(rendered.pdf)


@pytest.mark.parametrize("style", [USUAL, LARGE])
@pytest.mark.parametrize(
    "text",
    [
        "> " * 200 + "last",
        "".join(f"{'  ' * depth}- item\n" for depth in range(12)) + "\nlast",
        "|" + "a|" * 30 + "\n|" + "-|" * 30 + "\n|" + "b|" * 29 + "last|",
        "- " + "long " * 1500 + "last",
        "-\n- [ ]\n\n#\n\n>\n\n> [!note]\n\n[[@ ![[@gone]] last",
    ],
    ids=["deep quotes", "deep lists", "wide table", "long item", "empty things"],
)
def test_awkward_text_prints_to_its_end(text, style):
    assert "last" in text_of(booklet(world(page(text, text)), GM, style).pdf).split("GM only")[-1]


@pytest.mark.parametrize("style", [USUAL, LARGE])
def test_contents_bookmarks_and_links_lead_to_their_pages(style):
    pdf = booklet(world(page("See [[@inn]].", "Hush")), GM, style).pdf
    marks, links, about = ways_through(pdf)
    assert marks == [
        (0, about["Title"], 0),
        (0, "Contents", 1),
        (0, "Places", 2),
        (1, "The inn", 2),
        (0, "Pages", 3),
        (1, "It", 3),
    ]
    assert links == [[], [2, 3], [], [2]]
    assert "The inn 3" in " ".join(text_of(pdf).split()) and "GM only Hush" in " ".join(text_of(pdf).split())


def test_the_players_booklet_is_the_same_whatever_the_secrets():
    plain = world(page("Ask the abbot.", is_known=True))
    secretive = world(
        Page(id="plot", kind=PageKind.FACTION, title="A plot"),
        page("Ask [[@plot|the abbot]].\n\n![[@plot]]", "He lies", is_known=True, tags=["liar"]),
    )

    def all_of(table, viewer):
        pdf = booklet(table, viewer).pdf
        return ways_through(pdf), text_of(pdf), len(pdf)

    assert all_of(plain, PLAYERS) == all_of(secretive, PLAYERS)
    assert all_of(plain, GM) != all_of(secretive, GM)


def test_a_handout_holds_what_players_would_read_and_stays_hidden():
    plain, secretive = (world(page("Come at dusk.", each, kind=PageKind.HANDOUT)) for each in ("", "A trap"))
    pdf = printed(secretive, pages=[PagePrint("it", lambda: players_view_of(secretive, "it", GM))]).pdf
    assert text_of(pdf).split() == ["It", "Come", "at", "dusk."]
    first, second = (page_png(players_view_of(each, "it", GM), "it")[0] for each in (plain, secretive))
    width, height = Image.open(BytesIO(first)).size
    assert first == second and width == 1680 and height < 700
    assert not view(secretive, GM).notebook.page("it").is_known
    with pytest.raises(NotPossible):
        players_view_of(secretive, "it", PLAYERS)


def test_a_page_too_long_for_a_picture_is_refused():
    with pytest.raises(NotPossible, match="too long for one picture"):
        page_png(view(world(page("Line\n\n" * 200, is_known=True)), PLAYERS), "it")


def test_a_picture_prints_for_those_who_may_see_it(tmp_path):
    Image.new("RGB", (900, 2000), "red").save(tmp_path / "a.png")
    table, picture = world(), read_large_picture(tmp_path / "a.png")
    key = table.pictures.add(picture.data)
    with table.change("Write") as draft:
        draft.add_pages([page("Look.", f"![A door](picture:{key})", is_known=True)])
    assert b"/Subtype /Image" in booklet(table, GM, PrintStyle(large_type=True)).pdf
    assert b"/Subtype /Image" not in booklet(table, PLAYERS).pdf
    assert_prints(booklet(table, GM, LARGE).pdf, "A picture is left out to save ink: A door")


@pytest.mark.parametrize("game", INFOS)
def test_every_example_has_a_linked_world_whose_secrets_stay_out_of_the_players_booklet(game):
    table = example_campaign(load_game(game))
    notebook = view(table, GM).notebook
    assert {each.kind for each in notebook.pages} >= set(PageKind) - {PageKind.RECAP, PageKind.PLAIN}
    links = [link for each in notebook.pages for link in links_in(each.text)]
    assert {notebook.targets[link.target].kind for link in links} == set(TargetKind) - {TargetKind.ITEM}
    assert all(faction.goal and faction.members and faction.plans for _, faction in notebook.factions)
    assert any(each.is_known and each.passages[-1].audience is Audience.GM for each in notebook.pages)
    ours, theirs = (booklet(table, viewer).pdf for viewer in (GM, PLAYERS))
    hidden = [each.name for each in notebook.pages if not each.is_known]
    assert_prints(ours, "GM only", *hidden)
    assert not any(words in text_of(theirs) for words in ("GM", *hidden))
    players = view(table, PLAYERS).notebook
    assert not any(name in players.plain_text(each) for each in players.pages for name in hidden)
    assert_sound(ours)
