from PySide6.QtWidgets import QComboBox

from skybuilder.app.sending import send
from skybuilder.games.fly_by_night.actions.voyage import set_course
from skybuilder.games.fly_by_night.model import Meeting
from tests.games.fly_by_night.crew import crew, fit, hand, member, scene
from tests.games.fly_by_night.evening import EXPECTED, at_dusk, numbers
from tests.games.fly_by_night.test_scenes import sight
from tests.support.inviting import invite, thumb_of
from tests.ui.feel.test_palette import go


def test_an_evening(app):
    app.open(at_dusk())
    app.click("Start session 1")
    app.go("Voyage")
    app.click("Set a course…")
    with app.dialog("Set a course"):
        app.type("Destination", "Candlewick")
        app.type("Distance", 4)
        app.click("Embark")
    for post, name in (("Navigator", "Ada"), ("Engineer", "Bram")):
        app.click(post)
        app.pick(name)

    # Two failures: a hazard, 2 terror for Captain Ada, and a supply gone.
    app.click("Travel roll")
    app.throw(Navigator="3 2 1", Engineer="2 2")
    app.choose("Discovery", "A Wandering Cetacean")
    app.click("Apply")
    # She resists the ramming with a 4: 2 more terror, and 1 damage instead of 2.
    app.click("Bring in: Charge the hull")
    for choice in ("Ship damage", "Resist"):
        app.click(choice)
    app.throw(Iron="4 1")
    app.click("Apply")
    app.click("Overcome or escaped: 1 progress")
    app.click("Travel roll")
    app.throw(Navigator="6 2 1", Engineer="5 2")
    app.click("Apply")
    with app.dialog("Go ashore · At Candlewick"):
        app.click("Not now")
    assert "At Candlewick" in app.text()

    app.mark("Hull damage", 9)
    app.keys("Ctrl+Z")

    # A 5 succeeds, with a complication that Bram takes as harm.
    app.go("Bram")
    app.click("Roll Brawl")
    app.throw(Brawl="5 3")
    app.click("Apply, then Face a consequence")
    app.type("What it is", "Split lip")
    app.click("Apply")

    app.go("Ada")
    app.click("Shore leave")
    with app.dialog("Shore leave"):
        app.type("Ada: typed dice", "3")
        app.click("Confirm")
    app.click("End session 1")
    with app.dialog("End session 1"):
        app.click("End session")
    assert numbers(app.campaign) == EXPECTED
    recap = app.recap()
    assert "Candlewick" in recap and "Set damage to 9" not in recap
    assert "A Wandering Cetacean is left behind" in recap and "Ada goes ashore and rolls 3" in recap


def test_investigating_is_chosen_in_the_travel_roll_and_ends_the_choice(app):
    table = crew(ship=True)
    hand(table, 0, study=1)
    app.open(table)
    app.go("Voyage")
    app.click("Set a course…")
    with app.dialog("Set a course"):
        app.type("Destination", "Candlewick")
        app.click("Embark")
    app.click("Travel roll")
    app.throw(Navigator="5")
    app.click("Investigate")
    app.click("Apply")
    assert app.campaign.world.journey.sighting.meeting is Meeting.INVESTIGATING
    assert "Fly past" not in app.text() and not app.all("Close the roll")


def test_an_npc_is_written_and_its_complication_brought(app):
    app.open(crew())
    app.go("+ New NPC")
    app.type("Name", "The Bailiff")
    app.click("Edit complications")
    with app.dialog("Complications"):
        app.type("Complications", "Seize the cargo\nShout")
        app.click("Save")
    app.click("Major")
    app.mark("Fortune dice", 2)
    app.click("Add a clock")
    with app.dialog("New clock"):
        app.type("Clock name", "Calls the watch")
        app.click("Save")
    app.click("Roll Fortune")
    app.click("The Bailiff: Calls the watch", nth=0)
    app.throw(Fortune="6 1")
    app.click("Apply")
    app.click("Roll Shout")
    app.click("Apply")
    assert [clock.filled for clock in app.campaign.npcs[0].clocks] == [0, 3]
    assert [harm.label for harm in member(app.table).harm] == ["Major Iron"]


def test_a_scene_from_the_strips(app):
    table = crew("steel")
    hand(table, 1, "brutal-blows", brawl=2)
    foe = scene(table)
    app.open(table)
    app.click("Pick Bram")
    app.click("Pick Boarder")
    app.throw(Brawl="6 1")
    app.click("Apply")
    assert app.campaign.find(foe).clocks[0].filled == 4
    app.mark(app.on_card("Ada", "Terror"), 8)
    app.whole_card("Ada")
    app.click("Choose a trauma…")
    with app.dialog("Take a trauma"):
        app.click("Cold")
        app.click("Confirm")
    app.whole_card("Boarder")
    assert "Throw grapnels" in app.text()
    app.click("Hide GM material")
    assert "Throw grapnels" not in app.text()


def test_positions_are_cards_that_work_by_keyboard(app):
    app.open(crew("the-work", ship=True))
    app.go("Voyage")
    assert not [box for box in app.window.findChildren(QComboBox) if box.isVisible()]
    for post, keys in (("Tiller", ["Down"]), ("Navigator", ["Down", "Down"])):
        app.tab_to(post)
        app.keys("Return", *keys, "Return")
    assert app.find("Tiller").accessibleDescription() == "Ada · Helm 2d"
    assert app.find("Navigator").accessibleDescription().startswith("Bram")
    assert app.find("Navigator").hasFocus()
    app.keys("Space")
    app.pick("Ada · 2d · now Tiller")
    assert app.find("Tiller").accessibleDescription().startswith("Bram")
    app.click("Tiller")
    app.pick("Nobody")
    assert app.find("Tiller").accessibleDescription() == "Nobody · Rolls Helm"
    app.tab_to("Bram as captain")
    app.keys("Space", "Tab")
    assert app.find("Officer").hasFocus()
    assert app.campaign.world.captain == app.campaign.characters[1].id
    app.assert_fits()


def test_the_sanctum_is_chosen_on_the_voyage_page(app):
    table = crew("the-work", ship=True)
    fit(table, "sanctum")
    app.open(table)
    app.go("Voyage")
    app.click("Seat by best dice")
    app.click("In the Sanctum", nth=0)
    assert "Not flying: Ada." in app.text()
    app.click("Makes art")
    app.click("Only flies", nth=0)
    assert "Not flying: Bram." in app.text()


def test_one_clock_of_a_foe_is_revealed_and_taken_back(app):
    table = crew()
    scene(table, "captain-marrow")
    app.open(table)
    app.whole_card("Captain Marrow")
    app.click("Who sees Captain Marrow: Cuts out the cargo")
    app.pick("Reveal to players")
    app.click("Hide GM material")
    app.go("Table")
    assert "Cuts out the cargo" in app.text() and "Beaten" not in app.text()
    app.keys("Ctrl+Z")
    assert "Cuts out" not in app.text()


def test_a_voyage_is_run_from_the_palette(app):
    def run(words):
        app.keys("Ctrl+K")
        app.write(words)
        app.keys("Return")

    table = crew(ship=True)
    hand(table, 0, study=1)
    app.open(table)
    app.go("Voyage")
    run("Set a course")
    with app.dialog("Set a course"):
        app.type("Destination", "Candlewick")
        app.click("Embark")
    run("Travel roll")
    app.throw(Navigator="5")
    app.choose("Discovery", "Ghost Ship")
    app.click("Apply")
    run("Bring in: Haunt trespassers")
    assert "Ghost Ship: Haunt trespassers" in app.text()
    app.click("Close the roll")
    run("Fly on")
    app.go("The Kettle")
    run("Hull takes a hit")
    app.go("Ada")
    run("Roll Study")
    app.throw(Study="6")
    assert (app.campaign.world.journey.progress, app.campaign.world.ship.damage) == (2, 2)


def test_a_chosen_discovery_outlasts_hiding_gm_material(app):
    table = crew(ship=True)
    hand(table, 0, study=1)
    send(table, set_course.request("Candlewick", 8))
    app.open(table)
    app.go("Voyage")
    app.click("Travel roll")
    app.throw(Navigator="5")
    app.choose("Discovery", "Ghost Ship")
    app.click("Hide GM material")
    assert not app.all("Apply")
    app.click("Hide GM material")
    app.click("Take up Travel")
    app.click("Investigate")
    app.click("Apply")
    assert app.table.journal[-1].told[1:] == ("The crew spies Ghost Ship", "They stop to investigate")


def test_the_palette_withdraws_an_advance_and_chooses_a_force(app):
    table = crew()
    hand(table, 0, "patron")
    app.open(table)
    go(app, "choose the force")
    with app.dialog("Choose the force"):
        app.click("The Gravechild")
        app.click("Confirm")
    assert member(app.table).abilities[0].force.name == "The Gravechild"
    go(app, "withdraw patron")
    with app.dialog("Withdraw"):
        app.click("Withdraw")
    assert not member(app.table).advances


def test_a_discovery_is_investigated_in_a_scene(app):
    table = crew(ship=True)
    sight(table)
    app.open(table)
    app.go("Voyage")
    app.click("Investigate in a scene")
    assert app.campaign.board.running.name == "Reef" and not app.all("Travel roll")
    app.go("Voyage")
    assert "The voyage waits" in app.text() and app.all("Go to the scene")
    app.click("Leave it behind")
    assert app.campaign.board.running is None and app.find("Travel roll").isEnabled()
    app.keys("Ctrl+Z", "Ctrl+Z")
    assert not app.campaign.board.encounters and app.all("Investigate in a scene")


def test_dice_thrown_on_a_phone_count_before_the_scene_ends(app):
    table = crew()
    who, foe = hand(table, 0, brawl=2), scene(table)
    app.open(table)
    thumb = thumb_of(invite(app), who)
    thumb.go("Scene", "Brawl: Boarder", "I rolled…")
    thumb.press("Brawl dice", "6 1")
    thumb.press("Use these dice")
    app.click("End encounter")
    assert app.campaign.board.running is None and app.campaign.find(foe).clocks[0].filled == 3
