"""What a character is called where there is little room."""

import pytest

from skybuilder.basics.words import first_name


@pytest.mark.parametrize(
    ("name", "short"),
    [("Dr. Emeka Lovelace", "Emeka"), ("Sister Agnes Tull", "Agnes"), ("Drew Pell", "Drew"), ("Doc", "Doc")],
)
def test_a_title_is_not_a_first_name(name, short):
    assert first_name(name) == short
