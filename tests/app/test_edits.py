import pytest

from skybuilder.model.edits import Merge, joined_text


@pytest.mark.parametrize(
    ("was", "mine", "theirs", "both"),
    [
        ("a red kite", "a big red kite", "a red kite, torn", "a big red kite, torn"),
        ("", "Mine.", "Theirs.", "Theirs. Mine."),
        ("One.", "One. Two.", "One. Three.", "One. Three. Two."),
        ("a red kite", "a blue kite", "a reddish kite", None),
        ("a red kite", "", "a big red kite", None),
    ],
)
def test_edits_of_different_words_are_joined(was, mine, theirs, both):
    assert joined_text(was, mine, theirs) == both


def test_lists_and_tables_keep_both_sides_and_only_a_true_clash_is_told():
    was = {"tags": ["a", "b"], "dots": {"x": 1, "y": 1}, "count": 3, "rows": [1, 2]}
    mine = {"tags": ["b", "c"], "dots": {"x": 1}, "count": 5, "rows": [7, 2]}
    theirs = {"tags": ["a", "b", "d"], "dots": {"x": 2, "y": 1}, "count": 2, "rows": [1, 2, 3]}
    merge = Merge(was, mine, theirs)
    assert merge.value == {"tags": ["b", "d", "c"], "dots": {"x": 2}, "count": 5, "rows": [7, 2, 3]}
    assert merge.clashes == ["Count was changed to “2” meanwhile."]
