"""What is kept of an unseen foe stays right through the GM's housekeeping."""

import pytest

from skybuilder.app.actions import records, trash
from skybuilder.app.actions.foes import duplicate_encounter
from skybuilder.app.actions.tokens import remove_token
from skybuilder.app.sending import send
from skybuilder.engine.table import view
from skybuilder.model.viewer import PLAYERS
from skybuilder.play import encounters
from tests.support.secrets import outlets
from tests.support.unseen_foes import alike, change, fell, reopened, twins


def fallen(*, is_over=False):
    tables, vex = twins("fragile-sky", "fog")
    fell(tables[1], vex)
    fight = tables[0].campaign.board.running.id
    if is_over:
        alike(tables, lambda table: change(table, encounters.end))
    return tables, vex, fight


def uncover(table, fight):
    change(table, lambda draft: setattr(draft.map(fight), "fog", ""))


def test_undo_redo_and_a_restart():
    tables, vex, fight = fallen()
    table = tables[1]
    table.undo()
    assert not table.campaign.last_seen
    table.redo()
    alike([tables[0], table := reopened(table)])
    uncover(table, fight)
    assert view(table, PLAYERS).state(vex) == "dead" and not table.campaign.last_seen
    table.undo()
    assert outlets(table) == outlets(tables[0])


@pytest.mark.parametrize("is_over", [False, True])
def test_deleting_and_restoring_the_encounter_tells_nothing(is_over):
    tables, _, fight = fallen(is_over=is_over)
    alike(tables, lambda table: change(table, lambda draft: encounters.remove(draft, fight)))
    alike(tables, lambda table: send(table, trash.restore.request(fight)))


def test_nor_does_deleting_and_restoring_the_foe():
    tables, vex, _ = fallen()
    for table in tables:
        send(table, records.discard.request(vex))
        send(table, trash.restore.request(vex))
    alike(tables)


def test_one_that_is_restored_into_plain_sight_is_seen():
    (_, table), vex, fight = fallen()
    send(table, records.discard.request(vex))
    uncover(table, fight)
    send(table, trash.restore.request(vex))
    assert view(table, PLAYERS).state(vex) == "dead"


def test_duplicates_tell_nothing():
    tables, vex, fight = fallen(is_over=True)
    alike(tables, lambda table: send(table, records.duplicate.request(vex)))
    alike(tables, lambda table: send(table, duplicate_encounter.request(fight)))


def test_a_token_on_another_map_does_not_uncover_it():
    tables, vex, fight = fallen(is_over=True)
    for table in tables:
        send(table, duplicate_encounter.request(fight))
        with table.change("Prepare", enforce=False) as draft:
            draft.map(draft.board.encounters[-1].id).tokens = dict(draft.campaign.map_of(fight).tokens)
    alike(tables, lambda table: send(table, remove_token.request(vex, fight)))


def test_uncovering_it_after_the_fight_shows_it():
    (_, table), vex, fight = fallen(is_over=True)
    uncover(table, fight)
    assert view(table, PLAYERS).state(vex) == "dead"


def test_one_copy_is_kept_and_other_changes_leave_the_players_double_alone():
    (_, table), vex, _ = fallen()
    kept = table.campaign.last_seen
    change(table, lambda draft: setattr(draft.record(vex), "armor", 7))
    double = view(table, PLAYERS).campaign.find(vex)
    change(table, lambda draft: setattr(draft.record(table.campaign.party()[0].id), "harm", 1))
    assert table.campaign.last_seen is kept and len(kept) == 1
    assert view(table, PLAYERS).campaign.find(vex) is double
