"""Roll and apply, which stops wherever the GM has a consequence to name."""

import pytest

from skybuilder.games.fractal.play.party_check import party_check
from skybuilder.games.fractal.play.pool import edges
from skybuilder.games.fractal.play.risks import risk_roll
from tests.games.fractal.party import party


def roll_and_apply(app, faces):
    app.open(party())
    app.window.campaign_screen.desk.roll(risk_roll("Ada", "Knots"))
    app.type("Plain dice", faces)
    app.click("Roll and apply")


@pytest.mark.parametrize("faces", ["5 1", "2 1"])
def test_it_waits_for_the_consequence_of_anything_but_a_success(app, faces):
    roll_and_apply(app, faces)
    assert not app.table.undo_name
    app.click("A wound")
    app.click("Apply")
    assert len(app.table.campaign.find("Ada").hindrances) == 1


def test_a_success_goes_through(app):
    roll_and_apply(app, "6 1")
    assert "Success" in app.table.journal[-1].told


def test_in_a_party_check_each_heros_tags_are_one_line_until_opened(app):
    app.open(party())
    hero = app.campaign.party()[0]
    tag = [edge for _, group in edges(hero) for edge in group][-1].label
    app.window.campaign_screen.desk.roll(party_check())
    folded = len(app.all(tag))
    app.click(f"Fold or unfold {hero.title}: Tags")
    assert len(app.all(tag)) == folded + 1
    app.click_in_tray(tag)
    app.click(f"Fold or unfold {hero.title}: Tags")
    assert len(app.all(tag)) == folded + 1 and f"{hero.title}: 2 dice" in app.text()
