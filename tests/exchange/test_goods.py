"""Money and gear that change at the table while the player changes theirs at home."""

import pytest

from skybuilder.games.fragile_sky.content import Item
from skybuilder.games.fragile_sky.model import Belonging
from skybuilder.games.skys_limit.content import Gear
from skybuilder.games.skys_limit.model import Possession
from skybuilder.model.versions import Changed
from tests.exchange.test_awards import join, only_part
from tests.exchange.test_characters import first, party, post


def edit(table, rule):
    with table.change("Edit", enforce=False) as draft:
        rule(draft.character(first(table).id))


def trade(table, credits=0, gets="", rope=0):
    def rule(who):
        who.credits += credits
        who.gear += [Possession(item=Gear(name=gets))] if gets else []
        if who.gear[0].count + rope:
            who.gear[0].count += rope
        else:
            del who.gear[0]

    edit(table, rule)


def goods(table):
    return first(table).credits, {each.item.name: each.count for each in first(table).gear}


@pytest.fixture
def pair():
    def outfit(who):
        who.credits, who.gear = 40, [Possession(item=Gear(name="Rope"), count=2)]

    edit(gm := party("skys-limit"), outfit)
    return gm, post(gm).alone()


def test_an_award_and_spending_add_up_once_however_often_the_file_comes(pair):
    gm, home = pair
    trade(gm, 50, "Lamp", rope=3)
    trade(home, -15, "Tent", rope=-2)
    join(gm, sent := post(home))
    assert goods(gm) == (75, {"Rope": 3, "Lamp": 1, "Tent": 1})
    assert only_part(gm, sent).taken is False
    trade(home, -5, "Map")
    join(gm, post(home))
    assert goods(gm) == (70, {"Rope": 3, "Lamp": 1, "Tent": 1, "Map": 1})
    assert only_part(home, post(gm)).changed is Changed.THERE
    gm.undo()
    assert goods(gm)[0] == 75


def test_the_player_can_join_them_too_and_what_one_side_lost_stays_lost(pair):
    gm, home = pair
    trade(gm, rope=-2)
    trade(home, -40, "Tent")
    join(home, post(gm))
    assert goods(home) == (0, {"Tent": 1})


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({"credits": -30}, {"credits": -25}),
        ({"credits": 50}, {"credits": 50, "gets": "Tent"}),
        ({"gets": "Lamp"}, {"gets": "lamp"}),
        ({"rope": -2}, {"rope": -2, "credits": 4}),
    ],
)
def test_what_may_have_been_entered_on_both_sides_still_needs_a_choice(pair, ours, theirs):
    gm, home = pair
    trade(gm, **ours)
    trade(home, **theirs)
    assert only_part(gm, post(home)).taken is None


def test_files_that_crossed_in_the_post_need_a_choice(pair):
    gm, home = pair
    trade(gm, 50)
    trade(home, -5)
    out, back = post(gm), post(home)
    join(gm, back)
    join(home, out)
    trade(gm, 10)
    trade(home, -5)
    assert only_part(gm, post(home)).taken is None


def test_loot_and_spent_ammo_are_joined():
    home = post(gm := party("fragile-sky")).alone()
    units = first(gm).rounds[0].units
    edit(gm, lambda who: who.belongings.append(Belonging(gear=Item(name="Lamp"))))
    edit(gm, lambda who: setattr(who.rounds[0], "units", units + 2))
    edit(home, lambda who: setattr(who.rounds[0], "units", units - 1))
    join(gm, post(home))
    assert (first(gm).rounds[0].units, first(gm).belongings[-1].gear.name) == (units + 1, "Lamp")


@pytest.mark.parametrize("game_id", ["fly-by-night", "nightsky"])
def test_different_items_both_stay(game_id):
    home = post(gm := party(game_id)).alone()
    had = [each.name for each in first(gm).items]
    for table, name in ((gm, "Lamp"), (home, "Tent")):
        new = first(table).items[0].model_copy(update={"id": name, "name": name})
        edit(table, lambda who, new=new: who.items.append(new))
    join(gm, post(home))
    assert [each.name for each in first(gm).items] == [*had, "Lamp", "Tent"]
