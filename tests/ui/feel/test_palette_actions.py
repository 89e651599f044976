"""What a sheet's or a seat's controls do, Ctrl+K does too."""

import pytest

from skybuilder.app.actions.encounters import start_encounter
from skybuilder.app.sending import send
from skybuilder.games import INFOS
from skybuilder.games.fly_by_night.model import Level
from skybuilder.games.fly_by_night.npc import Fate
from skybuilder.games.fly_by_night.stats import Duty, Stat
from skybuilder.games.fragile_sky.actions.fighters import mark_condition
from skybuilder.games.fragile_sky.content import Condition
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.model import Guard
from tests.support.arranging import arranging
from tests.ui.feel.test_palette import ask, go


def example(app, game_id, first=""):
    app.click(f"Example: {INFOS[game_id].title}")
    return go(app, first) if first else app.window.campaign_screen


def titles(app, words):
    found = [title for _, title in ask(app, words)]
    app.keys("Escape")
    return found


def masked_foe(app, game_id):
    """Starts the example's fight and hides GM material. The players know this foe as the Stranger."""
    example(app, game_id)
    send(app.table, start_encounter.request(app.campaign.board.encounters[0].id))
    with arranging(app.table) as campaign:
        foe = next(npc for npc in campaign.npcs if npc.encounter and npc.is_known)
        foe.name, foe.public_name = "Xyzzy", "Stranger"
    app.keys("Ctrl+G")
    return lambda: app.campaign.find(foe.id)


@pytest.mark.parametrize("game_id", INFOS)
def test_a_known_foe_is_found_by_its_public_name(app, game_id):
    foe = masked_foe(app, game_id)
    screen = go(app, "stranger")
    assert screen.key == "encounters" and app.find("Pick Stranger")
    assert titles(app, "xyzzy") == []
    assert app.campaign.board.encounter(foe().encounter).title in app.text()


@pytest.mark.parametrize(
    ("game_id", "who", "field"),
    [("nightsky", "wren", "changes"), ("skys-limit", "tamsin", "ledger"), ("fractal", "odile", "advances")],
)
def test_an_advance_is_withdrawn_after_its_preview(app, game_id, who, field):
    screen = example(app, game_id, who)
    before = len(getattr(screen.record, field))
    go(app, "withdraw")
    with app.dialog("Withdraw"):
        app.click("Withdraw")
    assert len(getattr(screen.record, field)) == before - 1


def test_a_survivors_conditions(app):
    screen = example(app, "fragile-sky", "mara")
    assert go(app, "condition prone").record.has("prone")
    assert "Mark condition: Prone" not in titles(app, "prone")
    assert not go(app, "clear prone").record.has("prone")
    mara = screen.key
    go(app, "party")
    go(app, "mara stunned")
    assert app.campaign.find(mara).has("stunned")


def test_a_hidden_foes_plain_conditions_change_from_its_seat(app):
    foe = masked_foe(app, "fragile-sky")
    send(app.table, mark_condition.request(foe().id, Condition(name="Plugh")))
    go(app, "stranger")
    app.click("Cards")
    app.click(app.on_card("Stranger", "Conditions"))
    assert app.menu_items() == ["Grappled", "Prone", "Stunned", "Suppressed"]
    app.pick("Prone")
    go(app, "stranger stunned")
    assert [each.name for each in foe().conditions] == ["Plugh", "Prone", "Stunned"]
    assert "Plugh" not in app.text() and titles(app, "plugh") == []
    app.click("Prone")
    go(app, "clear stunned stranger")
    assert [each.name for each in foe().conditions] == ["Plugh"]
    app.keys("Ctrl+Z")
    assert foe().has("stunned")


def test_an_attribute_moves_from_the_sheet_and_the_table(app):
    wren = example(app, "nightsky", "wren").record
    was = wren.current(Attribute.STRENGTH)
    assert go(app, "strength up").record.current(Attribute.STRENGTH) == was + 1
    go(app, "party")
    for _ in range(2):
        go(app, "wren strength down")
    assert app.campaign.find(wren.id).current(Attribute.STRENGTH) == was - 1


def test_a_hidden_foes_guard(app):
    foe = masked_foe(app, "nightsky")
    go(app, "stranger")
    go(app, "stranger unaware")
    assert Guard.UNAWARE in foe().conditions()
    assert titles(app, "stranger strength up") == []


def test_harm_posts_reputation_hits_and_fates(app):
    screen = example(app, "fly-by-night", "hester")
    hester = screen.key
    go(app, "major harm veils")
    with app.dialog("Take harm"):
        app.keys("Escape")
    assert not titles(app, "erase harm veils") and titles(app, "clear minor harm iron")
    assert go(app, "erase harm iron").record.harm_in(Stat.IRON, Level.MINOR) is None
    go(app, "party")
    assert go(app, "hester roll helm").dice.rolling.roll.by == hester
    go(app, "voyage")
    go(app, "hester gunner")
    assert app.campaign.world.posts[Duty.GUNNER] == hester
    go(app, "forces")
    go(app, "reputation empire -3")
    assert [each.reputation for each in app.campaign.world.standings if "Empire" in each.force.name] == [-3]
    was = go(app, "patient heron").record.damage
    assert go(app, "hit hull").record.damage > was
    foe = next(npc for npc in app.campaign.npcs if npc.encounter)
    screen.go(foe.id)
    assert go(app, "to its encounter").key == "encounters"
    go(app, f"{foe.title} beaten")
    assert app.campaign.find(foe.id).fate is Fate.BEATEN


def test_a_themes_flaw_and_a_fractal_npcs_rows(app):
    example(app, "fractal", "odile")
    go(app, "invoke flaw crumbling")
    with app.dialog("Invoke a flaw"):
        app.keys("Escape")
    screen = go(app, "sexton pell")
    tag = screen.record.knacks[1]
    assert go(app, f"favor {tag.name}").record.knacks[1].favored is not tag.favored
    assert go(app, "inflict sold out").dice.rolling.roll.by == screen.key
    for words in (tag.name, "sold out", "a name and an address"):
        go(app, f"remove {words}")
    assert (len(screen.record.knacks), screen.record.threats, screen.record.extras) == (1, [], [])
    go(app, "add new loot")
    with app.dialog("New loot"):
        app.write("Keys")
        app.keys("Return")
    assert [each.name for each in screen.record.extras] == ["Keys"]


def test_a_strangers_skill_is_removed(app):
    screen = example(app, "skys-limit", "salt hound")
    go(app, "remove stealth")
    assert "Stealth" not in [each.name for each in screen.record.skills]
    app.keys("Ctrl+Z")
    assert "Stealth" in [each.name for each in screen.record.skills]


def test_edit_reopens_the_wizard(app):
    example(app, "nightsky", "wren")
    assert go(app, "edit").in_wizard


def test_a_seats_menu_and_a_clocks_are_found_by_name(app):
    example(app, "nightsky")
    send(app.table, start_encounter.request(app.campaign.board.encounters[0].id))
    app.go("Table")
    go(app, "hide from players tide")
    assert app.campaign.board.clocks[0].secret
    app.go("Encounters")
    go(app, "take out lookout")
    assert [app.campaign.find(each).name for each in app.campaign.board.running.out] == ["Lookout"]
