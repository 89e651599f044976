"""Placing, moving and aiming on the map, by mouse and by keys."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from skybuilder.app.actions import encounters, maps, secrets
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.engine.table import view
from skybuilder.games import load_game
from skybuilder.games.fly_by_night.npc import Fate
from skybuilder.maps.grids import centre
from skybuilder.model.maps import Door, Grid, Layer, Map, Picture, Token
from skybuilder.model.viewer import PLAYERS
from skybuilder.play import budget
from skybuilder.play.encounters import next_turn
from skybuilder_ui.maps.ground import ground_image
from tests.support.arranging import arranging
from tests.support.map_hand import LEFT, PLAIN, MapHand
from tests.support.mapped_fights import lay_map
from tests.support.rolls import in_a_fight

RIGHT = Qt.MouseButton.RightButton
DOOR = (10_000, 2000, 10_000, 3000)


def on_a_map(app, game="fragile-sky", *, running=True, **fields):
    """The example's fight on 20 by 12 spaces. Once it runs, the first of the party acts, at (3, 5)."""
    table = example_campaign(load_game(game))
    fight = send(table, encounters.prepare_encounter.request("Yard"))
    send(table, encounters.add_foes.request(fight, [table.campaign.roster()[0].id], 2))
    send(table, maps.set_map.request(fight, Map(**{"columns": 20, "rows": 12} | fields)))
    party, foes = (
        [who.id for who in side] for side in (table.campaign.characters, table.campaign.foes(fight))
    )
    if running:
        send(table, encounters.start_encounter.request(fight))
        with arranging(table) as campaign:
            places = [*zip(party, [(3, 5), (2, 7), (2, 9), (1, 1)]), *zip(foes, [(9, 5), (9, 8)])]  # noqa: B905
            campaign.map_of(fight).tokens = {who: Token(at=at) for who, at in places}
            if game not in ("fractal", "fly-by-night"):
                campaign.board.running.orders, campaign.board.running.round = [party + foes], 1
    app.open(table)
    app.window.campaign_screen.go("encounters", fight)
    app.settle()
    return MapHand(app.window), party[0], foes


def left(app, record_id):
    return budget.left(app.campaign, app.campaign.find(record_id)).movement


def told(hand, space):
    hand.point(space)
    hand.settle()
    return hand.canvas.tool.say().replace("\u00a0", " ")


def test_tokens_leave_the_bench_by_drag_by_clicks_and_all_at_once(app):
    hand, _, _ = on_a_map(app, running=False)
    first, second, *_ = app.campaign.characters
    face = app.find(f"Place {first.title}", QAbstractButton)
    QTest.mousePress(app.window.windowHandle(), LEFT, PLAIN, face.mapTo(app.window, face.rect().center()))
    hand.point((4, 4))
    hand.release((4, 4))
    app.click(f"Place {second.title}")
    hand.click((6, 6))
    assert hand.canvas.plan.tokens == {first.id: Token(at=(4, 4)), second.id: Token(at=(6, 6))}
    app.click("Place all")
    assert len(hand.canvas.scene.pieces) == len(app.campaign.characters) + 2 and not app.all("Place all")


@pytest.mark.parametrize("copies", [False, True])
def test_a_reserve_is_placed_in_secret_gives_way_and_comes_in_there(app, copies):
    hand, me, _ = on_a_map(app)
    fight, named = app.campaign.board.running.id, app.campaign.roster()[0]
    send(app.table, secrets.reveal.request([named.id]))
    send(app.table, encounters.add_foes.request(fight, [named.id], 1, "", False, copies, 2))
    (late,) = (foe for foe in app.campaign.foes(fight) if foe.id in app.campaign.board.running.out)
    before = view(app.table, PLAYERS).campaign
    app.click(f"Place {late.title}")
    hand.click((5, 5))
    assert hand.canvas.scene.piece_at((5, 5)).is_reserve
    assert view(app.table, PLAYERS).campaign == before
    hand.drag(late.id, (4, 5))
    hand.drag(me, (4, 5))
    aside = hand.where(late.id)
    assert hand.where(me) == (4, 5) != aside
    while app.campaign.board.running.round < 2:
        with app.table.change("Next turn") as draft:
            next_turn(draft)
    assert view(app.table, PLAYERS).campaign.map_in_play().tokens[late.id].at == aside


def test_a_tokens_menu_sizes_hides_reveals_and_removes_it(app):
    hand, _, (foe, _) = on_a_map(app)

    def choose(text):
        hand.click(foe, RIGHT)
        app.pick(text)
        return hand.canvas.scene.piece(foe)

    hand.drag(foe, (19, 0))
    assert choose("3 spaces across").token == Token(at=(17, 0), size=3)
    hand.drag((19, 2), (15, 4))
    assert hand.where(foe) == (13, 2)
    assert choose("Hide from").is_hidden and not choose("Reveal to").is_hidden
    assert choose("Take off") is None and app.all("Place all")


@pytest.mark.parametrize("grid", Grid)
def test_a_move_spends_movement_is_one_step_and_survives_a_restart(app, grid):
    hand, me, _ = on_a_map(app, grid=grid)
    whole = left(app, me)
    hand.click(me)
    assert told(hand, (5, 5)) == f"2 steps · {whole - 2:g} steps left"
    assert told(hand, (9, 5)) == "Taken"
    hand.click((5, 5))
    hand.drag(me, (6, 5))
    assert (hand.where(me), left(app, me)) == ((6, 5), whole - 3)
    app.keys("Ctrl+Z")
    assert (hand.where(me), left(app, me)) == ((5, 5), whole - 2)
    app.restart()
    app.window.open_file(app.window.library.listings()[0].path)
    app.settle()
    assert (MapHand(app.window).where(me), left(app, me)) == ((5, 5), whole - 2)


def test_too_long_a_move_is_refused_until_the_gm_allows_it(app):
    hand, me, _ = on_a_map(app)
    hand.drag(me, (15, 2))
    assert hand.where(me) == (3, 5) and "too little movement" in app.text()
    app.click("Move anyway")
    assert (hand.where(me), left(app, me)) == ((15, 2), 0) and hand.canvas.hasFocus()


def test_placing_freely_and_moving_another_cost_nothing(app):
    hand, me, (foe, _) = on_a_map(app)
    whole = left(app, me)
    hand.click(me, RIGHT)
    app.pick("Place freely")
    hand.click((15, 2))
    hand.drag(foe, (1, 3))
    assert (hand.where(me), hand.where(foe), left(app, me)) == ((15, 2), (1, 3), whole)


def test_a_door_is_the_only_way_through_a_wall(app):
    hand, me, _ = on_a_map(app, walls="10000 0 10000 2000,10000 3000 10000 12000", doors=[Door(at=DOOR)])
    hand.click(me)
    assert told(hand, (11, 2)) == "No way there"
    hand.click((11, 2))
    assert "no way there. A closed door" in app.text() and not app.all("Move anyway")
    hand.click((9.5, 2))
    assert hand.canvas.plan.doors[0].is_open
    hand.click(me)
    assert told(hand, (11, 2)).startswith("8 steps")


def test_a_drop_is_climbed_or_jumped(app):
    hand, me, _ = on_a_map(app, heights=("3" * 4 + "." * 16) * 12)
    hand.drag(me, (4, 5))
    climb, jump = app.menu_items()
    assert climb.startswith("Climb down") and jump == "Jump down · 1 step, and a fall of 3 steps"
    app.pick("Jump down")
    assert hand.where(me) == (4, 5) and "Fall" in hand.canvas.desk.rolling.roll.title


def test_a_token_in_hand_is_dropped_when_the_turn_passes(app):
    hand, me, _ = on_a_map(app)
    hand.click(me)
    send(app.table, next_turn.request())
    hand.click((5, 5))
    assert hand.where(me) == (3, 5)


def test_pointing_tells_the_odds_and_a_click_targets(app):
    hand, _, (near, far) = on_a_map(app)
    assert told(hand, near).startswith("6 steps · ") and told(hand, near).endswith("%")
    send(app.table, maps.paint_map.request(hand.canvas.encounter_id, Layer.OBSTACLES, "c", [(8, 5)]))
    assert told(hand, near).startswith("6 steps · partial cover")
    for foe in (near, far):
        hand.click(foe)
        assert hand.canvas.desk.rolling.targets == [foe]


def test_a_grenade_shows_who_it_would_catch_and_where_it_scatters(app):
    hand, _, foes = on_a_map(app)
    for _ in range(2):
        send(app.table, next_turn.request())
    desk, names = hand.canvas.desk, [hand.canvas.scene.piece(foe).label for foe in foes]
    app.click("Frag grenade")
    assert told(hand, (7, 11)) == f"5 steps · {names[1]}"
    assert told(hand, (7, 7)) == f"5 steps · {names[0]} and {names[1]}"
    hand.click((7, 8))
    for _ in ("a miss", "to the north"):
        throw = desk.rolling.waiting_throw
        desk.move_wanted.emit(
            lambda rolling, t=throw: rolling.throw(t, {0: (1,) * len(t.pools[0].dice)}, None)
        )
    label = hand.canvas.tool.aiming.label(None)
    assert label.text == "Scatters" and label.places[0].x() == hand.canvas.camera.on_screen((7500, 0)).x()


def test_keys_alone_move_open_measure_and_target(app):
    hand, me, (foe, _) = on_a_map(app, doors=[Door(at=(6000, 4000, 6000, 5000))])
    said = hand.canvas.accessibleDescription
    app.tab_to("Move and target")
    app.keys("Shift+Tab")
    assert "acting" in said() and "column 4, row 6" in said()
    app.keys("Space", "Right", "Right", "Up")
    assert "door to the east" in said() and "2 steps" in said()
    app.keys("Space", "Shift+F10")
    app.pick("Open the door")
    assert hand.where(me) == (5, 4) and hand.canvas.plan.doors[0].is_open
    app.keys("Space", "Left", "Escape")
    assert hand.where(me) == (5, 4)
    app.keys("R", "Return", "Shift+Down", "Return")
    assert said() == "5 steps"
    app.keys("V", "]", "[", "[")
    assert "foe" in said() and "%" in said()
    app.keys("Return")
    assert hand.canvas.desk.rolling.targets == [foe]


def test_the_map_pans_zooms_fits_and_pings_without_changing_anything(app):
    hand, _, _ = on_a_map(app)
    canvas, before, fitted, spot = hand.canvas, app.campaign, hand.canvas.camera, hand.pixel((12, 3))
    at = QPointF(canvas.mapFrom(app.window, spot))
    wheel = QWheelEvent(
        at, at, QPoint(), QPoint(0, 360), Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(canvas, wheel)
    assert canvas.camera.space > 1.9 * fitted.space and (hand.pixel((12, 3)) - spot).manhattanLength() <= 2
    hand.press((12, 3))
    QTest.mouseMove(app.window.windowHandle(), spot + QPoint(-80, 40))
    hand.release((12, 3))
    assert (hand.pixel((12, 3)) - spot - QPoint(-80, 40)).manhattanLength() <= 4
    app.click("Fit the map")
    hand.click((12, 3), modifier=Qt.KeyboardModifier.AltModifier)
    assert canvas.camera == fitted and canvas.spot_at(canvas.camera.on_screen(canvas.pings.at)).space == (
        12,
        3,
    )
    assert app.campaign is before


def test_on_the_largest_map_a_token_is_easy_to_take_and_its_search_is_bounded(app):
    hand, me, _ = on_a_map(app, columns=200, rows=200)
    hand.click((4, 4))
    assert hand.canvas.tool.carried.piece.id == me
    assert told(hand, (150, 20)) == "Too far for one move"


def test_a_game_that_measures_nothing_only_places(app):
    hand, me, (foe, _) = on_a_map(app, "fractal")
    hand.drag(me, (18, 1))
    assert hand.where(me) == (18, 1) and not app.all("Ruler") and "step" not in told(hand, foe)


def test_a_missing_picture_is_said_and_the_map_still_works(app):
    hand, me, _ = on_a_map(app, picture=Picture(key="a" * 64, width=20_000, height=12_000))
    hand.drag(me, (4, 5))
    assert hand.canvas.backdrop.lacks_picture and hand.where(me) == (4, 5)


def test_players_see_no_pixel_of_what_is_hidden_even_while_zooming(app):
    hand, _, (lurker, fogged) = on_a_map(app, fog=("." * 12 + "#" * 8) * 12)
    canvas, fight = hand.canvas, hand.canvas.encounter_id
    send(app.table, secrets.hide.request([lurker]))
    hand.drag(fogged, (14, 3))

    def as_players():
        hand.settle()
        canvas.zoom(1.25)
        hand.settle()
        app.click("Hide GM material")
        canvas.fit()
        first = canvas.grab().toImage()
        hand.settle()
        assert not {lurker, fogged} & {piece.id for piece in canvas.scene.pieces}
        seen = first, canvas.grab().toImage()
        app.click_at(
            next(
                b
                for b in app.window.findChildren(QAbstractButton)
                if b.isVisible() and "GM material" in b.text()
            )
        )
        return seen

    before = as_players()
    send(app.table, maps.paint_map.request(fight, Layer.GROUND, "W", [(12, 4), (13, 4)]))
    send(app.table, maps.draw_walls.request(fight, [(15_000, 0, 15_000, 6000)]))
    hand.drag(fogged, (16, 2))
    hand.drag(lurker, (6, 2))
    assert as_players() == before


@pytest.mark.parametrize("grid", Grid)
def test_after_any_stroke_the_tiles_show_what_a_fresh_drawing_does(app, grid):
    hand, _, _ = on_a_map(app, running=False, grid=grid)
    canvas, fight, rng = hand.canvas, hand.canvas.encounter_id, Random(1)
    for layer, letter in (
        ("ground", "r"),
        ("ground", "W"),
        ("obstacles", "M"),
        ("heights", "2"),
        ("fog", "#"),
    ) * 2:
        x, y = rng.randrange(12), rng.randrange(2, 7)
        spaces = [(x + across, y + down) for across in range(rng.randint(1, 8)) for down in range(2)]
        send(app.table, maps.paint_map.request(fight, Layer(layer), letter, spaces))
        send(
            app.table, maps.draw_walls.request(fight, [(*centre(grid, spaces[0]), *centre(grid, spaces[-1]))])
        )
        hand.settle()
    inside = canvas.rect().adjusted(0, 70, 0, -130)
    shown, camera = canvas.grab(inside).toImage(), canvas.camera
    fresh = ground_image(canvas.scene, None, camera.scale, inside.translated(-camera.left, -camera.top))
    pixels = [(x, y) for x in range(0, inside.width(), 5) for y in range(0, inside.height(), 5)]
    off = [
        at for at in pixels if abs(shown.pixelColor(*at).lightness() - fresh.pixelColor(*at).lightness()) > 12
    ]
    assert len(off) < len(pixels) / 200  # The dots along an edge may start elsewhere.


def test_a_token_held_at_the_edge_pans_as_far_as_the_map_goes(app, qtbot):
    hand, _, _ = on_a_map(app, running=False)
    app.click("Place all")
    canvas, who, handle = hand.canvas, app.campaign.characters[0].id, app.window.windowHandle()
    canvas.zoom(1.6, canvas.camera.on_screen(centre(Grid.SQUARES, hand.where(who))))
    edge = canvas.mapTo(app.window, QPoint(canvas.width() - 2, canvas.height() // 2))
    assert hand.pixel((19, 0)).x() > edge.x()
    hand.press(who)
    QTest.mouseMove(handle, edge)
    qtbot.waitUntil(lambda: canvas.spot.space[0] == 20)
    assert edge.x() - 100 < hand.pixel((19, 0)).x() < edge.x()
    hand.release((19, 5))
    assert hand.where(who) == (19, 5)


def test_a_drop_across_a_huge_map_is_refused_without_searching_all_of_it(app):
    hand, who, _ = on_a_map(app, columns=200, rows=200)
    hand.press(who)
    assert told(hand, (190, 190)) == "Too far for one move"
    hand.release((190, 190))
    assert "Place freely" in app.text() and hand.where(who) == (3, 5)


def test_the_fog_options_cover_none_of_a_fitted_map(app):
    hand, _, _ = on_a_map(app)
    app.click("Fog")
    for column in range(20):
        assert app.window.childAt(hand.pixel((column, 11.4))) is hand.canvas


def test_what_the_map_last_said_of_a_hidden_foe_goes_with_gm_material(app):
    hand, _, (foe, _) = on_a_map(app)
    hand.click(foe, RIGHT)
    app.pick("Hide from the players")
    hand.canvas.put_cursor(hand.where(foe))
    assert "foe, hidden" in app.text()
    app.click("Hide GM material")
    assert "foe, hidden" not in app.text()


@pytest.mark.parametrize(
    ("game", "fields"),
    [
        ("skys-limit", {"knocked_out": True}),
        ("fractal", {"track": 1, "marked": 1}),
        ("fly-by-night", {"fate": Fate.BEATEN}),
    ],
)
def test_a_token_is_down_with_its_place_in_the_strip_for_gm_and_players(app, game, fields):
    table = in_a_fight(game)
    foe = table.campaign.foes(table.campaign.board.running.id)[0].id
    lay_map(table, {foe: (1, 1), table.campaign.party()[0].id: (3, 3)})
    with table.change("Fall", enforce=False) as draft:
        for name, value in fields.items():
            setattr(draft.record(foe), name, value)
    app.open(table)
    app.go("Encounters")
    for _ in range(2):
        assert [each.id for each in MapHand(app.window).canvas.scene.pieces if each.is_down] == [foe]
        app.keys("Ctrl+G")
