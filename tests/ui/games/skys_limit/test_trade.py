from skybuilder.games.skys_limit import buying, scores
from skybuilder.games.skys_limit.content import Skill
from tests.ui.games.skys_limit.test_sheet_in_play import open_with


def test_a_mount_is_bought_ridden_and_sold(app):
    open_with(app, lambda draft, who: buying.set_start(who, draft.content.take(Skill, "riding"), 60))
    app.type("Credits", 300)
    app.click("Buy…")
    with app.dialog("Buy gear"):
        app.click("Mount or vehicle")
        app.click("Saddle Strider")
        assert "That costs 380 cr, and Ana has 300 cr." in app.text()
        app.type("Price, %", 50)
        app.click("Buy")
    app.right_click("Saddle Strider")
    app.pick("Set off…")
    app.click("Apply")
    (ana,) = app.campaign.characters
    assert (ana.credits, scores.movement(ana)) == (110, 90)
    app.right_click("Saddle Strider")
    app.pick("Sell…")
    with app.dialog("Sell Saddle Strider"):
        app.click("Sell")
    (ana,) = app.campaign.characters
    assert (ana.credits, scores.movement(ana)) == (300, 30)
