from skybuilder.games.nightsky.resolver import defence
from tests.games.nightsky.party import party


def test_armour_is_worn_and_taken_off_on_the_sheet(app):
    app.open(party())
    app.go("Wren")
    app.click("Add a possession…")
    with app.dialog("Add a possession"):
        app.click("Mail shirt")
        app.keys("Esc")
    assert "worn · armour 2" in app.text() and defence(app.campaign.find("Wren")) == 12
    app.click("More for Mail shirt")
    app.pick("Take off")
    assert "not worn · armour 2" in app.text() and defence(app.campaign.find("Wren")) == 13
