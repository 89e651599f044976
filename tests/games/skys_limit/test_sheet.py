from random import Random

from skybuilder.app.new_campaigns import random_campaign
from skybuilder.exports.pdf import make_pdf
from skybuilder.games.skys_limit import wording
from skybuilder.games.skys_limit.content import Gear
from skybuilder.games.skys_limit.game import GAME
from skybuilder.games.skys_limit.model import Possession
from skybuilder.printing.paper import Paper
from tests.games.test_contract import pdf_of
from tests.support.exports import order
from tests.support.pdf import assert_prints, assert_sound, text_of


def test_a_long_story_flows_on_and_the_authors_skills_are_told_from_starter_ones():
    table = random_campaign(GAME, "Saga", 1, Random(1))
    with table.change("Write") as draft:
        (who,) = draft.party()
        who.story, who.start["ignore"] = "Far from home. " * 600 + "THE END", 0
    pdf = pdf_of(table)
    assert_prints(pdf, "home. THE END", "Dodge*", "* Starter: by Skybuilder")
    assert_sound(pdf)


def test_a_new_character_has_room_on_letter_for_an_evenings_finds():
    table = random_campaign(GAME, "Saga", 12, Random(0))
    with table.change("Find", enforce=False) as draft:
        for who in draft.party():
            who.gear += [Possession(item=Gear(name=f"Find {number}")) for number in range(3)]
    ids = [who.id for who in table.campaign.characters]
    assert "Page 2 of" not in text_of(make_pdf([order(table, ids)], Paper.LETTER).pdf)


def test_paper_gives_the_number_to_roll_under_for_each_attack(scene):
    scene.give("slug-pistol")
    assert_prints(
        pdf_of(scene.table),
        "Slug Pistol Pistol 30 15 8+1d8 to 15 m · −2 from 5, −4 from 10",
        "Dodge 10 (half 5)",
    )


def test_a_run_of_names_is_in_reading_order():
    assert wording.some(["Zoology", "Étiquette", "archery"]) == "archery, Étiquette, Zoology"
