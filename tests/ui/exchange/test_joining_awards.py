import pytest

from tests.exchange.test_awards import award, lines, spend
from tests.exchange.test_characters import first, party, post
from tests.support.exchange import drop
from tests.support.exports import character_file


@pytest.mark.parametrize(("choice", "ledger"), [("", [10, -2, 5]), ("Take theirs", [10, -2])])
def test_an_award_and_a_purchase_are_joined_unless_a_side_is_chosen(app, tmp_path, choice, ledger):
    gm = party("skys-limit")
    award(gm, 10)
    app.open(gm)
    home, file = post(app.table).alone(), tmp_path / "back.sky"
    award(app.table, 5)
    spend(home)
    file.write_bytes(character_file(home, first(home).id))
    drop(app, file)
    with app.dialog(first(home).title):
        if choice:
            app.click(f"{choice}: LP, skills and abilities")
        app.click("Replace")
    assert lines(app.table) == ledger
