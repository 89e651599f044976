from random import Random

from skybuilder.app.new_campaigns import random_campaign
from skybuilder.games import load_game


def test_a_ready_made_foe_states_its_strength_until_the_gm_changes_the_word(app):
    app.open(random_campaign(load_game("fragile-sky"), "Road", 1, Random(1)))
    app.go("Roster")
    app.click("Ready-made…")
    with app.dialog("Ready-made NPCs"):
        assert "Green · " in app.text()
        app.click("Scav boss")
        app.click("Add")
    assert "Boss · " in app.text()
    app.click("Scav boss")
    before = app.campaign.npcs[0]
    app.choose("Power", "Veteran")
    assert app.campaign.npcs[0] == before.model_copy(update={"strength": "Veteran"})
    assert "Veteran · " in app.text()
    app.keys("Ctrl+Z")
    assert app.find("Power").value == "Boss"
