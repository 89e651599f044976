"""The Scene tab, in every game."""

from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from skybuilder.app.actions.maps import remove_map, set_fog
from skybuilder.app.actions.tokens import move_token_freely
from skybuilder.app.sending import refusal, send
from skybuilder.games import INFOS, load_game
from skybuilder.model.campaign import ToPlayers
from skybuilder.model.maps import MARKED, UNIT, Grid, Picture
from skybuilder.phones.blocks import Row
from skybuilder.phones.pictures import LONGEST_SIDE
from skybuilder.phones.screen import screen_page
from skybuilder.play import budget
from skybuilder.play.encounters import next_turn
from skybuilder.play.rules import play_rules
from skybuilder.play.script import Roll
from skybuilder_ui.web.rendering import body_html
from tests.support.mapped_fights import COLUMNS, ROWS, layer, map_the_twins, wall_before
from tests.support.phone_fights import fight, give_order, point
from tests.support.phones import Thumb, name_of
from tests.support.pictures import noise, saved
from tests.support.secrets import MARK, twins

WITH_TURNS = [each for each in INFOS if play_rules(each).turns]


def at_the_scene(game_id="fragile-sky", **fields):
    thumb = Thumb(fight(load_game(game_id), **fields))
    thumb.go("Scene")
    return thumb


def tap(thumb, space):
    thumb.press("Map", point(thumb, space))


def place_of(thumb):
    return thumb.table.campaign.map_in_play().tokens[thumb.id].at


def foes_of(thumb):
    return thumb.table.campaign.foes(thumb.table.campaign.board.running.id)


@pytest.mark.parametrize("grid", Grid)
@pytest.mark.parametrize("game_id", WITH_TURNS)
def test_a_tap_plans_a_move_and_a_second_makes_it(game_id, grid):
    thumb = at_the_scene(game_id, grid=grid)
    before, shown = thumb.table.campaign, thumb.find("Map")
    assert ((4, 2) in shown.reach) == (budget.left(before, thumb.who).movement is not None)
    tap(thumb, (4, 2))
    assert thumb.table.campaign is before
    assert thumb.find("Map").path == ((2, 2), (3, 2), (4, 2))
    tap(thumb, (4, 2))
    assert place_of(thumb) == (4, 2)
    assert budget.spent(thumb.table.campaign, thumb.id).steps == 2
    assert thumb.find("Map").terrain == shown.terrain
    thumb.press("Undo")
    assert place_of(thumb) == (2, 2)
    assert not thumb.find("Map").path


def test_a_name_moves_over_its_token_when_another_stands_below():
    thumb = at_the_scene()
    shown = thumb.find("Map")
    pieces = [shown.scene.piece(who.id) for who in thumb.table.campaign.party()]
    assert [shown.name_at(each)[1] < shown.middle(each)[1] for each in pieces] == [False, True, False]


def test_a_move_that_is_too_far_waits_for_the_gm():
    thumb = at_the_scene()
    tap(thumb, (14, 5))
    tap(thumb, (14, 5))
    assert "too far" in thumb.html
    assert not thumb.room.asks
    thumb.press("Ask the GM: move anyway")
    assert place_of(thumb) == (2, 2)
    thumb.room.allow(thumb.room.asks[0])
    assert place_of(thumb) == (14, 5)


def test_a_wall_bars_the_way_and_a_drop_offers_a_jump():
    thumb = at_the_scene(walls=wall_before(4), heights=layer({(2, 2): "2"}))
    tap(thumb, (4, 3))
    assert "no way there" in thumb.html
    tap(thumb, (3, 2))
    thumb.press("Jump down")
    assert place_of(thumb) == (3, 2)
    assert thumb.room.follow_ups


@pytest.mark.parametrize("game_id", sorted(set(INFOS) - set(WITH_TURNS)))
def test_without_turns_a_player_moves_without_asking(game_id):
    thumb = at_the_scene(game_id)
    tap(thumb, (7, 6))
    thumb.press("Move here")
    assert place_of(thumb) == (7, 6) and not thumb.room.asks
    thumb.press("Undo")
    assert place_of(thumb) == (2, 2)


def test_a_free_move_keeps_out_of_the_fog_and_of_games_that_measure():
    for game_id, why in (("fractal", "under the fog"), ("fragile-sky", "measured")):
        thumb = at_the_scene(game_id, fog=layer({(7, 6): MARKED}))
        assert why in refusal(thumb.table, move_token_freely.request(thumb.id, (7, 6)), thumb.phone.viewer)


def test_a_hidden_foe_makes_way_for_a_free_move():
    thumb = at_the_scene("fractal")
    foe = foes_of(thumb)[0]
    with thumb.table.change("Hide") as draft:
        draft.record(foe.id).to_players = ToPlayers.HIDDEN
    lair = thumb.table.campaign.map_in_play().tokens[foe.id].at
    tap(thumb, lair)
    tap(thumb, lair)
    assert place_of(thumb) == lair != thumb.table.campaign.map_in_play().tokens[foe.id].at
    assert not thumb.room.view.campaign.find(foe.id)


@pytest.mark.parametrize("value", [None, 3, "1,2", "1e9 2", "9" * 40 + " 1"])
def test_a_tap_needs_a_point(value):
    assert at_the_scene().attempt("Map", value) == "That is no point of the map."


@pytest.mark.parametrize("game_id", WITH_TURNS)
def test_out_of_turn_nothing_moves_and_no_turn_is_done(game_id):
    thumb, heard = at_the_scene(game_id), []
    thumb.room.move_listeners.append(heard.append)
    tap(thumb, (3, 2))
    thumb.press("End my turn")
    assert [(each.character, each.text) for each in heard] == [(thumb.id, "End turn")]
    tap(thumb, (3, 2))
    tap(thumb, (3, 2))
    assert place_of(thumb) == (2, 2)
    assert not {"End my turn", "GM told", "Move here"} & set(map(name_of, thumb.in_reach()))
    thumb.press("React")
    assert any(isinstance(getattr(each, "does", None), Roll) for each in thumb.in_reach())


@pytest.mark.parametrize("game_id", WITH_TURNS)
def test_a_tapped_foe_is_the_target_on_the_scene_and_the_sheet(game_id):
    thumb = at_the_scene(game_id)
    near, far = foes_of(thumb)
    assert thumb.find("Map").targets == [near.id]
    tap(thumb, (9, 2))
    tap(thumb, (9, 2))
    assert thumb.phone.tray.rolling.targets == [far.id]
    thumb.press("Close the roll")
    thumb.press(thumb.phone.page().tabs[0].label)
    (attack,) = thumb.phone.page().notices
    assert attack.title.endswith("Raider 2")
    thumb.phone.press("attack", attack.key)
    assert thumb.phone.tray.rolling.targets == [far.id]


def test_targets_have_odds_once_their_figures_are_known():
    thumb = at_the_scene()
    with thumb.table.change("Reveal") as draft:
        draft.record(foes_of(thumb)[0].id).figures_revealed = True
    thumb.press("Targets")
    row = thumb.find("Raider 1")
    assert row.value.endswith("%")
    assert "3 steps" in row.detail
    thumb.go("Raider 1", "Roll", "Apply")
    assert budget.left(thumb.table.campaign, thumb.who).actions == 0
    assert "Last roll" in thumb.html


def test_a_held_action_lets_them_react_in_a_foes_turn():
    thumb = at_the_scene()
    thumb.press("Hold")
    thumb.press(thumb.phone.page().layer.blocks[0].question.label, "The door opens")
    thumb.press("Hold")
    send(thumb.table, next_turn.request())
    assert "You can react" in thumb.html
    assert "The door opens" in thumb.html
    tap(thumb, (5, 2))
    assert thumb.phone.tray.rolling.targets == [foes_of(thumb)[0].id]


def test_without_a_map_movement_is_counted_by_hand():
    thumb = at_the_scene()
    send(thumb.table, remove_map.request(thumb.table.campaign.board.running.id))
    thumb.go("More", "Use movement")
    thumb.press("How far", 2)
    thumb.press("Move")
    assert budget.spent(thumb.table.campaign, thumb.id).movement == 2


def test_a_tap_answers_a_roll_that_asks_for_a_space():
    thumb, chosen = at_the_scene(), []

    def script(play):
        chosen.append(play.space("Where", lambda _: True, lambda at: [at], {}))

    thumb.phone.start(Roll("Throw", script, thumb.id))
    tap(thumb, (6, 4))
    assert chosen[-1] == (6, 4)
    assert list(thumb.find("Map").area) == [(6, 4)]


def test_a_maps_picture_is_scaled_down_and_holds_nothing_from_under_the_fog():
    served = []
    for seed in (1, 2):
        image = Image.new("RGB", (3000, 800), "green")
        image.paste(noise(seed=seed), (2500, 300))
        fog = layer({(x, y): MARKED for x in range(20, COLUMNS) for y in range(ROWS)})
        thumb = at_the_scene(fog=fog)
        with thumb.table.change("Picture") as draft:
            key = thumb.table.pictures.add(saved(image))
            draft.map(draft.board.running.id).picture = Picture(
                key=key, width=COLUMNS * UNIT, height=ROWS * UNIT
            )
        served.append(thumb.find("Map").backdrop)
    assert served[0] == served[1]
    assert Image.open(BytesIO(served[0])).width == LONGEST_SIDE
    terrain = thumb.find("Map").terrain
    send(thumb.table, set_fog.request(thumb.table.campaign.board.running.id, None, False))
    assert thumb.find("Map").backdrop != served[1]
    assert thumb.find("Map").terrain != terrain
    assert all(ElementTree.fromstring(each).tag.endswith("svg") for each in terrain)


@pytest.mark.parametrize("game_id", INFOS)
def test_secrets_change_nothing_that_is_sent(game_id):
    tables = map_the_twins(*twins(load_game(game_id), 1), 1)
    first, second = (table.campaign for table in tables)
    sent = []
    for table in tables:
        running = table.campaign.board.running
        with table.change("The same id", enforce=False) as draft:
            draft.map(running.id).id = "the-map"
        give_order(table, [each.id for each in (*first.party(), *table.campaign.foes(running.id))])
        thumb, pages = Thumb(table), []

        def keep(thumb=thumb, pages=pages):
            pages.extend((body_html(p), p.pictures()) for p in (thumb.phone.page(), screen_page(thumb.room)))

        for space in [None, (1, 1), (4, 1), (12, 1), (9, 6)]:
            tap(thumb, space) if space else thumb.go("Scene")
            keep()
        thumb.go("Notebook")
        keep()
        for row in [each.title for each in thumb.in_reach() if isinstance(each, Row) and each.does]:
            thumb.press(row)
            if row == "Search":
                thumb.press("Look for", "harbour")
                keep()
                thumb.press("The harbour")
                keep()
                thumb.press("Back")
            keep()
            thumb.press("Back")
        sent.append(pages)
    assert second.map_in_play().walls
    assert sent[0] == sent[1]
    assert MARK not in repr(sent)
