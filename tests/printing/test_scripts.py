from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import ImageChops

from skybuilder.printing.kit import Dots, Run, Text
from skybuilder_ui.shaper import QtShaper
from tests.printing.pictures import SCALE, amount, halves, ink, printed
from tests.support.pdf import assert_prints, assert_sound, page_count, text_of


@pytest.fixture
def picture(qapp):
    def draw(*parts, **style):
        rendered = printed(Text(*parts, size=24, **style), shaper=QtShaper())
        assert rendered.warnings == []
        return ink(rendered.pdf)

    return draw


@pytest.mark.parametrize("style", [{}, {"bold": True}, {"italic": True}, {"serif": True}])
def test_embedded_scripts_and_symbols_are_real_text(style):
    texts = [
        "Tom <the Red> & Co",
        "Łucja Dvořák",
        "Ольга",
        "Νίκη",
        "Nguyễn",
        "李明",
        "さくら",
        "한국",
        "− → ← × ✓ ★ ≤ ½ ♥ ⚠",
    ]
    rendered = printed(*(Text(text, **style) for text in texts))
    assert_sound(rendered.pdf)
    assert_prints(rendered.pdf, *texts)
    assert rendered.warnings == []


def test_untidy_text_prints_like_clean_text():
    untidy = "Dvor\u030ca\u0301k\t\x00\x1b  was\u202e\r\n\r\n\r\n\r\nhere\ufeff\n"
    assert ink(printed(untidy).pdf).tobytes() == ink(printed("Dvořák was\n\nhere").pdf).tobytes()
    assert page_count(printed("a" + "\n" * 500 + "b").pdf) == 1


def test_emoji_and_unassigned_characters_print_as_codes(qapp):
    rendered = printed("a🐉b 😀\ufe0f \u0378", shaper=QtShaper())
    assert_prints(rendered.pdf, "a[U+1F409]b [U+1F600] [U+0378]")
    assert rendered.warnings == [
        "No font can print some characters, so their codes stand in: [U+1F409], [U+1F600], [U+0378]."
    ]


def test_without_a_shaper_nothing_vanishes():
    rendered = printed("שם")
    assert_prints(rendered.pdf, "[U+05E9]", "[U+05DD]")
    assert "[U+05E9]" in rendered.warnings[0]


@pytest.mark.parametrize(("word", "other"), [("ليلى", "أحمد"), ("שלום", "עולם"), ("नमस्ते", "सीता")])
def test_outlined_scripts_are_drawn(picture, word, other):
    assert 25 < picture(word).width / SCALE < 90
    assert picture(word).tobytes() != picture(other).tobytes()
    assert amount(picture(word, bold=True)) > amount(picture(word))


def test_arabic_letters_join(picture):
    def has_break(drawn):
        return not all(drawn.point(lambda level: level > 100).getprojection()[0][3:-3])

    assert not has_break(picture("ليلى"))
    assert has_break(picture("ل\u200cي\u200cل\u200cى"))


def test_a_devanagari_conjunct_is_one_shape(picture):
    assert picture("क्ष").width < 0.75 * picture("कष").width


@pytest.mark.parametrize("text", ["םםם ייי", "םםםייי"], ids=["words", "letters"])
def test_hebrew_runs_from_the_right(picture, text):
    left, right = halves(picture(text))
    assert amount(right) > 1.1 * amount(left)


def test_a_hebrew_word_keeps_its_place_in_an_english_sentence(picture):
    start = picture("Met")
    whole = picture("Met םםםםםםםם םםםם")
    difference = ImageChops.difference(start, whole.crop((0, 0, *start.size)))
    assert amount(difference) < amount(start) / 20


def test_marks_and_badges_keep_their_order_beside_hebrew(picture):
    left, right = halves(picture("י ", Dots(3, 8, size=30)))
    assert amount(left) > 2 * amount(right)
    left, right = halves(picture(*(Run(word, size=24, pill=True) for word in ("םםםם", "ייייייייי"))))
    assert amount(left) > amount(right)


@pytest.mark.parametrize(
    "text", ["مرحبا بالعالم " * 40, "ب" * 600, "क्षि" * 300, "李明说，" * 100], ids=range(4)
)
def test_long_text_in_any_script_wraps(qapp, text):
    pdf = printed(text, shaper=QtShaper()).pdf
    assert_sound(pdf)
    assert "U+" not in text_of(pdf)
    drawn = ink(pdf)
    assert 450 < drawn.width / SCALE < 538
    assert drawn.height / SCALE > 18


def test_shaping_works_off_the_main_thread(picture):
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(picture, "ليلى").result().tobytes() == picture("ليلى").tobytes()


@pytest.mark.parametrize("letter", ["ם", "ا", "ग"])
def test_outlines_stand_on_the_baseline(qapp, letter):
    assert QtShaper().shape(letter, False).descent == pytest.approx(0, abs=0.02)
