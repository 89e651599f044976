"""Revealing and hiding through the window, and a whole fight run in the players' sight."""

from dataclasses import replace

import pytest

from skybuilder.app.actions import secrets
from skybuilder.app.actions.encounters import end_encounter
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.games import INFOS, load_game
from skybuilder.games.fly_by_night.actions.npcs import reveal_npc_clock
from skybuilder.games.nightsky.actions.figures import set_current
from skybuilder.games.nightsky.content import Attribute
from skybuilder.model.board import Encounter
from skybuilder.model.content import NpcTemplate
from skybuilder.play import encounters
from skybuilder.play.rules import play_rules
from skybuilder.play.script import Roll
from skybuilder.play.steps import Pool
from tests.support.evening import prepare, small_table
from tests.support.secrets import twins


def pick(app, about, text):
    app.click(f"More for {about}")
    app.pick(text)


def mark(app, about, text):
    app.click(f"Who sees {about}")
    app.pick(text)


def call(app, about, name):
    mark(app, about, "Public name")
    with app.dialog("Public name"):
        app.type("Public name", name)
        app.click("Save")


def players_read(app, page):
    """That page and the journal, with GM material hidden for the while."""
    app.keys("Ctrl+G")
    app.go("Journal")
    journal = app.text()
    app.go(page)
    text = f"{journal} | {app.text()}"
    app.keys("Ctrl+G")
    return text


def start(app):
    app.click("Start")
    app.click("Done") if app.all("Done") else app.click("Apply")


@pytest.fixture
def ambush(app):
    table = small_table()
    prepare(table, number=3)
    app.open(table)
    app.go("Encounters")
    app.click("Open Ambush")
    return app


def test_a_reserve_is_not_named_until_it_comes_in(ambush):
    pick(ambush, "Wolf 1", "Take out")
    start(ambush)
    read = players_read(ambush, "Encounters")
    assert "Wolf 1" in read and "Wolf 2" in read and "Wolf 3" not in read and "Take out" not in read
    pick(ambush, "Wolf 3", "Bring back in")
    assert "Wolf 3" in players_read(ambush, "Encounters")


def test_a_foe_is_revealed_and_hidden_in_one_step_each_and_leaves_no_gap(ambush):
    for wolf in ("Wolf 2", "Wolf 3"):
        mark(ambush, wolf, "Keep hidden at the start")
    start(ambush)
    assert "Wolf 2" not in players_read(ambush, "Encounters")
    mark(ambush, "Wolf 3", "Reveal to players")
    read = players_read(ambush, "Encounters")
    assert "Now known\nWolf 2" in read and "Wolf 3" not in read
    ambush.click("Undo")
    assert "Wolf 2" not in players_read(ambush, "Encounters")
    mark(ambush, "Wolf", "Hide from players")
    ambush.keys("Ctrl+G")
    assert not ambush.all("More for Wolf")
    ambush.click("Undo")
    assert ambush.all("More for Wolf")


def test_a_seat_has_a_state_in_words_until_the_figures_are_revealed(ambush):
    start(ambush)
    ambush.keys("Ctrl+G")
    tracks = ambush.text().count("Vitality")
    assert ambush.text().count("Unhurt") == 3 and not ambush.all("Who sees Wolf 1")
    pick(ambush, "Wolf 1", "Reveal figures")
    assert ambush.text().count("Unhurt") == 2 and ambush.text().count("Vitality") > tracks
    assert "Undo: Reveal figures" in ambush.text()
    ambush.click("Undo")
    assert ambush.text().count("Unhurt") == 3 and ambush.text().count("Vitality") == tracks


def test_the_marker_waits_while_a_hidden_foe_acts(ambush):
    mark(ambush, "Wolf 3", "Keep hidden at the start")
    start(ambush)
    ambush.keys("Ctrl+G")

    def press(button):
        ambush.click(button)
        assert "Wolf 3" not in ambush.text()
        return ambush.text().partition("Round ")[2].partition(" |")[0]

    forward = [press("Next turn") for _ in range(4)]
    assert forward == ["1 · Bo", "1 · Wolf 1", "1 · Wolf 2", "1 · Wolf 2"]
    assert ambush.campaign.find(ambush.campaign.board.running.acting).name == "Wolf 3"
    assert press("Next turn") == "2 · Ada"
    assert [press("Previous turn") for _ in range(3)] == ["1 · Wolf 2", "1 · Wolf 2", "1 · Wolf 1"]


def test_copies_under_one_public_name_are_told_apart_until_the_truth_is_out(app):
    app.open(small_table(npcs=["Poisoner"]))
    app.go("Poisoner")
    call(app, "Poisoner", "A tall stranger")
    app.go("Encounters")
    app.click("Start one now")
    with app.dialog("Add foes"):
        app.click("Poisoner")
        app.type("How many", 2)
        app.click("Add")
    read = players_read(app, "Encounters")
    assert "More for A tall stranger |" in read and "More for A tall stranger 2" in read
    assert "Poisoner" not in read
    mark(app, "Poisoner 2", "Use the true name")
    read = players_read(app, "Encounters")
    assert "A tall stranger 2 turns out to be Poisoner 2" in read and "Poisoner 1" not in read


def test_npcs_revealed_from_the_roster_are_on_the_table(app):
    app.open(small_table(npcs=["Mayor", "Smith", "Spy"]))
    app.go("Roster")
    call(app, "Smith", "A big woman")
    for name in ("Mayor", "Smith"):
        app.click(f"Choose {name}")
    app.click("Reveal…")
    app.pick("Reveal to players")
    read = players_read(app, "Table")
    assert "Portrait of Mayor" in read and "Portrait of A big woman" in read
    assert "Now known\nMayor and A big woman" in read and "Smith" not in read and "Spy" not in read
    app.click("Undo")
    assert "Mayor" not in players_read(app, "Table")


def test_a_new_clock_is_the_gms_until_it_is_revealed(app):
    app.open(small_table())
    app.go("Table")
    app.click("Add a clock")
    with app.dialog("New clock"):
        app.type("Name", "Betrayal")
        app.click("Add")
    app.mark("Betrayal", 2)
    assert "Betrayal" not in players_read(app, "Table") and "Betrayal" not in app.recap()
    mark(app, "Betrayal", "Reveal to players")
    read = players_read(app, "Table")
    assert "Now known: Betrayal" in read and "Betrayal | 2 of 6" in read and "Tick a clock" not in read
    pick(app, "this clock", "Hide from players")
    assert "Betrayal | 2 of 6" not in players_read(app, "Table")


@pytest.fixture
def duel(app):
    """This Fragile Sky, against an armed Baron whom the players know as Masked."""
    table = example_campaign(load_game("fragile-sky"))
    with table.change("A duel") as draft:
        fight = draft.board.encounters[0].id
        for foe in draft.campaign.foes(fight):
            draft.discard(foe.id)
        templates = (each.make() for each in draft.content.all(NpcTemplate))
        baron = next(npc for npc in templates if npc.belongings)
        baron.name, baron.public_name = "Baron", "Masked"
        encounters.enter(draft, fight, baron)
        encounters.start(draft, fight)
    app.open(table)
    app.go("Encounters")
    app.click("Cards")
    app.baron = baron.id
    return app


def fell(app):
    with app.table.change("Fell") as draft:
        baron = draft.record(app.baron)
        baron.harm, baron.clings = baron.harm_slots, True
    assert app.campaign.find(app.baron).dying


def test_a_foe_is_looted_in_the_players_sight_once_it_is_down(duel):
    duel.keys("Ctrl+G")
    duel.click("More for Masked")
    assert "Loot…" not in duel.menu_items()
    duel.pick("Take out")
    gear = duel.campaign.find(duel.baron).belongings[0].gear.name
    pick(duel, "Masked", "Loot…")
    with duel.dialog("Loot"):
        duel.click("Everything")
        duel.choose("To", play_rules("fragile-sky").goods.stash(duel.campaign))
        assert gear in duel.text() and "Baron" not in duel.text()
        duel.click("Confirm")
    assert not duel.campaign.find(duel.baron).belongings
    assert "from Masked to" in duel.text() and "Baron" not in duel.text()


def test_a_decision_names_a_foe_as_the_players_know_it(duel):
    fell(duel)
    duel.keys("Ctrl+G")
    duel.click("End encounter")
    with duel.dialog("End encounter"):
        assert "Masked is dying" in duel.text() and "Baron" not in duel.text()
        duel.click("Dies")
        duel.click("End encounter")
    with duel.dialog("Share out loot"):
        assert "Masked" in duel.text() and "Baron" not in duel.text()
        duel.click("Share out")
    assert duel.campaign.find(duel.baron).dead and "Baron" not in duel.text()


def test_a_refusal_names_nobody_too_soon(duel):
    fell(duel)
    duel.keys("Ctrl+G")
    screen = duel.window.campaign_screen
    screen.desk.send(end_encounter.request({}), screen)
    assert "Masked" in duel.text() and "Baron" not in duel.text()
    send(duel.table, secrets.hide.request([duel.baron]))
    duel.click("End encounter")
    assert "something to settle" in duel.text() and duel.campaign.board.running


def test_follow_ups_that_tell_a_secret_wait_until_material_is_shown(duel):
    hero = duel.campaign.party()[0].id

    def rest(play):
        play.throw(Pool("Luck", (6,)))

    def script(play):
        baron = play.draft.record(duel.baron)
        play.say("A hit")
        play.follow_up(Roll("Catch breath", rest, hero))
        play.follow_up(Roll(f"Taunt {baron.title}", rest, hero))
        if not play.veils(baron):
            play.follow_up(Roll("Exploit armor 2", rest, hero))

    duel.window.campaign_screen.desk.roll(Roll("Strike", script, hero))
    duel.click("Done")
    duel.keys("Ctrl+G")
    assert "Catch breath" in duel.text() and "Baron" not in duel.text() and "Exploit" not in duel.text()
    duel.keys("Ctrl+G")
    assert "Taunt Baron" in duel.text() and "Exploit" in duel.text()


def test_a_foes_thrown_roll_leaves_the_tray_as_it_is_hidden_and_is_kept(ambush):
    start(ambush)
    wolf = ambush.campaign.npcs[0].id
    ambush.keys("Ctrl+G")
    ambush.window.campaign_screen.desk.roll(Roll("Pounce", lambda play: pounce(play, wolf), wolf))
    ambush.throw(Luck="5")
    pick(ambush, "Wolf 1", "Hide from players")
    assert "Pounce" not in ambush.text()
    ambush.keys("Ctrl+G")
    assert "Wolf 1 · Pounce: 5" in ambush.text()


def pounce(play, wolf):
    play.throw(Pool("Luck", (6,)))
    set_current(play.draft.record(wolf), Attribute.VITALITY, 1)


def test_trashing_from_the_roster_ends_what_depended_on_the_npc(app, monkeypatch):
    left = []
    rules = replace(play_rules("nightsky"), leave=lambda _, who: left.append(who))
    monkeypatch.setattr("skybuilder.play.rules.play_rules", lambda _: rules)
    app.open(small_table(npcs=["Spy"]))
    app.go("Roster")
    app.click("Choose Spy")
    app.click("Move to trash")
    assert left == [app.campaign.npc_trash[0].id]


@pytest.mark.parametrize("game_id", INFOS)
def test_fights_that_differ_only_in_secrets_look_the_same(app, game_id):
    def menu(button):
        app.click(button)
        items = app.menu_items()
        app.keys("Escape")
        return items

    seen = []
    for table in twins(load_game(game_id), 3):
        app.open(table)
        if not seen:
            app.keys("Ctrl+G")
        app.go("Table")
        page = app.text()
        app.go("Encounters")
        texts = [text.replace("Saving…", "Saved") for text in (page, app.text())]
        seen.append((texts, menu("Roll for Stranger A"), menu("More for Stranger A"), menu("Rolls…")))
    assert seen[0] == seen[1]


def facing(app, game_id):
    """The id of a foe called Shade 1, in a running encounter, with GM material hidden."""
    table = example_campaign(load_game(game_id))
    with table.change("A fight") as draft:
        draft.board.encounters.append(fight := Encounter(name="The fight"))
        foe = draft.content.all(NpcTemplate)[0].make()
        foe.name = "Shade 1"
        encounters.enter(draft, fight.id, foe)
        encounters.start(draft, fight.id)
    app.open(table)
    app.keys("Ctrl+G")
    app.go("Encounters")
    return foe.id


def test_a_foes_guard_is_on_its_seat_without_its_figures(app):
    foe = facing(app, "nightsky")
    app.click(app.on_card("Shade 1", "Guard"))
    app.pick("Unaware")
    assert app.campaign.find(foe).conditions() == ["unaware"] and "Unaware ▾" in app.text()
    guards, defences = len(app.all("Guard")), app.text().count("Defence ")
    assert guards == len(app.campaign.party()) + 1
    pick(app, "Shade 1", "Reveal figures")
    assert len(app.all("Guard")) == guards and app.text().count("Defence ") > defences


def test_a_foes_revealed_clock_is_on_its_seat_without_its_figures(app):
    foe = facing(app, "fly-by-night")
    clock = app.campaign.find(foe).clocks[0]
    assert not app.all(f"Shade 1: {clock.name}")
    send(app.table, reveal_npc_clock.request(foe, clock.id))
    app.mark(f"Shade 1: {clock.name}", 1)
    assert app.campaign.find(foe).clocks[0].filled == 1 and not app.all("Fate")


def test_tab_goes_from_a_seats_heading_to_its_strip(app):
    def stays_in_the_seat(name):
        app.tab_to(f"More for {name}")
        app.keys("Tab")
        return app.find(f"More for {name}").parentWidget().isAncestorOf(app.window.focusWidget())

    facing(app, "nightsky")
    assert stays_in_the_seat(app.campaign.party()[0].title) and stays_in_the_seat("Shade 1")
    pick(app, "Shade 1", "Reveal figures")
    assert stays_in_the_seat("Shade 1")
