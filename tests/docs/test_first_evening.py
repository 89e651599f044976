"""The ten steps of docs/first-evening.md, in the window."""

from skybuilder.journal.entry import Happening
from skybuilder.model.notebook import recap_page
from tests.support.inviting import invite, thumb_of


def test_the_ten_steps_lead_from_the_library_to_a_recap(app):
    app.click("Adventures to run…")
    with app.dialog("Starter adventures"):
        app.click("Open: Right of Way")
    ines = app.campaign.party()[0]
    app.keys("F5")
    phone = thumb_of(invite(app), ines.id)
    app.click("Start session 1")
    assert app.campaign.in_session

    app.keys("Ctrl+K")
    app.write("Notice of evacuation")
    app.keys("Return")
    app.click("Show to players")
    with app.dialog("Reveal it"):
        app.click("Reveal and show")
    screen = app.window.campaign_screen.players_screen
    assert screen.content().subject == "Notice of evacuation"
    app.keys("F8")
    assert screen.content().handout is None

    phone.go("Finesse", "Roll", "Done")
    assert (app.table.journal[-1].kind, app.table.journal[-1].who) == (Happening.ROLL, ines.name)

    app.go("Encounters")
    app.click("Open The weighbridge")
    assert "forecast" in app.text().lower()
    app.click("Start")
    app.click(f"Pick {ines.name}")
    app.click("Apply" if app.all("Apply") else "Done")
    assert "Your turn" in phone.html
    app.keys("N")
    assert "Your turn" not in phone.html
    app.keys("Ctrl+Z")
    assert "Your turn" in phone.html

    app.click("End encounter")
    with app.dialog("Share out loot"):
        app.click("Search Corvane's strongbox")
        app.click("Share out")
    assert any(cache.is_found for cache in app.campaign.caches)

    app.menu("Party", "Party rest…")
    with app.dialog("Rest"):
        app.click("Confirm")
    app.click("End session 1")
    with app.dialog("End session"):
        app.click("End session")
    assert not app.campaign.in_session and recap_page(app.campaign.pages, 1)
