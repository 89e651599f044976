import pytest

from skybuilder.basics.face import initials_of
from skybuilder.basics.words import first_name, name_within, reading_order, untaken


def test_names_sort_as_people_read():
    names = ["archery", "Étiquette", "Łowca", "Ørn", "Rat", "Rat 2", "rat 10", "Ratcatcher", "Zoology"]
    assert sorted(set(names), key=reading_order) == names


def test_a_taken_name_gets_the_next_number():
    taken = ["Rat 1", "rat 2", "Rat 7", "Maud"]
    assert [untaken(name, taken) for name in ("Rat 2", "Rat 3", "Maud")] == ["Rat 8", "Rat 3", "Maud 2"]


@pytest.mark.parametrize(
    ("name", "short"),
    [("Dr. Emeka Lovelace", "Emeka"), ("Sister Agnes Tull", "Agnes"), ("Drew Pell", "Drew"), ("Doc", "Doc")],
)
def test_a_title_is_not_a_first_name(name, short):
    assert first_name(name) == short


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Frightened villager 2", "Villager 2"),
        ("Will-o'-the-wisp 12", "Will-o'… 12"),
        ("Corvane's man", "Corvane's…"),
        ("Scav lookout", "Lookout"),
        ("Wolf 1", "Wolf 1"),
    ],
)
def test_a_name_in_little_room_keeps_what_tells_it_apart(name, short):
    assert name_within(name, 11) == short


def test_copies_have_different_initials():
    names = ("Port Guard 2", "Wolf 12", "Wolf 1", "Ada Byron King", "7")
    assert [initials_of(name) for name in names] == ["P2", "12", "W1", "AB", "7"]
