"""A player's edit, made without seeing the GM's."""

import pytest

from skybuilder.phones.shared_text import merged


@pytest.mark.parametrize(
    ("was", "typed", "now", "both"),
    [
        ("Owes", "Owe", "Owes", "Owe"),
        ("Ada ", "Ada L", "Ada", "Ada L"),
        ("Owes Bo.", "Owes Bo. Lots", "GM: Owes Bo.", "GM: Owes Bo. Lots"),
        ("Owes", "Owes me", "Owes\nHunted", "Owes me\nHunted"),
        ("one two three", "one two, three", "A one two three Z", "A one two, three Z"),
        ("one two", "", "one and two", "and "),
        ("old", "old!", "new", "!new"),
    ],
)
def test_both_edits_are_kept(was, typed, now, both):
    assert merged(was, typed, now) == both
