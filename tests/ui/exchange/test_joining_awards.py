import pytest

from tests.exchange.test_awards import award, lines, spend
from tests.exchange.test_characters import first, party, post
from tests.exchange.test_goods import edit, trade
from tests.support.exchange import drop
from tests.support.exports import character_file
from tests.support.phones import Thumb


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


def test_pay_and_spending_add_up(app, tmp_path):
    edit(gm := party("skys-limit"), lambda who: setattr(who, "credits", 40))
    app.open(gm)
    home, file = post(app.table).alone(), tmp_path / "back.sky"
    trade(app.table, 50, "Lamp")
    trade(home, -15, "Tent")
    file.write_bytes(character_file(home, first(home).id))
    drop(app, file)
    with app.dialog(first(home).title):
        assert "The changes add up" in app.text()
        app.click("Replace")
    assert first(app.table).credits == 75
    assert [each.item.name for each in first(app.table).gear][-2:] == ["Lamp", "Tent"]


def test_what_a_phone_spends_during_the_review_is_not_taken_back(app, tmp_path):
    edit(gm := party("skys-limit"), lambda who: setattr(who, "credits", 40))
    app.open(gm)
    home, file = post(app.table).alone(), tmp_path / "back.sky"
    trade(home, -15, "Tent")
    file.write_bytes(character_file(home, first(home).id))
    drop(app, file)
    with app.dialog(first(home).title):
        thumb = Thumb(app.table, first(home).id)
        thumb.press("Gear")
        thumb.press("Credits", -5)
        assert "Choose whose to keep in 1 section" in app.text()
        app.click("Cancel")
    assert first(app.table).credits == 35
