"""The GM's page."""

from random import Random

from skybuilder.app.new_campaigns import example_campaign, random_campaign
from skybuilder.exports.pdf import make_pdf
from skybuilder.games import load_game
from skybuilder.model.board import Stage
from skybuilder.play.foes import hold_back
from skybuilder.printing.paper import Paper
from tests.support.exports import order
from tests.support.pdf import text_of


def test_both_tables_of_a_large_party_have_the_same_rows(tmp_path):
    table = random_campaign(load_game("fragile-sky"), "Squad", 8, Random(1))
    with table.change("Take part") as draft:
        draft.party()[0].bonus_spark = True
    (path := tmp_path / "gm.pdf").write_bytes(make_pdf([order(table, gm_page=True)], Paper.A4).pdf)
    assert text_of(path).count("Spark") == 2


def test_a_reserve_is_printed_with_its_round(tmp_path):
    table = example_campaign(load_game("fragile-sky"))
    with table.change("Hold back") as draft:
        encounter = next(each for each in draft.board.encounters if each.stage is Stage.PREPARED)
        hold_back(draft, encounter, draft.campaign.foes(encounter.id)[0].id, 7)
    (path := tmp_path / "gm.pdf").write_bytes(make_pdf([order(table, gm_page=True)], Paper.A4).pdf)
    assert text_of(path).count("Arrives in round 7") == 1
