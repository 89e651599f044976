"""How the players' screen lays out the dice of the last roll."""

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.screenful import the_party
from skybuilder.engine.table import view
from skybuilder.games import load_game
from skybuilder.journal.entry import ThrownPool
from skybuilder.model.viewer import PLAYERS
from skybuilder_ui.players_screen.dice import Caption, lay_out


def read(pools, room=300):
    party = the_party(view(example_campaign(load_game("fragile-sky")), PLAYERS)).party
    thrown = [ThrownPool(name=name, faces=faces) for name, faces in pools.items()]
    laid, height = lay_out(thrown, 260, room, party)
    assert all(each.box.right() <= 260 and each.box.bottom() <= height for each in laid)
    return [each.text if isinstance(each, Caption) else each.face for each in laid]


def test_each_ones_dice_are_named_and_those_left_out_are_counted(app):
    assert read({"Mara Okonkwo": (19,), "Wolf 2": (4,)}) == ["19", "Mara", "4", "Wolf 2"]
    crowd = {"Mara Okonkwo": (19,)} | {f"Wolf {n}": (n,) for n in range(1, 9)}
    assert read(crowd, room=70) == ["19", "Mara", "1", "Wolf 1", "2", "Wolf 2", "and 6 more"]


def test_one_persons_dice_stand_together(app):
    assert read({"Attack": (6, 2), "Drama": (3,)}) == ["6", "2", "3"]
