from random import Random

from skybuilder.app.new_campaigns import random_campaign
from skybuilder.games.skys_limit import buying, scores
from skybuilder.games.skys_limit.content import Gear, Skill
from skybuilder.games.skys_limit.game import GAME
from skybuilder.games.skys_limit.model import Possession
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


def test_the_party_is_paid_and_charged_and_sells_the_stash_with_no_sums(app):
    table = random_campaign(GAME, "Road", 2, Random(1))
    with table.change("Set up", enforce=False) as draft:
        for who, credits in zip(draft.party(), (10, 0), strict=True):
            who.credits = credits
        draft.world.stash = [Possession(item=Gear(name="Drum", price=30), count=3)]
    app.open(table)
    app.go("Party")
    app.click("Pay and expenses…")
    with app.dialog("Pay and expenses"):
        app.type("Amount in credits", 5)
        app.choose("Which way", "They spend")
        assert "owes 5 cr, and has 0 cr" in app.text()
        app.choose("Which way", "They receive")
        app.click("Confirm")
    assert [who.credits for who in app.campaign.party()] == [15, 5]
    app.click("Sell from the stash…")
    with app.dialog("Sell from the stash"):
        app.click("Everything")
        app.click("Sell")
    assert [who.credits for who in app.campaign.party()] == [37, 28] and not app.campaign.world.stash
    app.keys("Ctrl+Z")
    assert app.campaign.world.stash[0].count == 3
