"""What a phone in a fight must not learn, get twice or hide from the GM."""

import pytest

from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.games import INFOS, load_game
from skybuilder.games.fragile_sky.play.wounds import stay_conscious
from skybuilder.model.viewer import PLAYERS
from skybuilder.phones.screen import screen_page
from skybuilder.play import budget, offers
from skybuilder.play.encounters import next_turn
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import TARGET, play_rules
from skybuilder_ui.web.rendering import body_html
from tests.phones.test_scene import at_the_scene, foes_of, place_of, tap
from tests.support.mapped_fights import layer
from tests.support.phone_fights import fight
from tests.support.phones import Thumb, name_of


def with_a_hidden_foe_next(game_id):
    table = fight(load_game(game_id))
    with table.change("Hide", enforce=False) as draft:
        running = draft.board.running
        running.unseen = running.lurking = [running.order[1]]
    thumb = Thumb(table)
    thumb.go("Scene")
    return thumb


@pytest.mark.parametrize("game_id", [each for each in INFOS if play_rules(each).turns])
def test_a_hidden_foes_turn_changes_nothing_for_whoever_acted_before(game_id):
    played = []
    for has_moved_on in (False, True):
        thumb = with_a_hidden_foe_next(game_id)
        if has_moved_on:
            send(thumb.table, next_turn.request())
        acting = thumb.table.campaign.board.running.acting
        assert (acting != thumb.id) == has_moved_on
        tap(thumb, (3, 3))
        tap(thumb, (3, 3))
        thumb.go("More", "Use one")
        assert place_of(thumb) == (3, 3) and thumb.table.campaign.board.running.acting == acting
        played.append((budget.spent(thumb.table.campaign, thumb.id), [*map(name_of, thumb.in_reach())]))
    assert played[0] == played[1]


def test_an_attack_in_a_hidden_foes_turn_costs_the_action_and_holds_up_the_next_turn():
    thumb = with_a_hidden_foe_next("fragile-sky")
    send(thumb.table, next_turn.request())
    thumb.go("Targets", "Raider", "Roll")
    assert thumb.room.in_the_way(next_turn.request()) == [thumb.phone]
    thumb.phone.apply()
    assert budget.left(thumb.table.campaign, thumb.who).actions == 0


@pytest.mark.parametrize("ending", ["apply", "put_away"])
def test_the_journal_tells_of_a_target_changed_after_the_throw(ending):
    thumb = at_the_scene()
    thumb.go("Targets", "Raider 2")
    thumb.press(TARGET, "Raider 1")
    thumb.press("Roll")
    thumb.press(TARGET, "Raider 2")
    while ending == "apply" and not thumb.phone.rolling.complete:
        thumb.press("Roll")
    getattr(thumb.phone, ending)()
    entry = thumb.table.journal[-1]
    for told in (entry, entry.told_to(PLAYERS)):
        assert "changed after throwing: Target (was Raider 1" in " ".join(told.lines)


def test_a_check_that_is_due_is_in_one_tray_at_a_time():
    thumb = at_the_scene()
    with thumb.table.change("Dying", enforce=False) as draft:
        who = draft.record(thumb.id)
        who.harm, who.check_due = 9, True
    thumb.press("Stay conscious")
    assert thumb.room.take_from_phones(stay_conscious(thumb.id)) is None and thumb.phone.tray is None
    thumb.room.gms_rolling = lambda: Rolling(thumb.table, stay_conscious(thumb.id))
    with pytest.raises(NotPossible, match="The GM is rolling"):
        thumb.phone.start(stay_conscious(thumb.id))


def test_the_browsers_screen_has_the_gms_aim_and_ping_unless_frozen_or_secret():
    thumb = at_the_scene()
    room, table, (near, _) = thumb.room, thumb.table, foes_of(thumb)
    rolling = Rolling(table, _attack(thumb))
    rolling.aim_at(near.id)
    room.gms_rolling, room.ping = lambda: rolling, (table.campaign.map_in_play().id, (1500, 2500))

    def shown():
        html = body_html(screen_page(room))
        return [each in html for each in ('class="shot"', "3 steps", 'class="ping"')]

    assert shown() == [True] * 3 and 'class="ping"' in thumb.html
    room.screen.set_frozen(True)
    assert shown() == [False] * 3
    room.screen.set_frozen(False)
    with table.change("Hide", enforce=False) as draft:
        draft.board.running.unseen = draft.board.running.lurking = [near.id]
    room.ping = "another-map", (1500, 2500)
    assert shown() == [False] * 3


def _attack(thumb):
    return next(each.does.roll for each in thumb.in_reach() if hasattr(getattr(each, "does", None), "roll"))


def test_cover_that_overrules_the_map_is_told_even_if_the_roll_is_left_unfinished():
    thumb, heard = at_the_scene(obstacles=layer({(4, 2): "c"})), []
    thumb.room.move_listeners.append(heard.append)
    thumb.go("Targets", "Raider 1")
    assert not thumb.phone.rolling.players_changes
    thumb.press("Cover", "None")
    thumb.press("Roll")
    thumb.phone.put_away()
    assert heard[-1].changed == "Cover (None 4, was Partial 5)"
    assert f"The player set: {heard[-1].changed}" in thumb.table.journal[-1].told


def test_nightskys_target_number_is_told():
    thumb = Thumb(fight(load_game("nightsky")))
    thumb.phone.start(
        next(roll for roll in offers.rolls(thumb.table, PLAYERS, thumb.id) if "Str" in roll.title)
    )
    thumb.press(TARGET, 3)
    assert thumb.phone.rolling.players_changes.startswith("Target (3, was ")
